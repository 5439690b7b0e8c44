#include "support/draw/svg_board.h"

#include "base/integer.h"
#include "support/boards.h"

enum { STEP = 28, MARGIN = 42, CAPTION = 20, MIN_WIDTH = 300, STONE_RADIUS = 13 };

#define WOOD "#dcb267"

bool canvas_shows(const canvas *on, qs_point point)
{
    return QS_POINT_X(point) >= on->window.left && QS_POINT_X(point) <= on->window.right &&
           QS_POINT_Y(point) >= on->window.bottom && QS_POINT_Y(point) <= on->window.top;
}

int canvas_x(const canvas *on, qs_point point)
{
    return (on->width - STEP * (on->window.right - on->window.left)) / 2 +
           STEP * (QS_POINT_X(point) - on->window.left);
}

int canvas_y(const canvas *on, qs_point point)
{
    return MARGIN + STEP * (on->window.top - QS_POINT_Y(point));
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

/* Where the board goes on beyond the window, so do its lines. */
static void draw_grid(const canvas *on)
{
    const qs_board_options *size = qs_board_describe(on->board);
    board_window window = on->window;
    int left = canvas_x(on, window.left), top = MARGIN - (window.top < size->height - 1) * STEP / 2;
    int right = canvas_x(on, window.right) + (window.right < size->width - 1) * STEP / 2;
    int bottom = canvas_y(on, QS_POINT(0, window.bottom)) + (window.bottom > 0) * STEP / 2;
    for (int x = window.left; x <= window.right; x++)
        fprintf(on->out, "<path d='M%d %dv%d' stroke='#5c4420'/><text x='%d' y='%d'>%c</text>\n",
                canvas_x(on, x), top, bottom - top, canvas_x(on, x), MARGIN - 22,
                *name_of_point(on->board, x).text);
    for (int y = window.bottom, start = left - (window.left > 0) * STEP / 2; y <= window.top; y++)
        fprintf(on->out, "<path d='M%d %dh%d' stroke='#5c4420'/><text x='%d' y='%d'>%d</text>\n",
                start, canvas_y(on, QS_POINT(0, y)), right - start, left - 26,
                canvas_y(on, QS_POINT(0, y)) + 4, y + 1);
    qs_point stars[9];
    for (int i = 0, count = qs_board_star_points(on->board, stars); i < count; i++)
        if (canvas_shows(on, stars[i]))
            fprintf(on->out, "<circle cx='%d' cy='%d' r='2.5' fill='#5c4420'/>\n",
                    canvas_x(on, stars[i]), canvas_y(on, stars[i]));
}

static board_window whole_board(const qs_board *board)
{
    const qs_board_options *size = qs_board_describe(board);
    return (board_window){0, 0, size->width - 1, size->height - 1};
}

static canvas canvas_for(FILE *out, const qs_board *board, board_window window, int captions,
                         int least_width)
{
    return (canvas){out,
                    board,
                    max_int(2 * MARGIN + STEP * (window.right - window.left), least_width),
                    2 * MARGIN + STEP * (window.top - window.bottom) + CAPTION * captions - 4,
                    captions,
                    window};
}

int canvas_side(const qs_board *board, int captions)
{
    canvas on = canvas_for(NULL, board, whole_board(board), captions, MIN_WIDTH);
    return max_int(on.width, on.height);
}

canvas canvas_start_part(FILE *out, const qs_board *board, board_window window, const char *title,
                         int captions, int least_width)
{
    canvas on = canvas_for(out, board, window, captions, least_width);
    start_svg(out, on.width, on.height, "font-size='12' text-anchor='middle' fill='#3d2c12'",
              title);
    fputs("<rect width='100%' height='100%' rx='6' fill='" WOOD "'/>\n", out);
    draw_grid(&on);
    return on;
}

canvas canvas_start(FILE *out, const qs_board *board, const char *title, int captions)
{
    return canvas_start_part(out, board, whole_board(board), title, captions, MIN_WIDTH);
}

void canvas_triangle(const canvas *on, qs_point point, qs_colour stone)
{
    fprintf(on->out, "<path d='M%d %dl6 10h-12z' fill='none' stroke='%s' stroke-width='1.5'/>\n",
            canvas_x(on, point), canvas_y(on, point) - 6, stone_fill(!stone));
}

void canvas_cross(const canvas *on, qs_point point, const char *stroke)
{
    fprintf(on->out, "<path d='M%d %dl10 10m0-10l-10 10' stroke='%s' stroke-width='2'/>\n",
            canvas_x(on, point) - 5, canvas_y(on, point) - 5, stroke);
}

void canvas_clear_point(const canvas *on, qs_point point)
{
    fprintf(on->out, "<circle cx='%d' cy='%d' r='9' fill='" WOOD "'/>\n", canvas_x(on, point),
            canvas_y(on, point));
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
