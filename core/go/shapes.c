#include "go/shapes.h"

#include "base/memory.h"
#include "go/tuning.h"
#include "go/weights.h"

unsigned qs_shape_image(unsigned shape, int symmetry)
{
    /* Where each side goes in a flip across, a flip up, and a swap of the two axes. */
    static const uint8_t flips[3][8] = {
        {1, 0, 2, 3, 5, 4, 7, 6}, {0, 1, 3, 2, 6, 7, 4, 5}, {2, 3, 0, 1, 4, 6, 5, 7}};
    for (int flip = 0; flip < COUNT_OF(flips); flip++) {
        unsigned image = 0;
        for (int side = 0; side < 8; side++)
            image |= (shape >> 2 * side & 3) << 2 * flips[flip][side];
        shape = symmetry >> flip & 1 ? image : shape;
    }
    return shape;
}

void qs_shape_table_derive(go_shape_table *table)
{
    zero_bytes(table, sizeof *table);
    const go_weights *weights = qs_go_weights();
    for (const shape_weight *each = weights->shapes; each < weights->shapes + SHAPE_CLASSES;
         each++) {
        int logit = (each->reply - REPLY_EVEN_LOGIT) * REPLY_SHARPNESS_PERCENT / 100;
        uint32_t odds = NO_REPLY_ODDS * odds_q16(min_int(logit, 4 * LOGIT_PER_DOUBLING)) >> 16;
        for (int symmetry = 0; symmetry < SHAPE_SYMMETRIES; symmetry++) {
            unsigned image = qs_shape_image(each->code, symmetry);
            table->logits[image] = each->anywhere;
            table->replies[image] = (uint8_t)(odds < UINT8_MAX ? odds : UINT8_MAX);
        }
    }
}
