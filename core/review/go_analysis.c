/* A position's lead is the mean over its whole search. The best line's own lead would not do: it is
 * the greatest of several noisy values, so it flatters the side to move, and every move would seem
 * to lose what both sides were flattered by. */
#include "review/go_analysis.h"

#include "base/memory.h"
#include "engine/go.h"
#include "go/player/player.h"
#include "go/scoring/scorer.h"

/* The lead is Black's. */
static void keep(const reviewer *self, review_step *step, const evaluated_line *found, int lead,
                 const int16_t *ownership)
{
    if (found->nodes <= step->best.nodes)
        return;
    step->info.is_searched = true;
    step->best = *found;
    step->best.lead = step->turn == QS_BLACK ? lead : -lead;
#if QS_SMALL
    (void)self, (void)ownership;
#else
    qs_go_board_stones(&self->board->go->board, step->go->stones);
    copy_bytes(step->go->ownership, ownership,
               (size_t)QS_POINT(0, self->review->board.height) * sizeof *ownership);
#endif
}

/* After the last two passes the count is better than any search, if the game is finished. */
static bool count_result(const reviewer *self, review_step *step)
{
    bool is_over = step == self->review->steps + self->review->info.move_count &&
                   go_is_passed_out(self->board->go);
    void *scratch = is_over ? qs_engine_go_scratch(self->engine) : NULL;
    if (!scratch)
        return false;
    qs_go_scorer_init(self->scorer, self->engine->kernels, self->engine->go_network, scratch);
    qs_go_score(self->scorer, self->board->go, &(qs_score_request){.seed = self->request->seed});
    const qs_score *score = &self->scorer->score;
    int lead = step->turn == QS_BLACK ? score->lead : -score->lead;
    evaluated_line counted = {.win_rate = (1 + (lead > 0) - (lead < 0)) * QS_MILLION / 2,
                              .nodes = UINT64_MAX};
    if (score->finished)
        keep(self, step, &counted, score->lead, score->ownership);
    return score->finished;
}

qs_status qs_go_first_look(reviewer *self, review_step *step, qs_request request)
{
    qs_reviewer_replay(self, step);
    if (count_result(self, step))
        return QS_OK;
    const qs_report *report;
    request.ponders = true; /* no move is to be played, so no pass needs a check */
    qs_status status = qs_search_go(self->engine, self->board->go, &request, &report);
    if (status != QS_OK)
        return status;
    self->nodes += report->nodes;
    evaluated_line found = qs_copy_best_line(report);
    found.nodes = report->visits * (self->engine->go_network.weights ? PLAYOUTS_PER_EVALUATION : 1);
    keep(self, step, &found, report->lead, report->ownership);
    return QS_OK;
}

qs_status qs_go_second_look(reviewer *self, review_step *step, int parts)
{
    qs_status status = QS_OK;
    for (int back = 0; back < 2 && status == QS_OK; back++) {
        if (qs_reviewer_is_stopped(self) || qs_reviewer_is_late(self))
            return QS_OK;
        status = qs_go_first_look(self, step - back,
                                  qs_reviewer_request(self, GO_SEARCH_BUDGET, 2 * parts - back));
    }
    step->is_checked = !qs_reviewer_is_stopped(self);
    return status;
}
