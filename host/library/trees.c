#include "host/library/trees.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "host/record_text.h"

/* These start what an export adds, which an import must not take for the user's own. */
#define TREE_NAME "Quinstone library"
#define SUMMARY "Library: "

enum { NODE_ROOM = 512 };

static bool has_text(const qs_record *record, int32_t node, const char *name)
{
    return qs_record_text(record, node, name, NULL, 0);
}

bool is_analysis_tree(const qs_record *record)
{
    char name[sizeof TREE_NAME + 1];
    qs_record_text(record, 0, "GN", name, sizeof name);
    return qs_record_describe(record)->format == QS_RENLIB || strcmp(name, TREE_NAME) == 0;
}

static qs_point sgf_point(const keyed_position *at, const char *text)
{
    int x = text[0] - 'a', down = text[0] ? text[1] - 'a' : -1;
    return x < 0 || x >= at->game.width || down < 0 || down >= at->game.height
               ? QS_NO_POINT
               : QS_POINT(x, at->game.height - 1 - down);
}

/* A label on a node's own move belongs to the position before it, as in RenLib. */
static bool add_labels(library *self, char *labels, keyed_position *at, qs_point move,
                       bool is_summed_up)
{
    bool is_changed = false;
    for (char *label; (label = strsep(&labels, "\n"));) {
        qs_point point = sgf_point(at, label);
        if (point == QS_NO_POINT || label[2] != ':' ||
            (is_summed_up && (!strcmp(label + 3, "W") || !strcmp(label + 3, "L"))))
            continue;
        if (point == move)
            position_undo(at, move);
        if (position_is_empty_at(at, point) && !*library_label(self, at, point))
            is_changed |= library_set_label(self, at, point, label + 3);
        if (point == move)
            position_play(at, move);
    }
    return is_changed;
}

static bool add_notes(library *self, const qs_record *record, int32_t node, keyed_position *at,
                      bool with_comment)
{
    char *title = node_text(record, node, "N"), *comment = node_text(record, node, "C");
    char *labels = node_text(record, node, "LB"), *marks = node_text(record, node, "MA");
    qs_point move = qs_record_node_at(record, node)->move;
    bool is_summed_up = title && strncmp(title, SUMMARY, strlen(SUMMARY)) == 0;
    bool is_changed = title && !is_summed_up && library_add_comment(self, at, title);
    is_changed |= comment && with_comment && library_add_comment(self, at, comment);
    is_changed |= add_labels(self, labels, at, move, is_summed_up);
    library_entry entry;
    if (marks && move >= 0 && sgf_point(at, marks) == move &&
        (!library_entry_at(self, at, &entry) || !entry.mark))
        is_changed |= library_set_mark(self, at, MARKED);
    free(title);
    free(comment);
    free(labels);
    free(marks);
    return is_changed;
}

/* False if the node cannot be played, and so neither can what follows it. */
static bool enter(library *self, const qs_record *record, int32_t node, keyed_position *at,
                  bool is_of_game, int *changed)
{
    const qs_record_node *info = qs_record_node_at(record, node);
    bool moves = info->colour != QS_EMPTY, is_changed = false;
    if (node_sets_up(record, node) ||
        (moves && info->move != QS_PASS && !position_is_empty_at(at, info->move)))
        return false;
    if (moves) {
        at->turn = info->colour;
        if (!is_of_game)
            library_link(self, at, info->move);
        position_play(at, info->move);
        is_changed = !is_of_game && library_add_position(self, at);
    }
    *changed += add_notes(self, record, node, at, true) || is_changed;
    return true;
}

int library_add_tree(library *self, const qs_record *record, const qs_board *start)
{
    keyed_position at = position_of(start);
    bool is_of_game = !is_analysis_tree(record);
    int32_t top = qs_record_node_after(record, 0);
    /* A game's first comment is about that game, and not about the empty board. */
    int changed = add_notes(self, record, top, &at, !is_of_game || has_text(record, top, "AB"));
    for (int32_t node = qs_record_node_at(record, top)->first_child; node && !*self->error;) {
        bool is_entered = enter(self, record, node, &at, is_of_game, &changed);
        int32_t next = is_entered ? qs_record_node_at(record, node)->first_child : 0;
        for (; !next && node != top; is_entered = true) {
            const qs_record_node *left = qs_record_node_at(record, node);
            if (is_entered && left->colour != QS_EMPTY) {
                at.turn = opponent(left->colour);
                position_undo(&at, left->move);
            }
            next = left->next_sibling;
            node = left->parent;
            is_of_game = false;
        }
        node = next;
    }
    return changed;
}

static int64_t *slot_of(const key_set *set, int64_t key)
{
    size_t slot = (size_t)hash_of((uint64_t)key) % set->size;
    while (set->slots[slot] && set->slots[slot] != key)
        slot = (slot + 1) % set->size;
    return &set->slots[slot];
}

bool key_set_add(library *self, key_set *set, int64_t key)
{
    if (2 * set->count >= set->size) {
        key_set larger = {NULL, set->count, 4 * set->count + 64};
        if (!(larger.slots = library_allocated(self, calloc(larger.size, sizeof *larger.slots))))
            return false;
        for (size_t i = 0; i < set->size; i++)
            if (set->slots[i])
                *slot_of(&larger, set->slots[i]) = set->slots[i];
        free(set->slots);
        *set = larger;
    }
    int64_t *slot = slot_of(set, key);
    bool is_new = !*slot;
    set->count += is_new;
    *slot = key;
    return is_new;
}

void library_walk(library *self, keyed_position *at, int plies, key_set *seen, move_visitor *visit,
                  void *context, int32_t parent)
{
    library_view *view = plies ? library_view_of(self, at, NULL, false) : NULL;
    for (int i = 0; view && i < view->move_count && !*self->error; i++) {
        const viewed_move *move = &view->moves[i];
        if (!move->counts.games && !move->has_entry && !move->label) {
            position_play(at, move->counts.move);
            bool is_removed = !library_knows(self, at);
            position_undo(at, move->counts.move);
            if (is_removed)
                continue;
        }
        position_play(at, move->counts.move);
        bool is_new = key_set_add(self, seen, position_filed(at).key);
        int32_t node = visit(context, parent, at, move, is_new);
        if (is_new)
            library_walk(self, at, plies - 1, seen, visit, context, node);
        position_undo(at, move->counts.move);
    }
    library_view_free(view);
}

typedef struct tree_maker {
    library *library;
    qs_record *record;
    size_t capacity;
} tree_maker;

static bool make_room(tree_maker *self, size_t bytes)
{
    size_t used = qs_record_size(self->record);
    if (used + bytes <= self->capacity)
        return true;
    qs_record *larger = NULL;
    qs_record_clone(self->record, 2 * (used + bytes), &larger);
    if (!library_allocated(self->library, larger))
        return false;
    qs_record_destroy(self->record);
    self->record = larger;
    self->capacity = 2 * (used + bytes);
    return true;
}

static void set_text(tree_maker *self, int32_t node, const char *name, const char *text)
{
    if (text && make_room(self, NODE_ROOM + 3 * strlen(text)) &&
        qs_record_set_text(self->record, node, name, text) != QS_OK)
        library_allocated(self->library, NULL);
}

static void sum_up(tree_maker *self, int32_t node, const viewed_move *move, qs_colour colour)
{
    char games[64] = "", summary[160];
    const char *side = colour == QS_BLACK ? "Black" : "White";
    int count = move->counts.games, percent = score_percent(&move->counts, colour);
    if (count)
        snprintf(games, sizeof games, percent < 0 ? "%d game%s" : "%d game%s, %s scores %d%%",
                 count, count == 1 ? "" : "s", side, percent);
    bool has_verdict = verdict_exists(&move->verdict);
    snprintf(summary, sizeof summary, SUMMARY "%s%s%s%s%s", games, count && has_verdict ? "; " : "",
             has_verdict ? side : "", has_verdict ? ": " : "",
             verdict_text_of(&move->verdict).text);
    if (count || has_verdict)
        set_text(self, node, "N", summary);
    set_text(self, node, "C", move->comment);
}

static int32_t add_node(void *context, int32_t parent, const keyed_position *after,
                        const viewed_move *move, bool is_new)
{
    (void)is_new;
    tree_maker *self = context;
    qs_point point = move->counts.move;
    int32_t node = 0;
    if (!make_room(self, NODE_ROOM) ||
        qs_record_add_move(self->record, parent, opponent(after->turn), point, &node) != QS_OK)
        library_allocated(self->library, NULL);
    sum_up(self, node, move, opponent(after->turn));
    qs_proof result = move->verdict.result;
    const char *label = move->label                ? move->label
                        : result == QS_PROVEN_WIN  ? "W"
                        : result == QS_PROVEN_LOSS ? "L"
                                                   : NULL;
    char text[256];
    snprintf(text, sizeof text, "%c%c:%s", 'a' + point_x(point),
             'a' + after->game.height - 1 - point_y(point), label ? label : "");
    if (label && point >= 0)
        set_text(self, node, "LB", text);
    text[2] = '\0';
    if (move->mark && move->mark != NEVER_PLAY && point >= 0)
        set_text(self, node, "MA", text);
    return node;
}

qs_record *library_tree(library *self, const qs_board *board, int plies, size_t *positions)
{
    tree_maker maker = {self};
    keyed_position at = position_of(board);
    library_view *root = library_view_of(self, &at, NULL, false);
    key_set seen = {0};
    qs_record_create(board, 0, &maker.record);
    if (root && library_allocated(self, maker.record)) {
        int32_t start = qs_record_node_after(maker.record, INT32_MAX);
        set_text(&maker, 0, "GN", TREE_NAME);
        sum_up(&maker, start, &root->here, at.turn);
        key_set_add(self, &seen, position_filed(&at).key);
        library_walk(self, &at, plies, &seen, add_node, &maker, start);
    }
    library_view_free(root);
    free(seen.slots);
    *positions = seen.count;
    if (!*self->error)
        return maker.record;
    qs_record_destroy(maker.record);
    return NULL;
}
