/* The opening of each pair of games: from a file in turn, or at random. */
#ifndef QS_CLI_MATCH_OPENINGS_H
#define QS_CLI_MATCH_OPENINGS_H

#include "cli/options/options.h"

typedef struct openings {
    const options *opts;
    char **lines;
    size_t count;
    uint64_t hash; /* of the lines */
    int max_plies; /* of any opening */
} openings;

/* Reads --openings, if it is given, and checks every line, or dies. */
void openings_read(openings *self, const options *opts);
void openings_free(openings *self);

/* Plays an opening on a board that has no moves. The game is then still in play. */
void openings_play(const openings *self, int pair, qs_board *board);

#endif
