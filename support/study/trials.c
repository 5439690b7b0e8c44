#include "support/study/trials.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "base/random.h"
#include "host/system.h"
#include "search/job.h"
#include "support/boards.h"
#include "support/fail.h"
#include "support/study/float_uct.h"

enum { MATCH_SIZE = 9, MATCH_K = 5, OPENING_PLIES = 2 };

typedef struct trials {
    study *study;
    trial *run;
    const void *context;
    int count;
    int *outcomes;
    atomic_int next;
} trials;

static void run_some(void *argument, int32_t thread)
{
    trials *all = argument;
    const study *self = all->study;
    uint64_t seed = hash_of(hash_of(self->seed) + (uint64_t)self->steps_done);
    for (int index; (index = all->next++) < all->count && !self->should_stop(self->context);) {
        all->outcomes[index] =
            all->run(all->context, self->engines[thread], index, hash_of(seed + (uint64_t)index));
        if (thread == 0 && index % 16 == 0 && self->on_progress)
            self->on_progress((self->steps_done + (double)index / all->count) / self->steps);
    }
}

int *run_trials(study *self, int count, trial *run, const void *context)
{
    trials all = {self, run, context, count, allocated(calloc((size_t)count, sizeof(int)))};
    qs_host_run_parallel(run_some, &all, self->threads);
    self->steps_done++;
    if (!self->should_stop(self->context))
        return all.outcomes;
    free(all.outcomes);
    return NULL;
}

void add_result(study *self, measurement found)
{
    if (self->results.count == MAX_RESULTS)
        return;
    self->results.list[self->results.count++] = found;
    if (self->on_result)
        self->on_result(self->context, &self->results);
}

qs_move study_move(qs_engine *engine, const qs_board *board, const qs_player *who,
                   uint64_t playouts, uint64_t seed)
{
    if (who) {
        qs_request request = {sizeof request, .nodes = playouts, .seed = seed, .player = who};
        const qs_report *report;
        qs_engine_clear(engine);
        if (qs_engine_search(engine, board, &request, &report) != QS_OK)
            abort();
        return report->lines[0]->moves[0];
    }
    const qs_game *game = qs_board_game(board);
    void *state = new_game_state(board);
    qs_move move = float_uct_move(game, state, playouts, seed);
    free(state);
    return move;
}

typedef struct pairing {
    const study *study;
    const qs_player *players[2];
    uint64_t playouts;
} pairing;

/* The first player's half points from one opening, with both colours. */
static int play_pair(const void *context, qs_engine *engine, int index, uint64_t seed)
{
    (void)index;
    const pairing *match = context;
    uint64_t opening = random_next(&seed);
    int half_points = 0;
    for (qs_colour first = QS_BLACK; first <= QS_WHITE; first++) {
        qs_board *board = new_board(QS_FREESTYLE, MATCH_SIZE, MATCH_K);
        play_random_opening(board, OPENING_PLIES, opening);
        while (qs_board_result(board) == QS_PLAYING &&
               !match->study->should_stop(match->study->context))
            qs_board_play(board,
                          study_move(engine, board, match->players[qs_board_turn(board) ^ first],
                                     match->playouts, random_next(&seed)));
        half_points += 1 + result_for(qs_board_result(board), first);
        qs_board_destroy(board);
    }
    return half_points;
}

void study_match(study *self, measurement found, const qs_player *first, const qs_player *second,
                 int games)
{
    int pairs = (games + 1) / 2;
    int *outcomes =
        run_trials(self, pairs, play_pair, &(pairing){self, {first, second}, found.playouts});
    if (!outcomes)
        return;
    pentanomial tally = {0};
    for (int i = 0; i < pairs; i++)
        tally.pairs[outcomes[i]]++;
    free(outcomes);
    found.samples = 2 * (uint64_t)pairs;
    found.figure = elo_estimate(&tally);
    add_result(self, found);
}
