#include "proof/prover/prover.h"

#include "base/memory.h"
#include "rules/board.h"

#if !QS_SMALL

/* Tries for whichever side the engine favours. */
static attempt prove_root(prover *self, qs_proof_report *report, uint32_t *root)
{
    qs_engine_forget(self->engine);
    suggestion best = qs_suggest_outcome(self);
    bool loses = qs_is_promising(-best.score);
    report->proven = best.proven == QS_PROVEN_DRAW ? QS_PROVEN_DRAW : QS_UNPROVEN;
    if (report->proven)
        return GIVEN_UP;
    self->winner = self->store.nodes.winner = self->game.turn ^ loses;
    strategy win;
    attempt found = loses ? qs_defend(self, (approach){0}, END_OF_GAME, best.move, &win)
                          : qs_attack(self, (approach){0}, &win);
    if (found == PROVEN) {
        *root = loses ? win.next : qs_root_of(self, win);
        report->proven = loses ? QS_PROVEN_LOSS : QS_PROVEN_WIN;
    }
    return found;
}

static prover *start(arena memory, const qs_board *board, const qs_proof_request *request)
{
    if (!request->zeroed)
        zero_bytes(memory.next, memory.left);
    prover *self = arena_take(&memory, sizeof *self);
    size_t part = memory.left / 8;
    self->known_count = part / sizeof *self->known < INT32_MAX / 2
                            ? (uint32_t)(2 * part / sizeof *self->known)
                            : INT32_MAX;
    self->known = arena_take(&memory, self->known_count * sizeof *self->known);
    void *cache = arena_take(&memory, part / 2);
    qs_store_init(&self->store, memory, &board->options);
    qs_verifier_init(&self->verifier, &self->store.nodes, &self->verification, cache, part / 2);
    self->request = request;
    self->due = QS_MILLION;
    self->start = &board->game;
    self->game = board->game;
    self->game.move_count = 0;
    for (int point = 0; point < POINT_LIMIT; point++)
        if (self->game.grid.stones[point] <= QS_WHITE)
            qs_verifier_toggle(&self->verifier, point, self->game.grid.stones[point]);
    return self;
}

qs_status qs_prove(qs_engine *engine, const qs_board *board, const qs_proof_request *request,
                   arena memory, qs_proof_report *report)
{
    int64_t (*now_ms)(void) = engine->options.now_ms;
    prover *self = start(memory, board, request);
    self->engine = engine;
    self->start_ms = now_ms ? now_ms() : 0;
    report->lemmas_used = qs_load_lemmas(self);
    attempt found = GIVEN_UP;
    uint32_t root = END_OF_GAME;
    while (found == GIVEN_UP && !report->proven && !qs_prover_poll(self)) {
        self->effort++;
        found = prove_root(self, report, &root);
    }
    if (found == PROVEN) {
        proof_file file = qs_store_export(&self->store, &board->game, self->winner, root);
        report->proof = file.bytes;
        report->size = file.size;
    }
    report->is_shard_done = found == LEFT_TO_OTHERS;
    report->nodes = self->nodes;
    report->time_ms = now_ms ? now_ms() - self->start_ms : 0;
    return self->store.is_full ? QS_ERROR_MEMORY : QS_OK;
}

#endif
