#include "go/player/eval_cache.h"

#include "base/memory.h"
#include "base/random.h"

#if QS_NETWORKS
bool qs_eval_cache_make(eval_cache *cache, arena *memory, size_t bytes)
{
    size_t count = bytes / (sizeof *cache->entries + sizeof *cache->chains) + 1;
    count = count < INT32_MAX ? count : INT32_MAX;
    *cache = (eval_cache){.capacity = (uint32_t)count};
    cache->entries = arena_take(memory, count * sizeof *cache->entries);
    cache->chains = arena_take(memory, count * sizeof *cache->chains);
    if (!cache->entries || !cache->chains)
        return false;
    zero_bytes(cache->chains, count * sizeof *cache->chains);
    return true;
}

static uint32_t *chain_of(const eval_cache *cache, uint64_t key)
{
    return &cache->chains[hash_below(key, cache->capacity)];
}

const go_evaluation *qs_eval_cache_probe(const eval_cache *cache, uint64_t key)
{
    for (uint32_t link = *chain_of(cache, key); link; link = cache->entries[link - 1].next)
        if (cache->entries[link - 1].key == key)
            return &cache->entries[link - 1].evaluation;
    return NULL;
}

void qs_eval_cache_store(eval_cache *cache, uint64_t key, const go_evaluation *evaluation)
{
    uint32_t index = (uint32_t)(cache->stored % cache->capacity);
    cache_entry *entry = &cache->entries[index];
    if (cache->stored++ >= cache->capacity) {
        uint32_t *link = chain_of(cache, entry->key);
        while (*link != index + 1)
            link = &cache->entries[*link - 1].next;
        *link = entry->next;
    }
    *entry = (cache_entry){key, *chain_of(cache, key), *evaluation};
    *chain_of(cache, key) = index + 1;
}
#endif
