#include "support/draw/tree_label.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "support/verdicts.h"

enum { MAX_DRAWN_BOARD = 25 /* points */ };

value_text value_text_of(const search_tree *tree, int32_t value)
{
    value_text shown;
    if (abs(value) == QS_VALUE_INFINITE)
        snprintf(shown.text, sizeof shown.text, "%s", value > 0 ? "+∞" : "-∞");
    else if (abs(value) > QS_MAX_VALUE)
        snprintf(shown.text, sizeof shown.text, "%s at %d", value > 0 ? "win" : "loss",
                 QS_VALUE_WIN - abs(value));
    else
        snprintf(shown.text, sizeof shown.text, "%.10g",
                 (double)value / (tree->unit ? tree->unit : 1));
    return shown;
}

/* A value outside its window is only a bound, unless nothing lies below it. */
int bound_of(const tree_node *node)
{
    const qs_node *seen = &node->node;
    return !node->children ? 0 : (seen->value >= seen->beta) - (seen->value <= seen->alpha);
}

__attribute__((format(printf, 2, 3))) static void add_line(tree_label *label, const char *format,
                                                           ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(label->lines[label->count++], sizeof *label->lines, format, arguments);
    va_end(arguments);
}

static void add_minimax_lines(tree_label *label, const search_tree *tree, const tree_node *node)
{
    static const char *const relations[] = {"≤ ", "", "≥ "};
    const qs_node *seen = &node->node;
    if (seen->end == QS_NODE_STOPPED)
        add_line(label, "stopped");
    else
        add_line(label, "%s%s", relations[bound_of(node) + 1],
                 value_text_of(tree, seen->value).text);
    if (node->children && (seen->alpha != -QS_VALUE_INFINITE || seen->beta != QS_VALUE_INFINITE))
        add_line(label, "(%s, %s)", value_text_of(tree, seen->alpha).text,
                 value_text_of(tree, seen->beta).text);
    if (seen->end != QS_NODE_CUT_OFF)
        return;
    add_line(label, "cut: %s ≥ β", value_text_of(tree, seen->value).text);
    add_line(label, "%d skipped", seen->skipped);
}

static void add_mcts_lines(tree_label *label, const qs_node *seen)
{
    add_line(label, "n = %" PRIu64, seen->visits);
    if (seen->ply)
        add_line(label, "%.2f + %.2f", (double)seen->mean / QS_MILLION,
                 (double)seen->exploration / QS_MILLION);
    if (seen->ply && seen->proven)
        add_line(label, "proven %s", proof_name(seen->proven));
}

tree_label label_of(const search_tree *tree, const tree_node *node)
{
    tree_label label = {0};
    if (tree->by_visits)
        add_mcts_lines(&label, &node->node);
    else
        add_minimax_lines(&label, tree, node);
    int hidden = node->children;
    for (const tree_node *child = last_child(node); child; child = sibling_before(node, child))
        hidden--;
    if (hidden)
        add_line(&label, "%d not shown", hidden);
    return label;
}

const char *legend_of(const search_tree *tree)
{
    return tree->by_visits ? "Visits, then mean + exploration for the side that has just moved."
                           : "Values and windows (α, β) are for the side to move.";
}

bool is_drawn_in_nodes(const qs_board *board)
{
    const qs_board_options *size = qs_board_describe(board);
    return size->width * size->height <= MAX_DRAWN_BOARD;
}
