/* What the studies share: seeded trials on several threads, whose sums do not depend on how many.
 */
#ifndef QS_SUPPORT_STUDY_TRIALS_H
#define QS_SUPPORT_STUDY_TRIALS_H

#include <quinstone/quinstone.h>

#include "support/study/results.h"

typedef struct study {
    int games;         /* 0 for the usual number, as with the next */
    uint64_t playouts; /* the most for a move */
    uint64_t seed;
    /* A generator to study in place of the built-in ones, whose numbers have so many bits. It is
     * one stream, so it needs one thread. */
    uint32_t (*own_generator)(void *context);
    int own_bits;
    bool (*should_stop)(void *context);
    void (*on_progress)(double share_done); /* this and the next may be null */
    void (*on_result)(void *context, const results *all);
    void *context;

    int threads;
    qs_engine *engines[QS_MAX_THREADS];
    int steps, steps_done; /* for the progress bar */
    results results;
} study;

typedef int trial(const void *context, qs_engine *engine, int index, uint64_t seed);

/* Gives the results of so many trials, which the caller frees, or null once it is to stop. */
int *run_trials(study *self, int count, trial *run, const void *context);

void add_result(study *self, measurement found);

/* From a new tree. A null player is the floating-point reference. */
qs_move study_move(qs_engine *engine, const qs_board *board, const qs_player *who,
                   uint64_t playouts, uint64_t seed);

/* Adds the Elo of a player over another, on 9x9 with k = 5, at the finding's playouts. */
void study_match(study *self, measurement found, const qs_player *first, const qs_player *second,
                 int games);

/* The studies. A stop leaves what has been found so far. */
void study_prng(study *self);
void study_fixed_point(study *self);

/* A copy of what it has found. */
figure *study_figure(const study *self);

#endif
