/* What the classic searches do, step by step. */
#include "support/traces/rounds.h"
#include "support/traces/typed_tree.h"
#include "web/bridge/bridge.h"

static void reply_node(void *shown_plies, const qs_node *node)
{
    if (node->ply > *(int32_t *)shown_plies)
        return;
    reply_object(NULL);
    reply_number("ply", node->ply);
    reply_number("move", node->move);
    reply_number("best", node->best);
    reply_number("end", node->end);
    reply_number("value", node->value);
    reply_number("alpha", node->alpha);
    reply_number("beta", node->beta);
    reply_number("skipped", node->skipped);
    reply_end();
}

qs_status EXPORT(trace_tree)(void)
{
    qs_player player;
    qs_request request = arg_request(&player);
    int32_t shown_plies = arg_int("shownPlies");
    request.on_node = reply_node;
    request.context = &shown_plies;
    const qs_report *report;
    reply_list("nodes");
    qs_status status = qs_engine_search(the_engine(), arg_board(), &request, &report);
    reply_end();
    if (status == QS_OK)
        reply_number("searched", (double)report->nodes);
    return status;
}

static void reply_round(void *context, const qs_move *moves, int count, qs_result result)
{
    (void)context;
    reply_object(NULL);
    reply_points("moves", moves, count);
    reply_number("result", result);
    reply_end();
}

qs_status EXPORT(trace_playouts)(void)
{
    const qs_board *board = arg_board();
    qs_player player;
    qs_request request = arg_request(&player);
    void *memory = workspace_alloc(rounds_memory_size(board));
    if (!memory)
        return QS_ERROR_MEMORY;
    const qs_report *report;
    reply_list("rounds");
    qs_status status = trace_rounds(the_engine(), board, &request, memory, reply_round, &report);
    reply_end();
    workspace_release(memory);
    if (status == QS_OK)
        reply_line("best", report->lines[0]);
    return status;
}

qs_status EXPORT(trace_typed_tree)(void)
{
    char *text = arg_text("text");
    if (!text)
        return QS_ERROR_MEMORY;
    typed_tree tree;
    typed_fault fault = typed_tree_read(&tree, text, arg_int("branching"));
    workspace_release(text);
    reply_text("fault", typed_fault_text(fault));
    reply_list("nodes");
    if (!fault)
        typed_tree_search(&tree, arg_int("prunes"), arg_int("minStarts"), reply_node,
                          &(int32_t){INT32_MAX});
    return QS_OK;
}
