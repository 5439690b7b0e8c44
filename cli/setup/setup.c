#include "cli/setup/setup.h"

#include "base/integer.h"
#include "cli/io/interrupt.h"
#include "cli/io/records.h"
#include "cli/options/game.h"
#include "cli/options/unused_flags.h"
#include "support/boards.h"
#include "support/text.h"
#include "support/weights.h"

enum { SEARCH_MIB = 2 }; /* that a thread needs at least, as quinstone/engine.h has it */

/* *first is the colour that the text gives its first point, or QS_EMPTY. */
static int read_points(const qs_board *board, const char *source, const char *text,
                       qs_point points[MAX_LISTED_POINTS], int32_t *count, qs_colour *first)
{
    text = text ? text : "";
    qs_status status = qs_board_read_moves(board, &text, points, MAX_LISTED_POINTS, count, first);
    if (status == QS_ERROR_TOO_MANY_MOVES)
        return fail(BAD_INPUT, "%s: %s", source, qs_status_text(status));
    for (int later = 0; later < *count && !QS_IS_GO(qs_board_describe(board)->rules); later++)
        for (int i = 0; i < later; i++)
            if (points[i] == points[later])
                return fail(BAD_INPUT, "%s, point %d, '%s': the point is occupied by point %d",
                            source, later + 1, name_of_point(board, points[i]).text, i + 1);
    bool may_be_handicap = status == QS_ERROR_OUT_OF_TURN && *count == 1 && *first == QS_BLACK &&
                           QS_IS_GO(qs_board_describe(board)->rules);
    return status == QS_OK
               ? DONE
               : fail(BAD_INPUT, "%s, point %d, '%s': %s%s", source, *count + 1,
                      excerpt_of_move(text).text, qs_status_text(status),
                      may_be_handicap ? "; give a handicap as --handicap N --setup-black POINTS, "
                                        "and start the moves with White's"
                                      : "");
}

int setup_points(const qs_board *board, const char *source, const char *text,
                 qs_point points[MAX_LISTED_POINTS], int32_t *count)
{
    qs_colour unused;
    return read_points(board, source, text, points, count, &unused);
}

/* Sets up stones of a colour, or with QS_EMPTY plays moves. Returns how many. */
static int32_t place(qs_board *board, const char *source, const char *text, qs_colour colour)
{
    qs_point points[MAX_LISTED_POINTS];
    qs_colour first = QS_EMPTY;
    int32_t count = 0;
    die_unless_done(read_points(board, source, text, points, &count, &first));
    if (colour == QS_EMPTY && first != QS_EMPTY && first != qs_board_turn(board))
        qs_board_set_turn(board, first);
    for (int i = 0; i < count; i++) {
        qs_status status = qs_board_stone(board, points[i]) != QS_EMPTY ? QS_ERROR_OCCUPIED
                           : colour == QS_EMPTY ? qs_board_play(board, points[i])
                                                : qs_board_set_stone(board, points[i], colour);
        bool is_over = status == QS_ERROR_GAME_OVER;
        if (status != QS_OK)
            die(BAD_INPUT, "%s, point %d, '%s': %s%s%s", source, i + 1,
                name_of_point(board, points[i]).text, qs_status_text(status), is_over ? ": " : "",
                is_over ? result_description(board).text : "");
    }
    return count;
}

void setup_moves(qs_board *board, const char *source, const char *text)
{
    place(board, source, text, QS_EMPTY);
}

qs_board *setup_board(const options *opts)
{
    qs_board *board;
    qs_status status = qs_board_create(&opts->board, &board);
    if (status != QS_OK)
        die(BAD_USAGE, "%s", qs_status_text(status));
    if (opts->handicap >= 2 && !opts->setup[QS_BLACK] &&
        (status = qs_board_place_handicap(board, opts->handicap)) != QS_OK)
        die(BAD_INPUT, "--handicap %d: %s", opts->handicap, qs_status_text(status));
    die_unless_done(apply_komi_and_handicap(opts, board));
    int32_t black = place(board, "--setup-black", opts->setup[QS_BLACK], QS_BLACK);
    int32_t white = place(board, "--setup-white", opts->setup[QS_WHITE], QS_WHITE);
    qs_colour by_count = black > white || opts->handicap >= 2 ? QS_WHITE : QS_BLACK;
    qs_board_set_turn(board, opts->to_move == NOT_GIVEN ? by_count : opts->to_move);
    setup_moves(board, "--moves", opts->moves);
    return board;
}

/* The advice for a network leaves room for the search as well. */
static void check_memory(const options *opts, const char *weights)
{
    size_t min = qs_engine_size(&opts->engine);
    bool is_for_go = weights && QS_IS_GO(opts->board.rules);
    size_t scratch = is_for_go ? weights_scratch(weights, opts->engine.threads) : 0;
    if (scratch && opts->memory < min + scratch)
        die(BAD_USAGE, "--memory is too little for %s: give it %zuM", weights,
            ((min + scratch) >> 20) + 1 + SEARCH_MIB * (size_t)max_int(opts->engine.threads, 1));
    if (opts->memory < min)
        die(BAD_USAGE, "--memory is too little: the engine needs %zuK", (min + 1023) / 1024);
}

qs_engine *setup_engine(const options *opts, const char *weights)
{
    if (opts->memory)
        check_memory(opts, weights);
    qs_engine *engine;
    qs_status status = qs_engine_create((size_t)opts->memory, &opts->engine, &engine);
    if (status != QS_OK)
        die(BAD_INPUT, "--memory: %s", qs_status_text(status));
    if (weights)
        weights_give(engine, weights, QS_IS_GO(opts->board.rules));
    return engine;
}

qs_scorer *setup_scorer(const char *weights)
{
    qs_scorer *scorer;
    qs_status status = qs_scorer_create(&scorer);
    if (status != QS_OK)
        die(BAD_INPUT, "%s", qs_status_text(status));
    if (weights)
        weights_give_scorer(scorer, weights);
    return scorer;
}

const char *weights_of(const options *opts, const player *who)
{
    return who->weights ? who->weights : opts->weights;
}

/* Also updates the options to describe the record's game. */
static qs_board *load_board(options *opts)
{
    if (opts->file_count > 1)
        die(BAD_USAGE, "give one record, not also '%s'", excerpt_of(opts->files[1]).text);
    record_file file;
    bool is_read = records_open(&file, opts->files[0], opts) && records_pick_one(&file) &&
                   records_replay(&file, opts->move);
    die_unless_done(is_read ? DONE : BAD_INPUT);
    records_warn_of_more(&file);
    qs_board *board = records_take_board(&file);
    records_close(&file);
    opts->board = *qs_board_describe(board);

    check_flags_for_game(opts, &opts->board);
    return board;
}

qs_board *setup_position(options *opts)
{
    return opts->file_count ? load_board(opts) : setup_board(opts);
}

int run_on_position(const options *flags, int (*use)(const options *, qs_board *, qs_engine *))
{
    options opts = *flags;
    qs_board *board = setup_position(&opts);
    qs_engine *engine = setup_engine(&opts, weights_of(&opts, opts.players));
    catch_interrupts();
    int status = use(&opts, board, engine);
    qs_engine_destroy(engine);
    qs_board_destroy(board);
    return status;
}

qs_request setup_request(const options *opts, const player *who, int64_t default_ms)
{
    qs_request request = opts->request;
    player_apply(who, &request);
    /* A depth alone would never end MCTS. */
    bool is_mcts = player_uses_mcts(who, opts->board.rules);
    bool has_only_depth = request.depth && !request.nodes && !request.time_ms && !request.clock_ms;
    if ((!opts->has_limit && !player_has_limit(who)) || (is_mcts && has_only_depth))
        request.time_ms = default_ms;
    request.should_stop = stop_if_interrupted;
    return request;
}

options with_defaults(const options *flags, const char *game, qs_player_kind kind)
{
    options opts = *flags;
    if (!opts.player_count)
        opts.players->options.kind = kind;
    if (!game || opts.is_game_named || opts.file_count)
        return opts;
    for (opts.game = 0; !same_word(game_name(opts.game), game);)
        opts.game++;
    opts.board = (qs_board_options){sizeof opts.board};
    resolve_game(game_at(opts.game), &opts.board, false);
    return opts;
}

void setup_passes(const options *opts, qs_score_request *request)
{
    enum { USUAL_DILATIONS = 5, ZOBRIST_PASSES = 4 };
    bool is_zobrist = request->method == QS_ZOBRIST;
    int dilations = opts->dilations != NOT_GIVEN ? opts->dilations
                    : is_zobrist                 ? ZOBRIST_PASSES
                                                 : USUAL_DILATIONS;
    int matching = is_zobrist || !dilations ? 0 : 1 + dilations * (dilations - 1);
    request->dilations_given = true;
    request->dilations = dilations;
    request->erosions = opts->erosions != NOT_GIVEN ? opts->erosions : matching;
}
