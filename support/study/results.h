/* The measurements of a study, in the order in which they are made. */
#ifndef QS_SUPPORT_STUDY_RESULTS_H
#define QS_SUPPORT_STUDY_RESULTS_H

#include <stdbool.h>
#include <stdio.h>

#include "support/figures/figure.h"
#include "support/statistics.h"

typedef struct measure {
    const char *name;    /* in the table */
    const char *caption; /* in the plot */
    bool is_unplotted;
} measure;

typedef struct measurement {
    const measure *measure;
    char subject[32], variant[32]; /* the label of a row in the plot */
    uint64_t playouts;             /* a move; 0 if there is no search */
    uint64_t samples;
    estimate figure;
} measurement;

enum { MAX_RESULTS = 256 };

typedef struct results {
    const char *title;
    int plot_columns;
    int count;
    measurement list[MAX_RESULTS];
} results;

/* As a line of text, after the caption of any new measure; and as the members of an object. */
void print_measurement(FILE *out, const results *all, const measurement *found);
void describe_measurement(const measurement *found, data_writer *to);

/* For text_file_write. */
void print_results_csv(FILE *out, const void *all);

#endif
