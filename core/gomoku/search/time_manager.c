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
    return budget->time.limit_ms &&
           100 * qs_budget_elapsed_ms(budget) >= percent * budget->time.soft_limit_ms;
}
