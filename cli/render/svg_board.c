#include "cli/render/svg_board.h"

#include "base/integer.h"
#include "support/boards.h"

enum { STEP = 28, MARGIN = 42, CAPTION = 20, MIN_WIDTH = 300, STONE_RADIUS = 13 };

int canvas_x(const canvas *on, qs_point point)
{
    return (on->width - STEP * (qs_board_describe(on->board)->width - 1)) / 2 +
           STEP * QS_POINT_X(point);
}

int canvas_y(const canvas *on, qs_point point)
{
    return MARGIN + STEP * (qs_board_describe(on->board)->height - 1 - QS_POINT_Y(point));
}

const char *stone_fill(qs_colour colour)
{
    return colour == QS_BLACK ? "#1b1b1b" : "#fafafa";
}

void print_xml_text(FILE *out, const char *text)
{
    for (; *text; text++)
        fprintf(out, *text == '<' || *text == '>' || *text == '&' ? "&#%d;" : "%c", *text);
}

void start_svg(FILE *out, int width, int height, const char *attributes, const char *title)
{
    fprintf(out,
            "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %d %d' "
            "font-family='sans-serif' %s>\n<title>",
            width, height, width, height, attributes);
    print_xml_text(out, title);
    fputs("</title>\n", out);
}

static void draw_grid(const canvas *on)
{
    int width = qs_board_describe(on->board)->width, height = qs_board_describe(on->board)->height;
    for (int x = 0; x < width; x++)
        fprintf(on->out, "<path d='M%d %dv%d' stroke='#5c4420'/><text x='%d' y='%d'>%c</text>\n",
                canvas_x(on, x), MARGIN, STEP * (height - 1), canvas_x(on, x), MARGIN - 22,
                *name_of_point(on->board, x).text);
    for (int y = 0; y < height; y++)
        fprintf(on->out, "<path d='M%d %dh%d' stroke='#5c4420'/><text x='%d' y='%d'>%d</text>\n",
                canvas_x(on, 0), canvas_y(on, QS_POINT(0, y)), STEP * (width - 1),
                canvas_x(on, 0) - 26, canvas_y(on, QS_POINT(0, y)) + 4, y + 1);
    qs_point stars[9];
    for (int i = 0, count = qs_board_star_points(on->board, stars); i < count; i++)
        fprintf(on->out, "<circle cx='%d' cy='%d' r='2.5' fill='#5c4420'/>\n",
                canvas_x(on, stars[i]), canvas_y(on, stars[i]));
}

static canvas canvas_for(FILE *out, const qs_board *board, int captions)
{
    const qs_board_options *size = qs_board_describe(board);
    return (canvas){out, board, max_int(2 * MARGIN + STEP * (size->width - 1), MIN_WIDTH),
                    2 * MARGIN + STEP * (size->height - 1) + CAPTION * captions - 4, captions};
}

int canvas_side(const qs_board *board, int captions)
{
    canvas on = canvas_for(NULL, board, captions);
    return max_int(on.width, on.height);
}

canvas canvas_start(FILE *out, const qs_board *board, const char *title, int captions)
{
    canvas on = canvas_for(out, board, captions);
    start_svg(out, on.width, on.height, "font-size='12' text-anchor='middle' fill='#3d2c12'",
              title);
    fputs("<rect width='100%' height='100%' rx='6' fill='#dcb267'/>\n", out);
    draw_grid(&on);
    return on;
}

void canvas_stone(const canvas *on, qs_point point, qs_colour colour, bool is_faint)
{
    fprintf(on->out, "<circle cx='%d' cy='%d' r='%d' fill='%s' stroke='#1b1b1b'%s/>\n",
            canvas_x(on, point), canvas_y(on, point), STONE_RADIUS, stone_fill(colour),
            is_faint ? " opacity='.45'" : "");
}

void canvas_caption(canvas *on, const char *text, int font_size)
{
    fprintf(on->out, "<text x='%d' y='%d' font-size='%d'>", on->width / 2,
            on->height - 16 - CAPTION * --on->captions_left, font_size);
    print_xml_text(on->out, text);
    fputs("</text>\n", on->out);
}

void canvas_end(const canvas *on)
{
    fputs("</svg>\n", on->out);
}
