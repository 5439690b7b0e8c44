/* The board in a terminal. */
#ifndef QS_CLI_RENDER_BOARD_H
#define QS_CLI_RENDER_BOARD_H

#include <quinstone/board.h>

/* Whether standard output is a terminal that may be given colours and box drawing. */
bool terminal_is_rich(void);

/* Shows the last move in brackets, forbidden points when Black is to move, and a `hint` unless it
 * is QS_NO_POINT. */
void print_board(const qs_board *board, qs_point hint);

#endif
