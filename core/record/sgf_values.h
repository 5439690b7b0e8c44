/* The kinds of SGF value. Each reader is false unless the whole value, less spaces, is one. */
#ifndef QS_RECORD_SGF_VALUES_H
#define QS_RECORD_SGF_VALUES_H

#include "record/sgf.h"

/* Splits "a:b" into `value` and `second`. Without a colon, both are the whole. */
void qs_sgf_split(sgf_value *value, sgf_value *second);

bool qs_sgf_is_blank(sgf_value value);

/* "6.5", "-3" or "7,50", in hundredths; at most a million. */
bool qs_sgf_hundredths(sgf_value value, int *hundredths);
bool qs_sgf_integer(sgf_value value, int *number);

/* Two letters, as the column and the row from the top. */
bool qs_sgf_coordinates(sgf_value value, int *column, int *row);

/* Whether the value's letters start with `word`, which is in lower case. */
bool qs_sgf_starts_with(sgf_value value, const char *word);

#endif
