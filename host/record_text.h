/* A record's texts as strings, which the caller frees. Each is null if memory runs out. */
#ifndef QS_HOST_RECORD_TEXT_H
#define QS_HOST_RECORD_TEXT_H

#include <quinstone/record.h>

/* Also null if the node has no such property. */
char *node_text(const qs_record *record, int32_t node, const char *name);

char *record_sgf(const qs_record *record);

/* Whether a node adds or takes away stones. */
bool node_sets_up(const qs_record *record, int32_t node);

#endif
