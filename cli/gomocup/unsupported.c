/* Yixin-Board's commands for features that the engine lacks. They must still be parsed, since many
 * run over several lines, and the GUI queries its database after every move. */
#include <stdlib.h>

#include "cli/gomocup/brain.h"
#include "support/text.h"

#define DATABASE "MESSAGE DATABASE "
#define NO_MOVES DATABASE "REFRESH\n" DATABASE "DONE"
#define NO_TEXT DATABASE "TEXT \"\""
#define NO_DATABASE "ERROR a database is offered only by 'quinstone gomocup --library FILE'"
#define NO_TOOL "ERROR this tool for databases is not offered; see 'quinstone library --help'"
#define NO_HASH_FILE "ERROR files of the hash table are not offered"
#define NO_PATHS "ERROR blocked paths are not offered; single moves can be blocked"

/* What follows a command, on its own line and the next ones. */
typedef enum payload { NOTHING, PATH, POINTS, COMMENT_AND_POINTS } payload;

static const char *next_line(const brain *self)
{
    const char *error;
    return input_queue_next(self->input_queue, &error);
}

static void skip(brain *self)
{
    payload rest = (payload)self->variant;
    if (rest == PATH)
        next_line(self);
    if (rest < POINTS)
        return;
    char *comment = NULL;
    const char *line = rest == POINTS ? self->arguments : brain_read_quoted(self, &comment);
    free(comment);
    while (line && !same_word(line, "DONE") && !same_word(line, "END"))
        line = next_line(self);
    self->has_ended = !line || same_word(line, "END");
}

const brain_handler unsupported_commands[] = {
    {"yxquerydatabaseall", skip, POINTS, NO_MOVES},
    {"yxquerydatabaseallt", skip, POINTS, NO_MOVES "\n" NO_TEXT},
    {"yxquerydatabaseone", skip, POINTS, DATABASE "ONE 0 0 0 0"},
    {"yxquerydatabasetext", skip, POINTS, NO_TEXT},
    {"yxedittextdatabase", skip, COMMENT_AND_POINTS, NO_DATABASE},
    {"yxedittvddatabase", skip, POINTS, NO_DATABASE},
    {"yxeditlabeldatabase", skip, POINTS, NO_DATABASE},
    {"yxsetbestmovedatabase", skip, POINTS, NO_DATABASE},
    {"yxclearbestmovedatabase", skip, POINTS, NO_DATABASE},
    {"yxdeletedatabaseone", skip, POINTS, NO_DATABASE},
    {"yxdeletedatabaseall", skip, POINTS, NO_DATABASE},
    {"yxsavedatabase", skip, NOTHING, NO_DATABASE},
    {"yxdbcheck", skip, NOTHING, NO_TOOL},
    {"yxdbfix", skip, NOTHING, NO_TOOL},
    {"yxsetdatabase", skip, PATH, NO_DATABASE},
    {"yxlibtodb", skip, PATH, NO_DATABASE},
    {"yxtxttodb", skip, PATH, NO_TOOL},
    {"yxdbtopos", skip, PATH, NO_TOOL},
    {"yxdbtotxt", skip, PATH, NO_TOOL},
    {"yxdbtotxtall", skip, PATH, NO_TOOL},
    {"yxdbtolib", skip, PATH, NO_DATABASE},
    {"yxdbmerge", skip, PATH, NO_DATABASE},
    {"yxdbsplit", skip, PATH, NO_DATABASE},
    {"yxhashdump", skip, PATH, NO_HASH_FILE},
    {"yxhashload", skip, PATH, NO_HASH_FILE},
    {"yxblockpath", skip, POINTS, NO_PATHS},
    {"yxblockpathundo", skip, POINTS, NO_PATHS},
    {"yxblockpathreset", skip, NOTHING, NULL},
    {"yxforbid", skip, NOTHING,
     "ERROR forbidding a point to one side is not offered; it can be blocked"},
    {"yxshowhashusage", skip, NOTHING, "ERROR the hash table's usage is not offered"},
    {"yxprintfeature", skip, NOTHING, "ERROR a list of features is not offered"},
    {"yxdraw", skip, NOTHING, "MESSAGE the engine takes no draw offers, and plays on"},
    {"yxresign", skip, NOTHING, NULL},
    {NULL},
};
