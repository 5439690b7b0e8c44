/* Binary morphology, one operation a picture; and liberties and eyes as such operations. */
#include <stdlib.h>

#include "base/integer.h"
#include "support/boards.h"
#include "support/fail.h"
#include "support/figures/figures.h"
#include "support/figures/grid.h"
#include "support/text.h"

enum { MAX_STAGES = 4 };

typedef struct stage {
    const char *name;
    qs_bitboard image;
} stage;

typedef struct binary {
    figure base; /* has a step for each stage */
    const char *title, *rule;
    qs_board *board;
    bool shows_stones;
    qs_bitboard element;
    stage stages[MAX_STAGES];
} binary;

static bool has(const qs_bitboard *image, qs_point point)
{
    return image->rows[QS_POINT_Y(point)] >> QS_POINT_X(point) & 1;
}

static int count_of(const qs_bitboard *image)
{
    int count = 0;
    for (int y = 0; y < image->height; y++)
        count += popcount(image->rows[y]);
    return count;
}

static board_text row_of_image(const qs_bitboard *image, int y)
{
    board_text out = {""};
    for (int x = 0; x < image->width; x++)
        out.text[x] = has(image, QS_POINT(x, y)) ? '#' : '.';
    return out;
}

static void print(const figure *base, int step, FILE *out)
{
    const binary *self = (const binary *)base;
    for (int i = max_int(step, 0); i < (step == WHOLE_FIGURE ? base->steps : step + 1); i++) {
        const qs_bitboard *image = &self->stages[i].image;
        fprintf(out, "%s: %d point%s\n", self->stages[i].name, count_of(image),
                plural(count_of(image)));
        for (int y = image->height; y--;)
            fprintf(out, "  %s\n", row_of_image(image, y).text);
    }
}

static void describe_image(const qs_bitboard *image, const char *key, data_writer *to)
{
    to->open(to, key, true);
    for (int y = image->height; y--;)
        to->text(to, NULL, row_of_image(image, y).text);
    to->close(to);
}

static void describe(const figure *base, data_writer *to)
{
    const binary *self = (const binary *)base;
    const qs_bitboard *result = &self->stages[base->steps - 1].image;
    describe_image(result, "result", to);
    to->number(to, "count", count_of(result));
    if (self->board) {
        to->open(to, "points", true);
        for (qs_point point = 0; point < QS_POINT(0, result->height); point++)
            if (has(result, point))
                to->text(to, NULL, name_of_point(self->board, point).text);
        to->close(to);
    }
    describe_image(&self->element, "element", to);
    to->open(to, "steps", true);
    for (const stage *each = self->stages; each < self->stages + base->steps; each++) {
        to->open(to, NULL, false);
        to->text(to, "name", each->name);
        to->number(to, "count", count_of(&each->image));
        describe_image(&each->image, "rows", to);
        to->close(to);
    }
    to->close(to);
}

static board_window window_of(const qs_bitboard *image)
{
    return (board_window){0, 0, image->width - 1, image->height - 1};
}

static void draw_stage(const binary *self, int index, FILE *out, box panel, double size)
{
    const qs_bitboard *image = &self->stages[index].image,
                      *before = &self->stages[max_int(index - 1, 0)].image;
    char heading[64] = "";
    append_text(heading, sizeof heading, "%s: %d", self->stages[index].name, count_of(image));
    panel.left += 8;
    panel.width -= 16;
    double height = panel.width * image->height / image->width + 2 * size + 20;
    if (height < panel.height)
        panel = (box){panel.left, panel.top + (panel.height - height) / 2, panel.width, height};
    board_window window =
        self->shows_stones ? window_around(self->board, NULL, 0, 2) : window_of(image);
    grid on = grid_start(out, self->board, window, under_heading(out, panel, size, heading),
                         self->shows_stones ? WITH_LABELS : WITH_LABELS | WITH_CELLS);
    FOR_EACH_SHOWN(point, &on)
    {
        bool is_in = has(image, point), was_in = has(before, point);
        if (is_in && self->shows_stones)
            grid_square(&on, point, 1, "fill='#6f9fd8' stroke='" INK "' stroke-width='.5'");
        else if (is_in)
            grid_square(&on, point, 0.94, was_in ? "fill='#404040'" : "fill='#8fb4e0'");
        if (is_in != was_in && !self->shows_stones)
            grid_label(&on, point, is_in ? BOLD : BOLD IN(WARNING), is_in ? "+" : "×");
    }
    if (self->shows_stones)
        grid_stones(&on);
}

static void draw(const figure *base, int step, FILE *out)
{
    enum { ELEMENT_WIDTH = 120 };
    const binary *self = (const binary *)base;
    slide_start(out, self->title);
    box body = SLIDE_BODY, side = {body.left, body.top + 170, ELEMENT_WIDTH - 16, 140};
    grid element = grid_start(out, NULL, window_of(&self->element),
                              under_heading(out, side, 20, "Element"), 0);
    FOR_EACH_SHOWN(point, &element)
    if (has(&self->element, point))
        grid_square(&element, point, 0.94, "fill='#404040'");
    grid_square(&element, QS_POINT(self->element.width / 2, self->element.height / 2), 0.3,
                "fill='white' stroke='" INK "'");
    body.left += ELEMENT_WIDTH;
    body.width -= ELEMENT_WIDTH;
    if (step != WHOLE_FIGURE)
        draw_stage(self, step, out, body, 24);
    for (int i = 0; i < base->steps && step == WHOLE_FIGURE; i++)
        draw_stage(self, i, out, column_of(body, i, base->steps), 22);
    slide_end(out, self->rule);
}

static void destroy(figure *base)
{
    qs_board_destroy(((binary *)base)->board);
    free(base);
}

static binary *start(const char *title, const char *rule, const qs_board *board,
                     const qs_bitboard *element, stage first)
{
    binary *self = allocated(malloc(sizeof *self));
    *self = (binary){{1, print, draw, describe, destroy},
                     title,
                     rule,
                     board ? copy_of_board(board) : NULL,
                     .element = element ? *element : (qs_bitboard){3, 3, {2, 7, 2}},
                     .stages = {first}};
    return self;
}

static qs_bitboard *add_stage(binary *self, const char *name)
{
    stage *next = &self->stages[self->base.steps++];
    *next = (stage){name, next[-1].image};
    return &next->image;
}

static void apply(binary *self, qs_operation operation)
{
    qs_bitboard *image = add_stage(self, operation == QS_DILATE ? "Dilated" : "Eroded");
    qs_morph(operation, image, &self->element, image);
}

static void keep_empty_points(binary *self, const char *name)
{
    qs_bitboard empty, *image = add_stage(self, name);
    qs_board_points(self->board, QS_EMPTY, &empty);
    for (int y = 0; y < image->height; y++)
        image->rows[y] &= empty.rows[y];
    self->shows_stones = true;
}

figure *operation_figure(qs_operation operation, const qs_bitboard *image,
                         const qs_bitboard *element, const qs_board *board)
{
    static const char *const texts[][2] = {
        {"Dilation", "Dilation adds every point that the element covers when its centre is on a "
                     "member. A + marks each new point."},
        {"Erosion", "Erosion keeps the points around which the element covers only members, or "
                    "lies off the board. A × marks each point that is lost."},
        {"Opening", "Opening is erosion and then dilation. It takes away whatever is thinner than "
                    "the element."},
        {"Closing", "Closing is dilation and then erosion. It fills the gaps that are thinner than "
                    "the element."},
    };
    binary *self = start(texts[operation][0], texts[operation][1], board, element,
                         (stage){"The image", *image});
    apply(self, operation == QS_DILATE || operation == QS_CLOSE ? QS_DILATE : QS_ERODE);
    if (operation == QS_OPEN || operation == QS_CLOSE)
        apply(self, operation == QS_OPEN ? QS_DILATE : QS_ERODE);
    return &self->base;
}

figure *liberties_figure(const qs_board *board, qs_point stone, figure_error *error)
{
    if (!QS_IS_GO(qs_board_describe(board)->rules) || qs_board_stone(board, stone) == QS_EMPTY)
        return refuse_figure(error, "liberties need a stone on a board of Go");
    qs_bitboard chain = {qs_board_describe(board)->width, qs_board_describe(board)->height};
    qs_point stones[QS_POINT_LIMIT];
    for (int i = add_chain(board, stone, (bool[QS_POINT_LIMIT]){false}, stones, 0); i--;)
        chain.rows[QS_POINT_Y(stones[i])] |= 1U << QS_POINT_X(stones[i]);
    binary *self = start("Liberties", "A chain's liberties are the empty points of its dilation.",
                         board, NULL, (stage){"The chain", chain});
    apply(self, QS_DILATE);
    keep_empty_points(self, "Its empty points");
    return &self->base;
}

figure *eyes_figure(const qs_board *board, qs_colour colour, figure_error *error)
{
    qs_bitboard stones;
    if (qs_board_points(board, colour, &stones) != QS_OK)
        return refuse_figure(error, "eyes need a board of Go");
    binary *self = start("Eyes",
                         "Closing a side's stones fills their small gaps, and the empty points "
                         "among those are its eye space. It cannot tell a false eye from a true "
                         "one, and also fills any notch in a wall.",
                         board, NULL, (stage){colour == QS_BLACK ? "Black" : "White", stones});
    apply(self, QS_DILATE);
    apply(self, QS_ERODE);
    keep_empty_points(self, "Empty");
    return &self->base;
}
