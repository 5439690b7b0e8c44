/* The tree of an SGF game. Nothing recurses: a node counts the brackets that opened before it. */
#include "record/formats.h"
#include "record/sgf_syntax.h"
#include "record/sgf_value.h"

enum { LONGEST_MOVE = 8 };

typedef struct parser {
    record_input *in;
    qs_record *record;
    int32_t holder;  /* gets the properties */
    int32_t tip;     /* the next node hangs from it; a move in the root moves to a child */
    int32_t depth;   /* in brackets */
    int32_t opened;  /* brackets since the last node */
    bool has_closed; /* the last bracket was a closing one */
    bool has_moves;
    const char *inner_root; /* another game, if this one turns out to lack its end */
} parser;

static inline void add_node(parser *self, int colour, int move, const char *at)
{
    self->tip = tree_add_node(self->record, self->tip, colour, move, place_of(self->in, at));
    self->holder = self->tip;
    node_at(self->record, self->tip)->scratch = self->opened;
    self->opened = 0;
}

/* Climbs to the node before the bracket that is being closed. */
static void close_bracket(parser *self)
{
    self->depth--;
    self->has_closed = true;
    if (self->opened) {
        self->opened--;
        return;
    }
    tree_node *first = node_at(self->record, self->tip);
    while (!first->scratch)
        first = node_at(self->record, first->shown.parent);
    /* Of "((;B[aa]) ...)", the outer bracket passes to whatever comes next. */
    self->opened = first->scratch - 1;
    self->tip = first->shown.parent;
}

/* False if it is no move. */
static bool read_move(parser *self, slice text, uint32_t place, int *move)
{
    char letters[LONGEST_MOVE];
    slice value = qs_slice_unwrapped(qs_slice_trimmed(text), letters, sizeof letters);
    char column = slice_peek(value, 0), second = slice_peek(value, 1);
    int row;
    *move = QS_PASS;
    if (slice_length(value) == 2 && is_letter(column) && is_letter(second)) {
        if (is_upper(column) || is_upper(second))
            qs_tree_repair(self->record, place, NULL,
                           "points in capitals are read as in lower case");
        *move = raw_move(lower_case(column) - 'a', lower_case(second) - 'a');
    } else if (is_letter(column) && is_digit(second) &&
               qs_slice_integer((slice){value.at + 1, value.end}, &row)) {
        qs_tree_repair(self->record, place, NULL, "moves such as %q are read as board coordinates",
                       value);
        *move = raw_move(lower_case(column) - 'a', row - 1) | FROM_BOTTOM;
    } else if (qs_slice_is(value, "pass") || qs_slice_is(value, "..") || qs_slice_is(value, "``")) {
        qs_tree_repair(self->record, place, NULL, "%q is read as a pass", value);
    } else {
        return slice_is_empty(value);
    }
    return true;
}

static void add_move(parser *self, int colour, const text_out *value, const char *at)
{
    uint32_t place = place_of(self->in, at);
    slice text = {value->text, value->text + value->length};
    int move;
    if (!read_move(self, text, place, &move)) {
        qs_input_fail(self->in, QS_ERROR_BAD_VALUE, place, "%q is not a move", text);
        return;
    }
    self->has_moves = true;
    tree_node *node = node_at(self->record, self->tip);
    if (self->tip != ROOT && !has_move(node)) {
        node->shown.colour = colour;
        node->shown.move = move;
        node->place = place;
        return;
    }
    qs_tree_repair(self->record, place, NULL, "a move that shares its node gets one of its own");
    bool is_in_root = self->holder == ROOT;
    add_node(self, colour, move, at);
    self->holder = is_in_root ? ROOT : self->holder;
}

/* Old files pad names with lower-case letters, as in SiZe. A name with no capital is put in
 * capitals. Mail may have broken a line anywhere. */
static slice take_name(slice *text, char name[LONGEST_NAME])
{
    text_out capitals = {name, LONGEST_NAME};
    slice whole = {text->at, text->at};
    for (; text->at < text->end && (is_letter(*text->at) || is_line_break(*text->at)); text->at++)
        if (is_upper(*text->at))
            put_char(&capitals, *text->at);
    whole.end = capitals.length ? whole.at : text->at;
    for (; whole.at < whole.end; whole.at++)
        if (is_letter(*whole.at))
            put_char(&capitals, (char)upper_case(*whole.at));
    return (slice){name, capitals.length <= LONGEST_NAME ? name + capitals.length : name};
}

static void read_property(parser *self)
{
    record_input *in = self->in;
    const char *start = in->rest.at;
    char letters[LONGEST_NAME];
    slice name = take_name(&in->rest, letters);
    slice_skip_spaces(&in->rest);
    if (!slice_is_empty(in->rest) && (*in->rest.at != '[' || slice_is_empty(name)))
        qs_input_fail(in, QS_ERROR_MALFORMED, place_of(in, start), "%q is not an SGF property",
                      (slice){start, in->rest.at + 1});
    bool is_move = slice_length(name) == 1 && (*name.at == 'B' || *name.at == 'W');
    for (; is_going(in) && slice_peek(in->rest, 0) == '['; start = in->rest.at) {
        text_out value = qs_tree_start_value(self->record);
        qs_sgf_take_value(in, &value);
        self->record->is_full |= value.length >= value.size;
        if (is_going(in) && is_move)
            add_move(self, *name.at == 'B' ? QS_BLACK : QS_WHITE, &value, start);
        else
            qs_tree_end_value(self->record, &value, self->holder, name, place_of(in, start));
        slice_skip_spaces(&in->rest);
    }
}

static bool is_plain_move(const char *at)
{
    return at[0] == ';' && (at[1] == 'B' || at[1] == 'W') && at[2] == '[' && is_lower(at[3]) &&
           is_lower(at[4]) && at[5] == ']';
}

/* Most of a file is ";B[pd]" before another ";". */
static void take_plain_moves(parser *self)
{
    enum { LENGTH = sizeof ";B[pd]" - 1 };
    slice text = self->in->rest;
    for (slice after = text; slice_length(text) > LENGTH && is_plain_move(text.at); text = after) {
        after.at += LENGTH;
        slice_skip_spaces(&after);
        if (slice_peek(after, 0) != ';')
            break;
        add_node(self, text.at[1] == 'W', raw_move(text.at[3] - 'a', text.at[4] - 'a'),
                 text.at + 1);
        self->has_moves = true;
    }
    self->in->rest = text;
}

static void start_node(parser *self)
{
    slice *text = &self->in->rest;
    if (self->has_closed)
        qs_tree_repair(self->record, place_of(self->in, text->at), NULL,
                       "nodes after a closed variation are read as another variation");
    self->has_closed = false;
    take_plain_moves(self);
    add_node(self, QS_EMPTY, QS_NO_POINT, ++text->at);
}

static void open_bracket(parser *self)
{
    record_input *in = self->in;
    if (self->has_moves && !self->inner_root && is_line_break(in->rest.at[-1]) &&
        qs_sgf_is_root(in->rest))
        self->inner_root = in->rest.at;
    in->rest.at++;
    self->depth++;
    self->opened++;
    self->has_closed = false;
}

static void read_other(parser *self)
{
    record_input *in = self->in;
    const char *at = in->rest.at;
    if (is_letter(*at) && !self->has_closed) {
        /* Some writers leave out the ";" after a "(". */
        if (self->opened)
            add_node(self, QS_EMPTY, QS_NO_POINT, at);
        read_property(self);
    } else if (is_space(*at)) {
        in->rest.at++;
    } else if (qs_slice_take(&in->rest, ">") || qs_slice_take(&in->rest, "\xc2\xa0") ||
               qs_slice_take(&in->rest, "\xa0")) {
        qs_tree_repair(self->record, place_of(in, at), NULL,
                       "quotation marks of mail and no-break spaces are skipped");
    } else {
        qs_input_fail(in, QS_ERROR_MALFORMED, place_of(in, at), "%q is not SGF", in->rest);
    }
}

void qs_sgf_read(record_input *in)
{
    parser self = {in, in->record, .depth = 1};
    node_at(in->record, ROOT)->scratch = 1;
    node_at(in->record, ROOT)->place = place_of(in, in->rest.at++);
    slice_skip_spaces(&in->rest);
    slice_take_char(&in->rest, ';');
    while (self.depth && is_going(in) && !(self.inner_root && in->has_cut_game)) {
        if (slice_is_empty(in->rest)) {
            qs_input_fail(in, QS_ERROR_CUT_OFF, place_of(in, in->rest.at),
                          "the record is cut off before its last ')'");
        } else if (*in->rest.at == ';') {
            start_node(&self);
        } else if (*in->rest.at == '(') {
            open_bracket(&self);
        } else if (slice_take_char(&in->rest, ')')) {
            close_bracket(&self);
        } else {
            read_other(&self);
        }
    }
    if (self.depth && self.inner_root && !in->record->is_full) {
        in->has_cut_game = true;
        in->fault.status = QS_OK;
        in->rest.at = self.inner_root;
        qs_input_fail(in, QS_ERROR_CUT_OFF, place_of(in, in->rest.at),
                      "the record is cut off by the start of another game");
    }
}
