/* The evaluation cache: what the network said of recent positions, so that a transposition, or a
 * later search, need not ask again. An entry has the value, the likeliest moves and a rough
 * ownership, which is all that a leaf needs. Entries are replaced oldest first, and found by
 * chained hashing. */
#ifndef QS_GO_PLAYER_EVAL_CACHE_H
#define QS_GO_PLAYER_EVAL_CACHE_H

#include "search/puct/tree.h"

/* The values are Black's, as in a go_output. */
typedef struct go_evaluation {
    fixed win_rate;
    int32_t lead, lead_scale;
    uint8_t move_count;
    bool is_partial;                  /* there are other moves */
    puct_move moves[MOVES_PER_BLOCK]; /* the likeliest first */
} go_evaluation;

typedef struct cache_entry {
    uint64_t key;
    uint32_t next; /* in its chain. Links count entries from 1, and 0 is none. */
    go_evaluation evaluation;
    uint8_t ownership[]; /* four bits for each point */
} cache_entry;

typedef struct eval_cache {
    unsigned char *entries;
    size_t entry_size;
    uint32_t *chains; /* as many as the entries */
    uint32_t capacity;
    uint64_t stored;
} eval_cache;

/* Takes about so many bytes, or room for one entry, for a board of so many points. False if the
 * memory is too small. */
bool qs_eval_cache_make(eval_cache *cache, arena *memory, size_t bytes, int points);

/* Null if there is none. It lasts until the next one is added. */
const cache_entry *qs_eval_cache_probe(const eval_cache *cache, uint64_t key);

/* An entry for a key that has none, for the caller to fill in. */
cache_entry *qs_eval_cache_add(eval_cache *cache, uint64_t key);

#endif
