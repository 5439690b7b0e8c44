/* A depth-first AND/OR proof search, with a transposition table. It keeps no proof numbers, so it
 * is not df-pn. Threats, pairing strategies and the Erdos-Selfridge potential end branches early,
 * and dominated moves and relevance zones narrow them (Hsu et al., 2020, "On solving the 7,7,5-game
 * and the 8,8,5-game").
 *
 * Every result comes with a relevance zone: it would hold even if the loser were given all the
 * cells outside. So when a move fails, any move outside the zone of its refutation fails the same
 * way. A zone always meets every winning set of the loser's. */
#include "mnk/prover/proof_search.h"

#include "base/assert.h"
#include "base/memory.h"
#include "base/random.h"
#include "mnk/prover/pairing.h"

enum {
    SYMMETRIC_PLIES = 8, /* mirror images share a key only so near the root */
    OWN_WEIGHT = 2,      /* in move ordering, of an own winning set against one of the opponent's */
};

static cell_set mapped(const uint8_t *map, cell_set cells)
{
    cell_set image = 0;
    for (; cells; cells &= cells - 1)
        image |= only_cell(map[first_cell(cells)]);
    return image;
}

static proof_result mapped_result(const uint8_t *map, proof_result result)
{
    result.zone = mapped(map, result.zone);
    result.cell = result.cell == NO_CELL_TO_PLAY ? result.cell : map[result.cell];
    return result;
}

/* Positions with the same winning sets share a key, whatever their stones. */
typedef struct tt_key {
    uint64_t key;
    int symmetry; /* that turns the position into the one in the table */
} tt_key;

static tt_key key_of(const proof_search *self, const winning_sets sides[2], int mover, int ply)
{
    tt_key least = {UINT64_MAX, 0};
    for (int symmetry = 0; symmetry < (ply < SYMMETRIC_PLIES ? self->symmetry_count : 1);
         symmetry++) {
        uint64_t key = (uint64_t)mover + 1;
        for (int side = MAKER; side <= BREAKER; side++, key = hash_of(key))
            for (int i = 0; i < sides[side].count; i++)
                key += hash_of(symmetry ? mapped(self->images[symmetry], sides[side].sets[i])
                                        : sides[side].sets[i]);
        if (key <= least.key)
            least = (tt_key){key, symmetry};
    }
    return least;
}

static proof_entry *bucket_of(const proof_search *self, tt_key key)
{
    return &self->entries[2 * (size_t)hash_below(key.key, self->entry_count / 2)];
}

static bool tt_probe(const proof_search *self, tt_key key, proof_result *result)
{
    const proof_entry *entry = bucket_of(self, key);
    entry += entry->key != key.key;
    if (entry->key != key.key || entry->result.width < self->widths[!entry->result.winner])
        return false;
    *result =
        key.symmetry ? mapped_result(self->origins[key.symmetry], entry->result) : entry->result;
    return true;
}

/* Two-tier replacement: a bucket's first entry keeps the result that took more work, and its second
 * the newer one. */
static void tt_store(const proof_search *self, tt_key key, proof_result result)
{
    proof_entry *entry = bucket_of(self, key);
    if (entry->key != key.key && result.work >= entry->result.work)
        entry[1] = entry[0];
    else
        entry += entry->key != key.key;
    *entry = (proof_entry){key.key, key.symmetry ? mapped_result(self->images[key.symmetry], result)
                                                 : result};
}

static proof_result leaf_result(int winner, int cell, int plies, cell_set zone)
{
    return (proof_result){zone, (uint8_t)winner, (uint8_t)cell, (uint8_t)plies, ANY_WIDTH};
}

typedef struct move_list {
    cell_set moves;
    cell_set dominated; /* another cell is in all their winning sets, so is at least as good */
    uint8_t dominators[MAX_CELLS]; /* that other cell */
    uint32_t scores[MAX_CELLS];
} move_list;

static void score_moves(const set_stats *own, const set_stats *other, move_list *list)
{
    list->moves = own->cells | other->cells;
    list->dominated = 0;
    for (cell_set left = list->moves; left; left &= left - 1) {
        int cell = first_cell(left);
        bool is_own = own->cells >> cell & 1, is_other = other->cells >> cell & 1;
        list->scores[cell] = (is_own ? OWN_WEIGHT * own->potentials[cell] : 0) +
                             (is_other ? other->potentials[cell] : 0);
        cell_set dominators = (is_own ? own->common[cell] : UINT64_MAX) &
                              (is_other ? other->common[cell] : UINT64_MAX) & ~list->dominated &
                              ~only_cell(cell);
        if (dominators) {
            list->dominated |= only_cell(cell);
            list->dominators[cell] = (uint8_t)first_cell(dominators);
        }
    }
}

static int best_move(const move_list *list, cell_set moves)
{
    int best = first_cell(moves);
    for (; moves; moves &= moves - 1)
        if (list->scores[first_cell(moves)] > list->scores[best])
            best = first_cell(moves);
    return best;
}

static proof_result try_move(proof_search *self, const winning_sets sides[2], int mover, int cell,
                             int ply, cell_set *stack)
{
    QS_ASSERT(cell < MAX_CELLS);
    winning_sets after[2];
    after[mover] = qs_sets_after_own(sides[mover], cell, stack);
    stack += after[mover].count + 1;
    after[!mover] = qs_sets_after_other(sides[!mover], cell, stack);
    stack += after[!mover].count + 1;
    proof_result result = qs_proof_search(self, after, !mover, ply + 1, stack);
    result.zone |= result.winner == mover ? only_cell(cell) : 0;
    result.cell = (uint8_t)cell;
    result.plies++;
    return result;
}

static proof_result try_moves(proof_search *self, const winning_sets sides[2], int mover, int ply,
                              cell_set *stack)
{
    move_list list;
    score_moves(&self->stats[mover], &self->stats[!mover], &list);
    proof_result failure = leaf_result(!mover, NO_CELL_TO_PLAY, 0, 0);
    cell_set open = list.moves;
    for (int tried = 0; open & ~list.dominated; tried++) {
        if (tried == self->widths[mover]) {
            failure.width = (uint8_t)min_int(failure.width, tried);
            break;
        }
        int cell = best_move(&list, open & ~list.dominated);
        proof_result result = try_move(self, sides, mover, cell, ply, stack);
        if (result.winner == mover || self->meter->stopped)
            return result;
        open &= result.zone;
        failure.zone |= result.zone;
        failure.width = (uint8_t)min_int(failure.width, result.width);
        if (result.plies > failure.plies) {
            failure.plies = result.plies;
            failure.cell = result.cell;
        }
    }
    /* A dominated move is refuted only while its dominator is empty, so that joins the zone. */
    for (open &= list.dominated; open; open &= open - 1)
        for (int cell = first_cell(open); list.dominated >> cell & 1; cell = list.dominators[cell])
            failure.zone |= only_cell(list.dominators[cell]);
    return failure;
}

/* A position in which neither side has a threat. */
static proof_result search_quiet(proof_search *self, const winning_sets given[2], int mover,
                                 int ply, cell_set *stack)
{
    winning_sets sides[2] = {{stack, given[MAKER].count}, given[BREAKER]};
    copy_bytes(stack, given[MAKER].sets, (size_t)given[MAKER].count * sizeof *stack);
    set_stats *stats = &self->stats[MAKER];
    qs_sets_stats(sides[MAKER], stats);
    cell_set paired = qs_sets_pair_off(&sides[MAKER], stats);
    if (!sides[MAKER].count || (mover == MAKER && stats->potential < POTENTIAL_ONE / 2))
        return leaf_result(BREAKER, NO_CELL_TO_PLAY, 0,
                           paired | qs_sets_potential_zone(sides[MAKER], stats));
    /* A defender with winning sets of its own may have better uses for the paired cells. */
    if (paired && sides[BREAKER].count) {
        paired = 0;
        sides[MAKER] = given[MAKER];
        qs_sets_stats(sides[MAKER], stats);
    }

    tt_key key = key_of(self, sides, mover, ply);
    proof_result result;
    if (!tt_probe(self, key, &result)) {
        uint64_t nodes = self->meter->nodes;
        cell_set pairs = mover == MAKER ? qs_find_pairing(sides[MAKER]) : 0;
        qs_sets_stats(sides[BREAKER], &self->stats[BREAKER]);
        result = pairs ? leaf_result(BREAKER, NO_CELL_TO_PLAY, 0, pairs)
                       : try_moves(self, sides, mover, ply, stack + sides[MAKER].count);
        nodes = self->meter->nodes - nodes;
        result.work = (uint8_t)highest_bit(nodes >> 32 ? UINT32_MAX : (uint32_t)nodes | 1);
        if (!self->meter->stopped)
            tt_store(self, key, result);
    }
    result.zone |= result.winner == BREAKER ? paired : 0;
    return result;
}

proof_result qs_proof_search(proof_search *self, const winning_sets sides[2], int mover, int ply,
                             cell_set *stack)
{
    QS_ASSERT(ply <= MAX_CELLS);
    meter_count(self->meter);
    cell_set wins = qs_sets_threats(sides[mover]), threats = qs_sets_threats(sides[!mover]);
    if (wins)
        return leaf_result(mover, first_cell(wins), 1,
                           qs_sets_cover(sides[!mover], only_cell(first_cell(wins)), false));
    if (!threats)
        return search_quiet(self, sides, mover, ply, stack);

    int block = first_cell(threats);
    proof_result result =
        is_one_cell(threats)
            ? try_move(self, sides, mover, block, ply, stack)
            : leaf_result(!mover, block, 2, only_cell(first_cell(threats & (threats - 1))));
    if (result.winner != mover)
        result.zone = qs_sets_cover(sides[mover], result.zone | only_cell(block), true);
    return result;
}
