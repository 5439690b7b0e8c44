/* Live analysis, in the forms of Leela Zero and KataGo. */
#ifndef QS_CLI_GTP_ANALYSIS_H
#define QS_CLI_GTP_ANALYSIS_H

#include "cli/gtp/session.h"

typedef enum dialect { SILENT, LEELA, KATAGO } dialect;

enum { MOVE_SLOTS = QS_POINT_LIMIT - QS_PASS }; /* a move's slot is its number less QS_PASS */

/* For how many plies a side must avoid each move, and keep to those that are allowed. */
typedef struct restriction {
    int32_t avoids_for[MOVE_SLOTS], allows_for;
    bool is_allowed[MOVE_SLOTS];
} restriction;

typedef struct live_analysis {
    dialect dialect;
    qs_colour colour;
    int64_t interval_ms; /* 0 prints nothing until the end */
    int32_t lines;
    bool shows_ownership, shows_root, shows_line_ownership;
    restriction restrictions[2];

    /* These follow from those. Every kind of player obeys the first, and the engine both. */
    int32_t excluded_count, avoided_count;
    qs_point excluded[MOVE_SLOTS];
    qs_avoided_move avoided[2 * MOVE_SLOTS];
} live_analysis;

/* Reads "[colour] [centiseconds] [key value ...]". False if that is not what they are. */
bool analysis_read(live_analysis *wanted, const gtp *self, char *arguments);

/* One line, on standard output. */
void analysis_print(const live_analysis *wanted, const qs_board *board, const qs_report *report);

#endif
