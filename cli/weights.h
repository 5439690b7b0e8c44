/* The weights that a flag or a player names: a file, or "none" for the tables. */
#ifndef QS_CLI_WEIGHTS_H
#define QS_CLI_WEIGHTS_H

#include <quinstone/engine.h>

/* A null name is for the built-in ones. Returns the exit status, after saying what is wrong. A file
 * is read once and kept while the program runs, so no two threads may call this at once. */
int weights_give(qs_engine *engine, const char *name);

#endif
