/* From what a parser found to what it means: the game, its board and rules, and the points of its
 * moves. What is repaired is also written into the tree, so that it is saved; what is merely
 * assumed is not. */
#ifndef QS_RECORD_SETTLE_H
#define QS_RECORD_SETTLE_H

#include "record/input.h"

void qs_settle(record_input *in);

/* The parts. The first two see raw moves. */
qs_family qs_settle_family(record_input *in);
void qs_settle_row_rules(record_input *in);
void qs_settle_go_rules(record_input *in);
void qs_settle_go_terms(record_input *in);

void qs_set_komi(qs_record *record, int komi);

/* The size that the root gives. False if it gives none that can be read. */
bool qs_stated_size(const qs_record *record, int *width, int *height);

#endif
