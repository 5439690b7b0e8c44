/* The network that is being taught, as it helps to choose what the teacher is asked. */
#ifndef QS_TRAIN_GO_STUDENT_H
#define QS_TRAIN_GO_STUDENT_H

#include "rules/go_game.h"

/* Null gives the built-in weights. Dies on a bad file. */
void student_load(const char *weights);

/* Black's, in hundredths of a point of area, without komi. */
int student_lead(const go_game *game);

/* A legal move, drawn from its policy. */
int student_move(const go_game *game, uint64_t *random);

#endif
