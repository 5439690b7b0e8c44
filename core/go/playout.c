#include "go/playout.h"

#include "base/random.h"
#include "go/tactics.h"

enum {
    /* How often each kind of move is looked for, in 256ths. */
    RESCUE_CHANCE = 250,
    CAPTURE_CHANCE = 240,
    VITAL_CHANCE = 240,
    DEFENCE_CHANCE = 250,
    ATTACK_CHANCE = 100,
    NEARBY_CHANCE = 150,
    THROW_IN_CHANCE = 100,
    /* Among nearby moves, beside a roll of 0 to 255. */
    CONTACT_MERIT = 160,
    LIBERTY_MERIT = 40,
    MOVES_PER_POINT = 3, /* a playout caught in a cycle ends after so many */
};

typedef struct turn {
    const go_board *board;
    int colour;
    bool is_cautious;
    uint64_t *random;
} turn;

static bool happens(const turn *t, int chance)
{
    return (int)(random_next(t->random) >> 56) < chance;
}

static bool is_legal(const turn *t, int cell)
{
    return go_is_open(t->board, cell) && !go_retakes_ko(t->board, cell, t->colour) &&
           !qs_go_is_suicide(t->board, cell, t->colour);
}

static int touching(const go_board *board, int cell, int stone)
{
    int count = 0;
    for (int side = 0; side < 4; side++)
        count += board->stones[beside(cell, side)] == stone;
    return count;
}

static bool is_safe(const turn *t, int cell)
{
    return is_legal(t, cell) && (touching(t->board, cell, QS_EMPTY) >= 2 ||
                                 qs_go_outcome(t->board, cell, t->colour).liberties >= 2);
}

/* The move to play for a wish to play on `cell`: itself, the approach that it needs, or NO_CELL. */
static int sensible(const turn *t, int cell)
{
    const go_board *board = t->board;
    if (!is_legal(t, cell) || qs_go_is_eye(board, cell, t->colour))
        return NO_CELL;
    if (touching(board, cell, QS_EMPTY) >= 2)
        return cell;
    move_outcome outcome = qs_go_outcome(board, cell, t->colour);
    if (outcome.liberties >= 2 || outcome.captures)
        return cell;
    if (t->is_cautious)
        return NO_CELL;
    if (outcome.stones == 1)
        return happens(t, THROW_IN_CHANCE) || !is_safe(t, outcome.liberty) ? cell : NO_CELL;
    if (is_safe(t, outcome.liberty) && !qs_go_is_eye(board, outcome.liberty, t->colour))
        return outcome.liberty;
    return qs_go_is_killing_sacrifice(board, cell, t->colour) ? cell : NO_CELL;
}

static int capture_around(const turn *t, int chain)
{
    const go_board *board = t->board;
    int stone = chain;
    do {
        for (int side = 0; side < 4; side++) {
            int neighbour = beside(stone, side);
            if (board->stones[neighbour] == opponent(t->colour) && go_in_atari(board, neighbour) &&
                is_safe(t, go_last_liberty(board, neighbour)))
                return go_last_liberty(board, neighbour);
        }
        stone = board->next[stone];
    } while (stone != chain);
    return NO_CELL;
}

/* Saves the largest chain that the last move put in atari. */
static int rescue(const turn *t, int last)
{
    const go_board *board = t->board;
    int best = NO_CELL, most = 0;
    for (int side = 0; side < 4; side++) {
        int chain = beside(last, side);
        if (board->stones[chain] != t->colour || !go_in_atari(board, chain) ||
            go_chain_at(board, chain)->stones <= most)
            continue;
        int move = capture_around(t, chain);
        if (move == NO_CELL && is_safe(t, go_last_liberty(board, chain)))
            move = go_last_liberty(board, chain);
        if (move != NO_CELL) {
            best = move;
            most = go_chain_at(board, chain)->stones;
        }
    }
    return best;
}

static bool has_two_liberties(const go_board *board, int chain, int liberties[3])
{
    return go_chain_at(board, chain)->touches <= 8 &&
           qs_go_liberties(board, chain, liberties, 0, 3) == 2;
}

/* Gains liberties for a chain that the last move left with two. */
static int defend(const turn *t, int last)
{
    for (int side = 0, first = random_below(t->random, 4); side < 4; side++) {
        int chain = beside(last, (first + side) % 4), liberties[3];
        if (t->board->stones[chain] != t->colour || !has_two_liberties(t->board, chain, liberties))
            continue;
        int move = capture_around(t, chain);
        for (int i = 0; i < 2 && move == NO_CELL; i++) {
            int cell = liberties[(first + i) % 2];
            if (is_legal(t, cell) && !qs_go_is_eye(t->board, cell, t->colour) &&
                qs_go_outcome(t->board, cell, t->colour).liberties >= 3)
                move = cell;
        }
        if (move != NO_CELL)
            return move;
    }
    return NO_CELL;
}

/* Ataris the last move from the side on which it would run. */
static int attack(const turn *t, int last)
{
    int liberties[3];
    if (!has_two_liberties(t->board, last, liberties))
        return NO_CELL;
    int wider =
        touching(t->board, liberties[1], QS_EMPTY) > touching(t->board, liberties[0], QS_EMPTY);
    return is_safe(t, liberties[wider])    ? liberties[wider]
           : is_safe(t, liberties[!wider]) ? liberties[!wider]
                                           : NO_CELL;
}

static int vital_point(const turn *t, int cell, int owner)
{
    int vital;
    if (!qs_go_eye_space(t->board, cell, owner, (uint32_t)random_next(t->random), &vital) ||
        vital == NO_CELL)
        return NO_CELL;
    return sensible(t, vital) == vital ? vital : NO_CELL;
}

/* In an eye that the last move entered, made by a capture, or closed. */
static int vital_reply(const turn *t, int last)
{
    int move = vital_point(t, last, t->colour);
    for (int side = 0; side < 4 && move == NO_CELL; side++)
        if (t->board->stones[beside(last, side)] == QS_EMPTY)
            move = vital_point(t, beside(last, side), opponent(t->colour));
    return move;
}

/* A block or a connection: next to the last move, and to a stone of one's own. */
static int nearby(const turn *t, int last)
{
    int best = NO_CELL, most = 0;
    uint64_t dice = random_next(t->random);
    for (int side = 0; side < 8; side++, dice >>= 8) {
        int cell = beside(last, side);
        if (t->board->stones[cell] != QS_EMPTY)
            continue;
        int own = touching(t->board, cell, t->colour), empty = touching(t->board, cell, QS_EMPTY);
        bool is_exposed = empty + touching(t->board, cell, opponent(t->colour)) >= 2;
        bool is_useful_diagonal = is_exposed && (own >= 2 || own + empty == 4);
        if (!own || (side >= 4 && !is_useful_diagonal))
            continue;
        int merit = (side < 4 ? CONTACT_MERIT : 1) + LIBERTY_MERIT * empty + (int)(dice & 255);
        if (merit > most && is_safe(t, cell)) {
            most = merit;
            best = cell;
        }
    }
    return best;
}

static int reply(const turn *t, int last)
{
    const go_board *board = t->board;
    int move = happens(t, RESCUE_CHANCE) ? rescue(t, last) : NO_CELL;
    if (!move && go_in_atari(board, last) && happens(t, CAPTURE_CHANCE) &&
        is_safe(t, go_last_liberty(board, last)))
        move = go_last_liberty(board, last);
    if (!move && happens(t, VITAL_CHANCE))
        move = vital_reply(t, last);
    if (!move && happens(t, DEFENCE_CHANCE))
        move = defend(t, last);
    if (!move && happens(t, ATTACK_CHANCE))
        move = attack(t, last);
    if (!move && happens(t, NEARBY_CHANCE))
        move = nearby(t, last);
    return move;
}

static bool mends_wall(const turn *t, int cell)
{
    for (int side = 0; side < 4; side++)
        if (go_is_stone(t->board, beside(cell, side)) && go_in_atari(t->board, beside(cell, side)))
            return true;
    return false;
}

/* In a small eye space either side wants the vital point, and its owner wants nothing else. */
static int within_eye_space(const turn *t, int cell)
{
    bool is_own = touching(t->board, cell, t->colour),
         is_other = touching(t->board, cell, opponent(t->colour));
    if (is_own == is_other || mends_wall(t, cell))
        return cell;
    int vital, size = qs_go_eye_space(t->board, cell, is_own ? t->colour : opponent(t->colour),
                                      (uint32_t)*t->random, &vital);
    if (size && vital != NO_CELL && sensible(t, vital) == vital)
        return vital;
    return size > 1 && is_own ? NO_CELL : cell;
}

static int any_move(const turn *t)
{
    const go_board *board = t->board;
    int first = random_below(t->random, board->open_count);
    for (int i = 0; i < board->open_count; i++) {
        int index = first + i < board->open_count ? first + i : first + i - board->open_count;
        int move = sensible(t, board->open[index]);
        if (move != NO_CELL && (move = within_eye_space(t, move)) != NO_CELL)
            return move;
    }
    return NO_CELL;
}

void qs_go_playout(go_board *board, int colour, int cautious, uint64_t *random)
{
    int last = NO_CELL, passes = 0;
    for (int left = MOVES_PER_POINT * board->width * board->height; left && passes < 2; left--) {
        turn t = {board, colour, colour == cautious, random};
        int move = last == NO_CELL ? NO_CELL : reply(&t, last);
        last = move != NO_CELL ? move : any_move(&t);
        /* A pass that lifts a ko ban has changed something. */
        passes = last != NO_CELL || board->ko_cell != NO_CELL ? 0 : passes + 1;
        if (last == NO_CELL)
            go_pass(board);
        else
            qs_go_board_play(board, last, colour);
        colour = opponent(colour);
    }
}
