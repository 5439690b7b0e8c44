/* Backward analysis. Every position is searched once, from the end
 * backwards, so that proofs are in the transposition table when the positions before need them.
 * The rest of the budget goes to the moves that look like mistakes, worst first: the positions
 * after and before each are searched again, for longer. If the one before then proves lost too,
 * the mover's previous move becomes a suspect. When time is up, what is unsearched stays so. */
#include "review/review.h"

#include "base/assert.h"
#include "base/memory.h"
#include "engine/go.h"
#include "engine/rows.h"
#include "go/player/player.h"
#include "go/scoring/scorer.h"
#include "record/replay.h"
#include "record/sgf_points.h"
#include "review/verdicts.h"
#include "search/win_rate.h"

enum {
    WHOLE = 1000, /* shares of the budget are in thousandths */
    FIRST_PASS = 550,
    FIRST_PASS_FOR_ONE_MOVE = 50,
    MIN_CHECKS = 3, /* the budget that is left is shared as if for this many more */
    MAX_CHECKS = 8,
    PV_EXTENSION_DIVISOR = 16,
    MIN_NODES = 300, /* in a row game, so that no plain threat is overlooked */
};

typedef struct reviewer {
    qs_engine *engine;
    qs_record *record;
    qs_board *board;
    const qs_review_request *request;
    game_review *review;
    go_scorer *scorer;
    int64_t start_ms;
    uint64_t nodes;
} reviewer;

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
    return arena_cost(QS_IS_GO(record->board.rules) ? sizeof(go_scorer) : 0) +
           arena_cost(sizeof(game_review)) + arena_cost(steps * sizeof(review_step)) +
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
    for (size_t i = 0; i < count; i++) {
        info[i] = &review->steps[i].info;
        review->steps[i].best.win_rate = QS_MILLION / 2;
    }
    return review;
}

static int64_t elapsed_ms(const reviewer *self)
{
    return self->request->time_ms ? self->engine->options.now_ms() - self->start_ms : 0;
}

static bool is_late(const reviewer *self)
{
    return self->request->time_ms && elapsed_ms(self) >= self->request->time_ms;
}

static int share_of(uint64_t part, uint64_t whole)
{
    return !whole ? 0
           : part >= whole
               ? WHOLE
               : (int)(whole > UINT32_MAX ? part / (whole / WHOLE) : WHOLE * part / whole);
}

static int progress(const reviewer *self)
{
    return min_int(WHOLE,
                   max_int(share_of(self->nodes, self->request->nodes),
                           share_of((uint64_t)elapsed_ms(self), (uint64_t)self->request->time_ms)));
}

/* Divides what may still be spent, up to the share `until` of the whole, into equal parts. */
static uint64_t part_of(uint64_t whole, uint64_t spent, int until, int parts)
{
    uint64_t end = whole / WHOLE * (unsigned)until + whole % WHOLE * (unsigned)until / WHOLE;
    uint64_t part = end > spent ? (end - spent) / (unsigned)parts : 0;
    return whole && !part ? 1 : part;
}

static qs_request request_for(const reviewer *self, int until, int parts)
{
    static const qs_player engine = {sizeof engine, QS_ENGINE};
    const qs_review_request *whole = self->request;
    return (qs_request){
        .nodes = part_of(whole->nodes, self->nodes, until, parts),
        .time_ms =
            (int64_t)part_of((uint64_t)whole->time_ms, (uint64_t)elapsed_ms(self), until, parts),
        .seed = whole->seed,
        .should_stop = whole->should_stop,
        .context = whole->context,
        .player = &engine,
    };
}

static void replay_to_step(const reviewer *self, review_step *step)
{
    QS_ASSERT(step >= self->review->steps &&
              step <= self->review->steps + self->review->info.move_count);
    int32_t node = step->position;
    qs_replay_to(self->record, &node, self->board, NULL, NULL);
    step->turn = board_turn(self->board);
    step->is_comparable &= step->turn != step->info.colour;
    if (step < self->review->steps + self->review->info.move_count)
        step[1].is_comparable &= step->turn == step[1].info.colour;
}

static evaluated_line terminal_line(qs_proof proof)
{
    qs_line line = {.score = proven_score(proof, 0), .proven = proof};
    return (evaluated_line){line, .win_rate = line_win_rate(&line)};
}

static evaluated_line copy_best_line(const qs_report *report, int turn)
{
    const qs_line *best = report->lines[0];
    evaluated_line kept = {*best, .win_rate = line_win_rate(best), .nodes = report->nodes};
    kept.line.length = min_int(best->length, MAX_PV_MOVES);
    copy_bytes(kept.moves, best->moves, (size_t)kept.line.length * sizeof *kept.moves);
    kept.lead = turn == QS_BLACK ? report->lead : -report->lead;
    return kept;
}

/* A search that is stopped as it changes its mind has a move but no line, and a proof may stop
 * short of the row. A short search from the line's end adds to it. */
static void extend_pv(reviewer *self, evaluated_line *found, qs_request request)
{
    qs_line *line = &found->line;
    row_game *game = &self->board->game;
    if ((line->proven ? line->length >= line->plies : line->length > 1) || is_late(self))
        return;
    int64_t left_ms = request_for(self, WHOLE, 1).time_ms;
    request.time_ms = left_ms < request.time_ms ? left_ms : request.time_ms;
    for (int i = 0; i < line->length; i++)
        qs_row_play(game, found->moves[i]);
    request.nodes = line->proven ? request.nodes : found->nodes / PV_EXTENSION_DIVISOR + 1;
    request.excluded_count = 0;
    const qs_report *report;
    if (game->result != QS_PLAYING ||
        qs_search_rows(self->engine, game, &request, &report) != QS_OK)
        return;
    self->nodes += report->nodes;
    const qs_line *rest = report->lines[0];
    if (line->proven && (!rest->plies || line->length + rest->plies > line->plies))
        return;
    for (int i = 0; i < rest->length && line->length < MAX_PV_MOVES; i++)
        found->moves[line->length++] = rest->moves[i];
}

/* After two passes the count is better than any search, if the game is finished. */
static bool count_result(const reviewer *self, int turn, evaluated_line *found)
{
    if (!self->scorer || !go_is_passed_out(self->board->go))
        return false;
    void *scratch = qs_engine_go_scratch(self->engine);
    if (!scratch)
        return false;
    qs_go_scorer_init(self->scorer, self->engine->kernels, self->engine->go_network, scratch);
    qs_go_score(self->scorer, self->board->go, &(qs_score_request){.seed = self->request->seed});
    int lead = turn == QS_BLACK ? self->scorer->score.lead : -self->scorer->score.lead;
    if (self->scorer->score.finished)
        *found = (evaluated_line){.win_rate = (1 + (lead > 0) - (lead < 0)) * QS_MILLION / 2,
                                  .lead = lead,
                                  .nodes = UINT64_MAX};
    return self->scorer->score.finished;
}

/* A search that is stopped at once has only a guess. */
static bool has_value(const evaluated_line *found)
{
    return found->line.depth || found->line.proven || found->nodes == UINT64_MAX;
}

/* With no move left, the side to move has lost. */
static qs_status search(reviewer *self, review_step *step, qs_request request,
                        evaluated_line *found)
{
    replay_to_step(self, step);
    const qs_board *board = self->board;
    const go_game *go = board->go;
    if (!go && board->game.result != QS_PLAYING) {
        *found = terminal_line(board->game.result == QS_DRAWN              ? QS_PROVEN_DRAW
                               : board->game.result == win_for(step->turn) ? QS_PROVEN_WIN
                                                                           : QS_PROVEN_LOSS);
        return QS_OK;
    }
    if (go && step == self->review->steps + self->review->info.move_count &&
        count_result(self, step->turn, found))
        return QS_OK;
    if (!go && request.nodes && request.nodes < MIN_NODES)
        request.nodes = MIN_NODES;
    const qs_report *report;
    qs_status status = go ? qs_search_go(self->engine, go, &request, &report)
                          : qs_search_rows(self->engine, &board->game, &request, &report);
    if (status != QS_OK && status != QS_ERROR_NO_MOVE)
        return status;
    *found = status == QS_OK ? copy_best_line(report, step->turn) : terminal_line(QS_PROVEN_LOSS);
    self->nodes += status == QS_OK ? report->nodes : 0;
    if (go && self->engine->go_network.weights)
        found->nodes *= PLAYOUTS_PER_EVALUATION;
    if (!go && has_value(found))
        extend_pv(self, found, request);
    return QS_OK;
}

static bool is_stopped(const reviewer *self)
{
    const qs_review_request *request = self->request;
    self->review->info.incomplete |=
        relaxed_load(&self->engine->stop_requested) ||
        (request->should_stop && request->should_stop(request->context));
    return self->review->info.incomplete;
}

static void report_progress(const reviewer *self)
{
    const qs_review_request *request = self->request;
    if (request->on_progress) {
        qs_review_update_verdicts(self->review);
        request->on_progress(request->context, &self->review->info, progress(self));
    }
}

/* Searches the positions from the last back to `first`, with a share of the budget. */
static qs_status search_back_to(reviewer *self, int first, int share)
{
    qs_review *info = &self->review->info;
    int number = info->move_count;
    for (bool may_go_on = true; may_go_on && number >= first;) {
        review_step *step = &self->review->steps[number];
        evaluated_line found;
        qs_status status = search(self, step, request_for(self, share, number - first + 1), &found);
        if (status != QS_OK)
            return status;
        /* The clock may cut a search off before it has begun, and it is then tried again. */
        step->info.is_searched = has_value(&found);
        if (step->info.is_searched) {
            step->best = found;
            number--;
        }
        report_progress(self);
        may_go_on = !is_stopped(self) && !is_late(self) &&
                    (step->info.is_searched || self->request->time_ms);
    }
    info->incomplete |= number >= first;
    return QS_OK;
}

/* A proof is searched again only for a shorter one. */
static bool is_final(const evaluated_line *found)
{
    return found->line.proven && (found->line.is_shortest || !found->line.plies);
}

static bool improves_on(const evaluated_line *found, const evaluated_line *old)
{
    return !old->line.proven ||
           (found->line.proven == old->line.proven && found->line.plies <= old->line.plies);
}

/* A longer search of the position after a move. */
static qs_status check_after(reviewer *self, review_step *step, int parts)
{
    if (is_final(&step->best))
        return QS_OK;
    evaluated_line found;
    qs_status status = search(self, step, request_for(self, WHOLE, parts), &found);
    if (status != QS_OK || !has_value(&found) || is_stopped(self))
        step->is_checked = false;
    else if (improves_on(&found, &step->best))
        step->best = found;
    return status;
}

/* In a row game the search before the move leaves it out, and so finds the best of the others. */
static qs_status check_before(reviewer *self, review_step *step, int parts)
{
    evaluated_line *best = &step[-1].best, other, played = qs_played_line(step);
    if (is_final(best) || best->line.proven == QS_PROVEN_LOSS)
        return QS_OK;
    qs_request request = request_for(self, WHOLE, parts);
    request.excluded = &step->info.move;
    request.excluded_count = !self->board->go && step->info.move != QS_PASS && !best->line.proven;
    qs_status status = search(self, step - 1, request, &other);
    if (status != QS_OK || !has_value(&other) || is_stopped(self)) {
        step->is_checked = false;
        return status;
    }
    if (!improves_on(&other, best))
        return QS_OK;
    bool keeps_played = request.excluded_count && played.line.score >= other.line.score;
    *best = keeps_played ? played : other;
    if (!request.excluded_count)
        return QS_OK;
    best->line.is_shortest &= best->line.plies == 1 || played.line.proven == QS_PROVEN_LOSS;
    /* A draw is proven only if no move is left that might win. */
    if (best->line.proven == QS_PROVEN_DRAW && (!played.line.proven || !other.line.proven))
        best->line.proven = QS_UNPROVEN;
    return QS_OK;
}

/* The second look at a move, with one of some parts of the budget that is left. If the position
 * after it is proven, the one before gets one of `parts_once_proven`. */
static qs_status check(reviewer *self, review_step *step, int parts, int parts_once_proven)
{
    step->is_checked = true;
    qs_status status = check_after(self, step, 2 * parts);
    step->is_checked &= !is_late(self);
    if (!step->is_checked)
        return status;
    return check_before(self, step, step->best.line.proven ? parts_once_proven : 2 * parts - 1);
}

static qs_status check_suspects(reviewer *self)
{
    qs_status status = QS_OK;
    int least_share = FIRST_PASS / (self->review->info.move_count + 1);
    while (status == QS_OK && !is_stopped(self)) {
        qs_review_update_verdicts(self->review);
        int worst = 0, suspects = qs_find_suspects(self->review, &worst);
        int parts = clamp_int(suspects + 1, MIN_CHECKS, MAX_CHECKS), left = WHOLE - progress(self);
        parts = clamp_int(left / (2 * least_share + 1), 1, parts);
        if (!suspects || left <= least_share / 2)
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
    self->start_ms = elapsed_ms(self);
    qs_status status = qs_replay_to(self->record, &last, self->board, NULL, NULL);
    int moves = qs_tree_move_number(self->record, last);
    const go_game *go = self->board->go;
    if (status != QS_OK || moves >= QS_MAX_GO_MOVES || (go && go->move_count == MAX_GO_MOVES))
        return status != QS_OK ? status : QS_ERROR_TOO_MANY_MOVES;
    self->review = start_review(&memory, self->record, last, moves);
    self->scorer = go ? arena_take(&memory, sizeof *self->scorer) : NULL;
    self->review->board = self->board->options;
    return QS_OK;
}

qs_status qs_review_run(qs_engine *engine, qs_record *record, qs_board *board,
                        const qs_review_request *request, arena memory, const qs_review **review)
{
    reviewer self = {engine, record, board, request};
    qs_status status = start(&self, end_of_line(record, request->node), memory);
    if (status != QS_OK || (status = search_back_to(&self, 0, FIRST_PASS)) != QS_OK ||
        (status = check_suspects(&self)) != QS_OK)
        return status;
    qs_review_update_verdicts(self.review);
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
        status = check(&self, step, 1, MAX_CHECKS);
    if (status != QS_OK)
        return status;
    qs_review_update_verdicts(self.review);
    *move = &step->info;
    return QS_OK;
}
