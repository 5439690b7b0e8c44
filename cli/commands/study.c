/* The experiments of support/study/, and the files that they write. */
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/ascii.h"
#include "cli/commands/commands.h"
#include "cli/io/interrupt.h"
#include "cli/io/output.h"
#include "cli/render/figure.h"
#include "cli/render/json.h"
#include "cli/setup/setup.h"
#include "host/system.h"
#include "support/progress.h"
#include "support/study/plot.h"
#include "support/study/trials.h"
#include "support/text.h"
#include "support/text_file.h"

enum { MAX_PLAYOUTS = 1000000 };

typedef struct study_file {
    const char *ending;
    text_printer *print;
    char *path;
} study_file;

enum { FILES = 2 };

typedef struct study_job {
    const options *opts;
    FILE *numbers; /* of the user's generator */
    uint64_t count, limit;
} study_job;

/* Whole numbers in decimal, with spaces, lines or commas between them. */
static uint32_t read_number(void *context)
{
    study_job *job = context;
    uint64_t number = 0;
    int next, digits = 0;
    while ((next = getc_unlocked(job->numbers)) != EOF && next && strchr(SPACES ",;", next))
        continue;
    for (; is_digit((char)next) && number < job->limit;
         next = getc_unlocked(job->numbers), digits++)
        number = 10 * number + (uint64_t)(next - '0');
    if (was_interrupted())
        return 0;
    if (next == EOF && !digits)
        die(BAD_INPUT,
            "--generator: it ended after %" PRIu64
            " numbers; the study needs many millions, so pipe in a program that never stops",
            job->count);
    if (number >= job->limit || (next != EOF && (!next || !strchr(SPACES ",;", next))))
        die(BAD_INPUT, "--generator: number %" PRIu64 " is not a whole number from 0 to %" PRIu64,
            job->count + 1, job->limit - 1);
    job->count++;
    return (uint32_t)number;
}

static void show_progress(double share_done)
{
    progress_note(share_done, "");
}

static void show_result(void *context, const results *all)
{
    const measurement *found = &all->list[all->count - 1];
    progress_hide();
    if (((study_job *)context)->opts->json) {
        json_writer writer = json_writer_start();
        describe_measurement(found, &writer.base);
        print_json(writer.open[0]);
    } else {
        print_measurement(stdout, all, found);
    }
    fflush(stdout);
}

static int run_and_save(study *self, void (*run_all)(study *), const study_file files[FILES])
{
    catch_interrupts();
    run_all(self);
    progress_hide();
    if (was_interrupted()) {
        bool has_earlier = output_exists(files[0].path) || output_exists(files[1].path);
        fprintf(stderr, "Incomplete: the study was stopped%s.\n",
                has_earlier ? ", so the earlier files are left as they were" : "");
        if (has_earlier)
            return DONE;
    }
    for (const study_file *file = files; file < files + FILES; file++) {
        if (text_file_write(file->path, file->print, &self->results) != DONE)
            return BAD_INPUT;
        fprintf(stderr, "wrote %s\n", excerpt_of(file->path).text);
    }
    return DONE;
}

static int run_study(const options *opts)
{
    const char *name = opts->file_count == 1 ? opts->files[0] : "";
    if (strcmp(name, "prng") != 0 && strcmp(name, "fixed-point") != 0)
        die(BAD_USAGE, "%s%s%sname one study: prng or fixed-point", *name ? "unknown study '" : "",
            excerpt_of(name).text, *name ? "'; " : "");
    if (opts->request.nodes > MAX_PLAYOUTS)
        die(BAD_USAGE, "--nodes: a study has at most 1M playouts a move");
    if (opts->output && strcmp(opts->output, "-") == 0)
        die(BAD_USAGE, "--output names two files; --json prints the table");
    if (opts->generator ? strcmp(name, "prng") != 0 : opts->generator_bits)
        die(BAD_USAGE, "--generator is for the study prng, and --bits for --generator");
    int bits = opts->generator_bits ? opts->generator_bits : 32;
    study_job job = {opts, .limit = UINT64_C(1) << bits};
    if (opts->generator)
        job.numbers = strcmp(opts->generator, "-") != 0 ? fopen(opts->generator, "r") : stdin;
    if (opts->generator && !job.numbers)
        return fail_on_file(opts->generator, errno);
    study self = {opts->games,
                  opts->request.nodes,
                  opts->request.seed,
                  job.numbers ? read_number : NULL,
                  bits,
                  stop_if_interrupted,
                  show_progress,
                  show_result,
                  &job,
                  job.numbers            ? 1
                  : opts->engine.threads ? opts->engine.threads
                                         : qs_host_processors()};
    study_file files[FILES] = {{".csv", print_results_csv}, {".svg", print_plot}};
    for (int i = 0; i < FILES; i++) {
        files[i].path = format_text("%s%s", opts->output ? opts->output : name, files[i].ending);
        die_unless_done(output_check_place(files[i].path));
    }
    for (int i = 0; i < self.threads; i++)
        self.engines[i] = setup_engine(&(options){.engine = {sizeof opts->engine}}, NULL);
    int status =
        run_and_save(&self, strcmp(name, "prng") == 0 ? study_prng : study_fixed_point, files);
    for (int i = 0; i < FILES; i++)
        free(files[i].path);
    for (int i = 0; i < self.threads; i++)
        qs_engine_destroy(self.engines[i]);
    if (job.numbers)
        fclose(job.numbers);
    return status;
}

const command study_command = {
    .name = "study",
    .summary = "measure what generators and fixed point do to MCTS",
    .details = "The studies are prng and fixed-point. Each writes a table and a plot, and runs on "
               "all processors.\n"
               "Example: quinstone study prng --games 400 --nodes 10k",
    .groups = FILE_ARGUMENTS | THREAD_FLAGS | SEED_FLAGS | JSON_FLAGS,
    .run = run_study,
};
