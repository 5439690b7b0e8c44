/* A conversation in the Go Text Protocol, and its commands. */
#ifndef QS_CLI_GTP_SESSION_H
#define QS_CLI_GTP_SESSION_H

#include <stdio.h>

#include "cli/gtp/clock.h"
#include "cli/options/options.h"
#include "support/input_queue.h"

typedef struct gtp {
    const options *opts;

    input_queue *input;
    qs_board *board;
    qs_engine *engine;
    qs_scorer *scorer;
    const qs_score *score;    /* of the board as it stands, or null */
    bool has_rules, has_komi; /* they were stated */
    bool knows_handicap;      /* otherwise it is inferred from the first moves */
    int set_up_stones;
    char *loaded_path; /* of the last loadsgf, or null */
    game_clock clocks[2];
    int64_t ponder_left_ms; /* from the engine's move until the board changes */

    const char *id; /* of the current command */
    char *arguments;
    int variant;       /* from its row of the table */
    FILE *out;         /* the text of its reply */
    bool has_streamed; /* it has begun its reply itself */
    bool has_ended;
} gtp;

/* A function writes its reply to self->out and returns null, or returns the start of an error. */
typedef struct gtp_handler {
    const char *name;
    const char *(*run)(gtp *self);
    int variant;       /* tells apart the commands that share a function */
    const char *reply; /* in place of a function, if it is always the same */
} gtp_handler;

/* Each file has a table of its commands, which ends with one that has no name. */
extern const gtp_handler gtp_board_commands[], gtp_handicap_commands[], gtp_rules_commands[],
    gtp_file_commands[], gtp_search_commands[], gtp_prediction_commands[], gtp_scoring_commands[],
    gtp_life_commands[];

/* Speaks GTP on standard input and output, and returns the exit status. */
int gtp_serve(const options *flags);

#define SYNTAX_ERROR "syntax error"

bool gtp_read_colour(const char *word, qs_colour *colour);
void gtp_print_vertex(const gtp *self, qs_point point, bool is_first);

/* Plays a move as a controller or the engine gives it. */
qs_status gtp_play_move(gtp *self, qs_colour colour, qs_point point);

/* Searches on the opponent's time, if that is wanted, until a line of input comes. */
void gtp_ponder(gtp *self);

/* Starts a game on a board, which the session then owns. */
void gtp_take_board(gtp *self, qs_board *board, bool knows_handicap);

/* Call after any change to the game: it updates the handicap, and drops the score. */
void gtp_board_changed(gtp *self);

#endif
