/* A figure for a course: one piece of work, as text, as data and as a slide. The command and the
 * Python package show the same ones. */
#ifndef QS_SUPPORT_FIGURES_FIGURE_H
#define QS_SUPPORT_FIGURES_FIGURE_H

#include <stdbool.h>
#include <stdio.h>

/* Builds JSON, or Python's dictionaries and lists. A key is null for a member of a list. */
typedef struct data_writer data_writer;
struct data_writer {
    void (*open)(data_writer *to, const char *key, bool is_list);
    void (*close)(data_writer *to);
    void (*number)(data_writer *to, const char *key, double number);
    void (*text)(data_writer *to, const char *key, const char *text); /* which may be null */
    void (*flag)(data_writer *to, const char *key, bool flag);
};

enum { WHOLE_FIGURE = -1 }; /* in place of a step */

typedef struct figure figure;
struct figure {
    int steps; /* numbered from 0, which is the start; there may be none */
    void (*print)(const figure *self, int step, FILE *out);
    void (*draw)(const figure *self, int step, FILE *out);
    void (*describe)(const figure *self, data_writer *to); /* the members of an object */
    void (*destroy)(figure *self);
};

typedef struct figure_error {
    char text[200];
} figure_error;

/* Fills in the error, and returns null. */
__attribute__((format(printf, 2, 3))) figure *refuse_figure(figure_error *error, const char *format,
                                                            ...);

#endif
