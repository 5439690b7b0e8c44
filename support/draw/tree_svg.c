/* A search tree that grows to the right, a column for each ply, so that a wide one is read by
 * scrolling down. Each subtree has a band to itself, and a node is level with its first child. */
#include "support/draw/tree_svg.h"

#include <stdlib.h>

#include "base/integer.h"
#include "support/boards.h"
#include "support/draw/svg_board.h"
#include "support/draw/tree_label.h"
#include "support/fail.h"

enum {
    MARGIN = 16,
    HEADING = 44,
    MIN_WIDTH = 480, /* for the heading */
    MIN_EDGE = 52,   /* from one column to the next */
    TRUNK = 12,      /* from a node to where its edges fork */
    GAP = 6,
    PADDING = 6,
    LINE = 14,
    LETTER = 7,
    CELL = 11,
    JOINT = PADDING + LINE / 2, /* edges meet a node this far below its top */
};

typedef struct drawing {
    FILE *out;
    const search_tree *tree;
    qs_board *board; /* either this or the moves' names */
    const char *const *names;
    int board_width, board_height; /* as drawn in a node; 0 if it is not */
    int node_width, edge;
    int *bands; /* the height of each node's subtree */
} drawing;

static int letters_in(const char *text)
{
    int count = 0;
    for (; *text; text++)
        count += (*text & 0xc0) != 0x80;
    return count;
}

static int height_of(const drawing *on, const tree_label *label)
{
    return 2 * PADDING + max_int(on->board_height, LINE * label->count);
}

static int *band_of(const drawing *on, const tree_node *node)
{
    return &on->bands[node - on->tree->done.nodes];
}

static int band_of_children(const drawing *on, const tree_node *node)
{
    int height = 0;
    for (const tree_node *child = last_child(node); child; child = sibling_before(node, child))
        height += *band_of(on, child);
    return height;
}

/* Returns the deepest ply. */
static int lay_out(drawing *on)
{
    int deepest = 0, letters = 0;
    for (const tree_node *node = on->tree->done.nodes; node <= root_of(on->tree); node++) {
        tree_label label = label_of(on->tree, node);
        for (int i = 0; i < label.count; i++)
            letters = max_int(letters, letters_in(label.lines[i]));
        *band_of(on, node) = max_int(height_of(on, &label) + GAP, band_of_children(on, node));
        if (on->names && node->node.ply)
            on->edge =
                max_int(on->edge, 2 * TRUNK + LETTER * letters_in(on->names[node->node.move]));
        deepest = max_int(deepest, node->node.ply);
    }
    on->node_width = 2 * PADDING + on->board_width + LETTER * letters;
    return deepest;
}

static int left_of(const drawing *on, int ply)
{
    return MARGIN + ply * (on->node_width + on->edge);
}

static void draw_position(const drawing *on, int left, int top)
{
    const qs_board_options *size = qs_board_describe(on->board);
    fprintf(on->out, "<rect x='%d' y='%d' width='%d' height='%d' rx='2' fill='#dcb267'/>", left,
            top, CELL * size->width, on->board_height);
    for (int y = 0; y < size->height; y++) {
        for (int x = 0; x < size->width; x++) {
            qs_colour stone = qs_board_stone(on->board, QS_POINT(x, size->height - 1 - y));
            fprintf(on->out, "<circle cx='%d.5' cy='%d.5' r='%s' fill='%s'/>",
                    left + CELL * x + CELL / 2, top + CELL * y + CELL / 2,
                    stone == QS_EMPTY ? "1" : "4.8",
                    stone == QS_EMPTY ? "#5c4420" : stone_fill(stone));
        }
    }
}

static void draw_node(const drawing *on, const tree_node *node, int top)
{
    tree_label label = label_of(on->tree, node);
    int left = left_of(on, node->node.ply);
    fprintf(on->out, "<g><rect x='%d' y='%d' width='%d' height='%d' rx='5' fill='%s' stroke=%s/>",
            left, top, on->node_width, height_of(on, &label),
            (on->board ? qs_board_turn(on->board) == QS_BLACK : node->node.ply % 2 == 0) ? "#e3e3e3"
                                                                                         : "white",
            node->node.end == QS_NODE_CUT_OFF ? "'#b3261e' stroke-width='2'" : "'#777'");
    if (on->board_width)
        draw_position(on, left + PADDING, top + PADDING);
    for (int i = 0; i < label.count; i++)
        fprintf(on->out, "<text x='%d' y='%d'%s>%s</text>", left + PADDING + on->board_width,
                top + PADDING + LINE * (i + 1) - 3, i ? " fill='#555'" : "", label.lines[i]);
    fputs("</g>\n", on->out);
}

static void draw_edge(const drawing *on, const tree_node *child, int parent_top, int top,
                      bool is_principal)
{
    int end = left_of(on, child->node.ply);
    fprintf(on->out,
            "<path d='M%d %dh%dV%dH%d' fill='none' stroke='%s' stroke-width='%d'/>"
            "<text x='%d' y='%d' text-anchor='end'>",
            end - on->edge, parent_top + JOINT, TRUNK, top + JOINT, end,
            is_principal ? "#1f5fa8" : "#777", child->is_best ? 3 : 1, end - 5, top + JOINT - 4);
    qs_move move = child->node.move;
    print_xml_text(on->out, on->names ? on->names[move] : name_of_point(on->board, move).text);
    fputs("</text>\n", on->out);
}

/* From the last child up, so that a bold edge lies over the thin ones that share its trunk. */
static void draw_subtree(const drawing *on, const tree_node *node, int top, bool is_principal)
{
    int child_top = top + band_of_children(on, node);
    for (const tree_node *child = last_child(node); child; child = sibling_before(node, child)) {
        child_top -= *band_of(on, child);
        draw_edge(on, child, top, child_top, is_principal && child->is_best);
        if (on->board)
            qs_board_play(on->board, child->node.move);
        draw_subtree(on, child, child_top, is_principal && child->is_best);
        if (on->board)
            qs_board_undo(on->board);
    }
    draw_node(on, node, top);
}

static void draw(drawing on)
{
    FILE *out = on.out;
    const search_tree *tree = on.tree;
    on.bands = allocated(calloc(tree->done.count, sizeof *on.bands));
    on.edge = MIN_EDGE;
    int deepest = lay_out(&on);
    int width = max_int(left_of(&on, deepest) + on.node_width + MARGIN, MIN_WIDTH),
        height = 2 * MARGIN + HEADING + *band_of(&on, root_of(tree));
    start_svg(out, width, height, "font-size='11' fill='#1b1b1b'", "Search tree");
    fprintf(out,
            "<rect width='100%%' height='100%%' fill='white'/>\n"
            "<text x='%d' y='%d'>Grey: %s. Bold: the best move. Blue: the best "
            "line.</text>\n<text x='%d' y='%d'>%s</text>\n",
            MARGIN, MARGIN + LINE, on.board ? "Black to move" : "the side that starts", MARGIN,
            MARGIN + 2 * LINE, legend_of(tree));
    draw_subtree(&on, root_of(tree), MARGIN + HEADING, true);
    fputs("</svg>\n", out);
    free(on.bands);
}

void print_tree_svg(FILE *out, qs_board *board, const search_tree *tree)
{
    drawing on = {out, tree, board};
    if (is_drawn_in_nodes(board)) {
        on.board_width = CELL * qs_board_describe(board)->width + PADDING;
        on.board_height = CELL * qs_board_describe(board)->height;
    }
    draw(on);
}

void print_game_tree_svg(FILE *out, const char *const *names, const search_tree *tree)
{
    draw((drawing){out, tree, .names = names});
}
