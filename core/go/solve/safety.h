/* Static safety: life and death that hold without a search, whoever is to move. It rests on
 * Benson's algorithm and on miai, pairs of points of which a side will get one (Müller, 1997). */
#ifndef QS_GO_SOLVE_SAFETY_H
#define QS_GO_SOLVE_SAFETY_H

#include "go/solve/eye_shapes.h"

/* The chains of a side that it can always join to its frame. */
typedef struct safe_stones {
    vertex_set stones;
    vertex_set miai;
    vertex_set zones[MAX_VERTICES]; /* what each relies on, by its place among the chains */
} safe_stones;

typedef struct safety {
    local_chains chains;
    safe_stones safe[2];
    vertex_set area;      /* all that the targets can reach */
    vertex_set cuts;      /* the miai that keep them to it */
    vertex_set interior;  /* the part of it that no safe attacker touches */
    vertex_set eye_space; /* that, less the false eyes */
} safety;

void qs_safety_find(safety *found, const region_graph *graph, const local_position *position);

/* What keeps the targets to their area, so that no move elsewhere can give them eyes. */
vertex_set qs_safety_confinement(const safety *found, const region_graph *graph);

/* Whether a side has won as the stones stand, and if so the proof's relevance zone. */
bool qs_safety_decides(const safety *found, eye_shapes *shapes, const region_graph *graph,
                       const local_position *position, int side, vertex_set *zone);

#endif
