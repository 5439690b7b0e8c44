/* Eye shapes: what a small space is worth inside a solid wall. There is no table of known shapes.
 * Each is played out by every sequence when a search first meets it, and then remembered. */
#ifndef QS_GO_SOLVE_EYE_SHAPES_H
#define QS_GO_SOLVE_EYE_SHAPES_H

#include "go/solve/game.h"

enum { LARGEST_EYE_SHAPE = 7, EYE_SHAPE_SLOTS = 2048 };

typedef struct eye_shapes {
    uint64_t slots[EYE_SHAPE_SLOTS]; /* a key, with the answer in its lowest bit */
} eye_shapes;

/* Whether a side wins in a space though the other moves first, and wins every ko. For the defender
 * that is to make two eyes with no outside liberty. For the attacker it is to capture the wall,
 * however many outside liberties it has. All that surrounds the space must be the wall. */
bool qs_eye_shape_wins(eye_shapes *known, const region_graph *graph, const local_position *position,
                       vertex_set space, int side);

#endif
