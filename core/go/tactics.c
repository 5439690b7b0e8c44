#include "go/tactics.h"

enum { LARGEST_EYE_SPACE = 7 };

bool qs_go_is_eye(const go_board *board, int cell, int colour)
{
    for (int side = 0; side < 4; side++) {
        int stone = board->stones[beside(cell, side)];
        if (stone != colour && stone != OFF_BOARD)
            return false;
    }
    int opposing = 0, on_edge = 0;
    for (int side = 4; side < 8; side++) {
        opposing += board->stones[beside(cell, side)] == opponent(colour);
        on_edge |= board->stones[beside(cell, side)] == OFF_BOARD;
    }
    return opposing + on_edge < 2;
}

static bool is_listed(const int *cells, int count, int cell)
{
    for (int i = 0; i < count; i++)
        if (cells[i] == cell)
            return true;
    return false;
}

move_outcome qs_go_outcome(const go_board *board, int cell, int colour)
{
    enum { ENOUGH = 4 }; /* the cell itself, and three more */
    int liberties[ENOUGH + 1] = {cell}, count = 1, heads[4], chains = 0;
    move_outcome outcome = {.stones = 1};
    for (int side = 0; side < 4; side++) {
        int neighbour = beside(cell, side), stone = board->stones[neighbour];
        if (stone == colour && !is_listed(heads, chains, board->head[neighbour])) {
            heads[chains++] = board->head[neighbour];
            outcome.stones += go_chain_at(board, neighbour)->stones;
        }
        bool captures = stone == opponent(colour) && go_in_atari(board, neighbour);
        if (stone == QS_EMPTY || captures)
            liberties[count++] = neighbour;
        outcome.captures |= captures;
    }
    for (int i = 0; i < chains && count < ENOUGH; i++)
        if (!go_in_atari(board, heads[i]))
            count = qs_go_liberties(board, heads[i], liberties, count, ENOUGH);
    outcome.liberties = min_int(count, ENOUGH) - 1;
    outcome.liberty = liberties[1];
    if (outcome.liberties == 1 && outcome.captures &&
        (outcome.stones == 1 || go_chain_at(board, outcome.liberty)->stones > 1))
        outcome.liberties = 2;
    return outcome;
}

static int degree_in(const int *cells, int count, int cell)
{
    int degree = 0;
    for (int side = 0; side < 4; side++)
        degree += is_listed(cells, count, beside(cell, side));
    return degree;
}

/* The dead shapes have one point next to all the others, or to all but the corner of a square:
 * any three, the square and the T, the bulky five and the cross, and the flower six. */
static bool is_dead_shape(const int *cells, int count)
{
    int most = 0, links = 0;
    for (int i = 0; i < count; i++) {
        int degree = degree_in(cells, count, cells[i]);
        most = max_int(most, degree);
        links += degree;
    }
    bool has_square = links >= 2 * count;
    return most + 1 + has_square >= count;
}

bool qs_go_is_killing_sacrifice(const go_board *board, int cell, int colour)
{
    int shape[LARGEST_DEAD_SHAPE] = {cell}, count = 1;
    bool gives_atari = false;
    for (int i = 0; i < count; i++) {
        for (int side = 0; side < 4; side++) {
            int neighbour = beside(shape[i], side), liberties[4];
            if (board->stones[neighbour] == colour && !is_listed(shape, count, neighbour)) {
                if (count == LARGEST_DEAD_SHAPE)
                    return false;
                shape[count++] = neighbour;
            } else if (board->stones[neighbour] == opponent(colour)) {
                /* A wall with liberties to spare is no mere eye, and would capture with profit. */
                int free = qs_go_liberties(board, neighbour, liberties, 0, 4);
                if (free == 4)
                    return false;
                gives_atari |= i == 0 && free == 2;
            }
        }
    }
    return gives_atari && is_dead_shape(shape, count);
}

int qs_go_eye_space(const go_board *board, int cell, int owner, uint32_t random, int *vital)
{
    int space[LARGEST_EYE_SPACE] = {cell}, count = 1, best = 0;
    *vital = NO_CELL;
    for (int i = 0; i < count; i++) {
        int degree = 0, empty = 0;
        for (int side = 0; side < 4; side++) {
            int neighbour = beside(space[i], side), stone = board->stones[neighbour];
            if (stone == owner || stone == OFF_BOARD)
                continue;
            degree++;
            empty += stone == QS_EMPTY;
            if (is_listed(space, count, neighbour))
                continue;
            if (count == LARGEST_EYE_SPACE)
                return 0;
            space[count++] = neighbour;
        }
        int merit = 16 * degree + 4 * empty + (int)(random >> 2 * i & 3);
        if (degree >= 2 && board->stones[space[i]] == QS_EMPTY && merit > best) {
            best = merit;
            *vital = space[i];
        }
    }
    return count;
}
