/* Move generation and move ordering for the classic searches. A rank is the game's own ordering
 * score, from qs_game.rank. */
#ifndef QS_SEARCH_CLASSIC_CANDIDATES_H
#define QS_SEARCH_CLASSIC_CANDIDATES_H

#include "search/job.h"

typedef struct candidate {
    int32_t rank;
    int16_t move;
    uint16_t order; /* the earlier of two equal ranks comes first */
} candidate;

typedef struct move_filter {
    int radius, width;  /* 0 keeps all */
    bool ranked;        /* the best-ranked first; a width implies this */
    bool obeys_threats; /* keep only a winning move, or else only forced ones; implies `ranked` */
    bool distinct;      /* keep only the first of moves that are mirror images */
} move_filter;

typedef struct candidates {
    candidate *list; /* null if the memory is too small */
    int count;
    bool is_partial;   /* a move that might matter was left out */
    bool is_cut_short; /* time ran out while they were being ranked */
    bool is_forced;
} candidates;

/* Lists the moves of the job's state as it stands, in `memory`. */
candidates qs_candidates(const search_job *job, move_filter filter, bool at_root, arena *memory);

#endif
