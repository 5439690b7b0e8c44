#include "record/reader/reader.h"

#include "base/memory.h"
#include "record/formats/formats.h"
#include "record/repair/repair.h"
#include "record/repair/sgf_lookahead.h"

typedef enum byte_order { NOT_UTF_16, UTF_16_LE, UTF_16_BE } byte_order;

/* Every format starts with ASCII, so without a mark the zeros tell. */
static byte_order utf16_order(slice file, const char *encoding)
{
    slice name = qs_slice_of(encoding ? encoding : "utf16");
    if (!slice_has(name, "utf") || !slice_has(name, "16") || slice_length(file) < 4)
        return NOT_UTF_16;
    const char *at = file.at;
    if (slice_has(name, "be") || slice_starts_with(file, "\xfe\xff") ||
        (!at[0] && at[1] && !at[2] && at[3]))
        return slice_has(name, "le") ? UTF_16_LE : UTF_16_BE;
    return encoding || slice_starts_with(file, "\xff\xfe") || (at[0] && !at[1] && at[2] && !at[3])
               ? UTF_16_LE
               : NOT_UTF_16;
}

size_t qs_reader_extra_bytes(slice file, const char *encoding)
{
    return utf16_order(file, encoding) ? slice_length(file) / 2 * 3 : 0;
}

/* The format that a line shows; or SGF, if it shows none. */
static qs_format format_of_line(slice line, bool has_sgf)
{
    const record_format *each;
    for (qs_format format = 0; (each = qs_record_format(format)); format++)
        if (each->sniffed_by >= FIRST_LINE && !(has_sgf && each->sniffed_by == WEAK_LINE) &&
            each->sniff(line))
            return format;
    return QS_SGF;
}

static bool find_binary_format(slice file, qs_format *format)
{
    const record_format *each;
    for (*format = 0; (each = qs_record_format(*format)); ++*format)
        if (each->sniffed_by == MAGIC_BYTES && each->sniff(file))
            return true;
    return false;
}

/* The format is the one that is recognised first. Gives where its parser starts. A move string is
 * the last resort, and gives null. */
static const char *find_text_format(slice file, qs_format *format)
{
    const char *sgf = qs_sgf_first_game(file);
    for (slice rest = {file.at, sgf}; !slice_is_empty(rest);) {
        slice line = qs_slice_take_line(&rest);
        if ((*format = format_of_line(line, sgf < file.end)) != QS_SGF)
            return qs_record_format(*format)->sniffed_by == FIRST_LINE ? line.at : file.at;
    }
    *format = sgf < file.end ? QS_SGF : QS_MOVE_STRING;
    return sgf < file.end ? sgf : NULL;
}

static void refuse_binary(record_input *in, slice text)
{
    static const char archive_signatures[][6] = {"PK\3\4",     "\37\213", "\3757zXZ",
                                                 "7z\274\257", "Rar!",    "BZh9"};
    for (int i = 0; i < COUNT_OF(archive_signatures); i++)
        if (slice_starts_with(text, archive_signatures[i]))
            qs_input_fail(in, QS_ERROR_NO_GAME, 0, "the file is compressed; unpack it first");
    for (; text.at < text.end; text.at++)
        if (!*text.at) {
            qs_input_fail(in, QS_ERROR_NO_GAME, place_of(in, text.at),
                          "the file is binary, and no game record");
            return;
        }
}

/* Its first game would pass for a move string, with a move lost in the tag. */
static void refuse_xml(record_input *in, slice text)
{
    if (slice_starts_with(text, "<?xml") || slice_starts_with(text, "<database"))
        qs_input_fail(in, QS_ERROR_NO_GAME, 0,
                      "the file is XML; 'quinstone convert' turns RenjuNet's into SGF");
}

static qs_status report(const record_input *in)
{
    if (in->fault.status != QS_OK && in->options.on_fault)
        in->options.on_fault(in->options.context, &in->fault);
    return in->fault.status;
}

/* Fixes the character set if the options or a byte-order mark give it. The parsers need ASCII to be
 * single bytes, so UTF-16 is converted here. */
static slice apply_mark_or_option(record_input *in, arena *memory, slice file)
{
    const char *encoding = in->options.encoding;
    byte_order order = utf16_order(file, encoding);
    if (order) {
        size_t size = qs_reader_extra_bytes(file, encoding);
        text_out out = {arena_take(memory, size), size};
        qs_utf16_put_all(&out, file, order == UTF_16_BE);
        file = (slice){out.text, out.text + out.length};
    }
    in->is_charset_fixed = qs_slice_take(&file, "\xef\xbb\xbf") || order || encoding;
    in->charset = qs_charset_of(UTF_8);
    if (encoding && !qs_charset_named(qs_slice_of(encoding), &in->options, &in->charset))
        qs_input_fail(in, QS_ERROR_ENCODING, NOWHERE, "the character set %q is unknown",
                      qs_slice_of(encoding));
    return file;
}

static slice declared_charset(const char *key, slice text)
{
    return key && qs_slice_find(&text, key) ? qs_slice_take_line(&text) : qs_slice_of("");
}

static void refuse_unknown_format(record_input *in)
{
    char titles[NOTE_BYTES];
    text_out out = {titles, sizeof titles};
    for (qs_format format = 0; qs_record_format(format); format++)
        if (format != QS_MOVE_STRING && format != QS_MOVE_LINES)
            qs_put(&out, out.length ? ", %s" : "%s", qs_record_format(format)->info.title);
    qs_put_end(&out);
    qs_input_fail(in, QS_ERROR_NO_GAME, NOWHERE,
                  slice_is_empty(qs_slice_trimmed(in->rest))
                      ? "the file is empty"
                      : "no game record starts in this file: it is not %s or a move string",
                  titles);
}

/* SGF's parser chooses a character set for each game. */
static void start_text(qs_reader *reader)
{
    record_input *in = &reader->in;
    /* A crash leaves zeros where the rest of a text was to be. */
    while (slice_length(in->rest) > 1 && !in->rest.end[-1])
        in->rest.end--;
    reader->next_game = find_text_format(in->rest, &reader->format);
    const record_format *format = qs_record_format(reader->format);
    bool is_sure = reader->next_game && format->sniffed_by != WEAK_LINE;
    refuse_binary(in, (slice){in->rest.at, is_sure ? reader->next_game : in->rest.end});
    if (!is_sure)
        refuse_xml(in, qs_slice_trimmed(in->rest));
    if (in->fault.status != QS_OK)
        return;
    if (!in->is_charset_fixed && reader->format != QS_SGF)
        qs_input_choose_charset(in, in->rest, declared_charset(format->charset_key, in->rest));
    if (!reader->next_game && !(reader->next_game = qs_move_string_start(in)))
        refuse_unknown_format(in);
    else if (!QS_SMALL && reader->format == QS_MOVE_STRING &&
             qs_has_game_on_each_line(in, reader->next_game))
        reader->format = QS_MOVE_LINES;
}

qs_status qs_reader_start(qs_reader *reader, arena *memory, slice file,
                          const qs_reader_options *options)
{
    *reader = (qs_reader){.in = {*options, file.at, file}};
    record_input *in = &reader->in;
    if (slice_length(file) > QS_MAX_RECORD_BYTES) {
        qs_input_fail(in, QS_ERROR_RECORD_SIZE, NOWHERE, qs_status_text(QS_ERROR_RECORD_SIZE));
        return report(in);
    }
    in->rest = apply_mark_or_option(in, memory, file);
    in->charset_end = in->file = in->rest.at;
    reader->next_game = in->rest.at;
    if (!find_binary_format(in->rest, &reader->format))
        start_text(reader);
    qs_family family = qs_record_format(reader->format)->info.family;
    in->options.family = options->family == QS_ANY_FAMILY ? family : options->family;
    return report(in);
}

/* `text` is the game, after what lies between it and the one before. Gives null, or an earlier end
 * at which the game must be read again. */
static const char *parse_game(qs_reader *reader, void *memory, size_t size, slice text)
{
    record_input *in = &reader->in;
    in->record = qs_tree_init(memory, size, reader->format);
    in->fault.status = QS_OK;
    in->is_charset_logged = in->lacks_end = false;
    in->longer_row = 0;
    in->game = reader->next_game;
    in->rest = (slice){in->game, text.end};
    qs_input_skip(in, (slice){text.at, in->game});
    in->overrun = NULL;
    qs_record_format(reader->format)->read(in);
    return in->overrun;
}

/* Damage is a fault if it leaves nothing at all. So is much of it in a move string, which may as
 * well be chess, or a table of many games. */
static void normalise_or_refuse(record_input *in)
{
    enum { FEW_MOVES = 2, SMALL_SHARE = 20 };
    const qs_record *record = in->record;
    bool has_settings = node_at(record, ROOT)->first_property;
    qs_normalise(in);
    if (!record->info.is_damaged || !can_continue(in))
        return;
    const qs_note *first = qs_first_loss(record);
    if (!has_settings && !first_child(record, ROOT))
        qs_input_fail(in, QS_ERROR_MALFORMED, (uint32_t)first->place,
                      "nothing of the game is left: %s", first->text);
    if (record->info.format == QS_MOVE_STRING && record->lost_moves > FEW_MOVES &&
        record->lost_moves > last_node(in) / SMALL_SHARE)
        qs_input_fail(in, QS_ERROR_SYNTAX, (uint32_t)first->place,
                      "this is not one game, as %d of its %d moves cannot be played; %s",
                      record->lost_moves, last_node(in), first->text);
}

qs_status qs_reader_read_game(qs_reader *reader, void *memory, size_t size, qs_record **record)
{
    record_input *in = &reader->in;
    if (reader->next_game == in->rest.end)
        return QS_ERROR_NO_GAME;
    if (!qs_tree_init(memory, size, reader->format))
        return QS_ERROR_MEMORY;
    slice file = in->rest;
    game_finder *find_next = qs_record_format(reader->format)->next_game;
    const char *end = find_next ? find_next((slice){reader->next_game, file.end}) : file.end;
    while ((end = parse_game(reader, memory, size, (slice){file.at, end})) && can_continue(in))
        in->has_cut_game = true;
    const char *next =
        reader->format == QS_SGF && can_continue(in) ? qs_sgf_next_game(in->rest) : in->rest.end;
    if (can_continue(in)) {
        qs_input_skip(in, (slice){in->rest.at, next});
        normalise_or_refuse(in);
    }
    in->rest = file;
    if (in->record->is_full)
        return QS_ERROR_MEMORY;
    in->rest.at = reader->next_game = next;
    if (in->fault.status == QS_OK)
        *record = in->record;
    return report(in);
}

static bool ends_line(const qs_reader *reader, size_t place)
{
    slice text = {reader->in.file + place, reader->in.rest.end};
    return *text.at == '\n' || (*text.at == '\r' && slice_peek(text, 1) != '\n');
}

enum { PLAIN_BLOCK = 8 };

/* Whether eight bytes are all above the line breaks, tested together in one word. */
static bool is_plain_block(const char *at)
{
    const uint64_t ones = UINT64_MAX / 0xff;
    uint64_t bytes;
    copy_bytes(&bytes, at, sizeof bytes);
    return !((bytes - ('\r' + 1) * ones) & ~bytes & 0x80 * ones);
}

void qs_reader_find_line(qs_reader *reader, size_t place, size_t *line, size_t *column)
{
    size_t length = (size_t)(reader->in.rest.end - reader->in.file);
    place = place < length ? place : length;
    const char *file = reader->in.file;
    for (size_t at = reader->counted; at < place; at++) {
        while (at + PLAIN_BLOCK < place && is_plain_block(file + at))
            at += PLAIN_BLOCK;
        if ((unsigned char)file[at] <= '\r' && ends_line(reader, at)) {
            reader->line++;
            reader->line_start = at + 1;
        }
    }
    reader->counted = place > reader->counted ? place : reader->counted;
    while (reader->counted > place)
        reader->line -= ends_line(reader, --reader->counted);
    if (reader->line_start > place)
        for (reader->line_start = place;
             reader->line_start && !ends_line(reader, reader->line_start - 1);)
            reader->line_start--;
    bool is_binary = qs_record_format(reader->format)->sniffed_by == MAGIC_BYTES;
    *line = is_binary ? 0 : reader->line + 1;
    *column = place + 1 - (is_binary ? 0 : reader->line_start);
}
