/* PlayOK's (Kurnik's) text: tags as in PGN, and then "1. g5 m8 2. h10 white 3. -- k9 ... 0-1".
 *
 * The tokens alternate between two seats, not colours. "--" is an empty slot, and "white" or
 * "black" the choice of a colour. In Renju the two offers follow move 4, and the chosen one is
 * repeated. */
#include "record/formats/formats.h"

#if !QS_SMALL

enum { PLAYOK_SIZE = 15, FIFTH = 4 };

static bool take_tag(slice line, slice *name, slice *value)
{
    if (!slice_take_char(&line, '[') || !is_upper(slice_peek(line, 0)))
        return false;
    *name = qs_slice_take_word(&line);
    line = qs_slice_trimmed(line);
    if (slice_length(line) < 3 || *line.at != '"' || line.end[-1] != ']' || line.end[-2] != '"')
        return false;
    *value = (slice){line.at + 1, line.end - 2};
    return true;
}

bool qs_playok_sniff(slice line)
{
    slice name, value;
    return take_tag(line, &name, &value) && qs_slice_is(name, "Event");
}

const char *qs_playok_next_game(slice text)
{
    return qs_find_first_line(text, '[', qs_playok_sniff);
}

typedef struct playok_game {
    slice names[2], ratings[2], result, type; /* by seat */
    int black_seat;
    int chosen_after; /* the stones that there were at the last choice of colours, or 0 */
    bool has_offers;
} playok_game;

static void read_tags(record_input *in, playok_game *game)
{
    for (;;) {
        slice_skip_spaces(&in->rest);
        slice rest = in->rest, name, value;
        if (!take_tag(qs_slice_take_line(&rest), &name, &value))
            return;
        in->rest = rest;
        slice seat = name;
        int index = qs_slice_take(&seat, "Black") ? 0 : qs_slice_take(&seat, "White") ? 1 : -1;
        if (index >= 0 &&
            (slice_is_empty(seat) || qs_slice_is(seat, "Elo") || qs_slice_is(seat, "Rank")))
            (slice_is_empty(seat) ? game->names : game->ratings)[index] = value;
        else if (qs_slice_is(name, "Result"))
            game->result = value;
        else if (qs_slice_is(name, "GameType"))
            game->type = value;
        else if (qs_slice_is(name, "Date"))
            qs_input_add_date(in, value);
        else if (qs_slice_is(name, "Time") || qs_slice_is(name, "Site") ||
                 qs_slice_is(name, "Event"))
            qs_input_add_text(in, ROOT,
                              qs_slice_is(name, "Time")   ? "TI"
                              : qs_slice_is(name, "Site") ? "PC"
                                                          : "EV",
                              qs_slice_is(value, "?") ? qs_slice_of("") : value);
    }
}

static bool read_point(slice word, int *move)
{
    char letter = slice_peek(word, 0);
    int row;
    if (!is_lower(letter) || !is_digit(slice_peek(word, 1)) ||
        !qs_slice_integer((slice){word.at + 1, word.end}, &row))
        return false;
    *move = raw_move(letter - 'a', row - 1) | FROM_BOTTOM;
    return true;
}

static bool is_result(slice word)
{
    return qs_slice_is(word, "1-0") || qs_slice_is(word, "0-1") || qs_slice_is(word, "1/2-1/2") ||
           qs_slice_is(word, "*");
}

static void add_offer(record_input *in, int move, int size)
{
    if (raw_column(move) < size && raw_row(move) < size)
        qs_tree_add(in->record, ROOT, "OF", "%c%c", 'a' + raw_column(move),
                    'a' + size - 1 - raw_row(move));
}

static void read_moves(record_input *in, playok_game *game, int size)
{
    in->lacks_end = true;
    for (int slot = 0, fifth_seat = 0, choice_due = 0; can_continue(in);) {
        slice word = qs_slice_take_word(&in->rest);
        int move, seat = slot % 2, stones = last_node(in);
        if (slice_is_empty(word) || !(in->lacks_end = !is_result(word)))
            return;
        if (is_digit(*word.at) && word.end[-1] == '.')
            continue;
        slot++;
        if (qs_slice_is(word, "white") || qs_slice_is(word, "black")) {
            game->black_seat = seat ^ qs_slice_is(word, "white");
            game->chosen_after = stones;
        } else if (!read_point(word, &move)) {
            if (is_open_ended(in, word))
                qs_input_cut(in, stones, word);
            else if (!qs_slice_is(word, "--"))
                qs_input_add_garbled(in, next_colour(in), word);
        } else if (choice_due) {
            node_at(in->record, stones)->info.move = move;
            choice_due = false;
        } else if (stones == FIFTH + 1 && seat == fifth_seat && game->chosen_after == 3 &&
                   !game->has_offers) {
            add_offer(in, node_at(in->record, stones)->info.move, size);
            add_offer(in, move, size);
            choice_due = game->has_offers = true;
        } else {
            fifth_seat = seat;
            qs_input_add_move(in, next_colour(in), move, word.at);
            in->longer_row = is_open_ended(in, word) ? 10 * (raw_row(move) + 1) - 1 : 0;
        }
    }
}

void qs_playok_read(record_input *in)
{
    slice none = qs_slice_of("");
    playok_game game = {{none, none}, {none, none}, none, none};
    read_tags(in, &game);
    int kind = 0, size = PLAYOK_SIZE;
    if (qs_slice_take_integer(&game.type, &kind) && slice_take_char(&game.type, ','))
        qs_slice_take_integer(&game.type, &size);
    if (kind && kind != 60 && kind != 61) {
        qs_input_fail(in, QS_ERROR_UNSUPPORTED, place_of(in, in->game),
                      "PlayOK's game type %d is not five in a row", kind);
        return;
    }
    qs_tree_set(in->record, ROOT, "SZ", "%d", size);
    read_moves(in, &game, size);
    if (in->record->lost_moves > last_node(in) / 4 + 1)
        qs_input_fail(
            in, QS_ERROR_UNSUPPORTED, place_of(in, in->game),
            "this seems to be a record of chess or another game, and not of five in a row");
    qs_tree_set(in->record, ROOT, "RU", game.has_offers ? "Renju" : "Standard");
    if (game.chosen_after) {
        qs_tree_set(in->record, ROOT, "OR",
                    game.has_offers                       ? "rif"
                    : game.chosen_after > 3 || kind == 61 ? "swap2"
                                                          : "swap");
        qs_tree_set(in->record, ROOT, "OS", "%s%c", game.chosen_after > 3 ? "+" : "",
                    "-R"[game.black_seat]);
    }
    for (int colour = QS_BLACK; colour <= QS_WHITE; colour++)
        qs_input_add_player(in, colour, game.names[colour ^ game.black_seat],
                            game.ratings[colour ^ game.black_seat]);
    if (qs_slice_is(game.result, "1-0") || qs_slice_is(game.result, "0-1"))
        qs_tree_set(in->record, ROOT, "RE", "%c+",
                    "BW"[(*game.result.at == '0') ^ game.black_seat]);
    else if (slice_starts_with(game.result, "1/2"))
        qs_tree_set(in->record, ROOT, "RE", "0");
}

#endif
