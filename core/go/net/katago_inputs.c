#include "go/net/katago_inputs.h"

#include "base/memory.h"
#include "go/life/benson.h"
#include "go/net/katago_ladders.h"

#if QS_NETWORKS
enum { KOMI_UNIT = 20, MOST_ADVANTAGE = 300 };

static void mark_liberties(katago_inputs *inputs, const go_board *board)
{
    for (int head = FIRST_CELL; head < cell_of(QS_POINT(-1, board->height)); head++) {
        if (board->head[head] != head)
            continue;
        int liberties[4], count = qs_go_liberties(board, head, liberties, 0, 4);
        int stone = head;
        for (int left = count % 4 ? go_chain_size(board, head) : 0; left--;)
            set_add(&inputs->spatial[SPATIAL_LIBERTIES + count - 1],
                    point_of(stone = board->next[stone]));
    }
}

/* Returns how many moves are shown. They go back no further than the pass that ended a game.
 *
 * The networks learnt that under area rules a second pass has the board counted as it stands. Where
 * the rules take dead stones off instead, they are told of no pass. */
static int mark_history(katago_inputs *inputs, const go_position *position)
{
    bool pass_ends = go_is_ending_pass(position, 0);
    if (pass_ends && position->rules.counts_area && position->rules.removes_dead)
        return 0;
    inputs->global[GLOBAL_PASS_ENDS] = GLOBAL_ONE * pass_ends;
    for (int ago = 0; ago < RECENT_MOVES; ago++) {
        int move = position->recent[ago];
        if (move == QS_NO_POINT)
            return ago;
        if (move == QS_PASS)
            inputs->global[GLOBAL_PASSED + ago] = GLOBAL_ONE;
        else
            set_add(&inputs->spatial[SPATIAL_RECENT + ago], move);
        if (go_is_ending_pass(position, ago) && go_is_ending_pass(position, ago + 1))
            return ago + 1;
    }
    return RECENT_MOVES;
}

static void take_back(ladder_board *board, const go_position *position, int ago)
{
    const go_change *change = &position->changes[ago];
    int move = position->recent[ago], mover = position->turn ^ (~ago & 1);
    board->ko_cell = change->ko_cell_before;
    if (move == QS_PASS)
        return;
    int loser = set_has(&change->removed, move) ? mover : opponent(mover);
    point_set removed = change->removed;
    for (int point; (point = set_pop(&removed)) != QS_NO_POINT;)
        board->stones[cell_of(point)] = (uint8_t)loser;
    board->stones[cell_of(move)] = QS_EMPTY;
}

/* Where the history is shorter, its oldest board stands in for those before it. */
static void mark_ladders(katago_inputs *inputs, const go_position *position, int history)
{
    ladder_board board = {position->board->height, position->board->ko_cell};
    copy_bytes(board.stones, position->board->stones, sizeof board.stones);
    ladder_report report = qs_katago_ladders(&board);
    inputs->spatial[SPATIAL_LADDERED] = report.laddered;
    inputs->spatial[SPATIAL_LADDER_START] = report.starts[opponent(position->turn)];
    for (int ago = 0; ago < EARLIER_BOARDS; ago++) {
        if (ago < history) {
            take_back(&board, position, ago);
            report = qs_katago_ladders(&board);
        }
        inputs->spatial[SPATIAL_LADDERED + 1 + ago] = report.laddered;
    }
}

/* The regions that pass-alive stones enclose, with at most one point that touches none of them. */
static point_set pass_alive_territory(const marked_board *marked, int colour, bool allows_suicide)
{
    marked_board seen = *marked;
    if (allows_suicide) /* opposing stones can then empty their own points */
        seen.stones[opponent(colour)] = (point_set){0};
    const point_set *stones = &marked->stones[colour];
    point_set safe = qs_benson_safe(&seen, colour), territory = {0};
    if (set_is_empty(&safe))
        return territory;
    point_set mortal = qs_set_minus(stones, &safe), rest = qs_set_minus(&marked->board, stones);
    point_set by_mortal = qs_set_dilate(&mortal, &rest), by_any = qs_set_dilate(stones, &rest);
    point_set open = qs_set_flood(&by_mortal, &rest);
    rest = qs_set_minus(&rest, &open);
    for (point_set region; qs_set_pop_component(&rest, &region);) {
        point_set inner = qs_set_minus(&region, &by_any);
        if (qs_set_count(&inner) <= 1)
            territory = qs_set_or(&territory, &region);
    }
    return territory;
}

/* Under a tax, an area that touches a neutral point or has a stone in atari passes for a seki, and
 * keeps only its stones. */
static void tax_sekis(point_set areas[2], const point_set stones[2], const point_set *board,
                      const point_set *in_atari)
{
    point_set owned = qs_set_or(&areas[0], &areas[1]), neutral = qs_set_minus(board, &owned);
    for (int side = 0; side < 2; side++) {
        point_set weak = qs_set_and(in_atari, &stones[side]);
        point_set exposed = qs_set_dilate(&neutral, &areas[side]);
        point_set seeds = qs_set_or(&weak, &exposed), seki = qs_set_flood(&seeds, &areas[side]);
        point_set eyes = qs_set_minus(&seki, &stones[side]);
        areas[side] = qs_set_minus(&areas[side], &eyes);
    }
}

/* The Tromp-Taylor count, but that stones in pass-alive territory are dead. */
static void mark_area(katago_inputs *inputs, const go_position *position, const point_set stones[2])
{
    marked_board marked;
    qs_marked_init(&marked, position->board->width, position->board->height, stones);
    point_set *areas = &inputs->spatial[SPATIAL_AREA];
    for (int side = 0; side < 2; side++)
        areas[side] =
            qs_set_or(&stones[side ^ position->turn], &marked.enclosed[side ^ position->turn]);
    for (int side = 0; side < 2; side++) {
        point_set territory =
            pass_alive_territory(&marked, side ^ position->turn, position->rules.allows_suicide);
        areas[side] = qs_set_or(&areas[side], &territory);
        areas[!side] = qs_set_minus(&areas[!side], &territory);
    }
    if (position->rules.tax != QS_NO_TAX)
        tax_sekis(areas, &inputs->spatial[SPATIAL_STONE], &marked.board,
                  &inputs->spatial[SPATIAL_LIBERTIES]);
}

/* A triangle wave that rises through each komi at which area scoring can give a draw. */
static int komi_parity(int komi, int area)
{
    int above_draw = (komi + 100 * (area + 2 * KOMI_UNIT)) % 200;
    return above_draw < 50 ? above_draw : above_draw < 150 ? 100 - above_draw : above_draw - 200;
}

static int32_t global_ratio(int numerator, int denominator)
{
    return (int32_t)((int64_t)numerator * GLOBAL_ONE / denominator);
}

static void describe_rules(int32_t *global, const go_position *position)
{
    const qs_rule_parts *rules = &position->rules;
    int area = position->board->width * position->board->height, most = 100 * (area + KOMI_UNIT);
    int sign = position->turn == QS_WHITE ? 1 : -1;
    int komi = clamp_int(sign * (position->komi + position->bonus), -most, most);
    int advantage = clamp_int(-sign * position->advantage, -MOST_ADVANTAGE, MOST_ADVANTAGE);
    global[GLOBAL_KOMI] = global_ratio(komi, 100 * KOMI_UNIT);
    global[GLOBAL_KOMI_PARITY] =
        rules->counts_area ? global_ratio(komi_parity(komi, area), 100) : 0;
    global[GLOBAL_HAS_ADVANTAGE] = GLOBAL_ONE * (advantage != 0);
    global[GLOBAL_ADVANTAGE] = global_ratio(advantage, 2 * 100);
    global[GLOBAL_SUICIDE] = GLOBAL_ONE * rules->allows_suicide;
    global[GLOBAL_TERRITORY] = GLOBAL_ONE * !rules->counts_area;
    global[GLOBAL_SEKI_TAX] = GLOBAL_ONE * (rules->tax != QS_NO_TAX);
    global[GLOBAL_GROUP_TAX] = GLOBAL_ONE * (rules->tax == QS_GROUP_TAX);
    global[GLOBAL_BUTTON] = GLOBAL_ONE * (position->button_age == BUTTON_UNTAKEN);
    if (rules->ko != QS_SIMPLE_KO) {
        global[GLOBAL_SUPERKO] = GLOBAL_ONE;
        global[GLOBAL_POSITIONAL] = GLOBAL_ONE / (rules->ko == QS_POSITIONAL_SUPERKO ? 2 : -2);
    }
}

void qs_katago_inputs_fill(katago_inputs *inputs, const go_position *position)
{
    const go_board *board = position->board;
    point_set stones[2];
    qs_go_board_stones(board, stones);
    *inputs = (katago_inputs){{qs_set_rectangle(board->width, board->height),
                               stones[position->turn], stones[opponent(position->turn)]}};
    inputs->spatial[SPATIAL_KO] = position->banned;
    if (board->ko_cell != NO_CELL && board->ko_colour == position->turn)
        set_add(&inputs->spatial[SPATIAL_KO], point_of(board->ko_cell));
    mark_liberties(inputs, board);
    mark_ladders(inputs, position, mark_history(inputs, position));
    if (position->rules.counts_area)
        mark_area(inputs, position, stones);
    describe_rules(inputs->global, position);
}
#endif
