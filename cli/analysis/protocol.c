#include "cli/analysis/protocol.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/integer.h"
#include "cli/analysis/output.h"
#include "cli/analysis/scheduler.h"
#include "support/input_queue.h"
#include "support/weights.h"

/* Clients decide what they may ask by the release of KataGo, so this is the one that we follow. */
#define PROTOCOL_VERSION "1.16.4"

typedef struct analysis_session {
    analysis_settings settings;
    json_t *models;
    scheduler *scheduler;
} analysis_session;

/* The actions. Each adds its answer to the request, which is then echoed unless it was refused. */

static bool query_version(analysis_session *self, fields request)
{
    (void)self;
    json_object_update_new(request.object,
                           json_pack("{s:s, s:s, s:s}", "version", PROTOCOL_VERSION, "git_hash",
                                     "<omitted>", "engine", "Quinstone " QS_VERSION));
    return true;
}

static json_t *models_json(const char *weights)
{
    weights_summary summary = {0};
    if (weights && same_word(weights, "none"))
        return json_array();
    if (weights)
        weights_summarise(weights_read(weights, true), &summary);
    char *name = printable_name(weights ? weights : "built-in");
    json_t *models = json_pack("[{s:s, s:s, s:i, s:b, s:s}]", "name", name, "internalName",
                               summary.name ? summary.name : name, "maxBatchSize", 1,
                               "usesHumanSLProfile", false, "usingFP16", "false");
    free(name);
    return models;
}

static bool query_models(analysis_session *self, fields request)
{
    json_object_set(request.object, "models", self->models);
    return true;
}

static bool clear_cache(analysis_session *self, fields request)
{
    (void)request;
    scheduler_clear_engines(self->scheduler);
    return true;
}

static bool terminate_by_id(analysis_session *self, fields request, const json_t *id)
{
    if (!check_integers(request, "turnNumbers", INT32_MIN, INT32_MAX))
        return false;
    scheduler_terminate(self->scheduler, id, field(request, "turnNumbers"));
    return true;
}

static bool terminate(analysis_session *self, fields request)
{
    const json_t *id = field(request, "terminateId");
    return json_is_string(id) ? terminate_by_id(self, request, id)
                              : refuse(request, "terminateId", "Expected the id of a query");
}

static bool terminate_all(analysis_session *self, fields request)
{
    return terminate_by_id(self, request, NULL);
}

static void run_action(analysis_session *self, fields request)
{
    static const struct {
        const char *name;
        bool (*run)(analysis_session *, fields);
    } actions[] = {
        {"query_version", query_version}, {"query_models", query_models},
        {"clear_cache", clear_cache},     {"terminate", terminate},
        {"terminate_all", terminate_all},
    };
    const char *name = text_of(field(request, "action"));
    char names[128] = "";
    for (int i = 0; i < COUNT_OF(actions); i++) {
        if (name && strcmp(name, actions[i].name) == 0) {
            if (actions[i].run(self, request))
                send_reply(json_incref(request.object));
            return;
        }
        append_text(names, sizeof names, " %s", actions[i].name);
    }
    refuse(request, "action", "Expected one of:%s", names);
}

static void run_query(analysis_session *self, fields request)
{
    query *asked = query_read(request, &self->settings);
    if (asked && !scheduler_add(self->scheduler, asked))
        refuse(request, "maxVisits", "Too many long queries are open; wait for some, or end them");
}

static void answer_line(analysis_session *self, const char *line)
{
    json_error_t error;
    json_t *object = json_loads(line, JSON_DECODE_ANY | JSON_ALLOW_NUL, &error);
    /* A number beyond 64 bits is the fault of one field, and the client waits for its id. */
    if (!object)
        object =
            json_loads(line, JSON_DECODE_ANY | JSON_ALLOW_NUL | JSON_DECODE_INT_AS_REAL, &error);
    fields request = {object, json_object_get(object, "id")};
    if (!object)
        refuse((fields){0}, NULL, "Not JSON, at byte %d of '%s': %s", error.position,
               excerpt_of(line).text, error.text);
    else if (!json_is_string(request.id))
        refuse((fields){0}, NULL, "Expected an object whose \"id\" is a string: %s",
               excerpt_of(line).text);
    else if (json_is_string(field(request, "action")))
        run_action(self, request);
    else
        run_query(self, request);
    json_decref(object);
}

static urgency never_urgent(const char *line)
{
    (void)line;
    return CAN_WAIT;
}

int analysis_serve(const options *opts)
{
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    analysis_session self = {settings_load(opts), models_json(opts->weights)};
    if (opts->human_model)
        fail(DONE, "warning: -human-model is ignored, as Quinstone runs no human model");
    self.scheduler = scheduler_open(opts, &self.settings);
    input_queue *input = input_queue_open(never_urgent);
    if (!input)
        die(BAD_INPUT, "cannot start a thread");
    replies_open();
    fputs("Started, ready to begin handling requests\n", stderr); /* clients wait for these words */

    const char *fault;
    for (const char *line; (line = input_queue_next(input, &fault));) {
        if (strncmp(line, byte_order_mark, strlen(byte_order_mark)) == 0)
            line += strlen(byte_order_mark);
        if (fault)
            refuse((fields){0}, NULL, "Not read: %s", fault);
        else if (*line)
            answer_line(&self, line);
    }
    if (opts->quits_at_once)
        scheduler_terminate(self.scheduler, NULL, NULL);
    scheduler_close(self.scheduler);
    replies_close();
    json_decref(self.models);
    return DONE;
}
