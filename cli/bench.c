/* Speed over fixed positions, and a signature of everything that the searches returned. */
#include <inttypes.h>

#include "base/integer.h"
#include "base/random.h"
#include "cli/commands.h"
#include "cli/render/json.h"
#include "cli/setup.h"
#include "host/system.h"

enum { USUAL_NODES = 400000 };

typedef struct bench_position {
    qs_rules rules;
    int size;
    const char *moves;
} bench_position;

/* From the engine's own games. */
static const bench_position positions[] = {
    {QS_FREESTYLE, 15, "l14 i13 h11"},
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

static void print_tally(const options *given, const tally *total)
{
    char signature[sizeof "01234567"];
    snprintf(signature, sizeof signature, "%08" PRIx32, (uint32_t)total->signature);
    bool is_repeatable = given->engine.threads <= 1 && !given->request.time_ms;
    double seconds = (double)(total->time_us + 1) / 1e6, speed = (double)total->nodes / seconds;
    if (given->json) {
        print_json(json_pack("{s:I, s:I, s:I, s:s?}", "nodes", (json_int_t)total->nodes, "time_ms",
                             (json_int_t)(total->time_us / 1000), "nodes_per_second",
                             (json_int_t)speed, "signature", is_repeatable ? signature : NULL));
        return;
    }
    printf("positions  %d\nnodes      %" PRIu64 "\ntime       %.3f s\nnodes/s    %.0f\n",
           COUNT_OF(positions), total->nodes, seconds, speed);
    printf("signature  %s\n", is_repeatable ? signature : "none with threads or a time limit");
}

int run_bench(const options *given)
{
    qs_engine *engine = NULL;
    int status = setup_engine(given, &engine);
    tally total = {0};
    for (int i = 0; i < COUNT_OF(positions) && status == DONE; i++)
        status = measure(given, &positions[i], engine, &total);
    qs_engine_destroy(engine);
    if (status == DONE)
        print_tally(given, &total);
    return status;
}
