/* Small helpers around the public board, for the programs. */
#ifndef QS_SUPPORT_BOARDS_H
#define QS_SUPPORT_BOARDS_H

#include <quinstone/player.h>
#include <stdio.h>

const char *colour_name(qs_colour colour);
const char *foul_name(qs_foul foul);

/* A foul is shown only while Black is to move. */
qs_foul shown_foul(const qs_board *board, qs_point point);

typedef struct board_text {
    char text[64];
} board_text;

board_text name_of_point(const qs_board *board, qs_point point);

/* How a finished game ended, such as "Black has won". */
board_text result_description(const qs_board *board);

/* A text that is one point, or a pass, and nothing else. */
qs_status parse_point(const qs_board *board, const char *text, qs_point *point);

/* One row of stones, as "X . O". */
void print_stone_row(FILE *out, const qs_board *board, int y);

/* Adds the Go chain on a point to a list, skipping the stones marked in `seen` and marking the
 * rest. Returns the list's new length. */
int add_chain(const qs_board *board, qs_point point, bool seen[QS_POINT_LIMIT], qs_point *stones,
              int count);

/* An empty point, if possible one that the side to move may play; QS_NO_POINT on a full board. */
qs_point any_empty_point(const qs_board *board);

/* Plays up to so many seeded moves near the centre, leaving the game in play. */
void play_random_opening(qs_board *board, int plies, uint64_t seed);

void undo_all_moves(qs_board *board);

/* These two exit if there is no memory. The caller frees the state, which is for qs_board_game. */
qs_board *new_board(qs_rules rules, int size, int k);
void *new_game_state(const qs_board *board);

#endif
