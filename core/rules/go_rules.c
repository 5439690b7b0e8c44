#include "rules/go_rules.h"

#include "base/assert.h"
#include "base/integer.h"

qs_rule_parts qs_go_rules(qs_rules rules)
{
    QS_ASSERT(QS_IS_GO(rules));
    bool counts_area = rules != QS_JAPANESE && rules != QS_KOREAN;
    return (qs_rule_parts){
        .struct_size = sizeof(qs_rule_parts),
        .ko = !counts_area                                 ? QS_SIMPLE_KO
              : rules == QS_AGA || rules == QS_NEW_ZEALAND ? QS_SITUATIONAL_SUPERKO
                                                           : QS_POSITIONAL_SUPERKO,
        .tax = counts_area ? QS_NO_TAX : QS_SEKI_TAX,
        .compensation = rules == QS_CHINESE ? QS_EVERY_STONE
                        : rules == QS_AGA   ? QS_ALL_BUT_ONE
                                            : QS_NO_COMPENSATION,
        .counts_area = counts_area,
        .allows_suicide = rules == QS_NEW_ZEALAND || rules == QS_TROMP_TAYLOR,
        .removes_dead = rules != QS_TROMP_TAYLOR,
    };
}

bool qs_go_rules_are_valid(const qs_rule_parts *parts)
{
    return (unsigned)parts->ko <= QS_SITUATIONAL_SUPERKO && (unsigned)parts->tax <= QS_GROUP_TAX &&
           (unsigned)parts->compensation <= QS_ALL_BUT_ONE &&
           (parts->counts_area || (parts->removes_dead && !parts->has_button));
}

qs_rules qs_go_nearest_rules(const qs_rule_parts *parts)
{
    if (!parts->counts_area)
        return QS_JAPANESE;
    if (parts->allows_suicide)
        return parts->removes_dead ? QS_NEW_ZEALAND : QS_TROMP_TAYLOR;
    return parts->ko == QS_SITUATIONAL_SUPERKO || parts->compensation == QS_ALL_BUT_ONE
               ? QS_AGA
               : QS_CHINESE;
}

int qs_go_default_komi(qs_rules rules, bool has_button, int handicap)
{
    enum { TIE_BREAKER = 50 };
    if (handicap)
        return TIE_BREAKER;
    return rules == QS_NEW_ZEALAND || has_button ? 700 : qs_go_rules(rules).counts_area ? 750 : 650;
}

bool qs_go_opening_follow(go_opening *opening, int colour, int point)
{
    enum { TELLING_TURNS = 10 }; /* later, a move out of turn is a pass that was not written down */
    if (point == QS_PASS)
        return false;
    if (colour == QS_BLACK && !opening->set_up && !opening->turns) {
        opening->run++;
        return true;
    }
    opening->is_position = colour != (opening->turns++ % 2 ? QS_BLACK : QS_WHITE);
    return !opening->is_position && opening->turns < TELLING_TURNS;
}

bool qs_go_handicap_points(int width, int height, int stones, qs_point points[9])
{
    int shorter = min_int(width, height);
    bool has_middles = width % 2 && height % 2 && shorter > 7;
    if (stones < 2 || stones > (shorter < 7 ? 0 : has_middles ? 9 : 4))
        return false;
    enum { LOW, MIDDLE, HIGH };
    static const uint8_t order[8][2] = {
        {LOW, LOW},    {HIGH, HIGH},   {LOW, HIGH},   {HIGH, LOW},
        {LOW, MIDDLE}, {HIGH, MIDDLE}, {MIDDLE, LOW}, {MIDDLE, HIGH},
    };
    int line_x = width < 13 ? 2 : 3, line_y = height < 13 ? 2 : 3;
    const int xs[] = {line_x, width / 2, width - 1 - line_x};
    const int ys[] = {line_y, height / 2, height - 1 - line_y};
    for (int i = 0; i < stones; i++) {
        bool is_centre = i == stones - 1 && stones >= 5 && stones % 2;
        points[i] = is_centre ? QS_POINT(xs[MIDDLE], ys[MIDDLE])
                              : QS_POINT(xs[order[i][0]], ys[order[i][1]]);
    }
    return true;
}

int qs_star_points(int width, int height, qs_point points[9])
{
    int count = min_int(width, height) >= 19 ? 9 : 5;
    if (qs_go_handicap_points(width, height, count, points))
        return count;
    return qs_go_handicap_points(width, height, 4, points) ? 4 : 0;
}
