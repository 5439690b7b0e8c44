#include "proof/verify/referee.h"

#include "base/config.h"

#if !QS_SMALL

void qs_referee_init(referee *self, const qs_board_options *game)
{
    int stride = game->width + 1;
    *self = (referee){*game, stride * game->height, {1, stride, stride + 1, stride - 1}};
    self->stones = self->padded + CELL_MARGIN;
    for (int cell = -CELL_MARGIN; cell < MOST_CELLS + CELL_MARGIN; cell++) {
        bool is_on_board = cell >= 0 && cell < self->cell_count && cell % stride < game->width;
        self->stones[cell] = is_on_board ? QS_EMPTY : WALL;
    }
}

static int look_at(referee *self, int cell)
{
    if (self->seen && self->stones[cell] == QS_EMPTY)
        self->seen[cell] = 1;
    return self->stones[cell];
}

typedef struct referee_run {
    int length, ends[2]; /* the cells just past it */
} referee_run;

/* The unbroken stones through a cell, which itself counts as one. */
static referee_run run_through(referee *self, int cell, int step, qs_colour colour)
{
    referee_run run = {1, {cell - step, cell + step}};
    for (; look_at(self, run.ends[0]) == colour; run.ends[0] -= step)
        run.length++;
    for (; look_at(self, run.ends[1]) == colour; run.ends[1] += step)
        run.length++;
    return run;
}

static bool is_restricted(const referee *self, qs_colour colour)
{
    return self->game.rules == QS_RENJU && colour == QS_BLACK;
}

bool qs_referee_wins(referee *self, int cell, qs_colour colour)
{
    qs_rules rules = self->game.rules;
    bool is_exact = rules == QS_STANDARD || rules == QS_CARO_EXACT || is_restricted(self, colour);
    for (int d = 0; d < 4; d++) {
        referee_run run = run_through(self, cell, self->steps[d], colour);
        bool is_shut_in = rules >= QS_CARO && self->stones[run.ends[0]] == !colour &&
                          self->stones[run.ends[1]] == !colour;
        if (run.length == self->game.k ? !is_shut_in : run.length > self->game.k && !is_exact)
            return true;
    }
    return false;
}

int qs_referee_completion(referee *self, int cell)
{
    qs_colour colour = self->stones[cell];
    int first = -1;
    for (int d = 0; d < 4; d++) {
        referee_run run = run_through(self, cell, self->steps[d], colour);
        for (const int *end = run.ends; end < run.ends + 2; end++)
            if (self->stones[*end] == QS_EMPTY && (first < 0 || *end < first) &&
                run_through(self, *end, self->steps[d], colour).length >= self->game.k &&
                qs_referee_wins(self, *end, colour))
                first = *end;
    }
    return first;
}

static bool extends_to(referee *self, int cell, int step, int length)
{
    return look_at(self, cell) == QS_EMPTY &&
           run_through(self, cell, step, QS_BLACK).length == length;
}

/* How many points would make exactly five with the black stone on a cell. */
static int ways_to_five(referee *self, int cell, int step)
{
    referee_run run = run_through(self, cell, step, QS_BLACK);
    return extends_to(self, run.ends[0], step, 5) + extends_to(self, run.ends[1], step, 5);
}

static bool gives_straight_four(referee *self, int cell, int step)
{
    if (!extends_to(self, cell, step, 4))
        return false;
    self->stones[cell] = QS_BLACK;
    int ways = ways_to_five(self, cell, step);
    self->stones[cell] = QS_EMPTY;
    return ways == 2;
}

/* A three is real if its straight four is made by a legal move that is no five. */
static int threes_through(referee *self, int cell, bool only_real)
{
    int threes = 0;
    for (int d = 0; d < 4; d++) {
        referee_run run = run_through(self, cell, self->steps[d], QS_BLACK);
        bool is_three = false;
        for (int i = 0; i < 2 && !is_three; i++)
            is_three = gives_straight_four(self, run.ends[i], self->steps[d]) &&
                       !(only_real && (qs_referee_wins(self, run.ends[i], QS_BLACK) ||
                                       qs_referee_forbids(self, run.ends[i], QS_BLACK)));
        threes += is_three;
    }
    return threes;
}

bool qs_referee_forbids(referee *self, int cell, qs_colour colour)
{
    if (!is_restricted(self, colour) || look_at(self, cell) != QS_EMPTY ||
        qs_referee_wins(self, cell, QS_BLACK))
        return false;
    self->stones[cell] = QS_BLACK;
    int fours = 0;
    bool is_overline = false;
    for (int d = 0; d < 4; d++) {
        int length = run_through(self, cell, self->steps[d], QS_BLACK).length;
        int ways = ways_to_five(self, cell, self->steps[d]);
        is_overline |= length > 5;
        fours += length == 4 ? ways > 0 : ways; /* a straight four counts once */
    }
    bool is_foul = is_overline || fours >= 2;
    if (!is_foul && threes_through(self, cell, false) >= 2) {
        self->saw_two_threes = true;
        is_foul = threes_through(self, cell, true) >= 2;
    }
    self->stones[cell] = QS_EMPTY;
    return is_foul;
}

int qs_referee_mirror(const referee *self, int symmetry, int cell)
{
    qs_point point = referee_point(self, cell);
    int x = symmetry & 1 ? self->game.width - 1 - QS_POINT_X(point) : QS_POINT_X(point);
    int y = symmetry & 2 ? self->game.height - 1 - QS_POINT_Y(point) : QS_POINT_Y(point);
    return referee_cell(self, symmetry & 4 ? QS_POINT(y, x) : QS_POINT(x, y));
}

#endif
