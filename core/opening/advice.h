/* The engine's decisions under an opening rule.
 *
 * Whoever moves before a swap gets the worse colour, and so seeks balance. Where n fifth moves must
 * be offered, White keeps the worst, so the position is worth Black's n-th best move. */
#ifndef QS_OPENING_ADVICE_H
#define QS_OPENING_ADVICE_H

#include "engine/engine.h"
#include "opening/rules.h"

/* As qs_engine_advise, with valid arguments. */
void qs_advise(qs_engine *engine, const row_game *game, const qs_opening *opening,
               const qs_request *request, qs_advice *advice);

#endif
