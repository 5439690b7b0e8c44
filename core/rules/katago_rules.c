#include "rules/katago_rules.h"

#include "base/integer.h"

enum { PARTS = 7, KEY_FORMS = 2, PART_VALUES = 3 };

/* In the order of the SAYS bits. A switch may also be 0 or 1. */
static const struct rule_part {
    char keys[KEY_FORMS][19], values[PART_VALUES][12];
} rule_parts[PARTS] = {
    {{"ko", "ko"}, {"SIMPLE", "POSITIONAL", "SITUATIONAL"}},
    {{"scoring", "score"}, {"TERRITORY", "AREA"}},
    {{"tax", "tax"}, {"NONE", "SEKI", "ALL"}},
    {{"suicide", "sui"}, {"false", "true"}},
    {{"hasButton", "button"}, {"false", "true"}},
    {{"whiteHandicapBonus", "whb"}, {"0", "N", "N-1"}},
    {{"friendlyPassOk", "fpok"}, {"false", "true"}},
};

const char *qs_katago_rule_word(int part, int value)
{
    return rule_parts[lowest_bit((unsigned)part)].values[value];
}

static void skip_punctuation(slice *text)
{
    for (; !slice_is_empty(*text); text->at++) {
        char c = *text->at;
        if (!is_space(c) && c != '"' && c != ':' && c != ',' && c != '{' && c != '}')
            return;
    }
}

static bool take_part(slice *text, const struct rule_part *part, int *value)
{
    slice rest = *text;
    if (!qs_slice_take(&rest, part->keys[0]) && !qs_slice_take(&rest, part->keys[1]))
        return false;
    skip_punctuation(&rest);
    bool is_switch = *part->values[0] == 'f';
    for (int each = PART_VALUES; each--;) { /* "N-1" before "N" */
        if (*part->values[each] && (qs_slice_take(&rest, part->values[each]) ||
                                    (is_switch && slice_take_char(&rest, (char)('0' + each))))) {
            *text = rest;
            *value = each;
            return true;
        }
    }
    return false;
}

/* A komi may stand among the parts, but is none of them. */
static bool take_komi(slice *text)
{
    if (!qs_slice_take(text, "komi"))
        return false;
    skip_punctuation(text);
    slice_take_char(text, '-');
    while (is_digit(slice_peek(*text, 0)) || slice_peek(*text, 0) == '.')
        text->at++;
    return true;
}

int qs_katago_rules_apply(slice text, qs_rule_parts *parts)
{
    int said = 0, values[PARTS] = {parts->ko,          parts->counts_area,
                                   parts->tax,         parts->allows_suicide,
                                   parts->has_button,  parts->compensation,
                                   parts->removes_dead};
    for (skip_punctuation(&text); !slice_is_empty(text); skip_punctuation(&text)) {
        if (take_komi(&text))
            continue;
        int part = 0;
        while (part < PARTS && !take_part(&text, &rule_parts[part], &values[part]))
            part++;
        said |= 1 << part;
        text.at += part == PARTS;
    }
    *parts = (qs_rule_parts){
        .struct_size = sizeof *parts,
        .ko = values[0],
        .counts_area = values[1],
        .tax = values[2],
        .allows_suicide = values[3],
        .has_button = values[4],
        .compensation = values[5],
        .removes_dead = values[6] || !values[1], /* territory is never counted with them on */
    };
    return said;
}

/* KataGo would play on until the dead stones are captured. We do so only if we are told to, or
 * under the rules of Tromp and Taylor themselves. */
int qs_katago_rules_read(slice text, qs_rule_parts *parts)
{
    *parts = qs_go_rules(QS_TROMP_TAYLOR);
    int said = qs_katago_rules_apply(text, parts);
    if (!(said & SAYS_TAX) && !parts->counts_area)
        parts->tax = QS_SEKI_TAX;
    if (!(said & SAYS_FRIENDLY_PASS))
        parts->removes_dead = !go_is_named(parts, QS_TROMP_TAYLOR);
    return said;
}
