#include "record/rule_names.h"

#include "base/integer.h"
#include "rules/katago_rules.h"

/* Where a name must stand in the text. A short one could be part of any word. */
typedef enum fit { ANYWHERE, AS_A_WORD, ALONE } fit;

typedef struct rule_name {
    char name[16];
    qs_rules rules;
    fit fit;
} rule_name;

/* Whether a text ends as "Chinese, not " does. */
static bool ends_in_denial(slice text)
{
    static const char denials[][13] = {"not ",        "not the ",     "non-", "non ", "unlike ",
                                       "instead of ", "rather than ", "非",   "不是"};
    for (int i = 0; i < COUNT_OF(denials); i++) {
        size_t length = slice_length(qs_slice_of(denials[i]));
        if (slice_length(text) >= length &&
            qs_slice_is((slice){text.end - length, text.end}, denials[i]))
            return true;
    }
    return false;
}

/* Where a name first stands without being denied, or null. */
static const char *place_of_name(slice text, const char *name, fit wanted)
{
    if (wanted == ALONE)
        return qs_slice_is(text, name) ? text.at : NULL;
    for (slice rest = text; qs_slice_find(&rest, name);) {
        const char *start = rest.at - slice_length(qs_slice_of(name));
        bool is_word =
            (start == text.at || !is_letter(start[-1])) && !is_letter(slice_peek(rest, 0));
        if ((is_word || wanted == ANYWHERE) && !ends_in_denial((slice){text.at, start}))
            return start;
    }
    return NULL;
}

static bool has_word(slice text, const char *word)
{
    return place_of_name(text, word, AS_A_WORD);
}

/* The first of the list that matches holds. */
static bool find_name(const rule_name *names, int count, slice text, qs_rules *rules)
{
    for (const rule_name *each = names; each < names + count; each++) {
        if (place_of_name(text, each->name, each->fit)) {
            *rules = each->rules;
            return true;
        }
    }
    return false;
}

/* The first in the text holds. */
static bool find_earliest_name(const rule_name *names, int count, slice text, qs_rules *rules)
{
    const char *earliest = text.end;
    for (const rule_name *each = names; each < names + count; each++) {
        const char *place = place_of_name(text, each->name, each->fit);
        if (place && place < earliest) {
            earliest = place;
            *rules = each->rules;
        }
    }
    return earliest < text.end;
}

const char *qs_other_row_game_named(slice text)
{
    static const char names[][2][16] = {
        {"pente", "Pente"},
        {"keryo", "Pente"},
        {"ninuki", "Ninuki"},
        {"二抜き", "Ninuki"},
        {"connect6", "Connect6"},
        {"connect 6", "Connect6"},
        {"connect-6", "Connect6"},
        {"connect six", "Connect6"},
        {"六子棋", "Connect6"},
        {"육목", "Connect6"},
        {"connect4", "Connect Four"},
        {"connect 4", "Connect Four"},
        {"connect four", "Connect Four"},
        {"pentago", "Pentago"},
    };
    for (int i = 0; i < COUNT_OF(names); i++)
        if (has_word(text, names[i][0]))
            return names[i][1];
    return NULL;
}

static bool denies_forbidden_points(slice text)
{
    static const char denials[][16] = {
        "无禁",      "無禁",         "不禁",           "禁手なし",    "禁じ手なし",   "禁手無",
        "no foul",   "no-foul",      "no forbid",      "no-forbid",   "non-renju",    "no renju",
        "not renju", "without foul", "without forbid", "no restrict", "unrestricted", "без фол",
    };
    for (int i = 0; i < COUNT_OF(denials); i++)
        if (slice_has(text, denials[i]))
            return true;
    return false;
}

/* A name may hold several of these, as "Standard Caro" and "Free Renju" do, so the game comes first
 * and then what is said of overlines. The numbers are the Gomocup's. */
bool qs_row_rules_named(slice text, qs_rules *rules)
{
    static const rule_name renju[] = {
        {"renju", QS_RENJU},      {"soosyrv", QS_RENJU},   {"soosorv", QS_RENJU},
        {"soosõrv", QS_RENJU},    {"taraguchi", QS_RENJU}, {"yamaguchi", QS_RENJU},
        {"tarannikov", QS_RENJU}, {"sakata", QS_RENJU},    {"rif", QS_RENJU, AS_A_WORD},
        {"连珠", QS_RENJU},       {"連珠", QS_RENJU},      {"禁手", QS_RENJU},
        {"有禁", QS_RENJU},       {"렌주", QS_RENJU},      {"эндзю", QS_RENJU},
    };
    static const rule_name others[] = {
        {"free", QS_FREESTYLE},      {"自由", QS_FREESTYLE},     {"standard", QS_STANDARD},
        {"exact", QS_STANDARD},      {"标准", QS_STANDARD},      {"標準", QS_STANDARD},
        {"swap2", QS_STANDARD},      {"0", QS_FREESTYLE, ALONE}, {"1", QS_STANDARD, ALONE},
        {"2", QS_RENJU, ALONE},      {"4", QS_RENJU, ALONE},     {"8", QS_CARO, ALONE},
        {"9", QS_CARO_EXACT, ALONE},
    };
    if (place_of_name(text, "caro", ANYWHERE)) {
        *rules = slice_has(text, "exact") ? QS_CARO_EXACT : QS_CARO;
        return true;
    }
    bool is_denied = denies_forbidden_points(text);
    if ((!is_denied && find_name(renju, COUNT_OF(renju), text, rules)) ||
        find_name(others, COUNT_OF(others), text, rules))
        return true;
    if (is_denied)
        *rules = QS_FREESTYLE;
    return is_denied;
}

/* Ing's, the British and the French rules count as Chinese or AGA rules do. */
static bool find_go_name(slice text, qs_rules *rules)
{
    static const rule_name names[] = {
        {"jap", QS_JAPANESE},
        {"日本", QS_JAPANESE},
        {"일본", QS_JAPANESE},
        {"jp", QS_JAPANESE, AS_A_WORD},
        {"jpn", QS_JAPANESE, AS_A_WORD},
        {"kor", QS_KOREAN},
        {"한국", QS_KOREAN},
        {"韩国", QS_KOREAN},
        {"韓国", QS_KOREAN},
        {"韓國", QS_KOREAN},
        {"kr", QS_KOREAN, AS_A_WORD},
        {"chin", QS_CHINESE},
        {"中国", QS_CHINESE},
        {"中國", QS_CHINESE},
        {"중국", QS_CHINESE},
        {"cn", QS_CHINESE, AS_A_WORD},
        {"chn", QS_CHINESE, AS_A_WORD},
        {"ing", QS_CHINESE, AS_A_WORD},
        {"goe", QS_CHINESE, AS_A_WORD},
        {"sst", QS_CHINESE, AS_A_WORD},
        {"应氏", QS_CHINESE},
        {"應氏", QS_CHINESE},
        {"応氏", QS_CHINESE},
        {"응씨", QS_CHINESE},
        {"aga", QS_AGA, AS_A_WORD},
        {"agabutton", QS_AGA},
        {"american", QS_AGA},
        {"bga", QS_AGA, AS_A_WORD},
        {"british", QS_AGA},
        {"ffg", QS_AGA, AS_A_WORD},
        {"french", QS_AGA},
        {"frança", QS_AGA},
        {"zealand", QS_NEW_ZEALAND},
        {"nz", QS_NEW_ZEALAND, AS_A_WORD},
        {"tromp", QS_TROMP_TAYLOR},
        {"tt", QS_TROMP_TAYLOR, AS_A_WORD},
        {"cgos", QS_TROMP_TAYLOR},
        {"wmsg", QS_CHINESE},
    };
    static const rule_name ways_to_count[] = {
        {"area", QS_CHINESE, AS_A_WORD},
        {"stone-scoring", QS_CHINESE},
        {"stone scoring", QS_CHINESE},
        {"stone_scoring", QS_CHINESE},
        {"stonescoring", QS_CHINESE},
        {"ancientarea", QS_CHINESE},
        {"数子", QS_CHINESE},
        {"territory", QS_JAPANESE},
        {"数目", QS_JAPANESE},
    };
    return find_earliest_name(names, COUNT_OF(names), text, rules) ||
           find_earliest_name(ways_to_count, COUNT_OF(ways_to_count), text, rules);
}

/* KataGo's names for rules with a group tax or a button. */
static void add_named_parts(slice text, qs_rule_parts *parts)
{
    if (slice_has(text, "ancient") || (slice_has(text, "stone") && slice_has(text, "scoring"))) {
        parts->tax = QS_GROUP_TAX;
        parts->ko = QS_SIMPLE_KO;
        parts->compensation = QS_NO_COMPENSATION;
    }
    parts->has_button = parts->counts_area && place_of_name(text, "button", ANYWHERE);
}

bool qs_go_rules_meant(slice text, qs_rules *rules, qs_rule_parts *parts)
{
    int said = qs_katago_rules_read(text, parts);
    bool is_named = said & SAYS_NONSENSE && find_go_name(text, rules);
    if (!is_named && said & SAYS_SCORING) {
        /* KataGo ends its games with dead stones still on the board. */
        parts->removes_dead |= !(said & SAYS_FRIENDLY_PASS);
        parts->has_button &= parts->counts_area;
        *rules = qs_go_nearest_rules(parts);
        return true;
    }
    if (!is_named)
        return false;
    *parts = qs_go_rules(*rules);
    add_named_parts(text, parts);
    return true;
}

bool qs_katago_rules_meant(slice text, qs_rule_parts *parts)
{
    text = qs_slice_trimmed(text);
    int said = qs_katago_rules_read(text, parts);
    if (slice_peek(text, 0) == '{' || said & ~SAYS_NONSENSE)
        return !(said & SAYS_NONSENSE) && qs_go_rules_are_valid(parts);
    qs_rules rules;
    if (!qs_go_rules_meant(text, &rules, parts))
        return false;
    if (has_word(text, "chinese") && !slice_has(text, "ogs") && !slice_has(text, "kgs"))
        parts->ko = QS_SIMPLE_KO;
    if (has_word(text, "ing") || has_word(text, "goe"))
        parts->allows_suicide = true;
    return true;
}
