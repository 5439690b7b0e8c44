/* What does fixed point cost MCTS? Its functions are compared with double over their whole range,
 * and it plays the floating-point reference with ever fewer fraction bits. */
#include <math.h>

#include "base/integer.h"
#include "base/random.h"
#include "search/mcts/ucb.h"
#include "support/study/trials.h"

enum {
    DEFAULT_GAMES = 100,
    DEFAULT_PLAYOUTS = 1000,
    BITS_PER_BAND = 4,
    SAMPLES_PER_BAND = 1 << 18
};

static const int fraction_bits[] = {24, 16, 12, 8, 6, 4, 2};

static const measure elo = {"elo", "Elo against double (9x9, k = 5)"};

static double real(fixed x)
{
    return (double)x / FIXED_ONE;
}

/* Each gives the error at one argument. */

static double log_error(const ucb_formula *ucb, uint32_t n)
{
    return real(fixed_log(&ucb->tables, n)) - log(n);
}

static double root_error(const ucb_formula *ucb, uint32_t x)
{
    return real(fixed_sqrt(&ucb->tables, x)) - sqrt(real(x));
}

/* For a child with any number of its parent's visits, spread evenly over the magnitudes. */
static double ucb_error(const ucb_formula *ucb, uint32_t parent_visits)
{
    uint64_t random = parent_visits;
    uint32_t max = parent_visits < MAX_VISITS ? parent_visits : MAX_VISITS;
    uint32_t span = max >> random_below(&random, highest_bit(max) + 1);
    mcts_node child = {.visits = 1 + hash_below(random_next(&random), span)};
    child.reward = hash_below(random_next(&random), 2 * child.visits + 1);
    ucb_refresh(ucb, &child);
    double exact = child.reward / (2.0 * child.visits) +
                   UCT_EXPLORATION / 1000.0 * sqrt(log(parent_visits) / child.visits);
    return ldexp((double)ucb_of(&child, ucb_parent_term(ucb, parent_visits)), -UCB_BITS) - exact;
}

typedef struct function {
    measure measure;
    const char *argument;
    int fraction_bits; /* of the argument */
    double (*error)(const ucb_formula *ucb, uint32_t argument);
} function;

static const function functions[] = {
    {{"log", "Worst error of ln n, in millionths"}, "n", 0, log_error},
    {{"root", "Worst error of the root of x, in millionths"}, "x", FIXED_BITS, root_error},
    {{"ucb", "Worst error of UCB under N visits, in millionths"}, "N", 0, ucb_error},
};

/* Tries every argument of a small band, and a seeded sample of a large one, with both its ends. */
static void measure_band(study *self, const ucb_formula *ucb, const function *tested, int low_bit)
{
    uint64_t low = UINT64_C(1) << low_bit, span = (low << BITS_PER_BAND) - low, random = self->seed;
    measurement found = {&tested->measure,
                         .samples = span < SAMPLES_PER_BAND ? span : SAMPLES_PER_BAND};
    double worst = fabs(tested->error(ucb, (uint32_t)(low + span - 1)));
    for (uint64_t i = 0; i < found.samples; i++) {
        uint64_t offset = found.samples == span || i == 0 ? i : random_next(&random) % span;
        worst = fmax(worst, fabs(tested->error(ucb, (uint32_t)(low + offset))));
    }
    int from = low_bit - tested->fraction_bits;
    snprintf(found.subject, sizeof found.subject, "%s", tested->argument);
    snprintf(found.variant, sizeof found.variant, "2^%d to 2^%d", from, from + BITS_PER_BAND);
    found.figure.value = found.figure.low = found.figure.high = worst * QS_MILLION;
    add_result(self, found);
}

void study_fixed_point(study *self)
{
    self->results = (results){"Fixed point against double, with 95% intervals", 2};
    self->steps = COUNT_OF(fraction_bits);
    ucb_formula ucb;
    qs_ucb_init(&ucb, &(qs_player){0});
    for (const function *tested = functions; tested < functions + COUNT_OF(functions); tested++)
        for (int low_bit = 0; low_bit < 32; low_bit += BITS_PER_BAND)
            measure_band(self, &ucb, tested, low_bit);

    for (int i = 0; i < COUNT_OF(fraction_bits); i++) {
        measurement found = {&elo, "fraction bits",
                             .playouts = self->playouts ? self->playouts : DEFAULT_PLAYOUTS};
        snprintf(found.variant, sizeof found.variant, "%d", fraction_bits[i]);
        qs_player who = {sizeof who, QS_MCTS, .no_solver = true, .fraction_bits = fraction_bits[i]};
        study_match(self, found, &who, NULL, self->games ? self->games : DEFAULT_GAMES);
    }
}
