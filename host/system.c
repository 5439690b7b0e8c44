#include "host/system.h"

#include <pthread.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

/* Some systems' default is less than the deepest search needs. */
enum { THREAD_STACK_BYTES = 1 << 20 };

int64_t qs_host_now_us(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

int64_t qs_host_now_ms(void)
{
    return qs_host_now_us() / 1000;
}

typedef struct helper {
    pthread_t thread;
    qs_task *task;
    void *argument;
    int32_t index;
} helper;

static void *run_helper(void *data)
{
    const helper *self = data;
    self->task(self->argument, self->index);
    return NULL;
}

void qs_host_run_parallel(qs_task *task, void *argument, int32_t count)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, THREAD_STACK_BYTES);
    helper helpers[QS_MAX_THREADS];
    int32_t running = 1;
    for (; running < count; running++) {
        helper *next = &helpers[running];
        *next = (helper){.task = task, .argument = argument, .index = running};
        if (pthread_create(&next->thread, &attributes, run_helper, next) != 0)
            break;
    }
    pthread_attr_destroy(&attributes);
    task(argument, 0);
    while (--running > 0)
        pthread_join(helpers[running].thread, NULL);
}

int qs_host_processors(void)
{
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count < 1 ? 1 : count > QS_MAX_THREADS ? QS_MAX_THREADS : (int)count;
}

void *qs_host_reserve(size_t size)
{
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED)
        return NULL;
#ifdef MADV_HUGEPAGE
    madvise(memory, size, MADV_HUGEPAGE); /* the table is read at random */
#endif
    return memory;
}

void qs_host_release(void *memory, size_t size)
{
    munmap(memory, size);
}
