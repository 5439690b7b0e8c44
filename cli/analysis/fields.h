/* The fields of a request, and the errors and warnings that name one. */
#ifndef QS_CLI_ANALYSIS_FIELDS_H
#define QS_CLI_ANALYSIS_FIELDS_H

#include <jansson.h>
#include <quinstone/base.h>

#include "support/text.h"

/* A request's object, or one inside it, and the id to answer with. */
typedef struct fields {
    json_t *object, *id;
} fields;

static inline json_t *field(fields from, const char *name)
{
    return json_object_get(from.object, name);
}

/* Sends an error, which ends the request, and returns false. The id and the name may be null. */
__attribute__((format(printf, 3, 4))) bool refuse(fields from, const char *name, const char *format,
                                                  ...);
__attribute__((format(printf, 3, 4))) void warn_of(fields from, const char *name,
                                                   const char *format, ...);

/* Null unless the value is a string without a zero byte. */
const char *text_of(const json_t *value);

/* The start of any value, for a message. */
excerpt excerpt_of_value(const json_t *value);

/* These two send no error. A whole number may be written as 19.0. */
bool integer_of(const json_t *value, int64_t min, int64_t max, int64_t *number);
bool colour_of(const json_t *value, qs_colour *colour);

/* Each of these refuses a bad value. If the field is absent, it changes nothing and succeeds. */
bool read_integer(fields from, const char *name, int64_t min, int64_t max, int64_t *number);
bool read_number(fields from, const char *name, double min, double max, double *number);
bool read_boolean(fields from, const char *name, bool *truth);
bool read_colour(fields from, const char *name, qs_colour *colour);
bool check_integers(fields from, const char *name, int64_t min, int64_t max);

/* Refuses the request if the field is absent. */
bool require(fields from, const char *name);

#endif
