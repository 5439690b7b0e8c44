/* `library show` and `library games`. */
#include <stdlib.h>
#include <string.h>

#include "cli/io/output.h"
#include "cli/library/actions.h"
#include "cli/render/board.h"
#include "cli/render/json.h"
#include "cli/render/opening.h"
#include "support/boards.h"
#include "support/line_text.h"
#include "support/text.h"
#include "support/verdicts.h"

enum { SHOWN_MOVES = 12, MOVE_COLUMNS = 9 };

static void print_safely(const char *format, const char *text)
{
    char *safe = printable_name(text);
    printf(format, safe);
    free(safe);
}

static json_t *text_json(const char *text)
{
    return text && *text ? json_string(text) : NULL;
}

static void print_comment(const char *text, const char *format)
{
    char *copy = allocated(strdup(text ? text : "")), *rest = copy;
    for (char *line; (line = strsep(&rest, "\r\n"));)
        if (*line)
            print_safely(format, line);
    free(copy);
}

/* Those who made a move in the games that were added last. */
static json_t *players_of(library_job *job, const move_counts *counts)
{
    json_t *names = json_array();
    stored_game game;
    for (int i = 0; i < RECENT_GAMES && counts->recent[i] &&
                    library_game(&job->store, counts->recent[i], &game);
         i++) {
        const char *name = game.names[qs_board_turn(job->board)];
        bool is_new = *name;
        for (size_t j = 0; j < json_array_size(names); j++)
            is_new &= strcmp(name, json_string_value(json_array_get(names, j))) != 0;
        if (is_new)
            json_array_append_new(names, json_string(name));
    }
    return names;
}

static json_t *verdict_json(const qs_board *board, const library_verdict *verdict)
{
    if (!verdict_exists(verdict))
        return NULL;
    qs_line line = verdict_line(verdict);
    json_t *object = line_json(board, &line);
    json_object_del(object, "shortest");
    json_object_update_new(object, json_pack("{s:i, s:b, s:s?, s:s}", "score", line.score,
                                             "imported", !verdict->is_own, "claimed",
                                             verdict->is_own ? NULL : proof_name(verdict->result),
                                             "text", verdict_text_of(verdict).text));
    return object;
}

static json_t *entry_json(const qs_board *board, const viewed_move *entry)
{
    const move_counts *counts = &entry->counts;
    return json_pack("{s:i, s:i, s:i, s:i, s:o?, s:o?, s:o?}", "games", counts->games, "black_wins",
                     counts->wins[QS_BLACK], "white_wins", counts->wins[QS_WHITE], "draws",
                     counts->wins[QS_EMPTY], "verdict", verdict_json(board, &entry->verdict),
                     "mark", text_json((char[]){(char)entry->mark, 0}), "comment",
                     text_json(entry->comment));
}

static json_t *view_json(library_job *job, const library_view *view)
{
    const qs_board *board = job->board;
    json_t *object = entry_json(board, &view->here), *moves = json_array();
    for (const viewed_move *each = view->moves; each < view->moves + view->move_count; each++) {
        qs_point point = each->counts.move;
        json_t *move = json_pack("{s:o, s:o, s:o, s:o?}", "move",
                                 point == QS_PASS ? json_string("pass") : point_json(board, point),
                                 "symmetric", images_json(board, point), "players",
                                 players_of(job, &each->counts), "label", text_json(each->label));
        json_object_update_new(move, entry_json(board, each));
        json_array_append_new(moves, move);
    }
    json_object_update_new(object, json_pack("{s:s, s:o, s:o}", "rules",
                                             qs_rules_name(qs_board_describe(board)->rules),
                                             "opening", opening_name_json(board), "moves", moves));
    return object;
}

static void print_move(library_job *job, const viewed_move *move)
{
    qs_point images[7];
    int percent = score_percent(&move->counts, qs_board_turn(job->board));
    char name[16], score[16] = "";
    int count = qs_board_symmetric_moves(job->board, move->counts.move, images);
    snprintf(name, sizeof name, count ? "%s (x%d)" : "%s",
             move->counts.move == QS_PASS ? "pass"
                                          : name_of_point(job->board, move->counts.move).text,
             count + 1);
    if (percent >= 0)
        snprintf(score, sizeof score, "%d%%", percent);
    json_t *players = players_of(job, &move->counts);
    char *row = format_text("%-*s %6d %5s  %-25s", MOVE_COLUMNS, name, move->counts.games, score,
                            verdict_text_of(&move->verdict).text);
    printf("%s", json_array_size(players) ? row : trimmed(row));
    free(row);
    for (size_t i = 0; i < json_array_size(players); i++)
        print_safely(i ? ", %s" : " %s", json_string_value(json_array_get(players, i)));
    json_decref(players);
    if (move->label)
        print_safely("  [%s]", move->label);
    if (move->mark)
        printf("  (%s)", move->mark == ALWAYS_PLAY  ? "always play"
                         : move->mark == NEVER_PLAY ? "never play"
                                                    : "marked");
    putchar('\n');
    print_comment(move->comment, "          %s\n");
}

static void print_view(library_job *job, const library_view *view)
{
    const qs_board *board = job->board;
    const move_counts *counts = &view->here.counts;
    print_board(board, QS_NO_POINT);
    putchar('\n');
    print_opening_name(board);
    printf("%s to move, under %s rules. %d game%s", colour_name(qs_board_turn(board)),
           qs_rules_name(qs_board_describe(board)->rules), counts->games,
           counts->games == 1 ? "" : "s");
    printf(counts->games ? ": %d won by Black, %d by White, %d drawn.\n" : ".\n",
           counts->wins[QS_BLACK], counts->wins[QS_WHITE], counts->wins[QS_EMPTY]);
    qs_line line = verdict_line(&view->here.verdict);
    if (verdict_exists(&view->here.verdict)) {
        printf("For %s: %s%s", colour_name(qs_board_turn(board)),
               verdict_text_of(&view->here.verdict).text, line.length ? ", by " : "");
        print_moves(stdout, board, &line, SHOWN_MOVES);
        putchar('\n');
    }
    print_comment(view->here.comment, "%s\n");
    if (view->move_count)
        printf("\n%-*s %6s %5s  %-25s %s\n", MOVE_COLUMNS, "move", "games", "score", "verdict",
               "played by");
    for (int i = 0; i < view->move_count; i++)
        print_move(job, &view->moves[i]);
}

int show_position(library_job *job)
{
    keyed_position at = position_of(job->board);
    library_begin(&job->store, false);
    library_view *view = library_view_of(&job->store, &at, job->opts->by, true);
    if (view && job->opts->json)
        print_json(view_json(job, view));
    else if (view)
        print_view(job, view);
    library_view_free(view);
    return finish_transaction(&job->store, job->path);
}

typedef struct game_printer {
    library_job *job;
    game_list games;
} game_printer;

static void print_collection(FILE *out, const void *context)
{
    const game_printer *self = context;
    stored_game game;
    for (size_t i = 0; i < self->games.count; i++)
        if (library_game(&self->job->store, self->games.ids[i], &game))
            fputs(game.sgf, out);
}

static void print_game(const library_job *job, int64_t id, const stored_game *game)
{
    static const char *const winners[] = {"black", "white", "draw", NULL}, *const results[] = {
                                                                               "1-0", "0-1", "1/2",
                                                                               " ? "};
    if (job->opts->json) {
        print_json(json_pack("{s:I, s:o?, s:o?, s:s?, s:o?, s:o?}", "id", (json_int_t)id, "black",
                             text_json(game->names[QS_BLACK]), "white",
                             text_json(game->names[QS_WHITE]), "winner", winners[game->winner],
                             "event", text_json(game->event), "date", text_json(game->date)));
        return;
    }
    char *row =
        format_text("%7lld  %-10s  %s  %s - %s%s%s", (long long)id, game->date,
                    results[game->winner], *game->names[QS_BLACK] ? game->names[QS_BLACK] : "?",
                    *game->names[QS_WHITE] ? game->names[QS_WHITE] : "?", *game->event ? ", " : "",
                    game->event);
    print_safely("%s\n", row);
    free(row);
}

int list_games(library_job *job)
{
    const options *opts = job->opts;
    keyed_position at = position_of(job->board);
    library_begin(&job->store, false);
    game_printer printer = {job, library_games_at(&job->store, &at, opts->by)};
    stored_game game;
    for (size_t i = 0; i < printer.games.count && (!opts->output || opts->json); i++)
        if (library_game(&job->store, printer.games.ids[i], &game))
            print_game(job, printer.games.ids[i], &game);
    int status = opts->output && printer.games.count
                     ? output_write(opts->output, opts, print_collection, &printer)
                     : DONE;
    if (!opts->json && !output_is_standard(opts->output))
        printf("%zu game%s\n", printer.games.count, printer.games.count == 1 ? "" : "s");
    free(printer.games.ids);
    return finish_transaction(&job->store, job->path) == DONE ? status : BAD_INPUT;
}
