/* Standard input as a queue of lines, filled by its own thread so that a search can be stopped. */
#ifndef QS_SUPPORT_INPUT_QUEUE_H
#define QS_SUPPORT_INPUT_QUEUE_H

#include <stdbool.h>

enum { MAX_LINE_BYTES = 1 << 20 };

/* How soon a waiting line needs the current search to end. */
typedef enum urgency { CAN_WAIT, STOP_SOON, STOP_NOW } urgency;

typedef struct input_queue input_queue;

/* Null if no thread can be started. It stays open until the process ends. */
input_queue *input_queue_open(urgency (*classify)(const char *line));

/* Waits for a line, which may be blank; null at the end of input. It is trimmed, and the caller's
 * to change until the next call. A line that is too long, or holds a zero byte, comes as "" with
 * the reason in `error`. */
char *input_queue_next(input_queue *queue, const char **error);

/* That of the most urgent line waiting. The end of input counts as STOP_SOON. */
urgency input_queue_urgency(input_queue *queue);

/* Whether any line is waiting, or the input has ended. */
bool input_queue_has_news(input_queue *queue);

#endif
