/* How much evidence a match's games hold, when some of them are the same. */
#ifndef QS_CLI_MATCH_REPEATS_H
#define QS_CLI_MATCH_REPEATS_H

#include <quinstone/board.h>

typedef struct repeats {
    uint64_t *keys; /* of each game */
    uint64_t *set;  /* a hash set of the keys of games and of pairs, with 0 in its free slots */
    size_t slots;
    int games, pairs; /* the distinct ones */
} repeats;

/* For games numbered below `end`. False if there is no memory; free it either way. */
bool repeats_init(repeats *self, int end);
void repeats_free(repeats *self);

/* A game is the same however it is turned, mirrored or shifted, and in whatever order the stones of
 * its opening came. */
void repeats_add_game(repeats *self, int index, const qs_board *end, int opening_plies);

/* Once both of its games are in. */
void repeats_add_pair(repeats *self, int pair);

/* The effective sample size, in games. It does not depend on the order in which they came. */
int repeats_effective_games(const repeats *self);

#endif
