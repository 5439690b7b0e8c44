/* Fits the weights to games from generate.c, and prints core/gomoku/weights.c.
 *
 * Values are a logistic regression on a blend of the search's score and the game's result. Ranks
 * are a softmax regression on the search's best move. Both go by AdaGrad from the weights that are
 * compiled in, so sets without games stay as they are. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "train/self_play.h"
#include "train/weights_source.h"

static const char usage[] = "usage: fit EPOCHS <GAMES.txt >weights.c\n";

static const double VALUE_RATE = 0.02, RANK_RATE = 0.08, RESULT_SHARE = 0.25;
enum { PARAMETERS = WEIGHT_SETS * sizeof(weight_set) / sizeof(int16_t), LONGEST_LINE = 8192 };

typedef struct sample {
    int game, move;
} sample;

typedef struct played_game {
    qs_rules rules;
    qs_result result;
    int length;
    int16_t *played, *best, *score; /* best is QS_NO_POINT where there was no search */
} played_game;

/* Parameters are in logits, and numbered as the fields of qs_weights lie in memory. */
static struct {
    double value[PARAMETERS], gradient[PARAMETERS], squares[PARAMETERS];
    double value_loss, rank_loss;
    int value_count, rank_count;
} model;

static int parameter(const int16_t *weight)
{
    return (int)(((const char *)weight - (const char *)qs_weights) / (ptrdiff_t)sizeof *weight);
}

static double unit_of(int index)
{
    size_t offset = (size_t)index * sizeof(int16_t) % sizeof(weight_set);
    bool is_rank = offset >= offsetof(weight_set, nearness) ||
                   (offset >= offsetof(weight_set, links[TERM_ATTACK]) &&
                    offset < offsetof(weight_set, initiative));
    return is_rank ? RANK_PER_LOGIT : QS_SCORE_PER_LOGIT * VALUE_PER_SCORE;
}

static double logistic(double logit)
{
    return 1 / (1 + exp(-logit));
}

/* A sum of parameters, each added or taken away. */
typedef struct feature_list {
    int count;
    int16_t index[2 * LINKS * MAX_POINTS + 1];
    int8_t sign[2 * LINKS * MAX_POINTS + 1];
} feature_list;

static void add_feature(feature_list *list, const int16_t *weight, int sign)
{
    list->index[list->count] = (int16_t)parameter(weight);
    list->sign[list->count++] = (int8_t)sign;
}

static void add_links(feature_list *list, const position *pos, int point, int colour, int term)
{
    int pairs[LINKS];
    if (!qs_crossing_links(point_crossing(pos, point, colour), pairs) && term < TERM_ATTACK)
        return;
    for (int link = 0; link < LINKS; link++)
        add_feature(list, &pos->lines.tables->weights[colour]->links[term][link][pairs[link]],
                    term == TERM_WAITING ? -1 : 1);
}

static double sum_of(const feature_list *list, int from, int to)
{
    double sum = 0;
    for (int i = from; i < to; i++)
        sum += list->sign[i] * model.value[list->index[i]];
    return sum;
}

static void add_gradient(const feature_list *list, int from, int to, double error)
{
    for (int i = from; i < to; i++)
        model.gradient[list->index[i]] += list->sign[i] * error;
}

static void descend(const feature_list *list, double rate)
{
    for (int i = 0; i < list->count; i++) {
        int index = list->index[i];
        double gradient = model.gradient[index];
        if (gradient == 0)
            continue;
        model.squares[index] += gradient * gradient;
        model.value[index] -= rate * gradient / sqrt(model.squares[index] + 0.1);
        model.gradient[index] = 0;
    }
}

static void fit_value(const position *pos, double target)
{
    static feature_list list;
    list.count = 0;
    int16_t points[MAX_POINTS];
    int own = pos->turn, other = opponent(own);
    for (int i = qs_moves_all(pos, points); i--;) {
        add_links(&list, pos, points[i], own, TERM_MOVING);
        add_links(&list, pos, points[i], other, TERM_WAITING);
    }
    const weight_set *weights = pos->lines.tables->weights[own];
    add_feature(&list,
                &weights->initiative[threat_grade(position_threats(pos, own))]
                                    [threat_grade(position_threats(pos, other))],
                1);
    double error = logistic(sum_of(&list, 0, list.count)) - target;
    add_gradient(&list, 0, list.count, error);
    descend(&list, VALUE_RATE);
    model.value_loss += error * error;
    model.value_count++;
}

static void add_rank_features(feature_list *list, const position *pos, int point)
{
    add_links(list, pos, point, pos->turn, TERM_ATTACK);
    add_links(list, pos, point, opponent(pos->turn), TERM_DEFENCE);
    for (int ago = 0; ago < 2; ago++) {
        const int16_t *weight = nearness_weight(pos->lines.tables->weights[pos->turn], ago,
                                                point - position_now(pos)->recent[ago]);
        if (weight)
            add_feature(list, weight, 1);
    }
}

static void fit_rank(position *pos, int best)
{
    static feature_list list;
    list.count = 0;
    int16_t points[MAX_POINTS];
    int listed = is_threatened(pos) ? qs_moves_forced(pos, points) : qs_moves_near(pos, points);
    int starts[MAX_POINTS + 1] = {0}, count = 0, chosen = -1;
    double odds[MAX_POINTS], total = 0;
    for (int i = 0; i < listed; i++) {
        if (!position_is_legal(pos, points[i]))
            continue;
        chosen = points[i] == best ? count : chosen;
        add_rank_features(&list, pos, points[i]);
        total += odds[count] = exp(sum_of(&list, starts[count], list.count));
        starts[++count] = list.count;
    }
    if (chosen < 0)
        return;
    for (int i = 0; i < count; i++)
        add_gradient(&list, starts[i], starts[i + 1], odds[i] / total - (i == chosen));
    descend(&list, RANK_RATE);
    model.rank_loss -= log(odds[chosen] / total);
    model.rank_count++;
}

static double target_of(const played_game *game, int move)
{
    double searched = logistic((double)game->score[move] / QS_SCORE_PER_LOGIT);
    for (int i = move; i < game->length; i++)
        if (game->played[i] != game->best[i])
            return searched; /* a random move spoilt the result */
    bool decided = game->result == QS_BLACK_WON || game->result == QS_WHITE_WON;
    double result = decided ? game->result - QS_BLACK_WON == move % 2 : 0.5;
    return RESULT_SHARE * result + (1 - RESULT_SHARE) * searched;
}

static void fit_sample(const played_game *played, int move, const pattern_tables *tables)
{
    static position pos;
    static node_meter meter;
    static vcf_solver vcf = {.pos = &pos, .meter = &meter};
    row_game game;
    qs_row_init(&game, played->rules, 15, 15, 5);
    for (int i = 0; i < move; i++)
        qs_row_play(&game, played->played[i]);
    qs_position_init(&pos, tables, &game);
    /* The search neither evaluates nor ranks here. */
    if (plain_win_plies(&pos) || position_threats(&pos, opponent(pos.turn)) & MAKES_FIVE)
        return;
    if (!is_loss(played->score[move]))
        fit_rank(&pos, played->best[move]);
    meter = free_meter();
    if (!qs_vcf_find(&vcf, pos.turn, 0, default_tuning().leaf_vcf_nodes))
        fit_value(&pos, target_of(played, move));
}

static void *grown(void *block, size_t size)
{
    block = realloc(block, size);
    if (!block) {
        fputs("out of memory\n", stderr);
        exit(1);
    }
    return block;
}

/* False unless the line is a whole game of legal moves. */
static bool parse_game(char *text, played_game *parsed)
{
    static int16_t columns[3][MAX_POINTS];
    *parsed = (played_game){.rules = (qs_rules)strtol(text, &text, 10)};
    parsed->result = (qs_result)strtol(text, &text, 10);
    if (parsed->rules < QS_FREESTYLE || parsed->rules > QS_CARO_EXACT)
        return false;
    row_game game;
    qs_row_init(&game, parsed->rules, 15, 15, 5);
    for (int i = 0; *text == ' '; i++) {
        columns[0][i] = (int16_t)strtol(text, &text, 10);
        columns[1][i] = (int16_t)(*text == ':' ? strtol(text + 1, &text, 10) : QS_NO_POINT);
        columns[2][i] = (int16_t)(*text == ':' ? strtol(text + 1, &text, 10) : 0);
        if (qs_row_play(&game, columns[0][i]) != QS_OK || (i < 2 && columns[1][i] != QS_NO_POINT))
            return false;
    }
    if (*text != '\n' || game.move_count == 0)
        return false;
    int16_t **fields[] = {&parsed->played, &parsed->best, &parsed->score};
    parsed->length = game.move_count;
    for (int i = 0; i < 3; i++) {
        size_t size = (size_t)parsed->length * sizeof(int16_t);
        *fields[i] = memcpy(grown(NULL, size), columns[i], size);
    }
    return true;
}

static struct {
    played_game *games;
    sample *samples;
    int game_count, sample_count;
} data;

static void read_games(void)
{
    char text[LONGEST_LINE];
    for (int number = 1; fgets(text, sizeof text, stdin); number++) {
        played_game game;
        if (!parse_game(text, &game)) {
            fprintf(stderr, "line %d is not a whole game; skipped\n", number);
            continue;
        }
        data.games = grown(data.games, (size_t)(data.game_count + 1) * sizeof game);
        data.samples =
            grown(data.samples, (size_t)(data.sample_count + game.length) * sizeof(sample));
        for (int i = 0; i < game.length; i++)
            if (game.best[i] != QS_NO_POINT)
                data.samples[data.sample_count++] = (sample){data.game_count, i};
        data.games[data.game_count++] = game;
    }
}

static void run_epoch(int epoch, uint64_t *random)
{
    static pattern_tables tables[QS_CARO_EXACT + 1];
    model.value_loss = model.rank_loss = model.value_count = model.rank_count = 0;
    for (int left = data.sample_count; left > 0; left--) {
        sample *drawn = &data.samples[random_below(random, left)], next = *drawn;
        *drawn = data.samples[left - 1];
        data.samples[left - 1] = next;
        const played_game *game = &data.games[next.game];
        if (!tables[game->rules].kernels)
            qs_patterns_derive(&tables[game->rules], game->rules, qs_kernels_fastest());
        fit_sample(game, next.move, &tables[game->rules]);
    }
    fprintf(stderr, "epoch %d: value error %.5f on %d positions, rank loss %.4f on %d\n", epoch,
            model.value_loss / max_int(model.value_count, 1), model.value_count,
            model.rank_loss / max_int(model.rank_count, 1), model.rank_count);
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs(usage, stderr);
        return 2;
    }
    int epochs = number_argument(argv[1], 0, 1000, usage);
    static int16_t numbers[PARAMETERS];
    memcpy(numbers, qs_weights, sizeof numbers);
    for (int i = 0; i < PARAMETERS; i++)
        model.value[i] = numbers[i] / unit_of(i);

    read_games();
    uint64_t random = 1;
    for (int epoch = 1; epoch <= epochs; epoch++)
        run_epoch(epoch, &random);

    for (int i = 0; i < PARAMETERS; i++)
        numbers[i] = (int16_t)clamp_int((int)lround(model.value[i] * unit_of(i)), -10000, 10000);
    static weight_set fitted[WEIGHT_SETS];
    memcpy(fitted, numbers, sizeof fitted);
    print_weights_source(fitted);
    return 0;
}
