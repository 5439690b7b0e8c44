/* A request for analysis: a game, the turns of it to search, and what to report. */
#ifndef QS_CLI_ANALYSIS_QUERY_H
#define QS_CLI_ANALYSIS_QUERY_H

#include "cli/analysis/game.h"
#include "cli/analysis/settings.h"

typedef struct query_turn {
    int64_t priority;
    int number; /* of moves played */
} query_turn;

typedef struct query {
    json_t *id;
    query_game game;
    analysis_settings settings; /* max_visits includes max_playouts */
    query_turn *turns;          /* the most urgent first */
    int turn_count;
    qs_avoided_move *avoided;
    int avoided_count;
    bool shows_ownership, shows_moves_ownership, shows_policy;
    double first_report_s, report_interval_s; /* infinite if not asked for */
} query;

/* Null if the request was refused. */
query *query_read(fields request, const analysis_settings *usual);
void query_free(query *self);

/* About how much memory it holds. */
size_t query_bytes(const query *self);

#endif
