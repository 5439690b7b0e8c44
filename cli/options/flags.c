/* Every flag of the command. To add one, add its row here and its field to options.h. Parsing,
 * --help, the man page and the completions all come from this table; support/flags.h explains the
 * columns. */
#include <string.h>

#include "base/integer.h"
#include "cli/options/options.h"
#include "support/parse.h"
#include "support/text.h"
#include "support/verdicts.h"

/* Values that are not of a standard type. */

bool options_add_player(const char *text, void *target)
{
    options *opts = target;
    if (opts->player_count == MAX_PLAYERS)
        return false;
    opts->players[opts->player_count++].text = text;
    return true;
}

static bool size_value(const char *text, void *target)
{
    options *opts = target;
    int min = opts->flags.groups & GO_FLAGS ? 2 : 1;
    return parse_size(text, min, 25, &opts->board.width, &opts->board.height);
}

static bool komi_value(const char *text, void *target)
{
    return parse_hundredths(text, &((options *)target)->komi);
}

static bool time_value(const char *text, void *target)
{
    qs_request *limits = &((options *)target)->request;
    limits->time_ms = 0;
    return same_word(text, "inf") || parse_duration_ms(text, &limits->time_ms);
}

static bool clock_value(const char *text, void *target)
{
    qs_request *limits = &((options *)target)->request;
    return parse_time_control(text, &limits->clock_ms, &limits->increment_ms);
}

static bool memory_value(const char *text, void *target)
{
    options *opts = target;
    return parse_quantity(text, 1024, &opts->memory) && opts->memory <= SIZE_MAX;
}

static bool sprt_value(const char *text, void *target)
{
    return parse_interval(text, 1000, ((options *)target)->sprt_elo);
}

static bool shard_value(const char *text, void *target)
{
    return parse_shard(text, &((options *)target)->shard);
}

static bool bits_value(const char *text, void *target)
{
    int32_t *bits = &((options *)target)->weight_bits;
    return parse_int(text, 8, 16, bits) && *bits % 8 == 0;
}

static bool name_value(const char *text, void *target)
{
    ((options *)target)->name = text;
    return *text && !strpbrk(text, "\r\n");
}

static bool add_text(text_list *list, const char *text)
{
    if (list->count == COUNT_OF(list->texts))
        return false;
    list->texts[list->count++] = text;
    return true;
}

static bool config_value(const char *text, void *target)
{
    return *text && add_text(&((options *)target)->configs, text);
}

static bool hint_value(const char *text, void *target)
{
    return add_text(&((options *)target)->hints, text);
}

static bool override_value(const char *text, void *target)
{
    return add_text(&((options *)target)->overrides, text);
}

/* clang-format off */
#define FLAG_TARGET options
const flag all_flags[] = {
    /* Flags of particular commands */
    {"--black", "WHO", AS_TEXT(sides[QS_BLACK].text),
     "human, or a player as for --player", .commands = "play", .hints = "human " PLAYER_NAMES},
    {"--white", "WHO", AS_TEXT(sides[QS_WHITE].text),
     "human, or a player as for --player", .commands = "play", .hints = "human " PLAYER_NAMES},
    {"--output", "FILE", AS_OUTPUT(output, "sgf"), "an SGF file for the game, written at the end",
     .commands = "play"},

    {"--lines", "N", AS_INT(request.lines, 1, QS_MAX_LINES),
     "a number of best moves, {}", .commands = "analyze"},
    {"--exclude", "POINTS", AS_TEXT(excluded), "first moves to leave out", .commands = "analyze"},
    {"--tree", "FILE", AS_OUTPUT(tree, "svg", "dot", "gv", "json"),
     "a file for the search tree: .svg is a picture, .dot or .gv is Graphviz, and the rest JSON",
     .commands = "analyze"},
    {"--tree-size", "N", AS_INT(tree_size, 1, 1000000),
     "the most nodes in that file, {}; usually 100", .commands = "analyze"},
    {"--offers", "N", AS_INT(offers, 1, QS_MAX_OFFERS),
     "the number of fifth moves that was declared, {}", .commands = "analyze", .games = FOR_FIVE},
    {"--offered", "POINTS", AS_TEXT(offered), "fifth moves that Black has offered",
     .commands = "analyze", .games = FOR_FIVE},

    {"--proof", "FILE", AS_OUTPUT(proof, "qsp", "sgf"),
     "a file for the whole proof: .sgf is a tree to read, and the rest compact",
     .commands = "solve", .games = FOR_ROWS},
    {"--hint", "POINTS", AS_CUSTOM(hint_value),
     "a line from the position, whose winning moves the proof tries first; up to 32 times",
     .commands = "solve", .games = FOR_ROWS},
    {"--threats", "KIND", AS_CHOICE(threats, "vcf", "vct"), "vcf (fours only) or vct (all threats)",
     .commands = "solve", .games = FOR_FIVE, .initial = NOT_GIVEN},

    {"--stones", "N", AS_INT(stones, 1, 100),
     "a number of stones, {}, for whole openings in place of moves", .commands = "balance"},
    {"--count", "N", AS_INT(count, 1, 1000000), "how many to find, {}; usually 5", .commands = "balance"},
    {"--score", "N", AS_INT(request.balance_score, -20000, 20000),
     "Black's score to aim at, {}; usually 0", .commands = "balance"},

    {"--nodes", "N", AS_QUANTITY(request.nodes),
     "a number of nodes for each search; usually 200k", .commands = "puzzles"},
    {"--count", "N", AS_INT(count, 1, 1000000), "the most puzzles to find, {}", .commands = "puzzles"},
    {"--output", "FILE", AS_OUTPUT(output, "sgf"), "an SGF file for the puzzles and their solutions",
     .commands = "puzzles"},
    {"--sheet", "FILE", AS_OUTPUT(sheet, "html", "htm"), "an HTML file to print, with the solutions last",
     .commands = "puzzles"},

    {"--depth", "N", AS_INT(request.depth, 1, 625), "the most moves to export from the position, {}",
     .commands = "library"},
    {"--output", "FILE", AS_OUTPUT(output, "sgf"), "an SGF file for the games that are listed",
     .commands = "library"},

    {"--games", "N", AS_INT(games, 1, 1000000),
     "a number of games, {}, rounded up to whole pairs", .commands = "match"},
    {"--openings", "FILE", AS_NAME(openings),
     "a file with an opening on each line: moves, or Gomocup's offsets from the centre",
     .commands = "match"},
    {"--clock", "TIME", AS_CUSTOM(clock_value),
     "each side's time for a game, with any increment: 10s or 1m+500ms",
     .commands = "match", MARKS(has_limit)},
    {"--grace", "TIME", AS_DURATION(grace_ms),
     "how late a move may be, such as 200ms; usually 1s", .commands = "match"},
    {"--parallel", "N", AS_INT(parallel, 1, QS_MAX_THREADS),
     "a number of games at once, {}", .commands = "match"},
    {"--sprt", "ELO0,ELO1", AS_CUSTOM(sprt_value),
     "two rising Elo gains to decide between, such as 0,10", .commands = "match", MARKS(has_sprt)},
    {"--save", "FILE", AS_NAME(save),
     "an SGF file for the games; the match goes on from those that it has", .commands = "match"},

    {"--games", "N", AS_INT(games, 1, 1000000),
     "a number of games, and of positions, for each figure", .commands = "study"},
    {"--nodes", "N", AS_QUANTITY(request.nodes),
     "the most playouts for a move, such as 10k", .commands = "study"},
    {"--output", "NAME", AS_NAME(output),
     "where to write NAME.csv and NAME.svg; usually the study's name", .commands = "study"},

    {"--generator", "FILE", AS_NAME(generator),
     "numbers from a generator of your own, as decimal text; - is standard input", .commands = "study"},
    {"--bits", "N", AS_INT(generator_bits, 1, 32), "the bits in each of those numbers, {}; usually 32",
     .commands = "study"},

    {"--leaves", "TREE", AS_NAME(leaves), "a tree in place of a game, such as \"[[3, 12], [2, 4]]\"",
     .commands = "tree"},
    {"--branching", "N", AS_INT(branching, 2, 64),
     "the children of each node, {}, for leaves without brackets", .commands = "tree"},
    {"--min-first", NULL, AS_SWITCH(min_starts), "the root of those leaves is Min's", .commands = "tree"},
    {"--depth", "N", AS_INT(request.depth, 1, 99), "a depth from {}; usually 2", .commands = "tree"},
    {"--mirrors", NULL, AS_SWITCH(keeps_mirrors), "keep the moves that are mirror images of others",
     .commands = "tree"},
    {"--negamax", NULL, AS_SWITCH(negamax), "give each value for the side to move, not for Max",
     .commands = "tree"},

    {"--round", "N", AS_QUANTITY(request.nodes), "the round to show, up to 100k; usually 20",
     .commands = "mcts"},

    {"--bitmap", "ROWS", AS_NAME(bitmap),
     "an image in place of stones, such as \".#./###\", or a file with a row on each line",
     .commands = "morphology"},
    {"--element", "ROWS", AS_NAME(element), "cross, square, or a structuring element as for --bitmap",
     .commands = "morphology", .hints = "cross square"},
    {"--colour", "COLOUR", AS_CHOICE(colour, "black", "white"), "{}, whose stones are the image",
     .commands = "morphology"},
    {"--target", "POINT", AS_TEXT(target_stone), "a stone of the chain whose liberties are wanted",
     .commands = "morphology"},

    {"--by", "WHAT", AS_CHOICE(comparison, "depth", "order"),
     "{}: a table of the textbook searches at each depth, in place of players",
     .commands = "compare", .initial = NOT_GIVEN},

    {"--svg", "FILE", AS_OUTPUT(svg, "svg"), "a file to draw a slide in", .group = FIGURE_FLAGS},
    {"--step", "N", AS_INT(step, 0, INT32_MAX), "the number of one step to show, from 0",
     .group = STEP_FLAGS, .initial = NOT_GIVEN},
    {"--steps", NULL, AS_SWITCH(steps), "show every step; each slide's name has its number before .svg",
     .group = STEP_FLAGS},

    {"--port", "N", AS_INT(port, 0, UINT16_MAX), "a port from 1 to 65535, or 0 for any that is free",
     .commands = "web", .initial = NOT_GIVEN},
    {"--no-open", NULL, AS_SWITCH(no_open), "do not open a browser", .commands = "web"},
    {"--weights", "FILE", AS_NAME(weights), "a network for Go that the page starts with",
     .commands = "web"},

    {"--name", "TEXT", AS_CUSTOM(name_value),
     "a line to answer 'name' with; Lizzie shows scores if it starts with KataGo",
     .commands = "gtp"},

    {"-model", "FILE", AS_NAME(weights), "a network, as for --weights", .commands = "analysis"},
    {"-config", "FILE", AS_CUSTOM(config_value),
     "a KataGo configuration; there may be up to 32", .commands = "analysis"},
    {"-override-config", "LIST", AS_CUSTOM(override_value),
     "settings such as maxVisits=100,maxTime=5, up to 32 times", .commands = "analysis"},
    {"-analysis-threads", "N", AS_INT(analysis_threads, 1, 16384),
     "a number of positions to search at once, {}", .commands = "analysis"},
    {"-quit-without-waiting", NULL, AS_SWITCH(quits_at_once),
     "end the open queries when the input ends", .commands = "analysis"},
    {"-human-model", "FILE", AS_TEXT(human_model), "a file, which is ignored", .commands = "analysis"},
    {"--time", "TIME", AS_CUSTOM(time_value),
     "a time for each position, such as 500ms", .commands = "analysis", MARKS(has_limit)},
    {"--nodes", "N", AS_QUANTITY(request.nodes),
     "a number of visits for each position, such as 2k", .commands = "analysis", MARKS(has_limit)},

    {"--scalar", NULL, AS_SWITCH(engine.scalar), "use no vector instructions", .commands = "bench"},
    {"--network", NULL, AS_SWITCH(times_network), "time only the Go network's evaluation",
     .commands = "bench"},

    {"--format", "NAME", AS_NAMED(target, target_name, QS_SGF, TO_SVG),
     "{}; usually told by the file's ending", .commands = "convert", .initial = NOT_GIVEN},
    {"--bits", "N", AS_CUSTOM(bits_value), "16 or 8, for each weight of a KataGo network; usually 16",
     .commands = "convert", .hints = "16 8"},

    {"--time", "TIME", AS_CUSTOM(time_value),
     "a time for each whole game, such as 20s or 2m", .commands = "review", MARKS(has_limit)},
    {"--nodes", "N", AS_QUANTITY(request.nodes),
     "a number of nodes, or in Go visits, for each whole game, such as 20M",
     .commands = "review", MARKS(has_limit)},
    {"--output", "FILE", AS_OUTPUT(output, "sgf"),
     "an SGF file for the games with their comments and variations",
     .commands = "review", .may_replace_input = true},
    {"--svg", "FILE", AS_OUTPUT(svg, "svg"),
     "a file to draw the graph and the mistakes in", .commands = "review"},
    {"--save", "FILE", AS_NAME(save),
     "a file that keeps the reviews of many games; the work goes on from those that it has",
     .commands = "review"},

    {"--dead", "POINTS", AS_TEXT(dead),
     "auto, none, or a stone of each dead chain; by default those that the record marks, or auto",
     .commands = "score", .hints = "auto none"},
    {"--method", "NAME", AS_NAMED(method, method_name, QS_AUTO, QS_BOUZY_EDGES),
     "{}", .commands = "score"},
    {"--dilations", "N", AS_INT(dilations, 0, QS_MAX_DILATIONS),
     "{} passes; usually 5, or 4 for zobrist", .commands = "score morphology", .initial = NOT_GIVEN},
    {"--erosions", "N", AS_INT(erosions, 0, QS_MAX_EROSIONS),
     "{} passes; usually 1 + n(n-1) for n dilations", .commands = "score morphology", .initial = NOT_GIVEN},
    {"--steps", NULL, AS_SWITCH(steps), "print the influence after every pass", .commands = "score"},
    {"--svg", "FILE", AS_OUTPUT(svg, "svg"), "a file to draw the result in", .commands = "score"},

    {"--target", "POINT", AS_TEXT(target_stone),
     "a stone of the group; by default the group that seems at stake", .commands = "life"},
    {"--try", "POINTS", AS_TEXT(tried), "first moves to test, each on its own", .commands = "life"},
    {"--lines", "N", AS_INT(request.lines, 1, QS_MAX_LIFE_LINES),
     "a number of first moves to explain, {}; usually 4", .commands = "life"},
    {"--time", "TIME", AS_CUSTOM(time_value),
     "a time such as 500ms or 1m, or inf; usually 5s", .commands = "life", MARKS(has_limit)},
    {"--nodes", "N", AS_QUANTITY(request.nodes),
     "a number of positions to search, such as 200k", .commands = "life", MARKS(has_limit)},
    {"--output", "FILE", AS_OUTPUT(output, "sgf"),
     "an SGF file for the position and its solution tree", .commands = "life"},
    {"--svg", "FILE", AS_OUTPUT(svg, "svg"), "a file to draw the answer in", .commands = "life"},

    /* Games among many, the library and the opening */
    {"--by", "NAME", AS_NAME(by), "words of a player's name, to take only that player's games",
     .commands = "library", .group = SELECTION_FLAGS},
    {"--opening", "NAME", AS_NAME(opening_name),
     "one of Renju's 26 openings, such as D4 or Kagetsu, to take only its games", .group = SELECTION_FLAGS},
    {"--moves", "POINTS", AS_TEXT(moves),
     "moves such as \"h8 i9\", to take only the games that reach their position", .group = SELECTION_FLAGS},
    {"--parallel", "N", AS_INT(parallel, 1, QS_MAX_THREADS),
     "a number of games at once, {}; usually one for each processor", .group = SELECTION_FLAGS},
    {"--library", "FILE", AS_NAME(library), "a position library, to use and to add to",
     .group = LIBRARY_FLAGS, .games = FOR_ROWS},
    {"--opening-rule", "NAME", AS_NAMED(opening_rule, qs_opening_rule_name, QS_PRO, QS_TARAGUCHI_10),
     "{}", .group = OPENING_FLAGS, .games = FOR_FIVE},

    /* Files */
    {"--force", NULL, AS_SWITCH(force), "replace a file that exists", .group = FORCE_FLAGS},
    {"--move", "N", AS_INT(move, 0, INT32_MAX),
     "a number of moves to play from the record", .group = MOVE_FLAGS, .initial = NOT_GIVEN},
    {"--index", "N", AS_INT(index, 1, INT32_MAX),
     "the number of a game in its file, from 1", .group = RECORD_FLAGS},
    {"--encoding", "NAME", AS_NAME(encoding),
     "the file's character set, such as gb18030, big5, shift_jis or euc-kr",
     .commands = "gtp", .group = RECORD_FLAGS},

    /* The game, for commands that know only Go */
    {"--plain-count", NULL, AS_SWITCH(plain_count),
     "count false eyes and eyes in seki as territory", .commands = "score gtp"},
    {"--game", "NAME", AS_NAMED(game, go_game_name, 0, MAX_GAMES), "{}", .group = GO_FLAGS},
    {"--rules", "NAME", AS_NAMED(board.rules, qs_rules_name, QS_JAPANESE, QS_TROMP_TAYLOR),
     "{}", .group = GO_FLAGS, MARKS(has_rules)},
    {"--size", "N", AS_CUSTOM(size_value),
     "a size such as 19 or 13x9, 2 to 25 a side", .group = GO_FLAGS},
    {"--komi", "N", AS_CUSTOM(komi_value),
     "a number such as 6.5", .group = GO_FLAGS, MARKS(has_komi)},

    /* The game, for the other commands */
    {"--game", "NAME", AS_NAMED(game, game_name, 0, MAX_GAMES),
     "{}; gomoku includes Renju and Caro", .group = GAME_FLAGS, .initial = NOT_GIVEN},
    {"--rules", "NAME", AS_NAMED(board.rules, qs_rules_name, QS_FREESTYLE, QS_TROMP_TAYLOR),
     "the rules of a row game or of Go: {}", .group = GAME_FLAGS, MARKS(has_rules)},
    {"--size", "N", AS_CUSTOM(size_value),
     "a size such as 15 or 7x6, 1 to 25 a side", .group = GAME_FLAGS},
    {"--k", "N", AS_INT(board.k, 1, 25),
     "the stones in a winning row, {}", .group = GAME_FLAGS, .games = FOR_ROWS},
    {"--komi", "N", AS_CUSTOM(komi_value),
     "in Go, a number such as 6.5", .group = GAME_FLAGS, .games = FOR_GO, MARKS(has_komi)},
    {"--handicap", "N", AS_INT(handicap, 0, 25 * 25 - 1), "in Go, a number of handicap stones",
     .group = HANDICAP_FLAGS, .games = FOR_GO, .initial = NOT_GIVEN},

    /* The position */
    {"--moves", "POINTS", AS_TEXT(moves),
     "moves such as \"h8 j9\"; a1 is at the bottom left", .group = POSITION_FLAGS},
    {"--setup-black", "POINTS", AS_TEXT(setup[QS_BLACK]),
     "black stones placed before the moves", .group = POSITION_FLAGS},
    {"--setup-white", "POINTS", AS_TEXT(setup[QS_WHITE]),
     "white stones placed before the moves", .group = POSITION_FLAGS},
    {"--to-move", "COLOUR", AS_CHOICE(to_move, "black", "white"),
     "{}, who moves first after the set-up", .group = POSITION_FLAGS, .initial = NOT_GIVEN},

    /* The search */
    {"--player", "WHO", AS_CUSTOM(options_add_player),
     "engine, perfect, random, greedy, minimax, alphabeta or mcts, with any options: "
     "alphabeta:depth=3,width=10", .group = PLAYER_FLAGS, .hints = PLAYER_NAMES},
    {"--level", "N", AS_INT(request.level, 1, QS_MAX_LEVEL),
     "a level from 1 (beginner) to 10 (full strength)", .group = LEVEL_FLAGS},
    {"--time", "TIME", AS_CUSTOM(time_value),
     "a time such as 500ms, 2.5s, 1m or 1h, or inf", .group = LIMIT_FLAGS, MARKS(has_limit)},
    {"--nodes", "N", AS_QUANTITY(request.nodes),
     "a number of nodes, or in MCTS visits, such as 5000, 200k or 3M",
     .group = LIMIT_FLAGS, MARKS(has_limit)},
    {"--depth", "N", AS_INT(request.depth, 1, 99),
     "a depth from {}", .group = LIMIT_FLAGS, MARKS(has_limit)},
    {"--threads", "N", AS_INT(engine.threads, 1, QS_MAX_THREADS),
     "a number of threads, {}", .group = THREAD_FLAGS},
    {"--memory", "SIZE", AS_CUSTOM(memory_value),
     "a size such as 64M or 1G, for the whole engine", .group = MEMORY_FLAGS},
    {"--weights", "FILE", AS_NAME(weights),
     "a network in place of the built-in one: .qsn, or for Go KataGo's .bin.gz or .txt.gz; or none",
     .group = WEIGHTS_FLAGS, .games = FOR_FIVE | FOR_GO},
    {"--seed", "N", AS_UINT64(request.seed),
     "a whole number, which varies what is left to chance", .group = SEED_FLAGS, MARKS(has_seed)},
    {"--shard", "I/N", AS_CUSTOM(shard_value),
     "one of N parts of the work, from 1/N to N/N", .group = SHARD_FLAGS},
    {"--no-resign", NULL, AS_SWITCH(no_resign),
     "in Go, play every game to its end", .group = RESIGN_FLAGS, .games = FOR_GO},
    {"--ponder", NULL, AS_SWITCH(ponder), "search on the opponent's time too", .commands = "gtp"},
    {"--json", NULL, AS_SWITCH(json), "print one JSON object a line", .group = JSON_FLAGS},
    {0},
};
/* clang-format on */

_Static_assert(COUNT_OF(all_flags) <= MAX_FLAGS, "options.is_typed has a place for each row");
