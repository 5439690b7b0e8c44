#include "cli/progress.h"

#include <stdio.h>
#include <unistd.h>

enum { BAR_COLUMNS = 40, LINE_COLUMNS = 64 };

void progress_show(double share_done, int games)
{
    if (!isatty(STDERR_FILENO))
        return;
    fflush(stdout);
    char bar[BAR_COLUMNS + 1] = "";
    for (int i = 0; i < BAR_COLUMNS; i++)
        bar[i] = i < share_done * BAR_COLUMNS ? '#' : '.';
    fprintf(stderr, "\r[%s] %d games", bar, games);
}

void progress_hide(void)
{
    if (isatty(STDERR_FILENO))
        fprintf(stderr, "\r%*s\r", LINE_COLUMNS, "");
}
