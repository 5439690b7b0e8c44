/* Scoring Go: dead stones, seki, territory and the result.
 *
 * A scorer serves one caller at a time, on any board, and remembers nothing: the same board and
 * request give the same score on every machine. */
#ifndef QUINSTONE_SCORE_H
#define QUINSTONE_SCORE_H

#include "board.h"

typedef struct qs_scorer qs_scorer;

QS_API size_t qs_scorer_size(void);
QS_API qs_status qs_scorer_init(void *memory, size_t size, qs_scorer **scorer);

/* Gives the scorer the network for Go, as qs_engine_set_weights does an engine. Without one, which
 * is how qs_scorer_init leaves it, it judges by playouts. */
QS_API qs_status qs_scorer_set_weights(qs_scorer *scorer, const void *bytes, size_t size);

typedef int32_t qs_method;
enum {
    QS_AUTO,     /* the network; near the end also playouts, eye shapes and reading */
    QS_PLAYOUTS, /* playouts alone */
    /* These take off the dead stones that QS_AUTO finds, and share out the rest by influence. */
    QS_ZOBRIST,
    QS_BOUZY,
    QS_BOUZY_EDGES,
};

#define QS_MAX_DILATIONS 30
#define QS_MAX_EROSIONS 1000

typedef struct qs_score_request {
    uint32_t struct_size;
    qs_method method;

    bool plain_count;     /* false eyes and eyes in seki are territory too */
    bool is_final;        /* count as if both sides had passed */
    bool dead_given;      /* the dead stones are the chains of `dead`, and no others */
    bool dilations_given; /* and erosions, in place of 5 and 21, or of Zobrist's 4 and 0 */
    int32_t dilations, erosions;
    int32_t dead_count;
    const qs_point *dead;

    /* Gets the influence of every point at the start, as step 0, and after each pass. */
    void (*on_step)(void *context, int32_t step, const int16_t *influence);
    void *context;

    uint64_t seed;
} qs_score_request;

enum {
    QS_MARK_DEAD = 1,
    QS_MARK_SEKI = 2,     /* a stone that lives without two eyes */
    QS_MARK_UNSEALED = 4, /* in a finished game, an empty point through which a territory leaks */
    QS_MARK_BLACK_TERRITORY = 8,
    QS_MARK_WHITE_TERRITORY = 16,
    QS_MARK_NO_POINT = 32,  /* surrounded, but a false eye or in seki, so not territory */
    QS_MARK_UNSETTLED = 64, /* a stone that lives or dies by who moves first, or by a ko */
};

#define QS_SURE 1000
#define QS_DOUBTFUL 800 /* a verdict with less confidence should be shown as in doubt */

/* Chains of one colour that share their fate. */
typedef struct qs_group {
    qs_colour colour;
    int32_t marks;      /* QS_MARK_DEAD, QS_MARK_SEKI or 0 */
    int32_t confidence; /* that `marks` is right about life and death, up to QS_SURE */
    int32_t stone_count;
    const qs_point *stones;
    /* `marks` is proven right about life and death, whoever moves first, given that the large
     * groups around this one are safe. Otherwise it is an estimate. */
    bool exact;
    bool is_unsettled; /* so `marks` only says how the players seem to have left it */
} qs_group;

/* One side's count. A part that the rules leave out is 0. */
typedef struct qs_tally {
    int32_t territory;
    int32_t stones;       /* living, under area rules */
    int32_t captures;     /* taken in play, under territory rules */
    int32_t dead;         /* the other side's dead stones, under territory rules */
    int32_t compensation; /* White's, for the handicap */
    int32_t komi;         /* White's, in hundredths */
    int32_t total;        /* in hundredths */
    int32_t tax;          /* taken off, under a group tax */
    int32_t button;       /* in hundredths */
} qs_tally;

/* The scorer owns it until its next call. The three arrays are indexed by point, below
 * QS_POINT(0, height). */
typedef struct qs_score {
    /* If the game is not finished, the tallies count likely territory and the lead is an estimate
     * that need not be their difference. */
    bool finished;
    int32_t lead; /* Black's, in hundredths, komi included */
    const qs_tally *tallies[2];
    const uint8_t *marks;
    const int16_t *ownership; /* from -QS_SURE, White's, to QS_SURE, Black's */
    const int16_t *influence; /* null unless the method is one of influence */
    const qs_group *const *groups;
    int32_t group_count;
} qs_score;

/* The request may be null. */
QS_API qs_status qs_scorer_score(qs_scorer *scorer, const qs_board *board,
                                 const qs_score_request *request, const qs_score **score);

#endif
