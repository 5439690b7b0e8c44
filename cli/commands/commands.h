/* The commands. To add one, write a file in this folder that defines NAME_command, and add NAME to
 * the list below. */
#ifndef QS_CLI_COMMANDS_COMMANDS_H
#define QS_CLI_COMMANDS_COMMANDS_H

#include "cli/options/options.h"

/* In the order of --help. */
/* clang-format off */
#define COMMANDS(X) \
    X(play) X(analyze) X(solve) X(verify) X(balance) X(score) X(life) X(review) \
    X(puzzles) X(library) X(info) X(convert) X(match) \
    X(tree) X(evaluate) X(mcts) X(morphology) X(compare) X(study) \
    X(bench) X(gomocup) X(gtp) X(analysis) X(web)
/* clang-format on */

#define PURPOSE "plays, solves, scores and explains tic-tac-toe, m,n,k, Gomoku, Renju and Go"

typedef struct command {
    const char *name;
    const char *summary, *details; /* for the help and the man page; the second may be null */
    unsigned groups;               /* of shared flags; its own are those that name it in flags.c */
    void (*check)(const options *opts); /* may be null; dies on flags that do not go together */
    int (*run)(const options *opts);    /* returns the exit status */
} command;

typedef struct details_text {
    char text[1024];
} details_text;

/* A command's details, with the record formats in place of any "{}". */
details_text command_details(const command *self);

#define DECLARE_COMMAND(name) extern const command name##_command;
COMMANDS(DECLARE_COMMAND)

extern const command *const all_commands[]; /* up to a null */

#define FOR_EACH_COMMAND(each)                                                                     \
    for (const command *const *at = all_commands, *(each); ((each) = *at); at++)

static inline flag_set flags_of(const command *self)
{
    return (flag_set){all_flags, self->name, self->groups};
}

#endif
