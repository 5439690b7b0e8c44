/* A review of a game. review.c has its positions searched, by row_analysis.c or go_analysis.c.
 * verdicts.c decides which moves were mistakes, and fates.c which groups lived or died by them.
 * comments.c puts that into sentences, and annotation.c into the record. */
#ifndef QS_REVIEW_REVIEW_H
#define QS_REVIEW_REVIEW_H

#include <quinstone/review.h>

#include "base/arena.h"
#include "record/tree.h"
#include "rules/board.h"

enum { MAX_PV_MOVES = 64, MAX_FATE_CHANGES = 4 /* by one move */ };

/* For the side to move. It has no moves if the game is over. */
typedef struct evaluated_line {
    qs_line line;
    qs_point moves[MAX_PV_MOVES];
    int32_t win_rate; /* in millionths */
    int32_t lead;     /* in Go */
    uint64_t nodes;   /* in Go, counted in playouts */
} evaluated_line;

typedef struct fate_change {
    qs_fate_change info;
    char text[sizeof "White's 625 stones at A25 can now be killed with pass, though A25 would have "
                     "killed them"];
} fate_change;

/* What a step has in Go alone. */
typedef struct go_step {
    evaluated_line best; /* in place of the move, or starting with it if it loses nothing */
#if !QS_SMALL
    point_set stones[2];
    int16_t ownership[POINT_LIMIT];
    fate_change changes[MAX_FATE_CHANGES];
    const qs_fate_change *change_order[MAX_FATE_CHANGES];
    qs_point changed_stones[MAX_POINTS];
#endif
} go_step;

/* A move, and the position from which the next one is made. */
typedef struct review_step {
    qs_reviewed_move info;
    int32_t position; /* its node */
    int turn;
    bool is_comparable; /* nothing but the move lies between the last position and this */
    bool is_checked;    /* the move has had a second, longer look */
    evaluated_line best;
    go_step *go; /* or null */
    char text[NOTE_BYTES];
} review_step;

typedef struct reviewed_player {
    qs_reviewed_player info;
    char text[NOTE_BYTES];
} reviewed_player;

typedef struct game_review {
    qs_review info;
    qs_board_options board;
    review_step *steps;
    int32_t *mistakes;
    reviewed_player players[2];
    char summary[3 * NOTE_BYTES];
} game_review;

static inline bool has_both_values(const review_step *step)
{
    return step->is_comparable && step->info.is_searched && step[-1].info.is_searched;
}

/* Whether a move is the engine's own choice. */
static inline bool follows_engine(const review_step *step)
{
    return has_both_values(step) && step[-1].best.line.length &&
           step[-1].best.moves[0] == step->info.move;
}

/* These behave as the public functions. The arguments are valid. */
size_t qs_review_bytes(const qs_record *record, int32_t node);
qs_status qs_review_run(qs_engine *engine, qs_record *record, qs_board *board,
                        const qs_review_request *request, arena memory, const qs_review **review);
qs_status qs_review_one_move(qs_engine *engine, qs_record *record, qs_board *board,
                             const qs_review_request *request, arena memory,
                             const qs_reviewed_move **move);

#endif
