/* Life and death by retrograde analysis of every position that can be reached. It has no relevance
 * zones, eye shapes, miai or table, and knows two eyes only by Benson's definition. */
#ifndef QS_TESTS_SUPPORT_LIFE_ORACLE_H
#define QS_TESTS_SUPPORT_LIFE_ORACLE_H

#include "go/solve/game.h"

typedef struct solved_position {
    local_position position;
    int winner;
} solved_position;

/* The root comes first, and they last until the next call. Returns how many there are, or 0 if that
 * would be more than `most`. */
int oracle_life(const region_graph *graph, const local_position *root, int most,
                const solved_position **all);

/* With no ko threats. */
local_position local_root(const region_graph *graph, const framed_region *region, int turn);

#endif
