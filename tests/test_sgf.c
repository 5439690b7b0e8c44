#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/go.h"

typedef struct reading {
    qs_status status;
    size_t place;
    int warnings;
    int32_t move;
    qs_board *board;
    char *written;
} reading;

static void count_warning(void *context, qs_status status, size_t place, int32_t move)
{
    (void)status, (void)place, (void)move;
    ((reading *)context)->warnings++;
}

static void note_error(void *context, qs_status status, size_t place, int32_t move)
{
    reading *read = context;
    (void)status;
    read->place = place;
    read->move = move;
}

/* The text is copied without its closing zero, so that a sanitizer sees any read past the end. */
static reading read_sgf(const char *source, size_t length)
{
    char *text = memcpy(malloc(length + !length), source, length);
    reading read = {0};
    size_t size = qs_record_size(text, length, 0);
    void *memory = malloc(size);
    qs_record *record;
    read.status = qs_record_init(memory, size, text, length, &read.place, &record);
    if (read.status == QS_OK) {
        size_t written = qs_record_write(record, NULL, 0);
        read.written = calloc(written + 1, 1);
        assert_int_equal(qs_record_write(record, read.written, written), written);
        qs_replay replay = {sizeof replay, .on_warning = count_warning, .on_error = note_error,
                            .context = &read};
        qs_board_options options = {.struct_size = sizeof options};
        read.status = qs_record_options(record, &replay, &options);
        if (read.status == QS_OK) {
            assert_int_equal(qs_board_create(&options, &read.board), QS_OK);
            read.status = qs_record_replay(record, &replay, read.board);
        }
    }
    free(memory);
    free(text);
    return read;
}

static reading read_text(const char *text)
{
    return read_sgf(text, strlen(text));
}

static void release(reading read)
{
    qs_board_destroy(read.board);
    free(read.written);
}

TEST(settings_stones_and_the_main_line_are_replayed)
{
    reading read =
        read_text("junk (see below) (;AB[aa:bb] [ee]AE[ab]SiZe[9:7]KM[-3,5]HA[2]RU[New Zealand]"
                  "TB[cc]RE[B+R];W[ig]C[a \\] and (;B[cc\\])](;B[tt];W[])(;B[dd]))");
    assert_int_equal(read.status, QS_OK);
    const qs_board_options *options = qs_board_describe(read.board);
    assert_true(options->width == 9 && options->height == 7 && options->rules == QS_NEW_ZEALAND);
    assert_true(qs_board_komi(read.board) == -350 && qs_board_handicap(read.board) == 2);
    const char *diagram = "XX....... .X....... ......... ......... ....X.... ......... ........O";
    FOR_EACH_POINT (point, read.board)
        assert_int_equal("XO."[qs_board_stone(read.board, point)],
                         diagram_at(read.board, diagram, point));
    assert_int_equal(qs_board_result(read.board), QS_PASSED_OUT);
    release(read);

    read = read_text("(;SZ[20];B[tt])");
    assert_int_equal(qs_board_stone(read.board, QS_POINT(19, 0)), QS_BLACK);
    release(read);
}

TEST(a_broken_ko_rule_is_a_warning)
{
    reading read = read_text("(;SZ[4]AB[ba][ab][bc]AW[ca][db][cc][bb];B[cb];W[bb])");
    assert_true(read.status == QS_OK && read.warnings == 1);
    assert_true(qs_board_captures(read.board, QS_BLACK) == 1 &&
                qs_board_captures(read.board, QS_WHITE) == 1);
    release(read);
}

TEST(each_fault_has_its_cause_and_place)
{
    static const struct {
        const char *before, *from_fault;
        qs_status status;
        int32_t move;
    } cases[] = {
        {"", "no game (here)", QS_ERROR_NO_GAME, 0},
        {"(;B[aa];W[bb]", "", QS_ERROR_CUT_OFF, 0},
        {"(;B[aa];C", "[never \\] closed", QS_ERROR_CUT_OFF, 0},
        {"(;B[aa]", "!;W[bb])", QS_ERROR_MALFORMED, 0},
        {"(;B", ";W[bb])", QS_ERROR_MALFORMED, 0},
        {"(;B[aa];W[];", "B[aa])", QS_ERROR_OCCUPIED, 3},
        {"(;SZ[9];", "B[jj])", QS_ERROR_OFF_BOARD, 1},
        {"(;", "B[a1])", QS_ERROR_BAD_VALUE, 1},
        {"(;AB[aa]", "[zz])", QS_ERROR_OFF_BOARD, 0},
        {"(;", "SZ[26])", QS_ERROR_BOARD_SIZE, 0},
        {"(;", "KM[six])", QS_ERROR_BAD_VALUE, 0},
        {"(;", "KM[99999999999])", QS_ERROR_BAD_VALUE, 0},
        {"(;", "GM[4])", QS_ERROR_UNSUPPORTED, 0},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char text[100];
        snprintf(text, sizeof text, "%s%s", cases[i].before, cases[i].from_fault);
        reading read = read_text(text);
        assert_int_equal(read.status, cases[i].status);
        assert_int_equal(read.place, strlen(cases[i].before));
        assert_int_equal(read.move, cases[i].move);
        release(read);
    }
}

TEST(writing_keeps_variations_and_unknown_properties)
{
    reading read = read_text("( ;FF[4] XYZ[1] [2]CoPyright[a\\]b\nc]\n(;B[aa](;W[bb])) (;B[cc] "
                             "(;W[dd];B[ee])(;W[ff])()))");
    assert_string_equal(
        read.written,
        "(;FF[4]XYZ[1][2]CP[a\\]b\nc]\n(;B[aa];W[bb])\n(;B[cc]\n(;W[dd];B[ee])\n(;W[ff])))\n");
    release(read);
}

TEST(nesting_has_no_limit)
{
    enum { DEPTH = 300000 };
    char *text = malloc(7 * DEPTH), *at = text;
    for (int i = 0; i < DEPTH; i++, at += 2)
        memcpy(at, (char[]){'(', ';'}, 2);
    for (int i = 1; i < DEPTH; i++, at += 4)
        memcpy(at, (char[]){')', '(', ';', ')'}, 4);
    *at++ = ')';
    reading read = read_sgf(text, (size_t)(at - text));
    assert_int_equal(read.status, QS_OK);
    assert_true(strlen(read.written) > (size_t)(at - text));
    release(read);
    free(text);
}

TEST(whatever_is_read_is_written_so_that_it_reads_the_same)
{
    static const char *const pieces[] = {"(",     "(;",    ";",   ";",         ")",     ")",
                                         "B[aa]", "W[ba]", "W[]", "AB[aa:cc]", "SZ[3]", "C[\\]]",
                                         "x[y]",  " ",     "[",   "\\",        "KM[-]"};
    uint64_t random = 1;
    int read_whole = 0;
    for (int i = 0; i < 20000; i++) {
        char text[400] = "(;";
        size_t length = 2;
        for (int left = random_below(&random, 24); left > 0; left--)
            length += (size_t)snprintf(text + length, sizeof text - length, "%s",
                                       pieces[random_below(&random, i % 2 ? COUNT_OF(pieces) : 7)]);
        reading first = read_text(text);
        if (first.written) {
            reading second = read_text(first.written);
            assert_string_equal(second.written, first.written);
            assert_int_equal(second.status, first.status);
            size_t nodes[2] = {0};
            for (size_t at = 0; first.status == QS_OK && at < first.place; at++)
                nodes[0] += text[at] == ';';
            for (const char *at = first.written; first.status == QS_OK && *at; at++)
                nodes[1] += *at == ';';
            assert_int_equal(nodes[0], nodes[1]);
            release(second);
            read_whole++;
        }
        release(first);
    }
    assert_true(read_whole > 3000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(settings_stones_and_the_main_line_are_replayed),
        cmocka_unit_test(a_broken_ko_rule_is_a_warning),
        cmocka_unit_test(each_fault_has_its_cause_and_place),
        cmocka_unit_test(writing_keeps_variations_and_unknown_properties),
        cmocka_unit_test(nesting_has_no_limit),
        cmocka_unit_test(whatever_is_read_is_written_so_that_it_reads_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
