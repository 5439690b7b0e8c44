/* An opening in a record's root, as qs_record_set_opening describes it. */
#ifndef QS_OPENING_PROPERTIES_H
#define QS_OPENING_PROPERTIES_H

#include "opening/rules.h"
#include "record/tree.h"

void qs_write_opening(qs_record *record, const qs_opening *opening);
qs_status qs_read_opening(const qs_record *record, qs_opening *opening);

#endif
