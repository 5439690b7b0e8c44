/* A game in the terminal. */
#ifndef QS_CLI_PLAY_SESSION_H
#define QS_CLI_PLAY_SESSION_H

#include "cli/options/options.h"
#include "cli/render/final_score.h"

enum { MAX_INPUT = 256 };

typedef struct session {
    const options *opts;
    qs_board *board;
    qs_engine *engines[2]; /* one each, so that each keeps its own table or tree */
    player players[2];     /* by their present colours */
    qs_opening opening;
    int given_actions; /* of the opening, by the position that the game starts from */
    uint64_t seed;
    bool needs_drawing;
    bool is_stuck;     /* Black has only forbidden points */
    bool has_resigned; /* the side to move */
    final_score count;
    bool has_ended;
    int status;
} session;

/* session.c: plays to the end of the input, or of a game without a human. Returns the exit status.
 */
int play_session(const options *opts, qs_board *board, qs_engine *engine);
qs_request session_request(const session *game, const player *who);
void swap_colours(session *game);
qs_status read_typed_point(const qs_board *board, const char *typed, qs_point *point);

/* opening.c: while an opening rule governs. A null player's advice is only shown, as a hint. */
void advise_opening(session *game, const player *who);
void type_opening_action(session *game, const char *typed);

/* Goes back to before a human's last action, and tells whether there was one; or to the start. */
bool undo_opening(session *game);
void restart_opening(session *game);

#endif
