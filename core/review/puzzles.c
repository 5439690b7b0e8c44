#include "review/puzzles.h"

#include "engine/rows.h"
#include "gomoku/search/player.h"

#if !QS_SMALL

enum { MIN_PLIES = 5, SCREENING_DIVISOR = 20, USUAL_NODES = 200000 };

static bool has_four(const row_grid *grid, int colour)
{
    for (int point = 0; point < POINT_LIMIT; point++)
        if (grid->stones[point] == QS_EMPTY && qs_grid_wins(grid, point, colour))
            return true;
    return false;
}

static qs_threats threats_in(const row_game *game, const qs_puzzle *puzzle)
{
    row_game line = *game;
    for (int i = 0; i < puzzle->length; i++) {
        qs_row_play(&line, puzzle->solution[i]);
        if (i % 2 == 0 && line.result == QS_PLAYING && !has_four(&line.grid, game->turn))
            return QS_VCT;
    }
    return QS_VCF;
}

static bool is_only_win(qs_engine *engine, const row_game *game, qs_request request, qs_point move)
{
    request.excluded = &move;
    request.excluded_count = 1;
    if (!qs_gomoku_rules_out_threats(engine->gomoku, game, &request))
        return false;
    const qs_report *report;
    return qs_search_rows(engine, game, &request, &report) != QS_OK ||
           report->lines[0]->score < SCORE_LIKELY_WIN;
}

void qs_find_puzzle(qs_engine *engine, const row_game *game, uint64_t nodes, qs_puzzle *puzzle)
{
    static const qs_player player = {sizeof player, QS_ENGINE};
    nodes = nodes ? nodes : USUAL_NODES;
    qs_engine_forget(engine);
    qs_request request = {
        .nodes = nodes / SCREENING_DIVISOR + 1, .thrifty = true, .player = &player};
    const qs_report *report = qs_search_threats(engine, game, QS_VCT, &request);
    puzzle->is_won = report->line_count;
    if (!puzzle->is_won || report->lines[0]->plies < MIN_PLIES ||
        has_four(&game->grid, opponent(game->turn)))
        return;
    qs_point move = report->lines[0]->moves[0];
    request = (qs_request){.nodes = nodes, .player = &player};
    if (!is_only_win(engine, game, request, move))
        return;
    report = qs_search_threats(engine, game, QS_VCT, &request);
    const qs_line *line = report->line_count ? report->lines[0] : NULL;
    if (!line || line->plies < MIN_PLIES || line->length + 2 < line->plies)
        return;
    for (; puzzle->length < line->length; puzzle->length++)
        puzzle->solution[puzzle->length] = line->moves[puzzle->length];
    int moves = (line->plies + 1) / 2;
    puzzle->plies = line->plies;
    puzzle->is_shortest = line->is_shortest;
    puzzle->threats = threats_in(game, puzzle);
    puzzle->grade = moves <= 4   ? QS_EASY
                    : moves <= 6 ? QS_MEDIUM
                    : moves <= 9 ? QS_HARD
                                 : QS_EXPERT;
}

#endif
