#include "cli/render/tree.h"

#include <stdlib.h>

#include "cli/render/json.h"
#include "support/boards.h"
#include "support/draw/tree_label.h"
#include "support/verdicts.h"

static json_t *window_json(int32_t edge)
{
    return abs(edge) == QS_VALUE_INFINITE ? json_null() : json_integer(edge);
}

static json_t *minimax_json(const search_tree *tree, const tree_node *node, qs_colour turn)
{
    const qs_node *seen = &node->node;
    static const char *const bounds[] = {"upper", "exact", "lower"};
    bool has_value = seen->end != QS_NODE_STOPPED;
    json_t *object =
        json_pack("{s:o?, s:s?, s:o, s:o}", "value", has_value ? json_integer(seen->value) : NULL,
                  "bound", has_value ? bounds[bound_of(node) + 1] : NULL, "alpha",
                  window_json(seen->alpha), "beta", window_json(seen->beta));
    if (seen->end != QS_NODE_CUT_OFF)
        return object;
    json_object_set_new(object, "skipped", json_integer(seen->skipped));
    json_object_set_new(
        object, "reason",
        json_sprintf("%s reaches %s here, and %s can already hold it to %s (beta) by another move",
                     colour_name(turn), value_text_of(tree, seen->value).text, colour_name(!turn),
                     value_text_of(tree, seen->beta).text));
    return object;
}

static double share_of(int32_t millionths)
{
    return (double)millionths / QS_MILLION;
}

static json_t *mcts_json(const qs_node *seen)
{
    return json_pack("{s:I, s:f, s:f, s:f, s:s?}", "visits", (json_int_t)seen->visits, "mean",
                     share_of(seen->mean), "exploration", share_of(seen->exploration), "ucb",
                     share_of(seen->mean + seen->exploration), "proven", proof_name(seen->proven));
}

static json_t *node_json(const qs_board *board, const search_tree *tree, const tree_node *node)
{
    static const char *const ends[] = {"searched", "horizon", "game-over", "cut-off", "stopped"};
    const qs_node *seen = &node->node;
    qs_colour turn = qs_board_turn(board) ^ (seen->ply & 1);
    json_t *object =
        json_pack("{s:o?, s:s, s:s}", "move", seen->ply ? point_json(board, seen->move) : NULL,
                  "to_move", turn == QS_BLACK ? "black" : "white", "end", ends[seen->end]);
    json_object_update_new(object,
                           tree->by_visits ? mcts_json(seen) : minimax_json(tree, node, turn));
    json_t *children = json_array();
    for (const tree_node *child = last_child(node); child; child = sibling_before(node, child))
        json_array_insert_new(children, 0, node_json(board, tree, child));
    json_object_set_new(object, "hidden",
                        json_integer(node->children - (int)json_array_size(children)));
    json_object_set_new(object, "children", children);
    return object;
}

void print_tree_json(FILE *out, qs_board *board, const search_tree *tree)
{
    json_t *root = node_json(board, tree, root_of(tree));
    json_dumpf(root, out, JSON_INDENT(1) | JSON_REAL_PRECISION(7));
    fputc('\n', out);
    json_decref(root);
}

typedef struct drawing {
    FILE *out;
    qs_board *board;
    const search_tree *tree;
} drawing;

static void print_small_board(const drawing *on)
{
    const qs_board_options *size = qs_board_describe(on->board);
    for (int y = size->height - 1; y >= 0 && is_drawn_in_nodes(on->board); y--) {
        print_stone_row(on->out, on->board, y);
        fputs("\\n", on->out);
    }
}

static void print_node(const drawing *on, const tree_node *node)
{
    const tree_node *root = root_of(on->tree);
    fprintf(on->out, "  n%td [label=\"", root - node);
    print_small_board(on);
    tree_label label = label_of(on->tree, node);
    for (int i = 0; i < label.count; i++)
        fprintf(on->out, "%s%s", i ? "\\n" : "", label.lines[i]);
    fprintf(on->out, "\", fillcolor=\"%s\"%s];\n",
            qs_board_turn(on->board) == QS_BLACK ? "#e3e3e3" : "white",
            node->node.end == QS_NODE_CUT_OFF ? ", color=\"#b3261e\", penwidth=2" : "");
}

static void print_subtree(const drawing *on, const tree_node *node);

/* In the order in which they were tried. */
static void print_children(const drawing *on, const tree_node *parent, const tree_node *child)
{
    if (!child)
        return;
    print_children(on, parent, sibling_before(parent, child));
    const tree_node *root = root_of(on->tree);
    fprintf(on->out, "  n%td -> n%td [label=\" %s\"%s];\n", root - parent, root - child,
            name_of_point(on->board, child->node.move).text,
            child->is_best ? ", penwidth=2.5" : "");
    qs_board_play(on->board, child->node.move);
    print_subtree(on, child);
    qs_board_undo(on->board);
}

static void print_subtree(const drawing *on, const tree_node *node)
{
    print_node(on, node);
    print_children(on, node, last_child(node));
}

void print_tree_dot(FILE *out, qs_board *board, const search_tree *tree)
{
    fprintf(out,
            "digraph search {\n"
            "  graph [ordering=out, nodesep=0.12, fontname=\"sans-serif\", fontsize=11, label=\"\\n"
            "Grey: Black (X) to move. %s\"];\n"
            "  node [shape=box, style=\"rounded,filled\", fontname=\"monospace\", fontsize=10, "
            "margin=0.07, width=0.3];\n"
            "  edge [arrowhead=none, fontname=\"sans-serif\", fontsize=10];\n",
            legend_of(tree));
    print_subtree(&(drawing){out, board, tree}, root_of(tree));
    fputs("}\n", out);
}
