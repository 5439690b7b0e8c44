/* `quinstone info`: summarises and checks every game of some files, and any files of weights.
 *
 * Replaying a game takes as long as reading and printing it. So while one thread prints a batch of
 * games and reads the next, the others replay the batch in between, printing nothing. The few
 * games with an error or a warning are replayed again when they are printed. */
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/integer.h"
#include "cli/commands/commands.h"
#include "cli/io/weights_file.h"
#include "cli/render/summary.h"
#include "cli/render/weights.h"
#include "host/system.h"
#include "support/weights.h"

enum { BATCH_GAMES = 256, DEFAULT_THREADS = 3 };

typedef struct batch {
    record_slot slots[BATCH_GAMES];
    bool is_clean[BATCH_GAMES];
    int count;
} batch;

typedef struct listing {
    const options *opts;
    record_file file;
    repair_list repairs;
    batch batches[2], *replayed, *other;
    atomic_int next;
    qs_board *boards[QS_MAX_THREADS];
    int printed;
    bool is_last_file, has_go, is_refused;
} listing;

static void print_batch(listing *self, const batch *games)
{
    self->has_go |= self->file.has_go;
    bool is_last = self->is_last_file && games->count && !self->replayed->count;
    self->is_refused |= is_last && self->opts->has_komi && !self->has_go;
    for (int i = 0; i < games->count && !self->is_refused; i++) {
        self->repairs.length = 0;
        records_select(&self->file, &games->slots[i]);
        if (!games->is_clean[i] && !records_check(&self->file, NOT_GIVEN))
            continue;
        if (self->opts->json) {
            print_summary_json(&self->file, &self->repairs);
        } else {
            fputs(self->printed++ ? "\n" : "", stdout);
            print_summary(&self->file);
        }
    }
}

static void read_batch(listing *self, batch *games)
{
    for (games->count = 0;
         games->count < BATCH_GAMES && records_read(&self->file, &games->slots[games->count]);)
        games->count++;
}

static void mark_unclean(void *is_clean, const qs_note *note)
{
    (void)note;
    *(bool *)is_clean = false;
}

static void work(void *context, int32_t thread)
{
    listing *self = context;
    if (thread == 0) {
        print_batch(self, self->other);
        read_batch(self, self->other);
    }
    batch *games = self->replayed;
    for (int i; (i = self->next++) < games->count;) {
        games->is_clean[i] = true;
        replay_record(games->slots[i].record, ALL_MOVES, &self->boards[thread], mark_unclean,
                      &games->is_clean[i]);
    }
}

static bool list_weights(listing *self, const char *path)
{
    const qs_network *network = NULL;
    weights_summary summary;
    qs_status status = weights_open(path, 0, &network);
    if (status == QS_OK)
        status = weights_summarise(network, &summary);
    if (status != QS_OK) {
        weights_fail(path, status);
    } else if (self->opts->json) {
        print_weights_json(path, &summary);
    } else {
        fputs(self->printed++ ? "\n" : "", stdout);
        print_weights(path, &summary);
    }
    qs_network_destroy(network);
    return status == QS_OK;
}

static bool list_file(listing *self, const char *path, int threads)
{
    if (is_weights_file(path))
        return list_weights(self, path);
    records_open(&self->file, path, self->opts);
    self->file.on_repair = keep_repair;
    self->file.context = &self->repairs;
    int turn = 0;
    do {
        self->replayed = &self->batches[turn];
        self->other = &self->batches[turn ^= 1];
        self->next = 0;
        qs_host_run_parallel(work, self, self->replayed->count == BATCH_GAMES ? threads : 1);
    } while (self->replayed->count || self->other->count);
    records_close(&self->file);
    return !self->file.has_failed;
}

static int run_info(const options *opts)
{
    if (!opts->file_count)
        die(BAD_USAGE, "info needs a record; see 'quinstone info --help'");
    static char buffer[1 << 16];
    if (!isatty(STDOUT_FILENO))
        setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
    listing self = {opts};
    int threads = opts->engine.threads ? opts->engine.threads
                                       : min_int(qs_host_processors(), DEFAULT_THREADS);
    int status = DONE;
    for (int i = 0; i < opts->file_count; i++) {
        self.is_last_file = i == opts->file_count - 1;
        status = list_file(&self, opts->files[i], threads) ? status : BAD_INPUT;
    }
    for (int i = 0; i < 2 * BATCH_GAMES; i++)
        free(self.batches[i % 2].slots[i / 2].memory);
    for (int i = 0; i < threads; i++)
        qs_board_destroy(self.boards[i]);
    return self.is_refused ? records_refuse_komi() : status;
}

const command info_command = {
    .name = "info",
    .summary = "summarise and check records and weights",
    .details = "Takes files of any of these (- is standard input): {}, RIF, or a proof.\n"
               "It also says what a .qsn file or a KataGo network holds.\n"
               "Example: quinstone info games.sgf --json",
    .groups = GAME_FLAGS | READING_FLAGS | THREAD_FLAGS | JSON_FLAGS,
    .run = run_info,
};
