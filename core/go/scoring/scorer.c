#include "go/scoring/scorer.h"

#include "base/memory.h"
#include "go/life/borders.h"
#include "go/life/seki.h"
#include "go/scoring/judging.h"

enum { LIKELY_TERRITORY = 400 }; /* ownership, per mille, in an unfinished game */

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
#if !QS_SMALL
    scorer->reader.most_nodes = NODES_PER_BOARD;
#endif
    qs_go_pattern_table_derive(&scorer->estimate.patterns);
}

static bool uses_influence(const qs_score_request *request)
{
    return request->method >= QS_ZOBRIST;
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
    point_set unproven = qs_set_minus(&stones, &scorer->verdicts.proven);
    group->exact = set_is_empty(&unproven);
    group->is_unsettled = qs_set_intersects(&stones, &scorer->verdicts.unsettled);
    scorer->group_order[scorer->score.group_count++] = group;
    for (int point; (point = set_pop(&stones)) != QS_NO_POINT;)
        *(*next_stone)++ = point;
}

/* Unsettled stones do not share the fate of the rest. */
static void add_groups(go_scorer *scorer, point_set stones, int colour, qs_point **next_stone)
{
    const point_set *unsettled = &scorer->verdicts.unsettled;
    point_set parts[] = {qs_set_minus(&stones, unsettled), qs_set_and(&stones, unsettled)};
    for (int i = 0; i < COUNT_OF(parts); i++)
        if (!set_is_empty(&parts[i]))
            add_group(scorer, parts[i], colour, next_stone);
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
            add_groups(scorer, qs_set_and(&part, &stones), colour, &next_stone);
    }
}

static void start_score(go_scorer *scorer)
{
    zero_bytes(scorer->marks, sizeof scorer->marks);
    zero_bytes(scorer->ownership, sizeof scorer->ownership);
    zero_bytes(scorer->influence, sizeof scorer->influence);
    scorer->score = (qs_score){
        .tallies = {&scorer->tallies[QS_BLACK], &scorer->tallies[QS_WHITE]},
        .marks = scorer->marks,
        .ownership = scorer->ownership,
        .groups = scorer->group_order,
    };
}

void qs_go_score(go_scorer *scorer, const go_game *game, const qs_score_request *request)
{
    qs_score *score = &scorer->score;
    start_score(scorer);
    bool is_found = qs_go_judge(scorer, game, request);
    mark(scorer, scorer->marked.dead, QS_MARK_DEAD);
    mark(scorer, scorer->verdicts.unsettled, QS_MARK_UNSETTLED);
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
    score->lead =
        is_counted || uses_influence(request)
            ? scorer->tallies[QS_BLACK].total - scorer->tallies[QS_WHITE].total
            : expected_lead(scorer, game, is_found && scorer_uses_network(scorer, request));
    list_groups(scorer);
    bool is_calibrated = is_found && request->method != QS_PLAYOUTS;
    for (qs_group *group = scorer->groups; group < scorer->groups + score->group_count; group++) {
        if (score->finished && is_calibrated)
            group->confidence = calibrated(group->confidence);
        if (group->exact)
            group->confidence = QS_SURE;
        else if (group->is_unsettled)
            group->confidence = min_int(group->confidence, QS_DOUBTFUL - 1);
    }
}
