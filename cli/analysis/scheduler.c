/* Preemptive priority scheduling, with fair queueing of time slices for long searches.
 *
 * A position that has left the queue has a slot, with an engine to itself. There are more slots
 * than worker threads, so a worker may pause one search for another. The engine keeps its tree
 * meanwhile.
 *
 * Ordinary searches go in order of priority, and an urgent one pauses one that is less so. A long
 * search, such as a GUI's pondering, would starve all below it. So it stands outside that order,
 * and takes turns with whatever else is ready. */
#include "cli/analysis/scheduler.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "cli/analysis/queue.h"
#include "cli/analysis/reply.h"
#include "cli/analysis/search.h"
#include "cli/setup/setup.h"
#include "host/system.h"

enum {
    LONG_VISITS = 10000, /* a search is long if its limits allow both of these */
    LONG_MS = 5000,
    SLICE_MS = 100,
    SPARE_SLOTS = 3, /* for each kind of search, beyond one for each worker */
    MAX_OPEN_BYTES = 64 << 20,
};

typedef struct slot {
    scheduler *scheduler;
    qs_engine *engine; /* made when first needed */
    bool needs_clearing;

    position position;
    position_search search;
    bool is_running, is_terminated;
    int64_t slice_start_ms;
    /* The lowest runs next. It outlasts the position, so a stream of tiny searches gets its share.
     */
    int64_t virtual_ms;
} slot;

struct scheduler {
    options opts;
    int worker_count;
    pthread_t workers[QS_MAX_THREADS];

    pthread_mutex_t lock; /* of all below, and of the slots but for a running one's search */
    pthread_cond_t changed;
    position_queue queues[2]; /* ordinary and long */
    int query_count[2];       /* with those whose last turns are being searched */
    size_t query_bytes;
    uint64_t arrivals;
    int64_t virtual_ms; /* at which the latest slice began */
    bool is_closed;
    int slot_count;
    slot slots[];
};

#define FOR_EACH_SLOT(each, self)                                                                  \
    for (slot * (each) = (self)->slots; (each) < (self)->slots + (self)->slot_count; (each)++)

/* The slots. */

static bool is_held_up(scheduler *self, position wanted)
{
    int ahead = 0;
    FOR_EACH_SLOT (each, self)
        ahead += each->position.of && !each->position.of->is_long &&
                 comes_before(each->position, wanted);
    return !wanted.of->is_long && ahead >= self->worker_count;
}

/* The first that is free, whose engine is likeliest to know the game. Null if searches of this kind
 * have their half of the slots. */
static slot *free_slot(scheduler *self, bool is_long)
{
    slot *first = NULL;
    int taken = 0;
    FOR_EACH_SLOT (each, self) {
        taken += each->position.of && each->position.of->is_long == is_long;
        first = first || each->position.of ? first : each;
    }
    return taken < self->slot_count / 2 ? first : NULL;
}

static void fill_slots(scheduler *self, bool is_long)
{
    for (slot *taken; (taken = free_slot(self, is_long));) {
        position next = queue_first(&self->queues[is_long]);
        if (!next.of || is_held_up(self, next))
            return;
        queue_remove_first(&self->queues[is_long]);
        next.of->searching++;
        taken->position = next;
        taken->search = search_begin(next.of->query, next.turn.number);
        taken->is_terminated = false;
    }
}

static void close_if_finished(scheduler *self, open_query *opened)
{
    if (opened->searching || has_turns_left(opened))
        return;
    self->query_count[opened->is_long]--;
    self->query_bytes -= query_bytes(opened->query);
    query_free(opened->query);
    free(opened);
}

static void vacate(slot *ended)
{
    ended->position.of->searching--;
    close_if_finished(ended->scheduler, ended->position.of);
    ended->position.of = NULL;
}

static void reschedule(scheduler *self)
{
    fill_slots(self, false);
    fill_slots(self, true);
    pthread_cond_broadcast(&self->changed);
}

/* The workers. */

static slot *next_to_run(scheduler *self)
{
    slot *next = NULL;
    FOR_EACH_SLOT (each, self)
        if (each->position.of && !each->is_running &&
            (!next || each->virtual_ms < next->virtual_ms) && !is_held_up(self, each->position))
            next = each;
    return next;
}

static bool should_pause(void *context)
{
    slot *own = context;
    scheduler *self = own->scheduler;
    pthread_mutex_lock(&self->lock);
    bool has_had_slice = qs_host_now_ms() - own->slice_start_ms >= SLICE_MS;
    bool pauses = own->is_terminated || is_held_up(self, own->position) ||
                  (has_had_slice && next_to_run(self));
    pthread_mutex_unlock(&self->lock);
    return pauses;
}

/* The lock is held before and after. */
static void run_slice(scheduler *self, slot *own)
{
    if (!own->engine)
        own->engine = setup_engine(&self->opts, self->opts.weights);
    bool clears = own->needs_clearing && !own->search.report;
    own->needs_clearing &= !clears;
    own->is_running = true;
    own->slice_start_ms = qs_host_now_ms();
    self->virtual_ms = own->virtual_ms > self->virtual_ms ? own->virtual_ms : self->virtual_ms;
    own->virtual_ms = self->virtual_ms;
    pthread_mutex_unlock(&self->lock);

    if (clears)
        qs_engine_clear(own->engine);
    bool is_done = search_run(&own->search, own->engine, should_pause, own);
    if (is_done)
        search_end(&own->search);

    pthread_mutex_lock(&self->lock);
    /* A search runs past its slice only while no other is waiting, which costs it nothing. */
    int64_t spent_ms = qs_host_now_ms() - own->slice_start_ms;
    own->virtual_ms += spent_ms < SLICE_MS ? spent_ms + 1 : SLICE_MS;
    own->is_running = false;
    if (!is_done && own->is_terminated)
        search_end(&own->search);
    if (is_done || own->is_terminated)
        vacate(own);
    reschedule(self);
}

static void *work(void *argument)
{
    scheduler *self = argument;
    pthread_mutex_lock(&self->lock);
    while (!self->is_closed) {
        slot *next = next_to_run(self);
        if (next)
            run_slice(self, next);
        else
            pthread_cond_wait(&self->changed, &self->lock);
    }
    pthread_mutex_unlock(&self->lock);
    return NULL;
}

/* The protocol's side. */

scheduler *scheduler_open(const options *opts, const analysis_settings *settings)
{
    int slot_count = 2 * (settings->analysis_threads + SPARE_SLOTS);
    scheduler *self = allocated(calloc(1, sizeof *self + (size_t)slot_count * sizeof(slot)));
    self->opts = *opts;
    self->opts.board.rules = QS_PLAY_GO_RULES;
    self->opts.engine.threads = settings->search_threads;
    self->worker_count = settings->analysis_threads;
    self->slot_count = slot_count;
    pthread_mutex_init(&self->lock, NULL);
    pthread_cond_init(&self->changed, NULL);
    FOR_EACH_SLOT (each, self)
        each->scheduler = self;
    self->slots->engine = setup_engine(&self->opts, opts->weights);
    for (int i = 0; i < self->worker_count; i++)
        if (pthread_create(&self->workers[i], NULL, work, self) != 0)
            die(BAD_INPUT, "cannot start a thread");
    return self;
}

void scheduler_close(scheduler *self)
{
    pthread_mutex_lock(&self->lock);
    while (self->query_count[false] || self->query_count[true])
        pthread_cond_wait(&self->changed, &self->lock);
    self->is_closed = true;
    pthread_cond_broadcast(&self->changed);
    pthread_mutex_unlock(&self->lock);
    for (int i = 0; i < self->worker_count; i++)
        pthread_join(self->workers[i], NULL);
    FOR_EACH_SLOT (each, self)
        qs_engine_destroy(each->engine);
    pthread_cond_destroy(&self->changed);
    pthread_mutex_destroy(&self->lock);
    free(self);
}

static bool is_full(const scheduler *self)
{
    return self->query_count[false] + self->query_count[true] >= MAX_OPEN_QUERIES ||
           self->query_bytes >= MAX_OPEN_BYTES;
}

bool scheduler_add(scheduler *self, query *added)
{
    const analysis_settings *limits = &added->settings;
    bool is_long = limits->max_visits >= LONG_VISITS &&
                   (!limits->max_time_ms || limits->max_time_ms >= LONG_MS);
    pthread_mutex_lock(&self->lock);
    while (is_full(self) && self->query_count[false])
        pthread_cond_wait(&self->changed, &self->lock);
    bool has_room = !is_full(self) || !is_long;
    if (has_room && added->turn_count) {
        open_query *opened = allocated(malloc(sizeof *opened));
        *opened = (open_query){added, self->arrivals++, is_long};
        queue_add(&self->queues[is_long], opened);
        self->query_count[is_long]++;
        self->query_bytes += query_bytes(added);
        reschedule(self);
    } else {
        query_free(added);
    }
    pthread_mutex_unlock(&self->lock);
    return has_room;
}

static void drop_queued_turns(open_query *opened, const bool *is_listed)
{
    query *asked = opened->query;
    int kept = opened->started;
    for (int i = opened->started; i < asked->turn_count; i++) {
        if (is_listed[asked->turns[i].number])
            send_no_results(asked, asked->turns[i].number);
        else
            asked->turns[kept++] = asked->turns[i];
    }
    asked->turn_count = kept;
}

/* Builds the queue again, in place, from what is left. */
static void terminate_queued(scheduler *self, position_queue *queue, const json_t *id,
                             const bool *is_listed)
{
    int count = queue->count;
    queue->count = 0;
    for (int i = 0; i < count; i++) {
        open_query *each = queue->heap[i];
        if (!id || json_equal(id, each->query->id))
            drop_queued_turns(each, is_listed);
        if (has_turns_left(each))
            queue_add(queue, each);
        else
            close_if_finished(self, each);
    }
}

void scheduler_terminate(scheduler *self, const json_t *id, const json_t *turns)
{
    bool is_listed[QS_MAX_GO_MOVES];
    memset(is_listed, !turns, sizeof is_listed);
    for (size_t i = 0; i < json_array_size(turns); i++) {
        int64_t turn;
        if (integer_of(json_array_get(turns, i), 0, QS_MAX_GO_MOVES - 1, &turn))
            is_listed[turn] = true;
    }
    pthread_mutex_lock(&self->lock);
    terminate_queued(self, &self->queues[false], id, is_listed);
    terminate_queued(self, &self->queues[true], id, is_listed);
    FOR_EACH_SLOT (each, self) {
        position held = each->position;
        if (!held.of || !is_listed[held.turn.number] || (id && !json_equal(id, held.of->query->id)))
            continue;
        each->is_terminated = true;
        if (!each->is_running) {
            search_end(&each->search);
            vacate(each);
        }
    }
    reschedule(self);
    pthread_mutex_unlock(&self->lock);
}

void scheduler_clear_engines(scheduler *self)
{
    pthread_mutex_lock(&self->lock);
    FOR_EACH_SLOT (each, self)
        each->needs_clearing = true;
    pthread_mutex_unlock(&self->lock);
}
