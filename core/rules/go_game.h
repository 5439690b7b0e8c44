/* A game of Go: turns, passes, undo, and superko, which compares Zobrist keys with those of every
 * earlier position. */
#ifndef QS_RULES_GO_GAME_H
#define QS_RULES_GO_GAME_H

#include "rules/go_board.h"
#include "rules/go_rules.h"

enum { MAX_GO_MOVES = QS_SMALL ? SMALL_GO_MOVES : QS_MAX_GO_MOVES };

enum { BEFORE_SET_UP = -1 };

/* A move, and what undoing it must restore. */
typedef struct go_move {
    uint64_t key_before; /* the Zobrist key of the stones */
    int16_t point;       /* or QS_PASS */
    int16_t ko_cell_before;
    uint16_t removed_before;
    uint8_t colour;
    bool turn_before : 1, ko_colour_before : 1; /* colours, packed so that a move is 16 bytes */
} go_move;

typedef struct go_game {
    qs_rules rules; /* the named set that is nearest to the parts */
    qs_rule_parts parts;
    int komi; /* in hundredths */
    int handicap;
    int turn;
    bool has_komi; /* it was stated; until then it follows the rules and the handicap */
    bool has_dead; /* the players have agreed on `dead`, until the next change to the board */
    point_set dead;
    uint64_t key;
    go_board board;
    point_set emptied; /* where a stone was ever captured, even if that was undone */
    int first_passer;  /* who has the button, if the rules have one; or QS_EMPTY */
    int first_pass;    /* the index of that move, or BEFORE_SET_UP */
    int move_count, removed_count;
    uint16_t removed[MAX_GO_MOVES + MAX_POINTS]; /* 2 * point + colour of each captured stone */
    go_move moves[MAX_GO_MOVES]; /* last, so that a game that is sure to be short can do without the
                                    end */
} go_game;

_Static_assert(sizeof(go_game) - offsetof(go_game, moves) - sizeof(go_move[MAX_GO_MOVES]) <
                   _Alignof(go_game),
               "the moves are last");

/* These behave as the qs_board functions of the same names. */
void qs_go_init(go_game *game, qs_rules rules, int width, int height);
qs_status qs_go_set_stone(go_game *game, int point, int colour);
void qs_go_set_turn(go_game *game, int colour);
void qs_go_set_komi(go_game *game, int komi);
void qs_go_set_handicap(go_game *game, int stones);
void qs_go_set_rules(go_game *game, qs_rules rules);
void qs_go_set_rule_parts(go_game *game, const qs_rule_parts *parts);
void qs_go_infer_handicap(go_game *game, int set_up);
qs_status qs_go_place_handicap(go_game *game, int stones);
qs_status qs_go_play_as(go_game *game, int colour, int point, bool lenient);
qs_status qs_go_undo(go_game *game);

/* Faster than assignment, onto a game whose board has the same size. */
void qs_go_copy(go_game *to, const go_game *from);

/* Lists what the side to move may play, row by row and then the pass. Returns how many. */
int qs_go_legal_moves(const go_game *game, qs_point *moves);

/* The points that only superko forbids to the side to move, leaving out lone suicides. */
point_set qs_go_banned_by_superko(const go_game *game);

/* Replaces all the stones at once, and makes the position the start of the game. */
void qs_go_set_stones(go_game *game, const point_set stones[2]);

/* The chains that have a stone on one of the points. */
point_set qs_go_chains_at(const go_game *game, const point_set *points);

/* Agrees that those chains are dead, and no others. */
void qs_go_set_dead(go_game *game, const point_set *points);

/* Takes the stones on some points off as prisoners. It is a set-up, but an ended game stays so. */
void qs_go_lift(go_game *game, const point_set *points);

/* What White gets for the handicap, in points. */
int qs_go_compensation(const go_game *game);

/* What the button has given a side, in hundredths. */
static inline int go_button_for(const go_game *game, int colour)
{
    return game->parts.has_button && game->first_passer == colour ? 50 : 0;
}

/* Half a point for a side, as Black's lead in hundredths. */
static inline int go_half_point_for(int colour)
{
    return colour == QS_BLACK ? 50 : -50;
}

/* What turns a lead in area into one under the game's rules, in hundredths. */
int qs_go_area_komi(const go_game *game);

/* Any number may be passed as the point; the result is OFF_BOARD if it is none. */
static inline int go_stone_at(const go_game *game, int point)
{
    return (unsigned)point < POINT_LIMIT ? game->board.stones[cell_of(point)] : OFF_BOARD;
}

/* The first move that counts towards repetition and the end: taking the button starts afresh. */
static inline int go_first_counted(const go_game *game)
{
    return game->parts.has_button && game->first_passer != QS_EMPTY ? game->first_pass + 1 : 0;
}

static inline bool go_is_passed_out(const go_game *game)
{
    int count = game->move_count;
    return count - go_first_counted(game) >= 2 && game->moves[count - 1].point == QS_PASS &&
           game->moves[count - 2].point == QS_PASS;
}

#endif
