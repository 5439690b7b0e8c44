#include "host/library/analysis.h"

#include <stdlib.h>

#include "host/library/games.h"

enum {
    ENGINE_BYTES = 24 << 20,
    OTHER_MOVES_NODES = 20000,
    TREE_BYTES = 16 << 20, /* of a proof whose positions are all kept: some 300,000 */
};

void library_link_moves(library *self, const qs_board *board)
{
    keyed_position at = position_of(board);
    library_add_position(self, &at);
    for (int i = qs_board_move_count(board); i--;) {
        position_undo(&at, qs_board_move(board, i));
        library_link(self, &at, qs_board_move(board, i));
    }
}

/* A position is lost if each move is: those that the library has refuted, and the rest by a short
 * search, which sees that they leave a threat unanswered. */
static bool is_lost(library *self, keyed_position *at, const qs_board *board, library_verdict *loss)
{
    qs_point moves[QS_POINT_LIMIT], refuted[QS_POINT_LIMIT];
    int count = qs_board_legal_moves(board, moves);
    qs_request request = {sizeof request, .nodes = OTHER_MOVES_NODES, .excluded = refuted};
    *loss = (library_verdict){.score = -QS_SCORE_WIN};
    for (int i = 0; i < count; i++) {
        library_entry after;
        position_play(at, moves[i]);
        library_entry_at(self, at, &after);
        position_undo(at, moves[i]);
        if (!verdict_is_proof(&after.verdict))
            continue;
        if (after.verdict.result != QS_PROVEN_WIN)
            return false;
        refuted[request.excluded_count++] = moves[i];
        library_verdict line = verdict_before(&after.verdict, moves[i]);
        *loss = line.score > loss->score ? line : *loss;
    }
    if (request.excluded_count == count)
        return count;
    const qs_report *report;
    if ((!self->engine && qs_engine_create(ENGINE_BYTES, NULL, &self->engine) != QS_OK) ||
        qs_engine_search(self->engine, board, &request, &report) != QS_OK ||
        report->lines[0]->proven != QS_PROVEN_LOSS)
        return false;
    *loss = report->lines[0]->score > loss->score ? verdict_of_line(report->lines[0]) : *loss;
    return true;
}

static bool keep_verdict(library *self, const keyed_position *at, const library_verdict *verdict);

/* To every position that the library knows, and from which one move leads here. */
static void back_up(library *self, const keyed_position *at, const library_verdict *proof)
{
    int16_t stones[MAX_POINTS];
    for (int i = set_list(&at->stones[opponent(at->turn)], at->game.height, stones); i--;) {
        keyed_position before = *at;
        position_undo(&before, stones[i]);
        if (!library_knows(self, &before))
            continue;
        qs_board board = position_board(&before);
        library_entry known;
        library_entry_at(self, &before, &known);
        library_verdict verdict = verdict_before(proof, stones[i]);
        bool is_legal = qs_board_result(&board) == QS_PLAYING &&
                        !(before.turn == QS_BLACK && qs_board_foul(&board, stones[i]));
        if (is_legal &&
            (verdict.result == QS_PROVEN_WIN ||
             (!verdict_is_proof(&known.verdict) && is_lost(self, &before, &board, &verdict))))
            keep_verdict(self, &before, &verdict);
    }
}

static bool keep_verdict(library *self, const keyed_position *at, const library_verdict *verdict)
{
    bool is_new = library_offer_verdict(self, at, verdict);
    if (is_new && verdict_is_proof(verdict) && verdict->result != QS_PROVEN_DRAW)
        back_up(self, at, verdict);
    return is_new;
}

void library_keep_line(library *self, const keyed_position *at, const library_verdict *line,
                       bool is_best)
{
    if (!line->length || (!line->depth && !line->result))
        return;
    if (is_best)
        keep_verdict(self, at, line);
    keyed_position next = *at;
    library_verdict after = verdict_after(line);
    library_link(self, at, line->line[0]);
    position_play(&next, line->line[0]);
    keep_verdict(self, &next, &after);
}

/* Keeps a node of a proof's tree, and those below it. The lines of "any other move" are left out,
 * as they are no positions of a game. */
static library_verdict keep_subtree(library *self, const qs_record *tree, int32_t node,
                                    keyed_position *at, qs_colour winner, bool keeps)
{
    library_verdict longest = {QS_PROVEN_LOSS, true, -QS_SCORE_WIN, 0, EXACT_SCORE};
    int score = -QS_SCORE_WIN;
    for (int32_t child = qs_record_node_at(tree, node)->first_child; child;
         child = qs_record_node_at(tree, child)->next_sibling) {
        qs_point move = qs_record_node_at(tree, child)->move;
        if (keeps && move != QS_PASS)
            library_link(self, at, move);
        position_play(at, move);
        library_verdict after =
            keep_subtree(self, tree, child, at, winner, keeps && move != QS_PASS);
        position_undo(at, move);
        library_verdict line = verdict_before(&after, move);
        score = max_int(score, line.score);
        if (move != QS_PASS && (at->turn == winner || line.score > longest.score))
            longest = line;
    }
    longest.score = score;
    longest.depth = 0;
    if (keeps)
        library_offer_verdict(self, at, &longest);
    return longest;
}

static library_verdict verdict_of_proof(library *self, const void *proof, size_t size,
                                        const qs_proof_info *info, keyed_position *at, int moves)
{
    library_verdict verdict = {0};
    void *memory = library_allocated(self, malloc(TREE_BYTES));
    qs_record *tree;
    qs_verification check = {sizeof check};
    if (memory && qs_proof_to_record(proof, size, memory, TREE_BYTES, &tree) == QS_OK) {
        verdict =
            keep_subtree(self, tree, qs_record_node_after(tree, moves), at, info->winner, true);
    } else if (memory && qs_proof_verify(proof, size, memory, TREE_BYTES, &check) == QS_OK &&
               !check.flaw) {
        bool wins = info->turn == info->winner;
        verdict = verdict_of_line(
            &(qs_line){check.line, check.length,
                       wins ? QS_SCORE_WIN - check.plies : check.plies - QS_SCORE_WIN,
                       wins ? QS_PROVEN_WIN : QS_PROVEN_LOSS});
        library_keep_line(self, at, &verdict, true);
    }
    free(memory);
    return verdict;
}

bool library_keep_proof(library *self, const void *proof, size_t size)
{
    qs_proof_info info = {sizeof info};
    qs_proof_describe(proof, size, &info);
    qs_board board = {info.board};
    qs_proof_set_up(proof, size, &board);
    keyed_position at = position_of(&board);
    if (!library_change(self, library_query(self, "INSERT OR IGNORE INTO proofs VALUES (?, ?)",
                                            "kb", position_filed(&at).key, proof, (int)info.size)))
        return false;
    library_link_moves(self, &board);
    library_verdict verdict =
        verdict_of_proof(self, proof, size, &info, &at, qs_board_move_count(&board));
    if (verdict_is_proof(&verdict))
        back_up(self, &at, &verdict);
    return true;
}

const void *library_proof_at(library *self, const keyed_position *at, size_t *size)
{
    sqlite3_stmt *row = library_query(self, "SELECT proof FROM proofs WHERE position = ?", "k",
                                      position_filed(at).key);
    const void *proof = library_next_row(self, row) ? sqlite3_column_blob(row, 0) : NULL;
    *size = proof ? (size_t)sqlite3_column_bytes(row, 0) : 0;
    return proof;
}
