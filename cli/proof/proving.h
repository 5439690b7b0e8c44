/* `solve --proof`: the long work, and the file of lemmas that lets it go on after a kill. */
#ifndef QS_CLI_PROOF_PROVING_H
#define QS_CLI_PROOF_PROVING_H

#include "cli/proof/proof_file.h"

typedef struct proving {
    qs_proof_report report;
    qs_verification check; /* if there is a proof */
    void *memory;          /* holds the proof; the caller frees it */
    char *lemma_path;      /* the caller frees it; null if no lemma is kept */
} proving;

/* Makes, checks and writes the proof, in as much memory again as the engine has. Returns the exit
 * status. */
int prove_to_file(proving *self, const options *opts, const qs_board *board, qs_engine *engine,
                  const qs_request *limits);

#endif
