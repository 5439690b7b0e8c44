#include "support/study/float_uct.h"

#include <math.h>
#include <stdlib.h>

#include "base/generators.h"
#include "support/fail.h"

typedef struct node {
    qs_move move;
    int children;
    bool ends_in_win;      /* the move wins at once */
    double visits, points; /* for the side that moved here */
    struct node *child, *sibling;
} node;

typedef struct reference {
    const qs_game *game;
    void *state;
    node *unused;
    qs_move moves[QS_MAX_MOVE_LIMIT + 1];
    qs_random random;
} reference;

static node *select_child(const node *parent)
{
    node *best = parent->child;
    double highest = -1, log_visits = log(parent->visits);
    for (node *child = parent->child; child; child = child->sibling) {
        double ucb = child->points / child->visits + sqrt(2 * log_visits / child->visits);
        if (ucb > highest) {
            highest = ucb;
            best = child;
        }
    }
    return best;
}

static node *child_for(const node *parent, qs_move move)
{
    node *child = parent->child;
    while (child && child->move != move)
        child = child->sibling;
    return child;
}

static node *choose(reference *self, node *parent)
{
    int count = self->game->moves(self->state, self->moves);
    if (parent->children == count)
        return select_child(parent);
    node *child = self->unused++;
    do
        child->move = self->moves[draw_below(&self->random, count)];
    while (child_for(parent, child->move));
    child->sibling = parent->child;
    parent->child = child;
    parent->children++;
    return child;
}

/* Returns what the side that moved into the node gets. */
static double visit(reference *self, node *here)
{
    const qs_game *game = self->game;
    qs_result result = game->result(self->state);
    double points;
    if (result == QS_PLAYING && here->visits > 0) {
        node *child = choose(self, here);
        game->play(self->state, child->move);
        points = 1 - visit(self, child);
        game->undo(self->state, child->move);
    } else {
        here->ends_in_win =
            result == (game->turn(self->state) == QS_WHITE ? QS_BLACK_WON : QS_WHITE_WON);
        result = result == QS_PLAYING ? game->playout(self->state, &self->random) : result;
        points = result == QS_DRAWN
                     ? 0.5
                     : (result == QS_BLACK_WON) == (game->turn(self->state) == QS_WHITE);
    }
    here->visits++;
    here->points += points;
    return points;
}

/* The core's rule for the final move, so that the two searches differ only in arithmetic. A tie
 * goes to the first move in the game's order. That matters at few playouts, since it keeps stones
 * together. */
static bool is_better(const node *a, const node *b)
{
    if (a->ends_in_win != b->ends_in_win)
        return a->ends_in_win;
    return a->visits != b->visits ? a->visits > b->visits : a->points > b->points;
}

qs_move float_uct_move(const qs_game *game, void *state, uint64_t playouts, uint64_t seed)
{
    node *root = allocated(calloc(playouts + 1, sizeof *root));
    reference self = {game, state, root + 1};
    qs_random_start(&self.random, QS_XOSHIRO256, false, seed);
    root->visits = 1;
    for (uint64_t i = 0; i < playouts; i++)
        visit(&self, root);
    const node *best = NULL;
    for (int i = 0, count = game->moves(state, self.moves); i < count; i++) {
        const node *child = child_for(root, self.moves[i]);
        if (child && (!best || is_better(child, best)))
            best = child;
    }
    qs_move move = best ? best->move : *self.moves;
    free(root);
    return move;
}
