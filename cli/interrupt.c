#include "cli/interrupt.h"

#include <signal.h>
#include <stddef.h>

static _Atomic bool interrupted;

static void note_interrupt(int signal_number)
{
    (void)signal_number;
    interrupted = true;
}

void catch_interrupts(void)
{
    interrupted = false;
    sigaction(SIGINT, &(struct sigaction){.sa_handler = note_interrupt}, NULL);
}

bool was_interrupted(void)
{
    return interrupted;
}
