#include "proof/verify/verifier.h"

#include "base/checksum.h"
#include "base/config.h"
#include "base/memory.h"

#if !QS_SMALL

enum {
    IRRELEVANT = UINT8_MAX,
    BLOCKED = 64, /* more stones than any row needs */
    MIN_CACHED_POSITIONS = 40,
    POSITIONS_PER_POLL = 1 << 13,
};

void qs_verifier_init(verifier *self, const proof_file *file, qs_verification *result, void *memory,
                      size_t size)
{
    *self = (verifier){file, .result = result, .last_position = UINT64_MAX, .due = QS_MILLION,
                       .cache = memory};
    qs_referee_init(&self->board, &file->board);
    self->cache_count = size / (sizeof(checked_node) + 2 * (size_t)self->board.cell_count);
    self->cache_cells = (uint8_t *)(self->cache + self->cache_count);
    zero_bytes(self->cache, self->cache_count * sizeof(checked_node));
}

void qs_verifier_toggle(verifier *self, qs_point point, qs_colour colour)
{
    uint8_t *stone = &self->board.stones[referee_cell(&self->board, point)];
    *stone = (uint8_t)(*stone == QS_EMPTY ? colour : QS_EMPTY);
    uint64_t mixed = (uint64_t)(2 * point + colour + 1) * UINT64_C(0x9e3779b97f4a7c15);
    self->key ^= (mixed ^ mixed >> 29) * UINT64_C(0xbf58476d1ce4e5b9);
}

static void enter(verifier *self, qs_point move)
{
    self->result->line[self->result->length++] = move;
}

static bool reject(verifier *self, qs_flaw flaw)
{
    self->result->flaw = flaw;
    return false;
}

static bool reject_at(verifier *self, qs_flaw flaw, int cell)
{
    enter(self, referee_point(&self->board, cell));
    return reject(self, flaw);
}

static uint8_t lower_of(int a, int b)
{
    return (uint8_t)(a < b ? a : b);
}

/* If the winner completes a row on a cell, gives the zone of that. */
static bool wins_at_once(verifier *self, int cell, relevance_zone *zone)
{
    referee *board = &self->board;
    if (!qs_referee_wins(board, cell, self->file->winner))
        return false;
    zone->plies = 1;
    for (int each = 0, count = board->cell_count; each < count; each++)
        zone->levels[each] = IRRELEVANT;
    zone->levels[cell] = 1;
    board->seen = zone->levels;
    if (board->game.rules >= QS_CARO) /* where the row's ends matter */
        qs_referee_wins(board, cell, self->file->winner);
    board->seen = NULL;
    return true;
}

/* Adds the zone of an answer, whose levels first fall by `drop`, to that of the node above. */
static void merge_zone(const verifier *self, relevance_zone *restrict zone,
                       const relevance_zone *restrict answer, int drop)
{
    zone->plies = zone->plies > answer->plies ? zone->plies : answer->plies + 1;
    for (int cell = 0, count = self->board.cell_count; cell < count; cell++) {
        uint8_t level = answer->levels[cell];
        zone->levels[cell] = lower_of(zone->levels[cell], level > 1 ? (uint8_t)(level - drop) : 1);
    }
}

/* For each cell, the fewest stones that the defender needs to fill a row of k through it. */
static void count_needs(const verifier *self, uint8_t *restrict fewest)
{
    const referee *board = &self->board;
    int count = board->cell_count, k = board->game.k, reach = (k - 1) * board->steps[2];
    uint8_t costs[MOST_CELLS + CELL_MARGIN], padded[CELL_MARGIN + MOST_CELLS];
    uint8_t *needs = padded + CELL_MARGIN, defender = !self->file->winner;
    for (int cell = 0; cell < count + reach; cell++) {
        uint8_t stone = board->stones[cell];
        costs[cell] = stone == defender ? 0 : stone == QS_EMPTY ? 1 : BLOCKED;
        needs[cell - reach] = BLOCKED;
    }
    copy_bytes(fewest, needs, (size_t)count);
    for (int d = 0; d < 4; d++) {
        copy_bytes(needs, costs, (size_t)count); /* by the cell at which the row starts */
        for (int i = 1, step = board->steps[d]; i < k; i++)
            for (int cell = 0; cell < count; cell++)
                needs[cell] = lower_of((uint8_t)(needs[cell] + costs[cell + i * step]), BLOCKED);
        for (int i = 0, step = board->steps[d]; i < k; i++)
            for (int cell = 0; cell < count; cell++)
                fewest[cell] = lower_of(fewest[cell], needs[cell - i * step]);
    }
}

/* Starts a node's zone with the defender's own rows, none of which may win at once. */
static bool check_counterplay(verifier *self, relevance_zone *zone)
{
    referee *board = &self->board;
    uint8_t fewest[MOST_CELLS], least = BLOCKED;
    const uint8_t *stones = board->stones;
    count_needs(self, fewest);
    zone->plies = 1;
    for (int cell = 0, count = board->cell_count; cell < count; cell++) {
        uint8_t needs = fewest[cell] | (stones[cell] == QS_EMPTY ? 0 : IRRELEVANT);
        zone->levels[cell] = (uint8_t)(needs - (needs > 1));
        least = lower_of(least, needs);
    }
    for (int cell = 0; least == 1 && cell < board->cell_count; cell++)
        if (stones[cell] == QS_EMPTY && qs_referee_wins(board, cell, !self->file->winner))
            return reject_at(self, QS_DEFENDER_WINS, cell);
    return true;
}

static bool check_legal(verifier *self, qs_point move, qs_colour colour)
{
    enter(self, move);
    if (move == QS_PASS || self->board.stones[referee_cell(&self->board, move)] != QS_EMPTY)
        return reject(self, QS_ILLEGAL_MOVE);
    return !qs_referee_forbids(&self->board, referee_cell(&self->board, move), colour) ||
           reject(self, QS_FORBIDDEN_MOVE);
}

/* Adds to a zone all the points that decide whether a move is forbidden. */
static void rely_on_ruling(verifier *self, int cell, qs_colour colour, relevance_zone *zone)
{
    self->board.seen = zone->levels;
    qs_referee_forbids(&self->board, cell, colour);
    self->board.seen = NULL;
}

static bool check_defence(verifier *self, proof_branch branch, relevance_zone *zone)
{
    qs_colour defender = !self->file->winner;
    bool is_pass = branch.defence == QS_PASS;
    if (is_pass)
        enter(self, QS_PASS);
    else if (check_legal(self, branch.defence, defender))
        qs_verifier_toggle(self, branch.defence, defender);
    else
        return false;
    bool holds = qs_verify_answer(self, branch.answer, branch.next, zone);
    if (!is_pass)
        qs_verifier_toggle(self, branch.defence, defender);
    self->result->length -= holds;
    return holds;
}

enum { UNLISTED, ANSWERED, MIRRORED };

/* A mirrored defence needs a position that the symmetry keeps, and an image that is answered. */
static bool check_mirrors(verifier *self, uint32_t node, uint8_t *listed, relevance_zone *zone)
{
    const referee *board = &self->board;
    const relevance_zone plain = *zone;
    proof_branch branch;
    for (proof_cursor at = qs_proof_cursor(self->file, node); qs_proof_next_branch(&at, &branch);) {
        if (branch.answer != QS_PASS)
            continue;
        int defence = referee_cell(board, branch.defence), symmetry = (int)branch.next;
        bool holds = listed[qs_referee_mirror(board, symmetry, defence)] == ANSWERED;
        for (int cell = 0; cell < board->cell_count && holds; cell++) {
            if (board->stones[cell] == WALL)
                continue;
            int image = qs_referee_mirror(board, symmetry, cell);
            holds = board->stones[cell] == board->stones[image];
            zone->levels[cell] = lower_of(zone->levels[cell], plain.levels[image]);
        }
        if (!holds)
            return reject_at(self, QS_FALSE_SYMMETRY, defence);
        listed[defence] = listed[defence] ? listed[defence] : MIRRORED;
    }
    return true;
}

/* The winner's plan if the defender passes. */
typedef struct checked_threat {
    proof_branch branch;
    relevance_zone zone;
} checked_threat;

static bool check_default(verifier *self, uint32_t node, proof_branch threat, int cell,
                          relevance_zone *zone)
{
    referee *board = &self->board;
    board->stones[cell] = !self->file->winner;
    int block = qs_referee_completion(board, cell);
    board->stones[cell] = QS_EMPTY;
    proof_branch branch = {referee_point(board, cell), threat.answer, threat.next};
    if (block >= 0 && threat.next != END_OF_GAME)
        branch = (proof_branch){branch.defence, referee_point(board, block), node};
    if (self->file->is_explicit || threat.answer == QS_PASS || branch.answer == branch.defence)
        return reject_at(self, QS_MISSING_DEFENCE, cell);
    relevance_zone answer;
    if (!check_defence(self, branch, &answer))
        return false;
    merge_zone(self, zone, &answer, 0);
    return true;
}

/* Every legal move needs an answer, but for those outside the zone of a threat. */
static bool check_unlisted(verifier *self, uint32_t node, const uint8_t *listed,
                           const checked_threat *threat, relevance_zone *zone)
{
    referee *board = &self->board;
    qs_colour defender = !self->file->winner;
    bool has_threat = threat->branch.answer != QS_PASS, has_move = has_threat;
    for (int cell = 0, count = board->cell_count; cell < count; cell++) {
        if ((has_threat && threat->zone.levels[cell] > 1) || board->stones[cell] != QS_EMPTY)
            continue;
        has_move = true;
        if (listed[cell])
            continue;
        if (qs_referee_forbids(board, cell, defender))
            rely_on_ruling(self, cell, defender, zone);
        else if (!check_default(self, node, threat->branch, cell, zone))
            return false;
    }
    if (has_threat)
        merge_zone(self, zone, &threat->zone, 1);
    return has_move || reject(self, QS_NO_WIN);
}

/* A node that serves many positions may list defences that this one does not allow. */
static bool is_moot(verifier *self, int cell)
{
    return !self->file->is_explicit &&
           (self->board.stones[cell] != QS_EMPTY ||
            qs_referee_forbids(&self->board, cell, !self->file->winner));
}

/* A node without a pass may start with the block of a four, which is then the threat. */
static bool check_branches(verifier *self, uint32_t node, relevance_zone *zone)
{
    uint8_t listed[MOST_CELLS];
    zero_bytes(listed, (size_t)self->board.cell_count);
    checked_threat threat;
    threat.branch.answer = QS_PASS;
    bool has_mirrors = false;
    proof_cursor at = qs_proof_cursor(self->file, node);
    int32_t due = self->due, done = self->done;
    self->due = (int32_t)((uint32_t)due / (at.left ? at.left : 1));
    proof_branch branch;
    for (bool is_first = true; qs_proof_next_branch(&at, &branch); is_first = false) {
        int cell = referee_cell(&self->board, branch.defence);
        if (branch.defence == QS_PASS) {
            if (at.left || !check_defence(self, threat.branch = branch, &threat.zone))
                return at.left ? reject(self, QS_DAMAGED_PROOF) : false;
        } else if (branch.answer == QS_PASS) {
            has_mirrors = true;
        } else if (!is_moot(self, cell)) {
            relevance_zone answer;
            if (!check_defence(self, branch, &answer))
                return false;
            merge_zone(self, zone, &answer, 0);
            listed[cell] = ANSWERED;
            if (is_first && wins_at_once(self, cell, &threat.zone))
                threat.branch = (proof_branch){QS_PASS, branch.defence, END_OF_GAME};
        }
        self->done = done += self->due;
    }
    self->due = 0;
    bool holds = (!at.is_damaged || reject(self, QS_DAMAGED_PROOF)) &&
                 (!has_mirrors || check_mirrors(self, node, listed, zone)) &&
                 check_unlisted(self, node, listed, &threat, zone);
    self->due = due;
    return holds;
}

bool qs_verify_node(verifier *self, uint32_t node, relevance_zone *zone)
{
    size_t cells = (size_t)self->board.cell_count;
    size_t slot = (size_t)((self->key >> 32) * self->cache_count >> 32);
    checked_node *known = &self->cache[slot];
    uint8_t *stones = self->cache_cells + 2 * cells * slot, *levels = stones + cells;
    if (known->key == self->key && known->node == node && node &&
        same_bytes(stones, self->board.stones, cells)) {
        zone->plies = known->plies;
        copy_bytes(zone->levels, levels, cells);
        return true;
    }
    uint64_t positions = self->result->positions;
    if (!check_counterplay(self, zone) || !check_branches(self, node, zone))
        return false;
    if (self->result->positions - positions >= MIN_CACHED_POSITIONS) {
        *known = (checked_node){self->key, node, zone->plies};
        copy_bytes(stones, self->board.stones, cells);
        copy_bytes(levels, zone->levels, cells);
    }
    return true;
}

bool qs_verify_answer(verifier *self, qs_point move, uint32_t next, relevance_zone *zone)
{
    qs_verification *result = self->result;
    if (++result->positions > self->last_position ||
        (result->positions % POSITIONS_PER_POLL == 0 && result->should_stop &&
         result->should_stop(result->context, self->done)))
        return reject(self, QS_UNCHECKED);
    referee *board = &self->board;
    qs_colour winner = self->file->winner;
    board->saw_two_threes = false;
    if (!check_legal(self, move, winner))
        return false;
    /* A white stone can make a move forbidden only by making a false three real. */
    bool may_become_foul = board->saw_two_threes;
    int cell = referee_cell(board, move);
    if (wins_at_once(self, cell, zone) != (next == END_OF_GAME))
        return reject(self, next == END_OF_GAME ? QS_NO_WIN : QS_ILLEGAL_MOVE);
    if (next != END_OF_GAME) {
        qs_verifier_toggle(self, move, winner);
        bool holds = qs_verify_node(self, next, zone);
        qs_verifier_toggle(self, move, winner);
        if (!holds)
            return false;
        zone->levels[cell] = 1;
        zone->plies++;
    }
    if (may_become_foul)
        rely_on_ruling(self, cell, winner, zone);
    result->length--;
    return true;
}

/* Gives the side to move. */
static bool check_position(verifier *self, qs_colour *turn)
{
    referee *board = &self->board;
    proof_cursor at = {.at = PROOF_HEADER_BYTES};
    *turn = self->file->first;
    for (int list = 0; list < HEADER_LISTS; list++) {
        at = qs_proof_cursor(self->file, at.at);
        for (qs_point point; qs_proof_next_point(&at, &point); self->result->length = 0) {
            qs_colour colour = list == MOVE_LIST ? *turn : list;
            if (!check_legal(self, point, list == MOVE_LIST ? colour : QS_EMPTY))
                return false;
            if (qs_referee_wins(board, referee_cell(board, point), colour) && list == MOVE_LIST)
                return reject(self, QS_ILLEGAL_MOVE);
            qs_verifier_toggle(self, point, colour);
            *turn ^= list == MOVE_LIST;
        }
        if (at.is_damaged)
            return reject(self, QS_DAMAGED_PROOF);
    }
    for (int cell = 0; cell < board->cell_count; cell++)
        if (board->stones[cell] <= QS_WHITE && qs_referee_wins(board, cell, board->stones[cell]))
            return reject_at(self, QS_ILLEGAL_MOVE, cell);
    return true;
}

bool qs_verify_file(verifier *self)
{
    uint32_t summed = self->file->size - PROOF_CHECKSUM_BYTES;
    if (adler32_of(self->file->bytes, summed) !=
        little_endian(self->file->bytes + summed, PROOF_CHECKSUM_BYTES))
        return reject(self, QS_DAMAGED_PROOF);
    qs_colour turn;
    if (!check_position(self, &turn))
        return false;
    relevance_zone zone = {0};
    proof_cursor root = qs_proof_cursor(self->file, self->file->root);
    proof_branch first;
    bool holds;
    if (turn != self->file->winner)
        holds = qs_verify_node(self, self->file->root, &zone);
    else if (qs_proof_next_branch(&root, &first) && first.defence == QS_PASS && !root.left)
        holds = qs_verify_answer(self, first.answer, first.next, &zone);
    else
        holds = reject(self, root.is_damaged ? QS_DAMAGED_PROOF : QS_NO_WIN);
    self->result->plies = holds ? zone.plies : 0;
    return holds;
}

#endif
