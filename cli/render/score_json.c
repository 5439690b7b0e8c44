/* A Go score as JSON. */
#include "cli/render/json.h"
#include "cli/render/score.h"

/* Whole numbers stay whole. */
static json_t *ratio_json(int value, int unit)
{
    return value % unit ? json_real((double)value / unit) : json_integer(value / unit);
}

static json_t *grid_json(const qs_board *board, const int16_t *values, int unit)
{
    const qs_board_options *size = qs_board_describe(board);
    json_t *grid = json_array();
    for (int y = size->height - 1; y >= 0; y--)
        for (int x = 0; x < size->width; x++)
            json_array_append_new(grid, ratio_json(values[QS_POINT(x, y)], unit));
    return grid;
}

json_t *influence_json(const qs_board *board, const int16_t *influence)
{
    return grid_json(board, influence, 1);
}

json_t *ownership_json(const qs_board *board, const int16_t *ownership)
{
    return grid_json(board, ownership, QS_SURE);
}

static json_t *group_json(const qs_board *board, const qs_group *group)
{
    json_t *stones = json_array();
    for (int i = 0; i < group->stone_count; i++)
        json_array_append_new(stones, point_json(board, group->stones[i]));
    return json_pack("{s:s, s:s, s:b, s:b, s:o, s:o}", "colour", colour_key(group->colour),
                     "status", group_status(group), "exact", group->exact, "unsettled",
                     group->is_unsettled, "confidence", ratio_json(group->confidence, QS_SURE),
                     "stones", stones);
}

static json_t *tally_json(const qs_tally *tally)
{
    return json_pack("{s:i, s:i, s:i, s:i, s:i, s:o*, s:o*, s:o, s:o}", "territory",
                     tally->territory, "stones", tally->stones, "captures", tally->captures, "dead",
                     tally->dead, "compensation", tally->compensation, "tax",
                     tally->tax ? json_integer(tally->tax) : NULL, "button",
                     tally->button ? ratio_json(tally->button, 100) : NULL, "komi",
                     ratio_json(tally->komi, 100), "total", ratio_json(tally->total, 100));
}

json_t *score_json(const qs_board *board, const qs_score *score)
{
    json_t *groups = json_array();
    uint8_t is_proven[QS_POINT_LIMIT] = {0};
    for (int i = 0; i < score->group_count; i++) {
        const qs_group *group = score->groups[i];
        json_array_append_new(groups, group_json(board, group));
        for (int j = 0; j < group->stone_count; j++)
            is_proven[group->stones[j]] = group->exact;
    }
    json_t *object = json_pack(
        "{s:s, s:o, s:b, s:o, s:o, s:o, s:{s:o, s:o}, s:o, s:o, s:o*}", "result",
        result_text_of(score->lead).text, "lead", ratio_json(score->lead, 100), "finished",
        score->finished, "dead", marked_json(board, score->marks, QS_MARK_DEAD), "seki",
        marked_json(board, score->marks, QS_MARK_SEKI), "unsealed",
        marked_json(board, score->marks, QS_MARK_UNSEALED), "count", "black",
        tally_json(score->tallies[QS_BLACK]), "white", tally_json(score->tallies[QS_WHITE]),
        "groups", groups, "ownership", ownership_json(board, score->ownership), "influence",
        score->influence ? influence_json(board, score->influence) : NULL);
    json_object_set_new(object, "proven", marked_json(board, is_proven, true));
    json_object_set_new(object, "unsettled", marked_json(board, score->marks, QS_MARK_UNSETTLED));
    return object;
}
