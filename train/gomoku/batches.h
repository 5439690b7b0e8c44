/* Batches of samples as the NNUE's input features. batches.py calls these. */
#ifndef QS_TRAIN_GOMOKU_BATCHES_H
#define QS_TRAIN_GOMOKU_BATCHES_H

#include "gomoku/nnue/accumulator.h"
#include "train/gomoku/samples.h"

typedef struct batch_point {
    point_links links;
    uint8_t places[2]; /* a move's nearness_place to the last two */
} batch_point;

/* A sample's points are its moves, with the best first, and then all others that see a stone. */
typedef struct batch_entry {
    float win_probability;
    float search_logit; /* the search's own score */
    int32_t has_value_target;
    int32_t turn, is_threatened;
    int32_t threat_levels[2]; /* of the mover's threats, and of the other side's */
    int32_t move_count;       /* none without a policy target */
    int32_t point_count, line_count;
} batch_entry;

/* Samples of one rule set. The caller gives room for MAX_POINTS points each. */
typedef struct batch {
    int32_t count;
    batch_entry *entries;
    batch_point *points; /* of all the samples, end to end */
} batch;

typedef struct dataset dataset;

dataset *dataset_open(char *const *paths, int count);
void dataset_close(dataset *self);
int64_t dataset_length(const dataset *self);

/* Returns how many features a rule set has, and gives each colour's variant. */
int32_t dataset_features(const dataset *self, qs_rules rules, const feature **features,
                         int32_t variants[2]);

/* For each sample, its rules; and a byte of its game's seed, by which whole games are set aside for
 * validation. */
void dataset_describe(const dataset *self, uint8_t *rules, uint8_t *buckets);

void dataset_batch(const dataset *self, const int64_t *samples, batch *out);

/* The engine's own values, followed by its risks, and its policy logits for the same batch, each
 * reached by playing a few moves. */
qs_status dataset_evaluate(const dataset *self, const int64_t *samples, int32_t count,
                           const uint8_t *file, size_t size, int32_t *values, int32_t *logits);

#endif
