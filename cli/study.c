#include <stdlib.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/interrupt.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/render/plot.h"
#include "cli/setup.h"
#include "cli/study/trials.h"
#include "cli/text.h"
#include "cli/text_file.h"
#include "host/system.h"

enum { MOST_PLAYOUTS = 1000000 };

static int write_file(const study *self, const char *ending, void (*print)(FILE *, const void *))
{
    const char *name = self->given->output ? self->given->output : self->given->files[0];
    size_t size = strlen(name) + strlen(ending) + 1;
    char *path = malloc(size);
    if (!path)
        abort();
    snprintf(path, size, "%s%s", name, ending);
    int status = text_file_write(path, print, &self->findings);
    if (status == DONE)
        fprintf(stderr, "wrote %s\n", excerpt_of(path).text);
    free(path);
    return status;
}

static int carry_out(study *self, void (*measure_all)(study *))
{
    catch_interrupts();
    measure_all(self);
    progress_hide();
    if (was_interrupted())
        fputs("Incomplete: the study was stopped.\n", stderr);
    int status = write_file(self, ".csv", print_findings_csv);
    return status == DONE ? write_file(self, ".svg", print_plot) : status;
}

int run_study(const options *given)
{
    const char *name = given->file_count == 1 ? given->files[0] : "";
    if (strcmp(name, "prng") != 0 && strcmp(name, "fixed-point") != 0)
        return fail(BAD_USAGE, "%s%s%sname one study: prng or fixed-point",
                    *name ? "unknown study '" : "", excerpt_of(name).text, *name ? "'; " : "");
    if (given->request.nodes > MOST_PLAYOUTS)
        return fail(BAD_USAGE, "--nodes: a study has at most 1M playouts a move");
    study self = {given, given->engine.threads ? given->engine.threads : qs_host_processors()};
    int status = output_check_folder(given->output);
    for (int i = 0; i < self.threads && status == DONE; i++)
        status = setup_engine(&(options){.engine = {sizeof given->engine}}, &self.engines[i]);
    if (status == DONE)
        status = carry_out(&self, strcmp(name, "prng") == 0 ? study_prng : study_fixed_point);
    for (int i = 0; i < self.threads; i++)
        qs_engine_destroy(self.engines[i]);
    return status;
}
