#include "web/bridge/bridge.h"

enum { BOARD_BYTES = 256 << 10 };

static _Alignas(64) char board_memory[BOARD_BYTES];
static qs_board *board;

qs_status board_start(const qs_board_options *options, qs_board **made)
{
    qs_status status = qs_board_init(board_memory, sizeof board_memory, options, &board);
    *made = board;
    return status;
}

qs_board *arg_board(void)
{
    if (!board)
        board_start(NULL, &board);
    arg_bytes("snapshot", board_memory);
    return board;
}

qs_rules arg_rules(void)
{
    char name[32] = "";
    if (arg_number("rules") == 0)
        return QS_FREESTYLE;
    if (arg_number("rules") < (double)sizeof name)
        arg_bytes("rules", name);
    qs_rules rules;
    return qs_rules_from_name(name, &rules) == QS_OK ? rules : QS_RULES_LIMIT;
}

void reply_points(const char *key, const qs_point *points, int count)
{
    reply_list(key);
    for (int i = 0; i < count; i++)
        reply_number(NULL, points[i]);
    reply_end();
}

static void reply_by_point(const char *key, int32_t (*value_at)(const qs_board *, qs_point))
{
    uint8_t values[QS_POINT_LIMIT];
    for (qs_point point = 0; point < QS_POINT_LIMIT; point++)
        values[point] = (uint8_t)value_at(board, point);
    reply_bytes(key, values, sizeof values);
}

void reply_board(void)
{
    const qs_board_options *options = qs_board_describe(board);
    reply_text("rules", qs_rules_name(options->rules));
    reply_number("width", options->width);
    reply_number("height", options->height);
    reply_number("k", options->k);
    reply_number("komi", qs_board_komi(board) / 100.0);
    reply_number("handicap", qs_board_handicap(board));
    reply_number("turn", qs_board_turn(board));
    reply_number("result", qs_board_result(board));
    reply_by_point("stones", qs_board_stone);
    reply_by_point("fouls", qs_board_foul);
    reply_list("captures");
    reply_number(NULL, qs_board_captures(board, QS_BLACK));
    reply_number(NULL, qs_board_captures(board, QS_WHITE));
    reply_end();
    reply_list("moves");
    for (int i = 0; i < qs_board_move_count(board); i++)
        reply_number(NULL, qs_board_move(board, i));
    reply_end();
    qs_point points[QS_POINT_LIMIT];
    reply_points("starPoints", points, qs_board_star_points(board, points));
    int dead_count = qs_board_dead(board, points);
    if (dead_count != QS_NOT_AGREED)
        reply_points("dead", points, dead_count);
    reply_bytes("snapshot", board_memory, qs_board_size(options));
}

static qs_status with_board(qs_status status)
{
    if (status == QS_OK)
        reply_board();
    return status;
}

qs_status EXPORT(board_make)(void)
{
    qs_board_options options = {sizeof options, arg_rules(), arg_int("width"), arg_int("height"),
                                arg_int("k")};
    qs_status status = board_start(&options, &board);
    if (status == QS_OK && arg_int("handicap"))
        status = arg_int("placesHandicap") ? qs_board_place_handicap(board, arg_int("handicap"))
                                           : qs_board_set_handicap(board, arg_int("handicap"));
    if (status == QS_OK && arg_int("hasKomi"))
        status = qs_board_set_komi(board, arg_int("komi"));
    if (status == QS_OK && arg_int("blackCaptures"))
        status = qs_board_set_captures(board, QS_BLACK, arg_int("blackCaptures"));
    if (status == QS_OK && arg_int("whiteCaptures"))
        status = qs_board_set_captures(board, QS_WHITE, arg_int("whiteCaptures"));
    return with_board(status);
}

qs_status EXPORT(board_set_dead)(void)
{
    qs_point dead[QS_POINT_LIMIT];
    if (arg_int("dead") > QS_POINT_LIMIT)
        return QS_ERROR_ARGUMENT;
    arg_list("dead", dead);
    int count = arg_int("isAgreed") ? arg_int("dead") : QS_NOT_AGREED;
    return with_board(qs_board_set_dead(arg_board(), dead, count));
}

/* Plays the points, or with `setsUp` gives them to a colour. */
qs_status EXPORT(board_place)(void)
{
    arg_board();
    int count = arg_int("points");
    qs_point *points = workspace_alloc((size_t)count * sizeof *points);
    if (!points)
        return QS_ERROR_MEMORY;
    arg_list("points", points);
    qs_status status = QS_OK;
    int placed = 0;
    for (; placed < count && status == QS_OK; placed++)
        status = arg_int("setsUp") ? qs_board_set_stone(board, points[placed], arg_int("colour"))
                                   : qs_board_play(board, points[placed]);
    if (status != QS_OK)
        reply_number("index", placed - 1);
    workspace_release(points);
    return with_board(status);
}

qs_status EXPORT(board_set_turn)(void)
{
    return with_board(qs_board_set_turn(arg_board(), arg_int("colour")));
}

qs_status EXPORT(board_undo)(void)
{
    return with_board(qs_board_undo(arg_board()));
}

qs_status EXPORT(board_rewind)(void)
{
    arg_board();
    while (qs_board_undo(board) == QS_OK)
        continue;
    return with_board(QS_OK);
}

/* After a failure, `rest` is the text from the fault on. */
qs_status EXPORT(board_read_points)(void)
{
    arg_board();
    char *text = arg_text("text");
    if (!text)
        return QS_ERROR_MEMORY;
    const char *rest = text;
    qs_point points[QS_MAX_GO_MOVES];
    int32_t count;
    qs_colour first;
    qs_status status = qs_board_read_moves(board, &rest, points, QS_MAX_GO_MOVES, &count, &first);
    reply_points("points", points, count);
    reply_number("first", first);
    reply_text("rest", rest);
    workspace_release(text);
    return status;
}

qs_status EXPORT(board_name_points)(void)
{
    arg_board();
    char name[QS_POINT_NAME_SIZE];
    reply_list("names");
    for (qs_point point = 0; point < QS_POINT_LIMIT; point++)
        reply_text(NULL, qs_board_point_name(board, point, name));
    reply_end();
    return QS_OK;
}
