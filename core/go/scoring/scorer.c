#include "go/scoring/scorer.h"

#include "base/memory.h"
#include "go/life/borders.h"
#include "go/life/seki.h"

enum {
    LIKELY_TERRITORY = 400, /* ownership, per mille, in an unfinished game */
    NEAR_END_PERCENT = 6,   /* with no more of the board open, playouts check the network */
};

static int sign_of(int colour)
{
    return colour == QS_BLACK ? 1 : -1;
}

static void mark(go_scorer *scorer, point_set points, int marks)
{
    for (int point; (point = set_pop(&points)) != QS_NO_POINT;)
        scorer->marks[point] |= (uint8_t)marks;
}

void qs_go_scorer_init(go_scorer *scorer, const kernels *chosen, go_network network, void *scratch)
{
    scorer->kernels = chosen;
    scorer->network = network;
    scorer->workspace.scratch = scratch;
    qs_go_pattern_table_derive(&scorer->estimate.patterns);
}

static bool uses_influence(const qs_score_request *request)
{
    return request->method >= QS_ZOBRIST;
}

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

static bool uses_network(const go_scorer *scorer, const qs_score_request *request)
{
    return QS_NETWORKS && scorer->network.weights && request->method != QS_PLAYOUTS;
}

static void start_playouts(go_scorer *scorer, const go_game *game, const point_set stones[2],
                           uint64_t seed)
{
    qs_ownership_start(&scorer->estimate, game->board.width, game->board.height, stones, seed);
}

/* The open points are still shared out, on a board without the dead. */
static void accept_dead(go_scorer *scorer, const go_game *game, const qs_score_request *request,
                        const point_set *dead)
{
    marked_board *marked = &scorer->marked;
    qs_marked_set_dead(marked, dead);
    start_playouts(scorer, game, marked->living, request->seed);
    if (uses_network(scorer, request)) {
        go_position position = qs_go_position(game);
        position.board = &scorer->estimate.start;
        position.banned = (point_set){0};
        qs_go_position_forget(&position, 0);
        predict(scorer, &position);
    }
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

static void find_by_network(go_scorer *scorer, const go_game *game, bool has_ended)
{
    go_position position = qs_go_position(game);
    if (has_ended)
        qs_go_position_forget(&position, 2);
    predict(scorer, &position);
    qs_marked_set_dead(&scorer->marked, &(point_set){0});
    qs_dead_stones_by_network(&scorer->estimate, &scorer->marked);
}

static void find_by_playouts(go_scorer *scorer, const go_game *game,
                             const qs_score_request *request)
{
    marked_board *marked = &scorer->marked;
    qs_marked_set_dead(marked, &(point_set){0});
    start_playouts(scorer, game, marked->stones, request->seed);
    if (request->method == QS_PLAYOUTS)
        qs_dead_stones_by_playouts(&scorer->estimate, marked);
    else
        qs_dead_stones_find(&scorer->estimate, &scorer->reader, marked, !game->parts.counts_area);
}

/* As after two passes. */
static void find_at_end(go_scorer *scorer, const go_game *game, const qs_score_request *request)
{
    bool has_network = uses_network(scorer, request);
    if (has_network)
        find_by_network(scorer, game, true);
    if (!has_network || qs_is_open_at_most(&scorer->marked, OPEN_PERCENT_IF_PASSED))
        find_by_playouts(scorer, game, request);
}

/* Without two passes. Returns whether the board is closed, and then leaves the dead stones that
 * find_at_end would: a game has one count, however it is asked for. */
static bool find_in_play(go_scorer *scorer, const go_game *game, const qs_score_request *request)
{
    const marked_board *marked = &scorer->marked;
    if (!uses_network(scorer, request)) {
        find_by_playouts(scorer, game, request); /* which know nothing of passes */
        return is_closed(marked);
    }
    find_by_network(scorer, game, false);
    if (!qs_is_open_at_most(marked, NEAR_END_PERCENT))
        return false;
    if (!is_closed(marked))
        find_by_playouts(scorer, game, request);
    if (!is_closed(marked))
        return false;
    find_at_end(scorer, game, request);
    return true;
}

/* Marks the dead stones, and tells whether the game is finished. Returns whether they are the ones
 * that we found. In a game still in play, to be given those changes nothing. */
static bool decide_dead(go_scorer *scorer, const go_game *game, const qs_score_request *request)
{
    marked_board *marked = &scorer->marked;
    point_set given;
    bool is_given = are_dead_given(game, request, &given),
         has_ended = go_is_passed_out(game) || request->is_final, is_found = !is_given;
    if (!has_ended && game->parts.removes_dead) {
        has_ended = find_in_play(scorer, game, request);
        is_found |= !has_ended && qs_set_equals(&given, &marked->dead);
    } else if (!is_given) {
        find_at_end(scorer, game, request);
    }
    if (!is_found)
        accept_dead(scorer, game, request, &given);
    else if (has_ended &&
             (is_barely_begun(marked) || !qs_is_open_at_most(marked, OPEN_PERCENT_IF_PASSED)))
        qs_dead_stones_revive_unsurrounded(&scorer->estimate, marked);
    scorer->score.finished = has_ended || is_closed(marked);
    return is_found;
}

static void mark_counted(go_scorer *scorer, const qs_rule_parts *rules, bool is_plain)
{
    const marked_board *marked = &scorer->marked;
    for (int colour = QS_BLACK; colour <= QS_WHITE; colour++) {
        eye_report eyes;
        qs_seki_find(marked, colour, &eyes);
        mark(scorer, eyes.short_of_eyes, QS_MARK_SEKI);
        point_set lost = {0};
        if (!is_plain && rules->tax != QS_NO_TAX)
            lost = eyes.seki_eyes;
        if (!is_plain && !rules->counts_area)
            lost = qs_set_or(&lost, &eyes.must_fill);
        mark(scorer, lost, QS_MARK_NO_POINT);
        mark(scorer, qs_set_minus(&marked->enclosed[colour], &lost),
             QS_MARK_BLACK_TERRITORY << colour);
    }
}

static void mark_likely(go_scorer *scorer)
{
    point_set open = qs_marked_not_living(&scorer->marked);
    for (int point; (point = set_pop(&open)) != QS_NO_POINT;)
        if (abs_int(scorer->ownership[point]) >= LIKELY_TERRITORY)
            scorer->marks[point] |=
                scorer->ownership[point] > 0 ? QS_MARK_BLACK_TERRITORY : QS_MARK_WHITE_TERRITORY;
}

static void own_by_influence(go_scorer *scorer, const go_game *game,
                             const qs_score_request *request)
{
    qs_influence(scorer->kernels, scorer->marked.living, game->board.width, game->board.height,
                 request, scorer->influence);
    for (int point = 0; point < POINT_LIMIT; point++)
        scorer->ownership[point] = (int16_t)(QS_SURE * clamp_int(scorer->influence[point], -1, 1));
    scorer->score.influence = scorer->influence;
}

static void own_by_count(go_scorer *scorer)
{
    const marked_board *marked = &scorer->marked;
    for (int colour = QS_BLACK; colour <= QS_WHITE; colour++) {
        point_set area = qs_set_or(&marked->living[colour], &marked->enclosed[colour]);
        for (int point; (point = set_pop(&area)) != QS_NO_POINT;)
            scorer->ownership[point] = (int16_t)(sign_of(colour) * QS_SURE);
    }
}

/* Each group pays for the two eyes that it needs. One in seki has no territory to pay with. */
static int group_tax(const go_scorer *scorer, int colour)
{
    const marked_board *marked = &scorer->marked;
    point_set territory = {0}, group;
    for (int point = 0; point < POINT_LIMIT; point++)
        if (scorer->marks[point] & QS_MARK_BLACK_TERRITORY << colour)
            set_add(&territory, point);
    point_set rest = qs_set_or(&marked->living[colour], &marked->enclosed[colour]);
    rest = qs_set_or(&rest, &territory);
    int tax = 0;
    while (qs_set_pop_component(&rest, &group)) {
        point_set own = qs_set_and(&group, &territory);
        tax += min_int(qs_set_count(&own), 2);
    }
    return tax;
}

static qs_tally tally_of(const go_scorer *scorer, const go_game *game, int colour)
{
    const marked_board *marked = &scorer->marked;
    qs_tally tally = {0};
    for (int point = 0; point < POINT_LIMIT; point++)
        tally.territory += (scorer->marks[point] & QS_MARK_BLACK_TERRITORY << colour) != 0;
    if (game->parts.counts_area) {
        tally.stones = qs_set_count(&marked->living[colour]);
    } else {
        point_set dead = qs_set_and(&marked->dead, &marked->stones[opponent(colour)]);
        tally.dead = qs_set_count(&dead);
        tally.captures = game->board.captures[colour];
    }
    if (colour == QS_WHITE) {
        tally.compensation = qs_go_compensation(game);
        tally.komi = game->komi;
    }
    tally.tax = game->parts.tax == QS_GROUP_TAX ? group_tax(scorer, colour) : 0;
    tally.button = go_button_for(game, colour);
    tally.total = 100 * (tally.territory + tally.stones + tally.dead + tally.captures +
                         tally.compensation - tally.tax) +
                  tally.komi + tally.button;
    return tally;
}

static int rounded(int value, int unit)
{
    return (value + (value < 0 ? -unit : unit) / 2) / unit;
}

/* The expected area. A territory count is the area count less the stones that each side played. */
static int expected_points(const go_scorer *scorer, const go_game *game, bool is_predicted)
{
    int sum = 0;
    for (int point = 0; point < POINT_LIMIT; point++)
        sum += scorer->ownership[point];
    int lead = is_predicted ? rounded(scorer->prediction.lead, 100) : rounded(sum, QS_SURE);
    for (int colour = QS_BLACK; colour <= QS_WHITE && !game->parts.counts_area; colour++)
        lead -= sign_of(colour) * (qs_set_count(&scorer->marked.stones[colour]) +
                                   game->board.captures[opponent(colour)]);
    return lead - qs_go_compensation(game) - scorer->tallies[QS_BLACK].tax +
           scorer->tallies[QS_WHITE].tax;
}

/* Whole points, and then the komi and the button. A network that knows the rules has counted
 * everything already. */
static int expected_lead(const go_scorer *scorer, const go_game *game, bool is_predicted)
{
    int komi = game->komi + go_button_for(game, QS_WHITE) - go_button_for(game, QS_BLACK);
    int points = QS_NETWORKS && is_predicted && go_reads_komi(&scorer->network)
                     ? rounded(scorer->prediction.lead - qs_go_area_komi(game) + komi, 100)
                     : expected_points(scorer, game, is_predicted);
    return 100 * points - komi;
}

/* Calibration. Players leave a finished game as it is, so a verdict on one is right more often than
 * its playouts agree. These are the shares that were right in counted games, by tenths of
 * agreement. */
static int calibrated(int agreement)
{
    static const int shares[] = {500, 500, 500, 520, 560, 630, 720, 915, 965, 992, 997, 997};
    enum { STEP = QS_SURE / 10 };
    const int *below = &shares[agreement / STEP];
    return *below + (below[1] - *below) * (agreement % STEP) / STEP;
}

static void add_group(go_scorer *scorer, point_set stones, int colour, qs_point **next_stone)
{
    int marks = scorer->marks[qs_set_first(&stones)] & (QS_MARK_DEAD | QS_MARK_SEKI);
    int owned = qs_ownership_mean(scorer->estimate.at, &stones,
                                  marks & QS_MARK_DEAD ? opponent(colour) : colour);
    qs_group *group = &scorer->groups[scorer->score.group_count];
    *group = (qs_group){colour, marks, (QS_SURE + owned) / 2, qs_set_count(&stones), *next_stone};
    scorer->group_order[scorer->score.group_count++] = group;
    for (int point; (point = set_pop(&stones)) != QS_NO_POINT;)
        *(*next_stone)++ = point;
}

/* Living chains are joined by the points that they enclose, and dead ones by a shared liberty. */
static void list_groups(go_scorer *scorer)
{
    const marked_board *marked = &scorer->marked;
    qs_point *next_stone = scorer->group_stones;
    point_set empty = marked_empty_points(marked);
    for (int kind = 0; kind < 4; kind++) {
        int colour = kind % 2;
        bool is_dead = kind >= 2;
        point_set stones =
            is_dead ? qs_set_and(&marked->stones[colour], &marked->dead) : marked->living[colour];
        point_set links = is_dead ? qs_set_dilate(&stones, &empty) : marked->enclosed[colour];
        for (point_set rest = qs_set_or(&stones, &links), part; qs_set_pop_component(&rest, &part);)
            if (qs_set_intersects(&part, &stones))
                add_group(scorer, qs_set_and(&part, &stones), colour, &next_stone);
    }
}

static void start_score(go_scorer *scorer, const go_game *game)
{
    scorer->estimate.predicted = NULL;
    zero_bytes(scorer->marks, sizeof scorer->marks);
    zero_bytes(scorer->ownership, sizeof scorer->ownership);
    zero_bytes(scorer->influence, sizeof scorer->influence);
    scorer->score = (qs_score){
        .tallies = {&scorer->tallies[QS_BLACK], &scorer->tallies[QS_WHITE]},
        .marks = scorer->marks,
        .ownership = scorer->ownership,
        .groups = scorer->group_order,
    };
    point_set stones[2];
    qs_go_board_stones(&game->board, stones);
    qs_marked_init(&scorer->marked, game->board.width, game->board.height, stones);
}

void qs_go_score(go_scorer *scorer, const go_game *game, const qs_score_request *request)
{
    qs_score *score = &scorer->score;
    start_score(scorer, game);
    bool is_found = decide_dead(scorer, game, request);
    mark(scorer, scorer->marked.dead, QS_MARK_DEAD);
    if (score->finished)
        mark(scorer, qs_borders_unsealed(&scorer->marked, scorer->estimate.at), QS_MARK_UNSEALED);

    bool is_counted = score->finished && !uses_influence(request);
    if (is_counted) {
        own_by_count(scorer);
        mark_counted(scorer, &game->parts, request->plain_count);
    } else {
        if (uses_influence(request))
            own_by_influence(scorer, game, request);
        else
            copy_bytes(scorer->ownership, scorer->estimate.at, sizeof scorer->ownership);
        mark_likely(scorer);
    }
    for (int colour = QS_BLACK; colour <= QS_WHITE; colour++)
        scorer->tallies[colour] = tally_of(scorer, game, colour);
    score->lead = is_counted || uses_influence(request)
                      ? scorer->tallies[QS_BLACK].total - scorer->tallies[QS_WHITE].total
                      : expected_lead(scorer, game, is_found && uses_network(scorer, request));
    list_groups(scorer);
    bool is_calibrated = is_found && request->method != QS_PLAYOUTS;
    for (int i = 0; i < score->group_count && score->finished && is_calibrated; i++)
        scorer->groups[i].confidence = calibrated(scorer->groups[i].confidence);
}
