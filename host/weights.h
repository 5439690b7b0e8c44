/* The weights that a native build carries. */
#ifndef QS_HOST_WEIGHTS_H
#define QS_HOST_WEIGHTS_H

#include <quinstone/engine.h>

/* train/weights/gomoku.qsn, as the build embeds it. */
extern const unsigned char qs_gomoku_weights[];
extern const size_t qs_gomoku_weights_size;

/* In a build without the networks, the engine keeps to its tables. */
qs_status qs_host_set_own_weights(qs_engine *engine);

#endif
