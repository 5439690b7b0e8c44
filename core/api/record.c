#include "api/handles.h"
#include "base/arena.h"
#include "record/sgf_go.h"

struct qs_record {
    sgf_tree tree;
};

size_t qs_record_size(const char *text, size_t length, size_t place)
{
    sgf_tree counted;
    qs_sgf_read(&counted, text, length, &place, NULL);
    uint64_t size = arena_cost(sizeof(qs_record)) + arena_cost(0) +
                    (uint64_t)counted.node_count * sizeof(sgf_node);
    return size < SIZE_MAX ? (size_t)size : SIZE_MAX;
}

qs_status qs_record_init(void *memory, size_t size, const char *text, size_t length, size_t *place,
                         qs_record **record)
{
    if (!memory || size < qs_record_size(text, length, *place))
        return QS_ERROR_MEMORY;
    arena space = {memory, size};
    qs_record *made = arena_take(&space, sizeof *made);
    qs_status status = qs_sgf_read(&made->tree, text, length, place, arena_take(&space, 0));
    if (status == QS_OK)
        *record = made;
    return status;
}

qs_status qs_record_options(const qs_record *record, const qs_replay *replay,
                            qs_board_options *options)
{
    qs_replay settled;
    qs_board_options found;
    if (!read_options(&settled, sizeof settled, replay) ||
        !read_options(&found, sizeof found, options))
        return QS_ERROR_ARGUMENT;
    qs_status status = qs_sgf_go_options(&record->tree, &settled, &found);
    if (status == QS_OK)
        copy_bytes(options, &found,
                   found.struct_size < sizeof found ? found.struct_size : sizeof found);
    return status;
}

qs_status qs_record_replay(const qs_record *record, const qs_replay *replay, qs_board *board)
{
    qs_replay settled;
    if (!read_options(&settled, sizeof settled, replay) || settled.moves < 0)
        return QS_ERROR_ARGUMENT;
    return board->go ? qs_sgf_go_replay(&record->tree, &settled, board->go) : QS_ERROR_UNSUPPORTED;
}

size_t qs_record_write(const qs_record *record, char *text, size_t size)
{
    return qs_sgf_write(&record->tree, text, size);
}
