/* RenLib's .lib: a header, and then the tree of moves in preorder, two bytes a node. */
#include "record/formats/formats.h"
#include "record/sgf_points.h"
#include "record/sgf_text.h"

enum { HEADER_BYTES = 20, SIZE = 15, TITLE_END = 0x08 };

enum {
    HAS_SIBLING = 0x80,
    HAS_NO_CHILD = 0x40,
    HAS_OLD_COMMENT = 0x20,
    IS_MARKED = 0x10,
    HAS_COMMENT = 0x08,
    HAS_NO_MOVE = 0x02,
    IS_EXTENDED = 0x01,
    HAS_LABEL = 0x01, /* in the second byte of the extension */
};

/* A node's scratch holds who moves after it, and whether a sibling is still to come. */
enum { TURN_BIT = 1, AWAITS_SIBLING = 2 };

typedef struct entry {
    const char *start;
    int point, flags;
    slice comment, label;
} entry;

bool qs_renlib_sniff(slice file)
{
    return slice_starts_with(file, "\xffRenLib\xff");
}

static bool take_pair(slice *bytes, int pair[2])
{
    if (slice_length(*bytes) < 2)
        return false;
    pair[0] = (unsigned char)*bytes->at++;
    pair[1] = (unsigned char)*bytes->at++;
    return true;
}

static bool take_text(slice *bytes, slice *text)
{
    text->at = bytes->at;
    for (int pair[2]; take_pair(bytes, pair);) {
        text->end = bytes->at - (pair[0] ? 1 : 2);
        if (!pair[0] || !pair[1])
            return true;
    }
    return false;
}

static bool take_entry(slice *bytes, entry *found)
{
    int head[2], extension[2] = {0};
    *found = (entry){bytes->at, .comment = qs_slice_of(""), .label = qs_slice_of("")};
    if (!take_pair(bytes, head))
        return false;
    found->point = head[0];
    found->flags = head[1];
    return (!(head[1] & IS_EXTENDED) || take_pair(bytes, extension)) &&
           (!(head[1] & (HAS_COMMENT | HAS_OLD_COMMENT)) || take_text(bytes, &found->comment)) &&
           (!(extension[1] & HAS_LABEL) || take_text(bytes, &found->label));
}

/* Only the texts tell the character set; the moves between them would pass for any. */
static void choose_charset(record_input *in)
{
    char sample[1024];
    text_out out = {sample, sizeof sample};
    entry each;
    for (slice bytes = in->rest; take_entry(&bytes, &each);) {
        for (int i = 0; i < 2; i++) {
            slice text = i ? each.label : each.comment;
            bool is_all_plain = true;
            for (const char *at = text.at; at < text.end; at++)
                is_all_plain &= is_plain(*at);
            if (!is_all_plain && out.length < out.size) {
                qs_put_slice(&out, text);
                put_char(&out, ' ');
            }
        }
    }
    qs_put_end(&out);
    qs_input_choose_charset(in, qs_slice_of(sample), qs_slice_of(""));
}

static void add_texts(record_input *in, int32_t node, const entry *from)
{
    slice body = from->comment;
    if (slice_has(body, (const char[]){TITLE_END, '\0'}))
        qs_input_add_text(in, node, "N", qs_slice_take_field(&body, TITLE_END));
    qs_input_add_text(in, node, "C", body);
    int move = node_at(in->record, node)->info.move;
    if (move < 0 || raw_column(move) >= SIZE || raw_row(move) >= SIZE)
        return;
    int column = 'a' + raw_column(move), row = 'a' + raw_row(move);
    if (from->flags & IS_MARKED)
        qs_tree_add(in->record, node, "MA", "%c%c", column, row);
    if (slice_is_empty(from->label))
        return;
    text_out value = qs_tree_start_value(in->record);
    qs_put(&value, "%c%c:", column, row);
    qs_input_put_text(in, &value, from->label);
    qs_tree_end_value(in->record, &value, node, qs_slice_of("LB"), place_of(in, from->start));
}

static int32_t add_node(record_input *in, int32_t parent, const entry *from)
{
    int turn = node_at(in->record, parent)->scratch & TURN_BIT;
    bool moves = !(from->flags & HAS_NO_MOVE);
    int move = from->point ? raw_move(from->point % 16 - 1, from->point / 16) : QS_PASS;
    int32_t node = tree_add_node(in->record, parent, moves ? turn : QS_EMPTY,
                                 moves ? move : QS_NO_POINT, place_of(in, from->start));
    node_at(in->record, node)->scratch =
        (turn ^ moves) | (from->flags & HAS_SIBLING ? AWAITS_SIBLING : 0);
    return node;
}

/* From a leaf to the parent of the next node. False if the tree is complete. */
static bool backtrack(qs_record *record, int32_t *node)
{
    while (*node != ROOT) {
        const tree_node *left = node_at(record, *node);
        *node = left->info.parent;
        if (left->scratch & AWAITS_SIBLING)
            return true;
    }
    return false;
}

/* Many libraries lack the flag on their last node, and so does one that is cut off there. */
static void end_early(record_input *in, int32_t last, const char *at)
{
    int32_t node = last;
    if (at < in->rest.end || backtrack(in->record, &node))
        qs_input_cut(in, last, (slice){at, at});
    else
        qs_log_repair(in->record, place_of(in, at), NULL,
                      "after move %d: the tree lacks its end flag, so it may be cut off",
                      qs_tree_move_number(in->record, last));
    in->rest.at = in->rest.end;
}

void qs_renlib_read(record_input *in)
{
    if (slice_length(in->rest) < HEADER_BYTES) {
        qs_input_fail(in, QS_ERROR_CUT_OFF, place_of(in, in->rest.end),
                      "the record is cut off in its header");
        return;
    }
    qs_tree_set(in->record, ROOT, "SZ", "%d", SIZE);
    qs_tree_set(in->record, ROOT, "RU", "Renju");
    in->rest.at += HEADER_BYTES;
    if (!in->is_charset_fixed)
        choose_charset(in);
    entry each;
    for (int32_t node = ROOT, count = 0; can_continue(in); count++) {
        bool is_whole = take_entry(&in->rest, &each);
        if (in->rest.at > each.start && (count || each.point))
            node = add_node(in, node, &each);
        if (!is_whole) {
            end_early(in, node, each.start);
            return;
        }
        add_texts(in, node, &each);
        if (each.flags & HAS_NO_CHILD && !backtrack(in->record, &node))
            return;
    }
}

#if !QS_SMALL
/* In pairs of bytes, of which the last has a zero. */
static void end_text(text_out *out)
{
    do
        put_char(out, '\0');
    while (out->length % 2);
}

/* A node's own label is among its LB, or among its parent's. */
static slice label_of(const qs_record *record, int32_t node)
{
    char name[4];
    text_out out = {name, sizeof name};
    const qs_record_node *info = &node_at(record, node)->info;
    if (info->move >= 0)
        sgf_put_point(&out, &record->board, info->move);
    put_char(&out, ':');
    qs_put_end(&out);
    for (int i = 0; i < 2 && info->move >= 0; i++) {
        const tree_property *labels = qs_tree_property(record, i ? info->parent : node, "LB");
        for (const tree_value *each = labels ? value_at(record, labels->first_value) : NULL; each;
             each = value_at(record, each->next)) {
            slice text = text_of(each);
            if (qs_slice_take(&text, name))
                return text;
        }
    }
    return qs_slice_of("");
}

static void put_entry(const qs_record *record, int32_t node, text_out *out)
{
    const qs_record_node *info = &node_at(record, node)->info;
    const tree_property *title = qs_tree_property(record, node, "N"),
                        *comment = qs_tree_property(record, node, "C");
    slice label = label_of(record, node);
    put_char(out, (char)(info->move < 0
                             ? 0
                             : 16 * (SIZE - 1 - point_y(info->move)) + point_x(info->move) + 1));
    put_char(out, (char)((info->next_sibling ? HAS_SIBLING : 0) |
                         (info->first_child ? 0 : HAS_NO_CHILD) |
                         (qs_tree_property(record, node, "MA") ? IS_MARKED : 0) |
                         (title || comment ? HAS_COMMENT : 0) |
                         (node != ROOT && info->colour == QS_EMPTY ? HAS_NO_MOVE : 0) |
                         (slice_is_empty(label) ? 0 : IS_EXTENDED)));
    if (!slice_is_empty(label))
        qs_put(out, "%c%c", 0, HAS_LABEL);
    if (title)
        qs_put_plain(out, record, title);
    if (comment) {
        put_char(out, TITLE_END);
        qs_put_plain(out, record, comment);
    }
    if (title && !comment)
        put_char(out, TITLE_END);
    if (title || comment)
        end_text(out);
    for (slice text = label; !slice_is_empty(text); put_char(out, *text.at++))
        slice_take_char(&text, '\\');
    if (!slice_is_empty(label))
        end_text(out);
}

/* RenLib has no set-up, so its stones become moves, with passes where a side has too few. */
static bool put_set_up(const qs_record *record, text_out *out)
{
    point_set stones[2] = {0};
    int16_t points[2][MAX_POINTS];
    qs_sgf_set_up(record, ROOT, stones);
    int counts[2] = {set_list(&stones[QS_BLACK], SIZE, points[QS_BLACK]),
                     set_list(&stones[QS_WHITE], SIZE, points[QS_WHITE])};
    int32_t first = next_move(record, ROOT);
    int moves = max_int(2 * counts[QS_BLACK] - 1, 2 * counts[QS_WHITE]);
    moves += first && moves % 2 != node_at(record, first)->info.colour;
    for (int i = 0; i < moves; i++) {
        int point = i / 2 < counts[i % 2] ? points[i % 2][i / 2] : QS_PASS;
        put_char(out,
                 (char)(point < 0 ? 0 : 16 * (SIZE - 1 - point_y(point)) + point_x(point) + 1));
        put_char(out, (char)(i + 1 == moves && !first_child(record, ROOT) ? HAS_NO_CHILD : 0));
    }
    return moves;
}

unsigned qs_renlib_write(const qs_record *record, text_out *out)
{
    qs_put(out, "\xffRenLib\xff%c%c\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff", 3, 4);
    size_t root_flags = out->length + 1;
    put_entry(record, ROOT, out);
    if (put_set_up(record, out) && root_flags < out->size)
        out->text[root_flags] &= ~HAS_NO_CHILD;
    for (int32_t node = first_child(record, ROOT); node;) {
        put_entry(record, node, out);
        int32_t next = first_child(record, node);
        for (; !next && node != ROOT; node = node_at(record, node)->info.parent)
            next = node_at(record, node)->info.next_sibling;
        node = next;
    }
    return 1U << VARIATIONS | 1U << STONES | 1U << PASSES | 1U << COMMENTS | 1U << BOARD_SIZE |
           1U << MARKS | (unsigned)(record->board.rules == QS_RENJU) << RULES |
           (unsigned)qs_sgf_sets_up(record, ROOT) << COLOURS;
}
#endif
