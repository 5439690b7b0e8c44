/* Times a Go network with each set of kernels, beside the most multiplies that the processor can
 * do.
 *
 *     network_speed [WEIGHTS [BOARD_SIZE]]
 */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "base/random.h"
#include "go/net/network.h"
#include "go/playout/playout.h"
#include "support/fail.h"
#include "support/weights.h"

enum { MOVES_PERCENT = 42, MIN_ROUNDS = 3, SECONDS = 2 };

static go_workspace workspace;
static go_network network;
static go_game game;

static void play_opening(int size)
{
    static go_pattern_table shapes;
    static qs_point moves[PLAYOUT_MOVES_PER_POINT * MAX_POINTS];
    qs_go_pattern_table_derive(&shapes);
    qs_go_init(&game, QS_CHINESE, size, size);
    go_board board = game.board;
    qs_go_playout(&(go_playout){&board, &shapes, PLAYING_CHANCES, &(uint64_t){1}, QS_EMPTY, moves},
                  QS_BLACK, NO_CELL);
    for (int i = 0; i < size * size * MOVES_PERCENT / 100; i++)
        qs_go_play_as(&game, game.turn, moves[i], true);
}

static void evaluate(const kernels *chosen)
{
    go_position position = qs_go_position(&game);
    qs_go_network_run(&workspace, &network, chosen, &position, 0);
}

/* Of the convolutions by pixel: as they are defined, or as few as Winograd's algorithm leaves. */
static double multiplies(bool by_winograd)
{
    int side = game.board.width, tiles = tiles_along(side) * tiles_along(side);
    tensor_shape shapes[SLOTS] = {network.inputs[PIXEL_SLOT], network.inputs[GLOBAL_SLOT]};
    layer_reader reader = {&network};
    double total = 0;
    for (layer step; qs_layer_next(&reader, &step);) {
        shapes[step.output] = qs_layer_output(&step, shapes);
        int each = !by_winograd || step.side == 1 ? step.side * step.side * side * side
                   : step.side == 3               ? PATCH_AREA * tiles
                                                  : 0;
        if (shapes[step.output].rows_by == BY_PIXEL)
            total += (double)each * step.input_channels * step.output_channels;
    }
    return total;
}

#if QS_AVX2
#include <immintrin.h>

/* An evaluation's multiplies and adds, with nothing to load and nothing to wait for. */
__attribute__((target("avx2"))) static void peak(const kernels *chosen)
{
    enum { CHAINS = 12, PRODUCTS = 16 };
    (void)chosen;
    __m256i sums[CHAINS] = {{0}}, factor = _mm256_set1_epi16(1);
    for (long left = (long)(multiplies(true) / CHAINS / PRODUCTS); left; left--) {
        UNROLLED
        for (int i = 0; i < CHAINS; i++) {
            __asm__ volatile("" : "+x"(factor), "+x"(sums[i]));
            sums[i] = _mm256_add_epi32(sums[i], _mm256_madd_epi16(factor, factor));
        }
    }
}
#endif

/* The best of many rounds of processor time, since other work can only slow one. */
static void report(const char *name, void (*work)(const kernels *), const kernels *chosen)
{
    clock_t least = 0, end = clock() + SECONDS * CLOCKS_PER_SEC;
    for (int round = 0; round < MIN_ROUNDS || clock() < end; round++) {
        clock_t start = clock();
        work(chosen);
        clock_t taken = clock() - start;
        least = !round || taken < least ? taken : least;
    }
    double seconds = (double)least / CLOCKS_PER_SEC;
    printf("%-12s %9.3f ms %6.1f G multiplies/s\n", name, 1e3 * seconds,
           multiplies(false) / seconds / 1e9);
}

int main(int count, char **arguments)
{
    if (weights_read_go(count > 1 ? arguments[1] : NULL, &network) != QS_OK)
        die(BAD_INPUT, "these are not weights for Go");
    workspace.scratch = allocated(malloc(qs_go_network_scratch(&network)));
    play_opening(count > 2 ? clamp_int((int)strtol(arguments[2], NULL, 10), 2, QS_MAX_SIZE) : 19);
    printf("%llu weights, %zu bytes of scratch\n", (unsigned long long)network.weight_count,
           qs_go_network_scratch(&network));

    const kernels *available[MAX_KERNEL_SETS];
    int sets = qs_kernels_available(available);
    for (int i = count > 1 && sets > 1; i < sets; i++) /* scalar, a large network takes too long */
        report(available[i]->name, evaluate, available[i]);
#if QS_AVX2
    if (sets > 1)
        report("AVX2's peak", peak, NULL);
#endif
    return 0;
}
