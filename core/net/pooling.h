/* Pooling, which lets a pixel learn of others far away. Both take a tensor by pixel. */
#ifndef QS_NET_POOLING_H
#define QS_NET_POOLING_H

#include "net/partition.h"
#include "net/resnet.h"

/* A row for each region, with no value above the ceiling. Half the channels are averaged. The rest
 * are summed and divided by the square root of the region's size, so that they can count things
 * such as liberties. */
void qs_pool_regions(const int32_t *values, int channels, const partition *regions, int32_t ceiling,
                     int32_t *pooled);

/* KataGo's global pooling (Wu, 2019), which gives three times the channels: their means, the means
 * times the board's width, and their maxima. For a value, the last are instead the means times the
 * square of the width. */
void qs_pool_globally(const int32_t *values, int channels, int pixels, bool is_for_value,
                      int32_t *pooled);

#endif
