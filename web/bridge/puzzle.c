#include <quinstone/puzzle.h>

#include "web/bridge/bridge.h"

qs_status EXPORT(puzzle)(void)
{
    qs_puzzle found = {sizeof found};
    qs_status status = qs_engine_puzzle(the_engine(), arg_board(), 0, &found);
    reply_bool("isWon", found.is_won);
    reply_points("solution", found.solution, found.length);
    reply_number("plies", found.plies);
    reply_number("grade", found.grade);
    reply_bool("hasOnlyFours", found.threats == QS_VCF);
    return status;
}
