#include "gomoku/nnue/accumulator.h"

#include "base/memory.h"

#if QS_NETWORKS
static inline row_pair rows_at(const nnue_tables *network, uint32_t indices)
{
    return (row_pair){{network->sides[QS_BLACK].rows[(uint16_t)indices],
                       network->sides[QS_WHITE].rows[indices >> 16]}};
}

static point_rows rows_of(const nnue_tables *network, const bitboard *board, int point)
{
    point_rows rows;
    FOR_EACH_DIRECTION (d) {
        uint64_t window = bitboard_span(board, point, d) >> MIDDLE_SLOT;
        rows.along[d] = rows_at(network, shape_indices(&board->tables->shapes, window));
    }
    return rows;
}

static void add_half(int16_t *restrict sums, const int16_t *restrict half)
{
    for (int i = 0; i < HALF_CHANNELS; i++)
        sums[i] = (int16_t)(sums[i] + half[i]);
}

static nnue_channels channels_of(const nnue_tables *network, point_rows rows)
{
    nnue_channels sum = {{0}};
    int16_t *halves[2] = {sum.at, sum.at + HALF_CHANNELS};
    for (int colour = QS_BLACK; colour <= QS_WHITE; colour++) {
        add_half(halves[colour], network->head.channel_biases);
        for (int d = 0; d < DIRECTIONS; d++) {
            const int16_t *row = network->rows[rows.along[d].of[colour]].at;
            add_half(halves[colour], row);
            add_half(halves[opponent(colour)], row + HALF_CHANNELS);
        }
    }
    return sum;
}

void qs_accumulator_refresh(accumulator_stack *self, const nnue_tables *network,
                            const position *pos)
{
    QS_ASSERT(pos->ply == 0);
    self->network = network;
    self->ply = 0;
    accumulator *root = self->entries;
    *root = (accumulator){.move = QS_NO_POINT};
    for (int point = 0; point < STRIDE * pos->board.grid.height; point++) {
        if (pos->board.grid.stones[point] != QS_EMPTY)
            continue;
        self->rows[root->top] = rows_of(network, &pos->board, point);
        nnue_channels sum = channels_of(network, self->rows[root->top]);
        for (int i = 0; i < CHANNELS; i++)
            root->pooled[i] += clamp_int(sum.at[i], 0, CHANNEL_CEILING);
        root->sources[point] = (uint16_t)root->top;
        self->channels[root->top++] = sum;
    }
}

/* The incremental update for the position's next move, from its undo log. */
static void push_move(accumulator_stack *self, const position *pos)
{
    const point_change *move = &pos->changes[pos->states[self->ply].changes];
    accumulator *before = &self->entries[self->ply++], *after = before + 1;
    int count = (int)(&pos->changes[pos->states[self->ply].changes] - move) - 1, top = before->top;
    QS_ASSERT(top + count <= CHANNEL_STACK);
    after->has_hidden = false;
    after->move = move->point;
    after->top = top + count;
    copy_bytes(after->sources, before->sources,
               sizeof *after->sources * STRIDE * (size_t)pos->board.grid.height);

    channel_change changes[CHANGES_PER_MOVE];
    for (int i = 0; i < count; i++) {
        point_change line = move[1 + i];
        uint32_t source = before->sources[line.point];
        row_pair rows = rows_at(self->network, line.indices);
        changes[i] = (channel_change){source, self->rows[source].along[line.direction], rows};
        self->rows[top + i] = self->rows[source];
        self->rows[top + i].along[line.direction] = rows;
        after->sources[line.point] = (uint16_t)(top + i);
    }
    channel_update update = {
        .rows = self->network->rows,
        .stack = self->channels,
        .vacated = before->sources[move->point],
        .count = count,
        .changes = changes,
        .results = &self->channels[top],
    };
    pos->board.tables->kernels->update_accumulator(update, before->pooled, after->pooled);
}

/* Checks one point against the board, since a check of all would cost as much as a refresh. */
static bool is_in_step(const accumulator_stack *self, const position *pos)
{
    int point = (int)hash_below(position_key(pos), (uint32_t)(STRIDE * pos->board.grid.height));
    if (pos->board.grid.stones[point] != QS_EMPTY)
        return true;
    point_rows kept = self->rows[self->entries[self->ply].sources[point]];
    point_rows fresh = rows_of(self->network, &pos->board, point);
    return !__builtin_memcmp(&kept, &fresh, sizeof kept);
}

accumulator *qs_accumulator_update(accumulator_stack *self, const position *pos)
{
    int common = 0, most = min_int(self->ply, pos->ply);
    while (common < most && self->entries[common + 1].move == pos->states[common + 1].recent[0])
        common++;
    for (self->ply = common; self->ply < pos->ply;)
        push_move(self, pos);
    QS_ASSERT(is_in_step(self, pos));
    return &self->entries[self->ply];
}
#endif
