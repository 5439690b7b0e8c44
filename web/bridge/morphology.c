#include <quinstone/morphology.h>

#include "web/bridge/bridge.h"

static qs_status reply_members(qs_status status, const qs_bitboard *image)
{
    reply_list("points");
    for (int y = 0; status == QS_OK && y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            if (image->rows[y] >> x & 1)
                reply_number(NULL, QS_POINT(x, y));
    return status;
}

/* Dilates or erodes a set of points of the board. */
qs_status EXPORT(morph)(void)
{
    const qs_board_options *size = qs_board_describe(arg_board());
    qs_point points[QS_POINT_LIMIT];
    int count = arg_int("points");
    if (count > QS_POINT_LIMIT)
        return QS_ERROR_ARGUMENT;
    arg_list("points", points);
    qs_bitboard image = {size->width, size->height};
    for (int i = 0; i < count; i++)
        image.rows[QS_POINT_Y(points[i])] |= 1u << QS_POINT_X(points[i]);
    return reply_members(qs_morph(arg_int("operation"), &image, NULL, &image), &image);
}

qs_status EXPORT(board_eyes)(void)
{
    qs_bitboard eyes;
    return reply_members(qs_board_eyes(arg_board(), arg_int("colour"), &eyes), &eyes);
}
