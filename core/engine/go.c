#include "engine/go.h"

#include "base/memory.h"
#include "engine/any_game.h"
#include "engine/levels.h"
#include "go/player/classic_state.h"
#include "go/player/network_search.h"
#include "go/player/player.h"

qs_status qs_search_go(qs_engine *engine, const go_game *game, qs_request *request,
                       const qs_report **report)
{
    if (request->player->kind != QS_ENGINE) {
        /* The textbook searches take every stone at the end to be alive, and know no tax. */
        bool hides_proofs = game->parts.removes_dead || game->parts.tax != QS_NO_TAX;
        return qs_search_any_game(engine, qs_go_interface(), game, hides_proofs, request, report);
    }
    bool uses_network = qs_level_apply_to_go(request, engine->go_network.weights);
    search_job job = qs_engine_start_job(engine, request, qs_go_moves_left(game));
    void *scratch = qs_engine_take_scratch(engine, &job.memory);
    qs_status status = qs_go_choose_move(&job, game, &engine->options, engine->kernels,
                                         engine->go_network, scratch, !uses_network, &engine->kept);
    return qs_engine_finish_job(engine, &job, status, report);
}

void *qs_engine_go_scratch(qs_engine *engine)
{
    arena spare = qs_table_lend(&engine->table);
    void *scratch = qs_engine_take_scratch(engine, &spare);
    if ((uintptr_t)engine->kept.trees < (uintptr_t)spare.next)
        engine->kept.trees = NULL;
    return scratch;
}

qs_status qs_evaluate_go(qs_engine *engine, const go_game *game, const qs_player *player,
                         qs_term_listener *listener, void *context)
{
    if (player->kind != QS_ENGINE || !engine->go_network.weights) {
        qs_go_list_terms(game, listener, context);
        return QS_OK;
    }
    go_workspace workspace = {qs_engine_go_scratch(engine)};
    if (!workspace.scratch)
        return QS_ERROR_MEMORY;
    go_position position = qs_go_position(game);
    int sign = game->turn == QS_BLACK ? 1 : -1, komi = qs_go_area_komi(game);
    int lead =
        qs_go_network_run(&workspace, &engine->go_network, engine->kernels, &position, 0)->lead;
    listener(context, &(qs_term){"network", QS_EMPTY, QS_NO_POINT, QS_NO_POINT, sign * lead});
    listener(context, &(qs_term){"komi", QS_WHITE, QS_NO_POINT, QS_NO_POINT, -sign * komi});
    return QS_OK;
}

qs_status qs_predict_go(qs_engine *engine, const go_game *game, int symmetry,
                        qs_prediction *prediction)
{
    go_workspace workspace = {QS_NETWORKS ? qs_engine_go_scratch(engine) : NULL};
    if (!QS_NETWORKS || !workspace.scratch)
        return QS_ERROR_MEMORY;
    go_position position = qs_go_position(game);
    const go_output *output =
        qs_go_network_run(&workspace, &engine->go_network, engine->kernels, &position, symmetry);
    *prediction = (qs_prediction){
        .struct_size = sizeof *prediction,
        .win_rate = fixed_millionths(output->win_rate),
        .lead = output->lead - position.komi,
        .lead_deviation = output->lead_scale * DEVIATION_PERCENT / 100,
    };
    copy_bytes(prediction->ownership, output->ownership, sizeof output->ownership);
    prediction->pass_policy = qs_go_network_policy(output, game, prediction->policy);
    return QS_OK;
}
