#include "cli/analysis/output.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/fail.h"

enum { BACKED_UP_BYTES = 1 << 20, MAX_UNREAD_BYTES = 64 << 20 };

typedef struct reply_line {
    struct reply_line *next;
    char *text;
    size_t size;
} reply_line;

static struct {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    pthread_t writer;
    reply_line *first, **last;
    _Atomic size_t bytes;
    bool is_closed;
} replies = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER};

/* Null once the queue is closed and empty. */
static reply_line *take_line(void)
{
    pthread_mutex_lock(&replies.lock);
    while (!replies.first && !replies.is_closed)
        pthread_cond_wait(&replies.changed, &replies.lock);
    reply_line *line = replies.first;
    if (line) {
        replies.first = line->next;
        replies.last = line->next ? replies.last : &replies.first;
        replies.bytes -= line->size;
        pthread_cond_broadcast(&replies.changed);
    }
    pthread_mutex_unlock(&replies.lock);
    return line;
}

static void *write_lines(void *unused)
{
    for (reply_line *line; (line = take_line());) {
        if (puts(line->text) == EOF || fflush(stdout) == EOF)
            die(BAD_INPUT, "cannot write to standard output");
        free(line->text);
        free(line);
    }
    return unused;
}

void replies_open(void)
{
    replies.last = &replies.first;
    replies.is_closed = false;
    if (pthread_create(&replies.writer, NULL, write_lines, NULL) != 0)
        die(BAD_INPUT, "cannot start a thread");
}

void replies_close(void)
{
    pthread_mutex_lock(&replies.lock);
    replies.is_closed = true;
    pthread_cond_broadcast(&replies.changed);
    pthread_mutex_unlock(&replies.lock);
    pthread_join(replies.writer, NULL);
}

void send_reply(json_t *object)
{
    /* Some clients take a line's last number for the turn, or look for "error" at its start. */
    size_t as_katago = JSON_COMPACT | JSON_SORT_KEYS;
    char *text = allocated(json_dumps(object, as_katago | JSON_REAL_PRECISION(15)));
    json_decref(object);
    reply_line *line = allocated(malloc(sizeof *line));
    *line = (reply_line){NULL, text, sizeof *line + strlen(text)};

    pthread_mutex_lock(&replies.lock);
    while (replies.bytes > MAX_UNREAD_BYTES)
        pthread_cond_wait(&replies.changed, &replies.lock);
    replies.bytes += line->size;
    *replies.last = line;
    replies.last = &line->next;
    pthread_cond_broadcast(&replies.changed);
    pthread_mutex_unlock(&replies.lock);
}

bool replies_are_backed_up(void)
{
    return replies.bytes > BACKED_UP_BYTES;
}
