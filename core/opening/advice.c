#include "opening/advice.h"

#include "base/random.h"
#include "engine/rows.h"

#if !QS_SMALL

enum {
    WHOLE = 1 << 16,         /* shares of the budget are out of this */
    FOURTH_MOVES = 4,        /* that are weighed */
    LIKELY_FOURTH_MOVES = 2, /* the same for each of several third moves */
    OPENINGS_WEIGHED = 6,    /* a seeded choice, so that games differ */
    SOOSYRV_OFFERS = 8,
    YAMAGUCHI_OFFERS = 12, /* the most that the engine declares */
    TARAGUCHI_OFFERS = 10,
};

typedef struct adviser {
    qs_engine *engine;
    const qs_request *request;
    int64_t time_ms;
    row_game game;
    qs_opening opening;
    uint64_t random, nodes;
} adviser;

typedef struct ranking {
    int count;
    qs_candidate moves[QS_MAX_OFFERS];
} ranking;

static uint64_t share_of(uint64_t whole, int share)
{
    uint64_t part = whole / WHOLE * (unsigned)share + whole % WHOLE * (unsigned)share / WHOLE;
    return whole && !part ? 1 : part;
}

static qs_request part_of_budget(const adviser *self, int share)
{
    static const qs_player engine = {sizeof engine, QS_ENGINE};
    const qs_request *whole = self->request;
    return (qs_request){.depth = whole->depth,
                        .nodes = share_of(whole->nodes, share),
                        .time_ms = (int64_t)share_of((uint64_t)self->time_ms, share),
                        .level = whole->level,
                        .should_stop = whole->should_stop,
                        .context = whole->context,
                        .player = &engine,
                        .seed = whole->seed,
                        .distinct = true};
}

/* Searches the moves that the step allows: the best so many, or with 0 the most balanced. */
static ranking search(adviser *self, int lines, int share)
{
    const row_grid *grid = &self->game.grid;
    const qs_opening *opening = &self->opening;
    point_set offers = {0};
    for (int i = 0; i < opening->offer_count && opening->stone_count == 4; i++)
        set_add(&offers, opening->offers[i]);
    unsigned symmetries = qs_grid_symmetries(grid);
    qs_point excluded[MAX_POINTS];
    qs_request request = part_of_budget(self, share);
    request.lines = lines;
    request.balance = !lines;
    request.excluded = excluded;
    for (int point = 0; point < POINT_LIMIT; point++)
        if (grid->stones[point] == QS_EMPTY &&
            (opening_allows(opening, QS_CHOOSE)
                 ? !set_has(&offers, point)
                 : !qs_opening_has_room_at(opening, grid, point) || set_has(&offers, point) ||
                       qs_grid_mirror_among(grid, symmetries, point, &offers)))
            excluded[request.excluded_count++] = point;

    const qs_report *report;
    ranking found = {0};
    if (qs_search_rows(self->engine, &self->game, &request, &report) != QS_OK)
        return found;
    self->nodes += report->nodes;
    bool is_black = self->game.turn == QS_BLACK;
    for (; found.count < report->line_count; found.count++) {
        const qs_line *line = report->lines[found.count];
        found.moves[found.count] = (qs_candidate){
            line->moves[0], is_black ? line->score : -line->score,
            is_black ? line->proven : proof_reversed(line->proven), .depth = line->depth};
    }
    return found;
}

static int last_score(const ranking *moves)
{
    return moves->count ? moves->moves[moves->count - 1].score : 0;
}

/* Plays a move to look at what follows, where no limit on the next stone applies. */
static qs_opening look_ahead(adviser *self, int move)
{
    qs_opening before = self->opening;
    qs_row_play(&self->game, move);
    self->opening.nearest = 0;
    self->opening.farthest = QS_MAX_SIZE;
    return before;
}

static void look_back(adviser *self, const qs_opening *before)
{
    qs_row_undo(&self->game);
    self->opening = *before;
}

/* Keeps a list in the order of a cost, which `sign` makes of the score: 0 means its distance from
 * balance. */
static int cost_of(qs_candidate move, int sign)
{
    return sign ? sign * move.score : abs_int(move.score);
}

static void insert(ranking *list, qs_candidate move, int sign)
{
    int place = list->count++;
    for (; place && cost_of(list->moves[place - 1], sign) > cost_of(move, sign); place--)
        list->moves[place] = list->moves[place - 1];
    list->moves[place] = move;
}

/* The number of offers that comes nearest to balance, with its score. */
static qs_candidate fairest_number(const ranking *fifths)
{
    qs_candidate best = {QS_NO_POINT, fifths->moves[0].score, .offers = 1};
    for (int i = 1; i < fifths->count; i++)
        if (abs_int(fifths->moves[i].score) < abs_int(best.score))
            best = (qs_candidate){QS_NO_POINT, fifths->moves[i].score, .offers = i + 1};
    return best;
}

/* What four stones are worth to Black. Under Taraguchi-10, Black can always swap instead of
 * offering, and is then handed a balanced position. */
static qs_candidate weigh_four_stones(adviser *self, int share)
{
    const qs_opening *opening = &self->opening;
    int offers = opening->offers_due             ? opening->offers_due
                 : opening->rule == QS_RIF       ? 2
                 : opening->rule == QS_SOOSYRV_8 ? SOOSYRV_OFFERS
                 : opening->rule == QS_YAMAGUCHI ? YAMAGUCHI_OFFERS
                                                 : TARAGUCHI_OFFERS;
    ranking fifths = search(self, offers, share);
    qs_candidate fairest = fairest_number(&fifths);
    if (opening->rule == QS_TARAGUCHI_10)
        return (qs_candidate){QS_NO_POINT, max_int(last_score(&fifths), abs_int(fairest.score))};
    bool is_open = !opening->offers_due && opening->rule != QS_RIF;
    return is_open ? fairest : (qs_candidate){QS_NO_POINT, last_score(&fifths)};
}

/* White's best fourth moves, each with what it is worth. */
static ranking weigh_fourth_moves(adviser *self, int count, int share)
{
    ranking likely = search(self, count, share / 4), weighed = {0};
    for (int i = 0; i < likely.count; i++) {
        qs_opening before = look_ahead(self, likely.moves[i].move);
        qs_candidate move = weigh_four_stones(self, share / 4 * 3 / likely.count);
        look_back(self, &before);
        move.move = likely.moves[i].move;
        insert(&weighed, move, self->opening.rule != QS_SOOSYRV_8);
    }
    return weighed;
}

/* The fourth moves that may follow a swap. The first tells what three stones are worth to Black,
 * with the number to declare if that comes now. */
static ranking weigh_three_stones(adviser *self, int share)
{
    qs_opening before = self->opening;
    bool declares = before.rule == QS_YAMAGUCHI && !before.offers_due;
    self->opening.nearest = 0;
    self->opening.farthest = before.rule == QS_TARAGUCHI_10 ? 3 : QS_MAX_SIZE;
    ranking best = weigh_fourth_moves(self,
                                      declares         ? 1
                                      : share == WHOLE ? FOURTH_MOVES
                                                       : LIKELY_FOURTH_MOVES,
                                      share);
    self->opening = before;
    return best;
}

static int random_move(adviser *self)
{
    int16_t points[MAX_POINTS];
    int count = 0;
    for (int point = 0; point < POINT_LIMIT; point++)
        if (self->game.grid.stones[point] == QS_EMPTY &&
            qs_opening_has_room_at(&self->opening, &self->game.grid, point))
            points[count++] = (int16_t)point;
    return points[random_below(&self->random, count)];
}

/* A few third moves, the most balanced first. */
static ranking weigh_third_moves(adviser *self)
{
    const row_grid *grid = &self->game.grid;
    unsigned symmetries = qs_grid_symmetries(grid);
    point_set tried = {0};
    ranking weighed = {0};
    while (weighed.count < OPENINGS_WEIGHED) {
        int move = random_move(self);
        if (set_has(&tried, move) || qs_grid_mirror_among(grid, symmetries, move, &tried))
            continue;
        set_add(&tried, move);
        qs_opening before = look_ahead(self, move);
        qs_candidate third = weigh_three_stones(self, WHOLE / OPENINGS_WEIGHED).moves[0];
        look_back(self, &before);
        insert(&weighed,
               (qs_candidate){move, third.score,
                              .offers = before.rule == QS_YAMAGUCHI ? third.offers : 0},
               0);
    }
    return weighed;
}

static void add_action(qs_advice *advice, qs_action_kind kind, int value)
{
    advice->actions[advice->action_count++] = (qs_action){kind, value};
}

static void show(qs_advice *advice, const ranking *moves)
{
    advice->candidate_count = moves->count;
    for (int i = 0; i < moves->count; i++)
        advice->candidates[i] = moves->moves[i];
    advice->score = moves->moves[0].score;
}

static void advise_stone(adviser *self, qs_advice *advice)
{
    const qs_opening *opening = &self->opening;
    int stones = opening->stone_count;
    if (opening->farthest <= 1) {
        add_action(advice, QS_PLACE, random_move(self));
        return;
    }
    ranking moves = opening->rule < QS_SWAP ? search(self, max_int(self->request->lines, 1), WHOLE)
                    : opening->rule < QS_RIF || stones == 4 ? search(self, 0, WHOLE)
                    : stones == 2                           ? weigh_third_moves(self)
                                  : weigh_fourth_moves(self, FOURTH_MOVES, WHOLE);
    show(advice, &moves);
    add_action(advice, QS_PLACE, moves.moves[0].move);
    if (moves.moves[0].offers)
        add_action(advice, QS_DECLARE, moves.moves[0].offers);
}

/* Shows as many as the request asks for, and gives those that are due. */
static ranking show_fifth_moves(adviser *self, int due, qs_advice *advice)
{
    ranking fifths = search(self, clamp_int(self->request->lines, due, QS_MAX_OFFERS), WHOLE);
    show(advice, &fifths);
    fifths.count = min_int(fifths.count, due);
    return fifths;
}

static void add_offers(qs_advice *advice, const ranking *fifths)
{
    advice->score = last_score(fifths);
    for (int i = 0; i < fifths->count; i++)
        add_action(advice, QS_OFFER, fifths->moves[i].move);
}

static void choose_colour(const adviser *self, qs_advice *advice)
{
    bool has_black = self->opening.player == self->opening.black_player;
    bool swaps = has_black ? advice->score < 0 : advice->score > 0;
    add_action(advice, swaps ? QS_SWAP_COLOURS : QS_KEEP_COLOURS, 0);
}

static void advise_swap(adviser *self, qs_advice *advice)
{
    const qs_opening *opening = &self->opening;
    if (opening->rule < QS_RIF || opening->stone_count == 5) {
        advice->score = search(self, 1, WHOLE).moves[0].score;
    } else if (opening->stone_count == 3) {
        ranking fourths = weigh_three_stones(self, WHOLE);
        show(advice, &fourths);
    } else if (opening->stone_count == 4) {
        ranking fifths = show_fifth_moves(self, opening->offers_due, advice);
        advice->score = last_score(&fifths);
        if (opening_allows(opening, QS_OFFER)) {
            int by_swap = fairest_number(&fifths).score;
            if (advice->score > 0 && advice->score >= abs_int(by_swap)) {
                add_offers(advice, &fifths);
            } else { /* whoever has Black must place a stone, and may then be swapped with */
                add_action(advice, QS_SWAP_COLOURS, 0);
                advice->score = by_swap;
            }
            return;
        }
    }
    choose_colour(self, advice);
}

/* The first three stones of Swap and Swap2, and the answer to them in Swap2. */
static void advise_swap2(adviser *self, qs_advice *advice)
{
    qs_point stones[3];
    int32_t count;
    qs_request request = part_of_budget(self, WHOLE / 4 * 3);
    qs_search_swap2(self->engine, &self->game, &request, stones, &count);
    if (count < 2)
        add_action(advice, count ? QS_KEEP_COLOURS : QS_SWAP_COLOURS, 0);
    for (int i = 0; i < count && count >= 2; i++) {
        add_action(advice, QS_PLACE, stones[i]);
        qs_row_play(&self->game, stones[i]);
    }
    advice->score = search(self, 1, WHOLE / 4).moves[0].score;
}

static void advise_choice(adviser *self, qs_advice *advice)
{
    ranking offers = search(self, self->opening.offer_count, WHOLE), worst_first = {0};
    for (int i = 0; i < offers.count; i++)
        insert(&worst_first, offers.moves[i], 1);
    show(advice, &worst_first);
    add_action(advice, QS_CHOOSE, worst_first.moves[0].move);
}

static void advise_number(adviser *self, qs_advice *advice)
{
    qs_candidate best;
    if (self->opening.stone_count == 4) {
        ranking fifths = search(self, self->opening.most_declared, WHOLE);
        show(advice, &fifths);
        best = fairest_number(&fifths);
    } else {
        best = weigh_three_stones(self, WHOLE).moves[0];
    }
    advice->score = best.score;
    add_action(advice, QS_DECLARE, best.offers);
}

void qs_advise(qs_engine *engine, const row_game *game, const qs_opening *opening,
               const qs_request *request, qs_advice *advice)
{
    think_time time = qs_think_time(request, row_moves_to_plan_for(game->empty_points));
    /* In a game there must be time left for the searches to start and stop. */
    int64_t time_ms = request->clock_ms ? time.average_ms : time.limit_ms;
    time_ms -= request->thrifty ? time_ms / 4 : 0;
    adviser self = {engine, request,  time_ms,
                    *game,  *opening, hash_of(request->seed) + (uint64_t)opening->action_count};
    bool has_three_to_place = opening->stone_count == 0 && opening->farthest > 0;
    if (has_three_to_place || (opening->rule == QS_SWAP2 && opening->stone_count == 3)) {
        advise_swap2(&self, advice);
    } else if (opening_allows(opening, QS_SWAP_COLOURS)) {
        advise_swap(&self, advice);
    } else if (opening_allows(opening, QS_PLACE)) {
        advise_stone(&self, advice);
    } else if (opening_allows(opening, QS_DECLARE)) {
        advise_number(&self, advice);
    } else if (opening_allows(opening, QS_CHOOSE)) {
        advise_choice(&self, advice);
    } else {
        ranking fifths =
            show_fifth_moves(&self, opening->offers_due - opening->offer_count, advice);
        add_offers(advice, &fifths);
    }
    advice->nodes = self.nodes;
}

#endif
