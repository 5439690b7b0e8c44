/* The game that a query describes, kept as its moves, and the board at any of its turns. */
#ifndef QS_CLI_ANALYSIS_GAME_H
#define QS_CLI_ANALYSIS_GAME_H

#include <quinstone/host.h>

#include "cli/analysis/fields.h"

typedef struct game_move {
    int16_t colour, point;
} game_move;

typedef struct move_list {
    game_move *moves;
    int count;
} move_list;

typedef struct query_game {
    int32_t width, height;
    qs_rule_parts rules;
    int32_t komi; /* in hundredths */
    move_list stones, played;
    qs_colour first_turn; /* or QS_EMPTY, if the stones are to tell */
} query_game;

/* Reads a zeroed game, or refuses the request. Free the game either way. */
bool game_read(query_game *game, fields request);
void game_free(query_game *game);

/* The position after so many moves. The caller destroys it. */
qs_board *game_board(const query_game *game, int turn, bool infers_handicap);

/* Reads "Q16", "pass", or "(15,3)" from the top left. Refuses anything else as the named field. */
bool read_point(fields request, const char *name, const qs_board *board, const json_t *value,
                qs_point *point);

#endif
