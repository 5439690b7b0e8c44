#include "review/reviewer.h"

#include "base/assert.h"
#include "base/memory.h"
#include "record/replay.h"
#include "search/win_rate.h"

int64_t qs_reviewer_elapsed_ms(const reviewer *self)
{
    return self->request->time_ms ? self->engine->options.now_ms() - self->start_ms : 0;
}

bool qs_reviewer_is_late(const reviewer *self)
{
    return self->request->time_ms && qs_reviewer_elapsed_ms(self) >= self->request->time_ms;
}

bool qs_reviewer_is_stopped(const reviewer *self)
{
    const qs_review_request *request = self->request;
    self->review->info.incomplete |=
        relaxed_load(&self->engine->stop_requested) ||
        (request->should_stop && request->should_stop(request->context));
    return self->review->info.incomplete;
}

static int share_of(uint64_t part, uint64_t whole)
{
    return !whole          ? 0
           : part >= whole ? WHOLE_BUDGET
                           : (int)(whole > UINT32_MAX ? part / (whole / WHOLE_BUDGET)
                                                      : WHOLE_BUDGET * part / whole);
}

int qs_reviewer_progress(const reviewer *self)
{
    return min_int(WHOLE_BUDGET, max_int(share_of(self->nodes, self->request->nodes),
                                         share_of((uint64_t)qs_reviewer_elapsed_ms(self),
                                                  (uint64_t)self->request->time_ms)));
}

static uint64_t part_of(uint64_t whole, uint64_t spent, int until, int parts)
{
    uint64_t end = whole / WHOLE_BUDGET * (unsigned)until +
                   whole % WHOLE_BUDGET * (unsigned)until / WHOLE_BUDGET;
    uint64_t part = end > spent ? (end - spent) / (unsigned)parts : 0;
    return whole && !part ? 1 : part;
}

qs_request qs_reviewer_request(const reviewer *self, int until, int parts)
{
    static const qs_player engine = {sizeof engine, QS_ENGINE};
    const qs_review_request *whole = self->request;
    return (qs_request){
        .nodes = part_of(whole->nodes, self->nodes, until, parts),
        .time_ms = (int64_t)part_of((uint64_t)whole->time_ms,
                                    (uint64_t)qs_reviewer_elapsed_ms(self), until, parts),
        .seed = whole->seed,
        .should_stop = whole->should_stop,
        .context = whole->context,
        .player = &engine,
    };
}

void qs_reviewer_replay(const reviewer *self, review_step *step)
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

evaluated_line qs_copy_best_line(const qs_report *report)
{
    const qs_line *best = report->lines[0];
    evaluated_line kept = {*best, .win_rate = line_win_rate(best), .nodes = report->nodes};
    kept.line.length = min_int(best->length, MAX_PV_MOVES);
    copy_bytes(kept.moves, best->moves, (size_t)kept.line.length * sizeof *kept.moves);
    return kept;
}
