/* An answer on life and death in sentences, and as a record's variations. */
#ifndef QS_REVIEW_LIFE_NOTES_H
#define QS_REVIEW_LIFE_NOTES_H

#include "go/solve/answer.h"

/* The answer's board must be set. */
void qs_describe_life(life_answer *answer);

void qs_life_add_to(const life_answer *answer, qs_record *record, int32_t node);

#endif
