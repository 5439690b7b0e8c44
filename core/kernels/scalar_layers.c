/* A network's layers in plain C. They define the output that the vector kernels must match. */
#include "base/checksum.h"
#include "base/memory.h"
#include "kernels/kernels.h"

#if QS_NETWORKS
static int32_t wrapping_sum(int32_t a, int32_t b)
{
    return (int32_t)((uint32_t)a + (uint32_t)b);
}

static int32_t apply(const activation *job, int32_t value)
{
    if (job->function == IDENTITY)
        return value;
    if (job->function == CLIPPED_RELU)
        return clamp_int(((int16_t)value + (1 << (CLIPPED_SHIFT - 1))) >> CLIPPED_SHIFT, 0,
                         CLIPPED_CEILING);
    if (job->function == RELU)
        return max_int(value, 0);
    int entry = clamp_int((value >> CURVE_SHIFT) + CURVE_ENTRIES / 2, 0, CURVE_ENTRIES - 1);
    return wrapping_sum(max_int(value, 0), (int16_t)little_endian(job->curve + 2 * entry, 2));
}

static value_range activate(const activation *job)
{
    value_range range = {0, 0};
    for (int channel = 0; channel < job->channels; channel++) {
        int32_t scale =
            job->scales ? (int32_t)little_endian(job->scales + 4 * channel, 4) : 1 << SCALE_BITS;
        int32_t bias = job->biases ? (int32_t)little_endian(job->biases + 4 * channel, 4) : 0;
        for (int i = channel; i < job->rows * job->channels; i += job->channels) {
            int32_t value = apply(job, wrapping_sum(scaled_by(job->inputs[i], scale), bias));
            job->outputs[i] = value;
            range = (value_range){min_int(range.low, value), max_int(range.high, value)};
        }
    }
    return range;
}

static void quantise(const quantisation *job)
{
    for (int i = 0; i < job->count; i++) {
        int32_t rounded = wrapping_sum(scaled_by(job->inputs[i], 2 * job->multiplier), 1) >> 1;
        job->outputs[i] = (int16_t)clamp_int(rounded, job->limits.low, job->limits.high);
    }
}

/* Lists the weights of a block of outputs, by output, tap and input. */
static void gather_filters(const convolution *job, int first, int16_t *filters)
{
    for (int output = first; output < first + CHANNEL_BLOCK; output++) {
        for (int tap = 0; tap < job->side * job->side; tap++) {
            for (int input = 0; input < job->input_channels; input++) {
                const uint8_t *word = job->weights + word_offset(job, output, tap, input);
                *filters++ = (int16_t)(job->weight_bits == 8
                                           ? (int8_t)word[input % 4]
                                           : (int16_t)little_endian(word + input % 2 * 2, 2));
            }
        }
    }
}

/* Lists the inputs around a pixel, by tap and input. */
static void gather_patch(const convolution *job, int pixel, int16_t *patch)
{
    size_t size = (size_t)job->input_channels * sizeof *patch;
    int left = pixel % job->width - job->side / 2, top = pixel / job->width - job->side / 2;
    for (int y = top; y < top + job->side; y++) {
        for (int x = left; x < left + job->side; x++, patch += job->input_channels) {
            if (x >= 0 && x < job->width && y >= 0 && y < job->height)
                copy_bytes(patch, job->inputs + (y * job->width + x) * job->input_channels, size);
            else
                zero_bytes(patch, size);
        }
    }
}

static void convolve(const convolution *job)
{
    int16_t *filters = job->scratch[FOR_FILTERS], *patch = job->scratch[FOR_FILTER_ROW];
    int length = job->side * job->side * job->input_channels, lost = 32 - sum_bits(job->side);
    for (int first = 0; first < job->output_channels; first += CHANNEL_BLOCK) {
        gather_filters(job, first, filters);
        for (int pixel = 0; pixel < job->width * job->height; pixel++) {
            gather_patch(job, pixel, patch);
            int32_t *outputs = job->outputs + pixel * job->output_channels + first;
            for (int output = 0; output < CHANNEL_BLOCK; output++) {
                uint32_t sum = 0;
                for (int i = 0; i < length; i++)
                    sum += (uint32_t)(patch[i] * filters[output * length + i]);
                int32_t value =
                    scaled_by((int32_t)(sum << lost) >> lost, job->multipliers[first + output]);
                outputs[output] = job->accumulates ? wrapping_sum(outputs[output], value) : value;
            }
        }
    }
}

const layer_kernels qs_scalar_layers = {activate, quantise, convolve};
#endif
