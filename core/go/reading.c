/* The attacker wins by taking the chain, and the defender by getting it a third liberty. Positions
 * are two sets of points, which are cheaper to copy than the playout board. */
#include "go/reading.h"

enum { MOST_NODES = 400, MOST_DEPTH = QS_SMALL ? 24 : 80, NET_DEPTH = 4 };

typedef struct sides {
    point_set stones[2];
} sides;

typedef struct reader {
    const point_set *board;
    int target, defender;
    int nodes;
} reader;

static point_set liberties_of(const reader *r, const sides *at, const point_set *chain)
{
    point_set stones = qs_set_or(&at->stones[QS_BLACK], &at->stones[QS_WHITE]);
    point_set empty = qs_set_minus(r->board, &stones);
    return qs_set_touching(chain, &empty);
}

static point_set chain_on(const sides *at, int point, int colour)
{
    point_set seed = set_of(point);
    return qs_set_flood(&seed, &at->stones[colour]);
}

/* The next of the chains that have stones in `touched`; false after the last. */
static bool take_chain(const sides *at, int colour, point_set *touched, point_set *chain)
{
    if (set_is_empty(touched))
        return false;
    *chain = chain_on(at, qs_set_first(touched), colour);
    *touched = qs_set_minus(touched, chain);
    return true;
}

/* False for a suicide, and for the attacker's capture of a ko. */
static bool play(reader *r, sides *at, int point, int colour)
{
    r->nodes++;
    int other = opponent(colour), captured = 0;
    set_add(&at->stones[colour], point);
    point_set move = set_of(point), touched = qs_set_touching(&move, &at->stones[other]), chain;
    while (take_chain(at, other, &touched, &chain)) {
        point_set liberties = liberties_of(r, at, &chain);
        if (set_is_empty(&liberties)) {
            at->stones[other] = qs_set_minus(&at->stones[other], &chain);
            captured += qs_set_count(&chain);
        }
    }
    chain = chain_on(at, point, colour);
    point_set liberties = liberties_of(r, at, &chain);
    bool is_ko = captured == 1 && qs_set_count(&chain) == 1 && qs_set_count(&liberties) == 1;
    return !set_is_empty(&liberties) && (colour == r->defender || !is_ko);
}

static bool can_escape(reader *r, const sides *at, int depth);

static bool can_capture(reader *r, const sides *at, int depth)
{
    point_set chain = chain_on(at, r->target, r->defender), moves = liberties_of(r, at, &chain);
    int liberties = qs_set_count(&moves);
    if (liberties > 2 || r->nodes > MOST_NODES || depth > MOST_DEPTH)
        return false;
    if (liberties == 2 && depth < NET_DEPTH)
        moves = liberties_of(r, at, &moves);
    for (int point; (point = set_pop(&moves)) != QS_NO_POINT;) {
        sides next = *at;
        if (play(r, &next, point, opponent(r->defender)) &&
            (!set_has(&next.stones[r->defender], r->target) || !can_escape(r, &next, depth + 1)))
            return true;
    }
    return false;
}

/* The defender extends, or turns on an attacking chain that is no better off than its own. */
static bool can_escape(reader *r, const sides *at, int depth)
{
    int attacker = opponent(r->defender);
    point_set chain = chain_on(at, r->target, r->defender), moves = liberties_of(r, at, &chain);
    int liberties = qs_set_count(&moves);
    if (liberties > 2)
        return true;
    if (liberties == 2)
        moves = liberties_of(r, at, &moves);
    for (point_set touched = qs_set_touching(&chain, &at->stones[attacker]);
         take_chain(at, attacker, &touched, &chain);) {
        point_set theirs = liberties_of(r, at, &chain);
        if (qs_set_count(&theirs) <= liberties)
            moves = qs_set_or(&moves, &theirs);
    }
    for (int point; (point = set_pop(&moves)) != QS_NO_POINT;) {
        sides next = *at;
        if (play(r, &next, point, r->defender) && !can_capture(r, &next, depth + 1))
            return true;
    }
    return !can_capture(r, at, depth + 1); /* in seki it is best to pass */
}

bool qs_chain_is_doomed(const go_layout *layout, int point)
{
    reader r = {&layout->board, point, set_has(&layout->stones[QS_WHITE], point), 0};
    return !can_escape(&r, &(sides){{layout->stones[QS_BLACK], layout->stones[QS_WHITE]}}, 0);
}
