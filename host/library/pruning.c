#include "host/library/pruning.h"

#include <stdlib.h>

#include "base/slice.h"
#include "host/library/trees.h"

enum { ANY_RESULT = 15 };

bool prune_filter_named(const char *name, prune_filter *filter)
{
    slice rest = qs_slice_of(name);
    bool is_negated = qs_slice_take(&rest, "non");
    unsigned results = (unsigned)qs_slice_take(&rest, "w") << QS_PROVEN_WIN;
    results |= (unsigned)qs_slice_take(&rest, "l") << QS_PROVEN_LOSS;
    results |= (unsigned)qs_slice_take(&rest, "d") << QS_PROVEN_DRAW;
    *filter = (prune_filter){!*name ? ANY_RESULT : is_negated ? ANY_RESULT ^ results : results};
    filter->lacks_length = qs_slice_take(&rest, "nostep");
    filter->most_plies = qs_slice_take(&rest, "instep");
    filter->is_recursive = qs_slice_take(&rest, "recursive");
    return slice_is_empty(rest) && (results || !*name);
}

static bool matches(prune_filter filter, const library_verdict *move)
{
    bool has_length = abs(move->score) > UNKNOWN_DISTANCE;
    return filter.results >> move->result & 1 && !(filter.lacks_length && has_length) &&
           (!filter.most_plies ||
            (has_length && QS_SCORE_WIN - abs(move->score) <= filter.most_plies));
}

/* A position may be tested, and later be met again below one that is deleted. */
static int prune(library *self, keyed_position *at, prune_filter filter, key_set *seen)
{
    library_view *view = library_view_of(self, at, NULL, true);
    int count = 0;
    for (int i = 0; view && i < view->move_count; i++) {
        bool deletes = matches(filter, &view->moves[i].verdict);
        position_play(at, view->moves[i].counts.move);
        if (view->moves[i].has_entry && (deletes || filter.is_recursive) &&
            key_set_add(self, seen, position_filed(at).key ^ deletes)) {
            count += deletes && library_remove_position(self, at);
            count += prune(self, at, deletes ? (prune_filter){ANY_RESULT} : filter, seen);
        }
        position_undo(at, view->moves[i].counts.move);
    }
    library_view_free(view);
    return count;
}

int library_prune(library *self, keyed_position *at, prune_filter filter)
{
    key_set seen = {0};
    int count = prune(self, at, filter, &seen);
    free(seen.slots);
    return count;
}
