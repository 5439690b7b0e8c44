/* A depth-first proof, cut short by threats, pairings and potential, and narrowed by dominance and
 * relevance zones (after Hsu, Ko, Chen and Wu, 2020).
 *
 * Every answer comes with a zone, outside which the loser could have all the cells for nothing. So
 * when a move fails, any move outside the zone of its refutation fails the same way. A zone always
 * meets every goal of the loser's. */
#include "mnk/duel.h"

#include "base/memory.h"
#include "base/random.h"
#include "mnk/pairing.h"

enum { SYMMETRIC_PLIES = 8, OWN_WEIGHT = 2 /* of a goal, against one of the other side's */ };

static cell_set mapped(const uint8_t *map, cell_set cells)
{
    cell_set image = 0;
    for (; cells; cells &= cells - 1)
        image |= only_cell(map[first_cell(cells)]);
    return image;
}

static duel_outcome mapped_outcome(const uint8_t *map, duel_outcome outcome)
{
    outcome.zone = mapped(map, outcome.zone);
    outcome.cell = outcome.cell == NO_CELL_TO_PLAY ? outcome.cell : map[outcome.cell];
    return outcome;
}

/* Positions with the same goals share a key, whatever their stones. */
typedef struct duel_key {
    uint64_t key;
    int symmetry; /* that turns the position into the one in the table */
} duel_key;

static duel_key key_of(const duel *self, const goal_list sides[2], int mover, int ply)
{
    duel_key least = {UINT64_MAX, 0};
    for (int symmetry = 0; symmetry < (ply < SYMMETRIC_PLIES ? self->symmetry_count : 1);
         symmetry++) {
        uint64_t key = (uint64_t)mover + 1;
        for (int side = ATTACKER; side <= DEFENDER; side++, key = hash_of(key))
            for (int i = 0; i < sides[side].count; i++)
                key += hash_of(symmetry ? mapped(self->images[symmetry], sides[side].goals[i])
                                        : sides[side].goals[i]);
        if (key <= least.key)
            least = (duel_key){key, symmetry};
    }
    return least;
}

static duel_entry *pair_for(const duel *self, duel_key key)
{
    return &self->entries[2 * (size_t)hash_below(key.key, self->entry_count / 2)];
}

static bool recall(const duel *self, duel_key key, duel_outcome *outcome)
{
    const duel_entry *entry = pair_for(self, key);
    entry += entry->key != key.key;
    if (entry->key != key.key || entry->outcome.width < self->widths[!entry->outcome.winner])
        return false;
    *outcome =
        key.symmetry ? mapped_outcome(self->origins[key.symmetry], entry->outcome) : entry->outcome;
    return true;
}

/* The first of a pair of entries keeps the dearer outcome, and the second the newer. */
static void remember(const duel *self, duel_key key, duel_outcome outcome)
{
    duel_entry *entry = pair_for(self, key);
    if (entry->key != key.key && outcome.effort >= entry->outcome.effort)
        entry[1] = entry[0];
    else
        entry += entry->key != key.key;
    *entry = (duel_entry){
        key.key, key.symmetry ? mapped_outcome(self->images[key.symmetry], outcome) : outcome};
}

static duel_outcome settled(int winner, int cell, int plies, cell_set zone)
{
    return (duel_outcome){zone, (uint8_t)winner, (uint8_t)cell, (uint8_t)plies, ANY_WIDTH};
}

typedef struct move_choice {
    cell_set moves;
    cell_set dominated;          /* another cell is in all their goals, so is at least as good */
    uint8_t betters[MOST_CELLS]; /* that cell */
    uint32_t merits[MOST_CELLS];
} move_choice;

static void weigh_moves(const goal_survey *own, const goal_survey *other, move_choice *choice)
{
    choice->moves = own->cells | other->cells;
    choice->dominated = 0;
    for (cell_set left = choice->moves; left; left &= left - 1) {
        int cell = first_cell(left);
        bool is_own = own->cells >> cell & 1, is_other = other->cells >> cell & 1;
        choice->merits[cell] = (is_own ? OWN_WEIGHT * own->potentials[cell] : 0) +
                               (is_other ? other->potentials[cell] : 0);
        cell_set betters = (is_own ? own->companions[cell] : UINT64_MAX) &
                           (is_other ? other->companions[cell] : UINT64_MAX) & ~choice->dominated &
                           ~only_cell(cell);
        if (betters) {
            choice->dominated |= only_cell(cell);
            choice->betters[cell] = (uint8_t)first_cell(betters);
        }
    }
}

static int best_move(const move_choice *choice, cell_set moves)
{
    int best = first_cell(moves);
    for (; moves; moves &= moves - 1)
        if (choice->merits[first_cell(moves)] > choice->merits[best])
            best = first_cell(moves);
    return best;
}

static duel_outcome try_move(duel *self, const goal_list sides[2], int mover, int cell, int ply,
                             cell_set *room)
{
    goal_list after[2];
    after[mover] = qs_goals_after_own(sides[mover], cell, room);
    room += after[mover].count + 1;
    after[!mover] = qs_goals_after_other(sides[!mover], cell, room);
    room += after[!mover].count + 1;
    duel_outcome outcome = qs_duel_search(self, after, !mover, ply + 1, room);
    outcome.zone |= outcome.winner == mover ? only_cell(cell) : 0;
    outcome.cell = (uint8_t)cell;
    outcome.plies++;
    return outcome;
}

static duel_outcome try_moves(duel *self, const goal_list sides[2], int mover, int ply,
                              cell_set *room)
{
    move_choice choice;
    weigh_moves(&self->surveys[mover], &self->surveys[!mover], &choice);
    duel_outcome failure = settled(!mover, NO_CELL_TO_PLAY, 0, 0);
    cell_set open = choice.moves;
    for (int tried = 0; open & ~choice.dominated; tried++) {
        if (tried == self->widths[mover]) {
            failure.width = (uint8_t)min_int(failure.width, tried);
            break;
        }
        int cell = best_move(&choice, open & ~choice.dominated);
        duel_outcome outcome = try_move(self, sides, mover, cell, ply, room);
        if (outcome.winner == mover || self->meter->stopped)
            return outcome;
        open &= outcome.zone;
        failure.zone |= outcome.zone;
        failure.width = (uint8_t)min_int(failure.width, outcome.width);
        if (outcome.plies > failure.plies) {
            failure.plies = outcome.plies;
            failure.cell = outcome.cell;
        }
    }
    /* The case against a dominated move needs its better to be free. */
    for (open &= choice.dominated; open; open &= open - 1)
        for (int cell = first_cell(open); choice.dominated >> cell & 1; cell = choice.betters[cell])
            failure.zone |= only_cell(choice.betters[cell]);
    return failure;
}

/* A position in which neither side has a threat. */
static duel_outcome search_quiet(duel *self, const goal_list given[2], int mover, int ply,
                                 cell_set *room)
{
    goal_list sides[2] = {{room, given[ATTACKER].count}, given[DEFENDER]};
    copy_bytes(room, given[ATTACKER].goals, (size_t)given[ATTACKER].count * sizeof *room);
    goal_survey *survey = &self->surveys[ATTACKER];
    qs_goals_survey(sides[ATTACKER], survey);
    cell_set paired = qs_goals_pair_off(&sides[ATTACKER], survey);
    if (!sides[ATTACKER].count || (mover == ATTACKER && survey->potential < POTENTIAL_ONE / 2))
        return settled(DEFENDER, NO_CELL_TO_PLAY, 0,
                       paired | qs_goals_potential_zone(sides[ATTACKER], survey));
    /* A defender with goals of its own may have better uses for the paired cells. */
    if (paired && sides[DEFENDER].count) {
        paired = 0;
        sides[ATTACKER] = given[ATTACKER];
        qs_goals_survey(sides[ATTACKER], survey);
    }

    duel_key key = key_of(self, sides, mover, ply);
    duel_outcome outcome;
    if (!recall(self, key, &outcome)) {
        uint64_t nodes = self->meter->nodes;
        cell_set pairs = mover == ATTACKER ? qs_find_pairing(sides[ATTACKER]) : 0;
        qs_goals_survey(sides[DEFENDER], &self->surveys[DEFENDER]);
        outcome = pairs ? settled(DEFENDER, NO_CELL_TO_PLAY, 0, pairs)
                        : try_moves(self, sides, mover, ply, room + sides[ATTACKER].count);
        nodes = self->meter->nodes - nodes;
        outcome.effort = (uint8_t)highest_bit(nodes >> 32 ? UINT32_MAX : (uint32_t)nodes | 1);
        if (!self->meter->stopped)
            remember(self, key, outcome);
    }
    outcome.zone |= outcome.winner == DEFENDER ? paired : 0;
    return outcome;
}

duel_outcome qs_duel_search(duel *self, const goal_list sides[2], int mover, int ply,
                            cell_set *room)
{
    meter_count(self->meter);
    cell_set wins = qs_goals_threats(sides[mover]), threats = qs_goals_threats(sides[!mover]);
    if (wins)
        return settled(mover, first_cell(wins), 1,
                       qs_goals_cover(sides[!mover], only_cell(first_cell(wins)), false));
    if (!threats)
        return search_quiet(self, sides, mover, ply, room);

    int block = first_cell(threats);
    duel_outcome outcome =
        is_one_cell(threats)
            ? try_move(self, sides, mover, block, ply, room)
            : settled(!mover, block, 2, only_cell(first_cell(threats & (threats - 1))));
    if (outcome.winner != mover)
        outcome.zone = qs_goals_cover(sides[mover], outcome.zone | only_cell(block), true);
    return outcome;
}
