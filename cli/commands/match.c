/* A match. Worker threads each take the next game, and add its result to the shared standings. */
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>

#include "base/integer.h"
#include "base/random.h"
#include "cli/commands/commands.h"
#include "cli/io/interrupt.h"
#include "cli/io/output.h"
#include "cli/match/saved_games.h"
#include "cli/match/standings.h"
#include "cli/options/unused_flags.h"
#include "cli/proof/perfect.h"
#include "cli/setup/setup.h"
#include "host/system.h"
#include "support/boards.h"
#include "support/parse.h"
#include "support/progress.h"
#include "support/text.h"
#include "support/weights.h"

enum { DEFAULT_GAMES = 100, DEFAULT_SPRT_GAMES = 100000 };

/* What one thread plays its games with. */
typedef struct worker {
    contestant players[2];
    qs_board *board;
    qs_scorer *scorer;
} worker;

typedef struct match {
    const options *opts;
    char *names[2];
    openings book;
    worker *workers;

    pthread_mutex_t lock; /* guards the fields below */
    saved_games saved_games;
    standings standings;
    int next_game;
    int status;
} match;

/* A pair that has begun is finished, even after the SPRT's verdict. -1 if no game is left. */
static int next_game(match *self)
{
    standings *so_far = &self->standings;
    while (self->next_game < so_far->end && so_far->scores[self->next_game])
        self->next_game++;
    bool is_decided = standings_sprt_has_ended(so_far) && self->next_game % 2 == 0;
    bool is_over = self->next_game == so_far->end || is_decided;
    return is_over || self->status != DONE || was_interrupted() ? -1 : self->next_game++;
}

static void record(match *self, const game_result *result, qs_board *board)
{
    const char *offender = self->names[player_of(result, result->offender)];
    if (result->termination == INTERRUPTED || self->status != DONE)
        return;
    progress_hide();
    if (result->termination > INTERRUPTED) {
        self->status = fail(BAD_INPUT, "'%s' %s", offender, termination_text(result->termination));
        return;
    }
    if (is_forfeit(result->termination))
        fprintf(stderr, "game %d: '%s' %s, and loses\n", result->index + 1, offender,
                termination_text(result->termination));
    standings_add(&self->standings, result, board);
    self->status = saved_games_add(&self->saved_games, result, board, self->names);
    standings_show_progress(&self->standings);
}

static worker create_worker(const match *self)
{
    const options *opts = self->opts;
    worker made = {.board = setup_board(opts), .scorer = setup_scorer(NULL)};
    if (self->saved_games.has_komi) /* whatever the default has become since */
        qs_board_set_komi(made.board, self->saved_games.komi);
    for (int i = 0; i < 2; i++) {
        made.players[i] = (contestant){opts, &opts->players[i]};
        if (opts->players[i].type == BUILT_IN || opts->opening_rule)
            made.players[i].engine = setup_engine(opts, weights_of(opts, &opts->players[i]));
    }
    return made;
}

static void destroy_worker(const worker *self)
{
    qs_engine_destroy(self->players[0].engine);
    qs_engine_destroy(self->players[1].engine);
    qs_scorer_destroy(self->scorer);
    qs_board_destroy(self->board);
}

static void run_worker(void *argument, int32_t thread)
{
    match *self = argument;
    worker *own = &self->workers[thread];
    pthread_mutex_lock(&self->lock);
    for (int index; (index = next_game(self)) >= 0;) {
        pthread_mutex_unlock(&self->lock);
        undo_all_moves(own->board);
        game_result result =
            referee_play(own->players, &self->book, index, own->board, own->scorer);
        pthread_mutex_lock(&self->lock);
        record(self, &result, own->board);
    }
    pthread_mutex_unlock(&self->lock);
}

/* A hash of all that affects a game. Saved files hold it, so the formula must never change. */
static uint64_t settings_hash(const match *self)
{
    const options *opts = self->opts;
    const qs_board_options *board = &opts->board;
    const qs_request *limits = &opts->request;
    const int64_t numbers[] = {
        board->rules,
        board->width,
        board->height,
        board->k,
        opts->has_komi ? opts->komi : INT32_MIN,
        opts->handicap,
        limits->time_ms,
        limits->clock_ms,
        limits->increment_ms,
        (int64_t)limits->nodes,
        limits->depth,
        (int64_t)limits->seed,
        max_int(opts->engine.threads, 1),
        (int64_t)opts->memory,
        opts->grace_ms,
        opts->no_resign,
    };
    uint64_t hash =
        hash_text(hash_text(self->book.hash, opts->players[0].text), opts->players[1].text);
    for (int i = 0; i < COUNT_OF(numbers); i++)
        hash = hash_of(hash ^ (uint64_t)numbers[i]);
    for (const player *each = opts->players; each < opts->players + 2; each++) {
        hash = hash_of(hash ^ weights_hash(weights_of(opts, each)));
        for (int i = 0; i < each->options.pattern_count; i++)
            hash =
                hash_text(hash + (uint64_t)each->table->patterns[i].score, each->table->shapes[i]);
    }
    return opts->opening_rule ? hash_of(hash + (uint64_t)opts->opening_rule) : hash;
}

static void count_saved(void *standings_so_far, const game_result *result, const qs_board *end)
{
    standings_add(standings_so_far, result, end);
}

static int play_all(match *self)
{
    const options *opts = self->opts;
    saved_games_open(&self->saved_games, opts->save, opts->save ? settings_hash(self) : 0,
                     count_saved, &self->standings);
    if (standings_games(&self->standings))
        fprintf(stderr, "going on from %d saved games\n", standings_games(&self->standings));
    int threads = max_int(opts->parallel, 1);
    self->workers = allocated(calloc((size_t)threads, sizeof *self->workers));
    for (int i = 0; i < threads; i++)
        self->workers[i] = create_worker(self);
    signal(SIGPIPE, SIG_IGN);
    standings_show_progress(&self->standings);
    qs_host_run_parallel(run_worker, self, threads);
    progress_hide();
    for (int i = 0; i < threads; i++)
        destroy_worker(&self->workers[i]);
    free(self->workers);
    int saved = saved_games_close(&self->saved_games,
                                  self->status == DONE || standings_games(&self->standings));
    if (self->status == DONE ||
        (self->next_game > self->standings.first && standings_games(&self->standings)))
        standings_print(&self->standings, self->names);
    return self->status != DONE ? self->status : saved;
}

/* Random and greedy do not search, so they never come near the default time. */
static bool can_be_late(const options *opts, const player *who)
{
    qs_request limits =
        setup_request(opts, who, !player_is(who, QS_RANDOM) && !player_is(who, QS_GREEDY));
    return who->type != BUILT_IN || limits.time_ms || limits.clock_ms;
}

static void check_usage(const options *opts, int pairs)
{
    if (opts->player_count != 2)
        die(BAD_USAGE, "match needs two players, as in: quinstone match mcts greedy");
    if (opts->shard.count > 1 && (!opts->save || opts->has_sprt))
        die(BAD_USAGE, "--shard needs --save, and leaves --sprt for the joined files");
    if (opts->shard.count > pairs)
        die(BAD_USAGE, "--shard: %d pairs of games are too few for %d shards", pairs,
            opts->shard.count);
    if (tolerates_unused_flags(opts))
        return;
    if (opts->grace_ms && !can_be_late(opts, &opts->players[0]) &&
        !can_be_late(opts, &opts->players[1]))
        die(BAD_USAGE, "--grace is for outside engines, and for players with a time limit");
    if (opts->save)
        output_check_extension("--save", opts->save, "sgf");
}

static int run_match(const options *opts)
{
    int games = opts->games ? opts->games : opts->has_sprt ? DEFAULT_SPRT_GAMES : DEFAULT_GAMES;
    int pairs = (games + 1) / 2;
    int first = 2 * (int)shard_start(opts->shard, pairs),
        end = 2 * (int)shard_end(opts->shard, pairs);
    check_usage(opts, pairs);
    perfect_prepare(opts);
    match self = {opts,
                  {printable_name(opts->players[0].text), printable_name(opts->players[1].text)},
                  .lock = PTHREAD_MUTEX_INITIALIZER,
                  .next_game = first};
    standings_init(&self.standings, opts, &self.book, first, end);
    openings_read(&self.book, opts);
    catch_interrupts();
    treat_termination_as_success();
    int status = play_all(&self);
    openings_free(&self.book);
    free(self.names[0]);
    free(self.names[1]);
    standings_free(&self.standings);
    return status;
}

const command match_command = {
    .name = "match",
    .summary = "play two players or outside engines against each other",
    .details =
        "A player may also be gomocup:COMMAND or gtp:COMMAND. Each opening is played with both "
        "colours.\n"
        "Repeated games are in the score, but add no weight to its evidence.\n"
        "With no limit given, a move has 100 ms (1 s with a gtp engine), and there are 100 games.\n"
        "Example: quinstone match alphabeta:depth=2 mcts --size 9 --games 20 --save games.sgf",
    .groups = GAME_FLAGS | HANDICAP_FLAGS | LIMIT_FLAGS | ENGINE_FLAGS | PLAYER_FLAGS |
              PLAYER_ARGUMENTS | EXTERNAL_PLAYERS | OPENING_FLAGS | RESIGN_FLAGS | SHARD_FLAGS |
              JSON_FLAGS,
    .run = run_match,
};
