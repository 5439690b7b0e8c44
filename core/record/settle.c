#include "record/settle.h"

#include "record/rule_names.h"
#include "record/sgf_points.h"

enum { OLD_PASS = 't' - 'a', LETTER_I = 'i' - 'a' };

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

static int column_of(int move, bool is_go)
{
    int column = raw_column(move);
    if (!is_go || !(move & FROM_BOTTOM) || column < LETTER_I)
        return column;
    return column == LETTER_I ? RAW_LIMIT : column - 1;
}

static bool may_be_old_pass(int move)
{
    return move == raw_move(OLD_PASS, OLD_PASS);
}

/* The usual size if the moves fit it. */
static int assumed_size(const qs_record *record, bool is_go)
{
    int least = 0;
    for (int32_t node = 1; node < record->node_count; node++) {
        int move = node_at(record, node)->shown.move;
        if (move >= 0 && !(is_go && may_be_old_pass(move)))
            least = max_int(least, 1 + max_int(column_of(move, is_go), raw_row(move)));
    }
    if (is_go || least > GOMOCUP_SIZE)
        return USUAL_GO_SIZE + !is_go;
    return least > USUAL_SIZE || record->info.format == QS_REC ? GOMOCUP_SIZE : USUAL_SIZE;
}

static void settle_size(record_input *in, bool is_go)
{
    qs_record *record = in->record;
    const tree_value *stated = qs_tree_value(record, ROOT, "SZ");
    int width = in->options.width, height = in->options.height ? in->options.height : width;
    if (stated && !qs_stated_size(record, &width, &height)) {
        qs_input_fail(in, QS_ERROR_BAD_VALUE, stated->place, "%q is not a board size",
                      text_of(stated));
    } else if (stated && in->options.width && in->options.width != width) {
        qs_tree_repair(record, stated->place, NULL, "the record's own size holds, %dx%d", width,
                       height);
    } else if (!stated && !width) {
        width = height = assumed_size(record, is_go);
        if (!is_go || record->info.format == QS_MOVE_STRING)
            qs_tree_repair(record, NOWHERE, "size", "no size is given; %dx%d is assumed", width,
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

static void settle_move(record_input *in, int32_t node)
{
    const qs_board_options *board = &in->record->board;
    qs_point *move = &node_at(in->record, node)->shown.move;
    int x = column_of(*move, QS_IS_GO(board->rules)), row = raw_row(*move);
    if (x < board->width && row < board->height)
        *move = QS_POINT(x, *move & FROM_BOTTOM ? row : board->height - 1 - row);
    else if (may_be_old_pass(*move) && in->record->info.format == QS_SGF)
        *move = QS_PASS;
    else
        qs_input_fail(in, QS_ERROR_OFF_BOARD, node_at(in->record, node)->place,
                      "move %d is off the %dx%d board", qs_tree_move_number(in->record, node),
                      board->width, board->height);
}

/* Other readers want lower case, and no line break. */
static void tidy_points(record_input *in, tree_value *value)
{
    uint32_t length = 0;
    for (uint32_t i = 0; i < value->length; i++) {
        if (is_upper(value->text[i]))
            qs_tree_repair(in->record, value->place, NULL,
                           "stones in capitals are read as in lower case");
        if (!is_space(value->text[i]))
            value->text[length++] = (char)lower_case(value->text[i]);
    }
    value->length = length;
}

static void settle_stones(record_input *in, const tree_property *property)
{
    const qs_board_options *board = &in->record->board;
    point_set points = {0};
    FOR_EACH_VALUE (value, in->record, property) {
        qs_status status = qs_sgf_read_points(text_of(value), board, &points);
        if (status == QS_OK)
            tidy_points(in, value);
        else
            qs_input_fail(in, status, value->place, "%q is not a point of the %dx%d board",
                          text_of(value), board->width, board->height);
    }
}

static void settle_points(record_input *in)
{
    for (int32_t node = ROOT; node < in->record->node_count && is_going(in); node++) {
        if (node_at(in->record, node)->shown.move >= 0)
            settle_move(in, node);
        FOR_EACH_PROPERTY (property, in->record, node)
            if (qs_sgf_set_up_colour(property) != OFF_BOARD)
                settle_stones(in, property);
    }
}

/* Some writers put the game's terms in the node after the root, and some give them twice. */
static void gather_terms(qs_record *record)
{
    static const char names[][3] = {"GM", "SZ", "RU", "KM", "HA", "PB", "PW"};
    int32_t second = first_child(record, ROOT);
    bool has_more = second && second == node_at(record, ROOT)->last_child &&
                    node_at(record, second)->first_property;
    for (int i = 0; i < COUNT_OF(names); i++) {
        const tree_property *late = has_more ? qs_tree_property(record, second, names[i]) : NULL;
        if (late) {
            FOR_EACH_VALUE (value, record, late)
                qs_tree_copy_to_root(record, value, names[i]);
            qs_tree_remove(record, second, names[i]);
        }
        tree_property *term = qs_tree_property(record, ROOT, names[i]);
        if (!term || term->first_value == term->last_value)
            continue;
        tree_value *first = value_at(record, term->first_value);
        qs_tree_repair(record, value_at(record, first->next)->place, NULL,
                       "%s is given more than once, and only %q is kept", names[i], text_of(first));
        first->next = 0;
        term->last_value = term->first_value;
    }
}

void qs_settle(record_input *in)
{
    gather_terms(in->record);
    bool is_go = qs_settle_family(in) == QS_GO_FAMILY;
    settle_size(in, is_go);
    if (!is_going(in))
        return;
    if (in->options.rules_given)
        qs_tree_set(in->record, ROOT, "RU", "%s", qs_rules_title(in->options.rules));
    (is_go ? qs_settle_go_rules : qs_settle_row_rules)(in);
    settle_points(in);
    if (is_go && is_going(in))
        qs_settle_go_terms(in);
    qs_tree_count_moves(in->record);
}
