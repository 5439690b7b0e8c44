/* As a problem book prints an answer: the part of the board that matters, with the main line
 * numbered, and the moves that fail lettered. */
#include "support/draw/life_svg.h"

#include <string.h>

#include "base/integer.h"
#include "support/boards.h"
#include "support/draw/svg_board.h"
#include "support/text.h"

enum { WINDOW_MARGIN = 1, NEAR_EDGE = 2, SHOWN_MOVES = 9, MOST_LETTERS = 6 };

typedef struct caption {
    char text[200];
} caption;

static void widen(int *low, int *high, int size)
{
    *low = *low <= WINDOW_MARGIN + NEAR_EDGE ? 0 : *low - WINDOW_MARGIN;
    *high = *high >= size - 1 - WINDOW_MARGIN - NEAR_EDGE ? size - 1 : *high + WINDOW_MARGIN;
}

static board_window window_of(const life_view *view)
{
    const qs_board_options *size = qs_board_describe(view->board);
    const qs_life *life = view->life;
    board_window window = {size->width, size->height, 0, 0};
    bool has_region = life->marks[life->target] & QS_LIFE_REGION;
    for (qs_point point = 0; point < QS_POINT(0, size->height); point++) {
        if (has_region && life->exact ? !(life->marks[point] & (QS_LIFE_TARGET | QS_LIFE_REGION))
                                      : QS_POINT_X(point) >= size->width)
            continue;
        window = (board_window){
            min_int(window.left, QS_POINT_X(point)), min_int(window.bottom, QS_POINT_Y(point)),
            max_int(window.right, QS_POINT_X(point)), max_int(window.top, QS_POINT_Y(point))};
    }
    widen(&window.left, &window.right, size->width);
    widen(&window.bottom, &window.top, size->height);
    return window;
}

static void draw_label(const canvas *on, qs_point point, const char *fill, char label)
{
    fprintf(on->out, "<text x='%d' y='%d' font-size='16' font-weight='bold' fill='%s'>%c</text>\n",
            canvas_x(on, point), canvas_y(on, point) + 6, fill, label);
}

static void draw_stones(const canvas *on, const qs_life *life)
{
    for (int y = on->window.bottom; y <= on->window.top; y++) {
        for (qs_point point = QS_POINT(on->window.left, y); point <= QS_POINT(on->window.right, y);
             point++) {
            qs_colour stone = qs_board_stone(on->board, point);
            if (stone != QS_EMPTY)
                canvas_stone(on, point, stone, false);
            if (life->marks[point] & QS_LIFE_TARGET)
                canvas_triangle(on, point, stone);
        }
    }
}

void print_life_svg(FILE *out, const void *context)
{
    const life_view *view = context;
    const qs_life *life = view->life;
    const qs_life_line *best = life->lines[0];
    caption captions[3 + MOST_LETTERS] = {0};
    int count = 2, letters = min_int(life->line_count - 1, MOST_LETTERS);
    append_text(captions[0].text, sizeof captions->text, "%s.", life->text);
    append_text(captions[1].text, sizeof captions->text, "%s.", best->text);

    char labels[QS_POINT_LIMIT] = {0};
    for (int i = 0; i < min_int(best->length, SHOWN_MOVES) && best->moves[i] != QS_PASS; i++) {
        qs_point point = best->moves[i];
        if (!labels[point] && qs_board_stone(view->board, point) == QS_EMPTY)
            labels[point] = (char)('1' + i);
        else
            append_text(captions[2].text, sizeof captions->text, "%s%d at %s",
                        *captions[2].text ? ", " : "", i + 1,
                        name_of_point(view->board, point).text);
    }
    count += *captions[2].text != 0;
    for (int i = 0, letter = 'a'; i < letters; i++, count++) {
        const qs_life_line *line = life->lines[1 + i];
        if (line->moves[0] != QS_PASS && !labels[line->moves[0]]) {
            labels[line->moves[0]] = (char)letter;
            append_text(captions[count].text, sizeof captions->text, "%c: ", letter++);
        }
        append_text(captions[count].text, sizeof captions->text, "%s.", line->text);
    }

    size_t longest = 0;
    for (int i = 0; i < count; i++)
        longest = strlen(captions[i].text) > longest ? strlen(captions[i].text) : longest;
    canvas on = canvas_start_part(out, view->board, window_of(view), life->text, count,
                                  24 + 7 * (int)longest);
    draw_stones(&on, life);
    for (qs_point point = 0; point < QS_POINT_LIMIT; point++) {
        if (!labels[point] || !canvas_shows(&on, point))
            continue;
        qs_colour colour = best->colour ^ (labels[point] - '1') % 2;
        if (labels[point] < 'a')
            canvas_stone(&on, point, colour, false);
        else
            canvas_clear_point(&on, point);
        draw_label(&on, point, labels[point] < 'a' ? stone_fill(!colour) : "#8c1d18",
                   labels[point]);
    }
    for (int i = 0; i < count; i++)
        canvas_caption(&on, captions[i].text, 13);
    canvas_end(&on);
}
