#include "cli/render/json.h"

#include "support/boards.h"
#include "support/line_text.h"
#include "support/verdicts.h"

json_t *point_json(const qs_board *board, qs_point point)
{
    return json_string(name_of_point(board, point).text);
}

const char *colour_key(qs_colour colour)
{
    return colour == QS_BLACK ? "black" : colour == QS_WHITE ? "white" : NULL;
}

json_t *marked_json(const qs_board *board, const uint8_t *marks, int mark)
{
    const qs_board_options *size = qs_board_describe(board);
    json_t *points = json_array();
    for (int y = size->height - 1; y >= 0; y--)
        for (int x = 0; x < size->width; x++)
            if (marks[QS_POINT(x, y)] & mark)
                json_array_append_new(points, point_json(board, QS_POINT(x, y)));
    return points;
}

json_t *line_json(const qs_board *board, const qs_line *line)
{
    json_t *pv = json_array();
    for (int i = 0; i < line->length; i++)
        json_array_append_new(pv, point_json(board, line->moves[i]));
    json_t *object = json_pack("{s:o?, s:o?, s:s?, s:o?, s:b, s:i, s:o}", "move",
                               line->length ? point_json(board, line->moves[0]) : NULL, "score",
                               has_no_value(line) ? NULL : json_integer(line->score), "proven",
                               proof_name(line->proven), "plies",
                               line->proven && line->plies ? json_integer(line->plies) : NULL,
                               "shortest", line->is_shortest, "depth", line->depth, "pv", pv);
    if (line->visits)
        json_object_update_new(object, json_pack("{s:I, s:f}", "visits", (json_int_t)line->visits,
                                                 "mean", (double)line->mean / QS_MILLION));
    return object;
}

json_t *report_json(const qs_board *board, const qs_report *report)
{
    json_t *object = line_json(board, report->line_count ? report->lines[0] : &(qs_line){0});
    json_object_set_new(object, "nodes", json_integer((json_int_t)report->nodes));
    json_object_set_new(object, "time_ms", json_integer(report->time_ms));
    json_object_set_new(object, "leaves",
                        report->leaves ? json_integer((json_int_t)report->leaves) : json_null());
    json_object_set_new(object, "cutoffs",
                        report->leaves ? json_integer((json_int_t)report->cutoffs) : json_null());
    json_object_set_new(object, "incomplete", json_boolean(report->incomplete));
    if (report->tree_bytes)
        json_object_set_new(object, "tree_bytes", json_integer((json_int_t)report->tree_bytes));
    return object;
}

void print_json(json_t *object)
{
    flockfile(stdout); /* see exit_between_lines */
    json_dumpf(object, stdout, JSON_REAL_PRECISION(10));
    putchar('\n');
    funlockfile(stdout);
    json_decref(object);
}
