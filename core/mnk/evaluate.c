/* The textbook evaluations, and the greedy score of a point. All are sums over lines. */
#include "mnk/state.h"

#include "base/random.h"
#include "search/job.h"

static line_sums pattern_sums(row_state *state, line_stones line, uint32_t span)
{
    uint64_t key = (uint64_t)(line.of[QS_BLACK] | ~span) << 32 | line.of[QS_WHITE] | ~span;
    cached_line *slot = &state->cache[key * SPLITMIX_STEP >> (64 - LINE_CACHE_BITS)];
    if (slot->key != key) {
        uint32_t gaps = span & ~line.of[QS_BLACK] & ~line.of[QS_WHITE];
        slot->key = key;
        for (int colour = QS_BLACK; colour <= QS_WHITE; colour++)
            slot->sums.of[colour] = qs_pattern_table_score(&state->table, line.of[colour], gaps);
    }
    return slot->sums;
}

static int open_lines(const row_state *state, int line, int colour)
{
    return popcount(row_open_line_starts(state, line, colour));
}

static inline void rescore(row_state *state, int line)
{
    line_sums sums =
        state->counts_open_lines
            ? (line_sums){{open_lines(state, line, QS_BLACK), open_lines(state, line, QS_WHITE)}}
            : pattern_sums(state, state->lines[line], state->spans[line]);
    int32_t lead = sums.of[QS_BLACK] - sums.of[QS_WHITE];
    state->black_lead += lead - state->line_leads[line];
    state->line_leads[line] = lead;
}

int32_t qs_row_evaluate(void *data)
{
    row_state *state = data;
    if (state->touch_count > TOUCHES_KEPT) {
        for (int line = 0; line < count_lines(&state->grid); line++)
            rescore(state, line);
    } else {
        for (int i = 0; i < (int)state->touch_count; i++)
            for (int direction = 0; direction < DIRECTIONS; direction++)
                rescore(state, state->through[state->touched[i]].lines[direction]);
    }
    state->touch_count = 0;
    return clamp_value(state->turn == QS_BLACK ? state->black_lead : -state->black_lead);
}

static inline int32_t sum_with(row_state *state, int point, int direction, int colour)
{
    int line = state->through[point].lines[direction];
    line_stones after = state->lines[line];
    after.of[colour] |= bit_along(point, direction);
    return pattern_sums(state, after, state->spans[line]).of[colour];
}

#if !QS_SMALL
int32_t qs_row_gain(row_state *state, int point, int colour)
{
    int64_t gain = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int line = state->through[point].lines[direction];
        gain -= pattern_sums(state, state->lines[line], state->spans[line]).of[colour];
        gain += sum_with(state, point, direction, colour);
    }
    return clamp_value(gain);
}
#endif

/* What the mover would gain on a point, plus what the opponent would. */
static int32_t greedy_score(row_state *state, const line_sums *before, int point)
{
    int64_t gain = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int line = state->through[point].lines[direction];
        for (int colour = QS_BLACK; colour <= QS_WHITE; colour++)
            gain += sum_with(state, point, direction, colour) - before[line].of[colour];
    }
    return clamp_value(gain);
}

void qs_row_rank(void *data, const qs_move *moves, int32_t count, int32_t *ranks)
{
    row_state *state = data;
    const row_grid *grid = &state->grid;
    line_sums before[MAX_LINES];
    for (int line = 0; line < count_lines(grid); line++)
        before[line] = pattern_sums(state, state->lines[line], state->spans[line]);
    point_set near = qs_row_near(state, QS_EMPTY, 1);
    /* In Caro a five can also be stopped from its ends, so a block is urgent but not forced. */
    int32_t block = QS_RANK_FORCED - is_caro(grid->rules);
    for (int i = 0; i < count; i++) {
        bool may_end = grid->k == 1 || set_has(&near, moves[i]);
        if (may_end && qs_grid_wins(grid, moves[i], state->turn))
            ranks[i] = QS_RANK_WIN;
        else if (may_end && qs_grid_wins(grid, moves[i], opponent(state->turn)))
            ranks[i] = block;
        else
            ranks[i] = greedy_score(state, before, moves[i]);
    }
}
