/* Runs the proof search with each side in turn as the attacker. If neither wins, it is a draw. */
#include "mnk/prover/prover.h"

#include "base/memory.h"
#include "base/regions.h"
#include "mnk/prover/proof_search.h"

/* Iterative widening. A side that succeeds with only its few best moves succeeds, and such a search
 * is far smaller. Most draws need no more than a defender who only blocks (Maker-Breaker). */
typedef struct stage {
    int side; /* that is limited */
    int width;
    bool only_blocks;
} stage;

static const stage stages[] = {
    {BREAKER, 3, true}, {MAKER, 2}, {MAKER, 3}, {MAKER, 5}, {MAKER, 8}, {BREAKER, ANY_WIDTH},
};

enum { MIN_ENTRIES = 64 };

struct mnk_prover {
    proof_search search;
    int cell_count;
    int16_t points[MAX_CELLS];
    uint8_t cells[POINT_LIMIT];
    cell_set *stack;
};

/* Gives the empty points of the row of k from `start`, unless the colour cannot complete it. */
static int row_gaps(const row_grid *grid, int start, int direction, int colour, int *gaps)
{
    int count = 0;
    for (int i = 0, point = start; i < grid->k; i++, point += direction_step(direction)) {
        if (grid_at(grid, point) == QS_EMPTY)
            gaps[count++] = point;
        else if (grid_at(grid, point) != colour)
            return 0;
    }
    return count;
}

/* Finds the points that matter, and returns how many winning sets there are. */
static int find_winning_sets(const row_grid *grid, point_set *points)
{
    int sets = 0, gaps[QS_MAX_SIZE];
    *points = (point_set){0};
    for (int start = 0; start < STRIDE * grid->height; start++) {
        for (int i = 0; i < 2 * DIRECTIONS; i++) {
            int count = row_gaps(grid, start, i / 2, i % 2, gaps);
            sets += count > 0;
            while (count--)
                set_add(points, gaps[count]);
        }
    }
    return sets;
}

bool qs_prover_applies(const row_grid *grid)
{
    point_set points;
    find_winning_sets(grid, &points);
    return grid->rules == QS_FREESTYLE && qs_set_count(&points) <= MAX_CELLS;
}

static void number_cells(mnk_prover *prover, const point_set *points)
{
    prover->cell_count = set_list(points, QS_MAX_SIZE, prover->points);
    for (int point = 0; point < POINT_LIMIT; point++)
        prover->cells[point] = NO_CELL_TO_PLAY;
    for (int cell = 0; cell < prover->cell_count; cell++)
        prover->cells[prover->points[cell]] = (uint8_t)cell;
}

static void find_symmetries(mnk_prover *prover, const row_grid *grid)
{
    proof_search *self = &prover->search;
    self->symmetry_count = 0;
    for (int symmetry = 0; symmetry < symmetry_count(grid->width, grid->height); symmetry++) {
        int cell = 0;
        for (; cell < prover->cell_count; cell++) {
            int point = symmetry_apply(symmetry, prover->points[cell], grid->width, grid->height);
            uint8_t image = prover->cells[point];
            if (image == NO_CELL_TO_PLAY)
                break;
            self->images[self->symmetry_count][cell] = image;
            self->origins[self->symmetry_count][image] = (uint8_t)cell;
        }
        self->symmetry_count += cell == prover->cell_count;
    }
}

/* A table beyond need would only take time to clear. */
static size_t entries_wanted(const mnk_prover *prover, const search_budget *budget)
{
    uint64_t nodes = qs_budget_expected_nodes(budget) / 4;
    uint64_t positions = UINT64_C(1) << min_int(prover->cell_count * 2 / 3, 30);
    return MIN_ENTRIES + (size_t)(nodes < positions ? nodes : positions);
}

mnk_prover *qs_prover_make(const row_grid *grid, arena memory, node_meter *meter)
{
    mnk_prover *prover = qs_prover_applies(grid) ? arena_take(&memory, sizeof *prover) : NULL;
    if (!prover)
        return NULL;
    point_set points;
    int sets = find_winning_sets(grid, &points);
    number_cells(prover, &points);
    size_t stack_size = (size_t)(2 * sets + 2) * (size_t)(prover->cell_count + 2);
    prover->stack = arena_take(&memory, stack_size * sizeof *prover->stack);
    size_t entries =
        memory.left < CACHE_LINE ? 0 : (memory.left - CACHE_LINE) / sizeof(proof_entry);
    size_t wanted = entries_wanted(prover, meter->budget);
    if (!prover->stack || entries < MIN_ENTRIES)
        return NULL;
    proof_search *self = &prover->search;
    self->meter = meter;
    self->entry_count = (uint32_t)(entries < wanted ? entries : wanted) & ~1U;
    self->entries = arena_take(&memory, self->entry_count * sizeof(proof_entry));
    zero_bytes(self->entries, self->entry_count * sizeof(proof_entry));
    find_symmetries(prover, grid);
    return prover;
}

static winning_sets winning_sets_of(const mnk_prover *prover, const row_grid *grid, int colour,
                                    cell_set *stack)
{
    winning_sets list = {stack, 0};
    int gaps[QS_MAX_SIZE];
    for (int start = 0; start < STRIDE * grid->height; start++) {
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            cell_set set = 0;
            for (int count = row_gaps(grid, start, direction, colour, gaps); count--;)
                set |= only_cell(prover->cells[gaps[count]]);
            if (set)
                qs_sets_add(&list, set);
        }
    }
    return list;
}

static proof_result attack(mnk_prover *prover, const row_game *game, int attacker)
{
    proof_search *self = &prover->search;
    winning_sets sides[2] = {winning_sets_of(prover, &game->grid, attacker, prover->stack)};
    cell_set *stack = prover->stack + sides[MAKER].count;
    winning_sets defences = winning_sets_of(prover, &game->grid, opponent(attacker), stack);
    stack += defences.count;
    for (const stage *next = stages;; next++) {
        sides[BREAKER] = next->only_blocks ? (winning_sets){0} : defences;
        self->widths[next->side] = next->width;
        self->widths[!next->side] = ANY_WIDTH;
        proof_result result =
            qs_proof_search(self, sides, game->turn == attacker ? MAKER : BREAKER, 0, stack);
        if (result.winner == next->side || next->width == ANY_WIDTH || self->meter->stopped)
            return result;
    }
}

static int point_of_cell(const mnk_prover *prover, int cell)
{
    return cell == NO_CELL_TO_PLAY ? QS_NO_POINT : prover->points[cell];
}

mnk_value qs_prover_value(mnk_prover *prover, const row_game *game)
{
    proof_result result = attack(prover, game, game->turn);
    qs_proof proven = QS_PROVEN_WIN;
    if (result.winner != MAKER) {
        /* Strategy stealing: on an empty board the second player cannot have a win, since the first
         * could play any move and then follow the same strategy. */
        bool is_empty = game->empty_points == game->grid.width * game->grid.height;
        result = is_empty ? result : attack(prover, game, opponent(game->turn));
        proven = result.winner == MAKER ? QS_PROVEN_LOSS : QS_PROVEN_DRAW;
    }
    if (prover->search.meter->stopped)
        return (mnk_value){QS_UNPROVEN, QS_NO_POINT, 0};
    return (mnk_value){proven, point_of_cell(prover, result.cell),
                       proven == QS_PROVEN_DRAW ? 0 : result.plies};
}

int qs_prover_line(mnk_prover *prover, const row_game *game, qs_colour winner, qs_move *moves,
                   int most)
{
    row_game line = *game;
    int length = 0;
    for (; length < most && line.result == QS_PLAYING; length++) {
        moves[length] = point_of_cell(prover, attack(prover, &line, winner).cell);
        if (prover->search.meter->stopped || qs_row_play(&line, moves[length]) != QS_OK)
            break;
    }
    return length;
}
