/* A review in progress: its budget, and the board on which its positions are searched. */
#ifndef QS_REVIEW_REVIEWER_H
#define QS_REVIEW_REVIEWER_H

#include "engine/engine.h"
#include "review/review.h"

enum { WHOLE_BUDGET = 1000 }; /* shares of it are in thousandths */

/* In Go the rest is for reading life and death. */
enum { GO_SEARCH_BUDGET = QS_SMALL ? WHOLE_BUDGET : 930 };

typedef struct reviewer {
    qs_engine *engine;
    qs_record *record;
    qs_board *board;
    const qs_review_request *request;
    game_review *review;
    struct go_scorer *scorer;
    int64_t start_ms;
    uint64_t nodes;
} reviewer;

int64_t qs_reviewer_elapsed_ms(const reviewer *self);
bool qs_reviewer_is_late(const reviewer *self);
/* Once it is, the review is incomplete. */
bool qs_reviewer_is_stopped(const reviewer *self);

/* The share of the budget that is spent. */
int qs_reviewer_progress(const reviewer *self);

/* A search with one of some equal parts of what may still be spent, up to the share `until`. */
qs_request qs_reviewer_request(const reviewer *self, int until, int parts);

/* Puts the position after a step's move on the board. */
void qs_reviewer_replay(const reviewer *self, review_step *step);

evaluated_line qs_copy_best_line(const qs_report *report);

#endif
