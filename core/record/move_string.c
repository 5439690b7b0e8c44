/* Moves alone, as "h8i9j10", "h8, i9" or "1. Q16 2. D4". */
#include "record/formats.h"
#include "rules/notation.h"

static bool is_separator(char c)
{
    return is_space(c) || c == ',' || c == ';' || c == '-';
}

/* Gives the character after it, or 0 if there is none. */
static char take_number(slice *text)
{
    const char *start = text->at;
    while (is_digit(slice_peek(*text, 0)))
        text->at++;
    return (char)(text->at == start ? '\0' : slice_is_empty(*text) ? ' ' : *text->at);
}

/* A move's number, half of a result such as "1-0", or the word for a change of colours. */
static bool take_filler(slice *text)
{
    slice rest = *text;
    char after = take_number(&rest);
    if (after == '.' || after == ')' || after == '/' || after == ':')
        rest.at++;
    else if (!is_separator(after))
        return qs_slice_take(text, "swap2") || qs_slice_take(text, "swap");
    *text = rest;
    return true;
}

static void skip_between_moves(slice *text)
{
    do {
        while (is_separator(slice_peek(*text, 0)))
            text->at++;
    } while (take_filler(text));
}

/* Mail may have broken a move that runs on into the next. A number that is set apart is
 * not part of it, unless it ends the text. */
static bool take_digit(slice *text, int *number, bool is_needed)
{
    slice rest = *text;
    slice_take_char(&rest, '\r');
    slice_take_char(&rest, '\n');
    slice ahead = slice_start(rest, sizeof "100.");
    char after = take_number(&ahead);
    bool is_rest_of_move =
        is_needed || is_letter(after) ||
        (*number < 3 && ahead.at == rest.at + 1 && slice_is_empty(qs_slice_trimmed(ahead)));
    if (!after || (rest.at > text->at && !is_rest_of_move))
        return false;
    *number = 10 * *number + (*rest.at++ - '0');
    *text = rest;
    return true;
}

static bool take_move(slice *text, int *move)
{
    *move = QS_PASS;
    if (qs_slice_take(text, "pass"))
        return true;
    if (!is_letter(slice_peek(*text, 0)))
        return false;
    slice rest = {text->at + 1, text->end};
    int row = 0;
    if (!take_digit(&rest, &row, true))
        return false;
    take_digit(&rest, &row, false);
    if (is_digit(slice_peek(rest, 0)))
        return false;
    *move = raw_move(lower_case(*text->at) - 'a', row - 1) | FROM_BOTTOM;
    *text = rest;
    return true;
}

bool qs_move_string_starts(slice text)
{
    enum { FARTHEST_LOOK = 64 };
    text = slice_start(text, FARTHEST_LOOK);
    int move;
    skip_between_moves(&text);
    if (!take_move(&text, &move))
        return false;
    return !is_letter(slice_peek(text, 0)) || take_move(&text, &move);
}

static bool has_more_moves(slice text)
{
    for (slice line; !slice_is_empty(text);)
        if (!slice_is_empty(line = qs_slice_take_line(&text)) &&
            qs_move_string_starts((slice){line.at, text.end}))
            return true;
    return false;
}

void qs_move_string_read(record_input *in)
{
    bool starts_line = true;
    for (int move; is_going(in);) {
        const char *before = in->rest.at;
        skip_between_moves(&in->rest);
        const char *start = in->rest.at;
        starts_line |= slice_has((slice){before, start}, "\n");
        if (take_move(&in->rest, &move)) {
            qs_input_add_move(in, next_colour(in), move, start);
            starts_line = false;
        } else if (in->record->node_count > 1 &&
                   (slice_is_empty(in->rest) || (starts_line && !has_more_moves(in->rest)))) {
            return;
        } else {
            slice word = in->rest;
            qs_input_fail(in, QS_ERROR_SYNTAX, place_of(in, start), "%q is not a move, such as h8",
                          qs_slice_take_word(&word));
        }
    }
}

void qs_move_string_write(const qs_record *record, text_out *out)
{
    for (int32_t node = ROOT; (node = first_child(record, node));) {
        int move = node_at(record, node)->shown.move;
        char name[QS_POINT_NAME_SIZE] = "pass";
        if (move >= 0)
            qs_notation_write(&record->board, move, name);
        if (move != QS_NO_POINT)
            qs_put(out, "%s%s", out->length && QS_IS_GO(record->board.rules) ? " " : "", name);
    }
    put_char(out, '\n');
}
