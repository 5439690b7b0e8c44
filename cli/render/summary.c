/* The lines of JSON are printed directly, and not through jansson as elsewhere: with it, `info
 * --json` takes about 40% more CPU time on an archive. */
#include "cli/render/summary.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/integer.h"
#include "base/text.h"

/* The text is printable, or null. */
static void put_string(text_out *out, const char *text)
{
    qs_put(out, text ? "\"" : "null");
    for (; text && *text; text++) {
        if (*text == '"' || *text == '\\')
            put_char(out, '\\');
        put_char(out, *text);
    }
    qs_put(out, text ? "\"" : "");
}

/* A game that breaks the ko rule a hundred times has only the first ones listed. */
void keep_repair(void *list, const qs_note *note)
{
    repair_list *repairs = list;
    text_out out = {repairs->text, sizeof repairs->text, repairs->length};
    qs_put(&out, out.length ? ", " : "");
    put_string(&out, note->text);
    repairs->length = out.length <= out.size ? out.length : repairs->length;
}

static const char *format_name(const record_file *file)
{
    return file->converted_from
               ? file->converted_from
               : qs_format_describe(qs_record_describe(file->record)->format)->name;
}

static void put_json(text_out *out, const record_file *file, const repair_list *repairs)
{
    static const char texts[][2][8] = {
        {"black", "PB"}, {"white", "PW"}, {"result", "RE"}, {"date", "DT"}};
    const qs_record_info *info = qs_record_describe(file->record);
    const qs_board_options *board = info->board;
    qs_put(out, "{\"file\": ");
    put_string(out, file->name);
    qs_put(out, ", \"index\": %d, \"format\": \"%s\", \"game\": \"%s\", \"rules\": \"%s\", ",
           file->index, format_name(file), game_of(board)->name, qs_rules_name(board->rules));
    qs_put(out, "\"width\": %d, \"height\": %d, ", board->width, board->height);
    if (QS_IS_GO(board->rules))
        qs_put(out, "\"k\": null, \"komi\": %h", info->komi);
    else
        qs_put(out, "\"k\": %d, \"komi\": null", board->k);
    qs_put(out, ", \"handicap\": %d, \"moves\": %d", info->handicap, info->move_count);
    for (int i = 0; i < COUNT_OF(texts); i++) {
        char *text = records_property(file, texts[i][1]);
        qs_put(out, ", \"%s\": ", texts[i][0]);
        put_string(out, text);
        free(text);
    }
    qs_put(out, ", \"repairs\": [");
    qs_put_slice(out, (slice){repairs->text, repairs->text + repairs->length});
    qs_put(out, "]}\n");
}

void print_summary_json(const record_file *file, const repair_list *repairs)
{
    char buffer[1024];
    text_out out = {buffer, sizeof buffer};
    put_json(&out, file, repairs);
    if (out.length > out.size) {
        out = (text_out){allocated(malloc(out.length)), out.length};
        put_json(&out, file, repairs);
    }
    fwrite(out.text, 1, out.length, stdout);
    if (out.text != buffer)
        free(out.text);
}

static void print_field(const record_file *file, const char *title, const char *name,
                        const char *aside_name)
{
    char *text = records_property(file, name),
         *aside = aside_name ? records_property(file, aside_name) : NULL;
    if (text)
        printf("  %-7s %s%s%s%s\n", title, text, aside ? " (" : "", aside ? aside : "",
               aside ? ")" : "");
    free(text);
    free(aside);
}

void print_summary(const record_file *file)
{
    const qs_record_info *info = qs_record_describe(file->record);
    const qs_board_options *board = info->board;
    fputs(file->name, stdout);
    if (file->index > 1)
        printf(", game %d", file->index);
    printf(" (%s): %s, %dx%d, %s rules", format_name(file), game_of(board)->name, board->width,
           board->height, qs_rules_name(board->rules));
    if (QS_IS_GO(board->rules))
        printf(", komi %.8g", info->komi / 100.0);
    if (board->k && !game_of(board)->k)
        printf(", k = %d", board->k);
    if (info->handicap)
        printf(", handicap %d", info->handicap);
    printf(", %d %s\n", info->move_count, info->move_count == 1 ? "move" : "moves");
    print_field(file, "Black", "PB", "BR");
    print_field(file, "White", "PW", "WR");
    print_field(file, "Result", "RE", NULL);
    print_field(file, "Date", "DT", NULL);
    print_field(file, "Event", "EV", NULL);
    print_field(file, "Rule", "OR", "OS");
    qs_board *start = NULL;
    if (board->rules == QS_RENJU && replay_record(file->record, 3, &start, NULL, NULL) == QS_OK &&
        qs_board_opening(start))
        printf("  Opening %s %s\n", qs_board_opening(start)->code, qs_board_opening(start)->name);
    qs_board_destroy(start);
}
