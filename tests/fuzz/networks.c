/* Converts the bytes up to the first zero as a KataGo network. The rest are changes to make to the
 * result, three bytes each, which gets damage past its checksum. A network that opens must run, and
 * give the same with any kernels. */
#include <stdlib.h>
#include <string.h>

#include "go/net/network.h"
#include "host/katago/convert.h"

enum { FILE_BYTES = 1 << 18, SCRATCH_BYTES = 1 << 22, CHANGE_BYTES = 3 };

static void run(const go_network *network)
{
    static uint8_t scratch[SCRATCH_BYTES];
    static go_workspace workspace = {scratch};
    static go_game game;
    if (qs_go_network_scratch(network) > sizeof scratch)
        return;
    qs_go_init(&game, QS_JAPANESE, 3, 2);
    qs_go_play_as(&game, QS_BLACK, QS_POINT(1, 1), false);
    go_position position = qs_go_position(&game);
    go_output plain = *qs_go_network_run(&workspace, network, qs_kernels_scalar(), &position, 0);
    const go_output *fast =
        qs_go_network_run(&workspace, network, qs_kernels_fastest(), &position, 0);
    if (memcmp((const char *)&plain, (const char *)fast, sizeof plain) != 0)
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static uint8_t converted[FILE_BYTES];
    size_t length = strnlen((const char *)data, size), needed;
    if (qs_katago_convert(data, length, size % 2 ? 8 : 16, converted, FILE_BYTES, &needed) != QS_OK)
        return 0;
    size_t body_size = needed - FILE_HEADER_BYTES - FILE_CHECKSUM_BYTES;
    uint8_t *body = memcpy(malloc(body_size), converted + FILE_HEADER_BYTES, body_size);
    for (size_t at = length + 1; at + CHANGE_BYTES <= size; at += CHANGE_BYTES)
        body[little_endian(data + at, 2) % body_size] = data[at + 2];
    go_network network;
    if (qs_go_network_open(&(network_file){NETWORK_RESNET, 2, body, body_size}, &network) == QS_OK)
        run(&network);
    free(body);
    return 0;
}
