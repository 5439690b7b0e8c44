/* Reports as JSON. */
#ifndef QS_CLI_RENDER_JSON_H
#define QS_CLI_RENDER_JSON_H

#include <jansson.h>
#include <quinstone/engine.h>

json_t *point_json(const qs_board *board, qs_point point);

/* Null for QS_EMPTY. */
const char *colour_key(qs_colour colour);

/* The points that have a mark, from the top left. */
json_t *marked_json(const qs_board *board, const uint8_t *marks, int mark);

/* The keys move, score, proven, plies, shortest, depth and pv. */
json_t *line_json(const qs_board *board, const qs_line *line);

/* The best line's keys, and those of the search's effort. Without a line, move, score and proven
 * are null. */
json_t *report_json(const qs_board *board, const qs_report *report);

/* Prints one line, and releases the object. */
void print_json(json_t *object);

#endif
