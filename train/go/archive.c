#include "train/go/archive.h"

#include <math.h>
#include <quinstone/quinstone.h>
#include <stdlib.h>

#include "api/handles.h"

static recorded_result result_of(const qs_record *record)
{
    enum { MOST_POINTS = 10000 };
    char text[16] = "", *end;
    qs_record_text(record, 0, "RE", text, sizeof text);
    int sign = text[1] == '+' ? (text[0] == 'B') - (text[0] == 'W') : 0;
    double margin = strtod(text + 2, &end);
    bool is_counted = sign && !*end && margin > 0 && margin < MOST_POINTS;
    if (!is_counted)
        return (recorded_result){sign && text[2] == 'R' ? go_result_of(sign) : QS_PLAYING};
    return (recorded_result){go_result_of(sign), true, sign * (int)lround(100 * margin)};
}

bool archive_read(const char *line, size_t length, go_game *game, recorded_result *result)
{
    static char reader_memory[1 << 12], record_memory[1 << 20];
    qs_reader *reader;
    qs_record *record;
    qs_board *board = NULL;
    bool is_read =
        qs_reader_init(reader_memory, sizeof reader_memory, line, length, NULL, &reader) == QS_OK &&
        qs_reader_next(reader, record_memory, sizeof record_memory, &record) == QS_OK &&
        !qs_record_describe(record)->is_damaged &&
        qs_board_create(qs_record_describe(record)->board, &board) == QS_OK && board->go &&
        qs_record_replay(record, qs_record_node_after(record, INT32_MAX), board, NULL, NULL) ==
            QS_OK;
    if (is_read) {
        *game = *board->go;
        *result = result_of(record);
    }
    qs_board_destroy(board);
    return is_read;
}
