/* Prints the bench's signatures, without and with the networks, from the core alone. It runs in a
 * folder that has the weights. */
#include <inttypes.h>
#include <stdio.h>

#include "support/signature.h"

enum { NODES = 30000, MAX_WEIGHT_BYTES = 4 << 20, ENGINE_BYTES = 64 << 20 };

static size_t read_file(const char *name, char *bytes)
{
    FILE *file = fopen(name, "rb");
    size_t size = file ? fread(bytes, 1, MAX_WEIGHT_BYTES, file) : 0;
    if (file)
        fclose(file);
    return size;
}

static bool print_signature(signer work, const char *end)
{
    return sign_five_in_a_row(&work, &(qs_request){sizeof(qs_request), .nodes = NODES}) == QS_OK &&
           sign_mcts_and_scoring(&work) == QS_OK &&
           printf("%08" PRIx32 "%s", (uint32_t)work.hash, end) > 0;
}

int main(void)
{
    static char engine[ENGINE_BYTES], scorer[2 << 20], board[1 << 20];
    static char gomoku[MAX_WEIGHT_BYTES], go[MAX_WEIGHT_BYTES];
    size_t gomoku_size = read_file("gomoku.qsn", gomoku), go_size = read_file("go.qsn", go);
    signer work = {.board_memory = board};
    bool is_done = signature_board_size() <= sizeof board &&
                   qs_engine_init(engine, sizeof engine, NULL, &work.engine) == QS_OK &&
                   qs_scorer_init(scorer, sizeof scorer, &work.scorer) == QS_OK &&
                   print_signature(work, " ") &&
                   qs_engine_set_weights(work.engine, gomoku, gomoku_size) == QS_OK &&
                   qs_engine_set_weights(work.engine, go, go_size) == QS_OK &&
                   qs_scorer_set_weights(work.scorer, go, go_size) == QS_OK &&
                   print_signature(work, "\n");
    return !is_done;
}
