#include "cli/play/session.h"

#include <stdio.h>
#include <string.h>

#include "cli/io/interrupt.h"
#include "cli/io/output.h"
#include "cli/options/unused_flags.h"
#include "cli/proof/perfect.h"
#include "cli/render/board.h"
#include "cli/render/game_over.h"
#include "cli/render/opening.h"
#include "cli/setup/opening.h"
#include "cli/setup/setup.h"
#include "host/system.h"
#include "support/boards.h"
#include "support/line_text.h"
#include "support/parse.h"
#include "support/text.h"
#include "support/weights.h"

enum { DEFAULT_MS = 1500, HINT_MOVES = 9, RECORD_ROOM = 64 << 10 };

static const char row_help[] =
    "Type a point such as h8, or: hint, undo, level 1-10, swap (colours), new, quit.";
static const char go_help[] =
    "Type a point such as D4, or: pass, resign, hint, undo, level 1-10, swap (colours), new, quit.";

static const char opening_help[] = "Type a point such as h8, swap, keep or a number, as the rule "
                                   "asks; or: hint, undo, level 1-10, new, quit.";

static const char *help_for(const session *game)
{
    if (game->opening.allowed)
        return opening_help;
    return QS_IS_GO(game->opts->board.rules) ? go_help : row_help;
}

static bool is_counting(const session *game)
{
    return qs_board_result(game->board) == QS_PASSED_OUT;
}

static bool is_human(const session *game, qs_colour colour)
{
    return game->players[colour].type == HUMAN;
}

static bool is_over(const session *game)
{
    return qs_board_result(game->board) != QS_PLAYING || game->is_stuck || game->has_resigned;
}

static bool has_only_fouls(const qs_board *board)
{
    return qs_board_result(board) == QS_PLAYING && qs_board_turn(board) == QS_BLACK &&
           qs_board_foul(board, any_empty_point(board));
}

static void position_changed(session *game)
{
    game->is_stuck = has_only_fouls(game->board);
    game->has_resigned = game->count.is_corrected = false;
    game->needs_drawing = true;
}

static void draw(session *game, qs_point hint)
{
    const qs_board *board = game->board;
    printf("\n     %s", qs_rules_name(qs_board_describe(board)->rules));
    if (game->opts->opening_rule)
        printf(", %s", qs_opening_rule_name(game->opts->opening_rule));
    if (qs_board_describe(board)->k && qs_board_describe(board)->k != 5)
        printf(", %d in a row", qs_board_describe(board)->k);
    for (qs_colour colour = QS_BLACK; colour <= QS_WHITE; colour++) {
        printf(" | %s%s: ", colour_name(colour),
               terminal_has_colour() ? ""
               : colour              ? " (O)"
                                     : " (X)");
        if (is_human(game, colour))
            printf("you");
        else if (game->players[colour].options.kind == QS_ENGINE &&
                 !game->players[colour].is_perfect)
            printf("level %d", game->players[colour].level);
        else
            printf("%s", excerpt_of(game->players[colour].text).text);
    }
    puts("\n");
    if (is_counting(game))
        final_score_print(&game->count, board);
    else
        print_board(board, hint);
    int moves = qs_board_move_count(board);
    if (moves)
        printf("Move %d: %s played %s.\n", moves, colour_name(!qs_board_turn(board)),
               name_of_point(board, qs_board_move(board, moves - 1)).text);
    if (moves == 3 && game->opts->opening_rule >= QS_RIF)
        print_opening_name(board);
    if (is_counting(game) && (is_human(game, QS_BLACK) || is_human(game, QS_WHITE)))
        puts("Game over. Type a stone to change its chain between dead and alive, or undo to play "
             "on.");
    else if (is_over(game))
        printf("Game over: %s.\n", game->is_stuck
                                       ? "White has won, as Black has only forbidden points"
                                       : result_description(board).text);
    game->needs_drawing = false;
}

qs_request session_request(const session *game, const player *who)
{
    fflush(stdout);
    catch_interrupts();
    qs_request request = setup_request(game->opts, who, DEFAULT_MS);
    request.seed = game->seed;
    request.thrifty = true;
    return request;
}

/* The game must not be over. Null, and the session ends, if the search cannot be run. */
static const qs_report *run_search(session *game, player *who, perfect_move *memory)
{
    qs_request request = session_request(game, who);
    const qs_report *report;
    qs_status status = player_search(who, game->engines[qs_board_turn(game->board)], game->board,
                                     &request, memory, &report);
    if (status == QS_OK)
        return report;
    game->status = print_search_failure(game->opts, game->board, status, report_json);
    game->has_ended = true;
    return NULL;
}

static void give_hint(session *game)
{
    if (is_over(game)) {
        puts("The game is over.");
        return;
    }
    if (game->opening.allowed) {
        advise_opening(game, NULL);
        return;
    }
    player engine = default_player();
    engine.level = QS_MAX_LEVEL;
    const qs_report *report = run_search(game, &engine, NULL);
    if (!report)
        return;
    const qs_line *line = report->lines[0];
    draw(game, line->moves[0]);
    printf("Hint (%s%s): ", line->proven || has_no_value(line) ? "" : "estimate ",
           score_text_of(line).text);
    print_moves(stdout, game->board, line, HINT_MOVES);
    putchar('\n');
}

/* Goes back to before the last move that a human made. */
static void undo(session *game)
{
    int plies = is_human(game, !qs_board_turn(game->board)) ? 1 : 2;
    bool is_in_opening = game->opening.rule &&
                         (game->opening.allowed ||
                          qs_board_move_count(game->board) - plies < game->opening.stone_count);
    if (is_in_opening ? !undo_opening(game) : qs_board_move_count(game->board) < plies) {
        puts("You have no move to undo.");
        return;
    }
    while (plies-- && !is_in_opening)
        qs_board_undo(game->board);
    position_changed(game);
}

static void set_level(session *game, const char *text)
{
    int32_t level;
    if (!parse_int(text, 1, QS_MAX_LEVEL, &level)) {
        printf("Levels run from 1 (beginner) to %d (full strength), as in: level 3\n",
               QS_MAX_LEVEL);
        return;
    }
    game->players[QS_BLACK].level = game->players[QS_WHITE].level = level;
    printf("The engine now plays at level %d.\n", level);
}

static void resign(session *game)
{
    if (is_over(game))
        puts("The game is over.");
    else
        printf("Game over: %s resigns.\n", colour_name(qs_board_turn(game->board)));
    game->has_resigned = !is_counting(game);
}

void swap_colours(session *game)
{
    player black = game->players[QS_BLACK];
    game->players[QS_BLACK] = game->players[QS_WHITE];
    game->players[QS_WHITE] = black;
    qs_engine *its_engine = game->engines[QS_BLACK];
    game->engines[QS_BLACK] = game->engines[QS_WHITE];
    game->engines[QS_WHITE] = its_engine;
    position_changed(game);
}

static void print_record(const qs_board *board)
{
    if (qs_board_move_count(board) == 0)
        return;
    printf("Moves:");
    for (int i = 0; i < qs_board_move_count(board); i++) {
        printf(" %s", name_of_point(board, qs_board_move(board, i)).text);
    }
    putchar('\n');
}

static void start_again(session *game)
{
    print_record(game->board);
    undo_all_moves(game->board);
    game->opening.rule = game->opts->opening_rule;
    if (game->opening.rule)
        restart_opening(game);
    game->seed++;
    position_changed(game);
}

/* Takes "h8", "H 8", "h-8" and "8h" alike. */
qs_status read_typed_point(const qs_board *board, const char *typed, qs_point *point)
{
    char packed[MAX_INPUT], ordered[2 * MAX_INPUT];
    size_t length = 0;
    for (; *typed; typed++)
        if (!strchr(" \t,-.()", *typed))
            packed[length++] = *typed;
    packed[length] = '\0';
    int digits = (int)strspn(packed, "0123456789");
    snprintf(ordered, sizeof ordered, "%s%.*s", packed + digits, digits, packed);
    return parse_point(board, ordered, point);
}

static void play_typed(session *game, const char *typed)
{
    qs_point point = QS_NO_POINT;
    qs_status status = read_typed_point(game->board, typed, &point);
    if (status == QS_ERROR_SYNTAX) {
        printf("'%s' is neither a point nor a command. %s\n", excerpt_of(typed).text,
               help_for(game));
        return;
    }
    if (status == QS_OK && is_counting(game) && qs_board_stone(game->board, point) != QS_EMPTY) {
        final_score_toggle(&game->count, game->board, point);
        game->needs_drawing = true;
        return;
    }
    qs_foul foul = qs_board_foul(game->board, point);
    if (foul && qs_board_turn(game->board) == QS_BLACK && !is_over(game)) {
        printf("%s is forbidden: %s.\n", excerpt_of(typed).text, foul_name(foul));
        return;
    }
    if (status == QS_OK)
        status = is_over(game) ? QS_ERROR_GAME_OVER : qs_board_play(game->board, point);
    if (status == QS_OK)
        position_changed(game);
    else
        printf("%s: %s.\n", excerpt_of(typed).text, qs_status_text(status));
}

static void execute(session *game, const char *typed)
{
    char words[MAX_INPUT], *rest = words;
    snprintf(words, sizeof words, "%s", typed);
    const char *word = take_word(&rest);
    if (same_word(typed, "quit") || same_word(typed, "q") || same_word(typed, "exit"))
        game->has_ended = true;
    else if (same_word(typed, "undo") || same_word(typed, "u"))
        undo(game);
    else if (same_word(typed, "resign") && QS_IS_GO(game->opts->board.rules))
        resign(game);
    else if (same_word(typed, "hint"))
        give_hint(game);
    else if (same_word(word, "level"))
        set_level(game, rest);
    else if (same_word(typed, "swap") && !game->opening.allowed)
        swap_colours(game);
    else if (same_word(typed, "new"))
        start_again(game);
    else if (same_word(typed, "help") || same_word(typed, "?"))
        puts(help_for(game));
    else if (*typed)
        (game->opening.allowed ? type_opening_action : play_typed)(game, typed);
}

static qs_colour colour_to_act(const session *game)
{
    return game->opening.allowed ? acting_colour(&game->opening) : qs_board_turn(game->board);
}

static void prompt_human(session *game)
{
    for (int i = 0; game->opening.allowed && i < game->opening.offer_count; i++)
        printf("%s %s%s",
               i ? "" : "Offered:", name_of_point(game->board, game->opening.offers[i]).text,
               i + 1 < game->opening.offer_count ? "" : ". ");
    if (game->opening.allowed)
        printf("You must %s.\n", opening_task(&game->opening).text);
    printf("%s> ", is_over(game) ? "undo, new or quit" : colour_name(colour_to_act(game)));
    fflush(stdout);
    char line[MAX_INPUT];
    size_t length = 0;
    int byte;
    while ((byte = getchar_unless_interrupted()) != EOF && byte != '\n')
        if (length < sizeof line)
            line[length++] = (char)(byte ? byte : '?');
    if (byte == EOF && length == 0) {
        putchar('\n');
        game->has_ended = true;
    } else if (length == sizeof line) {
        printf("That line is too long. %s\n", help_for(game));
    } else {
        line[length] = '\0';
        execute(game, trimmed(line));
    }
}

static void play_computer_move(session *game, player *mover)
{
    perfect_move by_proof;
    const qs_report *report = run_search(game, mover, &by_proof);
    if (!report)
        return;
    if (report->hopeless && !game->opts->no_resign) {
        resign(game);
        return;
    }
    qs_board_play(game->board, report->lines[0]->moves[0]);
    position_changed(game);
}

static void game_loop(session *game)
{
    position_changed(game);
    bool has_human = is_human(game, QS_BLACK) || is_human(game, QS_WHITE);
    if (has_human)
        puts(help_for(game));
    while (!game->has_ended && !was_terminated()) {
        if (game->needs_drawing)
            draw(game, QS_NO_POINT);
        player *mover = &game->players[colour_to_act(game)];
        if (!has_human && (is_over(game) || was_interrupted()))
            break;
        if (is_over(game) || mover->type == HUMAN)
            prompt_human(game);
        else if (game->opening.allowed)
            advise_opening(game, mover);
        else
            play_computer_move(game, mover);
    }
    print_record(game->board);
}

static int save_game(const session *game)
{
    qs_record *record = NULL;
    qs_record_create(game->board, RECORD_ROOM, &record);
    qs_result end = qs_board_result(game->board);
    for (qs_colour colour = QS_BLACK; colour <= QS_WHITE; colour++)
        qs_record_set_text(allocated(record), 0, colour ? "PW" : "PB",
                           is_human(game, colour) ? "human" : game->players[colour].text);
    if (game->has_resigned)
        qs_record_set_text(record, 0, "RE", qs_board_turn(game->board) == QS_BLACK ? "W+R" : "B+R");
    else if (end != QS_PLAYING && end != QS_PASSED_OUT)
        qs_record_set_text(record, 0, "RE",
                           end == QS_DRAWN       ? "0"
                           : end == QS_BLACK_WON ? "B+"
                                                 : "W+");
    qs_record_set_opening(record, &game->opening);
    int status = output_write(game->opts->output, game->opts, print_sgf, record);
    qs_record_destroy(record);
    return status;
}

int play_session(const options *opts, qs_board *board, qs_engine *engine)
{
    session game = {opts,
                    board,
                    {engine},
                    .seed = opts->has_seed ? opts->request.seed : (uint64_t)qs_host_now_us()};
    for (qs_colour colour = QS_BLACK; colour <= QS_WHITE; colour++) {
        player *side = &game.players[colour];
        *side = *player_of_side(opts, colour);
        if (!side->level)
            side->level = opts->request.level ? opts->request.level : QS_MAX_LEVEL;
    }
    game.opening = setup_opening(opts, board, "--moves");
    game.given_actions = game.opening.action_count;
    qs_engine *second = game.engines[QS_WHITE] = setup_engine(opts, NULL);
    for (qs_colour colour = QS_BLACK; colour <= QS_WHITE; colour++)
        weights_give(game.engines[colour], weights_of(opts, &game.players[colour]),
                     QS_IS_GO(opts->board.rules));
    game_loop(&game);
    qs_engine_destroy(second);
    return opts->output && save_game(&game) != DONE ? BAD_INPUT : game.status;
}
