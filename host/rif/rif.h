/* RenjuNet's database, .rif: one XML file whose games refer to tables of players, tournaments and
 * rules. The core has no XML parser, so this turns the file into SGF for it. */
#ifndef QS_HOST_RIF_RIF_H
#define QS_HOST_RIF_RIF_H

#include <stdbool.h>
#include <stdio.h>

bool is_rif(const char *bytes, size_t length);

typedef struct rif_fault {
    const char *text; /* null if the whole file was read */
    size_t line;
} rif_fault;

/* Writes the games that come before any fault. The encoding, if not null, overrides the file's. */
rif_fault rif_to_sgf(const char *bytes, size_t length, const char *encoding, FILE *out);

#endif
