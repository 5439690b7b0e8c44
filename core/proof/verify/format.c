#include "proof/verify/format.h"

#include "base/checksum.h"
#include "base/config.h"

#if !QS_SMALL

static bool is_side(int32_t length)
{
    return length >= 1 && length <= QS_MAX_SIZE;
}

qs_status qs_proof_open(const void *bytes, size_t size, proof_file *file)
{
    const uint8_t *at = bytes;
    for (size_t i = 0; i < PROOF_MAGIC_BYTES; i++)
        if (i >= size || at[i] != (uint8_t)PROOF_MAGIC[i])
            return QS_ERROR_NOT_PROOF;
    if (size < PROOF_HEADER_BYTES)
        return QS_ERROR_CUT_OFF;
    if (at[4] != PROOF_VERSION)
        return QS_ERROR_UNSUPPORTED;
    qs_board_options board = {sizeof board, at[13], at[14], at[15], at[16]};
    *file = (proof_file){at,
                         (uint32_t)little_endian(at + 5, 4),
                         (uint32_t)little_endian(at + 9, 4),
                         board,
                         at[17],
                         at[18],
                         at[19]};
    bool is_game = board.rules <= QS_CARO_EXACT && is_side(board.width) && is_side(board.height) &&
                   board.k >= 1 && (board.k <= board.width || board.k <= board.height) &&
                   (board.rules != QS_RENJU || board.k == 5);
    if (!is_game || file->winner > QS_WHITE || file->first > QS_WHITE || at[19] > 1 ||
        file->size < PROOF_HEADER_BYTES + PROOF_CHECKSUM_BYTES)
        return QS_ERROR_NOT_PROOF;
    return file->size > size ? QS_ERROR_CUT_OFF : QS_OK;
}

static uint32_t take_byte(proof_cursor *cursor)
{
    cursor->is_damaged |= cursor->at >= cursor->file->size;
    return cursor->is_damaged ? 0 : cursor->file->bytes[cursor->at++];
}

/* In LEB128: seven bits a byte, the lowest first. */
static uint32_t take_number(proof_cursor *cursor)
{
    uint32_t number = 0;
    for (int shift = 0; shift < 32; shift += 7) {
        uint32_t byte = take_byte(cursor);
        number |= (byte & 0x7f) << shift;
        if (byte < 0x80)
            return number;
    }
    cursor->is_damaged = true;
    return 0;
}

static qs_point take_point(proof_cursor *cursor)
{
    const qs_board_options *board = &cursor->file->board;
    int index = (int)take_byte(cursor) - 1;
    if (has_wide_points(board))
        index += (int)take_byte(cursor) << 8;
    cursor->is_damaged |= index >= board->width * board->height;
    return index < 0 ? QS_PASS : QS_POINT(index % board->width, index / board->width);
}

proof_cursor qs_proof_cursor(const proof_file *file, uint32_t offset)
{
    proof_cursor cursor = {file, offset, offset};
    cursor.left = take_number(&cursor);
    return cursor;
}

bool qs_proof_next_point(proof_cursor *cursor, qs_point *point)
{
    if (!cursor->left || cursor->is_damaged)
        return false;
    cursor->left--;
    *point = take_point(cursor);
    return !cursor->is_damaged;
}

bool qs_proof_next_branch(proof_cursor *cursor, proof_branch *branch)
{
    if (!qs_proof_next_point(cursor, &branch->defence))
        return false;
    branch->answer = take_point(cursor);
    uint32_t link = take_number(cursor);
    if (branch->answer == QS_PASS) {
        const qs_board_options *board = &cursor->file->board;
        cursor->is_damaged |=
            branch->defence == QS_PASS || link >= (board->width == board->height ? 8U : 4U);
        branch->next = link;
    } else {
        cursor->is_damaged |= link >= cursor->start;
        branch->next = link ? cursor->start - link : END_OF_GAME;
    }
    return !cursor->is_damaged;
}

#endif
