/* One position of Go, as each scoring method shares it out. */
#include <stdlib.h>
#include <string.h>

#include "support/fail.h"
#include "support/figures/figures.h"
#include "support/figures/grid.h"
#include "support/text.h"
#include "support/verdicts.h"

enum { METHODS = QS_BOUZY_EDGES + 1 };

typedef struct verdict {
    uint8_t marks[QS_POINT_LIMIT];
    int points[2];
    int32_t lead;
} verdict;

typedef struct methods {
    figure base; /* has a step for each */
    qs_board *board;
    bool is_finished;
    verdict verdicts[METHODS];
} methods;

static void print(const figure *base, int step, FILE *out)
{
    const methods *self = (const methods *)base;
    if (step == WHOLE_FIGURE)
        fprintf(out, "method       Black's  White's  %s\n",
                self->is_finished ? "result" : "estimate");
    for (qs_method method = 0; method < METHODS; method++) {
        const verdict *each = &self->verdicts[method];
        if (step == WHOLE_FIGURE || step == method)
            fprintf(out, "%-11s %8d %8d  %s\n", method_name(method), each->points[QS_BLACK],
                    each->points[QS_WHITE], result_text_of(each->lead).text);
    }
}

static void describe(const figure *base, data_writer *to)
{
    const methods *self = (const methods *)base;
    to->flag(to, "finished", self->is_finished);
    to->open(to, "methods", true);
    for (qs_method method = 0; method < METHODS; method++) {
        const verdict *each = &self->verdicts[method];
        to->open(to, NULL, false);
        to->text(to, "method", method_name(method));
        to->number(to, "black", each->points[QS_BLACK]);
        to->number(to, "white", each->points[QS_WHITE]);
        to->number(to, "lead", each->lead / 100.0);
        to->close(to);
    }
    to->close(to);
}

static void draw_method(const methods *self, qs_method method, FILE *out, box panel)
{
    const verdict *each = &self->verdicts[method];
    char heading[64] = "";
    append_text(heading, sizeof heading, "%s: %d and %d, %s", method_name(method),
                each->points[QS_BLACK], each->points[QS_WHITE], result_text_of(each->lead).text);
    panel.height -= 4;
    grid on = grid_start(out, self->board, whole_window(self->board),
                         under_heading(out, panel, 19, heading), 0);
    FOR_EACH_SHOWN(point, &on)
    {
        grid_square(&on, point, 1,
                    each->marks[point] & QS_MARK_BLACK_TERRITORY ? "fill='#4d6480'"
                    : each->marks[point] & QS_MARK_WHITE_TERRITORY
                        ? "fill='white'"
                        : "fill='#b89a56' fill-opacity='.5'");
    }
    grid_stones(&on);
    fprintf(out, "<path d='M%.1f %.1fh%.1fV%.1fH%.1fz' fill='none' stroke='" MUTED "'/>\n", on.left,
            on.top, on.cell * (on.window.right + 1), grid_bottom(&on), on.left);
}

static void draw(const figure *base, int step, FILE *out)
{
    const methods *self = (const methods *)base;
    slide_start(out, "Who holds what, by each method");
    if (step != WHOLE_FIGURE)
        draw_method(self, step, out, SLIDE_BODY);
    /* The two that use no influence have the first row. */
    for (qs_method method = 0; method < METHODS && step == WHOLE_FIGURE; method++) {
        bool is_below = method >= QS_ZOBRIST;
        box panel =
            column_of(row_of(SLIDE_BODY, is_below, 2), is_below ? method - QS_ZOBRIST : method, 3);
        panel.left += is_below ? 0 : panel.width / 2;
        draw_method(self, method, out, panel);
    }
    slide_end(out, self->is_finished
                       ? "Black's territory is dark and White's is white. Each heading gives "
                         "Black's points, White's, and the result."
                       : "Black's likely territory is dark and White's is white. Each heading "
                         "gives Black's points, White's, and an estimate of the result.");
}

static void destroy(figure *base)
{
    qs_board_destroy(((methods *)base)->board);
    free(base);
}

figure *methods_figure(qs_scorer *scorer, const qs_board *board, const qs_score_request *request,
                       figure_error *error)
{
    if (!QS_IS_GO(qs_board_describe(board)->rules))
        return refuse_figure(error, "the methods need a board of Go");
    methods *self = allocated(malloc(sizeof *self));
    *self = (methods){{METHODS, print, draw, describe, destroy}, copy_of_board(board)};
    for (qs_score_request own = *request; own.method < METHODS; own.method++) {
        const qs_score *score;
        qs_status status = qs_scorer_score(scorer, board, &own, &score);
        if (status != QS_OK) {
            destroy(&self->base);
            return refuse_figure(error, "%s", qs_status_text(status));
        }
        verdict *each = &self->verdicts[own.method];
        *each = (verdict){
            .points = {score->tallies[QS_BLACK]->territory, score->tallies[QS_WHITE]->territory},
            .lead = score->lead};
        memcpy(each->marks, score->marks, (size_t)QS_POINT(0, qs_board_describe(board)->height));
        self->is_finished = score->finished;
    }
    return &self->base;
}
