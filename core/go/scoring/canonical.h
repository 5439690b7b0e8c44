/* The canonical form of a position: one of its eight orientations, with the colours swapped or not,
 * and the same for all sixteen. Playouts, the network and many a tie-break depend on orientation,
 * so the scorer does its judging in this form. */
#ifndef QS_GO_SCORING_CANONICAL_H
#define QS_GO_SCORING_CANONICAL_H

#include "go/net/position.h"

enum { SWAPS_COLOURS = SYMMETRIES, TRANSFORMS = 2 * SYMMETRIES };

typedef struct canonical_game {
    int width, height;
    point_set stones[2];
    int ko_point, ko_colour; /* QS_NO_POINT if there is none */
    qs_rule_parts rules;

    /* A bit for each transform that gives this form. A symmetric position has several. */
    uint32_t transforms;
    const go_game *original;
} canonical_game;

/* Once a game has ended, only its stones count. */
void qs_canonical_init(canonical_game *self, const go_game *game, bool has_ended);

/* What a network is told of it, on a board that this sets up. */
go_position qs_canonical_position(const canonical_game *self, go_board *board, bool has_ended);

point_set qs_canonical_points(const canonical_game *self, const point_set *original);

/* These go back to the game's own board. A symmetric position gets symmetric answers: the points
 * that every transform gives, and the mean of Black's values. */
point_set qs_original_points(const canonical_game *self, const point_set *points);
void qs_original_values(const canonical_game *self, int16_t values[POINT_LIMIT]);
int qs_original_point(const canonical_game *self, int point);

static inline int canonical_colour(const canonical_game *self, int colour)
{
    return colour ^ (lowest_bit(self->transforms) >= SWAPS_COLOURS);
}

#endif
