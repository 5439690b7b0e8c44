#include "cli/collection/reviewing.h"

#include "cli/io/interrupt.h"
#include "cli/library/searching.h"
#include "host/record_text.h"
#include "support/boards.h"
#include "support/progress.h"

enum {
    DEFAULT_ROW_MS = 8000,
    DEFAULT_GO_MS = 30000,
    OFFERS_DIVISOR = 10,
    BYTES_PER_MOVE = 8 << 10
};

static void show_progress(void *context, const qs_review *so_far, int32_t progress)
{
    (void)context;
    progress_note(progress / 1000.0, so_far->moves[0]->is_searched ? "checking the mistakes"
                                                                   : "searching every position");
}

/* Where the record does not tell, as many as the rule can govern. */
static int opening_moves(const options *opts, const reviewed_game *game)
{
    const qs_opening *known = &game->opening;
    if (known->rule && !known->allowed &&
        (!opts->opening_rule || opts->opening_rule == known->rule))
        return known->stone_count;
    char named[32];
    qs_record_text(game->file->record, 0, "OR", named, sizeof named);
    qs_opening_rule rule = opts->opening_rule ? opts->opening_rule : known->rule;
    return rule ? (rule >= QS_SWAP2 ? 5 : 3) : *named ? 5 : 0;
}

/* Takes its share of the budget. */
static void weigh_offers(qs_engine *engine, reviewed_game *game, qs_review_request *whole)
{
    const qs_opening *played = &game->opening;
    if (played->offer_count < 2 || played->allowed)
        return;
    qs_board *board = NULL;
    qs_board_create(qs_board_describe(game->file->board), &board);
    qs_opening opening;
    qs_opening_start(&opening, played->rule, allocated(board));
    for (int i = 0; i < played->action_count - 1; i++)
        qs_opening_act(&opening, board, played->actions[i]);
    qs_request request = {sizeof request, .nodes = whole->nodes / OFFERS_DIVISOR,
                          .time_ms = whole->time_ms / OFFERS_DIVISOR,
                          .should_stop = stop_if_interrupted};
    whole->nodes -= request.nodes;
    whole->time_ms -= request.time_ms;
    game->offers.struct_size = sizeof game->offers;
    qs_engine_advise(engine, board, &opening, &request, &game->offers);
    qs_board_destroy(board);
}

qs_status review_game(const options *opts, qs_engine *engine, library *store, bool shows_progress,
                      reviewed_game *game)
{
    bool is_go = QS_IS_GO(qs_board_describe(game->file->board)->rules);
    review_memory memory = {is_go ? NULL : store};
    if (qs_record_opening(game->file->record, &game->opening) != QS_OK)
        game->opening = (qs_opening){0};
    qs_review_request request = {
        .struct_size = sizeof request,
        .time_ms = opts->request.time_ms,
        .nodes = opts->request.nodes,
        .seed = opts->request.seed,
        .should_stop = stop_if_interrupted,
        .on_progress = shows_progress ? show_progress : NULL,
        .context = &memory,
        .opening_moves = game->opening_moves = is_go ? 0 : opening_moves(opts, game),
        .probe = memory.store ? probe_library : NULL,
        .store = memory.store ? hold_line : NULL,
    };
    if (!request.time_ms && !request.nodes)
        request.time_ms = is_go ? DEFAULT_GO_MS : DEFAULT_ROW_MS;
    weigh_offers(engine, game, &request);
    qs_status status = qs_review_create(engine, game->file->record, &request, &game->review);
    if (shows_progress)
        progress_hide();
    if (memory.store)
        keep_review(&memory, game->file->board);
    return status;
}

char *annotated_sgf(const reviewed_game *game)
{
    qs_record *copy = NULL;
    qs_record_clone(game->file->record, BYTES_PER_MOVE * (size_t)(game->review->move_count + 2),
                    &copy);
    allocated(qs_review_annotate(game->review, copy) == QS_OK ? copy : NULL);
    char *sgf = allocated(record_sgf(copy));
    qs_record_destroy(copy);
    return sgf;
}
