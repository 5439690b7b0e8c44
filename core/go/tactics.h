/* Quick local judgements on the playout board. */
#ifndef QS_GO_TACTICS_H
#define QS_GO_TACTICS_H

#include "rules/go_board.h"

enum { LARGEST_DEAD_SHAPE = 6 };

/* Whether an empty cell is surrounded by a colour, and holds enough diagonals to be a true eye. */
bool qs_go_is_eye(const go_board *board, int cell, int colour);

typedef struct move_outcome {
    int liberties; /* counted up to 3; a capture counts as 2 or more, unless it is a snapback */
    int liberty;   /* one of them */
    int stones;    /* in the chain, with the new one */
    bool captures;
} move_outcome;

move_outcome qs_go_outcome(const go_board *board, int cell, int colour);

/* Whether a move into atari fills an opposing eye with a shape that cannot make two eyes. */
bool qs_go_is_killing_sacrifice(const go_board *board, int cell, int colour);

/* If `cell` lies in a small space walled in by `owner`: its size, and in `vital` the empty cell
 * that best divides it, or NO_CELL if none does. Otherwise 0. Opposing stones count as space. */
int qs_go_eye_space(const go_board *board, int cell, int owner, uint32_t random, int *vital);

#endif
