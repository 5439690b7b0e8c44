/* Zobrist's and Bouzy's grids, after each pass. */
#include <stdlib.h>
#include <string.h>

#include "base/integer.h"
#include "support/boards.h"
#include "support/fail.h"
#include "support/figures/figures.h"
#include "support/figures/grid.h"
#include "support/text.h"

typedef struct influence {
    figure base;
    qs_board *board;
    qs_method method;
    int dilations;
    int16_t (*grids)[QS_POINT_LIMIT];
    uint8_t marks[QS_POINT_LIMIT];
} influence;

static void add_grid(void *context, int32_t step, const int16_t *values)
{
    influence *self = context;
    self->base.steps = step + 1;
    self->grids = allocated(realloc(self->grids, (size_t)self->base.steps * sizeof *self->grids));
    memcpy(self->grids[step], values,
           (size_t)QS_POINT(0, qs_board_describe(self->board)->height) * sizeof *values);
}

static bool is_living_stone(const influence *self, qs_point point)
{
    return qs_board_stone(self->board, point) != QS_EMPTY && !(self->marks[point] & QS_MARK_DEAD);
}

/* The points without a living stone that a side holds. */
static int held_by(const influence *self, int step, qs_colour colour)
{
    int count = 0;
    grid whole = {.window = whole_window(self->board)};
    FOR_EACH_SHOWN(point, &whole)
    count += !is_living_stone(self, point) &&
             self->grids[step][point] * (colour == QS_BLACK ? 1 : -1) > 0;
    return count;
}

static board_text step_name(const influence *self, int step)
{
    board_text out = {""};
    int dilations = min_int(step, self->dilations), erosions = step - dilations;
    if (!step)
        return (board_text){"At the start"};
    append_text(out.text, sizeof out.text, "After %d %s%s", dilations,
                self->method == QS_ZOBRIST ? "pass" : "dilation",
                dilations == 1               ? ""
                : self->method == QS_ZOBRIST ? "es"
                                             : "s");
    if (erosions)
        append_text(out.text, sizeof out.text, " and %d erosion%s", erosions, plural(erosions));
    return out;
}

static void print(const figure *base, int step, FILE *out)
{
    const influence *self = (const influence *)base;
    const qs_board_options *size = qs_board_describe(self->board);
    step = step == WHOLE_FIGURE ? base->steps - 1 : step;
    fprintf(out, "%s, Black holds %d empty points and White %d.\n   ", step_name(self, step).text,
            held_by(self, step, QS_BLACK), held_by(self, step, QS_WHITE));
    for (int x = 0; x < size->width; x++)
        fprintf(out, "%5c", *name_of_point(self->board, x).text);
    for (int y = size->height; y--;) {
        fprintf(out, "\n%3d", y + 1);
        for (int x = 0; x < size->width; x++)
            fprintf(out, "%5s",
                    self->grids[step][QS_POINT(x, y)]
                        ? with_commas(self->grids[step][QS_POINT(x, y)]).text
                        : ".");
    }
    fputc('\n', out);
}

static void describe(const figure *base, data_writer *to)
{
    const influence *self = (const influence *)base;
    const qs_board_options *size = qs_board_describe(self->board);
    to->number(to, "dilations", self->dilations);
    to->number(to, "erosions", base->steps - 1 - self->dilations);
    to->number(to, "black", held_by(self, base->steps - 1, QS_BLACK));
    to->number(to, "white", held_by(self, base->steps - 1, QS_WHITE));
    to->open(to, "steps", true);
    for (int step = 0; step < base->steps; step++) {
        to->open(to, NULL, true);
        for (int y = size->height; y--;) {
            to->open(to, NULL, true);
            for (int x = 0; x < size->width; x++)
                to->number(to, NULL, self->grids[step][QS_POINT(x, y)]);
            to->close(to);
        }
        to->close(to);
    }
    to->close(to);
}

static void draw_grid(const influence *self, int step, FILE *out, box panel)
{
    grid on = grid_start(out, self->board, whole_window(self->board),
                         under_heading(out, panel, 22, step_name(self, step).text),
                         WITH_LABELS | WITH_CELLS);
    FOR_EACH_SHOWN(point, &on)
    {
        int value = self->grids[step][point];
        if (value)
            grid_square(&on, point, 0.96, value > 0 ? "fill='#a9b8ca'" : "fill='#fff3d6'");
        if (is_living_stone(self, point))
            grid_stone(&on, point, qs_board_stone(self->board, point));
        if (value)
            grid_label(
                &on, point,
                is_living_stone(self, point) && qs_board_stone(self->board, point) == QS_BLACK
                    ? IN("white")
                    : PLAIN,
                with_commas(is_living_stone(self, point) && on.cell < 40 ? abs(value) : value)
                    .text);
    }
}

static void draw(const figure *base, int step, FILE *out)
{
    static const char *const titles[] = {[QS_ZOBRIST] = "Zobrist's influence",
                                         [QS_BOUZY] = "Bouzy's influence",
                                         [QS_BOUZY_EDGES] =
                                             "Bouzy's influence, eroded less near the edges"};
    const influence *self = (const influence *)base;
    int last = step == WHOLE_FIGURE ? base->steps - 1 : step;
    int first = step != WHOLE_FIGURE ? step - 1 : last > self->dilations ? self->dilations : 0;
    slide_start(out, titles[self->method]);
    if (last)
        draw_grid(self, first, out, column_of(SLIDE_BODY, 0, 2));
    draw_grid(self, last, out, last ? column_of(SLIDE_BODY, 1, 2) : SLIDE_BODY);
    char caption[300] = "";
    append_text(caption, sizeof caption,
                "%s Black, who is positive, holds %d empty points and White %d.",
                !last                    ? self->method == QS_ZOBRIST ? "Each stone starts at ±50."
                                                                      : "Each stone starts at ±128."
                : last > self->dilations ? "In an erosion, a point loses 1 for each neighbour that "
                                           "is not of its sign, and stops at 0."
                : self->method == QS_ZOBRIST ? "In a pass, each point gains 1 for a positive "
                                               "neighbour and loses 1 for a negative one."
                                             : "In a dilation, a point that touches only one side "
                                               "gains 1 for each neighbour of that side.",
                held_by(self, last, QS_BLACK), held_by(self, last, QS_WHITE));
    slide_end(out, caption);
}

static void destroy(figure *base)
{
    influence *self = (influence *)base;
    qs_board_destroy(self->board);
    free(self->grids);
    free(self);
}

figure *influence_figure(qs_scorer *scorer, const qs_board *board, const qs_score_request *request,
                         figure_error *error)
{
    influence *self = allocated(malloc(sizeof *self));
    *self = (influence){{0, print, draw, describe, destroy}, copy_of_board(board), request->method};
    qs_score_request own = *request;
    own.on_step = add_grid;
    own.context = self;
    const qs_score *score;
    qs_status status = qs_scorer_score(scorer, board, &own, &score);
    if (status != QS_OK || !self->base.steps) {
        destroy(&self->base);
        return refuse_figure(error, "influence needs a board of Go");
    }
    self->dilations = request->dilations;
    memcpy(self->marks, score->marks, (size_t)QS_POINT(0, qs_board_describe(board)->height));
    return &self->base;
}
