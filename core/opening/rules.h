/* The opening rules, each as a list of steps. */
#ifndef QS_OPENING_RULES_H
#define QS_OPENING_RULES_H

#include <quinstone/opening.h>

#include "rules/row_game.h"

static inline bool opening_allows(const qs_opening *opening, qs_action_kind kind)
{
    return opening->allowed >> kind & 1;
}

/* These behave as the public functions, whose arguments are valid. */
const char *qs_opening_rule_title(qs_opening_rule rule);
qs_status qs_opening_begin(qs_opening *opening, qs_opening_rule rule, const row_game *game);
qs_status qs_opening_apply(qs_opening *opening, row_game *game, qs_action action);

/* Whether the next stone may be placed on a point, as far as the opening rule goes. */
bool qs_opening_has_room_at(const qs_opening *opening, const row_grid *grid, int point);

/* What is known of an opening besides its moves. */
typedef struct opening_story {
    const int16_t *moves;
    int move_count;
    const char *swaps; /* R for a swap and - for none, or null if nobody swapped */
    int declared;
    const qs_point *offers;
    int offer_count;
} opening_story;

/* Goes on from the start, as far as the story tells. */
qs_status qs_opening_retell(qs_opening *opening, row_game *game, const opening_story *story);

#endif
