#include "gomoku/nnue/accumulator.h"

#include "base/memory.h"
#include "gomoku/board/movegen.h"

#if QS_NETWORKS
static nnue_point channels_of(const nnue_tables *network, point_links links)
{
    nnue_point sum = {{0}};
    for (int first = 0; first < CHANNELS; first += CHANNELS / 2)
        copy_bytes(sum.at + first, network->channel_biases, CHANNELS / 2 * sizeof *sum.at);
    for (int d = 0; d < DIRECTIONS; d++)
        for (int i = 0; i < ALL_CHANNELS; i++)
            sum.at[i] = (int16_t)(sum.at[i] + network->rows[links.rows[d]].terms.at[i]);
    return sum;
}

static void send_to_line(int16_t *restrict line, const int16_t *restrict channels,
                         const int16_t *restrict thresholds)
{
    for (int i = 0; i < LINE_CHANNELS; i++)
        line[i] = (int16_t)(line[i] + max_int(channels[i], thresholds[i]) - thresholds[i]);
}

/* Sums the lines of the stack's own ply, which the position may have gone past. */
static void sum_lines(accumulator_stack *self, const position *pos)
{
    nnue_view view = accumulator_view(self);
    zero_bytes(view.lines, (size_t)self->line_count * sizeof *view.lines);
    int16_t points[MAX_POINTS];
    int count = qs_moves_all(pos, points);
    for (int ply = self->ply + 1; ply <= pos->ply; ply++)
        points[count++] = (int16_t)pos->states[ply].recent[0];
    for (int i = 0; i < count; i++) {
        int slot = self->entries[self->ply].slots[points[i]];
        for (int d = 0; d < DIRECTIONS; d++)
            send_to_line(view.lines[self->links[slot].lines[d]].at,
                         self->points[slot].at + CHANNELS,
                         view.rows[self->links[slot].rows[d]].thresholds.at);
    }
    self->line_plies[self->ply % LINE_PLIES] = self->ply;
}

void qs_accumulator_refresh(accumulator_stack *self, const nnue_tables *network,
                            const position *pos)
{
    QS_ASSERT(pos->ply == 0);
    self->network = network;
    self->ply = 0;
    self->line_count = board_line_count(&pos->board.grid);
    accumulator *root = self->entries;
    *root = (accumulator){.move = QS_NO_POINT};
    for (int point = 0; point < STRIDE * pos->board.grid.height; point++) {
        if (pos->board.grid.stones[point] != QS_EMPTY)
            continue;
        point_links links = links_at(&network->features, &pos->board, point);
        nnue_point sum = channels_of(network, links);
        for (int i = 0; i < CHANNELS; i++)
            root->pooled[i] += clamp_int(sum.at[i], 0, CHANNEL_CEILING);
        root->slots[point] = (uint16_t)root->top;
        self->links[root->top] = links;
        self->points[root->top++] = sum;
    }
    sum_lines(self, pos);
}

/* Gives a new slot to each point whose feature a move changes, and returns how many there are. */
static int link_changes(accumulator_stack *self, const point_change *line, const point_change *end,
                        feature_change *changes)
{
    accumulator *after = &self->entries[self->ply];
    const nnue_tables *network = self->network;
    int count = 0, top = after[-1].top;
    for (; line < end; line++) {
        uint16_t old_slot = after[-1].slots[line->point], slot = (uint16_t)(top + count);
        uint16_t row = feature_in(&network->features, line->window);
        __builtin_prefetch(&network->rows[row]);
        __builtin_prefetch(&network->rows[row].terms.at[CHANNELS]);
        bool differs = row != self->links[old_slot].rows[line->direction];
        changes[count] = (feature_change){old_slot, (uint16_t)line->direction};
        self->links[slot] = self->links[old_slot];
        self->links[slot].rows[line->direction] = row;
        after->slots[line->point] = differs ? slot : old_slot;
        count += differs;
    }
    return count;
}

/* The incremental update for the position's next move, from its undo log. */
static void push_move(accumulator_stack *self, const position *pos)
{
    const point_change *played = &pos->changes[pos->states[self->ply].changes];
    const nnue_line *lines_before = accumulator_view(self).lines;
    accumulator *before = &self->entries[self->ply++], *after = before + 1;
    self->line_plies[self->ply % LINE_PLIES] = self->ply;
    copy_bytes(after->slots, before->slots,
               sizeof *after->slots * STRIDE * (size_t)pos->board.grid.height);
    feature_change changes[CHANGES_PER_MOVE];
    int count =
        link_changes(self, played + 1, &pos->changes[pos->states[self->ply].changes], changes);
    after->has_hidden = false;
    after->move = played->point;
    after->top = before->top + count;
    QS_ASSERT(after->top <= POINT_SLOTS);

    nnue_move move = {
        before->slots[played->point], before->top, count, changes, self->line_count, lines_before};
    int16_t gains[CHANNELS];
    pos->board.tables->kernels->nnue->update(accumulator_view(self), move, gains);
    for (int i = 0; i < CHANNELS; i++)
        after->pooled[i] = before->pooled[i] + gains[i];
}

/* Checks one point against the board, since a check of all would cost as much as a refresh. */
static bool is_in_step(const accumulator_stack *self, const position *pos)
{
    int point = (int)hash_below(position_key(pos), (uint32_t)(STRIDE * pos->board.grid.height));
    if (pos->board.grid.stones[point] != QS_EMPTY)
        return true;
    point_links kept = self->links[self->entries[self->ply].slots[point]];
    point_links fresh = links_at(&self->network->features, &pos->board, point);
    return !__builtin_memcmp(&kept, &fresh, sizeof kept);
}

accumulator *qs_accumulator_update(accumulator_stack *self, const position *pos)
{
    int common = 0, most = min_int(self->ply, pos->ply);
    while (common < most && self->entries[common + 1].move == pos->states[common + 1].recent[0])
        common++;
    self->ply = common;
    if (self->line_plies[common % LINE_PLIES] != common)
        sum_lines(self, pos);
    while (self->ply < pos->ply)
        push_move(self, pos);
    QS_ASSERT(is_in_step(self, pos));
    return &self->entries[self->ply];
}
#endif
