/* A board as a network sees it. Arrays have the top row first. An action numbers the points in
 * that order, and then Go's pass. */
#ifndef QS_PYTHON_ARRAYS_H
#define QS_PYTHON_ARRAYS_H

#include <quinstone/board.h>

int action_count(const qs_board *board);
int action_of(const qs_board *board, qs_point move);
qs_point move_of(const qs_board *board, int action);

/* The mover's stones; the other side's; 1 if Black is to move; and in Go, 1 after a pass. */
int plane_count(const qs_board *board);
void write_planes(const qs_board *board, float *planes);

void write_legal(const qs_board *board, uint8_t *legal);

/* 1 for Black and -1 for White. */
void write_stones(const qs_board *board, int8_t *stones);

#endif
