/* Seki detection. A group without two eyes lives only in seki: beside an opposing group that lacks
 * them too, where neither side can approach the other. */
#ifndef QS_GO_LIFE_SEKI_H
#define QS_GO_LIFE_SEKI_H

#include "go/life/eyes.h"
#include "go/life/ownership.h"

/* Revives the stones of a colour that are marked dead, but are in seki. */
void qs_seki_revive(ownership_map *ownership, marked_board *marked, int colour);

/* Marks as dead the doubtful groups that have neither two eyes nor a seki. */
void qs_seki_kill_groups_not_in_seki(const ownership_map *ownership, marked_board *marked);

/* Once the dead stones are known: as qs_eyes_assess, but the groups left short of eyes are exactly
 * those in seki. */
void qs_seki_find(const marked_board *marked, int colour, eye_report *eyes);

#endif
