/* The two formats in which RenLib keeps single games of Renju.
 *
 * A .pos file is a count, and then a byte for each move. ShowRenju's .bdt has a game on each line:
 * "event=[black,white,result,moves,other fifth move,swap,comment]", with two hex digits a move. */
#include "record/formats/formats.h"

#if !QS_SMALL

enum { SIZE = 15 };

/* A text may have the right length by chance, but then it has digits and nothing beyond ASCII. */
bool qs_pos_sniff(slice file)
{
    if (slice_length(file) < 2 || slice_length(file) != 1U + (uint8_t)*file.at)
        return false;
    bool is_seen[UINT8_MAX + 1] = {0}, is_text = *file.at >= ' ' || is_space(*file.at),
                             has_digit = false;
    for (const char *at = file.at + 1; at < file.end; at++) {
        uint8_t move = (uint8_t)*at;
        if (move < SIZE * SIZE && is_seen[move])
            return false;
        is_seen[move] = true;
        is_text &= is_ascii(*at) && (*at >= ' ' || is_space(*at));
        has_digit |= is_digit(*at);
    }
    return !(is_text && has_digit);
}

static void set_game(record_input *in)
{
    qs_tree_set(in->record, ROOT, "SZ", "%d", SIZE);
    qs_tree_set(in->record, ROOT, "RU", "Renju");
}

void qs_pos_read(record_input *in)
{
    set_game(in);
    for (in->rest.at++; in->rest.at < in->rest.end; in->rest.at++) {
        int move = (uint8_t)*in->rest.at;
        qs_input_add_move(in, next_colour(in),
                          move < SIZE * SIZE ? raw_move(move % SIZE, move / SIZE) : QS_PASS,
                          in->rest.at);
    }
}

static int hex_digit(char c)
{
    c = (char)lower_case(c);
    return is_digit(c) ? c - '0' : c >= 'a' && c <= 'f' ? c - 'a' + 10 : -1;
}

bool qs_bdt_sniff(slice line)
{
    if (!qs_slice_find(&line, "=["))
        return false;
    for (int i = 0; i < 3; i++)
        qs_slice_take_field(&line, ',');
    slice moves = qs_slice_take_field(&line, ',');
    while (moves.at < moves.end && hex_digit(*moves.at) >= 0)
        moves.at++;
    return slice_is_empty(moves) && slice_has(line, ",");
}

static void read_moves(record_input *in, slice digits)
{
    for (; !slice_is_empty(digits); digits.at = slice_start(digits, 2).end) {
        int column = hex_digit(*digits.at), row = hex_digit(slice_peek(digits, 1));
        if (column < 0 || row < 0)
            qs_input_add_garbled(in, next_colour(in), slice_start(digits, 2));
        else
            qs_input_add_move(in, next_colour(in),
                              column || row ? raw_move(column - 1, SIZE - row) : QS_PASS,
                              digits.at);
    }
}

static void add_offer(record_input *in, slice digits)
{
    int column = hex_digit(slice_peek(digits, 0)), row = hex_digit(slice_peek(digits, 1));
    if (column > 0 && row > 0)
        qs_tree_add(in->record, ROOT, "OF", "%c%c", 'a' + column - 1, 'a' + SIZE - row);
}

void qs_bdt_read(record_input *in)
{
    enum { FIFTH_MOVE_DIGITS = 8 };
    slice line = qs_slice_take_line(&in->rest), event = line;
    if (!qs_slice_find(&line, "=[")) {
        qs_input_fail(in, QS_ERROR_MALFORMED, place_of(in, line.at), "%q is not a game", line);
        return;
    }
    set_game(in);
    event.end = line.at - 2;
    bool is_whole = line.end > line.at && line.end[-1] == ']';
    line.end -= is_whole;
    qs_input_add_text(in, ROOT, "EV",
                      qs_slice_is(qs_slice_trimmed(event), ",") ? qs_slice_of("") : event);
    qs_input_add_text(in, ROOT, "PB", qs_slice_take_field(&line, ','));
    qs_input_add_text(in, ROOT, "PW", qs_slice_take_field(&line, ','));
    char result = slice_peek(qs_slice_take_field(&line, ','), 0);
    if (result == '+' || result == '-' || result == '=')
        qs_tree_set(in->record, ROOT, "RE", result == '+' ? "B+" : result == '-' ? "W+" : "0");
    slice moves = qs_slice_take_field(&line, ','), other = qs_slice_take_field(&line, ',');
    char swap = slice_peek(qs_slice_take_field(&line, ','), 0);
    if (hex_digit(slice_peek(other, 0)) > 0 && slice_length(moves) > FIFTH_MOVE_DIGITS) {
        add_offer(in, (slice){moves.at + FIFTH_MOVE_DIGITS, moves.end});
        add_offer(in, other);
        qs_tree_set(in->record, ROOT, "OR", "rif");
    }
    if (swap == 'R' || swap == '-')
        qs_tree_set(in->record, ROOT, "OS", "%c", swap);
    qs_input_add_text(in, ROOT, "GC", line);
    read_moves(in, moves);
    if (!is_whole)
        qs_input_cut(in, last_node(in), (slice){line.end, line.end});
}

#endif
