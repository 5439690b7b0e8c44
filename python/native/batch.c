#include "python/native/batch.h"

#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "go/player/classic_state.h"
#include "host/system.h"
#include "rules/board.h"
#include "search/job.h"

static uint8_t *legal_of(const board_batch *batch, int index)
{
    return batch->legal + (size_t)index * (size_t)batch->actions;
}

static void restart(board_batch *batch, int index)
{
    board_copy_position(batch->boards[index], batch->start);
    memcpy(legal_of(batch, index), legal_of(batch, batch->count), (size_t)batch->actions);
}

void batch_set(board_batch *batch, int index, const qs_board *board)
{
    board_copy_position(batch->boards[index], board);
    write_legal(board, legal_of(batch, index));
}

board_batch *batch_create(const qs_board *start, int count, int max_moves)
{
    board_batch *batch = malloc(sizeof *batch);
    if (!batch)
        return NULL;
    /* Boards of Go lie closer than their size, as none uses its list of moves beyond max_moves.
     * That keeps thousands of them within a few huge pages. */
    size_t size = qs_board_size(&start->options), slots = (size_t)count + 1;
    size_t unused = start->go ? (size_t)(MAX_GO_MOVES - max_moves) * sizeof(go_move) : 0;
    size_t stride = size - unused, bytes = slots * stride + unused;
    *batch = (board_batch){count,
                           action_count(start),
                           max_moves,
                           .boards = calloc(slots, sizeof(qs_board *)),
                           .memory = qs_host_reserve(bytes),
                           .bytes = bytes};
    batch->legal = calloc(slots, (size_t)batch->actions);
    if (!batch->boards || !batch->memory || !batch->legal) {
        batch_destroy(batch);
        return NULL;
    }
    for (size_t i = 0; i < slots; i++)
        qs_board_init((char *)batch->memory + i * stride, size, &start->options, &batch->boards[i]);
    batch->start = batch->boards[count];
    batch_set(batch, count, start);
    for (int i = 0; i < count; i++)
        restart(batch, i);
    return batch;
}

void batch_destroy(board_batch *batch)
{
    if (!batch)
        return;
    free(batch->legal);
    if (batch->memory)
        qs_host_release(batch->memory, batch->bytes);
    free(batch->boards);
    free(batch);
}

qs_result batch_result(const board_batch *batch, const qs_board *board)
{
    if (!board->go)
        return board->game.result;
    bool is_over = go_is_passed_out(board->go) || board->go->move_count >= batch->max_moves;
    return is_over ? qs_go_area_result(board->go) : QS_PLAYING;
}

int batch_find_illegal(const board_batch *batch, const int64_t *actions)
{
    for (int i = 0; i < batch->count; i++)
        if (actions[i] < 0 || actions[i] >= batch->actions || !legal_of(batch, i)[actions[i]])
            return i;
    return -1;
}

/* Thousands of games of Go do not fit the cache. */
static void prefetch(const qs_board *board, int height)
{
    const go_board *go = &board->go->board;
    __builtin_prefetch(board->go);
    __builtin_prefetch(go);
    __builtin_prefetch(&board->go->move_count);
    for (int y = 0; y < height; y++) {
        int cell = cell_of(QS_POINT(0, y));
        __builtin_prefetch(&go->stones[cell]);
        __builtin_prefetch(&go->pattern3[cell]);
        __builtin_prefetch(&go->head[cell]);
        __builtin_prefetch(&go->sums[cell]);
    }
}

void batch_step(board_batch *batch, const int64_t *actions, float *rewards, uint8_t *done)
{
    bool only_fills = !batch->start->go && batch->start->options.rules != QS_RENJU;
    for (int i = 0; i < batch->count; i++) {
        qs_board *board = batch->boards[i];
        if (board->go && i + 2 < batch->count) {
            __builtin_prefetch(batch->boards[i + 2]);
            prefetch(batch->boards[i + 1], board->options.height);
        }
        qs_colour mover = board_turn(board);
        qs_board_play(board, move_of(board, (int)actions[i]));
        qs_result result = batch_result(batch, board);
        rewards[i] = (float)result_for(result, mover);
        done[i] = result != QS_PLAYING;
        if (done[i])
            restart(batch, i);
        else if (only_fills)
            legal_of(batch, i)[actions[i]] = false;
        else
            write_legal(board, legal_of(batch, i));
    }
}

/* A game in play has a legal action, so this ends. */
void batch_draw_actions(const board_batch *batch, uint64_t *random, int64_t *actions)
{
    for (int i = 0; i < batch->count; i++) {
        do
            actions[i] = random_below(random, batch->actions);
        while (!legal_of(batch, i)[actions[i]]);
    }
}
