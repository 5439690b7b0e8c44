/* A game tree as textbooks draw it. It is laid out for the whole search, so that nothing moves from
 * step to step, and then scaled to the slide. If that would be too small to read, its lowest plies
 * are left out, and then some of each node's moves. A step of such a tree shows the way to its own
 * node instead. */
#include <math.h>
#include <stdlib.h>

#include "base/integer.h"
#include "support/boards.h"
#include "support/fail.h"
#include "support/figures/game_tree.h"
#include "support/figures/grid.h"
#include "support/text.h"

enum {
    VALUE_SIZE = 24,
    NOTE_SIZE = 20,
    LINE = 26,
    GAP = 12,
    EDGE = 44,
    TRIANGLE = 34,
    LEVEL_LABEL = 80, /* on the slide */
    SMALL_BOARD = 66,
    CELL = 13,
    MAX_BOARD_SIDE = 9,
    MAX_MOVES = 14,
    MAX_PLIES = 12,
};

#define LEAST_SCALE 0.62
#define LEAST_TYPED_SCALE 0.45 /* its leaves are the question, so they are the last to go */
#define MOST_SCALE 1.35
#define MOST_SPREAD 1.5
#define DASHED " stroke-dasharray='6 5'"

typedef struct placed_node {
    double width, x;
    int hidden; /* children that were searched, but are not drawn */
    bool is_shown;
} placed_node;

typedef struct drawing {
    const game_tree *tree;
    FILE *out;
    int step, plies, moves; /* the last two are the most that are drawn */
    placed_node *placed;
    bool follows_step;
    board_window window;
    double symbol; /* the side of a node's board or triangle */
    double spread; /* by which the nodes move apart, to fill the width */
    bool has_boards;
    int lines[MAX_PLIES + 1]; /* of text under the nodes of a ply */
    double tops[MAX_PLIES + 2];
    qs_point points[QS_POINT_LIMIT];
    int point_count;
} drawing;

static placed_node *place_of(const drawing *on, const game_node *node)
{
    return &on->placed[node - on->tree->nodes];
}

static bool is_on_the_way(const drawing *on, const game_node *node)
{
    return node->entered <= on->step && on->step <= node->left;
}

static bool shows_children(const drawing *on, const game_node *node)
{
    return node->first_child && node->seen.ply < on->plies &&
           (!on->follows_step || is_on_the_way(on, node));
}

/* It has its value inside. */
static bool is_typed_leaf(const drawing *on, const game_node *node)
{
    return !on->tree->board && !node->first_child;
}

static double leaf_width(const drawing *on, const game_node *node)
{
    return fmax(on->symbol, text_width(node_value_words(on->tree, node, 0).text, VALUE_SIZE) + GAP);
}

/* What stands for the children that are not drawn. A typed tree draws those that are skipped. */
static words stub_of(const drawing *on, const game_node *node, int line)
{
    words out = {""};
    int skipped = on->tree->board ? node->seen.skipped : 0, hidden = place_of(on, node)->hidden;
    if (line == 0 && hidden)
        append_text(out.text, sizeof out.text, "%d more", hidden);
    else if (line == !!hidden && skipped)
        append_text(out.text, sizeof out.text, "%d cut", skipped);
    return out;
}

static double stub_width(const drawing *on, const game_node *node)
{
    double width = fmax(text_width(stub_of(on, node, 0).text, NOTE_SIZE),
                        text_width(stub_of(on, node, 1).text, NOTE_SIZE));
    return shows_children(on, node) && width > 0 ? width + GAP : 0;
}

/* The lines under a node: its value, its window, and the reason for a cut-off. */
static words label_of(const drawing *on, const game_node *node, int line, int step)
{
    const game_tree *tree = on->tree;
    words out = {""};
    search_window window = window_at(tree, node, step);
    if (line == 0 && node->entered <= step && !is_typed_leaf(on, node))
        return node_value_words(tree, node, step);
    if (line == 1 && tree->prunes && node->entered <= step && shows_children(on, node))
        append_text(out.text, sizeof out.text, "α=%s β=%s", value_words(tree, window.alpha).text,
                    value_words(tree, window.beta).text);
    if (line == 2 && node->seen.end == QS_NODE_CUT_OFF && node->left <= step &&
        shows_children(on, node))
        append_text(out.text, sizeof out.text, "cut: %s", brief_cut_words(tree, node).text);
    return out;
}

/* Chooses the nodes to draw, which are the first ones and the best. */
static void choose(drawing *on, const game_node *node)
{
    *place_of(on, node) = (placed_node){.is_shown = true};
    if (on->point_count < QS_POINT_LIMIT && node->parent)
        on->points[on->point_count++] = node->seen.move;
    int room = on->moves - 1;
    for (const game_node *child = node->first_child; child && shows_children(on, node);
         child = child->next) {
        place_of(on, child)->is_shown = false;
        if ((on->follows_step ? is_on_the_way(on, child) : is_best_move(child)) || room-- > 0)
            choose(on, child);
        else
            place_of(on, node)->hidden++;
    }
}

/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define FOR_EACH_SHOWN_CHILD(child, on, node)                                                      \
    for (const game_node *child = shows_children(on, node) ? (node)->first_child : NULL; child;    \
         (child) = (child)->next)                                                                  \
        if (place_of(on, child)->is_shown)
/* NOLINTEND(bugprone-macro-parentheses) */

static double children_width(const drawing *on, const game_node *node)
{
    double width = stub_width(on, node);
    FOR_EACH_SHOWN_CHILD(child, on, node)
    width += place_of(on, child)->width;
    return width;
}

static void measure(drawing *on, const game_node *node)
{
    double width =
        is_typed_leaf(on, node) ? leaf_width(on, node) : on->symbol * (on->tree->board ? 1 : 2);
    for (int line = 0; line < 3; line++) {
        double size = line ? NOTE_SIZE : VALUE_SIZE,
               own = text_width(label_of(on, node, line, node->entered).text, size);
        FOR_EACH_SHOWN_CHILD(child, on, node)
        own = fmax(
            own, text_width(label_of(on, node, line, min_int(child->left, NEVER - 1)).text, size));
        own = fmax(own, text_width(label_of(on, node, line, NEVER - 1).text, size));
        width = fmax(width, own);
        if (own > 0)
            on->lines[node->seen.ply] = max_int(on->lines[node->seen.ply], line + 1);
    }
    FOR_EACH_SHOWN_CHILD(child, on, node)
    measure(on, child);
    place_of(on, node)->width = fmax(width + GAP, children_width(on, node));
}

static void place(const drawing *on, const game_node *node, double left)
{
    placed_node *own = place_of(on, node);
    own->x = on->spread * (left + own->width / 2);
    left += (own->width - children_width(on, node)) / 2;
    FOR_EACH_SHOWN_CHILD(child, on, node)
    {
        place(on, child, left);
        left += place_of(on, child)->width;
    }
}

static box tree_box(void)
{
    box body = SLIDE_BODY;
    return (box){body.left + LEVEL_LABEL, body.top, body.width - LEVEL_LABEL, body.height};
}

/* Returns the scale at which it fits the slide. */
static double lay_out(drawing *on, int plies, int moves)
{
    const game_tree *tree = on->tree;
    *on = (drawing){tree,  on->out,    on->step,         plies,
                    moves, on->placed, on->follows_step, .symbol = TRIANGLE};
    choose(on, tree->root);
    if (tree->board) {
        board_window whole = whole_window(tree->board);
        on->window = whole.right < 5 && whole.top < 5
                         ? whole
                         : window_around(tree->board, on->points, on->point_count, 0);
        int side =
            max_int(on->window.right - on->window.left, on->window.top - on->window.bottom) + 1;
        on->has_boards = side <= MAX_BOARD_SIDE && on->point_count < QS_POINT_LIMIT;
        on->symbol = on->has_boards ? max_int(SMALL_BOARD, side * CELL) : TRIANGLE + GAP;
    }
    measure(on, tree->root);
    for (int ply = 0; ply <= plies; ply++)
        on->tops[ply + 1] = on->tops[ply] + on->symbol + LINE * on->lines[ply] +
                            (ply < plies ? EDGE + LINE * !!tree->board : 0) + 4;
    return fmin(MOST_SCALE, fmin(tree_box().width / place_of(on, tree->root)->width,
                                 tree_box().height / on->tops[plies + 1]));
}

static double fit(drawing *on)
{
    int depth = min_int(on->tree->depth, MAX_PLIES), top_plies = min_int(depth, 2);
    double scale = lay_out(on, depth, INT32_MAX),
           least = on->tree->board ? LEAST_SCALE : LEAST_TYPED_SCALE;
    on->follows_step = scale < least && on->step < on->tree->root->left;
    if (on->follows_step) {
        const game_node *node = on->tree->by_step[on->step];
        top_plies = clamp_int(node->seen.ply + !!node->first_child, 1, depth);
        depth = top_plies + 1;
        least = LEAST_SCALE;
    }
    for (int plies = depth - 1; plies >= top_plies && scale < least; plies--)
        scale = lay_out(on, plies, INT32_MAX);
    for (int moves = MAX_MOVES; moves > 1 + on->follows_step && scale < least; moves--)
        scale = lay_out(on, top_plies, moves);
    /* Any room that is left goes to the edges. */
    on->spread = fmin(MOST_SPREAD, tree_box().width / scale / place_of(on, on->tree->root)->width);
    double spare =
        fmin(tree_box().height / scale - on->tops[on->plies + 1], 2.0 * EDGE * on->plies);
    for (int ply = 1; ply <= on->plies + 1; ply++)
        on->tops[ply] += spare * min_int(ply, on->plies) / on->plies;
    place(on, on->tree->root, 0);
    return scale;
}

static void draw_symbol(const drawing *on, const game_node *node, bool is_reached)
{
    const game_tree *tree = on->tree;
    double x = place_of(on, node)->x, top = on->tops[node->seen.ply], half = on->symbol / 2;
    if (on->has_boards) {
        grid small = grid_start(on->out, tree->board, on->window,
                                (box){x - half, top, on->symbol, on->symbol}, 0);
        grid_square(&small, node->seen.move, 0.98, "fill='#a9c7e8'");
        grid_stones(&small);
        return;
    }
    double point = is_max(tree, node) ? top : top + on->symbol, base = 2 * top + on->symbol - point;
    double width = is_typed_leaf(on, node) ? leaf_width(on, node) : half;
    if (node->first_child)
        fprintf(on->out, "<path d='M%.1f %.1fL%.1f %.1fH%.1fz'", x, point, x + half, base,
                x - half);
    else
        fprintf(on->out, "<rect x='%.1f' y='%.1f' width='%.1f' height='%.1f'", x - width / 2, top,
                width, on->symbol);
    fprintf(on->out, " fill='%s' stroke='%s' stroke-width='2'%s/>\n",
            is_reached ? "#d9d9d9" : "white", is_reached ? INK : FAINT, is_reached ? "" : DASHED);
}

static void draw_labels(const drawing *on, const game_node *node, bool is_reached)
{
    const game_tree *tree = on->tree;
    double x = place_of(on, node)->x, top = on->tops[node->seen.ply];
    if (tree->board && node->parent)
        slide_text(on->out, x, top - LINE / 2.0, NOTE_SIZE, IN(MUTED), "%s",
                   name_words(tree, node).text);
    if (is_typed_leaf(on, node))
        slide_text(on->out, x, top + on->symbol / 2, VALUE_SIZE, is_reached ? BOLD : IN(MUTED),
                   "%s", node_value_words(tree, node, 0).text);
    else if (!tree->board)
        slide_text(on->out, x - on->symbol / 2 - 7, top + on->symbol / 2, NOTE_SIZE,
                   is_reached ? RIGHT : RIGHT IN(MUTED), "%s", name_words(tree, node).text);
    const char *const styles[] = {is_reached ? BOLD : IN(MUTED), PLAIN, BOLD IN(WARNING)};
    for (int line = 0; line < on->lines[node->seen.ply]; line++)
        if (*label_of(on, node, line, on->step).text)
            slide_text(on->out, x, top + on->symbol + LINE * (line + 0.6),
                       line ? NOTE_SIZE : VALUE_SIZE, styles[line], "%s",
                       label_of(on, node, line, on->step).text);
}

static void draw_edge(const drawing *on, const game_node *parent, double to_x, const char *style,
                      bool is_cut)
{
    int ply = parent->seen.ply;
    int lines = on->lines[ply];
    while (lines && !*label_of(on, parent, lines - 1, on->step).text)
        lines--;
    double x = place_of(on, parent)->x, y = on->tops[ply] + on->symbol + LINE * lines + 4;
    double to_y = on->tops[ply + 1] - LINE * !!on->tree->board - 2;
    fprintf(on->out, "<path d='M%.1f %.1fL%.1f %.1f' %s/>\n", x, y, to_x, to_y, style);
    if (is_cut)
        fprintf(on->out,
                "<path d='M%.1f %.1fl16 16m0-16l-16 16' stroke='" WARNING
                "' stroke-width='3.5'/>\n",
                0.3 * x + 0.7 * to_x - 8, 0.3 * y + 0.7 * to_y - 8);
}

static void draw_stub(const drawing *on, const game_node *node)
{
    double x =
        place_of(on, node)->x + on->spread * (children_width(on, node) - stub_width(on, node)) / 2;
    draw_edge(on, node, x, "stroke='" FAINT "' stroke-width='2'" DASHED,
              !place_of(on, node)->hidden);
    for (int line = 0; line < 2; line++)
        if (*stub_of(on, node, line).text)
            slide_text(on->out, x,
                       on->tops[node->seen.ply + 1] + LINE * (line - 0.5 * !!on->tree->board),
                       NOTE_SIZE, IN(MUTED), "%s", stub_of(on, node, line).text);
}

/* A node that the search has yet to reach is drawn only in a typed tree, where it is known. */
static void draw_subtree(const drawing *on, const game_node *node, bool is_principal)
{
    const game_tree *tree = on->tree;
    bool is_reached = node->entered <= on->step, is_left = node->left <= on->step;
    bool holds_focus = is_on_the_way(on, node);
    FOR_EACH_SHOWN_CHILD(child, on, node)
    {
        if (tree->board && child->entered > on->step)
            continue;
        bool is_best = is_left && is_best_move(child) && node->seen.end != QS_NODE_CUT_OFF;
        holds_focus &= on->step < child->entered || on->step > child->left;
        draw_edge(on, node, place_of(on, child)->x,
                  child->entered > on->step ? "stroke='" FAINT "' stroke-width='2'" DASHED
                  : is_best && is_principal ? "stroke='" ACCENT "' stroke-width='6'"
                                            : "stroke='" INK "' stroke-width='1.5'",
                  is_left && child->entered == NEVER);
        qs_board_play(tree->board, child->seen.move);
        draw_subtree(on, child, is_best && is_principal);
        qs_board_undo(tree->board);
    }
    if (is_left && stub_width(on, node) > 0)
        draw_stub(on, node);
    double half = (is_typed_leaf(on, node) ? leaf_width(on, node) : on->symbol) / 2 + 3;
    if (holds_focus)
        fprintf(
            on->out,
            "<rect x='%.1f' y='%.1f' width='%.1f' height='%.1f' rx='4' fill='none' stroke='" ACCENT
            "' stroke-width='4'/>\n",
            place_of(on, node)->x - half, on->tops[node->seen.ply] - 3, 2 * half, on->symbol + 5);
    draw_symbol(on, node, is_reached);
    draw_labels(on, node, is_reached);
}

static words caption_of(const drawing *on, int step)
{
    const game_tree *tree = on->tree;
    words caption = step_words(tree, step);
    if (step != WHOLE_FIGURE)
        return caption;
    if (on->plies < tree->depth)
        append_text(caption.text, sizeof caption.text, " Only %d of the %d plies are drawn.",
                    on->plies, tree->depth);
    if (tree->is_negamax)
        append_text(caption.text, sizeof caption.text, " Each value is for the side to move.");
    else if (tree->board)
        append_text(caption.text, sizeof caption.text, " Values are for Max, who is %s.",
                    is_tictactoe(tree->board) ? (qs_board_turn(tree->board) ? "O" : "X")
                                              : colour_name(qs_board_turn(tree->board)));
    if (tree->cutoffs)
        append_text(caption.text, sizeof caption.text,
                    " A cut comes where the other side already has as good a choice higher up.");
    return caption;
}

void draw_game_tree(const figure *self, int step, FILE *out)
{
    const game_tree *tree = (const game_tree *)self;
    drawing on = {tree, out, step == WHOLE_FIGURE ? NEVER - 1 : step,
                  .placed = allocated(calloc(tree->count, sizeof *on.placed))};
    double scale = fit(&on), width = scale * on.spread * place_of(&on, tree->root)->width;
    box area = tree_box();
    double left = area.left + (area.width - width) / 2,
           top = area.top + (area.height - scale * on.tops[on.plies + 1]) / 2;
    char title[80] = "";
    append_text(title, sizeof title, "%s%s", tree->prunes ? "Alpha-beta" : "Minimax",
                tree->is_negamax ? ", as negamax" : "");
    if (step != WHOLE_FIGURE)
        append_text(title, sizeof title, ": step %d of %d", step, self->steps - 1);
    slide_start(out, title);
    for (int ply = 0; ply <= min_int(on.plies, tree->depth - 1); ply++)
        slide_text(out, fmax(left - 2 * LEVEL_LABEL, SLIDE_BODY.left),
                   top + scale * (on.tops[ply] + on.symbol / 2), 22, LEFT BOLD IN(MUTED), "%s",
                   side_words(tree, ply).text);
    fprintf(out, "<g transform='translate(%.1f %.1f) scale(%.3f)'>\n", left, top, scale);
    draw_subtree(&on, tree->root, true);
    fputs("</g>\n", out);
    slide_end(out, caption_of(&on, step).text);
    free(on.placed);
}
