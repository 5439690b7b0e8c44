/* The static evaluation of a position, term by term: what a search sees at a leaf. */
#ifndef QUINSTONE_EVALUATION_H
#define QUINSTONE_EVALUATION_H

#include "engine.h"

/* One part of an evaluation. It lasts only while the listener runs. */
typedef struct qs_term {
    /* A pattern's shape, such as "?AAA?"; "open line"; in Go, "stone", "territory" or "komi"; or
     * "network" or "tables", for the engine's evaluations, which are not taken apart. */
    const char *name;
    qs_colour colour;     /* whose it is, or QS_EMPTY if it is neither side's */
    qs_point first, last; /* its ends on the board, or QS_NO_POINT */
    int32_t value;        /* for the side to move */
} qs_term;

typedef void qs_term_listener(void *context, const qs_term *term);

/* Evaluates a game in play for the side to move, as a player's search would, but without searching
 * or forgetting anything. The score is the sum of the terms, cut to within QS_MAX_VALUE.
 *
 * A null player is the engine. It scores five in a row as a qs_line does, as does the solver, and
 * any other k by patterns. The other players use their qs_evaluation, in its units. Go is scored in
 * hundredths of a point, by the network if the player is the engine and it has one. The listener
 * may be null. */
QS_API qs_status qs_engine_evaluate(qs_engine *engine, const qs_board *board,
                                    const qs_player *player, int32_t *score,
                                    qs_term_listener *listener, void *context);

/* Greedy's score of each point of a row game, in its two parts: what the side to move would gain
 * there by the player's patterns, and what the other side would. Points that are taken get 0. The
 * player may be null. A build with QS_SMALL lacks this function. */
QS_API qs_status qs_board_greedy_scores(const qs_board *board, const qs_player *player,
                                        int32_t attack[QS_POINT_LIMIT],
                                        int32_t defence[QS_POINT_LIMIT]);

/* What the network says of a position of Go. The caller sets struct_size. */
typedef struct qs_prediction {
    uint32_t struct_size;
    int32_t win_rate;             /* Black's, in millionths; a game with no result counts as half */
    int32_t lead, lead_deviation; /* Black's, in hundredths, komi included */
    /* The side to move's, in millionths. A point that may not be played has -1, as has the suicide
     * of a lone stone, which no network has learnt about. */
    int32_t pass_policy, policy[QS_POINT_LIMIT];
    int16_t ownership[QS_POINT_LIMIT]; /* as in qs_score */
} qs_prediction;

/* Runs the network once, on the board as a symmetry of qs_board_map_point turns it, even after two
 * passes. The prediction is by the points of the unturned board. It is QS_ERROR_UNSUPPORTED if the
 * game is not Go, or the engine has no network for it. */
QS_API qs_status qs_engine_predict(qs_engine *engine, const qs_board *board, int32_t symmetry,
                                   qs_prediction *prediction);

#endif
