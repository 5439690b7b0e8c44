/* Live analysis, in the forms of Leela Zero and KataGo. */
#ifndef QS_CLI_GTP_ANALYSIS_H
#define QS_CLI_GTP_ANALYSIS_H

#include "cli/gtp/session.h"

typedef enum dialect { SILENT, LEELA, KATAGO } dialect;

typedef struct live_analysis {
    dialect dialect;
    qs_colour colour;
    int64_t interval_ms; /* 0 prints nothing until the end */
    int32_t lines;
    bool shows_ownership, shows_root;
    bool has_allowed;
    bool is_allowed[QS_POINT_LIMIT - QS_PASS], is_avoided[QS_POINT_LIMIT - QS_PASS];
    int32_t excluded_count; /* these follow from those */
    qs_point excluded[QS_POINT_LIMIT + 1];
} live_analysis;

/* Reads "[colour] [centiseconds] [key value ...]". False if that is not what they are. */
bool analysis_read(live_analysis *wanted, const gtp *self, char *arguments);

/* One line, on standard output. */
void analysis_print(const live_analysis *wanted, const qs_board *board, const qs_report *report);

#endif
