/* The forward pass of a network, on a grid of any size. */
#ifndef QS_NET_RUNNER_H
#define QS_NET_RUNNER_H

#include "net/partition.h"
#include "net/resnet.h"

typedef struct runner {
    const resnet *network;
    int width, height;
    int32_t *slots[SLOTS];
    int32_t *activated, *multipliers;
    int16_t *quantised;
    void *scratch[SCRATCH_BLOCKS];
} runner;

/* The memory that a runner needs, at any alignment. It is enough for the transposed grid too, and
 * for any smaller one. */
size_t qs_runner_size(const resnet *network, int width, int height);

/* The caller then writes the inputs to PIXEL_SLOT and GLOBAL_SLOT. */
void qs_runner_init(runner *self, const resnet *network, int width, int height, void *memory);

/* Leaves the outputs where the inputs were. There must be as many partitions as the network has. */
void qs_runner_run(const runner *self, const layer_kernels *chosen, const partition *partitions);

#endif
