#include "record/rule_names.h"

#include "base/integer.h"

typedef struct rule_word {
    char word[12];
    qs_rules rules;
    bool stands_alone; /* it is too short to look for among others */
} rule_word;

static bool find_word(const rule_word *words, int count, slice text, qs_rules *rules)
{
    for (int i = 0; i < count; i++) {
        if (words[i].stands_alone ? qs_slice_is(text, words[i].word)
                                  : slice_has(text, words[i].word)) {
            *rules = words[i].rules;
            return true;
        }
    }
    return false;
}

/* The first that matches holds. The numbers are the Gomocup's, and the openings are Renju's. */
bool qs_row_rules_named(slice text, qs_rules *rules)
{
    static const rule_word words[] = {
        {"freestyle", QS_FREESTYLE}, {"renju", QS_RENJU},
        {"standard", QS_STANDARD},   {"caro-exact", QS_CARO_EXACT},
        {"caro", QS_CARO},           {"soosyrv", QS_RENJU},
        {"soosorv", QS_RENJU},       {"taraguchi", QS_RENJU},
        {"yamaguchi", QS_RENJU},     {"sakata", QS_RENJU},
        {"tarannikov", QS_RENJU},    {"连珠", QS_RENJU},
        {"連珠", QS_RENJU},          {"有禁", QS_RENJU},
        {"无禁", QS_FREESTYLE},      {"free", QS_FREESTYLE},
        {"swap2", QS_STANDARD},      {"rif", QS_RENJU, true},
        {"0", QS_FREESTYLE, true},   {"1", QS_STANDARD, true},
        {"2", QS_RENJU, true},       {"4", QS_RENJU, true},
        {"8", QS_CARO, true},        {"9", QS_CARO_EXACT, true},
    };
    return find_word(words, COUNT_OF(words), text, rules);
}

bool qs_go_rules_named(slice text, qs_rules *rules)
{
    static const rule_word words[] = {
        {"jap", QS_JAPANESE},          {"chin", QS_CHINESE},       {"kor", QS_KOREAN},
        {"zealand", QS_NEW_ZEALAND},   {"tromp", QS_TROMP_TAYLOR}, {"日本", QS_JAPANESE},
        {"中国", QS_CHINESE},          {"한국", QS_KOREAN},        {"aga", QS_AGA, true},
        {"nz", QS_NEW_ZEALAND, true},  {"jp", QS_JAPANESE, true},  {"jpn", QS_JAPANESE, true},
        {"cn", QS_CHINESE, true},      {"chn", QS_CHINESE, true},  {"kr", QS_KOREAN, true},
        {"tt", QS_TROMP_TAYLOR, true}, {"aga ", QS_AGA},
    };
    return find_word(words, COUNT_OF(words), text, rules);
}

const char *qs_rules_title(qs_rules rules)
{
    static const char rows[][11] = {"Freestyle", "Standard", "Renju", "Caro", "Caro-Exact"};
    static const char go[][13] = {"Japanese", "Korean", "Chinese", "AGA", "NZ", "Tromp-Taylor"};
    return QS_IS_GO(rules) ? go[rules - QS_JAPANESE] : rows[rules];
}
