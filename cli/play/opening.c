#include "cli/setup/opening.h"
#include "cli/play/session.h"
#include "cli/render/opening.h"
#include "support/boards.h"
#include "support/parse.h"
#include "support/text.h"

static qs_status act(session *game, qs_action action)
{
    qs_status status = qs_opening_act(&game->opening, game->board, action);
    if (status == QS_OK && action.kind == QS_SWAP_COLOURS)
        swap_colours(game);
    game->needs_drawing |= status == QS_OK && (action.kind == QS_PLACE || action.kind == QS_CHOOSE);
    return status;
}

void advise_opening(session *game, const player *who)
{
    qs_colour colour = acting_colour(&game->opening);
    player engine = default_player();
    qs_request request = session_request(game, who ? who : &engine);
    request.level = who ? request.level : QS_MAX_LEVEL;
    qs_advice advice = {sizeof advice};
    qs_engine_advise(game->engines[colour], game->board, &game->opening, &request, &advice);
    printf("%s: %s.\n", who ? colour_name(colour) : "Hint",
           actions_text(game->board, advice.actions, advice.action_count).text);
    for (int i = 0; who && i < advice.action_count; i++)
        act(game, advice.actions[i]);
}

/* A point stands for the one kind of action with a point that the rule allows. */
static bool type_point(session *game, const char *typed)
{
    const qs_opening *opening = &game->opening;
    qs_action action = {opening_may(opening, QS_OFFER)    ? QS_OFFER
                        : opening_may(opening, QS_CHOOSE) ? QS_CHOOSE
                                                          : QS_PLACE};
    qs_status status = read_typed_point(game->board, typed, &action.value);
    status = status == QS_OK ? act(game, action) : status;
    if (status == QS_ERROR_OPENING_RULE && action.kind == QS_OFFER)
        printf("%s has been offered, or its mirror image has.\n", excerpt_of(typed).text);
    else if (status == QS_ERROR_OPENING_RULE || status == QS_ERROR_SYNTAX)
        printf("'%s' will not do: you must %s.\n", excerpt_of(typed).text,
               opening_task(opening).text);
    else if (status != QS_OK)
        printf("%s: %s.\n", excerpt_of(typed).text, qs_status_text(status));
    return status == QS_OK;
}

void type_opening_action(session *game, const char *typed)
{
    qs_action action = {same_word(typed, "swap")   ? QS_SWAP_COLOURS
                        : same_word(typed, "keep") ? QS_KEEP_COLOURS
                                                   : QS_DECLARE};
    if (action.kind != QS_DECLARE || parse_int(typed, 0, INT32_MAX, &action.value)) {
        if (act(game, action) != QS_OK)
            printf("'%s' will not do: you must %s.\n", excerpt_of(typed).text,
                   opening_task(&game->opening).text);
        return;
    }
    qs_point points[QS_MAX_OFFERS];
    int32_t count = 0;
    const char *rest = typed;
    if (qs_board_read_moves(game->board, &rest, points, QS_MAX_OFFERS, &count, &(qs_colour){0}) !=
            QS_OK ||
        count < 2) {
        type_point(game, typed);
        return;
    }
    int typist = game->opening.player;
    for (int i = 0; i < count && game->opening.allowed && game->opening.player == typist; i++)
        if (!type_point(game, name_of_point(game->board, points[i]).text))
            return;
}

/* Plays the first so many actions again, and returns how many came before a human's last. */
static int replay_opening(session *game, int count)
{
    qs_opening played = game->opening;
    int last_by_human = -1;
    if (played.black_player)
        swap_colours(game);
    undo_all_moves(game->board);
    qs_opening_start(&game->opening, played.rule, game->board);
    for (int i = 0; i < count; i++) {
        if (i >= game->given_actions && game->players[acting_colour(&game->opening)].type == HUMAN)
            last_by_human = i;
        act(game, played.actions[i]);
    }
    return last_by_human;
}

bool undo_opening(session *game)
{
    qs_point moves[QS_POINT_LIMIT];
    int count = qs_board_move_count(game->board);
    for (int i = 0; i < count; i++)
        moves[i] = qs_board_move(game->board, i);
    int last_by_human = replay_opening(game, game->opening.action_count);
    if (last_by_human >= 0)
        replay_opening(game, last_by_human);
    for (int i = game->opening.stone_count; last_by_human < 0 && i < count; i++)
        qs_board_play(game->board, moves[i]);
    return last_by_human >= 0;
}

void restart_opening(session *game)
{
    replay_opening(game, game->given_actions = 0);
}
