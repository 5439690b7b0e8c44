/* The file of --save has a line of JSON for each game, added as soon as its review is done. So a
 * kill loses only the games in hand, and the files of shards are joined by cat. */
#include "cli/collection/reviews.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "cli/collection/games.h"
#include "cli/collection/reviewing.h"
#include "cli/collection/summary.h"
#include "cli/io/interrupt.h"
#include "cli/io/output.h"
#include "cli/library/connection.h"
#include "cli/render/json.h"
#include "cli/setup/setup.h"
#include "host/library/games.h"
#include "support/text.h"
#include "support/weights.h"

#define LINE_START "{\"review_of\": \""
enum { KEY_DIGITS = 16 };

typedef struct reviewer {
    qs_engine *engine;
    library store;
} reviewer;

typedef struct reviews {
    const options *opts;
    uint64_t settings;
    json_t *saved; /* each line of the file, by its key */
    reviewer *reviewers;
    review_summary summary;
    FILE *collection; /* for --output */
    file_view sgf;

    pthread_mutex_t lock; /* guards the rest, and the file */
    int status;
} reviews;

static void read_saved(reviews *self)
{
    const char *path = self->opts->save;
    file_view file = {0};
    if (output_is_standard(path))
        die(BAD_USAGE, "--save needs an ordinary file");
    int error = output_exists(path) ? qs_host_view_file(path, SIZE_MAX / 2, &file) : 0;
    size_t start = strlen(LINE_START);
    if (!error && file.length &&
        memcmp(file.text, LINE_START, file.length < start ? file.length : start) != 0)
        die(BAD_INPUT, "--save '%s' holds something other than reviews, and is left as it is",
            excerpt_of(path).text);
    for (size_t at = 0, length; !error && at < file.length; at += length + 1) {
        const char *line = file.text + at, *end = memchr(line, '\n', file.length - at);
        length = end ? (size_t)(end - line) : file.length - at;
        char key[KEY_DIGITS + 1];
        if (length > start + KEY_DIGITS &&
            snprintf(key, sizeof key, "%.*s", KEY_DIGITS, line + start))
            json_object_set_new(self->saved, key, json_stringn(line, length));
    }
    bool is_cut_off = file.length && file.text[file.length - 1] != '\n';
    error = error ? error : qs_host_append_file(path, "\n", is_cut_off);
    die_unless_done(error ? fail_on_file(path, error) : DONE);
    qs_host_close_view(&file);
}

static void note_failure(reviews *self, int status)
{
    pthread_mutex_lock(&self->lock);
    self->status = self->status == DONE ? status : self->status;
    pthread_mutex_unlock(&self->lock);
}

static void save(reviews *self, const json_t *entry)
{
    char *text = allocated(json_dumps(entry, JSON_REAL_PRECISION(10))),
         *line = format_text("%s\n", text);
    pthread_mutex_lock(&self->lock);
    int error = qs_host_append_file(self->opts->save, line, strlen(line));
    pthread_mutex_unlock(&self->lock);
    if (error)
        note_failure(self, fail_on_file(self->opts->save, error));
    free(line);
    free(text);
}

/* The same game may have been met in another file. */
static json_t *saved_entry(const reviews *self, const char *key, const record_file *file)
{
    const char *line = json_string_value(json_object_get(self->saved, key));
    json_t *entry = line ? json_loads(line, 0, NULL) : NULL,
           *review = json_object_get(entry, "review");
    if (json_is_object(review) && json_is_string(json_object_get(entry, "sgf"))) {
        json_object_update_new(review,
                               json_pack("{s:s, s:i}", "file", file->name, "index", file->index));
        return entry;
    }
    json_decref(entry);
    return NULL;
}

static void *review_one(void *context, int thread, record_file *file)
{
    reviews *self = context;
    const options *opts = self->opts;
    reviewer *own = &self->reviewers[thread];
    char key[KEY_DIGITS + 1];
    snprintf(key, sizeof key, "%016" PRIx64,
             hash_of((uint64_t)game_fingerprint(file->record, file->board) ^ self->settings));
    json_t *entry = saved_entry(self, key, file);
    if (entry)
        return entry;
    reviewed_game game = {file};
    qs_engine_clear(own->engine);
    qs_status status =
        review_game(opts, own->engine, opts->library ? &own->store : NULL, false, &game);
    if (status != QS_OK)
        fail(DONE, "%s: warning: game %d is left out: %s", file->name, file->index,
             qs_status_text(status));
    if (status == QS_OK && !was_interrupted()) {
        char *sgf = annotated_sgf(&game);
        entry = json_pack("{s:s, s:o, s:s}", "review_of", key, "review", review_json(&game), "sgf",
                          sgf);
        free(sgf);
    }
    if (entry && opts->save)
        save(self, entry);
    if (*own->store.error)
        note_failure(self, fail(BAD_INPUT, "%s: %s", opts->library, own->store.error));
    qs_review_destroy(game.review);
    return entry;
}

static bool take_review(void *context, void *entry)
{
    reviews *self = context;
    json_t *review = json_object_get(entry, "review");
    summary_add(&self->summary, review);
    if (self->opts->json)
        print_json(json_incref(review));
    else if (!output_is_standard(self->opts->output))
        print_reviewed_game(self->opts, review);
    if (self->opts->output)
        fputs(json_string_value(json_object_get(entry, "sgf")), self->collection);
    json_decref(entry);
    pthread_mutex_lock(&self->lock);
    bool goes_on = self->status == DONE;
    pthread_mutex_unlock(&self->lock);
    return goes_on;
}

/* Of all that affects a review, besides the game. */
static uint64_t settings_hash(const options *opts)
{
    const uint64_t numbers[] = {(uint64_t)opts->request.time_ms,
                                opts->request.nodes,
                                opts->request.seed,
                                (uint64_t)opts->opening_rule,
                                weights_hash(opts->weights),
                                opts->has_komi ? (uint64_t)opts->komi + 1 : 0};
    uint64_t hash = 0;
    for (int i = 0; i < COUNT_OF(numbers); i++)
        hash = hash_of(hash + numbers[i]);
    return hash;
}

static void check_usage(const options *opts)
{
    if (opts->svg)
        die(BAD_USAGE, "--svg draws one game; choose it with --index");
    if (opts->shard.count > 1 && !opts->save)
        die(BAD_USAGE, "--shard needs --save, whose files are then joined by cat");
    for (int i = 0; i < opts->file_count; i++)
        if (is_same_file(opts->output, opts->files[i]))
            die(BAD_USAGE, "--output would replace a file of many games; write to another");
    if (is_same_file(opts->output, opts->save) || is_same_file(opts->output, opts->library))
        die(BAD_USAGE, "--output needs a file of its own");
}

int review_games(const options *opts)
{
    check_usage(opts);
    int threads = threads_for_games(opts);
    reviews self = {opts,
                    settings_hash(opts),
                    json_object(),
                    allocated(calloc((size_t)threads, sizeof(reviewer))),
                    summary_start(opts),
                    .lock = PTHREAD_MUTEX_INITIALIZER};
    self.collection = allocated(open_memstream(&self.sgf.text, &self.sgf.length));
    if (opts->save)
        read_saved(&self);
    for (int i = 0; i < threads; i++) {
        self.reviewers[i].engine = setup_engine(opts, NULL);
        if (opts->weights)
            weights_give_any(self.reviewers[i].engine, opts->weights);
        if (opts->library)
            connect_library(&self.reviewers[i].store, opts->library, opts->file_count);
    }
    catch_interrupts();
    game_work job = {opts, review_one, take_review, &self};
    int status = work_on_games(&job);
    allocated(fclose(self.collection) == 0 ? self.sgf.text : NULL);
    if (!job.selected && status == DONE && !was_interrupted() && opts->shard.count == 1)
        status = fail(BAD_INPUT, "no game is selected");
    summary_finish(&self.summary, job.selected && !output_is_standard(opts->output),
                   was_interrupted() || self.status != DONE);
    /* The run that finishes the saved reviews writes it. */
    if (opts->output && self.sgf.length && !(opts->save && was_interrupted()) &&
        output_write(opts->output, opts, print_file_view, &self.sgf) != DONE)
        status = BAD_INPUT;
    for (int i = 0; i < threads; i++) {
        qs_engine_destroy(self.reviewers[i].engine);
        library_close(&self.reviewers[i].store);
    }
    free(self.reviewers);
    free(self.sgf.text);
    json_decref(self.saved);
    return self.status != DONE ? self.status : status;
}
