#include "base/ascii.h"
#include "record/sgf.h"

enum { LINE_COLUMNS = 72 };

typedef struct writer {
    char *text;
    size_t size, length, line_start;
} writer;

static void put(writer *out, char c)
{
    if (out->length < out->size)
        out->text[out->length] = c;
    out->length++;
    if (c == '\n')
        out->line_start = out->length;
}

/* FF[4] names are capitals only. A name that has none is kept as it is. */
static void put_name(writer *out, const sgf_value *value)
{
    bool has_capital = false;
    for (const char *at = value->name; at < value->name_end; at++)
        has_capital |= is_upper(*at);
    for (const char *at = value->name; at < value->name_end; at++)
        if (is_upper(*at) || !has_capital)
            put(out, *at);
}

static void put_node(writer *out, const sgf_tree *tree, uint32_t node)
{
    if (out->length - out->line_start >= LINE_COLUMNS)
        put(out, '\n');
    put(out, ';');
    for (sgf_value value = sgf_before_values(tree, node); qs_sgf_next_value(&value);) {
        if (value.is_first)
            put_name(out, &value);
        for (const char *at = value.start - 1; at <= value.end; at++)
            put(out, *at);
    }
}

static bool is_variation(const sgf_node *nodes, uint32_t node)
{
    return node == 0 || nodes[nodes[nodes[node].parent].first_child].next_sibling != NO_NODE;
}

/* Closes the variations that end at a leaf. Returns the next node, or NO_NODE after the last. */
static uint32_t climb(writer *out, const sgf_node *nodes, uint32_t node)
{
    for (;; node = nodes[node].parent) {
        if (is_variation(nodes, node))
            put(out, ')');
        if (node == 0 || nodes[node].next_sibling != NO_NODE)
            return nodes[node].next_sibling;
    }
}

size_t qs_sgf_write(const sgf_tree *tree, char *text, size_t size)
{
    writer out = {text, size, 0, 0};
    uint32_t node = 0;
    do {
        if (node && is_variation(tree->nodes, node))
            put(&out, '\n');
        if (is_variation(tree->nodes, node))
            put(&out, '(');
        put_node(&out, tree, node);
        uint32_t child = tree->nodes[node].first_child;
        node = child != NO_NODE ? child : climb(&out, tree->nodes, node);
    } while (node != NO_NODE);
    put(&out, '\n');
    return out.length;
}
