#include "cli/proof/perfect.h"

#include <stdlib.h>
#include <string.h>

#include "base/integer.h"
#include "cli/proof/proof_file.h"

#ifdef __APPLE__
#define READ_ONLY ".const_data"
#else
#define READ_ONLY ".section .rodata"
#endif

/* The site's table of files points here too. */
__asm__(READ_ONLY "\n.globl gomoku_proof_start\ngomoku_proof_start: .incbin \"" GOMOKU_PROOF
                  "\"\nproof_end:\n.text");
extern const char proof_start[] __asm__("gomoku_proof_start") __attribute__((visibility("hidden")));
extern const char proof_end[] __asm__("proof_end") __attribute__((visibility("hidden")));

enum { GOMOKU_PLIES = 55 }; /* the tests check the proof, so no player has to */

typedef struct checked_proof {
    const char *path;
    loaded_proof file;
    int plies;
} checked_proof;

/* They last as long as the program. */
static checked_proof *proofs[MAX_PLAYERS + 2];

const void *gomoku_proof(size_t *size)
{
    *size = (size_t)((uintptr_t)proof_end - (uintptr_t)proof_start);
    return proof_start;
}

static checked_proof **slot_for(const char *path)
{
    checked_proof **slot = proofs;
    while (*slot && strcmp((*slot)->path, path) != 0)
        slot++;
    return slot;
}

static void prepare(const player *who)
{
    if (!who->proof_path || *slot_for(who->proof_path))
        return;
    static options plain;
    plain = options_default();
    checked_proof *proof = *slot_for(who->proof_path) = allocated(malloc(sizeof *proof));
    proof->path = who->proof_path;
    die_unless_done(proof_open(&proof->file, proof->path, &plain) ? DONE : BAD_INPUT);
    qs_verification check;
    proof_check(proof->file.bytes, proof->file.size, &check);
    if (check.flaw)
        die(BAD_INPUT, "%s: the proof does not hold; see 'quinstone verify'", proof->path);
    proof->plies = check.plies;
}

void perfect_prepare(const options *opts)
{
    for (int i = 0; i < opts->player_count; i++)
        prepare(&opts->players[i]);
    prepare(&opts->sides[QS_BLACK]);
    prepare(&opts->sides[QS_WHITE]);
}

static int stones_on(const qs_board *board)
{
    int count = 0;
    for (qs_point point = 0; point < QS_POINT_LIMIT; point++)
        count += qs_board_stone(board, point) != QS_EMPTY;
    return count;
}

/* The proof's first line from here, which starts with its move. */
static bool follow(const void *proof, size_t size, int plies, const qs_board *board,
                   perfect_move *found)
{
    qs_proof_info info = {sizeof info};
    qs_board *line = NULL, *start = proof_board(proof, size);
    qs_proof_describe(proof, size, &info);
    qs_board_clone(board, &line);
    plies -= stones_on(allocated(line)) - stones_on(start);
    qs_point listed[QS_POINT_LIMIT];
    int32_t count, length = 0;
    while (qs_board_turn(board) == info.winner &&
           qs_proof_moves(proof, size, line, listed, &count) == QS_OK &&
           qs_board_play(line, *listed) == QS_OK)
        found->moves[length++] = *listed;
    qs_board_destroy(line);
    qs_board_destroy(start);
    found->line = (qs_line){found->moves, length, QS_SCORE_WIN - plies, QS_PROVEN_WIN, plies};
    found->lines[0] = &found->line;
    found->report = (qs_report){found->lines, 1};
    return length;
}

qs_status player_search(const player *who, qs_engine *engine, const qs_board *board,
                        const qs_request *request, perfect_move *memory, const qs_report **report)
{
    if (!who->is_perfect || request->excluded_count)
        return qs_engine_search(engine, board, request, report);
    const checked_proof *own = who->proof_path ? *slot_for(who->proof_path) : NULL;
    size_t size = own ? own->file.size : 0;
    const void *proof = own ? own->file.bytes : gomoku_proof(&size);
    if (!follow(proof, size, own ? own->plies : GOMOKU_PLIES, board, memory))
        return qs_engine_search(engine, board, request, report);
    *report = &memory->report;
    return QS_OK;
}
