/* Reading a text as a user of the library would. */
#ifndef QS_TESTS_SUPPORT_RECORDS_H
#define QS_TESTS_SUPPORT_RECORDS_H

#include <quinstone/quinstone.h>

typedef struct reading {
    qs_status status; /* of the first game, or else of its main line's replay */
    size_t place;
    int warnings; /* of the replay */
    void *memory;
    qs_record *record;
    qs_board *board;
} reading;

reading read_bytes(const char *bytes, size_t length);
reading read_text(const char *text);
void release(reading read);

/* The caller frees it. */
char *written(const qs_record *record, qs_format format);

#endif
