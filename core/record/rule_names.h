/* Recognises rule sets in free text, as records and GTP controllers name them. Our own names are in
 * rules/rule_sets.h. */
#ifndef QS_RECORD_RULE_NAMES_H
#define QS_RECORD_RULE_NAMES_H

#include <quinstone/board.h>

#include "base/slice.h"
#include "rules/go_rules.h"
#include "rules/rule_sets.h"

/* Whether the text names the rules of a row game, or of Go. Of those that we lack, it gives the
 * nearest; which that is can depend on whether there is a handicap to make up for. */
bool qs_row_rules_named(slice text, qs_rules *rules);
bool qs_go_rules_meant(slice text, bool has_handicap, qs_rules *rules);

static inline bool qs_go_rules_named(slice text, qs_rules *rules)
{
    return qs_go_rules_meant(text, false, rules);
}

/* The name of a game such as Pente, whose rows win by rules that we lack; or null. */
const char *qs_other_row_game_named(slice text);

/* Whether it is in one of KataGo's forms, and then the parts that it gives. */
bool qs_are_rules_in_parts(slice text);
qs_rule_parts qs_go_rules_in_parts(slice text);

/* A part of those rules of Go that changes the count, and that no rule set of ours has; or null. */
const char *qs_go_rules_lack(slice text);

#endif
