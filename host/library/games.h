/* The library's games, and the index of their moves by position. All of it needs a transaction.
 *
 * A row of the index has one move from one position, with its counts and the list of its games. So
 * a look-up reads a row for each move, however many games there are. */
#ifndef QS_HOST_LIBRARY_GAMES_H
#define QS_HOST_LIBRARY_GAMES_H

#include "host/library/database.h"
#include "host/library/position.h"

/* The winner by a record's RE, or else by its board at the end: QS_EMPTY is a draw. */
enum { NO_RESULT = QS_EMPTY + 1 };
int winner_of_game(const qs_record *record, const qs_board *end);

/* A hash of a game's moves, in any orientation, and of who played it when. */
int64_t game_fingerprint(const qs_record *record, const qs_board *start);

/* Adds the main line of a row game, unless the library has that game. Its moves are held back, and
 * library_file_moves must follow before the transaction ends. */
bool library_add_game(library *self, qs_record *record, const qs_board *start, const qs_board *end);
void library_file_moves(library *self);

/* Makes a move known although no game may have it. */
void library_link(library *self, const keyed_position *at, qs_point move);

/* Counts a use of a kind of board, and gives the one that is used most. */
void library_count_board(library *self, const qs_board_options *board);
bool library_usual_board(library *self, qs_board_options *board);

/* Whether each word of a pattern is in a name, in any order and letter case. */
bool name_matches(const char *name, const char *pattern);

typedef struct game_list {
    int64_t *ids; /* rising; the caller frees them */
    size_t count;
} game_list;

/* The games that reach a position; with a pattern, only those of such a player. */
game_list library_games_at(library *self, const keyed_position *at, const char *player);

enum { RECENT_GAMES = 3 };

typedef struct move_counts {
    qs_point move;              /* on the caller's board; QS_NO_POINT for the games that end here */
    int games, wins[NO_RESULT]; /* by colour, and then the draws */
    int64_t recent[RECENT_GAMES]; /* the games that were added last, or 0 */
} move_counts;

/* The moves that are known from a position. Returns how many. */
enum { MAX_KNOWN_MOVES = MAX_POINTS + 2 };
int library_moves_at(library *self, const keyed_position *at, const char *player,
                     move_counts *moves);

/* The strings last until the next call. */
typedef struct stored_game {
    const char *names[2], *event, *date, *sgf;
    int winner;
} stored_game;

bool library_game(library *self, int64_t id, stored_game *game);

#endif
