/* The game that the solver plays on a region. The attacker wins by capturing all the target stones,
 * and the defender by giving one of them two eyes or joining it to its frame.
 *
 * A ko fight is modelled as in GoTools (Wolf, 1994): one side has a number of ko threats elsewhere,
 * and spends one to retake a ko at once.
 *
 * If play never ends, the defender has survived, as in a seki. When the question is whether it can
 * get two eyes, it has failed instead. The side that must bring the game to an end is the prover.
 */
#ifndef QS_GO_SOLVE_GAME_H
#define QS_GO_SOLVE_GAME_H

#include "go/solve/graph.h"

typedef struct local_position {
    vertex_set stones[2];
    vertex_set targets; /* those that are still on the board */
    uint8_t turn;
    uint8_t ko;      /* where the side to move would retake a ko, or NO_VERTEX */
    int8_t threats;  /* the defender's if positive, and otherwise the attacker's */
    bool was_passed; /* the prover is to move, and its opponent has just passed */
    bool needs_eyes;
    bool allows_suicide;
    /* As under territory rules, where life is judged after two passes with no ko threats. */
    bool ends_threats;
} local_position;

static inline vertex_set local_empty(const region_graph *graph, const local_position *position)
{
    return graph->all & ~(position->stones[DEFENDER] | position->stones[ATTACKER]);
}

static inline int local_prover(const local_position *position)
{
    return position->needs_eyes ? DEFENDER : ATTACKER;
}

static inline bool local_has_threats(const local_position *position, int side)
{
    return side == DEFENDER ? position->threats > 0 : position->threats < 0;
}

/* A prover who passes in reply to a pass has given up, unless that takes ko threats away. */
static inline bool local_may_pass(const local_position *position)
{
    return !position->was_passed || (position->ends_threats && position->turn == ATTACKER &&
                                     local_has_threats(position, DEFENDER));
}

uint64_t qs_local_key(const region_graph *graph, const local_position *position);

/* Plays on an empty vertex, or passes. False if that is illegal, which spoils the position. */
bool qs_local_play(const region_graph *graph, local_position *position, int move);

/* A position's chains, found once for all that looks at them. */
typedef struct local_chains {
    int count;
    vertex_set empty;
    struct local_chain {
        vertex_set stones, around;
        int side;
        bool is_anchored;
    } list[MAX_VERTICES];
    uint8_t index[MAX_VERTICES]; /* of each stone's chain */
} local_chains;

typedef struct local_chain local_chain;

void qs_local_chains(const region_graph *graph, const local_position *position,
                     local_chains *chains);

#endif
