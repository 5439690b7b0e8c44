/* A finished study as a figure. */
#include <stdlib.h>

#include "support/fail.h"
#include "support/study/plot.h"
#include "support/study/trials.h"

typedef struct finished_study {
    figure base;
    results results;
} finished_study;

static const results *results_of(const figure *base)
{
    return &((const finished_study *)base)->results;
}

static void print(const figure *base, int step, FILE *out)
{
    (void)step;
    for (int i = 0; i < results_of(base)->count; i++)
        print_measurement(out, results_of(base), &results_of(base)->list[i]);
}

static void draw(const figure *base, int step, FILE *out)
{
    (void)step;
    print_plot(out, results_of(base));
}

static void describe(const figure *base, data_writer *to)
{
    to->open(to, "rows", true);
    for (int i = 0; i < results_of(base)->count; i++) {
        to->open(to, NULL, false);
        describe_measurement(&results_of(base)->list[i], to);
        to->close(to);
    }
    to->close(to);
}

static void destroy(figure *base)
{
    free(base);
}

figure *study_figure(const study *self)
{
    finished_study *made = allocated(malloc(sizeof *made));
    *made = (finished_study){{0, print, draw, describe, destroy}, self->results};
    return &made->base;
}
