/* A library that the user names. */
#ifndef QS_CLI_LIBRARY_CONNECTION_H
#define QS_CLI_LIBRARY_CONNECTION_H

#include "cli/options/options.h"
#include "host/library/database.h"

/* Dies if it cannot be opened. An interrupt ends any wait for another writer. */
void connect_library(library *self, const char *path, bool may_create);

/* Ends a transaction. Returns the exit status, after a message if it has failed. */
int finish_transaction(library *self, const char *path);

/* Unless a flag or a record says which game is meant, it is the one that the library has most of.
 */
options options_for_library(const options *flags, const char *path);

/* Dies on flags under which results would not be the engine's best. */
void check_flags_for_library(const options *opts);

#endif
