/* The searches to choose from, their options, and the trace of their trees. */
#ifndef QUINSTONE_PLAYER_H
#define QUINSTONE_PLAYER_H

#include "game.h"

typedef int32_t qs_player_kind;
enum {
    QS_ENGINE, /* the strongest for the game */
    QS_RANDOM,
    QS_GREEDY, /* the move that is ranked highest */
    QS_MINIMAX,
    QS_ALPHABETA,
    QS_MCTS,
    QS_SOLVER, /* looks only for the exact value */
};

typedef int32_t qs_evaluation;
enum {
    QS_EVAL_USUAL,      /* patterns if k is 5 or a table is given, or else open lines */
    QS_EVAL_PATTERNS,   /* this and the next are for row games */
    QS_EVAL_OPEN_LINES, /* the rows of k that a side could still complete */
    QS_EVAL_RESULT,     /* 1, 0 or -1, however near the end is */
};

typedef int32_t qs_generator;
enum {
    QS_XOSHIRO256, /* xoshiro256** */
    QS_PCG32,
    QS_SPLITMIX64,
    QS_MT19937,
    QS_XORSHIFT32,
    QS_MINSTD,
    QS_RANDU,
    QS_LCG_LOW_BITS, /* the low 16 bits of a linear congruential generator */
    QS_SHORT_PERIOD, /* 256 good numbers, over and over */
};

/* A shape along a line, such as "?AAA?": A is an own stone, and ? an empty point. */
typedef struct qs_pattern {
    const char *shape; /* up to 25 points, with at least one stone */
    int32_t score;     /* 0 to QS_MAX_PATTERN_SCORE */
} qs_pattern;

#define QS_MAX_PATTERNS 64
#define QS_MAX_PATTERN_SCORE 10000000
#define QS_FRACTION_BITS 24
#define QS_MAX_EXPLORATION 10000

#define QS_MAX_BATCH 4096

/* A position in play that PUCT wants evaluated. The engine owns it, for the length of the call. */
typedef struct qs_leaf {
    void *state;         /* a copy, which the evaluator may change; null with `paths_only` */
    const qs_move *path; /* the `ply` moves from the root to here */
    int32_t ply;
    int32_t move_count;
    const qs_move *moves; /* the legal ones; at the root, less those that the request excludes */

    /* The evaluator's answers. Left as they come, they mean equal priors and an even game. */
    int32_t *priors; /* to fill in place: one for each move, from 0, on any scale */
    int32_t value;   /* the win rate of the side to move, from 0 to QS_MILLION */
} qs_leaf;

/* Evaluates from 1 to batch_size different nodes of the tree, which may still be transpositions of
 * each other. The first call of a search has the root alone. It runs on the caller's thread, and
 * may not call the engine. Any status but QS_OK ends the search, which returns that status; an
 * answer out of range ends it with QS_ERROR_ARGUMENT. */
typedef qs_status qs_evaluator(void *context, qs_leaf *const *leaves, int32_t count);

/* Gives the next of a generator's numbers, which should be spread evenly over all 32 bits. */
typedef uint32_t qs_random_source(void *context);

/* A selection formula: how urgent a move is, in any units, when it has had `visits` of its parent's
 * visits, at least 1, with a mean result in millionths for the side that makes it. */
typedef int64_t qs_selection(void *context, int32_t mean, uint32_t visits, uint32_t parent_visits);

/* A search ignores the options that are not its own. Its depth and seed are the request's. */
typedef struct qs_player {
    uint32_t struct_size;
    qs_player_kind kind;

    /* Minimax and alpha-beta. */
    int32_t radius; /* try only the moves so near a stone */
    int32_t width;  /* try only so many of the best-ranked moves */
    qs_evaluation evaluation;
    bool unordered; /* alpha-beta tries moves in the game's order, not the best-ranked first */
    bool first_of_equals; /* in place of a seeded choice; for greedy too */

    /* MCTS. */
    bool no_solver; /* proven results are not backed up: textbook UCT */
    bool modulo;    /* ranges are reduced by % n, with its bias */
    bool rave;      /* RAVE and the game's priors; it has no solver, and a c of 0.7 */
    qs_generator generator;
    int32_t exploration;   /* c, in thousandths; default 1414 */
    int32_t fraction_bits; /* 1 to QS_FRACTION_BITS, the default */

    /* Replaces the table that ranks moves and evaluates positions in row games. */
    int32_t pattern_count;
    const qs_pattern *patterns;

    /* With an evaluator, MCTS and the engine are both AlphaZero's PUCT, with a c of 1.25 and no
     * solver. It uses one thread, and starts every search with a new tree. A time limit or a stop
     * cannot cut a call short. The batch's states and moves take room in the engine's memory. A
     * build without networks has no PUCT, and says QS_ERROR_UNSUPPORTED. */
    int32_t batch_size; /* the most leaves in a call, up to QS_MAX_BATCH; default 1 */
    bool paths_only;    /* leaves come without states; a board's are up to 300 KB to copy */
    qs_evaluator *evaluator;
    void *evaluator_context;

    /* Your own parts for the textbook searches: the first in place of `generator`, and the second
     * of UCB1, in MCTS without RAVE. Every thread of a search calls them, with this context. */
    qs_random_source *random_source;
    qs_selection *selection;
    void *context;
} qs_player;

/* Minimax and alpha-beta score a win as this, less the plies to it. */
#define QS_VALUE_WIN 1000000000
#define QS_VALUE_INFINITE (QS_VALUE_WIN + 1)

typedef int32_t qs_node_end;
enum {
    QS_NODE_SEARCHED,  /* its moves were tried */
    QS_NODE_HORIZON,   /* evaluated, or in MCTS not yet expanded */
    QS_NODE_GAME_OVER, /* no move is left */
    QS_NODE_CUT_OFF,   /* its value reached beta, so the other side would avoid it */
    QS_NODE_STOPPED,   /* the budget ran out, and its value means nothing */
};

typedef int32_t qs_proof;
enum { QS_UNPROVEN, QS_PROVEN_WIN, QS_PROVEN_LOSS, QS_PROVEN_DRAW };

/* A node of a search tree. Each comes after its children, so the root, at ply 0, ends a tree.
 * Minimax and alpha-beta give a tree for each depth as they go, and MCTS gives one at the end. */
typedef struct qs_node {
    int32_t ply;
    qs_move move; /* that led here; QS_NO_POINT at the root */
    qs_move best; /* the move that it prefers, or QS_NO_POINT */
    qs_node_end end;

    /* Minimax and alpha-beta, for the side to move at the node. */
    int32_t value;
    int32_t alpha, beta; /* on entry; a value outside them is only a bound */
    int32_t skipped;     /* moves left untried by a cut-off */

    /* MCTS, for the side that moved into the node. The two terms of UCB are in millionths. */
    qs_proof proven;
    uint64_t visits;
    int32_t mean, exploration;
} qs_node;

/* A board's game, and its position as a state of that game. `state` needs state_size bytes, aligned
 * as by malloc. The player, which may be null, chooses the evaluation. Go ends with two passes, and
 * is counted by area with every stone alive, so an engine gives proofs only under Tromp-Taylor
 * rules. */
QS_API const qs_game *qs_board_game(const qs_board *board);
QS_API qs_status qs_board_state(const qs_board *board, const qs_player *player, void *state);

#endif
