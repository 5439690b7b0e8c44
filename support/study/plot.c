#include "support/study/plot.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "base/integer.h"
#include "support/draw/svg_board.h"

enum {
    LABEL_WIDTH = 150,
    AXIS_WIDTH = 290,
    GAP = 34,
    ROW_HEIGHT = 26,
    TITLE_HEIGHT = 62,
    CAPTION_HEIGHT = 24,
    SCALE_HEIGHT = 44,
    MAX_SERIES = 3,
    MAX_PANELS = 8,
};

/* Shapes tell the series apart as well as colours. */
static const char *const colours[MAX_SERIES] = {"#1b6ca8", "#d9730d", "#2a2a2a"};
static const char *const marks[MAX_SERIES] = {"m-3.2 0a3.2 3.2 0 1 0 6.4 0a3.2 3.2 0 1 0-6.4 0",
                                              "m-3-3h6v6h-6z", "m0-4l4 4-4 4-4-4z"};

typedef struct panel {
    const measurement *first, *end;
    int rows, series;
    double low, high, step; /* of the axis */
    bool has_labels;
    int x, y;
} panel;

static bool same_row(const measurement *a, const measurement *b)
{
    return strcmp(a->subject, b->subject) == 0 && strcmp(a->variant, b->variant) == 0;
}

static void widen(panel *pane, double value)
{
    if (!isfinite(value))
        return;
    pane->low = fmin(pane->low, value);
    pane->high = fmax(pane->high, value);
}

/* The axis holds zero, and ends on round numbers. */
static panel panel_from(const measurement *first, const measurement *end)
{
    panel pane = {first, first};
    for (; pane.end < end && pane.end->measure == first->measure; pane.end++) {
        pane.rows += pane.end == first || !same_row(pane.end, pane.end - 1);
        pane.series += pane.rows == 1;
        widen(&pane, pane.end->figure.low);
        widen(&pane, pane.end->figure.value);
        widen(&pane, pane.end->figure.high);
    }
    pane.high = pane.high > pane.low ? pane.high : 1;
    double rough = (pane.high - pane.low) / 6, power = pow(10, floor(log10(rough)));
    pane.step = power * (rough <= power ? 1 : rough <= 2 * power ? 2 : rough <= 5 * power ? 5 : 10);
    pane.low = floor(pane.low / pane.step) * pane.step;
    pane.high = ceil(pane.high / pane.step) * pane.step;
    return pane;
}

static double x_of(const panel *pane, double value)
{
    double within = fmin(fmax(value, pane->low), pane->high);
    return pane->x + AXIS_WIDTH * (within - pane->low) / (pane->high - pane->low);
}

static void draw_axis(FILE *out, const panel *pane)
{
    int top = pane->y + CAPTION_HEIGHT, height = pane->rows * ROW_HEIGHT;
    fprintf(out, "<text x='%d' y='%d' font-weight='bold'>%s</text>\n", pane->x + AXIS_WIDTH / 2,
            top - 10, pane->first->measure->caption);
    for (int row = 0; row < pane->rows; row += 2)
        fprintf(out, "<rect x='%d' y='%d' width='%d' height='%d' fill='#f2f2f2'/>\n", pane->x,
                top + row * ROW_HEIGHT, AXIS_WIDTH, ROW_HEIGHT);
    for (long tick = lround(pane->low / pane->step); tick <= lround(pane->high / pane->step);
         tick++) {
        double value = (double)tick * pane->step, x = x_of(pane, value);
        fprintf(out, "<path d='M%.1f %dv%d' stroke='%s'/><text x='%.1f' y='%d'>%g</text>\n", x, top,
                height, tick ? "#ddd" : "#777", x, top + height + 15, value);
    }
}

static void draw_mark(FILE *out, int series, double x, double y)
{
    fprintf(out, "<path d='M%.1f %.1f%s' fill='%s'/>\n", x, y, marks[series], colours[series]);
}

static void draw_rows(FILE *out, const panel *pane)
{
    for (const measurement *found = pane->first; found < pane->end; found++) {
        int index = (int)(found - pane->first), series = index % pane->series % MAX_SERIES;
        int row = index / pane->series,
            middle = pane->y + CAPTION_HEIGHT + row * ROW_HEIGHT + ROW_HEIGHT / 2;
        if (pane->has_labels && series == 0)
            fprintf(out, "<text x='%d' y='%d' text-anchor='end'>%s %s</text>\n", pane->x - 10,
                    middle + 4, found->subject, found->variant);
        double y = middle + 7.5 * (series - (pane->series - 1) / 2.0);
        series = found->playouts ? series : MAX_SERIES - 1;
        fprintf(out, "<path d='M%.1f %.1fH%.1f' stroke='%s' stroke-width='1.5'/>",
                x_of(pane, found->figure.low), y, x_of(pane, found->figure.high), colours[series]);
        draw_mark(out, series, x_of(pane, found->figure.value), y);
    }
}

static void draw_key(FILE *out, const panel *pane)
{
    for (int series = 0; pane->first->playouts && series < min_int(pane->series, MAX_SERIES);
         series++) {
        int x = (pane->x > LABEL_WIDTH ? LABEL_WIDTH : 16) + 150 * series;
        draw_mark(out, series, x, 44);
        fprintf(out, "<text x='%d' y='48' text-anchor='start'>%" PRIu64 " playouts a move</text>\n",
                x + 10, pane->first[series].playouts);
    }
}

/* Returns how many panels there are. One that has its left neighbour's rows shares their labels. */
static int lay_out(const results *all, panel *panels, int *width, int *height)
{
    int count = 0, x = 0, y = TITLE_HEIGHT;
    const measurement *left = all->list;
    *width = LABEL_WIDTH + AXIS_WIDTH + GAP;
    *height = y;
    for (const measurement *next = all->list;
         next < all->list + all->count && count < MAX_PANELS;) {
        panel *pane = &panels[count];
        *pane = panel_from(next, all->list + all->count);
        next = pane->end;
        if (pane->first->measure->is_unplotted)
            continue;
        if (count % all->plot_columns == 0) {
            x = 0;
            y = *height;
        }
        pane->has_labels = !x || !same_row(pane->first, left);
        pane->x = x + (pane->has_labels ? LABEL_WIDTH : 0);
        pane->y = y;
        x = pane->x + AXIS_WIDTH + GAP;
        left = pane->first;
        *width = max_int(*width, x);
        *height = max_int(*height, y + CAPTION_HEIGHT + pane->rows * ROW_HEIGHT + SCALE_HEIGHT);
        count++;
    }
    return count;
}

void print_plot(FILE *out, const void *context)
{
    const results *all = context;
    panel panels[MAX_PANELS] = {0};
    int width, height, count = lay_out(all, panels, &width, &height);
    start_svg(out, width, height, "font-size='11' text-anchor='middle' fill='#222'", all->title);
    fprintf(out,
            "<rect width='100%%' height='100%%' fill='white'/>\n"
            "<text x='%d' y='24' font-size='16' text-anchor='start'>%s</text>\n",
            all->plot_columns > 1 ? LABEL_WIDTH - 4 : 12, all->title);
    for (const panel *pane = panels; pane < panels + count; pane++) {
        draw_axis(out, pane);
        draw_rows(out, pane);
    }
    if (count)
        draw_key(out, &panels[count - 1]);
    fputs("</svg>\n", out);
}
