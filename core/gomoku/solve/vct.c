#include "gomoku/solve/vct.h"

#include "base/memory.h"

void qs_vct_init(vct_solver *vct, vcf_solver *vcf, nnue_state *nnue,
                 const transposition_table *table)
{
    vct->tree.pos = vcf->pos;
    vct->tree.vcf = vcf;
    vct->meter = vcf->meter;
    vct->tree.nnue = nnue;
    vct->tree.excluded = QS_NO_POINT;
    vct->table = table;
}

static void play_pv_move(vct_solver *vct, move_line *line, int move)
{
    QS_ASSERT(line->length < MAX_LINE);
    line->moves[line->length++] = (int16_t)move;
    qs_position_play(vct->tree.pos, move);
}

/* Appends the VCF that a line has come to, if it has, and goes back to the root. */
static void finish_pv(vct_solver *vct, move_line *line)
{
    vct_tree *tree = &vct->tree;
    position *pos = tree->pos;
    node_meter meter = *vct->meter;
    *vct->meter = unlimited_meter();
    int quick = quick_win_plies(pos);
    bool ends_with_vcf = is_attacking(tree) && !(quick && is_within_horizon(tree, quick)) &&
                         (!meter.stopped || !pos->ply);
    int plies = ends_with_vcf ? qs_vct_attacker_vcf(tree) : 0;
    if (plies) {
        const move_line *fours = &tree->vcf->line;
        qs_vcf_shorten(tree->vcf, plies);
        for (int i = 0; i < fours->length && line->length < MAX_LINE; i++)
            line->moves[line->length++] = fours->moves[i];
    }
    *vct->meter = meter;
    while (pos->ply)
        qs_position_undo(pos);
}

/* Each node of the line finds its children solved in the table, or solves them again. */
static void extract_pv(vct_solver *vct, int move, move_line *line)
{
    line->length = 0;
    for (dfpn_node node; move != QS_NO_POINT; move = qs_dfpn_search(vct, &node))
        play_pv_move(vct, line, move);
    finish_pv(vct, line);
}

static int run_pass(vct_solver *vct, vct_pass pass, uint64_t last_node, move_line *line)
{
    QS_ASSERT(vct->tree.pos->ply == 0);
    vct->tree.pass = pass;
    vct->tree.incomplete = false;
    vct->last_node = last_node;
    vct->children_used = 0;
    zero_bytes(vct->killers, sizeof vct->killers);
    dfpn_node root;
    int move = qs_dfpn_search(vct, &root);
    if (!attacker_wins(vct, &root))
        return 0;
    vct->last_node = UINT64_MAX;
    extract_pv(vct, move, line);
    return root.plies;
}

int qs_vct_try(vct_solver *vct, uint64_t nodes, move_line *line)
{
    vct->tree.attacker = vct->tree.pos->turn;
    vct->tree.horizon = NO_HORIZON;
    return run_pass(vct, LIKELY_PASS, nodes == UINT64_MAX ? nodes : vct->meter->nodes + nodes,
                    line);
}

int qs_vct_solve(vct_solver *vct, move_line *line)
{
    int plies = qs_vct_try(vct, UINT64_MAX, line);
    if (!plies)
        plies = run_pass(vct, COMPLETE_PASS, UINT64_MAX, line);
    vct->tree.incomplete |= vct->meter->stopped;
    return plies;
}

/* Brings the horizon two plies nearer for as long as a pass finds a win. */
static void shorten_by(vct_solver *vct, vct_pass pass, forced_win *win)
{
    move_line line;
    while (win->plies > 2) {
        vct->tree.horizon = vct->tree.pos->empty_points - (win->plies - 2);
        int plies = run_pass(vct, pass, UINT64_MAX, &line);
        if (!plies || vct->meter->stopped)
            return;
        win->plies = plies;
        win->line = line;
    }
}

/* In a win that is known to be the shortest, the attacker plays a move that wins by the horizon,
 * and the defender one that would hold out if it were two plies nearer. */
static int optimal_move(vct_solver *vct, vct_pass last_pass)
{
    vct_tree *tree = &vct->tree;
    dfpn_node node;
    tree->pass = last_pass;
    if (!is_attacking(tree)) {
        tree->horizon += 2;
        vct->last_success = QS_NO_POINT;
        qs_dfpn_search(vct, &node);
        tree->horizon -= 2;
        return node.numbers.phi ? QS_NO_POINT : vct->last_success;
    }
    tree->pass = LIKELY_PASS;
    int move = qs_dfpn_search(vct, &node);
    if (attacker_wins(vct, &node))
        return move;
    tree->pass = last_pass;
    return qs_dfpn_search(vct, &node);
}

void qs_vct_shorten(vct_solver *vct, vct_pass last_pass, forced_win *win)
{
    vct_tree *tree = &vct->tree;
    const node_meter *meter = vct->meter;
    tree->attacker = win->winner;
    tree->incomplete = false;
    shorten_by(vct, LIKELY_PASS, win);
    if (last_pass == LIKELY_PASS)
        return;
    shorten_by(vct, last_pass, win);
    if (tree->incomplete || meter->stopped)
        return;

    move_line line;
    line.length = 0;
    tree->horizon = tree->pos->empty_points - win->plies;
    vct->last_node = UINT64_MAX;
    for (int move; !meter->stopped && (move = optimal_move(vct, last_pass)) != QS_NO_POINT;)
        play_pv_move(vct, &line, move);
    finish_pv(vct, &line);
    if (!meter->stopped)
        win->line = line;
    /* A loss is exact only after the move that lasts longest. */
    win->is_shortest = is_attacking(tree) || !meter->stopped;
}
