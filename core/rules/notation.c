#include "rules/notation.h"

static bool is_separator(char c)
{
    return c == ' ' || c == ',' || (c >= '\t' && c <= '\r');
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static int column_of(char letter)
{
    if (letter >= 'a' && letter <= 'z')
        return letter - 'a';
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' : -1;
}

qs_status qs_notation_read(const row_grid *grid, const char **text, qs_point *point)
{
    while (is_separator(**text))
        ++*text;
    const char *at = *text;
    if (!*at) {
        *point = QS_NO_POINT;
        return QS_OK;
    }
    int column = column_of(*at++);
    if (column < 0 || !is_digit(*at))
        return QS_ERROR_SYNTAX;
    int row = 0;
    for (; is_digit(*at); at++)
        row = min_int(10 * row + (*at - '0'), QS_MAX_SIZE + 1);
    if (column >= grid->width || row < 1 || row > grid->height)
        return QS_ERROR_OFF_BOARD;
    *point = QS_POINT(column, row - 1);
    *text = at;
    return QS_OK;
}

void qs_notation_write(const row_grid *grid, int point, char name[QS_POINT_NAME_SIZE])
{
    if (grid_at(grid, point) == OFF_BOARD) {
        *name++ = '-';
    } else {
        int row = point_y(point) + 1;
        *name++ = (char)('a' + point_x(point));
        if (row >= 10)
            *name++ = (char)('0' + row / 10);
        *name++ = (char)('0' + row % 10);
    }
    *name = '\0';
}
