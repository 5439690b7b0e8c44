#include "cli/proof/proof_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/integer.h"
#include "cli/io/interrupt.h"
#include "cli/proof/perfect.h"
#include "host/system.h"
#include "support/boards.h"
#include "support/paths.h"
#include "support/progress.h"
#include "support/text.h"

enum { PROGRESS_MS = 200, CACHE_PER_BYTE = 256, MIN_CACHE = 4 << 20, MAX_CACHE = 512 << 20 };

static bool read_tree(loaded_proof *self)
{
    record_file *file = &self->file;
    if (!records_start(file) || !records_pick_one(file))
        return false;
    if (file->has_damage)
        return fail(0, "%s: the proof is damaged", file->name);
    records_warn_of_more(file);
    size_t size = QS_PROVE_MEMORY + 2 * qs_record_size(file->record);
    self->memory = allocated(malloc(size));
    qs_status status =
        qs_proof_from_record(file->record, self->memory, size, &self->bytes, &self->size);
    return status == QS_OK ||
           fail(0, "%s: %s", file->name,
                status == QS_ERROR_OUT_OF_TURN
                    ? "this is no proof, as the sides do not take turns in it"
                : status == QS_ERROR_UNSUPPORTED ? "proofs are of row games, and this is Go"
                                                 : qs_status_text(status));
}

bool proof_open(loaded_proof *self, const char *path, const options *opts)
{
    *self = (loaded_proof){0};
    if (strcmp(path, "gomoku") == 0 && !output_exists(path)) {
        self->bytes = gomoku_proof(&self->size);
        return true;
    }
    if (!records_load(&self->file, path, opts))
        return false;
    const file_view *view = &self->file.bytes;
    qs_proof_info info = {sizeof info};
    qs_status status = qs_proof_describe(view->text, view->length, &info);
    if (status == QS_ERROR_NOT_PROOF && (view->length < 4 || memcmp(view->text + 1, "QSP", 3) != 0))
        return read_tree(self);
    self->bytes = view->text;
    self->size = view->length;
    if (status == QS_OK && info.size == view->length)
        return true;
    return fail(0, "%s: %s", self->file.name,
                status == QS_OK
                    ? "other bytes follow the proof; if they are lemmas, solve goes on from them"
                : status == QS_ERROR_CUT_OFF ? "the proof is cut off"
                : status == QS_ERROR_UNSUPPORTED
                    ? "the proof is from a later version of Quinstone, or damaged"
                    : "the proof's position is illegal or damaged");
}

void proof_close(loaded_proof *self)
{
    records_close(&self->file);
    free(self->memory);
}

qs_board *proof_board(const void *proof, size_t size)
{
    qs_proof_info info = {sizeof info};
    qs_board *board = NULL;
    qs_proof_describe(proof, size, &info);
    qs_board_create(&info.board, &board);
    qs_proof_set_up(proof, size, allocated(board));
    return board;
}

static bool show_check(void *next_ms, int32_t progress)
{
    if (qs_host_now_ms() >= *(int64_t *)next_ms) {
        *(int64_t *)next_ms = qs_host_now_ms() + PROGRESS_MS;
        progress_note((double)progress / QS_MILLION, "checking the proof");
    }
    return was_interrupted();
}

void proof_check(const void *proof, size_t size, qs_verification *result)
{
    size_t bytes =
        size < MAX_CACHE / CACHE_PER_BYTE ? MIN_CACHE + CACHE_PER_BYTE * size : MAX_CACHE;
    void *memory = allocated(malloc(bytes));
    int64_t next_ms = qs_host_now_ms() + PROGRESS_MS;
    *result = (qs_verification){sizeof *result, show_check, &next_ms};
    if (qs_proof_verify(proof, size, memory, bytes, result) != QS_OK)
        result->flaw = QS_DAMAGED_PROOF;
    result->context = NULL;
    progress_hide();
    free(memory);
}

flaw_text describe_flaw(const qs_board *board, const qs_verification *result)
{
    static const char *const causes[] = {
        [QS_MISSING_DEFENCE] = "the defence {} has no answer",
        [QS_ILLEGAL_MOVE] = "{} is illegal, or the game is over with it",
        [QS_FORBIDDEN_MOVE] = "{} is forbidden",
        [QS_DEFENDER_WINS] = "the defender wins with {}",
        [QS_NO_WIN] = "the line ends with {}, which does not win",
        [QS_FALSE_SYMMETRY] = "{} is not the mirror image of a defence that has an answer",
        [QS_DAMAGED_PROOF] = "the file is damaged",
        [QS_UNCHECKED] = "the check was stopped",
    };
    flaw_text out = {""};
    int length = result->flaw >= QS_DAMAGED_PROOF ? 0 : result->length;
    for (int i = 0; i < length - 1; i++)
        append_text(out.text, sizeof out.text, "%s %s%s", i ? "" : "after",
                    result->line[i] == QS_PASS ? "(any other move)"
                                               : name_of_point(board, result->line[i]).text,
                    i == length - 2 ? ", " : "");
    append_filled(out.text, sizeof out.text,
                  length || result->flaw >= QS_DAMAGED_PROOF ? causes[result->flaw]
                                                             : "it has no moves",
                  length ? name_of_point(board, result->line[length - 1]).text : "");
    return out;
}

qs_line proof_line(const void *proof, size_t size, const qs_verification *result)
{
    qs_proof_info info = {sizeof info};
    qs_proof_describe(proof, size, &info);
    bool wins = info.turn == info.winner;
    return (qs_line){result->line, result->length,
                     wins ? QS_SCORE_WIN - result->plies : result->plies - QS_SCORE_WIN,
                     wins ? QS_PROVEN_WIN : QS_PROVEN_LOSS, result->plies};
}
