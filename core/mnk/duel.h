/* Whether an attacker can force a win, given both sides' goals. */
#ifndef QS_MNK_DUEL_H
#define QS_MNK_DUEL_H

#include "mnk/goals.h"
#include "mnk/symmetry.h"
#include "search/budget.h"

enum { ATTACKER, DEFENDER, NO_CELL_TO_PLAY = MOST_CELLS, ANY_WIDTH = MOST_CELLS };

typedef struct duel_outcome {
    cell_set zone;  /* the side that succeeds still does if the other is given every cell outside */
    uint8_t winner; /* the attacker if it wins, and otherwise the defender */
    uint8_t cell;   /* for the side to move: succeeds, or resists longest */
    uint8_t plies;  /* the attacker wins within so many */
    uint8_t width;  /* the other side tried no more than so many moves at some turn */
    uint8_t effort; /* log2 of the nodes that it took */
} duel_outcome;

typedef struct duel_entry {
    uint64_t key;
    duel_outcome outcome;
} duel_entry;

typedef struct duel {
    node_meter *meter;
    int widths[2];      /* the most moves that each side tries at a turn */
    int symmetry_count; /* those that map the cells onto themselves */
    uint8_t images[SYMMETRIES][MOST_CELLS], origins[SYMMETRIES][MOST_CELLS];
    duel_entry *entries; /* zero at first, and an even number */
    uint32_t entry_count;
    goal_survey surveys[2];
} duel;

/* Means nothing if the meter stops. `room` holds all the goals, and two more, for each cell. */
duel_outcome qs_duel_search(duel *self, const goal_list sides[2], int mover, int ply,
                            cell_set *room);

#endif
