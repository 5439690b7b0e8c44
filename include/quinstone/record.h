/* A game record: a tree of moves, with SGF's properties on its nodes. reader.h makes one from a
 * file. It serves one caller at a time, and grows within its memory. Its text is UTF-8. */
#ifndef QUINSTONE_RECORD_H
#define QUINSTONE_RECORD_H

#include "board.h"

typedef struct qs_record qs_record;

typedef int32_t qs_format;
enum {
    QS_SGF,
    QS_PSQ,
    QS_MOVE_STRING,
    QS_REC,
    QS_RENLIB,
    QS_GIB,
    QS_NGF,
    QS_UGF,
    QS_PLAYOK,
    QS_POS,
    QS_BDT,
    QS_MOVE_LINES
};

/* The two kinds of game: those in which a row wins, and Go. */
typedef int32_t qs_family;
enum { QS_ANY_FAMILY, QS_ROW_FAMILY, QS_GO_FAMILY };

typedef struct qs_format_info {
    const char *name;      /* for flags and JSON, such as "sgf" or "moves" */
    const char *title;     /* for a sentence, such as "SGF" or "a move string" */
    const char *extension; /* such as "sgf" or "txt"; a reader goes by the content instead */
    qs_family family;      /* the games that it can hold */
} qs_format_info;

/* Null past the last format, so counting from 0 lists them all. Every one can be read. A build
 * with QS_SMALL ends with QS_UGF. */
QS_API const qs_format_info *qs_format_describe(qs_format format);
QS_API bool qs_format_is_writable(qs_format format);

#define QS_NO_PLACE SIZE_MAX

/* A fault, or something that was repaired or guessed. */
typedef struct qs_note {
    qs_status status;       /* QS_OK unless it is a fault */
    const char *text;       /* a lower-case English phrase, free of control characters */
    const char *decided_by; /* null, or "game", "rules", "size", "k", "komi" or "encoding" */
    size_t place;           /* for qs_reader_locate, or QS_NO_PLACE */
} qs_note;

typedef void qs_listener(void *context, const qs_note *note);

typedef struct qs_record_info {
    qs_format format; /* that it was read from */
    const qs_board_options *board;
    int32_t komi; /* in hundredths */
    int32_t handicap;
    int32_t move_count; /* of the main line, passes included */
    int32_t repair_count;
    const qs_note *const *repairs;
    bool is_damaged; /* part of the game could not be read, and the repairs say which */
} qs_record_info;

/* The root is node 0 and has no move. As it is nobody's child or sibling, 0 also means none. The
 * main line follows the first children. */
typedef struct qs_record_node {
    int32_t parent, first_child, next_sibling;
    qs_colour colour; /* QS_EMPTY if the node has no move */
    qs_point move;
} qs_record_node;

/* Records a board's start and moves. It takes about 8 KiB, and 40 bytes for each move or stone. */
QS_API qs_status qs_record_init(void *memory, size_t size, const qs_board *board,
                                qs_record **record);

/* Makes an independent copy, with the same numbers for its nodes. This is how a record is given
 * more room, or less. The first call gives the least memory that a copy needs. */
QS_API size_t qs_record_size(const qs_record *record);
QS_API qs_status qs_record_copy(void *memory, size_t size, const qs_record *original,
                                qs_record **copy);

QS_API const qs_record_info *qs_record_describe(const qs_record *record);

/* Null if there is no such node. */
QS_API const qs_record_node *qs_record_node_at(const qs_record *record, int32_t node);

/* The node of the main line that holds the position after so many moves, or else its last. */
QS_API int32_t qs_record_node_after(const qs_record *record, int32_t moves);

/* Copies the text of a property such as "PB" or "C", as far as it fits, with a closing zero.
 * Several values come one a line. Returns the whole length, which is 0 if there is none. To
 * measure it, `text` may be null. */
QS_API size_t qs_record_text(const qs_record *record, int32_t node, const char *name, char *text,
                             size_t size);

/* Empties a board of the record's game and size, sets komi and handicap, and plays up to a node,
 * whose dead stones it marks. A broken ko rule, or a move after the end, is noted and is no
 * failure. After a failure the board holds the moves before it. The listener may be null. */
QS_API qs_status qs_record_replay(qs_record *record, int32_t node, qs_board *board,
                                  qs_listener *listener, void *context);

/* Finds the child that has a move, or adds it as the last. Only a replay tells if it is legal. */
QS_API qs_status qs_record_add_move(qs_record *record, int32_t parent, qs_colour colour,
                                    qs_point move, int32_t *node);

/* Replaces a text property; empty text removes it. Properties that decide the game, its stones or
 * its moves are refused. */
QS_API qs_status qs_record_set_text(qs_record *record, int32_t node, const char *name,
                                    const char *text);

/* Go: keeps the dead stones that were agreed on a board, or that there is no agreement, with the
 * node whose position it is. A replay to that node gives them back. In SGF they are TB and TW. */
QS_API qs_status qs_record_set_dead(qs_record *record, int32_t node, const qs_board *board);

/* Cuts off a node, other than the root, and all that follows it. Their numbers must not be used
 * again, and their memory is not. */
QS_API qs_status qs_record_remove(qs_record *record, int32_t node);

/* Writes a format that is writable and holds the record's family and board, as far as it fits and
 * without a closing zero. Gives the whole length; to measure it, `text` may be null. The listener,
 * which may be null, hears of each thing that is dropped. */
QS_API qs_status qs_record_write(const qs_record *record, qs_format format, char *text, size_t size,
                                 size_t *length, qs_listener *listener, void *context);

#endif
