/* A record's game tree, as first-child and next-sibling links in one block of memory. Properties
 * and their values fill the block from the bottom, and nodes from the top. Whatever the format,
 * values are kept as SGF has them, escapes included, but in UTF-8. A "place" is a byte offset in
 * the file.
 *
 * Once the memory is full, every addition does nothing, so a parser need check only now and then.
 */
#ifndef QS_RECORD_TREE_H
#define QS_RECORD_TREE_H

#include <quinstone/record.h>

#include "base/assert.h"
#include "base/points.h"
#include "base/text.h"

enum { ROOT = 0, NO_NODE = 0 };
enum { MAX_NAME_LENGTH = 64, NOTE_BYTES = 160, MAX_REPAIRS = 24 };

#define NOWHERE UINT32_MAX /* the place of what the file did not hold */

typedef struct tree_node {
    qs_record_node info; /* what the public API shows */
    int32_t last_child;
    int32_t scratch; /* for whoever walks the tree */
    uint32_t first_property, last_property;
    uint32_t place;
} tree_node;

/* Links are offsets in the pool, where 0 is none. */
typedef struct tree_property {
    uint32_t next, first_value, last_value;
    uint32_t name_length;
    char name[];
} tree_property;

typedef struct tree_value {
    uint32_t next, place, length;
    char text[];
} tree_value;

typedef struct repair {
    qs_note note;
    const char *format; /* tells repairs of one kind */
    bool is_loss;
    uint8_t length; /* of the text, before it tells of the unlisted */
    int32_t unlisted;
    char text[NOTE_BYTES];
} repair;

struct qs_record {
    qs_record_info info;
    qs_board_options board;
    qs_rule_parts parts; /* where Go's rules are no named set; otherwise all zero */
    char *pool;
    tree_node *nodes_end;
    uint32_t used, room; /* bytes below the gap, and in it */
    int32_t node_count, main_end, lost_moves;
    uint32_t first_gap; /* the first place at which something is lost, or seems to be missing */
    bool is_full;
    const qs_note *repair_notes[MAX_REPAIRS];
    repair repairs[MAX_REPAIRS];
};

/* Makes a record of only a root. Null if the memory is too small. */
qs_record *qs_tree_init(void *memory, size_t size, qs_format format);

/* The least memory that holds a copy, and the copy, which is null if it has less. */
size_t qs_tree_bytes(const qs_record *record);
qs_record *qs_tree_copy(void *memory, size_t size, const qs_record *original);

static inline tree_node *node_at(const qs_record *record, int32_t node)
{
    QS_ASSERT(node >= 0 && node < record->node_count);
    return record->nodes_end - 1 - node;
}

static inline bool has_node(const qs_record *record, int32_t node)
{
    return node >= 0 && node < record->node_count;
}

/* Ends an edit from outside. The record stays fit for smaller ones. */
static inline qs_status end_edit(qs_record *record)
{
    bool is_full = record->is_full;
    record->is_full = false;
    return is_full ? QS_ERROR_MEMORY : QS_OK;
}

static inline int32_t first_child(const qs_record *record, int32_t node)
{
    return node_at(record, node)->info.first_child;
}

static inline bool has_move(const tree_node *node)
{
    return node->info.colour != QS_EMPTY;
}

/* The next node that has a move, along the first children; or NO_NODE. */
static inline int32_t next_move(const qs_record *record, int32_t node)
{
    do
        node = first_child(record, node);
    while (node && !has_move(node_at(record, node)));
    return node;
}

static inline tree_property *property_at(const qs_record *record, uint32_t offset)
{
    QS_ASSERT(offset < record->used);
    return offset ? (tree_property *)(record->pool + offset) : NULL;
}

static inline tree_value *value_at(const qs_record *record, uint32_t offset)
{
    return offset ? (tree_value *)(record->pool + offset) : NULL;
}

static inline slice name_of(const tree_property *property)
{
    return (slice){property->name, property->name + property->name_length};
}

static inline slice text_of(const tree_value *value)
{
    return (slice){value->text, value->text + value->length};
}

static inline size_t public_place(uint32_t place)
{
    return place == NOWHERE ? QS_NO_PLACE : place;
}

/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define FOR_EACH_PROPERTY(property, record, node)                                                  \
    for (tree_property *property = property_at(record, node_at(record, node)->first_property);     \
         property; property = property_at(record, property->next))

#define FOR_EACH_VALUE(value, record, property)                                                    \
    for (tree_value *value = value_at(record, (property)->first_value); value;                     \
         value = value_at(record, value->next))
/* NOLINTEND(bugprone-macro-parentheses) */

/* Adds a last child, with QS_EMPTY for no move. If the memory is full, gives the parent. */
static inline int32_t tree_add_node(qs_record *record, int32_t parent, int colour, int move,
                                    uint32_t place)
{
    if ((record->is_full |= record->room < sizeof(tree_node)))
        return parent;
    record->room -= (uint32_t)sizeof(tree_node);
    int32_t node = record->node_count++;
    *node_at(record, node) = (tree_node){{parent, NO_NODE, NO_NODE, colour, move}, .place = place};
    tree_node *above = node_at(record, parent);
    if (above->last_child)
        node_at(record, above->last_child)->info.next_sibling = node;
    else
        above->info.first_child = node;
    return above->last_child = node;
}

/* Finds the child that has a move, or adds it. */
int32_t qs_tree_child(qs_record *record, int32_t parent, int colour, int move);

void qs_tree_remove_node(qs_record *record, int32_t node);

/* Null if there is none. */
tree_property *qs_tree_property(const qs_record *record, int32_t node, const char *name);

/* A property's first value; null if there is none, or it is blank. */
const tree_value *qs_tree_value(const qs_record *record, int32_t node, const char *name);

/* The same from the root, trimmed; empty if there is none. */
slice qs_tree_root_text(const qs_record *record, const char *name);

/* A value is built in the gap, and joins its node when it is ended. Nothing else may be added
 * meanwhile. A repeated name adds to the earlier property. */
text_out qs_tree_start_value(qs_record *record);
void qs_tree_end_value(qs_record *record, const text_out *value, int32_t node, slice name,
                       uint32_t place);

/* The same, in place of the property's earlier values. */
void qs_tree_end_only_value(qs_record *record, const text_out *value, int32_t node,
                            const char *name);

/* Both take qs_put's formats, and escape nothing. The second replaces the values, in place. */
void qs_tree_add(qs_record *record, int32_t node, const char *name, const char *format, ...);
void qs_tree_set(qs_record *record, int32_t node, const char *name, const char *format, ...);

/* These give a property a last value: one that is being built, or one that it had before. */
void qs_tree_end_value_of(qs_record *record, const text_out *value, tree_property *property,
                          uint32_t place);
void qs_tree_link_value(qs_record *record, tree_value *value, tree_property *property);

void qs_tree_copy_to_root(qs_record *record, const tree_value *value, const char *name);
void qs_tree_remove(qs_record *record, int32_t node, const char *name);

/* How many moves lead to a node, its own included. */
int qs_tree_move_number(const qs_record *record, int32_t node);

/* For assertions: whether each node's children point back to it, and end at its last child. */
bool qs_tree_is_consistent(const qs_record *record);

/* Finds the main line's end, and counts its moves into the record's info. */
void qs_tree_count_moves(qs_record *record);

#endif
