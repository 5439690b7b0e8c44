/* What every part of the library shares: errors, colours, points, and three conventions.
 *
 * Memory. The core allocates nothing. Ask an object's size, hand over that many bytes at any
 * alignment, and keep them in place while the object lives. There is nothing to tear down.
 *
 * Misuse. A null or misaligned pointer, or a number out of range, gives an error; a function with
 * no status gives null, 0 or what it gives for nothing. Where null is allowed, the function says
 * so.
 *
 * Options. An option struct starts with its own size, so that later versions can add fields.
 * Zero is the default of every other field:
 *
 *     qs_board_options options = {.struct_size = sizeof options, .rules = QS_RENJU};
 */
#ifndef QUINSTONE_BASE_H
#define QUINSTONE_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__) && !defined(_WIN32)
#define QS_VISIBLE __attribute__((visibility("default")))
#else
#define QS_VISIBLE
#endif

#ifdef __cplusplus
#define QS_API extern "C" QS_VISIBLE
#else
#define QS_API QS_VISIBLE
#endif

/* The version of these headers, and that of the library, which differs if it is a shared one that
 * has been replaced. */
#define QS_VERSION "0.1.0"
QS_API const char *qs_version(void);

/* A call that fails changes nothing. */
typedef int32_t qs_status;
enum {
    QS_OK,
    QS_ERROR_ARGUMENT,
    QS_ERROR_MEMORY,
    QS_ERROR_UNSUPPORTED,
    QS_ERROR_BOARD_SIZE,
    QS_ERROR_SYNTAX,
    QS_ERROR_OFF_BOARD,
    QS_ERROR_OCCUPIED,
    QS_ERROR_GAME_OVER,
    QS_ERROR_NO_MOVE,
    QS_ERROR_NOTHING_TO_UNDO,
    QS_ERROR_SUICIDE,
    QS_ERROR_KO,
    QS_ERROR_SUPERKO,
    QS_ERROR_TOO_MANY_MOVES,
    QS_ERROR_HANDICAP,
    QS_ERROR_NO_STONE,
    QS_ERROR_NO_GAME,
    QS_ERROR_CUT_OFF,
    QS_ERROR_MALFORMED,
    QS_ERROR_BAD_VALUE,
    QS_ERROR_RECORD_SIZE,
    QS_ERROR_ENCODING,
    QS_ERROR_NOT_WEIGHTS,
    QS_ERROR_WEIGHTS_VERSION,
    QS_ERROR_WEIGHTS_CUT_OFF,
    QS_ERROR_WEIGHTS_DAMAGED,
    QS_ERROR_OUT_OF_TURN,
    QS_ERROR_WEIGHTS_SIZE,
    QS_ERROR_WEIGHTS_GZIP,
    QS_ERROR_FILE,
    QS_ERROR_NO_LIBERTY,
    QS_ERROR_NOT_PROOF,
    QS_ERROR_OPENING_RULE,
};

/* A lower-case English phrase; never null. */
QS_API const char *qs_status_text(qs_status status);

/* A large network for Go works in memory beyond qs_scorer_size, or beyond qs_engine_size for each
 * thread. This much is enough for KataGo's b28 on any board. */
#define QS_NETWORK_MEMORY ((size_t)16 << 20)

typedef int32_t qs_colour;
enum { QS_BLACK, QS_WHITE, QS_EMPTY };

/* A point of the board. Columns (x) count from the left and rows (y) from the bottom, from 0. */
typedef int32_t qs_point;
#define QS_POINT(x, y) ((y)*32 + (x))
#define QS_POINT_X(point) ((point) % 32)
#define QS_POINT_Y(point) ((point) / 32)
#define QS_POINT_LIMIT QS_POINT(0, 25) /* above every point's number */
#define QS_NO_POINT (-1)
#define QS_PASS (-2)

#endif
