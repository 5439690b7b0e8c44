#include "support/figures/greedy.h"

#include <stdlib.h>

#include "support/boards.h"
#include "support/fail.h"
#include "support/figures/grid.h"
#include "support/text.h"

enum { ATTACK, DEFENCE, PRINTED_POINTS = 10 };

typedef struct greedy {
    figure base;
    qs_board *board;
    qs_line choice;
    int32_t scores[2][QS_POINT_LIMIT];
    int32_t count;
    qs_point points[QS_POINT_LIMIT]; /* greedy's move, and then the highest first */
} greedy;

static int32_t sum_at(const greedy *self, qs_point point)
{
    return self->scores[ATTACK][point] + self->scores[DEFENCE][point];
}

static void sort_points(greedy *self, qs_point chosen)
{
    for (int i = 1; i < self->count; i++) {
        qs_point point = self->points[i], *at = &self->points[i];
        for (; at > self->points && at[-1] != chosen &&
               (point == chosen || sum_at(self, point) > sum_at(self, at[-1]));
             at--)
            at[0] = at[-1];
        *at = point;
    }
}

typedef struct sentence {
    char text[200];
} sentence;

static sentence choice_of(const greedy *self)
{
    qs_point move = *self->points;
    sentence out = {""};
    append_text(out.text, sizeof out.text, "Greedy plays %s for %s: %s + %s = %s.%s",
                name_of_point(self->board, move).text, colour_name(qs_board_turn(self->board)),
                with_commas(self->scores[ATTACK][move]).text,
                with_commas(self->scores[DEFENCE][move]).text, with_commas(sum_at(self, move)).text,
                self->choice.proven     ? " It always takes a win."
                : self->choice.is_block ? " It always stops a win."
                                        : "");
    return out;
}

static void print(const figure *base, int step, FILE *out)
{
    (void)step;
    const greedy *self = (const greedy *)base;
    fputs("point     attack    defence        sum\n", out);
    for (const qs_point *at = self->points;
         at < self->points + self->count && at < self->points + PRINTED_POINTS; at++)
        fprintf(out, "%-5s %10s %10s %10s\n", name_of_point(self->board, *at).text,
                with_commas(self->scores[ATTACK][*at]).text,
                with_commas(self->scores[DEFENCE][*at]).text, with_commas(sum_at(self, *at)).text);
    fprintf(out, "%s\n", choice_of(self).text);
}

static void describe(const figure *base, data_writer *to)
{
    const greedy *self = (const greedy *)base;
    to->text(to, "move", name_of_point(self->board, *self->points).text);
    to->number(to, "score", sum_at(self, *self->points));
    to->open(to, "terms", true);
    for (const qs_point *at = self->points; at < self->points + self->count; at++) {
        to->open(to, NULL, false);
        to->text(to, "point", name_of_point(self->board, *at).text);
        to->number(to, "attack", self->scores[ATTACK][*at]);
        to->number(to, "defence", self->scores[DEFENCE][*at]);
        to->number(to, "value", sum_at(self, *at));
        to->close(to);
    }
    to->close(to);
}

static number_text brief(int32_t score)
{
    number_text out = with_commas(score);
    if (abs(score) >= 999500)
        snprintf(out.text, sizeof out.text, "%.2gM", score / 1e6);
    else if (abs(score) >= 1000)
        snprintf(out.text, sizeof out.text, abs(score) < 9950 ? "%.2gk" : "%.0fk", score / 1e3);
    return out;
}

static void draw(const figure *base, int step, FILE *out)
{
    (void)step;
    const greedy *self = (const greedy *)base;
    slide_start(out, "Greedy's score of each point");
    for (int part = ATTACK; part <= DEFENCE; part++) {
        char heading[64] = "";
        append_text(heading, sizeof heading, "%s: what %s would gain", part ? "Defence" : "Attack",
                    colour_name(qs_board_turn(self->board) ^ part));
        grid on = grid_start(out, self->board, window_around(self->board, self->points, 1, 2),
                             under_heading(out, column_of(SLIDE_BODY, part, 2), 24, heading),
                             WITH_LABELS | WITH_CELLS);
        grid_stones(&on);
        grid_square(&on, *self->points, 1, "fill='#dce9f7' stroke='" ACCENT "' stroke-width='4'");
        for (const qs_point *at = self->points; at < self->points + self->count; at++)
            if (grid_shows(&on, *at))
                slide_text(out, grid_x(&on, *at), grid_y(&on, *at),
                           on.cell < 80 ? 0.35 * on.cell : 28,
                           abs(self->scores[part][*at]) >= 1000 ? BOLD : IN(MUTED), "%s",
                           brief(self->scores[part][*at]).text);
    }
    slide_end(out, choice_of(self).text);
}

static void destroy(figure *base)
{
    qs_board_destroy(((greedy *)base)->board);
    free(base);
}

figure *greedy_figure(qs_engine *engine, const qs_board *board, const qs_request *request,
                      figure_error *error)
{
    const qs_report *report;
    qs_status status = qs_engine_search(
        engine, board,
        &(qs_request){sizeof *request, .seed = request->seed, .player = request->player}, &report);
    if (status != QS_OK)
        return refuse_figure(error, "%s", qs_status_text(status));
    greedy *self = allocated(malloc(sizeof *self));
    *self = (greedy){{0, print, draw, describe, destroy}, copy_of_board(board), *report->lines[0]};
    qs_board_greedy_scores(board, request->player, self->scores[ATTACK], self->scores[DEFENCE]);
    self->count = qs_board_legal_moves(board, self->points);
    sort_points(self, report->lines[0]->moves[0]);
    return &self->base;
}
