#include "proof/game_tree.h"

#include "base/symmetry.h"
#include "proof/follow.h"
#include "proof/verify/verifier.h"
#include "record/replay.h"
#include "record/sgf_points.h"
#include "rules/renju.h"

#if !QS_SMALL

typedef struct tree_writer {
    qs_record *record;
    row_grid grid;
    verifier verifier; /* has the same stones, in the orientation of the node in hand */
    qs_verification verification;
    bool is_damaged;
} tree_writer;

static void toggle(tree_writer *self, const proof_place *place, int point, int colour)
{
    uint8_t *stone = &self->grid.stones[point];
    *stone = (uint8_t)(*stone == QS_EMPTY ? colour : QS_EMPTY);
    proof_place inverse = {place->file, .symmetry = symmetry_inverse(place->symmetry)};
    qs_verifier_toggle(&self->verifier, qs_proof_to_board(&inverse, point), colour);
}

static bool is_legal(const tree_writer *self, int point, int colour)
{
    return grid_at(&self->grid, point) == QS_EMPTY &&
           !(has_fouls(self->grid.rules, colour) && qs_grid_foul(&self->grid, point));
}

/* The listed defences that can be played here, then those that get the default answer, and then
 * the pass. */
static int list_defences(tree_writer *self, const proof_place *place, qs_point *defences)
{
    int listed = qs_proof_defences(place, defences), count = 0,
        defender = opponent(place->file->winner);
    bool has_pass = listed && defences[listed - 1] == QS_PASS;
    point_set seen = {0};
    for (int i = 0; i < listed - has_pass; i++) {
        if (is_legal(self, defences[i], defender) && !set_has(&seen, defences[i])) {
            set_add(&seen, defences[i]);
            defences[count++] = defences[i];
        }
    }
    proof_branch threat;
    relevance_zone zone;
    self->verification.length = 0;
    if (!listed || !qs_proof_threat(place, &self->grid, &threat) ||
        (self->is_damaged |= !qs_verify_answer(&self->verifier, threat.answer, threat.next, &zone)))
        return count;
    const referee *board = &self->verifier.board;
    for (int cell = 0; cell < board->cell_count; cell++) {
        int point = board->stones[cell] == QS_EMPTY && zone.levels[cell] == 1
                        ? qs_proof_to_board(place, referee_point(board, cell))
                        : QS_NO_POINT;
        if (is_legal(self, point, defender) && !set_has(&seen, point))
            defences[count++] = point;
    }
    if (has_pass)
        defences[count++] = QS_PASS;
    return count;
}

static void write_defences(tree_writer *self, proof_place place, int32_t parent);

/* A mirrored defence turns the place, so the verifier gets the defence only after that. */
static void write_answer(tree_writer *self, proof_place place, int32_t parent, int defence)
{
    int winner = place.file->winner;
    if (defence != QS_PASS)
        self->grid.stones[defence] = (uint8_t)opponent(winner);
    int answer = qs_proof_answer(&place, &self->grid, defence);
    if (defence != QS_PASS) {
        self->grid.stones[defence] = QS_EMPTY;
        toggle(self, &place, defence, opponent(winner));
    }
    if (!(self->is_damaged |= grid_at(&self->grid, answer) != QS_EMPTY)) {
        toggle(self, &place, answer, winner);
        write_defences(self, place, tree_add_node(self->record, parent, winner, answer, NOWHERE));
        toggle(self, &place, answer, winner);
    }
    if (defence != QS_PASS)
        toggle(self, &place, defence, opponent(winner));
}

static void write_defences(tree_writer *self, proof_place place, int32_t parent)
{
    qs_point defences[MAX_POINTS + 1];
    int count = list_defences(self, &place, defences), defender = opponent(place.file->winner);
    for (int i = 0; i < count && !self->record->is_full && !self->is_damaged; i++) {
        int32_t node = tree_add_node(self->record, parent, defender, defences[i], NOWHERE);
        if (defences[i] == QS_PASS)
            qs_tree_set(self->record, node, "C", "Any other move.");
        write_answer(self, place, node, defences[i]);
    }
}

qs_status qs_proof_write_tree(const proof_file *file, arena cache, qs_record *record)
{
    qs_board board = {file->board};
    if (!qs_proof_position(file, &board.game))
        return QS_ERROR_NOT_PROOF;
    qs_record_board(record, &board);
    int32_t start = record->node_count - 1;
    qs_tree_set(record, start, file->winner == QS_BLACK ? "GB" : "GW", "2");
    qs_tree_set(record, start, "C",
                "%s wins from here. A pass stands for any move that is not listed.",
                file->winner == QS_BLACK ? "Black" : "White");
    tree_writer writer = {record, board.game.grid};
    qs_verifier_init(&writer.verifier, file, &writer.verification, cache.next, cache.left);
    for (int point = 0; point < POINT_LIMIT; point++)
        if (writer.grid.stones[point] <= QS_WHITE)
            qs_verifier_toggle(&writer.verifier, point, writer.grid.stones[point]);
    proof_place root = {file, file->root};
    if (board.game.turn == file->winner)
        write_answer(&writer, root, start, QS_PASS);
    else
        write_defences(&writer, root, start);
    qs_tree_count_moves(record);
    return writer.is_damaged ? QS_ERROR_NOT_PROOF : record->is_full ? QS_ERROR_MEMORY : QS_OK;
}

typedef struct tree_reader {
    const qs_record *record;
    proof_store store;
    int winner;
    qs_status status;
} tree_reader;

/* Whether a node is a move of one colour, and nothing else. */
static bool check_move(tree_reader *self, int32_t node, int colour, int ply)
{
    if (node_at(self->record, node)->info.colour != colour || qs_sgf_sets_up(self->record, node) ||
        ply > QS_MAX_PROOF_LINE)
        self->status = QS_ERROR_OUT_OF_TURN;
    return self->status == QS_OK;
}

static uint32_t read_defences(tree_reader *self, int32_t parent, int ply);

/* A defence without an answer is left out, and so the verifier finds it missing. Where there are
 * several answers, the first counts. */
static void read_answer(tree_reader *self, int32_t parent, int defence, int ply)
{
    int32_t node = first_child(self->record, parent);
    int move = node_at(self->record, node)->info.move;
    if (node && check_move(self, node, self->winner, ply) && move != QS_PASS)
        qs_store_push(&self->store,
                      (proof_branch){defence, move, read_defences(self, node, ply + 1)});
}

static uint32_t read_defences(tree_reader *self, int32_t parent, int ply)
{
    int32_t child = first_child(self->record, parent);
    if (!child)
        return END_OF_GAME;
    int first = self->store.stack_used;
    for (; child && check_move(self, child, opponent(self->winner), ply);
         child = node_at(self->record, child)->info.next_sibling)
        read_answer(self, child, node_at(self->record, child)->info.move, ply + 1);
    uint32_t node = qs_store_add(&self->store, first);
    self->store.stack_used = first;
    return node;
}

/* RenLib's format keeps only the comment of the mark. With neither, the proof is of the root, for
 * the side to move. */
static int32_t find_start(const qs_record *record, int *winner)
{
    int32_t node = ROOT;
    do {
        const tree_value *comment = qs_tree_value(record, node, "C");
        for (*winner = QS_BLACK; *winner <= QS_WHITE; ++*winner)
            if (qs_tree_property(record, node, *winner == QS_BLACK ? "GB" : "GW") ||
                (comment && slice_starts_with(text_of(comment), *winner == QS_BLACK
                                                                    ? "black wins from here."
                                                                    : "white wins from here.")))
                return node;
    } while ((node = first_child(record, node)));
    return ROOT;
}

qs_status qs_proof_read_tree(qs_record *record, arena memory, proof_file *file)
{
    tree_reader reader = {record};
    qs_board board = {record->board};
    int32_t start = find_start(record, &reader.winner), reached = start;
    qs_status status = qs_replay_to(record, &reached, &board, NULL, NULL);
    if (status != QS_OK || reached != start)
        return status != QS_OK ? status : QS_ERROR_GAME_OVER;
    if (!qs_store_init(&reader.store, memory, &board.options))
        return QS_ERROR_MEMORY;
    reader.store.nodes.is_explicit = true;
    reader.winner = reader.winner == QS_EMPTY ? board.game.turn : reader.winner;
    uint32_t root = END_OF_GAME;
    if (board.game.turn == reader.winner)
        read_answer(&reader, start, QS_PASS, 0);
    else
        root = read_defences(&reader, start, 0);
    root = root ? root : qs_store_add(&reader.store, 0);
    *file = qs_store_export(&reader.store, &board.game, reader.winner, root);
    return reader.store.is_full ? QS_ERROR_MEMORY : reader.status;
}

#endif
