#include "go/player/searches.h"

#include "go/player/utility.h"

enum { LCB_DEVIATIONS = 2 };

static const go_search_state *searched_state(const go_player *self, int thread)
{
    return qs_mcts_state(self->kept->trees, thread);
}

static int32_t deviation_of(const playout_sums *sums)
{
    int64_t count = sums->count + !sums->count, mean = sums->lead / count;
    int64_t variance = sums->lead_squares / count - mean * mean;
    return (int32_t)qs_isqrt(variance > 0 ? (uint64_t)variance : 0);
}

/* Playouts count their wins by the dynamic komi, so then the real win rate comes from their leads.
 */
static void restate_lines(const go_search_state *state, const search_job *job)
{
    int deviation = deviation_of(&state->sums),
        scale = max_int(100 * deviation / DEVIATION_PERCENT, 1);
    for (int i = 0; i < job->best->report.line_count; i++) {
        qs_line *line = &job->best->kept[i].line;
        line->lead -= state->komi;
        line->lead_deviation = deviation;
        if (state->dynamic_komi != state->komi) {
            int most = SCORE_LIKELY_WIN / QS_SCORE_PER_LOGIT * scale;
            int margin = clamp_int(lead_for(job->game->turn(state), line->lead), -most, most);
            line->mean = fixed_millionths(qs_fixed_logistic(margin, scale));
            line->score = margin * QS_SCORE_PER_LOGIT / scale;
        }
        /* A playout's result deviates by a half at most. */
        line->lcb =
            max_int(line->mean - LCB_DEVIATIONS * QS_MILLION / 2 / (int)qs_isqrt(line->visits), 0);
    }
}

/* Completes the player's report from the playouts of so many threads. */
static void report_playouts(go_player *self, int threads)
{
    playout_sums all = {0};
    for (int i = 0; i < threads; i++) {
        const playout_sums *sums = &searched_state(self, i)->sums;
        all.count += sums->count;
        all.lead += sums->lead;
        all.lead_squares += sums->lead_squares;
    }
    int64_t count = all.count + !all.count;
    for (int point = 0; point < POINT_LIMIT; point++) {
        int64_t ownership_sums = 0;
        for (int i = 0; i < threads; i++)
            ownership_sums += searched_state(self, i)->ownership_sums[point];
        self->ownership[point] = (int16_t)(ownership_sums / count);
    }
    restate_lines(searched_state(self, 0), self->job);
    qs_report *report = &self->job->best->report;
    report->ownership = self->ownership;
    report->lead = (int32_t)(all.lead / count) - qs_go_area_komi(self->game);
    report->lead_deviation = deviation_of(&all);
    report->win_rate = report->lines[0]->mean;
}

static void before_progress(void *context)
{
    report_playouts(context, 1);
}

static qs_status search_by_playouts(go_player *self, search_job *job, bool is_main)
{
    if (is_main) {
        job->best->report.policy = self->policy;
        job->best->report.pass_policy = qs_go_feature_policy(job, self->policy);
    }
    job->before_progress = before_progress;
    job->progress_context = self;
    qs_status status = qs_mcts_search(job, self->options, &self->kept->trees);
    if (status == QS_OK && is_main)
        report_playouts(self, self->options->threads);
    else if (status == QS_OK)
        restate_lines(searched_state(self, 0), job);
    return status;
}

/* The trees of the two kinds take the same memory. */
qs_status qs_go_search(go_player *self, search_job job, bool uses_network)
{
    bool is_main = job.best == self->job->best;
    if (QS_NETWORKS && uses_network) {
        self->kept->trees = NULL;
        return qs_network_search_run(self->kept->network_search, &job, is_main);
    }
    if (QS_NETWORKS && self->kept->network_search)
        qs_network_search_drop_tree(self->kept->network_search);
    return search_by_playouts(self, &job, is_main);
}
