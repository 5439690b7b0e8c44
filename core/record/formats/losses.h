/* What is lost when a record is written in a format that cannot hold all of it. */
#ifndef QS_RECORD_FORMATS_LOSSES_H
#define QS_RECORD_FORMATS_LOSSES_H

#include "record/tree.h"

/* What a record may have besides the moves of its main line. */
enum {
    VARIATIONS,
    STONES,
    COLOURS,
    PASSES,
    COMMENTS,
    NAMES,
    BOARD_SIZE,
    RULES,
    KOMI_OR_HANDICAP,
    MARKS,
    OTHERS,
    FEATURE_COUNT
};
enum { EVERY_FEATURE = (1 << FEATURE_COUNT) - 1 };

/* Names each feature that the record has, and whose bit is not in `kept`. */
void qs_report_losses(const qs_record *record, unsigned kept, qs_listener *listener, void *context);

#endif
