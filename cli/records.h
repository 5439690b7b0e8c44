/* The games of an SGF file, one by one, with their faults put into words. */
#ifndef QS_CLI_RECORDS_H
#define QS_CLI_RECORDS_H

#include <stdio.h>

#include "cli/options.h"

typedef struct record_file {
    char *name; /* fit to print */
    char *text;
    size_t length, place;
    int games; /* found so far, good or bad */
    bool has_ended;
    bool has_failed;
    FILE *messages;                   /* gets a line for each error and warning */
    size_t counted, line, line_start; /* how far lines have been counted */
} record_file;

/* False, after a message, if the file cannot be read. Close it either way. */
bool records_open(record_file *file, const char *path, FILE *messages);
void records_close(record_file *file);

/* The next game that can be replayed, up to `moves` moves unless that is NOT_GIVEN; null at the
 * end. `rules` hold if the record names none, or if `overrides`. The caller destroys the board. */
qs_board *records_next(record_file *file, qs_rules rules, bool overrides, int32_t moves);

#endif
