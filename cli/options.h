/* What the command line asks for. All commands draw their flags from one vocabulary. */
#ifndef QS_CLI_OPTIONS_H
#define QS_CLI_OPTIONS_H

#include <quinstone/quinstone.h>

#include "cli/fail.h"

/* A command takes the flags of some of these groups. */
enum {
    POSITION_FLAGS = 1,
    LIMIT_FLAGS = 2,
    ENGINE_FLAGS = 4,
    PLAYER_FLAGS = 8,
    JSON_FLAGS = 16,
    PLAY_FLAGS = 32,
    ANALYZE_FLAGS = 64,
    SOLVE_FLAGS = 128,
    BENCH_FLAGS = 256,
    GO_FLAGS = 512, /* the rules of Go, and how it is scored */
    SCORE_FLAGS = 1024,
    ROW_FLAGS = 2048, /* what only row games have */
    THREAD_FLAGS = 4096,
    SEED_FLAGS = 8192,
    FILE_ARGUMENTS = 16384,
};

enum { NOT_GIVEN = -1 };

typedef struct player {
    enum { UNSAID, HUMAN, ENGINE } kind;
    int level; /* 0 if unsaid */
} player;

typedef struct options {
    qs_board_options board;
    bool has_rules, has_komi;
    int32_t komi;     /* in hundredths */
    int32_t handicap; /* or NOT_GIVEN */
    const char *moves, *setup[2];
    qs_colour to_move; /* or NOT_GIVEN */

    qs_request request; /* the limits, lines, level and seed; 0 where not given */
    bool has_limit, has_seed;
    qs_engine_options engine;
    size_t memory;

    player players[2];
    const char *excluded;
    qs_threats threats; /* or NOT_GIVEN */
    bool json, help;

    char **files; /* among the program's own arguments */
    int file_count;
    qs_method method;
    int32_t move, dilations, erosions; /* or NOT_GIVEN */
    const char *dead, *svg;
    bool plain_count, steps;
} options;

/* Reads the arguments after the command's name. Returns DONE, or BAD_USAGE after saying why. */
int options_read(options *given, const char *command, unsigned groups, char **arguments);

#endif
