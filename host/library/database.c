#include "host/library/database.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/integer.h"

enum { APPLICATION_ID = 0x51534c42 /* QSLB */, SCHEMA_VERSION = 1, NAP_MS = 10 };

/* docs/library.md says what the columns mean. */
static const char schema[] =
    "CREATE TABLE games (id INTEGER PRIMARY KEY, fingerprint INTEGER NOT NULL UNIQUE,"
    " black TEXT, white TEXT, event TEXT, date TEXT, winner INTEGER, sgf TEXT NOT NULL);"
    "CREATE INDEX games_by_players ON games (black, white, winner);"
    "CREATE TABLE moves (position INTEGER, move INTEGER, black_wins INTEGER NOT NULL,"
    " white_wins INTEGER NOT NULL, draws INTEGER NOT NULL, games BLOB NOT NULL,"
    " PRIMARY KEY (position, move)) WITHOUT ROWID;"
    "CREATE TABLE boards (rules INTEGER, width INTEGER, height INTEGER, k INTEGER,"
    " uses INTEGER NOT NULL, PRIMARY KEY (rules, width, height, k));"
    "CREATE TABLE positions (position INTEGER PRIMARY KEY, stones BLOB NOT NULL,"
    " result INTEGER NOT NULL, is_own INTEGER NOT NULL, score INTEGER NOT NULL,"
    " depth INTEGER NOT NULL, bound INTEGER NOT NULL, line BLOB, mark INTEGER NOT NULL,"
    " comment TEXT NOT NULL);"
    "CREATE TABLE labels (position INTEGER, move INTEGER, text TEXT NOT NULL,"
    " PRIMARY KEY (position, move)) WITHOUT ROWID;"
    "CREATE TABLE proofs (position INTEGER PRIMARY KEY, proof BLOB NOT NULL);"
    "PRAGMA application_id = 0x51534c42; PRAGMA user_version = 1;";

void library_fail(library *self, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (!*self->error)
        vsnprintf(self->error, sizeof self->error, format, arguments);
    va_end(arguments);
}

void *library_allocated(library *self, void *block)
{
    if (!block)
        library_fail(self, "%s", qs_status_text(QS_ERROR_MEMORY));
    return block;
}

static bool check(library *self, int code)
{
    if (code == SQLITE_NOTADB)
        library_fail(self,
                     "this is not a library; name the library first, and then any files to import");
    else if (code == SQLITE_CANTOPEN && sqlite3_system_errno(self->connection))
        library_fail(self, "%s", strerror(sqlite3_system_errno(self->connection)));
    else if (code != SQLITE_OK && code != SQLITE_ROW && code != SQLITE_DONE)
        library_fail(self, "%s", sqlite3_errmsg(self->connection));
    return !*self->error;
}

static void execute(library *self, const char *sql)
{
    if (!*self->error)
        check(self, sqlite3_exec(self->connection, sql, NULL, NULL, NULL));
}

static int wait_for_writer(void *context, int tries)
{
    const library *self = context;
    sqlite3_sleep(min_int(tries + 1, NAP_MS));
    return !self->should_stop || !self->should_stop();
}

static int number_of(library *self, const char *sql)
{
    sqlite3_stmt *row = library_query(self, sql, "");
    return library_next_row(self, row) ? sqlite3_column_int(row, 0) : 0;
}

/* False if the file has no tables yet. */
static bool check_schema(library *self)
{
    if (!number_of(self, "SELECT count(*) FROM sqlite_master"))
        return false;
    if (number_of(self, "PRAGMA application_id") != APPLICATION_ID)
        library_fail(self, "this is another program's SQLite file, and not a library");
    else if (number_of(self, "PRAGMA user_version") != SCHEMA_VERSION)
        library_fail(self, "this library is from a later version of Quinstone");
    return true;
}

bool library_open(library *self, const char *path, bool may_create)
{
    *self = (library){.should_stop = self->should_stop};
    /* To SQLite, names such as ":memory:" and "file:a" are not those of files. */
    char *name = library_allocated(self, sqlite3_mprintf("%s%s", *path == '/' ? "" : "./", path));
    int flags = SQLITE_OPEN_READWRITE | (may_create ? SQLITE_OPEN_CREATE : 0);
    if (name && check(self, sqlite3_open_v2(name, &self->connection, flags, NULL)))
        sqlite3_busy_handler(self->connection, wait_for_writer, self);
    sqlite3_free(name);
    execute(self, "PRAGMA cache_size = -400000; PRAGMA synchronous = FULL");
    library_begin(self, false);
    bool has_tables = check_schema(self);
    if (!library_end(self) || has_tables)
        return !*self->error;
    library_begin(self, true);
    if (!check_schema(self)) /* another writer may have been quicker */
        execute(self, schema);
    return library_end(self);
}

void library_close(library *self)
{
    for (int i = 0; i < MAX_STATEMENTS; i++)
        sqlite3_finalize(self->statements[i]);
    sqlite3_close(self->connection);
    free(self->played);
    qs_engine_destroy(self->engine);
    *self = (library){.should_stop = self->should_stop};
}

bool library_has_magic(const char *bytes, size_t length)
{
    static const char magic[] = "SQLite format 3";
    return length >= sizeof magic && memcmp(bytes, magic, sizeof magic) == 0;
}

void library_begin(library *self, bool writes)
{
    execute(self, writes ? "BEGIN IMMEDIATE" : "BEGIN");
}

bool library_end(library *self)
{
    for (int i = 0; i < MAX_STATEMENTS; i++)
        sqlite3_reset(self->statements[i]);
    execute(self, "COMMIT");
    if (*self->error && self->connection)
        sqlite3_exec(self->connection, "ROLLBACK", NULL, NULL, NULL);
    return !*self->error;
}

static sqlite3_stmt *prepared(library *self, const char *sql)
{
    int index = 0;
    while (index < MAX_STATEMENTS - 1 && self->texts[index] && self->texts[index] != sql)
        index++;
    if (self->texts[index] != sql) {
        self->texts[index] = sql;
        sqlite3_finalize(self->statements[index]);
        if (!check(self,
                   sqlite3_prepare_v2(self->connection, sql, -1, &self->statements[index], NULL)))
            self->texts[index] = NULL;
    }
    sqlite3_reset(self->statements[index]);
    return self->statements[index];
}

sqlite3_stmt *library_query(library *self, const char *sql, const char *types, ...)
{
    sqlite3_stmt *statement = *self->error ? NULL : prepared(self, sql);
    va_list arguments;
    va_start(arguments, types);
    for (int place = 1; statement && *types; place++, types++) {
        if (*types == 'i' || *types == 'k') {
            sqlite3_bind_int64(statement, place,
                               *types == 'i' ? va_arg(arguments, int) : va_arg(arguments, int64_t));
        } else if (*types == 's') {
            check(self, sqlite3_bind_text(statement, place, va_arg(arguments, const char *), -1,
                                          SQLITE_STATIC));
        } else {
            const void *bytes = va_arg(arguments, const void *);
            check(self, sqlite3_bind_blob(statement, place, bytes, va_arg(arguments, int),
                                          SQLITE_STATIC));
        }
    }
    va_end(arguments);
    return statement;
}

bool library_next_row(library *self, sqlite3_stmt *rows)
{
    int code = *self->error ? SQLITE_DONE : sqlite3_step(rows);
    return check(self, code) && code == SQLITE_ROW;
}

int library_change(library *self, sqlite3_stmt *statement)
{
    library_next_row(self, statement);
    return *self->error ? 0 : sqlite3_changes(self->connection);
}

const char *column_text(sqlite3_stmt *row, int column)
{
    const char *text = (const char *)sqlite3_column_text(row, column);
    return text ? text : "";
}
