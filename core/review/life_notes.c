#include "review/life_notes.h"

#include "record/sgf_points.h"
#include "review/annotation.h"
#include "review/comments.h"

#if !QS_SMALL
static int count_targets(const life_answer *answer)
{
    int count = 0;
    for (int point = 0; point < POINT_LIMIT; point++)
        count += answer->marks[point] & QS_LIFE_TARGET;
    return count;
}

static void describe_status(life_answer *answer)
{
    static const char *const states[] = {"alive", "dead", "unsettled", "alive in seki", "in a ko"};
    const qs_life *life = &answer->info;
    text_out out = {answer->text, sizeof answer->text};
    int count = count_targets(answer);
    qs_put(&out, count == 1 ? "%s's stone at " : "%s's %d stones at ", name_of_colour(life->colour),
           count);
    qs_put_move(&out, &answer->board, life->target);
    qs_put(&out, " %s %s",
           life->exact  ? (count == 1 ? "is" : "are")
           : count == 1 ? "seems to be"
                        : "seem to be",
           states[life->status]);
    qs_put_end(&out);
    answer->info.text = answer->text;
}

/* What the group's side does or suffers at the end of a variation. */
static const char *fate_of(qs_life_status result, variation_end end)
{
    static const char *const ends[] = {
        [ENDS_CAPTURED] = "is captured",           [ENDS_WITHOUT_EYES] = "gets no eye",
        [ENDS_WITH_ONE_EYE] = "gets only one eye", [ENDS_WITH_TWO_EYES] = "makes two eyes",
        [ENDS_CONNECTED] = "connects to safety",
    };
    return end != ENDS_UNCLEAR       ? ends[end]
           : result == QS_LIFE_ALIVE ? "lives"
           : result == QS_LIFE_DEAD  ? "dies"
           : result == QS_LIFE_SEKI  ? "lives in seki"
                                     : "must fight a ko";
}

static void describe_line(const life_answer *answer, answer_line *line)
{
    static const char *const gains[] = {"live", "kill", "", "make a seki", "make a ko"};
    static const char *const gained[] = {"lives", "kills", "", "makes a seki", "makes a ko"};
    const qs_life_line *info = &line->info;
    const char *mover = name_of_colour(info->colour), *owner = name_of_colour(answer->info.colour);
    bool defends = info->colour == answer->info.colour,
         is_first = line <= &answer->lines[OTHERS_LINE];
    bool fails = info->result == (defends ? QS_LIFE_DEAD : QS_LIFE_ALIVE);
    text_out out = {line->text, sizeof line->text};
    if (is_first && fails) {
        qs_put(&out, info->exact ? "%s cannot %s" : "%s seems unable to %s", mover,
               defends ? "live" : "kill");
    } else if (is_first && info->moves[0] == QS_PASS) {
        qs_put(&out,
               info->result == QS_LIFE_KO ? "%s can only wait for a ko"
               : answer->info.exact       ? "%s needs no move here"
                                          : "%s seems to need no move here",
               mover);
    } else if (is_first) {
        qs_put(&out, info->exact ? "%s %s" : "%s seems to %s", mover,
               (info->exact ? gained : gains)[info->result]);
        qs_put(&out, answer->info.status == QS_LIFE_SEKI && info->result == QS_LIFE_ALIVE
                         ? " outright with "
                         : " with ");
        qs_put_move(&out, &answer->board, info->moves[0]);
    } else {
        qs_put(&out, info->moves[0] == QS_PASS ? "A " : "");
        qs_put_move(&out, &answer->board, info->moves[0]);
        if (fails)
            qs_put(&out, info->exact ? " fails, as %s %s" : " seems to fail, as %s %s", owner,
                   fate_of(info->result, line->end));
        else
            qs_put(&out, info->exact ? " %s %s" : " %s seems to %s",
                   info->is_best ? "also" : "only", (info->exact ? gained : gains)[info->result]);
    }
    if (info->result == QS_LIFE_KO)
        qs_put(&out, ", in which %s needs the first threat",
               name_of_colour(opponent(info->ko_winner)));
    qs_put_end(&out);
    line->info.text = line->text;
}

void qs_describe_life(life_answer *answer)
{
    describe_status(answer);
    for (int i = 0; i < answer->line_count; i++)
        describe_line(answer, &answer->lines[i]);
}

static void add_sentence(qs_record *record, int32_t node, const char *subject, const char *rest)
{
    text_out out = qs_start_comment(record, node);
    qs_put(&out, "%s%s%s.", subject, *subject ? " " : "", rest);
    qs_tree_end_only_value(record, &out, node, "C");
}

/* An estimate by the Go player has a line and no tree. */
static void add_variations(const life_answer *answer, const answer_line *line, qs_record *record,
                           int32_t root)
{
    const qs_life_line *info = &line->info;
    int32_t path[MAX_VARIATION + 1] = {root};
    for (int i = 0; i < (line->node_count ? line->node_count : info->length); i++) {
        variation_node each = line->node_count
                                  ? answer->tree.nodes[line->first_node + i]
                                  : (variation_node){(int16_t)info->moves[i], (uint8_t)i};
        int32_t node = path[each.depth + 1] = tree_add_node(
            record, path[each.depth], info->colour ^ each.depth % 2, each.move, NOWHERE);
        if (!each.depth) {
            add_sentence(record, node, "", info->text);
            if (!info->is_best || answer->info.move != QS_PASS)
                qs_tree_set(record, node, info->is_best ? "TE" : "BM", "1");
        }
        if (each.end != ENDS_UNCLEAR)
            add_sentence(record, node, name_of_colour(answer->info.colour),
                         fate_of(info->result, (variation_end)each.end));
    }
}

void qs_life_add_to(const life_answer *answer, qs_record *record, int32_t node)
{
    add_sentence(record, node, "", answer->text);
    point_set marked = qs_marked_points(record, node);
    for (int point = 0; point < POINT_LIMIT; point++)
        if (answer->marks[point] & QS_LIFE_TARGET && !set_has(&marked, point))
            qs_sgf_add_point(record, node, "TR", point);
    for (int i = 0; i < answer->line_count; i++)
        if (i != OTHERS_LINE && (i != MOVERS_LINE || answer->lines[i].moves[0] != QS_PASS))
            add_variations(answer, &answer->lines[i], record, node);
}
#endif
