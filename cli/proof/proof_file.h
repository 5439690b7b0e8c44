/* A proof that the user names, compact or as a tree, and its check. */
#ifndef QS_CLI_PROOF_PROOF_FILE_H
#define QS_CLI_PROOF_PROOF_FILE_H

#include "cli/io/records.h"

typedef struct loaded_proof {
    const void *bytes;
    size_t size;
    record_file file; /* these two hold the bytes */
    void *memory;
} loaded_proof;

/* False after a message. Close it either way. The name "gomoku" is the proof that is built in,
 * unless a file has it. */
bool proof_open(loaded_proof *self, const char *path, const options *opts);
void proof_close(loaded_proof *self);

/* The caller destroys it. */
qs_board *proof_board(const void *proof, size_t size);

/* Shows its progress, and stops on an interrupt. */
void proof_check(const void *proof, size_t size, qs_verification *result);

typedef struct flaw_text {
    char text[1024];
} flaw_text;

/* Such as "after h8 i9, the defence g7 has no answer". */
flaw_text describe_flaw(const qs_board *board, const qs_verification *result);

/* The line of a proof that holds. It points into the result. */
qs_line proof_line(const void *proof, size_t size, const qs_verification *result);

#endif
