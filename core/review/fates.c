/* Each stone is held to be alive or dead, by its ownership. That is noisy, and swings with the turn
 * while both sides ignore a fight, so a change of fate is subject to hysteresis and debouncing: the
 * ownership must be well on the other side, and stay there for a few moves. One that does not last
 * counts only if a mistake explains it, and only once for the same stones. */
#include "review/fates.h"

#include <quinstone/score.h>

#include "base/regions.h"
#include "go/life/ownership.h"
#include "review/comments.h"

#if !QS_SMALL
enum {
    CLEAR_OWNERSHIP = QS_SURE / 2,
    LASTING_POSITIONS = 4,
};

typedef struct fate_tracker {
    game_review *review;
    int colour;
    point_set held[2];  /* the stones that are held to be dead, and alive */
    point_set forgiven; /* those that have had a change that did not last */
} fate_tracker;

/* From -QS_SURE, dead, to QS_SURE, alive. */
static int vitality(const fate_tracker *self, const review_step *step, const point_set *stones)
{
    return qs_ownership_mean(step->go->ownership, stones, self->colour);
}

static int count_shared(const point_set *a, const point_set *b)
{
    point_set both = qs_set_and(a, b);
    return qs_set_count(&both);
}

static void hold(fate_tracker *self, const point_set *stones, bool lives)
{
    self->held[lives] = qs_set_or(&self->held[lives], stones);
    self->held[!lives] = qs_set_minus(&self->held[!lives], stones);
}

/* Brings the fates up to the position before a step's move: a chain has that of most of its stones,
 * and a new one what its ownership says. Gives the chains that the move tips toward death and life.
 */
static void find_tipped_chains(fate_tracker *self, const review_step *step, point_set tipped[2])
{
    point_set rest = step[-1].go->stones[self->colour], chain;
    for (int lives = 0; lives < 2; lives++) {
        self->held[lives] = qs_set_and(&self->held[lives], &rest);
        tipped[lives] = (point_set){0};
    }
    while (qs_set_pop_component(&rest, &chain)) {
        int votes =
            count_shared(&chain, &self->held[true]) - count_shared(&chain, &self->held[false]);
        bool lives = (votes ? votes : vitality(self, step - 1, &chain)) >= 0;
        hold(self, &chain, lives);
        if (lives != (vitality(self, step, &chain) >= 0))
            tipped[!lives] = qs_set_or(&tipped[!lives], &chain);
    }
}

static bool lasts(const fate_tracker *self, const review_step *step, const point_set *group,
                  int sign)
{
    const review_step *last = self->review->steps + self->review->info.move_count;
    int sum = sign * vitality(self, step, group), count = 1;
    if (sum < CLEAR_OWNERSHIP / 2)
        return false;
    for (; count < LASTING_POSITIONS && step < last && has_both_values(++step); count++) {
        int value = sign * vitality(self, step, group);
        if (value <= 0)
            return false;
        sum += value;
    }
    return sum >= count * CLEAR_OWNERSHIP;
}

static bool is_new_fate(fate_tracker *self, const review_step *step, const point_set *group,
                        bool lives)
{
    int sign = lives ? 1 : -1;
    if (sign * vitality(self, step, group) <= sign * vitality(self, step - 1, group))
        return false;
    if (lasts(self, step, group, sign))
        return true;
    bool harms_mover = lives != (step->info.colour == self->colour);
    if (!step->info.verdict || !harms_mover || qs_set_intersects(group, &self->forgiven) ||
        sign * vitality(self, step, group) < CLEAR_OWNERSHIP)
        return false;
    self->forgiven = qs_set_or(&self->forgiven, group);
    return true;
}

/* Part of a group may clearly change while the rest only wavers. */
static point_set chains_with_new_fate(fate_tracker *self, const review_step *step, point_set group,
                                      bool lives)
{
    point_set changed = {0};
    for (point_set chain; qs_set_pop_component(&group, &chain);)
        if (abs_int(vitality(self, step, &chain)) >= CLEAR_OWNERSHIP &&
            is_new_fate(self, step, &chain, lives))
            changed = qs_set_or(&changed, &chain);
    return changed;
}

/* The solver's verdict on the same stones, at or near a step, makes another needless. */
static bool is_known(const game_review *review, const review_step *step, const point_set *group,
                     const qs_fate_change *info)
{
    int number = (int)(step - review->steps), reach = info->exact ? 0 : LASTING_POSITIONS;
    for (int near = max_int(number - reach, 1);
         near <= min_int(number + reach, review->info.move_count); near++) {
        const qs_reviewed_move *move = &review->steps[near].info;
        for (int i = 0; i < move->fate_change_count; i++) {
            const qs_fate_change *other = move->fate_changes[i];
            if (other->exact && (other->lives == info->lives || near == number) &&
                set_has(group, other->stone))
                return true;
        }
    }
    return false;
}

void qs_add_fate_change(game_review *review, review_step *step, point_set group,
                        qs_fate_change info)
{
    go_step *go = step->go;
    int count = step->info.fate_change_count, size = qs_set_count(&group);
    if (!is_notable_group(review, &group) || count == MAX_FATE_CHANGES ||
        is_known(review, step, &group, &info))
        return;
    qs_point *stones = go->changed_stones;
    for (int i = 0; i < count; i++)
        stones += go->changes[i].info.stone_count;
    if (stones + size > go->changed_stones + MAX_POINTS)
        return;
    point_set largest = qs_set_largest_component(group);
    info.stone = qs_set_first(&largest);
    info.stones = stones;
    info.stone_count = size;
    info.before = qs_ownership_mean(step[-1].go->ownership, &group, info.colour);
    info.after = qs_ownership_mean(go->ownership, &group, info.colour);
    fate_change *change = &go->changes[count];
    change->info = info;
    for (int i = 0; i < size; i++)
        stones[i] = set_pop(&group);
    qs_describe_fate(review, change);

    for (; count && go->change_order[count - 1]->stone_count < size; count--)
        go->change_order[count] = go->change_order[count - 1];
    go->change_order[count] = &change->info;
    step->info.fate_changes = go->change_order;
    step->info.fate_change_count++;
}

/* Chains that are tipped the same way are one group if at most two points lie between them. */
static void follow_move(fate_tracker *self, review_step *step)
{
    point_set tipped[2];
    find_tipped_chains(self, step, tipped);
    for (int lives = 0; lives < 2; lives++) {
        point_set around = qs_set_near(&tipped[lives], 1), area;
        while (qs_set_pop_component(&around, &area)) {
            point_set group = qs_set_and(&area, &tipped[lives]);
            if (!is_new_fate(self, step, &group, lives))
                group = chains_with_new_fate(self, step, group, lives);
            hold(self, &group, lives);
            qs_add_fate_change(
                self->review, step, group,
                (qs_fate_change){self->colour, lives, .better = QS_NO_POINT, .reply = QS_NO_POINT});
        }
    }
}

/* As verdicts.c does for the lead. */
static void back_up_ownership(game_review *review)
{
    for (review_step *step = review->steps + review->info.move_count; step > review->steps;
         step--) {
        int16_t *before = step[-1].go->ownership, *after = step->go->ownership;
        for (int point = 0; point < QS_POINT(0, review->board.height) && follows_engine(step);
             point++)
            before[point] = (int16_t)((before[point] + after[point]) / 2);
    }
}

void qs_find_fate_changes(game_review *review)
{
    back_up_ownership(review);
    for (int colour = QS_BLACK; colour <= QS_WHITE; colour++) {
        fate_tracker self = {review, colour};
        for (int number = 1; number <= review->info.move_count; number++) {
            if (has_both_values(&review->steps[number]))
                follow_move(&self, &review->steps[number]);
            else
                self = (fate_tracker){review, colour};
        }
    }
}
#endif
