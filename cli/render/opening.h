/* Openings and the engine's advice on them, as text and JSON. */
#ifndef QS_CLI_RENDER_OPENING_H
#define QS_CLI_RENDER_OPENING_H

#include <jansson.h>
#include <quinstone/opening.h>

typedef struct opening_text {
    char text[320];
} opening_text;

/* Such as "place move 3 within the central 5x5 points". */
opening_text opening_task(const qs_opening *opening);

/* Such as "swap" or "offer h7 i8", for the actions of one player. */
opening_text actions_text(const qs_board *board, const qs_action *actions, int count);

/* Such as "h9 = h7 = g8 = i8". */
opening_text move_with_images(const qs_board *board, qs_point move);
json_t *images_json(const qs_board *board, qs_point move);

/* Both are for the opening that a board's moves make. The first prints nothing without one, and the
 * second gives JSON's null. */
void print_opening_name(const qs_board *board);
json_t *opening_name_json(const qs_board *board);

void print_advice(const qs_board *board, const qs_opening *opening, const qs_advice *advice);
json_t *advice_json(const qs_board *board, const qs_opening *opening, const qs_advice *advice);

#endif
