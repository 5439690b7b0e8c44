#include "host/rif/rif.h"

#include <expat.h>
#include <quinstone/quinstone.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "base/integer.h"
#include "base/slice.h"
#include "host/charsets/charsets.h"

enum { SIZE = 15, FIFTH = 4, SNIFFED_BYTES = 1 << 14, MAX_ATTRIBUTE = 256 };

/* A row of any table, under its element's name and its id. */
typedef struct rif_row {
    char key[32];
    char name[MAX_ATTRIBUTE], detail[16]; /* the second is a date, or a rule's category */
    struct rif_row *older;
} rif_row;

typedef struct rif_reader {
    FILE *out;
    void *index; /* of tsearch */
    rif_row *newest;
    bool reads_games, is_in_game;
    long game_start; /* in the output */
    char alternatives[MAX_ATTRIBUTE];
    qs_opening_rule rule;
    char *text; /* of the element in hand */
    size_t length;
    FILE *texts;
    char *moves;
    qs_board *board; /* to read points by */
} rif_reader;

bool is_rif(const char *bytes, size_t length)
{
    slice start = slice_start((slice){bytes, bytes + length}, SNIFFED_BYTES);
    char narrowed[SNIFFED_BYTES]; /* so that UTF-16 is recognised too */
    size_t count = 0;
    for (; start.at < start.end; start.at++)
        if (*start.at && is_ascii(*start.at))
            narrowed[count++] = *start.at;
    slice text = qs_slice_trimmed((slice){narrowed, narrowed + count});
    return slice_peek(text, 0) == '<' && slice_has(text, "<database");
}

static const char *attribute(const char **attributes, const char *name)
{
    for (; *attributes; attributes += 2)
        if (strcmp(*attributes, name) == 0)
            return attributes[1];
    return "";
}

static int compare_rows(const void *a, const void *b)
{
    return strcmp(a, b);
}

static void add_row(rif_reader *self, const char *table, const char **attributes)
{
    rif_row *row = calloc(1, sizeof *row);
    if (!row)
        return;
    const char *name = attribute(attributes, "name"), *surname = attribute(attributes, "surname");
    snprintf(row->key, sizeof row->key, "%c%s", *table, attribute(attributes, "id"));
    snprintf(row->name, sizeof row->name, "%s%s%s", name, *name && *surname ? " " : "", surname);
    snprintf(row->detail, sizeof row->detail, "%s",
             attribute(attributes, *table == 'r' ? "category" : "start"));
    row->older = self->newest;
    self->newest = row;
    tsearch(row, &self->index, compare_rows);
}

static const rif_row *row_of(const rif_reader *self, char table, const char *id)
{
    static const rif_row none = {""};
    char key[sizeof none.key];
    snprintf(key, sizeof key, "%c%s", table, id);
    rif_row *const *found = tfind(key, &self->index, compare_rows);
    return found ? *found : &none;
}

static void put_property(FILE *out, const char *name, const char *text)
{
    if (!*text)
        return;
    fprintf(out, "%s[", name);
    for (; *text; text++) {
        if (strchr("[]\\", *text))
            fputc('\\', out);
        fputc(*text, out);
    }
    fputc(']', out);
}

/* Free where the name is of a rule that we lack, such as Soosyrv-5. */
static qs_opening_rule rule_named(const char *name)
{
    slice text = qs_slice_of(name);
    return slice_has(text, "taraguchi")
               ? (slice_has(text, "10") ? QS_TARAGUCHI_10 : QS_FREE_OPENING)
           : slice_has(text, "soos")      ? (slice_has(text, "8") ? QS_SOOSYRV_8 : QS_FREE_OPENING)
           : slice_has(text, "yamaguchi") ? QS_YAMAGUCHI
           : slice_starts_with(text, "rif") ? QS_RIF
           : slice_has(text, "swap2") || slice_has(text, "swap 2") || slice_has(text, "swap-2")
               ? QS_SWAP2
           : slice_has(text, "swap")     ? QS_SWAP
           : slice_has(text, "long pro") ? QS_LONG_PRO
           : slice_has(text, "pro")      ? QS_PRO
                                         : QS_FREE_OPENING;
}

static void start_game(rif_reader *self, const char **attributes)
{
    const rif_row *event = row_of(self, 't', attribute(attributes, "tournament"));
    const rif_row *rule = row_of(self, 'r', attribute(attributes, "rule"));
    const char *result = attribute(attributes, "bresult"), *swaps = attribute(attributes, "swap");
    self->rule = rule_named(rule->name);
    slice name = qs_slice_of(rule->name);
    bool is_gomoku =
        slice_has(name, "gomoku") || strcmp(rule->detail, "2") == 0 ||
        (self->rule && !slice_has(name, "renju") && qs_opening_usual_rules(self->rule) != QS_RENJU);
    self->game_start = ftell(self->out);
    fprintf(self->out, "(;GM[4]FF[4]CA[UTF-8]SZ[%d]RU[%s]", SIZE, is_gomoku ? "Standard" : "Renju");
    put_property(self->out, "PB", row_of(self, 'p', attribute(attributes, "black"))->name);
    put_property(self->out, "PW", row_of(self, 'p', attribute(attributes, "white"))->name);
    put_property(self->out, "EV", event->name);
    put_property(self->out, "DT", event->detail);
    put_property(self->out, "RO", attribute(attributes, "round"));
    put_property(self->out, "GN", attribute(attributes, "id"));
    put_property(self->out, "RE",
                 !*result              ? ""
                 : *result == '1'      ? "B+"
                 : strchr(result, '5') ? "0"
                 : *result == '0'      ? "W+"
                                       : "");
    put_property(self->out, "OR", self->rule ? qs_opening_rule_name(self->rule) : rule->name);
    put_property(self->out, "OS", swaps[strspn(swaps, "R-+")] ? "" : swaps);
    snprintf(self->alternatives, sizeof self->alternatives, "%s", attribute(attributes, "alt"));
    self->is_in_game = true;
}

static void put_point(FILE *out, const char *name, qs_point point)
{
    fprintf(out, point == QS_PASS ? "%s[]" : "%s[%c%c]", name, 'a' + QS_POINT_X(point),
            'a' + SIZE - 1 - QS_POINT_Y(point));
}

static bool read_point(const rif_reader *self, slice word, qs_point *point)
{
    char name[8];
    const char *rest = name;
    snprintf(name, sizeof name, "%.*s", (int)slice_length(word), word.at);
    *point = QS_PASS;
    return qs_slice_is(word, "pass") || qs_slice_is(word, "--") ||
           (qs_board_read_point(self->board, &rest, point) == QS_OK && *point >= 0 && !*rest);
}

/* The offers are the fifth move and the alternatives to it, unless those are other text. */
static void put_offers(const rif_reader *self, slice moves)
{
    qs_point offers[QS_MAX_OFFERS];
    int32_t count = 0;
    qs_colour unused;
    const char *text = self->alternatives;
    for (int i = 0; i < FIFTH; i++)
        qs_slice_take_word(&moves);
    if (!read_point(self, qs_slice_take_word(&moves), offers) || offers[0] == QS_PASS ||
        qs_board_read_moves(self->board, &text, offers + 1, QS_MAX_OFFERS - 1, &count, &unused) !=
            QS_OK ||
        !count)
        return;
    for (int i = 0; i <= count; i++)
        if (offers[i] >= 0 && (!i || offers[i] != offers[0]))
            put_point(self->out, i ? "" : "OF", offers[i]);
}

/* What is no move is passed on, for the reader to report. */
static void end_game(rif_reader *self)
{
    slice moves = qs_slice_of(self->moves ? self->moves : "");
    put_offers(self, moves);
    for (int ply = 0;; ply++) {
        slice word = qs_slice_take_word(&moves);
        qs_point point;
        if (slice_is_empty(word))
            break;
        char text[16];
        snprintf(text, sizeof text, "%.*s", (int)slice_length(word), word.at);
        if (read_point(self, word, &point))
            put_point(self->out, ply % 2 ? ";W" : ";B", point);
        else
            put_property(self->out, ply % 2 ? ";W" : ";B",
                         strlen(text) == 2 && !is_digit(text[1]) ? "?" : text);
    }
    fputs(")\n", self->out);
    free(self->moves);
    self->moves = NULL;
    self->is_in_game = false;
}

static void on_start(void *context, const char *name, const char **attributes)
{
    rif_reader *self = context;
    rewind(self->texts);
    if (!self->reads_games &&
        (!strcmp(name, "player") || !strcmp(name, "tournament") || !strcmp(name, "rule")))
        add_row(self, name, attributes);
    else if (self->reads_games && !self->is_in_game && !strcmp(name, "game"))
        start_game(self, attributes);
}

static void on_text(void *context, const char *text, int length)
{
    const rif_reader *self = context;
    if (self->is_in_game)
        fwrite(text, 1, (size_t)length, self->texts);
}

static void on_end(void *context, const char *name)
{
    rif_reader *self = context;
    if (!self->is_in_game || fputc('\0', self->texts) == EOF || fflush(self->texts) != 0)
        return;
    if (!strcmp(name, "move") && !self->moves)
        self->moves = strdup(self->text);
    else if (!strcmp(name, "info"))
        put_property(self->out, "GC", self->text);
    else if (!strcmp(name, "game"))
        end_game(self);
}

/* Expat itself knows only UTF-8, UTF-16 and Latin-1. */
static int on_other_encoding(void *context, const char *name, XML_Encoding *encoding)
{
    charsets *sets = context;
    *encoding = (XML_Encoding){0};
    for (int byte = 0; byte < COUNT_OF(encoding->map); byte++)
        encoding->map[byte] = charsets_decode(sets, name, &(char){(char)byte}, 1);
    return XML_STATUS_OK;
}

static rif_fault parse(rif_reader *self, slice file, const char *encoding)
{
    XML_Parser parser = XML_ParserCreate(encoding);
    if (!parser)
        return (rif_fault){qs_status_text(QS_ERROR_MEMORY)};
    charsets sets = {0};
    XML_SetUserData(parser, self);
    XML_SetElementHandler(parser, on_start, on_end);
    XML_SetCharacterDataHandler(parser, on_text);
    XML_SetUnknownEncodingHandler(parser, on_other_encoding, &sets);
    rif_fault fault = {0};
    if (XML_Parse(parser, file.at, (int)slice_length(file), true) != XML_STATUS_OK)
        fault = (rif_fault){XML_ErrorString(XML_GetErrorCode(parser)),
                            XML_GetCurrentLineNumber(parser)};
    XML_ParserFree(parser);
    charsets_close(&sets);
    return fault;
}

/* The tables may come after the games, so they are read first, in a pass of their own. */
rif_fault rif_to_sgf(const char *bytes, size_t length, const char *encoding, FILE *out)
{
    rif_reader self = {out};
    rif_fault fault = {qs_status_text(QS_ERROR_MEMORY)};
    slice file = {bytes, bytes + length};
    bool has_wide_mark = slice_starts_with(file, "\xff\xfe") || slice_starts_with(file, "\xfe\xff");
    encoding = !encoding && has_wide_mark ? "UTF-16" : encoding; /* whatever it declares */
    slice_skip_spaces(&file);
    if ((self.texts = open_memstream(&self.text, &self.length)) &&
        qs_board_create(NULL, &self.board) == QS_OK) {
        parse(&self, file, encoding);
        self.reads_games = true;
        fault = parse(&self, file, encoding);
    }
    if (self.is_in_game) /* a part of a game would pass for another, with the whole one's result */
        fseek(out, self.game_start, SEEK_SET);
    free(self.moves);
    for (rif_row *row; (row = self.newest); free(row)) {
        self.newest = row->older;
        tdelete(row, &self.index, compare_rows);
    }
    if (self.texts)
        fclose(self.texts);
    free(self.text);
    qs_board_destroy(self.board);
    return fault;
}
