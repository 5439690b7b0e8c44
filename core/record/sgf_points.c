#include "record/sgf_points.h"

#include "base/regions.h"

void qs_sgf_add_point(qs_record *record, int32_t node, const char *name, int point)
{
    text_out value = qs_tree_start_value(record);
    sgf_put_point(&value, &record->board, point);
    qs_tree_end_value(record, &value, node, qs_slice_of(name), NOWHERE);
}

int qs_sgf_set_up_colour(const tree_property *property)
{
    if (property->name_length != 2 || property->name[0] != 'A')
        return OFF_BOARD;
    switch (property->name[1]) {
    case 'B': return QS_BLACK;
    case 'W': return QS_WHITE;
    case 'E': return QS_EMPTY;
    default: return OFF_BOARD;
    }
}

/* Negative if there is no letter. */
static int take_coordinate(slice *text)
{
    slice_skip_spaces(text);
    return is_letter(slice_peek(*text, 0)) ? lower_case(*text->at++) - 'a' : -1;
}

static qs_status take_point(slice *text, const qs_board_options *board, int *point)
{
    int column = take_coordinate(text), row = take_coordinate(text);
    slice_skip_spaces(text);
    if (column < 0 || row < 0)
        return QS_ERROR_BAD_VALUE;
    *point = QS_POINT(column, board->height - 1 - row);
    return column < board->width && row < board->height ? QS_OK : QS_ERROR_OFF_BOARD;
}

qs_status qs_sgf_read_points(slice text, const qs_board_options *board, point_set *points)
{
    if (slice_is_empty(qs_slice_trimmed(text)))
        return QS_OK;
    int a = 0;
    qs_status status = take_point(&text, board, &a);
    int b = a;
    if (status == QS_OK && slice_take_char(&text, ':'))
        status = take_point(&text, board, &b);
    if (status != QS_OK || !slice_is_empty(text))
        return status != QS_OK ? status : QS_ERROR_BAD_VALUE;
    uint32_t columns =
        (2U << max_int(point_x(a), point_x(b))) - (1U << min_int(point_x(a), point_x(b)));
    for (int y = min_int(point_y(a), point_y(b)); y <= max_int(point_y(a), point_y(b)); y++)
        points->rows[y] |= columns;
    return QS_OK;
}

point_set qs_sgf_points_of(const qs_record *record, const tree_property *property)
{
    point_set points = {0};
    if (property)
        FOR_EACH_VALUE (value, record, property)
            qs_sgf_read_points(text_of(value), &record->board, &points);
    return points;
}

bool qs_sgf_sets_up(const qs_record *record, int32_t node)
{
    FOR_EACH_PROPERTY (property, record, node)
        if (qs_sgf_set_up_colour(property) != OFF_BOARD)
            return true;
    return false;
}

void qs_sgf_set_up(const qs_record *record, int32_t node, point_set stones[2])
{
    FOR_EACH_PROPERTY (property, record, node) {
        int added = qs_sgf_set_up_colour(property);
        if (added == OFF_BOARD)
            continue;
        point_set points = qs_sgf_points_of(record, property);
        for (int colour = QS_BLACK; colour <= QS_WHITE; colour++)
            stones[colour] = (colour == added ? qs_set_or : qs_set_minus)(&stones[colour], &points);
    }
}
