#include "host/record_text.h"

#include <stdlib.h>

char *node_text(const qs_record *record, int32_t node, const char *name)
{
    size_t length = qs_record_text(record, node, name, NULL, 0);
    char *text = length ? malloc(length + 1) : NULL;
    if (text)
        qs_record_text(record, node, name, text, length + 1);
    return text;
}

char *record_sgf(const qs_record *record)
{
    size_t length = 0;
    qs_record_write(record, QS_SGF, NULL, 0, &length, NULL, NULL);
    char *text = calloc(length + 1, 1);
    if (text)
        qs_record_write(record, QS_SGF, text, length, &length, NULL, NULL);
    return text;
}

bool node_sets_up(const qs_record *record, int32_t node)
{
    return qs_record_text(record, node, "AB", NULL, 0) ||
           qs_record_text(record, node, "AW", NULL, 0) ||
           qs_record_text(record, node, "AE", NULL, 0);
}
