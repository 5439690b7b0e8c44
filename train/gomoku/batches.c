#include "train/gomoku/batches.h"

#include <quinstone/engine.h>

#include "gomoku/board/movegen.h"
#include "gomoku/nnue/evaluate.h"
#include "train/memory.h"

struct dataset {
    sample_set *set;
    feature_table features[RULE_SETS];
    bool sees_stone[RULE_SETS][MAX_FEATURES];
};

static position pos;

dataset *dataset_open(char *const *paths, int count)
{
    sample_set *set = samples_read(paths, count);
    if (!set)
        return NULL;
    dataset *self = grown(NULL, sizeof *self);
    self->set = set;
    for (qs_rules rules = 0; rules < RULE_SETS; rules++) {
        feature_table *table = &self->features[rules];
        qs_features_derive(table, &set->tables[rules].shapes);
        for (int i = 0; i < table->count; i++)
            self->sees_stone[rules][i] = table->features[i].of[QS_BLACK].pattern != NO_PATTERN ||
                                         table->features[i].of[QS_WHITE].pattern != NO_PATTERN;
    }
    return self;
}

void dataset_close(dataset *self)
{
    samples_free(self->set);
    free(self);
}

int64_t dataset_length(const dataset *self)
{
    return (int64_t)self->set->count;
}

int32_t dataset_features(const dataset *self, qs_rules rules, const feature **features,
                         int32_t variants[2])
{
    for (int colour = QS_BLACK; colour <= QS_WHITE; colour++)
        variants[colour] = variant_of(rules, colour);
    *features = self->features[rules].features;
    return self->features[rules].count;
}

void dataset_describe(const dataset *self, uint8_t *rules, uint8_t *buckets)
{
    for (size_t i = 0; i < self->set->count; i++) {
        const played_game *played = sample_game(self->set, &self->set->samples[i]);
        rules[i] = (uint8_t)played->rules;
        buckets[i] = (uint8_t)played->seed;
    }
}

static int policy_moves(const dataset *self, const sample *item, int16_t *points)
{
    return item->has_policy_target ? sample_moves(self->set, item, &pos, points) : 0;
}

static uint8_t place_of(int point, int ago)
{
    int recent = position_now(&pos)->recent[ago];
    return (uint8_t)(recent == QS_NO_POINT ? OUT_OF_REACH : nearness_place(point - recent));
}

static void add_points(const dataset *self, const sample *item, batch_entry *entry,
                       batch_point *out)
{
    const feature_table *features = &self->features[pos.board.tables->rules];
    const bool *sees_stone = self->sees_stone[pos.board.tables->rules];
    int16_t points[MAX_POINTS];
    point_set listed = {0};
    int count = entry->move_count = policy_moves(self, item, points);
    for (int i = 0; i < count; i++) {
        out[i] = (batch_point){links_at(features, &pos.board, points[i]),
                               {place_of(points[i], 0), place_of(points[i], 1)}};
        set_add(&listed, points[i]);
    }
    for (int i = qs_moves_all(&pos, points); i--;) {
        point_links links = links_at(features, &pos.board, points[i]);
        bool is_active = false;
        for (int d = 0; d < DIRECTIONS; d++)
            is_active |= sees_stone[links.rows[d]];
        if (is_active && !set_has(&listed, points[i]))
            out[count++] = (batch_point){links};
    }
    entry->point_count = count;
}

void dataset_batch(const dataset *self, const int64_t *samples, batch *out)
{
    batch_point *points = out->points;
    for (batch_entry *entry = out->entries; entry < out->entries + out->count; entry++) {
        const sample *item = &self->set->samples[*samples++];
        sample_position(self->set, item, 0, &pos);
        *entry = (batch_entry){
            item->win_probability,
            (float)sample_game(self->set, item)->moves[item->move].score / QS_SCORE_PER_LOGIT,
            item->has_value_target,
            pos.turn,
            is_threatened(&pos),
            {threat_level(position_threats(&pos, pos.turn)),
             threat_level(position_threats(&pos, opponent(pos.turn)))},
            .line_count = board_line_count(&pos.board.grid),
        };
        add_points(self, item, entry, points);
        points += entry->point_count;
    }
}

qs_status dataset_evaluate(const dataset *self, const int64_t *samples, int32_t count,
                           const uint8_t *file, size_t size, int32_t *values, int32_t *logits)
{
    enum { MOVES_PLAYED = 5 };
    static nnue_tables network;
    static nnue_state nnue;
    nnue_weights weights;
    network_file opened;
    qs_status status = qs_network_file_open(file, size, &opened);
    if (status == QS_OK)
        status = qs_nnue_open(&opened, &weights);
    for (int index = 0; index < count && status == QS_OK; index++) {
        const sample *item = &self->set->samples[samples[index]];
        const played_game *played = sample_game(self->set, item);
        if (index == 0)
            qs_nnue_derive(&network, weights, &self->set->tables[played->rules]);
        int back = min_int(item->move, MOVES_PLAYED);
        sample_position(self->set, item, back, &pos);
        qs_nnue_start(&nnue, &network, &pos);
        for (; back > 0; back--)
            qs_position_play(&pos, played->moves[item->move - back].played);
        values[index] = qs_nnue_evaluate(&nnue, &pos);
        values[count + index] = qs_nnue_risk(&nnue, &pos);
        int16_t points[MAX_POINTS];
        int listed = policy_moves(self, item, points);
        qs_nnue_policy(&nnue, &pos, points, listed, logits);
        logits += listed;
    }
    return status;
}
