/* What a node puts on points besides its move: SGF's shapes, labels, arrows, lines and stones. */
#include "record/sgf_points.h"
#include "record/sgf_text.h"
#include "web/bridge/record.h"

static const char shapes[][3] = {"TR", "SQ", "CR", "MA", "SL"};

/* Of a label or an arrow, whose value is two parts round a colon. */
static qs_point point_at(const tree_value *value, uint32_t offset)
{
    point_set one = {0};
    int16_t points[MAX_POINTS];
    slice text = {value->text + offset, value->text + offset + 2};
    bool is_read = value->length >= offset + 2 &&
                   qs_sgf_read_points(text, &the_record->board, &one) == QS_OK &&
                   set_list(&one, the_record->board.height, points);
    return is_read ? points[0] : QS_NO_POINT;
}

static int points_of(int32_t node, const char *shape, int16_t points[MAX_POINTS])
{
    point_set set = qs_sgf_points_of(the_record, qs_tree_property(the_record, node, shape));
    return set_list(&set, the_record->board.height, points);
}

static void start_mark(const char *kind, qs_point point)
{
    reply_object(NULL);
    reply_text("kind", kind);
    reply_number("point", point);
}

static void reply_pairs(int32_t node, const char *name)
{
    const tree_property *property = qs_tree_property(the_record, node, name);
    if (!property)
        return;
    FOR_EACH_VALUE (value, the_record, property) {
        if (point_at(value, 0) == QS_NO_POINT || value->length < 3)
            continue;
        char text[64];
        text_out out = {text, sizeof text};
        qs_put_slice(&out, (slice){value->text + 3, value->text + value->length});
        qs_put_end(&out);
        start_mark(name, point_at(value, 0));
        reply_number("to", point_at(value, 3));
        reply_text("text", text);
        reply_end();
    }
}

qs_status EXPORT(record_markup)(void)
{
    int32_t node = arg_int("node");
    int16_t points[MAX_POINTS];
    reply_list("marks");
    for (int shape = 0; shape < COUNT_OF(shapes); shape++)
        for (int i = 0, count = points_of(node, shapes[shape], points); i < count; i++) {
            start_mark(shapes[shape], points[i]);
            reply_end();
        }
    reply_pairs(node, "LB");
    reply_pairs(node, "AR");
    reply_pairs(node, "LN");
    return QS_OK;
}

static void remove_shape(int32_t node, const char *shape, qs_point point)
{
    point_set set = qs_sgf_points_of(the_record, qs_tree_property(the_record, node, shape));
    if (!set_has(&set, point))
        return;
    int16_t points[MAX_POINTS];
    int count = points_of(node, shape, points);
    qs_tree_remove(the_record, node, shape);
    for (int i = 0; i < count; i++)
        if (points[i] != point)
            qs_sgf_add_point(the_record, node, shape, points[i]);
}

static void remove_pairs(int32_t node, const char *name, qs_point point)
{
    tree_property *property = qs_tree_property(the_record, node, name);
    if (!property)
        return;
    tree_value *value = value_at(the_record, property->first_value), *next;
    for (property->first_value = property->last_value = 0; value; value = next) {
        next = value_at(the_record, value->next);
        if (point_at(value, 0) != point)
            qs_tree_link_value(the_record, value, property);
    }
    if (!property->first_value)
        qs_tree_remove(the_record, node, name);
}

/* Gives a point a shape or a label in place of its own. No `kind` also erases its arrows and lines.
 */
qs_status EXPORT(record_set_markup)(void)
{
    int32_t node = arg_int("node"), point = arg_int("point");
    char *kind = arg_text("kind"), *text = arg_text("text");
    if (!kind || !text)
        return QS_ERROR_MEMORY;
    for (int shape = 0; shape < COUNT_OF(shapes); shape++)
        remove_shape(node, shapes[shape], point);
    remove_pairs(node, "LB", point);
    if (*kind) {
        text_out value = qs_tree_start_value(the_record);
        sgf_put_point(&value, &the_record->board, point);
        qs_put(&value, *text ? ":" : "");
        qs_put_escaped(&value, qs_slice_of(text));
        qs_tree_end_value(the_record, &value, node, qs_slice_of(kind), NOWHERE);
    } else {
        remove_pairs(node, "AR", point);
        remove_pairs(node, "LN", point);
    }
    workspace_release(kind);
    return end_edit(the_record);
}

/* SGF keeps set-up stones apart from moves, and later nodes rest on their position. So unless the
 * node is a last one without a move, they go into a new child. */
qs_status EXPORT(record_set_stone)(void)
{
    static const char names[][3] = {[QS_BLACK] = "AB", [QS_WHITE] = "AW", [QS_EMPTY] = "AE"};
    int32_t node = arg_int("node");
    if (node == ROOT || has_move(node_at(the_record, node)) || first_child(the_record, node))
        node = tree_add_node(the_record, node, QS_EMPTY, QS_NO_POINT, NOWHERE);
    for (int i = 0; i < COUNT_OF(names); i++)
        remove_shape(node, names[i], arg_int("point"));
    qs_sgf_add_point(the_record, node, names[arg_int("colour")], arg_int("point"));
    qs_tree_count_moves(the_record);
    reply_number("node", node);
    return end_edit(the_record);
}
