/* An evaluation taken apart: the open lines or patterns of each side, where they lie, and their
 * sum. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/integer.h"
#include "support/boards.h"
#include "support/fail.h"
#include "support/figures/greedy.h"
#include "support/figures/grid.h"
#include "support/text.h"

enum { MAX_ROWS = 12, MAX_PLACES = 3, MANY_LINES = 24 };

#define OPEN_LINE "open line"

typedef struct term {
    qs_term found; /* with the name below */
    char name[32];
} term;

typedef struct evaluation {
    figure base;
    qs_board *board;
    int32_t score;
    int unit;
    bool counts_lines;
    int64_t sums[QS_EMPTY + 1]; /* by colour, each for that side */
    int count;
    term *terms; /* the side to move's first, and the highest first */
} evaluation;

static void add_term(void *context, const qs_term *found)
{
    evaluation *self = context;
    self->terms = allocated(realloc(self->terms, (size_t)(self->count + 1) * sizeof *self->terms));
    term *added = &self->terms[self->count++];
    *added = (term){*found};
    snprintf(added->name, sizeof added->name, "%s", found->name);
    self->counts_lines |= strcmp(found->name, OPEN_LINE) == 0;
    self->sums[found->colour] +=
        found->colour == !qs_board_turn(self->board) ? -found->value : found->value;
}

static int compare_terms(const void *left, const void *right)
{
    const term *a = left, *b = right;
    int by_side = (a->found.value < 0) - (b->found.value < 0),
        by_worth = abs(b->found.value) - abs(a->found.value);
    int by_name = strcmp(a->name, b->name), by_first = a->found.first - b->found.first;
    return by_side    ? by_side
           : by_worth ? by_worth
           : by_name  ? by_name
           : by_first ? by_first
                      : a->found.last - b->found.last;
}

/* The usual names, for five in a row. */
static const char *pattern_name(const evaluation *self, const term *each)
{
    static const char *const names[][2] = {
        {"?AAAA?", "open four"}, {"AAAA? ?AAAA A?AAA AA?AA AAA?A", "closed four"},
        {"?AAA?", "open three"}, {"?AA?A? ?A?AA?", "split three"},
        {"?AA?", "open two"},    {"AA? ?AA", "closed two"},
        {"?A?", "open one"}};
    for (int i = 0; i < COUNT_OF(names) && qs_board_describe(self->board)->k == 5; i++)
        if (list_has_word(names[i][0], each->name))
            return names[i][1];
    return NULL;
}

static number_text worth_text(const evaluation *self, int64_t value)
{
    number_text out = with_commas(value);
    if (self->unit > 1)
        snprintf(out.text, sizeof out.text, "%g", (double)value / self->unit);
    return out;
}

static board_text place_of(const evaluation *self, const term *each)
{
    board_text out = {""};
    if (each->found.first != QS_NO_POINT)
        out = name_of_point(self->board, each->found.first);
    if (each->found.last != each->found.first)
        append_text(out.text, sizeof out.text, "-%s",
                    name_of_point(self->board, each->found.last).text);
    return out;
}

/* Terms that differ only in their place make one row. */
static int row_length(const evaluation *self, const term *first)
{
    const term *end = first;
    while (end < self->terms + self->count && end->found.value == first->found.value &&
           !strcmp(end->name, first->name))
        end++;
    return (int)(end - first);
}

static board_text row_title(const evaluation *self, const term *first)
{
    board_text out = {""};
    const char *known = pattern_name(self, first);
    append_text(out.text, sizeof out.text, "%s%s%s", known ? known : "", known ? " " : "",
                first->name);
    return out;
}

typedef struct sentence {
    char text[200];
} sentence;

static sentence sum_of(const evaluation *self)
{
    qs_colour turn = qs_board_turn(self->board);
    sentence out = {""};
    append_text(out.text, sizeof out.text, "For %s, who is to move: ", colour_name(turn));
    if (self->sums[QS_EMPTY])
        append_text(out.text, sizeof out.text, "%s.", worth_text(self, self->score).text);
    else
        append_text(out.text, sizeof out.text, "%s - %s = %s. For %s it is %s.",
                    worth_text(self, self->sums[turn]).text,
                    worth_text(self, self->sums[!turn]).text, worth_text(self, self->score).text,
                    colour_name(!turn), worth_text(self, -self->score).text);
    return out;
}

static void print(const figure *base, int step, FILE *out)
{
    (void)step;
    const evaluation *self = (const evaluation *)base;
    for (const term *first = self->terms, *end; first < self->terms + self->count; first = end) {
        end = first + row_length(self, first);
        fprintf(out, "%-5s  %-19s %3d x %-7s",
                first->found.colour == QS_EMPTY ? "" : colour_name(first->found.colour),
                row_title(self, first).text, (int)(end - first),
                worth_text(self, first->found.colour == QS_EMPTY ? first->found.value
                                                                 : abs(first->found.value))
                    .text);
        for (const term *each = first; each < end; each++)
            fprintf(out, " %s", place_of(self, each).text);
        fputc('\n', out);
    }
    fprintf(out, "%s\n", sum_of(self).text);
}

static void describe(const figure *base, data_writer *to)
{
    const evaluation *self = (const evaluation *)base;
    static const char *const colours[] = {"black", "white", NULL};
    to->number(to, "score", self->score);
    to->text(to, "to_move", colours[qs_board_turn(self->board)]);
    for (qs_colour colour = QS_BLACK; colour <= QS_WHITE; colour++)
        to->number(to, colours[colour], (double)self->sums[colour]);
    to->open(to, "terms", true);
    for (const term *each = self->terms; each < self->terms + self->count; each++) {
        to->open(to, NULL, false);
        to->text(to, "name", each->name);
        to->text(to, "pattern", pattern_name(self, each));
        to->text(to, "colour", colours[each->found.colour]);
        to->text(to, "first",
                 each->found.first == QS_NO_POINT
                     ? NULL
                     : name_of_point(self->board, each->found.first).text);
        to->text(to, "last",
                 each->found.first == QS_NO_POINT
                     ? NULL
                     : name_of_point(self->board, each->found.last).text);
        to->number(to, "value", each->found.value);
        to->close(to);
    }
    to->close(to);
}

/* Lines are moved a little to one side, by their start, so that those of one row can be counted. */
static void draw_line(const grid *on, const qs_term *found, double width, const char *style)
{
    double x = grid_x(on, found->first), y = grid_y(on, found->first),
           dx = grid_x(on, found->last) - x, dy = grid_y(on, found->last) - y;
    double length = fmax(hypot(dx, dy), 1), along = 0.28 * on->cell / length;
    int start = dx != 0 ? QS_POINT_X(found->first) : QS_POINT_Y(found->first);
    double aside = on->has_cells ? 0 : (start % 3 - 1) * 0.14 * on->cell / length;
    fprintf(on->out,
            "<path d='M%.1f %.1fl%.1f %.1f' stroke-width='%.1f' stroke-linecap='round' %s/>\n",
            x - along * dx + aside * dy, y - along * dy - aside * dx, dx * (1 + 2 * along),
            dy * (1 + 2 * along), width, style);
}

static void draw_open_lines(const evaluation *self, FILE *out)
{
    for (int side = 0; side < 2; side++) {
        qs_colour colour = qs_board_turn(self->board) ^ side;
        char heading[64] = "";
        append_text(heading, sizeof heading, "%s%s can still complete %d", colour_name(colour),
                    !is_tictactoe(self->board) ? ""
                    : colour                   ? " (O)"
                                               : " (X)",
                    (int)self->sums[colour]);
        box panel = under_heading(out, column_of(SLIDE_BODY, side, 2), 26, heading);
        grid on = grid_start(out, self->board, whole_window(self->board), panel, WITH_LABELS);
        grid_stones(&on);
        for (const term *each = self->terms; each < self->terms + self->count; each++)
            if (each->found.colour == colour)
                draw_line(&on, &each->found, self->sums[colour] > MANY_LINES ? 2 : 7,
                          "stroke='" ACCENT "' stroke-opacity='.6'");
    }
}

static bool is_lone_stone(const term *each)
{
    return strchr(each->name, '?') && strchr(each->name, 'A') == strrchr(each->name, 'A');
}

/* A pattern has an outline: solid for Black's, and dashed for White's. */
static void draw_places(const evaluation *self, FILE *out, box panel)
{
    bool is_go = QS_IS_GO(qs_board_describe(self->board)->rules);
    grid on = grid_start(out, self->board,
                         is_go ? whole_window(self->board) : window_around(self->board, NULL, 0, 2),
                         panel, WITH_LABELS);
    grid_stones(&on);
    for (const term *each = self->terms; each < self->terms + self->count; each++) {
        const qs_term *found = &each->found;
        if (found->first == QS_NO_POINT || is_lone_stone(each))
            continue;
        if (found->first == found->last) {
            if (qs_board_stone(self->board, found->first) == QS_EMPTY)
                grid_square(&on, found->first, 0.4,
                            found->colour == QS_BLACK ? "fill='" INK "'"
                                                      : "fill='white' stroke='" INK "'");
            continue;
        }
        double x = grid_x(&on, found->first), y = grid_y(&on, found->first),
               dx = grid_x(&on, found->last) - x, dy = grid_y(&on, found->last) - y;
        double radius = 0.3 * on.cell;
        fprintf(out,
                "<rect x='%.1f' y='%.1f' width='%.1f' height='%.1f' rx='%.1f' "
                "transform='translate(%.1f %.1f) rotate(%.1f)' fill='none' stroke-width='4' %s/>\n",
                -radius, -radius, hypot(dx, dy) + 2 * radius, 2 * radius, radius, x, y,
                atan2(dy, dx) * 180 / M_PI,
                found->colour == QS_BLACK ? "stroke='#3f8ae0'"
                                          : "stroke='" WARNING "' stroke-dasharray='9 5'");
    }
}

static void draw_table(const evaluation *self, FILE *out, box panel)
{
    int rows = 0;
    for (const term *first = self->terms; first < self->terms + self->count;
         first += row_length(self, first))
        rows++;
    double height = fmin(62, panel.height / min_int(max_int(rows, 1), MAX_ROWS)),
           size = fmin(22, height * 0.42);
    double y = panel.top + (panel.height - height * min_int(rows, MAX_ROWS)) / 2 + 0.3 * height;
    const term *first = self->terms;
    for (int row = 0; row < rows; row++, y += height, first += row_length(self, first)) {
        if (row == MAX_ROWS - 1 && rows > MAX_ROWS) {
            slide_text(out, panel.left + 34, y, size, LEFT IN(MUTED), "and %d more kinds",
                       rows - row);
            break;
        }
        int count = row_length(self, first);
        int32_t worth =
            first->found.colour == QS_EMPTY ? first->found.value : abs(first->found.value);
        if (first->found.colour != QS_EMPTY)
            fprintf(out, "<circle cx='%.1f' cy='%.1f' r='10' fill='%s' stroke='" INK "'/>\n",
                    panel.left + 14, y, stone_fill(first->found.colour));
        slide_text(out, panel.left + 34, y, size, LEFT BOLD, "%s", row_title(self, first).text);
        slide_text(out, panel.left + panel.width, y, size, RIGHT, "%d × %s = %s", count,
                   worth_text(self, worth).text, worth_text(self, (int64_t)count * worth).text);
        char places[96] = "";
        for (int i = 0; i <= MAX_PLACES && i < count && first->found.first != QS_NO_POINT; i++)
            append_text(places, sizeof places, "%s%s", i ? ", " : "",
                        i < MAX_PLACES ? place_of(self, first + i).text : "…");
        slide_text(out, panel.left + 34, y + 1.1 * size, 0.85 * size, LEFT IN(MUTED), "%s", places);
    }
}

static void draw(const figure *base, int step, FILE *out)
{
    (void)step;
    const evaluation *self = (const evaluation *)base;
    sentence caption = sum_of(self);
    bool has_patterns = self->count && strchr(self->terms->name, 'A');
    slide_start(out, self->counts_lines ? "Open lines" : has_patterns ? "Patterns" : "Evaluation");
    if (self->counts_lines) {
        draw_open_lines(self, out);
    } else {
        draw_places(self, out, column_of(SLIDE_BODY, 0, 2));
        draw_table(self, out, column_of(SLIDE_BODY, 1, 2));
    }
    if (has_patterns)
        append_text(caption.text, sizeof caption.text,
                    " Black's outlines are solid and White's dashed; a lone stone has none.");
    slide_end(out, caption.text);
}

static void destroy(figure *base)
{
    evaluation *self = (evaluation *)base;
    qs_board_destroy(self->board);
    free(self->terms);
    free(self);
}

figure *evaluation_figure(qs_engine *engine, const qs_board *board, const qs_request *request,
                          figure_error *error)
{
    bool is_go = QS_IS_GO(qs_board_describe(board)->rules);
    if (request->player->kind == QS_GREEDY && !is_go)
        return greedy_figure(engine, board, request, error);
    evaluation *self = allocated(malloc(sizeof *self));
    *self = (evaluation){
        {0, print, draw, describe, destroy}, copy_of_board(board), .unit = is_go ? 100 : 1};
    qs_status status =
        qs_engine_evaluate(engine, board, request->player, &self->score, add_term, self);
    if (self->count)
        qsort(self->terms, (size_t)self->count, sizeof *self->terms, compare_terms);
    if (status == QS_OK)
        return &self->base;
    destroy(&self->base);
    return refuse_figure(error, "%s", qs_status_text(status));
}
