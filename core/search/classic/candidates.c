#include "search/classic/candidates.h"

#include "base/config.h"
#include "base/integer.h"
#include "base/memory.h"

enum { MOVES_PER_POLL = 16 };

/* On a large board one list can outlast a search's time. Returns how many moves it has ranked. */
static int rank_by_evaluating(const search_job *job, int count)
{
    const qs_game *game = job->game;
    qs_colour mover = game->turn(job->state);
    for (int i = 0; i < count; i++) {
        if (i && i % MOVES_PER_POLL == 0 && qs_budget_is_late(job->budget))
            return i;
        game->play(job->state, job->spare_moves[i]);
        qs_result result = game->result(job->state);
        job->spare_ranks[i] = result == QS_PLAYING ? -clamp_int(game->evaluate(job->state),
                                                                -QS_MAX_VALUE, QS_MAX_VALUE)
                                                   : QS_RANK_WIN * result_for(result, mover);
        game->undo(job->state, job->spare_moves[i]);
    }
    return count;
}

static bool precedes(candidate a, candidate b)
{
    return a.rank != b.rank ? a.rank > b.rank : a.order < b.order;
}

/* Shell's sort, with Ciura's gaps. */
static void sort(candidate *list, int count)
{
    static const int gaps[] = {301, 132, 57, 23, 10, 4, 1};
    for (const int *gap = gaps; gap < gaps + COUNT_OF(gaps); gap++) {
        for (int i = *gap; i < count; i++) {
            candidate moved = list[i];
            int at = i;
            for (; at >= *gap && precedes(moved, list[at - *gap]); at -= *gap)
                list[at] = list[at - *gap];
            list[at] = moved;
        }
    }
}

static void obey_threats(candidates *found)
{
    int urgent = 0;
    while (urgent < found->count && found->list[urgent].rank >= QS_RANK_FORCED)
        urgent++;
    if (!urgent)
        return;
    found->count = found->list[0].rank >= QS_RANK_WIN ? 1 : urgent;
    found->is_forced = true;
}

/* The hashes take their room from a copy of the arena. Without it, all moves are kept. */
static int drop_mirror_images(const search_job *job, int count, arena memory)
{
    const qs_game *game = job->game;
    uint64_t *hashes = arena_take(&memory, (size_t)count * sizeof *hashes);
    if (!hashes || !game->canonical_hash)
        return count;
    int kept = 0;
    for (int i = 0; i < count; i++) {
        qs_move move = job->spare_moves[kept] = job->spare_moves[i];
        game->play(job->state, move);
        hashes[kept] = game->canonical_hash(job->state);
        game->undo(job->state, move);
        int first = 0;
        while (hashes[first] != hashes[kept])
            first++;
        kept += first == kept;
    }
    return kept;
}

candidates qs_candidates(const search_job *job, move_filter filter, bool at_root, arena *memory)
{
    const qs_game *game = job->game;
    qs_move *moves = job->spare_moves;
    int legal = at_root ? job->move_count : game->moves(job->state, moves);
    if (at_root)
        copy_bytes(moves, job->moves, (size_t)legal * sizeof *moves);
    int count = filter.radius && game->keep_near
                    ? game->keep_near(job->state, filter.radius, moves, legal)
                    : legal;
    if (filter.distinct && !QS_SMALL) {
        int distinct = drop_mirror_images(job, count, *memory);
        legal -= count - distinct;
        count = distinct;
    }
    candidates found = {arena_take(memory, (size_t)count * sizeof(candidate)), count};
    if (!found.list)
        return (candidates){0};

    bool ranked = filter.ranked || filter.width || filter.obeys_threats;
    if (ranked && game->rank)
        game->rank(job->state, moves, count, job->spare_ranks);
    else if (ranked)
        found.count = rank_by_evaluating(job, count);
    found.is_cut_short = found.count < count;
    found.is_partial = found.count < legal;
    for (int i = 0; i < found.count; i++)
        found.list[i] =
            (candidate){ranked ? job->spare_ranks[i] : 0, (int16_t)moves[i], (uint16_t)i};
    if (ranked)
        sort(found.list, found.count);
    if (filter.obeys_threats)
        obey_threats(&found);
    if (filter.width && filter.width < found.count) {
        found.count = filter.width;
        found.is_partial = true;
    }
    return found;
}
