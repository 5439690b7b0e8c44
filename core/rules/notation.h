/* The names of points. a1 is at the bottom left. Row games use the letter i and write lower case;
 * Go skips it, writes upper case, and has "pass". */
#ifndef QS_RULES_NOTATION_H
#define QS_RULES_NOTATION_H

#include <quinstone/board.h>

/* These behave as qs_board_read_point, qs_board_read_moves and qs_board_point_name. */
qs_status qs_notation_read(const qs_board_options *board, const char **text, qs_point *point);
qs_status qs_notation_read_list(const qs_board_options *board, const char **text, qs_point *moves,
                                int32_t most, int32_t *count, qs_colour *first);
void qs_notation_write(const qs_board_options *board, int point, char name[QS_POINT_NAME_SIZE]);

#endif
