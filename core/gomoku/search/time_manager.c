#include "gomoku/search/time_manager.h"

#include "base/integer.h"

enum {
    UNSTABLE_PERCENT = 140,
    PERCENT_PER_STABLE_ITERATION = 12,
    MAX_STABLE_ITERATIONS = 6,
    MAX_SCORE = 2000,
    MEAN_ITERATIONS = 3,
    MAX_FALL = 100,
    MAX_RISE = 30,
    PERCENT_FOR_MAX_FALL = 125,
    USUAL_BEST_PERCENT = 78, /* of the nodes */
    PERCENT_FOR_CONTEST = 130,
    OPEN_PERCENT = 12, /* of the board that is filled */
    CROWDED_PERCENT = 30,
    PERCENT_WHEN_DRAWISH = 8,
    SHARP_SCORE = 400,
    DECIDED_SCORE = 1000,
    PERCENT_WHEN_DECIDED = 12,
};

void qs_time_manager_note(time_manager *self, int best_move, int score)
{
    score = clamp_int(score, -MAX_SCORE, MAX_SCORE);
    if (!self->iterations++) {
        self->best_move = best_move;
        self->mean_score = score;
    }
    self->stable_iterations = best_move == self->best_move ? self->stable_iterations + 1 : 0;
    self->best_move = best_move;
    self->fall = self->mean_score - score;
    self->mean_score -= self->fall / MEAN_ITERATIONS;
}

/* In self-play, time is worth much the same at each of the first moves, and next to nothing once
 * the board is crowded and neither side leads, or once one side is far ahead. */
static int percent_for_phase(const time_manager *self)
{
    int lead = abs_int(self->mean_score);
    if (lead > SHARP_SCORE)
        return max_int(100 * (DECIDED_SCORE - lead) / (DECIDED_SCORE - SHARP_SCORE),
                       PERCENT_WHEN_DECIDED);
    int open = 100 * (CROWDED_PERCENT - self->filled_percent) / (CROWDED_PERCENT - OPEN_PERCENT);
    int sharp = 100 * lead / SHARP_SCORE;
    return clamp_int(max_int(open, sharp), PERCENT_WHEN_DRAWISH, 100);
}

bool qs_time_manager_stops(const time_manager *self, const node_meter *meter)
{
    const search_budget *budget = meter->budget;
    int percent = UNSTABLE_PERCENT - PERCENT_PER_STABLE_ITERATION *
                                         min_int(self->stable_iterations, MAX_STABLE_ITERATIONS);
    int fall = clamp_int(self->fall, -MAX_RISE, MAX_FALL);
    percent += percent * fall * PERCENT_FOR_MAX_FALL / (100 * MAX_FALL);
    /* Moves that took long to refute may yet turn out better. */
    int contest = USUAL_BEST_PERCENT - (int)(100 * self->best_nodes / (meter->nodes + 1));
    percent += percent * contest * PERCENT_FOR_CONTEST / (100 * 100);
    /* A share of a clock shrinks by itself as the game goes on. */
    if (budget->time.average_ms >= budget->time.limit_ms)
        percent = percent * percent_for_phase(self) / 100;
    return budget->time.limit_ms &&
           100 * qs_budget_elapsed_ms(budget) >= percent * budget->time.soft_limit_ms;
}
