/* A game that has been played before is no new evidence. So a pair of games counts only if neither
 * is in a pair with a lower number, whichever of them was finished first. */
#ifndef QS_CLI_MATCH_REPEATS_H
#define QS_CLI_MATCH_REPEATS_H

#include <quinstone/board.h>

#include "cli/statistics.h"

typedef struct repeats {
    pair_tally counted, repeated;
    int8_t *scores;  /* of each pair: its half points plus 1 while it counts, or else 0 */
    uint64_t *keys;  /* of each game */
    int32_t *firsts; /* a hash set of games by their keys: each one's number plus 1, or 0 */
    size_t slots;
} repeats;

/* For games numbered below `end`. False if there is no memory; free it either way. */
bool repeats_init(repeats *self, int end);
void repeats_free(repeats *self);

/* A game is the same however it is turned, mirrored or shifted, and in whatever order the stones of
 * its opening came. */
void repeats_add_game(repeats *self, int index, const qs_board *end, int opening_plies);

/* Once both of its games are in. */
void repeats_add_pair(repeats *self, int pair, int half_points);

#endif
