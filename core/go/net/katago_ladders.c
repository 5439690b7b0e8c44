#include "go/net/katago_ladders.h"

#include "base/memory.h"
#include "base/regions.h"

#if QS_NETWORKS
/* Past any of these limits, the chain is taken to escape. */
enum { CHASE_NODES = 5000, CHASE_DEPTH = 240, CHASE_ESCAPES = 12 };

typedef struct chaser {
    ladder_board board;
    int prey; /* a stone of the chain that is chased */
    int nodes, depth;

    /* For undo: 4 * cell + what it held, for each change. */
    int logged;
    uint16_t log[MAX_POINTS + 2 * CHASE_DEPTH];

    /* The last walk over a chain: the stones that it met, and the cells that it stamped. */
    int chain_size;
    uint16_t chain[MAX_POINTS], prey_stones[MAX_POINTS];
    uint32_t stamp, stamps[CELL_LIMIT];
} chaser;

/* Lists up to `most` liberties. If there are fewer, it has met the whole chain. */
static int walk_chain(chaser *self, int stone, int *liberties, int most)
{
    const uint8_t *stones = self->board.stones;
    uint32_t stamp = self->stamps[stone] = ++self->stamp;
    int count = 0, size = 1, colour = stones[stone];
    self->chain[0] = (uint16_t)stone;
    for (int i = 0; i < size; i++) {
        UNROLLED
        for (int side = 0; side < 4; side++) {
            int cell = adjacent(self->chain[i], side);
            if ((stones[cell] != colour && stones[cell] != QS_EMPTY) || self->stamps[cell] == stamp)
                continue;
            self->stamps[cell] = stamp;
            if (stones[cell] == colour) {
                self->chain[size++] = (uint16_t)cell;
                continue;
            }
            liberties[count++] = cell;
            if (count == most)
                return count;
        }
    }
    self->chain_size = size;
    return count;
}

static int sides_holding(const chaser *self, int cell, int stone)
{
    int count = 0;
    for (int side = 0; side < 4; side++)
        count += self->board.stones[adjacent(cell, side)] == stone;
    return count;
}

static void change_cell(chaser *self, int cell, int stone)
{
    QS_ASSERT(self->logged < COUNT_OF(self->log));
    self->log[self->logged++] = (uint16_t)(4 * cell + self->board.stones[cell]);
    self->board.stones[cell] = (uint8_t)stone;
}

typedef struct chase_mark {
    int logged, ko_cell;
} chase_mark;

static chase_mark chase_play(chaser *self, int cell, int colour)
{
    chase_mark before = {self->logged, self->board.ko_cell};
    change_cell(self, cell, colour);
    int liberty, captured = 0;
    for (int side = 0; side < 4; side++) {
        int neighbour = adjacent(cell, side);
        if (self->board.stones[neighbour] != opponent(colour) ||
            walk_chain(self, neighbour, &liberty, 1))
            continue;
        for (int i = 0; i < self->chain_size; i++)
            change_cell(self, self->chain[i], QS_EMPTY);
        captured += self->chain_size;
    }
    bool is_ko = captured == 1 && !sides_holding(self, cell, colour) &&
                 sides_holding(self, cell, QS_EMPTY) == 1;
    self->board.ko_cell = is_ko ? self->log[self->logged - 1] / 4 : NO_CELL;
    self->nodes++;
    self->depth++;
    return before;
}

static void chase_undo(chaser *self, chase_mark before)
{
    while (self->logged > before.logged) {
        int change = self->log[--self->logged];
        self->board.stones[change / 4] = (uint8_t)(change % 4);
    }
    self->board.ko_cell = before.ko_cell;
    self->depth--;
}

/* Adds to a list the moves that capture a neighbour of the prey, and returns its length. */
static int add_captures(chaser *self, uint16_t moves[CHASE_ESCAPES], int count)
{
    int attacker = opponent(self->board.stones[self->prey]), liberties[3];
    walk_chain(self, self->prey, liberties, 3);
    uint32_t first_walk = self->stamp;
    int size = self->chain_size;
    copy_bytes(self->prey_stones, self->chain, (size_t)size * sizeof *self->chain);
    for (int i = 0; i < 4 * size && count < CHASE_ESCAPES; i++) {
        int cell = adjacent(self->prey_stones[i / 4], i % 4);
        if (self->board.stones[cell] != attacker || self->stamps[cell] > first_walk)
            continue;
        bool is_new = walk_chain(self, cell, liberties, 2) == 1;
        for (int j = 0; j < count && is_new; j++)
            is_new = moves[j] != liberties[0];
        if (is_new)
            moves[count++] = (uint16_t)liberties[0];
    }
    return count;
}

/* Whether the attacker takes a ko at one of the prey's liberties, which gains none by filling it.
 */
static bool is_losing_ko(chaser *self, int cell)
{
    int defender = self->board.stones[self->prey], liberties[3];
    if (sides_holding(self, cell, QS_EMPTY) || sides_holding(self, cell, opponent(defender)))
        return false;
    chase_mark before = chase_play(self, cell, opponent(defender));
    bool is_ko = self->board.ko_cell != NO_CELL;
    chase_undo(self, before);
    if (!is_ko)
        return false;
    chase_play(self, cell, defender);
    int count = walk_chain(self, cell, liberties, 3);
    chase_undo(self, before);
    return count <= 2;
}

static bool atari_catches(chaser *self, int cell, int way_out);

/* With the attacker to move. */
static bool is_caught(chaser *self)
{
    int liberties[3], count = walk_chain(self, self->prey, liberties, 3);
    if (count != 2)
        return count < 2;
    uint16_t captures[CHASE_ESCAPES];
    if (is_losing_ko(self, liberties[0]) && is_losing_ko(self, liberties[1]) &&
        !add_captures(self, captures, 0))
        return true;
    int roomier =
        sides_holding(self, liberties[1], QS_EMPTY) > sides_holding(self, liberties[0], QS_EMPTY);
    return atari_catches(self, liberties[roomier], liberties[!roomier]) ||
           atari_catches(self, liberties[!roomier], liberties[roomier]);
}

/* With the prey in atari, and to move. */
static bool prey_escapes(chaser *self, int liberty)
{
    if (sides_holding(self, liberty, QS_EMPTY) == 3)
        return true;
    uint16_t moves[CHASE_ESCAPES] = {(uint16_t)liberty};
    int count = add_captures(self, moves, 1);
    bool is_free = count == CHASE_ESCAPES || self->nodes > CHASE_NODES ||
                   self->depth + 4 > CHASE_DEPTH; /* it and the replies must fit the log */
    while (count-- && !is_free) {
        chase_mark before = chase_play(self, moves[count], self->board.stones[self->prey]);
        is_free = !is_caught(self);
        chase_undo(self, before);
    }
    return is_free;
}

/* The first atari may take a ko: the prey then just retakes it. */
static bool atari_catches(chaser *self, int cell, int way_out)
{
    int apart = abs_int(cell - way_out);
    bool is_roomy = sides_holding(self, way_out, QS_EMPTY) == 3 && apart != 1 && apart != STRIDE;
    if (is_roomy || cell == self->board.ko_cell)
        return false;
    int liberties[2];
    chase_mark before = chase_play(self, cell, opponent(self->board.stones[self->prey]));
    bool catches = (self->depth == 1 || self->board.ko_cell == NO_CELL) &&
                   walk_chain(self, cell, liberties, 1) &&
                   walk_chain(self, self->prey, liberties, 2) == 1 &&
                   !prey_escapes(self, liberties[0]);
    chase_undo(self, before);
    return catches;
}

/* Adds the stones that it meets to `read`. */
static void read_chain(chaser *self, int stone, point_set *read, ladder_report *report)
{
    int liberties[3], count = walk_chain(self, stone, liberties, 3);
    if (count == 0 || count == 3)
        return;
    point_set chain = {0};
    for (int i = 0; i < self->chain_size; i++)
        set_add(&chain, point_of(self->chain[i]));
    *read = qs_set_or(read, &chain);
    self->prey = stone;
    bool is_laddered = false;
    for (int i = 0; i < count; i++) {
        self->nodes = 0;
        if (count == 1 ? prey_escapes(self, liberties[i])
                       : !atari_catches(self, liberties[i], liberties[!i]))
            continue;
        is_laddered = true;
        if (count == 2)
            set_add(&report->starts[self->board.stones[stone]], point_of(liberties[i]));
    }
    if (is_laddered)
        report->laddered = qs_set_or(&report->laddered, &chain);
}

/* A chain is read from its first stone, which has none of its colour below it or to its left. */
ladder_report qs_katago_ladders(const ladder_board *board)
{
    chaser self = {.board = *board};
    ladder_report report = {0};
    point_set read = {0};
    const uint8_t *stones = board->stones;
    for (int cell = FIRST_CELL; cell < cell_of(QS_POINT(-1, board->height)); cell++)
        if (stones[cell] <= QS_WHITE && stones[cell - 1] != stones[cell] &&
            stones[cell - STRIDE] != stones[cell] && !set_has(&read, point_of(cell)))
            read_chain(&self, cell, &read, &report);
    return report;
}
#endif
