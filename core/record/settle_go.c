/* The terms of a game of Go, as servers get them wrong: rules, komi and handicap. */
#include "base/regions.h"
#include "base/unicode.h"
#include "record/go_count.h"
#include "record/rule_names.h"
#include "record/settle.h"
#include "record/sgf_points.h"
#include "rules/go_rules.h"

enum { HALF_POINT = 50, FIRST_YEAR_OF_USUAL_SIDES = 2018 };

void qs_settle_go_rules(record_input *in)
{
    qs_rules *rules = &in->record->board.rules, usual = in->options.usual_go_rules;
    *rules = QS_IS_GO(usual) ? usual : QS_RECORD_GO_RULES;
    const tree_value *stated = qs_tree_value(in->record, ROOT, "RU");
    if (stated && !qs_go_rules_named(qs_slice_trimmed(text_of(stated)), rules))
        qs_tree_repair(in->record, stated->place, "rules",
                       "the rules %q are unknown; %s are assumed", text_of(stated),
                       qs_rules_title(*rules));
}

/* Cyberoro and the Nihon Ki-in have names of their own. */
static void read_dialect(qs_record *record)
{
    static const char pairs[][2][3] = {{"TE", "EV"}, {"RD", "DT"}, {"KO", "KM"}, {"HD", "HA"}};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        const tree_value *theirs = qs_tree_value(record, ROOT, pairs[i][0]);
        if (!theirs || qs_tree_property(record, ROOT, pairs[i][1]))
            continue;
        qs_tree_copy_to_root(record, theirs, pairs[i][1]);
        qs_tree_repair(record, theirs->place, NULL,
                       "TE, RD, KO and HD are read as EV, DT, KM and HA");
    }
}

/* Spells out the signs that numbers are written with, and drops the words around them. */
static slice in_ascii(slice text, char *buffer, size_t size)
{
    enum { WIDE_OFFSET = 0xfee0 }; /* from ASCII to its full-width forms */
    static const struct {
        uint16_t code;
        char spelt[5];
    } signs[] = {{u'½', " 1/2"},  {u'¼', " 1/4"}, {u'¾', " 3/4"}, {u'半', " 1/2"},
                 {u'반', " 1/2"}, {u'−', "-"},    {'\r', ""},     {'\n', ""}};
    text_out out = {buffer, size};
    while (text.at < text.end && out.length < size) {
        int32_t code = qs_utf8_take(&text);
        code -= code > WIDE_OFFSET + ' ' && code <= WIDE_OFFSET + '~' ? WIDE_OFFSET : 0;
        bool is_kept = code > 0 && code < 0x80 && !is_letter((char)code) && code != ':';
        char plain[] = {(char)(is_kept ? code : ' '), '\0'};
        const char *spelt = plain;
        for (int i = 0; i < COUNT_OF(signs); i++)
            spelt = signs[i].code == code ? signs[i].spelt : spelt;
        qs_put(&out, "%s", spelt);
    }
    return (slice){buffer, buffer + (out.length < size ? out.length : size)};
}

static bool take_fraction(slice *text, int *hundredths)
{
    int above, below;
    slice rest = *text;
    if (!qs_slice_take_integer(&rest, &above) || !slice_take_char(&rest, '/') ||
        !qs_slice_take_integer(&rest, &below) || above < 0 || below <= above)
        return false;
    *hundredths = 100 * above / below;
    *text = rest;
    return true;
}

/* Reads "6.5 points", "5 1/2" or "黒６目半". It is negative if White gives it. */
static bool read_loosely(slice text, int *hundredths)
{
    char buffer[48];
    slice rest = in_ascii(text, buffer, sizeof buffer);
    int whole = 0, part = 0;
    if (!take_fraction(&rest, &part)) {
        if (!qs_slice_take_hundredths(&rest, &whole))
            return false;
        take_fraction(&rest, &part);
    }
    *hundredths = (whole + (whole < 0 ? -part : part)) * (slice_starts_with(text, "白") ? -1 : 1);
    return true;
}

/* Whether it is a number as SGF has them. */
static bool is_plain_number(slice text)
{
    int number;
    slice rest = text;
    return qs_slice_take_hundredths(&rest, &number) && slice_is_empty(rest) &&
           !slice_has(text, ",");
}

/* Stones that are set up count if they are all Black's, and White answers them. */
int qs_shown_handicap(const qs_record *record)
{
    int32_t first = next_move(record, ROOT);
    if (!first || node_at(record, first)->shown.move == QS_PASS)
        return 0;
    point_set set_up = {0};
    for (int32_t node = ROOT;; node = first_child(record, node)) {
        if (qs_tree_property(record, node, "AW"))
            return 0;
        point_set added = qs_sgf_points_of(record, qs_tree_property(record, node, "AB"));
        set_up = qs_set_or(&set_up, &added);
        if (node == first)
            break;
    }
    go_opening opening = {qs_set_count(&set_up)};
    for (int32_t node = first; node; node = next_move(record, node)) {
        const qs_record_node *move = &node_at(record, node)->shown;
        if (!qs_go_opening_follow(&opening, move->colour, move->move))
            break;
    }
    return go_opening_handicap(&opening);
}

static int assumed_handicap(qs_record *record)
{
    int shown = qs_shown_handicap(record);
    if (!shown || shown >= record->board.width * record->board.height)
        return 0;
    qs_tree_repair(record, NOWHERE, NULL, "Black's first %d stones are taken for a handicap",
                   shown);
    qs_tree_set(record, ROOT, "HA", "%d", shown);
    return shown;
}

static int settle_handicap(qs_record *record)
{
    const tree_value *stated = qs_tree_value(record, ROOT, "HA");
    int hundredths = 0;
    if (!stated)
        return assumed_handicap(record);
    if (!read_loosely(text_of(stated), &hundredths) || hundredths < 0 || hundredths % 100 ||
        hundredths / 100 >= record->board.width * record->board.height) {
        qs_tree_repair(record, stated->place, NULL, "the handicap %q is left out", text_of(stated));
        return 0;
    }
    return hundredths / 100;
}

static bool is_from_fox(const qs_record *record)
{
    const tree_property *writers = qs_tree_property(record, ROOT, "AP");
    if (writers)
        FOR_EACH_VALUE (writer, record, writers)
            if (slice_has(text_of(writer), "foxwq"))
                return true;
    return false;
}

/* Fox writes hundredths: of a point, or of a Chinese stone, which is worth two. A number that is
 * spelt with a needless zero, as "375.0" or "3.750", is meant as it stands. */
static int komi_meant(const qs_record *record, slice text, int komi)
{
    static const int16_t usual[] = {550, 650, 700, 750};
    bool is_fox = is_from_fox(record);
    if (slice_has(text, ".") && text.end[-1] == '0' && !(is_fox && slice_has(text, ".00")))
        return komi;
    for (int i = 0; i < COUNT_OF(usual); i++)
        if (komi == 100 * usual[i] || komi == 50 * usual[i] ||
            (komi == usual[i] / 2 && komi % HALF_POINT))
            return usual[i];
    return is_fox && komi % 100 == 0 && komi >= 100 * HALF_POINT && komi <= 100 * 1000 ? komi / 100
                                                                                       : komi;
}

void qs_set_komi(qs_record *record, int komi)
{
    qs_tree_set(record, ROOT, "KM", "%h%s", komi, komi % 100 == 0 ? ".0" : komi % 10 ? "0" : "");
}

static int settle_komi(qs_record *record, int handicap)
{
    const tree_value *stated = qs_tree_value(record, ROOT, "KM");
    int usual = qs_go_usual_komi(record->board.rules, handicap), komi;
    if (!stated) {
        qs_tree_repair(record, NOWHERE, "komi", "no komi is given; %h is assumed", usual);
        return usual;
    }
    slice text = qs_slice_trimmed(text_of(stated));
    if (!read_loosely(text, &komi)) {
        qs_tree_repair(record, stated->place, "komi", "the komi %q cannot be read; %h is assumed",
                       text, usual);
        return usual;
    }
    int meant = qs_slice_is(text, "0") && !handicap && is_from_fox(record)
                    ? usual
                    : komi_meant(record, text, komi);
    if (meant != komi || !is_plain_number(text)) {
        qs_tree_repair(record, stated->place, "komi", "the komi %q is read as %h", text, meant);
        qs_set_komi(record, meant);
    }
    return meant;
}

/* The black stones that are set up or played before White's first move. */
static int count_opening_stones(const qs_record *record)
{
    point_set stones = {0};
    int count = 0;
    int32_t node = ROOT;
    do {
        point_set added = qs_sgf_points_of(record, qs_tree_property(record, node, "AB"));
        stones = qs_set_or(&stones, &added);
        count += node_at(record, node)->shown.colour == QS_BLACK;
    } while (node_at(record, node)->shown.colour != QS_WHITE && (node = first_child(record, node)));
    return count + qs_set_count(&stones);
}

static int mirrored(int point)
{
    return QS_POINT(point_y(point), point_x(point));
}

/* How many moves the main line has before one lands on a point of these. */
static int moves_clear_of(const qs_record *record, const int *points, int count, bool mirrors)
{
    int moves = 0;
    for (int32_t node = ROOT; (node = first_child(record, node)); moves++)
        for (int i = 0; i < count; i++)
            if (node_at(record, node)->shown.move == (mirrors ? mirrored(points[i]) : points[i]))
                return moves;
    return moves;
}

/* Three, six and seven stones have two placements, each the other's mirror image. The moves tell
 * which; failing that, Fox's games from before 2018 have the mirrored one for six and seven. */
static bool is_mirrored(const qs_record *record, const int *points, int count)
{
    int usual = moves_clear_of(record, points, count, false),
        other = moves_clear_of(record, points, count, true), year;
    slice date = qs_tree_root_text(record, "DT");
    if (record->board.width != record->board.height || record->info.format != QS_SGF)
        return false;
    return other != usual
               ? other > usual
               : count > 5 && is_from_fox(record) && qs_slice_take_integer(&date, &year) &&
                     year < FIRST_YEAR_OF_USUAL_SIDES;
}

static void add_implied_stones(qs_record *record, int count)
{
    int points[9];
    if (!qs_go_handicap_points(record->board.width, record->board.height, count, points)) {
        qs_tree_repair(record, NOWHERE, NULL, "the %d handicap stones are missing", count);
        return;
    }
    bool mirrors = is_mirrored(record, points, count);
    for (int i = 0; i < count; i++)
        qs_sgf_add_point(record, ROOT, "AB", mirrors ? mirrored(points[i]) : points[i]);
    qs_tree_repair(record, NOWHERE, NULL, "the %d handicap stones are put on their fixed points",
                   count);
}

void qs_settle_go_terms(record_input *in)
{
    qs_record *record = in->record;
    if (record->info.format == QS_SGF)
        read_dialect(record);
    int handicap = settle_handicap(record);
    if (in->options.komi_given)
        qs_set_komi(record, in->options.komi);
    record->info.komi = in->options.komi_given ? in->options.komi : settle_komi(record, handicap);
    record->info.handicap = handicap < 2 ? 0 : handicap;
    int stones = handicap < 2 ? handicap : count_opening_stones(record);
    if (handicap >= 2 && !stones && !qs_sgf_sets_up(record, ROOT))
        add_implied_stones(record, handicap);
    else if (stones < handicap)
        qs_tree_repair(record, NOWHERE, NULL, "the handicap is %d, but Black starts with %d",
                       handicap, stones);
}
