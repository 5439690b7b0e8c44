#include "proof/follow.h"

#include "base/symmetry.h"
#include "rules/renju.h"

#if !QS_SMALL

int qs_proof_to_board(const proof_place *place, int point)
{
    const qs_board_options *board = &place->file->board;
    return point < 0 ? point : symmetry_apply(place->symmetry, point, board->width, board->height);
}

/* The symmetry that does `first`, and then `second`. */
static int composed(int first, int second)
{
    int mirrors = second & (MIRROR_X | MIRROR_Y);
    bool swaps_mirrors = first & TRANSPOSE && mirrors && mirrors != (MIRROR_X | MIRROR_Y);
    return first ^ second ^ (swaps_mirrors ? MIRROR_X | MIRROR_Y : 0);
}

static bool find_branch(const proof_place *place, int defence, proof_branch *branch)
{
    for (proof_cursor at = qs_proof_cursor(place->file, place->node);
         qs_proof_next_branch(&at, branch);)
        if (qs_proof_to_board(place, branch->defence) == defence)
            return true;
    return false;
}

/* The first point that would complete a row through the stone on another, or QS_NO_POINT. */
static int completion_of(const row_grid *grid, int point)
{
    int colour = grid->stones[point], first = POINT_LIMIT;
    for (int d = 0; d < DIRECTIONS; d++) {
        stone_run run = grid_run(grid, point, colour, d);
        for (const int *end = run.ends; end < run.ends + 2; end++)
            if (grid_at(grid, *end) == QS_EMPTY &&
                grid_run(grid, *end, colour, d).length >= grid->k &&
                qs_grid_wins(grid, *end, colour))
                first = min_int(first, *end);
    }
    return first < POINT_LIMIT ? first : QS_NO_POINT;
}

bool qs_proof_threat(const proof_place *place, const row_grid *grid, proof_branch *threat)
{
    if (find_branch(place, QS_PASS, threat))
        return true;
    proof_cursor at = qs_proof_cursor(place->file, place->node);
    if (!qs_proof_next_branch(&at, threat))
        return false;
    *threat = (proof_branch){QS_PASS, threat->defence, END_OF_GAME};
    int point = qs_proof_to_board(place, threat->answer);
    return grid_at(grid, point) == QS_EMPTY && qs_grid_wins(grid, point, place->file->winner);
}

int qs_proof_answer(proof_place *place, const row_grid *grid, int defence)
{
    proof_branch branch;
    if (place->node == END_OF_GAME)
        return QS_NO_POINT;
    if (find_branch(place, defence, &branch) && branch.answer == QS_PASS)
        place->symmetry = composed(symmetry_inverse((int)branch.next), place->symmetry);
    if (!find_branch(place, defence, &branch)) {
        if (!qs_proof_threat(place, grid, &branch))
            return QS_NO_POINT;
        int block = branch.next == END_OF_GAME ? QS_NO_POINT : completion_of(grid, defence);
        if (block != QS_NO_POINT)
            return block;
    }
    place->node = branch.next;
    return branch.answer == QS_PASS ? QS_NO_POINT : qs_proof_to_board(place, branch.answer);
}

int qs_proof_defences(const proof_place *place, qs_point *defences)
{
    int count = 0;
    bool has_pass = false;
    proof_branch branch;
    for (proof_cursor at = qs_proof_cursor(place->file, place->node);
         place->node != END_OF_GAME && count < MAX_POINTS && qs_proof_next_branch(&at, &branch);) {
        has_pass |= branch.defence == QS_PASS;
        if (branch.defence != QS_PASS)
            defences[count++] = qs_proof_to_board(place, branch.defence);
    }
    if (has_pass)
        defences[count++] = QS_PASS;
    return count;
}

static bool is_image(const proof_place *place, const row_game *start, const row_game *game)
{
    for (int point = 0; point < POINT_LIMIT; point++)
        if (start->grid.stones[point] != OFF_BOARD &&
            start->grid.stones[point] != game->grid.stones[qs_proof_to_board(place, point)])
            return false;
    return start->turn == game->turn;
}

/* From the proof's position, along the game's later moves. */
static bool follow_from(proof_place place, row_game now, const row_game *game, qs_point *moves,
                        int32_t *count)
{
    int winner = place.file->winner;
    int answer = now.turn == winner ? qs_proof_answer(&place, &now.grid, QS_PASS) : QS_NO_POINT;
    while (now.move_count < game->move_count) {
        int move = game->moves[now.move_count];
        if (now.turn == winner && move != answer)
            return false;
        qs_row_play(&now, move);
        if (now.turn == winner)
            answer = qs_proof_answer(&place, &now.grid, move);
    }
    moves[0] = answer;
    *count = now.turn == winner ? grid_at(&now.grid, answer) == QS_EMPTY : 0;
    /* Stones that the proof passed over may stand on some of its defences. */
    for (int i = 0, listed = now.turn == winner ? 0 : qs_proof_defences(&place, moves); i < listed;
         i++)
        if (moves[i] == QS_PASS || grid_at(&now.grid, moves[i]) == QS_EMPTY)
            moves[(*count)++] = moves[i];
    if (now.turn != winner && !*count)
        moves[(*count)++] = QS_PASS;
    return *count;
}

qs_status qs_proof_follow(const proof_file *file, const row_game *game, qs_point *moves,
                          int32_t *count)
{
    const row_grid *grid = &game->grid;
    const qs_board_options *board = &file->board;
    row_game start, earlier = *game;
    if (!qs_proof_position(file, &start))
        return QS_ERROR_NOT_PROOF;
    if (grid->rules != board->rules || grid->width != board->width ||
        grid->height != board->height || grid->k != board->k)
        return QS_ERROR_NO_MOVE;
    while (earlier.move_count && earlier.empty_points < start.empty_points)
        qs_row_undo(&earlier);
    for (proof_place place = {file, file->root};
         place.symmetry < symmetry_count(board->width, board->height); place.symmetry++)
        if (is_image(&place, &start, &earlier) && follow_from(place, earlier, game, moves, count))
            return QS_OK;
    return QS_ERROR_NO_MOVE;
}

int qs_proof_main_line(const proof_file *file, qs_point *moves)
{
    row_game game;
    qs_proof_position(file, &game);
    int length = 0;
    for (qs_point listed[QS_POINT_LIMIT]; game.result == QS_PLAYING;) {
        int32_t count;
        if (qs_proof_follow(file, &game, listed, &count) != QS_OK)
            break;
        /* Black may not block, and any other move will do. */
        for (int point = 0; point < POINT_LIMIT && *listed == QS_PASS; point++)
            if (game.grid.stones[point] == QS_EMPTY && !qs_grid_foul(&game.grid, point))
                *listed = point;
        if (qs_row_play(&game, *listed) != QS_OK)
            break;
        moves[length++] = *listed;
    }
    return length;
}

#endif
