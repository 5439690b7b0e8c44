#include "support/weights.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/integer.h"
#include "base/random.h"
#include "go/net/network.h"
#include "host/files.h"
#include "host/network_format.h"
#include "host/system.h"
#include "host/weights.h"
#include "support/fail.h"
#include "support/paths.h"
#include "support/text.h"

qs_status weights_open(const char *name, int weight_bits, const qs_network **network)
{
    qs_network_options options = {sizeof options, weight_bits};
    return qs_network_read(strcmp(name, "-") == 0 ? "/dev/stdin" : name, &options, network);
}

int weights_fail(const char *name, qs_status status)
{
    return status == QS_ERROR_FILE ? fail_on_file(name, errno)
                                   : fail(BAD_INPUT, "%s: %s", name, qs_status_text(status));
}

static qs_status open_go(const qs_network *network, go_network *go)
{
    network_file file;
    qs_status status = qs_network_file_open(network->bytes, network->size, &file);
    return status == QS_OK ? qs_go_network_open(&file, go) : status;
}

qs_status weights_summarise(const qs_network *network, weights_summary *summary)
{
    *summary = (weights_summary){network};
    if (!network->is_for_go)
        return QS_OK;
    go_network go;
    qs_status status = open_go(network, &go);
    if (status != QS_OK)
        return status;
#if QS_NETWORKS
    *summary = (weights_summary){network, *go.name ? go.name : NULL, go.layer_count,
                                 go.weight_count, qs_go_network_scratch(&go)};
#endif
    return QS_OK;
}

static void check(const char *name, qs_status status)
{
    if (status != QS_OK)
        die_unless_done(weights_fail(name ? name : "the built-in weights", status));
}

typedef struct kept_file {
    struct kept_file *next;
    char *name;
    const qs_network *network;
} kept_file;

const qs_network *weights_read_any(const char *name)
{
    static const qs_network none;
    static kept_file *kept;
    if (same_word(name, "none"))
        return &none;
    for (const kept_file *each = kept; each; each = each->next)
        if (is_same_file(each->name, name))
            return each->network;
    const qs_network *network;
    check(name, weights_open(name, 0, &network));
    kept_file *added = allocated(malloc(sizeof *added));
    *added = (kept_file){kept, allocated(strdup(name)), network};
    kept = added;
    return network;
}

/* An engine accepts either game's weights, so the wrong game's would silently go unused. */
const qs_network *weights_read(const char *name, bool is_for_go)
{
    const qs_network *network = weights_read_any(name);
    if (network->bytes && network->is_for_go != is_for_go)
        die(BAD_INPUT, "%s: these weights are for %s", name,
            is_for_go ? "five in a row, not Go" : "Go, not five in a row");
    return network;
}

qs_status weights_read_go(const char *name, go_network *network)
{
    qs_network own = {qs_go_weights_file, qs_go_weights_file_size};
    return open_go(name ? weights_read(name, true) : &own, network);
}

void weights_give(qs_engine *engine, const char *name, bool is_for_go)
{
    const qs_network *network = name ? weights_read(name, is_for_go) : NULL;
    check(name, network ? qs_engine_set_weights(engine, network->bytes, network->size)
                        : qs_host_set_own_weights(engine));
}

void weights_give_any(qs_engine *engine, const char *name)
{
    weights_give(engine, name, weights_read_any(name)->is_for_go);
}

void weights_give_scorer(qs_scorer *scorer, const char *name)
{
    const qs_network *network = weights_read(name, true);
    check(name, qs_scorer_set_weights(scorer, network->bytes, network->size));
}

size_t weights_scratch(const char *name, int threads)
{
    weights_summary summary;
    check(name, weights_summarise(weights_read(name, true), &summary));
    return summary.scratch_bytes * (size_t)clamp_int(threads, 1, qs_host_processors());
}

static uint64_t hash_bytes(const void *bytes, size_t size)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < size; i++)
        hash = hash_of(hash ^ ((const unsigned char *)bytes)[i]);
    return hash;
}

/* Saved matches hold the hash, and a later version may convert differently. So a KataGo network is
 * hashed as it is stored, unless it came through a pipe. */
uint64_t weights_hash(const char *name)
{
    if (!name || same_word(name, "none"))
        return name != NULL;
    const qs_network *network = weights_read_any(name);
    file_view stored;
    if (!network->is_converted || !output_exists(name) ||
        qs_host_view_file(name, MAX_NETWORK_BYTES, &stored) != 0)
        return hash_bytes(network->bytes, network->size);
    uint64_t hash = hash_bytes(stored.text, stored.length);
    qs_host_close_view(&stored);
    return hash;
}
