#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for sched_getaffinity */
#include "host/system.h"

#include <pthread.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#ifdef _WIN32
#include <windows.h>
#else
#include <sys/mman.h>
#include <unistd.h>
#endif

/* Some systems' default is less than the deepest search needs. */
enum { THREAD_STACK_BYTES = 1 << 20 };

enum { NAP_NS = 100000 };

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

void qs_host_nap(void)
{
    nanosleep(&(struct timespec){.tv_nsec = NAP_NS}, NULL);
}

#ifdef __linux__
/* A container's share of time, in whole processors; 0 if it has no limit. */
static long quota_processors(void)
{
    char line[64] = "", *rest;
    FILE *file = fopen("/sys/fs/cgroup/cpu.max", "re");
    if (!file)
        return 0;
    bool is_read = fgets(line, sizeof line, file);
    fclose(file);
    long quota = strtol(line, &rest, 10), period = strtol(rest, NULL, 10);
    return is_read && period > 0 ? (quota + period - 1) / period : 0;
}
#endif

int qs_host_processors(void)
{
#ifdef _WIN32
    long count = pthread_num_processors_np();
#elif defined __linux__
    cpu_set_t allowed;
    long count = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                     ? CPU_COUNT(&allowed)
                     : sysconf(_SC_NPROCESSORS_ONLN);
    long quota = quota_processors();
    count = quota > 0 && quota < count ? quota : count;
#else
    long count = sysconf(_SC_NPROCESSORS_ONLN);
#endif
    return count < 1 ? 1 : count > QS_MAX_THREADS ? QS_MAX_THREADS : (int)count;
}

#ifdef _WIN32
void *qs_host_reserve(size_t size)
{
    return VirtualAlloc(NULL, size, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
}

void qs_host_release(void *memory, size_t size)
{
    (void)size;
    VirtualFree(memory, 0, MEM_RELEASE);
}
#else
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
#endif
