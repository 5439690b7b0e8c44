/* The pseudo-random number generators that a player may choose for its playouts. Some are weak on
 * purpose, so that their effect on MCTS can be studied. A draw is reduced to a range either without
 * bias or, also for study, by the biased modulo. */
#ifndef QS_BASE_GENERATORS_H
#define QS_BASE_GENERATORS_H

#include <quinstone/player.h>

enum { GENERATORS = QS_SHORT_PERIOD + 1, TWISTER_WORDS = 624, DRAWS_PER_BATCH = 64 };

/* Numbers are drawn in batches, so that a playout's loop is the same for every generator. */
struct qs_random {
    uint32_t draws_left;
    bool uses_lemire; /* draws fill 32 bits, and are reduced without bias */
    bool modulo;
    qs_generator generator;
    qs_random_source *source; /* the caller's, in place of that; may be null */
    void *context;
    uint32_t draws[DRAWS_PER_BATCH];
    uint64_t words[4];
    uint32_t twister[TWISTER_WORDS];
};

/* Seeds a generator as its authors do. Only PCG32 has streams. */
void qs_random_seed(qs_random *random, qs_generator generator, uint64_t seed, uint64_t stream);

/* Seeds it from any number, so that near seeds give unrelated draws. */
void qs_random_start(qs_random *random, qs_generator generator, bool modulo, uint64_t seed);

/* Starts the generator that a player chooses, which may be its own. */
void qs_random_start_for(qs_random *random, const qs_player *player, uint64_t seed);

/* The generator's next output, as published. */
uint64_t qs_random_output(qs_random *random);

void qs_random_refill(qs_random *random);

static inline uint32_t random_draw(qs_random *random)
{
    if (!random->draws_left)
        qs_random_refill(random);
    return random->draws[--random->draws_left];
}

/* Maps a draw onto 0 to bound - 1, drawing again if it must. */
int qs_random_reduce(qs_random *random, uint32_t draw, uint32_t bound);

/* A number from 0 to bound - 1, by multiply and shift (Lemire, "Fast Random Integer Generation in
 * an Interval", 2019). Only the few draws that might bring bias take the slow path. */
static inline int draw_below(qs_random *random, int bound)
{
    uint32_t draw = random_draw(random);
    uint64_t scaled = (uint64_t)draw * (uint32_t)bound;
    if (__builtin_expect(random->uses_lemire && (uint32_t)scaled >= (uint32_t)bound, 1))
        return (int)(scaled >> 32);
    return qs_random_reduce(random, draw, (uint32_t)bound);
}

#endif
