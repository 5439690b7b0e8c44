/* Go as the engine's MCTS sees it: no move fills an eye, priors are learnt, playouts are the
 * scorer's, and no position is final until it is played out. Superko holds for the first move only.
 */
#ifndef QS_GO_SEARCH_STATE_H
#define QS_GO_SEARCH_STATE_H

#include <quinstone/game.h>

#include "go/features.h"
#include "go/shapes.h"
#include "rules/go_game.h"

enum { LONGEST_GO_PATH = QS_SMALL ? 66 : 642 };

/* What a state's playouts have come to. Leads are Black's, in points of area. */
typedef struct playout_sums {
    int64_t playouts, lead, lead_squares;
    int64_t owned[POINT_LIMIT];
} playout_sums;

typedef struct go_search_state {
    const go_game *game; /* the root; these three must outlive the search */
    const go_shape_table *shapes;
    const kernels *kernels;
    int komi; /* in hundredths: all that Black's area must make up for */

    /* The board catches up with the path only when it is needed, and is put back by copying. */
    int length, plies_on_board; /* -1 after a playout */
    int16_t path[LONGEST_GO_PATH];
    go_board board;

    playout_sums sums;
    feature_finder finder;
} go_search_state;

const qs_game *qs_go_search_interface(void);

/* `extra_komi` is in hundredths. */
void qs_go_search_init(go_search_state *state, const go_game *game, const go_shape_table *shapes,
                       const kernels *chosen, int extra_komi);

/* What turns a lead in area into one under the game's rules, in hundredths. */
int qs_go_area_komi(const go_game *game);

#endif
