/* Searches that use a library and add to it. */
#ifndef QS_CLI_LIBRARY_SEARCHING_H
#define QS_CLI_LIBRARY_SEARCHING_H

#include "host/library/view.h"

typedef struct merged_report {
    qs_report report;
    library_view *view; /* the caller frees it; the lines point into it */
    const qs_line *order[QS_MAX_LINES];
    qs_line lines[QS_MAX_LINES + MAX_KNOWN_MOVES + 1];
    int searched; /* the lines after so many are the library's */
} merged_report;

/* As qs_engine_search. A proof, or the depth that is asked for, spares the search. Otherwise its
 * lines are kept, and then give way to the library's where those are deeper. The library's own
 * failure is in store->error. */
qs_status search_with_library(library *store, qs_engine *engine, const qs_board *board,
                              const qs_request *request, merged_report *merged);

static inline bool is_from_library(const merged_report *merged, const qs_line *line)
{
    return line >= merged->lines + merged->searched;
}

/* Keeps a report's lines, in a transaction of its own. */
void keep_report(library *store, const qs_board *board, const qs_report *report,
                 bool is_of_all_moves);

/* The same for the moves that were searched for some advice. */
void keep_advice(library *store, const qs_board *board, const qs_advice *advice);

/* What a review finds is held back until its end, so that no writer waits for it. It starts as all
 * zero but for the library. */
typedef struct review_memory {
    library *store;
    library_verdict known;
    qs_line line;
    struct found_line *found;
    size_t count;
} review_memory;

/* For a qs_review_request, whose context starts with a review_memory. */
const qs_line *probe_library(void *context, const qs_board *board);
void hold_line(void *context, const qs_board *board, const qs_line *line);

/* Keeps and frees what is held, with the moves to the game's end. */
void keep_review(review_memory *self, const qs_board *end);

#endif
