/* A look at a whole board before any reading: which stones are taken to be safe, and which groups
 * are left. */
#ifndef QS_GO_SOLVE_SURVEY_H
#define QS_GO_SOLVE_SURVEY_H

#include "base/regions.h"

typedef struct go_survey {
    int width, height;
    point_set board, empty, stones[2];
    point_set outside; /* empty points of a wide open space that is nearer to one colour */
    point_set safe;    /* whole chains */
    point_set proven;  /* those of them that are more than presumed */
} go_survey;

/* As a reader of a problem book does, it takes the chains that face the open board to be safe. */
void qs_survey_init(go_survey *survey, int width, int height, const point_set stones[2]);

/* Whether every chain has a liberty, which a set-up need not see to. */
bool qs_survey_is_legal(const go_survey *survey);

/* Whether some stones have a wide way out towards the centre. */
bool qs_survey_is_open(const go_survey *survey, const point_set *group);

/* Whether most of the board is open, as in a problem book, and not in a game. */
bool qs_survey_is_problem(const go_survey *survey);

/* The chain of a stone, and the unsafe chains of its colour that are joined to it by liberties. */
point_set qs_survey_group(const go_survey *survey, int stone);

/* Of either colour, among some points. */
point_set qs_survey_largest_chain(const point_set stones[2], const point_set *among);

static inline int survey_colour(const go_survey *survey, const point_set *stones)
{
    return qs_set_intersects(stones, &survey->stones[QS_WHITE]) ? QS_WHITE : QS_BLACK;
}

#endif
