#include "base/ascii.h"
#include "record/sgf.h"

typedef struct reader {
    const char *at, *end;
    sgf_tree *tree;
    uint32_t node;   /* the next node hangs from this one */
    uint32_t depth;  /* in brackets */
    uint32_t opened; /* brackets since the last node */
    uint32_t left;   /* the child of `node` that a closing bracket last came up from */
} reader;

static bool is_letter(char c)
{
    return is_upper(c) || is_lower(c);
}

static void skip_spaces(reader *in)
{
    while (in->at < in->end && is_space(*in->at))
        in->at++;
}

/* A game starts with "(;", or in some writers' files with "(" and a property. */
static bool starts_game(reader in)
{
    if (*in.at++ != '(')
        return false;
    skip_spaces(&in);
    const char *name = in.at;
    while (in.at < in.end && is_upper(*in.at))
        in.at++;
    return in.at < in.end && *in.at == (in.at == name ? ';' : '[');
}

/* Leaves the reader at the start of a value that does not end. */
static qs_status skip_property(reader *in)
{
    while (in->at < in->end && is_letter(*in->at))
        in->at++;
    skip_spaces(in);
    if (in->at < in->end && *in->at != '[')
        return QS_ERROR_MALFORMED;
    while (in->at < in->end && *in->at == '[') {
        const char *close = in->at + 1;
        while (close < in->end && *close != ']')
            close += *close == '\\' && close + 1 < in->end ? 2 : 1;
        if (close == in->end)
            return QS_ERROR_CUT_OFF;
        in->at = close + 1;
        skip_spaces(in);
    }
    return QS_OK;
}

/* While a node's brackets are open it has no later sibling yet, so that field counts them. */
static qs_status read_node(reader *in)
{
    sgf_tree *tree = in->tree;
    uint32_t node = tree->node_count++;
    if (tree->nodes) {
        tree->nodes[node] =
            (sgf_node){(uint32_t)(in->at - tree->text), in->node, NO_NODE, in->opened};
        if (in->left != NO_NODE)
            tree->nodes[in->left].next_sibling = node;
        else if (node)
            tree->nodes[in->node].first_child = node;
    }
    in->node = node;
    in->left = NO_NODE;
    in->opened = 0;
    qs_status status = QS_OK;
    for (skip_spaces(in); status == QS_OK && in->at < in->end && is_letter(*in->at);)
        status = skip_property(in);
    return status;
}

/* Climbs to the node before the bracket that is being closed. */
static void close_bracket(reader *in)
{
    sgf_node *nodes = in->tree->nodes;
    in->depth--;
    if (in->opened || !nodes) {
        in->opened -= in->opened > 0;
        return;
    }
    while (nodes[in->node].next_sibling == 0)
        in->node = nodes[in->node].parent;
    /* Of "((;B[aa]) ...)", the outer bracket passes to whatever comes next. */
    in->opened = nodes[in->node].next_sibling - 1;
    nodes[in->node].next_sibling = NO_NODE;
    in->left = in->node;
    in->node = nodes[in->node].parent;
}

static qs_status read_game(reader *in)
{
    in->at++;
    in->depth = in->opened = 1;
    skip_spaces(in);
    in->at += *in->at == ';';
    qs_status status = read_node(in);
    while (status == QS_OK && in->depth) {
        skip_spaces(in);
        if (in->at == in->end)
            return QS_ERROR_CUT_OFF;
        switch (*in->at++) {
        case ';': status = read_node(in); break;
        case ')': close_bracket(in); break;
        case '(':
            in->depth++;
            in->opened++;
            break;
        default: in->at--; return QS_ERROR_MALFORMED;
        }
    }
    return status;
}

qs_status qs_sgf_read(sgf_tree *tree, const char *text, size_t length, size_t *place,
                      sgf_node *nodes)
{
    *tree = (sgf_tree){text, length, nodes, 0};
    if (length > QS_MAX_RECORD_BYTES)
        return QS_ERROR_RECORD_SIZE;
    if (*place >= length)
        return QS_ERROR_NO_GAME;
    reader in = {.at = text + *place, .end = text + length, .tree = tree};
    while (in.at < in.end && !starts_game(in))
        in.at++;
    if (in.at == in.end)
        return QS_ERROR_NO_GAME;
    qs_status status = read_game(&in);
    *place = (size_t)(in.at - text);
    return status;
}

/* Old files pad names with lower-case letters, as in SiZe. */
static uint32_t id_of(const char *name, const char *end)
{
    uint32_t id = 0;
    for (int capitals = 0; name < end; name++) {
        if (!is_upper(*name))
            continue;
        if (++capitals > 2)
            return 0;
        id |= (uint32_t)(unsigned char)*name << (capitals == 1 ? 8 : 0);
    }
    return id;
}

/* The text was checked when it was read, and a bracket follows every node. */
bool qs_sgf_next_value(sgf_value *value)
{
    const char *at = value->end + 1;
    while (is_space(*at))
        at++;
    value->is_first = is_letter(*at);
    if (value->is_first) {
        for (value->name = at; is_letter(*at);)
            at++;
        value->name_end = at;
        value->id = id_of(value->name, at);
        while (is_space(*at))
            at++;
    }
    if (*at != '[')
        return false;
    for (value->start = ++at; *at != ']';)
        at += *at == '\\' ? 2 : 1;
    value->end = at;
    return true;
}
