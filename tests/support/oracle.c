#include "tests/support/oracle.h"

#include "base/random.h"

/* NOLINTBEGIN(bugprone-macro-parentheses): it declares the point */
#define FOR_EACH_EMPTY(point, grid)                                                                \
    for (int point = 0; (point) < STRIDE * (grid)->height; (point)++)                              \
        if ((grid)->stones[point] == QS_EMPTY)
/* NOLINTEND(bugprone-macro-parentheses) */

static const int steps[][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};

static int along(const row_grid *grid, int point, int direction, int distance)
{
    int x = point_x(point) + distance * steps[direction][0];
    int y = point_y(point) + distance * steps[direction][1];
    return x >= 0 && x < grid->width && y >= 0 && y < grid->height ? QS_POINT(x, y) : QS_NO_POINT;
}

static int stone_along(const row_grid *grid, int point, int direction, int distance)
{
    int found = along(grid, point, direction, distance);
    return found == QS_NO_POINT ? OFF_BOARD : grid->stones[found];
}

static int count_along(const row_grid *grid, int point, int direction, int from, int length,
                       int what)
{
    int count = 0;
    for (int i = from; i < from + length; i++)
        count += stone_along(grid, point, direction, i) == what;
    return count;
}

bool oracle_has_row(const row_grid *grid, int colour)
{
    bool exact = grid->rules == QS_STANDARD || grid->rules == QS_CARO_EXACT ||
                 (grid->rules == QS_RENJU && colour == QS_BLACK);
    for (int point = 0; point < POINT_LIMIT; point++) {
        for (int d = 0; d < 4 && grid->stones[point] == colour; d++) {
            if (count_along(grid, point, d, 0, grid->k, colour) < grid->k)
                continue;
            int before = stone_along(grid, point, d, -1),
                after = stone_along(grid, point, d, grid->k);
            bool longer = before == colour || after == colour;
            bool shut = before == 1 - colour && after == 1 - colour && grid->rules >= QS_CARO;
            if (longer ? !exact : !shut)
                return true;
        }
    }
    return false;
}

static bool has_black(const row_grid *grid, int point, int direction, int distance)
{
    return stone_along(grid, point, direction, distance) == QS_BLACK;
}

/* Whether the five points from `from` hold so many black stones, no others, and none beside them.
 */
static bool is_window(const row_grid *grid, int point, int d, int from, int black)
{
    return count_along(grid, point, d, from, 5, QS_BLACK) == black &&
           count_along(grid, point, d, from, 5, QS_EMPTY) == 5 - black &&
           !has_black(grid, point, d, from - 1) && !has_black(grid, point, d, from + 5);
}

static bool is_straight_four(const row_grid *grid, int point, int d, int from)
{
    return count_along(grid, point, d, from, 4, QS_BLACK) == 4 &&
           is_window(grid, point, d, from - 1, 4) && is_window(grid, point, d, from, 4);
}

static bool is_in_five(const row_grid *grid, int point)
{
    for (int d = 0; d < 4; d++)
        for (int from = -4; from <= 0; from++)
            if (is_window(grid, point, d, from, 5))
                return true;
    return false;
}

static bool is_real_three(row_grid *grid, int point, int d)
{
    for (int from = -3; from <= 0; from++) {
        for (int i = from; i < from + 4; i++) {
            if (stone_along(grid, point, d, i) != QS_EMPTY)
                continue;
            int next = along(grid, point, d, i);
            grid->stones[next] = QS_BLACK;
            bool extends = is_straight_four(grid, point, d, from) && !is_in_five(grid, next);
            grid->stones[next] = QS_EMPTY;
            if (extends && oracle_foul(grid, next) == QS_NO_FOUL)
                return true;
        }
    }
    return false;
}

static qs_foul foul_of_stone(row_grid *grid, int point)
{
    if (is_in_five(grid, point))
        return QS_NO_FOUL;
    int fours = 0, threes = 0;
    for (int d = 0; d < 4; d++) {
        for (int from = -5; from <= 0; from++)
            if (count_along(grid, point, d, from, 6, QS_BLACK) == 6)
                return QS_OVERLINE;
        for (int from = -4; from <= 0; from++)
            fours += is_window(grid, point, d, from, 4) -
                     (from > -4 && is_straight_four(grid, point, d, from));
    }
    if (fours > 1)
        return QS_DOUBLE_FOUR;
    for (int d = 0; d < 4; d++)
        threes += is_real_three(grid, point, d);
    return threes > 1 ? QS_DOUBLE_THREE : QS_NO_FOUL;
}

qs_foul oracle_foul(row_grid *grid, int point)
{
    grid->stones[point] = QS_BLACK;
    qs_foul foul = foul_of_stone(grid, point);
    grid->stones[point] = QS_EMPTY;
    return foul;
}

static int final_value(const row_game *game)
{
    return game->result == QS_DRAWN ? 0 : game->result == QS_BLACK_WON + game->turn ? 1 : -1;
}

/* Each call of oracle_value hashes from a new start, so that old notes match nothing. */
static int value_from(row_game *game, uint64_t key)
{
    static struct {
        uint64_t key;
        int value;
    } notes[1 << 20];
    if (game->result != QS_PLAYING)
        return final_value(game);
    size_t slot = key % COUNT_OF(notes);
    if (notes[slot].key == key)
        return notes[slot].value;
    int best = -1;
    FOR_EACH_EMPTY (point, &game->grid) {
        if (qs_grid_wins(&game->grid, point, game->turn))
            return 1;
    }
    FOR_EACH_EMPTY (point, &game->grid) {
        qs_row_play(game, point);
        best = max_int(
            best, -value_from(game, key ^ hash_of(2 * (uint64_t)point + (uint64_t)game->turn)));
        qs_row_undo(game);
        if (best == 1)
            break;
    }
    notes[slot].key = key;
    notes[slot].value = best;
    return best;
}

int oracle_value(row_game *game)
{
    static uint64_t random = UINT64_C(1) << 40;
    return value_from(game, random_next(&random));
}

bool oracle_loses_within(row_game *game, int plies)
{
    if (game->result != QS_PLAYING)
        return final_value(game) < 0;
    /* Blocks first: it changes no answer, and saves most of the work. */
    for (int blocks = 1; blocks >= 0; blocks--) {
        FOR_EACH_EMPTY (point, &game->grid) {
            if (qs_grid_wins(&game->grid, point, opponent(game->turn)) != blocks)
                continue;
            qs_row_play(game, point);
            bool lost = plies > 0 && oracle_wins_within(game, plies - 1);
            qs_row_undo(game);
            if (!lost)
                return false;
        }
    }
    return true;
}

static bool can_make_five(const row_game *game, int colour)
{
    FOR_EACH_EMPTY (point, &game->grid) {
        if (qs_grid_wins(&game->grid, point, colour))
            return true;
    }
    return false;
}

bool oracle_wins_within(row_game *game, int plies)
{
    if (game->result != QS_PLAYING)
        return final_value(game) > 0;
    bool wins = plies > 0 && can_make_five(game, game->turn);
    FOR_EACH_EMPTY (point, &game->grid) {
        if (wins || plies < 2)
            break;
        qs_row_play(game, point);
        wins = oracle_loses_within(game, plies - 1);
        qs_row_undo(game);
    }
    return wins;
}

static bool loses_to_fours(row_game *game)
{
    FOR_EACH_EMPTY (point, &game->grid) {
        qs_row_play(game, point);
        bool lost = game->result == QS_PLAYING ? oracle_wins_by_fours(game) : final_value(game) > 0;
        qs_row_undo(game);
        if (!lost)
            return false;
    }
    return true;
}

bool oracle_wins_by_fours(row_game *game)
{
    int attacker = game->turn;
    bool wins = can_make_five(game, attacker);
    FOR_EACH_EMPTY (point, &game->grid) {
        if (wins)
            break;
        qs_row_play(game, point);
        wins = game->result == QS_PLAYING && can_make_five(game, attacker) && loses_to_fours(game);
        qs_row_undo(game);
    }
    return wins;
}

static bool is_threatened(row_game *game, qs_threats threats)
{
    row_game passed = *game;
    passed.turn = opponent(game->turn);
    return threats == QS_VCF ? can_make_five(game, passed.turn) : oracle_wins_by_fours(&passed);
}

static bool loses_to_threats(row_game *game, qs_threats threats, int plies)
{
    if (game->result != QS_PLAYING)
        return final_value(game) < 0;
    bool lost = is_threatened(game, threats);
    FOR_EACH_EMPTY (point, &game->grid) {
        if (!lost)
            break;
        qs_row_play(game, point);
        lost = oracle_wins_by_threats(game, threats, plies - 1);
        qs_row_undo(game);
    }
    return lost;
}

bool oracle_wins_by_threats(row_game *game, qs_threats threats, int plies)
{
    if (game->result != QS_PLAYING)
        return final_value(game) > 0;
    bool wins = plies > 0 && can_make_five(game, game->turn);
    FOR_EACH_EMPTY (point, &game->grid) {
        if (wins || plies < 2)
            break;
        qs_row_play(game, point);
        wins = loses_to_threats(game, threats, plies - 1);
        qs_row_undo(game);
    }
    return wins;
}
