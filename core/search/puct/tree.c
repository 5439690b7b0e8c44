#include "search/puct/tree.h"

#include "base/memory.h"
#include "search/puct/values.h"

#if QS_NETWORKS
enum {
    MIN_CELLS = 16,
    BIAS_DIVISOR = 16,  /* the biases get the memory over this, up to what a node can number */
    PRUNED_DIVISOR = 4, /* pruning frees the pool over this, so that it is seldom needed */
    FIRST_PRUNED_VISITS = 4,
};

puct_tree *qs_puct_tree_make(arena memory, bool is_plain)
{
    size_t biases = is_plain ? 0 : memory.left / BIAS_DIVISOR / sizeof(value_bias) + 2;
    biases = biases < UINT16_MAX ? biases : UINT16_MAX;
    puct_tree *tree = arena_take(&memory, sizeof *tree);
    value_bias *bias_table = arena_take(&memory, biases * sizeof *bias_table);
    size_t cells = memory.left / sizeof(puct_cell);
    if (!tree || !bias_table || cells < MIN_CELLS)
        return NULL;
    tree->capacity = (uint32_t)(cells < INT32_MAX ? cells : INT32_MAX) - 1;
    tree->cells = arena_take(&memory, tree->capacity * sizeof(puct_cell));
    tree->biases = is_plain ? NULL : bias_table;
    tree->bias_count = (uint32_t)biases;
    qs_fixed_tables_init(&tree->tables);
    qs_puct_tree_clear(tree);
    return tree;
}

void qs_puct_tree_clear(puct_tree *tree)
{
    tree->used = tree->live = 2;
    tree->first_free = 0;
    tree->root = linked_node(tree, 1);
    *tree->root = (puct_node){.move = QS_NO_POINT};
    if (!is_plain_tree(tree))
        zero_bytes(tree->biases, tree->bias_count * sizeof *tree->biases);
}

static uint32_t index_of(const puct_tree *tree, const puct_node *node)
{
    return (uint32_t)((const puct_cell *)node - tree->cells);
}

static uint32_t take_cell(puct_tree *tree)
{
    QS_ASSERT(free_cells(tree));
    tree->live++;
    uint32_t index = tree->first_free;
    if (!index)
        return tree->used++;
    tree->first_free = tree->cells[index].node.sibling;
    return index;
}

static void free_cell(puct_tree *tree, uint32_t index)
{
    tree->cells[index].node.sibling = tree->first_free;
    tree->first_free = index;
    tree->live--;
}

static void free_first_block(puct_tree *tree, puct_node *node)
{
    uint32_t block = node->untried;
    node->untried = tree->cells[block].block.next;
    node->next_move = 0;
    free_cell(tree, block);
}

static void free_untried(puct_tree *tree, puct_node *node)
{
    while (node->untried)
        free_first_block(tree, node);
    node->has_all_moves = false;
}

static void free_below(puct_tree *tree, puct_node *node);

/* Frees the node that a link leads to, with its subtree, and closes the gap. */
static void unlink_child(puct_tree *tree, uint32_t *link)
{
    uint32_t index = *link;
    puct_node *child = &tree->cells[index].node;
    QS_ASSERT(!child->virtual_losses);
    free_below(tree, child);
    *link = child->sibling;
    free_cell(tree, index);
}

static void free_below(puct_tree *tree, puct_node *node)
{
    if (!is_plain_tree(tree))
        qs_puct_forget_pattern(tree, node);
    free_untried(tree, node);
    while (node->child)
        unlink_child(tree, &node->child);
}

void qs_puct_tree_advance(puct_tree *tree, qs_move move)
{
    uint32_t old = index_of(tree, tree->root), *link = &tree->root->child;
    while (*link && linked_node(tree, *link)->move != move)
        link = &linked_node(tree, *link)->sibling;
    if (!*link) {
        qs_puct_tree_clear(tree);
        return;
    }
    tree->root = linked_node(tree, *link);
    *link = tree->root->sibling;
    unlink_child(tree, &old);
    tree->root->parent = tree->root->sibling = 0;
    tree->root->move = QS_NO_POINT;
}

void qs_puct_tree_restrict(puct_tree *tree, const qs_move *moves, int count)
{
    free_untried(tree, tree->root);
    for (uint32_t *link = &tree->root->child; *link;) {
        puct_node *child = linked_node(tree, *link);
        int i = 0;
        while (i < count && moves[i] != child->move)
            i++;
        if (i == count)
            unlink_child(tree, link);
        else
            link = &child->sibling;
    }
}

/* A pruned node keeps its visits and values, and is expanded again if the search comes back. */
static void prune(puct_tree *tree, const puct_node *node, uint32_t most_visits)
{
    FOR_EACH_CHILD (child, tree, node) {
        if (child->visits > most_visits || child->virtual_losses) {
            prune(tree, child, most_visits);
        } else if (child->child || child->untried) {
            if (!is_plain_tree(tree))
                qs_puct_absorb_children(child);
            free_below(tree, child);
        }
    }
}

void qs_puct_tree_make_room(puct_tree *tree, uint32_t cells)
{
    if (free_cells(tree) >= cells)
        return;
    for (uint32_t visits = FIRST_PRUNED_VISITS;; visits *= 2) {
        prune(tree, tree->root, visits);
        if (free_cells(tree) >= cells + tree->capacity / PRUNED_DIVISOR ||
            visits >= tree->root->visits)
            return;
    }
}

static void bring_likeliest_forward(const puct_tree *tree, const puct_node *node)
{
    puct_move *first = likeliest_untried(tree, node), *best = first;
    uint16_t highest = first->prior;
    int start = node->next_move;
    for (uint32_t index = node->untried; index; index = tree->cells[index].block.next, start = 0) {
        puct_move *moves = tree->cells[index].block.moves;
        for (int i = start; i < MOVES_PER_BLOCK; i++) {
            if (moves[i].prior > highest) {
                best = &moves[i];
                highest = best->prior;
            }
        }
    }
    puct_move displaced = *first;
    *first = *best;
    *best = displaced;
}

static puct_node *child_for(const puct_tree *tree, const puct_node *node, qs_move move)
{
    FOR_EACH_CHILD (child, tree, node)
        if (child->move == move)
            return child;
    return NULL;
}

bool qs_puct_tree_expand(puct_tree *tree, puct_node *node, const qs_move *moves,
                         const int32_t *priors, int count)
{
    QS_ASSERT(!node->untried);
    uint32_t *link = &node->untried;
    puct_move *slot = NULL;
    int i = 0, free_slots = 0;
    for (; i < count; i++) {
        puct_node *child = child_for(tree, node, moves[i]);
        if (child) {
            child->prior = pack_prior(priors[i]);
            continue;
        }
        if (!free_slots) {
            if (!free_cells(tree))
                break;
            *link = take_cell(tree);
            move_block *block = &tree->cells[*link].block;
            block->next = 0;
            link = &block->next;
            slot = block->moves;
            free_slots = MOVES_PER_BLOCK;
        }
        *slot++ = (puct_move){(int16_t)moves[i], pack_prior(priors[i])};
        free_slots--;
    }
    while (free_slots--)
        *slot++ = (puct_move){QS_NO_POINT, 0};
    if (node->untried)
        bring_likeliest_forward(tree, node);
    return i == count;
}

puct_node *qs_puct_tree_add_child(puct_tree *tree, puct_node *node, puct_node *last)
{
    puct_move chosen = *likeliest_untried(tree, node);
    if (++node->next_move == MOVES_PER_BLOCK || !likeliest_untried(tree, node)->prior)
        free_first_block(tree, node);
    if (node->untried)
        bring_likeliest_forward(tree, node);
    uint32_t index = *(last ? &last->sibling : &node->child) = take_cell(tree);
    puct_node *child = &tree->cells[index].node;
    *child =
        (puct_node){.prior = chosen.prior, .parent = index_of(tree, node), .move = chosen.move};
    return child;
}
#endif
