#include "rules/notation.h"

#include "base/ascii.h"
#include "base/memory.h"
#include "base/points.h"

static const char pass_name[] = "pass";

static bool starts_with_pass(const char *text)
{
    for (int i = 0; pass_name[i]; i++)
        if (lower_case(text[i]) != pass_name[i])
            return false;
    return true;
}

static int column_of(const qs_board_options *board, char letter)
{
    int column = is_letter(letter) ? lower_case(letter) - 'a' : -1;
    if (!QS_IS_GO(board->rules) || column < 'i' - 'a')
        return column;
    return column == 'i' - 'a' ? -1 : column - 1;
}

qs_status qs_notation_read(const qs_board_options *board, const char **text, qs_point *point)
{
    while (is_space(**text) || **text == ',')
        ++*text;
    const char *at = *text;
    if (!*at || (QS_IS_GO(board->rules) && starts_with_pass(at))) {
        *point = *at ? QS_PASS : QS_NO_POINT;
        *text += *at ? sizeof pass_name - 1 : 0;
        return QS_OK;
    }
    int column = column_of(board, *at++);
    if (column < 0 || !is_digit(*at))
        return QS_ERROR_SYNTAX;
    int row = 0;
    for (; is_digit(*at); at++)
        row = min_int(10 * row + (*at - '0'), QS_MAX_SIZE + 1);
    if (column >= board->width || row < 1 || row > board->height)
        return QS_ERROR_OFF_BOARD;
    *point = QS_POINT(column, row - 1);
    *text = at;
    return QS_OK;
}

void qs_notation_write(const qs_board_options *board, int point, char name[QS_POINT_NAME_SIZE])
{
    bool is_go = QS_IS_GO(board->rules);
    if (is_go && point == QS_PASS) {
        copy_bytes(name, pass_name, sizeof pass_name);
        return;
    }
    int column = point_x(point), row = point_y(point) + 1;
    if (column >= board->width || row > board->height) {
        *name++ = '-';
    } else {
        *name++ = (char)(is_go ? 'A' + column + (column >= 'I' - 'A') : 'a' + column);
        if (row >= 10)
            *name++ = (char)('0' + row / 10);
        *name++ = (char)('0' + row % 10);
    }
    *name = '\0';
}
