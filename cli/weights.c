#include "cli/weights.h"

#include <stdlib.h>
#include <string.h>

#include "cli/fail.h"
#include "cli/text.h"
#include "host/files.h"
#include "host/weights.h"

enum { MOST_BYTES = 64 << 20 };

typedef struct kept_file {
    struct kept_file *next;
    char *bytes;
    size_t size;
    char name[];
} kept_file;

static kept_file *kept;

/* Returns 0, or an errno value. */
static int keep(const char *name, const kept_file **found)
{
    for (*found = kept; *found; *found = (*found)->next)
        if (!strcmp((*found)->name, name))
            return 0;
    kept_file read = {kept};
    int error = qs_host_read_file(name, MOST_BYTES, &read.bytes, &read.size);
    if (error)
        return error;
    if (!(*found = kept = malloc(sizeof read + strlen(name) + 1)))
        abort();
    *kept = read;
    memcpy(kept->name, name, strlen(name) + 1);
    return 0;
}

int weights_give(qs_engine *engine, const char *name)
{
    if (!name)
        return qs_host_set_own_weights(engine) == QS_OK
                   ? DONE
                   : fail(BAD_INPUT, "the built-in weights are damaged");
    const kept_file *file = &(kept_file){0};
    int error = same_word(name, "none") ? 0 : keep(name, &file);
    if (error)
        return fail(BAD_INPUT, "%s: %s", excerpt_of(name).text, strerror(error));
    qs_status status = qs_engine_set_weights(engine, file->bytes, file->size);
    return status == QS_OK
               ? DONE
               : fail(BAD_INPUT, "%s: %s", excerpt_of(name).text, qs_status_text(status));
}
