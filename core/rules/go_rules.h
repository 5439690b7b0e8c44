/* How Go's rule sets differ. */
#ifndef QS_RULES_GO_RULES_H
#define QS_RULES_GO_RULES_H

#include <quinstone/board.h>

/* Of a named rule set. */
qs_rule_parts qs_go_rules(qs_rules rules);

/* A number below 512 that tells all rules apart. */
static inline int go_rules_key(const qs_rule_parts *parts)
{
    return ((parts->ko * 3 + parts->tax) * 3 + parts->compensation) << 4 | parts->counts_area << 3 |
           parts->allows_suicide << 2 | parts->has_button << 1 | parts->removes_dead;
}

static inline bool go_is_named(const qs_rule_parts *parts, qs_rules rules)
{
    qs_rule_parts named = qs_go_rules(rules);
    return go_rules_key(parts) == go_rules_key(&named);
}

/* Whether each part is in range, and they go together. */
bool qs_go_rules_are_valid(const qs_rule_parts *parts);

/* The named set that is most like the parts. */
qs_rules qs_go_nearest_rules(const qs_rule_parts *parts);

/* For a game that states none, in hundredths. */
int qs_go_default_komi(qs_rules rules, bool has_button, int handicap);

/* Tells the handicap from the first moves, where nobody states it. It is Black's set-up stones,
 * or else a run of Black's moves, if the sides then take turns. If they do not, a position is being
 * entered stone by stone. */
typedef struct go_opening {
    int set_up; /* given at the start; the rest start as zero */
    int run;
    int turns;
    bool is_position;
} go_opening;

/* Takes the next move. False once later ones cannot matter. */
bool qs_go_opening_follow(go_opening *opening, int colour, int point);

static inline int go_opening_handicap(const go_opening *opening)
{
    int stones = opening->set_up + opening->run;
    return opening->is_position || stones < 2 ? 0 : stones;
}

/* From Black's lead. */
static inline qs_result go_result_of(int lead)
{
    return lead > 0 ? QS_BLACK_WON : lead < 0 ? QS_WHITE_WON : QS_DRAWN;
}

/* The fixed handicap points, as the GTP 2 specification places them. False if the board has none
 * for that many. */
bool qs_go_handicap_points(int width, int height, int stones, qs_point points[9]);

/* As qs_board_star_points. */
int qs_star_points(int width, int height, qs_point points[9]);

#endif
