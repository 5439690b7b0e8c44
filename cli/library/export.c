/* `library export`: the tree from a position, as a RenLib file, a Yixin database or SGF. */
#include <stdlib.h>

#include "cli/io/output.h"
#include "cli/library/actions.h"
#include "cli/proof/proof_file.h"
#include "cli/render/json.h"
#include "host/library/analysis.h"
#include "host/library/trees.h"
#include "host/library/yixin_file.h"

static size_t write_tree(library_job *job, FILE *out, qs_format format, int plies)
{
    size_t positions = 0;
    qs_record *tree = library_tree(&job->store, job->board, plies, &positions);
    if (tree && !print_record_as(out, tree, format, NULL, NULL))
        library_allocated(&job->store, NULL);
    qs_record_destroy(tree);
    return positions;
}

static void write_proof(library_job *job, FILE *out, const keyed_position *at)
{
    size_t size;
    const void *proof = library_proof_at(&job->store, at, &size);
    if (!proof) {
        library_fail(&job->store,
                     "it has no whole proof of this position; 'quinstone solve --proof' makes one");
        return;
    }
    fwrite(proof, 1, size, out);
    qs_board *proven = proof_board(proof, size);
    if (qs_board_hash(proven) != qs_board_hash(job->board))
        fail(DONE, "warning: the proof is of a mirror image of this position; 'quinstone verify' "
                   "shows it");
    qs_board_destroy(proven);
}

int export_library(library_job *job, const char *path)
{
    const qs_board_options *game = qs_board_describe(job->board);
    bool is_yixin = has_extension(path, "db"), is_renlib = has_extension(path, "lib"),
         is_proof = has_extension(path, "qsp");
    if (!is_yixin && !is_renlib && !is_proof && !has_extension(path, "sgf") &&
        !output_is_standard(path))
        return fail(BAD_USAGE, "'%s' ends in none of .db, .lib, .sgf and .qsp", path);
    if (is_same_file(path, job->path) || (job->opts->json && output_is_standard(path)))
        return fail(BAD_USAGE, "the export needs a file of its own");
    if ((is_renlib && (game->width != 15 || game->height != 15)) ||
        (is_yixin && (game->k != 5 || game->rules > QS_RENJU)))
        return fail(BAD_USAGE, "%s",
                    is_renlib ? "RenLib holds only a board of 15x15"
                              : "a .db file holds only freestyle, standard and Renju");
    if (output_check(path, job->opts) != DONE)
        return BAD_INPUT;

    keyed_position at = position_of(job->board);
    int plies = job->opts->request.depth ? job->opts->request.depth : 2 * MAX_POINTS;
    file_view bytes = {0};
    FILE *out = allocated(open_memstream(&bytes.text, &bytes.length));
    size_t positions = 1;
    library_begin(&job->store, false);
    if (is_proof)
        write_proof(job, out, &at);
    else if (is_yixin)
        positions = library_write_yixin_file(&job->store, out, &at, plies,
                                             !at.hashes[0] && !job->opts->request.depth);
    else
        positions = write_tree(job, out, is_renlib ? QS_RENLIB : QS_SGF, plies);
    if (fclose(out) != 0)
        library_allocated(&job->store, NULL);
    int status = finish_transaction(&job->store, job->path);
    status = status == DONE ? output_write(path, job->opts, print_file_view, &bytes) : status;
    free(bytes.text);
    if (status == DONE && job->opts->json)
        print_json(json_pack("{s:I}", "positions", (json_int_t)positions));
    else if (status == DONE && !output_is_standard(path) && !job->is_quiet)
        printf(is_proof ? "Wrote the proof.\n" : "Wrote %zu position%s.\n", positions,
               positions == 1 ? "" : "s");
    return status;
}
