/* Life-and-death problems to learn from. None comes from a book: they are made up at random, or
 * taken from people's games. */
#ifndef QS_TRAIN_LIFE_PROBLEMS_H
#define QS_TRAIN_LIFE_PROBLEMS_H

#include "go/solve/survey.h"
#include "rules/go_game.h"

typedef struct life_problem {
    go_survey survey;
    point_set targets;
} life_problem;

/* A loose ring of stones inside a loose wall, against a corner or a side. False if it came to
 * nothing. */
bool problem_make_up(life_problem *problem, uint64_t *random);

/* A group that is shut in, somewhere in a game, with all but its surroundings cleared away. */
bool problem_from_game(life_problem *problem, const go_game *game, uint64_t *random);

/* Adds, removes or recolours a stone near the targets. */
bool problem_mutate(life_problem *problem, uint64_t *random);

#endif
