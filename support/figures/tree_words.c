/* A game tree in words, and as data. */
#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/integer.h"
#include "support/boards.h"
#include "support/figures/game_tree.h"
#include "support/figures/slide.h"
#include "support/text.h"

enum { LETTERS = 26 };

__attribute__((format(printf, 1, 2))) static words words_of(const char *format, ...)
{
    words out;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(out.text, sizeof out.text, format, arguments);
    va_end(arguments);
    return out;
}

/* Whether the node looks for the highest of the values that are shown. */
static bool maximises(const game_tree *tree, const game_node *node)
{
    return tree->is_negamax || is_max(tree, node);
}

static int32_t shown_value(const game_tree *tree, const game_node *node, int32_t for_max)
{
    return tree->is_negamax && !is_max(tree, node) ? -for_max : for_max;
}

/* For Max. False if no move has a value yet. */
static bool best_so_far(const game_tree *tree, const game_node *node, int step, int32_t *best)
{
    const game_node *child = node->first_child;
    for (; child && child->left <= step; child = child->next)
        if (child == node->first_child || (child->seen.value > *best) == is_max(tree, node))
            *best = child->seen.value;
    return child != node->first_child;
}

search_window window_at(const game_tree *tree, const game_node *node, int step)
{
    search_window window = {node->seen.alpha, node->seen.beta};
    int32_t best = 0;
    if (best_so_far(tree, node, step, &best) && is_max(tree, node))
        window.alpha = max_int(window.alpha, best);
    else if (best_so_far(tree, node, step, &best))
        window.beta = min_int(window.beta, best);
    return shown_value(tree, node, 1) > 0 ? window : (search_window){-window.beta, -window.alpha};
}

static double number_of(const game_tree *tree, int32_t value)
{
    return abs(value) > QS_MAX_VALUE ? value * (double)INFINITY : (double)value / tree->unit;
}

words value_words(const game_tree *tree, int32_t value)
{
    return abs(value) > QS_MAX_VALUE ? words_of("%s∞", value > 0 ? "+" : "-")
                                     : words_of("%.10g", number_of(tree, value));
}

words side_words(const game_tree *tree, int ply)
{
    if (tree->is_negamax && tree->board)
        return words_of("%s", colour_name(qs_board_turn(tree->board) ^ ply % 2));
    return words_of("%s", (ply + tree->min_starts) % 2 ? "Min" : "Max");
}

words name_words(const game_tree *tree, const game_node *node)
{
    if (tree->board)
        return words_of("%s", node->parent ? name_of_point(tree->board, node->seen.move).text
                                           : "the start");
    if (!node->first_child && node->parent)
        return words_of("%s%d", name_words(tree, node->parent).text, node->seen.move + 1);
    words name = words_of("%c", 'A' + node->letter % LETTERS);
    for (int rest = node->letter / LETTERS; rest; rest = (rest - 1) / LETTERS)
        name = words_of("%c%.8s", 'A' + (rest - 1) % LETTERS, name.text);
    return name;
}

static bool has_cut_below(const game_node *node)
{
    bool has_cut = node->seen.end == QS_NODE_CUT_OFF;
    for (const game_node *child = node->first_child; child && !has_cut; child = child->next)
        has_cut = has_cut_below(child);
    return has_cut;
}

/* After a cut-off, a value outside its window is only a bound: -1 if an upper one, and 1 if a lower
 * one. */
static int bound_of(const game_tree *tree, const game_node *node)
{
    const qs_node *seen = &node->seen;
    if (!tree->prunes || !has_cut_below(node) || abs(seen->value) == QS_VALUE_INFINITE)
        return 0;
    return shown_value(tree, node, (seen->value >= seen->beta) - (seen->value <= seen->alpha));
}

words node_value_words(const game_tree *tree, const game_node *node, int step)
{
    int32_t value = node->seen.value;
    int bound = bound_of(tree, node);
    if (step < node->left && node->first_child) {
        if (!best_so_far(tree, node, step, &value))
            return (words){""};
        bound = maximises(tree, node) ? 1 : -1;
    }
    value = shown_value(tree, node, value);
    bool is_sure = !bound || (abs(value) > QS_MAX_VALUE && bound * value > 0);
    return words_of("%s%s", is_sure ? "" : bound > 0 ? "≥ " : "≤ ", value_words(tree, value).text);
}

words brief_cut_words(const game_tree *tree, const game_node *node)
{
    return words_of("%s %s", value_words(tree, shown_value(tree, node, node->seen.value)).text,
                    maximises(tree, node) ? "≥ β" : "≤ α");
}

words cut_words(const game_tree *tree, const game_node *node)
{
    search_window window = window_at(tree, node, node->entered);
    bool is_beta = maximises(tree, node);
    if (abs(node->seen.value) == QS_VALUE_INFINITE && (node->seen.value > 0) == is_max(tree, node))
        return words_of(
            "Cut-off at %s, as nothing is better for %s than %s, so %d move%s not tried.",
            name_words(tree, node).text, side_words(tree, node->seen.ply).text,
            value_words(tree, shown_value(tree, node, node->seen.value)).text, node->seen.skipped,
            node->seen.skipped == 1 ? " is" : "s are");
    return words_of("Cut-off at %s, as %s = %s: %s already has as good a choice higher up, so %d "
                    "move%s not tried.",
                    name_words(tree, node).text, brief_cut_words(tree, node).text,
                    value_words(tree, is_beta ? window.beta : window.alpha).text,
                    side_words(tree, node->seen.ply + 1).text, node->seen.skipped,
                    node->seen.skipped == 1 ? " is" : "s are");
}

/* What a node's value does to its parent's window. */
static words narrowing_words(const game_tree *tree, const game_node *node)
{
    if (!tree->prunes || !node->parent)
        return (words){""};
    search_window before = window_at(tree, node->parent, node->left - 1),
                  after = window_at(tree, node->parent, node->left);
    return after.alpha > before.alpha
               ? words_of(" So α rises to %s.", value_words(tree, after.alpha).text)
           : after.beta < before.beta
               ? words_of(" So β falls to %s.", value_words(tree, after.beta).text)
               : (words){""};
}

static const game_node *best_child(const game_node *node)
{
    const game_node *child = node->first_child;
    while (child && !is_best_move(child))
        child = child->next;
    return child;
}

static words result_words(const game_tree *tree)
{
    return words_of("%s plays %s, for a value of %s%s. The search visits %s nodes, of which %s are "
                    "leaves, and makes %s cut-off%s.",
                    side_words(tree, 0).text, name_words(tree, best_child(tree->root)).text,
                    node_value_words(tree, tree->root, NEVER - 1).text,
                    tree->is_partial                       ? " among the moves that were tried"
                    : tree->is_negamax && tree->min_starts ? " to itself"
                                                           : "",
                    with_commas(tree->visited).text, with_commas(tree->leaves).text,
                    tree->cutoffs ? with_commas(tree->cutoffs).text : "no", plural(tree->cutoffs));
}

static words outcome_words(const game_tree *tree, const game_node *node)
{
    words value = node_value_words(tree, node, node->left), name = name_words(tree, node);
    if (node->seen.end == QS_NODE_CUT_OFF)
        return cut_words(tree, node);
    if (node->first_child)
        return words_of("%s has no more moves at %s, whose value is %s.",
                        side_words(tree, node->seen.ply).text, name.text, value.text);
    return words_of("%s tries %s. %s %s.", side_words(tree, node->seen.ply - 1).text, name.text,
                    !tree->board                          ? "That leaf is worth"
                    : node->seen.end == QS_NODE_GAME_OVER ? "The game is over, and is worth"
                                                          : "The evaluation is",
                    value.text);
}

words step_words(const game_tree *tree, int step)
{
    if (step == WHOLE_FIGURE || step == tree->root->left)
        return result_words(tree);
    const game_node *node = tree->by_step[step];
    if (step == node->left)
        return words_of("%s%s", outcome_words(tree, node).text, narrowing_words(tree, node).text);
    search_window window = window_at(tree, node, step);
    words tried = node->parent
                      ? words_of("%s tries %s. ", side_words(tree, node->seen.ply - 1).text,
                                 name_words(tree, node).text)
                      : (words){""};
    words bounds = tree->prunes
                       ? words_of(", with α = %s and β = %s", value_words(tree, window.alpha).text,
                                  value_words(tree, window.beta).text)
                       : (words){""};
    return words_of("%s%s looks for the %s value%s.", tried.text,
                    side_words(tree, node->seen.ply).text,
                    maximises(tree, node) ? "highest" : "lowest", bounds.text);
}

static void print_node(const game_tree *tree, const game_node *node, FILE *out)
{
    fprintf(out, "%*s%s", 2 * node->seen.ply, "",
            node->parent || !tree->board ? name_words(tree, node).text : "start");
    if (node->entered == NEVER) {
        fputs(" is not tried\n", out);
        return;
    }
    if (node->first_child)
        fprintf(out, " (%s)", side_words(tree, node->seen.ply).text);
    fprintf(out, ": %s", node_value_words(tree, node, node->left).text);
    bool has_only_leaves = true;
    for (const game_node *child = node->first_child; child; child = child->next)
        has_only_leaves &= !child->first_child;
    for (const game_node *child = node->first_child; child && has_only_leaves; child = child->next)
        fprintf(out, child->entered == NEVER ? "%s%s%s(%s)" : "%s%s%s%s",
                child == node->first_child ? "   from " : ", ",
                tree->board ? name_words(tree, child).text : "", tree->board ? " " : "",
                node_value_words(tree, child, NEVER - 1).text);
    fputc('\n', out);
    for (const game_node *child = node->first_child; child && !has_only_leaves; child = child->next)
        print_node(tree, child, out);
    if (node->seen.end == QS_NODE_CUT_OFF)
        fprintf(out, "%*s%s\n", 2 * node->seen.ply + 2, "", cut_words(tree, node).text);
}

void print_game_tree(const figure *self, int step, FILE *out)
{
    const game_tree *tree = (const game_tree *)self;
    if (step == WHOLE_FIGURE)
        print_node(tree, tree->root, out);
    else
        fprintf(out, "%3d. ", step);
    fprintf(out, "%s\n", step_words(tree, step).text);
}

static void describe_window(const game_tree *tree, const game_node *node, int step, data_writer *to)
{
    if (!tree->prunes)
        return;
    to->number(to, "alpha", number_of(tree, window_at(tree, node, step).alpha));
    to->number(to, "beta", number_of(tree, window_at(tree, node, step).beta));
}

static void describe_node(const game_tree *tree, const game_node *node, const char *key,
                          data_writer *to)
{
    static const char *const bounds[] = {"upper", "exact", "lower"};
    to->open(to, key, false);
    to->text(to, tree->board ? "move" : "name",
             node->parent || !tree->board ? name_words(tree, node).text : NULL);
    to->text(to, "player", is_max(tree, node) ? "max" : "min");
    to->flag(to, "visited", node->entered != NEVER);
    if (node->entered != NEVER || !node->first_child)
        to->number(to, "value", number_of(tree, shown_value(tree, node, node->seen.value)));
    if (node->entered != NEVER) {
        to->text(to, "bound", bounds[bound_of(tree, node) + 1]);
        describe_window(tree, node, node->entered - 1, to);
    }
    if (node->seen.end == QS_NODE_CUT_OFF) {
        to->number(to, "skipped", node->seen.skipped);
        to->text(to, "reason", cut_words(tree, node).text);
    }
    to->open(to, "children", true);
    for (const game_node *child = node->first_child; child; child = child->next)
        describe_node(tree, child, NULL, to);
    to->close(to);
    to->close(to);
}

void describe_game_tree(const figure *self, data_writer *to)
{
    enum { MAX_DESCRIBED_NODES = 50000 };
    const game_tree *tree = (const game_tree *)self;
    to->text(to, "move", name_words(tree, best_child(tree->root)).text);
    to->number(to, "value", number_of(tree, shown_value(tree, tree->root, tree->root->seen.value)));
    to->number(to, "nodes", tree->visited);
    to->number(to, "leaves", tree->leaves);
    to->number(to, "cutoffs", tree->cutoffs);
    if (tree->count > MAX_DESCRIBED_NODES)
        return;
    describe_node(tree, tree->root, "root", to);
    to->open(to, "steps", true);
    for (int step = 0; step < self->steps; step++) {
        to->open(to, NULL, false);
        to->text(to, "node", name_words(tree, tree->by_step[step]).text);
        to->number(to, "ply", tree->by_step[step]->seen.ply);
        describe_window(tree, tree->by_step[step], step, to);
        to->text(to, "text", step_words(tree, step).text);
        to->close(to);
    }
    to->close(to);
}
