/* The figures. Each function does the work, and gives null with an error if it cannot. A figure
 * keeps its own copy of the board. Of a request, the player, depth, nodes, seed and should_stop
 * count. */
#ifndef QS_SUPPORT_FIGURES_FIGURES_H
#define QS_SUPPORT_FIGURES_FIGURES_H

#include <quinstone/quinstone.h>

#include "support/figures/figure.h"

/* The tree of minimax or alpha-beta, with mirror images merged if the request is `distinct`. */
figure *tree_figure(qs_engine *engine, const qs_board *board, const qs_request *request,
                    bool is_negamax, figure_error *error);

typedef struct typed_question {
    const char *leaves;
    int branching; /* 0 if the text has brackets */
    bool prunes, min_starts, is_negamax;
} typed_question;

figure *typed_tree_figure(const typed_question *question, figure_error *error);

/* The terms of the player's evaluation; or for greedy, its score of each point. */
figure *evaluation_figure(qs_engine *engine, const qs_board *board, const qs_request *request,
                          figure_error *error);

/* The four phases of the last of the request's nodes. The engine must have one thread. */
enum { MAX_FIGURE_ROUNDS = 100000 };
figure *mcts_figure(qs_engine *engine, const qs_board *board, const qs_request *request,
                    figure_error *error);

/* The board, which may be null, only names the points. A null element is the usual cross. */
figure *operation_figure(qs_operation operation, const qs_bitboard *image,
                         const qs_bitboard *element, const qs_board *board);
figure *liberties_figure(const qs_board *board, qs_point stone, figure_error *error);
figure *eyes_figure(const qs_board *board, qs_colour colour, figure_error *error);

/* The grids of one method of influence, whose request gives its passes; and the territory by every
 * method. */
figure *influence_figure(qs_scorer *scorer, const qs_board *board, const qs_score_request *request,
                         figure_error *error);
figure *methods_figure(qs_scorer *scorer, const qs_board *board, const qs_score_request *request,
                       figure_error *error);

/* The work of three searches, or of alpha-beta in three orders, at each depth up to the request's.
 * A search that would need more than its nodes is left out. */
typedef enum comparison { BY_DEPTH, BY_ORDER } comparison;
figure *comparison_figure(qs_engine *engine, const qs_board *board, const qs_request *request,
                          comparison by, figure_error *error);

#endif
