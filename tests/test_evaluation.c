/* The static evaluation and its terms, against the searches' own values and the board itself. */
#include <stdlib.h>
#include <string.h>

#include "tests/support/games.h"

typedef struct tally {
    const qs_board *board;
    int count[QS_EMPTY + 1];
    int32_t komi;
} tally;

static int sign_of(int number)
{
    return (number > 0) - (number < 0);
}

/* Each term must show on the board where it says that it is. */
static void check_term(void *context, const qs_term *term)
{
    tally *self = context;
    self->count[term->colour]++;
    if (!strcmp(term->name, "komi"))
        self->komi = term->value;
    if (term->first == QS_NO_POINT)
        return;
    assert_int_equal(sign_of(term->value), term->colour == qs_board_turn(self->board) ? 1 : -1);
    int step = QS_POINT(sign_of(point_x(term->last) - point_x(term->first)),
                        sign_of(point_y(term->last) - point_y(term->first)));
    int length = step ? (term->last - term->first) / step + 1 : 1;
    bool is_open_line = !strcmp(term->name, "open line"), is_shape = strchr(term->name, 'A');
    assert_int_equal(length, is_open_line ? self->board->options.k
                             : is_shape   ? (int)strlen(term->name)
                                          : 1);
    for (int i = 0; i < length; i++) {
        int stone = board_stone(self->board, term->first + i * step);
        bool is_own = is_shape ? term->name[i] == 'A' : !strcmp(term->name, "stone");
        assert_true(stone == (is_own ? term->colour : QS_EMPTY) ||
                    (is_open_line && stone == term->colour));
    }
}

static int32_t evaluated(qs_engine *engine, const qs_board *board, qs_player player, tally *terms)
{
    int32_t score;
    player.struct_size = sizeof player;
    *terms = (tally){board};
    assert_int_equal(qs_engine_evaluate(engine, board, &player, &score, check_term, terms), QS_OK);
    return score;
}

static int32_t value_in_a_search(const qs_board *board, qs_player player)
{
    const qs_game *game = qs_board_game(board);
    void *state = malloc(game->state_size);
    player.struct_size = sizeof player;
    assert_int_equal(qs_board_state(board, &player, state), QS_OK);
    int32_t value = game->evaluate(state);
    free(state);
    return value;
}

TEST(the_textbooks_tic_tac_toe_position_is_worth_six_less_four)
{
    qs_board board = empty_board(QS_FREESTYLE, 3, 3, 3);
    qs_board_play(&board, point_named("b2"));
    qs_board_play(&board, point_named("b3"));
    tally terms;
    assert_int_equal(evaluated(fresh_engine(), &board, (qs_player){.kind = QS_MINIMAX}, &terms), 2);
    assert_int_equal(terms.count[QS_BLACK], 6);
    assert_int_equal(terms.count[QS_WHITE], 4);
}

TEST(the_terms_of_a_row_game_add_up_to_the_value_that_minimax_sees)
{
    qs_engine *engine = fresh_engine();
    uint64_t random = 1;
    for (int i = 0; i < 200; i++) {
        int width = 6 + random_below(&random, 20), height = 6 + random_below(&random, 20);
        qs_board board =
            random_board(&random, i % RULE_SETS, width, height, width * height / 3, 50, false);
        qs_player player = {.kind = QS_ALPHABETA, .evaluation = i % 3};
        tally terms;
        assert_int_equal(evaluated(engine, &board, player, &terms),
                         value_in_a_search(&board, player));
    }
}

TEST(go_is_counted_by_points_and_komi_or_by_the_network)
{
    qs_engine *engine = fresh_engine();
    qs_board *board;
    qs_board_create(&(qs_board_options){sizeof(qs_board_options), QS_CHINESE, 9}, &board);
    for (int y = 0; y < 9; y++) {
        qs_board_set_stone(board, QS_POINT(2, y), QS_BLACK);
        qs_board_set_stone(board, QS_POINT(5, y), QS_BLACK);
        qs_board_set_stone(board, QS_POINT(6, y), QS_WHITE);
    }
    for (qs_colour turn = QS_BLACK; turn <= QS_WHITE; turn++) {
        int sign = turn == QS_BLACK ? 1 : -1;
        qs_board_set_turn(board, turn);
        qs_player player = {.kind = QS_MINIMAX};
        tally terms;
        assert_int_equal(evaluated(engine, board, player, &terms),
                         value_in_a_search(board, player));
        assert_int_equal(terms.count[QS_BLACK], 45);
        /* Black has six columns and White three, which is 19.5 after the komi. */
        assert_in_range(sign * evaluated(engine, board, (qs_player){0}, &terms), 950, 3500);
        assert_int_equal(terms.komi, sign * -750);
        assert_int_equal(terms.count[QS_EMPTY], 1);
    }
    qs_board_destroy(board);
}

TEST(the_engine_prefers_the_side_with_the_shape_and_forgets_nothing)
{
    qs_engine *engine;
    assert_int_equal(qs_engine_create(0, NULL, &engine), QS_OK);
    qs_board ahead = board_after(QS_FREESTYLE, "h8 a1 i9 a15 h9 o1");
    qs_board behind = board_after(QS_RENJU, "a1 h8 a15 i9 o1 h9");
    qs_board even = board_after(QS_FREESTYLE, "b2 d4 h8 i9");
    for (int round = 0; round < 2; round++) {
        int32_t scores[2];
        for (int evaluates = 0; evaluates < 2; evaluates++) {
            qs_engine_clear(engine);
            const qs_line *line = searched(engine, &even, (qs_request){.nodes = 5000})->lines[0];
            qs_line before = *line;
            tally terms;
            if (evaluates) {
                assert_true(evaluated(engine, &ahead, (qs_player){0}, &terms) > QS_SCORE_PER_LOGIT);
                assert_true(evaluated(engine, &behind, (qs_player){0}, &terms) < 0);
                assert_memory_equal(line, &before, sizeof before);
            }
            scores[evaluates] =
                searched(engine, &even, (qs_request){.nodes = 5000})->lines[0]->score;
        }
        assert_int_equal(scores[0], scores[1]);
        qs_engine_set_weights(engine, NULL, 0);
    }
    qs_engine_destroy(engine);
}

TEST(faulty_patterns_and_finished_games_are_refused)
{
    qs_engine *engine = fresh_engine();
    qs_board board = board_after(QS_FREESTYLE, "a1 b1 a2 b2 a3 b3 a4 b4");
    qs_player faulty = {sizeof faulty, QS_MINIMAX, .pattern_count = 1};
    int32_t score;
    assert_int_equal(qs_engine_evaluate(engine, &board, &faulty, &score, NULL, NULL),
                     QS_ERROR_ARGUMENT);
    assert_int_equal(qs_engine_evaluate(engine, &board, NULL, &score, NULL, NULL), QS_OK);
    qs_board_play(&board, point_named("a5"));
    assert_int_equal(qs_engine_evaluate(engine, &board, NULL, &score, NULL, NULL),
                     QS_ERROR_GAME_OVER);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_textbooks_tic_tac_toe_position_is_worth_six_less_four),
        cmocka_unit_test(the_terms_of_a_row_game_add_up_to_the_value_that_minimax_sees),
        cmocka_unit_test(go_is_counted_by_points_and_komi_or_by_the_network),
        cmocka_unit_test(the_engine_prefers_the_side_with_the_shape_and_forgets_nothing),
        cmocka_unit_test(faulty_patterns_and_finished_games_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
