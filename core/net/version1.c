/* A trunk of 32 channels runs through residual blocks of two 3x3 convolutions. Each block also
 * pools the trunk over the regions of a partition, and adds what it makes of that between the two.
 * The blocks use the partitions in turn. A 1x1 convolution gives the outputs. */
#include "net/version1.h"

#include "base/config.h"

#if QS_NETWORKS
enum { WIDTH = 32, MAX_BLOCKS = 48, BIAS_STEP = 32 };
enum { STEM, FIRST, POOL, POOLED, BIAS, SECOND, HEAD, BLOCK_LAYERS = HEAD - FIRST };
enum { HIDDEN = PIXEL_SLOT, TRUNK = GLOBAL_SLOT + 1, REGIONS };

typedef uint8_t filter[WIDTH * WIDTH];

typedef struct block_weights {
    filter pooled;
    int8_t biases[WIDTH];
    filter first[9], second[9];
} block_weights;

typedef struct body_weights {
    filter stem[9], head;
    block_weights blocks[];
} body_weights;

bool qs_version1_open(resnet *network)
{
    size_t rest = network->size - sizeof(body_weights), blocks = rest / sizeof(block_weights);
    if (blocks > MAX_BLOCKS || rest % sizeof(block_weights))
        return false;
    network->layer_count = 2 + BLOCK_LAYERS * (int)blocks;
    network->partition_count = MAX_PARTITIONS;
    network->inputs[PIXEL_SLOT] = (tensor_shape){BY_PIXEL, WIDTH};
    return true;
}

static layer convolving(layer step, int side, const void *filters)
{
    step.side = side;
    step.weight_bits = 8;
    step.weights = filters;
    return step;
}

static layer block_layer(layer_reader *reader, const block_weights *block, int which)
{
    switch (which) {
    case FIRST: return convolving((layer){CONVOLVE, CLIPPED_RELU, TRUNK, HIDDEN}, 3, block->first);
    case POOL: return (layer){POOL_REGIONS, CLIPPED_RELU, TRUNK, REGIONS};
    case POOLED: return convolving((layer){CONVOLVE, IDENTITY, REGIONS, REGIONS}, 1, block->pooled);
    case BIAS:
        for (int i = 0; i < WIDTH; i++)
            put_little_endian(reader->widened_biases + 4 * i,
                              (uint32_t)(block->biases[i] * BIAS_STEP), 4);
        return (layer){COPY, IDENTITY, REGIONS, HIDDEN, true, .biases = reader->widened_biases};
    default:
        return convolving((layer){CONVOLVE, CLIPPED_RELU, HIDDEN, TRUNK, true}, 3, block->second);
    }
}

layer qs_version1_layer(layer_reader *reader)
{
    const body_weights *body = (const body_weights *)reader->network->weights;
    int index = reader->index - FIRST, block = index / BLOCK_LAYERS;
    layer step;
    if (reader->index == STEM)
        step = convolving((layer){CONVOLVE, IDENTITY, PIXEL_SLOT, TRUNK}, 3, body->stem);
    else if (reader->index == reader->network->layer_count - 1)
        step = convolving((layer){CONVOLVE, CLIPPED_RELU, TRUNK, PIXEL_SLOT}, 1, body->head);
    else
        step = block_layer(reader, &body->blocks[block], FIRST + index % BLOCK_LAYERS);
    step.input_channels = step.output_channels = WIDTH;
    step.partition = block % MAX_PARTITIONS;
    return step;
}
#endif
