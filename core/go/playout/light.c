/* A light playout needs far less of a board than a game does, and so has a leaner one of its own.
 * Chains count only their pseudo-liberties, as in Lukasz Lew's libego. Random moves defeat the
 * branch predictor, so the common cases take no branch. */
#include "go/playout/light.h"

#include "base/memory.h"
#include "go/playout/tuning.h"

/* A chain's tally is its stones plus LIBERTY for each pseudo-liberty but one. So one addition
 * merges two, and a chain without a liberty has a negative tally. */
enum { LIBERTY = 1 << 12, STONES = LIBERTY - 1, NO_CHAIN = 1 << 24 };

/* An empty cell is its own head, so that its neighbours can update its tally without a test. */
typedef struct light_cell {
    struct light_cell *head;
    int32_t tally;
    uint16_t next; /* the next stone of the chain */
    uint16_t eye;  /* a solid eye of the chain, or NO_CELL if none has been met */
} light_cell;

/* What a cell has around it of one colour: a bit for each side with a stone or the edge, plus
 * DIAGONAL for each diagonal stone, and once more for any edge. */
enum { EAST = 1, WEST = 2, NORTH = 4, SOUTH = 8, SIDES = 15, DIAGONAL = 16 };

typedef struct light_board {
    light_cell cells[CELL_LIMIT];
    uint8_t around[2][CELL_LIMIT];
    uint16_t free_cells[MAX_POINTS];
    size_t free_count;
    size_t ko_cell;
    int stones[2];
} light_board;

/* The neighbour at the lowest of some sides, or with no side the cell itself. */
static inline light_cell *neighbour(light_cell *cell, unsigned sides)
{
    enum { E = 1, W = -1, N = STRIDE, S = -STRIDE };
    static const int8_t steps[] = {0, E, W, E, N, E, W, E, S, E, W, E, N, E, W, E};
    return cell + steps[sides];
}

static inline int count_other_sides(unsigned sides)
{
    static const uint8_t counts[] = {4, 3, 3, 2, 3, 2, 2, 1, 3, 2, 2, 1, 2, 1, 1, 0};
    return counts[sides & SIDES];
}

static inline void add_liberties_around(light_cell *cell, int count)
{
    UNROLLED
    for (int side = 0; side < 4; side++)
        cell[adjacent(0, side)].head->tally += count * LIBERTY;
}

static inline unsigned sides_without_liberty(const light_cell *cell)
{
    unsigned sides = 0;
    UNROLLED
    for (int side = 4; side--;)
        sides = 2 * sides + (cell[adjacent(0, side)].head->tally < 0);
    return sides;
}

/* Tells the eight cells around of a stone that comes or goes, a row at a time. */
static inline void add_stones(light_board *board, size_t cell, int colour, int count)
{
    static const uint8_t seen_as[3][4] = {
        {DIAGONAL, NORTH, DIAGONAL}, {EAST, 0, WEST}, {DIAGONAL, SOUTH, DIAGONAL}};
    uint8_t *first = board->around[colour] + (cell - FIRST_CELL);
    UNROLLED
    for (size_t row = 0; row < 3; row++, first += STRIDE) {
        uint32_t around, change;
        copy_bytes(&around, first, sizeof around);
        copy_bytes(&change, seen_as[row], sizeof change);
        around += (uint32_t)count * change;
        copy_bytes(first, &around, sizeof around);
    }
    board->stones[colour] += count;
}

static void lay_edge(light_board *board, size_t first, size_t step, int count, unsigned side)
{
    for (size_t cell = first; count--; cell += step) {
        neighbour(&board->cells[cell], side)->head = &board->cells[NO_CELL];
        board->around[QS_BLACK][cell] = board->around[QS_WHITE][cell] |= (uint8_t)(side | DIAGONAL);
    }
}

static void set_up(light_board *board, const go_board *start, int colour)
{
    size_t top_right = (size_t)cell_of(QS_POINT(start->width - 1, start->height - 1));
    zero_bytes(board->around, sizeof board->around);
    board->cells[NO_CELL].tally = NO_CHAIN;
    lay_edge(board, FIRST_CELL, 1, start->width, SOUTH);
    lay_edge(board, FIRST_CELL, STRIDE, start->height, WEST);
    lay_edge(board, top_right, -(size_t)1, start->width, NORTH);
    lay_edge(board, top_right, -(size_t)STRIDE, start->height, EAST);
    board->stones[QS_BLACK] = board->stones[QS_WHITE] = 0;
    for (size_t first = FIRST_CELL; first <= top_right; first += STRIDE) {
        for (size_t cell = first, end = first + (size_t)start->width; cell < end; cell++) {
            size_t head = start->head[cell];
            if (head == NO_CELL) {
                board->cells[cell] = (light_cell){&board->cells[cell], NO_CHAIN};
                continue;
            }
            int liberties = (int)pseudo_liberty_count(start->sums[head]);
            board->cells[cell] =
                (light_cell){&board->cells[head], (liberties - 1) * LIBERTY + start->sizes[head],
                             start->next[cell]};
            add_stones(board, cell, start->stones[cell], 1);
        }
    }
    board->free_count = (size_t)start->free_count;
    copy_bytes(board->free_cells, start->free_cells, board->free_count * sizeof *board->free_cells);
    board->ko_cell = start->ko_colour == colour ? (size_t)start->ko_cell : NO_CELL;
}

/* Union by size. */
static inline void merge(light_board *board, light_cell *a, light_cell *b)
{
    light_cell *const heads[] = {a, b};
    bool keeps_b = (a->tally & STONES) < (b->tally & STONES);
    light_cell *kept = heads[keeps_b], *joined = heads[!keeps_b], *stone = joined;
    kept->tally += joined->tally + LIBERTY;
    do
        stone->head = kept;
    while ((stone = &board->cells[stone->next]) != joined);
    uint16_t after_kept = kept->next;
    kept->next = joined->next;
    joined->next = after_kept;
}

/* The stone joins its first friend's chain or, by the same steps, an empty chain of its own. */
static inline void join(light_board *board, size_t at, unsigned friends, unsigned taken_sides)
{
    light_cell *cell = &board->cells[at], *head = neighbour(cell, friends)->head;
    QS_ASSERT(cell->head == cell && !cell->eye);
    cell->tally = -LIBERTY;
    head->tally += 1 + count_other_sides(taken_sides) * LIBERTY;
    cell->head = head;
    cell->next = (uint16_t)at;
    cell->next = head->next;
    head->next = (uint16_t)at;
    friends &= (unsigned)((cell[-1].head != head) * WEST + (cell[STRIDE].head != head) * NORTH +
                          (cell[-STRIDE].head != head) * SOUTH);
    for (; friends; friends &= friends - 1)
        if (neighbour(cell, friends)->head != cell->head)
            merge(board, neighbour(cell, friends)->head, cell->head);
}

static inline void remove_chain(light_board *board, const light_cell *head, int colour)
{
    light_cell *stone;
    size_t at = head->next;
    do {
        stone = &board->cells[at];
        size_t next = stone->next;
        *stone = (light_cell){stone, NO_CHAIN};
        board->free_cells[board->free_count++] = (uint16_t)at;
        add_stones(board, at, colour, -1);
        add_liberties_around(stone, 1);
        at = next;
    } while (stone != head);
}

/* The chains around have lost the cell as a liberty already. */
static inline void play(light_board *board, size_t at, int colour, unsigned own, unsigned other)
{
    light_cell *cell = &board->cells[at];
    unsigned captured = sides_without_liberty(cell) & other;
    add_stones(board, at, colour, 1);
    join(board, at, own & ~other & SIDES, own | other);
    board->ko_cell = NO_CELL;
    if (!captured)
        return;
    size_t first = board->free_count;
    for (; captured; captured &= captured - 1)
        if (neighbour(cell, captured)->head->tally < 0)
            remove_chain(board, neighbour(cell, captured)->head, opponent(colour));
    bool is_ko = (board->free_count == first + 1) & ((other & SIDES) == SIDES);
    board->ko_cell = is_ko ? board->free_cells[first] : NO_CELL;
}

/* As go_is_eye. */
static inline bool is_eye(unsigned own, unsigned other)
{
    return (own & SIDES) == SIDES && other < 2 * DIAGONAL;
}

/* An eye of either colour's is solid if its owner holds so many diagonals that it cannot become
 * false. One chain then surrounds it. */
static inline bool is_solid_eye(unsigned own, unsigned other)
{
    unsigned owner = own > other ? own : other;
    return (owner & SIDES) == SIDES && owner >= 3 * DIAGONAL;
}

/* A chain with two solid eyes can never be taken, so neither side will ever play in them. The first
 * that is met is noted, and the others are spare. */
static inline bool is_spare_eye(light_cell *head, size_t at)
{
    head->eye = head->eye ? head->eye : (uint16_t)at;
    return head->eye != at;
}

/* Takes a cell with no empty neighbour from the liberties of the chains around it, unless a stone
 * there would capture nothing and find no friend with another liberty. */
static inline bool take_unless_suicide(light_cell *cell, unsigned own, unsigned other)
{
    add_liberties_around(cell, -1);
    if ((sides_without_liberty(cell) ^ own) & (own ^ other) & SIDES)
        return true;
    add_liberties_around(cell, 1);
    return false;
}

/* Draws without replacement: each cell is swapped to the end of those left. Late in a playout most
 * free cells are eyes, so spare ones are counted as stones, and never drawn again. Gives the move,
 * or NO_CELL for a pass. */
static inline size_t play_at_random(light_board *board, int colour, qs_random *random)
{
    uint16_t *free_cells = board->free_cells;
    const uint8_t *owns = board->around[colour], *others = board->around[opponent(colour)];
    for (size_t left = board->free_count; left; left--) {
        size_t index = (unsigned)draw_below(random, (int)left), at = free_cells[index];
        light_cell *cell = &board->cells[at];
        unsigned own = owns[at], other = others[at];
        free_cells[index] = free_cells[left - 1];
        free_cells[left - 1] = (uint16_t)at;
        if (~(own | other) & SIDES) {
            add_liberties_around(cell, -1);
        } else if (is_solid_eye(own, other)) {
            light_cell *head = neighbour(cell, (own ^ other) & SIDES)->head;
            if (is_spare_eye(head, at)) {
                free_cells[left - 1] = free_cells[--board->free_count];
                add_stones(board, at, colour ^ (other > own), 1);
                continue;
            }
            bool is_in_atari = head->tally < count_other_sides(own & other) * LIBERTY;
            if (!(is_in_atari & (other > own)))
                continue;
            add_liberties_around(cell, -1);
        } else if (is_eye(own, other) || at == board->ko_cell ||
                   !take_unless_suicide(cell, own, other)) {
            continue;
        }
        free_cells[left - 1] = free_cells[--board->free_count];
        play(board, at, colour, own, other);
        return at;
    }
    return board->ko_cell = NO_CELL;
}

light_result qs_go_light_playout(const go_board *start, int colour, qs_random *random,
                                 qs_point *moves)
{
    light_board board;
    set_up(&board, start, colour);
    int count = 0, most = PLAYOUT_MOVES_PER_POINT * start->width * start->height;
    for (int passes = 0; passes < 2 && count < most; count++, colour = opponent(colour)) {
        size_t at = play_at_random(&board, colour, random);
        passes = at == NO_CELL ? passes + 1 : 0;
        if (moves)
            moves[count] = (qs_point)(at == NO_CELL ? QS_PASS : point_of((int)at));
    }
    int lead = board.stones[QS_BLACK] - board.stones[QS_WHITE];
    for (size_t i = 0; i < board.free_count; i++) {
        unsigned black = board.around[QS_BLACK][board.free_cells[i]],
                 white = board.around[QS_WHITE][board.free_cells[i]];
        lead += !!(black & ~white & SIDES) - !!(white & ~black & SIDES);
    }
    return (light_result){lead, count};
}
