/* Binary morphology, and the models of influence that are built on it. */
#include <stdlib.h>
#include <string.h>

#include "base/integer.h"
#include "cli/commands/commands.h"
#include "cli/render/figure.h"
#include "cli/setup/bitmap.h"
#include "cli/setup/setup.h"
#include "support/boards.h"
#include "support/text.h"

enum { LIBERTIES = QS_CLOSE + 1, EYES, ZOBRIST, BOUZY, BOUZY_EDGES, METHODS, SUBJECTS };

static const char *const subjects[SUBJECTS] = {"dilation",    "erosion", "opening", "closing",
                                               "liberties",   "eyes",    "zobrist", "bouzy",
                                               "bouzy-edges", "methods"};

static int take_subject(options *opts)
{
    int32_t subject;
    if (!opts->file_count || !parse_choice(*opts->files, subjects, SUBJECTS, &subject))
        die(BAD_USAGE, "name one of dilation, erosion, opening, closing, liberties, eyes, zobrist, "
                       "bouzy, bouzy-edges and methods");
    opts->files++;
    opts->file_count--;
    return subject;
}

static void check_flags(const options *opts, int subject)
{
    if (subject > QS_CLOSE && (opts->bitmap || opts->element))
        die(BAD_USAGE, "--bitmap and --element are for dilation, erosion, opening and closing");
    if (opts->bitmap &&
        (opts->file_count || has_stones(opts) || opts->is_game_named || opts->colour))
        die(BAD_USAGE, "give --bitmap or a position, not both");
    if ((subject == LIBERTIES) != !!opts->target_stone)
        die(BAD_USAGE, "liberties need --target, and nothing else takes it");
    if (opts->colour && (subject == LIBERTIES || subject > EYES))
        die(BAD_USAGE, "--colour is not for %s", subjects[subject]);
    if ((subject < ZOBRIST || subject == METHODS) &&
        (opts->dilations != NOT_GIVEN || opts->erosions != NOT_GIVEN))
        die(BAD_USAGE, "--dilations and --erosions are for zobrist, bouzy and bouzy-edges");
}

static qs_bitboard stones_of(const qs_board *board, qs_colour colour)
{
    qs_bitboard image = {qs_board_describe(board)->width, qs_board_describe(board)->height};
    for (qs_point point = 0; point < QS_POINT(0, image.height); point++)
        image.rows[QS_POINT_Y(point)] |= (uint32_t)(qs_board_stone(board, point) == colour)
                                         << QS_POINT_X(point);
    return image;
}

static figure *operate(const options *opts, qs_operation operation, const qs_board *board)
{
    const char *shape = !opts->element || same_word(opts->element, "cross") ? ".#./###/.#."
                        : same_word(opts->element, "square")                ? "###/###/###"
                                                                            : opts->element;
    qs_bitboard element = setup_bitmap("--element", shape),
                image =
                    board ? stones_of(board, opts->colour) : setup_bitmap("--bitmap", opts->bitmap);
    return operation_figure(operation, &image, &element, board);
}

/* Stones that are typed are an example, and all count. In a record the dead ones are taken off. */
static figure *share_out(const options *opts, int subject, const qs_board *board,
                         figure_error *error)
{
    qs_score_request request = {sizeof request,
                                subject == METHODS ? QS_AUTO : QS_ZOBRIST + subject - ZOBRIST,
                                .dead_given = !opts->file_count};
    if (subject != METHODS)
        setup_passes(opts, &request);
    qs_scorer *scorer = setup_scorer(opts->weights);
    figure *made =
        (subject == METHODS ? methods_figure : influence_figure)(scorer, board, &request, error);
    qs_scorer_destroy(scorer);
    return made;
}

static figure *make_figure(const options *opts, int subject, const qs_board *board,
                           figure_error *error)
{
    qs_point stone = QS_NO_POINT;
    if (subject == LIBERTIES && parse_point(board, opts->target_stone, &stone) != QS_OK)
        return refuse_figure(error, "--target '%s': expected a point of the board",
                             excerpt_of(opts->target_stone).text);
    return subject <= QS_CLOSE    ? operate(opts, subject, board)
           : subject == LIBERTIES ? liberties_figure(board, stone, error)
           : subject == EYES      ? eyes_figure(board, opts->colour, error)
                                  : share_out(opts, subject, board, error);
}

static int run_morphology(const options *flags)
{
    options opts = *flags;
    int subject = take_subject(&opts);
    check_flags(&opts, subject);
    if (!opts.file_count && opts.game == NOT_GIVEN && !opts.has_rules && !opts.board.k) {
        opts.board.rules = QS_JAPANESE;
        opts.has_rules = true;
    }
    options_resolve(&opts);
    qs_board *board = opts.bitmap ? NULL : setup_position(&opts);
    figure_error error;
    int status = show_figure(&opts, make_figure(&opts, subject, board, &error), &error);
    qs_board_destroy(board);
    return status;
}

const command morphology_command = {
    .name = "morphology",
    .summary = "show dilation, erosion, and Zobrist's and Bouzy's influence",
    .details =
        "First name what to show, and then give a record, a position of Go by flags, or a bitmap:\n"
        "  dilation, erosion, opening, closing   of one side's stones, or of --bitmap\n"
        "  liberties, eyes                       as those operations\n"
        "  zobrist, bouzy, bouzy-edges           the grid of numbers after each pass\n"
        "  methods                               the territory by every method, side by side\n"
        "Example: quinstone morphology bouzy --size 9 --moves \"C3 G7 C6\" --dilations 3 --svg "
        "bouzy.svg",
    .groups = BOARD_FLAGS | OTHER_ARGUMENTS | WEIGHTS_FLAGS | FIGURE_FLAGS | STEP_FLAGS |
              FORCE_FLAGS | JSON_FLAGS,
    .run = run_morphology,
};
