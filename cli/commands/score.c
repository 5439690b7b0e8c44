/* `quinstone score`: counts games of Go.
 *
 * Games are read in batches. Threads score a batch, and then it is printed in order. */
#include <stdatomic.h>
#include <stdlib.h>

#include "cli/commands/commands.h"
#include "cli/io/output.h"
#include "cli/io/records.h"
#include "cli/render/json.h"
#include "cli/render/score.h"
#include "cli/setup/setup.h"
#include "host/system.h"
#include "support/boards.h"
#include "support/draw/score_svg.h"
#include "support/parse.h"
#include "support/progress.h"
#include "support/text.h"
#include "support/verdicts.h"

enum { GAMES_PER_THREAD = 16 };

typedef struct job {
    char *file; /* null for a position by flags */
    int index, moves;
    json_t *repairs;
    qs_board *board;
    qs_scorer *scorer; /* holds the score until it is printed */
    qs_score_request request;
    const qs_score *score;
    json_t *steps;
} job;

typedef struct batch {
    const options *opts;
    int threads;
    job *jobs;
    int count, capacity;
    atomic_int next;
    int printed;
    int status;
} batch;

static qs_score_request request_of(const options *opts)
{
    qs_score_request request = {sizeof request, opts->method, opts->plain_count,
                                .seed = opts->request.seed};
    setup_passes(opts, &request);
    return request;
}

static void keep_step(void *context, int32_t pass, const int16_t *influence)
{
    (void)pass;
    job *self = context;
    json_array_append_new(self->steps, influence_json(self->board, influence));
}

static void print_step(void *context, int32_t pass, const int16_t *influence)
{
    const job *self = context;
    int32_t dilations = self->request.dilations;
    if (pass == 0)
        puts("start");
    else if (pass > dilations)
        printf("erosion %d\n", pass - dilations);
    else
        printf("%s %d\n", self->request.method == QS_ZOBRIST ? "pass" : "dilation", pass);
    print_influence(self->board, influence);
    putchar('\n');
}

static void score_jobs(void *argument, int32_t thread)
{
    (void)thread;
    batch *all = argument;
    for (int i; (i = all->next++) < all->count;)
        qs_scorer_score(all->jobs[i].scorer, all->jobs[i].board, &all->jobs[i].request,
                        &all->jobs[i].score);
}

static void draw(FILE *out, const void *context)
{
    const job *done = context;
    print_score_svg(out, done->board, done->score);
}

/* Steps are shown by scoring again, so that they come out in order. */
static void show_steps(job *done, bool as_json)
{
    done->steps = as_json ? json_array() : NULL;
    done->request.on_step = as_json ? keep_step : print_step;
    done->request.context = done;
    qs_scorer_score(done->scorer, done->board, &done->request, &done->score);
}

static void print_as_json(const options *opts, job *done)
{
    const qs_board_options *size = qs_board_describe(done->board);
    json_t *object =
        json_pack("{s:s?, s:i, s:i, s:i, s:i, s:s, s:s}", "file", done->file, "index", done->index,
                  "moves", done->moves, "width", size->width, "height", size->height, "rules",
                  qs_rules_name(size->rules), "method", method_name(opts->method));
    json_object_update_new(object, score_json(done->board, done->score));
    json_object_set(object, "repairs", done->repairs);
    if (opts->steps) {
        show_steps(done, true);
        json_object_set_new(object, "steps", done->steps);
    }
    print_json(object);
}

static void print_as_text(const options *opts, job *done, bool is_first)
{
    const qs_board_options *size = qs_board_describe(done->board);
    printf("%s%s", is_first ? "" : "\n", done->file ? done->file : "position");
    if (done->index > 1)
        printf(", game %d", done->index);
    printf(": %dx%d, %s rules, method %s\n\n", size->width, size->height,
           qs_rules_name(size->rules), method_name(opts->method));
    if (opts->steps)
        show_steps(done, false);
    print_score(done->board, done->score);
}

static void finish_batch(batch *all)
{
    const options *opts = all->opts;
    all->next = 0;
    qs_host_run_parallel(score_jobs, all, all->count < all->threads ? all->count : all->threads);
    progress_hide();
    for (job *done = all->jobs; done < all->jobs + all->count; done++, all->printed++) {
        if (opts->json)
            print_as_json(opts, done);
        else if (!output_is_standard(opts->svg))
            print_as_text(opts, done, !all->printed && opts->shard.index == 1);
        if (opts->svg && all->printed == 0 && output_write(opts->svg, opts, draw, done) != DONE)
            all->status = BAD_INPUT;
        if (opts->svg && all->printed == 1)
            fprintf(stderr, "quinstone: warning: --svg draws the first game only\n");
        qs_board_destroy(done->board);
        json_decref(done->repairs);
        free(done->file);
    }
    all->count = 0;
}

/* The flag overrules the dead stones that a record marks. */
static int read_dead(job *next, const char *text)
{
    if (same_word(text, "auto")) {
        qs_board_set_dead(next->board, NULL, QS_NOT_AGREED);
        return DONE;
    }
    char place[320];
    snprintf(place, sizeof place, "%.300s%s--dead", next->file ? next->file : "",
             next->file ? ": " : "");
    qs_point dead[MAX_LISTED_POINTS];
    int32_t count;
    if (setup_points(next->board, place, same_word(text, "none") ? "" : text, dead, &count) != DONE)
        return BAD_INPUT;
    for (int i = 0; i < count; i++)
        if (qs_board_stone(next->board, dead[i]) == QS_EMPTY)
            return fail(BAD_INPUT, "%s, point %d, '%s': %s", place, i + 1,
                        name_of_point(next->board, dead[i]).text,
                        qs_status_text(QS_ERROR_NO_STONE));
    qs_board_set_dead(next->board, dead, count);
    return DONE;
}

/* A board forgets the moves before a set-up, so the record counts them. */
static int moves_played(const record_file *file)
{
    int32_t all = qs_record_describe(file->record)->move_count, asked = file->opts->move;
    return asked == NOT_GIVEN || asked > all ? all : asked;
}

/* Takes the board over. The file is null for a position by flags. */
static void add_job(batch *all, qs_board *board, const record_file *file)
{
    job *next = &all->jobs[all->count];
    next->board = board;
    next->file = file ? printable_name(file->name) : NULL;
    next->index = file ? file->index : 1;
    next->moves = file ? moves_played(file) : qs_board_move_count(board);
    next->repairs = file ? json_copy(file->context) : json_array();
    next->scorer = next->scorer ? next->scorer : setup_scorer(all->opts->weights);
    next->request = request_of(all->opts);
    if (!all->opts->dead || read_dead(next, all->opts->dead) == DONE) {
        all->count++;
    } else {
        all->status = BAD_INPUT;
        qs_board_destroy(board);
        json_decref(next->repairs);
        free(next->file);
    }
}

static void keep_repair(void *repairs, const qs_note *note)
{
    json_array_append_new(repairs, json_string(note->text));
}

/* Shards divide the files as if all had the same length, so a shard opens only its own. */
static void add_file(batch *all, int index)
{
    const options *opts = all->opts;
    int64_t length = (int64_t)WHOLE_FILE * opts->file_count, before = (int64_t)WHOLE_FILE * index;
    int64_t from = shard_start(opts->shard, length) - before,
            to = shard_end(opts->shard, length) - before;
    if (from >= WHOLE_FILE || to <= 0)
        return;
    record_file file;
    records_open(&file, opts->files[index], opts);
    file.from = from;
    file.to = to;
    file.on_repair = keep_repair;
    for (file.context = json_array(); records_next(&file); json_array_clear(file.context)) {
        if (records_need_go(&file) && records_replay(&file, opts->move))
            add_job(all, records_take_board(&file), &file);
        if (all->count < all->capacity)
            continue;
        finish_batch(all);
        progress_show((double)(qs_reader_progress(file.games.reader) - from) / (double)(to - from),
                      all->printed);
    }
    if (file.has_failed)
        all->status = BAD_INPUT;
    json_decref(file.context);
    records_close(&file);
}

static void check_usage(const options *opts)
{

    if (!opts->file_count && !has_stones(opts) && opts->handicap == NOT_GIVEN)
        die(BAD_USAGE, "score needs a record, or a position; see 'quinstone score --help'");
    if (opts->shard.count > 1 && (!opts->file_count || opts->index || opts->svg))
        die(BAD_USAGE, "--shard needs records, and neither --index nor --svg");
    if (opts->method < QS_ZOBRIST &&
        (opts->steps || opts->dilations != NOT_GIVEN || opts->erosions != NOT_GIVEN))
        die(BAD_USAGE,
            "--steps, --dilations and --erosions need --method zobrist, bouzy or bouzy-edges");
    if (opts->steps && output_is_standard(opts->svg))
        die(BAD_USAGE, "only one of --steps and --svg can go to standard output");
    if (opts->weights && opts->method == QS_PLAYOUTS)
        die(BAD_USAGE, "--method playouts uses no network, and so no --weights");
    bool counts_territory =
        !opts->has_rules || opts->board.rules == QS_JAPANESE || opts->board.rules == QS_KOREAN;
    if (opts->plain_count && (opts->method >= QS_ZOBRIST || !counts_territory))
        die(BAD_USAGE, "--plain-count is for a count by Japanese or Korean rules, by "
                       "--method auto or playouts");
}

static int run_score(const options *flags)
{
    options opts = *flags;
    opts.board.rules = opts.has_rules ? opts.board.rules : QS_RECORD_GO_RULES;

    batch all = {.opts = &opts,
                 .threads = opts.engine.threads ? opts.engine.threads : qs_host_processors()};
    all.capacity = GAMES_PER_THREAD * all.threads;
    all.jobs = allocated(calloc((size_t)all.capacity, sizeof *all.jobs));

    all.jobs->scorer = setup_scorer(opts.weights);
    for (int i = 0; i < opts.file_count; i++)
        add_file(&all, i);
    if (!opts.file_count)
        add_job(&all, setup_board(&opts), NULL);
    finish_batch(&all);
    for (int i = 0; i < all.capacity; i++)
        qs_scorer_destroy(all.jobs[i].scorer);
    free(all.jobs);
    return all.status;
}

const command score_command = {
    .name = "score",
    .summary = "count a game of Go: dead stones, territory and result",
    .details = "Takes records and collections (- is standard input), or a position by flags.\n"
               "Rules, komi and handicap come from the file unless flags give them.\n"
               "Example: quinstone score game.sgf --svg game.svg",
    .groups = GO_FLAGS | HANDICAP_FLAGS | POSITION_FLAGS | READING_FLAGS | MOVE_FLAGS |
              WEIGHTS_FLAGS | THREAD_FLAGS | SEED_FLAGS | SHARD_FLAGS | FORCE_FLAGS | JSON_FLAGS,
    .check = check_usage,
    .run = run_score,
};
