/* A round of MCTS as pictures. Of the tree they show the round's path, and the siblings along it.
 */
#include <math.h>
#include <stdlib.h>

#include "support/boards.h"
#include "support/figures/grid.h"
#include "support/figures/mcts_round.h"
#include "support/text.h"

enum { MAX_LEVELS = 4, MAX_SIBLINGS = 9, FEW_SIBLINGS = 4, TABLE_ROWS = 11, MAX_NUMBERED = 99 };

typedef struct view {
    const mcts_round *round;
    FILE *out;
    int phase;
    box area;
    int siblings; /* the most in a row */
    double radius, rise;
} view;

typedef struct spot {
    double x, y;
} spot;

static void draw_node(const view *on, spot at, int index, int ply, bool is_on_path)
{
    const mcts_round *round = on->round;
    round_node node = round->nodes[index];
    bool is_new = !node.visits && ply,
         is_dark = (qs_board_turn(round->board) ^ (~ply & 1)) == QS_BLACK && ply;
    if (is_on_path && on->phase == BACKUP) {
        node.visits++;
        node.reward += reward_at(round, ply);
    }
    bool stands_out = is_on_path && (on->phase == SELECTION || on->phase == BACKUP ||
                                     (ply == round->depth && on->phase != BEFORE));
    fprintf(on->out,
            "<circle cx='%.1f' cy='%.1f' r='%.1f' fill='%s' stroke='%s' stroke-width='%d'%s/>\n",
            at.x, at.y, on->radius, is_dark ? "#404040" : "white", stands_out ? "#3f8ae0" : INK,
            stands_out ? 5 : 1, is_new && on->phase == EXPANSION ? " stroke-dasharray='7 3'" : "");
    char counts[32] = "";
    if (ply)
        append_text(counts, sizeof counts, "%g/", node.reward / 2.0);
    append_text(counts, sizeof counts, "%u", node.visits);
    slide_text(on->out, at.x, at.y, fmin(18, 1.8 * on->radius / text_width(counts, 1)),
               is_dark ? IN("white") : PLAIN, "%s", counts);
    if (ply && !is_on_path)
        slide_text(on->out, at.x, at.y + on->radius + 12, 17, IN(MUTED), "%s",
                   name_of_point(round->board, node.move).text);
}

static void draw_edge(const view *on, spot from, spot to, bool is_on_path)
{
    bool is_bold = is_on_path && on->phase != BEFORE,
         has_arrow = is_bold && (on->phase == SELECTION || on->phase == BACKUP);
    fprintf(on->out, "<path d='M%.1f %.1fL%.1f %.1f' stroke='%s' stroke-width='%d'/>\n", from.x,
            from.y, to.x, to.y, is_bold ? ACCENT : FAINT, is_bold ? 4 : 1);
    if (has_arrow)
        fprintf(
            on->out,
            "<path d='M9 0l-18-9v18z' transform='translate(%.1f %.1f) rotate(%.0f)' fill='" ACCENT
            "'/>\n",
            (from.x + to.x) / 2, (from.y + to.y) / 2,
            atan2(to.y - from.y, to.x - from.x) * 180 / M_PI + 180 * (on->phase == BACKUP));
}

static void draw_playout(const view *on, spot from)
{
    const mcts_round *round = on->round;
    double top = from.y + on->radius, length = on->area.top + on->area.height - 30 - top;
    fprintf(on->out,
            "<path d='M%.1f %.1fq10 %.1f 0 %.1ft0 %.1ft0 %.1f' fill='none' stroke='" ACCENT
            "' stroke-width='3'/>\n",
            from.x, top, length / 6, length / 3, length / 3, length / 3);
    const char *result = round->result == QS_BLACK_WON   ? "Black wins"
                         : round->result == QS_WHITE_WON ? "White wins"
                                                         : "draw";
    double half = text_width(result, 18) / 2;
    slide_text(on->out,
               fmin(fmax(from.x, on->area.left + half), on->area.left + on->area.width - half),
               top + length + 14, 18, BOLD, "%s", result);
}

/* Draws the children of the path's node at a ply, which is at `from`, and all below them. The path
 * goes on through the middle of each row. */
static void draw_level(const view *on, int ply, int level, spot from)
{
    const mcts_round *round = on->round;
    bool goes_on = ply < (on->phase >= EXPANSION ? round->depth : selections_of(round));
    /* A long path is drawn by its first two and its last plies. */
    int next_ply =
        level == 1 && round->depth > MAX_LEVELS ? round->depth - MAX_LEVELS + 2 : ply + 1;
    int count, next = goes_on ? round->path[next_ply] : 0;
    ucb_sum *sums = ucb_sums(round, next_ply - 1, &count);
    double step = on->area.width / on->siblings, middle = on->area.left + on->area.width / 2,
           y = from.y + on->rise;
    int shown = 1; /* the middle is the path's, even before it gets there */
    for (int i = 0; i < count && ply < round->depth; i++) {
        if (sums[i].node == next)
            continue;
        spot to = {middle + step * (shown % 2 ? -(shown + 1) / 2 : shown / 2) +
                       (on->siblings % 2 ? 0 : step / 2),
                   y};
        int others = count - (next && round->nodes[next].visits);
        if (++shown == on->siblings && others >= shown) {
            slide_text(on->out, to.x, y, 17, IN(MUTED), "+%d", others - shown + 2);
            break;
        }
        draw_edge(on, from, to, false);
        draw_node(on, to, sums[i].node, next_ply, false);
    }
    free(sums);
    if (goes_on) {
        spot to = {middle + (on->siblings % 2 ? 0 : step / 2), y};
        draw_edge(on, from, to, true);
        slide_text(on->out, to.x + 12, y - on->radius - 13, 17,
                   LEFT BOLD " stroke='white' stroke-width='5' stroke-linejoin='round'", "%s%s",
                   next_ply > ply + 1 ? "… " : "",
                   name_of_point(round->board, round->nodes[next].move).text);
        slide_text(on->out, to.x + 12, y - on->radius - 13, 17, LEFT BOLD, "%s%s",
                   next_ply > ply + 1 ? "… " : "",
                   name_of_point(round->board, round->nodes[next].move).text);
        draw_level(on, next_ply, level + 1, to);
    } else if (on->phase == SIMULATION) {
        draw_playout(on, from);
    }
    draw_node(on, from, round->path[ply], ply, true);
}

static void draw_tree(const mcts_round *round, FILE *out, int phase, box area, int siblings)
{
    view on = {round, out, phase, area, siblings, fmin(27, 0.45 * area.width / siblings)};
    on.rise = fmin(150, (area.height - 2 * on.radius - 75) / min_int(round->depth, MAX_LEVELS));
    draw_level(&on, 0, 0,
               (spot){area.left + area.width / 2 + (siblings % 2 ? 0 : area.width / siblings / 2),
                      area.top + on.radius + 4});
}

static void draw_sums(const mcts_round *round, FILE *out, box area)
{
    static const char *const headings[] = {"move",          "w/n",   "mean",
                                           "+ exploration", "= UCB", "exact"};
    static const double rights[] = {0.08, 0.2, 0.38, 0.6, 0.8, 1};
    int count;
    ucb_sum *sums = ucb_sums(round, 0, &count);
    char heading[64] = "";
    append_text(heading, sizeof heading, "At the root, N = %u; fixed point in 1/2²⁴",
                round->nodes->visits);
    area = under_heading(out, area, 20, heading);
    for (int row = -1; row < min_int(count, TABLE_ROWS); row++) {
        double y = area.top + 54 + 38 * row;
        char cells[COUNT_OF(headings)][32] = {""};
        bool is_chosen = row >= 0 && sums[row].node == round->path[1];
        if (row >= 0) {
            const round_node *node = &round->nodes[sums[row].node];
            append_text(cells[0], sizeof *cells, "%s",
                        name_of_point(round->board, node->move).text);
            append_text(cells[1], sizeof *cells, "%g/%u", node->reward / 2.0, node->visits);
            append_text(cells[2], sizeof *cells, "%u", sums[row].mean);
            append_text(cells[3], sizeof *cells, "%u", sums[row].exploration);
            append_text(cells[4], sizeof *cells, "%.7f",
                        (double)(sums[row].mean + sums[row].exploration) / FIXED_ONE);
            append_text(cells[5], sizeof *cells, "%.7f", sums[row].exact);
        }
        if (is_chosen)
            fprintf(
                out,
                "<rect x='%.1f' y='%.1f' width='%.1f' height='32' fill='#dce9f7' stroke='" ACCENT
                "' stroke-width='2'/>\n",
                area.left, y - 16, area.width + 8);
        for (int column = 0; column < COUNT_OF(headings); column++)
            slide_text(out, area.left + area.width * rights[column], y,
                       column == 1 && row >= 0 ? fmin(19, 80 / text_width(cells[1], 1)) : 19,
                       row < 0 ? RIGHT IN(MUTED) : RIGHT, "%s",
                       row < 0 ? headings[column] : cells[column]);
    }
    free(sums);
}

/* The moves so far, numbered. Those of the playout have a square behind them. */
static void draw_position(const mcts_round *round, FILE *out, box area, int moves)
{
    qs_board *board = copy_of_board(round->board);
    for (int i = 0; i < moves; i++)
        qs_board_play(board, round->moves[i]);
    if (is_tictactoe(board))
        area = under_heading(out, area, 20, "Black is X, and White is O");
    grid on = grid_start(out, board, whole_window(board), area, WITH_LABELS);
    for (int i = round->depth; i < moves; i++)
        grid_square(&on, round->moves[i], 0.98, "fill='#cfcfcf'");
    grid_stones(&on);
    bool is_numbered[QS_POINT_LIMIT] = {false};
    for (int i = moves <= MAX_NUMBERED ? moves : 0; i--;) {
        qs_point point = round->moves[i];
        if (point < 0 || is_numbered[point] || qs_board_stone(board, point) == QS_EMPTY)
            continue;
        is_numbered[point] = true;
        if (on.has_cells)
            slide_text(out, grid_x(&on, point) - 0.4 * on.cell, grid_y(&on, point) - 0.38 * on.cell,
                       20, BOLD IN(ACCENT), "%d", i + 1);
        else
            grid_label(&on, point, qs_board_stone(board, point) == QS_BLACK ? IN("white") : PLAIN,
                       with_commas(i + 1).text);
    }
    qs_board_destroy(board);
}

void draw_mcts_round(const figure *base, int step, FILE *out)
{
    const mcts_round *round = (const mcts_round *)base;
    char title[64] = "", caption[600] = "";
    append_text(title, sizeof title, "MCTS, round %d%s%s", round->number,
                step == WHOLE_FIGURE ? "" : ": ", step == WHOLE_FIGURE ? "" : phase_name(step));
    slide_start(out, title);
    if (step == WHOLE_FIGURE) {
        for (int phase = SELECTION; phase < PHASES; phase++) {
            box panel =
                under_heading(out, column_of(SLIDE_BODY, phase - 1, 4), 24, phase_name(phase));
            draw_tree(round, out, phase,
                      (box){panel.left + 14, panel.top, panel.width - 28, panel.height},
                      FEW_SIBLINGS + 1);
        }
        append_text(caption, sizeof caption,
                    "A node shows wins/visits for the side that moved into it, and is dark if that "
                    "is Black. %s",
                    phase_text_of(round, SIMULATION).text);
        slide_end(out, caption);
        return;
    }
    box left = SLIDE_BODY, right = SLIDE_BODY;
    left.width = 520;
    right.left += left.width + 20;
    right.width -= left.width + 30;
    draw_tree(round, out, step, left, MAX_SIBLINGS);
    if (step == SELECTION)
        draw_sums(round, out, right);
    else
        draw_position(round, out, right,
                      step == BEFORE      ? 0
                      : step == EXPANSION ? round->depth
                                          : round->move_count);
    slide_end(out, phase_text_of(round, step).text);
}
