#include "gomoku/search/player.h"

#include "gomoku/search/parallel.h"
#include "gomoku/search/winning_line.h"

enum { EXHAUSTIVE_POINTS = 12 }; /* so few empty points are searched to the end of the game */

typedef enum win_kind { BY_FOURS, BY_THREATS, BY_ANY_MOVES } win_kind;

static void shorten_vcf(vcf_solver *vcf, forced_win *win)
{
    for (int plies;
         win->plies > 3 && (plies = qs_vcf_solve_within(vcf, win->winner, win->plies - 2));) {
        win->plies = qs_vcf_shorten(vcf, plies);
        win->line = vcf->line;
    }
    win->is_shortest = !vcf->incomplete && !vcf->meter->stopped;
}

/* Spends a part of what is left of the budget, on the main thread. */
static void shorten(gomoku_engine *engine, win_kind kind, forced_win *win)
{
    search_worker *worker = &engine->threads->worker;
    node_meter meter = worker->meter;
    budget_part part;
    qs_budget_shortening_start(&part, engine->budget);
    worker->meter = qs_meter_start(&part.budget, true);
    if (kind == BY_FOURS)
        shorten_vcf(&worker->vcf, win);
    else
        qs_vct_shorten(&engine->vct, kind == BY_THREATS ? COMPLETE_PASS : QUIET_PASS, win);
    qs_meter_flush(&worker->meter);
    qs_budget_part_finish(&part, engine->budget);
    worker->meter = meter;
}

/* A game needs only some win, and a weaker level or a given depth no more than it found. */
static bool may_shorten(const gomoku_engine *engine)
{
    const qs_request *request = engine->budget->request;
    const qs_report *report = &engine->out.report;
    const qs_line *best = report->lines[0];
    bool is_decided = best->proven == QS_PROVEN_WIN ||
                      (best->proven == QS_PROVEN_LOSS && report->line_count == 1);
    return is_decided && !best->is_shortest && !engine->threads->worker.meter.stopped &&
           !request->thrifty && !request->depth && !request->excluded_count && !request->balance;
}

static void shorten_best_line(gomoku_engine *engine, root_search *root)
{
    const qs_line *best = engine->out.report.lines[0];
    bool wins = best->proven == QS_PROVEN_WIN;
    int turn = engine->game->turn;
    forced_win win = {wins ? turn : opponent(turn), best->plies, {best->length}};
    for (int i = 0; i < best->length; i++)
        win.line.moves[i] = (int16_t)best->moves[i];
    shorten(engine, BY_ANY_MOVES, &win);
    qs_complete_winning_line(&engine->threads->worker, engine->game, win.winner, win.plies,
                             &win.line);
    if (win.line.length)
        qs_root_replace_best(root, &win.line, wins ? win_in(win.plies) : loss_in(win.plies));
    qs_report_root(&engine->out, root);
    engine->out.lines->is_shortest |= win.is_shortest && win.line.length;
}

qs_status qs_gomoku_search(gomoku_engine *engine, const row_game *game, const qs_request *request,
                           search_style style)
{
    style.exhaustive = !style.noise && !request->balance && game->empty_points <= EXHAUSTIVE_POINTS;
    style.salt ^= style.exhaustive;
    search_worker *worker = qs_gomoku_begin(engine, game, request, style);
    if (!qs_root_prepare(&engine->threads->root, worker, &engine->vct, request))
        return QS_ERROR_NO_MOVE;
    root_search *best = qs_parallel_search(engine, style.noise ? 1 : engine->options->threads);
    qs_report_root(&engine->out, best);
    if (may_shorten(engine))
        shorten_best_line(engine, best);
    return QS_OK;
}

void qs_gomoku_solve(gomoku_engine *engine, const row_game *game, const qs_request *request,
                     qs_threats threats)
{
    search_worker *worker = qs_gomoku_begin(engine, game, request, (search_style){0});
    forced_win win = {game->turn, quick_win_plies(&worker->pos) == 1};
    bool incomplete = false;
    if (!win.plies && threats == QS_VCF) {
        win.plies = qs_vcf_solve(&worker->vcf, game->turn);
        incomplete = worker->vcf.incomplete;
        if (win.plies) {
            win.plies = qs_vcf_shorten(&worker->vcf, win.plies);
            win.line = worker->vcf.line;
        }
    } else if (!win.plies) {
        win.plies = qs_vct_solve(&engine->vct, &win.line);
        incomplete = engine->vct.tree.incomplete;
    }
    if (!win.plies) {
        engine->out.report.exhausted = !incomplete;
        qs_report_totals(&engine->out);
        return;
    }
    qs_report_win(&engine->out, &win);
    if (!may_shorten(engine))
        return;
    if (request->on_progress)
        request->on_progress(request->context, &engine->out.report);
    win.plies = engine->out.lines->plies;
    shorten(engine, threats == QS_VCF ? BY_FOURS : BY_THREATS, &win);
    qs_report_win(&engine->out, &win);
}

#if !QS_SMALL
/* A shorter win has a far smaller tree. Looking for one gets so many nodes, times the square of the
 * plies. */
enum { SHORTENING_NODES = 10 };

uint64_t qs_gomoku_short_win(gomoku_engine *engine, const row_game *game, const qs_request *request,
                             qs_threats threats, forced_win *win)
{
    search_worker *worker = qs_gomoku_begin(engine, game, request, (search_style){0});
    *win = (forced_win){game->turn, quick_win_plies(&worker->pos)};
    if (win->plies == 1 || win->plies == 3) {
        win->line = (move_line){1, {(int16_t)qs_quick_win_move(&worker->pos)}};
        return 1;
    }
    if (threats == QS_VCF && (win->plies = qs_vcf_solve(&worker->vcf, game->turn))) {
        win->line = worker->vcf.line;
        shorten_vcf(&worker->vcf, win);
    } else if (threats == QS_VCT &&
               (win->plies = qs_vct_try(&engine->vct, UINT64_MAX, &win->line))) {
        engine->budget->most_nodes =
            worker->meter.nodes + (uint64_t)(SHORTENING_NODES * win->plies * win->plies);
        qs_vct_shorten(&engine->vct, LIKELY_PASS, win);
    }
    if (win->plies && !win->line.length && quick_win_plies(&worker->pos))
        win->line = (move_line){1, {(int16_t)qs_quick_win_move(&worker->pos)}};
    win->plies = win->line.length ? win->plies : 0;
    return worker->meter.nodes + 1;
}

bool qs_gomoku_rules_out_threats(gomoku_engine *engine, const row_game *game,
                                 const qs_request *request)
{
    qs_gomoku_begin(engine, game, request, (search_style){0});
    engine->vct.tree.excluded = request->excluded[0];
    move_line line;
    return !qs_vct_solve(&engine->vct, &line) && !engine->vct.tree.incomplete;
}
#endif
