/* A small image as people type it: # X or 1 for a member, and . - or 0 for the rest. */
#ifndef QS_CLI_SETUP_BITMAP_H
#define QS_CLI_SETUP_BITMAP_H

#include <quinstone/morphology.h>

/* The text is the rows from the top, with / between them; or else the name of a file that has one
 * on each line. Dies on anything else. `source` starts any message. */
qs_bitboard setup_bitmap(const char *source, const char *text);

#endif
