/* A depth-first search on the bitboards alone. The points that may make a four sit on a stack: each
 * four pushes those in line with it, and they are tried from the top. Preferring a threat that
 * builds on the last is the idea of threat-space search (Allis, van den Herik and Huntjens, 1993,
 * "Go-Moku and threat-space search"). */
#include "gomoku/solve/vcf.h"

#include <limits.h>

#include "base/memory.h"

/* Candidates from `related` up to `end` are in line with the last four. */
typedef struct vcf_node {
    int ply;
    int jumps;
    int related, end;
} vcf_node;

static int attack(vcf_solver *vcf, vcf_node node, const point_list *forced);

static int push_related(vcf_solver *vcf, int point, point_shapes shapes, int end)
{
    const bitboard *board = &vcf->pos->board;
    FOR_EACH_DIRECTION (d) {
        if (shape_along(shapes, d) < SHAPE_CLOSED_TWO)
            continue;
        uint64_t span = bitboard_span(board, point, d);
        for (uint32_t gaps = span_gaps(board, span); gaps; gaps &= gaps - 1) {
            int slot = lowest_bit(gaps);
            int neighbour = slot_point(point, d, slot);
            shape made = span_shape(board, span, slot, vcf->attacker);
            bool was_four = point_threats(vcf->pos, neighbour, vcf->attacker) & MAY_MAKE_FOUR;
            vcf->candidates[end] = (int16_t)neighbour;
            end += made >= (was_four ? SHAPE_CLOSED_THREE : SHAPE_FOUR);
        }
    }
    QS_ASSERT(end <= VCF_CANDIDATES);
    return end;
}

/* The plies to a five from this block on. A forbidden block leaves the five to be made at once. */
static int after_block(vcf_solver *vcf, vcf_node node, int four, point_shapes four_shapes,
                       int block)
{
    bitboard *board = &vcf->pos->board;
    int defender = opponent(vcf->attacker);
    point_shapes shapes = bitboard_shapes(board, block, defender);
    unsigned threats = shapes_threats(board, shapes, defender);
    if (bitboard_is_foul(board, block, threats)) {
        vcf->line.length = node.ply + 1;
        return 2;
    }
    point_list forced;
    if (threats & MAKES_FOUR)
        qs_bitboard_blocks(board, block, defender, shapes, &forced);

    meter_count(vcf->meter);
    bitboard_put(board, block, defender);
    vcf_node next = {node.ply + 2, node.jumps, threats & MAKES_FOUR ? node.related : node.end,
                     push_related(vcf, four, four_shapes, node.end)};
    int plies = attack(vcf, next, threats & MAKES_FOUR ? &forced : NULL);
    bitboard_take(board, block);
    vcf->line.moves[node.ply + 1] = (int16_t)block;
    return plies ? plies + 1 : 0;
}

static int try_four(vcf_solver *vcf, vcf_node node, int point)
{
    bitboard *board = &vcf->pos->board;
    if (board->grid.stones[point] != QS_EMPTY)
        return 0;
    point_shapes shapes = bitboard_shapes(board, point, vcf->attacker);
    unsigned threats = shapes_threats(board, shapes, vcf->attacker);
    if (!(threats & MAKES_FOUR) || bitboard_is_foul(board, point, threats))
        return 0;
    point_list blocks;
    qs_bitboard_blocks(board, point, vcf->attacker, shapes, &blocks);

    meter_count(vcf->meter);
    bitboard_put(board, point, vcf->attacker);
    vcf->line.moves[node.ply] = (int16_t)point;
    vcf->line.length = node.ply + 1;
    int longest = 2;
    for (int i = 0; i < blocks.count && longest; i++) {
        int plies = after_block(vcf, node, point, shapes, blocks.points[i]);
        longest = plies ? max_int(longest, plies) : 0;
    }
    bitboard_take(board, point);
    return longest ? longest + 1 : 0;
}

static int try_each(vcf_solver *vcf, vcf_node node, const int16_t *points, int count)
{
    int plies = 0;
    while (count && !plies && !vcf->meter->stopped)
        plies = try_four(vcf, node, points[--count]);
    return plies;
}

static bool has_room(const vcf_solver *vcf, vcf_node node)
{
    return vcf->meter->nodes < vcf->last_node && !vcf->meter->stopped && node.ply + 3 <= MAX_LINE &&
           node.end + CHANGES_PER_MOVE <= VCF_CANDIDATES;
}

static int follow_script(vcf_solver *vcf, vcf_node node, const point_list *forced)
{
    if (node.ply >= vcf->script->length)
        return 0;
    int point = vcf->script->moves[node.ply];
    bool allowed = !forced;
    for (int i = 0; forced && i < forced->count; i++)
        allowed |= forced->points[i] == point;
    return allowed ? try_four(vcf, node, point) : 0;
}

static int attack_with_jumps(vcf_solver *vcf, vcf_node node)
{
    /* A failure holds only for as many jumps and plies as were allowed in it. */
    uint64_t plies_left = vcf->max_plies ? (uint64_t)(vcf->max_plies - node.ply) : 0;
    uint64_t key = vcf->pos->board.key ^
                   hash_of(~(plies_left << 32 | (uint64_t)(2 * node.jumps + vcf->attacker)));
    uint64_t *cached = &vcf->failure_cache[key % VCF_CACHE_SIZE];
    if (*cached == key) {
        vcf->incomplete |= node.jumps != ANY_JUMPS;
        return 0;
    }
    bool incomplete_before = vcf->incomplete;
    vcf->incomplete = false;
    int plies = try_each(vcf, node, &vcf->candidates[node.related], node.end - node.related);
    if (!plies) {
        vcf_node jumped = node;
        jumped.jumps -= node.jumps != ANY_JUMPS;
        plies = try_each(vcf, jumped, vcf->candidates, node.related);
    }
    if (!plies && (node.jumps == ANY_JUMPS ? !vcf->incomplete : has_room(vcf, node)))
        *cached = key;
    vcf->incomplete |= incomplete_before;
    return plies;
}

/* `forced`, if not null, holds the only points that stop a five of the defender's. */
static int attack(vcf_solver *vcf, vcf_node node, const point_list *forced)
{
    if (vcf->max_plies && node.ply + 3 > vcf->max_plies)
        return 0;
    if (!has_room(vcf, node)) {
        vcf->incomplete = true;
        return 0;
    }
    if (vcf->script)
        return follow_script(vcf, node, forced);
    if (forced)
        return try_each(vcf, node, forced->points, forced->count);
    if (node.jumps)
        return attack_with_jumps(vcf, node);
    vcf->incomplete |= node.related > 0;
    return try_each(vcf, node, &vcf->candidates[node.related], node.end - node.related);
}

static int start(vcf_solver *vcf, int jumps, uint64_t node_limit, int candidates)
{
    vcf->last_node = vcf->meter->nodes + node_limit;
    vcf->incomplete = false;
    int defender = opponent(vcf->attacker);
    point_list forced;
    bool is_forced = position_threats(vcf->pos, defender) & MAKES_FIVE;
    if (is_forced)
        qs_find_defences(vcf->pos, defender, MAKES_FIVE, &forced);
    uint64_t key = vcf->pos->board.key;
    int plies = attack(vcf, (vcf_node){0, jumps, 0, candidates}, is_forced ? &forced : NULL);
    QS_ASSERT(vcf->pos->board.key == key);
    QS_ASSERT(!plies || (plies % 2 == 1 && vcf->line.length % 2 == 1));
    return plies;
}

static int search(vcf_solver *vcf, int attacker, int jumps, uint64_t node_limit)
{
    QS_ASSERT(!(position_threats(vcf->pos, attacker) & MAKES_FIVE));
    vcf->attacker = attacker;
    vcf->script = NULL;
    int16_t *candidates = vcf->candidates;
    int count = position_find(vcf->pos, attacker, MAY_MAKE_FOUR, candidates);
    /* The strongest four goes on top: it often wins at once. */
    for (int i = 0; i + 1 < count; i++) {
        int16_t top = candidates[count - 1];
        if (threat_level(point_threats(vcf->pos, candidates[i], attacker)) >
            threat_level(point_threats(vcf->pos, top, attacker))) {
            candidates[count - 1] = candidates[i];
            candidates[i] = top;
        }
    }
    return start(vcf, jumps, node_limit, count);
}

int qs_vcf_find(vcf_solver *vcf, int attacker, int jumps, int node_limit)
{
    return search(vcf, attacker, jumps, (uint64_t)node_limit);
}

int qs_vcf_solve(vcf_solver *vcf, int attacker)
{
    enum { QUICK_JUMPS = 2, QUICK_NODES = 4000 };
    for (int jumps = 0; jumps <= QUICK_JUMPS; jumps++) {
        int plies = search(vcf, attacker, jumps, QUICK_NODES);
        if (plies || !vcf->incomplete)
            return plies;
    }
    return search(vcf, attacker, ANY_JUMPS, INT64_MAX);
}

int qs_vcf_find_within(vcf_solver *vcf, int attacker, int jumps, int node_limit, int plies)
{
    vcf->max_plies = plies;
    int found = qs_vcf_find(vcf, attacker, jumps, node_limit);
    vcf->max_plies = 0;
    return found;
}

int qs_vcf_solve_within(vcf_solver *vcf, int attacker, int plies)
{
    vcf->max_plies = plies;
    int found = qs_vcf_solve(vcf, attacker);
    vcf->max_plies = 0;
    return found;
}

/* Plays the attacker's moves of `script`, and answers as qs_vcf_find does. */
static int replay(vcf_solver *vcf, const move_line *script)
{
    vcf->script = script;
    int plies = start(vcf, 0, INT_MAX, 0);
    vcf->script = NULL;
    return plies;
}

int qs_vcf_shorten(vcf_solver *vcf, int plies)
{
    move_line best = vcf->line;
    for (int four = best.length - 3; four >= 0; four -= 2) {
        if (four + 2 >= best.length)
            continue;
        move_line shorter = best;
        shorter.length -= 2;
        move_bytes(&shorter.moves[four], &shorter.moves[four + 2],
                   (size_t)(shorter.length - four) * sizeof *shorter.moves);
        int shorter_plies = replay(vcf, &shorter);
        if (shorter_plies) {
            best = vcf->line;
            plies = shorter_plies;
        }
    }
    vcf->line = best;
    return plies;
}

static void add_new_fours(const bitboard *board, int point, int colour, point_set *fours)
{
    FOR_EACH_DIRECTION (d) {
        uint64_t span = bitboard_span(board, point, d);
        for (uint32_t gaps = span_gaps(board, span); gaps; gaps &= gaps - 1)
            if (span_shape(board, span, lowest_bit(gaps), colour) >= SHAPE_FOUR)
                set_add(fours, slot_point(point, d, lowest_bit(gaps)));
    }
}

/* Adds the line's own points, and those where a stone would give the defender a four at some time
 * during it. False if stones elsewhere can matter too: by shutting in a five in Caro, or by
 * changing which points Renju forbids. */
static bool add_zone(vcf_solver *vcf, point_set *zone)
{
    bitboard *board = &vcf->pos->board;
    const move_line *line = &vcf->line;
    bool is_local = !is_caro(board->grid.rules);
    int last = line->length - 1;
    for (int i = 0; i < last; i += 2) {
        is_local &= !(bitboard_threats(board, line->moves[i], vcf->attacker) & MAYBE_FOUL);
        bitboard_put(board, line->moves[i], vcf->attacker);
        bitboard_put(board, line->moves[i + 1], opponent(vcf->attacker));
        add_new_fours(board, line->moves[i + 1], opponent(vcf->attacker), zone);
    }
    is_local &= (bitboard_threats(board, line->moves[last], vcf->attacker) & MAKES_OPEN_FOUR) != 0;
    point_list spoilers;
    qs_bitboard_defences(board, line->moves[last], vcf->attacker, MAKES_OPEN_FOUR, &spoilers);
    for (int i = 0; is_local && i < spoilers.count; i++)
        set_add(zone, spoilers.points[i]);
    for (int i = 0; i < last; i++) {
        bitboard_take(board, line->moves[i]);
        set_add(zone, line->moves[i]);
    }
    return is_local;
}

void qs_vcf_defences(vcf_solver *vcf, point_set *defences)
{
    bitboard *board = &vcf->pos->board;
    int defender = opponent(vcf->attacker);
    *defences = (point_set){0};
    int fours = position_find(vcf->pos, defender, MAY_MAKE_FOUR, vcf->candidates);
    for (int i = 0; i < fours; i++)
        set_add(defences, vcf->candidates[i]);
    if (add_zone(vcf, defences))
        return;

    move_line script = vcf->line;
    for (int point = 0; point < STRIDE * board->grid.height; point++) {
        if (board->grid.stones[point] != QS_EMPTY || set_has(defences, point))
            continue;
        bitboard_put(board, point, defender);
        if (!replay(vcf, &script))
            set_add(defences, point);
        bitboard_take(board, point);
    }
    vcf->line = script;
}
