#include "go/player/eval_cache.h"

#include "base/memory.h"
#include "base/random.h"

#if QS_NETWORKS
bool qs_eval_cache_make(eval_cache *cache, arena *memory, size_t bytes, int points)
{
    const size_t unit = _Alignof(cache_entry);
    size_t size = (sizeof(cache_entry) + (size_t)(points + 1) / 2 + unit - 1) / unit * unit;
    size_t count = bytes / (size + sizeof *cache->chains) + 1;
    count = count < INT32_MAX ? count : INT32_MAX;
    *cache = (eval_cache){arena_take(memory, count * size), size, .capacity = (uint32_t)count};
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

static cache_entry *linked_entry(const eval_cache *cache, uint32_t link)
{
    return (void *)(cache->entries + (link - 1) * cache->entry_size);
}

const cache_entry *qs_eval_cache_probe(const eval_cache *cache, uint64_t key)
{
    for (uint32_t link = *chain_of(cache, key); link; link = linked_entry(cache, link)->next)
        if (linked_entry(cache, link)->key == key)
            return linked_entry(cache, link);
    return NULL;
}

cache_entry *qs_eval_cache_add(eval_cache *cache, uint64_t key)
{
    uint32_t oldest = (uint32_t)(cache->stored % cache->capacity) + 1;
    cache_entry *entry = linked_entry(cache, oldest);
    if (cache->stored++ >= cache->capacity) {
        uint32_t *link = chain_of(cache, entry->key);
        while (*link != oldest)
            link = &linked_entry(cache, *link)->next;
        *link = entry->next;
    }
    entry->key = key;
    entry->next = *chain_of(cache, key);
    *chain_of(cache, key) = oldest;
    return entry;
}
#endif
