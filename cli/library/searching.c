#include "cli/library/searching.h"

#include <stdlib.h>

#include "host/library/analysis.h"
#include "support/fail.h"

void keep_report(library *store, const qs_board *board, const qs_report *report,
                 bool is_of_all_moves)
{
    keyed_position at = position_of(board);
    library_begin(store, true);
    library_link_moves(store, board);
    for (int i = 0; i < report->line_count; i++) {
        library_verdict line = verdict_of_line(report->lines[i]);
        library_keep_line(store, &at, &line,
                          (!i && is_of_all_moves) || line.result == QS_PROVEN_WIN);
    }
    library_end(store);
}

void keep_advice(library *store, const qs_board *board, const qs_advice *advice)
{
    qs_line lines[QS_MAX_OFFERS];
    const qs_line *order[QS_MAX_OFFERS];
    for (int i = 0; i < advice->candidate_count; i++) {
        const qs_candidate *move = &advice->candidates[i];
        int score = qs_board_turn(board) == QS_BLACK ? move->score : -move->score;
        qs_proof proven = !move->proven ? QS_UNPROVEN
                          : score > 0   ? QS_PROVEN_WIN
                          : score < 0   ? QS_PROVEN_LOSS
                                        : QS_PROVEN_DRAW;
        lines[i] = (qs_line){&move->move, 1, score, proven, .depth = move->depth};
        order[i] = &lines[i];
    }
    keep_report(store, board, &(qs_report){order, advice->candidate_count}, false);
}

static library_view *look_up(library *store, const qs_board *board)
{
    keyed_position at = position_of(board);
    library_begin(store, false);
    library_view *view = library_view_of(store, &at, NULL, true);
    library_end(store);
    return view;
}

static bool is_same_move(const qs_board *board, qs_point a, qs_point b)
{
    qs_point images[7];
    bool is_same = a == b;
    for (int i = qs_board_symmetric_moves(board, a, images); i--;)
        is_same |= images[i] == b;
    return is_same;
}

/* An estimate for a move that the search has passed over must be as deep as the search. */
static void merge_line(merged_report *self, int *count, const qs_board *board,
                       const qs_request *request, const library_verdict *known)
{
    bool is_allowed = known->is_own && known->length && known->line[0] >= 0;
    for (int i = 0; i < request->excluded_count && is_allowed; i++)
        is_allowed = !is_same_move(board, request->excluded[i], known->line[0]);
    if (!is_allowed)
        return;
    qs_line *rival = self->lines;
    while (rival < self->lines + *count &&
           !(rival->length && is_same_move(board, rival->moves[0], known->line[0])))
        rival++;
    bool has_rival = rival < self->lines + *count;
    library_verdict old = has_rival ? verdict_of_line(rival) : (library_verdict){0};
    if (has_rival ? !verdict_improves_on(known, &old)
                  : !known->result && self->searched && known->depth < self->lines->depth)
        return;
    if (has_rival)
        rival->length = 0;
    self->lines[(*count)++] = verdict_line(known);
}

static int compare_lines(const void *left, const void *right)
{
    const qs_line *a = *(const qs_line *const *)left, *b = *(const qs_line *const *)right;
    return a->score != b->score ? b->score - a->score : (a > b) - (a < b);
}

static void merge(merged_report *self, const qs_board *board, const qs_request *request)
{
    int count = 0, kept = 0;
    for (; count < self->report.line_count; count++)
        self->lines[count] = *self->report.lines[count];
    self->searched = count;
    merge_line(self, &count, board, request, &self->view->here.verdict);
    for (int i = 0; self->searched && i < self->view->move_count; i++)
        merge_line(self, &count, board, request, &self->view->moves[i].verdict);
    const qs_line *order[COUNT_OF(self->lines)];
    for (int i = 0; i < count; i++)
        if (self->lines[i].length)
            order[kept++] = &self->lines[i];
    qsort(order, (size_t)kept, sizeof(const qs_line *), compare_lines);
    self->report.lines = self->order;
    self->report.line_count = min_int(kept, max_int(request->lines, 1));
    for (int i = 0; i < self->report.line_count; i++)
        self->order[i] = order[i];
}

qs_status search_with_library(library *store, qs_engine *engine, const qs_board *board,
                              const qs_request *request, merged_report *merged)
{
    merged->report = (qs_report){0};
    if (!(merged->view = look_up(store, board)))
        return QS_ERROR_FILE;
    const library_verdict *known = &merged->view->here.verdict;
    bool is_enough = known->is_own && known->length && request->lines <= 1 &&
                     !request->excluded_count &&
                     (known->result || (request->depth && known->depth >= request->depth));
    if (!is_enough) {
        const qs_report *report;
        qs_status status = qs_engine_search(engine, board, request, &report);
        if (status != QS_OK)
            return status;
        merged->report = *report;
        keep_report(store, board, report, !request->excluded_count);
        /* If the library has failed, the search's own lines still stand. */
        library_view *later = look_up(store, board);
        if (later) {
            library_view_free(merged->view);
            merged->view = later;
        }
    }
    merge(merged, board, request);
    return QS_OK;
}

typedef struct found_line {
    keyed_position at;
    library_verdict verdict;
} found_line;

const qs_line *probe_library(void *context, const qs_board *board)
{
    review_memory *self = context;
    keyed_position at = position_of(board);
    library_entry entry;
    library_begin(self->store, false);
    library_entry_at(self->store, &at, &entry);
    library_end(self->store);
    self->known = entry.verdict;
    self->line = verdict_line(&self->known);
    return self->known.is_own && self->known.length ? &self->line : NULL;
}

void hold_line(void *context, const qs_board *board, const qs_line *line)
{
    review_memory *self = context;
    if ((self->count & (self->count - 1)) == 0)
        self->found = allocated(realloc(self->found, (2 * self->count + 1) * sizeof *self->found));
    self->found[self->count++] = (found_line){position_of(board), verdict_of_line(line)};
}

void keep_review(review_memory *self, const qs_board *end)
{
    library_begin(self->store, true);
    library_link_moves(self->store, end);
    for (size_t i = 0; i < self->count; i++)
        library_keep_line(self->store, &self->found[i].at, &self->found[i].verdict, true);
    library_end(self->store);
    free(self->found);
}
