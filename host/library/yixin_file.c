#include "host/library/yixin_file.h"

#include <ctype.h>
#include <lz4frame.h>
#include <stdlib.h>
#include <string.h>

#include "base/checksum.h"
#include "base/slice.h"
#include "base/symmetry.h"
#include "base/unicode.h"
#include "host/charsets/charsets.h"
#include "host/library/trees.h"

#define LZ4_MAGIC "\x04\x22\x4d\x18"
#define LABELS_START "@BTXT@"
#define DECLARATION "charset=\"UTF-8\""
#define COORDINATES "0123456789ABCDEFGHIJKLMNO"
#define MAX_UNPACKED_BYTES ((size_t)2 << 30)

enum {
    COUNT_BYTES = 4,
    KEY_HEAD = 3,   /* the rule, width and height */
    VALUE_HEAD = 5, /* the label, the score, and the depth with its bound */
    PASS_BYTE = 0xff,
    LABELS_END = '\b',
    LEAST_MATE = 29500,
    MAX_KEY_BYTES = KEY_HEAD + 4 * MAX_POINTS + 2,
};

int yixin_label(const library_verdict *verdict, int mark)
{
    return verdict->result                             ? "?lwd"[verdict->result]
           : mark == ALWAYS_PLAY || mark == NEVER_PLAY ? mark
                                                       : UNDECIDED_LABEL;
}

int yixin_score(const library_verdict *verdict)
{
    return abs_int(verdict->score) == UNKNOWN_DISTANCE ? 0 : verdict->score;
}

library_verdict yixin_verdict(int label, int score, int depth, score_bound bound)
{
    label = label > 0 ? tolower(label) : 0;
    library_verdict verdict = {label == 'l'   ? QS_PROVEN_WIN
                               : label == 'w' ? QS_PROVEN_LOSS
                               : label == 'd' ? QS_PROVEN_DRAW
                                              : QS_UNPROVEN,
                               false, clamp_int(score, -QS_SCORE_WIN, QS_SCORE_WIN), depth, bound};
    int sign = (label == 'l') - (label == 'w');
    if (sign && sign * score <= LEAST_MATE)
        verdict.score = sign * UNKNOWN_DISTANCE;
    return verdict;
}

static bool take_field(slice *bytes, slice *field)
{
    size_t length =
        slice_length(*bytes) < 2 ? SIZE_MAX : little_endian((const uint8_t *)bytes->at, 2);
    if (length == SIZE_MAX || length > slice_length(*bytes) - 2)
        return false;
    *field = (slice){bytes->at + 2, bytes->at + 2 + length};
    bytes->at = field->end;
    return true;
}

static bool take_record(slice *bytes, slice *key, slice *value)
{
    *value = (slice){bytes->at, bytes->at};
    return take_field(bytes, key) && (slice_is_empty(*key) || take_field(bytes, value));
}

static bool is_packed(const char *bytes, size_t length)
{
    return length >= 4 && memcmp(bytes, LZ4_MAGIC, 4) == 0;
}

bool is_yixin_file(const char *bytes, size_t length)
{
    if (length <= COUNT_BYTES || is_packed(bytes, length))
        return is_packed(bytes, length) ||
               (length == COUNT_BYTES && !little_endian((const uint8_t *)bytes, COUNT_BYTES));
    slice rest = {bytes + COUNT_BYTES, bytes + length}, key, value;
    if (bytes[COUNT_BYTES - 1] >= ' ' || !take_record(&rest, &key, &value) ||
        slice_length(key) % 2 == 0 || slice_length(key) < KEY_HEAD)
        return false;
    const uint8_t *head = (const uint8_t *)key.at;
    return head[0] <= QS_RENJU && head[1] <= 32 && head[2] <= 32;
}

/* The caller frees the bytes. What comes before any damage is kept. */
static slice unpack(library *self, const char *bytes, size_t length, bool *is_cut_off)
{
    LZ4F_dctx *context = NULL;
    LZ4F_createDecompressionContext(&context, LZ4F_VERSION);
    char *text = NULL;
    size_t used = 0, size = 0, hint = 1;
    for (bool may_go_on = library_allocated(self, context); may_go_on;) {
        if (used == size) {
            size = 2 * size + (1 << 16);
            if (used >= MAX_UNPACKED_BYTES)
                library_fail(self, "a database may be at most 2 GiB, unpacked");
            char *more = *self->error ? NULL : library_allocated(self, realloc(text, size));
            if (!more)
                break;
            text = more;
        }
        size_t made = size - used, taken = length;
        hint = LZ4F_decompress(context, text + used, &made, bytes, &taken, NULL);
        may_go_on = hint && !LZ4F_isError(hint) && (made || taken);
        used += LZ4F_isError(hint) ? 0 : made;
        bytes += taken;
        length -= taken;
    }
    LZ4F_freeDecompressionContext(context);
    *is_cut_off = hint;
    return (slice){text, text ? text + used : NULL};
}

static bool read_key(slice key, keyed_position *at)
{
    const uint8_t *bytes = (const uint8_t *)key.at;
    if (slice_length(key) < KEY_HEAD || slice_length(key) % 2 == 0)
        return false;
    int count = (int)(slice_length(key) - KEY_HEAD) / 2;
    *at = (keyed_position){{sizeof at->game, bytes[0], bytes[1], bytes[2], 5}, count % 2};
    if (bytes[0] > QS_RENJU || !bytes[1] || !bytes[2] || !qs_board_size(&at->game))
        return false;
    for (int i = 0; i < count; i++) {
        int x = bytes[KEY_HEAD + 2 * i], down = bytes[KEY_HEAD + 2 * i + 1];
        qs_point point = QS_POINT(x, at->game.height - 1 - down);
        if (x == PASS_BYTE && down == PASS_BYTE)
            continue;
        if (x >= at->game.width || !position_is_empty_at(at, point))
            return false;
        position_toggle(at, point, i >= (count + 1) / 2);
    }
    return true;
}

static bool add_labels(library *self, const keyed_position *at, char *labels)
{
    bool is_changed = false;
    for (char *label; (label = strsep(&labels, "\n"));) {
        const char *x = label[0] && label[1] ? strchr(COORDINATES, label[0]) : NULL;
        const char *down = x ? strchr(COORDINATES, label[1]) : NULL;
        qs_point point =
            down ? QS_POINT(*x - (*x <= '9' ? '0' : 'A' - 10),
                            at->game.height - 1 - *down + (*down <= '9' ? '0' : 'A' - 10))
                 : QS_NO_POINT;
        if (position_is_empty_at(at, point) && !*library_label(self, at, point))
            is_changed |= library_set_label(self, at, point, label + 2);
    }
    return is_changed;
}

static bool add_value(library *self, const keyed_position *at, slice value, const char *encoding)
{
    uint8_t head[VALUE_HEAD] = {0};
    slice given = slice_start(value, VALUE_HEAD);
    memcpy(head, given.at, slice_length(given));
    int depth_and_bound = (int16_t)little_endian(head + 3, 2);
    int label = head[0] > INT8_MAX ? head[0] - 256 : head[0];
    library_verdict verdict = yixin_verdict(label, (int16_t)little_endian(head + 1, 2),
                                            (depth_and_bound & ~3) / 4, depth_and_bound & 3);
    bool is_changed = library_add_position(self, at);
    is_changed |= library_offer_verdict(self, at, &verdict);
    if (label == ALWAYS_PLAY || tolower(head[0]) == NEVER_PLAY)
        is_changed |= library_set_mark(self, at, tolower(head[0]));
    if (given.end == value.end)
        return is_changed;
    char *text = charsets_to_utf8(encoding, given.end, (size_t)(value.end - given.end));
    if (!text)
        library_fail(self, "text in the character set '%s' cannot be read", encoding);
    char *comment = text;
    if (text && strncmp(text, LABELS_START, strlen(LABELS_START)) == 0)
        is_changed |= add_labels(
            self, at, strsep(&comment, (const char[]){LABELS_END, '\0'}) + strlen(LABELS_START));
    is_changed |= comment && library_add_comment(self, at, comment);
    free(text);
    return is_changed;
}

static const char *encoding_of(slice records, yixin_import *counts)
{
    char sample[4096];
    text_out out = {sample, sizeof sample};
    for (slice key, value; out.length < out.size && take_record(&records, &key, &value);) {
        slice text = {slice_start(value, VALUE_HEAD).end, value.end};
        if (slice_length(key) == KEY_HEAD && !key.at[1] && slice_has(text, DECLARATION))
            return "utf-8";
        const char *at = text.at;
        while (at < text.end && is_ascii(*at))
            at++;
        if (at < text.end)
            qs_put_slice(&out, text);
    }
    qs_put_end(&out);
    bool is_utf8 = true;
    for (slice text = qs_slice_of(sample); is_utf8 && !slice_is_empty(text);)
        is_utf8 = qs_utf8_take(&text) != NO_CHARACTER;
    if (counts->encoding || is_utf8)
        return counts->encoding ? counts->encoding : "utf-8";
    charsets sets = {0};
    const char *guess = charsets_guess(&sets, sample, strlen(sample));
    snprintf(counts->guessed, sizeof counts->guessed, "%s", guess ? guess : "iso-8859-1");
    charsets_close(&sets);
    return counts->guessed;
}

/* The file has no moves, so each position is linked to those that lack one of its last side's
 * stones. */
static void link_to_parents(library *self, const keyed_position *at)
{
    int16_t stones[MAX_POINTS];
    for (int i = set_list(&at->stones[opponent(at->turn)], at->game.height, stones); i--;) {
        keyed_position before = *at;
        position_undo(&before, stones[i]);
        bool is_empty_board = !before.hashes[0] && before.turn == QS_BLACK;
        if (is_empty_board || library_knows(self, &before))
            library_link(self, &before, stones[i]);
    }
}

void library_add_yixin_file(library *self, const char *bytes, size_t length, yixin_import *counts)
{
    bool is_copy = is_packed(bytes, length);
    slice file =
        is_copy ? unpack(self, bytes, length, &counts->is_cut_off) : (slice){bytes, bytes + length};
    if (is_yixin_file(file.at, slice_length(file)) && !is_packed(file.at, slice_length(file))) {
        slice records = {file.at + COUNT_BYTES, file.end}, key, value;
        const char *encoding = encoding_of(records, counts);
        uint64_t left = little_endian((const uint8_t *)file.at, COUNT_BYTES);
        keyed_position at;
        for (slice rest = records; left && take_record(&rest, &key, &value); left--) {
            bool is_read = read_key(key, &at);
            counts->positions += is_read;
            counts->changed += is_read && add_value(self, &at, value, encoding);
            counts->skipped += !is_read && slice_length(key) >= KEY_HEAD && key.at[1];
        }
        counts->is_cut_off |= left > 0;
        for (slice rest = records; counts->changed && take_record(&rest, &key, &value);)
            if (read_key(key, &at) && library_knows(self, &at))
                link_to_parents(self, &at);
    } else {
        counts->is_cut_off = true;
    }
    if (is_copy)
        free((void *)file.at);
}

typedef struct yixin_writer {
    library *library;
    FILE *records;
    size_t count;
} yixin_writer;

static int compare_pairs(const void *a, const void *b)
{
    return memcmp(a, b, 2);
}

/* Passes make up the numbers, so that the count of pairs tells whose turn it is. */
static size_t make_key(const keyed_position *at, int symmetry, uint8_t *key)
{
    int16_t points[2][MAX_POINTS];
    int counts[2] = {set_list(&at->stones[QS_BLACK], at->game.height, points[QS_BLACK]),
                     set_list(&at->stones[QS_WHITE], at->game.height, points[QS_WHITE])};
    int white = max_int(counts[QS_WHITE], counts[QS_BLACK] - at->turn);
    uint8_t *out = key;
    *out++ = (uint8_t)at->game.rules;
    *out++ = (uint8_t)at->game.width;
    *out++ = (uint8_t)at->game.height;
    for (int colour = QS_BLACK; colour <= QS_WHITE; colour++) {
        int slots = colour == QS_BLACK ? white + at->turn : white;
        for (int i = 0; i < slots; i++) {
            qs_point point =
                i < counts[colour] ? position_map(at, symmetry, points[colour][i]) : QS_PASS;
            *out++ = (uint8_t)(point < 0 ? PASS_BYTE : point_x(point));
            *out++ = (uint8_t)(point < 0 ? PASS_BYTE : at->game.height - 1 - point_y(point));
        }
        qsort(out - 2 * (size_t)slots, (size_t)slots, 2, compare_pairs);
    }
    return (size_t)(out - key);
}

static void write_field(FILE *out, const void *bytes, size_t length)
{
    uint8_t prefix[2];
    put_little_endian(prefix, length, sizeof prefix);
    fwrite(prefix, 1, sizeof prefix, out);
    fwrite(bytes, 1, length, out);
}

static void write_position(yixin_writer *self, const keyed_position *at)
{
    if (at->game.rules > QS_RENJU || at->game.k != 5)
        return;
    uint8_t key[MAX_KEY_BYTES], other[MAX_KEY_BYTES];
    size_t length = make_key(at, 0, key);
    int least = 0;
    for (int symmetry = 1; symmetry < symmetry_count(at->game.width, at->game.height); symmetry++) {
        if (make_key(at, symmetry, other) && memcmp(other, key, length) < 0) {
            memcpy(key, other, length);
            least = symmetry;
        }
    }
    char value[UINT16_MAX];
    text_out out = {value, sizeof value, VALUE_HEAD};
    qs_point labelled[MAX_POINTS];
    int labels = library_labelled(self->library, at, labelled);
    for (int i = 0; i < labels; i++) {
        qs_point point = position_map(at, least, labelled[i]);
        qs_put(&out, "%s%c%c%s%c", i ? "" : LABELS_START, COORDINATES[point_x(point)],
               COORDINATES[at->game.height - 1 - point_y(point)],
               library_label(self->library, at, labelled[i]), i + 1 < labels ? '\n' : LABELS_END);
    }
    library_entry entry;
    library_entry_at(self->library, at, &entry);
    qs_put(&out, "%s", entry.comment);
    qs_put_end(&out);
    value[0] = (char)yixin_label(&entry.verdict, entry.mark);
    put_little_endian((uint8_t *)value + 1, (uint64_t)yixin_score(&entry.verdict), 2);
    put_little_endian((uint8_t *)value + 3,
                      (uint64_t)(4 * (int64_t)entry.verdict.depth + entry.verdict.bound), 2);
    write_field(self->records, key, length);
    write_field(self->records, value, VALUE_HEAD + strlen(value + VALUE_HEAD));
    self->count++;
}

static int32_t write_move(void *context, int32_t parent, const keyed_position *after,
                          const viewed_move *move, bool is_new)
{
    (void)move;
    if (is_new)
        write_position(context, after);
    return parent;
}

size_t library_write_yixin_file(library *self, FILE *out, const keyed_position *from, int plies,
                                bool is_whole)
{
    static const char declaration[] = "\0\0\0\0\0" DECLARATION;
    char *records = NULL;
    size_t size = 0;
    yixin_writer writer = {self, library_allocated(self, open_memstream(&records, &size))};
    if (!writer.records)
        return 0;
    write_field(writer.records, declaration, KEY_HEAD);
    write_field(writer.records, declaration, sizeof declaration - 1);
    keyed_position at = *from;
    key_set seen = {0};
    library_entry entry;
    key_set_add(self, &seen, position_filed(&at).key);
    if (library_entry_at(self, &at, &entry) || at.hashes[0])
        write_position(&writer, &at);
    library_walk(self, &at, plies, &seen, write_move, &writer, 0);
    for (sqlite3_stmt *cursor = NULL; is_whole && library_next_position(self, &cursor, &at);)
        if (key_set_add(self, &seen, position_filed(&at).key))
            write_position(&writer, &at);
    free(seen.slots);
    if (fclose(writer.records) != 0)
        library_allocated(self, NULL);
    uint8_t count[COUNT_BYTES];
    put_little_endian(count, writer.count + 1, COUNT_BYTES);
    fwrite(count, 1, sizeof count, out);
    fwrite(records, 1, size, out);
    free(records);
    return writer.count;
}
