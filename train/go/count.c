#include "train/go/count.h"

#include "go/scoring/scorer.h"

/* Servers differ over false eyes and eyes in seki. */
static bool gives_lead(go_scorer *scorer, const go_game *game, const point_set *dead, int lead)
{
    qs_point listed[MAX_POINTS];
    qs_score_request request = {.is_final = true, .dead_given = true, .dead = listed};
    for (point_set rest = *dead; !set_is_empty(&rest);)
        listed[request.dead_count++] = set_pop(&rest);
    for (int plain = 0; plain < 2; plain++) {
        request.plain_count = plain;
        qs_go_score(scorer, game, &request);
        if (scorer->score.lead == lead)
            return true;
    }
    return false;
}

static bool find_count(go_scorer *scorer, const go_game *game, int lead)
{
    static point_set changed[MAX_POINTS];
    qs_go_score(scorer, game, &(qs_score_request){.is_final = true});
    point_set dead = scorer->marked.dead;
    int count = scorer->score.group_count;
    if (!scorer->score.finished)
        return false;
    for (int i = 0; i < count; i++) {
        const qs_group *group = scorer->score.groups[i];
        changed[i] = dead;
        for (int j = 0; j < group->stone_count; j++)
            (group->marks & QS_MARK_DEAD ? set_remove : set_add)(&changed[i], group->stones[j]);
    }
    bool is_found = gives_lead(scorer, game, &dead, lead);
    for (int i = 0; i < count && !is_found; i++)
        is_found = gives_lead(scorer, game, &changed[i], lead);
    return is_found;
}

bool label_by_count(const go_game *game, int recorded_lead, go_label *label)
{
    static go_scorer scorer;
    if (!scorer.kernels)
        qs_go_scorer_init(&scorer, qs_kernels_fastest(), (go_network){0}, NULL);
    if (!find_count(&scorer, game, recorded_lead))
        return false;
    int size = game->board.width, lead = 0;
    *label = (go_label){.is_count = true, .win_rate = recorded_lead > 0 ? WHOLE_SHARE : 0};
    for (int i = 0; i < size * size; i++) {
        int owner = scorer.ownership[QS_POINT(i % size, i / size)] / QS_SURE;
        label->ownership[i] = (int8_t)(100 * owner);
        lead += owner;
    }
    label->lead = (int16_t)(10 * lead);
    return true;
}
