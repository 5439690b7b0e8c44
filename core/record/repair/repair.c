/* The order of the repairs, and those of the board's size and of the moves' points. */
#include "record/repair/repair.h"

#include "record/rule_names.h"
#include "record/sgf_points.h"

bool qs_stated_size(const qs_record *record, int *width, int *height)
{
    char packed[16];
    slice text = qs_slice_unwrapped(qs_tree_root_text(record, "SZ"), packed, sizeof packed);
    if (!qs_slice_take_integer(&text, width))
        return false;
    *height = *width;
    slice_skip_spaces(&text);
    return slice_is_empty(text) || ((qs_slice_take(&text, ":") || qs_slice_take(&text, "x")) &&
                                    qs_slice_integer(text, height));
}

/* The default size if the moves fit it. */
static int assumed_size(const qs_record *record, bool is_go)
{
    int least = 0;
    for (int32_t node = 1; node < record->node_count; node++) {
        int move = node_at(record, node)->info.move;
        if (move < 0 || (is_go && is_old_pass(move, DEFAULT_GO_SIZE)))
            continue;
        /* A move that no board holds is a slip, and says nothing. */
        int side = 1 + max_int(column_of_raw_move(move, is_go), raw_row(move));
        least = side <= QS_MAX_SIZE ? max_int(least, side) : least;
    }
    if (is_go || least > GOMOCUP_SIZE)
        return DEFAULT_GO_SIZE + !is_go;
    return least > DEFAULT_ROW_SIZE || record->info.format == QS_REC ? GOMOCUP_SIZE
                                                                     : DEFAULT_ROW_SIZE;
}

static void normalise_size(record_input *in, bool is_go)
{
    qs_record *record = in->record;
    const tree_value *stated = qs_tree_value(record, ROOT, "SZ");
    int width = in->options.width, height = in->options.height ? in->options.height : width;
    if (stated && (!qs_stated_size(record, &width, &height) || min_int(width, height) < 1)) {
        qs_log_loss(record, ROOT, stated->place, "%q is not a board size, and is left out",
                    text_of(stated));
        qs_tree_remove(record, ROOT, "SZ");
        stated = NULL;
        width = in->options.width;
        height = in->options.height ? in->options.height : width;
    }
    if (stated && in->options.width && in->options.width != width) {
        qs_log_repair(record, stated->place, NULL, "the record's own size holds, %dx%d", width,
                      height);
    } else if (!stated && !width) {
        width = height = assumed_size(record, is_go);
        if (!is_go || record->info.format == QS_MOVE_STRING)
            qs_log_repair(record, NOWHERE, "size", "no size is given; %dx%d is assumed", width,
                          height);
    }
    uint32_t place = stated && stated->place != NOWHERE ? stated->place : place_of(in, in->game);
    if (max_int(width, height) > QS_MAX_SIZE)
        qs_input_fail(in, QS_ERROR_BOARD_SIZE, place, "the board is %dx%d, and the limit is %dx%d",
                      width, height, QS_MAX_SIZE, QS_MAX_SIZE);
    if (min_int(width, height) < 1 + is_go)
        qs_input_fail(in, QS_ERROR_BOARD_SIZE, place, "a board of %dx%d is too small", width,
                      height);
    record->board.width = width;
    record->board.height = height;
}

static void normalise_move(record_input *in, int32_t node)
{
    const qs_board_options *board = &in->record->board;
    qs_point *move = &node_at(in->record, node)->info.move;
    int x = column_of_raw_move(*move, QS_IS_GO(board->rules)), row = raw_row(*move);
    if (x < board->width && row < board->height)
        *move = QS_POINT(x, *move & FROM_BOTTOM ? row : board->height - 1 - row);
    else if (is_old_pass(*move, min_int(board->width, board->height)) &&
             in->record->info.format == QS_SGF)
        *move = QS_PASS;
    else
        qs_log_lost_move(in->record, node, "it is off the %dx%d board, and is left out",
                         board->width, board->height);
}

/* Two passes end a game of Go, and a row any other. */
static bool is_played_out(const qs_record *record)
{
    const qs_board_options *board = &record->board;
    if (!QS_IS_GO(board->rules))
        return qs_row_ending(record, board->rules, board->width, board->height, board->k) ==
               AT_LAST_MOVE;
    int32_t last = record->node_count - 1;
    return last >= 2 && node_at(record, last)->info.move == QS_PASS &&
           node_at(record, last - 1)->info.move == QS_PASS;
}

/* For formats in which nothing need mark the end. A game that is over is taken to be whole. */
static void normalise_end(record_input *in)
{
    bool may_be_longer = in->longer_row > 0 && in->longer_row < in->record->board.height;
    if ((!may_be_longer && !in->lacks_end) || is_played_out(in->record))
        return;
    if (may_be_longer && in->is_typed)
        qs_log_repair(in->record, place_of(in, in->rest.end), NULL,
                      "move %d ends the file, so its row may be cut off; it is taken to be whole",
                      last_node(in));
    else if (may_be_longer)
        qs_log_lost_move(in->record, last_node(in),
                         "its row may be cut short, and it is left out; if it is whole, end the "
                         "file with a line break");
    else if (!in->record->info.is_damaged)
        qs_log_repair(in->record, place_of(in, in->rest.end), NULL,
                      "after move %d: the record stops in mid-game, so it may be cut off",
                      last_node(in));
}

static void normalise_lists(record_input *in, int32_t node)
{
    FOR_EACH_PROPERTY (property, in->record, node)
        if (sgf_holds_points(property) && !in->record->is_full)
            qs_normalise_point_list(in, node, property);
}

static void normalise_points(record_input *in)
{
    qs_record *record = in->record;
    int width = record->board.width, height = record->board.height, count = record->node_count;
    tree_node *node = node_at(record, ROOT);
    for (int32_t number = ROOT; number < count; number++, node--) {
        /* Nearly every move counts its row from the top, and is on the board. */
        unsigned move = (unsigned)node->info.move, x = move % RAW_LIMIT, down = move / RAW_LIMIT;
        if (x < (unsigned)width && down < (unsigned)height)
            node->info.move = QS_POINT((int)x, height - 1 - (int)down);
        else if (node->info.move >= 0)
            normalise_move(in, number);
        if (node->first_property)
            normalise_lists(in, number);
    }
}

/* Black's moves around one of White's that is lost must not be saved as a handicap. */
static void remove_lost_moves(qs_record *record)
{
    bool lacks_handicap = QS_IS_GO(record->board.rules) && !qs_tree_value(record, ROOT, "HA");
    bool implied_one = lacks_handicap && qs_implied_handicap(record);
    qs_remove_lost_moves(record);
    if (implied_one || (lacks_handicap && qs_implied_handicap(record)))
        qs_tree_set(record, ROOT, "HA", "0");
}

void qs_normalise(record_input *in)
{
    qs_sgf_gather_root(in->record);
    bool is_go = qs_normalise_family(in) == QS_GO_FAMILY;
    normalise_size(in, is_go);
    if (!can_continue(in))
        return;
    if (in->options.rules_given)
        qs_tree_set(in->record, ROOT, "RU", "%s", qs_rule_set(in->options.rules)->sgf_name);
    (is_go ? qs_normalise_go_rules : qs_normalise_row_rules)(in);
    if (!can_continue(in))
        return;
    normalise_end(in);
    normalise_points(in);
    if (is_go && can_continue(in))
        qs_normalise_handicap_and_komi(in);
    if (can_continue(in))
        qs_drop_moves_on_stones(in->record);
    if (in->record->info.is_damaged && can_continue(in))
        remove_lost_moves(in->record);
    QS_ASSERT(qs_tree_is_consistent(in->record));
    qs_tree_count_moves(in->record);
}
