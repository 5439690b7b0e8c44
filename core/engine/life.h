/* The engine's answer on life and death. */
#ifndef QS_ENGINE_LIFE_H
#define QS_ENGINE_LIFE_H

#include "engine/engine.h"

enum { NODES_PER_VISIT = 250 }; /* of the solver, in the time of a visit with the Go network */

/* Lays a reader out in the spare memory. Null if that is too small. */
life_reader *qs_engine_life_reader(qs_engine *engine);

/* Fills in engine->life, but for its sentences. The request is valid. */
qs_status qs_read_life(qs_engine *engine, const go_game *game, const qs_life_request *request);

#endif
