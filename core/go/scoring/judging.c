/* All of this is done on the canonical form of the position, and turned back at the end. */
#include "go/scoring/judging.h"

#include "go/life/benson.h"
#include "go/life/borders.h"

enum { NEAR_END_PERCENT = 6 }; /* with no more of the board open, playouts check the network */

/* The request's dead stones come first, and then those that the players agreed. False if we are to
 * find them. */
static bool are_dead_given(const go_game *game, const qs_score_request *request, point_set *dead)
{
    *dead = (point_set){0};
    for (int i = 0; i < request->dead_count; i++)
        set_add(dead, request->dead[i]);
    if (request->dead_given)
        *dead = qs_go_chains_at(game, dead);
    else if (game->has_dead)
        *dead = game->dead;
    return request->dead_given || game->has_dead || !game->parts.removes_dead;
}

/* Plays the likeliest move on the board given. A pass leaves the position as it is. */
static go_position position_after(const go_position *now, const go_output *output, go_board *board)
{
    int best = QS_PASS, highest = output->pass_logit;
    for (int i = 0; i < now->board->free_count; i++) {
        int cell = now->board->free_cells[i];
        if (output->policy_logits[point_of(cell)] > highest &&
            !qs_go_is_suicide(now->board, cell, now->turn) &&
            !go_retakes_ko(now->board, cell, now->turn))
            highest = output->policy_logits[best = point_of(cell)];
    }
    if (best == QS_PASS || now->recent[0] == QS_PASS)
        return *now;
    qs_go_board_copy(board, now->board);
    go_position next = *now;
    qs_go_position_play(&next, board, best);
    return next;
}

/* The network errs differently on a turned board, and a move later, so it evaluates both and we
 * take the mean. */
static void predict(go_scorer *scorer, const go_position *position)
{
    go_output *mean = &scorer->prediction;
    *mean = *qs_go_network_run(&scorer->workspace, &scorer->network, scorer->kernels, position, 0);
    go_position next = position_after(position, mean, &scorer->estimate.scratch);
    const go_output *turned = qs_go_network_run(&scorer->workspace, &scorer->network,
                                                scorer->kernels, &next, SYMMETRIES - 1);
    for (int point = 0; point < OUTPUT_POINTS; point++)
        mean->ownership[point] = (int16_t)((mean->ownership[point] + turned->ownership[point]) / 2);
    mean->lead = (mean->lead + turned->lead) / 2;
    scorer->estimate.predicted = mean->ownership;
}

static void start_playouts(go_scorer *scorer, const point_set stones[2], uint64_t seed)
{
    qs_ownership_start(&scorer->estimate, scorer->game.width, scorer->game.height, stones, seed);
}

/* The open points are still shared out, on a board without the dead. */
static void accept_dead(go_scorer *scorer, const qs_score_request *request, const point_set *dead,
                        bool has_ended)
{
    marked_board *marked = &scorer->marked;
    scorer->verdicts = (read_verdicts){.urgent = {QS_NO_POINT, QS_NO_POINT}};
    qs_marked_set_dead(marked, dead);
    if (scorer_uses_network(scorer, request)) {
        go_position position =
            qs_canonical_position(&scorer->game, &scorer->estimate.start, has_ended);
        qs_go_board_init(&scorer->estimate.start, scorer->game.width, scorer->game.height,
                         marked->living);
        position.banned = (point_set){0};
        qs_go_position_forget(&position, 0);
        predict(scorer, &position);
    }
    start_playouts(scorer, marked->living, request->seed);
    qs_dead_stones_accept(&scorer->estimate, marked);
}

/* A few stones enclose a whole board, but nobody would call that a finished game. */
static bool is_barely_begun(const marked_board *marked)
{
    point_set empty = marked_empty_points(marked);
    return 4 * qs_set_count(&empty) > 3 * qs_set_count(&marked->board);
}

static bool is_closed(const marked_board *marked)
{
    return qs_is_open_at_most(marked, OPEN_PERCENT) && !is_barely_begun(marked);
}

static void find_by_network(go_scorer *scorer, bool has_ended)
{
    go_position position = qs_canonical_position(&scorer->game, &scorer->estimate.start, has_ended);
    predict(scorer, &position);
    qs_marked_set_dead(&scorer->marked, &(point_set){0});
    qs_dead_stones_by_network(&scorer->estimate, &scorer->marked);
}

static void find_by_playouts(go_scorer *scorer, const qs_score_request *request)
{
    marked_board *marked = &scorer->marked;
    qs_marked_set_dead(marked, &(point_set){0});
    start_playouts(scorer, marked->stones, request->seed);
    if (request->method == QS_PLAYOUTS)
        qs_dead_stones_by_playouts(&scorer->estimate, marked);
    else
        qs_dead_stones_find(&scorer->estimate, marked, !scorer->game.rules.counts_area);
}

/* As after two passes. */
static void find_at_end(go_scorer *scorer, const qs_score_request *request)
{
    bool has_network = scorer_uses_network(scorer, request);
    if (has_network)
        find_by_network(scorer, true);
    if (!has_network || qs_is_open_at_most(&scorer->marked, OPEN_PERCENT_IF_PASSED))
        find_by_playouts(scorer, request);
}

/* Without two passes. Returns whether the board is closed, and then leaves the dead stones that
 * find_at_end would: a game has one count, however it is asked for. */
static bool find_in_play(go_scorer *scorer, const qs_score_request *request)
{
    const marked_board *marked = &scorer->marked;
    if (!scorer_uses_network(scorer, request)) {
        find_by_playouts(scorer, request); /* which know nothing of passes */
        return is_closed(marked);
    }
    find_by_network(scorer, false);
    if (!qs_is_open_at_most(marked, NEAR_END_PERCENT))
        return false;
    if (!is_closed(marked))
        find_by_playouts(scorer, request);
    if (!is_closed(marked))
        return false;
    find_at_end(scorer, request);
    return true;
}

/* Marks what Benson's algorithm settles as proven, and has the solver read the rest. */
static void check_dead(go_scorer *scorer, const qs_score_request *request, bool has_ended)
{
    marked_board *marked = &scorer->marked;
    if (has_ended &&
        (is_barely_begun(marked) || !qs_is_open_at_most(marked, OPEN_PERCENT_IF_PASSED)))
        qs_dead_stones_revive_unsurrounded(&scorer->estimate, marked);
    if (request->method == QS_PLAYOUTS)
        return;
    point_set empty = marked_empty_points(marked), *proven = &scorer->verdicts.proven;
    for (int colour = QS_BLACK; colour <= QS_WHITE; colour++) {
        point_set safe = qs_benson_safe(marked, colour);
        safe = qs_set_minus(&safe, &empty);
        point_set inside = qs_set_minus(&safe, &marked->stones[colour]);
        qs_marked_set_status(marked, &safe, false);
        qs_marked_set_status(marked, &inside, true);
        *proven = qs_set_or(proven, &safe);
    }
#if !QS_SMALL
    if (has_ended)
        scorer->game.ko_point = QS_NO_POINT;
    qs_read_out(&scorer->reader, scorer->kernels, &scorer->game,
                has_ended || qs_is_open_at_most(marked, NEAR_END_PERCENT), &scorer->estimate,
                marked, &scorer->verdicts);
#endif
}

static void turn_back(go_scorer *scorer, const go_game *game)
{
    const canonical_game *canonical = &scorer->game;
    read_verdicts *verdicts = &scorer->verdicts;
    point_set dead = qs_original_points(canonical, &scorer->marked.dead), stones[2];
    qs_go_board_stones(&game->board, stones);
    qs_marked_init(&scorer->marked, game->board.width, game->board.height, stones);
    qs_marked_set_dead(&scorer->marked, &dead);
    qs_original_values(canonical, scorer->estimate.at);
    int black = canonical_colour(canonical, QS_BLACK);
    scorer->prediction.lead *= black == QS_BLACK ? 1 : -1;
    *verdicts = (read_verdicts){qs_original_points(canonical, &verdicts->proven),
                                qs_original_points(canonical, &verdicts->unsettled),
                                {qs_original_point(canonical, verdicts->urgent[black]),
                                 qs_original_point(canonical, verdicts->urgent[opponent(black)])}};
}

bool qs_go_judge(go_scorer *scorer, const go_game *game, const qs_score_request *request)
{
    marked_board *marked = &scorer->marked;
    point_set given;
    bool is_given = are_dead_given(game, request, &given),
         has_ended = go_is_passed_out(game) || request->is_final, is_found = !is_given;
    qs_canonical_init(&scorer->game, game, has_ended);
    given = qs_canonical_points(&scorer->game, &given);
    qs_marked_init(marked, scorer->game.width, scorer->game.height, scorer->game.stones);
    scorer->estimate.predicted = NULL;
    scorer->prediction.lead = 0;
    scorer->verdicts = (read_verdicts){.urgent = {QS_NO_POINT, QS_NO_POINT}};

    if (!has_ended && game->parts.removes_dead) {
        has_ended = find_in_play(scorer, request);
        if (is_found || !has_ended)
            check_dead(scorer, request, has_ended);
        is_found |= !has_ended && qs_set_equals(&given, &marked->dead);
    } else if (!is_given) {
        find_at_end(scorer, request);
        check_dead(scorer, request, true);
    }
    if (!is_found)
        accept_dead(scorer, request, &given, has_ended);
    scorer->score.finished = has_ended || is_closed(marked);
    turn_back(scorer, game);
    return is_found;
}
