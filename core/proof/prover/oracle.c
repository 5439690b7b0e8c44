/* The prover's questions to the engine. All are limited by nodes, so a proof is repeatable. */
#include "base/symmetry.h"
#include "engine/rows.h"
#include "gomoku/search/player.h"
#include "proof/prover/prover.h"

#if !QS_SMALL

enum {
    MAX_EFFORT = 12,
    FIRST_NODES = 20000,
    OUTCOME_NODES = 400000,
    DOUBTFUL_SCORE = 250,
    PROMISING_SCORE = 450,
    CLEAR_SCORE = 2200,
    SCORE_PER_DOUBLING = 130,
    MAX_DOUBLINGS = 11,
};

bool qs_prover_poll(prover *self)
{
    const qs_proof_request *request = self->request;
    self->is_stopped |=
        self->store.is_full || relaxed_load(&self->engine->stop_requested) ||
        (request->nodes && self->nodes >= request->nodes) ||
        (request->time_ms && self->engine->options.now_ms() - self->start_ms >= request->time_ms) ||
        (request->should_stop && request->should_stop(request->context, self->done));
    return self->is_stopped;
}

static bool should_stop(void *context)
{
    return qs_prover_poll(context);
}

static qs_request request_for(prover *self, uint64_t nodes)
{
    static const qs_player solver = {sizeof solver, QS_SOLVER};
    uint64_t most = self->request->nodes;
    if (most && self->nodes + nodes > most)
        nodes = self->nodes < most ? most - self->nodes : 1;
    return (qs_request){
        .nodes = nodes, .should_stop = should_stop, .context = self, .player = &solver};
}

static suggestion first_line(prover *self, const qs_report *report)
{
    self->nodes += report ? report->nodes + 1 : 1;
    if (!report || !report->line_count)
        return (suggestion){QS_NO_POINT, QS_NO_POINT, -QS_SCORE_WIN};
    const qs_line *line = report->lines[0];
    return (suggestion){line->moves[0], line->length > 1 ? line->moves[1] : QS_NO_POINT,
                        line->score, line->proven};
}

suggestion qs_suggest_threats(prover *self, qs_threats threats, uint64_t nodes)
{
    qs_request request = request_for(self, nodes);
    forced_win win = {0};
    if (self->game.grid.k == 5) {
        engine_use_table(self->engine);
        self->nodes +=
            qs_gomoku_short_win(self->engine->gomoku, &self->game, &request, threats, &win);
    }
    return (suggestion){win.plies ? win.line.moves[0] : QS_NO_POINT,
                        win.line.length > 1 ? win.line.moves[1] : QS_NO_POINT, 0,
                        win.plies ? QS_PROVEN_WIN : QS_UNPROVEN};
}

bool qs_is_promising(int score)
{
    return score >= PROMISING_SCORE;
}

uint64_t qs_with_effort(const prover *self, uint64_t nodes)
{
    return nodes << 2 * (min_int(self->effort, MAX_EFFORT) - 1);
}

static suggestion search(prover *self, uint64_t nodes, const qs_point *excluded, int excluded_count)
{
    qs_request request = request_for(self, nodes);
    request.excluded = excluded;
    request.excluded_count = excluded_count;
    request.distinct = true;
    const qs_report *report = NULL;
    qs_search_rows(self->engine, &self->game, &request, &report);
    return first_line(self, report);
}

suggestion qs_suggest_outcome(prover *self)
{
    return search(self, qs_with_effort(self, OUTCOME_NODES), NULL, 0);
}

/* A move that is only a little worse may take a far larger proof. So the less clear the win, the
 * longer the search. One that seems to be no win at all is given up sooner. */
suggestion qs_suggest_move(prover *self, const qs_point *excluded, int excluded_count)
{
    for (uint64_t nodes = FIRST_NODES;; nodes *= 3) {
        suggestion best = search(self, nodes, excluded, excluded_count);
        int doublings =
            clamp_int((CLEAR_SCORE - best.score) / SCORE_PER_DOUBLING, 0, MAX_DOUBLINGS);
        uint64_t enough = qs_with_effort(
            self, best.score < DOUBTFUL_SCORE ? OUTCOME_NODES : (uint64_t)FIRST_NODES << doublings);
        if (best.move == QS_NO_POINT || best.proven || self->is_stopped || 2 * nodes > enough)
            return best;
    }
}

static int image_of_move(const row_game *line, const row_game *game, int move)
{
    const row_grid *grid = &game->grid;
    for (int symmetry = 0; symmetry < symmetry_count(grid->width, grid->height); symmetry++) {
        bool is_same = line->turn == game->turn;
        for (int point = 0; point < POINT_LIMIT && is_same; point++)
            is_same = grid->stones[point] == OFF_BOARD ||
                      line->grid.stones[point] ==
                          grid->stones[symmetry_apply(symmetry, point, grid->width, grid->height)];
        if (is_same)
            return symmetry_apply(symmetry, move, grid->width, grid->height);
    }
    return QS_NO_POINT;
}

int qs_hinted_move(const prover *self)
{
    row_game line = *self->start;
    int found = QS_NO_POINT;
    for (size_t i = 0; i < self->request->hint_count && found == QS_NO_POINT; i++) {
        int move = self->request->hints[i];
        if (grid_at(&line.grid, move) == QS_EMPTY && line.empty_points == self->game.empty_points)
            found = image_of_move(&line, &self->game, move);
        if (qs_row_play(&line, move) != QS_OK)
            line = *self->start;
    }
    return found;
}

#endif
