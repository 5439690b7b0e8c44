/* Speed over fixed positions, and a signature of everything that the searches returned. */
#include <inttypes.h>
#include <stdlib.h>

#include "base/generators.h"
#include "base/integer.h"
#include "base/random.h"
#include "cli/commands.h"
#include "cli/render/json.h"
#include "cli/setup.h"
#include "host/system.h"

enum { USUAL_NODES = 400000, MOST_GO_NODES = 10000000, LIGHT_PER_FULL = 4 };

typedef struct bench_position {
    qs_rules rules;
    int size;
    const char *moves;
} bench_position;

/* From the engine's own games. */
static const bench_position positions[] = {
    {QS_FREESTYLE, 15, "h11 i12 h14 h12 j12 g11 i11 f10"},
    {QS_FREESTYLE, 15, "l12 l13 n12 n10 l14 k11 k10 j12 j11 i12 l10 h10 h12 k9"},
    {QS_FREESTYLE, 15, "d4 c3 d3 d5 e6 g6 c5 e7 e3 f2 b6 a7 e4 f4 f5 d7 c7 c6 d9 e2"},
    {QS_FREESTYLE, 15,
     "d3 e4 e6 g6 d5 f7 e8 d4 c4 b5 c3 b3 c5 c6 e7 e9 f8 d6 g9 d8 c7 h10 i8 b4 b2 h8 g10 h9 h11 "
     "f9"},
    {QS_FREESTYLE, 20, "l3 m4 k5 j5 k6 l6 k7 k4 i8 k8 i7 j7"},
    {QS_STANDARD, 15, "i14 h14 h15 f12 i12 f11 e12 c13 f10 c11 i13 i11 g11 h12 g13 g10"},
    {QS_RENJU, 15, "n5 o4 n4 k5 j6 k7 k6 l6 m7"},
    {QS_RENJU, 15, "k3 i2 k1 k2 j5 i5 i6 i4 i3 j3 h5 g4 h4 g5 h6 h7 h2 h3"},
    {QS_CARO, 15, "d13 b12 f12 g12 d11 e13 g15 e11 e10 g10"},
    {QS_CARO_EXACT, 15, "d11 e10 f12 g11 d10 e11 e9 f8 f13 d12 e12 g14 f11 f10 g9 h9 g10 h12"},
};

typedef struct tally {
    uint64_t nodes;
    uint64_t signature;
    int64_t time_us;
} tally;

static int measure(const options *given, const bench_position *position, qs_engine *engine,
                   tally *total)
{
    options setting = *given;
    setting.board.rules = position->rules;
    setting.board.width = position->size;
    setting.moves = position->moves;
    qs_board *board = NULL;
    int status = setup_board(&setting, &board);
    qs_request request = given->request;
    request.nodes = given->has_limit ? request.nodes : USUAL_NODES;
    const qs_report *report;
    int64_t start_us = qs_host_now_us();
    if (status == DONE && qs_engine_search(engine, board, &request, &report) == QS_OK) {
        total->time_us += qs_host_now_us() - start_us;
        total->nodes += report->nodes;
        const qs_line *line = report->lines[0];
        total->signature = hash_of(total->signature ^ report->nodes);
        total->signature = hash_of(total->signature ^ (uint32_t)line->score);
        for (int i = 0; i < line->length; i++)
            total->signature = hash_of(total->signature ^ (uint32_t)line->moves[i]);
    }
    qs_board_destroy(board);
    return status;
}

/* From the empty board: the bare playouts of `mcts`, and the engine's whole search. */
typedef struct go_speed {
    int size;
    double light, full; /* playouts a second */
} go_speed;

static double light_speed(const qs_board *board, int playouts)
{
    const qs_game *game = qs_board_game(board);
    void *state = malloc(game->state_size);
    if (!state || qs_board_state(board, NULL, state) != QS_OK)
        abort();
    qs_random random;
    qs_random_start(&random, QS_XOSHIRO256, false, 0);
    int64_t start_us = qs_host_now_us();
    for (int i = 0; i < playouts; i++)
        game->playout(state, &random);
    free(state);
    return 1e6 * playouts / (double)(qs_host_now_us() - start_us + 1);
}

/* So many playouts that their points add up to a few times the node limit. */
static go_speed measure_go(const options *given, qs_engine *engine, int size)
{
    qs_board *board;
    if (qs_board_create(&(qs_board_options){sizeof(qs_board_options), QS_CHINESE, size}, &board) !=
        QS_OK)
        abort();
    uint64_t nodes = given->request.nodes ? given->request.nodes : USUAL_NODES;
    int playouts =
        (int)(2 * (nodes < MOST_GO_NODES ? nodes : MOST_GO_NODES) / (uint64_t)(size * size)) + 1;
    go_speed speed = {size, light_speed(board, LIGHT_PER_FULL * playouts)};
    const qs_report *report;
    int64_t start_us = qs_host_now_us();
    if (qs_engine_search(engine, board,
                         &(qs_request){sizeof(qs_request), .nodes = (uint64_t)playouts},
                         &report) == QS_OK)
        speed.full = 1e6 * (double)report->nodes / (double)(qs_host_now_us() - start_us + 1);
    qs_board_destroy(board);
    return speed;
}

static json_t *speed_json(go_speed speed)
{
    return json_pack("{s:i, s:I, s:I}", "size", speed.size, "light_per_second",
                     (json_int_t)speed.light, "full_per_second", (json_int_t)speed.full);
}

static void print_tally(const options *given, const tally *total, const go_speed go[2])
{
    char signature[sizeof "01234567"];
    snprintf(signature, sizeof signature, "%08" PRIx32, (uint32_t)total->signature);
    bool is_repeatable = given->engine.threads <= 1 && !given->request.time_ms;
    double seconds = (double)(total->time_us + 1) / 1e6, speed = (double)total->nodes / seconds;
    if (given->json) {
        print_json(json_pack("{s:I, s:I, s:I, s:s?, s:[oo]}", "nodes", (json_int_t)total->nodes,
                             "time_ms", (json_int_t)(total->time_us / 1000), "nodes_per_second",
                             (json_int_t)speed, "signature", is_repeatable ? signature : NULL, "go",
                             speed_json(go[0]), speed_json(go[1])));
        return;
    }
    printf("positions  %d\nnodes      %" PRIu64 "\ntime       %.3f s\nnodes/s    %.0f\n",
           COUNT_OF(positions), total->nodes, seconds, speed);
    printf("signature  %s\n", is_repeatable ? signature : "none with threads or a time limit");
    for (int i = 0; i < 2; i++)
        printf("Go %2dx%-2d   %.0f light and %.0f full playouts/s\n", go[i].size, go[i].size,
               go[i].light, go[i].full);
}

int run_bench(const options *given)
{
    qs_engine *engine = NULL;
    int status = setup_engine(given, &engine);
    tally total = {0};
    for (int i = 0; i < COUNT_OF(positions) && status == DONE; i++)
        status = measure(given, &positions[i], engine, &total);
    if (status == DONE)
        print_tally(given, &total,
                    (go_speed[]){measure_go(given, engine, 9), measure_go(given, engine, 19)});
    qs_engine_destroy(engine);
    return status;
}
