/* The tree of minimax or alpha-beta, as textbooks draw it. */
#include "cli/commands/commands.h"
#include "cli/render/figure.h"
#include "cli/setup/setup.h"

static int show_tree(const options *opts, qs_board *board, qs_engine *engine)
{
    qs_request request = setup_request(opts, opts->players, 0);
    request.distinct = !opts->keeps_mirrors;
    figure_error error;
    return show_figure(opts, tree_figure(engine, board, &request, opts->negamax, &error), &error);
}

static void check_usage(const options *opts)
{
    const player *who = opts->players;
    if (opts->player_count && !player_is(who, QS_MINIMAX) && !player_is(who, QS_ALPHABETA))
        die(BAD_USAGE, "a tree needs --player minimax or alphabeta; see also 'quinstone mcts'");
    if (who->nodes || who->time_ms)
        die(BAD_USAGE, "a tree is searched to its depth, so its player takes no nodes or time");
    if (!opts->leaves && (opts->branching || opts->min_starts))
        die(BAD_USAGE, "--branching and --min-first need --leaves");
    if (opts->leaves && (opts->file_count || has_stones(opts) || opts->is_game_named ||
                         opts->request.depth || opts->keeps_mirrors || who->typed_options))
        die(BAD_USAGE,
            "--leaves is the whole tree, so it takes no game, depth or player's options");
}

static int run_tree(const options *flags)
{
    options opts = with_defaults(flags, "tictactoe", QS_MINIMAX);
    if (!opts.leaves)
        return run_on_position(&opts, show_tree);
    typed_question question = {opts.leaves, opts.branching, player_is(opts.players, QS_ALPHABETA),
                               opts.min_starts, opts.negamax};
    figure_error error;
    return show_figure(&opts, typed_tree_figure(&question, &error), &error);
}

const command tree_command = {
    .name = "tree",
    .summary = "draw minimax or alpha-beta as textbooks do, step by step",
    .details = "Takes a record, a position by flags, or a tree's leaves. The game is tic-tac-toe "
               "unless you name\n"
               "another, and the player minimax. Moves that are mirror images count as one.\n"
               "Example: quinstone tree --leaves \"[[3, 12, 8], [2, 4, 6], [14, 5, 2]]\" --player "
               "alphabeta --steps",
    .groups = BOARD_FLAGS | PLAYER_FLAGS | FIGURE_FLAGS | STEP_FLAGS | FORCE_FLAGS | JSON_FLAGS,
    .check = check_usage,
    .run = run_tree,
};
