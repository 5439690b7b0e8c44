/* Labels from recorded results. */
#ifndef QS_TRAIN_GO_COUNT_H
#define QS_TRAIN_GO_COUNT_H

#include "train/go/games.h"

/* Looks for dead stones that give a finished game its recorded lead: those that the scorer finds,
 * or those with one group changed. Fills all of the label but its place. */
bool label_by_count(const go_game *game, int recorded_lead, go_label *label);

#endif
