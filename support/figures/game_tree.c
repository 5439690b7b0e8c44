#include "support/figures/game_tree.h"

#include <stdlib.h>

#include "base/integer.h"
#include "support/fail.h"
#include "support/figures/grid.h"
#include "support/traces/typed_tree.h"

enum { MAX_NODES = 600000 /* all of tic-tac-toe */, USUAL_DEPTH = 2 };

typedef struct tracing {
    game_tree *tree;
    size_t capacity;
    const qs_request *request;
} tracing;

static void add_node(void *context, const qs_node *seen)
{
    tracing *self = context;
    game_tree *tree = self->tree;
    if (tree->count == self->capacity)
        tree->nodes = allocated(
            realloc(tree->nodes, (self->capacity = 2 * self->capacity + 64) * sizeof *tree->nodes));
    game_node *node = &tree->nodes[tree->count++];
    *node = (game_node){*seen, .entered = NEVER, .left = NEVER};
    if (!is_max(tree, node)) {
        node->seen.value = -seen->value;
        node->seen.alpha = -seen->beta;
        node->seen.beta = -seen->alpha;
    }
}

static bool should_stop(void *context)
{
    const qs_request *request = ((tracing *)context)->request;
    return request->should_stop && request->should_stop(request->context);
}

/* Each node came after its children, so going backwards it comes before them. */
static void link_nodes(game_tree *tree)
{
    game_node *last = tree->root = &tree->nodes[tree->count - 1];
    for (size_t i = tree->count - 1; i--; last = &tree->nodes[i]) {
        game_node *node = &tree->nodes[i], *parent = last;
        while (parent->seen.ply >= node->seen.ply)
            parent = parent->parent;
        node->parent = parent;
        node->next = parent->first_child;
        parent->first_child = node;
        tree->depth = max_int(tree->depth, node->seen.ply);
    }
}

static void list_steps(game_tree *tree, game_node *node)
{
    tree->visited++;
    tree->leaves += !node->first_child;
    tree->cutoffs += node->seen.end == QS_NODE_CUT_OFF;
    tree->by_step[node->entered = node->left = tree->base.steps++] = node;
    for (game_node *child = node->first_child; child && child->seen.end != QS_NODE_STOPPED;
         child = child->next)
        list_steps(tree, child);
    if (node->first_child)
        tree->by_step[node->left = tree->base.steps++] = node;
}

static void destroy(figure *base)
{
    game_tree *tree = (game_tree *)base;
    qs_board_destroy(tree->board);
    free(tree->nodes);
    free(tree->by_step);
    free(tree);
}

static game_tree *new_tree(game_tree settings)
{
    game_tree *tree = allocated(malloc(sizeof *tree));
    *tree = settings;
    tree->base = (figure){0, print_game_tree, draw_game_tree, describe_game_tree, destroy};
    return tree;
}

static figure *finish(game_tree *tree)
{
    link_nodes(tree);
    tree->by_step = allocated(calloc(2 * tree->count, sizeof(game_node *)));
    list_steps(tree, tree->root);
    return &tree->base;
}

figure *tree_figure(qs_engine *engine, const qs_board *board, const qs_request *request,
                    bool is_negamax, figure_error *error)
{
    qs_player player = *request->player;
    if (player.kind != QS_MINIMAX && player.kind != QS_ALPHABETA)
        return refuse_figure(error, "a tree needs the player minimax or alphabeta");
    player.first_of_equals = true;
    game_tree *tree = new_tree((game_tree){
        .board = copy_of_board(board),
        .prunes = player.kind == QS_ALPHABETA,
        .is_negamax = is_negamax,
        .is_partial = player.width || player.radius,
        .unit = QS_IS_GO(qs_board_describe(board)->rules) && !player.evaluation ? 100 : 1});
    qs_request own = {sizeof own,
                      .depth = request->depth ? request->depth : USUAL_DEPTH,
                      .nodes = MAX_NODES,
                      .distinct = request->distinct,
                      .should_stop = should_stop,
                      .on_node = add_node,
                      .context = &(tracing){tree, 0, request},
                      .player = &player};
    const qs_report *report;
    qs_status status = qs_engine_search(engine, board, &own, &report);
    if (status == QS_OK && !report->incomplete)
        return finish(tree);
    destroy(&tree->base);
    return refuse_figure(
        error, "%s",
        status != QS_OK ? qs_status_text(status)
        : report->nodes < MAX_NODES
            ? "the search was stopped"
            : "the tree has over 600,000 nodes; take less depth, or give the player a width");
}

figure *typed_tree_figure(const typed_question *question, figure_error *error)
{
    typed_tree typed;
    typed_fault fault = typed_tree_read(&typed, question->leaves, question->branching);
    if (fault)
        return refuse_figure(error, "%s", typed_fault_text(fault));
    game_tree *tree = new_tree((game_tree){.prunes = question->prunes,
                                           .min_starts = question->min_starts,
                                           .is_negamax = question->is_negamax,
                                           .unit = TYPED_UNIT});
    typed_tree_search(&typed, tree->prunes, tree->min_starts, add_node, &(tracing){tree});
    finish(tree);
    for (int ply = 0, letter = 0; ply < tree->depth; ply++)
        for (game_node *node = tree->nodes; node <= tree->root; node++)
            if (node->seen.ply == ply && node->first_child)
                node->letter = letter++;
    return &tree->base;
}
