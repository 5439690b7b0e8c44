/* The kernels in plain C. They define the output that the SIMD kernels must match. */
#include "kernels/kernels.h"
#include "kernels/table.inc"

#include "base/memory.h"

static uint64_t four_points(const flag_plane *plane, int point)
{
    uint64_t flags;
    copy_bytes(&flags, &plane->at[point], sizeof flags);
    return flags;
}

static unsigned any_flags(const flag_plane *plane, int width, int height)
{
    uint64_t any = 0;
    for (int x = 0; x < width; x += 4)
        for (int y = 0; y < height; y++)
            any |= four_points(plane, QS_POINT(x, y));
    any |= any >> 32;
    return (uint16_t)(any | any >> 16);
}

static int find_flags(const flag_plane *plane, int width, int height, unsigned flags,
                      int16_t *points)
{
    uint64_t wanted = flags * UINT64_C(0x0001000100010001);
    int count = 0;
    for (int y = 0; y < height; y++) {
        for (int first = QS_POINT(0, y); first < QS_POINT(width, y); first += 4) {
            if (!(four_points(plane, first) & wanted))
                continue;
            for (int point = first; point < first + 4; point++)
                if (plane->at[point] & flags)
                    points[count++] = (int16_t)point;
        }
    }
    return count;
}

static int argmax(const int32_t *values, int count)
{
    int best = 0;
    for (int i = 1; i < count; i++)
        if (values[i] > values[best])
            best = i;
    return best;
}

static int influence_value(influence_rule rule, int value, int positive, int negative, int degree)
{
    if (rule == INFLUENCE_ZOBRIST)
        return value + positive - negative;
    if (rule == INFLUENCE_DILATE)
        return value + (value >= 0 && !negative ? positive : 0) -
               (value <= 0 && !positive ? negative : 0);
    return value > 0 ? max_int(value - degree + positive, 0)
                     : min_int(value + degree - negative, 0);
}

static void influence_pass(influence_rule rule, const int16_t *from, const int16_t *degrees,
                           int stride, int count, int16_t *to)
{
    for (int i = 0; i < count; i++) {
        const int neighbours[] = {from[i - 1], from[i + 1], from[i - stride], from[i + stride]};
        int positive = 0, negative = 0;
        for (int side = 0; side < 4; side++) {
            positive += neighbours[side] > 0;
            negative += neighbours[side] < 0;
        }
        to[i] =
            (int16_t)(degrees[i] ? influence_value(rule, from[i], positive, negative, degrees[i])
                                 : 0);
    }
}

const kernels *qs_kernels_scalar(void)
{
    static const kernels scalar = KERNELS_NAMED(scalar);
    return &scalar;
}
