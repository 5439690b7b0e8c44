/* Players as the command line names them: NAME[:key=value,...]. */
#ifndef QS_CLI_OPTIONS_PLAYERS_H
#define QS_CLI_OPTIONS_PLAYERS_H

#include <quinstone/engine.h>

#include "cli/options/pattern_file.h"

#define PLAYER_NAMES "engine perfect random greedy minimax alphabeta mcts"

typedef enum player_type { BUILT_IN, HUMAN, GOMOCUP, GTP } player_type;

/* Who may play besides the built-in players. */
enum { ONLY_BUILT_IN, ALSO_HUMAN, ALSO_EXTERNAL };

typedef struct player {
    player_type type;
    const char *text;    /* as it was typed */
    const char *label;   /* such as "--player", to start a message with */
    const char *command; /* of an external engine */
    qs_player options;
    bool is_perfect;        /* the engine, but by a proof wherever that has a move */
    const char *proof_path; /* null for the proof that is built in */
    bool has_solver_option;
    const char *table_path;

    /* These replace the flags of the same names, unless they are zero. */
    int32_t level, depth;
    uint64_t nodes;
    int64_t time_ms;
    const char *weights;

    uint64_t typed_options; /* a bit for each row of the table of options */
    char *copy;             /* of the text, which the paths point into */
    pattern_file *table;
} player;

/* The engine, with no options. */
player default_player(void);

/* Parses self->text, or dies. Free the player, but not its copies. */
void player_parse(player *self, const char *label, int others);
void player_free(player *self);

/* Dies on a player that cannot play a game. */
void player_check_game(const player *self, const qs_board_options *board);

/* Dies on an option that the game, or another option, leaves with nothing to do. */
void player_check_unused(const player *self, const qs_board_options *board);

/* Puts the player and its own limits into a request, which then points into it. */
void player_apply(const player *self, qs_request *request);

bool player_is(const player *self, qs_player_kind kind);
bool player_has_limit(const player *self);

/* Whether its search is MCTS, as the engine's is in Go. */
bool player_uses_mcts(const player *self, qs_rules rules);

#endif
