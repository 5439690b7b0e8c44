#include "opening/rules.h"

#if !QS_SMALL

enum { MIN_OPENING_SIDE = 9, ANYWHERE = QS_MAX_SIZE, MAX_STEPS = 13, TARAGUCHI_OFFERS = 10 };

/* Who takes a step. */
enum { OWNER /* of the colour to move */, SAME_PLAYER, OTHER_PLAYER };

typedef struct rule_step {
    uint8_t allowed; /* 0 ends the opening */
    uint8_t player;
    uint8_t farthest, nearest; /* for a stone */
    uint8_t number;            /* of offers; or the most that may be declared */
    uint8_t branch;            /* the step after a stone or an offer, where a swap is allowed too */
} rule_step;

/* clang-format off */
#define SWAPS (1 << QS_SWAP_COLOURS | 1 << QS_KEEP_COLOURS)
#define STONE(player, ...) {1 << QS_PLACE, player, __VA_ARGS__}
#define SWAP               {SWAPS, OTHER_PLAYER}
#define DECLARE(most)      {1 << QS_DECLARE, SAME_PLAYER, .number = (most)}
#define OFFER(count)       {1 << QS_OFFER, OWNER, .number = (count)}, {1 << QS_CHOOSE, OTHER_PLAYER}
#define THREE_STONES       STONE(OWNER, ANYWHERE), STONE(SAME_PLAYER, ANYWHERE), STONE(SAME_PLAYER, ANYWHERE)
#define RENJU_OPENING      STONE(OWNER, 0), STONE(SAME_PLAYER, 1), STONE(SAME_PLAYER, 2)

static const struct {
    char name[14];
    rule_step steps[MAX_STEPS];
} rules[] = {
    [QS_FREE_OPENING] = {"free"},
    [QS_PRO] = {"pro", {STONE(OWNER, 0), STONE(OWNER, ANYWHERE), STONE(OWNER, ANYWHERE, 3)}},
    [QS_LONG_PRO] = {"long-pro", {STONE(OWNER, 0), STONE(OWNER, ANYWHERE), STONE(OWNER, ANYWHERE, 4)}},
    [QS_SWAP] = {"swap", {THREE_STONES, SWAP}},
    [QS_SWAP2] = {"swap2", {THREE_STONES, {SWAPS | 1 << QS_PLACE, OTHER_PLAYER, ANYWHERE, .branch = 5}, {0},
        STONE(SAME_PLAYER, ANYWHERE), SWAP}},
    [QS_RIF] = {"rif", {RENJU_OPENING, SWAP, STONE(OWNER, ANYWHERE), OFFER(2)}},
    [QS_YAMAGUCHI] = {"yamaguchi", {RENJU_OPENING, DECLARE(QS_MAX_OFFERS), SWAP, STONE(OWNER, ANYWHERE), OFFER(0)}},
    [QS_SOOSYRV_8] = {"soosyrv-8", {RENJU_OPENING, SWAP, STONE(OWNER, ANYWHERE), DECLARE(8), SWAP, OFFER(0)}},
    [QS_TARAGUCHI_10] = {"taraguchi-10", {STONE(OWNER, 0), SWAP, STONE(OWNER, 1), SWAP, STONE(OWNER, 2), SWAP,
        STONE(OWNER, 3), {SWAPS | 1 << QS_OFFER, OTHER_PLAYER, .number = TARAGUCHI_OFFERS, .branch = 11},
        STONE(OWNER, 4), SWAP, {0}, OFFER(TARAGUCHI_OFFERS)}},
};
/* clang-format on */

const char *qs_opening_rule_title(qs_opening_rule rule)
{
    return rule >= 0 && rule < COUNT_OF(rules) ? rules[rule].name : NULL;
}

static rule_step step_of(const qs_opening *opening)
{
    return opening->step < MAX_STEPS ? rules[opening->rule].steps[opening->step] : (rule_step){0};
}

static void go_to_step(qs_opening *opening, int index)
{
    opening->step = index;
    rule_step step = step_of(opening);
    opening->allowed = step.allowed;
    opening->player = step.player == OWNER ? opening->black_player ^ opening->stone_count % 2
                                           : opening->player ^ (step.player == OTHER_PLAYER);
    opening->nearest = step.nearest;
    opening->farthest = opening_allows(opening, QS_PLACE) ? step.farthest : ANYWHERE;
    opening->most_declared = opening_allows(opening, QS_DECLARE) ? step.number : 0;
    if (opening_allows(opening, QS_OFFER) && step.number)
        opening->offers_due = step.number;
}

qs_status qs_opening_begin(qs_opening *opening, qs_opening_rule rule, const row_game *game)
{
    const row_grid *grid = &game->grid;
    if (rule != QS_FREE_OPENING &&
        (grid->k != 5 || min_int(grid->width, grid->height) < MIN_OPENING_SIDE ||
         game->empty_points != grid->width * grid->height || game->turn != QS_BLACK))
        return QS_ERROR_UNSUPPORTED;
    *opening = (qs_opening){sizeof *opening, rule};
    go_to_step(opening, 0);
    return QS_OK;
}

bool qs_opening_has_room_at(const qs_opening *opening, const row_grid *grid, int point)
{
    int distance = max_int(abs_int(point_x(point) - grid->width / 2),
                           abs_int(point_y(point) - grid->height / 2));
    return distance >= opening->nearest && distance <= opening->farthest;
}

static point_set offered(const qs_opening *opening)
{
    point_set offers = {0};
    for (int i = 0; i < opening->offer_count; i++)
        set_add(&offers, opening->offers[i]);
    return offers;
}

static qs_status check_action(const qs_opening *opening, const row_grid *grid, qs_action action)
{
    if (!opening_allows(opening, action.kind))
        return QS_ERROR_OPENING_RULE;
    if (action.kind == QS_SWAP_COLOURS || action.kind == QS_KEEP_COLOURS)
        return QS_OK;
    int value = action.value;
    if (action.kind == QS_DECLARE)
        return value >= 1 && value <= opening->most_declared ? QS_OK : QS_ERROR_OPENING_RULE;
    if (grid_at(grid, value) != QS_EMPTY)
        return grid_at(grid, value) == OFF_BOARD ? QS_ERROR_OFF_BOARD : QS_ERROR_OCCUPIED;
    point_set offers = offered(opening);
    bool is_allowed =
        action.kind == QS_PLACE ? qs_opening_has_room_at(opening, grid, value)
        : action.kind == QS_CHOOSE
            ? set_has(&offers, value)
            : !set_has(&offers, value) &&
                  !qs_grid_mirror_among(grid, qs_grid_symmetries(grid), value, &offers);
    return is_allowed ? QS_OK : QS_ERROR_OPENING_RULE;
}

qs_status qs_opening_apply(qs_opening *opening, row_game *game, qs_action action)
{
    qs_status status = check_action(opening, &game->grid, action);
    if (status != QS_OK)
        return status;
    rule_step step = step_of(opening);
    int next = opening->step + 1;
    switch (action.kind) {
    case QS_SWAP_COLOURS:
    case QS_KEEP_COLOURS:
        action.value = 0;
        opening->black_player ^= action.kind == QS_SWAP_COLOURS;
        opening->offers_due = step.number ? 0 : opening->offers_due;
        break;
    case QS_DECLARE: opening->offers_due = action.value; break;
    case QS_OFFER:
        opening->offers[opening->offer_count++] = action.value;
        next = step.branch ? step.branch : next - (opening->offer_count < opening->offers_due);
        break;
    default:
        qs_row_play(game, action.value);
        opening->stone_count++;
        next = step.branch ? step.branch : next;
    }
    opening->actions[opening->action_count++] = action;
    go_to_step(opening, next);
    return QS_OK;
}

/* False if the story does not tell. */
static bool next_in_story(const qs_opening *opening, const opening_story *story, const char **swaps,
                          qs_action *action)
{
    bool has_move = opening->stone_count < story->move_count;
    int move = has_move ? story->moves[opening->stone_count] : QS_NO_POINT;
    char swap = (char)(*swaps ? **swaps : has_move ? '-' : 0);
    if (opening_allows(opening, QS_OFFER) && opening->offer_count < story->offer_count) {
        *action = (qs_action){QS_OFFER, story->offers[opening->offer_count]};
    } else if (opening_allows(opening, QS_OFFER) && !*swaps) {
        return false; /* the fifth move may have been one of ten */
    } else if (opening_allows(opening, QS_SWAP_COLOURS)) {
        if (*swaps && swap)
            ++*swaps;
        *action = (qs_action){swap == '+'   ? QS_PLACE
                              : swap == '-' ? QS_KEEP_COLOURS
                                            : QS_SWAP_COLOURS,
                              move};
        return swap == '+' ? has_move : swap;
    } else if (opening_allows(opening, QS_DECLARE)) {
        *action = (qs_action){QS_DECLARE, story->declared ? story->declared : story->offer_count};
        return action->value;
    } else {
        *action = (qs_action){opening_allows(opening, QS_CHOOSE) ? QS_CHOOSE : QS_PLACE, move};
        return has_move && opening_allows(opening, action->kind);
    }
    return true;
}

qs_status qs_opening_retell(qs_opening *opening, row_game *game, const opening_story *story)
{
    const char *swaps = story->swaps;
    qs_status status = QS_OK;
    for (qs_action action; status == QS_OK && next_in_story(opening, story, &swaps, &action);)
        status = qs_opening_apply(opening, game, action);
    return status;
}

#endif
