#include "go/solve/answer.h"

#include "base/memory.h"

#if !QS_SMALL
enum {
    FIRST_LOOK_DIVISOR = 16, /* of the budget, for the side that is not to move */
    LEAST_NODES_FOR_OTHER_MOVE = 20000,
    VARIATION_NODES = 20000,
    SIDE_NODES = 120,
};

typedef struct answer_maker {
    life_answer *answer;
    life_reader *reader;
    search_budget *budget;
} answer_maker;

static life_reading read_in_part(const answer_maker *self, int first, int forced, int divisor,
                                 uint64_t most_nodes)
{
    budget_part part;
    qs_budget_part_start(&part, self->budget, divisor, most_nodes);
    node_meter meter = qs_meter_start(&part.budget, true);
    life_reading reading = qs_life_read(self->reader, first, forced, &meter, 0);
    qs_meter_flush(&meter);
    qs_budget_part_finish(&part, self->budget);
    return reading;
}

static void set_level(answer_line *line, int group_colour, int level)
{
    bool is_ko = level > LEVEL_DEAD && level < LEVEL_SEKI;
    line->level = level;
    line->info.result = is_ko                  ? QS_LIFE_KO
                        : level == LEVEL_DEAD  ? QS_LIFE_DEAD
                        : level == LEVEL_ALIVE ? QS_LIFE_ALIVE
                                               : QS_LIFE_SEKI;
    line->info.ko_winner = is_ko ? group_colour ^ (level < LEVEL_GOOD_KO) : QS_EMPTY;
}

/* The variations may go a little past the budget, as they are mostly in the table. */
static void add_line(const answer_maker *self, const life_reading *reading)
{
    life_answer *answer = self->answer;
    variation_tree *tree = &answer->tree;
    answer_line *line = &answer->lines[answer->line_count++];
    *line =
        (answer_line){{answer->info.colour ^ reading->first, line->moves, 1}, .moves = {QS_PASS}};
    set_level(line, answer->info.colour, reading->has_region ? reading->level : LEVEL_ALIVE);
    line->info.exact = reading->is_proven;
    line->is_checked = reading->is_checked || reading->survives;
    line->has_no_reading = !reading->has_region || reading->leaks;
    line->is_read = reading->is_read && !reading->leaks;
    if (reading->forced != QS_NO_POINT)
        line->moves[0] = reading->forced;
    if (!reading->has_region || tree->count + MAX_VARIATION > MAX_VARIATION_NODES)
        return;

    qs_request limit = {.nodes = VARIATION_NODES};
    search_budget budget = {0};
    qs_budget_start(&budget, &limit, NULL, 1);
    node_meter meter = qs_meter_start(&budget, false);
    line->first_node = tree->count;
    qs_variations_add(tree, self->reader, reading, line == answer->lines ? SIDE_NODES : 0, &meter);
    line->node_count = tree->count - line->first_node;
    const variation_node *nodes = &tree->nodes[line->first_node];
    for (int i = 0; i < line->node_count && nodes[i].depth == i; i++) {
        line->moves[i] = nodes[i].move;
        line->info.length = i + 1;
        line->end = (variation_end)nodes[i].end;
    }
}

static void mark(life_answer *answer, point_set points, int marks)
{
    for (int point; (point = set_pop(&points)) != QS_NO_POINT;)
        answer->marks[point] |= (uint8_t)marks;
}

static void mark_reading(life_answer *answer, const go_survey *survey, const life_reading *reading)
{
    point_set presumed = qs_set_minus(&survey->safe, &survey->proven);
    for (int side = DEFENDER; side <= ATTACKER && reading->has_region; side++) {
        const framed_region *region = &reading->regions[side];
        point_set own = qs_set_and(&presumed, &region->stones[side]);
        point_set touched = qs_set_dilate(&region->region, &own);
        mark(answer, region->region, QS_LIFE_REGION);
        if (reading->level != (side == DEFENDER ? LEVEL_DEAD : LEVEL_ALIVE))
            mark(answer, qs_set_flood(&touched, &own), QS_LIFE_PRESUMED);
    }
}

static bool has_first_move(const life_answer *answer, int move)
{
    for (int i = 0; i < answer->line_count; i++)
        if (i != OTHERS_LINE && answer->lines[i].moves[0] == move)
            return true;
    return false;
}

/* The moves that tempt the network would tempt a player too. A guess at one would teach nothing. */
static void add_likely_moves(const answer_maker *self, const life_reading *best, int count)
{
    life_search *search = &self->reader->search;
    local_position root = qs_life_reading_root(self->reader, best, DEFENDER);
    uint8_t likely[RANKED_MOVES];
    int moves[RANKED_MOVES], move_count = 0;
    for (int i = 0, legal = qs_life_likely_moves(search, &root, likely); i < legal; i++) {
        moves[move_count] = move_of_vertex(&search->graph, likely[i]);
        move_count += likely[i] != PASS_VERTEX && likely[i] != root.ko &&
                      !has_first_move(self->answer, moves[move_count]);
    }
    count = min_int(count, move_count);
    uint64_t most_nodes = LEAST_NODES_FOR_OTHER_MOVE + relaxed_load(&self->budget->nodes);
    for (int i = 0; i < count; i++) {
        life_reading reading = read_in_part(self, best->first, moves[i], count - i, most_nodes);
        if (reading.is_read && !reading.leaks)
            add_line(self, &reading);
    }
}

bool qs_life_answer(life_answer *answer, life_reader *reader, int colour,
                    const qs_life_request *request, search_budget *budget)
{
    const life_question *question = &reader->question;
    answer_maker self = {answer, reader, budget};
    answer->info = (qs_life){.colour = survey_colour(&question->survey, &question->targets)};
    answer->line_count = answer->tree.count = 0;
    zero_bytes(answer->marks, sizeof answer->marks);
    mark(answer, question->targets, QS_LIFE_TARGET);

    int mover = colour ^ answer->info.colour;
    life_reading other = read_in_part(&self, mover ^ 1, QS_NO_POINT, FIRST_LOOK_DIVISOR, 0);
    life_reading best = read_in_part(&self, mover, QS_NO_POINT, request->tried_count ? 2 : 1, 0);
    if (!other.is_proven)
        other = read_in_part(&self, mover ^ 1, QS_NO_POINT, request->tried_count ? 2 : 1, 0);
    add_line(&self, &best);
    add_line(&self, &other);
    mark_reading(answer, &question->survey, &best);
    mark_reading(answer, &question->survey, &other);

    answer->is_best_tried = false;
    for (int i = 0; i < request->tried_count; i++) {
        answer->is_best_tried |= request->tried[i] == answer->lines[MOVERS_LINE].moves[0];
        if (has_first_move(answer, request->tried[i]))
            continue;
        life_reading tried =
            read_in_part(&self, mover, request->tried[i], request->tried_count - i, 0);
        add_line(&self, &tried);
    }
    bool gains = !best.is_read || !other.is_read || best.level != other.level;
    if (gains && best.is_read && !best.leaks)
        add_likely_moves(&self, &best, request->lines - 1);
    return gains;
}

void qs_life_answer_estimate(life_answer *answer, int index, bool lives, const qs_point *moves,
                             int length)
{
    answer_line *line = &answer->lines[index];
    line->info.length = 1;
    while (line->info.length < min_int(length, MAX_VARIATION) &&
           moves[line->info.length] != QS_PASS)
        line->info.length++;
    copy_bytes(line->moves, moves, (size_t)line->info.length * sizeof *moves);
    set_level(line, answer->info.colour, lives ? LEVEL_ALIVE : LEVEL_DEAD);
    line->info.exact = line->is_read = false;
    line->node_count = 0;
    line->end = ENDS_UNCLEAR;
}

static int trust_in(const life_answer *answer, const answer_line *line)
{
    return 2 * (line->info.exact + line->is_read) + (line == &answer->lines[MOVERS_LINE]);
}

/* To move first never does harm, so where two estimates say so, the one with more reading counts.
 */
static void reconcile(life_answer *answer, answer_line *attack, answer_line *defence)
{
    if (attack->level <= defence->level)
        return;
    bool trusts_attack = trust_in(answer, attack) > trust_in(answer, defence);
    answer_line *doubted = trusts_attack ? defence : attack;
    if (!doubted->info.exact)
        set_level(doubted, answer->info.colour, (trusts_attack ? attack : defence)->level);
}

/* A side that gets its way without a move, or must first find a ko threat, has no line to show. */
static void leave_alone(life_answer *answer, answer_line *line)
{
    if (line == &answer->lines[MOVERS_LINE] && answer->is_best_tried && line->moves[0] != QS_PASS) {
        answer_line *tried = &answer->lines[answer->line_count++];
        *tried = *line;
        tried->info.moves = tried->moves;
    }
    line->moves[0] = QS_PASS;
    line->info.length = 1;
    line->node_count = 0;
    line->end = ENDS_UNCLEAR;
}

void qs_life_answer_conclude(life_answer *answer, const point_set *banned)
{
    qs_life *info = &answer->info;
    answer_line *best = &answer->lines[MOVERS_LINE], *other = &answer->lines[OTHERS_LINE];
    bool defends = best->info.colour == info->colour;
    answer_line *attack = defends ? other : best, *defence = defends ? best : other;
    reconcile(answer, attack, defence);
    if (best->moves[0] != QS_PASS && set_has(banned, best->moves[0]))
        leave_alone(answer, best);
    info->attack = &attack->info;
    info->defence = &defence->info;
    info->exact = best->info.exact && other->info.exact;
    info->status = attack->level >= LEVEL_SEKI       ? attack->info.result
                   : defence->level == LEVEL_DEAD    ? QS_LIFE_DEAD
                   : best->info.result == QS_LIFE_KO ? QS_LIFE_KO
                                                     : QS_LIFE_UNSETTLED;
    bool is_idle = best->level == other->level && best->is_read && other->is_read;
    is_idle |= best->level == other->level && !best->node_count; /* by the Go player's estimate */
    info->move = is_idle ? QS_PASS : best->moves[0];
    for (int i = MOVERS_LINE; i <= OTHERS_LINE && is_idle; i++) {
        answer_line *line = &answer->lines[i];
        if (line->info.result != QS_LIFE_KO &&
            line->level != (line == attack ? LEVEL_ALIVE : LEVEL_DEAD))
            leave_alone(answer, line);
    }
    info->marks = answer->marks;
    info->lines = answer->line_order;
    info->line_count = 0;
    for (answer_line *line = answer->lines; line < answer->lines + answer->line_count; line++) {
        line->info.is_best =
            line == other || (defends ? line->level >= best->level : line->level <= best->level);
        if (line != other)
            answer->line_order[info->line_count++] = &line->info;
    }
}
#endif
