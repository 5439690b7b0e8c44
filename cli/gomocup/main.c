/* `quinstone gomocup` under the name that Gomocup managers look for, with no outside library. */
#include <stdio.h>

#include "cli/gomocup/brain.h"

int main(int argc, char **argv)
{
    (void)argv;
    if (argc > 1) /* a manager may pass some, so they are no error */
        fputs("pbrain-quinstone ignores flags; see 'quinstone gomocup --help'\n", stderr);
    return gomocup_serve(NULL, NULL);
}
