/* What the command line asks for. The table in flags.c fills it in. */
#ifndef QS_CLI_OPTIONS_OPTIONS_H
#define QS_CLI_OPTIONS_OPTIONS_H

#include <quinstone/quinstone.h>

#include "cli/options/game.h"
#include "cli/options/players.h"
#include "support/fail.h"
#include "support/flags.h"
#include "support/parse.h"

/* Groups of flags that several commands share. A command asks for the groups that it wants. */
enum {
    GAME_FLAGS = 1 << 0, /* --game, --rules and so on, for any game */
    GO_FLAGS = 1 << 1,   /* the same for a command that knows only Go */
    HANDICAP_FLAGS = 1 << 2,
    POSITION_FLAGS = 1 << 3,
    RECORD_FLAGS = 1 << 4,
    MOVE_FLAGS = 1 << 5,
    PLAYER_FLAGS = 1 << 6,
    LEVEL_FLAGS = 1 << 7,
    LIMIT_FLAGS = 1 << 8,
    THREAD_FLAGS = 1 << 9,
    MEMORY_FLAGS = 1 << 10,
    WEIGHTS_FLAGS = 1 << 11,
    SEED_FLAGS = 1 << 12,
    SHARD_FLAGS = 1 << 13,
    RESIGN_FLAGS = 1 << 14,
    FORCE_FLAGS = 1 << 15,
    JSON_FLAGS = 1 << 16,

    OPENING_FLAGS = 1 << 17,
    LIBRARY_FLAGS = 1 << 18,
    SELECTION_FLAGS = 1 << 19, /* of games among many */
    FIGURE_FLAGS = 1 << 24,
    STEP_FLAGS = 1 << 25, /* for a figure that has steps */

    /* What a command takes besides flags. */
    FILE_ARGUMENTS = 1 << 20,
    PLAYER_ARGUMENTS = 1 << 21,
    EXTERNAL_PLAYERS = 1 << 22,
    OTHER_ARGUMENTS = 1 << 23, /* its first ones are no records, so it checks the flags itself */

    ENGINE_FLAGS = THREAD_FLAGS | MEMORY_FLAGS | WEIGHTS_FLAGS | SEED_FLAGS,
    READING_FLAGS = FILE_ARGUMENTS | RECORD_FLAGS,
    BOARD_FLAGS = GAME_FLAGS | HANDICAP_FLAGS | POSITION_FLAGS | READING_FLAGS | MOVE_FLAGS,
    SEARCH_FLAGS = BOARD_FLAGS | LIMIT_FLAGS | ENGINE_FLAGS, /* all that run_on_position uses */
};

enum { NOT_GIVEN = -1, MAX_PLAYERS = 32, MAX_FLAGS = 256 };
/* What `convert` writes is a qs_format or one of these. The two functions give null for any other
 * number. */
enum { TO_QSN = 63, TO_SVG };
const qs_format_info *target_info(int32_t target);
const char *target_name(int32_t target);

/* The values of a flag that may be repeated. */
typedef struct text_list {
    const char *texts[32];
    int count;
} text_list;

/* A field whose flag is not given is zero, unless its comment says NOT_GIVEN. */
typedef struct options {
    flag_set flags;           /* the command's */
    bool is_typed[MAX_FLAGS]; /* for each row of the table */
    bool help, json;

    /* The game and the position */
    int32_t game; /* for game_at; or NOT_GIVEN */
    qs_board_options board;
    bool has_rules, has_komi;
    bool is_game_named; /* by any flag */
    int32_t komi;       /* in hundredths */
    int32_t handicap;   /* or NOT_GIVEN */
    const char *moves, *setup[2];
    qs_colour to_move; /* or NOT_GIVEN */

    /* The opening */
    qs_opening_rule opening_rule;
    int32_t offers;
    const char *offered;
    int32_t stones, count;

    /* Proofs and the library */
    const char *proof, *library;
    text_list hints;
    const char *by, *opening_name; /* which select games */

    /* Records to read */
    char **files; /* among the program's own arguments */
    int file_count;
    const char *encoding;
    int32_t index; /* of a game in its file, from 1 */
    int32_t move;  /* or NOT_GIVEN */

    /* Files to write */
    const char *output, *svg, *tree, *sheet;
    int32_t target; /* or NOT_GIVEN */
    int32_t weight_bits;
    int32_t tree_size;
    bool force;

    /* The search */
    qs_request request; /* the limits, lines, level and seed */
    bool has_limit, has_seed;
    qs_engine_options engine;
    uint64_t memory;
    const char *weights;
    bool times_network;
    const char *excluded;
    qs_threats threats; /* or NOT_GIVEN */

    /* The players */
    player players[MAX_PLAYERS]; /* if none is named, the first is the engine */
    int player_count;
    player sides[2]; /* of --black and --white */
    bool no_resign, ponder;

    /* Scoring */
    qs_method method;
    int32_t dilations, erosions; /* or NOT_GIVEN */
    const char *dead;
    bool plain_count, steps;

    /* Figures */
    int32_t step; /* or NOT_GIVEN */
    const char *leaves, *bitmap, *element;
    int32_t branching;
    bool negamax, min_starts, keeps_mirrors;
    qs_colour colour;
    int32_t comparison; /* or NOT_GIVEN */
    const char *generator;
    int32_t generator_bits;

    /* Life and death */
    const char *target_stone, *tried;

    /* Matches and studies */
    shard shard;
    int32_t games, parallel;
    int64_t grace_ms;
    const char *openings, *save;
    bool has_sprt;
    double sprt_elo[2];

    /* Servers */
    int32_t port; /* or NOT_GIVEN */
    bool no_open;
    const char *name;

    /* KataGo's flags for analysis */
    text_list configs, overrides;
    const char *human_model;
    int32_t analysis_threads;
    bool quits_at_once;
} options;

/* flags.c */
extern const flag all_flags[];
bool options_add_player(const char *text, void *opts); /* false if there are too many */

/* As if no flag were given. */
options options_default(void);

/* Parses and checks the arguments after the command's name, or dies. Free the options, but not
 * their copies. */
void options_parse(options *opts, const char *command, unsigned groups, char **arguments);
void options_free(options *opts);

/* Checks the flags against the files, and fills in the game. options_parse does so, unless the
 * command has OTHER_ARGUMENTS. */
void options_resolve(options *opts);

bool is_command(const options *opts, const char *name);

/* Whether the flags give stones or moves. */
bool has_stones(const options *opts);

/* Sets whichever of the two the flags give, without placing stones. Returns the exit status. */
int apply_komi_and_handicap(const options *opts, qs_board *board);

#endif
