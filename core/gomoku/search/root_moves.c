#include "gomoku/search/root_moves.h"

enum {
    RESERVE_PENALTY = 128 * POLICY_SCALE,
    BLOCK_LOGIT = RESERVE_PENALTY / 2,
    LOGIT_PER_CENTRE_STEP = 8,
};

static bool is_empty_board(const position *pos)
{
    return pos->empty_points == pos->board.grid.width * pos->board.grid.height;
}

static int distance_from_centre(const row_grid *grid, int point)
{
    return abs_int(2 * point_x(point) - grid->width + 1) +
           abs_int(2 * point_y(point) - grid->height + 1);
}

/* The moves that are not fallbacks. */
static point_set candidate_moves(search_worker *worker)
{
    const position *pos = &worker->pos;
    const row_grid *grid = &pos->board.grid;
    int16_t *points = worker->scratch;
    int count = position_find(pos, pos->turn, MAKES_FIVE, points);
    if (!count)
        count = is_threatened(pos) ? qs_moves_forced(pos, points) : qs_moves_near(pos, points);
    if (is_empty_board(pos))
        points[count++] = (int16_t)QS_POINT(grid->width / 2, grid->height / 2);
    point_set set = {0};
    for (int i = 0; i < count; i++)
        set_add(&set, points[i]);
    return set;
}

/* Among moves that lose equally fast the first stands, so even a hopeless block must come early. */
static int root_logit(const position *pos, int point, int logit)
{
    if (is_empty_board(pos))
        return -LOGIT_PER_CENTRE_STEP * distance_from_centre(&pos->board.grid, point);
    return point_threats(pos, point, opponent(pos->turn)) & MAKES_FIVE ? BLOCK_LOGIT : logit;
}

#if !QS_SMALL
static int drop_mirror_images(const row_grid *grid, root_move *moves, int count)
{
    unsigned symmetries = qs_grid_symmetries(grid);
    point_set kept = {0};
    int distinct = 0;
    for (int i = 0; i < count; i++) {
        if (!qs_grid_mirror_among(grid, symmetries, moves[i].point, &kept)) {
            set_add(&kept, moves[i].point);
            moves[distinct++] = moves[i];
        }
    }
    return distinct;
}
#endif

int qs_root_moves(search_worker *worker, const qs_request *request, root_move *moves)
{
    position *pos = &worker->pos;
    point_set candidates = candidate_moves(worker), excluded = {0};
    for (int i = 0; i < request->excluded_count; i++)
        set_add(&excluded, request->excluded[i]);

    int count = 0, empty = qs_moves_all(pos, worker->scratch);
    worker_policy(worker, empty, worker->moves);
    for (int i = 0; i < empty; i++) {
        int point = worker->scratch[i];
        int logit = root_logit(pos, point, worker->moves[i]);
        if (position_is_legal(pos, point) && !set_has(&excluded, point))
            worker->moves[count++] =
                with_score(logit - (set_has(&candidates, point) ? 0 : RESERVE_PENALTY), point);
    }
    for (int i = 0, left = count, top_logit = 0; i < count; i++) {
        scored_move best = pick_best(pos, worker->moves, &left);
        bool is_fallback = !set_has(&candidates, move_point(best));
        int logit = move_score(best) + (is_fallback ? RESERVE_PENALTY : 0);
        top_logit = i == 0 ? logit : top_logit;
        moves[i] = (root_move){(int16_t)move_point(best), (int16_t)max_int(top_logit - logit, 0),
                               is_fallback};
    }
#if !QS_SMALL
    if (request->distinct)
        return drop_mirror_images(&pos->board.grid, moves, count);
#endif
    return count;
}
