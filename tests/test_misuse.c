/* Every public function, given what it cannot use. test_surface.py checks that none is left out. */
#include <stdlib.h>
#include <string.h>

#include "base/arena.h"
#include "tests/support/games.h"
#include "tests/support/records.h"

#define REFUSED(call) assert_int_equal(call, QS_ERROR_ARGUMENT)
#define LACKS_MEMORY(call) assert_int_equal(call, QS_ERROR_MEMORY)
#define WORKS(call) assert_int_equal(call, QS_OK)

static const char go_text[] = "(;GM[1]SZ[9];B[ee];W[cc])";
static const int32_t wild_numbers[] = {INT32_MIN, -100000001, 100000001, INT32_MAX};

/* Each test runs twice: with null, and with a misaligned pointer into too few bytes to use. */
static void *bad;
static reading go;
static qs_board rows;
static qs_scorer *scorer;
static _Alignas(CACHE_LINE) char memory[4 << 20];

static const qs_report *report;
static const qs_score *score;
static const qs_review *review;
static const qs_request brief = {sizeof brief, .nodes = 10};
static const qs_review_request brief_review = {sizeof brief_review, .nodes = 10};

TEST(a_board_refuses_bad_pointers)
{
    REFUSED(qs_board_init(memory, sizeof memory, NULL, bad));
    REFUSED(qs_board_create(NULL, bad));
    REFUSED(qs_board_set_stone(bad, 0, QS_BLACK));
    REFUSED(qs_board_set_turn(bad, QS_BLACK));
    REFUSED(qs_board_play(bad, 0));
    REFUSED(qs_board_undo(bad));
    REFUSED(qs_board_play_as(bad, QS_BLACK, 0, false));
    REFUSED(qs_board_set_komi(bad, 0));
    REFUSED(qs_board_set_handicap(bad, 0));
    REFUSED(qs_board_infer_handicap(bad, 0));
    REFUSED(qs_board_set_dead(bad, NULL, 0));
    REFUSED(qs_board_set_dead(go.board, bad, 1));
    REFUSED(qs_board_set_captures(bad, QS_BLACK, 0));
    REFUSED(qs_board_set_rules(bad, QS_AGA));
    REFUSED(qs_board_set_rule_parts(bad, qs_board_rule_parts(go.board)));
    REFUSED(qs_board_set_rule_parts(go.board, bad));
    REFUSED(qs_rule_parts_from_text("aga", bad));
    assert_null(qs_board_rule_parts(bad));
    REFUSED(qs_board_place_handicap(bad, 2));
    REFUSED(qs_board_state(bad, NULL, memory));
    REFUSED(qs_board_state(&rows, NULL, bad));

    const char *text = "a1", *no_text = NULL;
    qs_point point;
    REFUSED(qs_board_read_point(bad, &text, &point));
    REFUSED(qs_board_read_point(&rows, bad, &point));
    REFUSED(qs_board_read_point(&rows, &no_text, &point));
    REFUSED(qs_board_read_point(&rows, &text, bad));
    int32_t count, first;
    REFUSED(qs_board_read_moves(bad, &text, &point, 1, &count, &first));
    REFUSED(qs_board_read_moves(&rows, bad, &point, 1, &count, &first));
    REFUSED(qs_board_read_moves(&rows, &no_text, &point, 1, &count, &first));
    REFUSED(qs_board_read_moves(&rows, &text, bad, 1, &count, &first));
    REFUSED(qs_board_read_moves(&rows, &text, &point, -1, &count, &first));
    REFUSED(qs_board_read_moves(&rows, &text, &point, 1, bad, &first));
    REFUSED(qs_board_read_moves(&rows, &text, &point, 1, &count, bad));
}

TEST(what_has_no_status_gives_nothing)
{
    assert_null(qs_board_describe(bad));
    assert_null(qs_board_game(bad));
    assert_int_equal(qs_board_stone(bad, 0), QS_EMPTY);
    assert_int_equal(qs_board_turn(bad), QS_EMPTY);
    assert_int_equal(qs_board_result(bad), QS_PLAYING);
    assert_int_equal(qs_board_move_count(bad), 0);
    assert_int_equal(qs_board_move(bad, 0), QS_NO_POINT);
    assert_int_equal(qs_board_foul(bad, 0), QS_NO_FOUL);
    assert_int_equal(qs_board_komi(bad), 0);
    assert_int_equal(qs_board_handicap(bad), 0);
    assert_int_equal(qs_board_dead(bad, NULL), QS_NOT_AGREED);
    assert_int_equal(qs_board_captures(bad, QS_BLACK), 0);
    assert_string_equal(qs_board_point_name(bad, 0, memory), "-");
    assert_string_equal(qs_board_point_name(&rows, 0, NULL), "-");
    assert_int_equal(qs_random_below(bad, 5), 0);
    assert_int_equal(qs_reader_progress(bad), 0);
    assert_null(qs_record_describe(bad));
    assert_null(qs_record_node_at(bad, 0));
    assert_int_equal(qs_record_node_after(bad, 1), 0);
    assert_int_equal(qs_record_text(bad, 0, "SZ", memory, 9), 0);
    assert_int_equal(qs_record_text(go.record, 0, NULL, memory, 9), 0);
    assert_int_equal(qs_review_size(bad, NULL), 0);
    qs_engine_clear(bad);
    qs_board_destroy(NULL);
    qs_engine_destroy(NULL);
    qs_scorer_destroy(NULL);
}

TEST(an_engine_refuses_bad_pointers)
{
    qs_engine *engine = fresh_engine();
    REFUSED(qs_engine_init(memory, sizeof memory, NULL, bad));
    REFUSED(qs_engine_create(0, NULL, bad));
    REFUSED(qs_engine_set_weights(bad, NULL, 0));
    REFUSED(qs_engine_search(bad, &rows, &brief, &report));
    REFUSED(qs_engine_search(engine, bad, &brief, &report));
    REFUSED(qs_engine_search(engine, &rows, &brief, bad));
    qs_request excluding = {sizeof excluding, .nodes = 1, .excluded = bad, .excluded_count = 1};
    REFUSED(qs_engine_search(engine, &rows, &excluding, &report));
    qs_player player = {sizeof player, QS_GREEDY, .pattern_count = 1, .patterns = bad};
    REFUSED(
        qs_engine_search(engine, &rows, &(qs_request){sizeof brief, .player = &player}, &report));
    REFUSED(qs_engine_solve(bad, &rows, QS_VCF, &brief, &report));
    REFUSED(qs_engine_solve(engine, bad, QS_VCF, &brief, &report));
    REFUSED(qs_engine_solve(engine, &rows, QS_VCF, &brief, bad));

    qs_point stones[3];
    int32_t count;
    REFUSED(qs_engine_swap2(bad, &rows, &brief, stones, &count));
    REFUSED(qs_engine_swap2(engine, bad, &brief, stones, &count));
    REFUSED(qs_engine_swap2(engine, &rows, &brief, bad, &count));
    REFUSED(qs_engine_swap2(engine, &rows, &brief, stones, bad));

    const qs_game *game = qs_board_game(&rows);
    WORKS(qs_board_state(&rows, NULL, memory));
    REFUSED(qs_engine_search_game(bad, game, memory, &brief, &report));
    REFUSED(qs_engine_search_game(engine, bad, memory, &brief, &report));
    REFUSED(qs_engine_search_game(engine, game, NULL, &brief, &report));
    REFUSED(qs_engine_search_game(engine, game, memory, &brief, bad));
}

TEST(scoring_refuses_bad_pointers)
{
    REFUSED(qs_scorer_init(memory, sizeof memory, bad));
    REFUSED(qs_scorer_create(bad));
    REFUSED(qs_scorer_set_weights(bad, NULL, 0));
    REFUSED(qs_scorer_score(bad, go.board, NULL, &score));
    REFUSED(qs_scorer_score(scorer, bad, NULL, &score));
    REFUSED(qs_scorer_score(scorer, go.board, NULL, bad));
    qs_score_request request = {sizeof request, .dead_given = true, .dead_count = 1, .dead = bad};
    REFUSED(qs_scorer_score(scorer, go.board, &request, &score));

    qs_bitboard image = {3, 3};
    REFUSED(qs_morph(QS_DILATE, bad, NULL, &image));
    REFUSED(qs_morph(QS_DILATE, &image, NULL, bad));
    REFUSED(qs_board_points(bad, QS_BLACK, &image));
    REFUSED(qs_board_points(go.board, QS_BLACK, bad));
    REFUSED(qs_board_liberties(bad, QS_POINT(4, 4), &image));
    REFUSED(qs_board_liberties(go.board, QS_POINT(4, 4), bad));
    REFUSED(qs_board_eyes(bad, QS_BLACK, &image));
    REFUSED(qs_board_eyes(go.board, QS_BLACK, bad));
}

TEST(records_refuse_bad_pointers)
{
    qs_reader *reader;
    qs_record *record;
    size_t number;
    int32_t node;
    REFUSED(qs_reader_init(memory, sizeof memory, NULL, 5, NULL, &reader));
    REFUSED(qs_reader_init(memory, sizeof memory, go_text, strlen(go_text), NULL, bad));
    WORKS(qs_reader_init(memory, sizeof memory, go_text, strlen(go_text), NULL, &reader));
    REFUSED(qs_reader_next(bad, memory, sizeof memory, &record));
    REFUSED(qs_reader_next(reader, memory, sizeof memory, bad));
    REFUSED(qs_reader_locate(bad, 0, &number, &number));
    REFUSED(qs_reader_locate(reader, QS_NO_PLACE, &number, &number));
    REFUSED(qs_reader_locate(reader, 0, bad, &number));
    REFUSED(qs_reader_locate(reader, 0, &number, bad));

    REFUSED(qs_record_init(memory, sizeof memory, bad, &record));
    REFUSED(qs_record_init(memory, sizeof memory, &rows, bad));
    REFUSED(qs_record_replay(bad, 0, go.board, NULL, NULL));
    REFUSED(qs_record_replay(go.record, 0, bad, NULL, NULL));
    REFUSED(qs_record_add_move(bad, 0, QS_BLACK, 0, &node));
    REFUSED(qs_record_add_move(go.record, 0, QS_BLACK, 0, bad));
    REFUSED(qs_record_set_text(bad, 0, "C", "text"));
    REFUSED(qs_record_set_text(go.record, 0, NULL, "text"));
    REFUSED(qs_record_set_text(go.record, 0, "C", NULL));
    REFUSED(qs_record_set_dead(bad, 0, go.board));
    REFUSED(qs_record_set_dead(go.record, 0, bad));
    REFUSED(qs_record_set_dead(go.record, 0, &rows));
    REFUSED(qs_record_remove(bad, 1));
    REFUSED(qs_record_write(bad, QS_SGF, NULL, 0, &number, NULL, NULL));
    REFUSED(qs_record_write(go.record, QS_SGF, NULL, 0, bad, NULL, NULL));
}

static qs_status review_in(qs_engine *engine, qs_record *record, qs_board *board,
                           const qs_review **made)
{
    return qs_engine_review(engine, record, board, &brief_review, memory, sizeof memory, made);
}

static qs_status review_move_in(qs_engine *engine, qs_record *record, qs_board *board, int32_t node,
                                const qs_reviewed_move **move)
{
    qs_review_request request = brief_review;
    request.node = node;
    return qs_engine_review_move(engine, record, board, &request, memory, sizeof memory, move);
}

TEST(a_review_refuses_bad_pointers)
{
    qs_engine *engine = fresh_engine();
    const qs_reviewed_move *move;
    int32_t first = qs_record_node_after(go.record, 1);
    REFUSED(review_move_in(bad, go.record, go.board, first, &move));
    REFUSED(review_move_in(engine, bad, go.board, first, &move));
    REFUSED(review_move_in(engine, go.record, bad, first, &move));
    REFUSED(review_move_in(engine, go.record, go.board, first, bad));
    REFUSED(review_move_in(engine, go.record, go.board, 0, &move));
    WORKS(review_move_in(engine, go.record, go.board, first, &move));
    REFUSED(review_in(bad, go.record, go.board, &review));
    REFUSED(review_in(engine, bad, go.board, &review));
    REFUSED(review_in(engine, go.record, bad, &review));
    REFUSED(review_in(engine, go.record, go.board, bad));
    WORKS(review_in(engine, go.record, go.board, &review));
    REFUSED(qs_review_annotate(bad, go.record));
    REFUSED(qs_review_annotate(review, bad));
}

TEST(life_refuses_bad_pointers_and_moves)
{
    qs_engine *engine = fresh_engine();
    const qs_life *life;
    qs_life_request request = {sizeof request, .nodes = 10};
    REFUSED(qs_engine_life(bad, go.board, &request, &life));
    REFUSED(qs_engine_life(engine, bad, &request, &life));
    REFUSED(qs_engine_life(engine, go.board, &request, bad));
    REFUSED(qs_engine_life(engine, go.board,
                           &(qs_life_request){sizeof request, .tried_count = 1, .tried = bad},
                           &life));
    assert_int_equal(qs_engine_life(engine, &rows, &request, &life), QS_ERROR_UNSUPPORTED);
    WORKS(qs_engine_life(engine, go.board, &request, &life));
    REFUSED(qs_life_annotate(bad, go.record, 0));
    REFUSED(qs_life_annotate(life, bad, 0));
    for (const int32_t *wild = wild_numbers; wild < wild_numbers + COUNT_OF(wild_numbers); wild++) {
        REFUSED(qs_life_annotate(life, go.record, *wild));
        REFUSED(qs_engine_life(engine, go.board, &(qs_life_request){sizeof request, .lines = *wild},
                               &life));
        qs_life_request target = {sizeof target, true, *wild},
                        tried = {sizeof tried, .tried_count = 1, .tried = wild};
        assert_int_equal(qs_engine_life(engine, go.board, &target, &life), QS_ERROR_OFF_BOARD);
        assert_int_equal(qs_engine_life(engine, go.board, &tried, &life), QS_ERROR_OFF_BOARD);
        assert_null(qs_life_status_name(*wild));
    }
}

static qs_status use_board(void *block, size_t size)
{
    qs_board *board;
    qs_status status = qs_board_init(block, size, qs_board_describe(go.board), &board);
    return status == QS_OK ? qs_board_play(board, 0) : status;
}

static qs_status use_engine(void *block, size_t size)
{
    qs_engine *engine;
    qs_status status = qs_engine_init(block, size, NULL, &engine);
    return status == QS_OK ? qs_engine_search(engine, &rows, &brief, &report) : status;
}

static qs_status use_scorer(void *block, size_t size)
{
    qs_scorer *made;
    qs_status status = qs_scorer_init(block, size, &made);
    return status == QS_OK ? qs_scorer_score(made, go.board, NULL, &score) : status;
}

static qs_status use_reader(void *block, size_t size)
{
    qs_reader *reader;
    qs_record *record;
    qs_status status = qs_reader_init(block, size, go_text, strlen(go_text), NULL, &reader);
    return status == QS_OK ? qs_reader_next(reader, memory, sizeof memory, &record) : status;
}

static qs_status use_review(void *block, size_t size)
{
    return qs_engine_review(fresh_engine(), go.record, go.board, &brief_review, block, size,
                            &review);
}

static void try_memory(qs_status (*use)(void *block, size_t size), size_t size)
{
    LACKS_MEMORY(use(NULL, size));
    for (size_t offset = 0; offset < CACHE_LINE; offset += 9) {
        char *block = malloc(offset + size);
        LACKS_MEMORY(use(block + offset, 0));
        LACKS_MEMORY(use(block + offset, size - 1));
        WORKS(use(block + offset, size));
        free(block);
    }
}

TEST(memory_may_lie_anywhere_but_not_be_short)
{
    try_memory(use_board, qs_board_size(qs_board_describe(go.board)));
    try_memory(use_engine, qs_engine_size(NULL));
    try_memory(use_scorer, qs_scorer_size());
    try_memory(use_reader, qs_reader_size(go_text, strlen(go_text), NULL));
    try_memory(use_review, qs_review_size(go.record, &brief_review));

    qs_engine *engine;
    qs_record *record;
    LACKS_MEMORY(qs_engine_create(1, NULL, &engine));
    LACKS_MEMORY(qs_engine_create(SIZE_MAX, NULL, &engine));
    LACKS_MEMORY(qs_record_init(NULL, sizeof memory, go.board, &record));
    LACKS_MEMORY(qs_record_init(memory, 100, go.board, &record));
    assert_int_equal(qs_engine_set_weights(fresh_engine(), "QSNN", 4), QS_ERROR_WEIGHTS_CUT_OFF);
    assert_int_equal(qs_scorer_set_weights(scorer, "QSNN", 0), QS_ERROR_WEIGHTS_CUT_OFF);
}

TEST(short_text_buffers_are_not_overrun)
{
    char text[] = "......";
    size_t length;
    WORKS(qs_record_write(go.record, QS_SGF, text, 3, &length, NULL, NULL));
    assert_string_equal(text + 3, "...");
    WORKS(qs_record_set_text(go.record, 0, "C", "comment"));
    assert_int_equal(qs_record_text(go.record, 0, "C", text, 3), 7);
    assert_memory_equal(text, "co\0...", sizeof text);
}

static void assert_board_refuses(qs_board *board, int32_t number)
{
    qs_bitboard image;
    const qs_status statuses[] = {
        qs_board_set_stone(board, number, QS_BLACK),
        qs_board_set_stone(board, 0, number),
        qs_board_set_turn(board, number),
        qs_board_play(board, number),
        qs_board_play_as(board, number, 0, true),
        qs_board_play_as(board, QS_BLACK, number, true),
        qs_board_set_komi(board, number),
        qs_board_set_handicap(board, number),
        qs_board_set_captures(board, number, 0),
        qs_board_set_captures(board, QS_BLACK, number),
        qs_board_set_rules(board, number),
        qs_board_set_rule_parts(
            board, &(qs_rule_parts){sizeof(qs_rule_parts), number, .counts_area = true}),
        qs_board_place_handicap(board, number),
        qs_board_points(board, number, &image),
        qs_board_liberties(board, number, &image),
        qs_board_eyes(board, number, &image),
        qs_engine_solve(fresh_engine(), board, number, &brief, &report),
    };
    for (int i = 0; i < COUNT_OF(statuses); i++)
        assert_int_not_equal(statuses[i], QS_OK);
    assert_int_equal(qs_board_stone(board, number), QS_EMPTY);
    assert_int_equal(qs_board_move(board, number), QS_NO_POINT);
    assert_int_equal(qs_board_foul(board, number), QS_NO_FOUL);
    assert_int_equal(qs_board_captures(board, number), 0);
    assert_string_equal(qs_board_point_name(board, number, memory), "-");
}

static void assert_options_refuse(int32_t number)
{
    enum { BOARD = sizeof(qs_board_options), PLAYER = sizeof(qs_player) };
    enum { SEARCH = sizeof(qs_request), SCORE = sizeof(qs_score_request) };
    const qs_board_options boards[] = {{(uint32_t)number},
                                       {BOARD, .rules = number},
                                       {BOARD, .width = number},
                                       {BOARD, .height = number},
                                       {BOARD, .k = number}};
    for (int i = 0; i < COUNT_OF(boards); i++)
        assert_int_equal(qs_board_size(&boards[i]), 0);
    assert_int_equal(qs_engine_size(&(qs_engine_options){sizeof(qs_engine_options), number}), 0);

    const qs_request requests[] = {
        {(uint32_t)number},
        {SEARCH, .lines = number},
        {SEARCH, .level = number},
        {SEARCH, .excluded_count = number},
        {SEARCH, .excluded = &number, .excluded_count = 1},
        {SEARCH, .balance_score = number},
        {SEARCH, .player = &(qs_player){PLAYER, .kind = number}},
        {SEARCH, .player = &(qs_player){PLAYER, .evaluation = number}},
        {SEARCH, .player = &(qs_player){PLAYER, .generator = number}},
        {SEARCH, .player = &(qs_player){PLAYER, .exploration = number}},
        {SEARCH, .player = &(qs_player){PLAYER, .fraction_bits = number}}};
    for (int i = 0; i < COUNT_OF(requests); i++)
        assert_int_not_equal(qs_engine_search(fresh_engine(), &rows, &requests[i], &report), QS_OK);

    const qs_score_request scorings[] = {
        {SCORE, .method = number},
        {SCORE, .dilations_given = true, .dilations = number},
        {SCORE, .dilations_given = true, .erosions = number},
        {SCORE, .dead_given = true, .dead_count = 1, .dead = &number}};
    for (int i = 0; i < COUNT_OF(scorings); i++)
        assert_int_not_equal(qs_scorer_score(scorer, go.board, &scorings[i], &score), QS_OK);
}

TEST(numbers_out_of_range_are_refused)
{
    for (int i = 0; i < COUNT_OF(wild_numbers); i++) {
        int32_t number = wild_numbers[i], node;
        size_t length;
        qs_bitboard image = {3, 3};
        assert_board_refuses(&rows, number);
        assert_board_refuses(go.board, number);
        assert_options_refuse(number);
        assert_non_null(qs_status_text(number));
        REFUSED(qs_morph(number, &image, NULL, &image));
        REFUSED(qs_morph(QS_ERODE, &image, &(qs_bitboard){number, 3}, &image));
        assert_null(qs_record_node_at(go.record, number));
        REFUSED(qs_record_replay(go.record, number, go.board, NULL, NULL));
        REFUSED(qs_record_add_move(go.record, number, QS_BLACK, 0, &node));
        REFUSED(qs_record_add_move(go.record, 0, number, 0, &node));
        assert_int_equal(qs_record_add_move(go.record, 0, QS_BLACK, number, &node),
                         QS_ERROR_OFF_BOARD);
        REFUSED(qs_record_set_text(go.record, number, "C", "text"));
        REFUSED(qs_record_set_dead(go.record, number, go.board));
        REFUSED(qs_board_infer_handicap(go.board, number));
        assert_int_equal(qs_board_set_dead(go.board, &number, 1), QS_ERROR_OFF_BOARD);
        REFUSED(qs_record_remove(go.record, number));
        assert_int_equal(qs_record_write(go.record, number, NULL, 0, &length, NULL, NULL),
                         QS_ERROR_UNSUPPORTED);
        assert_int_equal(
            qs_review_size(go.record, &(qs_review_request){sizeof brief_review, number}), 0);
    }
}

TEST(the_largest_limits_overflow_nothing)
{
    for (qs_player_kind kind = QS_ENGINE; kind <= QS_SOLVER; kind++) {
        qs_player player = {sizeof player, kind, .radius = INT32_MAX, .width = INT32_MAX};
        qs_request request = {sizeof request,  INT32_MAX,          50,
                              INT64_MAX,       INT64_MAX,          INT64_MAX,
                              .thrifty = true, .seed = UINT64_MAX, .player = &player};
        WORKS(qs_engine_search(fresh_engine(), &rows, &request, &report));
        WORKS(qs_engine_search(fresh_engine(), go.board, &request, &report));
    }
    qs_review_request request = {sizeof request, .time_ms = INT64_MAX, .nodes = 10};
    WORKS(qs_engine_review(fresh_engine(), go.record, go.board, &request, memory, sizeof memory,
                           &review));
}

TEST(positions_refuse_bad_pointers)
{
    qs_board *copy;
    qs_point points[QS_POINT_LIMIT];
    qs_rules rules;
    int32_t value;
    REFUSED(qs_board_copy(memory, sizeof memory, bad, &copy));
    REFUSED(qs_board_copy(memory, sizeof memory, &rows, bad));
    REFUSED(qs_board_clone(bad, &copy));
    REFUSED(qs_board_clone(&rows, bad));
    REFUSED(qs_engine_evaluate(bad, &rows, NULL, &value, NULL, NULL));
    REFUSED(qs_engine_evaluate(fresh_engine(), bad, NULL, &value, NULL, NULL));
    REFUSED(qs_engine_evaluate(fresh_engine(), &rows, NULL, bad, NULL, NULL));
    int32_t gains[QS_POINT_LIMIT];
    REFUSED(qs_board_greedy_scores(bad, NULL, gains, gains));
    REFUSED(qs_board_greedy_scores(&rows, NULL, bad, gains));
    REFUSED(qs_board_greedy_scores(&rows, NULL, gains, bad));
    qs_prediction prediction = {sizeof prediction};
    REFUSED(qs_engine_predict(bad, &rows, 0, &prediction));
    REFUSED(qs_engine_predict(fresh_engine(), bad, 0, &prediction));
    REFUSED(qs_engine_predict(fresh_engine(), &rows, 0, bad));
    REFUSED(qs_engine_predict(fresh_engine(), &rows, 8, &prediction));
    REFUSED(qs_rules_from_name(NULL, &rules));
    REFUSED(qs_rules_from_name("renju", bad));
    assert_int_equal(qs_board_legal_moves(bad, points) + qs_board_legal_moves(&rows, bad), 0);
    assert_int_equal(qs_board_star_points(bad, points) + qs_board_star_points(&rows, bad), 0);
    assert_int_equal(qs_board_hash(bad) | qs_board_key(bad, &value), 0);
    assert_int_equal(qs_board_key(&rows, bad), qs_board_hash(&rows));
    assert_int_equal(qs_board_map_point(bad, 0, 0), QS_NO_POINT);
    assert_int_equal(qs_board_unmap_point(bad, 0, 0), QS_NO_POINT);
    assert_int_equal(qs_line_win_rate(bad), 0);
    assert_null(qs_game_context(bad));
    qs_engine_stop(bad);
    qs_engine_resume(bad);
}

TEST(handles_on_the_heap_refuse_bad_pointers)
{
    qs_reader *reader;
    qs_record *record;
    REFUSED(qs_reader_create(NULL, 1, NULL, &reader));
    REFUSED(qs_reader_create(go_text, strlen(go_text), NULL, bad));
    WORKS(qs_reader_create(go_text, strlen(go_text), NULL, &reader));
    REFUSED(qs_record_read(bad, 0, &record));
    REFUSED(qs_record_read(reader, 0, bad));
    qs_reader_destroy(reader);
    REFUSED(qs_record_create(bad, 0, &record));
    REFUSED(qs_record_create(&rows, 0, bad));
    REFUSED(qs_record_clone(bad, 0, &record));
    REFUSED(qs_record_clone(go.record, 0, bad));
    REFUSED(qs_record_copy(memory, sizeof memory, bad, &record));
    REFUSED(qs_record_copy(memory, sizeof memory, go.record, bad));
    assert_int_equal(qs_record_size(bad), 0);
    REFUSED(qs_review_create(bad, go.record, &brief_review, &review));
    REFUSED(qs_review_create(fresh_engine(), bad, &brief_review, &review));
    REFUSED(qs_review_create(fresh_engine(), go.record, bad, &review));
    REFUSED(qs_review_create(fresh_engine(), go.record, &brief_review, bad));
    const qs_network *network;
    REFUSED(qs_network_create(NULL, 1, NULL, &network));
    REFUSED(qs_network_create("QSNN", 4, NULL, bad));
    REFUSED(qs_network_create("QSNN", 4, &(qs_network_options){sizeof(qs_network_options), 12},
                              &network));
    REFUSED(qs_network_read(NULL, NULL, &network));
    REFUSED(qs_network_read("", NULL, bad));
    qs_network_destroy(NULL);
    qs_reader_destroy(NULL);
    qs_record_destroy(NULL);
    qs_review_destroy(NULL);
}

TEST(proofs_refuse_bad_pointers)
{
    qs_board board = empty_board(QS_FREESTYLE, 2, 2, 2);
    qs_proof_report made = {sizeof made};
    REFUSED(qs_engine_prove(bad, &board, NULL, memory, sizeof memory, &made));
    REFUSED(qs_engine_prove(fresh_engine(), bad, NULL, memory, sizeof memory, &made));
    REFUSED(qs_engine_prove(fresh_engine(), &board, NULL, memory, sizeof memory, bad));
    LACKS_MEMORY(qs_engine_prove(fresh_engine(), &board, NULL, memory, QS_PROVE_MEMORY - 1, &made));
    WORKS(qs_engine_prove(fresh_engine(), &board, NULL, memory + 1, QS_PROVE_MEMORY, &made));
    char *spare = memory + 2 * QS_PROVE_MEMORY + 1;
    qs_verification check = {sizeof check};
    qs_point moves[QS_POINT_LIMIT];
    int32_t count;
    qs_record *record;
    const void *proof;
    REFUSED(qs_proof_describe(NULL, 0, &(qs_proof_info){sizeof(qs_proof_info)}));
    REFUSED(qs_proof_describe(made.proof, made.size, bad));
    REFUSED(qs_proof_set_up(made.proof, made.size, bad));
    REFUSED(qs_proof_set_up(made.proof, made.size, &rows));
    REFUSED(qs_proof_verify(made.proof, made.size, spare, QS_VERIFY_MEMORY, bad));
    LACKS_MEMORY(qs_proof_verify(made.proof, made.size, spare, QS_VERIFY_MEMORY - 1, &check));
    WORKS(qs_proof_verify(made.proof, made.size, spare, QS_VERIFY_MEMORY, &check));
    REFUSED(qs_proof_moves(made.proof, made.size, bad, moves, &count));
    REFUSED(qs_proof_moves(made.proof, made.size, &board, bad, &count));
    REFUSED(qs_proof_moves(made.proof, made.size, &board, moves, bad));
    REFUSED(qs_proof_to_record(made.proof, made.size, spare, QS_PROVE_MEMORY, bad));
    LACKS_MEMORY(qs_proof_to_record(made.proof, made.size, spare, 100, &record));
    WORKS(qs_proof_to_record(made.proof, made.size, spare, QS_PROVE_MEMORY, &record));
    REFUSED(qs_proof_from_record(bad, memory, QS_PROVE_MEMORY, &proof, &made.size));
    REFUSED(qs_proof_from_record(record, memory, QS_PROVE_MEMORY, bad, &made.size));
    LACKS_MEMORY(qs_proof_from_record(record, memory, 100, &proof, &made.size));
}

TEST(openings_refuse_bad_pointers)
{
    qs_opening opening;
    qs_advice advice = {sizeof advice};
    qs_action centre = {QS_PLACE, QS_POINT(7, 7)};
    REFUSED(qs_opening_start(bad, QS_RIF, &rows));
    REFUSED(qs_opening_start(&opening, QS_RIF, bad));
    REFUSED(qs_opening_start(&opening, 99, &rows));
    REFUSED(qs_opening_infer(bad, QS_RIF, &rows, 0));
    REFUSED(qs_opening_infer(&opening, QS_RIF, bad, 0));
    WORKS(qs_opening_start(&opening, QS_RIF, &rows));
    REFUSED(qs_opening_act(bad, &rows, centre));
    REFUSED(qs_opening_act(&opening, bad, centre));
    REFUSED(qs_opening_act(&opening, &rows, (qs_action){99}));
    REFUSED(qs_record_set_opening(bad, &opening));
    REFUSED(qs_record_set_opening(go.record, bad));
    REFUSED(qs_record_opening(bad, &opening));
    REFUSED(qs_record_opening(go.record, bad));
    REFUSED(qs_engine_advise(bad, &rows, &opening, &brief, &advice));
    REFUSED(qs_engine_advise(fresh_engine(), &rows, bad, &brief, &advice));
    REFUSED(qs_engine_advise(fresh_engine(), &rows, &opening, NULL, &advice));
    REFUSED(qs_engine_advise(fresh_engine(), &rows, &opening, &brief, bad));
    opening.offer_count = 1000;
    REFUSED(qs_opening_act(&opening, &rows, centre));
    REFUSED(qs_engine_puzzle(bad, &rows, 1, &(qs_puzzle){sizeof(qs_puzzle)}));
    REFUSED(qs_engine_puzzle(fresh_engine(), &rows, 1, bad));
    assert_null(qs_board_opening(bad));
    assert_int_equal(qs_board_symmetric_moves(bad, 0, (qs_point[7]){0}), 0);
    assert_int_equal(qs_board_symmetric_moves(&rows, 0, bad), 0);
}

TEST(wild_numbers_name_nothing)
{
    for (int i = 0; i < COUNT_OF(wild_numbers); i++) {
        int32_t wild = wild_numbers[i];
        assert_null(qs_rules_name(wild));
        assert_null(qs_format_describe(wild));
        assert_null(qs_opening_rule_name(wild));
        assert_null(qs_opening_at(wild));
        assert_false(QS_IS_GO(qs_opening_usual_rules(wild)));
        assert_false(qs_format_is_writable(wild));
        assert_int_equal(qs_board_map_point(&rows, wild, 0), QS_NO_POINT);
        assert_int_equal(qs_board_unmap_point(go.board, 0, wild), QS_NO_POINT);
        assert_in_range(qs_line_win_rate(&(qs_line){.score = wild}), 0, QS_MILLION);
    }
    assert_string_equal(qs_version(), QS_VERSION);
}

int main(void)
{
    const struct CMUnitTest pointers[] = {
        cmocka_unit_test(a_board_refuses_bad_pointers),
        cmocka_unit_test(what_has_no_status_gives_nothing),
        cmocka_unit_test(an_engine_refuses_bad_pointers),
        cmocka_unit_test(scoring_refuses_bad_pointers),
        cmocka_unit_test(records_refuse_bad_pointers),
        cmocka_unit_test(a_review_refuses_bad_pointers),
        cmocka_unit_test(life_refuses_bad_pointers_and_moves),
        cmocka_unit_test(positions_refuse_bad_pointers),
        cmocka_unit_test(proofs_refuse_bad_pointers),
        cmocka_unit_test(openings_refuse_bad_pointers),
        cmocka_unit_test(handles_on_the_heap_refuse_bad_pointers),
    };
    const struct CMUnitTest others[] = {
        cmocka_unit_test(memory_may_lie_anywhere_but_not_be_short),
        cmocka_unit_test(short_text_buffers_are_not_overrun),
        cmocka_unit_test(numbers_out_of_range_are_refused),
        cmocka_unit_test(wild_numbers_name_nothing),
        cmocka_unit_test(the_largest_limits_overflow_nothing),
    };
    static _Alignas(CACHE_LINE) char crumbs[2];
    go = read_text(go_text);
    rows = empty_board(QS_RENJU, 15, 15, 5);
    qs_scorer_create(&scorer);
    int failures = cmocka_run_group_tests(pointers, NULL, NULL);
    bad = crumbs + 1;
    failures += cmocka_run_group_tests(pointers, NULL, NULL);
    failures += cmocka_run_group_tests(others, NULL, NULL);
    qs_scorer_destroy(scorer);
    release(go);
    return failures;
}
