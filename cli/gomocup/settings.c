/* INFO keys, and the rules, engine and limits that they ask for. */
#include <inttypes.h>
#include <stdio.h>

#include "base/integer.h"
#include "cli/gomocup/brain.h"
#include "host/system.h"
#include "support/parse.h"
#include "support/text.h"

enum {
    UNLIMITED_CLOCK = INT32_MAX,
    DEFAULT_TURN_MS = 5000,
    LAG_MS = 10,     /* for the reply to reach the manager */
    LAG_PERCENT = 3, /* and for a busy machine */
    CLOCK_RESERVE_MS = 100,
    PROCESS_BYTES = 5800000, /* code, the C library and waiting input */
    STACK_BYTES = 1 << 19,   /* for each thread */
    FULL_STRENGTH = 100,
    CONTINUOUS_RULE = 2, /* one bit of the rule */
};

#define DEFAULT_ENGINE_BYTES ((int64_t)128 << 20)
#define MAX_ENGINE_BYTES ((int64_t)1 << (sizeof(size_t) > 4 ? 36 : 30))

brain_settings settings_default(void)
{
    return (brain_settings){
        .timeout_turn = DEFAULT_TURN_MS,
        .time_left = UNLIMITED_CLOCK,
        .timeout_match = -1,
        .thread_num = 1,
        .usedatabase = true,
        .strength = FULL_STRENGTH,
    };
}

static int64_t *setting_named(brain_settings *settings, const char *key)
{
    const struct {
        const char *key;
        int64_t *value;
    } known[] = {
#define KEY(name) {#name, &settings->name}
        KEY(timeout_turn), KEY(timeout_match), KEY(time_left), KEY(time_increment), KEY(max_memory),
        KEY(hash_size),    KEY(thread_num),    KEY(max_depth), KEY(max_node),       KEY(strength),
        KEY(rule),         KEY(show_detail),   KEY(pondering), KEY(usedatabase),
#undef KEY
    };
    for (int i = 0; i < COUNT_OF(known); i++)
        if (same_word(key, known[i].key))
            return known[i].value;
    return NULL;
}

void settings_read(brain *self)
{
    char *text = self->arguments;
    const char *key = take_word(&text);
    if (same_word(key, "game_type"))
        brain_detect_client(self, PISKVORK);
    else if (same_word(key, "show_detail"))
        brain_detect_client(self, ANALYSIS_BOARD);
    int64_t *setting = setting_named(&self->settings, key), value;
    if (!setting)
        return;
    if (parse_numbers(text, &value, 1) != 1) {
        snprintf(self->bad_setting, sizeof self->bad_setting,
                 "ignored INFO %s: '%s' is not a whole number", key, excerpt_of(text).text);
        return;
    }
    *setting = value;
    self->knows_time_left |= setting == &self->settings.time_left;
    if (setting == &self->settings.timeout_match)
        self->settings.time_left = value > 0 ? value : UNLIMITED_CLOCK;
}

bool settings_is_continuous(const brain *self)
{
    return self->settings.rule & CONTINUOUS_RULE &&
           (self->client == ANY_MANAGER || self->client == PISKVORK);
}

bool settings_rules(const brain *self, qs_rules *rules)
{
    switch (self->settings.rule - (settings_is_continuous(self) ? CONTINUOUS_RULE : 0)) {
    case 0: *rules = QS_FREESTYLE; return true;
    case 1: *rules = QS_STANDARD; return true;
    case 2: /* as Yixin-Board numbers it */
    case 4:
    case 5: *rules = QS_RENJU; return true;
    case 8: *rules = QS_CARO; return true;
    case 9: *rules = QS_CARO_EXACT; return true;
    default:
        reply("ERROR rule %" PRId64 " is not offered: use 0 (freestyle), 1 (standard), "
              "4 (Renju), 8 or 9 (Caro)",
              self->settings.rule);
        return false;
    }
}

static int64_t clamped(int64_t value, int64_t low, int64_t high)
{
    return value < low ? low : value > high ? high : value;
}

static int64_t process_bytes(int threads)
{
    return PROCESS_BYTES + (int64_t)threads * STACK_BYTES;
}

static int64_t min_engine_bytes(int threads)
{
    qs_engine_options options = {.struct_size = sizeof options, .threads = threads};
    return (int64_t)qs_engine_size(&options);
}

bool settings_make_engine(brain *self)
{
    const brain_settings *settings = &self->settings;
    int64_t allowed = settings->max_memory > 0 ? settings->max_memory : INT64_MAX;
    int threads = (int)clamped(settings->thread_num, 1, QS_MAX_THREADS);
    while (threads > 1 && process_bytes(threads) + min_engine_bytes(threads) > allowed)
        threads--;
    int64_t min = min_engine_bytes(threads), max = allowed - process_bytes(threads);
    if (max < min) {
        reply("ERROR max_memory %" PRId64 " is too little: %" PRId64 " bytes are needed", allowed,
              min + process_bytes(threads));
        return false;
    }
    int64_t table = settings->hash_size > 0
                        ? clamped(settings->hash_size, 0, MAX_ENGINE_BYTES >> 10) << 10
                    : settings->max_memory > 0 ? 8 * DEFAULT_ENGINE_BYTES
                                               : DEFAULT_ENGINE_BYTES;
    size_t bytes = (size_t)clamped(min + table, min, max);
    if (self->engine && bytes == self->engine_bytes && threads == self->engine_threads)
        return true;

    qs_engine_destroy(self->engine);
    self->engine = NULL;
    self->engine_bytes = bytes;
    self->engine_threads = threads;
    qs_engine_options options = {.struct_size = sizeof options, .threads = threads};
    qs_status status = qs_engine_create(bytes, &options, &self->engine);
    if (status == QS_OK && self->weights)
        status = qs_engine_set_weights(self->engine, self->weights->bytes, self->weights->size);
    if (status != QS_OK)
        reply("ERROR cannot make an engine of %" PRIu64 " bytes: %s", (uint64_t)bytes,
              qs_status_text(status));
    return status == QS_OK;
}

/* The part of a time limit that the search may use. The limit began when the command was read. */
static int64_t usable_ms(const brain *self, int64_t limit_ms, int64_t reserve_ms)
{
    limit_ms = clamped(limit_ms, 0, INT32_MAX);
    int64_t spent_ms = qs_host_now_ms() - self->asked_ms;
    reserve_ms = clamped(reserve_ms + limit_ms * LAG_PERCENT / 100, 0, limit_ms / 2);
    return clamped(limit_ms - reserve_ms - spent_ms, 1, INT32_MAX);
}

qs_request settings_request(const brain *self)
{
    const brain_settings *settings = &self->settings;
    bool has_clock = settings->timeout_match != 0 && settings->time_left < UNLIMITED_CLOCK;
    int strength = (int)clamped(settings->strength, 0, FULL_STRENGTH);
    return (qs_request){
        .struct_size = sizeof(qs_request),
        .depth = (int32_t)clamped(settings->max_depth, 0, INT32_MAX),
        .nodes = (uint64_t)clamped(settings->max_node, 0, INT64_MAX),
        .time_ms = usable_ms(self, settings->timeout_turn, LAG_MS),
        .clock_ms = has_clock ? usable_ms(self, settings->time_left, CLOCK_RESERVE_MS) : 0,
        .increment_ms = clamped(settings->time_increment, 0, INT32_MAX),
        .level = 1 + strength * (QS_MAX_LEVEL - 1) / FULL_STRENGTH,
        .seed = (uint64_t)qs_host_now_us(),
    };
}
