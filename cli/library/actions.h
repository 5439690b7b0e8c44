/* What `quinstone library` does. Each returns the exit status. */
#ifndef QS_CLI_LIBRARY_ACTIONS_H
#define QS_CLI_LIBRARY_ACTIONS_H

#include <jansson.h>

#include "cli/library/connection.h"
#include "host/library/view.h"

typedef struct library_job {
    const options *opts; /* whose files are the arguments after the library */
    const char *path;
    library store;
    const qs_board *board; /* for all but an import */
    bool is_quiet;         /* standard output is a protocol's */
} library_job;

int import_files(library_job *job);
int show_position(library_job *job);
int list_games(library_job *job);
int export_library(library_job *job, const char *path);

/* import.c: adds one file, and says nothing unless something is wrong with it. */
typedef struct import_counts {
    int games, known_games, positions, proofs, left_out;
} import_counts;

int import_file(library_job *job, const char *path, import_counts *counts);

#endif
