/* A position's static evaluation, term by term. */
#include "cli/commands/commands.h"
#include "cli/render/figure.h"
#include "cli/setup/setup.h"

static int evaluate(const options *opts, qs_board *board, qs_engine *engine)
{
    qs_request request = setup_request(opts, opts->players, 0);
    figure_error error;
    return show_figure(opts, evaluation_figure(engine, board, &request, &error), &error);
}

static void check_usage(const options *opts)
{
    const player *who = opts->players;
    if (player_is(who, QS_RANDOM) || player_is(who, QS_MCTS) || who->is_perfect)
        die(BAD_USAGE,
            "that player evaluates nothing; choose minimax, alphabeta, greedy or engine");
}

static int run_evaluate(const options *flags)
{
    options opts = with_defaults(flags, NULL, flags->weights ? QS_ENGINE : QS_MINIMAX);
    return run_on_position(&opts, evaluate);
}

const command evaluate_command = {
    .name = "evaluate",
    .summary = "take a position's evaluation apart",
    .details = "Takes a record, or a position by flags. Shows minimax's open lines or patterns, "
               "for the side to\n"
               "move; or with --player greedy, the attack and defence score of each point.\n"
               "Example: quinstone evaluate --game tictactoe --moves \"b2 b3\" --svg lines.svg",
    .groups = BOARD_FLAGS | PLAYER_FLAGS | WEIGHTS_FLAGS | SEED_FLAGS | FIGURE_FLAGS | FORCE_FLAGS |
              JSON_FLAGS,
    .check = check_usage,
    .run = run_evaluate,
};
