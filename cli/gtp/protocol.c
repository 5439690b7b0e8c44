/* The Go Text Protocol, version 2: reading commands and framing their replies. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "cli/gtp/session.h"
#include "cli/setup/setup.h"
#include "support/boards.h"
#include "support/text.h"

/* Lizzie reads the version as Leela Zero's, and this is the one whose analysis we speak. */
#define GTP_VERSION "0.17.0+quinstone-" QS_VERSION

static const char *quit(gtp *self)
{
    self->has_ended = true;
    return NULL;
}

static const char *give_name(gtp *self)
{
    fputs(self->opts->name ? excerpt_of(self->opts->name).text : "Quinstone", self->out);
    return NULL;
}

static const char *cputime(gtp *self)
{
    fprintf(self->out, "%.3f", (double)clock() / CLOCKS_PER_SEC);
    return NULL;
}

static const char *known_command(gtp *self);
static const char *list_commands(gtp *self);

static const gtp_handler basic_commands[] = {
    {"protocol_version", .reply = "2"},
    {"name", give_name},
    {"version", .reply = GTP_VERSION},
    {"known_command", known_command},
    {"list_commands", list_commands},
    {"quit", quit},
    {"cputime", cputime},
    {NULL},
};

static const gtp_handler *const tables[] = {basic_commands,          gtp_board_commands,
                                            gtp_handicap_commands,   gtp_rules_commands,
                                            gtp_file_commands,       gtp_search_commands,
                                            gtp_prediction_commands, gtp_scoring_commands,
                                            gtp_life_commands,       NULL};

static const gtp_handler *command_named(const char *name)
{
    for (int i = 0; tables[i]; i++)
        for (const gtp_handler *each = tables[i]; each->name; each++)
            if (strcmp(each->name, name) == 0)
                return each;
    return NULL;
}

static const char *known_command(gtp *self)
{
    fputs(command_named(self->arguments) ? "true" : "false", self->out);
    return NULL;
}

static const char *list_commands(gtp *self)
{
    for (int i = 0; tables[i]; i++)
        for (const gtp_handler *each = tables[i]; each->name; each++)
            fprintf(self->out, "%s%s", each == basic_commands ? "" : "\n", each->name);
    return NULL;
}

static const char *dispatch(gtp *self, const gtp_handler *command)
{
    if (!command)
        return "unknown command";
    self->variant = command->variant;
    if (command->run)
        return command->run(self);
    fputs(command->reply, self->out);
    return NULL;
}

/* Drops control characters and the comment. */
static char *cleaned(char *line)
{
    char *to = line;
    for (const char *from = line; *from && *from != '#'; from++)
        if (*from == '\t' || !iscntrl((unsigned char)*from))
            *to++ = *from;
    *to = '\0';
    return trimmed(line);
}

static void execute(gtp *self, char *line, const char *error)
{
    line = cleaned(line);
    if (!*line && !error)
        return;
    const char *name = take_word(&line), *id = "";
    if (*name && !name[strspn(name, "0123456789")]) {
        id = name;
        name = take_word(&line);
    }
    char *text;
    size_t length;
    self->out = allocated(open_memstream(&text, &length));
    self->arguments = line;
    self->id = id;
    self->has_streamed = false;
    error = error ? error : dispatch(self, command_named(name));
    fclose(self->out);
    if (self->has_streamed)
        printf("%s%s\n", text, *text ? "\n" : "");
    else
        printf("%c%s %s%s\n\n", error ? '?' : '=', id, error ? error : "", text);
    fflush(stdout);
    free(text);
}

static urgency stops_analysis(const char *line)
{
    (void)line;
    return STOP_NOW;
}

/* genmove has no way to fail, so the memory is tested at the start, with the largest search. */
static bool has_room(qs_engine *engine)
{
    qs_board *largest = new_board(QS_CHINESE, 25, 0);
    qs_request trial = {sizeof trial, .nodes = 1, .lines = QS_MAX_LINES};
    const qs_report *report;
    bool fits = qs_engine_search(engine, largest, &trial, &report) == QS_OK;
    qs_board_destroy(largest);
    qs_engine_clear(engine);
    return fits;
}

int gtp_serve(const options *flags)
{
    options opts = *flags;
    opts.board.rules = opts.has_rules ? opts.board.rules : QS_PLAY_GO_RULES;
    gtp self = {&opts, .has_rules = opts.has_rules, .has_komi = opts.has_komi,
                .knows_handicap = opts.handicap != NOT_GIVEN};
    self.board = setup_board(&opts);
    self.engine = setup_engine(&opts, weights_of(&opts, opts.players));
    self.scorer = setup_scorer(weights_of(&opts, opts.players));
    if (opts.memory && !has_room(self.engine))
        die(BAD_USAGE, "--memory is too little for Go; give it 2M more for each thread");
    self.input = allocated(input_queue_open(stops_analysis));
    const char *error;
    for (char *line; !self.has_ended && (line = input_queue_next(self.input, &error));) {
        execute(&self, line, error);
        if (!self.has_ended)
            gtp_ponder(&self);
    }
    free(self.loaded_path);
    qs_scorer_destroy(self.scorer);
    qs_engine_destroy(self.engine);
    qs_board_destroy(self.board);
    return DONE;
}
