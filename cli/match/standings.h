/* A match's results so far, for its first player. */
#ifndef QS_CLI_MATCH_STANDINGS_H
#define QS_CLI_MATCH_STANDINGS_H

#include "cli/match/duplicates.h"
#include "cli/match/referee.h"
#include "support/statistics.h"

typedef struct standings {
    const options *opts;
    const openings *book;
    int first, end;  /* of the numbers of the games that are planned; both even */
    int8_t *scores;  /* of each: 0 until it is played, and then its half points plus 1 */
    int games[3];    /* lost, drawn and won */
    int forfeits[2]; /* by each player */
    int pairs[PAIR_SCORES];
    duplicates seen;

    double llr;      /* the SPRT's, as of the last pair that added to the evidence */
    int stale_pairs; /* pairs since then */
    enum { UNDECIDED, ELO0_ACCEPTED, ELO1_ACCEPTED } verdict; /* the first that was reached */
} standings;

void standings_init(standings *self, const options *opts, const openings *book, int first, int end);
void standings_free(standings *self);

/* Ignores a game that is already counted, or not planned. */
void standings_add(standings *self, const game_result *result, const qs_board *end);

int standings_games(const standings *self);

/* Whether an SPRT has its verdict, or is getting no new games to reach one by. */
bool standings_sprt_has_ended(const standings *self);

void standings_show_progress(const standings *self);
void standings_print(const standings *self, char *const names[2]);

#endif
