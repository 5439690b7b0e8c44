/* The positions that wait to be searched: a priority queue of queries, each by its next turn. */
#ifndef QS_CLI_ANALYSIS_QUEUE_H
#define QS_CLI_ANALYSIS_QUEUE_H

#include "cli/analysis/query.h"

enum { MAX_OPEN_QUERIES = 1 << 14 };

typedef struct open_query {
    query *query;
    uint64_t arrival;
    bool is_long;
    int started;   /* its turns before this one have left the queue */
    int searching; /* how many of those have not ended */
} open_query;

static inline bool has_turns_left(const open_query *opened)
{
    return opened->started < opened->query->turn_count;
}

typedef struct position {
    open_query *of; /* null for none */
    query_turn turn;
} position;

/* By priority, then by arrival, then by turn. */
bool comes_before(position a, position b);

typedef struct position_queue {
    open_query *heap[MAX_OPEN_QUERIES];
    int count;
} position_queue;

/* The query must have turns left. It writes no further into the heap than the new count. */
void queue_add(position_queue *self, open_query *added);

position queue_first(const position_queue *self);
void queue_remove_first(position_queue *self);

#endif
