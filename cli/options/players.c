#include "cli/options/players.h"

#include <stdlib.h>
#include <string.h>

#include "base/integer.h"
#include "base/points.h"
#include "cli/options/game.h"
#include "support/fail.h"
#include "support/parse.h"
#include "support/text.h"
#include "support/verdicts.h"

static const char *const kind_names[] = {"engine",  "random",    "greedy",
                                         "minimax", "alphabeta", "mcts"};

static bool exploration_value(const char *text, void *target)
{
    char *end;
    double thousandths = 1000 * strtod(text, &end) + 0.5;
    if (*end || !(thousandths >= 1 && thousandths < QS_MAX_EXPLORATION + 1))
        return false;
    ((player *)target)->options.exploration = (int32_t)thousandths;
    return true;
}

/* The players' options. In this table the `commands` column names the players that take one. */
/* clang-format off */
#define FLAG_TARGET player
static const flag player_options[] = {
    {"level", "N", AS_INT(level, 1, QS_MAX_LEVEL), "{}", "engine"},
    {"weights", "FILE", AS_NAME(weights), "a file, or none", "engine", .games = FOR_FIVE | FOR_GO},
    {"proof", "FILE", AS_NAME(proof_path), "a file", "perfect"},
    {"depth", "N", AS_INT(depth, 1, 99), "{}", "engine minimax alphabeta"},
    {"radius", "N", AS_INT(options.radius, 1, 25), "{}", "minimax alphabeta"},
    {"width", "N", AS_INT(options.width, 1, 25 * 25), "{}", "minimax alphabeta"},
    {"eval", "NAME", AS_CHOICE(options.evaluation, "auto", "patterns", "open-lines", "result"),
     "{}", "minimax alphabeta"},
    {"table", "FILE", AS_NAME(table_path), "a file", "greedy minimax alphabeta"},
    {"order", "NAME", AS_BOOL(options.unordered, "on", "off"), "{}", "alphabeta"},
    {"ties", "NAME", AS_BOOL(options.first_of_equals, "random", "first"),
     "{}", "greedy minimax alphabeta"},
    {"solver", "NAME", AS_BOOL(options.no_solver, "on", "off"), "{}", "mcts", MARKS(has_solver_option)},
    {"c", "N", AS_CUSTOM(exploration_value), "0.001 to 10", "mcts"},
    {"rave", "NAME", AS_BOOL(options.rave, "off", "on"), "{}", "mcts"},
    {"bits", "N", AS_INT(options.fraction_bits, 1, QS_FRACTION_BITS), "{}", "mcts"},
    {"rng", "NAME", AS_NAMED(options.generator, generator_name, QS_XOSHIRO256, QS_SHORT_PERIOD),
     "{}", "random mcts"},
    {"range", "NAME", AS_BOOL(options.modulo, "unbiased", "modulo"), "{}", "random mcts"},
    {"nodes", "N", AS_QUANTITY(nodes), "a number such as 5000 or 200k", "engine perfect minimax alphabeta mcts"},
    {"time", "TIME", AS_DURATION(time_ms), "a time such as 500ms or 2s", "engine perfect minimax alphabeta mcts"},
    {0},
};
/* clang-format on */

_Static_assert(COUNT_OF(player_options) <= 64, "player.typed_options has a bit for each row");

player default_player(void)
{
    return (player){BUILT_IN, "engine", .options = {sizeof(qs_player), QS_ENGINE}};
}

static void parse_option(player *self, char *option)
{
    const char *name = trimmed(strsep(&option, "=")), *value = option ? trimmed(option) : "";
    flag_set offered = {player_options,
                        self->is_perfect ? "perfect" : kind_names[self->options.kind]};
    char names[128] = "";
    FOR_EACH_FLAG (row, offered) {
        append_text(names, sizeof names, "%s%s", *names ? ", " : "", row->name);
        if (!same_word(name, row->name))
            continue;
        self->typed_options |= UINT64_C(1) << (row - player_options);
        if (flag_store(row, value, self))
            return;
        die(BAD_USAGE, "%s: %s '%s': expected %s", self->label, row->name, excerpt_of(value).text,
            flag_help(row).text);
    }
    die(BAD_USAGE, "%s: %s has no option '%s'; it has %s", self->label, offered.command,
        excerpt_of(name).text, names);
}

static void parse_options(player *self, char *list)
{
    for (char *option; (option = strsep(&list, ","));)
        if (*option)
            parse_option(self, option);
    if (!self->table_path)
        return;
    self->table = allocated(malloc(sizeof *self->table));
    pattern_file_read(self->table, self->table_path);
    self->options.patterns = self->table->patterns;
    self->options.pattern_count = self->table->count;
}

void player_parse(player *self, const char *label, int others)
{
    *self = (player){BUILT_IN, self->text, label, .options = {sizeof self->options},
                     .copy = allocated(strdup(self->text))};
    char *rest = self->copy;
    const char *name = strsep(&rest, ":");
    if (others == ALSO_HUMAN && same_word(self->text, "human")) {
        self->type = HUMAN;
    } else if (others == ALSO_EXTERNAL && list_has_word("gomocup gtp", name)) {
        self->type = same_word(name, "gtp") ? GTP : GOMOCUP;
        self->command = rest;
        if (!rest || !*rest)
            die(BAD_USAGE, "%s: the engine's command must follow the colon", label);
    } else if ((self->is_perfect = same_word(name, "perfect")) ||
               parse_choice(name, kind_names, COUNT_OF(kind_names), &self->options.kind)) {
        parse_options(self, rest);
    } else {
        die(BAD_USAGE,
            "%s: unknown player '%s'; choose from %sengine, perfect, random, greedy, minimax, "
            "alphabeta, mcts%s",
            label, excerpt_of(name).text, others == ALSO_HUMAN ? "human, " : "",
            others == ALSO_EXTERNAL ? ", gomocup:COMMAND, gtp:COMMAND" : "");
    }
}

void player_free(player *self)
{
    free(self->copy);
    free(self->table);
}

void player_check_game(const player *self, const qs_board_options *board)
{
    qs_evaluation evaluation = self->options.evaluation;
    bool is_go = QS_IS_GO(board->rules);
    if (is_go &&
        (evaluation == QS_EVAL_PATTERNS || evaluation == QS_EVAL_OPEN_LINES || self->table))
        die(BAD_USAGE, "%s: patterns and open lines are for row games; Go has eval=auto or result",
            self->label);
    if (self->type == (is_go ? GOMOCUP : GTP))
        die(BAD_USAGE, "%s: gomocup engines play five in a row, and gtp engines Go; see --game",
            self->label);
    bool has_own_proof = board->rules == QS_FREESTYLE && board->width == DEFAULT_ROW_SIZE &&
                         board->height == DEFAULT_ROW_SIZE && board->k == DEFAULT_K;
    if (self->is_perfect && (is_go || (!self->proof_path && !has_own_proof)))
        die(BAD_USAGE,
            "%s: perfect knows freestyle Gomoku on 15x15; for another row game give it proof=FILE",
            self->label);
    if (self->type == GOMOCUP && kind_of_game(board) != FOR_FIVE)
        die(BAD_USAGE, "gomocup engines play k = 5 only");
}

void player_check_unused(const player *self, const qs_board_options *board)
{
    for (int i = 0; player_options[i].name; i++)
        if (self->typed_options >> i & 1)
            check_flag_suits_game(&player_options[i], board);
    const qs_player *chosen = &self->options;
    if (chosen->rave && self->has_solver_option && !chosen->no_solver)
        die(BAD_USAGE, "%s: rave=on has no solver", self->label);
    bool orders_moves = chosen->kind == QS_GREEDY || chosen->width ||
                        (chosen->kind == QS_ALPHABETA && !chosen->unordered);
    if (self->table && !orders_moves && chosen->evaluation > QS_EVAL_PATTERNS)
        die(BAD_USAGE, "%s: the table has no use without eval=patterns or a width", self->label);
}

void player_apply(const player *self, qs_request *request)
{
    request->player = &self->options;
    request->level = self->level ? self->level : request->level;
    request->depth = self->depth ? self->depth : request->depth;
    request->nodes = self->nodes ? self->nodes : request->nodes;
    request->time_ms = self->time_ms ? self->time_ms : request->time_ms;
}

bool player_is(const player *self, qs_player_kind kind)
{
    return self->type == BUILT_IN && self->options.kind == kind;
}

bool player_has_limit(const player *self)
{
    return self->depth || self->nodes || self->time_ms;
}

bool player_uses_mcts(const player *self, qs_rules rules)
{
    return player_is(self, QS_MCTS) || (player_is(self, QS_ENGINE) && QS_IS_GO(rules));
}
