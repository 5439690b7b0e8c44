/* The weights that a flag or a player names: a file, or "none" for no network. */
#ifndef QS_SUPPORT_WEIGHTS_H
#define QS_SUPPORT_WEIGHTS_H

#include <quinstone/host.h>

/* qs_network_read, where "-" is standard input. */
qs_status weights_open(const char *name, int weight_bits, const qs_network **network);

/* Prints why that failed, and returns BAD_INPUT. */
int weights_fail(const char *name, qs_status status);

typedef struct weights_summary {
    const qs_network *network;
    /* The rest are 0 for five in a row. */
    const char *name; /* printable, or null */
    int layer_count;
    uint64_t weight_count;
    size_t scratch_bytes; /* that each thread works in */
} weights_summary;

qs_status weights_summarise(const qs_network *network, weights_summary *summary);

/* The rest die on a bad file. Each file is read once and kept, so they are not thread-safe. */

/* For "none" the network has no bytes. The second refuses the other game's weights. */
const qs_network *weights_read_any(const char *name);
const qs_network *weights_read(const char *name, bool is_for_go);

/* For a tool that runs the Go network itself. A null name gives the built-in one. */
struct resnet;
qs_status weights_read_go(const char *name, struct resnet *network);

/* A null name gives the engine the built-in weights. */
void weights_give(qs_engine *engine, const char *name, bool is_for_go);
void weights_give_any(qs_engine *engine, const char *name); /* for whichever game they are */
void weights_give_scorer(qs_scorer *scorer, const char *name);

/* The bytes that a network for Go works in, on as many of these threads as an engine would run. */
size_t weights_scratch(const char *name, int threads);

/* A hash of the file's contents. */
uint64_t weights_hash(const char *name);

#endif
