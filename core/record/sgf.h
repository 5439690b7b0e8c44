/* An SGF game tree. Nodes point into the text, and their properties are read when asked for, so
 * nothing is copied and nothing is lost. No function recurses. */
#ifndef QS_RECORD_SGF_H
#define QS_RECORD_SGF_H

#include <quinstone/record.h>

/* The root is node 0, which is nobody's child or sibling. */
enum { NO_NODE = 0 };

typedef struct sgf_node {
    uint32_t start; /* of its properties */
    uint32_t parent, first_child, next_sibling;
} sgf_node;

typedef struct sgf_tree {
    const char *text;
    size_t length;
    sgf_node *nodes;
    uint32_t node_count;
} sgf_tree;

/* Reads as qs_record_init does, into `nodes`. If that is null, only counts them. */
qs_status qs_sgf_read(sgf_tree *tree, const char *text, size_t length, size_t *place,
                      sgf_node *nodes);

size_t qs_sgf_write(const sgf_tree *tree, char *text, size_t size);

/* Walks a node's values. */
typedef struct sgf_value {
    const char *name, *name_end; /* of its property */
    const char *start, *end;     /* between the brackets, escapes included */
    bool is_first;               /* of its property */
    uint32_t id; /* SGF_ID of the name's capitals, or 0 if there are more than two */
} sgf_value;

#define SGF_ID(first, second) ((uint32_t)(first) << 8 | (uint32_t)(second))

static inline sgf_value sgf_before_values(const sgf_tree *tree, uint32_t node)
{
    return (sgf_value){.end = tree->text + tree->nodes[node].start - 1};
}

/* Moves on to the node's next value. False after the last. */
bool qs_sgf_next_value(sgf_value *value);

#endif
