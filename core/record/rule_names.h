/* Recognises rule sets in free text, as records and GTP controllers name them. Our own names are in
 * rules/rule_sets.h. */
#ifndef QS_RECORD_RULE_NAMES_H
#define QS_RECORD_RULE_NAMES_H

#include <quinstone/board.h>

#include "base/slice.h"
#include "rules/go_rules.h"
#include "rules/rule_sets.h"

/* Whether the text names the rules of a row game, or of Go. Of those that we lack, it gives the
 * nearest. The parts are of no use after a failure. */
bool qs_row_rules_named(slice text, qs_rules *rules);
bool qs_go_rules_meant(slice text, qs_rules *rules, qs_rule_parts *parts);

static inline bool qs_go_rules_named(slice text, qs_rules *rules)
{
    return qs_go_rules_meant(text, rules, &(qs_rule_parts){0});
}

/* As qs_rule_parts_from_text. */
bool qs_katago_rules_meant(slice text, qs_rule_parts *parts);

/* The name of a game such as Pente, whose rows win by rules that we lack; or null. */
const char *qs_other_row_game_named(slice text);

#endif
