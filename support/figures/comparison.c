/* How the work of minimax and alpha-beta grows with depth, as a table and as plots. */
#include <math.h>
#include <stdlib.h>

#include "host/system.h"
#include "mnk/state.h"
#include "support/boards.h"
#include "support/fail.h"
#include "support/figures/figures.h"
#include "support/figures/slide.h"
#include "support/text.h"

enum { MAX_SERIES = 4, MAX_DEPTH = 12, USUAL_DEPTH = 4, USUAL_NODES = 20000000 };
enum { NODES, CUTOFFS, TIME, MEASURES };

typedef struct series {
    const char *name;
    qs_player_kind kind;
    int width;
    bool is_unordered, is_reversed;
} series;

static const series all_series[][MAX_SERIES] = {
    [BY_DEPTH] = {{"minimax", QS_MINIMAX},
                  {"alpha-beta", QS_ALPHABETA},
                  {"best ten", QS_ALPHABETA, .width = 10}},
    [BY_ORDER] = {{"minimax", QS_MINIMAX},
                  {"worst first", QS_ALPHABETA, .is_reversed = true},
                  {"row by row", QS_ALPHABETA, .is_unordered = true},
                  {"best first", QS_ALPHABETA}},
};

typedef struct row {
    double measures[MEASURES];
    int64_t leaves;
    int32_t value;
} row;

typedef struct table {
    figure base;
    comparison by;
    int depth, series_count;
    uint64_t most_nodes;
    int counts[MAX_SERIES]; /* of depths that were finished */
    row rows[MAX_SERIES][MAX_DEPTH];
} table;

static void rank_in_reverse(void *state, const qs_move *moves, int32_t count, int32_t *ranks)
{
    qs_row_rank(state, moves, count, ranks);
    for (int i = 0; i < count; i++)
        ranks[i] = -ranks[i];
}

/* Deepens until a search outgrows its nodes, or is sure to. */
static qs_status measure(table *self, int index, qs_engine *engine, const qs_board *board,
                         const qs_request *given)
{
    const series *each = &all_series[self->by][index];
    qs_player player = {sizeof player, each->kind, .width = each->width,
                        .unordered = each->is_unordered, .first_of_equals = true};
    qs_game game = *qs_board_game(board);
    game.rank = each->is_reversed ? rank_in_reverse : game.rank;
    void *state = new_game_state(board);
    qs_status status = QS_OK;
    for (row *next = self->rows[index]; self->counts[index] < self->depth;
         next++, self->counts[index]++) {
        int done = self->counts[index];
        if (each->kind == QS_MINIMAX && done > 1 &&
            next[-1].measures[NODES] / next[-2].measures[NODES] * next[-1].measures[NODES] >
                4.0 * (double)self->most_nodes)
            break;
        qs_request request = {sizeof request,
                              .depth = done + 1,
                              .nodes = self->most_nodes,
                              .should_stop = given->should_stop,
                              .context = given->context,
                              .player = &player};
        const qs_report *report;
        int64_t start_us = qs_host_now_us();
        if ((status = qs_engine_search_game(engine, &game, state, &request, &report)) != QS_OK ||
            report->incomplete)
            break;
        *next = (row){{(double)report->nodes, (double)report->cutoffs,
                       (double)(qs_host_now_us() - start_us) / 1000},
                      (int64_t)report->leaves,
                      report->lines[0]->score};
    }
    free(state);
    return status;
}

static bool lacks_rows(const table *self)
{
    for (int i = 0; i < self->series_count; i++)
        if (self->counts[i] < self->depth)
            return true;
    return false;
}

static void print(const figure *base, int step, FILE *out)
{
    (void)step;
    const table *self = (const table *)base;
    fputs("depth  search           value        nodes       leaves   cut-offs        time\n", out);
    for (int depth = 0; depth < self->depth; depth++) {
        for (int i = 0; i < self->series_count; i++) {
            const row *each = &self->rows[i][depth];
            if (depth < self->counts[i])
                fprintf(out, "%5d  %-11s %10s %12s %12s %10s %8.2f ms\n", depth + 1,
                        all_series[self->by][i].name,
                        abs(each->value) <= QS_MAX_VALUE ? with_commas(each->value).text
                        : each->value > 0                ? "win"
                                                         : "loss",
                        with_commas((int64_t)each->measures[NODES]).text,
                        with_commas(each->leaves).text,
                        with_commas((int64_t)each->measures[CUTOFFS]).text, each->measures[TIME]);
        }
    }
    if (lacks_rows(self))
        fprintf(out, "Searches of over %s nodes are left out.\n",
                with_commas((int64_t)self->most_nodes).text);
}

static void describe(const figure *base, data_writer *to)
{
    const table *self = (const table *)base;
    to->open(to, "rows", true);
    for (int i = 0; i < self->series_count; i++) {
        for (int depth = 0; depth < self->counts[i]; depth++) {
            const row *each = &self->rows[i][depth];
            to->open(to, NULL, false);
            to->text(to, "search", all_series[self->by][i].name);
            to->number(to, "depth", depth + 1);
            to->number(to, "value", each->value);
            to->number(to, "nodes", each->measures[NODES]);
            to->number(to, "leaves", (double)each->leaves);
            to->number(to, "cutoffs", each->measures[CUTOFFS]);
            to->number(to, "time_ms", each->measures[TIME]);
            to->close(to);
        }
    }
    to->close(to);
}

static const struct {
    const char *colour, *dashes, *mark;
} looks[MAX_SERIES] = {
    {INK, "none", "m-6-6h12v12h-12z"},
    {ACCENT, "10 5", "m-7 0a7 7 0 1 0 14 0a7 7 0 1 0-14 0"},
    {WARNING, "3 5", "m0-8l8 14h-16z"},
    {"#2e7d32", "14 4 3 4", "m0-9l8 9-8 9-8-9z"},
};

static void draw_segment(FILE *out, int index, double x, double y, double to_x, double to_y)
{
    fprintf(out,
            "<path d='M%.1f %.1fL%.1f %.1f' stroke='%s' stroke-width='3' stroke-dasharray='%s'/>",
            x, y, to_x, to_y, looks[index].colour, looks[index].dashes);
}

static void draw_mark(FILE *out, int index, double x, double y)
{
    fprintf(out, "<path d='M%.1f %.1f%s' fill='%s'/>\n", x, y, looks[index].mark,
            looks[index].colour);
}

static number_text power_of_ten(int exponent)
{
    number_text out;
    snprintf(out.text, sizeof out.text, "%g%s", pow(10, exponent < 3 ? exponent : exponent % 3),
             exponent < 3   ? ""
             : exponent < 6 ? "k"
             : exponent < 9 ? "M"
                            : "G");
    return out;
}

/* On a scale of logarithms, which has no place for 0. */
static void draw_plot(const table *self, int which, FILE *out, box panel)
{
    static const char *const headings[] = {"Nodes", "Cut-offs", "Time, in ms"};
    double low = which == TIME ? -2 : 0, high = low + 1;
    for (int i = 0; i < self->series_count; i++)
        for (int depth = 0; depth < self->counts[i]; depth++)
            high = fmax(high, ceil(log10(self->rows[i][depth].measures[which])));
    fprintf(out, "<g id='%s'>\n", which == TIME ? "time" : which == NODES ? "nodes" : "cutoffs");
    panel = under_heading(out, (box){panel.left + 66, panel.top, panel.width - 84, panel.height},
                          22, headings[which]);
    panel.top += 8;
    panel.height -= 66;
    double bottom = panel.top + panel.height, step = panel.width / self->depth;
    for (int exponent = (int)low; exponent <= high; exponent++) {
        double y = bottom - panel.height * (exponent - low) / (high - low);
        fprintf(out, "<path d='M%.1f %.1fh%.1f' stroke='#d4d4d4'/>", panel.left, y, panel.width);
        slide_text(out, panel.left - 8, y, 18, RIGHT, "%s", power_of_ten(exponent).text);
    }
    for (int depth = 0; depth < self->depth; depth++)
        slide_text(out, panel.left + step * (depth + 0.5), bottom + 22, 18, PLAIN, "%d", depth + 1);
    slide_text(out, panel.left + panel.width / 2, bottom + 46, 18, IN(MUTED), "depth");
    for (int i = 0; i < self->series_count; i++) {
        double last_y = 0;
        for (int depth = 0; depth < self->counts[i]; depth++) {
            double value = self->rows[i][depth].measures[which],
                   x = panel.left + step * (depth + 0.5);
            double y = value > 0 || which == TIME
                           ? bottom - panel.height * (fmax(log10(value), low) - low) / (high - low)
                           : 0;
            if (y > 0 && last_y > 0)
                draw_segment(out, i, x - step, last_y, x, y);
            if ((last_y = y) > 0)
                draw_mark(out, i, x, y);
        }
    }
    fputs("</g>\n", out);
}

static void draw(const figure *base, int step, FILE *out)
{
    enum { KEY_HEIGHT = 44, KEY_WIDTH = 240 };
    (void)step;
    const table *self = (const table *)base;
    slide_start(out, self->by == BY_DEPTH ? "What each ply costs"
                                          : "What the order of the moves is worth to alpha-beta");
    box body = SLIDE_BODY;
    for (int i = 0; i < self->series_count; i++) {
        double x = body.left + (body.width - KEY_WIDTH * self->series_count) / 2 + KEY_WIDTH * i +
                   20,
               y = body.top + 12;
        draw_segment(out, i, x, y, x + 64, y);
        draw_mark(out, i, x + 32, y);
        slide_text(out, x + 74, y, 21, LEFT, "%s", all_series[self->by][i].name);
    }
    body.top += KEY_HEIGHT;
    body.height -= KEY_HEIGHT;
    for (int which = 0; which < MEASURES; which++)
        draw_plot(self, which, out, column_of(body, which, MEASURES));
    char caption[300] = "";
    append_text(caption, sizeof caption,
                self->by == BY_DEPTH
                    ? "Alpha-beta finds minimax's value. Trying only the best ten moves is quicker "
                      "still, but may miss it."
                    : "Every order finds minimax's value. Best and worst are by greedy's score.");
    if (lacks_rows(self))
        append_text(caption, sizeof caption, " Searches of over %s nodes are left out.",
                    with_commas((int64_t)self->most_nodes).text);
    slide_end(out, caption);
}

static void destroy(figure *base)
{
    free(base);
}

figure *comparison_figure(qs_engine *engine, const qs_board *board, const qs_request *request,
                          comparison by, figure_error *error)
{
    if (QS_IS_GO(qs_board_describe(board)->rules))
        return refuse_figure(error,
                             "this comparison is for row games, whose moves greedy can rank");
    if (request->depth > MAX_DEPTH)
        return refuse_figure(error, "the depth may be up to %d", MAX_DEPTH);
    table *self = allocated(malloc(sizeof *self));
    *self = (table){{0, print, draw, describe, destroy},
                    by,
                    request->depth ? request->depth : USUAL_DEPTH,
                    by == BY_DEPTH ? 3 : 4,
                    request->nodes ? request->nodes : USUAL_NODES};
    qs_status status = qs_board_result(board) == QS_PLAYING ? QS_OK : QS_ERROR_GAME_OVER;
    for (int i = 0; i < self->series_count && status == QS_OK; i++)
        status = measure(self, i, engine, board, request);
    if (status == QS_OK && !(request->should_stop && request->should_stop(request->context)))
        return &self->base;
    free(self);
    return refuse_figure(error, "%s",
                         status == QS_OK ? "the comparison was stopped" : qs_status_text(status));
}
