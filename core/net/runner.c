#include "net/runner.h"

#include "base/arena.h"
#include "base/assert.h"
#include "base/memory.h"
#include "net/pooling.h"

#if QS_NETWORKS
/* Cuts the blocks from `memory`. Without any, it only adds up their sizes. */
typedef struct layout {
    arena memory;
    size_t size;
} layout;

static void *cut(layout *from, size_t size)
{
    from->size += arena_cost(size);
    return arena_take(&from->memory, size);
}

static size_t lay_out(runner *self, void *memory)
{
    const resnet *network = self->network;
    layout blocks = {{memory, SIZE_MAX}};
    int pixels = self->width * self->height, widest_by_pixel = 0, widest = 0;
    for (int slot = 0; slot < SLOTS; slot++) {
        int by_pixel = network->slot_channels[slot].by_pixel;
        int global = network->slot_channels[slot].global;
        self->slots[slot] = cut(&blocks, (size_t)max_int(by_pixel * pixels, global) * 4);
        widest_by_pixel = max_int(widest_by_pixel, by_pixel);
        widest = max_int(widest, max_int(by_pixel, global));
    }
    size_t values = (size_t)max_int(widest_by_pixel * pixels, widest);
    self->activated = cut(&blocks, values * sizeof *self->activated);
    self->quantised = cut(&blocks, values * sizeof *self->quantised);
    self->multipliers = cut(&blocks, (size_t)widest * sizeof *self->multipliers);
    for (int block = 0; block < SCRATCH_BLOCKS; block++)
        self->scratch[block] =
            cut(&blocks, scratch_bytes(block, self->width, self->height,
                                       block == FOR_PATCHES ? widest_by_pixel : widest,
                                       network->widest_side));
    return blocks.size;
}

size_t qs_runner_size(const resnet *network, int width, int height)
{
    return lay_out(&(runner){network, width, height}, NULL);
}

void qs_runner_init(runner *self, const resnet *network, int width, int height, void *memory)
{
    QS_ASSERT(memory);
    *self = (runner){network, width, height};
    lay_out(self, memory);
}

/* Spreads the values at hand over all the whole numbers that the convolution can take. Choosing
 * the scale as it runs needs no sample positions, and no odd position can saturate it. */
static void choose_scale(quantisation *job, value_range range, int span)
{
    const int64_t most = 1 << 29;
    int64_t multiplier = ((int64_t)span << SCALE_BITS) / ((int64_t)range.high - range.low + 1);
    job->multiplier = (int32_t)(multiplier < 1 ? 1 : multiplier > most ? most : multiplier);
    int low = max_int(scaled_by(range.low, job->multiplier), -span);
    job->limits = (value_range){low, low + span};
}

static void convolve(const runner *self, const layer_kernels *chosen, const layer *step, int rows,
                     value_range range)
{
    int span = input_span(step->side);
    quantisation inputs = {
        self->activated, rows * step->input_channels, 1 << SCALE_BITS, {0, span}, self->quantised};
    if (step->steps)
        choose_scale(&inputs, range, span);
    chosen->quantise(&inputs);

    /* A sum's unit is a weight's step times an input's. */
    uint64_t input_step = (UINT64_C(1) << 2 * SCALE_BITS) / (uint64_t)inputs.multiplier;
    for (int i = 0; i < step->output_channels; i++) {
        uint64_t unit = step->steps
                            ? (little_endian(step->steps + 4 * i, 4) * input_step) >> STEP_BITS
                            : 1 << SCALE_BITS;
        self->multipliers[i] = (int32_t)(unit < INT32_MAX ? unit : INT32_MAX);
    }
    bool is_grid = step->side > 1;
    convolution job = {
        self->quantised,
        is_grid ? self->width : rows,
        is_grid ? self->height : 1,
        step->input_channels,
        step->output_channels,
        step->side,
        step->weight_bits,
        step->weights,
        self->multipliers,
        step->accumulates,
        self->slots[step->output],
    };
    job.has_byte_inputs = !step->steps && range.high <= CLIPPED_CEILING;
    copy_bytes(job.scratch, self->scratch, sizeof job.scratch);
    chosen->convolve(&job);
}

static void add_row(int32_t *restrict to, const int32_t *restrict from, int channels)
{
    for (int first = 0; first < channels; first += CHANNEL_BLOCK)
        for (int i = first; i < first + CHANNEL_BLOCK; i++)
            to[i] = (int32_t)((uint32_t)to[i] + (uint32_t)from[i]);
}

static int rows_in(const runner *self, tensor_shape shape, const partition *partitions)
{
    return shape.rows_by == GLOBAL     ? 1
           : shape.rows_by == BY_PIXEL ? self->width * self->height
                                       : partitions[shape.rows_by - BY_REGION].count;
}

static void copy(const runner *self, const layer *step, tensor_shape from, tensor_shape to,
                 const partition *partitions)
{
    int32_t *outputs = self->slots[step->output];
    int rows = rows_in(self, to, partitions), channels = to.channels;
    if (!step->accumulates)
        zero_bytes(outputs, (size_t)(rows * channels) * sizeof *outputs);
    for (int row = 0; row < rows; row++) {
        int source = from.rows_by == to.rows_by ? row
                     : from.rows_by == GLOBAL   ? 0
                                              : partitions[from.rows_by - BY_REGION].region_of[row];
        add_row(outputs + row * channels, self->activated + source * channels, channels);
    }
}

void qs_runner_run(const runner *self, const layer_kernels *chosen, const partition *partitions)
{
    const resnet *network = self->network;
    tensor_shape shapes[SLOTS] = {network->inputs[PIXEL_SLOT], network->inputs[GLOBAL_SLOT]};
    layer_reader reader = {network};
    for (layer step; qs_layer_next(&reader, &step);) {
        tensor_shape from = shapes[step.input];
        tensor_shape to = shapes[step.output] = qs_layer_output(&step, shapes);
        int rows = rows_in(self, from, partitions);
        value_range range = chosen->activate(
            &(activation){self->slots[step.input], rows, from.channels, step.scales, step.biases,
                          step.activation, network->curve, self->activated});
        if (step.operation == CONVOLVE)
            convolve(self, chosen, &step, rows, range);
        else if (step.operation == COPY)
            copy(self, &step, from, to, partitions);
        else if (step.operation == POOL_REGIONS)
            qs_pool_regions(self->activated, from.channels, &partitions[step.partition],
                            step.activation == CLIPPED_RELU ? CLIPPED_CEILING : INT32_MAX,
                            self->slots[step.output]);
        else
            qs_pool_globally(self->activated, from.channels, rows, step.operation == POOL_FOR_VALUE,
                             self->slots[step.output]);
    }
}
#endif
