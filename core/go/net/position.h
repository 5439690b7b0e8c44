/* All that a network is told of a game: the board, its recent history, the komi and the rules. A
 * search copies the root's and plays on, so that it needs no go_game at its leaves. */
#ifndef QS_GO_NET_POSITION_H
#define QS_GO_NET_POSITION_H

#include "rules/go_game.h"

enum { RECENT_MOVES = 5, EARLIER_BOARDS = 2 };

/* A network that reads no komi sees only the board, the turn and so many recent moves. */
enum { PLAIN_RECENT_MOVES = 3 };

/* What it takes to see the board as it was before a move. */
typedef struct go_change {
    point_set removed; /* with the move's own point, if it was a suicide */
    int ko_cell_before;
} go_change;

typedef struct go_position {
    const go_board *board;
    int turn;
    int recent[RECENT_MOVES]; /* the last move first: a point, QS_PASS or QS_NO_POINT */

    go_change changes[EARLIER_BOARDS]; /* by the first of `recent` */
    point_set banned;                  /* by superko; known only for a game's own position */
    qs_rule_parts rules;
    int button_age; /* the place in `recent` of the pass that took it, or one of the values below */
    int advantage;  /* Black's playout doubling advantage, in hundredths; the caller may set it */

    /* In hundredths. The komi is qs_go_area_komi, or what the caller puts in its place, and moves
     * leave it alone. With the bonus it is exact: that follows the button, and under territory
     * rules the stones played. */
    int komi, bonus;
} go_position;

enum { BUTTON_UNTAKEN = -1, NO_BUTTON = RECENT_MOVES };

/* It points to the game's board. */
go_position qs_go_position(const go_game *game);

/* Plays a point or QS_PASS on `board`, which holds the position's stones and becomes its board. */
void qs_go_position_play(go_position *position, go_board *board, int move);

/* Replaces the recent moves by so many passes. */
void qs_go_position_forget(go_position *position, int passes);

/* A hash of all that a network's inputs depend on, but the symmetry. */
uint64_t qs_go_position_key(const go_position *position, bool reads_komi);

/* Whether a recent move was a pass that counts towards the two that end the game. */
static inline bool go_is_ending_pass(const go_position *position, int ago)
{
    return ago < RECENT_MOVES && position->recent[ago] == QS_PASS && ago != position->button_age;
}

#endif
