/* One game of a match, by the rules and the clock. */
#ifndef QS_CLI_MATCH_REFEREE_H
#define QS_CLI_MATCH_REFEREE_H

#include "cli/match/contestant.h"
#include "cli/match/openings.h"

typedef struct game_result {
    int index;        /* the first player starts with Black in even games */
    qs_colour winner; /* QS_EMPTY for a draw */
    int32_t lead;     /* Black's, if a game of Go was counted */
    termination termination;
    qs_colour offender; /* who resigned or failed */
    qs_opening opening;
} game_result;

static inline int player_of(const game_result *result, qs_colour colour)
{
    return colour ^ (result->index % 2) ^ result->opening.black_player;
}

static inline bool is_forfeit(termination failure)
{
    return failure > RESIGNED && failure < INTERRUPTED;
}

/* Plays on a board that has no moves. The scorer is for Go. */
game_result referee_play(contestant players[2], const openings *book, int index, qs_board *board,
                         qs_scorer *scorer);

/* Such as "crashed". */
const char *termination_text(termination failure);

#endif
