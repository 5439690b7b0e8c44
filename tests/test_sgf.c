#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/go.h"
#include "tests/support/records.h"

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
    } cases[] = {
        {"(;", "B[1a])", QS_ERROR_MALFORMED},
        {"(;;", "B[I5])", QS_ERROR_MALFORMED},
        {"(;", "SZ[26])", QS_ERROR_BOARD_SIZE},
        {"(;", "GM[2])", QS_ERROR_UNSUPPORTED},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char text[100];
        snprintf(text, sizeof text, "%s%s", cases[i].before, cases[i].from_fault);
        reading read = read_text(text);
        assert_int_equal(read.status, cases[i].status);
        assert_int_equal(read.place, strlen(cases[i].before));

        release(read);
    }
}

TEST(each_loss_has_its_cause_and_place)
{
    static const struct {
        const char *before, *from_loss, *words, *left;
    } cases[] = {
        {";B[aa];W[bb]", "", "after move 2: the record is cut off", ";B[aa];W[bb]"},
        {";B[aa];", "W[pa", "after move 1: the record is cut off in 'W[pa'", ";B[aa]"},
        {";B[aa]", "C[a \\] b", "after move 1: the record is cut off in", ";B[aa]C[a \\] b]"},
        {";B[aa]\n", "(;GM[1];B[bb])", "after move 1: the record is cut off", ";B[aa]"},
        {";B[aa]", "PB[o(;GM[1];B[bb])", "cut off in 'PB[o'", ";B[aa]"},
        {";B[aa]", "! more;W[bb])", "after move 1: '! more' cannot be read", ";B[aa];W[bb]"},
        {";B[aa]", ");W[bb])", "after move 1: ')' cannot be read", ";B[aa];W[bb]"},
        {";", "B;W[bb])", "before move 1: 'B' cannot be read", ";;W[bb]"},
        {";B[aa];W[];", "B[aa]C[x];W[bb])", "move 3: A9 is occupied", ";B[aa];W[];C[x];W[bb]"},
        {";B[aa];", "W[jj];B[bb];W[cc])", "move 2: it is off the 9x9", "HA[0];B[aa];;B[bb];W[cc]"},
        {";B[aa](;", "W[x])(;W[bb]))", "move 2: 'x' is not a move", ";B[aa]\n(;)\n(;W[bb])"},
        {"(;B[aa])(;", "B[jj]))", "move 1 of a variation: it is off", "\n(;B[aa])\n(;)"},
        {"AB[aa]", "[zz,bb])", "before move 1: 'zz' is not a point", "AB[aa][bb]"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        static const char root[] = "(;GM[1]FF[4]CA[UTF-8]SZ[9]KM[7]";
        char text[100];
        snprintf(text, sizeof text, "%s%s%s", root, cases[i].before, cases[i].from_loss);
        reading read = read_text(text);
        assert_int_equal(read.status, QS_OK);
        const qs_record_info *info = qs_record_describe(read.record);
        assert_true(info->is_damaged);
        assert_non_null(strstr(info->repairs[0]->text, cases[i].words));
        assert_int_equal(info->repairs[0]->place, strlen(root) + strlen(cases[i].before));
        snprintf(text, sizeof text, "%s%s)\n", root, cases[i].left);
        char *sgf = written(read.record, QS_SGF);
        assert_string_equal(sgf, text);
        free(sgf);
        release(read);
    }
}

TEST(writing_keeps_variations_and_unknown_properties)
{
    reading read =
        read_text("( ;FF[3] XYZ[1] [2]CoPyright[a\\]b\nc\\:]XYZ[3]\n(;B[aa](;W[bb])) (;B[cc] "
                  "(;W[dd];B[ee])(;W[ff])()))");
    char *text = written(read.record, QS_SGF);
    assert_string_equal(text,
                        "(;GM[1]FF[4]CA[UTF-8]SZ[19]XYZ[1][2][3]CP[a\\]b\nc\\:]\n(;B[aa];W[bb])\n"
                        "(;B[cc]\n(;W[dd];B[ee])\n(;W[ff])))\n");
    free(text);
    release(read);
}

TEST(nesting_has_no_limit)
{
    enum { DEPTH = 1000000 };
    char *text = malloc(7 * DEPTH), *at = text;
    for (int i = 0; i < DEPTH; i++, at += 2)
        memcpy(at, (char[]){'(', ';'}, 2);
    for (int i = 1; i < DEPTH; i++, at += 4)
        memcpy(at, (char[]){')', '(', ';', ')'}, 4);
    *at++ = ')';
    reading read = read_bytes(text, (size_t)(at - text));
    assert_int_equal(read.status, QS_OK);
    assert_non_null(qs_record_node_at(read.record, 2 * DEPTH - 2));
    char *again = written(read.record, QS_SGF);
    assert_true(strlen(again) > (size_t)(at - text));
    free(again);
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
        if (first.record) {
            char *once = written(first.record, QS_SGF);
            reading second = read_text(once);
            assert_non_null(second.record);
            char *twice = written(second.record, QS_SGF);
            assert_string_equal(twice, once);
            assert_int_equal(second.status, first.status);
            assert_int_equal(qs_record_describe(second.record)->move_count,
                             qs_record_describe(first.record)->move_count);
            free(once);
            free(twice);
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
        cmocka_unit_test(each_loss_has_its_cause_and_place),
        cmocka_unit_test(writing_keeps_variations_and_unknown_properties),
        cmocka_unit_test(nesting_has_no_limit),
        cmocka_unit_test(whatever_is_read_is_written_so_that_it_reads_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
