/* `quinstone gomocup` under the name that Gomocup managers look for, with no outside library. */
#include "cli/protocol/brain.h"

int main(void)
{
    return gomocup_serve(NULL);
}
