/* Ctrl-C as a request to finish up. */
#ifndef QS_CLI_INTERRUPT_H
#define QS_CLI_INTERRUPT_H

#include <stdbool.h>

/* From now on Ctrl-C ends a wait for input, and is noted. Forgets any earlier one. */
void catch_interrupts(void);
/* From now on a request to end, or a lost terminal, counts as Ctrl-C. */
void catch_endings(void);
bool was_interrupted(void);

/* The same, as a request's should_stop. */
bool stop_if_interrupted(void *context);

#endif
