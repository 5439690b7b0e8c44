/* Making a proof, and following one. An instance keeps one proof. */
#include <quinstone/proof.h>

#include "web/bridge/bridge.h"

#define PROVER_BYTES ((size_t)96 << 20)
#define VERIFIER_BYTES ((size_t)8 << 20)

static const char *proof;
static size_t proof_size;

qs_status EXPORT(proof_keep)(void)
{
    workspace_release((void *)proof);
    proof = arg_text("proof");
    proof_size = (size_t)arg_number("proof");
    return proof ? qs_proof_describe(proof, proof_size, &(qs_proof_info){sizeof(qs_proof_info)})
                 : QS_ERROR_MEMORY;
}

/* There are none once the game has left the proof. */
qs_status EXPORT(proof_moves)(void)
{
    qs_point moves[QS_POINT_LIMIT];
    int32_t count = 0;
    bool is_known = qs_proof_moves(proof, proof_size, arg_board(), moves, &count) == QS_OK;
    reply_points("moves", moves, is_known ? count : 0);
    return QS_OK;
}

static bool report_progress(void *shown, int32_t done)
{
    int32_t percent = done / (QS_MILLION / 100);
    if (percent != *(int32_t *)shown) {
        reply_number("done", (*(int32_t *)shown = percent) / 100.0);
        reply_progress();
    }
    return is_stopped(NULL);
}

/* Gives a proof only if the verifier accepts it. */
qs_status EXPORT(prove)(void)
{
    char *memory = workspace_alloc(PROVER_BYTES + VERIFIER_BYTES);
    if (!memory)
        return QS_ERROR_MEMORY;
    qs_proof_request request = {sizeof request, .time_ms = (int64_t)arg_number("timeMs"),
                                .should_stop = report_progress, .context = &(int32_t){0}};
    qs_proof_report found = {sizeof found};
    qs_verification check = {sizeof check};
    qs_status status =
        qs_engine_prove(the_engine(), arg_board(), &request, memory, PROVER_BYTES, &found);
    if (status == QS_OK && found.proof)
        status =
            qs_proof_verify(found.proof, found.size, memory + PROVER_BYTES, VERIFIER_BYTES, &check);
    if (status == QS_OK && found.proof && !check.flaw) {
        reply_bytes("proof", found.proof, found.size);
        reply_bool("wins", found.proven == QS_PROVEN_WIN);
        reply_number("plies", check.plies);
        reply_number("positions", (double)check.positions);
    }
    workspace_release(memory);
    return status;
}
