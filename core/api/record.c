/* The public functions of record.h. */
#include "api/checks.h"
#include "record/formats/formats.h"
#include "record/go_marks.h"
#include "record/replay.h"
#include "record/sgf_text.h"

static bool holds(const qs_record *record, int32_t node)
{
    return IS_USABLE(record) && has_node(record, node);
}

const qs_format_info *qs_format_describe(qs_format format)
{
    return qs_record_format(format) ? &qs_record_format(format)->info : NULL;
}

bool qs_format_is_writable(qs_format format)
{
    return qs_record_format(format) && qs_record_format(format)->write;
}

qs_status qs_record_init(void *memory, size_t size, const qs_board *board, qs_record **record)
{
    if (!IS_USABLE(board) || !IS_USABLE(record))
        return QS_ERROR_ARGUMENT;
    qs_record *made = qs_tree_init(memory, size, QS_SGF);
    if (made)
        qs_record_board(made, board);
    if (!made || made->is_full)
        return QS_ERROR_MEMORY;
    *record = made;
    return QS_OK;
}

size_t qs_record_size(const qs_record *record)
{
    return IS_USABLE(record) ? qs_tree_bytes(record) : 0;
}

qs_status qs_record_copy(void *memory, size_t size, const qs_record *original, qs_record **copy)
{
    if (!IS_USABLE(original) || !IS_USABLE(copy))
        return QS_ERROR_ARGUMENT;
    qs_record *made = qs_tree_copy(memory, size, original);
    if (!made)
        return QS_ERROR_MEMORY;
    *copy = made;
    return QS_OK;
}

const qs_record_info *qs_record_describe(const qs_record *record)
{
    return IS_USABLE(record) ? &record->info : NULL;
}

const qs_record_node *qs_record_node_at(const qs_record *record, int32_t node)
{
    return holds(record, node) ? &node_at(record, node)->info : NULL;
}

int32_t qs_record_node_after(const qs_record *record, int32_t moves)
{
    if (!IS_USABLE(record))
        return ROOT;
    if (moves >= record->info.move_count)
        return record->main_end;
    int32_t node = ROOT;
    for (int32_t next; (next = first_child(record, node)); node = next)
        if (has_move(node_at(record, next)) && moves-- <= 0)
            break;
    return node;
}

size_t qs_record_text(const qs_record *record, int32_t node, const char *name, char *text,
                      size_t size)
{
    text_out out = {text, text ? size : 0};
    const tree_property *property =
        holds(record, node) && name ? qs_tree_property(record, node, name) : NULL;
    if (property)
        qs_put_plain(&out, record, property);
    qs_put_end(&out);
    return out.length;
}

qs_status qs_record_replay(qs_record *record, int32_t node, qs_board *board, qs_listener *listener,
                           void *context)
{
    if (!holds(record, node) || !IS_USABLE(board) || !suits_record(board, record))
        return QS_ERROR_ARGUMENT;
    return qs_replay_to(record, &node, board, listener, context);
}

qs_status qs_record_add_move(qs_record *record, int32_t parent, qs_colour colour, qs_point move,
                             int32_t *node)
{
    if (!holds(record, parent) || !is_player(colour) || !IS_USABLE(node))
        return QS_ERROR_ARGUMENT;
    if (move != QS_PASS &&
        (move < 0 || point_x(move) >= record->board.width || point_y(move) >= record->board.height))
        return QS_ERROR_OFF_BOARD;
    int32_t child = qs_tree_child(record, parent, colour, move);
    if (end_edit(record) != QS_OK)
        return QS_ERROR_MEMORY;
    qs_tree_count_moves(record);
    *node = child;
    return QS_OK;
}

static bool is_text_property(slice name)
{
    static const char deciding[][3] = {"B",  "W",  "AB", "AW", "AE", "PL", "GM",
                                       "FF", "CA", "SZ", "KM", "HA", "RU", "KR"};
    for (int i = 0; i < COUNT_OF(deciding); i++)
        if (qs_slice_is(name, deciding[i]))
            return false;
    for (const char *at = name.at; at < name.end; at++)
        if (!is_upper(*at))
            return false;
    return !slice_is_empty(name) && slice_length(name) <= MAX_NAME_LENGTH;
}

qs_status qs_record_set_text(qs_record *record, int32_t node, const char *name, const char *text)
{
    if (!holds(record, node) || !name || !text || !is_text_property(qs_slice_of(name)))
        return QS_ERROR_ARGUMENT;
    if (!*text) {
        qs_tree_remove(record, node, name);
        return QS_OK;
    }
    text_out value = qs_tree_start_value(record);
    qs_put_escaped(&value, qs_slice_of(text));
    qs_tree_end_only_value(record, &value, node, name);
    return end_edit(record);
}

qs_status qs_record_set_dead(qs_record *record, int32_t node, const qs_board *board)
{
    if (!holds(record, node) || !IS_USABLE(board) || !suits_record(board, record))
        return QS_ERROR_ARGUMENT;
    if (!board->go)
        return QS_ERROR_UNSUPPORTED;
    qs_write_dead(record, node, board->go);
    return end_edit(record);
}

qs_status qs_record_remove(qs_record *record, int32_t node)
{
    if (!holds(record, node) || node == ROOT)
        return QS_ERROR_ARGUMENT;
    qs_tree_remove_node(record, node);
    qs_tree_count_moves(record);
    return QS_OK;
}

qs_status qs_record_write(const qs_record *record, qs_format format, char *text, size_t size,
                          size_t *length, qs_listener *listener, void *context)
{
    if (!IS_USABLE(record) || !IS_USABLE(length))
        return QS_ERROR_ARGUMENT;
    qs_family other = QS_IS_GO(record->board.rules) ? QS_ROW_FAMILY : QS_GO_FAMILY;
    if (!qs_format_is_writable(format) || qs_format_describe(format)->family == other)
        return QS_ERROR_UNSUPPORTED;
    int side = qs_record_format(format)->only_size;
    if (side && (record->board.width != side || record->board.height != side))
        return QS_ERROR_UNSUPPORTED;
    text_out out = {text, text ? size : 0};
    unsigned kept = qs_record_format(format)->write(record, &out);
    if (listener)
        qs_report_losses(record, kept, listener, context);
    *length = out.length;
    return QS_OK;
}
