/* What the core asks of an operating system. */
#ifndef QS_HOST_SYSTEM_H
#define QS_HOST_SYSTEM_H

#include <quinstone/engine.h>

int64_t qs_host_now_us(void);
int64_t qs_host_now_ms(void);
void qs_host_run_parallel(qs_task *task, void *argument, int32_t count);
void qs_host_nap(void);

/* Those that this process may use. */
int qs_host_processors(void);

/* Zeroed memory that costs nothing until it is touched, or null. */
void *qs_host_reserve(size_t size);
void qs_host_release(void *memory, size_t size);

#endif
