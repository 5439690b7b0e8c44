/* Rule sets as records name them. */
#ifndef QS_RECORD_RULE_NAMES_H
#define QS_RECORD_RULE_NAMES_H

#include <quinstone/board.h>

#include "base/slice.h"

/* Whether the text holds a word for the rules of a row game, or of Go. */
bool qs_row_rules_named(slice text, qs_rules *rules);
bool qs_go_rules_named(slice text, qs_rules *rules);

const char *qs_rules_title(qs_rules rules);

#endif
