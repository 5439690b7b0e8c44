/* Principal-variation search, PVS (Marsland and Campbell, 1982, "Parallel search of strongly
 * ordered game trees"), in fail-soft negamax form. Read it from search(), at the bottom, upwards.
 *
 * Pruning never makes a false proof. A win needs only one move, so leaving moves out can only miss
 * it. A loss needs them all, so a node prunes no move until it has one that is not lost, and it
 * reports a loss only when its list of moves is complete. Static pruning returns only estimates.
 *
 * Razoring is from Birmingham and Kent (1977), and multi-cut from Bjornsson and Marsland (2001).
 * Late-move reductions and pruning, reverse futility pruning and internal iterative reductions are
 * the common practice of chess engines, and have no one paper.
 *
 * There is no null-move pruning. A null move serves only to detect threats, in next_move(). */
#include "gomoku/search/pvs.h"

#include "base/memory.h"
#include "gomoku/search/correction_history.h"
#include "gomoku/search/move_picker.h"
#include "gomoku/search/tt.h"

enum {
    LMR_MIN_DEPTH = 2 * ONE_PLY,
    IIR_MIN_DEPTH = 3 * ONE_PLY,
    RAISED_ALPHA_MIN_DEPTH = 3 * ONE_PLY + 1,
    MANY_CUTOFFS = 4,
    ABDADA_MIN_DEPTH = 2 * ONE_PLY,
    SINGULAR_TT_DEPTH_MARGIN = 3 * ONE_PLY,
    MAX_PENALISED_MOVES = 16, /* in the history, at one cut-off */
};

typedef struct node {
    window bounds;
    int depth;
    bool is_cut_node;  /* it is expected to fail high */
    int excluded_move; /* in the search that tests whether that move is singular */
} node;

/* A move, with its place in the order and how far its policy logit lies below that of the best. */
typedef struct ranked_move {
    int point, rank, policy_gap;
} ranked_move;

static int search(search_worker *worker, node at);

static bool is_pv(window bounds)
{
    return bounds.beta - bounds.alpha > 1;
}

static int search_child(search_worker *worker, window bounds, int depth, bool is_cut_node)
{
    int score =
        -search(worker, (node){{-bounds.beta, -bounds.alpha}, depth, is_cut_node, QS_NO_POINT});
    QS_ASSERT(abs_int(score) < SCORE_INFINITE);
    return score;
}

/* The lower levels add noise, which is the same whenever a position recurs. */
static int static_eval(search_worker *worker)
{
    int score = corrected_eval(worker);
    int noise = worker->style.noise;
    if (noise)
        score += (int)hash_below(hash_of(tt_key(worker)), (uint32_t)(2 * noise + 1)) - noise;
    QS_ASSERT(!is_decisive(score));
    return score;
}

/* The score of a short VCF for the side to move, or 0. */
static int vcf_score(search_worker *worker)
{
    const position *pos = &worker->pos;
    if (!(position_threats(pos, pos->turn) & MAKES_FOUR) || worker->style.skips_vcf)
        return 0;
    int plies = qs_vcf_find(&worker->vcf, pos->turn, 0, worker->tuning.leaf_vcf_nodes);
    return plies ? win_in(pos->ply + plies) : 0;
}

/* Quiescence search: stand pat on the static evaluation, unless a short VCF wins. */
static int quiescence(search_worker *worker, int eval, int beta)
{
    int win = eval >= beta ? 0 : vcf_score(worker);
    return win ? win : eval;
}

static void update_pv(search_worker *worker, int move)
{
    search_stack_entry *here = &worker->stack[worker->pos.ply], *child = here + 1;
    QS_ASSERT(child->pv_length < COUNT_OF(here->pv));
    here->pv[0] = (int16_t)move;
    copy_bytes(here->pv + 1, child->pv, (size_t)child->pv_length * sizeof *here->pv);
    here->pv_length = child->pv_length + 1;
}

/* Blocking a four is forced, so it costs no depth, like a check extension in chess. Inlined, its
 * list would be on the stack at every ply. */
__attribute__((noinline)) static int block_four(search_worker *worker, node at)
{
    position *pos = &worker->pos;
    point_list blocks;
    qs_find_defences(pos, opponent(pos->turn), MAKES_FIVE, &blocks);
    int best = loss_in(pos->ply + 2);
    for (int i = 0; i < blocks.count && best < at.bounds.beta; i++) {
        if (!position_is_legal(pos, blocks.points[i]))
            continue;
        worker_play(worker, blocks.points[i]);
        int score = search_child(worker, at.bounds, at.depth, !at.is_cut_node);
        qs_position_undo(pos);
        best = max_int(best, score);
        if (score > at.bounds.alpha) {
            update_pv(worker, blocks.points[i]);
            at.bounds.alpha = score;
        }
    }
    return best;
}

/* Fractional extensions. A four, or a defence to a three, has few replies or few alternatives, so
 * forcing lines can be searched deeper for little. */
static int depth_cost(const search_worker *worker, int move)
{
    const position *pos = &worker->pos;
    if (worker->style.exhaustive)
        return 0;
    if (point_threats(pos, move, pos->turn) & MAKES_FOUR)
        return worker->tuning.four_cost;
    return is_threatened(pos) ? worker->tuning.defence_cost : worker->tuning.quiet_cost;
}

/* Late-move reductions (LMR). A move that comes late in the order, or that the policy dislikes, is
 * seldom the best, so it is first searched less deeply. If it beats alpha even so, search_move()
 * searches it again in full.
 *
 * The reduction grows as log(depth) * log(move number), whose logarithms have four fraction bits,
 * and with the policy gap. */
static int late_move_reduction(const search_worker *worker, const node *at, ranked_move move)
{
    const position *pos = &worker->pos;
    const search_tuning *tuning = &worker->tuning;
    if (move.rank == 0 || at->depth < LMR_MIN_DEPTH || worker->style.exhaustive)
        return 0;
    int lateness = (log2_q4(at->depth) - log2_q4(ONE_PLY)) * log2_q4(move.rank + 1);
    int reduction =
        lateness * tuning->lmr_scale / 4096 + move.policy_gap * tuning->lmr_policy / 256;
    if (!is_pv(at->bounds))
        reduction += tuning->lmr_non_pv;
    if (worker->stack[pos->ply + 1].cutoffs >= MANY_CUTOFFS)
        reduction += tuning->lmr_cutoffs;
    if (at->is_cut_node)
        reduction += tuning->lmr_cut_node;
    if (point_threats(pos, move.point, pos->turn) & MAKES_THREE)
        reduction -= tuning->lmr_threat;
    if (is_threatened(pos))
        reduction -= tuning->lmr_defence;
    return max_int(reduction, 0);
}

/* Whether the threads share this node's moves out. */
static bool is_shared(const search_worker *worker, const node *at)
{
    return !QS_SMALL && worker->busy && at->depth >= ABDADA_MIN_DEPTH;
}

/* PVS proper. A later move must beat alpha in a reduced search, and then in one with a null window,
 * before it gets the full window. */
static int search_move(search_worker *worker, const node *at, ranked_move move, int extension)
{
    int depth = at->depth - depth_cost(worker, move.point) + extension;
    int reduction = late_move_reduction(worker, at, move);
    int reduced_depth = max_int(depth - reduction, min_int(depth, 1));
    int alpha = at->bounds.alpha;
    window null_window = {alpha, alpha + 1};
    uint64_t key = tt_key(worker), child_key = key ^ move_key(&worker->pos, move.point);
    bool is_marked = move.rank && is_shared(worker, at);

    if (depth > 0)
        table_prefetch(worker->table, child_key);
    if (is_marked)
        mark_busy(worker->busy, child_key, true);
    worker_play(worker, move.point);
    int score = SCORE_INFINITE;
    if (reduced_depth < depth)
        score = search_child(worker, null_window, reduced_depth, true);
    if (score > alpha && (move.rank || !is_pv(at->bounds)))
        score = search_child(worker, null_window, depth, !at->is_cut_node);
    if (score > alpha && is_pv(at->bounds))
        score = search_child(worker, at->bounds, depth, false);
    qs_position_undo(&worker->pos);
    if (is_marked)
        mark_busy(worker->busy, child_key, false);
    QS_ASSERT(tt_key(worker) == key);
    return score;
}

int qs_pvs_root_move(search_worker *worker, int move, window bounds, int depth, int tried,
                     int policy_gap)
{
    QS_ASSERT(worker->pos.ply == 0 && worker->moves_used == 0);
    node root = {bounds, depth, false, QS_NO_POINT};
    return search_move(worker, &root, (ranked_move){move, tried, policy_gap}, 0);
}

/* Late-move pruning (LMP) and policy pruning leave out all further moves, once enough have been
 * tried or the policy rates the next far below the best. Both limits widen with depth, so a deeper
 * search makes up for them. Neither applies while all the moves so far lose. */
static bool may_prune_moves(const search_worker *worker, int best_score)
{
    return best_score > -SCORE_LIKELY_WIN && !worker->style.exhaustive;
}

static bool is_late_move(const search_tuning *tuning, int depth, int tried)
{
    return 16 * tried >= tuning->lmp_count + tuning->lmp_slope * depth / ONE_PLY;
}

typedef struct best_move {
    int score;
    int move; /* QS_NO_POINT unless it beat alpha */
} best_move;

/* The next move to search, or QS_NO_POINT. It sees to it that a loss is returned only when every
 * possible defence has been tried, and to that end it may raise the best score. */
static int next_move(search_worker *worker, const node *at, move_picker *picker, int tried,
                     best_move *best)
{
    const position *pos = &worker->pos;
    /* Null-move threat detection: if passing would lose to a VCF, only its defences need a search.
     */
    bool in_danger = tried == 0 ? position_threats(pos, opponent(pos->turn)) & MAKES_FOUR_THREE
                                : tried == 1 && is_loss(best->score);
    if (in_danger && !picker->complete && !worker->style.skips_vcf) {
        int plies = qs_picker_keep_defences(picker, worker);
        if (plies)
            best->score = max_int(best->score, loss_in(pos->ply + plies));
    }
    int move = qs_picker_next(picker, worker);
    if (move != QS_NO_POINT || picker->complete)
        return move;
    if (!worker->style.exhaustive) {
        if (!is_loss(best->score))
            return QS_NO_POINT;
        /* Distant moves hardly ever help. Try them only when a proof is what is asked for. */
        if (tried && at->bounds.alpha >= -SCORE_LIKELY_WIN) {
            best->score = -SCORE_LIKELY_WIN;
            return QS_NO_POINT;
        }
    }
    qs_picker_add_all(picker, worker);
    return qs_picker_next(picker, worker);
}

static ranked_move next_unpruned_move(search_worker *worker, const node *at, move_picker *picker,
                                      int rank, best_move *best)
{
    const search_tuning *tuning = &worker->tuning;
    if (may_prune_moves(worker, best->score) && is_late_move(tuning, at->depth, rank))
        return (ranked_move){QS_NO_POINT};
    int move = next_move(worker, at, picker, rank, best);
    if (may_prune_moves(worker, best->score) &&
        is_unlikely_move(tuning, at->depth, picker->policy_gap))
        return (ranked_move){QS_NO_POINT};
    return (ranked_move){move, rank, picker->policy_gap};
}

typedef struct move_queue {
    move_picker picker;
    int taken;
    bool is_spent; /* only deferred moves are left */
    int deferred_count, resumed;
    ranked_move deferred[MAX_DEFERRED_MOVES];
} move_queue;

/* Moves that another thread is searching come last. None is deferred while all so far lose, as
 * next_move() then needs its result. */
static ranked_move next_free_move(search_worker *worker, const node *at, move_queue *queue,
                                  best_move *best)
{
    while (!queue->is_spent) {
        ranked_move move = next_unpruned_move(worker, at, &queue->picker, queue->taken++, best);
        if (move.point == QS_NO_POINT)
            queue->is_spent = true;
        else if (is_shared(worker, at) && best->score > -SCORE_LIKELY_WIN &&
                 queue->deferred_count < MAX_DEFERRED_MOVES &&
                 is_busy(worker->busy, tt_key(worker) ^ move_key(&worker->pos, move.point)))
            queue->deferred[queue->deferred_count++] = move;
        else
            return move;
    }
    return queue->resumed < queue->deferred_count ? queue->deferred[queue->resumed++]
                                                  : (ranked_move){QS_NO_POINT};
}

static best_move search_moves(search_worker *worker, node at, int tt_move, int tt_move_extension)
{
    move_queue queue;
    queue.taken = queue.deferred_count = queue.resumed = 0;
    queue.is_spent = false;
    qs_picker_open(&queue.picker, worker, tt_move);
    if (at.excluded_move != QS_NO_POINT)
        set_add(&queue.picker.tried, at.excluded_move);

    /* An unanswered three wins in four plies. If Black has only fouls left, it takes no more. */
    best_move best = {loss_in(worker->pos.ply + 4), QS_NO_POINT};
    int16_t failed[MAX_PENALISED_MOVES];
    for (int tried = 0; best.score < at.bounds.beta; tried++) {
        ranked_move next = next_free_move(worker, &at, &queue, &best);
        int move = next.point;
        if (move == QS_NO_POINT)
            break;
        int score = search_move(worker, &at, next, move == tt_move ? tt_move_extension : 0);
        if (worker->meter.stopped)
            break;
        best.score = max_int(best.score, score);
        if (score > at.bounds.alpha) {
            best.move = move;
            if (is_pv(at.bounds))
                update_pv(worker, move);
            if (score >= at.bounds.beta)
                qs_update_histories(worker, at.depth, move, failed,
                                    min_int(tried, COUNT_OF(failed)));
            else if (at.depth >= RAISED_ALPHA_MIN_DEPTH && !is_decisive(score) &&
                     !worker->style.exhaustive) /* a second better move is rare */
                at.depth -= worker->tuning.raised_alpha_reduction;
            at.bounds.alpha = score;
        }
        if (tried < COUNT_OF(failed))
            failed[tried] = (int16_t)move;
    }
    QS_ASSERT(!is_loss(best.score) || best.score >= at.bounds.beta || queue.picker.complete ||
              worker->meter.stopped);
    picker_close(&queue.picker, worker);
    return best;
}

static bool is_stored_proof(tt_entry tt)
{
    return (is_win(tt.score) && (tt.bound & BOUND_LOWER)) ||
           (is_loss(tt.score) && (tt.bound & BOUND_UPPER));
}

/* An entry cuts off if its bound is on the right side of the window, and it is as deep or a proof.
 * PV nodes are always searched, so that their lines are whole. */
static bool is_tt_cutoff(tt_entry tt, const node *at)
{
    unsigned needed = tt.score >= at->bounds.beta ? BOUND_LOWER : BOUND_UPPER;
    bool is_proof = needed == BOUND_LOWER ? is_win(tt.score) : is_loss(tt.score);
    return !is_pv(at->bounds) && (tt.bound & needed) && (tt.depth >= at->depth || is_proof);
}

/* Reverse futility pruning. Having the move is nearly always an advantage, so a position far above
 * beta seldom falls below it. It may if there is a three to answer, or if the network sees a risk.
 * Large scores are also less exact than small ones. */
static int futility_margin(search_worker *worker, const node *at)
{
    const search_tuning *tuning = &worker->tuning;
    int margin = tuning->futility_margin + tuning->futility_slope * at->depth / ONE_PLY +
                 (is_threatened(&worker->pos) ? tuning->futility_threatened : 0) +
                 abs_int(at->bounds.beta) * tuning->futility_growth / 100;
    int percent = worker_risk(worker) * tuning->futility_risk / RISK_SCALE;
    return margin + margin * percent / 100;
}

/* Whether the static evaluation is so far from the window that it can stand as the score. */
static bool prune_by_eval(search_worker *worker, const node *at, tt_entry tt, int *score)
{
    const search_tuning *tuning = &worker->tuning;
    int beta = at->bounds.beta;
    if (is_pv(at->bounds) || is_decisive(beta) || worker->style.exhaustive)
        return false;
    int eval = static_eval(worker);
    worker->stack[worker->pos.ply].eval = (int16_t)eval;
    if (!is_decisive(tt.score) && (tt.bound & (tt.score > eval ? BOUND_LOWER : BOUND_UPPER)))
        eval = tt.score; /* an earlier search knows better */

    if (eval >= beta && eval - futility_margin(worker, at) >= beta) {
        *score = eval;
        return true;
    }
    /* Razoring. Only a forced win is likely to save a position far below alpha, so the quiescence
     * search decides. */
    if (eval + tuning->razor_margin + tuning->razor_slope * at->depth / ONE_PLY < beta) {
        *score = quiescence(worker, eval, beta);
        return true;
    }
    return false;
}

static bool may_be_singular(const search_worker *worker, const node *at, tt_entry tt)
{
    return at->depth >= worker->tuning.singular_depth && (tt.bound & BOUND_LOWER) &&
           tt.move != QS_NO_POINT && tt.depth >= at->depth - SINGULAR_TT_DEPTH_MARGIN &&
           !is_decisive(tt.score) && !worker->style.exhaustive;
}

static int search_interior(search_worker *worker, node at)
{
    search_stack_entry *here = &worker->stack[worker->pos.ply];
    here->eval = NO_EVAL;
    here[2].cutoffs = 0;
    tt_entry tt = tt_probe(worker);
    if (is_tt_cutoff(tt, &at))
        return tt.score;
    int score;
    if (prune_by_eval(worker, &at, tt, &score))
        return score;
    /* The solver finds a VCF many times as fast as this search would, so a new node asks it. A
     * small device has no stack to spare for that. */
    int win = !QS_SMALL && tt.bound == BOUND_NONE && !is_pv(at.bounds) ? vcf_score(worker) : 0;
    if (win && win >= at.bounds.beta)
        return win;

    int extension = 0;
    if (may_be_singular(worker, &at, tt)) {
        /* Singular extension (Anantharaman, Campbell and Hsu, 1990), for the TT move alone. If a
         * shallow search finds no other move near the table's, the score hangs on that one, so it
         * is searched deeper. */
        int singular_beta = tt.score - worker->tuning.singular_margin * at.depth / ONE_PLY;
        node others = {{singular_beta - 1, singular_beta}, at.depth / 2, at.is_cut_node, tt.move};
        if (search_moves(worker, others, QS_NO_POINT, 0).score < singular_beta)
            extension = worker->tuning.singular_extension;
        else if (singular_beta >= at.bounds.beta)
            return singular_beta; /* multi-cut: two moves fail high, and hardly both by mistake */
    } else if (tt.move == QS_NO_POINT && at.depth >= IIR_MIN_DEPTH && !worker->style.exhaustive) {
        /* Internal iterative reduction (IIR). With no move from the table, the ordering is poor and
         * the search costly. If the node matters, the next iteration will come back with a move. */
        at.depth = max_int(at.depth - worker->tuning.iir_reduction, 1);
    }

    best_move best = search_moves(worker, at, tt.move, extension);
    if (worker->meter.stopped)
        return 0;
    /* A PV node is searched in spite of a proof in the table, perhaps less deeply. */
    if (is_stored_proof(tt) && !is_proven(best.score)) {
        here->pv_length = 0;
        return tt.score;
    }
    unsigned bound = best.score >= at.bounds.beta   ? BOUND_LOWER
                     : best.score > at.bounds.alpha ? BOUND_EXACT
                                                    : BOUND_UPPER;
    update_correction(worker, best.score, bound, at.depth);
    int move = best.move == QS_NO_POINT ? tt.move : best.move;
    tt_store(worker, (tt_entry){move, best.score, at.depth, bound});
    return best.score;
}

static int search(search_worker *worker, node at)
{
    QS_ASSERT(-SCORE_INFINITE <= at.bounds.alpha && at.bounds.alpha < at.bounds.beta &&
              at.bounds.beta <= SCORE_INFINITE);
    const position *pos = &worker->pos;
    worker->stack[pos->ply].pv_length = 0;
    int plies = quick_win_plies(pos);
    if (plies)
        return win_in(pos->ply + plies);
    if (pos->empty_points == 0)
        return 0;
    if (!worker_has_room(worker) || worker->meter.stopped)
        return static_eval(worker);
    if (position_threats(pos, opponent(pos->turn)) & MAKES_FIVE)
        return block_four(worker, at);
    if (at.depth <= 0)
        return quiescence(worker, static_eval(worker), at.bounds.beta);

    /* Mate-distance pruning. A win in one or three plies would have been a quick win, so no line
     * from here can beat a win that is known already and is no longer than five. */
    if (at.bounds.alpha >= win_in(pos->ply + 5))
        return win_in(pos->ply + 5);
    return search_interior(worker, at);
}
