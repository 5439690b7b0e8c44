#include "support/study/results.h"

#include <inttypes.h>
#include <math.h>

void print_measurement(FILE *out, const results *all, const measurement *found)
{
    if (found == all->list || found[-1].measure != found->measure)
        fprintf(out, "%s%s\n", found == all->list ? "" : "\n", found->measure->caption);
    fprintf(out, "  %-12s %-12s", found->subject, found->variant);
    if (found->playouts)
        fprintf(out, " %7" PRIu64 " playouts", found->playouts);
    fprintf(out, " %10.4g", found->figure.value);
    if (found->figure.low < found->figure.high)
        fprintf(out, "  (%.4g to %.4g)", found->figure.low, found->figure.high);
    fputc('\n', out);
}

static void put_if_finite(data_writer *to, const char *key, double number)
{
    if (isfinite(number))
        to->number(to, key, number);
    else
        to->text(to, key, NULL);
}

void describe_measurement(const measurement *found, data_writer *to)
{
    to->text(to, "measure", found->measure->name);
    to->text(to, "subject", found->subject);
    to->text(to, "variant", found->variant);
    to->number(to, "playouts", (double)found->playouts);
    to->number(to, "samples", (double)found->samples);
    put_if_finite(to, "value", found->figure.value);
    put_if_finite(to, "low", found->figure.low);
    put_if_finite(to, "high", found->figure.high);
}

void print_results_csv(FILE *out, const void *context)
{
    const results *all = context;
    fputs("measure,subject,variant,playouts,samples,value,low,high\n", out);
    for (const measurement *found = all->list; found < all->list + all->count; found++)
        fprintf(out, "%s,%s,%s,%" PRIu64 ",%" PRIu64 ",%.6g,%.6g,%.6g\n", found->measure->name,
                found->subject, found->variant, found->playouts, found->samples,
                found->figure.value, found->figure.low, found->figure.high);
}
