#include "support/input_queue.h"

#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/fail.h"
#include "support/text.h"

/* The reader pauses while this much is waiting, so that a flood cannot use up memory. */
enum { MAX_WAITING_BYTES = 1 << 19 };

typedef struct queued_line {
    struct queued_line *next;
    const char *error;
    urgency urgency;
    size_t size;
    char text[];
} queued_line;

struct input_queue {
    urgency (*classify)(const char *line);
    atomic_int waiting[STOP_NOW + 1];

    pthread_mutex_t lock;
    pthread_cond_t changed;
    queued_line *first, **last;
    size_t waiting_bytes;
    bool ended;

    queued_line *taken; /* the caller's */
};

/* A line is read into the memory that is then queued, since a copy of a long one would count
 * against a tournament's limit. */
typedef struct partial_line {
    queued_line *line;
    size_t length, capacity;
} partial_line;

static void append(partial_line *partial, char byte)
{
    if (partial->length == partial->capacity) {
        partial->capacity = 2 * partial->capacity + 16;
        partial->line = allocated(realloc(partial->line, sizeof(queued_line) + partial->capacity));
    }
    partial->line->text[partial->length++] = byte;
}

static void enqueue(input_queue *queue, queued_line *new)
{
    pthread_mutex_lock(&queue->lock);
    queue->waiting[new->urgency]++;
    queue->waiting_bytes += new->size;
    *queue->last = new;
    queue->last = &new->next;
    pthread_cond_broadcast(&queue->changed);
    while (queue->waiting_bytes > MAX_WAITING_BYTES)
        pthread_cond_wait(&queue->changed, &queue->lock);
    pthread_mutex_unlock(&queue->lock);
}

static void end_line(input_queue *queue, partial_line *partial)
{
    size_t length = partial->length;
    append(partial, '\0');
    queued_line *line = partial->line;
    const char *error = length > MAX_LINE_BYTES       ? "the line is longer than 1 MiB"
                        : strlen(line->text) < length ? "the line holds a zero byte"
                                                      : NULL;
    const char *text = error ? "" : trimmed(line->text);
    memmove(line->text, text, strlen(text) + 1);
    line->next = NULL;
    line->error = error;
    line->urgency = queue->classify(line->text);
    line->size = sizeof *line + length;
    *partial = (partial_line){0};
    enqueue(queue, line);
}

/* Reads the descriptor and not the stream, whose lock could hold up the process's exit. */
static void *read_lines(void *data)
{
    input_queue *queue = data;
    partial_line partial = {0};
    for (char last = '\0';;) {
        char chunk[4096];
        ssize_t count = read(STDIN_FILENO, chunk, sizeof chunk);
        if (count == 0 || (count < 0 && errno != EINTR))
            break;
        for (ssize_t i = 0; i < count; last = chunk[i++]) {
            if (chunk[i] == '\n' && last == '\r')
                continue;
            if (chunk[i] == '\n' || chunk[i] == '\r')
                end_line(queue, &partial);
            else if (partial.length <= MAX_LINE_BYTES)
                append(&partial, chunk[i]);
        }
    }
    if (partial.length)
        end_line(queue, &partial);
    pthread_mutex_lock(&queue->lock);
    queue->ended = true;
    queue->waiting[STOP_SOON]++;
    pthread_cond_broadcast(&queue->changed);
    pthread_mutex_unlock(&queue->lock);
    return NULL;
}

input_queue *input_queue_open(urgency (*classify)(const char *line))
{
    static input_queue queue = {.lock = PTHREAD_MUTEX_INITIALIZER,
                                .changed = PTHREAD_COND_INITIALIZER};
    queue.classify = classify;
    queue.last = &queue.first;
    pthread_t reader;
    if (pthread_create(&reader, NULL, read_lines, &queue) != 0)
        return NULL;
    pthread_detach(reader);
    return &queue;
}

char *input_queue_next(input_queue *queue, const char **error)
{
    free(queue->taken);
    pthread_mutex_lock(&queue->lock);
    while (!queue->first && !queue->ended)
        pthread_cond_wait(&queue->changed, &queue->lock);
    queued_line *next = queue->taken = queue->first;
    if (next) {
        queue->first = next->next;
        if (!queue->first)
            queue->last = &queue->first;
        queue->waiting[next->urgency]--;
        queue->waiting_bytes -= next->size;
        pthread_cond_broadcast(&queue->changed);
    }
    pthread_mutex_unlock(&queue->lock);
    *error = next ? next->error : NULL;
    return next ? next->text : NULL;
}

bool input_queue_has_news(input_queue *queue)
{
    return queue->waiting[CAN_WAIT] || input_queue_urgency(queue) != CAN_WAIT;
}

urgency input_queue_urgency(input_queue *queue)
{
    return queue->waiting[STOP_NOW] ? STOP_NOW : queue->waiting[STOP_SOON] ? STOP_SOON : CAN_WAIT;
}
