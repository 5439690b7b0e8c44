/* The bench's fixed positions, and a signature of everything that their searches return. The
 * browser's build compiles this too, so it needs no C library. */
#ifndef QS_CLI_SIGNATURE_H
#define QS_CLI_SIGNATURE_H

#include <quinstone/engine.h>

enum { SIGNATURE_POSITIONS = 10, SIGNATURE_NODES = 400000 };

typedef struct search_signature {
    uint64_t nodes;
    uint64_t hash; /* its low 32 bits are shown */
} search_signature;

/* Searches every position in turn. Each board is made in `memory`. */
qs_status sign_searches(qs_engine *engine, const qs_request *request, void *memory, size_t size,
                        search_signature *signature);

#endif
