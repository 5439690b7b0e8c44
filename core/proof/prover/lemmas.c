/* The positions that are proven or given up, and the lemmas that carry them between runs. */
#include "base/memory.h"
#include "proof/prover/prover.h"

#if !QS_SMALL

/* Of the two slots of a key, the one that has it, or else the one that is cheaper to lose. */
known_position *qs_known_position(prover *self, uint64_t key)
{
    known_position *pair =
        &self->known[2 * (size_t)hash_below(hash_of(key), self->known_count / 2)];
    return &pair[pair[0].key != key &&
                 (pair[1].key == key || pair[1].win.plies < pair[0].win.plies)];
}

uint32_t qs_root_of(prover *self, strategy win)
{
    int first = self->store.stack_used;
    qs_store_push(&self->store, (proof_branch){QS_PASS, win.move, win.next});
    uint32_t root = qs_store_add(&self->store, first);
    self->store.stack_used = first;
    return root;
}

void qs_save_lemma(prover *self, strategy win)
{
    row_game position = self->game;
    position.move_count = 0; /* there may be passes among its moves */
    proof_file lemma =
        qs_store_export(&self->store, &position, self->winner, qs_root_of(self, win));
    if (!self->store.is_full)
        self->request->on_lemma(self->request->context, lemma.bytes, lemma.size);
}

static bool should_stop(void *context, int32_t progress)
{
    (void)progress;
    return qs_prover_poll(context);
}

/* The store's output is free until the first lemma is saved, and serves as the verifier's cache. */
static bool load_lemma(prover *self, const proof_file *lemma)
{
    enum { CACHE_BYTES_PER_BYTE = 64, LEAST_CACHE = 4096 };
    row_game position;
    if (!same_bytes(&lemma->board, &self->store.nodes.board, sizeof lemma->board) ||
        !qs_proof_position(lemma, &position) || position.turn != lemma->winner)
        return false;
    size_t cache = LEAST_CACHE + (size_t)lemma->size * CACHE_BYTES_PER_BYTE;
    cache = cache < self->store.capacity ? cache : self->store.capacity;
    qs_verification result = {.should_stop = should_stop, .context = self};
    verifier check;
    qs_verifier_init(&check, lemma, &result, self->store.output, cache);
    proof_cursor root = qs_proof_cursor(lemma, lemma->root);
    proof_branch first;
    if (!qs_verify_file(&check) || !qs_proof_next_branch(&root, &first))
        return false;
    uint64_t key = check.key ^ (uint64_t)lemma->winner;
    strategy win = {qs_store_import(&self->store, lemma, first.next), (int16_t)first.answer,
                    (int16_t)result.plies};
    *qs_known_position(self, key) = (known_position){key, win};
    return true;
}

/* A run that was killed leaves a part of a lemma, and others may follow it. */
int qs_load_lemmas(prover *self)
{
    const uint8_t *bytes = self->request->lemmas;
    int count = 0;
    for (size_t at = 0, size = self->request->lemma_size; at < size && !self->is_stopped;) {
        proof_file lemma;
        bool holds =
            qs_proof_open(bytes + at, size - at, &lemma) == QS_OK && load_lemma(self, &lemma);
        count += holds;
        at += holds ? lemma.size : 1;
    }
    return count;
}

#endif
