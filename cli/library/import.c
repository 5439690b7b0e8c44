/* `library import`. The games are committed in large parts, so a kill loses only the part in hand.
 * Importing them again then adds the rest. */
#include <stdlib.h>

#include "cli/io/folders.h"
#include "cli/io/interrupt.h"
#include "cli/library/actions.h"
#include "cli/proof/proof_file.h"
#include "cli/render/json.h"
#include "host/library/analysis.h"
#include "host/library/trees.h"
#include "host/library/yixin_file.h"
#include "support/paths.h"
#include "support/progress.h"
#include "support/text.h"

/* A commit rewrites much of the index, so it should hold many moves. */
enum { MOVES_PER_COMMIT = 2000000, GAMES_PER_PROGRESS = 2000, SHOWN_WARNINGS = 5 };

typedef struct importer {
    library_job *job;
    import_counts *counts;
    record_file file;
    bool is_repaired; /* the game in hand */
} importer;

static void note_repair(void *context, const qs_note *note)
{
    (void)note;
    ((importer *)context)->is_repaired = true;
}

static bool marks_a_win(const qs_record *record)
{
    char mark[2];
    for (int32_t node = 0, is_first = true; node || is_first;
         node = qs_record_node_at(record, node)->first_child, is_first = false)
        if (qs_record_text(record, node, "GB", mark, sizeof mark) ||
            qs_record_text(record, node, "GW", mark, sizeof mark))
            return true;
    return false;
}

/* A tree that ends in a win against every defence is a proof, and no game. */
static bool add_if_proof(importer *self)
{
    qs_record *record = self->file.record;
    char name[2];
    if (qs_record_text(record, 0, "PB", name, sizeof name) || !marks_a_win(record))
        return false;
    size_t size = QS_PROVE_MEMORY + 2 * qs_record_size(record), proof_size;
    void *memory = allocated(malloc(size));
    const void *proof;
    qs_verification check = {.flaw = QS_NO_WIN};
    if (qs_proof_from_record(record, memory, size, &proof, &proof_size) == QS_OK)
        proof_check(proof, proof_size, &check);
    if (!check.flaw)
        self->counts->proofs += library_keep_proof(&self->job->store, proof, proof_size);
    free(memory);
    return !check.flaw;
}

static void add_record(importer *self, qs_board **start)
{
    library *store = &self->job->store;
    record_file *file = &self->file;
    if (QS_IS_GO(qs_record_describe(file->record)->board->rules) ||
        !records_check(file, NOT_GIVEN) ||
        replay_record(file->record, 0, start, NULL, NULL) != QS_OK) {
        self->counts->left_out++;
        return;
    }
    if (add_if_proof(self))
        return;
    if (!is_analysis_tree(file->record))
        ++*(library_add_game(store, file->record, *start, file->board)
                ? &self->counts->games
                : &self->counts->known_games);
    self->counts->positions += library_add_tree(store, file->record, *start);
}

static void add_records(importer *self)
{
    library *store = &self->job->store;
    record_file *file = &self->file;
    qs_board *start = NULL;
    int repaired = 0;
    file->on_repair = note_repair;
    file->context = self;
    while (!*store->error && !was_interrupted() && records_next(file)) {
        add_record(self, &start);
        repaired += self->is_repaired;
        self->is_repaired = false;
        file->hides_warnings =
            repaired >= SHOWN_WARNINGS ||
            (repaired && qs_record_describe(file->record)->format == QS_MOVE_LINES);
        if (file->index % GAMES_PER_PROGRESS == 0)
            progress_show(qs_reader_progress(file->games.reader) / 1000.0, file->index);
        if (store->played_count >= MOVES_PER_COMMIT) {
            library_file_moves(store);
            library_end(store);
            library_begin(store, true);
        }
    }
    progress_hide();
    if (file->hides_warnings && repaired > 1)
        fail(DONE, "%s: warning: %d games have warnings; 'quinstone info' lists them all",
             file->name, repaired);
    if (file->has_go)
        file->has_failed = fail(
            BAD_INPUT, "%s: games of Go are left out, as the library is for row games", file->name);
    qs_board_destroy(start);
}

static void add_positions(importer *self)
{
    record_file *file = &self->file;
    yixin_import found = {file->opts->encoding};
    library_add_yixin_file(&self->job->store, file->bytes.text, file->bytes.length, &found);
    self->counts->positions += found.changed;
    self->counts->left_out += found.skipped;
    if (*found.guessed)
        fail(
            DONE,
            "%s: warning: the character set is not declared, and is read as %s; --encoding decides",
            file->name, found.guessed);
    if (found.skipped)
        file->has_failed =
            fail(BAD_INPUT,
                 "%s: %d positions are left out, as they are damaged or on a board over 25x25",
                 file->name, found.skipped);
    if (found.is_cut_off)
        file->has_failed =
            fail(BAD_INPUT, "%s: the database is cut off or damaged after %d positions", file->name,
                 found.positions);
}

static void add_proof(importer *self)
{
    record_file *file = &self->file;
    qs_verification check;
    proof_check(file->bytes.text, file->bytes.length, &check);
    if (check.flaw)
        file->has_failed =
            fail(BAD_INPUT, "%s: the proof does not hold; see 'quinstone verify'", file->name);
    else
        self->counts->proofs +=
            library_keep_proof(&self->job->store, file->bytes.text, file->bytes.length);
}

/* Inside a transaction. */
static int add_file(library_job *job, const char *path, import_counts *counts)
{
    importer self = {job, counts};
    const file_view *bytes = &self.file.bytes;
    qs_proof_info info = {sizeof info};
    if (!records_load(&self.file, path, job->opts))
        counts->left_out++;
    else if (library_has_magic(bytes->text, bytes->length))
        self.file.has_failed =
            fail(BAD_INPUT,
                 "%s: this is a library; import what 'library games --output' writes of its games, "
                 "and 'library export' as .db of its analysis",
                 self.file.name);
    else if (qs_proof_describe(bytes->text, bytes->length, &info) == QS_OK)
        add_proof(&self);
    else if (is_yixin_file(bytes->text, bytes->length))
        add_positions(&self);
    else if (records_start(&self.file))
        add_records(&self);
    records_close(&self.file);
    return self.file.has_failed ? BAD_INPUT : DONE;
}

static int commit(library_job *job)
{
    library_file_moves(&job->store);
    return finish_transaction(&job->store, job->path);
}

int import_file(library_job *job, const char *path, import_counts *counts)
{
    library_begin(&job->store, true);
    int status = add_file(job, path, counts);
    return commit(job) == DONE ? status : BAD_INPUT;
}

static void print_counts(const library_job *job, const import_counts *counts)
{
    if (job->opts->json) {
        print_json(json_pack("{s:i, s:i, s:i, s:i, s:i, s:b}", "games", counts->games,
                             "known_games", counts->known_games, "positions", counts->positions,
                             "proofs", counts->proofs, "left_out", counts->left_out, "incomplete",
                             was_interrupted()));
        return;
    }
    const struct {
        const char *format;
        int count;
    } parts[] = {{"%s %d game%s", counts->games},
                 {"%s notes or analysis of %d position%s", counts->positions},
                 {"%s %d proof%s", counts->proofs}};
    int shown = 0;
    for (int i = 0; i < COUNT_OF(parts); i++)
        if (parts[i].count)
            printf(parts[i].format, shown++ ? "," : "Added", parts[i].count,
                   parts[i].count == 1 ? "" : "s");
    if (!shown)
        printf("Added nothing");
    if (counts->known_games)
        printf("; the library had %d of the games already", counts->known_games);
    puts(was_interrupted() ? ".\nIncomplete: the same command adds the rest." : ".");
}

int import_files(library_job *job)
{
    file_list files = list_files(job->opts->files, job->opts->file_count, "db qsp");
    import_counts counts = {0};
    int status = files.has_failed ? BAD_INPUT : DONE;
    library_begin(&job->store, true);
    for (int i = 0; i < files.count && !*job->store.error && !was_interrupted(); i++)
        if (!is_same_file(files.paths[i], job->path) &&
            add_file(job, files.paths[i], &counts) != DONE)
            status = BAD_INPUT;
    file_list_free(&files);
    if (commit(job) != DONE)
        return BAD_INPUT;
    print_counts(job, &counts);
    return status;
}
