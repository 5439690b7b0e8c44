#include "host/library/view.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *copy_of(library *self, const char *text)
{
    return *text ? library_allocated(self, strdup(text)) : NULL;
}

static viewed_move view_entry(library *self, const keyed_position *at, move_counts counts)
{
    library_entry entry;
    bool has_entry = library_entry_at(self, at, &entry);
    return (viewed_move){counts, has_entry, entry.verdict, entry.mark,
                         copy_of(self, entry.comment)};
}

static viewed_move view_move(library *self, keyed_position *at, move_counts counts)
{
    position_play(at, counts.move);
    viewed_move move = view_entry(self, at, counts);
    position_undo(at, counts.move);
    if (verdict_exists(&move.verdict))
        move.verdict = verdict_before(&move.verdict, counts.move);
    move.label = copy_of(self, library_label(self, at, counts.move));
    return move;
}

static int order_of(const viewed_move *move)
{
    return verdict_exists(&move->verdict) ? move->verdict.score : -MAX_ESTIMATE - 1;
}

static int compare_moves(const void *left, const void *right)
{
    const viewed_move *a = left, *b = right;
    return a->counts.games != b->counts.games ? b->counts.games - a->counts.games
           : order_of(a) != order_of(b)       ? order_of(b) - order_of(a)
                                              : a->counts.move - b->counts.move;
}

/* Of a move's mirror images, books show the one that is highest, and then furthest to the right. */
static qs_point shown_image(const keyed_position *at, qs_point move)
{
    qs_point shown = move;
    for (int symmetry = 1; symmetry < SYMMETRIES; symmetry++)
        if (at->hashes[symmetry] == at->hashes[0] &&
            (symmetry < 4 || at->game.width == at->game.height))
            shown = max_int(shown, position_map(at, symmetry, move));
    return shown;
}

library_view *library_view_of(library *self, const keyed_position *position, const char *player,
                              bool is_thorough)
{
    library_view *view = library_allocated(self, malloc(sizeof *view));
    if (!view)
        return NULL;
    keyed_position at = *position;
    move_counts known[MAX_KNOWN_MOVES], total = {QS_NO_POINT};
    point_set seen = {0};
    view->move_count = 0;
    for (int i = 0, count = library_moves_at(self, &at, player, known); i < count; i++) {
        total.games += known[i].games;
        for (int result = 0; result < NO_RESULT; result++)
            total.wins[result] += known[i].wins[result];
        known[i].move = shown_image(&at, known[i].move);
        if (known[i].move >= 0)
            set_add(&seen, known[i].move);
        if (known[i].move != QS_NO_POINT && (known[i].games || !player))
            view->moves[view->move_count++] = view_move(self, &at, known[i]);
    }
    for (qs_point point = 0;
         is_thorough && !player && point < POINT_LIMIT && view->move_count < MAX_KNOWN_MOVES;
         point++) {
        if (!position_is_empty_at(&at, point) || set_has(&seen, point) ||
            shown_image(&at, point) != point)
            continue;
        viewed_move *move = &view->moves[view->move_count];
        *move = view_move(self, &at, (move_counts){point});
        view->move_count += move->has_entry || move->label;
    }
    view->here = view_entry(self, &at, total);
    /* A line through this position may be deeper than any search of the position after its move. */
    const library_verdict *best = &view->here.verdict;
    for (viewed_move *move = view->moves; best->length && move < view->moves + view->move_count;
         move++)
        if (move->counts.move == best->line[0] && verdict_improves_on(best, &move->verdict))
            move->verdict = *best;
    qsort(view->moves, (size_t)view->move_count, sizeof *view->moves, compare_moves);
    if (!*self->error)
        return view;
    library_view_free(view);
    return NULL;
}

void library_view_free(library_view *view)
{
    for (int i = 0; view && i < view->move_count; i++) {
        free(view->moves[i].comment);
        free(view->moves[i].label);
    }
    if (view)
        free(view->here.comment);
    free(view);
}

verdict_text verdict_text_of(const library_verdict *verdict)
{
    static const char *const results[] = {"", "win", "loss", "draw"};
    static const char *const bounds[] = {"", "at most ", "at least ", ""};
    verdict_text out = {""};
    char distance[24] = "";
    if (abs_int(verdict->score) > UNKNOWN_DISTANCE && abs_int(verdict->score) < QS_SCORE_WIN)
        snprintf(distance, sizeof distance, " within %d", QS_SCORE_WIN - abs_int(verdict->score));
    if (verdict->result)
        snprintf(out.text, sizeof out.text, "%s%s (%s)", results[verdict->result], distance,
                 verdict->is_own ? "proven" : "imported");
    else if (verdict->bound)
        snprintf(out.text, sizeof out.text, "%s%+d at depth %d%s", bounds[verdict->bound],
                 verdict->score, verdict->depth, verdict->is_own ? "" : " (imported)");
    return out;
}

int score_percent(const move_counts *counts, qs_colour colour)
{
    int64_t decided =
        (int64_t)counts->wins[QS_BLACK] + counts->wins[QS_WHITE] + counts->wins[QS_EMPTY];
    return decided > 0 ? (int)((100 * (int64_t)counts->wins[colour] +
                                50 * (int64_t)counts->wins[QS_EMPTY] + decided / 2) /
                               decided)
                       : -1;
}
