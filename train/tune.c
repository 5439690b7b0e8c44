/* Tunes the numbers of core/gomoku/tuning.h by SPSA (Spall, 1992): shake them all at once, play
 * the two opposite shakes against each other, and drift toward the winner. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "train/self_play.h"

static const char usage[] =
    "usage: tune spsa PAIRS NODES SEED [NAME=VALUE...]   start from these; print values as it "
    "goes\n"
    "       tune test PAIRS NODES SEED [NAME=VALUE...]   play these against the table\n";

enum { LONGEST_GAME = 130, PAIRS_PER_REPORT = 200 };
static const double DRIFT = 0.015; /* steps that one more win than losses moves a number */

typedef struct parameter {
    const char *name;
    size_t offset;
    double value;
    int step;
} parameter;

static parameter parameters[] = {
#define X(name, value, step) {#name, offsetof(search_tuning, name), value, step},
    SEARCH_TUNING(X)
#undef X
};
enum { PARAMETERS = COUNT_OF(parameters) };

static void set_tuning(gomoku_engine *engine, const int shake[PARAMETERS], int sign)
{
    for (int i = 0; i < PARAMETERS; i++) {
        int value = (int)lround(parameters[i].value) + sign * shake[i] * parameters[i].step;
        value = max_int(value, 1);
        memcpy((char *)&engine->tuning + parameters[i].offset, &value, sizeof value);
    }
}

/* 1 if Black wins, -1 if White does. A proof ends the game. */
static int play_game(gomoku_engine *black, gomoku_engine *white, row_game game, int nodes)
{
    qs_gomoku_clear(black);
    qs_gomoku_clear(white);
    while (game.move_count < LONGEST_GAME) {
        int sign = game.turn == QS_BLACK ? 1 : -1;
        const qs_line *line = training_search(game.turn == QS_BLACK ? black : white, &game, nodes);
        if (!line || line->proven)
            return !line || line->proven == QS_PROVEN_LOSS ? -sign : sign * is_win(line->score);
        qs_row_play(&game, line->moves[0]);
    }
    return 0;
}

/* The first engine's wins less its losses, over both colours of one opening. */
static int play_pair(gomoku_engine *first, gomoku_engine *second, int nodes, uint64_t *random)
{
    row_game opening;
    random_opening(second, QS_FREESTYLE, random, &opening);
    return play_game(first, second, opening, nodes) - play_game(second, first, opening, nodes);
}

static void run_spsa(int pairs, int nodes, uint64_t random)
{
    gomoku_engine *plus = training_engine(), *minus = training_engine();
    for (int pair = 1; pair <= pairs; pair++) {
        int shake[PARAMETERS];
        for (int i = 0; i < PARAMETERS; i++)
            shake[i] = 2 * random_below(&random, 2) - 1;
        set_tuning(plus, shake, 1);
        set_tuning(minus, shake, -1);
        int lead = play_pair(plus, minus, nodes, &random);
        for (int i = 0; i < PARAMETERS; i++) {
            parameter *p = &parameters[i];
            p->value = fmax(p->value + DRIFT * lead * shake[i] * p->step, 0);
            if (pair % PAIRS_PER_REPORT == 0 || pair == pairs)
                printf("%s=%.0f%c", p->name, p->value, i + 1 < PARAMETERS ? ' ' : '\n');
        }
        fflush(stdout);
    }
}

static void run_test(int pairs, int nodes, uint64_t random)
{
    gomoku_engine *changed = training_engine(), *table = training_engine();
    for (int i = 0; i < PARAMETERS; i++) {
        int value = (int)parameters[i].value;
        memcpy((char *)&changed->tuning + parameters[i].offset, &value, sizeof value);
    }
    double sum = 0, squares = 0;
    for (int pair = 0; pair < pairs; pair++) {
        double score = 0.5 + play_pair(changed, table, nodes, &random) / 4.0;
        sum += score;
        squares += score * score;
    }
    double mean = sum / pairs;
    printf("%.1f%% +-%.1f in %d games\n", 100 * mean,
           196 * sqrt((squares / pairs - mean * mean) / pairs), 2 * pairs);
}

static bool set_parameter(const char *assignment)
{
    size_t length = strcspn(assignment, "=");
    for (parameter *p = parameters; p < parameters + PARAMETERS && assignment[length]; p++) {
        if (strlen(p->name) == length && strncmp(p->name, assignment, length) == 0) {
            p->value = number_argument(assignment + length + 1, 0, 100000, usage);
            return true;
        }
    }
    return false;
}

int main(int argc, char **argv)
{
    if (argc < 5 || (strcmp(argv[1], "spsa") != 0 && strcmp(argv[1], "test") != 0)) {
        fputs(usage, stderr);
        return 2;
    }
    for (int i = 5; i < argc; i++) {
        if (!set_parameter(argv[i])) {
            fprintf(stderr, "'%s' sets nothing in the table\n%s", argv[i], usage);
            return 2;
        }
    }
    int pairs = number_argument(argv[2], 1, INT32_MAX / 2, usage);
    int nodes = number_argument(argv[3], 1, INT32_MAX, usage);
    uint64_t random = hash_of((uint64_t)number_argument(argv[4], 0, INT32_MAX, usage));
    (strcmp(argv[1], "spsa") == 0 ? run_spsa : run_test)(pairs, nodes, random);
    return 0;
}
