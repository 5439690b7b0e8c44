#include "gomoku/solve/dfpn.h"

enum { NUMBER_BITS = 19, PN_INFINITE = (1 << NUMBER_BITS) - 1, UNIT_COST = 16 };

/* Tuned on positions from self-play. Work is in the units of the proof numbers. */
enum {
    /* For a move not yet made: the work to show that it wins, and that it fails. */
    THREE_WORK = 2,
    FOUR_WORK = 6,
    QUIET_THREAT_WORK = 11,
    FAILED_ATTACK_WORK = 6,
    ATTACK_WORK_PER_LOGIT = 8, /* by which the policy puts it below the best */
    /* For an attack's edge cost, which also gains the square of those logits. */
    ATTACK_COST = UNIT_COST + 2,
    COST_PER_LOGIT = 8,
    MAX_COSTED_LOGITS = 12,
    /* For the attacker's position at its first visit, by the static evaluation. */
    MIN_WORK = 2,
    FAILED_POSITION_WORK = 8,
    /* A proof needs every defence, so little is gained by changing between them. */
    DEFENCE_EPSILON_PERCENT = 150,
};

/* What depends on how far the policy and the evaluation can be trusted. */
typedef struct dfpn_tuning {
    int epsilon_percent;
    int defence_work, defence_work_per_logit, failed_defence_work, failed_counter_four_work;
    int easy_score, score_per_work;
    int squared_sixtieths, max_work; /* a position's work gains so much of its square */
} dfpn_tuning;

static const dfpn_tuning *tuning_of(const vct_solver *vct)
{
    static const dfpn_tuning tables = {40, 4, 4, 4, 2, 750, 12, 0, 200};
    static const dfpn_tuning network = {30, 5, 8, 1, 1, 550, 16, 1, 1500};
    return vct->tree.nnue ? &network : &tables;
}

#define VCT_SALT UINT64_C(0x5643545f73616c74)

/* Each attacker, pass and horizon is a different game, with keys of its own. */
static uint64_t tt_key(const vct_solver *vct)
{
    const vct_tree *tree = &vct->tree;
    /* The complete pass trusts no earlier search, which may have failed for lack of room. */
    int era = tree->pass != LIKELY_PASS ? 1 + vct->table->age : 0;
    uint64_t bound =
        tree->horizon == NO_HORIZON ? 0 : (uint64_t)(3 * tree->horizon + (int)tree->pass + 1);
    uint64_t salt = hash_of(VCT_SALT + (bound << 32) + (uint64_t)(2 * era + tree->attacker));
    return position_key(tree->pos) ^ salt;
}

static void tt_probe(const vct_solver *vct, uint64_t key, dfpn_node *node)
{
    uint64_t bits;
    node->visited = table_probe(vct->table, key, &bits);
    if (node->visited) {
        node->numbers = (proof_numbers){(int32_t)(bits & PN_INFINITE),
                                        (int32_t)(bits >> NUMBER_BITS & PN_INFINITE)};
        node->plies = (int16_t)(bits >> 2 * NUMBER_BITS);
    }
}

static void tt_store(const vct_solver *vct, const dfpn_node *node, uint64_t nodes_spent)
{
    proof_numbers numbers = node->numbers;
    QS_ASSERT(numbers.phi >= 0 && numbers.phi <= PN_INFINITE);
    QS_ASSERT(numbers.delta >= 0 && numbers.delta <= PN_INFINITE);
    QS_ASSERT(numbers.phi || numbers.delta);
    uint64_t bits = (uint64_t)numbers.phi | (uint64_t)numbers.delta << NUMBER_BITS |
                    (uint64_t)node->plies << 2 * NUMBER_BITS;
    qs_table_store(vct->table, tt_key(vct), bits, 1 + highest_bit((uint32_t)nodes_spent | 1));
}

/* The initial numbers of the child that a move leads to, so they are for the other side. */
static proof_numbers numbers_by_move(const vct_solver *vct, int point, int policy_gap)
{
    const position *pos = vct->tree.pos;
    const dfpn_tuning *tuning = tuning_of(vct);
    unsigned threats = point_threats(pos, point, pos->turn);
    if (!is_attacking(&vct->tree))
        return (proof_numbers){
            threats & MAKES_FOUR ? tuning->failed_counter_four_work : tuning->failed_defence_work,
            tuning->defence_work + policy_gap * tuning->defence_work_per_logit / POLICY_SCALE};
    if (point == vct->killers[pos->ply])
        return (proof_numbers){FAILED_ATTACK_WORK, 1};
    int work = threats & MAKES_FOUR    ? FOUR_WORK
               : threats & MAKES_THREE ? THREE_WORK
                                       : QUIET_THREAT_WORK;
    return (proof_numbers){FAILED_ATTACK_WORK,
                           work + ATTACK_WORK_PER_LOGIT * policy_gap / POLICY_SCALE};
}

static proof_numbers numbers_by_evaluation(const vct_solver *vct)
{
    const position *pos = vct->tree.pos;
    const dfpn_tuning *tuning = tuning_of(vct);
    int shortfall = max_int(tuning->easy_score - evaluate_with(vct->tree.nnue, pos), 0);
    int work = shortfall / tuning->score_per_work;
    work =
        clamp_int(work + work * work * tuning->squared_sixtieths / 60, MIN_WORK, tuning->max_work);
    if (point_threats(pos, vct->killers[pos->ply], pos->turn) & (MAKES_THREE | MAKES_FOUR))
        work = 1 + work / 2;
    return (proof_numbers){work, FAILED_POSITION_WORK};
}

static uint16_t edge_cost(const vct_solver *vct, int policy_gap)
{
    const position *pos = vct->tree.pos;
    if (!is_attacking(&vct->tree) || position_threats(pos, opponent(pos->turn)) & MAKES_FIVE)
        return UNIT_COST;
    int gap = min_int(policy_gap, MAX_COSTED_LOGITS * POLICY_SCALE);
    return (uint16_t)(ATTACK_COST + (COST_PER_LOGIT + gap / POLICY_SCALE) * gap / POLICY_SCALE);
}

/* A child's delta as its parent counts it. */
static int32_t costed_delta(const dfpn_node *child)
{
    int32_t delta = child->numbers.delta;
    return delta == PN_INFINITE ? delta
                                : min_int(delta * child->edge_cost / UNIT_COST, PN_INFINITE - 1);
}

/* The least delta that its parent would count as `costed` or more. */
static int32_t delta_for(const dfpn_node *child, int32_t costed)
{
    return costed == PN_INFINITE ? costed : (costed * UNIT_COST - 1) / child->edge_cost + 1;
}

/* Makes a child of each legal move among the first `listed` of the tree's, and returns how many.
 * Inlined, its logits would be on the stack at every ply. */
__attribute__((noinline)) static int push_children(vct_solver *vct, int listed)
{
    position *pos = vct->tree.pos;
    dfpn_node *children = &vct->children[vct->children_used];
    uint64_t key = tt_key(vct);
    int count = 0, top_logit = INT16_MIN;
    for (int i = 0; i < listed; i++) {
        int16_t point = vct->tree.moves[i];
        if (!position_is_legal(pos, point) ||
            (!QS_SMALL && !pos->ply && point == vct->tree.excluded))
            continue;
        table_prefetch(vct->table, key ^ move_key(pos, point));
        vct->tree.moves[count] = point;
        children[count++] = (dfpn_node){.point = point};
    }
    int32_t logits[MAX_POINTS];
    logits[0] = 0; /* a forced move needs no policy */
    if (count > 1)
        policy_with(vct->tree.nnue, pos, vct->tree.moves, count, logits);
    for (int i = 0; i < count; i++)
        top_logit = max_int(top_logit, logits[i]);
    for (dfpn_node *child = children; child < children + count; child++) {
        int policy_gap = top_logit - logits[child - children];
        child->numbers = numbers_by_move(vct, child->point, policy_gap);
        child->edge_cost = edge_cost(vct, policy_gap);
        tt_probe(vct, key ^ move_key(pos, child->point), child);
    }
    vct->children_used += count;
    return count;
}

typedef struct selection {
    proof_numbers numbers; /* of the parent */
    dfpn_node *best;       /* the child with the least delta */
    int32_t second_delta;
} selection;

/* A node's phi is the least delta of its children, and its delta is the sum of their phis. */
static selection select_child(dfpn_node *children, int count)
{
    selection found = {{PN_INFINITE, 0}, NULL, PN_INFINITE};
    for (dfpn_node *child = children; child < children + count; child++) {
        int32_t delta = costed_delta(child);
        if (delta < found.numbers.phi) {
            found.second_delta = found.numbers.phi;
            found.numbers.phi = delta;
            found.best = child;
        } else {
            found.second_delta = min_int(found.second_delta, delta);
        }
        found.numbers.delta = min_int(found.numbers.delta + child->numbers.phi, PN_INFINITE - 1);
    }
    if (found.numbers.phi == 0)
        found.numbers.delta = PN_INFINITE;
    return found;
}

/* Where the attacker wins: its shortest win, or the defender's longest loss; null if none. */
static const dfpn_node *pv_child(const vct_solver *vct, const dfpn_node *children, int count)
{
    const dfpn_node *best = NULL;
    for (const dfpn_node *child = children; child < children + count; child++) {
        if (is_attacking(&vct->tree)
                ? !child->numbers.delta && (!best || child->plies < best->plies)
                : !best || child->plies > best->plies)
            best = child;
    }
    return best;
}

static int visit(vct_solver *vct, dfpn_node *node, proof_numbers threshold);

/* Nagai's MID: searches the most promising child until the node's numbers reach a threshold. */
static proof_numbers search_children(vct_solver *vct, dfpn_node *children, int count,
                                     proof_numbers threshold)
{
    int epsilon =
        is_attacking(&vct->tree) ? tuning_of(vct)->epsilon_percent : DEFENCE_EPSILON_PERCENT;
    for (;;) {
        selection next = select_child(children, count);
        if (!next.best || next.numbers.phi >= threshold.phi ||
            next.numbers.delta >= threshold.delta || vct->meter->stopped ||
            vct->meter->nodes >= vct->last_node)
            return next.numbers;
        /* With 1 + epsilon, two close siblings do not take turns after every few nodes. */
        int32_t lead = next.second_delta + 1 + next.second_delta * epsilon / 100;
        proof_numbers child_threshold = {
            min_int(threshold.delta - next.numbers.delta + next.best->numbers.phi, PN_INFINITE),
            delta_for(next.best, min_int(threshold.phi, lead)),
        };
        meter_count(vct->meter);
        qs_position_play(vct->tree.pos, next.best->point);
        visit(vct, next.best, child_threshold);
        qs_position_undo(vct->tree.pos);
    }
}

static proof_numbers solved(bool mover_succeeds)
{
    return mover_succeeds ? (proof_numbers){0, PN_INFINITE} : (proof_numbers){PN_INFINITE, 0};
}

/* These two update the node, and return what qs_dfpn_search does. */
static int expand(vct_solver *vct, dfpn_node *node, proof_numbers threshold)
{
    vct_tree *tree = &vct->tree;
    bool attacks = is_attacking(tree);
    int plies = 0, ply = tree->pos->ply;
    int listed = attacks ? qs_vct_attacks(tree) : qs_vct_defences(tree, &plies);
    if (!attacks && !plies) {
        node->numbers = solved(true); /* the last move was no threat */
        return QS_NO_POINT;
    }
    bool defender_wins = !attacks && !node->visited && qs_vct_defender_has_vcf(tree);
    bool has_room = ply < MAX_PLY && vct->children_used + listed <= COUNT_OF(vct->children);
    if (defender_wins || !has_room) {
        tree->incomplete |= !defender_wins;
        node->numbers = solved(!attacks);
        return QS_NO_POINT;
    }

    dfpn_node *children = &vct->children[vct->children_used];
    int count = push_children(vct, listed);
    node->numbers = search_children(vct, children, count, threshold);
    vct->children_used -= count;
    QS_ASSERT(children == &vct->children[vct->children_used]);
    if (!node->numbers.phi)
        vct->last_success = select_child(children, count).best->point;
    const dfpn_node *best = attacker_wins(vct, node) ? pv_child(vct, children, count) : NULL;
    node->plies = (int16_t)(best ? max_int(plies, best->plies + 1) : plies);
    if (best && attacks)
        vct->killers[ply] = best->point;
    return best ? best->point : QS_NO_POINT;
}

static int visit(vct_solver *vct, dfpn_node *node, proof_numbers threshold)
{
    vct_tree *tree = &vct->tree;
    bool attacks = is_attacking(tree);
    uint64_t nodes_before = vct->meter->nodes;
    int move = QS_NO_POINT;
    int plies = quick_win_plies(tree->pos);
    if (attacks && !is_within_horizon(tree, plies))
        plies = 0;
    if (!plies && attacks && !node->visited)
        plies = qs_vct_attacker_vcf(tree);
    if (plies) {
        node->numbers = solved(true);
        node->plies = (int16_t)plies;
    } else if (attacks && !is_within_horizon(tree, 5)) {
        node->numbers = solved(false); /* only a four could have won in time */
    } else if (attacks && !node->visited && threshold.delta < PN_INFINITE &&
               !(position_threats(tree->pos, opponent(tree->attacker)) & MAKES_FIVE)) {
        node->numbers = numbers_by_evaluation(vct); /* it may not be worth expanding after all */
    } else {
        move = expand(vct, node, threshold);
    }
    node->visited = true;
    if (!vct->meter->stopped)
        tt_store(vct, node, vct->meter->nodes - nodes_before);
    return move;
}

int qs_dfpn_search(vct_solver *vct, dfpn_node *node)
{
    *node = (dfpn_node){0};
    proof_numbers unlimited = {PN_INFINITE, PN_INFINITE};
    /* Without one of its moves, the root is not the position that the table knows. */
    bool is_partial = !QS_SMALL && vct->tree.excluded != QS_NO_POINT && !vct->tree.pos->ply;
    return (is_partial ? expand : visit)(vct, node, unlimited);
}
