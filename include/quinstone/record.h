/* SGF game records (FF[4]), from and to buffers.
 *
 * A record is one game of a collection, with its variations and all its properties. It points into
 * the text, which must stay in place. A `place` is a byte offset in that text. */
#ifndef QUINSTONE_RECORD_H
#define QUINSTONE_RECORD_H

#include "board.h"

typedef struct qs_record qs_record;

#define QS_MAX_RECORD_BYTES ((size_t)256 << 20)

/* Reads the first game at or after *place, and moves *place past it, or on an error to the fault.
 * Text between games is skipped; QS_ERROR_NO_GAME means that none is left. */
QS_API size_t qs_record_size(const char *text, size_t length, size_t place);
QS_API qs_status qs_record_init(void *memory, size_t size, const char *text, size_t length,
                                size_t *place, qs_record **record);

/* Gets what was wrong and where, and the number of the move, or 0 if it is not a move. */
typedef void qs_record_note(void *context, qs_status status, size_t place, int32_t move);

typedef struct qs_replay {
    uint32_t struct_size;
    bool stops_early; /* after `moves` moves, passes included */
    int32_t moves;
    qs_record_note *on_warning; /* a broken rule or unknown rule set; the replay goes on */
    qs_record_note *on_error;   /* the cause of a failure, just before it is returned */
    void *context;
} qs_replay;

/* The size and rules of a Go record's board. `options` must have its struct_size, and keeps its
 * rules if they are Go's and the record names none that are known. `replay` may be null. */
QS_API qs_status qs_record_options(const qs_record *record, const qs_replay *replay,
                                   qs_board_options *options);

/* Sets komi and handicap on a new board of that size, and plays the main line. After a failure the
 * board holds the moves before it. */
QS_API qs_status qs_record_replay(const qs_record *record, const qs_replay *replay,
                                  qs_board *board);

/* Writes the game as SGF without a closing zero, as far as it fits. Returns its whole length. */
QS_API size_t qs_record_write(const qs_record *record, char *text, size_t size);

#endif
