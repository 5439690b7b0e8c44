/* The core as JavaScript calls it. Neither side knows how the other lays out its structs: an export
 * asks for its arguments by name, and builds its reply piece by piece. It returns a qs_status.
 * lib/core.ts is the other half. */
#ifndef QS_WEB_BRIDGE_H
#define QS_WEB_BRIDGE_H

#include <quinstone/engine.h>
#include <quinstone/score.h>

#ifdef __wasm__
#define IMPORT(name) __attribute__((import_module("js"), import_name(#name))) name
#define EXPORT(name) __attribute__((export_name(#name))) name
#else /* the linter reads these files natively */
#define IMPORT(name) name
#define EXPORT(name) name
#endif

/* A key is a string literal, or null for the next member of a list. */

/* 0 if it is absent. A list gives its length, and text or bytes their size. */
double IMPORT(arg_number)(const char *key);
void IMPORT(arg_list)(const char *key, int32_t *numbers);
void IMPORT(arg_bytes)(const char *key, char *bytes);

void IMPORT(reply_number)(const char *key, double number);
void IMPORT(reply_bool)(const char *key, bool flag);
void IMPORT(reply_text)(const char *key, const char *text); /* null text is left out */
void IMPORT(reply_bytes)(const char *key, const void *bytes, size_t size);
void IMPORT(reply_object)(const char *key);
void IMPORT(reply_list)(const char *key);
void IMPORT(reply_end)(void);      /* of the innermost object or list */
void IMPORT(reply_progress)(void); /* sends what has been built, and starts afresh */

double IMPORT(clock_ms)(void);
bool IMPORT(is_stopped)(void *context);
int32_t IMPORT(decode_character)(void *context, const char *encoding, const char *bytes,
                                 size_t length);
/* Writes a name without a closing zero, and returns its length. */
size_t IMPORT(guess_encoding)(const char *bytes, size_t length, char *name, size_t size);

static inline int32_t arg_int(const char *key)
{
    return (int32_t)arg_number(key);
}

/* The workspace is a stack at the end of the memory, which grows to fit. A block is null if it
 * cannot. Releasing a block releases all the later ones. */
void *workspace_alloc(size_t size);
void workspace_release(void *block);

/* Copies text or bytes to the workspace, with a closing zero. */
char *arg_text(const char *key);

/* An instance has one board, always at the same address. So a copy of its bytes is a position that
 * any instance can take up, with all its history. */
qs_status board_start(const qs_board_options *options, qs_board **board);
qs_board *arg_board(void);
void reply_board(void);
void reply_points(const char *key, const qs_point *points, int count);
void reply_grid(const char *key, const int16_t *values, const qs_board *board); /* by point */

/* The rules that the argument "rules" names. An unknown name gives a number that the core refuses.
 */
qs_rules arg_rules(void);

void score_with_weights(const char *bytes, size_t size);
qs_status scorer_start(qs_scorer **scorer); /* on the workspace */

void use_helpers(qs_engine_options *options); /* those that have been added */

qs_engine *the_engine(void);
qs_request arg_request(qs_player *player);
void reply_line(const char *key, const qs_line *line); /* a null line is left out */

#endif
