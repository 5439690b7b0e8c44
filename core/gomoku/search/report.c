#include "gomoku/search/report.h"

#include "base/memory.h"
#include "gomoku/search/winning_line.h"

void qs_report_start(gomoku_report *out, const row_game *game, search_worker *worker)
{
    out->report = (qs_report){.lines = out->order};
    out->game = game;
    out->worker = worker;
}

void qs_report_totals(gomoku_report *out)
{
    node_meter *meter = &out->worker->meter;
    qs_meter_flush(meter);
    out->report.nodes = relaxed_load(&meter->budget->nodes);
    out->report.time_ms = qs_budget_elapsed_ms(meter->budget);
}

static bool is_trivially_shortest(const position *pos, const qs_line *line)
{
    return line->plies <= 2 || (line->plies == 3 && quick_win_plies(pos) != 1);
}

static void add_line(gomoku_report *out, move_line *moves, int score, int depth, bool is_exact)
{
    int index = out->report.line_count++;
    QS_ASSERT(index < MAX_ROOT_LINES);
    qs_line *line = &out->lines[index];
    *line = (qs_line){.moves = out->moves[index], .score = score, .depth = depth};
    if (is_proven(score)) {
        line->proven = is_win(score) ? QS_PROVEN_WIN : QS_PROVEN_LOSS;
        int winner = is_win(score) ? out->game->turn : opponent(out->game->turn);
        /* A bound from the table can overshoot the end of the game. */
        line->plies = min_int(SCORE_WIN - abs_int(score), out->game->empty_points);
        line->score = is_win(score) ? win_in(line->plies) : loss_in(line->plies);
        line->is_shortest = is_trivially_shortest(&out->worker->pos, line);
        qs_complete_winning_line(out->worker, out->game, winner, line->plies, moves);
    } else if (is_exact) {
        line->proven = QS_PROVEN_DRAW;
        line->score = 0;
    } else if (!is_decisive(score)) {
        line->score = score * worker_score_percent(out->worker) / 100;
    }
    QS_ASSERT(line->proven || abs_int(score) <= SCORE_LIKELY_WIN);
    line->length = moves->length;
    for (int i = 0; i < moves->length; i++)
        out->moves[index][i] = moves->moves[i];
    out->order[index] = line;
}

void qs_report_root(gomoku_report *out, const root_search *root)
{
    out->report.line_count = 0;
    for (const root_line *line = root->lines; line < root->lines + root->line_count; line++) {
        move_line moves;
        moves.length = line->length;
        copy_bytes(moves.moves, line->moves, (size_t)line->length * sizeof *line->moves);
        add_line(out, &moves, line->score, line->depth, root->is_exact);
    }
    qs_report_totals(out);
}

void qs_report_win(gomoku_report *out, forced_win *win)
{
    out->report.line_count = 0;
    add_line(out, &win->line, win_in(win->plies), win->plies, false);
    out->lines->is_shortest |= win->is_shortest;
    qs_report_totals(out);
}
