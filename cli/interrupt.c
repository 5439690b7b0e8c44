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

void catch_endings(void)
{
    const int endings[] = {SIGTERM, SIGHUP};
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++)
        if (signal(endings[i], note_interrupt) == SIG_IGN) /* as under nohup */
            signal(endings[i], SIG_IGN);
}

bool was_interrupted(void)
{
    return interrupted;
}

bool stop_if_interrupted(void *context)
{
    (void)context;
    return was_interrupted();
}
