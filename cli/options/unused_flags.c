#include "cli/options/unused_flags.h"

#include "base/integer.h"
#include "support/paths.h"

const player *player_of_side(const options *opts, qs_colour colour)
{
    static const player human = {HUMAN};
    const player *other = &opts->sides[!colour];
    if (opts->sides[colour].text)
        return &opts->sides[colour];
    bool faces_human = other->text ? other->type == HUMAN : colour == QS_WHITE;
    return faces_human ? &opts->players[0] : &human;
}

static int count_players(const options *opts)
{
    return is_command(opts, "play") ? 2 : max_int(opts->player_count, 1);
}

static const player *player_at(const options *opts, int index)
{
    return is_command(opts, "play") ? player_of_side(opts, index) : &opts->players[index];
}

static int count_of_type(const options *opts, player_type type)
{
    int count = 0;
    for (int i = 0; i < count_players(opts); i++)
        count += player_at(opts, i)->type == type;
    return count;
}

static bool has_player(const options *opts, qs_player_kind kind)
{
    for (int i = 0; i < count_players(opts); i++)
        if (player_is(player_at(opts, i), kind))
            return true;
    return false;
}

/* The engine also gives a human's hints, and GTP's analysis. */
static bool runs_engine(const options *opts)
{
    return has_player(opts, QS_ENGINE) || count_of_type(opts, HUMAN) || is_command(opts, "gtp");
}

/* False for a command without players, and for compare's default list, which has every kind. */
static bool knows_players(const options *opts)
{
    unsigned groups = opts->flags.groups;
    return groups & PLAYER_FLAGS && (opts->player_count || !(groups & PLAYER_ARGUMENTS));
}

static bool uses_depth(const options *opts, qs_rules rules)
{
    return !knows_players(opts) || count_of_type(opts, GOMOCUP) || has_player(opts, QS_MINIMAX) ||
           has_player(opts, QS_ALPHABETA) || is_command(opts, "tree") ||
           (runs_engine(opts) && !QS_IS_GO(rules));
}

static bool uses_threads(const options *opts, unsigned kind)
{
    if (opts->threats != NOT_GIVEN)
        return false;
    return !knows_players(opts) || count_of_type(opts, GOMOCUP) || has_player(opts, QS_MCTS) ||
           (runs_engine(opts) && kind != FOR_OTHER_ROWS);
}

static void check_use_by_players(const options *opts)
{
    if (is_command(opts, "play") && opts->player_count &&
        player_at(opts, QS_BLACK) != opts->players && player_at(opts, QS_WHITE) != opts->players)
        die(BAD_USAGE,
            "--player would play neither side; name both players by --black and --white");
    if (opts->request.level && !has_player(opts, QS_ENGINE))
        die(BAD_USAGE, "--level is for --player engine");
    if (opts->weights && !runs_engine(opts))
        die(BAD_USAGE, "--weights is for the player 'engine'; no other has a network");
    bool is_all_gtp = count_of_type(opts, GTP) == 2;
    if (is_all_gtp && opts->no_resign)
        die(BAD_USAGE,
            "--no-resign is for the built-in engine; tell an outside one in its command");
    if (is_all_gtp &&
        (opts->request.nodes || opts->request.depth || opts->memory || opts->engine.threads > 1))
        die(BAD_USAGE,
            "GTP has no --nodes, --depth, --threads or --memory; tell each engine in its command");
}

bool tolerates_unused_flags(const options *opts)
{
    return opts->save && output_exists(opts->save);
}

void check_unused_flags(const options *opts)
{
    if (!tolerates_unused_flags(opts))
        check_use_by_players(opts);
    if (opts->flags.groups & GO_FLAGS)
        check_flags_for_game(opts, &(qs_board_options){.rules = QS_PLAY_GO_RULES});
    else if (opts->flags.groups & GAME_FLAGS && !opts->file_count)
        check_flags_for_game(opts, &opts->board);
}

void check_flags_suit_game(const options *opts, const qs_board_options *board)
{
    FOR_EACH_FLAG (row, opts->flags)
        if (opts->is_typed[row - all_flags])
            check_flag_suits_game(row, board);
}

void check_flags_for_game(const options *opts, const qs_board_options *board)
{
    bool is_strict = !tolerates_unused_flags(opts);
    if (is_strict)
        check_flags_suit_game(opts, board);
    for (int i = 0; i < count_players(opts); i++) {
        const player *who = player_at(opts, i);
        player_check_game(who, board);
        if (is_strict)
            player_check_unused(who, board);
        if (who->depth && player_uses_mcts(who, board->rules))
            fail(DONE, "warning: in Go a depth is no limit for the engine");
    }
    if (opts->engine.threads > 1 && !uses_threads(opts, kind_of_game(board)))
        fail(DONE, "warning: these searches run on one thread, whatever --threads allows");
    if (opts->request.depth && !uses_depth(opts, board->rules))
        fail(DONE, "warning: --depth is no limit for these players");
}
