#include "cli/proof/proving.h"

#include <stdlib.h>
#include <unistd.h>

#include "cli/io/foreign.h"
#include "cli/io/interrupt.h"
#include "cli/io/output.h"
#include "cli/setup/setup.h"
#include "host/system.h"
#include "support/progress.h"
#include "support/text.h"

enum { PROGRESS_MS = 200, LOG_MS = 60000, MAX_HINT_MOVES = 1024 };
#define MAX_LEMMA_BYTES ((size_t)INT32_MAX)

typedef struct progress {
    const char *path; /* of the lemmas */
    int error, lemmas;
    int64_t start_ms, next_ms, next_log_ms;
} progress;

/* Without a terminal, a job's log gets a line each minute. */
static bool show_progress(void *context, int32_t done)
{
    progress *self = context;
    int64_t now_ms = qs_host_now_ms();
    if (now_ms >= self->next_ms) {
        char note[64];
        self->next_ms = now_ms + PROGRESS_MS;
        snprintf(note, sizeof note, "%.1f%%, %d s, %d lemmas kept", 100.0 * done / QS_MILLION,
                 (int)((now_ms - self->start_ms) / 1000), self->lemmas);
        progress_note((double)done / QS_MILLION, note);
        if (now_ms >= self->next_log_ms && !isatty(STDERR_FILENO)) {
            self->next_log_ms = now_ms + LOG_MS;
            fprintf(stderr, "proving: %s\n", note);
        }
    }
    return was_interrupted() || self->error;
}

static void keep_lemma(void *context, const void *proof, size_t size)
{
    progress *self = context;
    self->error = self->error ? self->error : qs_host_append_file(self->path, proof, size);
    self->lemmas++;
}

static size_t read_hints(const options *opts, const qs_board *board, qs_point *hints)
{
    size_t total = 0;
    for (int i = 0; i < opts->hints.count; i++) {
        qs_board *line = NULL;
        qs_board_clone(board, &line);
        setup_moves(allocated(line), "--hint", opts->hints.texts[i]);
        for (int ply = qs_board_move_count(board); ply <= qs_board_move_count(line); ply++) {
            if (total == MAX_HINT_MOVES)
                die(BAD_USAGE, "the hints may have at most %d moves", MAX_HINT_MOVES);
            hints[total++] = qs_board_move(line, ply);
        }
        qs_board_destroy(line);
    }
    return total;
}

static int write_proof(const proving *self, const options *opts)
{
    const file_view compact = {(char *)self->report.proof, self->report.size};
    if (!has_extension(opts->proof, "sgf"))
        return output_write(opts->proof, opts, print_file_view, &compact);
    void *memory;
    qs_record *tree;
    int status;
    if (proof_as_record(self->report.proof, self->report.size, &memory, &tree) == QS_OK) {
        status = output_write(opts->proof, opts, print_sgf, tree);
    } else {
        char *path = format_text("%s.qsp", opts->proof);
        if ((status = output_write(path, opts, print_file_view, &compact)) == DONE)
            status = fail(BAD_INPUT, "%s; it is in %s", TOO_LARGE_A_TREE, path);
        free(path);
    }
    free(memory);
    return status;
}

static int finish(proving *self, const options *opts, const qs_board *board)
{
    proof_check(self->report.proof, self->report.size, &self->check);
    if (self->check.flaw)
        return fail(BAD_INPUT, "no proof is written, as %s",
                    describe_flaw(board, &self->check).text);
    int status = write_proof(self, opts);
    /* A shard's lemmas are its result, and must be there to be joined. */
    if (status == DONE && self->lemma_path && opts->shard.count == 1)
        unlink(self->lemma_path);
    return status;
}

int prove_to_file(proving *self, const options *opts, const qs_board *board, qs_engine *engine,
                  const qs_request *limits)
{
    *self = (proving){{sizeof self->report}};
    self->lemma_path =
        output_is_standard(opts->proof) ? NULL : format_text("%s.lemmas", opts->proof);
    progress shown = {self->lemma_path, .start_ms = qs_host_now_ms()};
    shown.next_ms = shown.start_ms + PROGRESS_MS;
    shown.next_log_ms = shown.start_ms + LOG_MS;
    file_view lemmas = {0};
    if (self->lemma_path && output_exists(self->lemma_path))
        shown.error = qs_host_view_file(self->lemma_path, MAX_LEMMA_BYTES, &lemmas);
    else if (opts->shard.count > 1)
        shown.error = qs_host_append_file(self->lemma_path, "", 0);
    if (shown.error)
        return fail_on_file(self->lemma_path, shown.error);

    qs_point hints[MAX_HINT_MOVES];
    qs_proof_request request = {sizeof request,
                                true,
                                limits->nodes,
                                limits->time_ms,
                                show_progress,
                                self->lemma_path ? keep_lemma : NULL,
                                &shown,
                                lemmas.text,
                                lemmas.length,
                                hints,
                                read_hints(opts, board, hints),
                                opts->shard.index - 1,
                                opts->shard.count};
    size_t size = (size_t)opts->memory;
    self->memory = allocated(calloc(size, 1));
    qs_status status = qs_engine_prove(engine, board, &request, self->memory, size, &self->report);
    qs_host_close_view(&lemmas);
    progress_hide();
    if (shown.error)
        return fail_on_file(self->lemma_path, shown.error);
    if (status == QS_ERROR_MEMORY)
        return fail(BAD_INPUT,
                    "the proof has outgrown its memory; run this again with --memory %zuM",
                    size >> 18);
    if (status != QS_OK)
        return fail_with_status(status);
    if (self->report.lemmas_used)
        fprintf(stderr, "went on from %d lemmas in %s\n", self->report.lemmas_used,
                self->lemma_path);
    return self->report.proof ? finish(self, opts, board) : DONE;
}
