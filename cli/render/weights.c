#include "cli/render/weights.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/render/json.h"
#include "support/text.h"

static const char *format_of(const weights_summary *summary)
{
    return summary->network->is_converted ? "katago" : "qsn";
}

void print_weights(const char *path, const weights_summary *summary)
{
    char *name = printable_name(path);
    printf("%s (%s): weights for %s", name, format_of(summary),
           summary->network->is_for_go ? "Go" : "five in a row");
    printf(", %.1f MB%s\n", (double)summary->network->size / 1e6,
           summary->network->is_converted ? " as .qsn" : "");
    if (summary->name)
        printf("  Name    %s\n", summary->name);
    if (summary->layer_count)
        printf("  Size    %" PRIu64 " weights in %d layers\n"
               "  Memory  %.1f MB more for each thread\n",
               summary->weight_count, summary->layer_count, (double)summary->scratch_bytes / 1e6);
    free(name);
}

static json_t *count_json(uint64_t count)
{
    return count ? json_integer((json_int_t)count) : json_null();
}

void print_weights_json(const char *path, const weights_summary *summary)
{
    char *name = printable_name(path);
    print_json(json_pack("{s:s, s:s, s:s, s:I, s:s?, s:o, s:o, s:o}", "file", name, "format",
                         format_of(summary), "game", summary->network->is_for_go ? "go" : "gomoku",
                         "bytes", (json_int_t)summary->network->size, "name", summary->name,
                         "weights", count_json(summary->weight_count), "layers",
                         count_json((uint64_t)summary->layer_count), "thread_bytes",
                         count_json(summary->scratch_bytes)));
    free(name);
}
