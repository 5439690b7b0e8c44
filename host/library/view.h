/* All that the library has on one position, and on the moves from it. It needs a transaction. */
#ifndef QS_HOST_LIBRARY_VIEW_H
#define QS_HOST_LIBRARY_VIEW_H

#include "host/library/entries.h"
#include "host/library/games.h"

typedef struct viewed_move {
    move_counts counts;
    bool has_entry;
    library_verdict verdict; /* of the move, for the side that makes it */
    int mark;
    char *comment, *label; /* either may be null */
} viewed_move;

typedef struct library_view {
    viewed_move here; /* with the verdict for the side to move, and no label */
    int move_count;
    viewed_move moves[MAX_KNOWN_MOVES]; /* the most played first, and then the best */
} library_view;

/* Null after a failure. With a player, only that player's games count. Unless it is `thorough`, a
 * move is missed if it only transposes to a known position. */
library_view *library_view_of(library *self, const keyed_position *at, const char *player,
                              bool is_thorough);
void library_view_free(library_view *view);

typedef struct verdict_text {
    char text[48];
} verdict_text;

/* Such as "win within 9 (proven)", "loss (imported)" or "+120 at depth 14"; or empty. */
verdict_text verdict_text_of(const library_verdict *verdict);

/* A colour's share of the points from the games that have a result, in percent; or -1. */
int score_percent(const move_counts *counts, qs_colour colour);

#endif
