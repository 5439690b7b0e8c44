/* The record formats. Each has a file in this folder, and a row in the table of formats.c.
 *
 * A parser reads one game from the input's rest, as SGF's properties and raw moves. It leaves what
 * they mean to repair/repair.h, so that a repair is written once and serves every format.
 *
 * A parser does not give up on damage. It lists what it cannot read, and goes on after it. It never
 * takes a number that the end of the file may have cut short. */
#ifndef QS_RECORD_FORMATS_FORMATS_H
#define QS_RECORD_FORMATS_FORMATS_H

#include "record/formats/losses.h"
#include "record/input/input.h"

/* What a format's sniffer is shown, and what a match means. */
typedef enum sniff_kind {
    NOT_SNIFFED, /* the reader looks for SGF itself, and a move string is its last resort */
    MAGIC_BYTES, /* the whole file, which is then binary */
    FIRST_LINE,  /* each line; the game starts at the one that matches */
    ANY_LINE,    /* each line; the game starts with the file */
    WEAK_LINE,   /* the same, but other text may match too, so SGF anywhere in the file wins */
} sniff_kind;

typedef bool format_sniffer(slice text);
typedef void format_parser(record_input *in);

/* Returns the features of losses.h that the text holds, as bits. */
typedef unsigned format_writer(const qs_record *record, text_out *out);

/* For files that were joined: where the game after this one starts, or else the end. */
typedef const char *game_finder(slice text);

typedef struct record_format {
    qs_format_info info;
    sniff_kind sniffed_by;
    format_sniffer *sniff;
    format_parser *read;
    format_writer *write; /* this and the rest may be null */
    game_finder *next_game;
    const char *charset_key; /* the rest of its line declares the character set */
    int only_size;           /* of a board that it can hold, or 0 */
} record_format;

/* Null past the last. */
const record_format *qs_record_format(qs_format format);

format_sniffer qs_gib_sniff, qs_ngf_is_move, qs_psq_sniff, qs_rec_is_move, qs_renlib_sniff,
    qs_ugf_sniff, qs_playok_sniff, qs_pos_sniff, qs_bdt_sniff;
format_parser qs_gib_read, qs_move_string_read, qs_ngf_read, qs_psq_read, qs_rec_read,
    qs_renlib_read, qs_sgf_read, qs_ugf_read, qs_playok_read, qs_pos_read, qs_bdt_read,
    qs_move_line_read;
format_writer qs_move_string_write, qs_psq_write, qs_renlib_write, qs_sgf_write;
game_finder qs_gib_next_game, qs_psq_next_game, qs_ugf_next_game, qs_playok_next_game,
    qs_next_filled_line, qs_next_move_line;

/* For a game_finder: the first line after the text's start that begins with `first`, in lower case,
 * and matches. If a game is cut off, the next one's first line starts in mid-line. */
const char *qs_find_first_line(slice text, char first, format_sniffer *matches);

/* The first line of moves, or null. The input's character set must have been chosen. */
const char *qs_move_string_start(const record_input *in);

/* Whether each line of moves from there on is a game of its own, and no part of one long game. */
bool qs_has_game_on_each_line(const record_input *in, const char *start);

#endif
