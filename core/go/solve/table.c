#include "go/solve/table.h"

#include "base/assert.h"
#include "base/memory.h"

#if !QS_SMALL
enum { BUCKET = 4, GROWTH_PERCENT = 40 };

_Static_assert(sizeof(proof_node) == 64, "an entry is a cache line");

void qs_proof_table_init(proof_table *table, proof_node *slots, size_t count)
{
    QS_ASSERT(count >= LEAST_PROOF_SLOTS);
    *table = (proof_table){slots, LEAST_PROOF_SLOTS, count};
    zero_bytes(slots, table->size * sizeof *slots);
}

static proof_node *bucket_of(const proof_table *table, uint64_t key)
{
    return table->slots + ((size_t)(key >> 8) * BUCKET & (table->size - 1));
}

const proof_node *qs_proof_table_find(const proof_table *table, uint64_t key)
{
    const proof_node *bucket = bucket_of(table, key);
    for (int i = 0; i < BUCKET && bucket[i].key; i++)
        if (bucket[i].key == key)
            return &bucket[i];
    return NULL;
}

/* Each bucket splits in two, by one more bit of its keys. */
static void grow(proof_table *table)
{
    size_t half = table->size;
    table->size *= 2;
    for (proof_node *low = table->slots; low < table->slots + half; low += BUCKET) {
        proof_node *next[2] = {low, low + half};
        for (int i = 0; i < BUCKET && low[i].key; i++)
            *next[bucket_of(table, low[i].key) != low]++ = low[i];
        while (next[0] < low + BUCKET)
            next[0]++->key = 0;
        while (next[1] < low + half + BUCKET)
            next[1]++->key = 0;
    }
}

void qs_proof_table_store(proof_table *table, const proof_node *node)
{
    if (table->count > table->size / 100 * GROWTH_PERCENT && 2 * table->size <= table->most)
        grow(table);
    proof_node *bucket = bucket_of(table, node->key), *slot = bucket;
    for (proof_node *each = bucket; each < bucket + BUCKET; each++) {
        if (!each->key || each->key == node->key) {
            slot = each;
            break;
        }
        slot = each->work < slot->work ? each : slot;
    }
    table->count += !slot->key;
    *slot = *node;
}
#endif
