/* Moves alone, as rules/move_list.h reads them. Lines of prose may lie around and among them. */
#include "record/formats/formats.h"
#include "rules/notation.h"

/* Judged by its first few items. The line that starts a game must leave less doubt than later ones.
 */
static bool is_line_of_moves(const record_input *in, move_list list, slice line)
{
    enum { MAX_ITEMS = 12, WRAPPED_BYTES = 8 }; /* the rest of a move may be on the next line */
    list.text.rest =
        slice_start(list.text.rest, (size_t)(line.end - list.text.rest.at) + WRAPPED_BYTES);
    bool is_first = !list.turns;
    int moves = 0, others = 0, words = 0;
    for (int i = 0; i < MAX_ITEMS && list.text.rest.at < line.end; i++) {
        list_item item = qs_move_list_next(&list);
        bool is_cut_move = is_open_ended(in, item.text) && !is_letter(slice_peek(item.text, 1));
        if (item.kind == END_OF_LIST || item.text.at >= line.end ||
            (item.kind != MOVE_ITEM && is_cut_move))
            break;
        if (item.kind == MOVE_ITEM && !others && (item.number || item.colour != QS_EMPTY))
            return true;
        moves += item.kind == MOVE_ITEM;
        others += item.kind == WORD_ITEM || item.kind == GARBLED_ITEM;
        words += item.kind == WORD_ITEM;
    }
    return is_first ? moves > others : moves >= words;
}

const char *qs_move_string_start(const record_input *in)
{
    for (slice rest = in->rest; !slice_is_empty(rest);) {
        move_list list = input_move_list(in, rest);
        slice line = qs_slice_take_line(&rest);
        /* After other text, a last word such as "p8" is rather the start of a name. */
        bool is_scrap = is_open_ended(in, line) && slice_length(line) < sizeof "h10" &&
                        line.at > qs_slice_trimmed(in->rest).at;
        if (!slice_is_empty(line) && !is_scrap && is_line_of_moves(in, list, line))
            return line.at;
    }
    return NULL;
}

typedef struct parser {
    record_input *in;
    move_list list;
    const char *line_end; /* of the last line that holds moves */
    bool is_in_comment;   /* as after the move of "1. h8 is better than g7" */
} parser;

static void add_move(parser *self, const list_item *item)
{
    record_input *in = self->in;
    typed_point point = item->point;
    qs_input_add_move(in, item->colour == QS_EMPTY ? next_colour(in) : item->colour,
                      point.is_pass ? QS_PASS : raw_move(point.letter, point.row - 1) | FROM_BOTTOM,
                      item->text.at);
    if (item->skips_some)
        qs_input_check_number(in, item->number, item->text.at);
    slice after = {item->text.end, in->rest.end};
    bool is_open = slice_is_empty(after) || (slice_length(after) <= 2 && !is_ascii(*after.at) &&
                                             qs_input_take_character(in, &after) == NO_CHARACTER);
    in->longer_row = is_open && point.row && !self->list.has_rows_first ? 10 * point.row - 1 : 0;
}

static void add_item(parser *self, const list_item *item)
{
    record_input *in = self->in;
    self->is_in_comment &= !item->number;
    if (item->kind == MOVE_ITEM && !self->is_in_comment) {
        add_move(self, item);
    } else if (is_open_ended(in, item->text) && item->kind != REMARK_ITEM) {
        qs_input_cut(in, last_node(in), item->text);
    } else if (item->kind == GARBLED_ITEM && !self->is_in_comment) {
        qs_input_add_garbled(in, next_colour(in), item->text);
    } else {
        qs_input_junk(in, last_node(in), item->text);
        self->is_in_comment |= item->kind == WORD_ITEM && self->list.last_number;
    }
}

/* False at the end. Leaves the input's rest after the last item that is not prose. */
static bool read_item(parser *self)
{
    record_input *in = self->in;
    move_list before = self->list;
    list_item item = qs_move_list_next(&self->list);
    if (item.kind == END_OF_LIST) {
        in->rest.at = before.text.rest.at == in->rest.at ? in->rest.end : in->rest.at;
        return false;
    }
    if (item.text.at >= self->line_end) {
        slice rest = {item.text.at, in->rest.end}, line = qs_slice_take_line(&rest);
        if (!is_line_of_moves(in, before, line)) {
            self->list = before;
            self->list.text.rest = rest;
            return true;
        }
        self->line_end = line.end;
        self->is_in_comment = false;
    }
    if (before.text.rest.at > in->rest.at)
        qs_input_junk(in, last_node(in), (slice){in->rest.at, before.text.rest.at});
    add_item(self, &item);
    in->rest = self->list.text.rest;
    return true;
}

void qs_move_string_read(record_input *in)
{
    in->is_typed = true;
    parser self = {in, input_move_list(in, in->rest), in->rest.at};
    while (can_continue(in) && read_item(&self))
        continue;
}

#if !QS_SMALL
/* One game seldom repeats a point. Many games keep doing so, though never within a line. */
bool qs_has_game_on_each_line(const record_input *in, const char *start)
{
    enum { MAX_LINES = 200, LETTERS = 26 };
    uint32_t earlier[LETTERS] = {0};
    int lines = 0, repeats = 0;
    bool may_be_go = in->options.family != QS_ROW_FAMILY, has_first_again = false;
    typed_point first = {0};
    for (slice rest = {start, in->rest.end}; !slice_is_empty(rest) && lines < MAX_LINES;) {
        slice line = qs_slice_take_line(&rest);
        move_list list = input_move_list(in, line);
        if (slice_is_empty(line) || !is_line_of_moves(in, list, line))
            continue;
        uint32_t own[LETTERS] = {0};
        int moves = 0;
        for (list_item item; (item = qs_move_list_next(&list)).kind != END_OF_LIST;) {
            typed_point point = item.point;
            if (item.kind != MOVE_ITEM || point.is_pass || point.row > QS_MAX_SIZE ||
                point.letter >= LETTERS)
                continue;
            if (!moves && item.number > 1)
                return false;
            has_first_again |=
                lines && !moves && point.letter == first.letter && point.row == first.row;
            first = lines || moves ? first : point;
            may_be_go &= point.is_capital && point.letter != LETTER_I;
            repeats += (int)(earlier[point.letter] >> point.row & 1);
            own[point.letter] |= 1U << point.row;
            moves++;
        }
        for (int letter = 0; letter < LETTERS; letter++)
            earlier[letter] |= own[letter];
        lines += moves > 0;
    }
    return !may_be_go && in->options.family != QS_GO_FAMILY && lines >= 2 &&
           repeats + has_first_again >= max_int(lines / 2, 2);
}

/* Lines of other text are passed over with the game before them. */
const char *qs_next_move_line(slice text)
{
    for (text.at = qs_next_filled_line(text); !slice_is_empty(text);
         text.at = qs_next_filled_line(text)) {
        slice rest = text, line = qs_slice_take_line(&rest);
        move_list list = {{line}};
        if (qs_move_list_next(&list).kind == MOVE_ITEM)
            break;
    }
    return text.at;
}

/* A result may end the line. */
void qs_move_line_read(record_input *in)
{
    slice rest = in->rest, line = qs_slice_take_line(&rest);
    const char *end = in->rest.end;
    in->rest.end = rest.at;
    qs_move_string_read(in);
    in->rest = (slice){rest.at, end};
    const char *result = slice_has(line, " 1-0")   ? "B+"
                         : slice_has(line, " 0-1") ? "W+"
                         : slice_has(line, " 1/2") ? "0"
                                                   : NULL;
    if (result)
        qs_tree_set(in->record, ROOT, "RE", result);
}
#endif

unsigned qs_move_string_write(const qs_record *record, text_out *out)
{
    for (int32_t node = ROOT; (node = first_child(record, node));) {
        int move = node_at(record, node)->info.move;
        char name[QS_POINT_NAME_SIZE] = "pass";
        if (move >= 0)
            qs_notation_write(&record->board, move, name);
        if (move != QS_NO_POINT)
            qs_put(out, "%s%s", out->length && QS_IS_GO(record->board.rules) ? " " : "", name);
    }
    put_char(out, '\n');
    return 1U << PASSES;
}
