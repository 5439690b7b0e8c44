/* The textbook minimax and fail-soft alpha-beta, with iterative deepening. Both are in negamax
 * form: a value is always for the side to move, and a move's value is the negative of what it
 * leaves the opponent (Knuth and Moore, 1975, "An analysis of alpha-beta pruning"). */
#include "search/classic/minimax.h"

#include "base/assert.h"
#include "base/integer.h"
#include "base/memory.h"
#include "base/random.h"
#include "search/classic/candidates.h"

enum { INFINITE = QS_VALUE_INFINITE };

/* A node's move, and the principal variation below it. */
typedef struct frame {
    qs_move move;
    int length;
    qs_move line[MAX_LINE_LENGTH];
} frame;

typedef struct tree_search {
    const search_job *job;
    const qs_game *game;
    void *state;
    minimax_style style;
    move_filter filter;
    bool scores_results_only;
    qs_colour root_turn;
    uint64_t random_seed;
    node_meter meter;
    arena memory;     /* a stack of move lists */
    bool met_horizon; /* so a value of 0 need not be a draw */
    bool left_moves;  /* so no value is a proof */
    uint64_t leaves, cutoffs;
    frame frames[MAX_LINE_LENGTH + 1];
} tree_search;

static int traced(const tree_search *search, int ply, qs_node node)
{
    const qs_request *request = search->job->request;
    node.ply = ply;
    const frame *here = &search->frames[ply];
    node.move = here->move;
    node.best = here->length ? here->line[0] : QS_NO_POINT;
    node.end = search->meter.stopped ? QS_NODE_STOPPED : node.end;
    request->on_node(request->context, &node);
    return node.value;
}

/* Every node returns through here. With no trace, nothing is left of it but one test. */
static inline int leave(const tree_search *search, int ply, qs_node_end end, int value, int alpha,
                        int beta, int skipped)
{
    if (__builtin_expect(!search->job->request->on_node, 1))
        return value;
    return traced(
        search, ply,
        (qs_node){.end = end, .value = value, .alpha = alpha, .beta = beta, .skipped = skipped});
}

static int static_eval(const tree_search *search)
{
    int value = search->game->evaluate(search->state), noise = search->style.noise;
    value = clamp_int(value, -QS_MAX_VALUE, QS_MAX_VALUE);
    if (!noise)
        return value;
    uint64_t hash = hash_of(search->game->hash(search->state) ^ search->random_seed);
    value += (int)hash_below(hash, 2 * (uint32_t)noise + 1) - noise;
    return clamp_int(value, -QS_MAX_VALUE, QS_MAX_VALUE);
}

/* Counts a node. If it is a leaf, says which kind, and gives its value. */
static inline qs_node_end enter(tree_search *search, int ply, int depth, int *value)
{
    meter_count(&search->meter);
    search->frames[ply].length = 0;
    qs_result result = search->game->result(search->state);
    if (result == QS_PLAYING && depth > 0 && ply < MAX_LINE_LENGTH)
        return QS_NODE_SEARCHED;
    search->leaves++;
    if (result == QS_PLAYING) {
        search->met_horizon = true;
        *value = search->scores_results_only ? 0 : static_eval(search);
        return QS_NODE_HORIZON;
    }
    /* A nearer win is win_value more. */
    int win_value = search->scores_results_only ? 1 : QS_VALUE_WIN - ply;
    *value = win_value * result_for(result, search->root_turn ^ (ply & 1));
    return QS_NODE_GAME_OVER;
}

static candidates list_moves(tree_search *search, int ply)
{
    candidates moves = qs_candidates(search->job, search->filter, ply == 0, &search->memory);
    search->left_moves |= moves.is_partial;
    if (!moves.list || moves.is_cut_short)
        meter_halt(&search->meter);
    return moves;
}

static inline void play(tree_search *search, int ply, qs_move move)
{
    search->frames[ply + 1].move = move;
    search->game->play(search->state, move);
}

static void update_pv(tree_search *search, int ply)
{
    frame *node = &search->frames[ply], *child = node + 1;
    node->line[0] = child->move;
    node->length = child->length + 1;
    copy_bytes(node->line + 1, child->line, (size_t)child->length * sizeof *child->line);
}

static int minimax(tree_search *search, int ply, int depth)
{
    int best = -INFINITE;
    qs_node_end end = enter(search, ply, depth, &best);
    if (end != QS_NODE_SEARCHED)
        return leave(search, ply, end, best, -INFINITE, INFINITE, 0);

    arena before = search->memory;
    candidates moves = list_moves(search, ply);
    for (int i = 0; i < moves.count && !search->meter.stopped; i++) {
        play(search, ply, moves.list[i].move);
        int value = -minimax(search, ply + 1, depth - 1);
        search->game->undo(search->state, moves.list[i].move);
        if (value > best) {
            best = value;
            update_pv(search, ply);
        }
    }
    search->memory = before;
    return leave(search, ply, end, best, -INFINITE, INFINITE, 0);
}

/* The side to move is already sure of alpha elsewhere, and the other side of holding it to beta.
 * The value is minimax's if it lies between them, and otherwise a bound on that. */
static int alphabeta(tree_search *search, int ply, int depth, int alpha, int beta)
{
    QS_ASSERT(-INFINITE <= alpha && alpha < beta && beta <= INFINITE);
    int best = -INFINITE, tried = 0;
    qs_node_end end = enter(search, ply, depth, &best);
    if (end != QS_NODE_SEARCHED)
        return leave(search, ply, end, best, alpha, beta, 0);

    arena before = search->memory;
    candidates moves = list_moves(search, ply);
    depth += moves.is_forced; /* forced moves are extended */
    for (; tried < moves.count && best < beta && !search->meter.stopped; tried++) {
        play(search, ply, moves.list[tried].move);
        int value = -alphabeta(search, ply + 1, depth - 1, -beta, -max_int(alpha, best));
        search->game->undo(search->state, moves.list[tried].move);
        if (value > best) {
            best = value;
            update_pv(search, ply);
        }
    }
    search->memory = before;
    if (best >= beta && tried < moves.count) {
        search->cutoffs++;
        end = QS_NODE_CUT_OFF;
    }
    return leave(search, ply, end, best, alpha, beta, moves.count - tried);
}

/* Of moves with equal values, the one with the highest of these random numbers is played. */
static uint32_t tie_break_of(const tree_search *search, qs_move move)
{
    bool is_random = !search->job->player->first_of_equals;
    return is_random ? (uint32_t)hash_of(search->random_seed + (uint64_t)move) : 0;
}

/* What a first move must exceed to join the best lines. A move that would win a tie must be told
 * apart from a worse one, so its window opens one lower. */
static int value_to_beat(const best_lines *best, uint32_t tie_break)
{
    const kept_line *last = line_to_beat(best);
    return last ? last->line.score - (tie_break > (uint32_t)last->sort_key) : -INFINITE;
}

static void search_root(tree_search *search, candidates moves, int depth, best_lines *best)
{
    lines_clear(best);
    meter_count(&search->meter);
    for (int i = 0; i < moves.count && !search->meter.stopped; i++) {
        qs_move move = moves.list[i].move;
        uint32_t tie_break = tie_break_of(search, move);
        int alpha = value_to_beat(best, tie_break);
        play(search, 0, move);
        int value = search->job->player->kind == QS_MINIMAX
                        ? -minimax(search, 1, depth - 1)
                        : -alphabeta(search, 1, depth - 1, -INFINITE, -alpha);
        search->game->undo(search->state, move);
        if (value <= alpha || search->meter.stopped)
            continue;
        update_pv(search, 0);
        qs_line line = {search->frames->line, search->frames->length, value, .depth = depth};
        qs_best_lines_offer(best, &line, value * (INT64_C(1) << 32) + tie_break);
    }
    bool has_line = best->report.line_count;
    search->frames->length = has_line;
    search->frames->line[0] = has_line ? best->kept->moves[0] : QS_NO_POINT;
    leave(search, 0, QS_NODE_SEARCHED, has_line ? best->kept->line.score : 0, -INFINITE, INFINITE,
          0);
}

static bool is_decided(const tree_search *search, const qs_line *line)
{
    return abs_int(line->score) > (search->scores_results_only ? 0 : QS_MAX_VALUE);
}

/* Marks the lines that are proven. Returns whether a deeper search could change any line. */
static bool mark_proofs(const tree_search *search, best_lines *best)
{
    bool is_open = false;
    for (int i = 0; i < best->report.line_count; i++) {
        qs_line *line = &best->kept[i].line;
        bool is_final = is_decided(search, line) || !search->met_horizon;
        bool wins_at_once = line->length == 1 && is_decided(search, line) && line->score > 0;
        /* An unfinished search has not seen every way out of a loss or a draw. */
        bool is_sound = !search->left_moves && (line->score > 0 || !search->meter.stopped);
        if (is_final && (is_sound || wins_at_once))
            line->proven = proof_of(line->score);
        if (is_decided(search, line))
            line->plies = !search->scores_results_only ? QS_VALUE_WIN - abs_int(line->score)
                          : wins_at_once               ? 1
                                                       : line->depth;
        /* Unless every line was cut at the same depth, a nearer win may lie just beyond one. */
        line->is_shortest = line->proven && line->plies && !search->meter.stopped &&
                            !search->scores_results_only && !search->style.obeys_threats;
        is_open |= !is_final;
    }
    return is_open;
}

/* The last depth's best move goes first, where it sets the narrowest window. */
static void move_to_front(candidates moves, qs_move move)
{
    for (int i = moves.count - 1; i > 0; i--) {
        if (moves.list[i].move == move) {
            moves.list[i] = moves.list[i - 1];
            moves.list[i - 1].move = (int16_t)move;
        }
    }
}

static bool has_time_to_deepen(const search_job *job)
{
    const search_budget *budget = job->budget;
    return !job->request->thrifty || !budget->time.limit_ms ||
           qs_budget_elapsed_ms(budget) < budget->time.soft_limit_ms;
}

static void iterative_deepening(tree_search *search, candidates moves, int depth, int last,
                                best_lines *draft)
{
    const search_job *job = search->job;
    qs_report *report = &job->best->report;
    for (bool is_open = true; is_open && depth <= last; depth++) {
        search->met_horizon = false;
        search->left_moves = moves.is_partial;
        search_root(search, moves, depth, draft);
        qs_meter_flush(&search->meter);
        report->leaves = search->leaves;
        report->cutoffs = search->cutoffs;
        report->incomplete = search->meter.stopped;
        if (search->meter.stopped && report->line_count)
            return;
        is_open = mark_proofs(search, draft) && has_time_to_deepen(job);
        qs_best_lines_copy(job->best, draft);
        if (search->meter.stopped)
            return;
        qs_job_report_progress(job);
        if (!job->player->unordered)
            move_to_front(moves, draft->kept->moves[0]);
    }
}

qs_status qs_minimax_search(search_job *job, int depth, minimax_style style)
{
    const qs_player *player = job->player;
    tree_search *search = arena_take(&job->memory, sizeof *search);
    best_lines *draft = qs_best_lines_make(&job->memory, job->best->capacity);
    if (!search || !draft)
        return QS_ERROR_MEMORY;
    bool orders = player->kind != QS_MINIMAX && !player->unordered;
    *search = (tree_search){
        .job = job,
        .game = job->game,
        .state = job->state,
        .style = style,
        .filter = {player->radius, player->width, orders, style.obeys_threats,
                   job->request->distinct},
        .scores_results_only = player->evaluation == QS_EVAL_RESULT,
        .root_turn = job->game->turn(job->state),
        .random_seed = random_draw(job->random),
        .meter = qs_meter_start(job->budget, true),
        .memory = job->memory,
    };
    search->frames->move = QS_NO_POINT;
    candidates moves = list_moves(search, 0);
    if (!moves.list)
        return QS_ERROR_MEMORY;
    int last = depth ? min_int(depth, MAX_LINE_LENGTH) : MAX_LINE_LENGTH;
    iterative_deepening(search, moves, depth && !style.deepens ? last : 1, last, draft);
    if (job->best->report.line_count)
        return QS_OK;
    /* Stopped before any move had a value: the best-ranked one, at depth 0. */
    if (!orders)
        moves =
            qs_candidates(job, (move_filter){player->radius, .ranked = true}, true, &job->memory);
    qs_best_lines_offer(job->best, &(qs_line){&(qs_move){moves.list->move}, .length = 1}, 0);
    return QS_OK;
}
