#include "search/job.h"

#include "base/integer.h"
#include "base/random.h"

enum { FIRST_PROGRESS_NODES = 1024, PROGRESS_MS = 50 };

static bool is_excluded(const qs_request *request, qs_move move)
{
    for (int i = 0; i < request->excluded_count; i++)
        if (request->excluded[i] == move)
            return true;
    return false;
}

qs_status qs_job_prepare(search_job *job)
{
    size_t list_size = longest_list(job->game) * sizeof(qs_move);
    job->moves = arena_take(&job->memory, list_size);
    job->spare_moves = arena_take(&job->memory, list_size);
    job->spare_ranks = arena_take(&job->memory, list_size);
    job->random = arena_take(&job->memory, sizeof *job->random);
    job->best = qs_best_lines_make(&job->memory, max_int(job->request->lines, 1));
    if (!job->moves || !job->spare_moves || !job->spare_ranks || !job->random || !job->best)
        return QS_ERROR_MEMORY;

    /* With the position in the seed, a game's moves do not all get the same draws. */
    job->seed = hash_of(job->request->seed) ^ job->game->hash(job->state);
    qs_random_start_for(job->random, job->player, job->seed);
    job->is_restricted = job->request->excluded_count || job->request->avoided_count;
    int count = job->game->moves(job->state, job->moves);
    job->move_count = 0;
    for (int i = 0; i < count; i++)
        if (!is_excluded(job->request, job->moves[i]))
            job->moves[job->move_count++] = job->moves[i];
    return job->move_count ? QS_OK : QS_ERROR_NO_MOVE;
}

/* A line of two plies shows that its first move does not end the game. */
static bool is_trivially_shortest(const qs_line *line)
{
    return line->proven && (line->plies == 1 || (line->proven == QS_PROVEN_LOSS &&
                                                 line->plies == 2 && line->length == 2));
}

static void hide_proof(qs_line *line)
{
    bool has_own_units = abs_int(line->score) > QS_SCORE_WIN;
    if (line->proven && !has_own_units) {
        line->score = clamp_int(line->score, -SCORE_LIKELY_WIN, SCORE_LIKELY_WIN);
        line->plies = 0;
    }
    line->proven = QS_UNPROVEN;
    line->is_shortest = false;
}

void qs_job_update_totals(const search_job *job)
{
    qs_report *report = &job->best->report;
    for (kept_line *kept = job->best->kept; kept < job->best->kept + report->line_count; kept++) {
        kept->line.is_shortest |= is_trivially_shortest(&kept->line);
        if (job->hides_proofs)
            hide_proof(&kept->line);
    }
    report->nodes = relaxed_load(&job->budget->nodes);
    report->time_ms = qs_budget_elapsed_ms(job->budget);
}

void qs_job_report_progress(const search_job *job)
{
    qs_job_update_totals(job);
    if (job->before_progress)
        job->before_progress(job->progress_context);
    if (job->request->on_progress)
        job->request->on_progress(job->request->context, &job->best->report);
}

bool qs_job_is_progress_due(const search_job *job, progress_timer *timer, uint64_t nodes)
{
    if (!job->request->on_progress)
        return false;
    int64_t elapsed_ms = qs_budget_elapsed_ms(job->budget);
    bool has_doubled = nodes >> timer->doublings >= FIRST_PROGRESS_NODES;
    if (!has_doubled && elapsed_ms < timer->last_ms + PROGRESS_MS)
        return false;
    timer->doublings += has_doubled;
    timer->last_ms = elapsed_ms;
    return true;
}
