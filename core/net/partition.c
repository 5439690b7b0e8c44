#include "net/partition.h"

#include "base/assert.h"

#if QS_NETWORKS
void qs_partition_by_label(partition *regions, int width, int height, uint8_t *labels)
{
    const int count = width * height;
    int listed = regions->count = 0;
    for (int first = 0; first < count; first++) {
        int label = labels[first];
        if (!label)
            continue;
        int next = regions->starts[regions->count] = (uint16_t)listed;
        labels[regions->members[listed++] = (uint16_t)first] = 0;
        for (; next < listed; next++) {
            int pixel = regions->members[next], x = pixel % width;
            regions->region_of[pixel] = (uint16_t)regions->count;
            /* Beyond the edge it finds itself, and its own label is gone. */
            const int neighbours[] = {pixel + (x < width - 1), pixel - (x > 0),
                                      pixel + width < count ? pixel + width : pixel,
                                      pixel >= width ? pixel - width : pixel};
            for (int side = 0; side < 4; side++)
                if (labels[neighbours[side]] == label)
                    labels[regions->members[listed++] = (uint16_t)neighbours[side]] = 0;
        }
        regions->count++;
    }
    QS_ASSERT(listed == count);
    regions->starts[regions->count] = (uint16_t)listed;
}
#endif
