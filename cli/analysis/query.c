#include "cli/analysis/query.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/integer.h"

#define MAX_PRIORITY ((INT64_C(1) << 62) - 1)

enum { USUAL_VISITS = 500, MAX_WARNINGS = 32, MOVE_SLOTS = QS_POINT_LIMIT - QS_PASS };

static int compare_turns(const void *first, const void *second)
{
    const query_turn *a = first, *b = second;
    return a->priority == b->priority ? a->number - b->number : a->priority > b->priority ? -1 : 1;
}

static bool check_priorities(fields request)
{
    const json_t *turns = field(request, "analyzeTurns"), *list = field(request, "priorities");
    if (!check_integers(request, "priorities", -MAX_PRIORITY, MAX_PRIORITY))
        return false;
    if (list && (!turns || json_array_size(list) != json_array_size(turns)))
        return refuse(request, "priorities", "Expected one for each of analyzeTurns");
    return !list || !field(request, "priority") ||
           refuse(request, "priority", "Give priority or priorities, not both");
}

/* A turn that is listed twice is searched once. */
static bool read_turns(query *self, fields request)
{
    int64_t last = self->game.played.count, priority = 0;
    if (!check_integers(request, "analyzeTurns", 0, last) || !check_priorities(request) ||
        !read_integer(request, "priority", -MAX_PRIORITY, MAX_PRIORITY, &priority))
        return false;
    const json_t *listed = field(request, "analyzeTurns");
    size_t count = listed ? json_array_size(listed) : 1;
    if (!count)
        return refuse(request, "analyzeTurns", "Expected at least one turn");
    self->turns = allocated(calloc((size_t)min_int((int)count, (int)last) + 1, sizeof(query_turn)));
    bool is_listed[QS_MAX_GO_MOVES] = {false};
    for (size_t i = count; i-- > 0;) {
        int64_t number = last;
        integer_of(json_array_get(listed, i), 0, last, &number);
        integer_of(json_array_get(field(request, "priorities"), i), -MAX_PRIORITY, MAX_PRIORITY,
                   &priority);
        if (!is_listed[number])
            self->turns[self->turn_count++] = (query_turn){priority, (int)number};
        is_listed[number] = true;
    }
    qsort(self->turns, (size_t)self->turn_count, sizeof(query_turn), compare_turns);
    return true;
}

static bool read_limits(analysis_settings *settings, fields request)
{
    int64_t pv_length = settings->pv_length;
    if (!read_integer(request, "maxVisits", 1, MAX_VISITS, &settings->max_visits) ||
        !read_integer(request, "analysisPVLen", 1, 1000, &pv_length))
        return false;
    settings->pv_length = (int32_t)pv_length;
    if (!settings->max_visits)
        settings->max_visits =
            settings->max_time_ms || settings->max_playouts ? MAX_VISITS : USUAL_VISITS;
    if (settings->max_playouts && settings->max_playouts < settings->max_visits)
        settings->max_visits = settings->max_playouts;
    return true;
}

static bool read_contents(query *self, fields request)
{
    self->report_interval_s = INFINITY;
    if (!read_number(request, "reportDuringSearchEvery", 0.001, 1e6, &self->report_interval_s))
        return false;
    self->first_report_s = self->report_interval_s;
    return read_number(request, "firstReportDuringSearchAfter", 0.001, 1e6,
                       &self->first_report_s) &&
           read_boolean(request, "includeOwnership", &self->shows_ownership) &&
           read_boolean(request, "includeMovesOwnership", &self->shows_moves_ownership) &&
           read_boolean(request, "includePolicy", &self->shows_policy);
}

/* For how many plies each side must avoid each move. */
typedef struct restrictions {
    int32_t plies[2][MOVE_SLOTS];
    bool has_allowed[2];
} restrictions;

/* One entry of avoidMoves or allowMoves. */
static bool read_restriction(restrictions *all, fields entry, bool allows, const qs_board *board)
{
    const char *name = allows ? "allowMoves" : "avoidMoves";
    const json_t *moves = field(entry, "moves");
    if (!field(entry, "player") || !moves || !field(entry, "untilDepth"))
        return refuse(entry, name, "Expected objects with player, moves and untilDepth");
    qs_colour colour = QS_BLACK;
    int64_t plies = 0;
    if (!read_colour(entry, "player", &colour) ||
        !read_integer(entry, "untilDepth", 1, 1000000000, &plies))
        return false;
    if (!json_is_array(moves))
        return refuse(entry, "moves", "Expected a list of points in %s", name);
    if (all->has_allowed[colour])
        return refuse(entry, name, "Expected at most one entry for each player");
    all->has_allowed[colour] = allows;
    for (int i = 0; allows && i < MOVE_SLOTS; i++)
        all->plies[colour][i] = (int32_t)plies;
    for (size_t i = 0; i < json_array_size(moves); i++) {
        qs_point point;
        if (!read_point(entry, "moves", board, json_array_get(moves, i), &point))
            return false;
        all->plies[colour][point - QS_PASS] = allows ? 0 : (int32_t)plies;
    }
    return true;
}

static void list_avoided(query *self, const restrictions *all)
{
    int width = self->game.width, area = width * self->game.height;
    self->avoided = allocated(calloc(2 * ((size_t)area + 1), sizeof *self->avoided));
    for (qs_colour colour = QS_BLACK; colour <= QS_WHITE; colour++)
        for (int i = 0; i <= area; i++) {
            qs_point point = i < area ? QS_POINT(i % width, i / width) : QS_PASS;
            int32_t plies = all->plies[colour][point - QS_PASS];
            if (plies)
                self->avoided[self->avoided_count++] = (qs_avoided_move){point, colour, plies};
        }
}

static bool read_restrictions(query *self, fields request)
{
    bool allows = field(request, "allowMoves");
    const char *name = allows ? "allowMoves" : "avoidMoves";
    const json_t *entries = field(request, name);
    if (!entries)
        return true;
    if (allows && field(request, "avoidMoves"))
        return refuse(request, name, "Give allowMoves or avoidMoves, not both");
    if (!json_is_array(entries))
        return refuse(request, name, "Expected a list");
    restrictions all = {0};
    qs_board *board = game_board(&self->game, 0, false);
    bool is_read = true;
    for (size_t i = 0; is_read && i < json_array_size(entries); i++)
        is_read =
            read_restriction(&all, (fields){json_array_get(entries, i), request.id}, allows, board);
    qs_board_destroy(board);
    list_avoided(self, &all);
    return is_read;
}

static bool is_among(const char *name, const char *const *names)
{
    while (*names && strcmp(*names, name) != 0)
        names++;
    return *names;
}

static void warn_of_unused(fields request)
{
    /* clang-format off */
    static const char *const used[] = {
        "id", "boardXSize", "boardYSize", "initialStones", "moves", "initialPlayer", "rules",
        "komi", "whiteHandicapBonus", "analyzeTurns", "priority", "priorities", "overrideSettings",
        "maxVisits", "analysisPVLen", "includeOwnership", "includeMovesOwnership", "includePolicy",
        "reportDuringSearchEvery", "firstReportDuringSearchAfter", "avoidMoves", "allowMoves", NULL};
    static const char *const lacking[] = {
        "includeOwnershipStdev", "includeMovesOwnershipStdev", "includeNoResultValue",
        "includePVVisits", "rootFpuReductionMax", "rootPolicyTemperature", NULL};
    /* clang-format on */
    int count = 0;
    const char *name;
    json_t *value;
    json_object_foreach (request.object, name, value) {
        bool is_lacking = is_among(name, lacking);
        if (is_among(name, used) || (is_lacking && json_is_false(value)) || ++count > MAX_WARNINGS)
            continue;
        warn_of(request, name, "%s; warnUnusedFields=false turns this warning off",
                is_lacking ? "Quinstone does not offer this" : "This field is unknown");
    }
}

query *query_read(fields request, const analysis_settings *usual)
{
    query *self = allocated(malloc(sizeof *self));
    /* A copy, since another thread may be done with the query before this one frees the request. */
    *self = (query){allocated(json_copy(request.id)), .settings = *usual};
    if (!game_read(&self->game, request) || !read_turns(self, request) ||
        !settings_override(&self->settings, request) || !read_limits(&self->settings, request) ||
        !read_contents(self, request) || !read_restrictions(self, request)) {
        query_free(self);
        return NULL;
    }
    if (usual->warns_of_fields)
        warn_of_unused(request);
    return self;
}

void query_free(query *self)
{
    json_decref(self->id);
    game_free(&self->game);
    free(self->turns);
    free(self->avoided);
    free(self);
}

size_t query_bytes(const query *self)
{
    const query_game *game = &self->game;
    size_t moves = (size_t)game->stones.count + (size_t)game->played.count;
    size_t avoidable = self->avoided ? 2 * (size_t)game->width * (size_t)game->height : 0;
    return sizeof *self + json_string_length(self->id) +
           moves * (sizeof(game_move) + sizeof(query_turn)) + avoidable * sizeof *self->avoided;
}
