/* Go behind the game interface, for the textbook searches. Two passes end the game, which is
 * counted by area with every stone alive, whatever the rules: a search captures what is dead. */
#ifndef QS_GO_PLAYER_CLASSIC_STATE_H
#define QS_GO_PLAYER_CLASSIC_STATE_H

#include <quinstone/evaluation.h>

#include "rules/go_game.h"

/* A state is a go_game. Its playouts are light: uniformly random, but never filling an eye. */
const qs_game *qs_go_interface(void);

/* The terms of its evaluation: each point that counts for a side, and the komi. */
void qs_go_list_terms(const go_game *game, qs_term_listener *listener, void *context);

/* Black's, in points and without komi, with every stone alive. */
int qs_go_area_lead(const go_board *board);

/* The same with the komi, whether the game is over or not. */
qs_result qs_go_area_result(const go_game *game);

#endif
