#include "support/signature.h"
#include "web/bridge/bridge.h"

#define TABLE_BYTES ((size_t)64 << 20) /* as in a native engine */

/* They are the same unless there are helpers. */
static qs_engine *engine, *threaded_engine;
static int32_t thread_count;

static int64_t now_ms(void)
{
    return (int64_t)clock_ms();
}

static qs_status start_engine(const qs_engine_options *options, qs_engine **made)
{
    size_t size =
        TABLE_BYTES + qs_engine_size(options) + (size_t)options->threads * QS_NETWORK_MEMORY;
    return qs_engine_init(workspace_alloc(size), size, options, made);
}

/* Comes first in an instance that searches, while its workspace is still all zero. */
qs_status EXPORT(engine_start)(void)
{
    qs_engine_options options = {sizeof options, .threads = 1, .zeroed = true,
                                 .scalar = arg_int("scalar"), .now_ms = now_ms};
    qs_status status = start_engine(&options, &engine);
    threaded_engine = engine;
    use_helpers(&options);
    thread_count = options.threads;
    return status == QS_OK && thread_count > 1 ? start_engine(&options, &threaded_engine) : status;
}

/* The bytes stay in the workspace for as long as the instance lives. One that only scores has no
 * engine. */
qs_status EXPORT(set_weights)(void)
{
    char *bytes = arg_text("weights");
    size_t size = (size_t)arg_int("weights");
    qs_status status = !bytes   ? QS_ERROR_MEMORY
                       : engine ? qs_engine_set_weights(engine, bytes, size)
                                : QS_OK;
    if (status == QS_OK && threaded_engine != engine)
        status = qs_engine_set_weights(threaded_engine, bytes, size);
    if (status != QS_OK)
        workspace_release(bytes);
    else if (arg_int("areForGo"))
        score_with_weights(bytes, size);
    return status;
}

/* The other players, the lower levels and counted nodes are what they are only on one thread. */
static bool wants_threads(void)
{
    return arg_int("player") == QS_ENGINE && arg_int("level") % QS_MAX_LEVEL == 0 &&
           arg_number("timeMs") > 0 && arg_number("nodes") == 0;
}

qs_engine *the_engine(void)
{
    qs_engine *wanted = wants_threads() ? threaded_engine : engine;
    if (arg_int("clearsEngine"))
        qs_engine_clear(wanted);
    return wanted;
}

qs_request arg_request(qs_player *player)
{
    *player = (qs_player){
        sizeof *player,
        .kind = arg_int("player"),
        .width = arg_int("width"),
        .unordered = arg_int("unordered"),
        .first_of_equals = arg_int("firstOfEquals"),
        .exploration = arg_int("exploration"),
    };
    return (qs_request){
        sizeof(qs_request),
        .depth = arg_int("depth"),
        .nodes = (uint64_t)arg_number("nodes"),
        .time_ms = (int64_t)arg_number("timeMs"),
        .thrifty = arg_int("thrifty"),
        .lines = arg_int("lines"),
        .level = arg_int("level"),
        .seed = (uint64_t)arg_number("seed"),
        .should_stop = is_stopped,
        .player = player,
        .distinct = arg_int("distinct"),
    };
}

static void reply_line_members(const qs_line *line)
{
    reply_points("moves", line->moves, line->length);
    reply_number("score", line->score);
    reply_number("proven", line->proven);
    reply_number("plies", line->plies);
    reply_bool("isShortest", line->is_shortest);
    reply_bool("isBlock", line->is_block);
    reply_number("depth", line->depth);
    reply_number("lead", line->lead / 100.0);
    reply_number("visits", (double)line->visits);
    reply_number("chance", (double)qs_line_win_rate(line) / QS_MILLION);
}

void reply_line(const char *key, const qs_line *line)
{
    if (!line)
        return;
    reply_object(key);
    reply_line_members(line);
    reply_end();
}

static void reply_ownership(const int16_t *ownership, const qs_board *board)
{
    if (ownership && arg_int("ownership"))
        reply_grid("ownership", ownership, board);
}

static void reply_report(const qs_report *report, const qs_board *board)
{
    reply_list("lines");
    for (int i = 0; i < report->line_count; i++) {
        reply_object(NULL);
        reply_line_members(report->lines[i]);
        reply_ownership(report->lines[i]->ownership, board);
        reply_end();
    }
    reply_end();
    reply_ownership(report->ownership, board);
    reply_number("nodes", (double)report->nodes);
    reply_number("threads", wants_threads() ? thread_count : 1);
    reply_number("leaves", (double)report->leaves);
    reply_number("cutoffs", (double)report->cutoffs);
    reply_bool("incomplete", report->incomplete);
    reply_bool("hopeless", report->hopeless);
    if (report->ownership)
        reply_number("lead", report->lead / 100.0);
}

static void send_progress(void *board, const qs_report *report)
{
    reply_report(report, board);
    reply_progress();
}

qs_status EXPORT(search)(void)
{
    qs_player player;
    qs_request request = arg_request(&player);
    request.on_progress = arg_int("reports") ? send_progress : NULL;
    request.context = arg_board();
    request.line_ownership = arg_int("ownership");
    const qs_report *report;
    qs_engine *searcher = the_engine();
    double start_ms = clock_ms();
    qs_status status = qs_engine_search(searcher, request.context, &request, &report);
    reply_number("timeMs", clock_ms() - start_ms);
    if (status == QS_OK)
        reply_report(report, request.context);
    return status;
}

qs_status EXPORT(bench)(void)
{
    qs_request request = {sizeof request,
                          .nodes = arg_int("nodes") ? (uint64_t)arg_int("nodes") : SIGNATURE_NODES};
    signer signing = {the_engine(), .board_memory = workspace_alloc(signature_board_size())};
    qs_status status = scorer_start(&signing.scorer);
    if (status == QS_OK)
        status = sign_five_in_a_row(&signing, &request);
    if (status == QS_OK)
        status = sign_mcts_and_scoring(&signing);
    workspace_release(signing.board_memory);
    reply_number("nodes", (double)signing.nodes);
    reply_number("signature", (uint32_t)signing.hash);
    return status;
}
