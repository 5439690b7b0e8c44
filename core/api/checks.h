/* The checks of arguments that several of the public functions share. */
#ifndef QS_API_CHECKS_H
#define QS_API_CHECKS_H

#include <quinstone/opening.h>
#include <quinstone/review.h>
#include <quinstone/score.h>

#include "base/arguments.h"
#include "rules/board.h"

/* For a function that is Go's alone. */
static inline qs_status check_go(const qs_board *board)
{
    return !IS_USABLE(board) ? QS_ERROR_ARGUMENT : board->go ? QS_OK : QS_ERROR_UNSUPPORTED;
}

static inline bool is_player(qs_colour colour)
{
    return colour == QS_BLACK || colour == QS_WHITE;
}

/* A caller's list of points, each of which must have a stone. */
static inline qs_status read_stone_list(const qs_board *board, const qs_point *points,
                                        int32_t count, point_set *stones)
{
    if (count < 0 || (count && !IS_USABLE(points)))
        return QS_ERROR_ARGUMENT;
    *stones = (point_set){0};
    for (int i = 0; i < count; i++) {
        int stone = board_stone(board, points[i]);
        if (!is_player(stone))
            return stone == OFF_BOARD ? QS_ERROR_OFF_BOARD : QS_ERROR_NO_STONE;
        set_add(stones, points[i]);
    }
    return QS_OK;
}

/* In hundredths. */
static inline bool is_komi(int32_t komi)
{
    return komi >= -100 * QS_MILLION && komi <= 100 * QS_MILLION;
}

/* Whether an opening is valid and, unless it is over, has led to the board's position. */
bool qs_is_opening_of(const qs_opening *opening, const qs_board *board);

/* Reads a caller's player, which may be null. False if an option is out of range. */
bool qs_read_player(qs_player *player, const qs_player *given);

static inline bool needs_rows(const qs_player *player)
{
    return player->evaluation == QS_EVAL_PATTERNS || player->evaluation == QS_EVAL_OPEN_LINES ||
           player->pattern_count;
}

#endif
