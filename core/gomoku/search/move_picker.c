#include "gomoku/search/move_picker.h"

enum { HISTORY_LIMIT = 1 << 13 };

void qs_picker_open(move_picker *picker, search_worker *worker, int tt_move)
{
    QS_ASSERT(worker_has_room(worker));
    *picker = (move_picker){
        .tt_move = tt_move,
        .complete = is_threatened(&worker->pos),
        .moves = &worker->moves[worker->moves_used],
    };
}

/* Scores the first `count` points of the worker's scratch list. */
static void score_moves(scored_move *restrict moves, search_worker *worker, int count)
{
    const position *pos = &worker->pos;
    const search_tuning *tuning = &worker->tuning;
    const int16_t *history = worker->history[pos->turn];
    int last = position_now(pos)->recent[0];
    int killer = worker->stack[pos->ply].killer;
    int countermove = last == QS_NO_POINT ? QS_NO_POINT : worker->countermoves[pos->turn][last];

    worker_policy(worker, count, moves);
    for (int i = 0; i < count; i++) {
        int point = worker->scratch[i];
        int score = moves[i] + history[point] * tuning->history_weight / HISTORY_LIMIT +
                    (point == killer ? tuning->killer_bonus : 0) +
                    (point == countermove ? tuning->countermove_bonus : 0);
        moves[i] = with_score(score, point);
    }
}

static void set_moves(move_picker *picker, search_worker *worker, int count)
{
    QS_ASSERT(picker->moves + count <= worker->moves + MOVE_STACK);
    score_moves(picker->moves, worker, count);
    picker->count = count;
    picker->listed = true;
    picker->top_score = INT32_MIN;
    worker->moves_used = (int)(picker->moves - worker->moves) + count;
}

static bool take_if_new(move_picker *picker, position *pos, int point)
{
    if (!position_is_legal(pos, point) || set_has(&picker->tried, point))
        return false;
    set_add(&picker->tried, point);
    return true;
}

int qs_picker_next(move_picker *picker, search_worker *worker)
{
    position *pos = &worker->pos;
    if (!picker->listed) {
        if (take_if_new(picker, pos, picker->tt_move))
            return picker->tt_move;
        set_moves(picker, worker,
                  is_threatened(pos) ? qs_moves_forced(pos, worker->scratch)
                                     : qs_moves_near(pos, worker->scratch));
    }
    while (picker->count) {
        scored_move best = pick_best(pos, picker->moves, &picker->count);
        picker->top_score = max_int(picker->top_score, move_score(best));
        picker->policy_gap = picker->top_score - move_score(best);
        if (take_if_new(picker, pos, move_point(best)))
            return move_point(best);
    }
    return QS_NO_POINT;
}

void qs_picker_add_all(move_picker *picker, search_worker *worker)
{
    set_moves(picker, worker, qs_moves_all(&worker->pos, worker->scratch));
    picker->complete = true;
}

int qs_picker_keep_defences(move_picker *picker, search_worker *worker)
{
    const position *pos = &worker->pos;
    int plies = qs_vcf_find(&worker->vcf, opponent(pos->turn), 0, worker->tuning.leaf_vcf_nodes);
    if (!plies)
        return 0;
    point_set defences;
    qs_vcf_defences(&worker->vcf, &defences);
    set_moves(picker, worker, set_list(&defences, pos->board.grid.height, worker->scratch));
    picker->complete = true;
    return plies + 1;
}

void qs_update_histories(search_worker *worker, int depth, int best, const int16_t *failed,
                         int count)
{
    const position *pos = &worker->pos;
    int bonus = min_int(depth * worker->tuning.history_gain / 4, HISTORY_LIMIT / 4);
    add_with_gravity(&worker->history[pos->turn][best], bonus, HISTORY_LIMIT);
    for (int i = 0; i < count; i++)
        add_with_gravity(&worker->history[pos->turn][failed[i]], -bonus, HISTORY_LIMIT);
    search_stack_entry *here = &worker->stack[pos->ply];
    here->killer = best;
    here->cutoffs = (int16_t)min_int(here->cutoffs + 1, INT16_MAX);
    int last = position_now(pos)->recent[0];
    if (last != QS_NO_POINT)
        worker->countermoves[pos->turn][last] = (int16_t)best;
}
