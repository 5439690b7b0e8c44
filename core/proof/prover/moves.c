/* The prover's position, which its verifier shares. */
#include "proof/prover/prover.h"
#include "rules/renju.h"

#if !QS_SMALL

void qs_prover_play(prover *self, int move)
{
    if (move == QS_PASS) {
        self->game.turn = opponent(self->game.turn);
        self->passes++;
        return;
    }
    qs_verifier_toggle(&self->verifier, move, self->game.turn);
    qs_row_play(&self->game, move);
}

void qs_prover_undo(prover *self, int move)
{
    if (move == QS_PASS) {
        self->game.turn = opponent(self->game.turn);
        self->passes--;
        return;
    }
    qs_row_undo(&self->game);
    qs_verifier_toggle(&self->verifier, move, self->game.turn);
}

bool qs_prover_may_play(prover *self, int move)
{
    row_grid *grid = &self->game.grid;
    return grid_at(grid, move) == QS_EMPTY &&
           !(has_fouls(grid->rules, self->game.turn) && qs_renju_foul(grid, move));
}

/* Where a colour would complete a row. Near the root any stone may be part of it, but later only
 * the colour's last, as any other such point would have ended the line. */
int qs_winning_point(const prover *self, int colour)
{
    const row_game *game = &self->game;
    const row_grid *grid = &game->grid;
    int last = row_recent_move(game, 0);
    last = grid_at(grid, last) == colour ? last : row_recent_move(game, 1);
    if (game->move_count < 3 || grid_at(grid, last) != colour) {
        for (int point = 0; point < STRIDE * grid->height; point++)
            if (grid->stones[point] == QS_EMPTY && qs_grid_wins(grid, point, colour))
                return point;
        return QS_NO_POINT;
    }
    for (int d = 0; d < DIRECTIONS; d++) {
        stone_run run = grid_run(grid, last, colour, d);
        for (int i = 0; i < 2; i++)
            if (grid_at(grid, run.ends[i]) == QS_EMPTY &&
                grid_run(grid, run.ends[i], colour, d).length >= grid->k &&
                qs_grid_wins(grid, run.ends[i], colour))
                return run.ends[i];
    }
    return QS_NO_POINT;
}

#endif
