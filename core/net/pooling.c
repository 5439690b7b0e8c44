#include "net/pooling.h"

#include "base/fixed.h"

#if QS_NETWORKS
enum { SHARE_BITS = 16, HALF_BLOCK = CHANNEL_BLOCK / 2 };

static void pool_half_block(const int32_t *values, int channels, const uint16_t *members, int size,
                            uint32_t share, int32_t ceiling, int32_t *pooled)
{
    int64_t totals[HALF_BLOCK] = {0};
    for (int member = 0; member < size; member++)
        for (int i = 0; i < HALF_BLOCK; i++)
            totals[i] += values[members[member] * channels + i];
    for (int i = 0; i < HALF_BLOCK; i++)
        pooled[i] =
            min_int((int)((totals[i] * share + (1 << (SHARE_BITS - 1))) >> SHARE_BITS), ceiling);
}

void qs_pool_regions(const int32_t *values, int channels, const partition *regions, int32_t ceiling,
                     int32_t *pooled)
{
    for (int region = 0; region < regions->count; region++, pooled += channels) {
        int start = regions->starts[region], size = regions->starts[region + 1] - start;
        uint32_t for_mean = (1U << SHARE_BITS) / (uint32_t)size;
        uint32_t for_count = size == 1 ? for_mean : qs_isqrt((uint64_t)for_mean << SHARE_BITS);
        for (int first = 0; first < channels; first += HALF_BLOCK)
            pool_half_block(values + first, channels, regions->members + start, size,
                            first < channels / 2 ? for_mean : for_count, ceiling, pooled + first);
    }
}

void qs_pool_globally(const int32_t *values, int channels, int pixels, bool is_for_value,
                      int32_t *pooled)
{
    /* The width is measured from 14, in tens, and its square from a tenth. */
    const int32_t one = 1 << SCALE_BITS;
    int32_t width = ((int32_t)qs_isqrt((uint64_t)pixels << 2 * SCALE_BITS) - 14 * one) / 10;
    int32_t square = scaled_by(width, width) - one / 10;
    for (int first = 0; first < channels; first += CHANNEL_BLOCK) {
        int64_t totals[CHANNEL_BLOCK] = {0};
        int32_t maxima[CHANNEL_BLOCK];
        for (int i = 0; i < CHANNEL_BLOCK; i++)
            maxima[i] = INT32_MIN;
        for (const int32_t *row = values; row < values + pixels * channels; row += channels) {
            for (int i = 0; i < CHANNEL_BLOCK; i++) {
                totals[i] += row[first + i];
                maxima[i] = max_int(maxima[i], row[first + i]);
            }
        }
        for (int i = 0; i < CHANNEL_BLOCK; i++) {
            int32_t mean = pooled[first + i] = (int32_t)(totals[i] / pixels);
            pooled[channels + first + i] = scaled_by(mean, width);
            pooled[2 * channels + first + i] = is_for_value ? scaled_by(mean, square) : maxima[i];
        }
    }
}
#endif
