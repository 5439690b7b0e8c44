/* KataGo's JSON analysis protocol, which cli/analysis/ speaks. */
#include "cli/analysis/protocol.h"
#include "cli/commands/commands.h"

const command analysis_command = {
    .name = "analysis",
    .summary = "analyse Go for KaTrain and other tools, by KataGo's JSON protocol",
    .details = "Queries come on standard input, one a line. The flags with one dash are KataGo's.\n"
               "With no limit given, a position gets 500 visits.",
    .groups = ENGINE_FLAGS,
    .run = analysis_serve,
};
