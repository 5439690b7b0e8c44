#include "record/formats/formats.h"

/* clang-format off */
static const record_format formats[] = {
    [QS_SGF] = {{.name = "sgf", .title = "SGF", .extension = "sgf", QS_ANY_FAMILY},
        NOT_SNIFFED, .read = qs_sgf_read, .write = qs_sgf_write},
    [QS_PSQ] = {{.name = "psq", .title = "PSQ", .extension = "psq", QS_ROW_FAMILY},
        FIRST_LINE, .sniff = qs_psq_sniff, .read = qs_psq_read, .write = qs_psq_write,
        .next_game = qs_psq_next_game},
    [QS_MOVE_STRING] = {{.name = "moves", .title = "a move string", .extension = "txt", QS_ANY_FAMILY},
        NOT_SNIFFED, .read = qs_move_string_read, .write = qs_move_string_write},
    [QS_REC] = {{.name = "rec", .title = "REC", .extension = "rec", QS_ROW_FAMILY},
        WEAK_LINE, .sniff = qs_rec_is_move, .read = qs_rec_read},
    [QS_RENLIB] = {{.name = "lib", .title = "RenLib", .extension = "lib", QS_ROW_FAMILY},
        MAGIC_BYTES, .sniff = qs_renlib_sniff, .read = qs_renlib_read,
        .write = QS_SMALL ? NULL : qs_renlib_write, .only_size = 15},
    [QS_GIB] = {{.name = "gib", .title = "GIB", .extension = "gib", QS_GO_FAMILY},
        FIRST_LINE, .sniff = qs_gib_sniff, .read = qs_gib_read, .next_game = qs_gib_next_game},
    [QS_NGF] = {{.name = "ngf", .title = "NGF", .extension = "ngf", QS_GO_FAMILY},
        ANY_LINE, .sniff = qs_ngf_is_move, .read = qs_ngf_read},
    [QS_UGF] = {{.name = "ugf", .title = "UGF", .extension = "ugf", QS_GO_FAMILY},
        FIRST_LINE, .sniff = qs_ugf_sniff, .read = qs_ugf_read, .next_game = qs_ugf_next_game,
        .charset_key = "Lang="},
#if !QS_SMALL
    [QS_PLAYOK] = {{.name = "playok", .title = "PlayOK", .extension = "pgn", QS_ROW_FAMILY},
        FIRST_LINE, .sniff = qs_playok_sniff, .read = qs_playok_read, .next_game = qs_playok_next_game},
    [QS_POS] = {{.name = "pos", .title = "POS", .extension = "pos", QS_ROW_FAMILY},
        MAGIC_BYTES, .sniff = qs_pos_sniff, .read = qs_pos_read},
    [QS_BDT] = {{.name = "bdt", .title = "BDT", .extension = "bdt", QS_ROW_FAMILY},
        FIRST_LINE, .sniff = qs_bdt_sniff, .read = qs_bdt_read, .next_game = qs_next_filled_line},
    [QS_MOVE_LINES] = {{.name = "lines", .title = "one game a line", .extension = "txt", QS_ROW_FAMILY},
        NOT_SNIFFED, .read = qs_move_line_read, .next_game = qs_next_move_line},
#endif
};
/* clang-format on */

const record_format *qs_record_format(qs_format format)
{
    return format >= 0 && format < COUNT_OF(formats) ? &formats[format] : NULL;
}

const char *qs_find_first_line(slice text, char first, format_sniffer *matches)
{
    enum { MAX_FIRST_LINE_LENGTH = 80 };
    while (++text.at < text.end) {
        if (lower_case(*text.at) != first)
            continue;
        slice near = slice_start(text, MAX_FIRST_LINE_LENGTH);
        if (matches(qs_slice_take_line(&near)))
            break;
    }
    return text.at;
}

#if !QS_SMALL
const char *qs_next_filled_line(slice text)
{
    qs_slice_take_line(&text);
    slice_skip_spaces(&text);
    return text.at;
}
#endif
