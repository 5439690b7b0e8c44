/* Has the solver check the dead stones: it reads every group that is not plainly safe, and what it
 * proves overrules the estimates. */
#ifndef QS_GO_SCORING_READ_OUT_H
#define QS_GO_SCORING_READ_OUT_H

#include "go/life/ownership.h"
#include "go/scoring/canonical.h"
#include "go/solve/reader.h"

typedef struct read_verdicts {
    point_set proven;    /* stones whose mark is proven, given that the safe groups are so */
    point_set unsettled; /* stones that live or die by who moves first, or by a ko */
    int urgent[2];       /* each colour's move for the largest such group, or QS_NO_POINT */
} read_verdicts;

enum { SCORER_TABLE_BYTES = 192 << 10, NODES_PER_BOARD = 40000 };

typedef struct board_reader {
    int most_nodes; /* for a board; an owner in a hurry may lower it */
    life_reader reader;
    unsigned char tables[SCORER_TABLE_BYTES];
} board_reader;

/* In the middle of a game it reads less. */
void qs_read_out(board_reader *memory, const kernels *chosen, const canonical_game *game,
                 bool is_late, ownership_map *ownership, marked_board *marked,
                 read_verdicts *found);

#endif
