#include "review/annotation.h"

#include "base/regions.h"
#include "record/sgf_points.h"
#include "review/comments.h"

enum { NOTABLE_LOSS = 150 }; /* in hundredths of a point */

text_out qs_start_comment(qs_record *record, int32_t node)
{
    text_out out = qs_tree_start_value(record);
    const tree_property *old = qs_tree_property(record, node, "C");
    if (old)
        FOR_EACH_VALUE (value, record, old) {
            qs_put_slice(&out, text_of(value));
            qs_put(&out, value->next ? "\n" : "\n\n");
        }
    return out;
}

static bool has_comment(const qs_record *record, int32_t node, const char *text)
{
    const tree_value *comment = qs_tree_value(record, node, "C");
    return comment && slice_has(text_of(comment), text);
}

static void put_line(text_out *out, const game_review *review, const char *title,
                     const qs_line *line)
{
    qs_put(out, "\n%s:", title);
    for (int i = 0; i < line->length; i++) {
        put_char(out, ' ');
        qs_put_move(out, &review->board, line->moves[i]);
    }
}

static void add_variation(qs_record *record, int32_t node, int colour, const qs_line *line,
                          const char *title)
{
    for (int i = 0; i < line->length; i++) {
        node = tree_add_node(record, node, colour ^ i % 2, line->moves[i], NOWHERE);
        if (i == 0)
            qs_tree_add(record, node, "C", "%s, %s.", title,
                        line->proven ? "proven" : "by estimate");
    }
}

static bool is_worth_a_line(const qs_reviewed_move *move)
{
    return move->points_lost >= NOTABLE_LOSS;
}

point_set qs_marked_points(qs_record *record, int32_t node)
{
    static const char names[][3] = {"CR", "MA", "SL", "SQ", "TR"};
    point_set marked = {0};
    for (int i = 0; i < COUNT_OF(names); i++) {
        point_set points = qs_sgf_points_of(record, qs_tree_property(record, node, names[i]));
        marked = qs_set_or(&marked, &points);
    }
    return marked;
}

static void add_marks(const game_review *review, qs_record *record, const qs_reviewed_move *move)
{
    point_set marked = qs_marked_points(record, move->node);
    for (int i = 0; i < move->fate_change_count; i++) {
        const qs_fate_change *change = move->fate_changes[i];
        for (int j = 0; j < change->stone_count; j++)
            if (!set_has(&marked, change->stones[j]))
                qs_sgf_add_point(record, move->node, change->lives ? "TR" : "MA",
                                 change->stones[j]);
    }
    if (!is_worth_a_line(move) || move->best->moves[0] == QS_PASS ||
        qs_tree_property(record, move->node, "LB"))
        return;
    text_out out = qs_tree_start_value(record);
    sgf_put_point(&out, &review->board, move->best->moves[0]);
    qs_put(&out, ":A");
    qs_tree_end_only_value(record, &out, move->node, "LB");
}

static void add_variations(qs_record *record, const qs_reviewed_move *move)
{
    int32_t parent = node_at(record, move->node)->info.parent, played = move->node;
    add_variation(record, parent, move->colour, move->better, "Better");
    if (!move->refutation)
        return;
    /* After the last move, a variation would lengthen the game. */
    if (!first_child(record, played))
        played = tree_add_node(record, parent, move->colour, move->move, NOWHERE);
    add_variation(record, played, opponent(move->colour), move->refutation, "The refutation");
}

/* A comment's first sentence also tells whether it has been added before. */
static void add_move(const game_review *review, qs_record *record, int number)
{
    const qs_reviewed_move *move = &review->steps[number].info;
    if (!move->verdict && !move->best)
        return;
    char loss[NOTE_BYTES];
    text_out out = {loss, sizeof loss};
    qs_put(&out, move->points_lost ? "move %d loses about " : "move %d seems best", number);
    if (move->points_lost)
        qs_put_points(&out, move->points_lost);
    qs_put_end(&out);
    const char *first = move->verdict ? move->text : loss;
    if (has_comment(record, move->node, first + 1))
        return;

    out = qs_start_comment(record, move->node);
    qs_put(&out, "%c%s.", upper_case(*first), first + 1);
    for (int i = 0; !QS_SMALL && i < move->fate_change_count; i++)
        qs_put(&out, "\n%s.", move->fate_changes[i]->text);
    if (move->verdict || is_worth_a_line(move))
        put_line(&out, review, "Better", move->verdict ? move->better : move->best);
    if (move->refutation)
        put_line(&out, review, "Refutation", move->refutation);
    qs_tree_end_only_value(record, &out, move->node, "C");
    if (move->best)
        qs_tree_set(record, move->node, "V", "%h", move->lead);
    if (!QS_SMALL && move->best)
        add_marks(review, record, move);
    if (move->verdict) {
        qs_tree_set(record, move->node, "BM", move->is_proven ? "2" : "1");
        add_variations(record, move);
    }
}

void qs_review_add_to(const game_review *review, qs_record *record)
{
    if (!has_comment(record, ROOT, review->summary)) {
        text_out out = qs_start_comment(record, ROOT);
        qs_put(&out, "%s", review->summary);
        for (int colour = QS_BLACK; colour <= QS_WHITE && review->info.players[colour]; colour++)
            qs_put(&out, "\n%s", review->info.players[colour]->text);
        qs_tree_end_only_value(record, &out, ROOT, "C");
    }
    for (int number = 1; number <= review->info.move_count; number++)
        add_move(review, record, number);
}
