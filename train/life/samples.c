/* Makes samples for the life-and-death network. It solves problems, and mutates each towards being
 * unsettled and hard, as a composer would. The samples are solved positions from those searches. */
#include <math.h>
#include <stdio.h>

#include "base/random.h"
#include "go/solve/dfpn.h"
#include "go/solve/dominance.h"
#include "go/solve/region.h"
#include "go/solve/tuning.h"
#include "host/files.h"
#include "train/arguments.h"
#include "train/go/archive.h"
#include "train/life/problems.h"
#include "train/memory.h"

static const char usage[] =
    "usage: life_samples [--games 1000] [--nodes 10k] [--seed 1] ARCHIVE > SAMPLES\n"
    "Solves so many series of life-and-death problems, with so many nodes for a problem, and\n"
    "writes samples. Some series start from the 19x19 games of ARCHIVE, which has one a line.\n";

enum {
    SLOTS = 1 << 20,
    HEADER_MARK = 255,
    MUTATIONS = 5,
    GAME_PERCENT = 30,
    OPEN_PERCENT = 70, /* of the better problems, solved again with a frame for the defender */
    SURE_SIZE = 8,     /* a proof so large is always sampled */
    NODES_PER_SURE_SIZE = 150, /* but more rarely in a long search, which would swamp the rest */
    EXPECTED_PERCENT = 20, /* of the samples that the network had right, the share that is kept */
    CLEAR_DOUBLINGS = 3,   /* of the odds that it gave the result */
    FURTHER_NODES = 100,
    TRIES_PER_GAME = 20,
};

/* train/life/learn.py reads these. A sample is a header, and then a record for each node. */
typedef struct sample_record {
    union {
        struct {
            uint64_t neighbours, diagonals;
        };
        struct {
            int32_t node_count, empty_count, mover_wins;
            float size; /* its base-2 logarithm */
        };
    };
    uint8_t features[NODE_FEATURES]; /* a header's first is HEADER_MARK */
    uint8_t
        share; /* of the policy, from 1, or 0 if it is no legal move. The header has the pass's. */
} sample_record;

typedef struct sampler {
    life_search search;
    const kernels *kernels;
    arena tables;
    uint64_t random, nodes;
    int sure_size;
    node_meter further; /* those short searches feed the harvest, and so must have a limit */
    uint64_t most_further;
    uint64_t seen[SLOTS]; /* the keys of recent samples */
    char *archive;
    size_t archive_size;
    go_game game;
} sampler;

static const proof_node *entry_of(const sampler *self, const local_position *position)
{
    return qs_proof_table_find(&self->search.table, qs_local_key(&self->search.graph, position));
}

/* The winner's policy is its move. The loser's goes by how long each move resists. */
static void write_sample(sampler *self, const local_position *position, const proof_node *node,
                         const double *sizes)
{
    life_search *search = &self->search;
    qs_safety_find(&search->safety, &search->graph, position);
    qs_graph_inputs_fill(&search->inputs, &search->graph, position, &search->safety);
    const graph_inputs *inputs = &self->search.inputs;
    uint8_t shares[PASS_VERTEX + 1] = {0};
    for (vertex_set rest = inputs->moves & ~qs_dominated_moves(&search->graph, position); rest;) {
        int move = pop_vertex(&rest);
        double share = node->phi ? sizes[move] / (double)node->size : move == node->move;
        shares[move] = (uint8_t)(1 + 254 * fmin(share, 1));
    }
    sample_record records[1 + MAX_VERTICES] = {{.node_count = inputs->count,
                                                .empty_count = inputs->empty_count,
                                                .mover_wins = !node->phi,
                                                .size = log2f((float)node->size),
                                                .features = {HEADER_MARK},
                                                .share = shares[PASS_VERTEX]}};
    for (int i = 0; i < inputs->count; i++) {
        const graph_node *each = &inputs->nodes[i];
        records[1 + i] =
            (sample_record){{{each->neighbours, each->diagonals}},
                            .share = i < inputs->empty_count ? shares[each->vertex] : 0};
        memcpy(records[1 + i].features, each->features, NODE_FEATURES);
    }
    fwrite(records, sizeof *records, 1 + (size_t)inputs->count, stdout);
}

/* Whether the network was unsure of the result, or its first move was a waste of work. */
static bool is_surprising(const sampler *self, const local_position *position,
                          const proof_node *node)
{
    int expected = node->delta_guess - node->phi_guess;
    if (2 * (node->phi ? -expected : expected) < CLEAR_DOUBLINGS * DOUBT_WEIGHT)
        return true;
    local_position after = *position;
    qs_local_play(&self->search.graph, &after, node->ranked[0]);
    const proof_node *first = entry_of(self, &after);
    return !node->phi && node->move != node->ranked[0] && first &&
           (!first->phi || 3 * first->work > node->work);
}

/* Visits each position that a search has left in the table, and samples the harder ones more often.
 * Some that it left unsolved get a short search, or there would be few samples of the moves that it
 * turned down. */
static void harvest(sampler *self, const local_position *position, int ply)
{
    life_search *search = &self->search;
    const proof_node *known = entry_of(self, position);
    if (!known || ply == MAX_LIFE_PLIES || self->seen[known->key % SLOTS] == known->key)
        return;
    self->seen[known->key % SLOTS] = known->key;
    proof_node node = *known;
    uint32_t known_work = node.work;
    bool is_wanted = random_below(&self->random, self->sure_size) <
                     1 + (double)(is_solved(&node) ? node.size : node.work);
    if (is_wanted && self->further.nodes < self->most_further)
        node = qs_life_search(search, position, &self->further, FURTHER_NODES);

    double sizes[PASS_VERTEX + 1] = {0};
    for (vertex_set rest = local_empty(&search->graph, position) | vertex_bit(PASS_VERTEX); rest;) {
        int move = pop_vertex(&rest);
        local_position after = *position;
        if (!qs_local_play(&search->graph, &after, move))
            continue;
        const proof_node *child = entry_of(self, &after);
        sizes[move] = child && !child->phi ? (double)child->size : 0;
        if (known_work > 1)
            harvest(self, &after, ply + 1);
    }
    if (is_wanted && is_solved(&node) && node.work &&
        (is_surprising(self, position, &node) ||
         random_below(&self->random, 100) < EXPECTED_PERCENT))
        write_sample(self, position, &node, sizes);
}

/* Returns how hard the problem was, or less than 0 if it is of no use. */
static double solve(sampler *self, const life_problem *problem, bool is_open)
{
    life_search *search = &self->search;
    uint64_t *random = &self->random;
    framed_region region;
    if (!qs_region_choose(&region, &problem->survey, &problem->targets,
                          is_open ? 3 : 1 + random_below(random, 5) / 2, random_below(random, 2)))
        return -1;
    qs_region_frame(&region, &problem->survey, is_open ? DEFENDER : ATTACKER);
    qs_graph_build(&search->graph, &region);
    qs_life_search_init(search, self->kernels, self->tables);
    static const int8_t threats[] = {3, 3, 3, -3, -3, -3, 0, 1, -1};
    local_position position = {.targets = qs_graph_vertices(&search->graph, &region.targets),
                               .ko = NO_VERTEX,
                               .threats = threats[random_below(random, COUNT_OF(threats))],
                               .ends_threats = random_below(random, 2)};
    position.needs_eyes = position.threats < 0 && random_below(random, 4) == 0;
    for (int side = DEFENDER; side <= ATTACKER; side++)
        position.stones[side] = qs_graph_vertices(&search->graph, &region.stones[side]);

    double hardness = 0;
    for (position.turn = DEFENDER; position.turn <= ATTACKER; position.turn++) {
        node_meter meter = unlimited_meter();
        proof_node root = qs_life_search(search, &position, &meter, self->nodes << is_open);
        hardness += !is_solved(&root) ? 0
                    : root.phi        ? log2(root.work + 1) / 4
                                      : log2(root.work + 1);
        self->sure_size = SURE_SIZE + (int)(meter.nodes / NODES_PER_SURE_SIZE);
        self->further = unlimited_meter();
        self->most_further = meter.nodes;
        harvest(self, &position, 0);
    }
    return hardness;
}

static bool take_from_archive(sampler *self, life_problem *problem)
{
    char *end = self->archive + self->archive_size;
    char *line = self->archive + random_next(&self->random) % self->archive_size;
    line = memchr(line, '\n', (size_t)(end - line));
    char *line_end = line ? memchr(line + 1, '\n', (size_t)(end - line - 1)) : NULL;
    recorded_result result;
    if (!line_end || !archive_read(line, (size_t)(line_end - line), &self->game, &result))
        return false;
    for (int undone = random_below(&self->random, self->game.move_count / 2 + 1); undone; undone--)
        qs_go_undo(&self->game);
    for (int tries = 0; tries < TRIES_PER_GAME; tries++)
        if (problem_from_game(problem, &self->game, &self->random))
            return true;
    return false;
}

static void solve_series(sampler *self)
{
    life_problem best;
    bool is_from_game = random_below(&self->random, 100) < GAME_PERCENT;
    while (!(is_from_game ? take_from_archive(self, &best) : problem_make_up(&best, &self->random)))
        is_from_game &= random_below(&self->random, TRIES_PER_GAME) != 0;
    double hardest = solve(self, &best, false);
    for (int i = 0; i < MUTATIONS && hardest > 0; i++) {
        life_problem next = best;
        if (!problem_mutate(&next, &self->random) ||
            (random_below(&self->random, 2) && !problem_mutate(&next, &self->random)))
            continue;
        double hardness = solve(self, &next, false);
        if (hardness >= hardest) {
            hardest = hardness;
            best = next;
            if (random_below(&self->random, 100) < OPEN_PERCENT)
                solve(self, &best, true);
        }
    }
}

int main(int argc, char **argv)
{
    arguments given = {.games = 1000, .nodes = 10000, .seed = 1};
    read_arguments(&given, argc, argv, usage);
    if (given.word_count != 1)
        refuse_usage(usage);
    sampler *self = zeroed(sizeof *self);
    self->tables = (arena){zeroed(SLOTS * sizeof(proof_node)), SLOTS * sizeof(proof_node)};
    self->random = hash_of(given.seed);
    self->nodes = given.nodes;
    if (qs_host_read_file(given.words[0], SIZE_MAX / 2, &self->archive, &self->archive_size) ||
        !self->archive_size)
        return fail(BAD_INPUT, "cannot read games from %s", given.words[0]);
    self->kernels = qs_kernels_fastest();
    for (int i = 0; i < given.games; i++)
        solve_series(self);
    free(self->archive);
    free(self->tables.next);
    free(self);
    return finish_output();
}
