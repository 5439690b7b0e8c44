/* Life and death by the Go player, for a group that is too large or too open for the solver. */
#ifndef QS_ENGINE_LIFE_ESTIMATE_H
#define QS_ENGINE_LIFE_ESTIMATE_H

#include "engine/life.h"
#include "go/solve/stakes.h"

typedef struct life_job {
    qs_engine *engine;
    const go_game *game;
    const qs_life_request *request;
    search_budget budget;
    life_question question; /* with no targets yet */
    int16_t ownership[2][POINT_LIMIT];
    bool is_open;         /* the group being read is not shut in */
    ownership_pair known; /* those, or null in a problem */
} life_job;

/* Searches the board with a colour to move. The report lasts until the engine's memory is next
 * used.
 */
qs_status qs_life_ask_player(life_job *self, int colour, qs_request request, uint64_t visits,
                             const qs_report **report);

/* Replaces a line of the answer by a search in which both sides must start near the group. It takes
 * a share of the budget, as one of so many lines. */
qs_status qs_life_estimate_line(life_job *self, const point_set *targets, int index,
                                int lines_left);

#endif
