/* The VCF solver. A victory by continuous fours is a win in which every move of the attacker's
 * makes a four, so that every reply is forced. It is the quiescence search of five in a row. */
#ifndef QS_GOMOKU_SOLVE_VCF_H
#define QS_GOMOKU_SOLVE_VCF_H

#include "gomoku/board/threats.h"
#include "search/budget.h"

enum {
    MAX_LINE = QS_SMALL ? 48 : MAX_POINTS,
    VCF_CANDIDATES = QS_SMALL ? MAX_POINTS + 64 : 8 * MAX_POINTS,
    VCF_CACHE_SIZE = QS_SMALL ? 64 : 1 << 15,
    ANY_JUMPS = MAX_POINTS,
};

typedef struct move_line {
    int length;
    int16_t moves[MAX_LINE];
} move_line;

typedef struct vcf_solver {
    position *pos;
    node_meter *meter;
    /* The win last found: fours and blocks in turn, ending with a four that cannot be blocked. */
    move_line line;
    /* Whether the last search left out any sequence of fours. */
    bool incomplete;

    int max_plies; /* of a win; 0 is no limit */
    int attacker;
    uint64_t last_node;
    const move_line *script; /* if not null, the attacker plays only these moves */
    int16_t candidates[VCF_CANDIDATES];
    uint64_t failure_cache[VCF_CACHE_SIZE]; /* a hash table of the keys of positions with no win */
} vcf_solver;

/* In how many plies `attacker`, moving first and with no five to make yet, makes five; or 0.
 *
 * A four that is not in line with the one before it is a jump. Most wins need none, and allowing
 * only `jumps` of them avoids trying unrelated fours in every order. */
int qs_vcf_find(vcf_solver *vcf, int attacker, int jumps, int node_limit);

/* The same with no limit but the meter's, trying few jumps first. */
int qs_vcf_solve(vcf_solver *vcf, int attacker);

/* These two find only wins within so many plies, unless that is 0. */
int qs_vcf_find_within(vcf_solver *vcf, int attacker, int jumps, int node_limit, int plies);
int qs_vcf_solve_within(vcf_solver *vcf, int attacker, int plies);

/* Drops the fours that the line just found does not need, and returns its plies. */
int qs_vcf_shorten(vcf_solver *vcf, int plies);

/* Every move with which the other side, moving first, might stop the win just found: that win's
 * relevance zone. Proofs rest on the list being complete. */
void qs_vcf_defences(vcf_solver *vcf, point_set *defences);

#endif
