/* The Zobrist hash of a position (Zobrist, 1970), as the public API gives it. Users store these, so
 * they must never change: docs/c-api.md defines them, and tests/test_moves_and_keys.c pins them.
 * The searches have keys of their own (zobrist_key in base/random.h), which are free to change. */
#ifndef QS_RULES_POSITION_KEY_H
#define QS_RULES_POSITION_KEY_H

#include "base/random.h"
#include "rules/board.h"

/* A hash is the exclusive or of these. A point's code is the colour of its stone, or KO_CODE. */
enum { KO_CODE = 2 };
uint64_t qs_key_of_settings(const qs_board_options *options, int turn);

static inline uint64_t key_of_point(int point, int code)
{
    return hash_of(4 * (uint64_t)point + (uint64_t)code);
}

/* The hash of the position's image under a symmetry that the board has. */
uint64_t qs_position_key(const qs_board *board, int symmetry);

#endif
