/* The games of a file that the user names, read as the flags say. Errors and repairs are printed on
 * standard error, with their place in the file. */
#ifndef QS_CLI_IO_RECORDS_H
#define QS_CLI_IO_RECORDS_H

#include "cli/options/options.h"
#include "host/charsets/charsets.h"
#include "host/files.h"
#include "support/game_reader.h"

enum { WHOLE_FILE = 1000 };

typedef struct record_file {
    charsets sets; /* first, as the reader's callbacks all get the file */
    const options *opts;
    char *name; /* fit to print */
    file_view bytes;
    game_reader games;
    int64_t from, to;  /* may be set, to take only the games that start between these thousandths */
    qs_record *record; /* the current game */
    int index;
    qs_board *board;
    bool is_lenient;            /* may be set, to make an illegal move a warning */
    bool hides_warnings;        /* may be set; on_repair still gets them */
    const char *converted_from; /* the format, if the core has had the file as SGF */
    bool is_quiet, has_ended, has_failed;
    bool has_go;            /* among the games read so far */
    bool has_damage;        /* in a game that was selected */
    bool has_doubtful_text; /* likewise: its character set is a guess, or bytes were replaced */
    void (*on_repair)(void *context, const qs_note *note); /* may be set, to get each one too */
    void *context;
} record_file;

/* False, after a message, if the file cannot be read. Close it either way. */
bool records_open(record_file *file, const char *path, const options *opts);

/* The two halves of that, between which the bytes may be looked at. */
bool records_load(record_file *file, const char *path, const options *opts);
bool records_start(record_file *file);
void records_close(record_file *file);

/* Moves on to the next game that can be read, or with --index to that one. False at the end. */
bool records_next(record_file *file);

/* The two halves of that, for reading ahead: the second makes a game the current one, and prints
 * its repairs. */
bool records_read(record_file *file, record_slot *slot);
void records_select(record_file *file, const record_slot *slot);

/* For a command that takes one game: that of --index, or else the first. */
bool records_pick_one(record_file *file);

/* Whether more games follow the current one. The second prints a warning if they do. */
bool records_have_more(const record_file *file);
void records_warn_of_more(record_file *file);

/* The same of a file that is not open, without a word. Standard input is not looked at. */
bool holds_many_games(const char *path, const options *opts);

/* False, after a message, unless the game is Go. */
bool records_need_go(record_file *file);

/* Both set the file's board to the game after so many moves, or after all if that is negative. The
 * second adds any komi and handicap that flags give. False after a message. */
bool records_check(record_file *file, int32_t moves);
bool records_replay(record_file *file, int32_t moves);

/* For a command that takes games of every kind, once it has found none of Go. Returns the exit
 * status. */
int records_refuse_komi(void);

/* The caller destroys it. */
qs_board *records_take_board(record_file *file);

/* The players, or else the file's name. The caller frees it. */
char *records_title(const record_file *file);

/* A property of the root, fit for a terminal; null if there is none. The caller frees it. */
char *records_property(const record_file *file, const char *name);

#endif
