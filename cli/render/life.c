#include "cli/render/life.h"

#include <inttypes.h>

#include "cli/render/board.h"
#include "cli/render/json.h"
#include "support/boards.h"

static void print_line(const qs_board *board, const qs_life_line *line)
{
    fputs(line->text, stdout);
    bool says_more = line->length > 1;
    for (int i = 0; i < line->length && says_more; i++)
        printf("%s %s", i ? "" : ":", name_of_point(board, line->moves[i]).text);
    puts(says_more ? "" : ".");
}

/* Names each chain by one stone. */
static void print_basis(const life_view *view)
{
    if (!view->life->exact) {
        puts("This is an estimate, not a proof.");
        return;
    }
    bool seen[QS_POINT_LIMIT] = {0};
    qs_point chain[QS_POINT_LIMIT];
    int count = 0;
    fputs("This is proven", stdout);
    for (qs_point point = 0; point < QS_POINT(0, qs_board_describe(view->board)->height); point++) {
        if (!(view->life->marks[point] & QS_LIFE_PRESUMED) || seen[point])
            continue;
        add_chain(view->board, point, seen, chain, 0);
        printf("%s %s", count++ ? "" : ", given that these outer chains are safe:",
               name_of_point(view->board, point).text);
    }
    puts(".");
}

void print_life(const life_view *view)
{
    const qs_life *life = view->life;
    print_board(view->board, life->move == QS_PASS ? QS_NO_POINT : life->move);
    printf("\n%s.\n", life->text);
    print_line(view->board, life->lines[0]);
    for (int i = 1; i < life->line_count; i++) {
        fputs("  ", stdout);
        print_line(view->board, life->lines[i]);
    }
    const qs_life_line *other = life->lines[0] == life->attack ? life->defence : life->attack;
    fputs(other->moves[0] == QS_PASS ? "" : "Moving first, ", stdout);
    print_line(view->board, other);
    print_basis(view);
    printf("%" PRIu64 " nodes, %.3f s\n", life->nodes, (double)life->time_ms / 1000);
}

static json_t *moves_json(const qs_board *board, const qs_point *moves, int count)
{
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(list, point_json(board, moves[i]));
    return list;
}

static json_t *life_line_json(const qs_board *board, const qs_life_line *line)
{
    return json_pack("{s:s, s:o, s:s, s:s?, s:b, s:b, s:o, s:s}", "colour",
                     colour_key(line->colour), "move", point_json(board, line->moves[0]), "result",
                     qs_life_status_name(line->result), "ko_winner", colour_key(line->ko_winner),
                     "best", line->is_best, "exact", line->exact, "pv",
                     moves_json(board, line->moves, line->length), "text", line->text);
}

json_t *life_json(const life_view *view)
{
    const qs_board *board = view->board;
    const qs_life *life = view->life;
    json_t *lines = json_array();
    for (int i = 0; i < life->line_count; i++)
        json_array_append_new(lines, life_line_json(board, life->lines[i]));
    bool passes = life->move == QS_PASS;
    json_t *object = json_pack("{s:o, s:s, s:s, s:o, s:b, s:o, s:s, s:o, s:o, s:o}", "target",
                               point_json(board, life->target), "colour", colour_key(life->colour),
                               "status", qs_life_status_name(life->status), "move",
                               point_json(board, life->move), "exact", life->exact, "pv",
                               moves_json(board, passes ? &life->move : life->lines[0]->moves,
                                          passes ? 1 : life->lines[0]->length),
                               "text", life->text, "attack", life_line_json(board, life->attack),
                               "defence", life_line_json(board, life->defence), "lines", lines);
    json_object_update_new(
        object, json_pack("{s:o, s:o, s:o, s:I, s:I}", "stones",
                          marked_json(board, life->marks, QS_LIFE_TARGET), "region",
                          marked_json(board, life->marks, QS_LIFE_REGION), "presumed",
                          marked_json(board, life->marks, QS_LIFE_PRESUMED), "nodes",
                          (json_int_t)life->nodes, "time_ms", (json_int_t)life->time_ms));
    return object;
}
