#include "engine/rows.h"

#include "engine/any_game.h"
#include "engine/levels.h"
#include "gomoku/search/swap2.h"
#include "mnk/player.h"
#include "mnk/state.h"
#include "mnk/terms.h"
#include "mnk/word_state.h"

/* With no depth given, a position with so few empty points is searched to the end in one go. */
enum { SMALL_TREE_POINTS = 10 };

static bool suits_gomoku(const row_game *game, qs_player_kind kind)
{
    return game->grid.k == 5 &&
           (kind == QS_ENGINE || (kind == QS_SOLVER && !qs_prover_applies(&game->grid)));
}

static search_style style_of_level(qs_request *request)
{
    level_weakness weakness = qs_level_apply(request);
    return (search_style){weakness.noise, weakness.skips_vcf, .salt = weakness.salt};
}

static qs_status search_gomoku(qs_engine *engine, const row_game *game, qs_request *request,
                               const qs_report **report)
{
    engine_use_table(engine);
    qs_status status = qs_gomoku_search(engine->gomoku, game, request, style_of_level(request));
    if (status != QS_OK)
        return status;
    qs_report *found = &engine->gomoku->out.report;
    found->incomplete = request->player->kind == QS_SOLVER && !found->lines[0]->proven;
    *report = found;
    return QS_OK;
}

/* For any k but 5, the engine is a textbook player with options of its own. */
static const qs_player *textbook_player(const qs_player *player)
{
    return player->kind == QS_ENGINE ? qs_mnk_player() : player;
}

static qs_status prepare_mnk(search_job *job, const row_game *game)
{
    if (!job->state)
        return QS_ERROR_MEMORY;
    if (job->game == qs_word_interface())
        qs_word_state_init(job->state, game);
    else if (!qs_row_state_init(job->state, game, textbook_player(job->player)))
        return QS_ERROR_ARGUMENT;
    return qs_job_prepare(job);
}

static qs_status run_mnk(qs_engine *engine, search_job *job, const row_game *game, int noise)
{
    if (job->player->kind == QS_ENGINE)
        return qs_mnk_play(job, game, noise);
    if (job->player->kind == QS_SOLVER)
        return qs_mnk_solve(job, game);
    bool is_small = !job->request->depth && game->empty_points <= SMALL_TREE_POINTS;
    return qs_run_player(engine, job, is_small ? game->empty_points : job->request->depth);
}

qs_status qs_search_rows(qs_engine *engine, const row_game *game, qs_request *request,
                         const qs_report **report)
{
    qs_player_kind kind = request->player->kind;
    if (suits_gomoku(game, kind))
        return search_gomoku(engine, game, request, report);
    int noise = kind == QS_ENGINE ? qs_level_apply(request).noise : 0;
    bool shows_states = request->player->evaluator && !request->player->paths_only;
    bool in_a_word = kind == QS_MCTS && !shows_states && qs_word_state_fits(&game->grid);
    search_job job = qs_start_game_job(engine, in_a_word ? qs_word_interface() : qs_row_interface(),
                                       request, row_moves_to_plan_for(game->empty_points));
    qs_status status = prepare_mnk(&job, game);
    if (status == QS_OK)
        status = run_mnk(engine, &job, game, noise);
    return qs_engine_finish_job(engine, &job, status, report);
}

bool qs_evaluate_rows(qs_engine *engine, const row_game *game, const qs_player *player,
                      qs_term_listener *listener, void *context)
{
    if (suits_gomoku(game, player->kind)) {
        const char *name = engine->gomoku->weights.body ? "network" : "tables";
        int32_t score = qs_gomoku_evaluate(engine->gomoku, game);
        listener(context, &(qs_term){name, QS_EMPTY, QS_NO_POINT, QS_NO_POINT, score});
        return true;
    }
    row_state state;
    if (!qs_row_state_init(&state, game, textbook_player(player)))
        return false;
    qs_row_list_terms(&state, listener, context);
    return true;
}

const qs_report *qs_search_threats(qs_engine *engine, const row_game *game, qs_threats threats,
                                   const qs_request *request)
{
    engine_use_table(engine);
    qs_gomoku_solve(engine->gomoku, game, request, threats);
    return &engine->gomoku->out.report;
}

qs_status qs_search_swap2(qs_engine *engine, const row_game *game, qs_request *request,
                          qs_point stones[3], int32_t *count)
{
    engine_use_table(engine);
    return qs_swap2_decide(engine->gomoku, game, request, style_of_level(request), stones, count);
}
