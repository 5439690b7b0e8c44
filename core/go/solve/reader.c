/* The ladder is first climbed in a small region framed for the attacker. What the defender wins
 * there it wins on the real board. What the attacker wins must be won again in a region framed for
 * the defender, which grows wherever the defender's proof of an escape touches the frame. If the
 * attacker loses for another reason, the first region was too small. */
#include "go/solve/reader.h"

#include "base/fixed.h"
#include "go/solve/tuning.h"

#if !QS_SMALL
enum { RUNGS = LEVEL_ALIVE, EYES_RUNG = RUNGS - 1 };

typedef struct ladder {
    life_reader *reader;
    life_reading *reading;
    node_meter *meter;
    uint64_t last_node;
} ladder;

void qs_life_question_init(life_question *question, const go_game *game)
{
    const go_board *board = &game->board;
    *question = (life_question){.rules = game->parts,
                                .ko_point = board->ko_cell == NO_CELL ? QS_NO_POINT
                                                                      : point_of(board->ko_cell),
                                .ko_colour = board->ko_colour};
    point_set stones[2];
    qs_go_board_stones(board, stones);
    qs_survey_init(&question->survey, board->width, board->height, stones);
}

static void build_graph(life_reader *reader, framed_region *region, int side)
{
    qs_region_frame(region, &reader->question.survey, side);
    qs_graph_build(&reader->search.graph, region);
}

static local_position root_of(const life_reader *reader, const framed_region *region, int first,
                              int rung)
{
    static const int8_t threats[RUNGS] = {3, 1, 0, -1, -3, -3};
    const life_question *question = &reader->question;
    const region_graph *graph = &reader->search.graph;
    int colour = survey_colour(&question->survey, &question->targets) ^ first;
    bool is_banned = question->ko_point != QS_NO_POINT && question->ko_colour == colour;
    return (local_position){
        .stones = {qs_graph_vertices(graph, &region->stones[DEFENDER]),
                   qs_graph_vertices(graph, &region->stones[ATTACKER])},
        .targets = qs_graph_vertices(graph, &region->targets),
        .turn = (uint8_t)first,
        .ko = is_banned ? graph->vertex_at[question->ko_point] : NO_VERTEX,
        .threats = threats[rung],
        .needs_eyes = rung == EYES_RUNG,
        .allows_suicide = question->rules.allows_suicide,
        .ends_threats = !question->rules.counts_area,
    };
}

void qs_life_play(const region_graph *graph, local_position *position, int move)
{
    int vertex = vertex_of_move(graph, move);
    local_position after = *position;
    if (vertex < MAX_VERTICES && local_empty(graph, position) & vertex_bit(vertex) &&
        qs_local_play(graph, &after, vertex))
        *position = after;
    else
        qs_local_play(graph, position, PASS_VERTEX);
}

static proof_node solve(ladder *self, const local_position *position)
{
    uint64_t used = self->meter->nodes;
    return qs_life_search(&self->reader->search, position, self->meter,
                          used < self->last_node ? self->last_node - used : 0);
}

int qs_life_best_guess(const life_search *search, const local_position *position,
                       const proof_node *node)
{
    int best = node->move;
    uint64_t most = 0;
    for (vertex_set rest = node->open; rest;) {
        int move = pop_vertex(&rest);
        local_position after = *position;
        qs_local_play(&search->graph, &after, move);
        const proof_node *child =
            qs_proof_table_find(&search->table, qs_local_key(&search->graph, &after));
        if (!child || !child->phi)
            continue;
        uint64_t odds = qs_isqrt(((uint64_t)child->phi << 16) / (child->delta + 1));
        uint64_t merit = child->phi * odds;
        if (merit > most) {
            most = merit;
            best = move;
        }
    }
    return best;
}

/* The first side tries for the most, then for the least that is not ko, and then for a ko. A rung
 * that is left unsolved goes by its proof numbers. */
static void climb(ladder *self, framed_region *region)
{
    static const uint8_t orders[2][RUNGS] = {{4, 5, 0, 2, 3, 1}, {0, 4, 5, 2, 1, 3}};
    life_reading *reading = self->reading;
    life_search *search = &self->reader->search;
    build_graph(self->reader, region, ATTACKER);
    int first = reading->first, low = 0, high = RUNGS, move = QS_NO_POINT;
    bool is_read = true;
    for (int i = 0; i < RUNGS; i++) {
        int rung = orders[first][i];
        if (rung < low || rung >= high)
            continue;
        local_position position = root_of(self->reader, region, first, rung);
        if (reading->forced != QS_NO_POINT)
            qs_life_play(&search->graph, &position, reading->forced);
        proof_node node = solve(self, &position);
        bool mover_wins = node.phi < node.delta;
        if (position.turn == first && (!node.phi || (node.delta && move == QS_NO_POINT)))
            move =
                move_of_vertex(&search->graph,
                               node.phi ? qs_life_best_guess(search, &position, &node) : node.move);
        if (is_solved(&node) && mover_wins == (position.turn == first))
            reading->size = node.size;
        is_read &= is_solved(&node);
        reading->survives |=
            is_solved(&node) && rung >= EYES_RUNG - 1 && mover_wins == (position.turn == DEFENDER);
        if (mover_wins != (position.turn == DEFENDER))
            high = rung;
        else
            low = is_solved(&node) && !node.has_no_end && rung == EYES_RUNG - 1 ? RUNGS : rung + 1;
    }
    reading->level = low;
    reading->is_read = is_read;
    reading->move = reading->forced != QS_NO_POINT ? reading->forced
                    : move == QS_NO_POINT          ? QS_PASS
                                                   : move;
    reading->regions[DEFENDER] = reading->regions[ATTACKER] = *region;
}

/* The points of a zone from which the defender steps out of the region. */
static point_set exits_in(const life_reader *reader, const framed_region *region, vertex_set zone)
{
    point_set open = qs_set_minus(&region->frame[DEFENDER], &reader->question.survey.safe);
    point_set exits = qs_set_dilate(&open, &region->region), used = {0};
    for (int point; (point = set_pop(&exits)) != QS_NO_POINT;)
        if (zone & vertex_bit(reader->search.graph.vertex_at[point]))
            set_add(&used, point);
    return used;
}

typedef enum check_result { HOLDS, FAILS, LEAKS, UNFINISHED } check_result;

static check_result check_attack(ladder *self, framed_region *region, int frame_side)
{
    life_reader *reader = self->reader;
    const life_reading *reading = self->reading;
    for (;;) {
        build_graph(reader, region, frame_side);
        local_position position = root_of(reader, region, reading->first, reading->level);
        if (reading->first == ATTACKER || reading->forced != QS_NO_POINT)
            qs_life_play(&reader->search.graph, &position, reading->move);
        proof_node node = solve(self, &position);
        if (!is_solved(&node))
            return UNFINISHED;
        if (!node.phi == (position.turn == ATTACKER))
            return HOLDS;
        point_set exits = exits_in(reader, region, node.zone);
        if (frame_side == ATTACKER || set_is_empty(&exits))
            return FAILS;
        if (!qs_region_grow(region, &reader->question.survey, &exits))
            return LEAKS;
    }
}

static life_reading read_once(life_reader *reader, int first, int forced, node_meter *meter,
                              uint64_t last_node, bool is_coarse)
{
    const life_question *question = &reader->question;
    life_reading reading = {first, forced};
    ladder self = {reader, &reading, meter, last_node};
    framed_region region, wider;
    int margin = (first == ATTACKER ? KILL_MARGIN : LIFE_MARGIN) - question->is_tight;
    int proof_margin = question->is_tight ? TIGHT_PROOF_MARGIN : PROOF_MARGIN;
    while (!qs_region_choose(&region, &question->survey, &question->targets, margin, is_coarse))
        if (--margin < 0)
            return reading;
    point_set room = qs_set_and(&region.region, &question->survey.empty);
    reading.room = qs_set_count(&room);
    if (question->most_room && reading.room > question->most_room)
        return reading;
    reading.has_region = true;
    if (margin >= proof_margin ||
        !qs_region_choose(&wider, &question->survey, &question->targets, proof_margin, is_coarse))
        wider = region;

    for (;;) {
        climb(&self, &region);
        if (!reading.is_read || reading.level == LEVEL_ALIVE) {
            reading.is_checked = reading.is_read;
            reading.is_proven = reading.is_read && qs_region_is_faithful(&region);
            return reading;
        }
        check_result result = qs_set_equals(&region.region, &wider.region)
                                  ? HOLDS
                                  : check_attack(&self, &wider, ATTACKER);
        if (result == HOLDS)
            result = check_attack(&self, &wider, DEFENDER);
        if (result == HOLDS) {
            reading.regions[ATTACKER] = wider;
            reading.is_checked = true;
            reading.is_proven = qs_region_is_faithful(&region) && qs_region_is_faithful(&wider);
        }
        reading.leaks = result == LEAKS;
        if (result == HOLDS || result == UNFINISHED ||
            (qs_set_equals(&region.region, &wider.region) &&
             (reading.leaks || !qs_region_grow(&wider, &question->survey, &region.region))))
            return reading;
        region = wider;
    }
}

/* To live in the space of a large captured chain is easy, but takes long to prove. So such a
 * capture is first taken to win. */
life_reading qs_life_read(life_reader *reader, int first, int forced, node_meter *meter,
                          uint64_t nodes)
{
    uint64_t last_node = nodes ? meter->nodes + nodes : UINT64_MAX;
    life_reading coarse = read_once(reader, first, forced, meter, last_node, true);
    if (!coarse.is_checked || coarse.is_proven || reader->question.is_tight)
        return coarse;
    life_reading fine = read_once(reader, first, forced, meter, last_node, false);
    return fine.is_checked ? fine : coarse;
}

bool qs_life_is_alive(life_reader *reader, node_meter *meter, uint64_t nodes)
{
    framed_region region;
    if (!qs_region_choose(&region, &reader->question.survey, &reader->question.targets, 0, false) ||
        !qs_region_is_faithful(&region))
        return false;
    build_graph(reader, &region, ATTACKER);
    local_position position = root_of(reader, &region, ATTACKER, EYES_RUNG);
    return !qs_life_search(&reader->search, &position, meter, nodes).delta;
}

local_position qs_life_reading_root(life_reader *reader, const life_reading *reading, int side)
{
    const framed_region *region = &reading->regions[side];
    qs_graph_build(&reader->search.graph, region);
    int rung = clamp_int(side == DEFENDER ? reading->level - 1 : reading->level, 0, EYES_RUNG);
    return root_of(reader, region, reading->first, rung);
}
#endif
