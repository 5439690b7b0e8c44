#include "gomoku/nnue/network.h"

#include "base/memory.h"

qs_status qs_nnue_open(const network_file *file, const uint8_t **body)
{
    if (file->kind != NETWORK_NNUE || file->size != sizeof(nnue_weights))
        return QS_ERROR_WEIGHTS_VERSION;
    *body = file->body;
    return QS_OK;
}

#if QS_NETWORKS
static void derive_rows(nnue_channels *rows, const uint8_t *variant, const feature_table *table)
{
    rows[NO_FEATURE] = (nnue_channels){{0}};
    for (int number = NO_FEATURE + 1; number < table->count; number++) {
        feature seen = table->features[number];
        nnue_channels pattern, made;
        const uint8_t *patterns = variant + offsetof(variant_weights, patterns);
        const uint8_t *shapes = variant + offsetof(variant_weights, shapes);
        unpack_numbers(pattern.at, patterns + (size_t)seen.pattern * sizeof pattern,
                       sizeof pattern);
        unpack_numbers(made.at, shapes + (size_t)seen.shape * sizeof made, sizeof made);
        for (int i = 0; i < CHANNELS; i++)
            rows[number].at[i] = (int16_t)(pattern.at[i] + made.at[i]);
    }
}

static void derive_nearness(side_tables *side, const uint8_t *variant)
{
    int16_t nearness[2][NEARNESS_PLACES];
    unpack_numbers(nearness, variant + offsetof(variant_weights, nearness), sizeof nearness);
    for (int offset = -POINT_LIMIT; offset < POINT_LIMIT; offset++) {
        int place = nearness_place(offset);
        for (int ago = 0; ago < 2; ago++)
            side->nearness[ago][POINT_LIMIT + offset] =
                (int16_t)(place == OUT_OF_REACH ? 0 : nearness[ago][place]);
    }
}

static void derive_side(nnue_tables *network, const uint8_t *body, const pattern_tables *tables,
                        int colour)
{
    const uint8_t *variant =
        body + (size_t)variant_of(tables->rules, colour) * sizeof(variant_weights);
    side_tables *side = &network->sides[colour];
    int first_row = colour * MAX_FEATURES;
    feature_table table;
    qs_features_derive(&table, &tables->shapes, tables->rules, colour);
    derive_rows(&network->rows[first_row], variant, &table);
    for (int index = 0; index < COUNT_OF(side->rows); index++)
        side->rows[index] = (uint16_t)(first_row + table.numbers[index]);
    unpack_numbers(side->biases, variant + offsetof(variant_weights, biases), sizeof side->biases);
    derive_nearness(side, variant);
}

void qs_nnue_derive(nnue_tables *network, const uint8_t *body, const pattern_tables *tables)
{
    unpack_numbers(&network->head, body + offsetof(nnue_weights, head), sizeof network->head);
    derive_side(network, body, tables, QS_BLACK);
    if (tables->rules == QS_RENJU)
        derive_side(network, body, tables, QS_WHITE);
    else
        network->sides[QS_WHITE] = network->sides[QS_BLACK];
}
#endif
