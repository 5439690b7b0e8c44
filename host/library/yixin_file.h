/* The .db files of Yixin and Rapfi: a count, and then a key and a value for each position, perhaps
 * inside an LZ4 frame. Both functions need a transaction. */
#ifndef QS_HOST_LIBRARY_YIXIN_FILE_H
#define QS_HOST_LIBRARY_YIXIN_FILE_H

#include <stdio.h>

#include "host/library/entries.h"

bool is_yixin_file(const char *bytes, size_t length);

typedef struct yixin_import {
    const char *encoding; /* may be set, for a file that declares none */
    char guessed[32];     /* if it was not, and some text needed it */
    int positions, changed, skipped;
    bool is_cut_off;
} yixin_import;

void library_add_yixin_file(library *self, const char *bytes, size_t length, yixin_import *counts);

/* Writes the tree from a position; and if it is `whole`, every other entry too. Only five in a row
 * under freestyle, standard and Renju rules fits. Returns how many positions it wrote. */
size_t library_write_yixin_file(library *self, FILE *out, const keyed_position *from, int plies,
                                bool is_whole);

/* A value's label and score, which are also those of Yixin-Board's commands. The label is for the
 * side that has just moved. */
enum { UNDECIDED_LABEL = -1 };
int yixin_label(const library_verdict *verdict, int mark);
int yixin_score(const library_verdict *verdict);
library_verdict yixin_verdict(int label, int score, int depth, score_bound bound);

#endif
