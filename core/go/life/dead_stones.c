/* Dead stones are found from ownership, and then corrected by shape. Playouts run in
 * rounds. Each round keeps to the parts of the board where some chain is still in doubt, so the
 * later ones are short. docs/scoring.md lists the steps. */
#include "go/life/dead_stones.h"

#include "go/life/benson.h"
#include "go/life/borders.h"
#include "go/life/eyes.h"
#include "go/life/seki.h"

/* Tuned to reproduce the recorded results of counted games. Ownership is per mille, and is a
 * chain's mean for its own colour: 1000 is surely alive, and -1000 surely dead. */
enum {
    DEAD_OWNERSHIP = -50,      /* at or below this, a chain is marked dead */
    TWO_EYES_OWNERSHIP = -500, /* from this up, a dead chain is revived if it has two eyes */
    BORDER_OWNERSHIP = -800,   /* from this up, it is revived if it is not surrounded */
    LOOSE_POINTS = 2, /* the most open points around a group that is revived for its eyes */
    PLAIN_PLAYOUTS = 128,
    NEUTRAL_PLAYOUTS = 64,
};

static const struct {
    int playouts;
    int settled; /* a chain whose ownership is beyond this, either way, gets no further round */
} rounds[] = {{24, 900}, {64, 600}, {128, 0}};

static void sample_in_rounds(ownership_map *ownership, const marked_board *marked, point_set zone)
{
    for (int i = 0; i < COUNT_OF(rounds) && !set_is_empty(&zone); i++) {
        qs_ownership_sample(ownership, &zone, rounds[i].playouts);
        point_set doubtful =
            qs_ownership_chains(ownership, marked, -rounds[i].settled, rounds[i].settled);
        point_set alive = qs_ownership_chains(ownership, marked, rounds[i].settled + 1, QS_SURE);
        /* The walls' own eyes stay out of play, so they cannot be lost in a later round. */
        point_set open = qs_set_minus(&zone, &alive);
        zone = qs_set_flood(&doubtful, &open);
    }
}

/* Returns the rest of the board. */
static point_set give_pass_alive(ownership_map *ownership, const marked_board *marked)
{
    point_set rest = marked->board;
    for (int colour = QS_BLACK; colour <= QS_WHITE; colour++) {
        point_set safe = qs_benson_safe(marked, colour);
        qs_ownership_give(ownership, safe, colour, QS_SURE);
        rest = qs_set_minus(&rest, &safe);
    }
    return rest;
}

static void mark_unowned_chains(const ownership_map *ownership, marked_board *marked)
{
    point_set dead = qs_ownership_chains(ownership, marked, -QS_SURE, DEAD_OWNERSHIP);
    qs_marked_set_dead(marked, &dead);
}

void qs_dead_stones_by_network(ownership_map *ownership, marked_board *marked)
{
    qs_ownership_reset(ownership);
    give_pass_alive(ownership, marked);
    /* Stones may be doomed with no opponent on the board yet, but nobody would call them dead. */
    if (!set_is_empty(&marked->stones[QS_BLACK]) && !set_is_empty(&marked->stones[QS_WHITE]))
        mark_unowned_chains(ownership, marked);
}

void qs_dead_stones_by_playouts(ownership_map *ownership, marked_board *marked)
{
    qs_ownership_reset(ownership);
    qs_ownership_sample(ownership, &marked->board, PLAIN_PLAYOUTS);
    mark_unowned_chains(ownership, marked);
}

void qs_dead_stones_accept(ownership_map *ownership, const marked_board *marked)
{
    qs_ownership_reset(ownership);
    if (!ownership->predicted)
        qs_ownership_sample(ownership, &marked->neutral, NEUTRAL_PLAYOUTS);
    for (int colour = QS_BLACK; colour <= QS_WHITE; colour++) {
        qs_ownership_give(ownership, marked->enclosed[colour], colour, QS_SURE);
        qs_ownership_give(ownership, marked->living[colour], colour, QS_SURE);
        qs_ownership_give(ownership, qs_set_and(&marked->stones[colour], &marked->dead),
                          opponent(colour), QS_SURE);
    }
}

/* A group that can be killed, but has two eyes as it stands, is left alive: its opponent passed. */
static void revive_groups_with_eyes(ownership_map *ownership, marked_board *marked, int colour)
{
    point_set doubtful = qs_ownership_chains(ownership, marked, TWO_EYES_OWNERSHIP, QS_SURE);
    point_set dead = qs_set_and(&marked->dead, &marked->stones[colour]);
    point_set suspects = qs_set_and(&doubtful, &dead);
    for (point_set rest = qs_marked_areas_around(marked, &suspects), area;
         qs_set_pop_component(&rest, &area);) {
        point_set group = qs_set_and(&area, &suspects);
        marked_board revived = *marked;
        qs_marked_set_status(&revived, &group, false);
        eye_report eyes;
        qs_eyes_assess(&revived, colour, &eyes);
        point_set new_neutral = qs_set_minus(&revived.neutral, &marked->neutral);
        point_set walled = qs_set_dilate(&revived.living[opponent(colour)], &new_neutral);
        if (!qs_set_intersects(&group, &eyes.short_of_eyes) &&
            qs_set_count(&new_neutral) - qs_set_count(&walled) <= LOOSE_POINTS)
            *marked = revived;
    }
}

/* A chain in doubt that is not within the other side's territory was left on the board. */
static void revive_chains_on_borders(ownership_map *ownership, marked_board *marked)
{
    point_set doubtful = qs_ownership_chains(ownership, marked, BORDER_OWNERSHIP, QS_SURE);
    doubtful = qs_set_and(&doubtful, &marked->neutral);
    qs_marked_set_status(marked, &doubtful, false);
}

void qs_dead_stones_revive_unsurrounded(ownership_map *ownership, marked_board *marked)
{
    point_set doubtful = qs_ownership_chains(ownership, marked, BORDER_OWNERSHIP, QS_SURE);
    doubtful = qs_set_and(&doubtful, &marked->dead);
    for (point_set rest = qs_marked_areas_around(marked, &doubtful), area;
         qs_set_pop_component(&rest, &area);) {
        point_set room = qs_set_minus(&area, &marked->dead), chains = qs_set_and(&area, &doubtful);
        if (2 * qs_set_count(&room) > qs_set_count(&marked->board))
            qs_marked_set_status(marked, &chains, false);
    }
    revive_chains_on_borders(ownership, marked);
}

static void kill_bent_fours(ownership_map *ownership, marked_board *marked, int colour)
{
    point_set inside, group = qs_eyes_bent_four(marked, colour, &inside);
    qs_marked_set_status(marked, &inside, false);
    qs_marked_set_status(marked, &group, true);
    qs_ownership_give(ownership, qs_set_or(&group, &inside), opponent(colour), QS_SURE);
}

void qs_dead_stones_find(ownership_map *ownership, marked_board *marked, bool bent_four_is_dead)
{
    qs_ownership_reset(ownership);
    sample_in_rounds(ownership, marked, give_pass_alive(ownership, marked));
    mark_unowned_chains(ownership, marked);
    for (int colour = QS_BLACK; colour <= QS_WHITE; colour++)
        revive_groups_with_eyes(ownership, marked, colour);
    for (int colour = QS_BLACK; colour <= QS_WHITE; colour++)
        qs_seki_revive(ownership, marked, colour);
    if (!qs_is_open_at_most(marked, OPEN_PERCENT_IF_PASSED))
        return; /* the rest holds only when there is no more room to make eyes */
    revive_chains_on_borders(ownership, marked);
    qs_seki_kill_groups_not_in_seki(ownership, marked);
    for (int colour = QS_BLACK; colour <= QS_WHITE && bent_four_is_dead; colour++)
        kill_bent_fours(ownership, marked, colour);
}
