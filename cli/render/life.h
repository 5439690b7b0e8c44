/* An answer on life and death as text and as JSON. */
#ifndef QS_CLI_RENDER_LIFE_H
#define QS_CLI_RENDER_LIFE_H

#include <jansson.h>

#include "support/draw/life_svg.h"

void print_life(const life_view *view);
json_t *life_json(const life_view *view);

#endif
