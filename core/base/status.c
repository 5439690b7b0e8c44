/* The version, and the text of each status. */
#include <quinstone/board.h>

#include "base/config.h"

#define TEXT_OF(number) #number
#define DIGITS(number) TEXT_OF(number)

const char *qs_version(void)
{
    return QS_VERSION;
}

const char *qs_status_text(qs_status status)
{
    switch (status) {
    case QS_OK: return "no error";
    case QS_ERROR_ARGUMENT: return "an argument is missing or out of range";
    case QS_ERROR_MEMORY: return "there is not enough memory";
    case QS_ERROR_UNSUPPORTED: return "this build or game does not support that";
    case QS_ERROR_BOARD_SIZE:
        return "the board must be at most " DIGITS(
            QS_MAX_SIZE) " points a side, and large enough for its game";
    case QS_ERROR_SYNTAX: return "a point is a letter and a number, such as h8";
    case QS_ERROR_OFF_BOARD: return "the point is off the board";
    case QS_ERROR_OCCUPIED: return "the point is occupied";
    case QS_ERROR_GAME_OVER: return "the game is over";
    case QS_ERROR_NO_MOVE: return "every empty point is excluded or forbidden";
    case QS_ERROR_NOTHING_TO_UNDO: return "there is no move to undo";
    case QS_ERROR_SUICIDE: return "the move is suicide";
    case QS_ERROR_KO: return "the move retakes a ko at once";
    case QS_ERROR_SUPERKO: return "the move repeats an earlier position";
    case QS_ERROR_TOO_MANY_MOVES:
        return QS_SMALL ? "a game may have at most " DIGITS(SMALL_GO_MOVES) " moves"
                        : "a game may have at most " DIGITS(QS_MAX_GO_MOVES) " moves";
    case QS_ERROR_HANDICAP: return "this board has no fixed placement for that handicap";
    case QS_ERROR_NO_STONE: return "there is no stone on the point";
    case QS_ERROR_NO_GAME: return "there is no game record here";
    case QS_ERROR_CUT_OFF: return "the record is cut off";
    case QS_ERROR_MALFORMED: return "the record is malformed";
    case QS_ERROR_BAD_VALUE: return "the value cannot be read";
    case QS_ERROR_RECORD_SIZE: return "a record may be at most 256 MiB";
    case QS_ERROR_ENCODING: return "the character set is unknown";
    case QS_ERROR_NOT_WEIGHTS: return "this is not a file of Quinstone's weights, or KataGo's";
    case QS_ERROR_WEIGHTS_VERSION:
        return "this version reads no such weights; of KataGo's, it takes model versions 8 to 16";
    case QS_ERROR_WEIGHTS_CUT_OFF: return "the weights are cut off";
    case QS_ERROR_WEIGHTS_DAMAGED: return "the weights are damaged";
    case QS_ERROR_OUT_OF_TURN: return "its number or colour shows that a move is missing before it";
    case QS_ERROR_WEIGHTS_SIZE: return "weights may be at most 1 GiB, unzipped";
    case QS_ERROR_WEIGHTS_GZIP: return "this build has no zlib, so unzip the weights first";
    case QS_ERROR_NO_LIBERTY: return "some stones were set up without a liberty";
    case QS_ERROR_FILE: return "the file cannot be read";
    case QS_ERROR_NOT_PROOF: return "this is not a proof";
    case QS_ERROR_OPENING_RULE: return "the opening rule does not allow that";
    default: return "unknown error";
    }
}
