/* A figure's SVG: 16 by 9, with a title, a body and a caption. Nothing depends on colour alone. */
#ifndef QS_SUPPORT_FIGURES_SLIDE_H
#define QS_SUPPORT_FIGURES_SLIDE_H

#include <stdint.h>
#include <stdio.h>

typedef struct box {
    double left, top, width, height;
} box;

#define SLIDE_BODY ((box){40, 84, 1200, 526})

#define INK "#1b1b1b"
#define MUTED "#595959"
#define FAINT "#a6a6a6"
#define ACCENT "#1f5fa8"
#define WARNING "#b3261e"

/* Attributes of text, which is otherwise centred and in ink. */
#define PLAIN ""
#define LEFT " text-anchor='start'"
#define RIGHT " text-anchor='end'"
#define BOLD " font-weight='bold'"
#define IN(colour) " fill='" colour "'"

void slide_start(FILE *out, const char *title);

/* The caption is wrapped, and cut after three lines. */
void slide_end(FILE *out, const char *caption);

/* Centred on y. A hyphen that stands for a minus is drawn as one. */
__attribute__((format(printf, 6, 7))) void slide_text(FILE *out, double x, double y, double size,
                                                      const char *style, const char *format, ...);

/* At least what the text takes in a usual sans-serif font. */
double text_width(const char *text, double size);

/* One of so many equal columns or rows of a box. */
box column_of(box whole, int index, int count);
box row_of(box whole, int index, int count);

/* Writes a heading at the top of a box, and gives the rest. */
box under_heading(FILE *out, box whole, double size, const char *heading);

typedef struct number_text {
    char text[32];
} number_text;

/* Such as "-12,500". */
number_text with_commas(int64_t number);

static inline const char *plural(int64_t count)
{
    return count == 1 ? "" : "s";
}

#endif
