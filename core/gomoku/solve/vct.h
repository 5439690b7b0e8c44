/* The VCT solver. A victory by continuous threats is a win in which every move of the attacker's
 * makes a four or threatens a VCF. It is found by df-pn, first among the likely threats and then
 * among all. */
#ifndef QS_GOMOKU_SOLVE_VCT_H
#define QS_GOMOKU_SOLVE_VCT_H

#include "gomoku/solve/dfpn.h"

/* It shares the VCF solver's position and meter. Its searches start and end at ply 0. */
void qs_vct_init(vct_solver *vct, vcf_solver *vcf, nnue_state *nnue,
                 const transposition_table *table);

/* In how many plies the side to move makes five by threats, or 0. Gives the start of the win in
 * `line`, with the longest defences; it is empty for a quick win. */
int qs_vct_solve(vct_solver *vct, move_line *line);

/* The same among likely threats, for about so many nodes. The next call goes on from there. */
int qs_vct_try(vct_solver *vct, uint64_t nodes, move_line *line);

typedef struct forced_win {
    int winner; /* either side */
    int plies;
    move_line line; /* its start */
    bool is_shortest;
} forced_win;

/* Replaces a win by shorter ones, until there is none or the meter stops. `last_pass` says which
 * moves they may use: COMPLETE_PASS for threats, or QUIET_PASS for any. With LIKELY_PASS no win is
 * known to be the shortest. */
void qs_vct_shorten(vct_solver *vct, vct_pass last_pass, forced_win *win);

#endif
