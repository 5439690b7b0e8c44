/* Both modules have this export, by which lib/core.ts words their errors. */
#include "web/bridge/bridge.h"

qs_status EXPORT(status_text)(void)
{
    reply_text("text", qs_status_text(arg_int("status")));
    return QS_OK;
}
