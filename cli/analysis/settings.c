#include "cli/analysis/settings.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/integer.h"
#include "host/system.h"
#include "support/text_file.h"

enum { MAX_INCLUDES = 64, MAX_ANALYSIS_THREADS = 16384 };

static bool parse_real(const char *text, double min, double max, double *number)
{
    char *end;
    *number = strtod(text, &end);
    return end != text && !*end && *number >= min && *number <= max;
}

static bool parse_visits(const char *text, int64_t *visits)
{
    uint64_t number;
    if (!parse_unsigned(text, &number) || !number || number > MAX_VISITS)
        return false;
    *visits = (int64_t)number;
    return true;
}

static bool visits_value(const char *text, void *target)
{
    return parse_visits(text, &((analysis_settings *)target)->max_visits);
}

static bool playouts_value(const char *text, void *target)
{
    return parse_visits(text, &((analysis_settings *)target)->max_playouts);
}

static bool time_value(const char *text, void *target)
{
    double seconds;
    if (!parse_real(text, 0, 1e20, &seconds))
        return false;
    ((analysis_settings *)target)->max_time_ms = (int64_t)fmin(fmax(1000 * seconds, 1), 1e15);
    return true;
}

static bool parse_side(const char *text, qs_colour *side)
{
    static const char *const words[] = {"black", "white", "sidetomove", "b", "w"};
    int32_t index;
    if (!parse_choice(text, words, COUNT_OF(words), &index))
        return false;
    *side = index % 3;
    return true;
}

static bool perspective_value(const char *text, void *target)
{
    return parse_side(text, &((analysis_settings *)target)->perspective);
}

static bool doubled_side_value(const char *text, void *target)
{
    return parse_side(text, &((analysis_settings *)target)->doubled_side);
}

static bool noise_value(const char *text, void *target)
{
    return parse_real(text, 0, 5, &((analysis_settings *)target)->root_noise);
}

static bool doubling_value(const char *text, void *target)
{
    return parse_real(text, -3, 3, &((analysis_settings *)target)->playout_doubling);
}

/* Analysis that only looked like a human's would mislead. */
static bool profile_value(const char *text, void *target)
{
    (void)target;
    return !*text;
}

enum { AT_START = 1, IN_QUERY = 2, ANY_TIME = AT_START | IN_QUERY };

/* clang-format off */
#define FLAG_TARGET analysis_settings
static const flag all_settings[] = {
    {"maxVisits", "", AS_CUSTOM(visits_value), "a whole number from 1 to 2^50", .group = ANY_TIME},
    {"maxPlayouts", "", AS_CUSTOM(playouts_value),
     "a whole number from 1 to 2^50", .group = ANY_TIME},
    {"maxTime", "", AS_CUSTOM(time_value), "a number of seconds", .group = ANY_TIME},
    {"reportAnalysisWinratesAs", "", AS_CUSTOM(perspective_value),
     "BLACK, WHITE or SIDETOMOVE", .group = ANY_TIME},
    {"analysisPVLen", "", AS_INT(pv_length, 1, 1000), "a length from {}", .group = ANY_TIME},
    {"wideRootNoise", "", AS_CUSTOM(noise_value), "a number from 0 to 5", .group = ANY_TIME},
    {"playoutDoublingAdvantage", "", AS_CUSTOM(doubling_value),
     "a number from -3 to 3", .group = ANY_TIME},
    {"playoutDoublingAdvantagePla", "", AS_CUSTOM(doubled_side_value),
     "BLACK or WHITE", .group = ANY_TIME},
    {"ignorePreRootHistory", "", AS_BOOL(ignores_history, "false", "true"), "{}", .group = ANY_TIME},
    {"humanSLProfile", "", AS_CUSTOM(profile_value),
     "none, as Quinstone runs no human model", .group = IN_QUERY},
    {"assumeMultipleStartingBlackMovesAreHandicap", "", AS_BOOL(infers_handicap, "false", "true"),
     "{}", .group = AT_START},
    {"nnRandomize", "", AS_BOOL(turns_board, "false", "true"), "{}", .group = AT_START},
    {"warnUnusedFields", "", AS_BOOL(warns_of_fields, "false", "true"), "{}", .group = AT_START},
    {"numAnalysisThreads", "", AS_INT(analysis_threads, 1, MAX_ANALYSIS_THREADS),
     "a number from {}", .group = AT_START},
    {"numSearchThreads", "", AS_INT(search_threads, 1, MAX_ANALYSIS_THREADS),
     "a number from {}", .group = AT_START},
    {"numSearchThreadsPerAnalysisThread", "", AS_INT(search_threads, 1, MAX_ANALYSIS_THREADS),
     "a number from {}", .group = AT_START},
    {0},
};
/* clang-format on */

static const flag *setting_named(const char *name, unsigned when)
{
    for (const flag *row = all_settings; row->name; row++)
        if (row->group & when && same_word(row->name, name))
            return row;
    return NULL;
}

typedef struct config_reader {
    analysis_settings settings;
    const char *path; /* of the file being read */
    int includes;
    char unused[400];
} config_reader;

static char *unquoted(char *text)
{
    text = trimmed(text);
    size_t length = strlen(text);
    if (length < 2 || !strchr("\"'", *text) || text[length - 1] != *text)
        return text;
    text[length - 1] = '\0';
    return text + 1;
}

/* "name = value". */
static void read_setting(config_reader *self, char *text, const char *place)
{
    if (!strchr(text, '='))
        die(BAD_INPUT, "%s: expected NAME = VALUE, not '%s'", place, excerpt_of(text).text);
    const char *name = trimmed(strsep(&text, "=")), *value = unquoted(text);
    const flag *row = setting_named(name, AT_START);
    if (row && !flag_store(row, value, &self->settings))
        die(BAD_INPUT, "%s: %s '%s': expected %s", place, name, excerpt_of(value).text,
            flag_help(row).text);
    /* KaTrain shows any line with the word "error" as one, and there is a logErrorsAndWarnings. */
    if (!row && strncmp(name, "log", strlen("log")) != 0)
        append_text(self->unused, sizeof self->unused, " %s", name);
}

static void read_config(config_reader *self, const char *path);

static void read_config_line(void *context, char *line, const char *place)
{
    config_reader *self = context;
    if (strncmp(line, "@include", strlen("@include")) != 0) {
        read_setting(self, line, place);
        return;
    }
    if (++self->includes > MAX_INCLUDES)
        die(BAD_INPUT, "%s: more than %d files are included; do they include each other?", place,
            MAX_INCLUDES);
    line += strlen("@include");
    const char *name = unquoted(line + strspn(line, SPACES "=")), *slash = strrchr(self->path, '/');
    int folder_length = slash && *name != '/' ? (int)(slash + 1 - self->path) : 0;
    char *path = format_text("%.*s%s", folder_length, self->path, name);
    read_config(self, path);
    free(path);
}

static void read_config(config_reader *self, const char *path)
{
    const char *outer = self->path;
    self->path = path;
    text_file_read_any(path, "settings", read_config_line, self);
    self->path = outer;
}

/* "a=1,b=2". */
static void read_overrides(config_reader *self, const char *list)
{
    char *copy = allocated(strdup(list)), *rest = copy;
    for (char *item; (item = strsep(&rest, ","));)
        if (*trimmed(item))
            read_setting(self, item, "-override-config");
    free(copy);
}

/* A configuration that was written for a GPU asks for far more threads than there are processors.
 * One search gets them first, as someone may be waiting for it. */
static void fit_threads(analysis_settings *settings)
{
    int processors = min_int(qs_host_processors(), QS_MAX_THREADS);
    settings->search_threads = min_int(settings->search_threads, processors);
    settings->analysis_threads =
        min_int(settings->analysis_threads, processors / settings->search_threads);
}

analysis_settings settings_load(const options *opts)
{
    config_reader reader = {{
        .perspective = SIDE_TO_MOVE,
        .pv_length = 15,
        .root_noise = 0.04,
        .doubled_side = SIDE_TO_MOVE,
        .seed = opts->request.seed,
        .ignores_history = true,
        .turns_board = true,
        .infers_handicap = true,
        .warns_of_fields = true,
        .analysis_threads = 1,
        .search_threads = 1,
    }};
    for (int i = 0; i < opts->configs.count; i++)
        read_config(&reader, opts->configs.texts[i]);
    for (int i = 0; i < opts->overrides.count; i++)
        read_overrides(&reader, opts->overrides.texts[i]);
    if (*reader.unused)
        fail(DONE, "these settings have no effect here:%s", reader.unused);

    analysis_settings settings = reader.settings;
    if (opts->has_limit) {
        uint64_t nodes = opts->request.nodes;
        settings.max_visits = nodes && nodes < MAX_VISITS ? (int64_t)nodes : MAX_VISITS;
        settings.max_playouts = 0;
        settings.max_time_ms = opts->request.time_ms;
    }
    if (opts->analysis_threads)
        settings.analysis_threads = opts->analysis_threads;
    if (opts->engine.threads)
        settings.search_threads = opts->engine.threads;
    fit_threads(&settings);
    return settings;
}

static bool override_one(analysis_settings *settings, fields request, const flag *row,
                         const json_t *value)
{
    char *dumped = allocated(json_dumps(value, JSON_ENCODE_ANY));
    bool is_stored = flag_store(row, text_of(value) ? text_of(value) : dumped, settings);
    free(dumped);
    return is_stored || refuse(request, "overrideSettings", "%s is %s: expected %s", row->name,
                               excerpt_of_value(value).text, flag_help(row).text);
}

bool settings_override(analysis_settings *settings, fields request)
{
    json_t *overrides = field(request, "overrideSettings"), *value;
    if (overrides && !json_is_object(overrides))
        return refuse(request, "overrideSettings", "Expected an object");
    char unused[400] = "";
    const char *name;
    json_object_foreach (overrides, name, value) {
        const flag *row = setting_named(name, IN_QUERY);
        if (!row)
            append_text(unused, sizeof unused, " %s", name);
        else if (!override_one(settings, request, row, value))
            return false;
    }
    if (*unused)
        warn_of(request, "overrideSettings", "These settings have no effect here:%s", unused);
    return true;
}
