#include "python/native/forest.h"

#include <math.h>
#include <stdlib.h>

#include "rules/board.h"
#include "search/puct/puct.h"

enum { SPARE_CELLS = 32 };

typedef struct forest_tree {
    puct_tree *tree;
    puct_leaf leaf;
} forest_tree;

struct puct_forest {
    int count, actions;
    puct_tuning tuning;
    unsigned char *memory;
    qs_move moves[QS_MAX_MOVE_LIMIT];
    int32_t priors[QS_MAX_MOVE_LIMIT];
    forest_tree trees[];
};

puct_forest *forest_create(int count, int actions, int visits, int c)
{
    size_t cells = ((size_t)visits + 1) * (1 + blocks_for(actions)) + SPARE_CELLS;
    size_t size = arena_cost(sizeof(puct_tree)) + arena_cost(cells * sizeof(puct_cell));
    puct_forest *forest = malloc(sizeof *forest + (size_t)count * sizeof *forest->trees);
    unsigned char *memory = forest ? calloc((size_t)count, size) : NULL;
    if (!memory) {
        free(forest);
        return NULL;
    }
    *forest = (puct_forest){count, actions, plain_tuning(c), memory};
    for (size_t i = 0; i < (size_t)count; i++)
        forest->trees[i].tree = qs_puct_tree_make((arena){memory + i * size, size}, true);
    return forest;
}

void forest_destroy(puct_forest *forest)
{
    if (forest)
        free(forest->memory);
    free(forest);
}

int forest_descend(puct_forest *forest, int tree, const int32_t **path)
{
    puct_leaf *leaf = &forest->trees[tree].leaf;
    uint64_t unused_random = 0;
    leaf->node = qs_puct_descend(forest->trees[tree].tree, &forest->tuning, &unused_random,
                                 leaf->path, &leaf->ply);
    *path = leaf->path;
    return leaf->ply;
}

/* The leaf's moves are the first so many of the forest's. A finished game has none. */
static void back_up(puct_forest *forest, int tree, int move_count, float value)
{
    puct_leaf *leaf = &forest->trees[tree].leaf;
    leaf->value.utility = (fixed)((double)(value + 1) / 2 * FIXED_ONE);
    leaf->is_final = !move_count;
    leaf->is_partial = false;
    leaf->move_count = move_count;
    leaf->moves = forest->moves;
    leaf->priors = forest->priors;
    qs_puct_finish_leaf(forest->trees[tree].tree, &forest->tuning, leaf);
}

void forest_end_game(puct_forest *forest, int tree, int result)
{
    back_up(forest, tree, 0, (float)result);
}

int forest_collect(puct_forest *forest, board_batch *roots, leaf_arrays leaves)
{
    qs_board *board = roots->start;
    const qs_board_options *size = qs_board_describe(board);
    size_t floats = (size_t)plane_count(board) * (size_t)size->width * (size_t)size->height;
    size_t count = 0;
    for (int tree = 0; tree < forest->count; tree++) {
        const int32_t *path;
        int length = forest_descend(forest, tree, &path);
        board_copy_position(board, roots->boards[tree]);
        for (int ply = 0; ply < length; ply++)
            qs_board_play(board, move_of(board, path[ply]));
        qs_result result = batch_result(roots, board);
        if (result != QS_PLAYING) {
            forest_end_game(forest, tree, result_for(result, qs_board_turn(board)));
            continue;
        }
        write_planes(board, leaves.planes + count * floats);
        write_legal(board, leaves.legal + count * (size_t)forest->actions);
        leaves.trees[count++] = tree;
    }
    return (int)count;
}

bool forest_answer(puct_forest *forest, int tree, const uint8_t *legal, const float *priors,
                   float value)
{
    int count = 0;
    for (int action = 0; action < forest->actions; action++) {
        forest->moves[count] = action;
        count += legal[action] != 0;
    }
    double total = 0;
    bool is_negative = false;
    for (int i = 0; i < count; i++) {
        total += priors[forest->moves[i]];
        is_negative |= priors[forest->moves[i]] < 0;
    }
    if (is_negative || !isfinite(total))
        return false;
    double scale = total > 0 ? QS_MILLION / total : 0;
    for (int i = 0; i < count; i++)
        forest->priors[i] =
            total > 0 ? (int32_t)(priors[forest->moves[i]] * scale) : QS_MILLION / count;
    back_up(forest, tree, count, value);
    return true;
}

float forest_root(const puct_forest *forest, int tree, int32_t *visits)
{
    const puct_tree *searched = forest->trees[tree].tree;
    FOR_EACH_CHILD (child, searched, searched->root)
        visits[child->move] = (int32_t)child->visits;
    return 2 * (float)searched->root->utility / FIXED_ONE - 1;
}
