#include "gomoku/board/position.h"

#include "base/memory.h"

/* Gives a point new shapes, and updates the evaluation to match unless that is null. */
static inline void set_shapes(position *pos, const pattern_tables *tables, int point,
                              uint32_t shapes, int32_t *eval)
{
    if (!eval) {
        pos->shapes[point] = shapes;
        pos->threats.at[point] = (uint16_t)(threats_of(tables, QS_BLACK, (uint16_t)shapes) |
                                            threats_of(tables, QS_WHITE, shapes >> 16) << 8);
        return;
    }
    pattern_info was_black = pattern_of(tables, QS_BLACK, shapes_at(pos, point, QS_BLACK));
    pattern_info was_white = pattern_of(tables, QS_WHITE, shapes_at(pos, point, QS_WHITE));
    pattern_info black = pattern_of(tables, QS_BLACK, (uint16_t)shapes);
    pattern_info white = pattern_of(tables, QS_WHITE, shapes >> 16);
    eval[QS_BLACK] += black.moving - was_black.moving - white.waiting + was_white.waiting;
    eval[QS_WHITE] += white.moving - was_white.moving - black.waiting + was_black.waiting;
    pos->shapes[point] = shapes;
    pos->threats.at[point] = (uint16_t)(black.threats | white.threats << 8);
}

static unsigned all_threats(const position *pos)
{
    const row_grid *grid = &pos->board.grid;
    return pos->board.tables->kernels->any_flags(&pos->threats, grid->width, grid->height);
}

void qs_position_init(position *pos, const pattern_tables *tables, const row_game *game)
{
    qs_bitboard_init(&pos->board, tables, &game->grid);
    zero_bytes(&pos->threats, sizeof pos->threats);
    zero_bytes(pos->shapes, sizeof pos->shapes);
    pos->stones = (point_set){0};
    pos->turn = game->turn;
    pos->ply = 0;
    pos->skips_eval = false;
    pos->empty_points = game->empty_points;

    position_state *state = pos->states;
    *state = (position_state){.recent = {row_recent_move(game, 0), row_recent_move(game, 1)}};
    for (int point = 0; point < STRIDE * game->grid.height; point++) {
        if (game->grid.stones[point] == QS_EMPTY) {
            uint32_t shapes = bitboard_shapes(&pos->board, point, QS_BLACK) |
                              bitboard_shapes(&pos->board, point, QS_WHITE) << 16;
            set_shapes(pos, tables, point, shapes, state->eval);
        } else if (game->grid.stones[point] != OFF_BOARD) {
            set_add(&pos->stones, point);
        }
    }
    state->threats = all_threats(pos);
}

static inline point_change undo_entry_of(const position *pos, int point)
{
    return (point_change){pos->shapes[point], pos->threats.at[point], (int16_t)point};
}

static inline __attribute__((always_inline)) void play(position *pos, int point, bool skips_eval)
{
    const pattern_tables *tables = pos->board.tables;
    const position_state *before = position_now(pos);
    int32_t eval[2] = {before->eval[QS_BLACK], before->eval[QS_WHITE]};
    point_change *change = &pos->changes[before->changes];

    bitboard_put(&pos->board, point, pos->turn);
    *change++ = undo_entry_of(pos, point);
    set_shapes(pos, tables, point, 0, skips_eval ? NULL : eval);
    FOR_EACH_DIRECTION (d) {
        uint64_t span = bitboard_span(&pos->board, point, d);
        for (uint32_t gaps = span_gaps(&pos->board, span); gaps; gaps &= gaps - 1) {
            int slot = lowest_bit(gaps);
            int neighbour = slot_point(point, d, slot);
            uint32_t indices = shape_indices(&tables->shapes, span >> slot);
            uint32_t shapes = (uint32_t)shape_at_index(&tables->shapes, indices, QS_BLACK) |
                              (uint32_t)shape_at_index(&tables->shapes, indices, QS_WHITE) << 16;
            uint32_t others = pos->shapes[neighbour] & ~(0x000f000fU << 4 * d);
            *change = undo_entry_of(pos, neighbour);
#if QS_NETWORKS
            change->direction = (uint32_t)d;
            change->window = (uint32_t)(span >> slot);
#endif
            change++;
            set_shapes(pos, tables, neighbour, others | shapes << 4 * d, skips_eval ? NULL : eval);
        }
    }

    set_add(&pos->stones, point);
    pos->turn = opponent(pos->turn);
    pos->empty_points--;
    pos->states[++pos->ply] = (position_state){
        .eval = {eval[QS_BLACK], eval[QS_WHITE]},
        .threats = all_threats(pos),
        .changes = (int)(change - pos->changes),
        .recent = {point, before->recent[0]},
    };
}

void qs_position_play(position *pos, int point)
{
    QS_ASSERT(pos->ply < MAX_PLY);
    if (QS_NETWORKS && pos->skips_eval)
        play(pos, point, true);
    else
        play(pos, point, false);
}

static bool agrees_with_bitboard(const position *pos, int point)
{
    return shapes_at(pos, point, QS_BLACK) == bitboard_shapes(&pos->board, point, QS_BLACK) &&
           shapes_at(pos, point, QS_WHITE) == bitboard_shapes(&pos->board, point, QS_WHITE);
}

void qs_position_undo(position *pos)
{
    QS_ASSERT(pos->ply > 0);
    const position_state *after = &pos->states[pos->ply--];
    const point_change *end = &pos->changes[after->changes];
    for (const point_change *change = &pos->changes[position_now(pos)->changes]; change < end;
         change++) {
        pos->shapes[change->point] = change->shapes;
        pos->threats.at[change->point] = change->threats;
    }
    bitboard_take(&pos->board, after->recent[0]);
    set_remove(&pos->stones, after->recent[0]);
    pos->turn = opponent(pos->turn);
    pos->empty_points++;
    QS_ASSERT(agrees_with_bitboard(pos, after->recent[0]));
}

int qs_position_evaluate(const position *pos)
{
    QS_ASSERT(!pos->skips_eval);
    int own = threat_level(position_threats(pos, pos->turn));
    int other = threat_level(position_threats(pos, opponent(pos->turn)));
    int value = position_now(pos)->eval[pos->turn] +
                pos->board.tables->weights[pos->turn]->tempo[own][other];
    return clamp_int(value / VALUE_PER_SCORE, -MAX_EVAL, MAX_EVAL);
}
