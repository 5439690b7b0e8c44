/* For test_katago_network.py. Converts the KataGo network on standard input, and prints in JSON its
 * inputs and outputs for some random positions, as the turned board and the side to move have them.
 *
 *     katago_probe WEIGHT_BITS POSITIONS
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <quinstone/quinstone.h>

#include "api/checks.h"
#include "base/random.h"
#include "base/symmetry.h"
#include "go/net/katago_inputs.h"
#include "go/net/network.h"
#include "host/katago/convert.h"

static go_network network;
static go_workspace workspace;

static qs_board *random_position(uint64_t *random, int index)
{
    qs_board_options options = {sizeof options, QS_JAPANESE + index % 6};
    options.width = index ? 2 + random_below(random, 12) : QS_MAX_SIZE;
    options.height = index ? 2 + random_below(random, 12) : 19;
    qs_board *board;
    qs_board_create(&options, &board);
    for (int left = random_below(random, options.width * options.height); left; left--) {
        int x = random_below(random, options.width), y = random_below(random, options.height);
        qs_board_play(board, QS_POINT(x, y));
    }
    return board;
}

static void print_case(const go_position *position, int symmetry)
{
    static go_inputs map;
    katago_inputs inputs;
    qs_move moves[MAX_POINTS + 1];
    int32_t priors[MAX_POINTS + 1];
    const go_board *board = position->board;
    int count = board->width * board->height, sign = position->turn == QS_BLACK ? 1 : -1;
    qs_go_inputs_map(&map, board, symmetry);
    qs_katago_inputs_fill(&inputs, position);
    for (int i = 0; i < count; i++) {
        int point = QS_POINT(i % board->width, i / board->width);
        moves[map.pixels[point]] = point;
    }
    moves[count] = QS_PASS;
    go_output plain =
        *qs_go_network_run(&workspace, &network, qs_kernels_scalar(), position, symmetry);
    memset(workspace.scratch, symmetry, qs_go_network_scratch(&network));
    const go_output *output =
        qs_go_network_run(&workspace, &network, qs_kernels_fastest(), position, symmetry);
    qs_go_policy(output, moves, count + 1, priors);

    printf(
        "{\"is_as_scalar\": %d, \"width\": %d, \"win_rate\": %f, \"lead\": %f, \"deviation\": %f",
        !memcmp((char *)&plain, (const char *)output, sizeof plain), map.width,
        0.5 + sign * ((double)output->win_rate / FIXED_ONE - 0.5),
        sign * (output->lead - position->komi) / 100.0, output->lead_scale * 0.0181);
    printf(", \"komi\": %f, \"bonus\": %f", sign * position->komi / 100.0, position->bonus / 100.0);
    for (int i = 0; i <= count; i++)
        printf("%s%f", i ? ", " : ", \"policy\": [", (double)priors[i] / QS_MILLION);
    for (int i = 0; i < count; i++)
        printf("%s%f", i ? ", " : "], \"ownership\": [",
               (double)sign * output->ownership[moves[i]] / QS_SURE);
    for (int i = 0; i < count * SPATIAL_FEATURES; i++)
        printf("%s%d", i ? ", " : "], \"spatial\": [",
               set_has(&inputs.spatial[i % SPATIAL_FEATURES], moves[i / SPATIAL_FEATURES]));
    for (int i = 0; i < GLOBAL_FEATURES; i++)
        printf("%s%f", i ? ", " : "], \"global\": [", (double)inputs.global[i] / GLOBAL_ONE);
    puts("]}");
}

int main(int count, char **arguments)
{
    static uint8_t file[4 << 20], converted[1 << 20];
    size_t size = fread(file, 1, sizeof file, stdin);
    network_file opened;
    qs_status status = count != 3
                           ? QS_ERROR_ARGUMENT
                           : qs_katago_convert(file, size, (int)strtol(arguments[1], NULL, 10),
                                               converted, sizeof converted, &size);
    if (status != QS_OK || (status = qs_network_file_open(converted, size, &opened)) != QS_OK ||
        (status = qs_go_network_open(&opened, &network)) != QS_OK) {
        fputs(qs_status_text(status), stderr);
        return 1;
    }
    workspace.scratch = malloc(qs_go_network_scratch(&network));
    uint64_t random = 1;
    for (int i = 0; i < strtol(arguments[2], NULL, 10); i++) {
        qs_board *board = random_position(&random, i);
        go_position position = qs_go_position(board->go);
        print_case(&position, i % SYMMETRIES);
        qs_board_destroy(board);
    }
    free(workspace.scratch);
    return 0;
}
