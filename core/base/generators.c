#include "base/generators.h"

#include "base/integer.h"
#include "base/random.h"

enum { MINSTD_MODULUS = INT32_MAX, TWISTER_REACH = 397, SHORT_PERIOD = 256 };

/* xoshiro256** (Blackman and Vigna, 2018). */
static inline uint64_t xoshiro256(uint64_t s[4])
{
    uint64_t output = rotate_right(s[1] * 5, -7) * 9, shifted = s[1] << 17;
    s[2] ^= s[0];
    s[3] ^= s[1];
    s[1] ^= s[2];
    s[0] ^= s[3];
    s[2] ^= shifted;
    s[3] = rotate_right(s[3], -45);
    return output;
}

/* PCG32, the XSH RR variant (O'Neill, 2014). */
static uint32_t pcg32(uint64_t *state, uint64_t increment)
{
    uint64_t old = *state;
    *state = old * UINT64_C(6364136223846793005) + increment;
    uint32_t mixed = (uint32_t)((old >> 18 ^ old) >> 27), turn = (uint32_t)(old >> 59);
    return mixed >> turn | mixed << (-turn & 31);
}

/* The Mersenne Twister (Matsumoto and Nishimura, 1998), twisting one word at a time. */
static uint32_t mt19937(uint32_t words[TWISTER_WORDS], uint64_t *index)
{
    uint32_t at = (uint32_t)*index, next = (at + 1) % TWISTER_WORDS;
    uint32_t joined = (words[at] & 0x80000000) | (words[next] & 0x7fffffff);
    uint32_t word =
        words[(at + TWISTER_REACH) % TWISTER_WORDS] ^ joined >> 1 ^ (joined & 1) * 0x9908b0df;
    words[at] = word;
    *index = next;
    word ^= word >> 11;
    word ^= word << 7 & 0x9d2c5680;
    word ^= word << 15 & 0xefc60000;
    return word ^ word >> 18;
}

/* Xorshift (Marsaglia, 2003). */
static uint32_t xorshift32(uint32_t word)
{
    word ^= word << 13;
    word ^= word >> 17;
    return word ^ word << 5;
}

uint64_t qs_random_output(qs_random *random)
{
    uint64_t *state = random->words;
    switch (random->generator) {
    case QS_XOSHIRO256: return xoshiro256(state);
    case QS_PCG32: return pcg32(state, state[1]);
    case QS_SPLITMIX64: return random_next(state);
    case QS_MT19937: return mt19937(random->twister, state);
    case QS_XORSHIFT32: return *state = xorshift32((uint32_t)*state);
    case QS_MINSTD: return *state = *state * 16807 % MINSTD_MODULUS;
    case QS_RANDU: return *state = *state * 65539 & INT32_MAX;
    case QS_LCG_LOW_BITS: return *state = (*state * 1103515245 + 12345) & UINT16_MAX;
    default: return hash_of(++*state % SHORT_PERIOD) >> 32;
    }
}

void qs_random_seed(qs_random *random, qs_generator generator, uint64_t seed, uint64_t stream)
{
    uint64_t *state = random->words;
    random->generator = generator;
    random->source = NULL;
    random->draws_left = 0;
    state[0] = seed;
    if (generator == QS_XOSHIRO256) {
        for (int i = 0; i < COUNT_OF(random->words); i++)
            state[i] = random_next(&seed);
    } else if (generator == QS_PCG32) {
        state[1] = stream << 1 | 1;
        state[0] = state[1] + seed;
        pcg32(state, state[1]);
    } else if (generator == QS_MT19937) {
        uint32_t word = random->twister[0] = (uint32_t)seed;
        for (uint32_t i = 1; i < TWISTER_WORDS; i++)
            word = random->twister[i] = 1812433253 * (word ^ word >> 30) + i;
        state[0] = 0;
    }
}

/* How many values a draw can take. */
static uint64_t span_of(qs_generator generator)
{
    switch (generator) {
    case QS_XORSHIFT32: return UINT32_MAX;
    case QS_MINSTD: return MINSTD_MODULUS - 1;
    case QS_RANDU: return UINT64_C(1) << 31;
    case QS_LCG_LOW_BITS: return UINT64_C(1) << 16;
    default: return UINT64_C(1) << 32;
    }
}

void qs_random_start(qs_random *random, qs_generator generator, bool modulo, uint64_t seed)
{
    uint64_t mixed = hash_of(seed);
    /* These three stick at 0, and RANDU's seed must be odd. */
    if (generator == QS_XORSHIFT32 || generator == QS_MINSTD || generator == QS_RANDU)
        mixed = mixed % (MINSTD_MODULUS - 1) | 1;
    qs_random_seed(random, generator, mixed, seed);
    random->modulo = modulo;
    random->uses_lemire = !modulo && span_of(generator) > UINT32_MAX;
}

void qs_random_start_for(qs_random *random, const qs_player *player, uint64_t seed)
{
    qs_random_start(random, player->generator, player->modulo, seed);
    random->source = player->random_source;
    random->context = player->context;
}

void qs_random_refill(qs_random *random)
{
    if (random->source) { /* one at a time, so that none of the caller's numbers is skipped */
        random->draws[0] = random->source(random->context);
        random->draws_left = 1;
        return;
    }
    uint32_t *next = random->draws + DRAWS_PER_BATCH;
    bool is_xoshiro = random->generator == QS_XOSHIRO256;
    while (is_xoshiro && next > random->draws) {
        uint64_t output = xoshiro256(random->words);
        *--next = (uint32_t)(output >> 32);
        *--next = (uint32_t)output;
    }
    while (next > random->draws)
        *--next = (uint32_t)qs_random_output(random);
    random->draws_left = DRAWS_PER_BATCH;
}

int qs_random_reduce(qs_random *random, uint32_t draw, uint32_t bound)
{
    if (random->modulo)
        return (int)(draw % bound);
    if (random->source) /* it may be so poor that drawing again would never end */
        return (int)((uint64_t)draw * bound >> 32);
    if (random->uses_lemire) {
        while (draw * bound < -bound % bound)
            draw = random_draw(random);
        return (int)((uint64_t)draw * bound >> 32);
    }
    /* Rejection sampling: equal buckets, and a new draw for what is left over. */
    uint64_t bucket = span_of(random->generator) / bound;
    uint32_t least = random->generator == QS_XORSHIFT32 || random->generator == QS_MINSTD;
    while ((draw - least) / bucket >= bound)
        draw = random_draw(random);
    return (int)((draw - least) / bucket);
}
