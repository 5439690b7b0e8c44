/* Between plain text and SGF's values. */
#ifndef QS_RECORD_TEXTS_H
#define QS_RECORD_TEXTS_H

#include "record/tree.h"

/* Puts a property's values, one a line, without their escapes. */
void qs_put_plain(text_out *out, const qs_record *record, const tree_property *property);

/* Puts text as a value. Broken UTF-8 is replaced. */
void qs_put_escaped(text_out *value, slice text);

#endif
