/* Each edit is committed at once, so there is nothing for the board to save. */
#include "cli/library/yixin_board.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "cli/gomocup/brain.h"
#include "cli/library/actions.h"
#include "cli/library/searching.h"
#include "host/charsets/charsets.h"
#include "host/files.h"
#include "host/library/analysis.h"
#include "host/library/pruning.h"
#include "host/library/yixin_file.h"
#include "support/fail.h"
#include "support/parse.h"
#include "support/paths.h"
#include "support/text.h"

#define DATABASE "MESSAGE DATABASE "

enum { PATIENCE_MS = 2000 }; /* the board must not hang behind an import */
enum { EDITS_LABEL = 1, EDITS_SCORE = 2, EDITS_DEPTH = 4, TAG_BYTES = 4 };

typedef struct board_database {
    brain_extension extension;
    options opts;
    library_job job;
    char *path; /* null while none is open */
    merged_report merged;
} board_database;

static board_database *database_of(const brain *self)
{
    return (board_database *)self->extension;
}

static library *store_of(const brain *self)
{
    return &database_of(self)->job.store;
}

/* A failure is told, and the next command may try again. */
static void finish(const brain *self)
{
    library *store = store_of(self);
    if (*store->error || !sqlite3_get_autocommit(store->connection))
        library_end(store);
    if (*store->error)
        reply("ERROR the library: %s", store->error);
    *store->error = '\0';
}

/* Reads the moves that follow a command, and begins a transaction at their position. */
static bool begin_at(brain *self, char *words, bool writes, keyed_position *at)
{
    stone_list moves;
    qs_rules rules;
    if (!brain_read_moves(self, words, &moves) || !settings_rules(self, &rules))
        return false;
    *at = (keyed_position){{sizeof at->game, rules, self->width, self->height, 5}};
    library_begin(store_of(self), writes);
    for (int i = 0; i < moves.count; i++) {
        if (writes)
            library_link(store_of(self), at, moves.points[i]);
        position_play(at, moves.points[i]);
    }
    return true;
}

typedef struct tag {
    char text[16];
} tag;

/* Such as "w21" or "64%", for the side that has just moved. */
static tag tag_of(const library_verdict *after, int mark)
{
    tag out = {""};
    int label = yixin_label(after, mark), plies = QS_SCORE_WIN - abs(after->score) + 1;
    qs_line line = verdict_line(after);
    if (label == 'w' || label == 'l')
        snprintf(out.text, sizeof out.text, abs(after->score) > UNKNOWN_DISTANCE ? "%c%d" : "%c*",
                 label, plies);
    else if (label != UNDECIDED_LABEL)
        *out.text = (char)label;
    else if (after->bound == EXACT_SCORE)
        snprintf(out.text, sizeof out.text, "%d%%",
                 clamp_int(100 - qs_line_win_rate(&line) / 10000, 0, 99));
    return out;
}

static void show_move(const brain *self, qs_point point, const viewed_move *move)
{
    library_verdict after =
        verdict_exists(&move->verdict) ? verdict_after(&move->verdict) : move->verdict;
    tag shown = tag_of(&after, move->mark);
    int packed = *shown.text ? 0 : -1;
    for (int i = 0; i < TAG_BYTES && shown.text[i]; i++)
        packed = packed << 8 | shown.text[i];
    wire_point at = brain_wire_point(self, point);
    char *label = printable_name(move->label ? move->label : "");
    reply(DATABASE "%d %d %d %d %d %d %d %s", at.x, at.y, packed, yixin_score(&after), after.depth,
          after.bound, move->comment != NULL, label);
    free(label);
}

static void show_moves(const brain *self, const keyed_position *at)
{
    library_view *view = library_view_of(store_of(self), at, NULL, true);
    qs_board board = position_board(at);
    reply(DATABASE "REFRESH");
    for (int i = 0; view && i < view->move_count; i++) {
        const viewed_move *move = &view->moves[i];
        qs_point images[8] = {move->counts.move};
        bool is_known =
            images[0] != QS_PASS && (move->counts.games || move->has_entry || move->label);
        for (int image = is_known ? qs_board_symmetric_moves(&board, images[0], images + 1) : -1;
             image >= 0; image--)
            show_move(self, images[image], move);
    }
    reply(DATABASE "DONE");
    library_view_free(view);
}

static void show_entry(const brain *self, const keyed_position *at)
{
    library_entry entry;
    const library_verdict *verdict = &entry.verdict;
    if (library_entry_at(store_of(self), at, &entry))
        reply(DATABASE "ONE %d %d %d %d %s", yixin_label(verdict, entry.mark), yixin_score(verdict),
              verdict->depth, verdict->bound, tag_of(verdict, entry.mark).text);
    else
        reply(DATABASE "ONE 0 0 0 0");
}

static void show_comment(const brain *self, const keyed_position *at)
{
    library_entry entry;
    library_entry_at(store_of(self), at, &entry);
    printf(DATABASE "TEXT \"");
    for (const char *text = entry.comment; *text; text++)
        if (*text == '\n' || *text == '\t' || !iscntrl((unsigned char)*text))
            printf(*text == '"' || *text == '\\' ? "\\%c" : "%c", *text);
    reply("\"");
}

enum { MOVES = 1, ENTRY = 2, COMMENT = 4 };

static void query(brain *self)
{
    keyed_position at;
    if (!begin_at(self, self->arguments, false, &at))
        return;
    if (self->variant & MOVES)
        show_moves(self, &at);
    if (self->variant & ENTRY)
        show_entry(self, &at);
    if (self->variant & COMMENT)
        show_comment(self, &at);
    finish(self);
}

/* What a person enters is a claim, so it cannot replace a proof. */
static void edit_verdict(brain *self)
{
    int64_t values[4] = {0};
    bool is_read = parse_numbers(self->arguments, values, COUNT_OF(values)) == COUNT_OF(values);
    keyed_position at;
    if (!begin_at(self, NULL, true, &at))
        return;
    library_entry old;
    library_entry_at(store_of(self), &at, &old);
    int mask = (int)(values[0] & 7), label = mask & EDITS_LABEL
                                                 ? tolower((uint8_t)values[1])
                                                 : yixin_label(&old.verdict, old.mark);
    int score = mask & EDITS_SCORE ? (int16_t)values[2] : yixin_score(&old.verdict);
    library_verdict verdict = yixin_verdict(
        label, score, mask & EDITS_DEPTH ? (int)(values[3] % 1000) : old.verdict.depth,
        mask & (EDITS_SCORE | EDITS_DEPTH) ? EXACT_SCORE : old.verdict.bound);
    if (!is_read)
        reply("ERROR expected a mask, a label, a value and a depth");
    else if (verdict_is_proof(&old.verdict))
        reply("MESSAGE this position is proven, so its verdict stays");
    else
        library_set_verdict(store_of(self), &at, &verdict);
    if (is_read && mask & EDITS_LABEL)
        library_set_mark(store_of(self), &at,
                         label == ALWAYS_PLAY || label == NEVER_PLAY ? label : NO_MARK);
    show_entry(self, &at);
    finish(self);
}

static char *as_utf8(const char *text)
{
    return allocated(charsets_to_utf8("utf-8", text, strlen(text)));
}

static void edit_comment(brain *self)
{
    char *typed = NULL, *rest = brain_read_quoted(self, &typed),
         *text = as_utf8(typed ? typed : "");
    keyed_position at;
    if (begin_at(self, rest, true, &at)) {
        library_set_comment(store_of(self), &at, text);
        finish(self);
    }
    free(typed);
    free(text);
}

static void edit_label(brain *self)
{
    qs_point point;
    bool has_point = brain_read_point(self, take_word(&self->arguments), &point);
    char *text = as_utf8(trimmed(self->arguments));
    keyed_position at;
    if (begin_at(self, NULL, true, &at)) {
        if (has_point && position_is_empty_at(&at, point))
            library_set_label(store_of(self), &at, point, text);
        finish(self);
    }
    free(text);
}

static void set_mark(brain *self)
{
    keyed_position at;
    if (!begin_at(self, self->arguments, true, &at))
        return;
    library_set_mark(store_of(self), &at, self->variant);
    finish(self);
}

static void delete_one(brain *self)
{
    keyed_position at;
    if (!begin_at(self, self->arguments, true, &at))
        return;
    library_remove_position(store_of(self), &at);
    finish(self);
}

static void delete_all(brain *self)
{
    prune_filter filter;
    char *words = self->arguments, name[64];
    bool has_filter = isalpha((unsigned char)*trimmed(words)) && !same_word(trimmed(words), "done");
    snprintf(name, sizeof name, "%s", has_filter ? take_word(&words) : "");
    bool is_known = prune_filter_named(name, &filter);
    int64_t steps = 0;
    if (filter.most_plies)
        is_known &= parse_numbers(take_word(&words), &steps, 1) == 1 && steps > 0;
    filter.most_plies = (int)(steps < MAX_POINTS ? steps : MAX_POINTS);
    keyed_position at;
    if (!begin_at(self, words, true, &at))
        return;
    if (is_known)
        reply("MESSAGE deleted the analysis of %d positions",
              library_prune(store_of(self), &at, filter));
    else
        reply("ERROR '%s' is not a filter of positions to delete", excerpt_of(name).text);
    show_moves(self, &at);
    finish(self);
}

/* The caller frees it. */
static char *read_path(brain *self)
{
    const char *error;
    char *line =
        *trimmed(self->arguments) ? self->arguments : input_queue_next(self->input_queue, &error);
    return allocated(strdup(line ? trimmed(line) : ""));
}

static void import(brain *self, const char *path)
{
    import_counts counts = {0};
    reply(DATABASE "LOAD START %s", excerpt_of(path).text);
    int status = import_file(&database_of(self)->job, path, &counts);
    reply(DATABASE "LOAD DONE");
    reply(status == DONE
              ? "MESSAGE added %d games and %d positions"
              : "ERROR the file could not be read whole; added %d games and %d positions",
          counts.games, counts.positions);
    finish(self);
}

static void merge(brain *self)
{
    char *path = read_path(self);
    import(self, path);
    free(path);
}

static void export(brain *self)
{
    char *path = read_path(self);
    library_job *job = &database_of(self)->job;
    if (brain_set_board(self)) {
        job->board = self->board;
        if (export_library(job, path) != DONE)
            reply("ERROR '%s' could not be written", excerpt_of(path).text);
    }
    free(path);
    finish(self);
}

static void save(brain *self)
{
    reply(DATABASE "SAVE START %s\n" DATABASE "SAVE DONE",
          excerpt_of(database_of(self)->path).text);
}

static qs_status search(brain *self, const qs_request *request, const qs_report **report)
{
    board_database *database = database_of(self);
    if (request->balance || request->level < QS_MAX_LEVEL || !self->settings.usedatabase)
        return qs_engine_search(self->engine, self->board, request, report);
    library_view_free(database->merged.view);
    qs_status status =
        search_with_library(store_of(self), self->engine, self->board, request, &database->merged);
    *report = &database->merged.report;
    finish(self);
    return status == QS_ERROR_FILE ? qs_engine_search(self->engine, self->board, request, report)
                                   : status;
}

static void set_database(brain *self);

static const brain_handler before_library[] = {{"yxsetdatabase", set_database}, {NULL}};
static const brain_handler with_library[] = {
    {"yxsetdatabase", set_database},
    {"yxquerydatabaseall", query, MOVES},
    {"yxquerydatabaseallt", query, MOVES | COMMENT},
    {"yxquerydatabaseone", query, ENTRY},
    {"yxquerydatabasetext", query, COMMENT},
    {"yxedittvddatabase", edit_verdict},
    {"yxedittextdatabase", edit_comment},
    {"yxeditlabeldatabase", edit_label},
    {"yxsetbestmovedatabase", set_mark, ALWAYS_PLAY},
    {"yxclearbestmovedatabase", set_mark, NO_MARK},
    {"yxdeletedatabaseone", delete_one},
    {"yxdeletedatabaseall", delete_all},
    {"yxsavedatabase", save},
    {"yxlibtodb", merge},
    {"yxdbmerge", merge},
    {"yxdbtolib", export},
    {"yxdbsplit", export},
    {NULL},
};

/* Takes the path, and the library that is open there. */
static void use_library(board_database *self, char *path, const library *store)
{
    library_close(&self->job.store);
    free(self->path);
    self->job = (library_job){&self->opts, self->path = path, *store, .is_quiet = true};
    sqlite3_busy_timeout(store->connection, PATIENCE_MS);
    self->extension = (brain_extension){with_library, search};
}

/* A file of Yixin's is left as it is, and is imported into a library beside it. */
static void set_database(brain *self)
{
    char *path = read_path(self);
    file_view file = {0};
    bool is_foreign = output_exists(path) && !qs_host_view_file(path, SIZE_MAX / 2, &file) &&
                      is_yixin_file(file.text, file.length);
    qs_host_close_view(&file);
    char *own = format_text("%s%s", path, is_foreign ? ".sqlite" : "");
    library store = {0};
    if (library_open(&store, own, true)) {
        use_library(database_of(self), own, &store);
        if (is_foreign)
            import(self, path);
    } else {
        reply("ERROR '%s': %s", excerpt_of(own).text, store.error);
        library_close(&store);
        free(own);
    }
    free(path);
}

int serve_with_library(const options *opts, const qs_network *weights)
{
    board_database *self = allocated(calloc(1, sizeof *self));
    self->extension.commands = before_library;
    self->opts = *opts;
    self->opts.force = true; /* the board asks before it replaces a file */
    if (opts->library) {
        library store = {0};
        connect_library(&store, opts->library, true);
        use_library(self, allocated(strdup(opts->library)), &store);
    }
    int status = gomocup_serve(weights, &self->extension);
    library_view_free(self->merged.view);
    library_close(&self->job.store);
    free(self->path);
    free(self);
    return status;
}
