#include "gomoku/search/root.h"

#include "base/memory.h"
#include "gomoku/search/pvs.h"

enum {
    ASPIRATION_MIN_DEPTH = 4,
    ROOT_VCF_JUMPS = 3,
    ROOT_VCF_NODES = 3000,
    VCT_PERCENT = 50,
    DEPTHS_AFTER_WIN = 2,  /* to find a shorter one */
    DEPTHS_AFTER_LOSS = 4, /* to find a longer defence */
};

bool qs_root_prepare(root_search *root, search_worker *worker, vct_solver *vct,
                     const qs_request *request)
{
    root->worker = worker;
    root->vct = vct;
    root->request = request;
    const row_grid *grid = &worker->pos.board.grid;
    root->pace =
        (time_manager){100 - 100 * worker->pos.empty_points / (grid->width * grid->height)};
    root->proven_depths = 0;
    root->is_exact = false;
    root->depth_limit = request->depth ? min_int(request->depth, MAX_DEPTH) : MAX_DEPTH;
    root->move_count = qs_root_moves(worker, request, root->moves);
    root->line_count = min_int(clamp_int(request->lines, 1, MAX_ROOT_LINES), root->move_count);
    for (int i = 0; i < root->line_count; i++)
        root->lines[i] = (root_line){
            .score = worker_evaluate(worker), .length = 1, .moves = {root->moves[i].point}};
    return root->move_count > 0;
}

static bool makes_five(const position *pos, int point)
{
    return point_threats(pos, point, pos->turn) & MAKES_FIVE;
}

static int score_move(root_search *root, int index, int tried, window bounds, int depth)
{
    search_worker *worker = root->worker;
    const root_move *move = &root->moves[index];
    worker->stack[1].pv_length = 0;
    if (makes_five(&worker->pos, move->point))
        return win_in(1);
    return qs_pvs_root_move(worker, move->point, bounds, depth * ONE_PLY, tried, move->policy_gap);
}

/* Makes a move the head of line `pv_index`, and shifts down those that it passes. */
static void promote(root_search *root, int index, int pv_index, int score, int depth)
{
    QS_ASSERT(pv_index < root->line_count && pv_index <= index && index < root->move_count);
    root_move move = root->moves[index];
    move_bytes(&root->moves[pv_index + 1], &root->moves[pv_index],
               (size_t)(index - pv_index) * sizeof move);
    root->moves[pv_index] = move;

    root_line *line = &root->lines[pv_index];
    int passed = min_int(index, root->line_count - 1) - pv_index;
    move_bytes(line + 1, line, (size_t)passed * sizeof *line);
    const search_stack_entry *rest = &root->worker->stack[1];
    /* A search that fails high has no line, so an estimate keeps the one it had. */
    if (line->moves[0] == move.point && !rest->pv_length && !is_proven(score)) {
        line->score = score;
        line->depth = depth;
        return;
    }
    *line = (root_line){score, depth, 1 + rest->pv_length, {move.point}};
    copy_bytes(line->moves + 1, rest->pv, (size_t)rest->pv_length * sizeof *rest->pv);
}

/* In a game, the first depths leave out the moves that the network finds unlikely, which would take
 * most of a short search. */
static bool is_worth_searching(const root_search *root, const root_move *move, int best, int depth)
{
    const search_worker *worker = root->worker;
    if (best <= -SCORE_LIKELY_WIN || worker->style.exhaustive)
        return true;
    bool may_prune =
        worker->nnue && root->request->thrifty && root->line_count == 1 && !worker->style.noise;
    return !move->is_fallback &&
           !(may_prune && is_unlikely_move(&worker->tuning, depth * ONE_PLY, move->policy_gap));
}

/* The best score of the moves from `pv_index` on. A loss holds only once they have all been
 * searched, so a search that stops sooner gives a lost move an estimate. */
static int search_root_moves(root_search *root, int pv_index, window bounds, int depth)
{
    int best = -SCORE_INFINITE;
    bool promoted = false;
    for (int i = pv_index; i < root->move_count && best < bounds.beta; i++) {
        if (!is_worth_searching(root, &root->moves[i], best, depth))
            continue;
        uint64_t nodes_before = root->worker->meter.nodes;
        int score = score_move(root, i, i - pv_index, bounds, depth);
        if (i == 0 || (pv_index == 0 && score > bounds.alpha))
            time_manager_spend(&root->pace, i == 0, root->worker->meter.nodes - nodes_before);
        if (root->worker->meter.stopped) {
            if (promoted && is_loss(best))
                root->lines[pv_index].score = -SCORE_LIKELY_WIN;
            break;
        }
        best = max_int(best, score);
        if (score > bounds.alpha) {
            promote(root, i, pv_index, score, depth);
            promoted = true;
            bounds.alpha = score;
        }
    }
    return best;
}

/* Aspiration windows (Marsland, 1986, "A review of game-tree pruning"). The score seldom changes
 * much between iterations, and a narrow window cuts off more, so the search starts with one around
 * the last score and widens it until the score is inside. */
static void aspiration_search(root_search *root, int pv_index, int depth)
{
    int previous = root->lines[pv_index].score;
    int margin = root->worker->tuning.aspiration_window;
    window bounds = {-SCORE_INFINITE, SCORE_INFINITE};
    if (depth >= ASPIRATION_MIN_DEPTH && !is_decisive(previous))
        bounds = (window){previous - margin, previous + margin};
    for (;;) {
        int score = search_root_moves(root, pv_index, bounds, depth);
        if (root->worker->meter.stopped || (score > bounds.alpha && score < bounds.beta))
            return;
        margin = is_decisive(score) ? 2 * SCORE_INFINITE : min_int(2 * margin, SCORE_INFINITE);
        if (score <= bounds.alpha)
            bounds.alpha = max_int(score - margin, -SCORE_INFINITE);
        else
            bounds.beta = min_int(score + margin, SCORE_INFINITE);
    }
}

/* For balanced openings. Each move is searched only for whether it lands nearer to the target than
 * the best so far. */
static void seek_balance(root_search *root, int depth)
{
    int target = clamp_int(100 * root->request->balance_score / worker_score_percent(root->worker),
                           -SCORE_LIKELY_WIN, SCORE_LIKELY_WIN);
    int nearest = 2 * SCORE_INFINITE;
    for (int i = 0; i < root->move_count && nearest > 0; i++) {
        if (i > 0 && root->moves[i].is_fallback && is_threatened(&root->worker->pos))
            continue;
        window bounds = {max_int(target - nearest, -SCORE_INFINITE),
                         min_int(target + nearest, SCORE_INFINITE)};
        int score = score_move(root, i, 0, bounds, depth);
        if (root->worker->meter.stopped)
            return;
        if (abs_int(score - target) < nearest) {
            nearest = abs_int(score - target);
            promote(root, i, 0, score, depth);
        }
    }
}

/* The lines from `first` on still have an earlier depth's scores. This depth preferred the lines
 * before them, so they must not outscore those. */
static void cap_stale_lines(root_search *root, int first)
{
    for (root_line *line = &root->lines[first]; line < root->lines + root->line_count; line++)
        if (!is_win(line->score))
            line->score = min_int(line->score,
                                  clamp_int(line[-1].score, -SCORE_LIKELY_WIN, SCORE_LIKELY_WIN));
}

static void sort_lines(root_search *root)
{
    for (int i = 1; i < root->line_count; i++) {
        for (int j = i; j > 0 && root->lines[j].score > root->lines[j - 1].score; j--) {
            root_line line = root->lines[j];
            root->lines[j] = root->lines[j - 1];
            root->lines[j - 1] = line;
            root_move move = root->moves[j];
            root->moves[j] = root->moves[j - 1];
            root->moves[j - 1] = move;
        }
    }
}

/* A solver may choose the mirror image of the move that the root has kept. */
static bool stands_for(const root_search *root, int kept, int move)
{
    if (QS_SMALL || kept == move || !root->request->distinct)
        return kept == move;
    const row_grid *grid = &root->worker->pos.board.grid;
    point_set wanted = {0};
    set_add(&wanted, move);
    return qs_grid_mirror_among(grid, qs_grid_symmetries(grid), kept, &wanted);
}

static void install_line(root_search *root, int pv_index, const root_line *line)
{
    int index = pv_index;
    while (!stands_for(root, root->moves[index].point, line->moves[0]))
        index++;
    root->moves[index].point = line->moves[0];
    promote(root, index, pv_index, line->score, line->depth);
    root->lines[pv_index] = *line;
}

static bool may_seek_win(const root_search *root)
{
    int score = root->lines[0].score;
    return !is_proven(score) && !root->request->excluded_count && !root->worker->style.skips_vcf &&
           !quick_win_plies(&root->worker->pos);
}

static void install_proof(root_search *root, const move_line *found, int score, int depth)
{
    root_line line = {.score = score, .depth = depth};
    line.length = min_int(found->length, COUNT_OF(line.moves));
    copy_bytes(line.moves, found->moves, (size_t)line.length * sizeof *line.moves);
    install_line(root, 0, &line);
}

void qs_root_replace_best(root_search *root, const move_line *found, int score)
{
    install_proof(root, found, score, root->lines->depth);
}

/* The quiescence search finds only short VCFs, so the search would come to a long one late. */
static void seek_long_vcf(root_search *root)
{
    vcf_solver *vcf = &root->worker->vcf;
    int plies = qs_vcf_find(vcf, vcf->pos->turn, ROOT_VCF_JUMPS, ROOT_VCF_NODES);
    if (plies)
        install_proof(root, &vcf->line, win_in(qs_vcf_shorten(vcf, plies)), 1);
}

/* The VCT solver finds deep, narrow wins far sooner, so in analysis it gets a share of each
 * iteration's nodes. In games that gains no strength. */
static void seek_vct(root_search *root, int depth, uint64_t nodes)
{
    if (root->request->thrifty || root->worker->style.noise)
        return;
    move_line line;
    int plies = qs_vct_try(root->vct, nodes * VCT_PERCENT / 100, &line);
    if (plies)
        install_proof(root, &line, win_in(plies), depth);
}

/* A proof stands even if a deeper search fails to find it again. */
static void search_pv_line(root_search *root, int pv_index, int depth)
{
    root_line before = root->lines[pv_index];
    aspiration_search(root, pv_index, depth);
    int score = root->lines[pv_index].score;
    if (is_win(before.score) ? score < before.score
                             : pv_index == 0 && is_loss(before.score) && !is_loss(score)) {
        before.depth = depth;
        install_line(root, pv_index, &before);
    }
}

void qs_root_search(root_search *root, int depth)
{
    const node_meter *meter = &root->worker->meter;
    if (root->request->balance) {
        seek_balance(root, depth);
        return;
    }
    uint64_t nodes_before = meter->nodes;
    int started = 0;
    while (started < root->line_count && !meter->stopped)
        search_pv_line(root, started++, depth);
    if (depth == 1 && may_seek_win(root))
        seek_long_vcf(root);
    if (root->vct && may_seek_win(root) && !meter->stopped)
        seek_vct(root, depth, meter->nodes - nodes_before);
    if (meter->stopped)
        cap_stale_lines(root, max_int(started - 1, 1));
    sort_lines(root);
    if (meter->stopped)
        return;
    root->is_exact =
        root->worker->style.exhaustive || (depth == 1 && !qs_five_fits(&root->worker->pos));
    qs_time_manager_note(&root->pace, root->moves->point, root->lines->score);
    bool all_proven = true;
    for (int i = 0; i < root->line_count; i++)
        all_proven &= is_proven(root->lines[i].score);
    root->proven_depths = all_proven ? root->proven_depths + 1 : 0;
}

static bool has_one_candidate(const root_search *root)
{
    int candidates = 0;
    for (int i = 0; i < root->move_count; i++)
        candidates += !root->moves[i].is_fallback;
    return candidates == 1;
}

bool qs_root_is_done(const root_search *root, int depth)
{
    int extra_depths = is_win(root->lines[0].score) ? DEPTHS_AFTER_WIN : DEPTHS_AFTER_LOSS;
    if (root->worker->meter.stopped || depth >= root->depth_limit || root->is_exact ||
        root->proven_depths > extra_depths)
        return true;
    return root->request->thrifty && !root->request->ponders &&
           (has_one_candidate(root) || qs_time_manager_stops(&root->pace, &root->worker->meter));
}
