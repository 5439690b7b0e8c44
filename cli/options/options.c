#include "cli/options/options.h"

#include <string.h>

#include "base/points.h"
#include "cli/options/unused_flags.h"

options options_default(void)
{
    options opts = {
        .flags = {all_flags, ""},
        .board = {sizeof opts.board},
        .request = {sizeof opts.request},
        .engine = {sizeof opts.engine},
        .players = {default_player()},
        .shard = {1, 1},
    };
    for (const flag *row = all_flags; row->name; row++)
        if (row->initial)
            *(int32_t *)flag_field(row, &opts) = row->initial;
    return opts;
}

void options_free(options *opts)
{
    for (int i = 0; i < opts->player_count; i++)
        player_free(&opts->players[i]);
    player_free(&opts->sides[QS_BLACK]);
    player_free(&opts->sides[QS_WHITE]);
}

bool is_command(const options *opts, const char *name)
{
    return strcmp(opts->flags.command, name) == 0;
}

bool has_stones(const options *opts)
{
    return opts->moves || opts->setup[QS_BLACK] || opts->setup[QS_WHITE];
}

int apply_komi_and_handicap(const options *opts, qs_board *board)
{
    if (opts->has_komi)
        qs_board_set_komi(board, opts->komi);
    if (opts->handicap != NOT_GIVEN && qs_board_set_handicap(board, opts->handicap) != QS_OK)
        return fail(BAD_INPUT, "--handicap %d is more than the board holds", opts->handicap);
    return DONE;
}

/* Where players are arguments too, a file has a dot or a slash before any colon. */
static bool is_file(const char *argument, unsigned groups)
{
    if (!(groups & FILE_ARGUMENTS) || (*argument == '-' && argument[1]))
        return false;
    return !(groups & PLAYER_ARGUMENTS) || *argument == '-' ||
           strcspn(argument, "./") < strcspn(argument, ":");
}

static void parse_arguments(options *opts, char **arguments)
{
    opts->files = arguments;
    while (*arguments && !opts->help) {
        if (strcmp(*arguments, "--") == 0 && opts->flags.groups & FILE_ARGUMENTS)
            while (*++arguments)
                opts->files[opts->file_count++] = *arguments;
        else if (is_file(*arguments, opts->flags.groups))
            opts->files[opts->file_count++] = *arguments++;
        else if (strcmp(*arguments, "--help") == 0 || strcmp(*arguments, "-h") == 0)
            opts->help = true;
        else if (**arguments == '-' || !(opts->flags.groups & PLAYER_ARGUMENTS))
            opts->is_typed[flag_take(opts->flags, &arguments, opts) - all_flags] = true;
        else if (!options_add_player(*arguments++, opts))
            die(BAD_USAGE, "there may be at most %d players", MAX_PLAYERS);
    }
}

static void parse_players(options *opts)
{
    bool takes_several = opts->flags.groups & PLAYER_ARGUMENTS;
    bool is_match = opts->flags.groups & EXTERNAL_PLAYERS;
    if (opts->player_count > 1 && !takes_several)
        die(BAD_USAGE, "give one --player; compare takes several");
    for (int i = 0; i < opts->player_count; i++)
        if (is_match)
            player_parse(&opts->players[i], i ? "second player" : "first player", ALSO_EXTERNAL);
        else
            player_parse(&opts->players[i], takes_several ? "player" : "--player", ONLY_BUILT_IN);
    for (qs_colour colour = QS_BLACK; colour <= QS_WHITE; colour++)
        if (opts->sides[colour].text)
            player_parse(&opts->sides[colour], colour ? "--white" : "--black", ALSO_HUMAN);
}

/* The record's own game is not known until it is read, so only the flags are checked here. */
static void check_flags_with_record(const options *opts)
{
    if ((has_stones(opts) && !(opts->flags.groups & SELECTION_FLAGS)) || opts->to_move != NOT_GIVEN)
        die(BAD_USAGE, "give a record or a position by flags, not both");
    const named_game *game = game_at(opts->game);
    qs_board_options board = opts->board;
    if (!game->name && !opts->has_rules && !board.k)
        return;
    if (!board.width && !game->width) /* the file's board may be of any size */
        board.width = board.height = QS_MAX_SIZE;
    resolve_game(game, &board, opts->has_rules);
    check_flags_suit_game(opts, &board);
}

void options_parse(options *opts, const char *command, unsigned groups, char **arguments)
{
    *opts = options_default();
    opts->flags = (flag_set){all_flags, command, groups};
    parse_arguments(opts, arguments);
    /* A record has its own rules. */
    if (opts->opening_rule && !opts->has_rules && !opts->file_count) {
        opts->board.rules = qs_opening_usual_rules(opts->opening_rule);
        opts->has_rules = true;
    }
    opts->is_game_named =
        opts->has_rules || opts->game != NOT_GIVEN || opts->board.width || opts->board.k;
    if (!opts->help && !(groups & OTHER_ARGUMENTS))
        options_resolve(opts);
}

void options_resolve(options *opts)
{
    unsigned groups = opts->flags.groups;
    if (groups & RECORD_FLAGS && opts->file_count)
        check_flags_with_record(opts);
    else if (groups & RECORD_FLAGS && (opts->move != NOT_GIVEN || opts->index || opts->encoding))
        die(BAD_USAGE, "--move, --index and --encoding need a record");
    else if (groups & GAME_FLAGS)
        resolve_game(game_at(opts->game), &opts->board, opts->has_rules);
    parse_players(opts);
    check_unused_flags(opts);
}

const qs_format_info *target_info(int32_t target)
{
    static const qs_format_info diagram = {"svg", "a diagram", "svg", QS_ANY_FAMILY};
    static const qs_format_info weights = {"qsn", "weights", "qsn", QS_ANY_FAMILY};
    return qs_format_is_writable(target) ? qs_format_describe(target)
           : target == TO_QSN            ? &weights
           : target == TO_SVG            ? &diagram
                                         : NULL;
}

const char *target_name(int32_t target)
{
    return target_info(target) ? target_info(target)->name : NULL;
}
