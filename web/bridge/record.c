#include "web/bridge/record.h"

qs_record *the_record;
static void *first_block;

void record_release(void)
{
    workspace_release(first_block);
    first_block = workspace_alloc(0);
    the_record = NULL;
}

qs_status record_from_board(const qs_board *board)
{
    record_release();
    return qs_record_init(workspace_alloc(SPARE_RECORD_BYTES), SPARE_RECORD_BYTES, board,
                          &the_record);
}

qs_status board_for_record(qs_board **board)
{
    return board_start(qs_record_describe(the_record)->board, board);
}

qs_status EXPORT(record_make)(void)
{
    return record_from_board(arg_board());
}

qs_status EXPORT(record_node)(void)
{
    const qs_record_node *node = qs_record_node_at(the_record, arg_int("node"));
    if (!node)
        return QS_ERROR_ARGUMENT;
    reply_number("parent", node->parent);
    reply_number("firstChild", node->first_child);
    reply_number("nextSibling", node->next_sibling);
    reply_number("colour", node->colour);
    reply_number("move", node->move);
    return QS_OK;
}

static const qs_record_node *node_at(int32_t node)
{
    return qs_record_node_at(the_record, node);
}

/* Among its siblings; -1 if it has been removed. */
static int place_of(int32_t node)
{
    int32_t sibling = node_at(node_at(node)->parent)->first_child;
    int place = 0;
    for (; sibling && sibling != node; place++)
        sibling = node_at(sibling)->next_sibling;
    return sibling ? place : -1;
}

/* From a node back to the root: each one, and its place. */
qs_status EXPORT(record_lineage)(void)
{
    int moves = 0;
    reply_list("nodes");
    for (int32_t node = arg_int("node"); node; node = node_at(node)->parent) {
        reply_number(NULL, node);
        moves += node_at(node)->colour != QS_EMPTY;
    }
    reply_end();
    reply_number("moves", moves);
    reply_list("path");
    for (int32_t node = arg_int("node"); node; node = node_at(node)->parent)
        reply_number(NULL, place_of(node));
    return QS_OK;
}

static int32_t child_at(int32_t node, int place)
{
    int32_t child = node_at(node)->first_child;
    for (; child && place > 0; place--)
        child = node_at(child)->next_sibling;
    return child;
}

qs_status EXPORT(record_follow)(void)
{
    int length = arg_int("path");
    int32_t *path = workspace_alloc((size_t)length * sizeof *path), node = 0;
    if (!path)
        return QS_ERROR_MEMORY;
    arg_list("path", path);
    for (int i = 0; i < length && child_at(node, path[i]); i++)
        node = child_at(node, path[i]);
    workspace_release(path);
    reply_number("node", node);
    return QS_OK;
}

qs_status EXPORT(record_line_end)(void)
{
    int32_t node = arg_int("node");
    while (node_at(node)->first_child)
        node = node_at(node)->first_child;
    reply_number("node", node);
    return QS_OK;
}

qs_status EXPORT(record_node_after)(void)
{
    reply_number("node", qs_record_node_after(the_record, arg_int("moves")));
    reply_number("moves", qs_record_describe(the_record)->move_count);
    return QS_OK;
}

static void reply_note_text(void *context, const qs_note *note)
{
    (void)context;
    reply_text(NULL, note->text);
}

/* A move that cannot be played ends the replay, and is no failure here: `notes` says why. */
qs_status EXPORT(record_replay)(void)
{
    qs_board *board;
    qs_status status = board_for_record(&board);
    if (status != QS_OK)
        return status;
    reply_list("notes");
    status = qs_record_replay(the_record, arg_int("node"), board, reply_note_text, NULL);
    reply_end();
    reply_bool("isBroken", status != QS_OK);
    reply_object("position");
    reply_board();
    return QS_OK;
}

qs_status EXPORT(record_add_move)(void)
{
    int32_t node = 0;
    qs_status status =
        qs_record_add_move(the_record, arg_int("node"), arg_int("colour"), arg_int("move"), &node);
    reply_number("node", node);
    return status;
}

qs_status EXPORT(record_remove)(void)
{
    return qs_record_remove(the_record, arg_int("node"));
}

qs_status EXPORT(record_text)(void)
{
    char *name = arg_text("name"), first;
    size_t size = name ? qs_record_text(the_record, arg_int("node"), name, &first, 1) + 1 : 0;
    char *text = name ? workspace_alloc(size) : NULL;
    if (text) {
        qs_record_text(the_record, arg_int("node"), name, text, size);
        reply_text("text", text);
    }
    workspace_release(name);
    return text ? QS_OK : QS_ERROR_MEMORY;
}

qs_status EXPORT(record_set_text)(void)
{
    char *name = arg_text("name"), *text = arg_text("text");
    qs_status status = name && text ? qs_record_set_text(the_record, arg_int("node"), name, text)
                                    : QS_ERROR_MEMORY;
    workspace_release(name);
    return status;
}

qs_status EXPORT(record_set_dead)(void)
{
    return qs_record_set_dead(the_record, arg_int("node"), arg_board());
}

qs_status reply_sgf(const qs_record *record)
{
    char first;
    size_t length = 0;
    qs_record_write(record, QS_SGF, &first, 0, &length, NULL, NULL);
    char *text = workspace_alloc(length + 1);
    if (!text)
        return QS_ERROR_MEMORY;
    qs_status status = qs_record_write(record, QS_SGF, text, length, &length, NULL, NULL);
    text[length] = '\0';
    reply_text("sgf", text);
    workspace_release(text);
    return status;
}

qs_status EXPORT(record_write)(void)
{
    return reply_sgf(the_record);
}

qs_status EXPORT(record_write_renlib)(void)
{
    size_t length = 0;
    qs_status status = qs_record_write(the_record, QS_RENLIB, NULL, 0, &length, NULL, NULL);
    char *bytes = status == QS_OK ? workspace_alloc(length) : NULL;
    if (!bytes)
        return status == QS_OK ? QS_ERROR_MEMORY : status;
    reply_list("losses");
    status = qs_record_write(the_record, QS_RENLIB, bytes, length, &length, reply_note_text, NULL);
    reply_end();
    reply_bytes("bytes", bytes, length);
    workspace_release(bytes);
    return status;
}
