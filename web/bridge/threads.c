/* The engine's threads. Each helper is a worker with an instance of its own, on the same memory. */
#include <stdatomic.h>

#include "web/bridge/bridge.h"

enum { STACK_BYTES = 2 << 20, NAP_NS = 100000, FOREVER = -1 };

static struct {
    _Atomic int32_t round, busy_count;
    int32_t helper_count, count;
    qs_task *task;
    void *argument;
} pool;

#ifdef __wasm__
#define wait_while(word, value, ns) __builtin_wasm_memory_atomic_wait32((int *)(word), value, ns)
#define wake_all(word) __builtin_wasm_memory_atomic_notify((int *)(word), UINT32_MAX)
#else
#define wait_while(word, value, ns) (void)(word)
#define wake_all(word) (void)(word)
#endif

qs_status EXPORT(helper_add)(void)
{
    char *stack = workspace_alloc(STACK_BYTES);
    if (!stack)
        return QS_ERROR_MEMORY;
    reply_number("stackTop", (double)(uintptr_t)(stack + STACK_BYTES));
    reply_number("index", ++pool.helper_count);
    return QS_OK;
}

/* Waits for the round after the one that it has served, and takes its part in it. */
qs_status EXPORT(helper_serve)(void)
{
    while (pool.round == arg_int("served"))
        wait_while(&pool.round, arg_int("served"), FOREVER);
    reply_bool("isDismissed", !pool.task);
    if (pool.task && arg_int("index") < pool.count)
        pool.task(pool.argument, arg_int("index"));
    return QS_OK;
}

qs_status EXPORT(helper_finish)(void)
{
    pool.busy_count--;
    wake_all(&pool.busy_count);
    return QS_OK;
}

qs_status EXPORT(helpers_dismiss)(void)
{
    pool.task = NULL;
    pool.round++;
    wake_all(&pool.round);
    return QS_OK;
}

static void run_parallel(qs_task *task, void *argument, int32_t count)
{
    pool.task = task;
    pool.argument = argument;
    pool.count = count;
    pool.busy_count = pool.helper_count;
    pool.round++;
    wake_all(&pool.round);
    task(argument, 0);
    for (int32_t busy = pool.busy_count; busy; busy = pool.busy_count)
        wait_while(&pool.busy_count, busy, FOREVER);
}

static void nap(void)
{
    wait_while(&(int32_t){0}, 0, NAP_NS);
}

void use_helpers(qs_engine_options *options)
{
    options->threads = 1 + pool.helper_count;
    options->run_parallel = pool.helper_count ? run_parallel : NULL;
    options->nap = pool.helper_count ? nap : NULL;
}
