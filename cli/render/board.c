#include "cli/render/board.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/boards.h"
#include "support/text.h"

typedef struct theme {
    const char *stones[2];
    const char *crossings[3][3]; /* top, middle and bottom; left, middle and right */
    const char *dead[2], *territory[2];
    const char *line, *forbidden, *hint, *unsealed;
    const char *bracket_colour, *wood, *reset;
} theme;

typedef struct board_notes {
    qs_point hint;
    const uint8_t *marks; /* of a score, or null */
} board_notes;

#define INK(colour) "\033[38;5;" #colour "m"
#define GRID INK(94)

static const theme plain = {
    .stones = {"X", "O"},
    .dead = {"x", "o"},
    .territory = {"+", "-"},
    .unsealed = "?",
    .crossings = {{".", ".", "."}, {".", ".", "."}, {".", ".", "."}},
    .line = " ",
    .forbidden = "!",
    .hint = "*",
    .bracket_colour = "",
    .wood = "",
    .reset = "",
};

static const theme rich = {
    .stones = {INK(16) "●", INK(231) "●"},
    .dead = {INK(16) "×", INK(231) "×"},
    .territory = {INK(16) "▪", INK(231) "▫"},
    .unsealed = INK(124) "?",
    .crossings = {{GRID "┌", GRID "┬", GRID "┐"},
                  {GRID "├", GRID "┼", GRID "┤"},
                  {GRID "└", GRID "┴", GRID "┘"}},
    .line = GRID "─",
    .forbidden = INK(124) "×",
    .hint = INK(21) "*",
    .bracket_colour = INK(124),
    .wood = "\033[48;5;179m",
    .reset = "\033[0m",
};

static bool is_set(const char *value)
{
    return value && *value;
}

static bool locale_is_utf8(void)
{
    const char *locale = getenv("LC_ALL");
    locale = is_set(locale) ? locale : getenv("LC_CTYPE");
    locale = is_set(locale) ? locale : getenv("LANG");
    const char *encoding = locale ? strchr(locale, '.') : NULL;
    encoding = encoding ? encoding + 1 : locale;
    return encoding && (same_word(encoding, "utf-8") || same_word(encoding, "utf8"));
}

bool terminal_has_colour(void)
{
    const char *terminal = getenv("TERM");
    return isatty(STDOUT_FILENO) && !is_set(getenv("NO_COLOR")) && is_set(terminal) &&
           strcmp(terminal, "dumb") != 0 && locale_is_utf8();
}

static const char *symbol_at(const qs_board *board, const theme *look, qs_point point,
                             board_notes notes)
{
    const qs_board_options *size = qs_board_describe(board);
    int x = QS_POINT_X(point), y = QS_POINT_Y(point), marks = notes.marks ? notes.marks[point] : 0;
    if (qs_board_stone(board, point) != QS_EMPTY)
        return (marks & QS_MARK_DEAD ? look->dead : look->stones)[qs_board_stone(board, point)];
    if (marks & QS_MARK_UNSEALED)
        return look->unsealed;
    if (marks & (QS_MARK_BLACK_TERRITORY | QS_MARK_WHITE_TERRITORY))
        return look->territory[marks & QS_MARK_BLACK_TERRITORY ? QS_BLACK : QS_WHITE];
    if (shown_foul(board, point))
        return look->forbidden;
    if (point == notes.hint)
        return look->hint;
    return look->crossings[(y < size->height - 1) + (y == 0)][(x > 0) + (x == size->width - 1)];
}

static void print_row(const qs_board *board, const theme *look, int y, board_notes notes)
{
    int width = qs_board_describe(board)->width;
    qs_point last = qs_board_move(board, qs_board_move_count(board) - 1);
    printf("%3d %s", y + 1, look->wood);
    for (int x = 0; x <= width; x++) {
        qs_point point = QS_POINT(x, y);
        bool follows_last = x > 0 && point - 1 == last;
        bool follows_stone = x > 0 && qs_board_stone(board, point - 1) != QS_EMPTY;
        if (point == last || follows_last)
            printf("%s%c", look->bracket_colour, follows_last ? ']' : '[');
        else /* many fonts draw a stone wider than its cell */
            fputs(x == 0 || x == width || follows_stone ? " " : look->line, stdout);
        if (x < width)
            fputs(symbol_at(board, look, point, notes), stdout);
    }
    printf("%s %d\n", look->reset, y + 1);
}

static void print_letters(const qs_board *board)
{
    fputs("    ", stdout);
    for (int x = 0; x < qs_board_describe(board)->width; x++) {
        printf(" %c", *name_of_point(board, QS_POINT(x, 0)).text);
    }
    putchar('\n');
}

static void print_fouls(const qs_board *board)
{
    const qs_board_options *size = qs_board_describe(board);
    int count = 0;
    for (int x = 0; x < size->width; x++) {
        for (int y = 0; y < size->height; y++) {
            qs_foul foul = shown_foul(board, QS_POINT(x, y));
            if (foul)
                printf("%s%s (%s)",
                       count++ ? ", " : "Forbidden: ", name_of_point(board, QS_POINT(x, y)).text,
                       foul_name(foul));
        }
    }
    if (count)
        putchar('\n');
}

static void print_noted(const qs_board *board, board_notes notes)
{
    const theme *look = terminal_has_colour() ? &rich : &plain;
    const qs_board_options *size = qs_board_describe(board);
    print_letters(board);
    for (int y = size->height - 1; y >= 0; y--)
        print_row(board, look, y, notes);
    print_letters(board);
}

void print_board(const qs_board *board, qs_point hint)
{
    print_noted(board, (board_notes){hint, NULL});
    print_fouls(board);
}

void print_scored_board(const qs_board *board, const qs_score *score)
{
    print_noted(board, (board_notes){QS_NO_POINT, score->marks});
    puts(terminal_has_colour()
             ? "     × dead   small squares: territory   ? unsealed"
             : "     X Black   O White   x o dead   + - their territory   ? unsealed");
}
