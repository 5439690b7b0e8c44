/* The winner's turn: finds a move that wins. */
#include "proof/prover/prover.h"

#if !QS_SMALL

/* The most positions that the check of a strategy may take, for it to be used again. */
enum { TINY_MODEL = 15, SMALL_MODEL = 300, LARGE_MODEL = 100000 };

enum {
    VCF_NODES = 2000,
    REPAIR_NODES = 5000,
    SHORT_VCT_NODES = 20000,
    LONG_VCT_NODES = 200000,
    LEMMA_NODES = 4000000,
    NODES_PER_POLL = 1024,
    MAX_TRIES = 8,   /* moves in one position */
    SHARD_DEPTH = 2, /* in wide nodes */
};

static attempt try_move(prover *self, approach how, int move, uint32_t model, int likeliest,
                        strategy *win)
{
    if (self->is_stopped || !qs_prover_may_play(self, move))
        return GIVEN_UP;
    qs_prover_play(self, move);
    attempt found = qs_defend(self, how, model, likeliest, win);
    qs_prover_undo(self, move);
    win->move = (int16_t)move;
    win->plies++;
    return found;
}

/* Whether a strategy wins here as it is, by a check of at most so many positions. */
static bool serves(prover *self, strategy model, int positions, strategy *win)
{
    relevance_zone zone;
    uint64_t before = self->verification.positions;
    self->verification.length = 0;
    self->verifier.last_position = before + (uint64_t)positions;
    bool holds = model.next && qs_verify_answer(&self->verifier, model.move, model.next, &zone);
    self->verifier.last_position = UINT64_MAX;
    self->nodes += self->verification.positions - before;
    if (holds)
        *win = (strategy){model.next, model.move, (int16_t)zone.plies};
    return holds;
}

static attempt reuse(prover *self, approach how, int positions, strategy *win)
{
    for (int i = 0; i < how.model_count; i++)
        if (serves(self, how.models[i], positions, win))
            return PROVEN;
    return GIVEN_UP;
}

static attempt try_threats(prover *self, approach how, qs_threats threats, uint64_t nodes,
                           strategy *win)
{
    suggestion found = qs_suggest_threats(self, threats, nodes);
    how.only_simulates = false;
    return found.proven ? try_move(self, how, found.move, END_OF_GAME, found.reply, win) : GIVEN_UP;
}

static attempt simulate(prover *self, approach how, strategy *win)
{
    how.only_simulates = true;
    for (int i = 0; i < how.model_count; i++) {
        strategy model = how.models[i];
        if (model.next && try_move(self, how, model.move, model.next, QS_NO_POINT, win) == PROVEN)
            return PROVEN;
    }
    return GIVEN_UP;
}

/* Near the root every run and every shard must choose the same moves, so no earlier search may
 * count there. */
static attempt search(prover *self, approach how, strategy *win)
{
    if (how.wide_nodes < SHARD_DEPTH && !self->passes)
        qs_engine_forget(self->engine);
    qs_point tried[MAX_TRIES];
    attempt found = GIVEN_UP;
    for (int count = 0; !found && count < min_int(2 + self->effort, MAX_TRIES) && !self->is_stopped;
         count++) {
        suggestion best = qs_suggest_move(self, tried, count);
        if (!qs_is_promising(best.score))
            break;
        found = try_move(self, how, tried[count] = best.move, END_OF_GAME, best.reply, win);
    }
    return found;
}

/* The ways to a win, from the one that adds least to the proof's size and to the time of its check.
 * A strategy that serves again takes no bytes, but must be checked again. */
static attempt choose_move(prover *self, approach how, strategy *win)
{
    int block = qs_winning_point(self, opponent(self->winner));
    if (block != QS_NO_POINT && !is_caro(self->game.grid.rules))
        return serves(self, (strategy){how.after_block, (int16_t)block}, LARGE_MODEL, win)
                   ? PROVEN
                   : try_move(self, how, block, how.after_block, QS_NO_POINT, win);
    attempt found = GIVEN_UP;
    int hinted = how.only_simulates || self->passes ? QS_NO_POINT : qs_hinted_move(self);
    if (hinted != QS_NO_POINT)
        found = try_move(self, how, hinted, END_OF_GAME, QS_NO_POINT, win);
    found = found ? found : reuse(self, how, TINY_MODEL, win);
    found = found ? found : try_threats(self, how, QS_VCF, VCF_NODES, win);
    found = found ? found : reuse(self, how, SMALL_MODEL, win);
    found = found ? found
                  : try_threats(self, how, QS_VCT,
                                how.only_simulates ? REPAIR_NODES : SHORT_VCT_NODES, win);
    if (how.only_simulates)
        return found ? found : simulate(self, how, win);
    found = found ? found : reuse(self, how, LARGE_MODEL, win);
    found = found ? found : simulate(self, how, win);
    found =
        found ? found : try_threats(self, how, QS_VCT, qs_with_effort(self, LONG_VCT_NODES), win);
    return found ? found : search(self, how, win);
}

attempt qs_attack(prover *self, approach how, strategy *win)
{
    *win = (strategy){END_OF_GAME, (int16_t)qs_winning_point(self, self->winner), 1};
    if (win->move != QS_NO_POINT)
        return PROVEN;
    if (++self->nodes % NODES_PER_POLL == 0)
        qs_prover_poll(self);
    uint64_t key = self->verifier.key ^ (uint64_t)self->winner;
    const known_position *known = qs_known_position(self, key);
    if (known->key == key && (known->win.plies || known->win.next >= (uint32_t)self->effort)) {
        *win = known->win;
        return win->plies ? PROVEN : GIVEN_UP;
    }
    const qs_proof_request *request = self->request;
    bool starts_shard = how.wide_nodes == SHARD_DEPTH && !self->passes && !how.only_simulates;
    if (starts_shard && request->shard_count > 1 &&
        hash_below(hash_of(~key), (uint32_t)request->shard_count) != (uint32_t)request->shard)
        return LEFT_TO_OTHERS;
    how.wide_nodes += starts_shard;

    uint64_t unsaved = self->nodes - self->nodes_in_lemmas;
    attempt found = choose_move(self, how, win);
    unsaved = self->nodes - self->nodes_in_lemmas - unsaved;
    if (found == PROVEN)
        *qs_known_position(self, key) = (known_position){key, *win};
    else if (found == GIVEN_UP && !how.only_simulates && !self->is_stopped)
        *qs_known_position(self, key) = (known_position){key, {(uint32_t)self->effort}};
    if (found == PROVEN && request->on_lemma &&
        (unsaved >= LEMMA_NODES || (starts_shard && request->shard_count > 1))) {
        qs_save_lemma(self, *win);
        self->nodes_in_lemmas += unsaved;
    }
    return found;
}

#endif
