/* Balanced moves of a position, and whole balanced openings. */
#include <inttypes.h>
#include <stdlib.h>

#include "base/integer.h"
#include "base/random.h"
#include "cli/commands/commands.h"
#include "cli/io/interrupt.h"
#include "cli/render/board.h"
#include "cli/render/game_over.h"
#include "cli/render/json.h"
#include "cli/render/opening.h"
#include "cli/setup/opening.h"
#include "cli/setup/setup.h"
#include "support/boards.h"
#include "support/line_text.h"

enum {
    DEFAULT_MS = 250,
    DEFAULT_COUNT = 5,
    MAX_ERROR = 60,  /* of an opening's score: about 7% of the chance */
    SPARE_MOVES = 7, /* are weighed too, as the search for balance misjudges some */
    MAX_LISTED_ERROR = 400,
    RANDOM_RADIUS = 3,
    MAX_FAILURES = 200, /* in a row */
    TRIES_PER_STONE = 1000,
};

typedef struct balancer {
    const options *opts;
    qs_board *board;
    qs_engine *engine;
    qs_request request;
    uint64_t random;
} balancer;

/* Whether the opening rule, if there is one, allows a move. */
static bool may_play(const balancer *self, qs_point move)
{
    qs_opening opening;
    if (qs_board_play(self->board, move) != QS_OK)
        return false;
    bool is_allowed =
        qs_board_result(self->board) == QS_PLAYING &&
        (!self->opts->opening_rule ||
         qs_opening_infer(&opening, self->opts->opening_rule, self->board, 1) == QS_OK);
    qs_board_undo(self->board);
    return is_allowed;
}

static int for_black(const qs_board *board, int score)
{
    return qs_board_turn(board) == QS_BLACK ? score : -score;
}

/* Null if no move is left. */
static const qs_line *balanced_move(const balancer *self, const bool *is_taken)
{
    qs_point excluded[QS_POINT_LIMIT], moves[QS_POINT_LIMIT];
    qs_request request = self->request;
    request.balance = request.distinct = true;
    request.balance_score = for_black(self->board, request.balance_score);
    request.excluded = excluded;
    for (int i = qs_board_legal_moves(self->board, moves); i--;)
        if ((is_taken && is_taken[moves[i]]) || !may_play(self, moves[i]))
            excluded[request.excluded_count++] = moves[i];
    const qs_report *report;
    return qs_engine_search(self->engine, self->board, &request, &report) == QS_OK
               ? report->lines[0]
               : NULL;
}

/* Black's, by an ordinary search. The one for balance favours whichever move it has misjudged. */
static qs_line score_after(const balancer *self, qs_point move)
{
    const qs_report *report;
    qs_board_play(self->board, move);
    bool is_searched =
        qs_engine_search(self->engine, self->board, &self->request, &report) == QS_OK;
    int score = for_black(self->board, is_searched ? report->lines[0]->score : -QS_SCORE_WIN);
    qs_board_undo(self->board);
    return (qs_line){.score = clamp_int(score, -20000, 20000), .depth = 1};
}

typedef struct balanced {
    qs_point move;
    qs_line worth;
    int error;
} balanced;

static int by_error(const void *a, const void *b)
{
    return ((const balanced *)a)->error - ((const balanced *)b)->error;
}

static int find_moves(const balancer *self, int wanted)
{
    bool is_taken[QS_POINT_LIMIT] = {0};
    balanced found[QS_POINT_LIMIT];
    int count = 0;
    for (const qs_line *line;
         count < wanted + SPARE_MOVES && (line = balanced_move(self, is_taken));) {
        qs_point images[8] = {line->moves[0]};
        qs_line worth = score_after(self, images[0]);
        if (was_interrupted())
            break;
        found[count++] =
            (balanced){images[0], worth, abs_int(worth.score - self->request.balance_score)};
        for (int i = qs_board_symmetric_moves(self->board, images[0], images + 1); i >= 0; i--)
            is_taken[images[i]] = true;
    }
    qsort(found, (size_t)count, sizeof *found, by_error);
    while (count > wanted || (count > 1 && found[count - 1].error > MAX_LISTED_ERROR))
        count--;
    if (!self->opts->json) {
        print_board(self->board, count ? found->move : QS_NO_POINT);
        printf("\n%s, with Black's score and chance, by estimate:\n",
               count && found->error > MAX_LISTED_ERROR ? "No move is balanced. The nearest"
                                                        : "Balanced moves");
    }
    for (const balanced *each = found; each < found + count; each++)
        if (self->opts->json)
            print_json(json_pack("{s:o, s:i, s:o}", "move", point_json(self->board, each->move),
                                 "score", each->worth.score, "symmetric",
                                 images_json(self->board, each->move)));
        else
            printf("%2d. %+6d %4.0f%%  %s\n", (int)(each - found) + 1, each->worth.score,
                   100 * win_rate(&each->worth), move_with_images(self->board, each->move).text);
    return DONE;
}

/* Near the last stone, or the centre. */
static bool play_at_random(balancer *self)
{
    const qs_board_options *size = qs_board_describe(self->board);
    qs_point last = qs_board_move(self->board, qs_board_move_count(self->board) - 1);
    qs_point near = last == QS_NO_POINT ? QS_POINT(size->width / 2, size->height / 2) : last;
    for (int tries = 0; tries < TRIES_PER_STONE; tries++) {
        int radius = RANDOM_RADIUS + tries / 100;
        int x = QS_POINT_X(near) - radius + random_below(&self->random, 2 * radius + 1);
        int y = QS_POINT_Y(near) - radius + random_below(&self->random, 2 * radius + 1);
        if (x >= 0 && x < size->width && may_play(self, QS_POINT(x, y)))
            return qs_board_play(self->board, QS_POINT(x, y)) == QS_OK;
    }
    return false;
}

static void print_opening(const balancer *self, int score)
{
    json_t *moves = json_array();
    for (int i = 0; i < qs_board_move_count(self->board); i++) {
        json_array_append_new(moves, point_json(self->board, qs_board_move(self->board, i)));
        if (!self->opts->json)
            printf("%s ", json_string_value(json_array_get(moves, (size_t)i)));
    }
    if (self->opts->json)
        print_json(json_pack("{s:O, s:i, s:o}", "moves", moves, "score", score, "opening",
                             opening_name_json(self->board)));
    else
        printf(" # %+d\n", score);
    fflush(stdout);
    json_decref(moves);
}

static bool find_opening(balancer *self, json_t *seen)
{
    while (qs_board_move_count(self->board) < self->opts->stones - 1)
        if (!play_at_random(self))
            return false;
    const qs_line *line = balanced_move(self, NULL);
    if (!line ||
        abs_int(for_black(self->board, line->score) - self->request.balance_score) > MAX_ERROR)
        return false;
    qs_point last = line->moves[0];
    int score = score_after(self, last).score;
    char key[24];
    qs_board_play(self->board, last);
    snprintf(key, sizeof key, "%" PRIx64, qs_board_key(self->board, NULL));
    if (abs_int(score - self->request.balance_score) > MAX_ERROR || json_object_get(seen, key) ||
        was_interrupted())
        return false;
    json_object_set_new(seen, key, json_true());
    print_opening(self, score);
    return true;
}

static int find_openings(balancer *self, int wanted)
{
    int given = qs_board_move_count(self->board), count = 0, failures = 0;
    if (self->opts->stones <= given)
        die(BAD_USAGE, "--stones must be more than the %d moves that are given", given);
    int patience = self->opts->stones == given + 1 ? 1 : MAX_FAILURES;
    json_t *seen = json_object();
    while (count < wanted && failures < patience && !was_interrupted()) {
        failures = find_opening(self, seen) ? 0 : failures + 1;
        count += !failures;
        while (qs_board_move_count(self->board) > given)
            qs_board_undo(self->board);
    }
    json_decref(seen);
    return failures < patience
               ? DONE
               : fail(BAD_INPUT, "only %d balanced openings were found; allow more --stones",
                      count);
}

static int balance(const options *opts, qs_board *board, qs_engine *engine)
{
    if (kind_of_game(&opts->board) != FOR_FIVE)
        die(BAD_USAGE, "balance is for five in a row");
    if (qs_board_result(board) != QS_PLAYING)
        return print_search_failure(opts, board, QS_ERROR_GAME_OVER, report_json);
    options declared = *opts;
    declared.offers = opts->opening_rule == QS_YAMAGUCHI;
    setup_opening(&declared, board, "--moves");
    balancer self = {opts, board, engine, setup_request(opts, opts->players, DEFAULT_MS),
                     hash_of(opts->request.seed)};
    int wanted = opts->count ? opts->count : DEFAULT_COUNT;
    return opts->stones ? find_openings(&self, wanted) : find_moves(&self, wanted);
}

static int run_balance(const options *opts)
{
    return run_on_position(opts, balance);
}

const command balance_command = {
    .name = "balance",
    .summary = "find balanced moves and openings",
    .details = "Takes a record (- is standard input), or a position by flags. With --stones, it "
               "prints whole\n"
               "openings, as match --openings reads them. A limit is for each search, and is "
               "usually 250 ms.\n"
               "Example: quinstone balance --rules renju --stones 5 --count 20",
    .groups = SEARCH_FLAGS | OPENING_FLAGS | JSON_FLAGS,
    .run = run_balance,
};
