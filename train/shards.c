#include "train/shards.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/checksum.h"
#include "base/random.h"
#include "host/files.h"
#include "support/progress.h"
#include "support/text.h"
#include "train/memory.h"

enum {
    AT_VERSION = 3,
    AT_RULES,
    AT_SIZE,
    AT_RESULT,
    AT_LENGTH,
    AT_SEED = AT_LENGTH + 2,
    HEADER_BYTES = AT_SEED + 8,
    CHECKSUM_BYTES = 4,
};

static bool write_game(const shard_format *format, FILE *file, const stored_game *game)
{
    size_t body = (size_t)game->length * (size_t)format->unit_bytes, summed = HEADER_BYTES + body;
    uint8_t *bytes = grown(NULL, summed + CHECKSUM_BYTES);
    memcpy(bytes, format->magic, AT_VERSION);
    bytes[AT_VERSION] = (uint8_t)format->newest_version;
    bytes[AT_RULES] = (uint8_t)game->rules;
    bytes[AT_SIZE] = (uint8_t)game->size;
    bytes[AT_RESULT] = (uint8_t)game->result;
    put_number(bytes + AT_LENGTH, (uint64_t)game->length, 2);
    put_number(bytes + AT_SEED, game->seed, 8);
    memcpy(bytes + HEADER_BYTES, game->body, body);
    put_number(bytes + summed, adler32_of(bytes, summed), CHECKSUM_BYTES);
    bool is_written = fwrite(bytes, summed + CHECKSUM_BYTES, 1, file) == 1 && fflush(file) == 0;
    free(bytes);
    return is_written;
}

typedef struct reading {
    const shard_format *format;
    game_taker *take;
    void *context;
    size_t whole_bytes; /* up to the end of the last good game */
    enum { GOOD, CUT_OFF, FOREIGN, LATER, DAMAGED, SENSELESS } state;
} reading;

static void read_game(reading *self, const uint8_t *bytes, size_t left)
{
    const shard_format *format = self->format;
    int length = left < HEADER_BYTES ? 0 : (int)little_endian(bytes + AT_LENGTH, 2);
    size_t summed = HEADER_BYTES + (size_t)length * (size_t)format->unit_bytes;
    if (memcmp(bytes, format->magic, left < AT_VERSION ? left : AT_VERSION) != 0)
        self->state = FOREIGN;
    else if (left > AT_VERSION &&
             (!bytes[AT_VERSION] || bytes[AT_VERSION] > format->newest_version))
        self->state = LATER;
    else if (length <= format->most_units && left < summed + CHECKSUM_BYTES)
        self->state = CUT_OFF;
    else if (length > format->most_units ||
             adler32_of(bytes, summed) != little_endian(bytes + summed, CHECKSUM_BYTES))
        self->state = DAMAGED;
    else if (!self->take(self->context,
                         &(stored_game){little_endian(bytes + AT_SEED, 8), bytes[AT_RULES],
                                        bytes[AT_SIZE], bytes[AT_RESULT], length,
                                        bytes + HEADER_BYTES, bytes[AT_VERSION]}))
        self->state = SENSELESS;
    else
        self->whole_bytes += summed + CHECKSUM_BYTES;
}

static bool read_file(reading *self, const char *path)
{
    static const char *const problems[] = {
        [FOREIGN] = "this is not a ",
        [LATER] = "the game is in a later version of the format",
        [DAMAGED] = "the game is damaged",
        [SENSELESS] = "the game breaks its rules",
    };
    char *bytes;
    size_t size;
    int error = qs_host_read_file(path, INT32_MAX, &bytes, &size);
    if (error)
        return !fail(BAD_INPUT, "%s: %s", excerpt_of(path).text, strerror(error));
    while (self->whole_bytes < size && self->state == GOOD)
        read_game(self, (const uint8_t *)bytes + self->whole_bytes, size - self->whole_bytes);
    free(bytes);
    if (self->state == CUT_OFF)
        fail(DONE, "%s: the last game is cut off, and left out", excerpt_of(path).text);
    if (self->state > CUT_OFF)
        fail(BAD_INPUT, "%s: at byte %zu, %s%s", excerpt_of(path).text, self->whole_bytes,
             problems[self->state], self->state == FOREIGN ? self->format->noun : "");
    return self->state <= CUT_OFF;
}

bool shard_read(const shard_format *format, const char *path, game_taker *take, void *context)
{
    return read_file(&(reading){format, take, context}, path);
}

uint64_t game_seed(const arguments *given, int number)
{
    uint64_t run = hash_of(given->seed) + (uint64_t)(given->rules << 8 | given->size);
    return hash_of(hash_of(hash_of(run) + given->nodes) + (uint64_t)number);
}

typedef struct progress {
    const shard_format *format;
    const arguments *given;
    int next;
    bool is_foreign;
} progress;

static bool count_game(void *context, const stored_game *game)
{
    progress *self = context;
    self->is_foreign |= game->seed != game_seed(self->given, self->next++);
    return self->format->makes_sense(game);
}

/* The number of the first game that the file lacks. Cuts off any part of it. */
static int resume(const shard_format *format, const char *path, const arguments *given)
{
    progress held = {format, given, (int)shard_start(given->part, given->games)};
    reading read = {format, count_game, &held};
    if (access(path, F_OK) != 0)
        return held.next;
    if (!read_file(&read, path))
        exit(BAD_INPUT);
    if (held.is_foreign)
        exit(fail(BAD_INPUT, "%s holds another run's games", excerpt_of(path).text));
    if (truncate(path, (off_t)read.whole_bytes) != 0)
        exit(fail(BAD_INPUT, "%s: %s", excerpt_of(path).text, strerror(errno)));
    return held.next;
}

int shard_fill(const shard_format *format, const char *path, const arguments *given,
               game_maker *make, void *context)
{
    int first = (int)shard_start(given->part, given->games),
        end = (int)shard_end(given->part, given->games);
    int next = resume(format, path, given);
    FILE *file = fopen(path, "ab");
    bool is_written = file;
    for (; next < end && is_written; next++) {
        progress_show((double)(next - first) / (end - first), next - first);
        stored_game game = {game_seed(given, next), given->rules, given->size};
        make(context, next, &game);
        is_written = write_game(format, file, &game);
    }
    progress_hide();
    if (!is_written || fclose(file) != 0)
        return fail(BAD_INPUT, "%s: %s", excerpt_of(path).text, strerror(errno));
    return DONE;
}
