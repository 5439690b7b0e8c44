/* Files that hold games, but that the core's reader does not take: RenjuNet's XML, and proofs. */
#ifndef QS_CLI_IO_FOREIGN_H
#define QS_CLI_IO_FOREIGN_H

#include <quinstone/proof.h>

#include "host/files.h"

typedef struct foreign_file {
    const char *format; /* null if the file is left as it is */
    char fault[200];    /* empty, or why some or all of it is left out */
} foreign_file;

/* Replaces such a file by SGF. It is made empty if it is known to hold no games. */
foreign_file convert_foreign(file_view *bytes, const char *encoding);

/* A proof as a tree in *memory, which the caller frees. QS_ERROR_RECORD_SIZE if it is too large. */
enum { MAX_PROOF_TREE_BYTES = 256 << 20 };
qs_status proof_as_record(const void *proof, size_t size, void **memory, qs_record **record);

#define TOO_LARGE_A_TREE                                                                           \
    "the proof has over 5 million moves as a tree, and can only be kept compact"

#endif
