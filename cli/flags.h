/* The table of flags: their names, their help, and how each value is read. */
#ifndef QS_CLI_FLAGS_H
#define QS_CLI_FLAGS_H

#include "cli/options.h"

typedef struct flag {
    unsigned group;
    const char *name;
    const char *value; /* null for a switch */
    bool (*read)(options *given, const char *value);
    const char *help; /* also says what a wrong value should have been */
} flag;

/* Null if there is none. A name may stand once for each kind of game; `groups` choose which. */
const flag *flag_named(const char *name, size_t length, unsigned groups);

void flags_print_help(unsigned groups);

/* The words that flags use. */
const char *rules_name(qs_rules rules);
const char *method_name(qs_method method);

#endif
