#include "gomoku/search/winning_line.h"

#include "gomoku/search/tt.h"

enum { VCF_JUMPS = 2, VCF_NODES = 5000 };

/* Of the first `count` points of the scratch list. */
static int best_by_policy(search_worker *worker, int count)
{
    position *pos = &worker->pos;
    scored_move best = INT32_MIN;
    for (int i = 0; i < count; i++)
        if (position_is_legal(pos, worker->scratch[i]))
            best = max_int(best,
                           with_score(table_policy(pos, worker->scratch[i]), worker->scratch[i]));
    return best == INT32_MIN ? QS_NO_POINT : move_point(best);
}

static int losing_move(search_worker *worker)
{
    position *pos = &worker->pos;
    int16_t *points = worker->scratch;
    int move =
        is_threatened(pos) ? best_by_policy(worker, qs_moves_forced(pos, points)) : QS_NO_POINT;
    if (move != QS_NO_POINT)
        return move;
    int fives = position_find(pos, opponent(pos->turn), MAKES_FIVE, points);
    return best_by_policy(worker, fives ? fives : qs_moves_near(pos, points));
}

static void append(move_line *line, int point)
{
    if (point != QS_NO_POINT && line->length < MAX_LINE)
        line->moves[line->length++] = (int16_t)point;
}

static void append_win(search_worker *worker, int plies, move_line *line)
{
    position *pos = &worker->pos;
    if (quick_win_plies(pos)) {
        append(line, qs_quick_win_move(pos));
        return;
    }
    tt_entry tt = tt_probe(worker);
    if ((tt.bound & BOUND_LOWER) && tt.score >= win_in(pos->ply + plies) &&
        position_is_legal(pos, tt.move)) {
        append(line, tt.move);
        return;
    }
    vcf_solver *vcf = &worker->vcf;
    for (int jumps = 0; jumps <= VCF_JUMPS; jumps++) {
        int found = qs_vcf_find(vcf, pos->turn, jumps, VCF_NODES);
        if (found &&
            qs_vcf_shorten(vcf, found) > plies) /* the first VCF need not be the shortest */
            found = plies > 0 ? qs_vcf_find_within(vcf, pos->turn, jumps, VCF_NODES, plies) : 0;
        if (found) {
            for (int i = 0; i < vcf->line.length; i++)
                append(line, vcf->line.moves[i]);
            return;
        }
    }
}

void qs_complete_winning_line(search_worker *worker, const row_game *game, int winner, int plies,
                              move_line *line)
{
    position *pos = &worker->pos;
    node_meter meter = worker->meter;
    worker->meter = unlimited_meter();

    row_game ending = *game;
    int played = 0;
    do {
        while (played < line->length)
            qs_row_play(&ending, line->moves[played++]);
        if (ending.result != QS_PLAYING)
            break;
        qs_position_init(pos, pos->board.tables, &ending);
        if (ending.turn == winner)
            append_win(worker, plies - played, line);
        else
            append(line, losing_move(worker));
    } while (played < line->length);
    qs_position_init(pos, pos->board.tables, game);
    pos->skips_eval = worker->nnue;
    worker->meter = meter;
}
