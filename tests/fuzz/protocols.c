/* Speaks any bytes to the protocol that PROTOCOL names. This file stands in for the input queue,
 * and every search is stopped as soon as it asks, or for analysis when the input ends. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/analysis/protocol.h"
#include "cli/gomocup/brain.h"
#include "cli/gtp/session.h"
#include "support/text.h"

enum { GOMOCUP_PROTOCOL, GTP_PROTOCOL, ANALYSIS_PROTOCOL };

struct input_queue {
    char *rest;
};

static input_queue queue;

input_queue *input_queue_open(urgency (*classify)(const char *line))
{
    (void)classify;
    return &queue;
}

char *input_queue_next(input_queue *from, const char **error)
{
    *error = NULL;
    char *line = strsep(&from->rest, "\r\n");
    return line ? trimmed(line) : NULL;
}

bool input_queue_has_news(input_queue *from)
{
    (void)from;
    return true;
}

urgency input_queue_urgency(input_queue *from)
{
    (void)from;
    return STOP_NOW;
}

static void serve_gtp(void)
{
    options opts;
    options_parse(&opts, "gtp", GO_FLAGS | LIMIT_FLAGS, (char *[]){"--nodes=4", "--size=5", NULL});
    gtp_serve(&opts);
}

static void serve_analysis(void)
{
    options opts;
    options_parse(&opts, "analysis", 0, (char *[]){"--nodes=4", "-quit-without-waiting", NULL});
    analysis_serve(&opts);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t length)
{
    /* loadsgf and printsgf are to stay in the working folder. */
    if (memchr(data, '/', length))
        return -1;
    char *text = queue.rest = strndup((const char *)data, length);
    switch (PROTOCOL) {
    case GTP_PROTOCOL: serve_gtp(); break;
    case ANALYSIS_PROTOCOL: serve_analysis(); break;
    default: gomocup_serve(NULL, NULL);
    }
    free(text);
    return 0;
}
