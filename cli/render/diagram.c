/* As in books, a point shows the first stone played on it, and later moves there are listed below.
 */
#include "cli/render/diagram.h"

#include <stdlib.h>

#include "base/integer.h"
#include "support/boards.h"
#include "support/draw/svg_board.h"
#include "support/text.h"

enum { NOTE_COLUMNS = 13, COLUMNS_PER_POINT = 4, MIN_COLUMNS = 40 };

typedef struct diagram {
    int count;
    const qs_record_node *moves[QS_MAX_GO_MOVES + 1]; /* by number */
    int numbers[QS_POINT_LIMIT];                      /* of the first move on each point */
    int footnote_count;
    int footnotes[QS_MAX_GO_MOVES];
} diagram;

static void report_dropped(qs_listener *listener, void *context, bool is_so, const char *text)
{
    if (is_so)
        listener(context, &(qs_note){QS_OK, text, NULL, QS_NO_PLACE});
}

static bool has(const qs_record *record, int32_t node, const char *name)
{
    return qs_record_text(record, node, name, NULL, 0);
}

static void list_moves(diagram *self, const record_file *file, qs_listener *listener, void *context)
{
    int max = file->opts->move == NOT_GIVEN ? QS_MAX_GO_MOVES
                                            : min_int(file->opts->move, QS_MAX_GO_MOVES);
    bool has_variations = false, has_comments = has(file->record, 0, "C"), sets_up = false;
    const qs_record_node *move = qs_record_node_at(file->record, 0);
    for (int32_t node; self->count < max && (node = move->first_child);) {
        move = qs_record_node_at(file->record, node);
        has_variations |= move->next_sibling != 0;
        has_comments |= has(file->record, node, "C");
        for (int i = 0; i < 3 && (self->count || move->colour != QS_EMPTY); i++)
            sets_up |= has(file->record, node, (const char *[]){"AB", "AW", "AE"}[i]);
        if (move->colour == QS_EMPTY)
            continue;
        self->moves[++self->count] = move;
        if (move->move == QS_PASS || self->numbers[move->move] ||
            qs_board_stone(file->board, move->move) != QS_EMPTY)
            self->footnotes[self->footnote_count++] = self->count;
        else
            self->numbers[move->move] = self->count;
    }
    report_dropped(listener, context, has_variations, "variations");
    report_dropped(listener, context, has_comments, "comments");
    report_dropped(listener, context, sets_up, "stones that are set up after the start");
}

static void draw_point(const canvas *on, const diagram *self, qs_point point)
{
    int number = self->numbers[point];
    qs_colour colour = number ? self->moves[number]->colour : qs_board_stone(on->board, point);
    if (colour != QS_EMPTY)
        canvas_stone(on, point, colour, false);
    if (number)
        fprintf(on->out, "<text x='%d' y='%d' font-size='%d' fill='%s'%s>%d</text>\n",
                canvas_x(on, point), canvas_y(on, point) + 4, number < 100 ? 13 : 11,
                stone_fill(!colour),
                number == self->count ? " font-weight='bold' text-decoration='underline'" : "",
                number);
}

static void draw_footnotes(canvas *on, const diagram *self, int per_line)
{
    for (int first = 0; first < self->footnote_count; first += per_line) {
        char line[256] = "";
        for (int i = first; i < first + per_line && i < self->footnote_count; i++) {
            qs_point move = self->moves[self->footnotes[i]]->move;
            append_text(line, sizeof line, "%s%d %s%s", i > first ? ", " : "", self->footnotes[i],
                        move == QS_PASS ? "passes" : "at ",
                        move == QS_PASS ? "" : name_of_point(on->board, move).text);
        }
        canvas_caption(on, line, 12);
    }
}

void print_diagram(FILE *out, const record_file *file, qs_listener *listener, void *context)
{
    diagram self = {0};
    qs_record_replay(file->record, qs_record_node_after(file->record, 0), file->board, NULL, NULL);
    list_moves(&self, file, listener, context);
    const qs_board_options *size = qs_board_describe(file->board);
    int per_line = max_int(COLUMNS_PER_POINT * size->width, MIN_COLUMNS) / NOTE_COLUMNS;
    char *title = records_title(file);
    canvas on =
        canvas_start(out, file->board, title, 1 + (self.footnote_count + per_line - 1) / per_line);
    for (int y = 0; y < size->height; y++)
        for (int x = 0; x < size->width; x++)
            draw_point(&on, &self, QS_POINT(x, y));
    canvas_caption(&on, title, 14);
    draw_footnotes(&on, &self, per_line);
    canvas_end(&on);
    free(title);
}
