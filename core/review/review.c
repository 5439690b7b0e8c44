/* Backward analysis. Every position is searched once, from the end backwards, so that proofs and
 * evaluations are in the engine's tables when the positions before need them. The rest of the
 * budget goes to a second, longer look at the moves that seem to be mistakes, worst first. When
 * time is up, what is unsearched stays so. */
#include "review/review.h"

#include "base/assert.h"
#include "base/memory.h"
#include "go/scoring/scorer.h"
#include "record/replay.h"
#include "record/sgf_points.h"
#include "review/fates.h"
#include "review/go_analysis.h"
#include "review/read_fates.h"
#include "review/row_analysis.h"
#include "review/verdicts.h"

/* The first pass's shares of the budget. In Go it gives every move's loss, and so gets more. */
enum { ROW_FIRST_PASS = 550, MAX_GO_FIRST_PASS = 750, FIRST_PASS_FOR_ONE_MOVE = 50 };

/* The budget that is left is shared as if for so many more second looks. */
enum { MIN_CHECKS = 3, MAX_ROW_CHECKS = 8, MAX_GO_CHECKS = 40 };

/* The least that a second look takes, in searches of the first pass. */
enum { ROW_CHECK_SEARCHES = 2, GO_CHECK_SEARCHES = 3 };

static int32_t end_of_line(const qs_record *record, int32_t node)
{
    while (first_child(record, node))
        node = first_child(record, node);
    return node;
}

size_t qs_review_bytes(const qs_record *record, int32_t node)
{
    size_t steps = 1 + (size_t)min_int(qs_tree_move_number(record, end_of_line(record, node)),
                                       QS_MAX_GO_MOVES);
    size_t go_bytes = arena_cost(sizeof(go_scorer)) + arena_cost(steps * sizeof(go_step));
    return (QS_IS_GO(record->board.rules) ? go_bytes : 0) + arena_cost(sizeof(game_review)) +
           arena_cost(steps * sizeof(review_step)) +
           arena_cost(steps * sizeof(qs_reviewed_move *)) + arena_cost(steps * sizeof(int32_t));
}

static void list_steps(game_review *review, const qs_record *record, int32_t last)
{
    review_step *step = &review->steps[review->info.move_count];
    step->position = last;
    step->is_comparable = true;
    for (int32_t node = last; node != ROOT; node = node_at(record, node)->info.parent) {
        const qs_record_node *info = &node_at(record, node)->info;
        step->is_comparable &= !qs_sgf_sets_up(record, node);
        if (info->colour == QS_EMPTY)
            continue;
        step->info = (qs_reviewed_move){node, info->colour, info->move};
        step--;
        step->position = info->parent;
        step->is_comparable = true;
    }
    QS_ASSERT(step == review->steps);
    step->info = (qs_reviewed_move){ROOT, QS_EMPTY, QS_NO_POINT};
    step->is_comparable = false;
}

static game_review *start_review(arena *memory, const qs_record *record, int32_t last, int moves)
{
    size_t count = 1 + (size_t)moves;
    game_review *review = arena_take(memory, sizeof *review);
    review->steps = arena_take(memory, count * sizeof *review->steps);
    const qs_reviewed_move **info = arena_take(memory, count * sizeof(qs_reviewed_move *));
    review->mistakes = arena_take(memory, count * sizeof *review->mistakes);
    review->info = (qs_review){info, moves, review->mistakes, .summary = review->summary};
    zero_bytes(review->steps, count * sizeof *review->steps);
    list_steps(review, record, last);
    bool is_go = QS_IS_GO(record->board.rules);
    go_step *go_steps = is_go ? arena_take(memory, count * sizeof *go_steps) : NULL;
    for (size_t i = 0; i < count; i++) {
        info[i] = &review->steps[i].info;
        review->steps[i].best.win_rate = QS_MILLION / 2;
        review->steps[i].go = is_go ? &go_steps[i] : NULL;
    }
    return review;
}

static void report_progress(const reviewer *self)
{
    const qs_review_request *request = self->request;
    if (request->on_progress) {
        qs_review_update_verdicts(self->review);
        request->on_progress(request->context, &self->review->info, qs_reviewer_progress(self));
    }
}

/* Searches the positions from the last back to `first`, with a share of the budget. */
static qs_status search_back_to(reviewer *self, int first, int share)
{
    qs_review *info = &self->review->info;
    int number = info->move_count;
    for (bool may_go_on = true; may_go_on && number >= first;) {
        review_step *step = &self->review->steps[number];
        qs_status status = (step->go ? qs_go_first_look : qs_row_first_look)(
            self, step, qs_reviewer_request(self, share, number - first + 1));
        if (status != QS_OK)
            return status;
        /* The clock may cut a search off before it has begun, and it is then tried again. */
        number -= step->info.is_searched;
        report_progress(self);
        may_go_on = !qs_reviewer_is_stopped(self) && !qs_reviewer_is_late(self) &&
                    (step->info.is_searched || self->request->time_ms);
    }
    info->incomplete |= number >= first;
    return QS_OK;
}

static qs_status check(reviewer *self, review_step *step, int parts, int parts_once_proven)
{
    return step->go ? qs_go_second_look(self, step, parts)
                    : qs_row_second_look(self, step, parts, parts_once_proven);
}

static int first_pass(const reviewer *self)
{
    int positions = self->review->info.move_count + 1;
    int go_share = WHOLE_BUDGET * positions / (positions + MIN_CHECKS * GO_CHECK_SEARCHES);
    return self->board->go ? min_int(go_share, MAX_GO_FIRST_PASS) : ROW_FIRST_PASS;
}

static qs_status check_suspects(reviewer *self)
{
    qs_status status = QS_OK;
    bool is_go = self->board->go;
    int search_share = first_pass(self) / (self->review->info.move_count + 1);
    int check_share = (is_go ? GO_CHECK_SEARCHES : ROW_CHECK_SEARCHES) * search_share;
    while (status == QS_OK && !qs_reviewer_is_stopped(self)) {
        qs_review_update_verdicts(self->review);
        int worst = 0, suspects = qs_find_suspects(self->review, &worst);
        int parts = clamp_int(suspects + 1, MIN_CHECKS, is_go ? MAX_GO_CHECKS : MAX_ROW_CHECKS);
        int left = (is_go ? GO_SEARCH_BUDGET : WHOLE_BUDGET) - qs_reviewer_progress(self);
        parts = clamp_int(left / (check_share + 1), 1, parts);
        /* A short look may still find a proof, but not a better estimate. */
        if (!suspects || left <= (is_go ? check_share : search_share / 2))
            break;
        status = check(self, &self->review->steps[worst], parts, parts);
        report_progress(self);
        if (!self->review->steps[worst].is_checked)
            break;
    }
    return status;
}

/* Readies the review of the line that ends at a node. */
static qs_status start(reviewer *self, int32_t last, arena memory)
{
    self->start_ms = qs_reviewer_elapsed_ms(self);
    qs_status status = qs_replay_to(self->record, &last, self->board, NULL, NULL);
    int moves = qs_tree_move_number(self->record, last);
    const go_game *go = self->board->go;
    if (status != QS_OK || moves >= QS_MAX_GO_MOVES || (go && go->move_count == MAX_GO_MOVES))
        return status != QS_OK ? status : QS_ERROR_TOO_MANY_MOVES;
    self->review = start_review(&memory, self->record, last, moves);
    self->scorer = go ? arena_take(&memory, sizeof *self->scorer) : NULL;
    self->review->board = self->board->options;
    for (int number = 1; !QS_SMALL && !go && number <= min_int(moves, self->request->opening_moves);
         number++)
        self->review->steps[number].is_comparable = false;
    return QS_OK;
}

static void finish(reviewer *self)
{
    qs_review_update_verdicts(self->review);
#if !QS_SMALL
    if (self->board->go) {
        qs_read_fate_changes(self);
        qs_find_fate_changes(self->review);
    }
#endif
}

qs_status qs_review_run(qs_engine *engine, qs_record *record, qs_board *board,
                        const qs_review_request *request, arena memory, const qs_review **review)
{
    reviewer self = {engine, record, board, request};
    qs_status status = start(&self, end_of_line(record, request->node), memory);
    if (status != QS_OK || (status = search_back_to(&self, 0, first_pass(&self))) != QS_OK ||
        (status = check_suspects(&self)) != QS_OK)
        return status;
    finish(&self);
    *review = &self.review->info;
    return QS_OK;
}

qs_status qs_review_one_move(qs_engine *engine, qs_record *record, qs_board *board,
                             const qs_review_request *request, arena memory,
                             const qs_reviewed_move **move)
{
    reviewer self = {engine, record, board, request};
    qs_status status = start(&self, request->node, memory);
    if (status != QS_OK)
        return status;
    int number = self.review->info.move_count;
    review_step *step = &self.review->steps[number];
    if (step->info.node != request->node)
        return QS_ERROR_GAME_OVER;
    status = search_back_to(&self, number - 1, FIRST_PASS_FOR_ONE_MOVE);
    if (status == QS_OK && !self.review->info.incomplete)
        status = check(&self, step, 1, MAX_ROW_CHECKS);
    if (status != QS_OK)
        return status;
    finish(&self);
    *move = &step->info;
    return QS_OK;
}
