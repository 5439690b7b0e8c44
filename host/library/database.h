/* The library's SQLite file: its tables, statements and transactions.
 *
 * The first failure is kept, and every later call then does nothing. So a caller checks once, at
 * the end of a transaction, which is then rolled back. */
#ifndef QS_HOST_LIBRARY_DATABASE_H
#define QS_HOST_LIBRARY_DATABASE_H

#include <quinstone/quinstone.h>
#include <sqlite3.h>

enum { MAX_STATEMENTS = 48 };

typedef struct library {
    sqlite3 *connection;
    char error[256];
    bool (*should_stop)(void); /* may be set, to end a wait for another writer */
    const char *texts[MAX_STATEMENTS];
    sqlite3_stmt *statements[MAX_STATEMENTS];

    struct played_move *played; /* by the games of this transaction, and not yet filed */
    size_t played_count, played_size;
    qs_engine *engine; /* made when a proof is first backed up */
} library;

/* Close it even after a failure. */
bool library_open(library *self, const char *path, bool may_create);
void library_close(library *self);

/* Whether some bytes start as a library does. */
bool library_has_magic(const char *bytes, size_t length);

/* A writer waits until any other is done. The second call tells whether all is committed. */
void library_begin(library *self, bool writes);
bool library_end(library *self);

__attribute__((format(printf, 2, 3))) void library_fail(library *self, const char *format, ...);

/* Returns a new allocation; or null, which is then the library's failure. */
void *library_allocated(library *self, void *block);

/* The SQL must be a literal. Each of `types` binds an argument: i an int, k an int64_t, s a string
 * or null, and b a pointer and an int of bytes. Null after a failure. */
sqlite3_stmt *library_query(library *self, const char *sql, const char *types, ...);
bool library_next_row(library *self, sqlite3_stmt *rows);

/* Runs a statement from library_query, and returns how many rows it has changed. */
int library_change(library *self, sqlite3_stmt *statement);

/* Never null. */
const char *column_text(sqlite3_stmt *row, int column);

#endif
