/* The groups whose life or death changed in the course of a game of Go. */
#ifndef QS_REVIEW_FATES_H
#define QS_REVIEW_FATES_H

#include "base/regions.h"
#include "review/review.h"

/* Gives each move its changes. It is called once, when the verdicts are final. */
void qs_find_fate_changes(game_review *review);

/* Adds a change, whose colour, fate and proof are filled in, unless it is too small or is known. */
void qs_add_fate_change(game_review *review, review_step *step, point_set group,
                        qs_fate_change info);

/* A few stones are often given up on purpose. */
static inline bool is_notable_group(const game_review *review, const point_set *group)
{
    enum { MIN_STONES = 3, POINTS_PER_FURTHER_STONE = 300 };
    return qs_set_count(group) >=
           MIN_STONES + review->board.width * review->board.height / POINTS_PER_FURTHER_STONE;
}

#endif
