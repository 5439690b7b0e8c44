/* The defender's turn: finds the threat, answers each defence that it leaves, and makes the node.
 */
#include "base/memory.h"
#include "proof/prover/prover.h"

#if !QS_SMALL

enum { MAX_MODELS = 3 }; /* answers of a node's own that it keeps to try again */

/* A node that is being made. Its branches are on the store's stack, the longest first. */
typedef struct open_node {
    approach how;
    uint32_t model, draft; /* the second is this node without the defender's fours */
    int first, most_plies;
    int16_t plies[MAX_POINTS + 1]; /* by branch */
    strategy threat;
    strategy models[MAX_MODELS]; /* the answers that served last */
    int model_count;
} open_node;

static void add_branch(prover *self, open_node *node, proof_branch branch, int plies)
{
    qs_store_push(&self->store, branch);
    if (self->store.is_full)
        return;
    proof_branch *branches = self->store.stack + node->first;
    int place = self->store.stack_used - node->first - 1;
    for (; place &&
           (node->plies[place - 1] < plies ||
            (node->plies[place - 1] == plies && branches[place - 1].defence > branch.defence));
         place--) {
        branches[place] = branches[place - 1];
        node->plies[place] = node->plies[place - 1];
    }
    branches[place] = branch;
    node->plies[place] = (int16_t)plies;
}

/* What the model node answers to a defence. */
static strategy model_answer(const prover *self, uint32_t model, int defence)
{
    strategy found = {END_OF_GAME, QS_NO_POINT};
    proof_branch branch;
    for (proof_cursor at = qs_proof_cursor(&self->store.nodes, model);
         model && qs_proof_next_branch(&at, &branch);) {
        if (branch.answer != QS_PASS && (branch.defence == defence || branch.defence == QS_PASS))
            found = (strategy){branch.next, (int16_t)branch.answer};
        if (branch.defence == defence)
            break;
    }
    return found;
}

static void keep_as_model(open_node *node, strategy win)
{
    int place = 0;
    while (place < node->model_count && node->models[place].move != win.move)
        place++;
    node->model_count = clamp_int(place + 1, node->model_count, MAX_MODELS);
    move_bytes(node->models + 1, node->models, (size_t)min_int(place, MAX_MODELS - 1) * sizeof win);
    node->models[0] = win;
}

static attempt answer(prover *self, open_node *node, int defence, strategy *win)
{
    strategy models[2 + MAX_MODELS];
    approach how = node->how;
    how.models = models;
    how.model_count = 0;
    if (node->model)
        models[how.model_count++] = model_answer(self, node->model, defence);
    if (node->threat.plies && (!node->model || models[0].move != node->threat.move))
        models[how.model_count++] = node->threat;
    for (int i = 0; i < node->model_count && !how.only_simulates; i++)
        if (node->models[i].move != node->threat.move)
            models[how.model_count++] = node->models[i];
    how.after_block = node->draft ? node->draft : node->model;
    qs_prover_play(self, defence);
    attempt found = self->game.result == QS_PLAYING ? qs_attack(self, how, win) : GIVEN_UP;
    qs_prover_undo(self, defence);
    if (found == PROVEN && win->plies > 3)
        keep_as_model(node, *win);
    return found;
}

/* The legal moves that the threat does not answer, with the likeliest to hold first. */
static int list_defences(prover *self, strategy threat, int likeliest, int16_t *defences)
{
    relevance_zone zone;
    self->verification.length = 0;
    bool has_zone =
        threat.plies && qs_verify_answer(&self->verifier, threat.move, threat.next, &zone);
    if (threat.plies && !has_zone)
        return -1;
    int count = 0;
    const referee *board = &self->verifier.board;
    for (int cell = 0; cell < board->cell_count; cell++) {
        if ((has_zone && zone.levels[cell] > 1) || board->stones[cell] != QS_EMPTY ||
            !qs_prover_may_play(self, referee_point(board, cell)))
            continue;
        defences[count++] = (int16_t)referee_point(board, cell);
        if (defences[count - 1] == likeliest) {
            defences[count - 1] = defences[0];
            defences[0] = (int16_t)likeliest;
        }
    }
    return count;
}

static attempt answer_all(prover *self, open_node *node, const int16_t *defences, int count)
{
    const row_grid *grid = &self->game.grid;
    unsigned symmetries = count >= WIDE_NODE ? qs_grid_symmetries(grid) : 0;
    point_set answered = {0};
    int distinct = 0;
    for (int i = 0; i < count; i++) {
        int symmetry = qs_grid_mirror_among(grid, symmetries, defences[i], &answered);
        if (symmetry)
            add_branch(self, node, (proof_branch){defences[i], QS_PASS, (uint32_t)symmetry}, 0);
        else
            set_add(&answered, defences[i]);
        distinct += !symmetry;
    }
    int32_t due = self->due, done = self->done;
    self->due = due / max_int(distinct, 1);
    attempt all = PROVEN;
    for (int i = 0, finished = 0; i < count && all != GIVEN_UP; i++) {
        if (!set_has(&answered, defences[i]))
            continue;
        strategy win = {0};
        attempt found = answer(self, node, defences[i], &win);
        bool is_default = !node->draft && !symmetries && win.move == node->threat.move &&
                          win.next == node->threat.next && win.next;
        if (found == PROVEN && !is_default)
            add_branch(self, node, (proof_branch){defences[i], win.move, win.next}, win.plies);
        node->most_plies = max_int(node->most_plies, win.plies);
        all = found == PROVEN ? all : found;
        self->done = done + ++finished * self->due;
    }
    self->due = due;
    self->done = done;
    return all;
}

/* Makes a node of the branches so far, less any fours that the draft alone answers. The block of
 * the winner's own four stands for the pass too, if it comes first. */
static uint32_t make_node(prover *self, const open_node *node, bool with_all_fours)
{
    proof_store *store = &self->store;
    int first = store->stack_used;
    bool needs_pass = node->threat.plies;
    for (const proof_branch *each = store->stack + node->first; each < store->stack + first; each++)
        if (node->threat.plies == 1 && each->defence == node->threat.move &&
            each->answer != QS_PASS) {
            qs_store_push(store, *each);
            needs_pass = false;
        }
    for (const proof_branch *each = store->stack + node->first; each < store->stack + first;
         each++) {
        bool is_first = node->threat.plies == 1 && each->defence == node->threat.move &&
                        each->answer != QS_PASS;
        if (!is_first && (with_all_fours || each->next != node->draft))
            qs_store_push(store, *each);
    }
    if (needs_pass)
        qs_store_push(store, (proof_branch){QS_PASS, node->threat.move, node->threat.next});
    uint32_t made = qs_store_add(store, first);
    store->stack_used = first;
    return made;
}

/* Moves the defences that make a four to the end of the list, and returns how many others there
 * are. */
static int put_fours_last(prover *self, int16_t *defences, int count)
{
    referee *board = &self->verifier.board;
    int others = 0;
    for (int i = 0; i < count; i++) {
        int16_t defence = defences[i];
        int cell = referee_cell(board, defence);
        board->stones[cell] = (uint8_t)self->game.turn;
        if (qs_referee_completion(board, cell) < 0) {
            defences[i] = defences[others];
            defences[others++] = defence;
        }
        board->stones[cell] = QS_EMPTY;
    }
    return others;
}

/* So that a run which goes on from the lemmas need not find these answers again. */
static void save_answers(prover *self, const open_node *node)
{
    enum { LEAST_PLIES = 9 };
    for (int i = 0, count = self->store.stack_used - node->first;
         i <= count && !self->store.is_full; i++) {
        proof_branch branch = i < count
                                  ? self->store.stack[node->first + i]
                                  : (proof_branch){QS_PASS, node->threat.move, node->threat.next};
        strategy win = {branch.next, (int16_t)branch.answer,
                        (int16_t)(i < count ? node->plies[i] : node->threat.plies)};
        if (win.plies < LEAST_PLIES)
            continue;
        qs_prover_play(self, branch.defence);
        qs_save_lemma(self, win);
        qs_prover_undo(self, branch.defence);
    }
}

attempt qs_defend(prover *self, approach how, uint32_t model, int likeliest, strategy *made)
{
    if (self->game.result != QS_PLAYING || qs_winning_point(self, self->game.turn) != QS_NO_POINT)
        return GIVEN_UP;
    open_node node;
    node.how = how;
    node.model = model;
    node.draft = END_OF_GAME;
    node.first = self->store.stack_used;
    node.model_count = 0;
    node.threat = (strategy){END_OF_GAME, QS_NO_POINT};
    strategy threat;
    int32_t due = self->due;
    self->due = 0;
    bool has_threat = answer(self, &node, QS_PASS, &threat) == PROVEN;
    self->due = due;
    if (has_threat)
        node.threat = threat;
    else if (how.only_simulates || self->is_stopped)
        return GIVEN_UP;
    node.most_plies = node.threat.plies;

    int16_t defences[MAX_POINTS];
    int count = list_defences(self, node.threat, likeliest, defences);
    if (count < 0)
        return GIVEN_UP;
    node.how.wide_nodes += count >= WIDE_NODE;
    int others = node.threat.next ? put_fours_last(self, defences, count) : count;
    attempt found = answer_all(self, &node, defences, others);
    made->next = found == PROVEN ? make_node(self, &node, true) : END_OF_GAME;
    if (found == PROVEN && others < count) {
        node.draft = made->next;
        found = answer_all(self, &node, defences + others, count - others);
        relevance_zone zone;
        self->verification.length = 0;
        if (found == PROVEN &&
            !qs_verify_node(&self->verifier, made->next = make_node(self, &node, false), &zone))
            made->next = make_node(self, &node, true);
        else if (found == PROVEN)
            node.most_plies = zone.plies - 1;
    }
    if (found == GIVEN_UP && self->is_stopped && self->request->on_lemma && !how.only_simulates)
        save_answers(self, &node);
    made->plies = (int16_t)(node.most_plies + 1);
    self->store.stack_used = node.first;
    return self->store.is_full ? GIVEN_UP : found;
}

#endif
