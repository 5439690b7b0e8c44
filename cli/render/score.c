#include "cli/render/score.h"

#include <stdlib.h>

#include "cli/render/board.h"
#include "support/boards.h"

enum { LISTED_STONES = 12 };

static void print_group(const qs_board *board, const qs_group *group)
{
    printf("%-5s %s %3d%% ", group_status(group), colour_name(group->colour),
           (group->confidence + 5) / 10);
    for (int i = 0; i < group->stone_count && i < LISTED_STONES; i++)
        printf(" %s", name_of_point(board, group->stones[i]).text);
    if (group->stone_count > LISTED_STONES)
        printf(" and %d more", group->stone_count - LISTED_STONES);
    puts(group->exact ? " (proven)" : group->is_unsettled ? " (unsettled)" : "");
}

static void print_unsealed(const qs_board *board, const qs_score *score)
{
    int count = 0;
    for (qs_point point = 0; point < QS_POINT(0, qs_board_describe(board)->height); point++)
        if (score->marks[point] & QS_MARK_UNSEALED)
            printf("%s %s", count++ ? "" : "Unsealed:", name_of_point(board, point).text);
    if (count)
        putchar('\n');
}

static void print_part(double points, const char *name)
{
    if (points != 0)
        printf(" %c %.10g %s", points < 0 ? '-' : '+', points < 0 ? -points : points, name);
}

static void print_tally(qs_colour colour, const qs_tally *tally)
{
    printf("%s %.10g = %d territory", colour_name(colour), tally->total / 100.0, tally->territory);
    print_part(tally->stones, "stones");
    print_part(tally->captures, "captured");
    print_part(tally->dead, "dead");
    print_part(tally->compensation, "for the handicap");
    print_part(-tally->tax, "group tax");
    print_part(tally->button / 100.0, "for the button");
    print_part(tally->komi / 100.0, "komi");
    putchar('\n');
}

void print_score(const qs_board *board, const qs_score *score)
{
    print_scored_board(board, score);
    putchar('\n');
    for (int i = 0; i < score->group_count; i++)
        if (score->groups[i]->marks || score->groups[i]->is_unsettled ||
            (score->finished && score->groups[i]->confidence < QS_DOUBTFUL))
            print_group(board, score->groups[i]);
    if (qs_board_dead(board, NULL) != QS_NOT_AGREED)
        puts("The dead stones are as marked.");
    print_unsealed(board, score);
    if (score->finished || score->influence)
        for (qs_colour colour = QS_BLACK; colour <= QS_WHITE; colour++)
            print_tally(colour, score->tallies[colour]);
    printf("%s: %s%s\n", result_kind(score), result_text_of(score->lead).text,
           score->finished ? "" : " (the game is not finished)");
}

void print_influence(const qs_board *board, const int16_t *influence)
{
    const qs_board_options *size = qs_board_describe(board);
    for (int y = size->height - 1; y >= 0; y--)
        for (int x = 0; x < size->width; x++)
            printf("%4d%c", influence[QS_POINT(x, y)], x + 1 < size->width ? ' ' : '\n');
}
