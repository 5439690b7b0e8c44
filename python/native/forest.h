/* A PUCT tree for each of many games. In a round each tree offers one leaf, and then gets its
 * answer, so one call of a network serves them all. Moves are actions. */
#ifndef QS_PYTHON_FOREST_H
#define QS_PYTHON_FOREST_H

#include "python/native/batch.h"

typedef struct puct_forest puct_forest;

/* With room for the root and so many visits. `c` is in thousandths. Null if there is no memory. */
puct_forest *forest_create(int count, int actions, int visits, int c);
void forest_destroy(puct_forest *forest);

/* Chooses a tree's leaf, and returns the length of the path to it. */
int forest_descend(puct_forest *forest, int tree, const int32_t **path);

/* The leaf's game is over, with 1, 0 or -1 for its side to move. */
void forest_end_game(puct_forest *forest, int tree, int result);

/* A round's leaves that are in play: their trees, and a row of each array. */
typedef struct leaf_arrays {
    int64_t *trees;
    float *planes;
    uint8_t *legal;
} leaf_arrays;

/* Descends in every tree, from the batch's boards, and returns how many leaves are in play. It
 * works on the batch's start. */
int forest_collect(puct_forest *forest, board_batch *roots, leaf_arrays leaves);

/* Backs up an answer, whose value is from -1 to 1. False, with nothing done, if a legal action's
 * prior is negative or not finite. */
bool forest_answer(puct_forest *forest, int tree, const uint8_t *legal, const float *priors,
                   float value);

/* Fills in the visits of the first moves that have any, and returns the root's mean value. */
float forest_root(const puct_forest *forest, int tree, int32_t *visits);

#endif
