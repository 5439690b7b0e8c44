/* One round of Monte Carlo tree search, phase by phase. */
#include "cli/commands/commands.h"
#include "cli/render/figure.h"
#include "cli/setup/setup.h"

static int show_round(const options *opts, qs_board *board, qs_engine *engine)
{
    qs_request request = setup_request(opts, opts->players, 0);
    figure_error error;
    return show_figure(opts, mcts_figure(engine, board, &request, &error), &error);
}

static void check_usage(const options *opts)
{
    const player *who = opts->players;
    if (opts->player_count && (!player_is(who, QS_MCTS) || who->options.rave || who->time_ms ||
                               (who->has_solver_option && !who->options.no_solver)))
        die(BAD_USAGE,
            "this shows plain UCT: --player must be mcts, with any of c, bits, rng and range");
}

static int run_mcts(const options *flags)
{
    options opts = with_defaults(flags, "tictactoe", QS_MCTS);
    return run_on_position(&opts, show_round);
}

const command mcts_command = {
    .name = "mcts",
    .summary = "show one round of MCTS, with its UCB sums",
    .details =
        "Takes a record, or a position by flags. The game is tic-tac-toe unless you name another.\n"
        "Steps 1 to 4 are selection, expansion, simulation and backup.\n"
        "Example: quinstone mcts --round 30 --player mcts:bits=8 --steps --svg round.svg",
    .groups = BOARD_FLAGS | PLAYER_FLAGS | SEED_FLAGS | FIGURE_FLAGS | STEP_FLAGS | FORCE_FLAGS |
              JSON_FLAGS,
    .check = check_usage,
    .run = run_mcts,
};
