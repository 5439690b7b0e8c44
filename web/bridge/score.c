#include <quinstone/score.h>

#include "web/bridge/bridge.h"

static const char *weights;
static size_t weights_size;

void score_with_weights(const char *bytes, size_t size)
{
    weights = bytes;
    weights_size = size;
}

qs_status scorer_start(qs_scorer **scorer)
{
    size_t size = qs_scorer_size() + QS_NETWORK_MEMORY;
    qs_status status = qs_scorer_init(workspace_alloc(size), size, scorer);
    return status == QS_OK ? qs_scorer_set_weights(*scorer, weights, weights_size) : status;
}

void reply_grid(const char *key, const int16_t *values, const qs_board *board)
{
    reply_list(key);
    for (qs_point point = 0; point < QS_POINT(0, qs_board_describe(board)->height); point++)
        reply_number(NULL, values[point]);
    reply_end();
}

static void reply_pass(void *board, int32_t pass, const int16_t *influence)
{
    (void)pass;
    reply_grid(NULL, influence, board);
}

static void reply_tally(const qs_tally *tally)
{
    reply_object(NULL);
    reply_number("territory", tally->territory);
    reply_number("stones", tally->stones);
    reply_number("captures", tally->captures);
    reply_number("dead", tally->dead);
    reply_number("compensation", tally->compensation);
    reply_number("komi", tally->komi / 100.0);
    reply_number("tax", -tally->tax);
    reply_number("button", tally->button / 100.0);
    reply_number("total", tally->total / 100.0);
    reply_end();
}

static void reply_group(const qs_group *group)
{
    reply_object(NULL);
    reply_number("confidence", (double)group->confidence / QS_SURE);
    reply_bool("isDoubtful", group->confidence < QS_DOUBTFUL);
    reply_bool("exact", group->exact);
    reply_points("stones", group->stones, group->stone_count);
    reply_end();
}

static void reply_score(const qs_score *score, const qs_board *board)
{
    reply_bool("finished", score->finished);
    reply_number("lead", score->lead / 100.0);
    reply_bytes("marks", score->marks, (size_t)QS_POINT(0, qs_board_describe(board)->height));
    reply_grid("ownership", score->ownership, board);
    reply_list("tallies");
    reply_tally(score->tallies[QS_BLACK]);
    reply_tally(score->tallies[QS_WHITE]);
    reply_end();
    reply_list("groups");
    for (int i = 0; i < score->group_count; i++)
        reply_group(score->groups[i]);
    reply_end();
}

qs_status EXPORT(score)(void)
{
    qs_board *board = arg_board();
    qs_score_request request = {
        sizeof request,
        .method = arg_int("method"),
        .dilations_given = arg_int("hasPasses"),
        .dilations = arg_int("dilations"),
        .erosions = arg_int("erosions"),
        .dead_given = arg_int("hasPasses"),
        .on_step = arg_int("steps") ? reply_pass : NULL,
        .context = board,
    };
    void *top = workspace_alloc(0);
    qs_scorer *scorer;
    const qs_score *counted;
    qs_status status = scorer_start(&scorer);
    reply_list("passes");
    if (status == QS_OK)
        status = qs_scorer_score(scorer, board, &request, &counted);
    reply_end();
    if (status == QS_OK)
        reply_score(counted, board);
    workspace_release(top);
    return status;
}
