#include "tests/support/games.h"

#include "rules/renju.h"

qs_board empty_board(qs_rules rules, int width, int height, int k)
{
    qs_board *made;
    qs_board_options options = {sizeof options, rules, width, height, k};
    assert_int_equal(qs_board_create(&options, &made), QS_OK);
    qs_board board = *made;
    qs_board_destroy(made);
    return board;
}

static qs_point next_point(const qs_board *board, const char **text)
{
    qs_point point;
    assert_int_equal(qs_board_read_point(board, text, &point), QS_OK);
    return point;
}

qs_point point_named(const char *name)
{
    qs_board board = empty_board(QS_FREESTYLE, 25, 25, 5);
    return next_point(&board, &name);
}

qs_board board_after(qs_rules rules, const char *moves)
{
    qs_board board = empty_board(rules, 15, 15, 5);
    for (qs_point point; (point = next_point(&board, &moves)) != QS_NO_POINT;)
        assert_int_equal(qs_board_play(&board, point), QS_OK);
    return board;
}

qs_board board_with(qs_rules rules, const char *black, const char *white, qs_colour turn)
{
    qs_board board = empty_board(rules, 15, 15, 5);
    const char *lists[] = {black, white};
    for (qs_colour colour = QS_BLACK; colour <= QS_WHITE; colour++)
        for (qs_point point; (point = next_point(&board, &lists[colour])) != QS_NO_POINT;)
            assert_int_equal(qs_board_set_stone(&board, point, colour), QS_OK);
    qs_board_set_turn(&board, turn);
    return board;
}

qs_point random_empty_point(uint64_t *random, const row_grid *grid)
{
    for (;;) {
        qs_point point = random_below(random, STRIDE * grid->height);
        if (grid->stones[point] == QS_EMPTY)
            return point;
    }
}

static bool has_five_point(const row_grid *grid, int colour)
{
    for (int point = 0; point < STRIDE * grid->height; point++)
        if (grid->stones[point] == QS_EMPTY && qs_grid_wins(grid, point, colour))
            return true;
    return false;
}

qs_board random_board(uint64_t *random, qs_rules rules, int width, int height, int stones,
                      int black_percent, bool calm)
{
    qs_board board = empty_board(rules, width, height, 5);
    row_grid *grid = &board.game.grid;
    for (int tries = 3 * stones; tries > 0 && stones > 0; tries--) {
        qs_point point = random_empty_point(random, grid);
        int colour = random_below(random, 100) < black_percent ? QS_BLACK : QS_WHITE;
        grid->stones[point] = (uint8_t)colour;
        if (qs_grid_wins(grid, point, colour) || (calm && has_five_point(grid, colour))) {
            grid->stones[point] = QS_EMPTY;
        } else {
            board.game.empty_points--;
            stones--;
        }
    }
    qs_board_set_turn(&board, random_below(random, 2));
    assert_int_equal(qs_board_result(&board), QS_PLAYING);
    return board;
}

qs_engine *fresh_engine(void)
{
    static qs_engine *engine;
    if (!engine)
        assert_int_equal(qs_engine_create(qs_engine_size(NULL) + (2 << 20), NULL, &engine), QS_OK);
    qs_engine_clear(engine);
    return engine;
}

const qs_report *searched(qs_engine *engine, const qs_board *board, qs_request request)
{
    request.struct_size = sizeof request;
    const qs_report *report;
    assert_int_equal(qs_engine_search(engine, board, &request, &report), QS_OK);
    assert_true(report->line_count >= 1);
    return report;
}

void assert_line_wins(qs_board board, const qs_line *line, qs_colour winner)
{
    for (int i = 0; i < line->length; i++)
        assert_int_equal(qs_board_play(&board, line->moves[i]), QS_OK);
    assert_int_equal(qs_board_stone(&board, line->moves[line->length - 1]), winner);
    if (qs_board_result(&board) != QS_PLAYING) {
        assert_int_equal(qs_board_result(&board), QS_BLACK_WON + winner);
        return;
    }
    const row_grid *grid = &board.game.grid;
    assert_true(winner == QS_WHITE && has_five_point(grid, QS_WHITE));
    assert_false(has_five_point(grid, QS_BLACK));
    for (int point = 0; point < POINT_LIMIT; point++)
        if (grid->stones[point] == QS_EMPTY && qs_grid_wins(grid, point, QS_WHITE))
            assert_int_not_equal(qs_board_foul(&board, point), QS_NO_FOUL);
}
