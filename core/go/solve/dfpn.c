/* The network gives a new node its proof numbers, and shares them out among its moves, which are
 * then opened one at a time in its order. A refuted move leaves its relevance zone, and may take
 * others with it.
 *
 * A repeated position is lost for the prover. That holds only on the path that repeats it (the
 * graph history interaction), so such a result is stored as a twin, under a key that includes the
 * path (Kishimoto and Müller, 2004). It becomes an ordinary result back at the repeated position.
 */
#include "go/solve/dfpn.h"

#include "base/assert.h"
#include "base/memory.h"
#include "base/random.h"
#include "go/solve/dominance.h"
#include "go/solve/tuning.h"
#include "go/solve/zones.h"

#if !QS_SMALL
enum { ZONE_TABLE_DIVISOR = 4, MOST_ZONE_BLOCKS = 24 };
enum { UNPROVABLE = 1 << 30, NO_LOOP = UINT8_MAX, LAST_RANK = RANKED_MOVES + PASS_VERTEX + 1 };

void qs_life_search_init(life_search *search, const kernels *chosen, arena memory)
{
    QS_ASSERT(memory.left >= LEAST_LIFE_TABLE_BYTES);
    /* Counted before any padding, so that they do not depend on where the memory happens to lie. */
    size_t blocks = memory.left / ZONE_TABLE_DIVISOR / (2 * sizeof(zone_block));
    blocks = blocks < 1 ? 1 : blocks < MOST_ZONE_BLOCKS ? blocks : MOST_ZONE_BLOCKS;
    size_t block_bytes = 2 * blocks * sizeof(zone_block);
    size_t slots = (memory.left - arena_cost(block_bytes) - CACHE_LINE) / sizeof(proof_node);
    search->zones =
        (zone_table){.blocks = arena_take(&memory, block_bytes), .block_count = (uint32_t)blocks};
    qs_proof_table_init(&search->table, arena_take(&memory, slots * sizeof(proof_node)), slots);
    zero_bytes(&search->shapes, sizeof search->shapes);
    qs_graph_network_init(&search->network, chosen, qs_graph_weights());
}

static uint32_t capped(uint64_t number)
{
    return number < UNPROVABLE ? (uint32_t)number : UNPROVABLE - 1;
}

/* The inverse of log2_q4, and at least 1. */
static uint32_t exp2_q4(int logarithm)
{
    logarithm = clamp_int(logarithm, 0, 16 * 26);
    return (16U + (unsigned)logarithm % 16) << logarithm / 16 >> 4;
}

/* -log2 of the chance that some log-odds give. */
static int surprise(int logit)
{
    enum { ONE = 16 * 12 };
    return logit < -ONE ? -logit : log2_q4((int)(exp2_q4(ONE) + exp2_q4(ONE - logit))) - ONE;
}

static proof_node solved(uint64_t key, bool mover_wins, vertex_set zone)
{
    return (proof_node){.key = key,
                        .zone = zone,
                        .size = 1,
                        .phi = mover_wins ? 0 : UNPROVABLE,
                        .delta = mover_wins ? UNPROVABLE : 0,
                        .move = PASS_VERTEX,
                        .loop_ply = NO_LOOP};
}

static void rank_moves(proof_node *node, const graph_output *output)
{
    enum { ONE = 16 * 16 };
    int keys[PASS_VERTEX + 1], count = 0;
    for (vertex_set rest = node->open; rest; count++) {
        int move = pop_vertex(&rest), key = 64 * output->logits[move] + PASS_VERTEX - move,
            i = count;
        for (; i && keys[i - 1] < key; i--)
            keys[i] = keys[i - 1];
        keys[i] = key;
    }
    int highest = count ? keys[0] >> 6 : 0, total = 1;
    for (int i = 0; i < count; i++)
        total += (int)exp2_q4(ONE + (keys[i] >> 6) - highest);
    for (int i = 0; i < RANKED_MOVES; i++) {
        int cost = i < count ? log2_q4(total) - ONE + highest - (keys[i] >> 6) : MOST_COST;
        node->ranked[i] = (uint8_t)(i < count ? PASS_VERTEX - (keys[i] & 63) : NO_VERTEX);
        node->costs[i] = (uint8_t)clamp_int(cost, 0, MOST_COST);
    }
}

/* Where the survivor has passed, the prover must lose every move that matters to what is left. */
static vertex_set zone_of_survival(const life_search *search, const local_position *position)
{
    const safety *found = &search->safety;
    return qs_zone_close(&search->graph, position,
                         position->needs_eyes
                             ? found->area | qs_safety_confinement(found, &search->graph)
                             : lowest_vertex(position->targets));
}

static uint8_t guess_of(const graph_output *output, int win_logit)
{
    int guess = LEAST_GUESS +
                (max_int(output->size, 0) * SIZE_WEIGHT + surprise(win_logit) * DOUBT_WEIGHT) / 16;
    return (uint8_t)min_int(guess / 2, UINT8_MAX);
}

static bool recall_similar(life_search *search, const local_position *position, uint64_t key,
                           proof_node *node)
{
    const zone_proof *proof = qs_zone_table_find(&search->zones, &search->graph, position);
    if (!proof)
        return false;
    *node = solved(key, proof->mover_wins, proof->zone);
    node->size = proof->size;
    node->move = proof->move;
    node->has_no_end = proof->has_no_end;
    qs_proof_table_store(&search->table, node);
    return true;
}

static proof_node expand(life_search *search, const local_position *position, uint64_t key)
{
    const region_graph *graph = &search->graph;
    int turn = position->turn;
    if (!position->targets)
        return solved(key, turn == ATTACKER, 0);
    for (int side = DEFENDER; side <= ATTACKER; side++)
        if (graph->contracted[side] & ~position->stones[side])
            return solved(key, turn != side, graph->contracted[side] & ~position->stones[side]);

    proof_node similar;
    if (recall_similar(search, position, key, &similar))
        return similar;
    vertex_set zone;
    qs_safety_find(&search->safety, graph, position);
    if (qs_safety_decides(&search->safety, &search->shapes, graph, position, turn ^ 1, &zone))
        return solved(key, false, zone);

    graph_output output;
    qs_graph_inputs_fill(&search->inputs, graph, position, &search->safety);
    qs_graph_network_run(&search->network, &search->inputs, &output);
    proof_node node = {
        .key = key,
        .zone = position->was_passed ? zone_of_survival(search, position) : 0,
        .open = search->inputs.moves & ~qs_dominated_moves(graph, position),
        .phi_guess = guess_of(&output, output.win_logit),
        .delta_guess = guess_of(&output, -output.win_logit),
        .loop_ply = NO_LOOP,
        .has_no_end = position->was_passed,
    };
    node.phi = exp2_q4(2 * node.phi_guess);
    node.delta = exp2_q4(2 * node.delta_guess);
    rank_moves(&node, &output);
    node.move = node.open ? node.ranked[0] : PASS_VERTEX;
    return node;
}

/* What is known of a position at a ply without any search. */
static const proof_node *recall(life_search *search, const local_position *position, uint64_t key,
                                int ply, proof_node *repeated)
{
    const proof_node *known = qs_proof_table_find(&search->table, key);
    if (known && is_solved(known))
        return known;
    for (int earlier = ply - 4; earlier >= 0; earlier -= 2) {
        if (search->path[earlier] == key) {
            *repeated = solved(key, position->turn != local_prover(position), search->graph.all);
            repeated->loop_ply = (uint8_t)earlier;
            repeated->has_no_end = true;
            return repeated;
        }
    }
    const proof_node *twin = known && known->has_twin
                                 ? qs_proof_table_find(&search->table, key ^ search->path_keys[ply])
                                 : NULL;
    return twin ? twin : known;
}

/* One visit to a node. */
typedef struct node_visit {
    life_search *search;
    const local_position *position;
    int ply;
    proof_node node;     /* as it is on this path */
    proof_node unlooped; /* as it was before any result that holds on this path alone */
    uint64_t refuted_size;
    proof_child *children;
    int child_count;
} node_visit;

/* The moves that are not ranked follow by vertex. NO_VERTEX if the rank has no open move. */
static int move_at(const proof_node *node, int rank)
{
    int move = rank < RANKED_MOVES ? node->ranked[rank] : rank - RANKED_MOVES;
    if (move == NO_VERTEX || !(node->open & vertex_bit(move)))
        return NO_VERTEX;
    for (int i = 0; i < RANKED_MOVES && rank >= RANKED_MOVES; i++)
        if (node->ranked[i] == move)
            return NO_VERTEX;
    return move;
}

static proof_child guess_child(const proof_node *node, int rank, int move)
{
    int cost = node->costs[min_int(rank, RANKED_MOVES - 1)];
    return (proof_child){exp2_q4(2 * node->delta_guess - cost * SHARE_WEIGHT / 16),
                         exp2_q4(2 * node->phi_guess + cost * UNTRIED_WEIGHT / 16), (uint8_t)move,
                         (uint8_t)cost};
}

static void note_loop(node_visit *visit, const proof_node *child)
{
    if (child->loop_ply == NO_LOOP)
        return;
    if (visit->node.loop_ply == NO_LOOP)
        visit->unlooped = visit->node;
    visit->node.loop_ply = (uint8_t)min_int(visit->node.loop_ply, child->loop_ply);
}

static void take_solved_child(node_visit *visit, int move, const local_position *after,
                              const proof_node *child)
{
    const region_graph *graph = &visit->search->graph;
    const local_position *before = visit->position;
    proof_node *node = &visit->node;
    note_loop(visit, child);
    if (!child->delta) {
        node->phi = 0;
        node->delta = UNPROVABLE;
        node->zone = qs_zone_before(graph, before, after, move, child->zone);
        node->size = child->size + 1;
        node->move = (uint8_t)move;
        node->loop_ply = child->loop_ply;
        node->has_no_end = child->has_no_end;
        return;
    }
    node->has_no_end |= child->has_no_end;
    node->open &= ~vertex_bit(move);
    if (!qs_zone_ignores(before, after, move, child->zone)) {
        node->zone |= qs_zone_before(graph, before, after, move, child->zone);
        return;
    }
    node->zone |= child->zone;
    node->open &= child->zone | (before->was_passed ? vertex_bit(PASS_VERTEX) : 0);
    if (!before->was_passed)
        node->zone = qs_zone_keep_illegal(graph, before, child->zone, node->zone);
}

/* After the survivor's pass there is no need to refute a move outside the zone: the survivor would
 * pass again. */
static bool is_lost(node_visit *visit)
{
    proof_node *node = &visit->node;
    const region_graph *graph = &visit->search->graph;
    if (!visit->position->was_passed) {
        if (!node->open)
            node->zone = qs_zone_keep_dominated(graph, visit->position, node->zone);
        return !node->open;
    }
    for (vertex_set done = 0; !(node->open & (node->zone | vertex_bit(PASS_VERTEX)));) {
        vertex_set fresh = node->zone & ~done;
        if (!fresh)
            return true;
        done = node->zone;
        node->zone = qs_zone_keep_illegal(graph, visit->position, fresh, node->zone);
        node->zone = qs_zone_keep_dominated(graph, visit->position, node->zone);
    }
    return false;
}

/* The size of a loss is added up from the table, since a refuted move leaves only its zone. */
static void conclude_loss(node_visit *visit)
{
    life_search *search = visit->search;
    proof_node *node = &visit->node;
    uint64_t size = 1, largest = 0;
    node->open = node->zone | vertex_bit(PASS_VERTEX);
    node->move = PASS_VERTEX;
    for (int rank = 0; rank < node->tried; rank++) {
        local_position after = *visit->position;
        int move = move_at(node, rank);
        if (move == NO_VERTEX ||
            (move != PASS_VERTEX && !(local_empty(&search->graph, &after) & vertex_bit(move))) ||
            !qs_local_play(&search->graph, &after, move))
            continue;
        const proof_node *child =
            qs_proof_table_find(&search->table, qs_local_key(&search->graph, &after));
        if (!child || child->phi)
            continue;
        size += child->size;
        if (child->size > largest && move != PASS_VERTEX) {
            largest = child->size;
            node->move = (uint8_t)move;
        }
    }
    node->size = capped(size);
    node->phi = UNPROVABLE;
    node->delta = 0;
}

static void recall_children(node_visit *visit)
{
    life_search *search = visit->search;
    for (int rank = 0; rank < visit->node.tried && visit->node.phi; rank++) {
        int move = move_at(&visit->node, rank);
        if (move == NO_VERTEX)
            continue;
        local_position after = *visit->position;
        qs_local_play(&search->graph, &after, move);
        proof_node repeated;
        const proof_node *known =
            recall(search, &after, qs_local_key(&search->graph, &after), visit->ply + 1, &repeated);
        if (known && is_solved(known)) {
            take_solved_child(visit, move, &after, known);
            continue;
        }
        proof_child child = guess_child(&visit->node, rank, move);
        if (known)
            child = (proof_child){known->phi, known->delta, child.move, child.cost};
        visit->children[visit->child_count++] = child;
    }
}

static uint32_t weight_of(const proof_child *child)
{
    return exp2_q4(16 * 4 + child->cost * PRIOR_WEIGHT / 16);
}

typedef struct selection {
    proof_child *best;
    int rank;           /* if it has not been tried, and otherwise LAST_RANK */
    uint32_t runner_up; /* the second least phi that a move offers */
} selection;

/* Sets the node's numbers from its open moves. Their subtrees overlap, so that a plain sum would
 * count much twice: all but the largest are discounted, as in weak proof-number search. */
static selection select_child(node_visit *visit)
{
    proof_node *node = &visit->node;
    selection chosen = {NULL, LAST_RANK, UNPROVABLE};
    int count = 0;
    vertex_set untried = node->open;
    for (int i = 0; i < visit->child_count; i++) {
        if (node->open & vertex_bit(visit->children[i].move))
            visit->children[count++] = visit->children[i];
        untried &= ~vertex_bit(visit->children[i].move);
    }
    visit->child_count = count;
    int first_untried = LAST_RANK;
    for (int rank = node->tried; untried; rank++) {
        int move = rank < RANKED_MOVES ? node->ranked[rank] : lowest_bit64(untried);
        if (move == NO_VERTEX || !(untried & vertex_bit(move)))
            continue;
        if (count == visit->child_count)
            first_untried = rank < RANKED_MOVES ? rank : RANKED_MOVES + move;
        visit->children[count++] = guess_child(node, rank, move);
        untried &= ~vertex_bit(move);
    }

    uint64_t sum = 0;
    uint32_t largest = 0;
    node->phi = UNPROVABLE;
    for (proof_child *child = visit->children; child < visit->children + count; child++) {
        uint32_t offered = capped((uint64_t)child->delta * weight_of(child) / 16);
        sum += child->phi;
        largest = child->phi > largest ? child->phi : largest;
        if (offered < node->phi) {
            chosen.runner_up = node->phi;
            chosen.best = child;
            node->phi = offered;
        } else if (offered < chosen.runner_up) {
            chosen.runner_up = offered;
        }
    }
    node->delta = capped(largest + (sum - largest) * SUM_WEIGHT / 16);
    node->move = chosen.best->move;
    if (chosen.best == visit->children + visit->child_count)
        chosen.rank = first_untried;
    return chosen;
}

static proof_node search_node(life_search *search, const local_position *position, int ply,
                              uint32_t most_phi, uint32_t most_delta);

static void search_child(node_visit *visit, selection chosen, uint32_t most_phi,
                         uint32_t most_delta)
{
    proof_node *node = &visit->node;
    proof_child *child = chosen.best;
    if (chosen.rank != LAST_RANK) {
        node->tried = (uint8_t)(chosen.rank + 1);
        visit->child_count++;
    }
    /* The 1 + epsilon trick (Pawlewicz and Lew, 2007) saves going back and forth. */
    uint64_t patience = chosen.runner_up + (uint64_t)chosen.runner_up * EPSILON / 16;
    uint32_t child_delta =
        capped((patience < most_phi ? patience : most_phi) * 16 / weight_of(child) + 1);
    uint32_t child_phi =
        capped((uint64_t)(most_delta > node->delta ? most_delta - node->delta : 0) + child->phi);

    local_position after = *visit->position;
    qs_local_play(&visit->search->graph, &after, child->move);
    proof_node result = search_node(visit->search, &after, visit->ply + 1, child_phi, child_delta);
    child->phi = result.phi;
    child->delta = result.delta;
    if (is_solved(&result))
        take_solved_child(visit, child->move, &after, &result);
}

static void store(node_visit *visit)
{
    life_search *search = visit->search;
    proof_node *node = &visit->node;
    if (is_solved(node) && node->loop_ply >= visit->ply)
        node->loop_ply = NO_LOOP;
    if (node->loop_ply == NO_LOOP) {
        if (is_solved(node))
            qs_zone_table_store(&search->zones, &search->graph, visit->position, node);
        qs_proof_table_store(&search->table, node);
        return;
    }
    proof_node *unlooped = &visit->unlooped;
    unlooped->work = node->work;
    unlooped->tried = node->tried;
    if (is_solved(node)) {
        proof_node twin = *node;
        twin.key ^= search->path_keys[visit->ply];
        qs_proof_table_store(&search->table, &twin);
        unlooped->has_twin = true;
    } else {
        unlooped->phi = node->phi;
        unlooped->delta = node->delta;
    }
    qs_proof_table_store(&search->table, unlooped);
}

static bool is_spent(const life_search *search)
{
    return search->meter->stopped || search->meter->nodes >= search->last_node;
}

/* A visit to a known node goes on at least as far as a new one, whatever its thresholds. The
 * numbers in a graph with cycles can be stale, and would otherwise stall the search. */
static proof_node search_node(life_search *search, const local_position *position, int ply,
                              uint32_t most_phi, uint32_t most_delta)
{
    uint64_t key = qs_local_key(&search->graph, position), first_node = search->meter->nodes;
    node_visit visit = {search, position, ply, .children = search->children[ply]};
    proof_node *node = &visit.node;
    const proof_node *known = recall(search, position, key, ply, node);
    *node = known ? *known : expand(search, position, key);
    if (is_solved(node))
        return *node;
    meter_count(search->meter);
    if (ply == MAX_LIFE_PLIES - 1) {
        node->phi = node->delta = UNPROVABLE - 1;
        return *node;
    }

    search->path[ply] = key;
    search->path_keys[ply + 1] = hash_of(search->path_keys[ply] ^ key);
    recall_children(&visit);
    for (bool must_descend = known; node->phi; must_descend = false) {
        if (is_lost(&visit)) {
            conclude_loss(&visit);
            break;
        }
        selection chosen = select_child(&visit);
        if (is_spent(search) ||
            (!must_descend && (node->phi >= most_phi || node->delta >= most_delta)))
            break;
        search_child(&visit, chosen, most_phi, most_delta);
    }
    node->work = capped(node->work + search->meter->nodes - first_node);
    store(&visit);
    return *node;
}

int qs_life_likely_moves(life_search *search, const local_position *position,
                         uint8_t moves[RANKED_MOVES])
{
    graph_output output;
    qs_safety_find(&search->safety, &search->graph, position);
    qs_graph_inputs_fill(&search->inputs, &search->graph, position, &search->safety);
    qs_graph_network_run(&search->network, &search->inputs, &output);
    proof_node node = {.open = search->inputs.moves};
    rank_moves(&node, &output);
    copy_bytes(moves, node.ranked, sizeof node.ranked);
    return min_int(popcount(node.open), RANKED_MOVES);
}

proof_node qs_life_search(life_search *search, const local_position *position, node_meter *meter,
                          uint64_t nodes)
{
    qs_zone_table_prepare(&search->zones, &search->graph);
    search->meter = meter;
    search->last_node = meter->nodes + nodes;
    search->path_keys[0] = hash_of(0);
    return search_node(search, position, 0, UNPROVABLE, UNPROVABLE);
}
#endif
