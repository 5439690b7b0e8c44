/* Checks a proof by the rules alone. */
#include <inttypes.h>

#include "cli/commands/commands.h"
#include "cli/io/interrupt.h"
#include "cli/proof/proof_file.h"
#include "cli/render/board.h"
#include "cli/render/json.h"
#include "host/system.h"
#include "support/boards.h"
#include "support/line_text.h"
#include "support/verdicts.h"

static json_t *verdict_json(const char *flaw)
{
    return json_pack("{s:b, s:n, s:i, s:n, s:n, s:s?}", "valid", !flaw, "proven", "positions", 0,
                     "winner", "plies", "flaw", flaw);
}

static void print_text(const loaded_proof *proof, const qs_board *board,
                       const qs_verification *check, int64_t time_ms)
{
    qs_proof_info info = {sizeof info};
    qs_proof_describe(proof->bytes, proof->size, &info);
    print_board(board, QS_NO_POINT);
    printf("\n%dx%d, %s rules, %d in a row; %s to move.\n", info.board.width, info.board.height,
           qs_rules_name(info.board.rules), info.board.k, colour_name(info.turn));
    if (check->flaw) {
        printf("Not proven: %s.\n", describe_flaw(board, check).text);
        return;
    }
    qs_line line = proof_line(proof->bytes, proof->size, check);
    printf("The proof holds: %s wins within %d %s, as in ", colour_name(info.winner), line.plies,
           line.plies == 1 ? "ply" : "plies");
    print_moves(stdout, board, &line, line.length);
    printf("\n%" PRIu64 " position%s checked, %.3f s\n", check->positions,
           check->positions == 1 ? "" : "s", (double)time_ms / 1000);
}

static int verify(const options *opts, const loaded_proof *proof)
{
    qs_board *board = proof_board(proof->bytes, proof->size);
    qs_verification check;
    int64_t start_ms = qs_host_now_ms();
    proof_check(proof->bytes, proof->size, &check);
    int64_t time_ms = qs_host_now_ms() - start_ms;
    if (opts->json) {
        qs_line line = proof_line(proof->bytes, proof->size, &check);
        json_t *object = verdict_json(check.flaw ? describe_flaw(board, &check).text : NULL);
        json_object_update_new(object,
                               json_pack("{s:I, s:I}", "positions", (json_int_t)check.positions,
                                         "time_ms", (json_int_t)time_ms));
        if (!check.flaw)
            json_object_update_new(
                object,
                json_pack("{s:s, s:s, s:i}", "proven", proof_name(line.proven), "winner",
                          colour_key(qs_board_turn(board) ^ (line.proven == QS_PROVEN_LOSS)),
                          "plies", line.plies));
        print_json(object);
    } else {
        print_text(proof, board, &check, time_ms);
    }
    qs_board_destroy(board);
    return check.flaw ? BAD_INPUT : DONE;
}

static int run_verify(const options *opts)
{
    if (opts->file_count != 1)
        die(BAD_USAGE, "verify needs one proof; see 'quinstone verify --help'");
    catch_interrupts();
    loaded_proof proof;
    bool is_read = proof_open(&proof, opts->files[0], opts);
    if (!is_read && opts->json)
        print_json(verdict_json("the file cannot be read as a proof"));
    int status = is_read ? verify(opts, &proof) : BAD_INPUT;
    proof_close(&proof);
    return status;
}

const command verify_command = {
    .name = "verify",
    .summary = "check a proof by the rules alone",
    .details = "Takes a file from solve --proof, compact or SGF. Exits with 1 unless it holds.\n"
               "The name gomoku stands for the built-in proof that Black wins freestyle Gomoku.\n"
               "Example: quinstone verify gomoku",
    .groups = GAME_FLAGS | READING_FLAGS | JSON_FLAGS,
    .run = run_verify,
};
