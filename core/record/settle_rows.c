/* Whether a record is of a row game, and by which rules. Many files do not say, or say Go, so the
 * moves are evidence too. */
#include "record/rule_names.h"
#include "record/settle.h"
#include "rules/row_game.h"

enum { GO_CODE = 1, ROW_CODE = 4, MISTAKEN_ROW_CODE = 5 };
enum { USUAL_SIZE = 15, GOMOCUP_SIZE = 20, USUAL_K = 5, OPENING_MOVES = 12, NEAR = 2 };

static int32_t next_move(const qs_record *record, int32_t node)
{
    do
        node = first_child(record, node);
    while (node && !has_move(node_at(record, node)));
    return node;
}

/* Where the main line ends as a row game: not at all, with its last move, or before. */
typedef enum ending { NO_ENDING, AT_LAST_MOVE, TOO_EARLY } ending;

static ending ending_of(const qs_record *record, qs_rules rules, int width, int height, int k)
{
    row_game game;
    qs_row_init(&game, rules, min_int(width, QS_MAX_SIZE), min_int(height, QS_MAX_SIZE), k);
    for (int32_t node = ROOT; (node = next_move(record, node));) {
        const qs_record_node *shown = &node_at(record, node)->shown;
        if (shown->move < 0 || shown->colour != game.turn || raw_column(shown->move) >= STRIDE ||
            qs_row_play(&game, QS_POINT(raw_column(shown->move), raw_row(shown->move))) != QS_OK)
            return NO_ENDING;
        if (game.result != QS_PLAYING)
            return next_move(record, node) ? TOO_EARLY : AT_LAST_MOVE;
    }
    return NO_ENDING;
}

static bool are_near(int a, int b)
{
    return abs_int(raw_column(a) - raw_column(b)) <= NEAR &&
           abs_int(raw_row(a) - raw_row(b)) <= NEAR;
}

/* Go opens all over the board, and five in a row in one huddle. */
static bool opens_in_a_huddle(const qs_record *record)
{
    int moves[OPENING_MOVES], count = 0, strays = 0;
    for (int32_t node = ROOT; count < OPENING_MOVES && (node = next_move(record, node));) {
        int move = node_at(record, node)->shown.move;
        bool is_near = !count || move < 0;
        for (int i = 0; i < count; i++)
            is_near |= are_near(moves[i], move);
        strays += !is_near;
        if (move >= 0)
            moves[count++] = move;
    }
    return count >= 2 && strays <= count / 5;
}

static int first_move(const qs_record *record)
{
    return node_at(record, next_move(record, ROOT))->shown.move;
}

static bool opens_in_the_centre(const qs_record *record)
{
    int move = first_move(record);
    return move >= 0 && raw_column(move) == USUAL_SIZE / 2 && raw_row(move) == USUAL_SIZE / 2;
}

static bool has_terms_of_go(const qs_record *record)
{
    slice komi = qs_tree_root_text(record, "KM");
    int number;
    qs_rules rules;
    return (qs_slice_take_hundredths(&komi, &number) && number) ||
           (qs_slice_integer(qs_tree_root_text(record, "HA"), &number) && number) ||
           qs_go_rules_named(qs_tree_root_text(record, "RU"), &rules);
}

static bool names_a_row_game(const qs_record *record)
{
    slice rules_text = qs_tree_root_text(record, "RU"), writer = qs_tree_root_text(record, "AP");
    qs_rules rules;
    return slice_has(rules_text, "gomoku") || slice_has(writer, "renju") ||
           slice_has(writer, "gomoku") ||
           (qs_row_rules_named(rules_text, &rules) && rules == QS_RENJU &&
            !is_digit(*rules_text.at));
}

static qs_family guess(record_input *in, qs_family family, const char *evidence)
{
    qs_tree_repair(in->record, NOWHERE, "game", "it is read as %s, %s",
                   family == QS_GO_FAMILY ? "Go" : "five in a row", evidence);
    return family;
}

/* For SGF that says Go, or nothing. */
static qs_family family_by_content(record_input *in)
{
    const qs_record *record = in->record;
    int width = 0, height = 0;
    bool has_size = qs_stated_size(record, &width, &height);
    if (has_size && width != USUAL_SIZE && width != GOMOCUP_SIZE && has_terms_of_go(record))
        return QS_GO_FAMILY;
    if (names_a_row_game(record))
        return guess(in, QS_ROW_FAMILY, "by its rules or its writer");
    if (has_size ? width != height || (width != USUAL_SIZE && width != GOMOCUP_SIZE)
                 : !opens_in_the_centre(record) || has_terms_of_go(record))
        return QS_GO_FAMILY;
    int size = has_size ? width : USUAL_SIZE;
    bool ends_in_five = ending_of(record, QS_FREESTYLE, size, size, USUAL_K) == AT_LAST_MOVE ||
                        ending_of(record, QS_STANDARD, size, size, USUAL_K) == AT_LAST_MOVE;
    bool looks_like_go = has_terms_of_go(record);
    if (ends_in_five && (!looks_like_go || opens_in_a_huddle(record)))
        return guess(in, QS_ROW_FAMILY, "as it ends with one");
    if (opens_in_a_huddle(record) && (!looks_like_go || opens_in_the_centre(record)))
        return guess(in, QS_ROW_FAMILY, "by its opening");
    return looks_like_go ? QS_GO_FAMILY : guess(in, QS_GO_FAMILY, "but the file does not tell");
}

/* Go has no column I, and is written in capitals with spaces between. */
static qs_family family_of_moves(record_input *in)
{
    const qs_record *record = in->record;
    for (int32_t node = ROOT; (node = next_move(record, node));) {
        int move = node_at(record, node)->shown.move;
        if (move >= 0 && raw_column(move) == 'i' - 'a')
            return QS_ROW_FAMILY;
    }
    slice text = {in->file + node_at(record, 1)->place, in->rest.end};
    bool is_set_apart = slice_length(qs_slice_take_word(&text)) <= sizeof "Q16";
    bool is_in_capitals = is_upper(in->file[node_at(record, 1)->place]);
    bool is_go = is_set_apart && !opens_in_the_centre(record) && !opens_in_a_huddle(record) &&
                 is_in_capitals;
    return guess(in, is_go ? QS_GO_FAMILY : QS_ROW_FAMILY, "but moves alone do not tell");
}

qs_family qs_settle_family(record_input *in)
{
    if (in->options.family != QS_ANY_FAMILY)
        return in->options.family;
    qs_format format = in->record->info.format;
    if (format == QS_MOVE_STRING)
        return family_of_moves(in);
    if (format != QS_SGF)
        return format == QS_GIB || format == QS_NGF || format == QS_UGF ? QS_GO_FAMILY
                                                                        : QS_ROW_FAMILY;
    const tree_value *stated = qs_tree_value(in->record, ROOT, "GM");
    int code = GO_CODE;
    if (stated && !qs_slice_integer(text_of(stated), &code))
        code = 0;
    if (code == GO_CODE)
        return family_by_content(in);
    if (code == MISTAKEN_ROW_CODE)
        return guess(in, QS_ROW_FAMILY, "which some programs mean by GM[5]");
    if (code != ROW_CODE) {
        qs_input_fail(in, QS_ERROR_UNSUPPORTED, stated->place,
                      "game %q is neither Go, which is 1, nor five in a row, which is 4",
                      text_of(stated));
        in->fault.decided_by = "game";
    }
    return QS_ROW_FAMILY;
}

static int settle_k(record_input *in)
{
    qs_record *record = in->record;
    const tree_value *stated = qs_tree_value(record, ROOT, "KR");
    int k = in->options.k, longest = max_int(record->board.width, record->board.height);
    if (k && (stated || k != USUAL_K))
        qs_tree_set(record, ROOT, "KR", "%d", k);
    if (!k && !(stated && qs_slice_integer(text_of(stated), &k) && k > 0))
        k = 0;
    if (!k && (k = min_int(USUAL_K, longest)) != USUAL_K)
        qs_tree_repair(record, NOWHERE, "k", "five do not fit in a row, so %d are taken to win", k);
    if (k > longest)
        qs_input_fail(in, QS_ERROR_BOARD_SIZE, stated ? stated->place : place_of(in, in->game),
                      "no row of %d fits on the %dx%d board", k, record->board.width,
                      record->board.height);
    return k;
}

static qs_rules assumed_rules(const qs_record *record)
{
    const qs_board_options *board = &record->board;
    qs_rules rules;
    slice event = qs_tree_root_text(record, "EV");
    if (board->k == USUAL_K && record->info.format == QS_PSQ && qs_row_rules_named(event, &rules))
        return rules;
    if (board->k == USUAL_K && slice_has(qs_tree_root_text(record, "AP"), "renju"))
        return QS_RENJU;
    bool outlasts_overline =
        ending_of(record, QS_FREESTYLE, board->width, board->height, board->k) == TOO_EARLY &&
        ending_of(record, QS_STANDARD, board->width, board->height, board->k) != TOO_EARLY;
    return outlasts_overline ? QS_STANDARD : QS_FREESTYLE;
}

void qs_settle_row_rules(record_input *in)
{
    qs_record *record = in->record;
    qs_board_options *board = &record->board;
    board->k = settle_k(in);
    if (!qs_row_rules_named(qs_tree_root_text(record, "RU"), &board->rules)) {
        board->rules = assumed_rules(record);
        qs_tree_repair(record, NOWHERE, "rules", "no known rules are given; %s is assumed",
                       qs_rules_title(board->rules));
    }
    if (board->rules == QS_RENJU && board->k != USUAL_K)
        qs_input_fail(in, QS_ERROR_UNSUPPORTED, place_of(in, in->game),
                      "Renju has rows of 5, not %d", board->k);
}
