/* Many boards of one game, which a vectorised environment steps together. */
#ifndef QS_PYTHON_BATCH_H
#define QS_PYTHON_BATCH_H

#include "python/native/arrays.h"

typedef struct board_batch {
    int count, actions;
    int max_moves;   /* a game of Go is counted when it has so many */
    qs_board *start; /* from which a finished game begins again */
    qs_board **boards;
    uint8_t *legal; /* a row for each board, and then one for the start */
    void *memory;
    size_t bytes;
} board_batch;

/* Every board is a copy of the start, which must be in play. Null if there is no memory. */
board_batch *batch_create(const qs_board *start, int count, int max_moves);
void batch_destroy(board_batch *batch);

/* The board must be in play, with fewer than max_moves. */
void batch_set(board_batch *batch, int index, const qs_board *board);

/* QS_PLAYING, a win or a draw. Go is counted by area, with every stone alive. */
qs_result batch_result(const board_batch *batch, const qs_board *board);

/* The first board whose action is not legal, or -1. */
int batch_find_illegal(const board_batch *batch, const int64_t *actions);

/* The actions must be legal. A reward is for the side that moved. */
void batch_step(board_batch *batch, const int64_t *actions, float *rewards, uint8_t *done);

/* A legal action for each board, all equally likely. */
void batch_draw_actions(const board_batch *batch, uint64_t *random, int64_t *actions);

#endif
