/* The best moves of a position, and optionally the search tree. */
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/commands/commands.h"
#include "cli/io/output.h"
#include "cli/library/connection.h"
#include "cli/library/searching.h"
#include "cli/proof/perfect.h"
#include "cli/render/board.h"
#include "cli/render/game_over.h"
#include "cli/render/json.h"
#include "cli/render/opening.h"
#include "cli/render/score.h"
#include "cli/render/tree.h"
#include "cli/setup/opening.h"
#include "cli/setup/setup.h"
#include "support/boards.h"
#include "support/draw/tree_svg.h"
#include "support/line_text.h"

enum {
    DEFAULT_MS = 2000,
    DEFAULT_OPENING_MS = 10000,
    DEFAULT_LINES = 3,
    PROGRESS_MOVES = 10,
    DEFAULT_TREE_SIZE = 100
};

typedef struct analysis {
    qs_board *board;
    const player *player;
    search_tree tree;
    const char *tree_path;
    uint64_t shown_nodes;
    bool is_distinct;
    merged_report *merged; /* with a library */
} analysis;

static void show_depth(void *context, const qs_report *report)
{
    analysis *self = context;
    const qs_line *best = report->lines[0];
    /* MCTS reports many times a second. */
    if (best->visits && report->nodes < 2 * self->shown_nodes)
        return;
    self->shown_nodes = report->nodes;
    fprintf(stderr, "depth %2d %11s %11" PRIu64 " nodes %7.2f s  ", best->depth,
            score_text_of(best).text, report->nodes, (double)report->time_ms / 1000);
    print_moves(stderr, self->board, best, PROGRESS_MOVES);
    fputc('\n', stderr);
}

static void print_effort(const qs_board *board, const qs_report *report)
{
    printf("\n%s to move; depth %d, %" PRIu64 " %s", colour_name(qs_board_turn(board)),
           report->lines[0]->depth, report->nodes,
           report->ownership    ? "visits"
           : report->tree_bytes ? "playouts"
                                : "nodes");
    if (report->leaves)
        printf(", %" PRIu64 " leaves, %" PRIu64 " cut-offs", report->leaves, report->cutoffs);
    printf(", %.2f s\n", (double)report->time_ms / 1000);
    if (report->ownership)
        printf("Expected result: %s\n", result_text_of(report->lead / 10 * 10).text);
    if (report->incomplete)
        puts("Incomplete: the search was stopped before its end. These are the best so far.");
}

static void print_library_note(const viewed_move *here)
{
    if (here->counts.games)
        printf("The library has %d game%s from here; 'quinstone library show' has their moves.\n",
               here->counts.games, here->counts.games == 1 ? "" : "s");
    if (verdict_exists(&here->verdict) && !here->verdict.is_own)
        printf("The library says: %s.\n", verdict_text_of(&here->verdict).text);
}

static void print_text(const analysis *self, const qs_report *report)
{
    print_board(self->board, report->lines[0]->moves[0]);
    print_effort(self->board, report);
    if (qs_board_describe(self->board)->rules == QS_RENJU)
        print_opening_name(self->board);
    if (self->merged)
        print_library_note(&self->merged->view->here);
    for (int i = 0; i < report->line_count; i++) {
        const qs_line *line = report->lines[i];
        printf("%2d. %11s ", i + 1, score_text_of(line).text);
        if (line->proven)
            printf("proven  ");
        else if (line->visits || self->player->options.kind == QS_ENGINE)
            printf("%5.0f%%  ", 100 * win_rate(line));
        if (line->visits)
            printf("%9" PRIu64 " visits  ", line->visits);
        print_moves(stdout, self->board, line, line->length);
        qs_point images[7];
        if (self->is_distinct && qs_board_symmetric_moves(self->board, line->moves[0], images))
            printf("  (%s)", move_with_images(self->board, line->moves[0]).text);
        puts(self->merged && is_from_library(self->merged, line) ? "  (from the library)" : "");
    }
}

static json_t *analysis_json(const qs_board *board, const qs_report *report)
{
    json_t *object = report_json(board, report), *lines = json_array();
    for (int i = 0; i < report->line_count && report->lines[i]->length; i++) {
        json_t *line = line_json(board, report->lines[i]);
        if (report->ownership)
            json_object_set_new(line, "lead", json_real(report->lines[i]->lead / 100.0));
        json_array_append_new(lines, line);
    }
    json_object_set_new(object, "lines", lines);
    if (kind_of_game(qs_board_describe(board)) == FOR_FIVE)
        json_object_set_new(object, "opening", opening_name_json(board));
    if (report->ownership)
        json_object_update_new(object,
                               json_pack("{s:f, s:o}", "lead", report->lead / 100.0, "ownership",
                                         ownership_json(board, report->ownership)));
    return object;
}

static json_t *whole_json(const analysis *self, const qs_report *report)
{
    json_t *object = analysis_json(self->board, report);
    for (int i = 0; i < report->line_count; i++) {
        json_t *line = json_array_get(json_object_get(object, "lines"), (size_t)i);
        if (self->is_distinct)
            json_object_set_new(line, "symmetric",
                                images_json(self->board, report->lines[i]->moves[0]));
        if (self->merged)
            json_object_set_new(line, "from_library",
                                json_boolean(is_from_library(self->merged, report->lines[i])));
    }
    if (self->merged)
        json_object_set_new(object, "games", json_integer(self->merged->view->here.counts.games));
    return object;
}

static void add_node(void *context, const qs_node *node)
{
    tree_add(&((analysis *)context)->tree, node);
}

static void print_tree(FILE *out, const void *context)
{
    const analysis *self = context;
    (has_extension(self->tree_path, "dot gv") ? print_tree_dot
     : has_extension(self->tree_path, "svg")  ? print_tree_svg
                                              : print_tree_json)(out, self->board, &self->tree);
}

static int search(const options *opts, analysis *self, qs_engine *engine, library *store)
{
    qs_request request = setup_request(opts, self->player, DEFAULT_MS);
    qs_point excluded[MAX_LISTED_POINTS];
    die_unless_done(
        setup_points(self->board, "--exclude", opts->excluded, excluded, &request.excluded_count));
    request.excluded = excluded;
    /* More lines would change the counts of a textbook search. */
    qs_player_kind kind = self->player->options.kind;
    bool has_limit = opts->has_limit || player_has_limit(self->player);
    if (!request.lines && !has_limit && (kind == QS_ENGINE || kind == QS_MCTS))
        request.lines = DEFAULT_LINES;
    request.on_progress = !opts->json || isatty(STDERR_FILENO) ? show_depth : NULL;
    request.on_node = opts->tree ? add_node : NULL;
    request.context = self;

    self->is_distinct = request.distinct =
        kind == QS_ENGINE && kind_of_game(&opts->board) == FOR_FIVE && request.lines > 1;

    perfect_move by_proof;
    const qs_report *report = self->merged ? &self->merged->report : NULL;
    qs_status status =
        qs_board_result(self->board) != QS_PLAYING ? QS_ERROR_GAME_OVER
        : self->merged
            ? search_with_library(store, engine, self->board, &request, self->merged)
            : player_search(self->player, engine, self->board, &request, &by_proof, &report);
    if (status == QS_ERROR_FILE)
        return BAD_INPUT;
    if (status == QS_ERROR_GAME_OVER && opts->tree)
        return fail(BAD_INPUT, "--tree: there is nothing to search, as %s",
                    result_description(self->board).text);
    if (status != QS_OK)
        return print_search_failure(opts, self->board, status, analysis_json);
    if (opts->json)
        print_json(whole_json(self, report));
    else if (!output_is_standard(opts->tree))
        print_text(self, report);
    return opts->tree ? output_write(opts->tree, opts, print_tree, self) : DONE;
}

static int advise(const options *opts, const qs_board *board, qs_engine *engine,
                  const qs_opening *opening)
{
    if (opts->excluded || !player_is(opts->players, QS_ENGINE))
        die(BAD_USAGE,
            "while an opening rule governs, analyze takes no --exclude and no other --player");
    qs_request request = setup_request(opts, opts->players, DEFAULT_OPENING_MS);
    request.lines = request.lines || opening->stone_count == 4 ? request.lines : DEFAULT_LINES;
    qs_advice advice = {sizeof advice};
    if (qs_engine_advise(engine, board, opening, &request, &advice) != QS_OK)
        die(BAD_USAGE, "a decision in the opening needs a limit, to share among its searches");
    if (opts->json) {
        print_json(advice_json(board, opening, &advice));
    } else {
        print_board(board, QS_NO_POINT);
        putchar('\n');
        print_opening_name(board);
        print_advice(board, opening, &advice);
    }
    if (!opts->library)
        return DONE;
    library store;
    connect_library(&store, opts->library, true);
    keep_advice(&store, board, &advice);
    int status = *store.error ? fail(BAD_INPUT, "%s: %s", opts->library, store.error) : DONE;
    library_close(&store);
    return status;
}

static int analyze(const options *opts, qs_board *board, qs_engine *engine)
{
    qs_opening opening = setup_opening(opts, board, opts->file_count ? opts->files[0] : "--moves");
    if (opening.allowed)
        return advise(opts, board, engine, &opening);
    analysis self = {board, opts->players, .tree_path = opts->tree};
    self.tree.by_visits = player_is(self.player, QS_MCTS);
    self.tree.max_nodes = opts->tree_size ? opts->tree_size : DEFAULT_TREE_SIZE;
    library store = {0};
    if (opts->library) {
        connect_library(&store, opts->library, true);
        self.merged = allocated(calloc(1, sizeof *self.merged));
    }
    int status = search(opts, &self, engine, &store);
    if (*store.error)
        status = fail(BAD_INPUT, "%s: %s", opts->library, store.error);
    library_view_free(self.merged ? self.merged->view : NULL);
    free(self.merged);
    library_close(&store);
    tree_free(&self.tree);
    return status;
}

static void check_usage(const options *opts)
{
    qs_player_kind kind = opts->players->options.kind;
    if (opts->tree && kind != QS_MINIMAX && kind != QS_ALPHABETA && kind != QS_MCTS)
        die(BAD_USAGE, "--tree needs --player minimax, alphabeta or mcts");
    if (opts->tree_size && !opts->tree)
        die(BAD_USAGE, "--tree-size needs --tree");
    check_flags_for_library(opts);
}

static int run_analyze(const options *flags)
{
    options opts = options_for_library(flags, flags->library);
    perfect_prepare(&opts);
    return run_on_position(&opts, analyze);
}

const command analyze_command = {
    .name = "analyze",
    .summary = "show the best moves of a position",
    .details =
        "Takes a record (- is standard input), or a position by flags.\n"
        "With no limit given, shows three lines after 2 s. Ctrl-C prints the best so far.\n"
        "While --opening-rule governs, it advises on the next decision instead, after 10 s.\n"
        "Example: quinstone analyze --moves \"l14 i13 h11\" --lines 5 --time 10s",
    .groups = SEARCH_FLAGS | PLAYER_FLAGS | LEVEL_FLAGS | OPENING_FLAGS | LIBRARY_FLAGS |
              FORCE_FLAGS | JSON_FLAGS,
    .check = check_usage,
    .run = run_analyze,
};
