/* How fast the library reads a file of records into trees, with no replay and no output. */
#include <quinstone/quinstone.h>
#include <stdio.h>
#include <stdlib.h>

#include "host/files.h"
#include "host/system.h"

int main(int argc, char **argv)
{
    static char reader_memory[1 << 12], memory[1 << 20];
    char *text;
    size_t length;
    qs_reader *reader;
    if (argc != 2 || qs_host_read_file(argv[1], QS_MAX_RECORD_BYTES, &text, &length) != 0) {
        fputs("usage: read_speed FILE\n", stderr);
        return 2;
    }
    int64_t start_us = qs_host_now_us();
    qs_status status =
        qs_reader_init(reader_memory, sizeof reader_memory, text, length, NULL, &reader);
    long games = 0, moves = 0;
    for (qs_record *record;
         status == QS_OK &&
         (status = qs_reader_next(reader, memory, sizeof memory, &record)) == QS_OK;
         games++)
        moves += qs_record_describe(record)->move_count;
    printf("%ld games, %ld moves, %.0f MB/s\n", games, moves,
           (double)length / (double)(qs_host_now_us() - start_us + 1));
    if (status != QS_ERROR_NO_GAME)
        fprintf(stderr, "stopped: %s\n", qs_status_text(status));
    free(text);
    return status != QS_ERROR_NO_GAME;
}
