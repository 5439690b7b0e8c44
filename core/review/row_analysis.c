/* A second look searches the positions after and before a move again, for longer. If the one before
 * then proves lost too, the mover's previous move becomes a suspect. */
#include "review/row_analysis.h"

#include "engine/rows.h"
#include "review/verdicts.h"
#include "search/win_rate.h"

enum {
    PV_EXTENSION_DIVISOR = 16,
    MIN_NODES = 300, /* so that no plain threat is overlooked */
};

static evaluated_line terminal_line(qs_proof proof)
{
    qs_line line = {.score = proven_score(proof, 0), .proven = proof};
    return (evaluated_line){line, .win_rate = line_win_rate(&line)};
}

/* A search that is stopped as it changes its mind has a move but no line, and a proof may stop
 * short of the row. A short search from the line's end adds to it. */
static void extend_pv(reviewer *self, evaluated_line *found, qs_request request)
{
    qs_line *line = &found->line;
    row_game *game = &self->board->game;
    if ((line->proven ? line->length >= line->plies : line->length > 1) ||
        qs_reviewer_is_late(self))
        return;
    int64_t left_ms = qs_reviewer_request(self, WHOLE_BUDGET, 1).time_ms;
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

/* A search that is stopped at once has only a guess. */
static bool has_value(const evaluated_line *found)
{
    return found->line.depth || found->line.proven;
}

/* With no move left, the side to move has lost. */
static qs_status search(reviewer *self, review_step *step, qs_request request,
                        evaluated_line *found)
{
    qs_reviewer_replay(self, step);
    const row_game *game = &self->board->game;
    if (game->result != QS_PLAYING) {
        *found = terminal_line(game->result == QS_DRAWN              ? QS_PROVEN_DRAW
                               : game->result == win_for(step->turn) ? QS_PROVEN_WIN
                                                                     : QS_PROVEN_LOSS);
        return QS_OK;
    }
    if (request.nodes && request.nodes < MIN_NODES)
        request.nodes = MIN_NODES;
    const qs_review_request *whole = self->request;
    bool uses_store = !QS_SMALL && !request.excluded_count;
    const qs_line *known =
        uses_store && whole->probe ? whole->probe(whole->context, self->board) : NULL;
    const qs_report *report = &(qs_report){&known, 1};
    qs_status status = QS_OK;
    if (!known || !known->proven)
        status = qs_search_rows(self->engine, game, &request, &report);
    if (status != QS_OK && status != QS_ERROR_NO_MOVE)
        return status;
    *found = status == QS_OK ? qs_copy_best_line(report) : terminal_line(QS_PROVEN_LOSS);
    self->nodes += status == QS_OK ? report->nodes : 0;
    if (known && !found->line.proven && known->depth > found->line.depth)
        *found = qs_copy_best_line(&(qs_report){&known, 1});
    else if (uses_store && whole->store && status == QS_OK && has_value(found))
        whole->store(whole->context, self->board, report->lines[0]);
    if (has_value(found))
        extend_pv(self, found, request);
    return QS_OK;
}

qs_status qs_row_first_look(reviewer *self, review_step *step, qs_request request)
{
    evaluated_line found;
    qs_status status = search(self, step, request, &found);
    if ((step->info.is_searched = status == QS_OK && has_value(&found)))
        step->best = found;
    return status;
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
    qs_status status = search(self, step, qs_reviewer_request(self, WHOLE_BUDGET, parts), &found);
    if (status != QS_OK || !has_value(&found) || qs_reviewer_is_stopped(self))
        step->is_checked = false;
    else if (improves_on(&found, &step->best))
        step->best = found;
    return status;
}

/* The search before the move leaves it out, and so finds the best of the others. */
static qs_status check_before(reviewer *self, review_step *step, int parts)
{
    evaluated_line *best = &step[-1].best, other, played = qs_played_line(step);
    if (is_final(best) || best->line.proven == QS_PROVEN_LOSS)
        return QS_OK;
    qs_request request = qs_reviewer_request(self, WHOLE_BUDGET, parts);
    request.excluded = &step->info.move;
    request.excluded_count = step->info.move != QS_PASS && !best->line.proven;
    qs_status status = search(self, step - 1, request, &other);
    if (status != QS_OK || !has_value(&other) || qs_reviewer_is_stopped(self)) {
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

qs_status qs_row_second_look(reviewer *self, review_step *step, int parts, int parts_once_proven)
{
    step->is_checked = true;
    qs_status status = check_after(self, step, 2 * parts);
    step->is_checked &= !qs_reviewer_is_late(self);
    if (!step->is_checked)
        return status;
    return check_before(self, step, step->best.line.proven ? parts_once_proven : 2 * parts - 1);
}
