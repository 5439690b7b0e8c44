#include "record/sgf_go.h"

#include "record/sgf_values.h"

enum { USUAL_SIZE = 19, GO_GAME = 1 };

typedef struct replayer {
    const sgf_tree *tree;
    const qs_replay *replay;
    go_game *game;
    int moves;
} replayer;

static qs_status note(const replayer *self, qs_record_note *listener, qs_status status,
                      const sgf_value *value, int move)
{
    const char *place = value->is_first ? value->name : value->start - 1;
    if (listener)
        listener(self->replay->context, status, (size_t)(place - self->tree->text), move);
    return status;
}

static qs_status fail(const replayer *self, qs_status status, const sgf_value *value, int move)
{
    return note(self, self->replay->on_error, status, value, move);
}

static bool read_rules(sgf_value value, qs_rules *rules)
{
    static const struct {
        char word[11];
        qs_rules rules;
    } names[] = {
        {"jap", QS_JAPANESE},
        {"jp", QS_JAPANESE},
        {"kor", QS_KOREAN},
        {"kr", QS_KOREAN},
        {"chin", QS_CHINESE},
        {"cn", QS_CHINESE},
        {"aga", QS_AGA},
        {"nz", QS_NEW_ZEALAND},
        {"newzealand", QS_NEW_ZEALAND},
        {"tromp", QS_TROMP_TAYLOR},
        {"tt", QS_TROMP_TAYLOR},
    };
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (qs_sgf_starts_with(value, names[i].word)) {
            *rules = names[i].rules;
            return true;
        }
    }
    return false;
}

static qs_status read_size(sgf_value width, qs_board_options *options)
{
    sgf_value height;
    qs_sgf_split(&width, &height);
    int columns, rows;
    if (!qs_sgf_integer(width, &columns) || !qs_sgf_integer(height, &rows))
        return QS_ERROR_BAD_VALUE;
    options->width = columns;
    options->height = rows;
    return min_int(columns, rows) < 2 || max_int(columns, rows) > QS_MAX_SIZE ? QS_ERROR_BOARD_SIZE
                                                                              : QS_OK;
}

qs_status qs_sgf_go_options(const sgf_tree *tree, const qs_replay *replay,
                            qs_board_options *options)
{
    replayer self = {.tree = tree, .replay = replay};
    options->width = options->height = USUAL_SIZE;
    options->rules = QS_IS_GO(options->rules) ? options->rules : QS_JAPANESE;
    options->k = 0;
    for (sgf_value value = sgf_before_values(tree, 0); qs_sgf_next_value(&value);) {
        qs_status status = QS_OK;
        int game;
        if (qs_sgf_is_blank(value))
            continue;
        if (value.id == SGF_ID('S', 'Z'))
            status = read_size(value, options);
        else if (value.id == SGF_ID('G', 'M') && (!qs_sgf_integer(value, &game) || game != GO_GAME))
            status = QS_ERROR_UNSUPPORTED;
        else if (value.id == SGF_ID('R', 'U') && !read_rules(value, &options->rules))
            note(&self, replay->on_warning, QS_ERROR_UNSUPPORTED, &value, 0);
        if (status != QS_OK)
            return fail(&self, status, &value, 0);
    }
    return QS_OK;
}

static qs_status read_point(const go_board *board, sgf_value value, int *point)
{
    int column, row;
    if (!qs_sgf_coordinates(value, &column, &row))
        return QS_ERROR_BAD_VALUE;
    *point = QS_POINT(column, board->height - 1 - row);
    return column < board->width && row < board->height ? QS_OK : QS_ERROR_OFF_BOARD;
}

/* "aa:cc" is a filled rectangle. */
static qs_status edit(const go_board *board, sgf_value from, int colour, point_set stones[2])
{
    sgf_value to;
    qs_sgf_split(&from, &to);
    int a, b;
    qs_status status = read_point(board, from, &a);
    if (status != QS_OK || (status = read_point(board, to, &b)) != QS_OK)
        return status;
    uint32_t columns =
        (2U << max_int(point_x(a), point_x(b))) - (1U << min_int(point_x(a), point_x(b)));
    for (int y = min_int(point_y(a), point_y(b)); y <= max_int(point_y(a), point_y(b)); y++) {
        stones[QS_BLACK].rows[y] &= ~columns;
        stones[QS_WHITE].rows[y] &= ~columns;
        if (colour != QS_EMPTY)
            stones[colour].rows[y] |= columns;
    }
    return QS_OK;
}

static int edited_colour(uint32_t id)
{
    return id == SGF_ID('A', 'B')   ? QS_BLACK
           : id == SGF_ID('A', 'W') ? QS_WHITE
           : id == SGF_ID('A', 'E') ? QS_EMPTY
                                    : OFF_BOARD;
}

static qs_status read_setting(go_game *game, sgf_value value)
{
    int number;
    if (value.id == SGF_ID('K', 'M')) {
        return qs_sgf_hundredths(value, &game->komi) ? QS_OK : QS_ERROR_BAD_VALUE;
    } else if (value.id == SGF_ID('H', 'A')) {
        if (!qs_sgf_integer(value, &number) || number < 0 ||
            number >= game->board.width * game->board.height)
            return QS_ERROR_BAD_VALUE;
        game->handicap = number < 2 ? 0 : number;
        if (game->handicap && game->move_count == 0)
            game->turn = QS_WHITE;
    } else if (value.id == SGF_ID('P', 'L')) {
        game->turn = qs_sgf_starts_with(value, "w") ? QS_WHITE : QS_BLACK;
    }
    return QS_OK;
}

/* A node's settings and stones come before its move, wherever they are written. */
static qs_status set_up(replayer *self, uint32_t node)
{
    point_set stones[2];
    bool edits = false;
    for (sgf_value value = sgf_before_values(self->tree, node); qs_sgf_next_value(&value);) {
        if (qs_sgf_is_blank(value))
            continue;
        int colour = edited_colour(value.id);
        if (colour != OFF_BOARD && !edits)
            qs_go_board_stones(&self->game->board, stones);
        edits |= colour != OFF_BOARD;
        qs_status status = colour == OFF_BOARD ? read_setting(self->game, value)
                                               : edit(&self->game->board, value, colour, stones);
        if (status != QS_OK)
            return fail(self, status, &value, 0);
    }
    if (edits)
        qs_go_set_stones(self->game, stones);
    return QS_OK;
}

static bool is_pass(const go_board *board, sgf_value value)
{
    enum { OLD_PASS = 't' - 'a' };
    int column, row;
    return qs_sgf_is_blank(value) ||
           (qs_sgf_coordinates(value, &column, &row) && column == OLD_PASS && row == OLD_PASS &&
            (board->width <= OLD_PASS || board->height <= OLD_PASS));
}

static qs_status play(replayer *self, const sgf_value *value, int colour)
{
    int point = QS_PASS, move = ++self->moves;
    const go_board *board = &self->game->board;
    qs_status status = is_pass(board, *value) ? QS_OK : read_point(board, *value, &point);
    if (status == QS_OK)
        status = qs_go_play_as(self->game, colour, point, false);
    if (status == QS_ERROR_KO || status == QS_ERROR_SUPERKO || status == QS_ERROR_SUICIDE) {
        note(self, self->replay->on_warning, status, value, move);
        status = qs_go_play_as(self->game, colour, point, true);
    }
    return status == QS_OK ? QS_OK : fail(self, status, value, move);
}

static bool has_reached_limit(const replayer *self)
{
    return self->replay->stops_early && self->moves >= self->replay->moves;
}

qs_status qs_sgf_go_replay(const sgf_tree *tree, const qs_replay *replay, go_game *game)
{
    replayer self = {.tree = tree, .replay = replay, .game = game};
    uint32_t node = 0;
    do {
        qs_status status = set_up(&self, node);
        for (sgf_value value = sgf_before_values(tree, node);
             status == QS_OK && qs_sgf_next_value(&value);) {
            if (value.id != SGF_ID('B', 0) && value.id != SGF_ID('W', 0))
                continue;
            int colour = value.id == SGF_ID('B', 0) ? QS_BLACK : QS_WHITE;
            if (has_reached_limit(&self)) {
                game->turn = colour;
                return QS_OK;
            }
            status = play(&self, &value, colour);
        }
        if (status != QS_OK)
            return status;
        node = tree->nodes[node].first_child;
    } while (node != NO_NODE);
    return QS_OK;
}
