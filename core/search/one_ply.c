/* The random and greedy players. */
#include "search/candidates.h"
#include "search/minimax.h"

static void offer(const search_job *job, qs_move move, int32_t score, uint32_t lot)
{
    const qs_game *game = job->game;
    qs_line line = {.moves = &move, .length = 1, .score = score, .depth = 1};
    qs_colour mover = game->turn(job->state);
    game->play(job->state, move);
    if (result_for(game->result(job->state), mover) > 0) {
        line.proven = QS_PROVEN_WIN;
        line.plies = 1;
        line.score = QS_VALUE_WIN - 1;
    }
    game->undo(job->state, move);
    qs_best_lines_offer(job->best, &line, score * (INT64_C(1) << 32) + lot);
}

qs_status qs_random_search(search_job *job)
{
    for (int left = job->move_count; left && !line_to_beat(job->best); left--) {
        int drawn = draw_below(job->random, left);
        offer(job, job->moves[drawn], 0, 0);
        job->moves[drawn] = job->moves[left - 1];
    }
    return QS_OK;
}

qs_status qs_greedy_search(search_job *job)
{
    candidates moves = qs_candidates(job, (move_filter){.ranked = true}, true, &job->memory);
    if (!moves.list)
        return QS_ERROR_MEMORY;
    for (const candidate *each = moves.list; each < moves.list + moves.count; each++)
        offer(job, each->move, each->rank,
              job->player->first_of_equals ? 0 : random_draw(job->random));
    job->best->report.leaves = (uint64_t)moves.count;
    shared_add(&job->budget->nodes, 1 + (uint64_t)moves.count);
    return QS_OK;
}
