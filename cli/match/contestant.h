/* One side of a match game: a built-in player, or an external engine. */
#ifndef QS_CLI_MATCH_CONTESTANT_H
#define QS_CLI_MATCH_CONTESTANT_H

#include "cli/options/options.h"
#include "cli/options/players.h"
#include "host/process.h"

/* Why a game ended, if not by the rules. */
typedef enum termination {
    NORMAL,
    RESIGNED,
    OUT_OF_TIME,
    CRASHED,
    REJECTED, /* the engine refused a legal game or move */
    BAD_REPLY,
    ILLEGAL_MOVE,
    INTERRUPTED, /* this and the rest are not a loss for either side */
    OUT_OF_MEMORY,
    NOT_STARTED,
} termination;

typedef struct contestant {
    const options *opts;
    const player *player;
    qs_request request; /* its limits, and its clock as it stands */
    int64_t deadline_ms;
    int64_t overtime_ms; /* used beyond its clock, in this game */

    qs_engine *engine;

    child_process *process;
    int moves_known; /* to the outside engine */
    bool has_moved;
    bool has_kata_clock; /* it takes fractions of a second */
    bool must_clean_up;  /* the rules are Tromp-Taylor, and it could not be told so */
    bool has_replied;    /* in any game, which shows that its command runs */
    int64_t answered_ms;
} contestant;

termination contestant_start(contestant *self, const qs_board *board);

/* An outside engine is asked only about Swap2, for which Gomocup has a command. Otherwise the
 * built-in engine decides for it, within its limits. After keeping White, a move may follow. */
termination contestant_open(contestant *self, const qs_board *board, const qs_opening *opening,
                            qs_advice *advice);
termination contestant_move(contestant *self, const qs_board *board, qs_point *point);

/* Gives NOT_STARTED if an outside engine's command could not be run. */
termination contestant_finish(contestant *self);

/* How long a move may take, before any grace; 0 if it has no limit. */
int64_t contestant_time_limit_ms(const contestant *self);

/* The two protocols' clients, and the I/O that they share. Empty lines are skipped. */
termination gomocup_start(contestant *self, const qs_board *board);
termination gomocup_move(contestant *self, const qs_board *board, qs_point *point);
termination gomocup_swap2(contestant *self, const qs_board *board, const qs_opening *opening,
                          qs_advice *advice);
termination gtp_start(contestant *self, const qs_board *board);
termination gtp_move(contestant *self, const qs_board *board, qs_point *point);
__attribute__((format(printf, 2, 3))) termination send_text(contestant *self, const char *format,
                                                            ...);
termination receive_line(contestant *self, char **line);

#endif
