/* Every choice is the search's own. This only adds up its results, and works out the bounds again
 * by the search's arithmetic. */
#include "support/figures/mcts_round.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "search/job.h"
#include "support/boards.h"
#include "support/fail.h"
#include "support/figures/grid.h"
#include "support/text.h"
#include "support/traces/rounds.h"

enum { USUAL_ROUND = 20 };

uint32_t reward_at(const mcts_round *self, int ply)
{
    return (uint32_t)(1 + result_for(self->result, qs_board_turn(self->board) ^ (~ply & 1)));
}

static void add_round(void *context, const qs_move *moves, int count, qs_result result)
{
    mcts_round *self = context;
    self->result = result;
    self->move_count = count;
    memcpy(self->moves, moves, (size_t)count * sizeof *moves);
    for (self->depth = 0, self->expands = false; self->depth < count && !self->expands;
         self->depth++) {
        int *link = &self->nodes[self->path[self->depth]].first_child;
        while (*link && self->nodes[*link].move != moves[self->depth])
            link = &self->nodes[*link].next;
        if ((self->expands = !*link))
            self->nodes[ *link = self->count++].move = moves[self->depth];
        self->path[self->depth + 1] = *link;
    }
    if (++self->done == self->number)
        return;
    for (int ply = 0; ply <= self->depth; ply++) {
        self->nodes[self->path[ply]].visits++;
        self->nodes[self->path[ply]].reward += reward_at(self, ply);
    }
}

static int compare_sums(const void *left, const void *right)
{
    const ucb_sum *a = left, *b = right;
    uint32_t first = a->mean + a->exploration, second = b->mean + b->exploration;
    return first != second ? (first < second) - (first > second) : a->node - b->node;
}

ucb_sum *ucb_sums(const mcts_round *self, int ply, int *count)
{
    const round_node *parent = &self->nodes[self->path[ply]];
    ucb_sum *sums = allocated(calloc(QS_POINT_LIMIT + 1, sizeof *sums));
    *count = 0;
    for (int child = parent->first_child; child && self->nodes[child].visits;
         child = self->nodes[child].next) {
        mcts_node node = {.visits = self->nodes[child].visits, .reward = self->nodes[child].reward};
        ucb_refresh(&self->ucb, &node);
        uint64_t exploration =
            (uint64_t)ucb_parent_term(&self->ucb, parent->visits) * node.exploration >> FIXED_BITS;
        sums[(*count)++] = (ucb_sum){child, node.mean, (uint32_t)exploration,
                                     node.reward / 2.0 / node.visits +
                                         self->c * sqrt(log(parent->visits) / node.visits)};
    }
    qsort(sums, (size_t)*count, sizeof *sums, compare_sums);
    return sums;
}

const char *phase_name(int phase)
{
    static const char *const names[] = {"The tree so far", "Selection", "Expansion", "Simulation",
                                        "Backup"};
    return names[phase];
}

static void append_moves(phase_text *out, const mcts_round *self, int first, int end)
{
    enum { MOST = 14 };
    for (int i = first; i < end && i <= first + MOST; i++)
        append_text(out->text, sizeof out->text, " %s",
                    i < first + MOST ? name_of_point(self->board, self->moves[i]).text : "…");
}

phase_text phase_text_of(const mcts_round *self, int phase)
{
    phase_text out = {""};
    char *text = out.text;
    bool is_won = self->result == QS_BLACK_WON || self->result == QS_WHITE_WON;
    const char *winner = colour_name(self->result == QS_WHITE_WON);
    if (phase == BEFORE) {
        append_text(text, sizeof out.text,
                    "After %d round%s, each node has its wins and its visits. Its wins are those "
                    "of the side that moved into it, with a draw as half.",
                    self->number - 1, plural(self->number - 1));
    } else if (phase == SELECTION && !selections_of(self)) {
        append_text(text, sizeof out.text,
                    "The root still has a move that was never tried, so selection stops there.");
    } else if (phase == SELECTION) {
        append_text(text, sizeof out.text, "The highest UCB = w/n + %.4g √(ln N / n) leads along",
                    self->c);
        append_moves(&out, self, 0, selections_of(self));
        append_text(text, sizeof out.text, ", where %s.",
                    self->expands ? "a move is still untried" : "the game is over");
    } else if (phase == EXPANSION && self->expands) {
        append_text(text, sizeof out.text, "%s's untried move %s joins the tree.",
                    colour_name(qs_board_turn(self->board) ^ (~self->depth & 1)),
                    name_of_point(self->board, self->moves[self->depth - 1]).text);
    } else if (phase == EXPANSION) {
        append_text(text, sizeof out.text, "The game is over here, so nothing is added.");
    } else if (phase == SIMULATION) {
        append_text(text, sizeof out.text,
                    self->move_count > self->depth ? "After the random moves"
                                                   : "With no more moves");
        append_moves(&out, self, self->depth, self->move_count);
        append_text(text, sizeof out.text, ", %s%s.", is_won ? winner : "it is a draw",
                    is_won ? " wins" : "");
    } else {
        append_text(text, sizeof out.text,
                    "Each node on the way back gets a visit, and %s%s. If it stopped now, MCTS "
                    "would play %s.",
                    is_won ? winner : "half a win", is_won ? "'s moves get a win" : "",
                    name_of_point(self->board, self->choice).text);
    }
    return out;
}

static void print_sums(const mcts_round *self, int ply, FILE *out)
{
    int count;
    ucb_sum *sums = ucb_sums(self, ply, &count);
    fprintf(out,
            "   At %s, where N = %u; fixed point counts in 1/2^24:\n     move      w/n        mean "
            "+ exploration =        sum  as a number       exact\n",
            ply ? name_of_point(self->board, self->moves[ply - 1]).text : "the root",
            self->nodes[self->path[ply]].visits);
    for (const ucb_sum *each = sums; each < sums + count; each++) {
        const round_node *node = &self->nodes[each->node];
        fprintf(out, "   %c %-4s %5g/%-4u %9u + %11u = %10u  %11.7f %11.7f\n",
                each->node == self->path[ply + 1] ? '>' : ' ',
                name_of_point(self->board, node->move).text, node->reward / 2.0, node->visits,
                each->mean, each->exploration, each->mean + each->exploration,
                (double)(each->mean + each->exploration) / FIXED_ONE, each->exact);
    }
    free(sums);
}

static void print(const figure *base, int step, FILE *out)
{
    const mcts_round *self = (const mcts_round *)base;
    if (step == WHOLE_FIGURE) {
        fprintf(out, "Round %d\n", self->number);
        for (int phase = SELECTION; phase < PHASES; phase++)
            print(base, phase, out);
        return;
    }
    fprintf(out, "%d. %s. %s\n", step, phase_name(step), phase_text_of(self, step).text);
    for (int ply = 0; step == SELECTION && ply < max_int(selections_of(self), self->number > 1);
         ply++)
        print_sums(self, ply, out);
    for (int ply = self->depth; step == BACKUP && ply > 0; ply--) {
        const round_node *node = &self->nodes[self->path[ply]];
        fprintf(out, "     %-4s %g/%u becomes %g/%u\n", name_of_point(self->board, node->move).text,
                node->reward / 2.0, node->visits, (node->reward + reward_at(self, ply)) / 2.0,
                node->visits + 1);
    }
}

static void describe_counts(const mcts_round *self, const round_node *node, uint32_t more_reward,
                            uint32_t more_visits, data_writer *to)
{
    to->text(to, "move", name_of_point(self->board, node->move).text);
    to->number(to, "wins", (node->reward + more_reward) / 2.0);
    to->number(to, "visits", node->visits + more_visits);
}

static void describe_selection(const mcts_round *self, int ply, data_writer *to)
{
    int count;
    ucb_sum *sums = ucb_sums(self, ply, &count);
    to->open(to, NULL, false);
    to->number(to, "visits", self->nodes[self->path[ply]].visits);
    to->text(to, "chosen", name_of_point(self->board, self->moves[ply]).text);
    to->open(to, "children", true);
    for (const ucb_sum *each = sums; each < sums + count; each++) {
        to->open(to, NULL, false);
        describe_counts(self, &self->nodes[each->node], 0, 0, to);
        to->number(to, "fixed_mean", each->mean);
        to->number(to, "fixed_exploration", each->exploration);
        to->number(to, "ucb", (double)(each->mean + each->exploration) / FIXED_ONE);
        to->number(to, "exact_ucb", each->exact);
        to->close(to);
    }
    to->close(to);
    to->close(to);
    free(sums);
}

static void describe(const figure *base, data_writer *to)
{
    const mcts_round *self = (const mcts_round *)base;
    to->number(to, "round", self->number);
    to->number(to, "c", self->c);
    to->open(to, "selection", true);
    for (int ply = 0; ply < selections_of(self); ply++)
        describe_selection(self, ply, to);
    to->close(to);
    to->text(to, "expansion",
             self->expands ? name_of_point(self->board, self->moves[self->depth - 1]).text : NULL);
    to->open(to, "simulation", true);
    for (int i = self->depth; i < self->move_count; i++)
        to->text(to, NULL, name_of_point(self->board, self->moves[i]).text);
    to->close(to);
    to->text(to, "result",
             self->result == QS_BLACK_WON   ? "black"
             : self->result == QS_WHITE_WON ? "white"
                                            : "draw");
    to->open(to, "backup", true);
    for (int ply = self->depth; ply > 0; ply--) {
        to->open(to, NULL, false);
        describe_counts(self, &self->nodes[self->path[ply]], reward_at(self, ply), 1, to);
        to->close(to);
    }
    to->close(to);
    to->text(to, "move", name_of_point(self->board, self->choice).text);
}

static void destroy(figure *base)
{
    mcts_round *self = (mcts_round *)base;
    qs_board_destroy(self->board);
    free(self->nodes);
    free(self);
}

static bool should_stop(void *context)
{
    const qs_request *request = ((mcts_round *)context)->request;
    return request->should_stop && request->should_stop(request->context);
}

figure *mcts_figure(qs_engine *engine, const qs_board *board, const qs_request *request,
                    figure_error *error)
{
    const qs_player *player = request->player;
    if (player->kind != QS_MCTS || player->rave || player->selection || player->random_source)
        return refuse_figure(error, "this is a figure of plain UCT: the player must be mcts, with "
                                    "no RAVE and no parts of your own");
    if (request->nodes > MAX_FIGURE_ROUNDS)
        return refuse_figure(error, "the round may be up to %d", MAX_FIGURE_ROUNDS);
    if (qs_board_result(board) != QS_PLAYING)
        return refuse_figure(error, "%s", qs_status_text(QS_ERROR_GAME_OVER));
    mcts_round *self = allocated(calloc(1, sizeof *self));
    self->base = (figure){PHASES, print, draw_mcts_round, describe, destroy};
    self->board = copy_of_board(board);
    self->request = request;
    self->number = request->nodes ? (int)request->nodes : USUAL_ROUND;
    self->nodes = allocated(calloc((size_t)self->number + 1, sizeof *self->nodes));
    self->count = 1;
    self->c = (player->exploration ? player->exploration : UCT_EXPLORATION) / 1000.0;
    qs_ucb_init(&self->ucb, player);

    void *memory = allocated(malloc(rounds_memory_size(board)));
    qs_request own = {sizeof own,
                      .nodes = (uint64_t)self->number,
                      .seed = request->seed,
                      .should_stop = should_stop,
                      .context = self,
                      .player = player};
    const qs_report *report;
    qs_status status = trace_rounds(engine, board, &own, memory, add_round, &report);
    free(memory);
    if (status == QS_OK && self->done == self->number) {
        self->choice = report->lines[0]->moves[0];
        return &self->base;
    }
    destroy(&self->base);
    return refuse_figure(error, "%s",
                         status == QS_OK ? "the search was stopped" : qs_status_text(status));
}
