/* The public functions of proof.h. */
#include "api/checks.h"
#include "proof/follow.h"
#include "proof/game_tree.h"
#include "proof/prover/prover.h"

#if !QS_SMALL

static qs_status open_proof(const void *proof, size_t size, proof_file *file, row_game *position)
{
    qs_status status = proof ? qs_proof_open(proof, size, file) : QS_ERROR_ARGUMENT;
    return status == QS_OK && position && !qs_proof_position(file, position) ? QS_ERROR_NOT_PROOF
                                                                             : status;
}

qs_status qs_proof_describe(const void *proof, size_t size, qs_proof_info *info)
{
    if (!IS_USABLE(info) || info->struct_size < sizeof *info)
        return QS_ERROR_ARGUMENT;
    proof_file file;
    row_game position;
    qs_status status = open_proof(proof, size, &file, &position);
    if (status == QS_OK)
        *info =
            (qs_proof_info){info->struct_size, file.board, position.turn, file.winner, file.size};
    return status;
}

qs_status qs_proof_set_up(const void *proof, size_t size, qs_board *board)
{
    proof_file file;
    row_game position;
    qs_status status = open_proof(proof, size, &file, &position);
    if (status != QS_OK)
        return status;
    if (!IS_USABLE(board) || !same_bytes(&board->options, &file.board, sizeof file.board))
        return QS_ERROR_ARGUMENT;
    board->game = position;
    return QS_OK;
}

qs_status qs_proof_verify(const void *proof, size_t size, void *memory, size_t memory_size,
                          qs_verification *result)
{
    if (!IS_USABLE(result) || result->struct_size < sizeof *result)
        return QS_ERROR_ARGUMENT;
    proof_file file;
    qs_status status = open_proof(proof, size, &file, NULL);
    if (status != QS_OK || !memory || memory_size < QS_VERIFY_MEMORY)
        return status != QS_OK ? status : QS_ERROR_MEMORY;
    *result = (qs_verification){result->struct_size, result->should_stop, result->context};
    arena space = {memory, memory_size < UINT32_MAX ? memory_size : UINT32_MAX};
    verifier *check = arena_take(&space, sizeof *check);
    size_t cache_size = space.left - CACHE_LINE;
    void *cache = arena_take(&space, cache_size);
    qs_verifier_init(check, &file, result, cache, cache_size);
    if (qs_verify_file(check))
        result->length = qs_proof_main_line(&file, result->line);
    return QS_OK;
}

qs_status qs_proof_moves(const void *proof, size_t size, const qs_board *board,
                         qs_point moves[QS_POINT_LIMIT], int32_t *count)
{
    if (!IS_USABLE(board) || !IS_USABLE(moves) || !IS_USABLE(count))
        return QS_ERROR_ARGUMENT;
    proof_file file;
    qs_status status = open_proof(proof, size, &file, NULL);
    if (status != QS_OK || board->go)
        return status != QS_OK ? status : QS_ERROR_NO_MOVE;
    return board->game.result != QS_PLAYING ? QS_ERROR_GAME_OVER
                                            : qs_proof_follow(&file, &board->game, moves, count);
}

qs_status qs_proof_to_record(const void *proof, size_t size, void *memory, size_t memory_size,
                             qs_record **record)
{
    proof_file file;
    qs_status status = IS_USABLE(record) ? open_proof(proof, size, &file, NULL) : QS_ERROR_ARGUMENT;
    if (status != QS_OK)
        return status;
    arena space = {memory, memory_size};
    size_t cache_size = QS_VERIFY_MEMORY + memory_size / 16;
    arena cache = {arena_take(&space, cache_size), cache_size};
    qs_record *made = cache.next ? qs_tree_init(space.next, space.left, QS_SGF) : NULL;
    status = made ? qs_proof_write_tree(&file, cache, made) : QS_ERROR_MEMORY;
    if (status == QS_OK)
        *record = made;
    return status;
}

qs_status qs_proof_from_record(qs_record *record, void *memory, size_t memory_size,
                               const void **proof, size_t *size)
{
    if (!IS_USABLE(record) || !IS_USABLE(proof) || !IS_USABLE(size))
        return QS_ERROR_ARGUMENT;
    if (QS_IS_GO(record->board.rules) || !memory)
        return memory ? QS_ERROR_UNSUPPORTED : QS_ERROR_MEMORY;
    zero_bytes(memory, memory_size);
    proof_file file;
    qs_status status = qs_proof_read_tree(record, (arena){memory, memory_size}, &file);
    if (status == QS_OK) {
        *proof = file.bytes;
        *size = file.size;
    }
    return status;
}

qs_status qs_engine_prove(qs_engine *engine, const qs_board *board, const qs_proof_request *request,
                          void *memory, size_t size, qs_proof_report *report)
{
    qs_proof_request checked;
    if (!IS_USABLE(engine) || !IS_USABLE(board) || !IS_USABLE(report) ||
        report->struct_size < sizeof *report || !read_options(&checked, sizeof checked, request) ||
        checked.time_ms < 0 || (checked.lemma_size && !checked.lemmas) || checked.shard < 0 ||
        (checked.hint_count && !IS_USABLE(checked.hints)) ||
        checked.shard >= max_int(checked.shard_count, 1))
        return QS_ERROR_ARGUMENT;
    if (board->go || (checked.time_ms && !engine->options.now_ms))
        return QS_ERROR_UNSUPPORTED;
    if (board->game.result != QS_PLAYING)
        return QS_ERROR_GAME_OVER;
    if (!memory || size < QS_PROVE_MEMORY)
        return QS_ERROR_MEMORY;
    qs_proof_report made = {report->struct_size};
    qs_status status = qs_prove(engine, board, &checked, (arena){memory, size}, &made);
    if (status == QS_OK)
        *report = made;
    return status;
}

#endif
