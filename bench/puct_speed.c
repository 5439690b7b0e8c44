/* Measures PUCT: how many of the Go network's evaluations are distinct on several threads, the
 * memory of a visit, and how many leaves a second it can hand to a caller's evaluator.
 *
 *     puct_speed [WEIGHTS [VISITS]]
 *
 * The threads are really started, however few processors there are. */
#include <quinstone/quinstone.h>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "base/integer.h"
#include "base/random.h"
#include "host/system.h"
#include "support/fail.h"
#include "support/weights.h"

enum { USUAL_VISITS = 1000, GO_SIZE = 9, POSITIONS = 4, MOVES_APART = 6, LEAVES = 200000 };

static void check(qs_status status)
{
    if (status != QS_OK)
        die(BAD_INPUT, "%s", qs_status_text(status));
}

typedef struct traced_tree {
    qs_node *nodes;
    int count;
} traced_tree;

static void keep_node(void *context, const qs_node *node)
{
    traced_tree *tree = context;
    tree->nodes[tree->count++] = *node;
}

static int compare_keys(const void *a, const void *b)
{
    uint64_t first = *(const uint64_t *)a, second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

/* Each node of a new tree was evaluated, or was found in the cache because its like had been. So
 * the distinct evaluations are the distinct positions, here by the board's own hash of its stones
 * and turn. Backwards, the trace has each node before its children. */
static int distinct_positions(qs_board *board, const traced_tree *tree)
{
    uint64_t *keys = calloc((size_t)tree->count, sizeof *keys);
    if (!keys)
        check(QS_ERROR_MEMORY);
    int ply = 0, distinct = 0;
    for (int i = tree->count - 1; i >= 0; i--) {
        const qs_node *node = &tree->nodes[i];
        for (; ply && ply >= node->ply; ply--)
            check(qs_board_undo(board));
        if (node->ply)
            check(qs_board_play_as(board, qs_board_turn(board), node->move, true));
        ply = node->ply;
        keys[i] = qs_board_hash(board);
    }
    for (; ply; ply--)
        check(qs_board_undo(board));
    qsort(keys, (size_t)tree->count, sizeof *keys, compare_keys);
    for (int i = 0; i < tree->count; i++)
        distinct += !i || keys[i] != keys[i - 1];
    free(keys);
    return distinct;
}

/* On positions of a game that the network plays without search. */
static void measure_go(const char *weights, int visits, int threads)
{
    qs_engine *engine;
    qs_board *board;
    qs_engine_options options = {sizeof options, threads, .run_parallel = qs_host_run_parallel};
    check(qs_engine_create(0, &options, &engine));
    if (weights)
        weights_give(engine, weights, true);
    check(qs_board_create(&(qs_board_options){sizeof(qs_board_options), QS_CHINESE, GO_SIZE},
                          &board));
    traced_tree tree = {calloc((size_t)visits, sizeof(qs_node))};
    double distinct = 0, evaluations = 0, bytes = 0;
    clock_t start = clock();
    for (int move = 1; move <= POSITIONS * MOVES_APART; move++) {
        const qs_report *report;
        qs_engine_clear(engine);
        check(qs_engine_search(engine, board, &(qs_request){sizeof(qs_request), .visits = 1},
                               &report));
        check(qs_board_play(board, report->lines[0]->moves[0]));
        if (move % MOVES_APART)
            continue;
        qs_engine_clear(engine);
        tree.count = 0;
        qs_request request = {sizeof request, .on_node = keep_node, .context = &tree,
                              .visits = (uint64_t)visits, .ponders = true};
        check(tree.nodes ? qs_engine_search(engine, board, &request, &report) : QS_ERROR_MEMORY);
        distinct += distinct_positions(board, &tree);
        evaluations += (double)report->evaluations;
        bytes += (double)report->tree_bytes;
    }
    printf("%7d  %7.1f%%  %11.1f%%  %13.0f  %19.3f\n", threads, 100 * distinct / evaluations,
           100 * evaluations / (POSITIONS * visits), bytes / (POSITIONS * visits),
           1e3 * (double)(clock() - start) / CLOCKS_PER_SEC / evaluations);
    free(tree.nodes);
    qs_board_destroy(board);
    qs_engine_destroy(engine);
}

/* It costs next to nothing, and makes a few moves much likelier than the rest. */
static qs_status evaluate_at_random(void *random, qs_leaf *const *leaves, int32_t count)
{
    for (int i = 0; i < count; i++) {
        qs_leaf *leaf = leaves[i];
        leaf->value = random_below(random, QS_MILLION);
        for (int j = 0; j < leaf->move_count; j++)
            leaf->priors[j] = 1;
        for (int likely = 0; likely < 3; likely++)
            leaf->priors[random_below(random, leaf->move_count)] += leaf->move_count;
    }
    return QS_OK;
}

static void measure_evaluator(int size, int k, int batch_size)
{
    qs_engine *engine;
    qs_board *board;
    check(qs_engine_create(0, NULL, &engine));
    check(qs_board_create(
        &(qs_board_options){sizeof(qs_board_options), QS_FREESTYLE, size, size, k}, &board));
    uint64_t random = 1;
    qs_player player = {sizeof player,
                        QS_MCTS,
                        .batch_size = batch_size,
                        .paths_only = true,
                        .evaluator = evaluate_at_random,
                        .evaluator_context = &random};
    const qs_report *report;
    clock_t start = clock();
    for (int done = 0; done < LEAVES; done += 2 * USUAL_VISITS)
        check(
            qs_engine_search(engine, board,
                             &(qs_request){sizeof(qs_request), .nodes = 2 * (uint64_t)USUAL_VISITS,
                                           .player = &player},
                             &report));
    printf("%2dx%-2d  %5d  %15.0f\n", size, size, batch_size,
           LEAVES * (double)CLOCKS_PER_SEC / (double)(clock() - start));
    qs_board_destroy(board);
    qs_engine_destroy(engine);
}

int main(int argc, char **argv)
{
    int visits = argc > 2 ? max_int((int)strtol(argv[2], NULL, 10), 1) : USUAL_VISITS;
    puts("threads  distinct  of the visits  bytes a visit  CPU ms an evaluation");
    for (int threads = 1; threads <= 8; threads *= 8)
        measure_go(argc > 1 ? argv[1] : NULL, visits, threads);
    puts("\nboard  batch  leaves a second");
    for (int batch_size = 1; batch_size <= 64; batch_size *= 64) {
        measure_evaluator(7, 5, batch_size);
        measure_evaluator(15, 5, batch_size);
    }
    return 0;
}
