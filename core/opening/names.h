/* Renju's 26 openings. */
#ifndef QS_OPENING_NAMES_H
#define QS_OPENING_NAMES_H

#include <quinstone/opening.h>

#include "rules/row_game.h"

/* These behave as qs_opening_at and qs_board_opening. */
const qs_named_opening *qs_named_opening_at(int index);
const qs_named_opening *qs_named_opening_of(const row_game *game);

#endif
