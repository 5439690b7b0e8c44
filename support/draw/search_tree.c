/* Nodes arrive in post-order, so a subtree is the tail of the list when its root arrives, and is
 * pruned then. A node's cost is its parent's, plus a step, plus its rank among its siblings. The
 * cheapest nodes therefore form a tree that is deep along the principal variation and wide near the
 * root. */
#include "support/draw/search_tree.h"

#include <stdlib.h>

#include "support/fail.h"

enum { STEP_COST = 2, BEST_COST = 1 };

static void *resized(void *block, size_t count, size_t size)
{
    return allocated(realloc(block, (count + 1) * size));
}

typedef struct sibling {
    tree_node *node;
    int64_t sort_key;
} sibling;

static int by_sort_key(const void *left, const void *right)
{
    const sibling *a = left, *b = right;
    return a->sort_key != b->sort_key ? (a->sort_key < b->sort_key) - (a->sort_key > b->sort_key)
                                      : (a->node > b->node) - (a->node < b->node);
}

static int64_t sort_key_of(const search_tree *tree, const qs_node *node, qs_move best)
{
    if (node->move == best)
        return INT64_MAX;
    if (tree->by_visits)
        return (int64_t)node->visits;
    return node->end == QS_NODE_STOPPED ? INT64_MIN : -(int64_t)node->value;
}

/* The children are the nodes of the next ply at the end of the list. */
static void add_child_costs(const search_tree *tree, tree_node *parent)
{
    for (tree_node *next = parent; next > tree->open.nodes && next[-1].node.ply > parent->node.ply;
         next -= next[-1].descendants + 1) {
        parent->children++;
        parent->descendants += next[-1].descendants + 1;
    }
    if (!parent->children)
        return;
    sibling *order = resized(NULL, (size_t)parent->children, sizeof *order);
    tree_node *next = parent;
    for (int i = 0; i < parent->children; i++, next -= next[-1].descendants + 1)
        order[i] = (sibling){next - 1, sort_key_of(tree, &next[-1].node, parent->node.best)};
    qsort(order, (size_t)parent->children, sizeof *order, by_sort_key);
    order->node->is_best = true;
    for (int i = 0; i < parent->children; i++)
        for (tree_node *node = order[i].node - order[i].node->descendants; node <= order[i].node;
             node++)
            node->cost += i ? STEP_COST + i : BEST_COST;
    free(order);
}

static int count_within(const tree_node *first, const tree_node *root, int cost)
{
    int count = 0;
    for (const tree_node *node = first; node <= root; node++)
        count += node->cost <= cost;
    return count;
}

static void prune(search_tree *tree, tree_node *root)
{
    tree_node *first = root - root->descendants, *kept = first;
    int limit = 0; /* the lowest cost that cannot be kept whole */
    for (int step = 1 << 20; step; step /= 2)
        limit += count_within(first, root, limit + step - 1) <= tree->max_nodes ? step : 0;
    int spare = tree->max_nodes - count_within(first, root, limit - 1);
    for (const tree_node *node = first; node <= root; node++) {
        if (node->cost > limit || (node->cost == limit && spare-- <= 0))
            continue;
        *kept = *node;
        kept->descendants = 0;
        for (tree_node *next = kept; next > first && next[-1].node.ply > kept->node.ply;
             next -= next[-1].descendants + 1)
            kept->descendants += next[-1].descendants + 1;
        kept++;
    }
    tree->open.count = (size_t)(kept - tree->open.nodes);
}

void tree_add(search_tree *tree, const qs_node *node)
{
    node_list *open = &tree->open;
    if (open->count == open->capacity) {
        open->capacity = 2 * open->capacity + 1;
        open->nodes = resized(open->nodes, open->capacity, sizeof *open->nodes);
    }
    tree_node *added = &open->nodes[open->count++];
    *added = (tree_node){*node};
    add_child_costs(tree, added);
    if (added->descendants >= tree->max_nodes)
        prune(tree, added);
    if (node->ply > 0)
        return;
    if (node->end != QS_NODE_STOPPED || !tree->done.count) {
        node_list finished = *open;
        *open = tree->done;
        tree->done = finished;
    }
    open->count = 0;
}

void tree_free(search_tree *tree)
{
    free(tree->open.nodes);
    free(tree->done.nodes);
}
