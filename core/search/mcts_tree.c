#include "search/mcts_tree.h"

#include "base/memory.h"

/* This share of the pool stays free, for qs_tree_keep to copy into. */
enum { RESERVE_DIVISOR = 8 };

void qs_tree_clear(mcts_tree *tree)
{
    tree->nodes[0] = (mcts_node){.move = QS_NO_POINT};
    tree->used = 1;
    zero_bytes(tree->free_blocks, sizeof tree->free_blocks);
}

/* The power of two that holds so many nodes. */
static int size_for(uint32_t count)
{
    return highest_bit(2 * count - 1);
}

static void free_block(mcts_tree *tree, uint32_t block, int size)
{
    tree->nodes[block].first_child = tree->free_blocks[size];
    tree->free_blocks[size] = block;
}

/* 0 if there is no room. */
static uint32_t take_block(mcts_tree *tree, int size)
{
    uint32_t block = tree->free_blocks[size];
    if (block) {
        tree->free_blocks[size] = tree->nodes[block].first_child;
        return block;
    }
    if (tree->used + (1U << size) > tree->capacity - tree->capacity / RESERVE_DIVISOR)
        return 0;
    tree->used += 1U << size;
    return tree->used - (1U << size);
}

mcts_node *qs_tree_add_child(mcts_tree *tree, mcts_node *parent, qs_move move)
{
    uint32_t count = parent->child_count;
    if ((count & (count - 1)) == 0) {
        uint32_t block = take_block(tree, size_for(count + 1));
        if (!block)
            return NULL;
        if (count) {
            copy_bytes(tree->nodes + block, children_of(tree, parent), count * sizeof *parent);
            free_block(tree, parent->first_child, size_for(count));
        }
        parent->first_child = block;
    }
    mcts_node *child = children_of(tree, parent) + parent->child_count++;
    *child = (mcts_node){.move = (int16_t)move};
    return child;
}

/* Copies breadth first into the free end of the pool, with the copy as the queue (Cheney, 1970),
 * and then moves the copy to the front. A proof is dropped with the children that it rests on, so
 * if the room runs out, none is kept but those at the end of the game. */
void qs_tree_keep(mcts_tree *tree, uint32_t index)
{
    mcts_node *copy = tree->nodes + tree->used;
    uint32_t room = tree->capacity - tree->used, used = 1;
    bool is_cut = false;
    copy[0] = tree->nodes[index];
    for (mcts_node *node = copy; node < copy + used; node++) {
        uint32_t count = node->child_count, size = count ? 1U << size_for(count) : 0;
        if (used + size > room) {
            node->child_count = 0;
            node->has_all_children = false;
            node->proven = QS_UNPROVEN;
            is_cut = true;
        } else if (count) {
            zero_bytes(copy + used + count, (size - count) * sizeof *node);
            copy_bytes(copy + used, children_of(tree, node), count * sizeof *node);
            node->first_child = used;
            used += size;
        }
    }
    for (mcts_node *node = copy; is_cut && node < copy + used; node++)
        if (node->child_count)
            node->proven = QS_UNPROVEN;
    move_bytes(tree->nodes, copy, used * sizeof *copy);
    tree->nodes->move = QS_NO_POINT;
    tree->used = used;
    zero_bytes(tree->free_blocks, sizeof tree->free_blocks);
}
