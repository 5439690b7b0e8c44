/* Adds a review to its record: SGF's comments, variations and marks. */
#ifndef QS_REVIEW_ANNOTATION_H
#define QS_REVIEW_ANNOTATION_H

#include "review/review.h"

void qs_review_add_to(const game_review *review, qs_record *record);

/* Starts a node's comment afresh, with what it had. */
text_out qs_start_comment(qs_record *record, int32_t node);

/* SGF allows one mark on a point, so those that a node has already come first. */
point_set qs_marked_points(qs_record *record, int32_t node);

#endif
