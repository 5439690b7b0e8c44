/* A review as a picture: its graph, and the mistakes below it. In Go it also has a bar for each
 * move's loss, and diagrams of the worst moves. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/integer.h"
#include "cli/render/review_diagram.h"
#include "support/draw/svg_board.h"
#include "support/fail.h"
#include "support/line_text.h"

enum {
    WIDTH = 820,
    LEFT = 90,
    RIGHT = 790,
    TOP = 60,
    HALF_HEIGHT = 90,
    LINE = 18,
    SHOWN_MOVES = 18
};
enum { MIDDLE = TOP + HALF_HEIGHT, BOTTOM = MIDDLE + HALF_HEIGHT };
enum { LABEL_WIDTH = 34, LABEL_HEIGHT = 12 };
enum { BAR_HEIGHT = 50, BARS_MIDDLE = BOTTOM + 2 * LINE + BAR_HEIGHT, BAR_SCALE_STEP = 5 };
enum { SHOWN_DIAGRAMS = 6, DIAGRAM_GAP = 10, MAX_SMALL_BOARD = 11 };

typedef struct chart {
    FILE *out;
    const reviewed_game *game;
    int scale;
} chart;

static double x_of(const chart *self, int number)
{
    return LEFT + (double)(RIGHT - LEFT) * number / max_int(self->game->review->move_count, 1);
}

static double y_of(const chart *self, int number)
{
    return MIDDLE - HALF_HEIGHT * graph_height(self->game, self->scale, number);
}

static void draw_axes(const chart *self)
{
    int moves = self->game->review->move_count, step = moves > 400   ? 500
                                                       : moves > 100 ? 50
                                                       : moves > 20  ? 10
                                                                     : 1;
    fprintf(self->out, "<rect x='%d' y='%d' width='%d' height='%d' fill='#f4efe4'/>\n", LEFT, TOP,
            RIGHT - LEFT, 2 * HALF_HEIGHT);
    for (int side = 0; side < 2; side++)
        fprintf(self->out, "<text x='%d' y='%d' text-anchor='end'>%s %s%d%s</text>\n", LEFT - 8,
                side ? BOTTOM : TOP + 9, side ? "White" : "Black", self->scale ? "+" : "",
                self->scale ? self->scale : 100, self->scale ? "" : "%");
    fprintf(self->out, "<text x='%d' y='%d' text-anchor='end'>even</text>\n", LEFT - 8, MIDDLE + 4);
    for (int number = 0; number <= moves; number += step)
        fprintf(self->out, "<text x='%.1f' y='%d' text-anchor='middle'>%d</text>\n",
                x_of(self, number), BOTTOM + LINE + 4, number);
}

static void draw_curve(const chart *self)
{
    const qs_review *review = self->game->review;
    int first = review->move_count; /* a review goes from the end backwards */
    while (first && review->moves[first - 1]->is_searched)
        first--;
    fprintf(self->out, "<path fill='#9a8f7b' fill-opacity='.5' stroke='#3d3528' d='M%g %d",
            x_of(self, first), MIDDLE);
    for (int number = first; number <= review->move_count; number++)
        fprintf(self->out, "L%.1f %.1f", x_of(self, number), y_of(self, number));
    fprintf(self->out, "V%dz'/>\n", MIDDLE);
    for (int number = 0; number <= review->move_count; number++)
        if (review->moves[number]->outcome != QS_PLAYING)
            fprintf(self->out, "<rect x='%.1f' y='%.1f' width='6' height='6' fill='#1d4f91'/>\n",
                    x_of(self, number) - 3, y_of(self, number) - 3);
}

/* A label moves toward the middle until it is clear of those of graver mistakes. */
static void draw_mistakes(const chart *self)
{
    const qs_review *review = self->game->review;
    double label_ys[SHOWN_MISTAKES];
    for (int i = 0; i < min_int(review->mistake_count, SHOWN_MISTAKES); i++) {
        int number = review->mistakes[i];
        double x = x_of(self, number), y = y_of(self, number);
        label_ys[i] = y < MIDDLE || y > BOTTOM - LINE ? y - 9 : y + LINE;
        for (int other = 0; other < i; other++) {
            if (fabs(x_of(self, review->mistakes[other]) - x) < LABEL_WIDTH &&
                fabs(label_ys[other] - label_ys[i]) < LABEL_HEIGHT) {
                label_ys[i] += (y < MIDDLE ? 1.5 : -1.5) * LINE;
                other = -1;
            }
        }
        fprintf(self->out,
                "<circle cx='%.1f' cy='%.1f' r='5' fill='none' stroke='#b3261e' stroke-width='2'/>"
                "<text x='%.1f' y='%.1f' text-anchor='middle' fill='#b3261e' stroke='#f4efe4' "
                "stroke-width='3' paint-order='stroke' "
                "font-weight='bold'>%d%s</text>\n",
                x, y, x, label_ys[i], number, mistake_sign(review->moves[number]));
    }
}

/* Black's losses hang down and White's stand up, as they move the lead. */
static void draw_losses(const chart *self)
{
    const qs_review *review = self->game->review;
    int scale = BAR_SCALE_STEP;
    for (int number = 1; number <= review->move_count; number++)
        while (100 * scale < review->moves[number]->points_lost)
            scale += BAR_SCALE_STEP;
    fprintf(self->out, "<rect x='%d' y='%d' width='%d' height='%d' fill='#f4efe4'/>\n", LEFT,
            BARS_MIDDLE - BAR_HEIGHT, RIGHT - LEFT, 2 * BAR_HEIGHT);
    fprintf(self->out,
            "<g text-anchor='end'><text x='%d' y='%d'>White %d</text><text x='%d' y='%d'>points "
            "lost</text><text x='%d' y='%d'>Black %d</text></g>\n",
            LEFT - 8, BARS_MIDDLE - BAR_HEIGHT + 9, scale, LEFT - 8, BARS_MIDDLE + 4, LEFT - 8,
            BARS_MIDDLE + BAR_HEIGHT, scale);
    double width = fmin(1.5 * (x_of(self, 1) - LEFT), LINE / 2.0);
    for (int number = 1; number <= review->move_count; number++) {
        const qs_reviewed_move *move = review->moves[number];
        double height = BAR_HEIGHT * move->points_lost / (100.0 * scale);
        if (move->points_lost)
            fprintf(self->out, "<path d='M%.1f %dv%.1f' stroke='%s' stroke-width='%.1f'/>\n",
                    x_of(self, number), BARS_MIDDLE, move->colour == QS_BLACK ? height : -height,
                    move->verdict ? "#b3261e" : "#9a8f7b", width);
    }
    fprintf(self->out, "<path d='M%d %dH%d' stroke='#3d3528' stroke-width='.5'/>\n", LEFT,
            BARS_MIDDLE, RIGHT);
}

static void draw_text(const chart *self, int x, int y, const char *text)
{
    fprintf(self->out, "<text x='%d' y='%d'>%s</text>\n", x, y, text);
}

static void draw_line(const chart *self, int *y, const char *title, const qs_line *line)
{
    fprintf(self->out, "<text x='%d' y='%d' fill='#5c5444'>%s: ", LEFT + LINE, *y += LINE, title);
    if (line)
        print_moves(self->out, self->game->file->board, line, SHOWN_MOVES);
    fputs(line ? "</text>\n" : "none is needed</text>\n", self->out);
}

/* This and the next start below `y`, and give the foot of what they have drawn. */
static int draw_words(const chart *self, int y)
{
    const qs_review *review = self->game->review;
    for (int colour = QS_BLACK; colour <= QS_WHITE && review->players[colour]; colour++)
        draw_text(self, LEFT, y += LINE, review->players[colour]->text);
    int first_clause = (int)strcspn(review->summary, ";.");
    first_clause += review->summary[first_clause] != '\0';
    fprintf(self->out, "<text x='%d' y='%d'>%.*s</text>\n", LEFT, y += LINE, first_clause,
            review->summary);
    if (review->summary[first_clause])
        draw_text(self, LEFT, y += LINE, review->summary + first_clause + 1);
    for (int i = 0; i < min_int(review->mistake_count, SHOWN_MISTAKES); i++) {
        const qs_reviewed_move *move = review->moves[review->mistakes[i]];
        fprintf(self->out, "<text x='%d' y='%d' font-weight='bold'>%s</text>\n", LEFT,
                y += 3 * LINE / 2, move->text);
        for (int j = 0; j < move->fate_change_count; j++)
            draw_text(self, LEFT + LINE, y += LINE, move->fate_changes[j]->text);
        draw_line(self, &y, "better", move->better);
        draw_line(self, &y, "refutation", move->refutation);
    }
    return y;
}

static int draw_diagrams(const chart *self, int y)
{
    const qs_review *review = self->game->review;
    int count = min_int(review->mistake_count, SHOWN_DIAGRAMS);
    int columns = qs_board_describe(self->game->file->board)->width <= MAX_SMALL_BOARD ? 3 : 2;
    int step = (RIGHT - LEFT + DIAGRAM_GAP) / columns;
    draw_text(self, LEFT, y += 2 * LINE, DIAGRAM_KEY);
    for (int i = 0; i < count; i++)
        draw_mistake_diagram(self->out, self->game, review->mistakes[i], LEFT + i % columns * step,
                             y + DIAGRAM_GAP + i / columns * step, step - DIAGRAM_GAP);
    return y + (count + columns - 1) / columns * step;
}

/* Gives the picture's height. */
static int draw_all(const chart *self, const char *title)
{
    fprintf(self->out,
            "<rect width='100%%' height='100%%' fill='#fff'/>\n<text x='%d' y='24' "
            "font-size='16'>",
            LEFT);
    print_xml_text(self->out, title);
    fprintf(self->out, "</text>\n<text x='%d' y='24' text-anchor='end'>%s</text>\n", RIGHT,
            self->scale ? "the lead, by estimate" : "the winning chance; squares are proven");
    draw_axes(self);
    draw_curve(self);
    draw_mistakes(self);
    bool is_go = is_review_of_go(self->game);
    if (is_go)
        draw_losses(self);
    int y = draw_words(self, is_go ? BARS_MIDDLE + BAR_HEIGHT + LINE : BOTTOM + 2 * LINE);
    return (is_go && self->game->review->mistake_count ? draw_diagrams(self, y) : y) + LINE;
}

void print_review_svg(FILE *out, const void *game)
{
    char *body;
    size_t length;
    chart self = {allocated(open_memstream(&body, &length)), game, graph_scale(game)};
    char *title = records_title(self.game->file);
    int height = draw_all(&self, title);
    fclose(self.out);
    start_svg(out, WIDTH, height, "font-size='12' fill='#2b2419'", title);
    fprintf(out, "%s</svg>\n", body);
    free(body);
    free(title);
}
