/* Which search plays Go, and which evaluation it uses. */
#ifndef QS_ENGINE_GO_H
#define QS_ENGINE_GO_H

#include "engine/engine.h"

qs_status qs_search_go(qs_engine *engine, const go_game *game, qs_request *request,
                       const qs_report **report);

/* Lists the terms of the static evaluation that the player's search would use. */
qs_status qs_evaluate_go(qs_engine *engine, const go_game *game, const qs_player *player,
                         qs_term_listener *listener, void *context);

/* Scratch for the Go network between two searches, or null if the memory is too small. It is where
 * a search has its own, so a kept tree of Go's is safe. */
void *qs_engine_go_scratch(qs_engine *engine);

/* As qs_engine_predict. The engine must have a network. */
qs_status qs_predict_go(qs_engine *engine, const go_game *game, int symmetry,
                        qs_prediction *prediction);

#endif
