#include "record/sgf_value.h"

#include "record/formats.h"
#include "record/sgf_syntax.h"

static slice declared_set(slice game)
{
    for (slice rest = game; qs_slice_find(&rest, "CA[");)
        if (!is_letter(rest.at[-(ptrdiff_t)sizeof "CA["]))
            return qs_slice_take_field(&rest, ']');
    return (slice){game.at, game.at};
}

static void settle_set(record_input *in)
{
    if (!in->is_set_fixed && in->game >= in->set_end) {
        slice game = {in->game, qs_sgf_next_root(in->rest)};
        qs_input_choose_set(in, game, declared_set(game));
    }
    qs_input_announce_set(in);
}

static bool ends_value(slice text, size_t index)
{
    if (slice_peek(text, index) != ']')
        return false;
    text.at += index + 1;
    return qs_sgf_goes_on(text);
}

/* Most writers leave a second byte of "\" or "]" bare, and some escape it. What follows tells. */
static bool is_second_byte_escaped(slice text)
{
    if (slice_peek(text, 1) != '\\')
        return false;
    if (slice_peek(text, 2) == ']')
        return !ends_value(text, 2) && slice_peek(text, 3) != '[';
    return slice_peek(text, 2) == '\\' &&
           (slice_peek(text, 3) != ']' || ends_value(text, 3) || slice_peek(text, 4) == '[');
}

static void take_character(record_input *in, text_out *value)
{
    slice *text = &in->rest;
    const char *at = text->at;
    if (!in->is_set_announced && *at)
        settle_set(in);
    bool is_lead = qs_charset_is_lead(in->set.kind, *at);
    if (is_lead && ends_value(*text, 1)) { /* a name that was cut in mid-character */
        qs_input_put_character(in, value, &(slice){at, at + 1}, at);
        text->at++;
    } else if (is_lead && in->set.kind != EUC_KR && is_second_byte_escaped(*text)) {
        char bytes[] = {at[0], at[2]};
        qs_input_put_character(in, value, &(slice){bytes, bytes + sizeof bytes}, at);
        text->at += 3;
    } else {
        qs_input_put_character(in, value, text, at);
    }
}

/* Only escapes that mean something are kept, so that none stands before a character beyond ASCII.
 * Returns whether it was a "]". */
static bool take_escape(slice *text, text_out *value)
{
    char c = slice_peek(*text, 1);
    text->at++;
    if (c == ']' || c == '\\' || c == ':' || is_line_break(c))
        qs_put(value, "\\%c", *text->at++);
    else if (c == '[')
        put_char(value, *text->at++);
    return c == ']';
}

/* A value that lacks its "]" runs on to the next one's, as in "C[unclosed;W[dp]" or "SZ[9KM[6.5]".
 * That is legal, but hardly meant. Gives where the value should have ended, if that is clear. */
static const char *true_end(record_input *in, slice text)
{
    const char *at = text.end;
    while (at > text.at && at[-1] != '[')
        at--;
    const char *name = at - (at > text.at);
    for (at = name; at > text.at && is_upper(at[-1]);)
        at--;
    if (at == name || at == text.at)
        return NULL;
    if (at[-1] == ';' && qs_sgf_is_move((slice){at - 1, text.end + 1}))
        return at - 1;
    slice before = {text.at, at};
    int number;
    if (qs_slice_take_hundredths(&before, &number) && slice_is_empty(before))
        return at;
    if (at[-1] == ';' || at[-1] == ']')
        qs_tree_repair(in->record, place_of(in, at), NULL,
                       "%q is read as text, as the value before it does not end",
                       (slice){at, text.end + 1});
    return NULL;
}

/* The rest is at the "]" that ends a value, in which a "[" is open. */
static bool end_early(record_input *in, text_out *value, const char *start)
{
    const char *end = true_end(in, (slice){start + 1, in->rest.at});
    for (const char *at = end; at && at < in->rest.at; at++)
        if (!is_plain(*at) || *at == '\\')
            return false; /* so it is not in the value byte for byte */
    if (!end || value->length < (size_t)(in->rest.at - end))
        return false;
    qs_tree_repair(in->record, place_of(in, end), NULL, "the value %q lacks its ']'",
                   (slice){start + 1, end});
    value->length -= (size_t)(in->rest.at - end);
    in->rest.at = end;
    return true;
}

bool qs_sgf_take_value(record_input *in, text_out *value)
{
    slice *text = &in->rest;
    const char *start = text->at++;
    for (int open_brackets = 0; text->at < text->end;) {
        char c = *text->at;
        if (c == ']' && (!open_brackets || slice_peek(*text, 1) == '[' || ends_value(*text, 0))) {
            if (!open_brackets || !end_early(in, value, start))
                text->at++;
            return true;
        }
        if (c == '(' && qs_sgf_cuts_value(*text))
            return false;
        if (c == ']') {
            qs_tree_repair(in->record, place_of(in, text->at), NULL,
                           "a ']' that lacks its backslash is read as text");
            put_char(value, '\\');
        }
        open_brackets += (c == '[') - (c == ']');
        if (c == '\\')
            open_brackets -= take_escape(text, value) && open_brackets;
        else if (is_plain(c))
            put_char(value, *text->at++);
        else
            take_character(in, value);
    }
    return false;
}
