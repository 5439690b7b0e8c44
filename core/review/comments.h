/* The sentences of a review. Whatever is not proven is worded with "about" or "seems". */
#ifndef QS_REVIEW_COMMENTS_H
#define QS_REVIEW_COMMENTS_H

#include "review/review.h"

static inline const char *name_of_colour(int colour)
{
    return colour == QS_BLACK ? "Black" : "White";
}

void qs_put_move(text_out *out, const qs_board_options *board, qs_point move);

/* Hundredths of a point as "1.5 points". */
void qs_put_points(text_out *out, int hundredths);

/* Gives the step's own text. */
const char *qs_describe_mistake(const game_review *review, review_step *step);

void qs_describe_fate(const game_review *review, fate_change *change);
void qs_describe_player(reviewed_player *player, int colour);
void qs_summarise(game_review *review);

#endif
