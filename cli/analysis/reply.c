#include "cli/analysis/reply.h"

#include <inttypes.h>

#include "base/integer.h"
#include "cli/analysis/output.h"
#include "support/boards.h"

/* The engine gives rates for the side to move, and leads and ownership for Black. */
typedef struct view {
    const qs_board *board;
    qs_colour side; /* whose numbers are shown */
} view;

static json_t *share_json(int32_t millionths)
{
    return json_real((double)millionths / QS_MILLION);
}

static json_t *rate_json(view from, int32_t millionths)
{
    return share_json(from.side == qs_board_turn(from.board) ? millionths
                                                             : QS_MILLION - millionths);
}

static json_t *lead_json(view from, int32_t hundredths)
{
    return json_real((from.side == QS_BLACK ? hundredths : -hundredths) / 100.0);
}

/* Here and in the policy, the rows run from the top. */
static json_t *ownership_json(view from, const int16_t *ownership)
{
    const qs_board_options *size = qs_board_describe(from.board);
    int sign = from.side == QS_BLACK ? 1 : -1;
    json_t *points = json_array();
    for (int y = size->height - 1; y >= 0; y--)
        for (int x = 0; x < size->width; x++)
            json_array_append_new(points,
                                  json_real((double)(sign * ownership[QS_POINT(x, y)]) / QS_SURE));
    return points;
}

static json_t *prior_json(int32_t prior)
{
    return prior < 0 ? json_real(-1) : share_json(prior);
}

static json_t *policy_json(const qs_board *board, const qs_report *report)
{
    const qs_board_options *size = qs_board_describe(board);
    json_t *priors = json_array();
    for (int y = size->height - 1; y >= 0; y--)
        for (int x = 0; x < size->width; x++)
            json_array_append_new(priors, prior_json(report->policy[QS_POINT(x, y)]));
    json_array_append_new(priors, prior_json(report->pass_policy));
    return priors;
}

static json_t *move_json(const query *asked, view from, const qs_line *line, int order)
{
    json_t *pv = json_array();
    for (int i = 0; i < min_int(line->length, asked->settings.pv_length + 1); i++)
        json_array_append_new(pv, json_string(name_of_point(from.board, line->moves[i]).text));
    json_int_t visits = (json_int_t)line->visits;
    /* clang-format off */
    return json_pack("{s:O, s:i, s:I, s:I, s:o, s:o, s:o, s:o, s:f, s:o, s:o, s:o*}",
        "move", json_array_get(pv, 0),
        "order", order,
        "visits", visits,
        "edgeVisits", visits,
        "winrate", rate_json(from, line->mean),
        "lcb", rate_json(from, line->lcb),
        "scoreLead", lead_json(from, line->lead),
        "scoreMean", lead_json(from, line->lead),
        "scoreStdev", line->lead_deviation / 100.0,
        "prior", share_json(line->prior),
        "pv", pv,
        "ownership", line->ownership ? ownership_json(from, line->ownership) : NULL);
    /* clang-format on */
}

static json_t *root_json(view from, const qs_report *report)
{
    /* clang-format off */
    return json_pack("{s:s, s:I, s:o, s:o, s:f, s:o, s:o}",
        "currentPlayer", qs_board_turn(from.board) == QS_BLACK ? "B" : "W",
        "visits", (json_int_t)report->visits,
        "winrate", rate_json(from, report->win_rate),
        "scoreLead", lead_json(from, report->lead),
        "scoreStdev", report->lead_deviation / 100.0,
        "thisHash", json_sprintf("%016" PRIX64, qs_board_hash(from.board)),
        "symHash", json_sprintf("%016" PRIX64, qs_board_key(from.board, NULL)));
    /* clang-format on */
}

static json_t *new_reply(const query *asked, int turn, bool is_during_search)
{
    return json_pack("{s:O, s:i, s:b}", "id", asked->id, "turnNumber", turn, "isDuringSearch",
                     is_during_search);
}

void send_results(const query *asked, int turn, const qs_board *board, const qs_report *report,
                  bool is_during_search)
{
    view from = {board, side_meant(asked->settings.perspective, board)};
    json_t *reply = new_reply(asked, turn, is_during_search), *moves = json_array();
    for (int i = 0; i < report->line_count; i++)
        if (report->lines[i]->visits)
            json_array_append_new(
                moves, move_json(asked, from, report->lines[i], (int)json_array_size(moves)));
    json_object_set_new(reply, "rootInfo", root_json(from, report));
    json_object_set_new(reply, "moveInfos", moves);
    if (asked->shows_ownership && report->ownership)
        json_object_set_new(reply, "ownership", ownership_json(from, report->ownership));
    if (asked->shows_policy && report->policy)
        json_object_set_new(reply, "policy", policy_json(board, report));
    send_reply(reply);
}

void send_no_results(const query *asked, int turn)
{
    json_t *reply = new_reply(asked, turn, false);
    json_object_set_new(reply, "noResults", json_true());
    send_reply(reply);
}
