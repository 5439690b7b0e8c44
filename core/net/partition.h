/* The division of a grid into connected regions, for pooling. Pixels are numbered row by row. */
#ifndef QS_NET_PARTITION_H
#define QS_NET_PARTITION_H

#include "base/points.h"

/* The regions are numbered in the order of their first pixels. */
typedef struct partition {
    int count;
    uint16_t region_of[MAX_POINTS];
    uint16_t members[MAX_POINTS]; /* pixels, region by region */
    uint16_t starts[MAX_POINTS + 1];
} partition;

/* Joins neighbouring pixels that have the same label, by flood fill. No label may be 0, and all are
 * 0 afterwards. */
void qs_partition_by_label(partition *regions, int width, int height, uint8_t *labels);

#endif
