/* One round of MCTS, with the tree that the rounds before it grew. */
#ifndef QS_SUPPORT_FIGURES_MCTS_ROUND_H
#define QS_SUPPORT_FIGURES_MCTS_ROUND_H

#include "search/mcts/ucb.h"
#include "support/figures/figures.h"

enum { BEFORE, SELECTION, EXPANSION, SIMULATION, BACKUP, PHASES };

typedef struct round_node {
    qs_move move;
    uint32_t visits,
        reward; /* before the last round; the second in half wins, for the side that moved here */
    int first_child, next; /* 0 if there is none */
} round_node;

typedef struct mcts_round {
    figure base;
    qs_board *board;
    ucb_formula ucb;
    double c;
    int number, done, count;
    round_node *nodes;
    /* The last round. */
    int path[2 * QS_MAX_PLAYOUT],
        depth; /* the root is at 0, and the new node or the game's end at `depth` */
    bool expands;
    qs_move moves[2 * QS_MAX_PLAYOUT];
    int move_count;
    qs_result result;
    qs_move choice; /* of the search, if it ends here */
    const qs_request *request;
} mcts_round;

/* The two terms in units of 2^-24, as the search has them; and their sum in floating point. */
typedef struct ucb_sum {
    int node;
    uint32_t mean, exploration;
    double exact;
} ucb_sum;

/* Of a node's children before the round, the highest first. The caller frees them. */
ucb_sum *ucb_sums(const mcts_round *self, int ply, int *count);

/* The plies at which selection chose a child. */
static inline int selections_of(const mcts_round *self)
{
    return self->depth - self->expands;
}

/* In half wins, for the side that moved into the node at a ply. */
uint32_t reward_at(const mcts_round *self, int ply);

typedef struct phase_text {
    char text[300];
} phase_text;

const char *phase_name(int phase);
phase_text phase_text_of(const mcts_round *self, int phase);

/* mcts_drawing.c */
void draw_mcts_round(const figure *base, int step, FILE *out);

#endif
