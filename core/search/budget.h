/* Search limits and time management. Threads share one budget, and each counts its nodes on a meter
 * of its own, which polls the budget now and then. */
#ifndef QS_SEARCH_BUDGET_H
#define QS_SEARCH_BUDGET_H

#include <quinstone/engine.h>

#include "base/atomic.h"

typedef struct think_time {
    int64_t soft_limit_ms; /* a thrifty search starts no new iteration after about this */
    int64_t limit_ms;      /* the hard limit; 0 is none */
    int64_t average_ms;    /* what a move may take on average */
} think_time;

/* How long to think, when the side to move plans for `moves_left` more moves. */
think_time qs_think_time(const qs_request *request, int moves_left);

typedef struct search_budget {
    const qs_request *request;
    int64_t (*now_ms)(void); /* may be null */
    int64_t start_ms;
    think_time time;
    uint64_t most_nodes; /* the request's, unless a search tightens it; 0 is no limit */
    relaxed_word nodes;
    relaxed_word stopped;
    const relaxed_word *stop_requested; /* set once, by the budget's owner; may be null */
} search_budget;

void qs_budget_start(search_budget *budget, const qs_request *request, int64_t (*now_ms)(void),
                     int moves_left);
int64_t qs_budget_elapsed_ms(const search_budget *budget);
bool qs_budget_is_late(const search_budget *budget);

static inline bool may_stop_early(const search_budget *budget)
{
    return budget->request->thrifty && budget->time.limit_ms;
}

/* For MCTS, after so many nodes: whether the move has had its time, or the best one is ahead by a
 * margin of visits that will not be made up in what is left. */
bool qs_budget_is_settled(const search_budget *budget, uint64_t margin, uint64_t nodes);

/* Roughly how many nodes one thread will get through, to size a table by. */
uint64_t qs_budget_expected_nodes(const search_budget *budget);

static inline void limit_nodes(qs_request *request, uint64_t most)
{
    if (!request->nodes || request->nodes > most)
        request->nodes = most;
}

/* A part of a budget, for one stage of a search. It reports no progress. */
typedef struct budget_part {
    qs_request request;
    search_budget budget;
} budget_part;

/* Takes what is left, over a divisor, and at most so many nodes unless that is 0. */
void qs_budget_part_start(budget_part *part, const search_budget *whole, int divisor,
                          uint64_t most_nodes);
/* The part that may go on looking for a shorter win, once there is a proof. */
void qs_budget_shortening_start(budget_part *part, const search_budget *whole);
void qs_budget_part_finish(const budget_part *part, search_budget *whole);

/* Most row games are decided early, so they spend early. */
static inline int row_moves_to_plan_for(int empty_points)
{
    return empty_points < 35 ? (empty_points + 1) / 2 : 18;
}

typedef struct node_meter {
    search_budget *budget;
    uint64_t nodes;
    uint64_t flushed; /* the part of `nodes` that the budget knows of */
    uint64_t next_poll;
    bool is_main; /* only the caller's own thread calls back */
    bool stopped;
} node_meter;

node_meter qs_meter_start(search_budget *budget, bool is_main);
void qs_meter_flush(node_meter *meter);

/* Flushes the meter's nodes to the budget, and finds out whether to stop. */
void qs_meter_poll(node_meter *meter);

/* For work that is no part of a search: never stops, and counts toward nothing. */
static inline node_meter unlimited_meter(void)
{
    return (node_meter){.next_poll = UINT64_MAX};
}

/* Stops a search that cannot go on. */
static inline void meter_halt(node_meter *meter)
{
    relaxed_store(&meter->budget->stopped, true);
    meter->stopped = true;
}

static inline void meter_count(node_meter *meter)
{
    if (++meter->nodes >= meter->next_poll)
        qs_meter_poll(meter);
}

#endif
