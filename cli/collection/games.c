#include "cli/collection/games.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "cli/io/folders.h"
#include "cli/io/interrupt.h"
#include "cli/library/connection.h"
#include "cli/setup/opening.h"
#include "cli/setup/setup.h"
#include "host/library/games.h"
#include "host/record_text.h"
#include "host/system.h"
#include "support/boards.h"
#include "support/progress.h"
#include "support/text.h"

enum { SHOWN_WARNINGS = 5 };

typedef struct game_result {
    bool is_done;
    void *result;
} game_result;

typedef struct game_queue {
    game_work *job;
    const qs_named_opening *opening;
    pthread_mutex_t lock; /* guards the rest */

    file_list files;
    library store; /* if there are no files */
    game_list stored;
    size_t next_source, source_count;
    record_file file;
    bool is_open;
    int warnings, seen;

    game_result *results; /* by the games' numbers */
    size_t begun, taken;
    bool has_ended, has_failed;
} game_queue;

int threads_for_games(const options *opts)
{
    return opts->parallel ? opts->parallel
                          : max_int(qs_host_processors() / max_int(opts->engine.threads, 1), 1);
}

bool is_selected_side(const options *opts, const char *name)
{
    return !opts->by || name_matches(name ? name : "", opts->by);
}

static bool has_player(const options *opts, const qs_record *record)
{
    char *black = node_text(record, 0, "PB"), *white = node_text(record, 0, "PW");
    bool has = is_selected_side(opts, black) || is_selected_side(opts, white);
    free(black);
    free(white);
    return has;
}

/* In any order and orientation. */
static bool reaches_position(const char *moves, const qs_board *end)
{
    qs_board *game = NULL;
    qs_board_clone(end, &game);
    qs_point points[MAX_LISTED_POINTS];
    int32_t count;
    qs_colour first;
    bool fits = qs_board_read_moves(allocated(game), &moves, points, MAX_LISTED_POINTS, &count,
                                    &first) == QS_OK;
    while (qs_board_move_count(game) > count)
        qs_board_undo(game);
    uint64_t key = qs_board_key(game, NULL);
    undo_all_moves(game);
    for (int i = 0; i < count && fits; i++)
        fits = qs_board_play(game, points[i]) == QS_OK;
    fits &= qs_board_key(game, NULL) == key;
    qs_board_destroy(game);
    return fits;
}

static bool is_selected(game_queue *self)
{
    const options *opts = self->job->opts;
    record_file *file = &self->file;
    return has_player(opts, file->record) && records_replay(file, NOT_GIVEN) &&
           (!self->opening || qs_board_opening(file->board) == self->opening) &&
           (!opts->moves || reaches_position(opts->moves, file->board)) &&
           self->seen++ % opts->shard.count == opts->shard.index - 1;
}

static void count_warning(void *context, const qs_note *note)
{
    (void)note;
    game_queue *self = context;
    if (++self->warnings == SHOWN_WARNINGS)
        fail(DONE, "warning: further warnings are not shown; 'quinstone info' lists them all");
    self->file.hides_warnings = self->warnings >= SHOWN_WARNINGS;
}

static void open_stored_game(game_queue *self, int64_t id)
{
    const options *opts = self->job->opts;
    stored_game game = {.sgf = ""};
    library_begin(&self->store, false);
    library_game(&self->store, id, &game);
    self->file = (record_file){.opts = opts,
                               .name = printable_name(opts->library),
                               .to = WHOLE_FILE,
                               .has_ended = true,
                               .bytes = {allocated(strdup(game.sgf)), strlen(game.sgf)}};
    self->has_ended |= finish_transaction(&self->store, opts->library) != DONE;
    records_start(&self->file);
}

static void close_source(game_queue *self)
{
    self->has_failed |= self->file.has_failed;
    records_close(&self->file);
    self->is_open = false;
}

/* With the lock held. */
static bool next_game(game_queue *self, record_file *game)
{
    while (!self->has_ended && !was_interrupted() &&
           (self->is_open || self->next_source < self->source_count)) {
        if (!self->is_open) {
            if (self->files.count)
                records_open(&self->file, self->files.paths[self->next_source++], self->job->opts);
            else
                open_stored_game(self, self->stored.ids[self->next_source++]);
            self->file.on_repair = count_warning;
            self->file.context = self;
            self->file.hides_warnings = self->warnings >= SHOWN_WARNINGS;
            self->is_open = true;
        }
        if (!records_next(&self->file)) {
            close_source(self);
        } else if (is_selected(self)) {
            *game = (record_file){.opts = self->job->opts,
                                  .name = allocated(strdup(self->file.name)),
                                  .board = records_take_board(&self->file),
                                  .index = self->files.count
                                               ? self->file.index
                                               : (int)self->stored.ids[self->next_source - 1]};
            qs_record_clone(self->file.record, 0, &game->record);
            game->record = allocated(game->record);
            return true;
        }
    }
    return false;
}

static void take_results(game_queue *self)
{
    progress_hide();
    for (; self->taken < self->begun && self->results[self->taken].is_done; self->taken++)
        if (self->results[self->taken].result)
            self->has_ended |=
                !self->job->take(self->job->context, self->results[self->taken].result);
    double in_source = self->is_open && self->file.games.reader
                           ? qs_reader_progress(self->file.games.reader) / 1000.0
                           : 1;
    progress_show(((double)self->next_source - 1 + in_source) / (double)self->source_count,
                  (int)self->taken);
}

static void run_worker(void *context, int32_t thread)
{
    game_queue *self = context;
    pthread_mutex_lock(&self->lock);
    for (record_file game; next_game(self, &game);) {
        size_t number = self->begun++;
        if ((number & (number - 1)) == 0)
            self->results =
                allocated(realloc(self->results, (2 * number + 1) * sizeof *self->results));
        self->results[number].is_done = false;
        pthread_mutex_unlock(&self->lock);
        void *result = self->job->work(self->job->context, thread, &game);
        qs_record_destroy(game.record);
        records_close(&game);
        pthread_mutex_lock(&self->lock);
        self->results[number] = (game_result){true, result};
        take_results(self);
    }
    pthread_mutex_unlock(&self->lock);
}

/* The index gives the games of a position at once, so most need not be read. */
static void list_stored_games(game_queue *self)
{
    options opts = options_for_library(self->job->opts, self->job->opts->library);
    qs_board *board = setup_board(&opts);
    int shift = QS_POINT(opts.board.width / 2 - 7, opts.board.height / 2 - 7);
    for (int i = 0; self->opening && !opts.moves && i < 3; i++)
        qs_board_play(board, self->opening->moves[i] + shift);
    keyed_position at = position_of(board);
    connect_library(&self->store, opts.library, false);
    library_begin(&self->store, false);
    self->stored = library_games_at(&self->store, &at, opts.by);
    die_unless_done(finish_transaction(&self->store, opts.library));
    qs_board_destroy(board);
}

int work_on_games(game_work *job)
{
    const options *opts = job->opts;
    game_queue self = {job, opts->opening_name ? opening_named(opts->opening_name) : NULL,
                       PTHREAD_MUTEX_INITIALIZER, list_files(opts->files, opts->file_count, "")};
    if (opts->moves) { /* so that a mistyped move is told, and does not just select no game */
        qs_board *largest = new_board(QS_FREESTYLE, QS_MAX_SIZE, 5);
        die_unless_done(setup_points(largest, "--moves", opts->moves,
                                     (qs_point[MAX_LISTED_POINTS]){0}, &(int32_t){0}));
        qs_board_destroy(largest);
    }
    if (!opts->file_count)
        list_stored_games(&self);
    self.source_count = opts->file_count ? (size_t)self.files.count : self.stored.count;
    qs_host_run_parallel(run_worker, &self, threads_for_games(opts));
    progress_hide();
    if (self.is_open)
        close_source(&self);
    job->selected = (int)self.begun;
    bool has_failed = self.has_failed || self.files.has_failed || *self.store.error;
    free(self.results);
    free(self.stored.ids);
    library_close(&self.store);
    file_list_free(&self.files);
    return has_failed ? BAD_INPUT : DONE;
}
