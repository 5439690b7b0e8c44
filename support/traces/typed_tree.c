#include "support/traces/typed_tree.h"

#include "base/ascii.h"
#include "base/integer.h"

enum { MAX_WHOLE_DIGITS = 5 };

const char *typed_fault_text(typed_fault fault)
{
    static const char *const texts[] = {
        [TYPED_BAD_VALUE] =
            "a leaf is a number under 100000 with up to three decimals, or inf or -inf",
        [TYPED_BAD_BRACKETS] =
            "the brackets must pair up, and none may be empty; an example is [[3, 12], [2, 4]]",
        [TYPED_TOO_LARGE] = "a tree may have 1024 nodes, and 12 levels below its root",
        [TYPED_NEEDS_BRANCHING] =
            "put brackets round the children of each node, or give the branching factor",
        [TYPED_BAD_BRANCHING] =
            "with a branching factor, the leaves have no brackets, and number a power of it",
    };
    return texts[fault];
}

/* Takes any of some spellings, which end with null. */
static bool take(const char **text, const char *const *spellings)
{
    for (; *spellings; spellings++) {
        int length = 0;
        while ((*spellings)[length] && (*spellings)[length] == (char)lower_case((*text)[length]))
            length++;
        if (!(*spellings)[length]) {
            *text += length;
            return true;
        }
    }
    return false;
}

#define TAKE(text, ...) take(text, (const char *const[]){__VA_ARGS__, NULL})
#define OPENING "[", "(", "{"
#define CLOSING "]", ")", "}"
#define SEPARATORS " ", ",", ";", "\t", "\r", "\n", "\u00a0"

static void skip_separators(const char **text)
{
    while (TAKE(text, SEPARATORS))
        continue;
}

static bool read_value(const char **text, int32_t *value)
{
    int sign = TAKE(text, "-", "−", "–") ? -1 : 1, digits = 0;
    if (sign > 0)
        TAKE(text, "+");
    *value = 0;
    if (TAKE(text, "infinity", "inf", "∞")) {
        *value = QS_VALUE_INFINITE;
        digits++;
    } else {
        for (; is_digit(**text) && digits < MAX_WHOLE_DIGITS; digits++)
            *value = 10 * *value + TYPED_UNIT * (*(*text)++ - '0');
        for (int unit = TAKE(text, ".") ? TYPED_UNIT / 10 : 0; unit && is_digit(**text);
             unit /= 10, digits++)
            *value += unit * (*(*text)++ - '0');
    }
    *value *= sign;
    const char *after = *text;
    return digits && (!*after || TAKE(&after, SEPARATORS, OPENING, CLOSING));
}

/* Reads the children of a node, up to a closing bracket or the end of the text. */
static typed_fault read_children(typed_tree *tree, const char **text, int parent, int depth)
{
    int16_t *link = &tree->nodes[parent].first_child;
    for (skip_separators(text); **text; skip_separators(text)) {
        if (TAKE(text, CLOSING))
            return depth && tree->nodes[parent].first_child ? TYPED_OK : TYPED_BAD_BRACKETS;
        if (tree->count == MAX_TYPED_NODES || depth > MAX_TYPED_DEPTH)
            return TYPED_TOO_LARGE;
        int child = *link = (int16_t)tree->count++;
        tree->nodes[child] = (struct typed_node){0};
        link = &tree->nodes[child].next;
        typed_fault fault = TAKE(text, OPENING) ? read_children(tree, text, child, depth + 1)
                            : read_value(text, &tree->nodes[child].value) ? TYPED_OK
                                                                          : TYPED_BAD_VALUE;
        if (fault)
            return fault;
    }
    return depth || !tree->nodes[parent].first_child ? TYPED_BAD_BRACKETS : TYPED_OK;
}

/* Puts a new parent over each so many of the root's children. */
static typed_fault add_level(typed_tree *tree, int branching)
{
    int16_t *link = &tree->nodes->first_child;
    for (int16_t child = *link; child;) {
        if (tree->count == MAX_TYPED_NODES)
            return TYPED_TOO_LARGE;
        *link = (int16_t)tree->count++;
        tree->nodes[*link] = (struct typed_node){.first_child = child};
        link = &tree->nodes[*link].next;
        for (int i = 1; i < branching; i++)
            child = tree->nodes[child].next;
        int16_t last = child;
        child = tree->nodes[last].next;
        tree->nodes[last].next = 0;
    }
    return TYPED_OK;
}

typed_fault typed_tree_read(typed_tree *tree, const char *text, int branching)
{
    tree->count = 1;
    tree->nodes[0] = (struct typed_node){0};
    typed_fault fault = read_children(tree, &text, 0, 0);
    if (fault)
        return fault;
    bool is_bracketed = !tree->nodes[1].next && tree->nodes[1].first_child, is_flat = true;
    if (is_bracketed)
        tree->nodes->first_child = tree->nodes[1].first_child;
    int leaves = 0;
    for (int child = tree->nodes->first_child; child; child = tree->nodes[child].next, leaves++)
        is_flat &= !tree->nodes[child].first_child;
    if (!branching)
        return is_flat && !is_bracketed ? TYPED_NEEDS_BRANCHING : TYPED_OK;
    for (; !fault && is_flat && branching > 1 && leaves > branching && leaves % branching == 0;
         leaves /= branching)
        fault = add_level(tree, branching);
    return fault ? fault : is_flat && leaves == branching ? TYPED_OK : TYPED_BAD_BRANCHING;
}

typedef struct typed_search {
    const typed_tree *tree;
    bool prunes, min_starts;
    void (*on_node)(void *context, const qs_node *node);
    void *context;
} typed_search;

/* As in core/search/classic/minimax.c, but leaves may lie at any depth. */
static int32_t visit(const typed_search *self, int index, qs_node node)
{
    const struct typed_node *typed = &self->tree->nodes[index];
    bool is_skipped = node.end == QS_NODE_STOPPED;
    node.best = QS_NO_POINT;
    node.value = (node.ply + self->min_starts) % 2 ? -typed->value : typed->value;
    if (!typed->first_child && !is_skipped)
        node.end = QS_NODE_HORIZON;
    for (int child = typed->first_child, move = 0; child;
         child = self->tree->nodes[child].next, move++) {
        bool is_cut = is_skipped || (self->prunes && move && node.value >= node.beta);
        int32_t alpha = self->prunes && move ? max_int(node.alpha, node.value) : node.alpha;
        qs_node below = {node.ply + 1, move, .end = is_cut ? QS_NODE_STOPPED : QS_NODE_SEARCHED,
                         .alpha = -node.beta, .beta = -alpha};
        int32_t value = -visit(self, child, below);
        if (is_cut && !is_skipped) {
            node.end = QS_NODE_CUT_OFF;
            node.skipped++;
        } else if (!is_cut && (!move || value > node.value)) {
            node.value = value;
            node.best = move;
        }
    }
    self->on_node(self->context, &node);
    return node.value;
}

void typed_tree_search(const typed_tree *tree, bool prunes, bool min_starts,
                       void (*on_node)(void *context, const qs_node *node), void *context)
{
    visit(&(typed_search){tree, prunes, min_starts, on_node, context}, 0,
          (qs_node){.move = QS_NO_POINT, .alpha = -QS_VALUE_INFINITE, .beta = QS_VALUE_INFINITE});
}
