#include "engine/life_estimate.h"

#include "engine/go.h"
#include "go/life/ownership.h"
#include "go/reading/ladder.h"

#if !QS_SMALL
enum {
    LEAST_VISITS = 12,
    MOST_VISITS = 200,
    LOCAL_RADIUS = 2,
    LOCAL_PLIES = 4,
    ESTIMATE_MOVES = 6,
    OPEN_GROUP_DEAD = -600, /* ownership; the player often gives up stones that could run out */
};

qs_status qs_life_ask_player(life_job *self, int colour, qs_request request, uint64_t visits,
                             const qs_report **report)
{
    static const qs_player player = {sizeof player, QS_ENGINE};
    point_set stones[2];
    qs_go_board_stones(&self->game->board, stones);
    go_game game = *self->game;
    if (colour != game.turn || go_is_passed_out(&game) || game.move_count == MAX_GO_MOVES) {
        qs_go_set_stones(&game, stones);
        qs_go_set_turn(&game, colour);
    }
    request.player = &player;
    request.nodes =
        self->engine->go_network.weights ? visits : visits * PLAYOUTS_PER_EVALUATION + MOST_VISITS;
    request.ponders = request.new_tree = request.ignores_history = true;
    return qs_search_go(self->engine, &game, &request, report);
}

static bool has_legal_move(const go_game *game, point_set points, int colour)
{
    point_set banned = qs_go_banned_by_superko(game);
    for (int point; (point = set_pop(&points)) != QS_NO_POINT;)
        if (!qs_go_is_suicide(&game->board, cell_of(point), colour) &&
            !go_retakes_ko(&game->board, cell_of(point), colour) && !set_has(&banned, point))
            return true;
    return false;
}

/* The first move of a ladder that catches a lone chain, or else QS_NO_POINT. The player's few
 * visits would not see its end. */
static int ladder_move(const life_job *self, const point_set *targets, int colour)
{
    const go_board *board = &self->game->board;
    int stone = cell_of(qs_set_first(targets)), liberties[3];
    int count = qs_go_liberties(board, stone, liberties, 0, 3);
    bool attacks = board->stones[stone] != colour;
    if (count != 1 + attacks || go_chain_size(board, stone) != qs_set_count(targets))
        return QS_NO_POINT;
    for (int i = 0; i < count; i++) {
        go_board after = *board;
        if (!has_legal_move(self->game, set_of(point_of(liberties[i])), colour))
            continue;
        if (attacks)
            qs_go_board_play(&after, liberties[i], colour);
        if (go_in_atari(&after, stone) && qs_read_ladder(&after, stone))
            return point_of(liberties[i]);
    }
    return QS_NO_POINT;
}

qs_status qs_life_estimate_line(life_job *self, const point_set *targets, int index, int lines_left)
{
    life_answer *answer = self->engine->life;
    const answer_line *line = &answer->lines[index];
    int colour = line->info.colour, forced = index > OTHERS_LINE ? line->moves[0] : QS_NO_POINT;
    qs_point ladder = forced == QS_NO_POINT ? ladder_move(self, targets, colour) : QS_NO_POINT;
    if (ladder != QS_NO_POINT) {
        qs_life_answer_estimate(answer, index, false, &ladder, 1);
        return QS_OK;
    }
    point_set near = qs_set_near(targets, LOCAL_RADIUS), rest = self->question.survey.empty;
    point_set liberties = qs_set_dilate(targets, &rest), firsts = near;
    bool is_urgent = qs_set_count(&liberties) <= 2 && forced == QS_NO_POINT;
    if (is_urgent)
        firsts = liberties;
    else if (forced != QS_NO_POINT)
        firsts = forced == QS_PASS ? (point_set){0} : set_of(forced);
    qs_avoided_move avoided[2 * MAX_POINTS + 1];
    int count = 0;
    for (int point; (point = set_pop(&rest)) != QS_NO_POINT;) {
        bool is_near = set_has(&near, point);
        if (!set_has(&firsts, point))
            avoided[count++] = (qs_avoided_move){point, colour, is_near ? 1 : LOCAL_PLIES};
        if (!is_near)
            avoided[count++] = (qs_avoided_move){point, opponent(colour), LOCAL_PLIES};
    }
    if ((is_urgent || forced != QS_NO_POINT) && has_legal_move(self->game, firsts, colour))
        avoided[count++] = (qs_avoided_move){QS_PASS, colour, 1};

    budget_part part;
    qs_budget_part_start(&part, &self->budget, lines_left, MOST_VISITS * NODES_PER_VISIT);
    part.request.avoided = avoided;
    part.request.avoided_count = count;
    const qs_report *report;
    int visits = max_int((int)(part.request.nodes / NODES_PER_VISIT), LEAST_VISITS);
    qs_status status = qs_life_ask_player(self, colour, part.request, (uint64_t)visits, &report);
    if (status != QS_OK)
        return status;
    relaxed_add(&self->budget.nodes, (uint64_t)visits * NODES_PER_VISIT);
    bool lives = qs_ownership_mean(report->ownership, targets, answer->info.colour) >=
                 (self->is_open ? OPEN_GROUP_DEAD : 0);
    qs_life_answer_estimate(answer, index, lives, report->lines[0]->moves,
                            min_int(report->lines[0]->length, ESTIMATE_MOVES));
    return QS_OK;
}
#endif
