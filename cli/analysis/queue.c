/* A binary heap (Williams, 1964). */
#include "cli/analysis/queue.h"

bool comes_before(position a, position b)
{
    if (a.turn.priority != b.turn.priority)
        return a.turn.priority > b.turn.priority;
    return a.of == b.of ? a.turn.number < b.turn.number : a.of->arrival < b.of->arrival;
}

static position next_of(open_query *opened)
{
    return (position){opened, opened->query->turns[opened->started]};
}

static bool is_above(open_query *a, open_query *b)
{
    return comes_before(next_of(a), next_of(b));
}

void queue_add(position_queue *self, open_query *added)
{
    int place = self->count++;
    for (; place && is_above(added, self->heap[(place - 1) / 2]); place = (place - 1) / 2)
        self->heap[place] = self->heap[(place - 1) / 2];
    self->heap[place] = added;
}

position queue_first(const position_queue *self)
{
    return self->count ? next_of(*self->heap) : (position){0};
}

void queue_remove_first(position_queue *self)
{
    open_query *sinking = *self->heap;
    sinking->started++;
    if (!has_turns_left(sinking))
        sinking = self->heap[--self->count];
    int place = 0;
    for (int child; (child = 2 * place + 1) < self->count; place = child) {
        child += child + 1 < self->count && is_above(self->heap[child + 1], self->heap[child]);
        if (!is_above(self->heap[child], sinking))
            break;
        self->heap[place] = self->heap[child];
    }
    self->heap[place] = sinking;
}
