/* The forced wins with one solution that games hold, whether they were played or missed. */
#include <inttypes.h>
#include <stdlib.h>

#include "cli/collection/games.h"
#include "cli/collection/puzzle_sheet.h"
#include "cli/commands/commands.h"
#include "cli/io/interrupt.h"
#include "cli/io/output.h"
#include "cli/render/json.h"
#include "cli/setup/setup.h"
#include "support/boards.h"
#include "support/text.h"

typedef struct puzzle_search {
    const options *opts;
    qs_engine **engines;
    json_t *seen; /* the keys of the positions */
    puzzle_list found;
} puzzle_search;

static json_t *points_json(const qs_board *board, const qs_point *points, int count)
{
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(list, point_json(board, points[i]));
    return list;
}

static json_t *puzzle_json(const record_file *game, const found_puzzle *found, qs_point played)
{
    const qs_board *board = found->board;
    const qs_puzzle *puzzle = &found->puzzle;
    qs_point moves[QS_POINT_LIMIT];
    int count = qs_board_move_count(board);
    for (int i = 0; i < count; i++)
        moves[i] = qs_board_move(board, i);
    return json_pack("{s:s, s:i, s:i, s:s, s:s, s:o, s:o, s:i, s:b, s:s, s:s, s:o?, s:b}", "file",
                     game->name, "index", game->index, "number", found->number, "rules",
                     qs_rules_name(qs_board_describe(board)->rules), "colour",
                     colour_key(qs_board_turn(board)), "moves", points_json(board, moves, count),
                     "solution", points_json(board, puzzle->solution, puzzle->length), "plies",
                     puzzle->plies, "shortest", puzzle->is_shortest, "threats",
                     puzzle->threats == QS_VCF ? "vcf" : "vct", "grade", grade_name(puzzle->grade),
                     "played", played < 0 ? NULL : point_json(board, played), "missed",
                     played >= 0 && played != puzzle->solution[0]);
}

static void free_puzzle(found_puzzle *found)
{
    qs_board_destroy(found->board);
    free(found->source);
}

typedef struct game_puzzles {
    puzzle_list found;
    json_t *objects;
} game_puzzles;

static void add_puzzle(puzzle_list *list, const found_puzzle *found)
{
    if ((list->count & (list->count - 1)) == 0)
        list->puzzles = allocated(realloc(list->puzzles, (2 * list->count + 1) * sizeof *found));
    list->puzzles[list->count++] = *found;
}

/* The later moves of a win that is being played would give the same puzzle again, only shorter. */
static void *search_game(void *context, int thread, record_file *game)
{
    const puzzle_search *self = context;
    const qs_record_info *info = qs_record_describe(game->record);
    game_puzzles *result = allocated(calloc(1, sizeof *result));
    result->objects = json_array();
    char *title = records_title(game),
         *names[] = {records_property(game, "PB"), records_property(game, "PW")};
    bool is_in_win[2] = {false, false};
    for (int moves = 0; info->board->k == 5 && moves <= info->move_count && !was_interrupted();
         moves++) {
        int32_t node = qs_record_node_after(game->record, moves);
        qs_record_replay(game->record, node, game->board, NULL, NULL);
        qs_colour turn = qs_board_turn(game->board);
        found_puzzle found = {.puzzle = {sizeof found.puzzle}, .number = moves + 1};
        if (!is_selected_side(self->opts, names[turn]) ||
            qs_engine_puzzle(self->engines[thread], game->board, self->opts->request.nodes,
                             &found.puzzle) != QS_OK)
            continue;
        int32_t next = qs_record_node_at(game->record, node)->first_child;
        qs_point played = next ? qs_record_node_at(game->record, next)->move : QS_NO_POINT;
        bool is_new = found.puzzle.length && !is_in_win[turn];
        is_in_win[turn] = found.puzzle.length ? played == found.puzzle.solution[0]
                                              : is_in_win[turn] && found.puzzle.is_won;
        if (!is_new)
            continue;
        qs_board_clone(game->board, &found.board);
        found.source = format_text("%s, game %d, move %d%s", title, game->index, moves + 1,
                                   played >= 0 && !is_in_win[turn] ? ", where it was missed" : "");
        json_array_append_new(result->objects, puzzle_json(game, &found, played));
        add_puzzle(&result->found, &found);
    }
    free(title);
    free(names[QS_BLACK]);
    free(names[QS_WHITE]);
    return result;
}

static bool wants_more(const puzzle_search *self)
{
    return !self->opts->count || self->found.count < (size_t)self->opts->count;
}

static bool take_puzzles(void *context, void *taken)
{
    puzzle_search *self = context;
    game_puzzles *result = taken;
    for (size_t i = 0; i < result->found.count; i++) {
        found_puzzle *found = &result->found.puzzles[i];
        char key[24];
        snprintf(key, sizeof key, "%" PRIx64, qs_board_key(found->board, NULL));
        if (json_object_get(self->seen, key) || !wants_more(self)) {
            free_puzzle(found);
            continue;
        }
        json_object_set_new(self->seen, key, json_true());
        found->number = (int)self->found.count;
        add_puzzle(&self->found, found);
        if (self->opts->json)
            print_json(json_incref(json_array_get(result->objects, i)));
    }
    json_decref(result->objects);
    free(result->found.puzzles);
    free(result);
    return wants_more(self);
}

static int by_length(const void *left, const void *right)
{
    const found_puzzle *a = left, *b = right;
    return a->puzzle.plies != b->puzzle.plies ? a->puzzle.plies - b->puzzle.plies
                                              : a->number - b->number;
}

static void print_text(const puzzle_list *list, int games)
{
    for (size_t i = 0; i < list->count; i++) {
        const found_puzzle *found = &list->puzzles[i];
        printf("%zu. %s (%s): ", i + 1, puzzle_task(found).text, grade_name(found->puzzle.grade));
        print_solution(stdout, found);
        printf("\n   %s\n", found->source);
    }
    printf("%zu puzzle%s from %d game%s.\n", list->count, list->count == 1 ? "" : "s", games,
           games == 1 ? "" : "s");
    if (was_interrupted())
        puts("Incomplete: the search was stopped.");
}

static int write_puzzles(const options *opts, puzzle_list *list, int games)
{
    if (list->count)
        qsort(list->puzzles, list->count, sizeof *list->puzzles, by_length);
    if (!opts->json && !output_is_standard(opts->output) && !output_is_standard(opts->sheet))
        print_text(list, games);
    if (!list->count && (opts->output || opts->sheet))
        return fail(DONE, "warning: there is no puzzle, so no file is written");
    int status = opts->output ? output_write(opts->output, opts, print_puzzles_sgf, list) : DONE;
    return opts->sheet && output_write(opts->sheet, opts, print_puzzle_sheet, list) != DONE
               ? BAD_INPUT
               : status;
}

static int run_puzzles(const options *opts)
{
    if (!opts->file_count && !opts->library)
        die(BAD_USAGE,
            "puzzles needs records, folders or --library; see 'quinstone puzzles --help'");
    if (opts->file_count && opts->library)
        die(BAD_USAGE, "puzzles takes the games of files or those of --library, not both");
    int threads = threads_for_games(opts);
    puzzle_search self = {opts, allocated(calloc((size_t)threads, sizeof(qs_engine *))),
                          json_object()};
    for (int i = 0; i < threads; i++)
        self.engines[i] = setup_engine(opts, NULL);
    catch_interrupts();
    game_work job = {opts, search_game, take_puzzles, &self};
    int status = work_on_games(&job);
    if (!job.selected && status == DONE && !was_interrupted())
        status = fail(BAD_INPUT, "no game is selected");
    if (job.selected && write_puzzles(opts, &self.found, job.selected) != DONE)
        status = BAD_INPUT;
    for (size_t i = 0; i < self.found.count; i++)
        free_puzzle(&self.found.puzzles[i]);
    for (int i = 0; i < threads; i++)
        qs_engine_destroy(self.engines[i]);
    free(self.engines);
    free(self.found.puzzles);
    json_decref(self.seen);
    return status;
}

const command puzzles_command = {
    .name = "puzzles",
    .summary = "draw forced wins with one solution from games",
    .details =
        "Takes records of five in a row, folders, or --library alone.\n"
        "A puzzle is won by threats, and by only one first move. They are graded by their length.\n"
        "Example: quinstone puzzles games.sgf --output puzzles.sgf --sheet puzzles.html",
    .groups =
        GAME_FLAGS | READING_FLAGS | LIBRARY_FLAGS | SELECTION_FLAGS | FORCE_FLAGS | JSON_FLAGS,
    .run = run_puzzles,
};
