/* Standard output as a queue of JSON lines, which its own thread writes. Many a client sends all
 * its queries before it reads, and would otherwise wait for us while we wait for it. */
#ifndef QS_CLI_ANALYSIS_OUTPUT_H
#define QS_CLI_ANALYSIS_OUTPUT_H

#include <jansson.h>
#include <stdbool.h>

void replies_open(void);

/* Waits until all is written. */
void replies_close(void);

/* Releases the object. Any thread may call it. It waits only if very much is unread. */
void send_reply(json_t *object);

/* Whether the client is so far behind that a partial result would be stale when read. */
bool replies_are_backed_up(void);

#endif
