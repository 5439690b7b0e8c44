#include "train/gomoku/samples.h"

#include <math.h>
#include <stdlib.h>

#include "gomoku/search/worker.h"
#include "train/memory.h"

/* The value target is TD(lambda) (Sutton, 1988, "Learning to predict by the methods of temporal
 * differences"): the search's own score, blended with the target of the next position. */
static const float LAMBDA = 0.85F;

void sample_position(const sample_set *set, const sample *item, int back, position *pos)
{
    const played_game *played = sample_game(set, item);
    row_game game;
    replay_until(played, item->move - back, &game);
    qs_position_init(pos, &set->tables[played->rules], &game);
}

int sample_moves(const sample_set *set, const sample *item, position *pos, int16_t *points)
{
    int best = sample_game(set, item)->moves[item->move].best, count = 0;
    int listed = is_threatened(pos) ? qs_moves_forced(pos, points) : qs_moves_near(pos, points);
    for (int i = 0; i < listed; i++) {
        int16_t point = points[i];
        if (!position_is_legal(pos, point))
            continue;
        int place = point == best ? 0 : count;
        points[count++] = points[place];
        points[place] = point;
    }
    return count && points[0] == best ? count : 0;
}

static void choose_targets(const sample_set *set, sample *item, position *pos)
{
    static vcf_solver vcf;
    if (quick_win_plies(pos) || position_threats(pos, opponent(pos->turn)) & MAKES_FIVE)
        return;
    int16_t points[MAX_POINTS];
    item->has_policy_target = !is_loss(sample_game(set, item)->moves[item->move].score) &&
                              sample_moves(set, item, pos, points) > 1;
    static node_meter meter;
    meter = unlimited_meter();
    vcf.pos = pos;
    vcf.meter = &meter;
    item->has_value_target = !qs_vcf_find(&vcf, pos->turn, 0, default_tuning(false).leaf_vcf_nodes);
}

/* Gives each searched move its value target, and returns the first such move. */
static int find_value_targets(const played_game *played, float *targets)
{
    bool is_won = played->result == QS_BLACK_WON || played->result == QS_WHITE_WON;
    float later = is_won ? 0 : 0.5F;
    int i = played->length - 1;
    for (; i >= 0 && played->moves[i].best != QS_NO_POINT; i--) {
        searched_move move = played->moves[i];
        targets[i] = 1 / (1 + expf((float)-move.score / QS_SCORE_PER_LOGIT));
        /* What follows an exploratory move says nothing of the position before it. */
        if (move.played == move.best && !is_decisive(move.score))
            targets[i] += LAMBDA * (1 - later - targets[i]);
        later = targets[i];
    }
    return i + 1;
}

static void add_samples(sample_set *set, int game)
{
    static position pos;
    const played_game *played = &set->played.games[game];
    float targets[MAX_POINTS];
    for (int first = find_value_targets(played, targets), i = first; i < played->length; i++) {
        sample item = {targets[i], game, (int16_t)i};
        if (i == first || pos.ply == MAX_PLY)
            sample_position(set, &item, 0, &pos);
        else
            qs_position_play(&pos, played->moves[i - 1].played);
        choose_targets(set, &item, &pos);
        if (item.has_value_target || item.has_policy_target)
            set->samples[set->count++] = item;
    }
}

sample_set *samples_read(char *const *paths, int count)
{
    sample_set *set = grown(NULL, sizeof *set);
    set->played = (game_set){0};
    set->samples = NULL;
    set->count = 0;
    for (int i = 0; i < count; i++) {
        if (!game_set_read(&set->played, paths[i])) {
            samples_free(set);
            return NULL;
        }
    }
    for (qs_rules rules = 0; rules < RULE_SETS; rules++)
        qs_patterns_derive(&set->tables[rules], rules, qs_kernels_fastest());
    size_t moves = 1;
    for (size_t game = 0; game < set->played.count; game++)
        moves += (size_t)set->played.games[game].length;
    set->samples = grown(NULL, moves * sizeof(sample));
    for (size_t game = 0; game < set->played.count; game++)
        add_samples(set, (int)game);
    return set;
}

void samples_free(sample_set *set)
{
    game_set_free(&set->played);
    free(set->samples);
    free(set);
}
