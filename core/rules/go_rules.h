/* How Go's rule sets differ. */
#ifndef QS_RULES_GO_RULES_H
#define QS_RULES_GO_RULES_H

#include <quinstone/board.h>

typedef struct go_rules {
    bool counts_area;
    bool allows_suicide;
    bool removes_dead; /* otherwise every stone on the board counts as alive */
    enum { SIMPLE_KO, POSITIONAL_SUPERKO, SITUATIONAL_SUPERKO } repetition;
    enum { NO_COMPENSATION, EVERY_STONE, ALL_BUT_ONE } compensation;
    int usual_komi; /* in hundredths */
} go_rules;

const go_rules *qs_go_rules(qs_rules rules);

/* What White gets for a handicap. */
int qs_go_compensation(qs_rules rules, int handicap);

/* From Black's lead. */
static inline qs_result go_result_of(int lead)
{
    return lead > 0 ? QS_BLACK_WON : lead < 0 ? QS_WHITE_WON : QS_DRAWN;
}

/* The fixed handicap points, as GTP places them. False if the board has none for that many. */
bool qs_go_handicap_points(int width, int height, int stones, int points[9]);

#endif
