/* The words for scores and proofs, and the names of the methods and the generators. */
#ifndef QS_SUPPORT_VERDICTS_H
#define QS_SUPPORT_VERDICTS_H

#include <quinstone/player.h>
#include <quinstone/score.h>

typedef struct result_text {
    char text[24];
} result_text;

/* "B+3.5", "W+2" or "0". */
result_text result_text_of(int32_t lead);

/* "Result" for a count, "Estimate" for anything else. */
const char *result_kind(const qs_score *score);

const char *group_status(const qs_group *group);

/* Null if it is unproven. */
const char *proof_name(qs_proof proof);

const char *method_name(qs_method method);
const char *generator_name(qs_generator generator);

#endif
