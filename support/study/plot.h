/* A study's results as an SVG plot: a panel for each measure, and a row for each subject. */
#ifndef QS_SUPPORT_STUDY_PLOT_H
#define QS_SUPPORT_STUDY_PLOT_H

#include "support/study/results.h"

/* A text_printer of `results`. */
void print_plot(FILE *out, const void *all);

#endif
