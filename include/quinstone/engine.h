/* The engine: best moves by any player in any game, proofs by threats, and the swap2 opening.
 *
 * An engine serves one caller at a time, on any board, and remembers what it has searched.
 * With one thread and no time limit, the same calls give the same answers on every machine.
 */
#ifndef QUINSTONE_ENGINE_H
#define QUINSTONE_ENGINE_H

#include "player.h"

typedef struct qs_engine qs_engine;

#define QS_MAX_THREADS 256
#define QS_MAX_LINES 64
#define QS_MAX_GO_LINES 626 /* in Go: every point of the largest board, and the pass */
#define QS_MAX_PLAYOUT_DOUBLING 300
#define QS_MAX_LEVEL 10
#define QS_SCORE_PER_LOGIT 200
#define QS_SCORE_WIN 30000

typedef void qs_task(void *argument, int32_t index);

typedef struct qs_engine_options {
    uint32_t struct_size;
    int32_t threads; /* default 1 */
    bool zeroed;     /* the memory is all zero already, so it need not be touched until used */
    bool scalar;     /* use no vector instructions; the answers are the same */
    /* A steady clock, which time limits need. Every thread reads it. */
    int64_t (*now_ms)(void);
    /* Runs task(argument, 0) on the calling thread and, beside it, as many of the indices 1 to
     * count - 1 as it can; returns when all have. More than one thread needs it. */
    void (*run_parallel)(qs_task *task, void *argument, int32_t count);
    /* Gives up the processor for a moment, such as 0.1 ms, while a thread of the Go search waits
     * for another. Without it such a thread keeps asking. */
    void (*nap)(void);
} qs_engine_options;

/* The least memory that an engine needs, or 0 if the options are wrong. Whatever it is given
 * beyond that holds searched positions and trees. The least is enough for five in a row; other
 * players and games need up to 2 MiB more for each thread, and say QS_ERROR_MEMORY if they lack it.
 * Options may be null. */
QS_API size_t qs_engine_size(const qs_engine_options *options);
QS_API qs_status qs_engine_init(void *memory, size_t size, const qs_engine_options *options,
                                qs_engine **engine);

/* Gives the engine a network, for five in a row or for Go, and clears it. It keeps its other one.
 * The bytes are those of a .qsn file, at any alignment, and must stay as they are while the engine
 * uses them; qs_network_create makes them from a file of KataGo's. After an error nothing has
 * changed. With null the engine goes back to its tables and playouts, which is how qs_engine_init
 * leaves it. */
QS_API qs_status qs_engine_set_weights(qs_engine *engine, const void *bytes, size_t size);

/* Forgets all earlier searches. */
QS_API void qs_engine_clear(qs_engine *engine);

/* Ends the search or review that is running as if its should_stop had said so, and every later one
 * too, until qs_engine_resume. So a stop is not lost if it comes just before its search begins.
 * Unlike the engine's other functions, these two may be called from any thread at any time. */
QS_API void qs_engine_stop(qs_engine *engine);
QS_API void qs_engine_resume(qs_engine *engine);

/* A move and what follows it, for the side to move. The engine owns it until its next search. */
typedef struct qs_line {
    const qs_point *moves;
    int32_t length; /* at least 1 */
    /* An estimate within +-20000: the log-odds of winning, by QS_SCORE_PER_LOGIT. A proven win is
     * QS_SCORE_WIN less `plies`, and a proven loss the negative of that. Greedy, minimax and
     * alpha-beta keep their own units instead, with QS_VALUE_WIN for a win. */
    int32_t score;
    qs_proof proven;
    int32_t plies; /* a proven win or loss is complete within this many moves of both sides */
    int32_t depth; /* at 0 and with no proof, the move is a guess */
    int32_t mean;  /* from MCTS: the move's mean result, in millionths */
    uint64_t visits;
    int32_t prior; /* from MCTS with priors, in millionths */
    /* `plies` is exact: after this move the winner cannot force it sooner, and if this is the first
     * line and wins, no other move does. From qs_engine_solve: not by the threats asked for. */
    bool is_shortest;
    bool is_block; /* from greedy: the move stops a win, which it does without a score */
    int32_t lead; /* from the engine in Go: Black's after this move, in hundredths, komi included */
    int32_t lead_deviation;   /* the standard deviation of the final lead about that */
    int32_t lcb;              /* a lower confidence bound of `mean`, from 0 up to it */
    const int16_t *ownership; /* after this move, as in qs_score; null without `line_ownership` */
} qs_line;

/* The side to move's chance of winning with a line, in millionths, where a draw counts as half. It
 * is exact for a proof. The estimates of greedy, minimax and alpha-beta have no such meaning. */
QS_API int32_t qs_line_win_rate(const qs_line *line);

/* What a search has found so far. The engine owns it until its next search. */
typedef struct qs_report {
    const qs_line *const *lines; /* the best first */
    int32_t line_count;
    bool exhausted;  /* from qs_engine_solve: there is no such win */
    bool incomplete; /* minimax, alpha-beta or the solver was stopped short of its depth or proof */
    uint64_t nodes;  /* stones placed, or in MCTS leaves valued, by all threads */
    int64_t time_ms;
    uint64_t leaves, cutoffs; /* from greedy, minimax and alpha-beta */
    uint64_t tree_bytes;      /* from MCTS */

    /* From the engine in Go. Otherwise `ownership` is null. */
    const int16_t *ownership;     /* as in qs_score */
    int32_t lead, lead_deviation; /* Black's, in hundredths, komi included */
    bool hopeless;                /* it is time to resign */
    int32_t win_rate;             /* of the position, for the side to move, in millionths */
    /* The priors before any search, in millionths, by point. A point that may not be played has -1.
     * The request's `excluded` and `avoided` make no difference to them. */
    const int32_t *policy;
    int32_t pass_policy;

    /* From MCTS: the root's, with those kept from earlier searches. PUCT counts the root's own
     * evaluation as one, so it has one more than all its moves together. */
    uint64_t visits;
    uint64_t evaluations; /* in Go: runs of the network, which are fewer than the nodes if cached */
} qs_report;

/* A move that one side may not make in the first `plies` plies of a line, by both sides. */
typedef struct qs_avoided_move {
    qs_point move; /* or QS_PASS */
    qs_colour colour;
    int32_t plies; /* from 1, which speaks of the first move only */
} qs_avoided_move;

/* The first limit reached ends a search. With none, it runs until solved or stopped. */
typedef struct qs_request {
    uint32_t struct_size;
    int32_t depth; /* no limit for MCTS, which the engine is in Go and in your own game */
    uint64_t nodes;
    int64_t time_ms;      /* for this move */
    int64_t clock_ms;     /* left for the whole game; the engine takes a share */
    int64_t increment_ms; /* added to that clock after each move */
    /* Play as in a game, instead of analysing: stop early when the move is clear, settle for the
     * first win that is found, and spend nothing on the VCT solver. */
    bool thrifty;
    bool cleans_up; /* in Go, capture the dead stones before passing */

    int32_t lines; /* how many best moves; default 1, and up to QS_MAX_LINES or QS_MAX_GO_LINES */
    int32_t level; /* the engine's: 1 is a beginner; default QS_MAX_LEVEL, full strength */

    const qs_point *excluded; /* first moves to leave out; proofs then speak of the rest */
    int32_t excluded_count;

    bool balance; /* in five in a row, look for the move whose score is nearest to balance_score */
    int32_t balance_score;

    /* Both are called on the caller's thread: the first about once a millisecond, the second
     * after each depth. Neither may call the engine. */
    bool (*should_stop)(void *context);
    void (*on_progress)(void *context, const qs_report *report);
    void *context;

    const qs_player *player; /* null is the engine */
    /* Gets the tree of minimax, alpha-beta or MCTS, on the caller's thread. */
    void (*on_node)(void *context, const qs_node *node);

    uint64_t seed; /* varies the lower levels, swap2 openings and the classic players */

    /* MCTS ends once the report's `visits` are so many, which may be at once if it has kept a tree.
     * `nodes` counts new visits only. With 1, PUCT gives the policy's first move, with no visit.
     * PUCT keeps to both limits exactly; several threads of playouts may run a little over. */
    uint64_t visits;

    /* Of moves that are mirror images, search only one: the engine at the root of five in a row,
     * and minimax and alpha-beta at every node of a game that has a canonical_hash. */
    bool distinct;

    /* The next are for the engine in Go, and `ponders` for five in a row too. */

    bool line_ownership; /* give each line its own, if a network does the search */
    /* Think on the opponent's time: the side to move is the opponent, and no move is to be played.
     * The next search goes on with what this one finds below the move that comes. */
    bool ponders;
    bool new_tree;        /* keep no visits of earlier searches, though their evaluations serve */
    bool ignores_history; /* the network is not told which moves led here, but for passes */
    bool unturned;        /* the network sees the top row first, not a random symmetry */
    /* With a network, spreads the visits over more first moves. It is KataGo's wideRootNoise, in
     * thousandths up to 5000; 40 is usual for analysis. */
    int32_t root_noise;
    /* Has a KataGo network assume that Black searches 2^(n / 100) times as much as White, for an n
     * within +-QS_MAX_PLAYOUT_DOUBLING. With 0, a thrifty search chooses it in a handicap game. */
    int32_t playout_doubling;
    /* If the first move is left no choice, that is QS_ERROR_NO_MOVE. A later one is then a pass. */
    int32_t avoided_count;
    const qs_avoided_move *avoided;
} qs_request;

/* Finds the best moves; a null request has no limit, and no way to stop. However soon it is
 * stopped, the report has at least one line. QS_ERROR_NO_MOVE means that every empty point is
 * excluded or forbidden. */
QS_API qs_status qs_engine_search(qs_engine *engine, const qs_board *board,
                                  const qs_request *request, const qs_report **report);

/* The same for a game of your own, whose moves then stand where points do. Its engine is MCTS. */
QS_API qs_status qs_engine_search_game(qs_engine *engine, const qs_game *game, const void *state,
                                       const qs_request *request, const qs_report **report);

typedef int32_t qs_threats;
enum {
    QS_VCF, /* every move makes a four */
    QS_VCT, /* every move makes a four or threatens a win by fours, as an open three does */
};

/* In five in a row, looks for a win by continuous threats for the side to move, on one thread,
 * within the request's node and time limits. The report has one line if there is a win, which ends
 * with the five, or with a four that Black is forbidden to block. Otherwise it is `exhausted`, or
 * the budget ran out. The first win goes to on_progress; then, unless the request is thrifty, an
 * eighth of the budget that is left may go to finding the shortest. */
QS_API qs_status qs_engine_solve(qs_engine *engine, const qs_board *board, qs_threats threats,
                                 const qs_request *request, const qs_report **report);

/* Makes the swap2 decision on a board of 0, 3 or 5 stones. Gives the stones to add, in order:
 * three to open, none to take Black, one to play on as White, or two to pass the choice back. */
QS_API qs_status qs_engine_swap2(qs_engine *engine, const qs_board *board,
                                 const qs_request *request, qs_point stones[3], int32_t *count);

#endif
