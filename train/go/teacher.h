/* An engine that gives its network's raw output for a position, by GTP and KataGo's kata-raw-nn. */
#ifndef QS_TRAIN_GO_TEACHER_H
#define QS_TRAIN_GO_TEACHER_H

#include "host/process.h"
#include "train/go/games.h"

/* Both exit, saying why, if the teacher fails. */
child_process *teacher_start(const char *command, int size);

/* The game must have a move, unless Black is to play. Fills all of the label but its place.
 * The komi is in half points. */
void teacher_label(child_process *teacher, const go_game *game, int half_points, go_label *label);

void teacher_stop(child_process *teacher);

#endif
