/* Speed over fixed positions, and a signature of everything that the searches and the scorer
 * return. */
#include <inttypes.h>
#include <stdlib.h>
#include <time.h>

#include "base/generators.h"
#include "cli/commands/commands.h"
#include "cli/render/json.h"
#include "cli/setup/setup.h"
#include "host/system.h"
#include "support/boards.h"
#include "support/signature.h"
#include "support/text.h"
#include "support/weights.h"

enum { MAX_GO_NODES = 10000000, LIGHT_PER_FULL = 4, MAX_GO_MS = 5000 };

typedef struct bench_result {
    signer work;
    int64_t time_us;
} bench_result;

static bool is_repeatable(const options *opts)
{
    return opts->engine.threads <= 1 && !opts->request.time_ms;
}

static int measure(const options *opts, bench_result *total)
{
    qs_request request = opts->request;
    request.nodes = opts->has_limit ? request.nodes : SIGNATURE_NODES;
    total->work.board_memory = malloc(signature_board_size());
    int64_t start_us = qs_host_now_us();
    qs_status status = sign_five_in_a_row(&total->work, &request);
    total->time_us = qs_host_now_us() - start_us;
    if (status == QS_OK && is_repeatable(opts))
        status = sign_mcts_and_scoring(&total->work);
    free(total->work.board_memory);
    return status == QS_OK ? DONE : fail_with_status(status);
}

/* From the empty board: the bare playouts of `mcts`, and the engine's whole search. */
typedef struct go_speed {
    int size;
    double light, full; /* playouts a second */
} go_speed;

static double light_speed(const qs_board *board, int playouts)
{
    const qs_game *game = qs_board_game(board);
    void *state = new_game_state(board);
    qs_random random;
    qs_random_start(&random, QS_XOSHIRO256, false, 0);
    int64_t start_us = qs_host_now_us();
    for (int i = 0; i < playouts; i++)
        game->playout(state, &random);
    free(state);
    return 1e6 * playouts / (double)(qs_host_now_us() - start_us + 1);
}

/* The number of playouts grows with the node limit, and shrinks with the board's area. With a large
 * network the time ends the search first. */
static go_speed measure_go(const options *opts, qs_engine *engine, int size)
{
    qs_board *board = new_board(QS_CHINESE, size, 0);
    uint64_t nodes = opts->request.nodes ? opts->request.nodes : SIGNATURE_NODES;
    int playouts =
        (int)(2 * (nodes < MAX_GO_NODES ? nodes : MAX_GO_NODES) / (uint64_t)(size * size)) + 1;
    go_speed speed = {size, light_speed(board, LIGHT_PER_FULL * playouts)};
    const qs_report *report;
    int64_t start_us = qs_host_now_us();
    qs_request request = {sizeof request, .nodes = (uint64_t)playouts, .time_ms = MAX_GO_MS};
    if (qs_engine_search(engine, board, &request, &report) == QS_OK)
        speed.full = 1e6 * (double)report->nodes / (double)(qs_host_now_us() - start_us + 1);
    qs_board_destroy(board);
    return speed;
}

static json_t *speed_json(go_speed speed)
{
    return json_pack("{s:i, s:I, s:I}", "size", speed.size, "playouts_per_second",
                     (json_int_t)speed.light, "visits_per_second", (json_int_t)speed.full);
}

static void print_result(const options *opts, const bench_result *total, const go_speed go[2])
{
    char signature[sizeof "01234567"];
    snprintf(signature, sizeof signature, "%08" PRIx32, (uint32_t)total->work.hash);
    double seconds = (double)(total->time_us + 1) / 1e6,
           speed = (double)total->work.nodes / seconds;
    if (opts->json) {
        print_json(json_pack(
            "{s:I, s:I, s:I, s:s?, s:[oo]}", "nodes", (json_int_t)total->work.nodes, "time_ms",
            (json_int_t)(total->time_us / 1000), "nodes_per_second", (json_int_t)speed, "signature",
            is_repeatable(opts) ? signature : NULL, "go", speed_json(go[0]), speed_json(go[1])));
        return;
    }
    printf("positions  %d\nnodes      %" PRIu64 "\ntime       %.3f s\nnodes/s    %.0f\n",
           SIGNATURE_POSITIONS, total->work.nodes, seconds, speed);
    printf("signature  %s\n",
           is_repeatable(opts) ? signature : "none with threads or a time limit");
    for (int i = 0; i < 2; i++)
        printf("Go %2dx%-2d   %.0f light playouts/s, and %.0f visits/s by the engine\n", go[i].size,
               go[i].size, go[i].light, go[i].full);
}

/* By processor time, for about a second. The first run, which touches the memory, is left out. */
static double evaluation_ms(qs_engine *engine, int size)
{
    qs_board *board = new_board(QS_CHINESE, size, 0);
    int32_t score, count = 0;
    qs_engine_evaluate(engine, board, NULL, &score, NULL, NULL);
    clock_t start = clock(), taken = 0;
    for (; taken < CLOCKS_PER_SEC; taken = clock() - start, count++)
        qs_engine_evaluate(engine, board, NULL, &score, NULL, NULL);
    qs_board_destroy(board);
    return 1000.0 * (double)taken / CLOCKS_PER_SEC / count;
}

static int time_network(const options *opts)
{
    if (opts->has_limit || opts->has_seed || opts->engine.threads > 1)
        die(BAD_USAGE, "--network runs no search, and so takes no limit, --seed or --threads");
    if (opts->weights && same_word(opts->weights, "none"))
        die(BAD_USAGE, "--weights none leaves no network to time");
    options for_go = *opts;
    for_go.board.rules = QS_CHINESE;
    qs_engine *engine = setup_engine(&for_go, opts->weights);
    double ms = evaluation_ms(engine, 19);
    if (opts->json)
        print_json(json_pack("{s:f}", "evaluation_ms", ms));
    else
        printf("Go 19x19   %.4g ms an evaluation, which is %.4g a second\n", ms, 1000 / ms);
    qs_engine_destroy(engine);
    return DONE;
}

static int run_bench(const options *opts)
{
    if (opts->times_network)
        return time_network(opts);
    const qs_network *network = opts->weights ? weights_read_any(opts->weights) : NULL;
    bool is_for_go = network && (network->is_for_go || !network->bytes);
    options for_game = *opts;
    for_game.board.rules = is_for_go ? QS_CHINESE : QS_FREESTYLE;
    qs_engine *engine = setup_engine(&for_game, opts->weights);
    bench_result total = {{engine, setup_scorer(is_for_go ? opts->weights : NULL)}};
    int status = measure(opts, &total);
    if (status == DONE)
        print_result(opts, &total,
                     (go_speed[]){measure_go(opts, engine, 9), measure_go(opts, engine, 19)});
    qs_scorer_destroy(total.work.scorer);
    qs_engine_destroy(engine);
    return status;
}

const command bench_command = {
    .name = "bench",
    .summary = "measure speed, and print the signature of its answers",
    .details = "Limits apply to each position.",
    .groups = LIMIT_FLAGS | ENGINE_FLAGS | JSON_FLAGS,
    .run = run_bench,
};
