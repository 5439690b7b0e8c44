/* Those of KataGo's settings that have a meaning here. They come from its configuration files, then
 * from -override-config, then from our own flags, and last from a query. */
#ifndef QS_CLI_ANALYSIS_SETTINGS_H
#define QS_CLI_ANALYSIS_SETTINGS_H

#include "cli/analysis/fields.h"
#include "cli/options/options.h"

#define MAX_VISITS (INT64_C(1) << 50)

enum { SIDE_TO_MOVE = QS_EMPTY };

static inline qs_colour side_meant(qs_colour side, const qs_board *board)
{
    return side == SIDE_TO_MOVE ? qs_board_turn(board) : side;
}

typedef struct analysis_settings {
    int64_t max_visits, max_playouts, max_time_ms; /* 0 is no limit */
    qs_colour perspective;                         /* or SIDE_TO_MOVE */
    int32_t pv_length;                             /* after the first move */
    double root_noise;
    double playout_doubling;
    qs_colour doubled_side; /* or SIDE_TO_MOVE */
    uint64_t seed;
    bool ignores_history, turns_board;
    bool infers_handicap; /* from a run of Black's moves */
    bool warns_of_fields;
    int32_t analysis_threads, search_threads;
} analysis_settings;

/* Dies on a bad file or value. */
analysis_settings settings_load(const options *opts);

/* Applies a query's overrideSettings, or refuses it. */
bool settings_override(analysis_settings *settings, fields request);

#endif
