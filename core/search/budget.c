#include "search/budget.h"

#include "base/integer.h"

enum {
    USUAL_NODES_PER_MS = 2000,
    NODES_PER_POLL = QS_SMALL ? 64 : 1024,
    MAX_OVERRUN = 3, /* a hard move may take this many shares of the clock */
    SHORTENING_DIVISOR = 8,
    UNLIMITED_SHORTENING_NODES = 2000000,
    SOFT_LIMIT_PERCENT = 55, /* the next depth usually takes about as long as all before it */
};

/* A month. Longer times are cut to it, so that sums and percentages cannot overflow. */
#define MAX_MS INT64_C(2592000000)

static int64_t shorter(int64_t a_ms, int64_t b_ms)
{
    return a_ms < b_ms ? a_ms : b_ms;
}

think_time qs_think_time(const qs_request *request, int moves_left)
{
    int64_t limit_ms = shorter(request->time_ms, MAX_MS);
    int64_t average_ms = limit_ms;
    if (request->clock_ms > 0) {
        int64_t clock_ms = shorter(request->clock_ms, MAX_MS);
        average_ms = clock_ms / max_int(moves_left, 2) + shorter(request->increment_ms, MAX_MS);
        int64_t most_ms = shorter(MAX_OVERRUN * average_ms, clock_ms / 2) + 1;
        limit_ms = limit_ms ? shorter(limit_ms, most_ms) : most_ms;
    }
    return (think_time){shorter(average_ms, limit_ms) * SOFT_LIMIT_PERCENT / 100, limit_ms,
                        average_ms};
}

void qs_budget_start(search_budget *budget, const qs_request *request, int64_t (*now_ms)(void),
                     int moves_left)
{
    budget->request = request;
    budget->now_ms = now_ms;
    budget->start_ms = now_ms ? now_ms() : 0;
    budget->time = qs_think_time(request, moves_left);
    budget->most_nodes = request->nodes;
    relaxed_store(&budget->nodes, 0);
    relaxed_store(&budget->stopped, false);
}

int64_t qs_budget_elapsed_ms(const search_budget *budget)
{
    return budget->now_ms ? budget->now_ms() - budget->start_ms : 0;
}

bool qs_budget_is_late(const search_budget *budget)
{
    return budget->time.limit_ms && qs_budget_elapsed_ms(budget) >= budget->time.limit_ms;
}

bool qs_budget_is_settled(const search_budget *budget, uint64_t margin, uint64_t nodes)
{
    int64_t elapsed_ms = qs_budget_elapsed_ms(budget);
    int64_t left_ms = shorter(budget->time.average_ms, budget->time.limit_ms) - elapsed_ms;
    /* The runner-up would hardly get more than half of the rest. */
    return left_ms <= 0 || 2 * margin * (uint64_t)elapsed_ms > nodes * (uint64_t)left_ms;
}

void qs_budget_part_start(budget_part *part, const search_budget *whole, int divisor,
                          uint64_t most_nodes)
{
    qs_request *request = &part->request;
    *request = *whole->request;
    uint64_t used = relaxed_load(&whole->nodes);
    if (request->nodes)
        request->nodes =
            request->nodes > used ? (request->nodes - used - 1) / (uint64_t)divisor + 1 : 1;
    if (most_nodes)
        limit_nodes(request, most_nodes);
    int64_t left_ms = (whole->time.limit_ms - qs_budget_elapsed_ms(whole)) / divisor;
    request->time_ms = !whole->time.limit_ms ? 0 : left_ms > 0 ? left_ms : 1;
    request->clock_ms = 0;
    request->visits = 0;
    request->on_progress = NULL;
    request->on_node = NULL;
    part->budget.stop_requested = whole->stop_requested;
    qs_budget_start(&part->budget, request, whole->now_ms, 1);
}

void qs_budget_shortening_start(budget_part *part, const search_budget *whole)
{
    bool has_limit = whole->request->nodes || whole->time.limit_ms;
    qs_budget_part_start(part, whole, SHORTENING_DIVISOR,
                         has_limit ? 0 : UNLIMITED_SHORTENING_NODES);
}

void qs_budget_part_finish(const budget_part *part, search_budget *whole)
{
    relaxed_add(&whole->nodes, relaxed_load(&part->budget.nodes));
}

uint64_t qs_budget_expected_nodes(const search_budget *budget)
{
    uint64_t timed = (uint64_t)budget->time.limit_ms * USUAL_NODES_PER_MS;
    uint64_t counted = budget->request->nodes ? budget->request->nodes : UINT64_MAX;
    return timed && timed < counted ? timed : counted;
}

/* Every thread reads the clock, since with more threads than processors the first may not run. */
static bool is_interrupted(const node_meter *meter, int64_t elapsed_ms)
{
    const search_budget *budget = meter->budget;
    const qs_request *request = budget->request;
    if (budget->time.limit_ms && elapsed_ms >= budget->time.limit_ms)
        return true;
    if (budget->stop_requested && relaxed_load(budget->stop_requested))
        return true;
    return meter->is_main && request->should_stop && request->should_stop(request->context);
}

static uint64_t nodes_left(const search_budget *budget)
{
    uint64_t allowed = budget->most_nodes, used = relaxed_load(&budget->nodes);
    return !allowed ? UINT64_MAX : used < allowed ? allowed - used : 0;
}

/* Polls come about a millisecond apart, at the thread's own pace. The first nodes can be slow,
 * while they touch fresh memory, so the polls start close together. */
static uint64_t nodes_until_poll(const search_budget *budget, uint64_t nodes, int64_t elapsed_ms)
{
    uint64_t left = nodes_left(budget),
             gap = 1 + nodes / (uint64_t)(elapsed_ms > 4 ? elapsed_ms : 4);
    gap = gap < NODES_PER_POLL ? gap : NODES_PER_POLL;
    return left < gap ? left : gap;
}

node_meter qs_meter_start(search_budget *budget, bool is_main)
{
    return (node_meter){
        .budget = budget, .next_poll = nodes_until_poll(budget, 0, 0), .is_main = is_main};
}

void qs_meter_flush(node_meter *meter)
{
    relaxed_add(&meter->budget->nodes, meter->nodes - meter->flushed);
    meter->flushed = meter->nodes;
}

void qs_meter_poll(node_meter *meter)
{
    search_budget *budget = meter->budget;
    qs_meter_flush(meter);
    int64_t elapsed_ms = qs_budget_elapsed_ms(budget);
    if (!nodes_left(budget) || is_interrupted(meter, elapsed_ms))
        relaxed_store(&budget->stopped, true);
    meter->stopped = relaxed_load(&budget->stopped);
    meter->next_poll = meter->nodes + nodes_until_poll(budget, meter->nodes, elapsed_ms);
}
