/* Batches of training samples, as input planes and targets. A sample is a position in a labelled
 * game. batches.py calls these functions, and has the same structures. */
#include <math.h>
#include <string.h>

#include "base/random.h"
#include "go/net/network.h"
#include "net/runner.h"
#include "train/go/games.h"
#include "train/memory.h"

/* Users set positions up, and both they and searches pass too soon, as the games seldom do. So one
 * sample in so many has no history, or only passes. */
enum { SAMPLES_PER_SET_UP = 8 };

typedef struct sample {
    int32_t game, after;
    int32_t label;    /* the next one, or -1 */
    int32_t distance; /* in moves, to that */
    int32_t size, is_count;
    int32_t bucket; /* from 0 to 255, by the game's seed, to hold games out for validation */
} sample;

typedef struct go_dataset {
    labelled_game *games;
    sample *samples;
    size_t game_count, sample_count;
    const kernels *kernels;
    go_game played;
    go_inputs inputs;
} go_dataset;

/* For the side to move. */
typedef struct targets {
    float lead, needed_lead; /* in points of area */
    float win_rate;          /* at the label */
    float outcome;           /* of an even game between people: 1, 0, or else -1 */
    float extra_komi;        /* that the win rate is for */
    int32_t has_whole_policy;
    int32_t move; /* that a person played: a point, the pass after them, or else -1 */
} targets;

/* Points are numbered row by row, and regions through the whole batch. */
typedef struct go_batch {
    uint8_t (*planes)[PLANES];
    int64_t *regions; /* by partition, sample and point */
    float *ownership, *policy;
    targets *targets;
} go_batch;

static bool add_game(void *context, const stored_game *stored)
{
    go_dataset *self = context;
    self->games = with_room(self->games, self->game_count, sizeof *self->games);
    labelled_game *game = &self->games[self->game_count];
    if (!restore_game(stored, game))
        return false;
    sample next = {(int32_t)self->game_count++, .size = game->size, .bucket = (uint8_t)game->seed};
    for (int index = 0; next.after <= game->move_count; next.after++) {
        index += index < game->label_count && game->labels[index].after < next.after;
        const go_label *label = index < game->label_count ? &game->labels[index] : NULL;
        next.label = label ? index : -1;
        next.distance = label ? label->after - next.after : -1;
        next.is_count = label && label->is_count;
        if (next.distance && !game->is_by_people)
            continue;
        self->samples = with_room(self->samples, self->sample_count, sizeof next);
        self->samples[self->sample_count++] = next;
    }
    return true;
}

void go_dataset_close(go_dataset *self)
{
    for (size_t i = 0; i < self->game_count; i++)
        free_game(&self->games[i]);
    free(self->games);
    free(self->samples);
    free(self);
}

go_dataset *go_dataset_open(char *const *paths, int count)
{
    go_dataset *self = zeroed(sizeof *self);
    self->kernels = qs_kernels_fastest();
    for (int i = 0; i < count; i++) {
        if (!shard_read(&go_shards, paths[i], add_game, self)) {
            go_dataset_close(self);
            return NULL;
        }
    }
    return self;
}

int64_t go_dataset_samples(const go_dataset *self, const sample **samples)
{
    *samples = self->samples;
    return (int64_t)self->sample_count;
}

/* Returns the symmetry. */
static int set_up(go_dataset *self, int64_t index, uint64_t seed, go_position *position)
{
    const sample *chosen = &self->samples[index];
    uint64_t random = hash_of(seed) + (uint64_t)index;
    replay_go(&self->games[chosen->game], chosen->after, &self->played);
    *position = qs_go_position(&self->played);
    if (random_below(&random, SAMPLES_PER_SET_UP) == 0) {
        int passes = chosen->is_count ? 0 : random_below(&random, PLAIN_RECENT_MOVES);
        qs_go_position_forget(position, passes);
    }
    return random_below(&random, SYMMETRIES);
}

static int number_of(const go_inputs *inputs, int move)
{
    return move == QS_PASS ? inputs->width * inputs->height : inputs->pixels[move];
}

static void write_policy(const go_inputs *inputs, const go_label *label, int size, float *policy)
{
    for (int i = 0; i < LABELLED_MOVES && !label->has_surprisals; i++)
        policy[number_of(inputs, label->moves[i])] += (float)label->shares[i] / WHOLE_SHARE;
    for (int i = 0; i <= size * size && label->has_surprisals; i++)
        if (label->surprisals[i] != NEVER_PLAYED)
            policy[number_of(inputs, i < size * size ? QS_POINT(i % size, i / size) : QS_PASS)] =
                expf(-(float)label->surprisals[i] / SURPRISAL_PER_NAT);
}

static void write_targets(const go_dataset *self, const go_inputs *inputs, const sample *chosen,
                          float *ownership, float *policy, targets *out)
{
    const labelled_game *game = &self->games[chosen->game];
    const go_label *label = chosen->label < 0 ? &(go_label){0} : &game->labels[chosen->label];
    bool is_black = self->played.turn == QS_BLACK;
    bool has_move = game->is_by_people && chosen->after < game->move_count;
    bool has_winner = game->result == QS_BLACK_WON || game->result == QS_WHITE_WON;
    float sign = is_black ? 1 : -1, win_rate = (float)label->win_rate / WHOLE_SHARE;
    *out = (targets){
        sign * (float)label->lead / 10,
        sign * (float)qs_go_area_komi(&self->played) / 100,
        is_black ? win_rate : 1 - win_rate,
        has_winner && !game->handicap ? (float)((game->result == QS_BLACK_WON) == is_black) : -1,
        sign * (float)label->extra_komi / 100,
        label->has_surprisals && !chosen->distance,
        has_move ? number_of(inputs, game->moves[chosen->after]) : -1,
    };
    for (int i = 0; i < game->size * game->size; i++)
        ownership[number_of(inputs, QS_POINT(i % game->size, i / game->size))] =
            sign * (float)label->ownership[i] / 100;
    if (!chosen->distance)
        write_policy(inputs, label, game->size, policy);
}

/* The samples are all of one size. The arrays must be zero. */
void go_dataset_batch(go_dataset *self, const int64_t *samples, int32_t count, uint64_t seed,
                      const go_batch *out)
{
    go_inputs *inputs = &self->inputs;
    int size = self->samples[*samples].size, area = size * size, regions_before[PARTITIONS] = {0};
    for (int i = 0; i < count; i++) {
        go_position position;
        int symmetry = set_up(self, samples[i], seed, &position);
        qs_go_inputs_fill(inputs, self->kernels, &position, symmetry);
        memcpy(out->planes[i * area], inputs->planes, (size_t)area * PLANES);
        for (int kind = 0; kind < PARTITIONS; kind++) {
            const partition *regions = &inputs->partitions[kind];
            for (int point = 0; point < area; point++)
                out->regions[(kind * count + i) * area + point] =
                    regions_before[kind] + regions->region_of[point];
            regions_before[kind] += regions->count;
        }
        write_targets(self, inputs, &self->samples[samples[i]], out->ownership + i * area,
                      out->policy + i * (area + 1), &out->targets[i]);
    }
}

/* The engine's own raw outputs for the same batch, by sample, point and output. */
qs_status go_dataset_evaluate(go_dataset *self, const int64_t *samples, int32_t count,
                              uint64_t seed, const uint8_t *bytes, size_t size, int32_t *sums)
{
    network_file file;
    go_network network;
    qs_status status = qs_network_file_open(bytes, size, &file);
    if (status != QS_OK || (status = qs_go_network_open(&file, &network)) != QS_OK)
        return status;
    int side = self->samples[*samples].size;
    void *memory = allocated(malloc(qs_runner_size(&network, side, side)));
    runner run;
    qs_runner_init(&run, &network, side, side, memory);
    for (int i = 0; i < count; i++) {
        go_position position;
        int symmetry = set_up(self, samples[i], seed, &position);
        qs_go_inputs_fill(&self->inputs, self->kernels, &position, symmetry);
        qs_go_inputs_widen(&self->inputs, run.slots[PIXEL_SLOT]);
        qs_runner_run(&run, self->kernels->layers, self->inputs.partitions);
        for (int point = 0; point < side * side; point++)
            for (int head = 0; head < HEAD_OUTPUTS; head++)
                *sums++ = run.slots[PIXEL_SLOT][point * CHANNEL_BLOCK + head];
    }
    free(memory);
    return QS_OK;
}
