#include <quinstone/base.h>

#include "base/config.h"

#define TEXT_OF(number) #number
#define DIGITS(number) TEXT_OF(number)

const char *qs_status_text(qs_status status)
{
    switch (status) {
    case QS_OK: return "no error";
    case QS_ERROR_ARGUMENT: return "an argument is out of range";
    case QS_ERROR_MEMORY: return "there is not enough memory";
    case QS_ERROR_UNSUPPORTED: return "this build or game does not support that";
    case QS_ERROR_BOARD_SIZE:
        return "the board must be at most " DIGITS(
            QS_MAX_SIZE) " points a side and fit a winning row";
    case QS_ERROR_SYNTAX: return "a point is a letter and a number, such as h8";
    case QS_ERROR_OFF_BOARD: return "the point is off the board";
    case QS_ERROR_OCCUPIED: return "the point is occupied";
    case QS_ERROR_GAME_OVER: return "the game is over";
    case QS_ERROR_NO_MOVE: return "every empty point is excluded or forbidden";
    case QS_ERROR_NOTHING_TO_UNDO: return "there is no move to undo";
    default: return "unknown error";
    }
}
