/* Greedy's score of each point, in its two parts. */
#ifndef QS_SUPPORT_FIGURES_GREEDY_H
#define QS_SUPPORT_FIGURES_GREEDY_H

#include "support/figures/figures.h"

figure *greedy_figure(qs_engine *engine, const qs_board *board, const qs_request *request,
                      figure_error *error);

#endif
