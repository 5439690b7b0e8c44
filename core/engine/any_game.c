#include "engine/any_game.h"

#include "base/memory.h"
#include "engine/levels.h"
#include "search/classic/minimax.h"
#include "search/classic/solver.h"
#include "search/puct/evaluator.h"

enum { PLANNED_MOVES = 60 }; /* of a game whose length is unknown */

search_job qs_start_game_job(qs_engine *engine, const qs_game *game, const qs_request *request,
                             int moves_left)
{
    /* The caller's functions may read anything, so the last tree may be of other rules. */
    const qs_player *player = request->player;
    if (player->kind != QS_MCTS || player->evaluator || player->selection ||
        player->random_source || !game->rules_key)
        engine->kept.trees = NULL;
    engine->kept.network_search = NULL;
    search_job job = qs_engine_start_job(engine, request, moves_left);
    job.game = game;
    job.state = arena_take(&job.memory, game->state_size);
    return job;
}

qs_status qs_run_player(qs_engine *engine, search_job *job, int depth)
{
    switch (job->player->kind) {
    case QS_RANDOM: return qs_random_search(job);
    case QS_GREEDY: return qs_greedy_search(job);
    case QS_MINIMAX:
    case QS_ALPHABETA: return qs_minimax_search(job, depth, (minimax_style){0});
    case QS_SOLVER: return qs_solver_search(job);
    default: break;
    }
    if (!job->player->evaluator)
        return qs_mcts_search(job, &engine->options, &engine->kept.trees);
    return QS_NETWORKS ? qs_evaluator_search(job, &engine->options) : QS_ERROR_UNSUPPORTED;
}

qs_status qs_search_any_game(qs_engine *engine, const qs_game *game, const void *state,
                             bool hides_proofs, qs_request *request, const qs_report **report)
{
    static const qs_player mcts = {sizeof mcts, .kind = QS_MCTS};
    if (request->player->kind == QS_ENGINE) {
        request->player = &mcts;
        qs_level_apply(request);
    }
    search_job job = qs_start_game_job(engine, game, request, PLANNED_MOVES);
    if (!job.state)
        return qs_engine_finish_job(engine, &job, QS_ERROR_MEMORY, report);
    copy_bytes(job.state, state, game->state_size);
    if (game->context)
        *(void **)job.state = game->context;
    job.hides_proofs = hides_proofs;
    qs_status status =
        game->result(job.state) == QS_PLAYING ? qs_job_prepare(&job) : QS_ERROR_GAME_OVER;
    if (status == QS_OK)
        status = qs_run_player(engine, &job, request->depth);
    return qs_engine_finish_job(engine, &job, status, report);
}
