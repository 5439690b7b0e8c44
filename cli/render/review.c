#include "cli/render/review.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/integer.h"
#include "cli/render/opening.h"
#include "support/boards.h"
#include "support/line_text.h"

enum { GRAPH_COLUMNS = 68, HALF_ROWS = 4, TICK_COLUMNS = 10, SHOWN_MOVES = 16, SCALE_STEP = 10 };
/* The columns are even in number, so that each has the moves of one colour. */
enum { LOSS_COLUMNS = 6, LOSS_WIDTH = 13 };

bool is_review_of_go(const reviewed_game *game)
{
    return QS_IS_GO(qs_board_describe(game->file->board)->rules);
}

int graph_scale(const reviewed_game *game)
{
    int max = 1;
    for (int number = 0; number <= game->review->move_count; number++)
        max = max_int(max, abs_int(game->review->moves[number]->lead));
    return is_review_of_go(game) ? (max + 100 * SCALE_STEP - 1) / (100 * SCALE_STEP) * SCALE_STEP
                                 : 0;
}

double graph_height(const reviewed_game *game, int scale, int number)
{
    const qs_reviewed_move *move = game->review->moves[number];
    return scale ? move->lead / (100.0 * scale) : 2.0 * move->chance / QS_MILLION - 1;
}

const char *mistake_sign(const qs_reviewed_move *move)
{
    return move->is_proven ? "??" : "?";
}

/* A column shows the last of its moves. */
typedef struct graph {
    const reviewed_game *game;
    int scale, moves_per_column, columns;
} graph;

static int number_at(const graph *self, int column)
{
    return min_int(column * self->moves_per_column, self->game->review->move_count);
}

static char cell_at(const graph *self, int column, int row)
{
    const qs_reviewed_move *move = self->game->review->moves[number_at(self, column)];
    int height =
        (int)lround(HALF_ROWS * graph_height(self->game, self->scale, number_at(self, column)));
    if (!row)
        return (char)(!move->is_searched ? ' ' : move->outcome == QS_DRAWN ? '#' : '-');
    bool is_filled = row > 0 ? height >= row : height <= row;
    return (char)(!is_filled ? ' ' : move->outcome != QS_PLAYING ? '#' : ':');
}

static void print_row(const char *label, char *cells)
{
    size_t length = strlen(cells);
    while (length && cells[length - 1] == ' ')
        length--;
    printf("%*s%s%.*s\n", length || *label ? 10 : 0, label, length ? " " : "", (int)length, cells);
}

static void print_axis(const graph *self)
{
    char signs[GRAPH_COLUMNS + 2] = "", ticks[GRAPH_COLUMNS + 2 * TICK_COLUMNS] = "";
    memset(signs, ' ', (size_t)self->columns);
    const qs_review *review = self->game->review;
    for (int i = min_int(review->mistake_count, SHOWN_MISTAKES); i--;) {
        int number = review->mistakes[i];
        signs[(number + self->moves_per_column - 1) / self->moves_per_column] = '^';
    }
    for (int column = 0; column < self->columns; column += TICK_COLUMNS)
        snprintf(ticks + column, sizeof ticks - (size_t)column, "%-*d", TICK_COLUMNS,
                 number_at(self, column));
    if (review->mistake_count)
        print_row("mistakes", signs);
    print_row("move", ticks);
}

static void print_graph(const reviewed_game *game)
{
    int moves = game->review->move_count,
        per_column = max_int((moves + GRAPH_COLUMNS - 1) / GRAPH_COLUMNS, 1);
    graph self = {game, graph_scale(game), per_column, 1 + (moves + per_column - 1) / per_column};
    puts(self.scale ? "The lead, by estimate:"
                    : "The winning chance, by estimate (:) or proof (#):");
    for (int row = HALF_ROWS; row >= -HALF_ROWS; row--) {
        char label[24] = "", cells[GRAPH_COLUMNS + 2] = "";
        if (abs_int(row) == HALF_ROWS)
            snprintf(label, sizeof label, self.scale ? "%s +%d" : "%s %d%%",
                     row > 0 ? "Black" : "White", self.scale ? self.scale : 100);
        for (int column = 0; column < self.columns; column++)
            cells[column] = cell_at(&self, column, row);
        print_row(row ? label : "even", cells);
    }
    print_axis(&self);
}

static void print_line(const reviewed_game *game, const char *title, const qs_line *line)
{
    if (!line)
        return;
    printf("    %-11s ", title);
    print_moves(stdout, game->file->board, line, line->proven ? line->length : SHOWN_MOVES);
    /* A win in Renju may end with a four that cannot be blocked. */
    puts(line->length + 2 < line->plies ? " ..." : "");
}

static void print_losses(const reviewed_game *game)
{
    puts("\nThe points lost by each move, by estimate:");
    for (int number = 1; number <= game->review->move_count; number++) {
        const qs_reviewed_move *move = game->review->moves[number];
        char loss[16] = "?";
        if (move->best)
            snprintf(loss, sizeof loss, move->best->moves[0] == move->move ? "-" : "%.1f",
                     round(move->points_lost / 10.0) / 10);
        bool ends_row = number % LOSS_COLUMNS == 0 || number == game->review->move_count;
        int width = printf(
            "%4d %s ", number,
            move->move == QS_PASS ? "pass" : name_of_point(game->file->board, move->move).text);
        printf("%*s%s", LOSS_WIDTH - width, loss, ends_row ? "\n" : "");
    }
}

static void print_fate_changes(const qs_review *review)
{
    const char *heading = "\nGroups whose fate changed:\n";
    for (int number = 1; number <= review->move_count; number++) {
        for (int i = 0; i < review->moves[number]->fate_change_count; i++, heading = "")
            printf("%s  after move %d, %s\n", heading, number,
                   review->moves[number]->fate_changes[i]->text);
    }
}

static void print_players(const qs_review *review)
{
    static const char *const classes[QS_LOSS_CLASSES] = {"0-0.5", "0.5-1.5", "1.5-3",
                                                         "3-6",   "6-12",    "12+"};
    printf("\nMoves by the points lost:");
    for (int i = 0; i < QS_LOSS_CLASSES; i++)
        printf("%9s", classes[i]);
    for (int colour = QS_BLACK; colour <= QS_WHITE; colour++) {
        printf("\n  %-23s", colour == QS_BLACK ? "Black" : "White");
        for (int i = 0; i < QS_LOSS_CLASSES; i++)
            printf("%9d", review->players[colour]->loss_counts[i]);
    }
    printf("\n\n%s\n%s", review->players[QS_BLACK]->text, review->players[QS_WHITE]->text);
}

static void print_mistakes(const reviewed_game *game)
{
    const qs_review *review = game->review;
    for (int i = 0; i < min_int(review->mistake_count, SHOWN_MISTAKES); i++) {
        const qs_reviewed_move *move = review->moves[review->mistakes[i]];
        if (!i || move->is_proven != review->moves[review->mistakes[i - 1]]->is_proven)
            puts(move->is_proven ? "\nProven:" : "\nBy estimate:");
        printf("  %s\n", move->text);
        for (int j = 0; j < move->fate_change_count; j++)
            printf("    %s\n", move->fate_changes[j]->text);
        print_line(game, "better:", move->better);
        print_line(game, "refutation:", move->refutation);
    }
    if (review->mistake_count > SHOWN_MISTAKES)
        printf("  and %d more, which --json and --output give\n",
               review->mistake_count - SHOWN_MISTAKES);
    if (!review->mistake_count)
        printf("\nNo mistake was %s%s.\n", is_review_of_go(game) ? "confirmed" : "found",
               review->incomplete ? " in what was searched" : "");
}

static void print_opening(const reviewed_game *game)
{
    const qs_opening *opening = &game->opening;
    const qs_board *board = game->file->board;
    if (!game->opening_moves)
        return;
    print_opening_name(board);
    if (opening->rule)
        printf("Under %s: %s.\n", qs_opening_rule_name(opening->rule),
               actions_text(board, opening->actions, opening->action_count).text);
    for (int i = 0; i < game->offers.candidate_count; i++)
        printf("%s %s %+d%s", i ? "," : "The offers, by estimate for Black:",
               name_of_point(board, game->offers.candidates[i].move).text,
               game->offers.candidates[i].score,
               i + 1 == game->offers.candidate_count ? ".\n" : "");
    printf("The opening rule governs the first %d moves, so they get no verdict.\n\n",
           game->opening_moves);
}

void print_review(const reviewed_game *game)
{
    const qs_board_options *board = qs_board_describe(game->file->board);
    char *title = records_title(game->file);
    printf("%s: %dx%d, %s rules, %d moves\n\n", title, board->width, board->height,
           qs_rules_name(board->rules), game->review->move_count);
    free(title);
    print_opening(game);
    print_graph(game);
    bool has_go_moves = is_review_of_go(game) && game->review->move_count;
    if (has_go_moves)
        print_losses(game);
    print_mistakes(game);
    print_fate_changes(game->review);
    if (has_go_moves)
        print_players(game->review);
    printf("\n%s\n", game->review->summary);
    if (game->review->incomplete)
        puts("Incomplete: the review was stopped, or ran out of time, before its end.");
}
