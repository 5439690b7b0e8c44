/* Takes any bytes for a proof, with the size and the checksum put right. One that holds must lead
 * to a win, and must hold as a game tree too. */
#include <quinstone/quinstone.h>
#include <stdlib.h>
#include <string.h>

#include "base/checksum.h"
#include "proof/verify/format.h"

enum { MOST_POLLS = 20, SIZE_AT = 5 };

static char memory[1 << 20], tree_memory[1 << 18], board_memory[1 << 18];

static void insist(bool is_so)
{
    if (!is_so)
        abort();
}

static bool should_stop(void *polls, int32_t progress)
{
    (void)progress;
    return ++*(int *)polls > MOST_POLLS;
}

static qs_flaw flaw_of(const void *proof, size_t size)
{
    static char cache[1 << 16];
    qs_verification check = {sizeof check, should_stop, &(int){0}};
    return qs_proof_verify(proof, size, cache, sizeof cache, &check) == QS_OK ? check.flaw
                                                                              : QS_DAMAGED_PROOF;
}

/* Whether the first line of the proof ends, if at all, in the winner's row. */
static bool first_line_wins(const void *proof, size_t size)
{
    qs_proof_info info = {sizeof info};
    qs_board *board;
    if (qs_proof_describe(proof, size, &info) != QS_OK ||
        qs_board_init(board_memory, sizeof board_memory, &info.board, &board) != QS_OK ||
        qs_proof_set_up(proof, size, board) != QS_OK)
        return false;
    qs_point moves[QS_POINT_LIMIT];
    for (int32_t count; qs_proof_moves(proof, size, board, moves, &count) == QS_OK;) {
        if (*moves == QS_PASS && qs_board_legal_moves(board, moves) == 0)
            break;
        if (qs_board_play(board, *moves) != QS_OK)
            break;
    }
    return qs_board_result(board) != QS_DRAWN &&
           qs_board_result(board) != (info.winner == QS_BLACK ? QS_WHITE_WON : QS_BLACK_WON);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < SIZE_AT + 2 * PROOF_CHECKSUM_BYTES)
        return -1;
    uint8_t *proof = memcpy(malloc(size), data, size);
    put_little_endian(proof + SIZE_AT, size, 4);
    put_little_endian(proof + size - PROOF_CHECKSUM_BYTES,
                      adler32_of(proof, size - PROOF_CHECKSUM_BYTES), PROOF_CHECKSUM_BYTES);
    bool holds = flaw_of(proof, size) == QS_NO_FLAW;
    insist(first_line_wins(proof, size) || !holds);
    qs_record *tree;
    const void *again;
    size_t again_size;
    if (qs_proof_to_record(proof, size, tree_memory, sizeof tree_memory, &tree) == QS_OK &&
        qs_proof_from_record(tree, memory, sizeof memory, &again, &again_size) == QS_OK) {
        qs_flaw flaw = flaw_of(again, again_size);
        insist(!holds || flaw == QS_NO_FLAW || flaw == QS_UNCHECKED);
    }
    free(proof);
    return 0;
}
