/* The ways into the five-in-a-row engine: search for the best moves, or solve by threats. Both go
 * on to look for a shorter win once they have a proof. */
#ifndef QS_GOMOKU_SEARCH_PLAYER_H
#define QS_GOMOKU_SEARCH_PLAYER_H

#include "gomoku/search/engine.h"

/* The game must be in play with k = 5, and the request valid. Both fill engine->out.report. */
qs_status qs_gomoku_search(gomoku_engine *engine, const row_game *game, const qs_request *request,
                           search_style style);
void qs_gomoku_solve(gomoku_engine *engine, const row_game *game, const qs_request *request,
                     qs_threats threats);

/* For writing proofs: a win by likely threats, made about as short as is worth the nodes. It has no
 * plies if none is found. Returns the nodes. */
uint64_t qs_gomoku_short_win(gomoku_engine *engine, const row_game *game, const qs_request *request,
                             qs_threats threats, forced_win *win);

/* Whether it is proven that no move but the request's one excluded move wins by threats. The side
 * to move must have no five to make or to block. */
bool qs_gomoku_rules_out_threats(gomoku_engine *engine, const row_game *game,
                                 const qs_request *request);

#endif
