/* The Go player's state during one request, and its two kinds of search behind one call. */
#ifndef QS_GO_PLAYER_SEARCHES_H
#define QS_GO_PLAYER_SEARCHES_H

#include "go/player/network_search.h"
#include "go/player/player.h"

typedef struct go_player {
    search_job *job;
    const go_game *game;
    const qs_engine_options *options;
    kept_search *kept;
    bool has_opponent_passed;         /* so that a pass would end the game */
    bool uses_network;                /* for its main search */
    best_lines *alternatives, *spare; /* room for one line, and for as many as the job's */
    int16_t ownership[POINT_LIMIT];   /* these two are from playouts */
    int32_t policy[QS_POINT_LIMIT];
    go_game with_dead_stones; /* the game, under rules that have dead stones */
    go_scorer scorer;
} go_player;

static inline uint64_t as_playouts(const go_player *self, uint64_t nodes)
{
    return self->uses_network ? PLAYOUTS_PER_EVALUATION * nodes : nodes;
}

/* PUCT with the network, or else RAVE with playouts, on the player's job or a variant of it. Its
 * lines are for the real komi. If they are the player's own, the rest of the report is filled too.
 */
qs_status qs_go_search(go_player *self, search_job job, bool uses_network);

#endif
