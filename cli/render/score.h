/* A Go score as text and as JSON. */
#ifndef QS_CLI_RENDER_SCORE_H
#define QS_CLI_RENDER_SCORE_H

#include <jansson.h>

#include "support/verdicts.h"

/* The board, the groups that are dead or in doubt, the count with its parts, and the result. */
void print_score(const qs_board *board, const qs_score *score);

void print_influence(const qs_board *board, const int16_t *influence);

json_t *score_json(const qs_board *board, const qs_score *score);

/* Row by row from the top left. */
json_t *influence_json(const qs_board *board, const int16_t *influence);

json_t *ownership_json(const qs_board *board, const int16_t *ownership);

#endif
