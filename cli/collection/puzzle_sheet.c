#include "cli/collection/puzzle_sheet.h"

#include <stdlib.h>
#include <string.h>

#include "cli/io/output.h"
#include "support/boards.h"
#include "support/draw/svg_board.h"
#include "support/line_text.h"

enum { RECORD_ROOM = 64 << 10, PUZZLES_PER_PAGE = 6 };

const char *grade_name(qs_grade grade)
{
    static const char *const names[] = {"easy", "medium", "hard", "expert"};
    return names[grade];
}

puzzle_text puzzle_task(const found_puzzle *found)
{
    puzzle_text out;
    snprintf(out.text, sizeof out.text, "%s wins %s %d moves, by %s",
             colour_name(qs_board_turn(found->board)), found->puzzle.is_shortest ? "in" : "within",
             (found->puzzle.plies + 1) / 2, found->puzzle.threats == QS_VCF ? "fours" : "threats");
    return out;
}

void print_solution(FILE *out, const found_puzzle *found)
{
    print_moves(out, found->board, &(qs_line){found->puzzle.solution, found->puzzle.length},
                found->puzzle.length);
    if (found->puzzle.length < found->puzzle.plies)
        fputs(", and Black's block is forbidden", out);
}

/* The stones are set up, so that an editor opens at the puzzle and not at the game's first move. */
static void print_puzzle_sgf(FILE *out, const found_puzzle *found, size_t number)
{
    qs_board *board = NULL;
    qs_record *record = NULL;
    qs_board_clone(found->board, &board);
    qs_board_set_turn(allocated(board), qs_board_turn(board));
    for (int i = 0; i < found->puzzle.length; i++)
        qs_board_play(board, found->puzzle.solution[i]);
    qs_record_create(board, RECORD_ROOM + 3 * strlen(found->source), &record);
    char name[48];
    snprintf(name, sizeof name, "Puzzle %zu, %s", number, grade_name(found->puzzle.grade));
    qs_record_set_text(allocated(record), 0, "GN", name);
    qs_record_set_text(record, 0, "SO", found->source);
    qs_record_set_text(record, 0, "C", puzzle_task(found).text);
    print_sgf(out, record);
    qs_record_destroy(record);
    qs_board_destroy(board);
}

void print_puzzles_sgf(FILE *out, const void *context)
{
    const puzzle_list *list = context;
    for (size_t i = 0; i < list->count; i++)
        print_puzzle_sgf(out, &list->puzzles[i], i + 1);
}

static void print_figure(FILE *out, const found_puzzle *found, size_t number)
{
    const qs_board_options *game = qs_board_describe(found->board);
    puzzle_text task = puzzle_task(found);
    fputs("<figure>\n", out);
    canvas on = canvas_start(out, found->board, task.text, 0);
    for (qs_point point = 0; point < QS_POINT_LIMIT; point++)
        if (qs_board_stone(found->board, point) != QS_EMPTY)
            canvas_stone(&on, point, qs_board_stone(found->board, point), false);
    canvas_end(&on);
    fprintf(out, "<figcaption><b>%zu.</b> %s <i>(%s, %s)</i></figcaption>\n</figure>\n", number,
            task.text, grade_name(found->puzzle.grade), qs_rules_name(game->rules));
}

void print_puzzle_sheet(FILE *out, const void *context)
{
    const puzzle_list *list = context;
    fputs(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width\">\n<title>Puzzles</title>\n<style>\n"
        "@page { margin: 12mm }\n"
        "body { font: 10pt sans-serif; max-width: 186mm; margin: auto }\n"
        "section { display: grid; grid-template-columns: 1fr 1fr; gap: 2mm 6mm; break-after: page "
        "}\n"
        "figure { margin: 0; text-align: center; break-inside: avoid }\n"
        "svg { width: 100%; max-width: 74mm; height: auto }\n"
        "svg > rect { fill: #fff }\n"
        "li { margin-bottom: 2mm; break-inside: avoid }\n"
        "</style>\n<p>In each puzzle, only one first move wins by threats.</p>\n",
        out);
    for (size_t i = 0; i < list->count; i++) {
        fputs(i % PUZZLES_PER_PAGE ? "" : "<section>\n", out);
        print_figure(out, &list->puzzles[i], i + 1);
        fputs((i + 1) % PUZZLES_PER_PAGE && i + 1 < list->count ? "" : "</section>\n", out);
    }
    fputs("<h2>Solutions</h2>\n<ol>\n", out);
    for (size_t i = 0; i < list->count; i++) {
        fputs("<li><b>", out);
        print_solution(out, &list->puzzles[i]);
        fputs("</b><br>", out);
        print_xml_text(out, list->puzzles[i].source);
        fputs("</li>\n", out);
    }
    fputs("</ol>\n</html>\n", out);
}
