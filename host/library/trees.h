/* The library as a tree of moves, as RenLib and SGF have it. All of it needs a transaction. */
#ifndef QS_HOST_LIBRARY_TREES_H
#define QS_HOST_LIBRARY_TREES_H

#include "host/library/view.h"

/* Whether a record is a tree of analysis, and no game: a RenLib file, or one that we exported. */
bool is_analysis_tree(const qs_record *record);

/* Adds a record's variations, comments, marks and labels. A game's main line is left to
 * library_add_game. Returns how many positions it has changed. */
int library_add_tree(library *self, const qs_record *record, const qs_board *start);

/* A set of keys. It starts as all zero, and the caller frees the slots. */
typedef struct key_set {
    int64_t *slots;
    size_t count, size;
} key_set;

/* False if it had the key. */
bool key_set_add(library *self, key_set *set, int64_t key);

/* Gets each move, with the position after it, and gives what its own moves will get as `parent`.
 * After a transposition, the moves are not visited again. */
typedef int32_t move_visitor(void *context, int32_t parent, const keyed_position *after,
                             const viewed_move *move, bool is_new);

void library_walk(library *self, keyed_position *at, int plies, key_set *seen, move_visitor *visit,
                  void *context, int32_t parent);

/* The tree from a board's position, to so many plies. The caller destroys it. Null after a failure.
 */
qs_record *library_tree(library *self, const qs_board *board, int plies, size_t *positions);

#endif
