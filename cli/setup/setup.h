/* From the options to a board, an engine and a request. These die on bad input; the caller
 * destroys what they return. */
#ifndef QS_CLI_SETUP_SETUP_H
#define QS_CLI_SETUP_SETUP_H

#include "cli/options/options.h"

qs_board *setup_board(const options *opts);

/* With the named weights, or the built-in ones if that is null. */
qs_engine *setup_engine(const options *opts, const char *weights);
qs_scorer *setup_scorer(const char *weights);

/* The player's own weights, or else those of --weights. */
const char *weights_of(const options *opts, const player *who);

/* Plays a list of moves. `source` starts any message. */
void setup_moves(qs_board *board, const char *source, const char *text);

/* Reads a flag's list of points, which may be null. In a row game none may come twice. This one
 * returns the exit status, since a list may suit one game of a collection and not the next. */
enum { MAX_LISTED_POINTS = QS_MAX_GO_MOVES };
int setup_points(const qs_board *board, const char *source, const char *text,
                 qs_point points[MAX_LISTED_POINTS], int32_t *count);

/* The board that the flags or a record give. The options then describe its game. */
qs_board *setup_position(options *opts);

/* Calls `use` with the board that the flags or a record give, and the first player's engine. The
 * options that it gets describe that board's game. */
int run_on_position(const options *flags, int (*use)(const options *, qs_board *, qs_engine *));

/* For a command whose usual game and player are a textbook's. A null game leaves the usual one. */
options with_defaults(const options *flags, const char *game, qs_player_kind kind);

/* Sets the dilations and erosions of a request's method, as the flags ask. */
void setup_passes(const options *opts, qs_score_request *request);

/* The request that the flags and the player ask for, which stops on an interrupt. If they give no
 * limit, it has the default time. */
qs_request setup_request(const options *opts, const player *who, int64_t default_ms);

#endif
