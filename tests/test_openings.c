/* The opening rules, the engine's decisions under them, and the names of the openings. */
#include <string.h>

#include "base/symmetry.h"
#include "tests/support/games.h"

typedef struct game {
    qs_board board;
    qs_opening opening;
} game;

/* Each word is a player, 1 or 2, and then a point, a number, s to swap or k to keep. A point after
 * o is offered, and after c chosen. Gives the status of the last. */
static qs_status play_words(game *now, qs_opening_rule rule, const char *words)
{
    now->board = empty_board(qs_opening_usual_rules(rule), 15, 15, 5);
    qs_status status = qs_opening_start(&now->opening, rule, &now->board);
    for (char word[8]; *words; words += strlen(word) + (words[strlen(word)] == ' ')) {
        assert_int_equal(status, QS_OK);
        memset(word, 0, sizeof word);
        memcpy(word, words, strcspn(words, " "));
        assert_int_equal(now->opening.player, word[0] - '1');
        const char *rest = word + 2;
        qs_action action = !strcmp(rest, "s")   ? (qs_action){QS_SWAP_COLOURS}
                           : !strcmp(rest, "k") ? (qs_action){QS_KEEP_COLOURS}
                           : *rest <= '9'       ? (qs_action){QS_DECLARE, *rest - '0'}
                           : word[1] == ':'     ? (qs_action){QS_PLACE, point_named(rest)}
                                                : (qs_action){word[1] == 'o' ? QS_OFFER : QS_CHOOSE,
                                                          point_named(rest)};
        status = qs_opening_act(&now->opening, &now->board, action);
    }
    return status;
}

#define TEN_OFFERS(p)                                                                              \
    p "og7 " p "og9 " p "oi7 " p "oi10 " p "og8 " p "oj8 " p "oh7 " p "oh10 " p "oa1 " p "oj10 "

static const struct {
    qs_opening_rule rule;
    const char *words;
    int black_player, stones;
} whole_openings[] = {
    {QS_PRO, "1:h8 2:a1 1:k8", 0, 3},
    {QS_LONG_PRO, "1:h8 2:h9 1:l8", 0, 3},
    {QS_SWAP, "1:a1 1:b2 1:o15 2:s", 1, 3},
    {QS_SWAP2, "1:a1 1:b2 1:o15 2:k", 0, 3},
    {QS_SWAP2, "1:a1 1:b2 1:o15 2:c3 2:c4 1:s", 1, 5},
    {QS_RIF, "1:h8 1:h9 1:j10 2:s 1:a1 2og7 2og8 1cg8", 1, 5},
    {QS_YAMAGUCHI, "1:h8 1:i9 1:f6 1:3 2:k 2:i8 1og7 1og8 1og9 2cg7", 0, 5},
    {QS_SOOSYRV_8, "1:h8 1:i9 1:f6 2:s 1:i8 1:1 2:s 1og7 2cg7", 0, 5},
    {QS_TARAGUCHI_10, "1:h8 2:s 1:h9 2:k 2:i9 1:s 2:k11 1:s 2:l12 1:s", 0, 5},
    {QS_TARAGUCHI_10, "1:h8 2:k 2:h9 1:k 1:i9 2:k 2:k8 " TEN_OFFERS("1") "2ca1", 0, 5},
};

TEST(each_rule_has_its_steps)
{
    for (int i = 0; i < COUNT_OF(whole_openings); i++) {
        game now;
        assert_int_equal(play_words(&now, whole_openings[i].rule, whole_openings[i].words), QS_OK);
        assert_int_equal(now.opening.allowed, 0);
        assert_int_equal(now.opening.black_player, whole_openings[i].black_player);
        assert_int_equal(qs_board_move_count(&now.board), whole_openings[i].stones);
    }
}

TEST(what_a_rule_does_not_allow_is_refused)
{
    static const struct {
        qs_opening_rule rule;
        const char *words;
    } cases[] = {
        {QS_PRO, "1:h9"},
        {QS_PRO, "1:h8 2:a1 1:j10"},
        {QS_LONG_PRO, "1:h8 2:a1 1:k8"},
        {QS_SWAP, "1:a1 1:b2 1:c3 2:d4"},
        {QS_SWAP2, "1:a1 1:s"},
        {QS_RIF, "1:h8 1:h10"},
        {QS_RIF, "1:h8 1:h9 1:k8"},
        {QS_RIF, "1:h8 1:h9 1:h6 2:k 2:h7 1:g7"},
        {QS_RIF, "1:h8 1:h9 1:h6 2:k 2:h7 1og7 1oi7"},
        {QS_RIF, "1:h8 1:h9 1:h6 2:k 2:h7 1og7 1og7"},
        {QS_RIF, "1:h8 1:h9 1:h6 2:k 2:h7 1og7 1og8 2cg9"},
        {QS_SOOSYRV_8, "1:h8 1:h9 1:h6 2:k 2:h7 2:9"},
        {QS_YAMAGUCHI, "1:h8 1:h9 1:h6 1:0"},
        {QS_TARAGUCHI_10, "1:h8 2:k 2:h9 1:k 1:i9 2:k 2:l8"},
        {QS_TARAGUCHI_10, "1:h8 2:k 2:h9 1:k 1:i9 2:k 2:i8 1:k 1:m8"},
        {QS_TARAGUCHI_10, "1:h8 2:k 2:h9 1:k 1:i9 2:k 2:k8 1og7 1:s"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(play_words(&(game){0}, cases[i].rule, cases[i].words),
                         QS_ERROR_OPENING_RULE);
}

static void assert_record_keeps(const game *now)
{
    qs_record *record, *again;
    qs_reader *reader;
    char text[2048];
    size_t length;
    qs_record_create(&now->board, 4096, &record);
    assert_int_equal(qs_record_set_opening(record, &now->opening), QS_OK);
    qs_record_write(record, QS_SGF, text, sizeof text, &length, NULL, NULL);
    qs_reader_create(text, length, NULL, &reader);
    qs_record_read(reader, 0, &again);
    qs_opening read;
    assert_int_equal(qs_record_opening(again, &read), QS_OK);
    assert_memory_equal(&read, &now->opening, sizeof read);
    qs_record_destroy(again);
    qs_reader_destroy(reader);
    qs_record_destroy(record);
}

TEST(a_record_keeps_the_swaps_and_offers)
{
    for (int i = 0; i < COUNT_OF(whole_openings); i++) {
        game now;
        play_words(&now, whole_openings[i].rule, whole_openings[i].words);
        assert_record_keeps(&now);
    }
}

static qs_advice advice_for(const game *now, uint64_t nodes, uint64_t seed)
{
    qs_advice advice = {sizeof advice};
    qs_request request = {sizeof request, .nodes = nodes, .seed = seed,
                          .level = 10 - (int)(seed % 2) * 9};
    assert_int_equal(
        qs_engine_advise(fresh_engine(), &now->board, &now->opening, &request, &advice), QS_OK);
    assert_true(advice.action_count > 0);
    return advice;
}

TEST(the_engine_takes_both_seats_under_every_rule)
{
    for (qs_opening_rule rule = QS_PRO; qs_opening_rule_name(rule); rule++) {
        for (uint64_t seed = 0; seed < 3; seed++) {
            game now;
            play_words(&now, rule, "");
            while (now.opening.allowed) {
                qs_advice advice = advice_for(&now, seed ? 1500 : 1, seed);
                for (int i = 0, player = now.opening.player; i < advice.action_count; i++) {
                    assert_int_equal(now.opening.player, player);
                    assert_int_equal(qs_opening_act(&now.opening, &now.board, advice.actions[i]),
                                     QS_OK);
                    assert_record_keeps(&now);
                }
            }
        }
    }
}

TEST(the_engine_takes_what_is_plainly_better)
{
    game now;
    play_words(&now, QS_SWAP, "1:h8 1:a1 1:h9");
    assert_int_equal(advice_for(&now, 5000, 0).actions->kind, QS_SWAP_COLOURS);
    play_words(&now, QS_SWAP, "1:a1 1:h8 1:o15");
    assert_int_equal(advice_for(&now, 5000, 0).actions->kind, QS_KEEP_COLOURS);
    play_words(&now, QS_RIF, "1:h8 1:h9 1:i9 2:k 2:g7 1oj8 1oa1");
    assert_int_equal(advice_for(&now, 5000, 0).actions->value, point_named("a1"));
    play_words(&now, QS_TARAGUCHI_10, "1:h8 2:k 2:h9 1:k 1:i8 2:k 2:e11");
    qs_advice ten = advice_for(&now, 60000, 0);
    assert_int_equal(ten.candidate_count, 10);
    for (int i = 1; i < 10; i++)
        assert_true(ten.candidates[i].score <= ten.candidates[i - 1].score);
}

/* There are 26 ways to play the first three moves, and each has one name in every orientation. */
TEST(the_openings_are_named)
{
    int counts[26] = {0};
    for (int second = 0; second < 9; second++) {
        for (int third = 0; third < 25; third++) {
            qs_board board = board_after(QS_RENJU, "h8");
            if (qs_board_play(&board, QS_POINT(6 + second % 3, 6 + second / 3)) != QS_OK ||
                qs_board_play(&board, QS_POINT(5 + third % 5, 5 + third / 5)) != QS_OK)
                continue;
            const qs_named_opening *named = qs_board_opening(&board);
            assert_non_null(named);
            counts[named - qs_opening_at(0)]++;
            qs_board book = board_after(QS_RENJU, "");
            for (int i = 0; i < 3; i++)
                qs_board_play(&book, named->moves[i]);
            assert_true(qs_board_key(&book, NULL) == qs_board_key(&board, NULL));
        }
    }
    for (int i = 0; i < 26; i++)
        assert_true(counts[i] == 4 || counts[i] == 8);
    assert_null(qs_opening_at(26));
    qs_board kagetsu = board_after(QS_RENJU, "h8 g8 g7 a1"),
             none = board_after(QS_RENJU, "h8 h10 h9");
    assert_string_equal(qs_board_opening(&kagetsu)->name, "Kagetsu");
    assert_null(qs_board_opening(&none));
}

TEST(mirror_images_are_searched_once)
{
    qs_board board = board_after(QS_RENJU, "h8 h9 h6 h7");
    const qs_report *report = searched(fresh_engine(), &board,
                                       (qs_request){.nodes = 20000, .lines = 12, .distinct = true});
    point_set seen = {0};
    for (int i = 0; i < report->line_count; i++) {
        qs_point images[8] = {report->lines[i]->moves[0]};
        int count = qs_board_symmetric_moves(&board, images[0], images + 1);
        assert_int_equal(count, point_x(images[0]) != 7);
        for (; count >= 0; count--) {
            assert_false(set_has(&seen, images[count]));
            set_add(&seen, images[count]);
        }
    }
    /* The solvers know nothing of it, and may find either side's win. */
    board = board_with(QS_FREESTYLE, "g8 i8 h9 h10", "a1 o1 a15 o15", QS_BLACK);
    report = searched(fresh_engine(), &board,
                      (qs_request){.nodes = 20000, .lines = 3, .distinct = true});
    assert_line_wins(board, report->lines[0], QS_BLACK);
}

/* A longer search of the other moves must find no win either. */
TEST(a_puzzle_has_one_solution)
{
    uint64_t random = 5;
    int puzzles = 0, others = 0;
    for (int round = 0; puzzles < 6 || others < 6; round++) {
        qs_board board = random_board(&random, round % 3, 8, 8, 20, 50, true);
        qs_puzzle puzzle = {sizeof puzzle};
        assert_int_equal(qs_engine_puzzle(fresh_engine(), &board, 10000, &puzzle), QS_OK);
        others += puzzle.is_won && !puzzle.length;
        if (!puzzle.length)
            continue;
        puzzles++;
        assert_line_wins(board, &(qs_line){puzzle.solution, puzzle.length, .plies = puzzle.plies},
                         qs_board_turn(&board));
        const qs_report *rest = searched(
            fresh_engine(), &board,
            (qs_request){.nodes = 30000, .excluded = puzzle.solution, .excluded_count = 1});
        assert_int_not_equal(rest->lines[0]->proven, QS_PROVEN_WIN);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_rule_has_its_steps),
        cmocka_unit_test(what_a_rule_does_not_allow_is_refused),
        cmocka_unit_test(a_record_keeps_the_swaps_and_offers),
        cmocka_unit_test(the_engine_takes_both_seats_under_every_rule),
        cmocka_unit_test(the_engine_takes_what_is_plainly_better),
        cmocka_unit_test(the_openings_are_named),
        cmocka_unit_test(mirror_images_are_searched_once),
        cmocka_unit_test(a_puzzle_has_one_solution),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
