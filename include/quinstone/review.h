/* Reviewing a game: what each position is worth, which moves cost the most, and why. */
#ifndef QUINSTONE_REVIEW_H
#define QUINSTONE_REVIEW_H

#include "engine.h"
#include "record.h"

typedef struct qs_review qs_review;

typedef struct qs_review_request {
    uint32_t struct_size;
    int32_t node; /* the line that is reviewed passes through it; default the main line */
    /* For the whole review; at least one is needed. With nodes alone it is repeatable. */
    int64_t time_ms;
    uint64_t nodes;

    /* As in qs_request. Progress is in thousandths, and comes after each search. */
    bool (*should_stop)(void *context);
    void (*on_progress)(void *context, const qs_review *so_far, int32_t progress);
    void *context;

    uint64_t seed;

    /* The rest are for row games. The first so many moves get no verdict, as suits those that an
     * opening rule governs. */
    int32_t opening_moves;
    /* For a store of analysis; either may be null. The first gives its best line for a position, or
     * null. A proof then spares the search, and a deeper estimate replaces it. The second gets the
     * result of each search of all moves. Both have `context`. */
    const qs_line *(*probe)(void *context, const qs_board *board);
    void (*store)(void *context, const qs_board *board, const qs_line *line);
} qs_review_request;

typedef int32_t qs_verdict;
enum {
    QS_NO_MISTAKE,
    QS_COSTLY,     /* an estimate */
    QS_MISSES_WIN, /* another move is proven to win; that this one does not may be an estimate */
    QS_LOSES_BY_FORCE, /* this move is proven to lose, and another is not */
};

/* Stones of one colour that seemed dead before a move and alive after it, or the reverse, if both
 * sides go on as well as they can. Unless it is exact it is an estimate, from their ownership. */
typedef struct qs_fate_change {
    qs_colour colour;
    bool lives;             /* after the move */
    qs_point stone;         /* names the group: one of its largest chain */
    const qs_point *stones; /* as they stood before the move */
    int32_t stone_count;
    int32_t before, after; /* their mean ownership, from -QS_SURE, dead, to QS_SURE, alive */
    const char *text;      /* such as "Black's 9 stones at C3 seem to die" */
    bool exact;            /* both fates are proven, as in qs_life */
    /* If so, the move that would have kept the old fate, and the reply that brings about the new
     * one. Otherwise QS_NO_POINT. */
    qs_point better, reply;
} qs_fate_change;

/* A move, and the position after it. */
typedef struct qs_reviewed_move {
    int32_t node;
    qs_colour colour;
    qs_point move;

    bool is_searched;  /* false if the review was stopped, or out of time, first */
    int32_t chance;    /* Black's, in millionths; a draw counts as half */
    int32_t lead;      /* in Go, Black's, in hundredths */
    qs_result outcome; /* with best play, or QS_PLAYING if there is no proof */

    qs_verdict verdict;
    int32_t chance_lost, points_lost; /* by the mover, in the units above */
    /* For a mistake; otherwise null. The better line starts in place of the move. The refutation
     * follows the move, and is null if the move ends the game. */
    const qs_line *better, *refutation;
    const char *text; /* such as "move 23 (Black f7) loses by force in 11" */

    bool is_proven;  /* the verdict is no estimate */
    bool is_checked; /* the move was searched long enough to blame it by estimate */
    bool holds;      /* after it the mover is not proven lost, and does not seem so */

    /* In Go, the best line from the position before, which starts with this very move if it loses
     * nothing. It is null if the move could not be judged, as when a position is not searched. */
    const qs_line *best;
    /* In Go, the largest first. They are found when the review ends, and never with QS_SMALL. */
    const qs_fate_change *const *fate_changes;
    int32_t fate_change_count;
} qs_reviewed_move;

/* Moves of Go are counted by the points that they lose: under 0.5, 1.5, 3, 6 and 12, and more. */
#define QS_LOSS_CLASSES 6

/* One player's moves in a game of Go, of those that have a `best`. */
typedef struct qs_reviewed_player {
    int32_t move_count;
    int32_t best_count; /* the moves that lose nothing */
    int32_t mistake_count;
    int32_t points_lost; /* by all the moves together, in hundredths */
    int32_t loss_counts[QS_LOSS_CLASSES];
    const char *text; /* says that in words */
} qs_reviewed_player;

struct qs_review {
    const qs_reviewed_move *const *moves; /* by number; 0 is the start, and has no move */
    int32_t move_count;                   /* the last number */
    const int32_t *mistakes;              /* numbers: proven ones first, then the costliest */
    int32_t mistake_count;
    /* The number of the loser's last move from a position that is not proven lost; or, if the end
     * is not proven, that does not seem lost. Otherwise 0. */
    int32_t last_chance;
    const char *summary;                  /* says that in words; never null */
    bool incomplete;                      /* it was stopped, or some position is not searched */
    const qs_reviewed_player *players[2]; /* in Go, by colour; otherwise null */

    /* What the summary rests on, for a program that has words of its own. */
    qs_colour loser;          /* or QS_EMPTY */
    int32_t last_even_move;   /* as last_chance, but by estimate even if the end is proven */
    const qs_line *last_hope; /* the best line at the last chance, or null if that was played */
    int32_t searched_count;   /* of positions */
    int32_t unchecked_count;  /* of moves that look like mistakes, with no time to make sure */
    bool is_shallow;          /* the searches were too short to rely on */
};

/* The review lies in `memory`. The board must suit qs_record_replay; its rules count, and it is
 * left at any position. */
QS_API size_t qs_review_size(const qs_record *record, const qs_review_request *request);
QS_API qs_status qs_engine_review(qs_engine *engine, qs_record *record, qs_board *board,
                                  const qs_review_request *request, void *memory, size_t size,
                                  const qs_review **review);

/* Reviews just the move at the request's node, by the same searches and standards. The budget goes
 * to the positions before and after it, and most is left unspent once the move's outcome is proven.
 * The result lies in `memory`, which qs_review_size measures. */
QS_API qs_status qs_engine_review_move(qs_engine *engine, qs_record *record, qs_board *board,
                                       const qs_review_request *request, void *memory, size_t size,
                                       const qs_reviewed_move **move);

/* Adds a review to its record, as comments, variations and marks. A mistake takes up to 6 KiB, and
 * any other move of Go about 200 bytes; after QS_ERROR_MEMORY some have been added. */
QS_API qs_status qs_review_annotate(const qs_review *review, qs_record *record);

#endif
