#include "cli/render/figure.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cli/io/interrupt.h"
#include "cli/io/output.h"
#include "cli/render/json.h"
#include "support/text.h"

enum { MAX_SLIDES = 2000 };

static void put(data_writer *to, const char *key, json_t *value)
{
    json_writer *self = (json_writer *)to;
    if (key)
        json_object_set_new(self->open[self->depth], key, value);
    else
        json_array_append_new(self->open[self->depth], value);
}

static void put_container(data_writer *to, const char *key, bool is_list)
{
    json_writer *self = (json_writer *)to;
    json_t *container = allocated(is_list ? json_array() : json_object());
    put(to, key, container);
    self->open[++self->depth] = container;
}

static void end_container(data_writer *to)
{
    ((json_writer *)to)->depth--;
}

static void put_number(data_writer *to, const char *key, double number)
{
    put(to, key,
        isinf(number)             ? json_string(number > 0 ? "inf" : "-inf")
        : number == floor(number) ? json_integer((json_int_t)number)
                                  : json_real(number));
}

static void put_text(data_writer *to, const char *key, const char *text)
{
    put(to, key, text ? json_string(text) : json_null());
}

static void put_flag(data_writer *to, const char *key, bool is_set)
{
    put(to, key, json_boolean(is_set));
}

json_writer json_writer_start(void)
{
    return (json_writer){{put_container, end_container, put_number, put_text, put_flag},
                         .open = {json_object()}};
}

typedef struct slide {
    const figure *of;
    int step;
} slide;

static void print_slide(FILE *out, const void *context)
{
    const slide *self = context;
    self->of->draw(self->of, self->step, out);
}

/* The numbers all have one length, so that the names sort. The caller frees it. */
static char *path_of_step(const char *path, int step, int steps)
{
    int stem = (int)strlen(path) - (has_extension(path, "svg") ? (int)strlen(".svg") : 0);
    return format_text("%.*s-%0*d%s", stem, path, snprintf(NULL, 0, "%d", steps - 1), step,
                       path + stem);
}

static int write_steps(const options *opts, const figure *made)
{
    int status = DONE;
    for (int pass = 0; pass < 2; pass++) { /* none is written unless all may be */
        for (int step = 0; step < made->steps && status == DONE && !was_interrupted(); step++) {
            char *path = path_of_step(opts->svg, step, made->steps);
            status = pass ? output_write(path, opts, print_slide, &(slide){made, step})
                          : output_check(path, opts);
            free(path);
        }
    }
    return status;
}

static int show(const options *opts, const figure *made)
{
    int step = opts->step == NOT_GIVEN ? WHOLE_FIGURE : opts->step;
    if (step >= made->steps)
        return fail(BAD_USAGE, "--step %d: the last step is %d", step, made->steps - 1);
    if (opts->steps && (step != WHOLE_FIGURE || output_is_standard(opts->svg)))
        return fail(BAD_USAGE, "--steps cannot go with --step, or with --svg -");
    if (opts->steps && opts->svg && made->steps > MAX_SLIDES)
        return fail(BAD_USAGE, "--steps would write %d slides; choose one by --step", made->steps);
    if (opts->json) {
        json_writer writer = json_writer_start();
        made->describe(made, &writer.base);
        print_json(writer.open[0]);
    } else if (opts->steps) {
        for (int each = 0; each < made->steps && !was_interrupted(); each++)
            made->print(made, each, stdout);
    } else if (!output_is_standard(opts->svg)) {
        made->print(made, step, stdout);
    }
    int status = opts->steps && opts->svg ? write_steps(opts, made) : DONE;
    return status == DONE && opts->svg
               ? output_write(opts->svg, opts, print_slide, &(slide){made, step})
               : status;
}

int show_figure(const options *opts, figure *made, const figure_error *error)
{
    if (!made)
        return fail(BAD_INPUT, "%s", error->text);
    int status = show(opts, made);
    made->destroy(made);
    return status;
}
