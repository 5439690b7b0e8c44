#include "tests/support/records.h"

#include <stdlib.h>
#include <string.h>

#include "tests/support/testing.h"

static void take_note(void *context, const qs_note *note)
{
    reading *read = context;
    read->warnings += note->status == QS_OK;
    read->place = note->place;
}

/* The bytes are copied and then freed, so that a sanitizer sees any read past their end or life. */
reading read_bytes(const char *bytes, size_t length)
{
    char *copy = memcpy(malloc(length + !length), bytes, length);
    reading read = {0};
    qs_reader_options options = {sizeof options, .on_fault = take_note, .context = &read};
    size_t size = qs_reader_size(copy, length, &options);
    void *memory = malloc(size);
    qs_reader *reader;
    read.status = qs_reader_init(memory, size, copy, length, &options, &reader);
    for (size = 1 << 16; read.status == QS_OK || read.status == QS_ERROR_MEMORY; size *= 2) {
        free(read.memory);
        read.memory = malloc(size);
        if ((read.status = qs_reader_next(reader, read.memory, size, &read.record)) == QS_OK)
            break;
    }
    free(memory);
    free(copy);
    if (read.status != QS_OK)
        return read;
    assert_int_equal(qs_board_create(qs_record_describe(read.record)->board, &read.board), QS_OK);
    read.status = qs_record_replay(read.record, qs_record_node_after(read.record, INT32_MAX),
                                   read.board, take_note, &read);
    return read;
}

reading read_text(const char *text)
{
    return read_bytes(text, strlen(text));
}

void release(reading read)
{
    qs_board_destroy(read.board);
    free(read.memory);
}

char *written(const qs_record *record, qs_format format)
{
    size_t length = 0, again = 0;
    assert_int_equal(qs_record_write(record, format, NULL, 0, &length, NULL, NULL), QS_OK);
    char *text = calloc(length + 1, 1);
    qs_record_write(record, format, text, length, &again, NULL, NULL);
    assert_int_equal(again, length);
    return text;
}
