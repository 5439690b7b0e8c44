/* Tunes the numbers of core/gomoku/search/tuning.h by SPSA (Spall, 1992): perturb them all at
 * once, play the two opposite perturbations against each other, and step toward the winner. */
#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "host/files.h"
#include "support/fail.h"
#include "support/progress.h"
#include "support/text.h"
#include "train/gomoku/self_play.h"

static const char usage[] =
    "usage: tune [--rules freestyle] [--size 15] [--games 10000] [--nodes 10k] [--seed 1]\n"
    "            [--weights FILE|none] VALUES\n"
    "Keeps the text file VALUES, and goes on from what it holds. Each name has its mean, which is\n"
    "the value to try in a match, and then where it has drifted to.\n";

enum { GAMES_PER_SAVE = 20, MAX_FILE_BYTES = 4096 };
static const double LEARNING_RATE = 0.02; /* steps that one more win than losses moves a number */

typedef struct parameter {
    const char *name;
    size_t offset;
    int step;
    double mean, value;
} parameter;

static parameter parameters[] = {
#define X(name, tables, network, step) {#name, offsetof(search_tuning, name), step},
    SEARCH_TUNING(X)
#undef X
};
enum { PARAMETERS = COUNT_OF(parameters) };

static int *setting(qs_engine *engine, const parameter *which)
{
    return (int *)((char *)&engine->gomoku->tuning + which->offset);
}

/* 1 if Black wins, -1 if White does. A proof ends the game. */
static int play_game(qs_engine *black, qs_engine *white, row_game game, uint64_t nodes)
{
    qs_engine_clear(black);
    qs_engine_clear(white);
    while (game.move_count < MAX_GAME_LENGTH) {
        int sign = game.turn == QS_BLACK ? 1 : -1;
        const qs_line *line = training_search(game.turn == QS_BLACK ? black : white, &game, nodes);
        if (!line || line->proven)
            return !line || line->proven == QS_PROVEN_LOSS ? -sign : sign * is_win(line->score);
        qs_row_play(&game, line->moves[0]);
    }
    return 0;
}

static void play_pair(qs_engine *plus, qs_engine *minus, const arguments *given, uint64_t random)
{
    int deltas[PARAMETERS];
    for (int i = 0; i < PARAMETERS; i++) {
        int middle = (int)lround(parameters[i].value);
        deltas[i] = (2 * random_below(&random, 2) - 1) * parameters[i].step;
        *setting(plus, &parameters[i]) = max_int(middle + deltas[i], 1);
        *setting(minus, &parameters[i]) = max_int(middle - deltas[i], 1);
    }
    row_game opening;
    random_opening(minus, given, EVEN_LEAD, &random, &opening);
    int lead = play_game(plus, minus, opening, given->nodes);
    lead -= play_game(minus, plus, opening, given->nodes);
    for (int i = 0; i < PARAMETERS; i++)
        parameters[i].value =
            fmax(round(100 * (parameters[i].value + LEARNING_RATE * lead * deltas[i])) / 100, 0);
}

/* Late pairs count most. It is rounded as the file is, so that a stop changes nothing. */
static void update_means(int pairs)
{
    for (parameter *each = parameters; each < parameters + PARAMETERS; each++)
        each->mean = round(1e4 * (each->mean + (each->value - each->mean) * 3 / (pairs + 2))) / 1e4;
}

static void save(const char *path, int games)
{
    char text[MAX_FILE_BYTES];
    int length = snprintf(text, sizeof text, "games %d\n", games);
    for (const parameter *each = parameters; each < parameters + PARAMETERS; each++)
        length += snprintf(text + length, sizeof text - (size_t)length, "%s %.4f %.2f\n",
                           each->name, each->mean, each->value);
    int error = qs_host_write_file(path, text, (size_t)length);
    if (error)
        exit(fail(BAD_INPUT, "%s: %s", excerpt_of(path).text, strerror(error)));
}

/* Reads a line with the name and `count` numbers. */
static void read_line(FILE *file, const char *path, const char *name, double *numbers, int count,
                      double most)
{
    char word[80], *rest;
    bool is_good = fscanf(file, "%79s", word) == 1 && !strcmp(word, name);
    for (int i = 0; i < count && is_good; i++) {
        is_good = fscanf(file, "%79s", word) == 1;
        numbers[i] = strtod(word, &rest);
        is_good = is_good && !*rest && numbers[i] >= 0 && numbers[i] <= most;
    }
    if (!is_good)
        exit(fail(BAD_INPUT, "%s: expected a line with %s and %s from 0 to %.0f",
                  excerpt_of(path).text, name, count == 1 ? "a number" : "two numbers", most));
}

/* Returns the games played so far. */
static int resume(const char *path)
{
    FILE *file = fopen(path, "r");
    if (!file && errno == ENOENT)
        return 0;
    if (!file)
        exit(fail(BAD_INPUT, "%s: %s", excerpt_of(path).text, strerror(errno)));
    double games, pair[2];
    read_line(file, path, "games", &games, 1, INT32_MAX);
    for (parameter *each = parameters; each < parameters + PARAMETERS; each++) {
        read_line(file, path, each->name, pair, 2, MAX_EVAL);
        each->mean = pair[0];
        each->value = pair[1];
    }
    fclose(file);
    return (int)games;
}

int main(int argc, char **argv)
{
    arguments given = {.size = 15, .games = 10000, .nodes = 10000, .seed = 1};
    read_arguments(&given, argc, argv, usage);
    if (given.word_count != 1)
        refuse_usage(usage);
    qs_engine *plus = training_engine(&given), *minus = training_engine(&given);
    for (parameter *each = parameters; each < parameters + PARAMETERS; each++)
        each->value = *setting(plus, each);
    for (int games = resume(given.words[0]); games < given.games - 1;) {
        progress_show((double)games / given.games, games);
        play_pair(plus, minus, &given, game_seed(&given, games));
        games += 2;
        update_means(games / 2);
        if (games % GAMES_PER_SAVE == 0 || games >= given.games - 1)
            save(given.words[0], games);
    }
    progress_hide();
    return DONE;
}
