#include "go/net/input_planes.h"

#include "base/memory.h"
#include "base/symmetry.h"
#include "go/life/benson.h"
#include "go/morphology/influence.h"
#include "go/reading/ladder.h"
#include "go/reading/tactics.h"

#if QS_NETWORKS
enum { EDGE_LINES = 5, GROUP_DILATIONS = 2, FULL = 16 };

static uint8_t *planes_at(go_inputs *inputs, int point)
{
    return inputs->planes[inputs->pixels[point]];
}

void qs_go_inputs_map(go_inputs *inputs, const go_board *board, int symmetry)
{
    inputs->width = symmetry & TRANSPOSE ? board->height : board->width;
    inputs->height = symmetry & TRANSPOSE ? board->width : board->height;
    for (int y = 0; y < board->height; y++) {
        for (int x = 0; x < board->width; x++) {
            int image = symmetry_apply(symmetry, QS_POINT(x, y), board->width, board->height);
            inputs->pixels[QS_POINT(x, y)] =
                (uint16_t)(point_y(image) * inputs->width + point_x(image));
        }
    }
}

/* Whether a chain with one liberty cannot escape, or one with two can be caught. */
static bool read_ladders(go_inputs *inputs, const go_position *position, int stone,
                         const int *liberties, int count)
{
    const go_board *board = position->board;
    int attacker = opponent(board->stones[stone]);
    bool is_caught = false;
    for (int i = 0; i < count && count <= 2; i++) {
        if (count == 2 && qs_go_is_suicide(board, liberties[i], attacker))
            continue;
        qs_go_board_copy(&inputs->scratch, board);
        if (count == 2)
            qs_go_board_play(&inputs->scratch, liberties[i], attacker);
        if (!go_in_atari(&inputs->scratch, stone) || !qs_read_ladder(&inputs->scratch, stone))
            continue;
        is_caught = true;
        planes_at(inputs,
                  point_of(liberties[i]))[PLANE_LADDER_START + (attacker ^ position->turn)] = FULL;
    }
    return is_caught;
}

static void fill_chain(go_inputs *inputs, const go_position *position, int head)
{
    const go_board *board = position->board;
    int side = board->stones[head] ^ position->turn, liberties[COUNTED_LIBERTIES];
    int count = qs_go_liberties(board, head, liberties, 0, COUNTED_LIBERTIES), stone = head;
    bool is_laddered = read_ladders(inputs, position, head, liberties, count);
    do {
        uint8_t *planes = planes_at(inputs, point_of(stone));
        planes[PLANE_STONE + side] = FULL;
        planes[PLANE_LIBERTIES + 2 * max_int(count - 1, 0) + side] = FULL;
        planes[PLANE_LADDERED + side] = is_laddered ? FULL : 0;
        planes[PLANE_CHAIN_SIZE] = (uint8_t)(log2_q4(go_chain_size(board, head)) / 4);
    } while ((stone = board->next[stone]) != head);
}

static void fill_empty(uint8_t *planes, const go_position *position, int cell, int territory)
{
    const go_board *board = position->board;
    planes[PLANE_TERRITORY + ((territory < 0) ^ position->turn)] =
        (uint8_t)(territory ? FULL / 2 + min_int(abs_int(territory), FULL) : 0);
    if (go_touching(board, cell, QS_EMPTY) >= 2)
        return;
    planes[PLANE_KO] = go_retakes_ko(board, cell, position->turn) ? FULL : 0;
    for (int side = 0; side < 2; side++) {
        int colour = side ^ position->turn;
        planes[PLANE_SELF_ATARI + side] =
            qs_go_outcome(board, cell, colour).liberties < 2 ? FULL : 0;
        planes[PLANE_EYE + side] = go_is_eye(board, cell, colour) ? FULL : 0;
    }
}

static uint8_t nearness_to_edge(int line)
{
    return (uint8_t)(FULL / 4 * max_int(EDGE_LINES - line, 0));
}

static void fill_point(go_inputs *inputs, const go_position *position, int point, int territory)
{
    const go_board *board = position->board;
    uint8_t *planes = planes_at(inputs, point);
    int x = min_int(point_x(point), board->width - 1 - point_x(point));
    int y = min_int(point_y(point), board->height - 1 - point_y(point)), cell = cell_of(point);
    planes[PLANE_BOARD] = FULL;
    planes[PLANE_EDGES] = nearness_to_edge(min_int(x, y));
    planes[PLANE_EDGES + 1] = nearness_to_edge(max_int(x, y));
    for (int ago = 0; ago < 2 && position->recent[ago] == QS_PASS; ago++)
        planes[PLANE_PASSES + ago] = FULL;
    if (!go_is_stone(board, cell))
        fill_empty(planes, position, cell, territory);
    else if (board->head[cell] == cell)
        fill_chain(inputs, position, cell);
}

/* A partition's regions are the connected points that share a label. */
static void fill_partitions(go_inputs *inputs, const go_board *board, const int16_t *influence)
{
    uint8_t labels[PARTITIONS][MAX_POINTS];
    for (int y = 0; y < board->height; y++) {
        for (int point = QS_POINT(0, y); point < QS_POINT(board->width, y); point++) {
            int pixel = inputs->pixels[point];
            labels[BY_CHAINS][pixel] = (uint8_t)(1 + board->stones[cell_of(point)]);
            labels[BY_GROUPS][pixel] = (uint8_t)(2 + clamp_int(influence[point], -1, 1));
            labels[BY_BOARD][pixel] = 1;
        }
    }
    for (int i = 0; i < PARTITIONS; i++)
        qs_partition_by_label(&inputs->partitions[i], inputs->width, inputs->height, labels[i]);
}

static void fill_safe(go_inputs *inputs, const go_position *position, const point_set stones[2])
{
    marked_board marked;
    qs_marked_init(&marked, position->board->width, position->board->height, stones);
    for (int colour = QS_BLACK; colour <= QS_WHITE; colour++) {
        point_set safe = qs_benson_safe(&marked, colour);
        int16_t points[MAX_POINTS];
        for (int i = set_list(&safe, position->board->height, points); i--;)
            planes_at(inputs, points[i])[PLANE_SAFE + (colour ^ position->turn)] = FULL;
    }
}

void qs_go_inputs_fill(go_inputs *inputs, const kernels *chosen, const go_position *position,
                       int symmetry)
{
    const go_board *board = position->board;
    point_set stones[2];
    int16_t influence[POINT_LIMIT];
    qs_go_board_stones(board, stones);
    qs_go_inputs_map(inputs, board, symmetry);
    zero_bytes(inputs->planes, (size_t)(board->width * board->height) * PLANES);

    qs_score_request model = {.method = QS_BOUZY};
    qs_influence(chosen, stones, board->width, board->height, &model, influence);
    for (int y = 0; y < board->height; y++)
        for (int point = QS_POINT(0, y); point < QS_POINT(board->width, y); point++)
            fill_point(inputs, position, point, influence[point]);
    for (int ago = 0; ago < PLAIN_RECENT_MOVES; ago++)
        if (position->recent[ago] >= 0)
            planes_at(inputs, position->recent[ago])[PLANE_RECENT + ago] = FULL;
    fill_safe(inputs, position, stones);

    model.dilations_given = true;
    model.dilations = GROUP_DILATIONS;
    qs_influence(chosen, stones, board->width, board->height, &model, influence);
    fill_partitions(inputs, board, influence);
}

void qs_go_inputs_widen(const go_inputs *restrict inputs, int32_t *restrict tensor)
{
    for (int pixel = 0; pixel < inputs->width * inputs->height; pixel++, tensor += PLANES)
        for (int plane = 0; plane < PLANES; plane++)
            tensor[plane] = inputs->planes[pixel][plane];
}
#endif
