/* Go's rules part by part, in KataGo's two forms: "koSIMPLEscoreAREAtaxNONEsui0whbN", and JSON. */
#ifndef QS_RULES_KATAGO_RULES_H
#define QS_RULES_KATAGO_RULES_H

#include "base/slice.h"
#include "rules/go_rules.h"

/* A bit for each part that a text gives, and one for anything in it that is not understood. */
enum {
    SAYS_KO = 1,
    SAYS_SCORING = 2,
    SAYS_TAX = 4,
    SAYS_SUICIDE = 8,
    SAYS_BUTTON = 16,
    SAYS_COMPENSATION = 32,
    SAYS_FRIENDLY_PASS = 64,
    SAYS_NONSENSE = 128,
};

/* Changes the parts that the text gives, and returns those bits. */
int qs_katago_rules_apply(slice text, qs_rule_parts *parts);

/* The same, with KataGo's defaults for the rest. */
int qs_katago_rules_read(slice text, qs_rule_parts *parts);

/* The words for the values of the parts, by their numbers. */
const char *qs_katago_rule_word(int part, int value);

#endif
