#include "cli/render/tree.h"

#include <inttypes.h>
#include <stdlib.h>

#include "cli/render/json.h"
#include "cli/text.h"

enum { LARGEST_DRAWN_BOARD = 25 /* points */ };

typedef struct value_text {
    char text[24];
} value_text;

/* Wins count their plies from the root. */
static value_text value_text_of(int32_t value)
{
    value_text shown;
    if (abs(value) == QS_VALUE_INFINITE)
        snprintf(shown.text, sizeof shown.text, "%s", value > 0 ? "+∞" : "-∞");
    else if (abs(value) > QS_MAX_VALUE)
        snprintf(shown.text, sizeof shown.text, "%s at %d", value > 0 ? "win" : "loss",
                 QS_VALUE_WIN - abs(value));
    else
        snprintf(shown.text, sizeof shown.text, "%d", value);
    return shown;
}

/* A value outside its window is only a bound, unless nothing lies below it. */
static int bound_of(const tree_node *node)
{
    const qs_node *seen = &node->node;
    return !node->children ? 0 : (seen->value >= seen->beta) - (seen->value <= seen->alpha);
}

static const tree_node *last_child(const tree_node *node)
{
    return node->descendants ? node - 1 : NULL;
}

static const tree_node *sibling_before(const tree_node *parent, const tree_node *child)
{
    const tree_node *before = child - child->descendants;
    return before > parent - parent->descendants ? before - 1 : NULL;
}

static json_t *window_json(int32_t edge)
{
    return abs(edge) == QS_VALUE_INFINITE ? json_null() : json_integer(edge);
}

static json_t *minimax_json(const tree_node *node, qs_colour turn)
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
                     colour_name(turn), value_text_of(seen->value).text, colour_name(!turn),
                     value_text_of(seen->beta).text));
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
    json_object_update_new(object, tree->by_visits ? mcts_json(seen) : minimax_json(node, turn));
    json_t *children = json_array();
    for (const tree_node *child = last_child(node); child; child = sibling_before(node, child))
        json_array_insert_new(children, 0, node_json(board, tree, child));
    json_object_set_new(object, "hidden",
                        json_integer(node->children - (int)json_array_size(children)));
    json_object_set_new(object, "children", children);
    return object;
}

static const tree_node *root_of(const search_tree *tree)
{
    return &tree->done.nodes[tree->done.count - 1];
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
    for (int y = size->height - 1; y >= 0 && size->width * size->height <= LARGEST_DRAWN_BOARD; y--)
        for (int x = 0; x < size->width; x++)
            fprintf(on->out, "%c%s", "XO."[qs_board_stone(on->board, QS_POINT(x, y))],
                    x + 1 < size->width ? " " : "\\n");
}

static void print_minimax_label(FILE *out, const tree_node *node)
{
    static const char *const relations[] = {"≤ ", "", "≥ "};
    const qs_node *seen = &node->node;
    if (seen->end == QS_NODE_STOPPED)
        fputs("stopped", out);
    else
        fprintf(out, "%s%s", relations[bound_of(node) + 1], value_text_of(seen->value).text);
    if (node->children && (seen->alpha != -QS_VALUE_INFINITE || seen->beta != QS_VALUE_INFINITE))
        fprintf(out, "\\n(%s, %s)", value_text_of(seen->alpha).text,
                value_text_of(seen->beta).text);
    if (seen->end == QS_NODE_CUT_OFF)
        fprintf(out, "\\ncut: %s ≥ β\\n%d skipped", value_text_of(seen->value).text, seen->skipped);
}

static void print_mcts_label(FILE *out, const qs_node *seen)
{
    fprintf(out, "n = %" PRIu64, seen->visits);
    if (seen->ply)
        fprintf(out, "\\n%.2f + %.2f", share_of(seen->mean), share_of(seen->exploration));
    if (seen->ply && seen->proven)
        fprintf(out, "\\nproven %s", proof_name(seen->proven));
}

static void print_node(const drawing *on, const tree_node *node)
{
    const tree_node *root = root_of(on->tree);
    fprintf(on->out, "  n%td [label=\"", root - node);
    print_small_board(on);
    if (on->tree->by_visits)
        print_mcts_label(on->out, &node->node);
    else
        print_minimax_label(on->out, node);
    int shown = 0;
    for (const tree_node *child = last_child(node); child; child = sibling_before(node, child))
        shown++;
    if (shown < node->children)
        fprintf(on->out, "\\n%d not shown", node->children - shown);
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
    char name[QS_POINT_NAME_SIZE];
    fprintf(on->out, "  n%td -> n%td [label=\" %s\"%s];\n", root - parent, root - child,
            qs_board_point_name(on->board, child->node.move, name),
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
            tree->by_visits ? "Visits, then mean + exploration for the side that has just moved."
                            : "Values and windows (α, β) are for the side to move.");
    print_subtree(&(drawing){out, board, tree}, root_of(tree));
    fputs("}\n", out);
}
