/* Each side plays from its own proof, on the rung of the ladder that it wins. In a ko or a seki
 * both have one. A side that has none resists for as long as it can. */
#include "go/solve/variations.h"

#include "go/solve/zones.h"

#if !QS_SMALL
enum {
    NODES_PER_MOVE = 2000, /* for a position that the proof did not need, or the table has lost */
    LEAST_GUESS_WORK = 50, /* an estimate's line ends where the search had done less */
    MOST_TRIES = 5,
};

typedef struct tree_writer {
    variation_tree *tree;
    life_reader *reader;
    const life_reading *reading;
    node_meter *meter;
    int last_node; /* for the tries that are off the main line */
    int16_t path[MAX_VARIATION];
} tree_writer;

static bool has_proof(const life_reading *reading, int side)
{
    return reading->level != (side == DEFENDER ? LEVEL_DEAD : LEVEL_ALIVE);
}

static local_position position_at(const tree_writer *self, int depth, int side)
{
    local_position position = qs_life_reading_root(self->reader, self->reading, side);
    for (int i = 0; i < depth; i++)
        qs_life_play(&self->reader->search.graph, &position, self->path[i]);
    return position;
}

static proof_node look_at(const tree_writer *self, const local_position *position)
{
    return qs_life_search(&self->reader->search, position, self->meter,
                          self->reading->is_read ? NODES_PER_MOVE : 0);
}

static variation_end end_of(life_search *search, const local_position *position, int winner)
{
    const safety *found = &search->safety;
    if (!position->targets)
        return ENDS_CAPTURED;
    vertex_set zone;
    qs_safety_find(&search->safety, &search->graph, position);
    if (!qs_safety_decides(found, &search->shapes, &search->graph, position, winner, &zone))
        return ENDS_UNCLEAR;
    if (winner == DEFENDER)
        return found->safe[DEFENDER].stones & position->targets ? ENDS_CONNECTED
                                                                : ENDS_WITH_TWO_EYES;
    return found->eye_space & ~position->stones[DEFENDER] ? ENDS_WITH_ONE_EYE : ENDS_WITHOUT_EYES;
}

/* The loser's moves that the network thinks likeliest, among those near the group, ordered by the
 * size of their refutations. */
static int list_tries(const tree_writer *self, const local_position *position, int16_t *tries)
{
    life_search *search = &self->reader->search;
    uint8_t likely[RANKED_MOVES];
    uint64_t sizes[RANKED_MOVES];
    int count = 0, likely_count = qs_life_likely_moves(search, position, likely);
    for (int i = 0; i < likely_count && count < MOST_TRIES; i++) {
        int move = move_of_vertex(&search->graph, likely[i]), place = count;
        if (move == QS_PASS || likely[i] == position->ko ||
            !set_has(&self->reading->regions[DEFENDER].region, move))
            continue;
        local_position after = *position;
        qs_local_play(&search->graph, &after, likely[i]);
        proof_node node = look_at(self, &after);
        if (node.phi || qs_zone_ignores(position, &after, likely[i], node.zone))
            continue;
        uint64_t size = node.size * 2 / (uint64_t)(2 + count);
        for (count++; place && sizes[place - 1] < size; place--) {
            sizes[place] = sizes[place - 1];
            tries[place] = tries[place - 1];
        }
        sizes[place] = size;
        tries[place] = (int16_t)move;
    }
    return count;
}

/* A proof's own move may be one that no player would think of, far from the group or a mere delay.
 */
static int plainest_win(const tree_writer *self, const local_position *position, int proven)
{
    life_search *search = &self->reader->search;
    uint8_t likely[RANKED_MOVES];
    point_set near = qs_set_near(&self->reader->question.targets, 1);
    for (int i = 0, count = qs_life_likely_moves(search, position, likely);
         i < min_int(count, MOST_TRIES); i++) {
        local_position after = *position;
        if (likely[i] != PASS_VERTEX && likely[i] != position->ko &&
            set_has(&near, search->graph.points[likely[i]]) &&
            qs_local_play(&search->graph, &after, likely[i]) && !look_at(self, &after).delta)
            return likely[i];
    }
    return proven;
}

static int list_moves(const tree_writer *self, int depth, int16_t *moves)
{
    const life_reading *reading = self->reading;
    life_search *search = &self->reader->search;
    int mover = reading->first ^ depth % 2;
    bool is_winner = has_proof(reading, mover);
    local_position position = position_at(self, depth, is_winner ? mover : mover ^ 1);
    proof_node node = look_at(self, &position);
    if (!depth && reading->move != QS_PASS)
        node.move = (uint8_t)vertex_of_move(&search->graph, reading->move);
    else if (!is_solved(&node) && node.work < LEAST_GUESS_WORK)
        return 0;
    else if (!is_solved(&node))
        node.move = (uint8_t)qs_life_best_guess(search, &position, &node);
    else if (node.phi)
        return is_winner ? 0 : list_tries(self, &position, moves);
    else
        node.move = (uint8_t)plainest_win(self, &position, node.move);
    moves[0] = (int16_t)move_of_vertex(&search->graph, node.move);
    return node.move != PASS_VERTEX && node.move != position.ko;
}

/* Superko would forbid the last move, or at best it leads nowhere. */
static bool repeats(const tree_writer *self, int depth)
{
    local_position last = position_at(self, depth, ATTACKER),
                   earlier = position_at(self, 0, ATTACKER);
    for (int i = 0; i < depth - 1; i++) {
        if (earlier.stones[DEFENDER] == last.stones[DEFENDER] &&
            earlier.stones[ATTACKER] == last.stones[ATTACKER])
            return true;
        qs_life_play(&self->reader->search.graph, &earlier, self->path[i]);
    }
    return false;
}

static void add_move(tree_writer *self, int depth, int move)
{
    const life_reading *reading = self->reading;
    variation_tree *tree = self->tree;
    int mover = reading->first ^ depth % 2;
    self->path[depth] = (int16_t)move;
    if (depth && repeats(self, depth + 1))
        return;
    local_position position =
        position_at(self, depth + 1, has_proof(reading, mover) ? mover : mover ^ 1);
    bool wins_outright = !has_proof(reading, mover ^ 1);
    variation_end end =
        wins_outright ? end_of(&self->reader->search, &position, mover) : ENDS_UNCLEAR;
    tree->nodes[tree->count++] = (variation_node){(int16_t)move, (uint8_t)depth, (uint8_t)end};
    bool is_ko = reading->level > LEVEL_DEAD && reading->level < LEVEL_SEKI;
    if (end != ENDS_UNCLEAR || (is_ko && position.ko != NO_VERTEX) || depth + 1 == MAX_VARIATION)
        return;

    int16_t moves[RANKED_MOVES];
    int count = min_int(list_moves(self, depth + 1, moves), max_int(MOST_TRIES - depth, 1));
    for (int i = 0; i < count; i++)
        if (!i || tree->count + MAX_VARIATION - depth <= self->last_node)
            add_move(self, depth + 1, moves[i]);
}

void qs_variations_add(variation_tree *tree, life_reader *reader, const life_reading *reading,
                       int side_nodes, node_meter *meter)
{
    tree_writer self = {tree, reader, reading, meter, tree->count + MAX_VARIATION + side_nodes};
    int16_t moves[RANKED_MOVES];
    if (reading->forced != QS_NO_POINT)
        add_move(&self, 0, reading->forced);
    else if (list_moves(&self, 0, moves))
        add_move(&self, 0, moves[0]);
    else
        tree->nodes[tree->count++] = (variation_node){QS_PASS};
}
#endif
