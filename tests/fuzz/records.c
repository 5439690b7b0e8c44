/* Reads any bytes that are taken for the format FORMAT. Whatever is read must replay and write
 * without harm, and its SGF must read back to the same SGF. */
#include <quinstone/quinstone.h>
#include <stdlib.h>
#include <string.h>

#include "host/charsets/charsets.h"
#include "record/reader/reader.h"

enum { RECORD_BYTES = 1 << 20, NOT_THIS_FORMAT = -1 };

static void insist(bool is_so)
{
    if (!is_so)
        abort();
}

static bool is_utf8(const char *text, size_t length, bool is_one_line)
{
    for (slice rest = {text, text + length}; !slice_is_empty(rest);) {
        int32_t code = qs_utf8_take(&rest);
        if (code <= 0 || (is_one_line && !is_printable(code)))
            return false;
    }
    return true;
}

static void check_note(void *context, const qs_note *note)
{
    (void)context;
    insist(*note->text && is_utf8(note->text, strlen(note->text), true));
}

static size_t write_as(const qs_record *record, qs_format format, char *text)
{
    size_t length = 0;
    qs_record_write(record, format, text, RECORD_BYTES, &length, check_note, NULL);
    insist(length <= RECORD_BYTES && is_utf8(text, length, false));
    return length;
}

static qs_record *read_back(const char *text, size_t length)
{
    static char reader_memory[4096], memory[RECORD_BYTES];
    qs_reader *reader;
    qs_record *record;
    insist(qs_reader_init(reader_memory, sizeof reader_memory, text, length, NULL, &reader) ==
           QS_OK);
    insist(qs_reader_next(reader, memory, sizeof memory, &record) == QS_OK);
    return record;
}

static void check_record(qs_record *record)
{
    static char board_memory[1 << 18], once[RECORD_BYTES], twice[RECORD_BYTES];
    const qs_record_info *info = qs_record_describe(record);
    for (int i = 0; i < info->repair_count; i++)
        check_note(NULL, info->repairs[i]);
    qs_board *board;
    insist(qs_board_init(board_memory, sizeof board_memory, info->board, &board) == QS_OK);
    qs_record_replay(record, qs_record_node_after(record, INT32_MAX), board, check_note, NULL);
    qs_record_text(record, 0, "PB", once, 16);
    write_as(record, QS_MOVE_STRING, once);
    write_as(record, QS_PSQ, once);
    qs_record_write(record, QS_RENLIB, once, RECORD_BYTES, &(size_t){0}, check_note, NULL);
    qs_record_opening(record, &(qs_opening){0});

    size_t length = write_as(record, QS_SGF, once);
    qs_record *again = read_back(once, length);
    const qs_record_info *same = qs_record_describe(again);
    insist(same->move_count == info->move_count && same->komi == info->komi &&
           same->handicap == info->handicap);
    insist(write_as(again, QS_SGF, twice) == length && memcmp(once, twice, length) == 0);
}

/* Far quicker than a detector, and lets the fuzzer steer to every kind of set. */
static const char *guess_by_first_byte(void *context, const char *bytes, size_t length)
{
    static const char *const names[] = {"gb18030", "big5",   "shift_jis", "euc-kr",
                                        "euc-jp",  "koi8-r", "what",      NULL};
    (void)context;
    insist(length > 0);
    return names[(unsigned char)*bytes % COUNT_OF(names)];
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t length)
{
    static charsets sets;
    static char memory[RECORD_BYTES];
    qs_reader_options options = {sizeof options, .decode = charsets_decode,
                                 .guess = guess_by_first_byte, .on_fault = check_note,
                                 .context = &sets};
    size_t size = qs_reader_size((const char *)data, length, &options), line, column;
    void *reader_memory = malloc(size);
    qs_reader *reader;
    bool is_ours = qs_reader_init(reader_memory, size, (const char *)data, length, &options,
                                  &reader) == QS_OK &&
                   reader->format == FORMAT;
    qs_record *record;
    for (qs_status status; is_ours && (status = qs_reader_next(reader, memory, sizeof memory,
                                                               &record)) != QS_ERROR_NO_GAME;) {
        insist(status != QS_ERROR_MEMORY);
        if (status == QS_OK)
            check_record(record);
        qs_reader_locate(reader, status == QS_OK ? length / 2 : reader->in.fault.place, &line,
                         &column);
    }
    free(reader_memory);
    return is_ours ? 0 : NOT_THIS_FORMAT;
}
