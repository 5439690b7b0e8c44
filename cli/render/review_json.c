/* A review as JSON. */
#include <inttypes.h>
#include <quinstone/score.h>
#include <stdlib.h>

#include "cli/render/json.h"
#include "cli/render/opening.h"
#include "cli/render/review.h"
#include "host/library/games.h"
#include "support/fail.h"

static json_t *fate_change_json(const qs_board *board, const qs_fate_change *change)
{
    json_t *stones = json_array();
    for (int i = 0; i < change->stone_count; i++)
        json_array_append_new(stones, point_json(board, change->stones[i]));
    return json_pack("{s:s, s:s, s:o, s:o, s:f, s:f, s:b, s:o?, s:o?, s:s}", "colour",
                     colour_key(change->colour), "fate", change->lives ? "alive" : "dead", "stone",
                     point_json(board, change->stone), "stones", stones, "before",
                     (double)change->before / QS_SURE, "after", (double)change->after / QS_SURE,
                     "exact", change->exact, "better",
                     change->exact ? point_json(board, change->better) : NULL, "reply",
                     change->exact ? point_json(board, change->reply) : NULL, "text", change->text);
}

static json_t *go_move_json(const qs_board *board, const qs_reviewed_move *move)
{
    json_t *changes = json_array(), *best = move->best ? line_json(board, move->best) : NULL;
    for (int i = 0; i < move->fate_change_count; i++)
        json_array_append_new(changes, fate_change_json(board, move->fate_changes[i]));
    if (best)
        json_object_set_new(best, "lead", json_real(move->best->lead / 100.0));
    return json_pack("{s:o?, s:o?, s:o}", "points_lost",
                     best ? json_real(move->points_lost / 100.0) : NULL, "best", best,
                     "fate_changes", changes);
}

static json_t *player_json(const qs_reviewed_player *side)
{
    json_t *counts = json_array();
    for (int i = 0; i < QS_LOSS_CLASSES; i++)
        json_array_append_new(counts, json_integer(side->loss_counts[i]));
    return json_pack("{s:i, s:i, s:i, s:f, s:o, s:s}", "moves", side->move_count, "best_moves",
                     side->best_count, "mistakes", side->mistake_count, "points_lost",
                     side->points_lost / 100.0, "loss_counts", counts, "text", side->text);
}

static json_t *players_json(const qs_review *review)
{
    return json_pack("{s:o, s:o}", "black", player_json(review->players[QS_BLACK]), "white",
                     player_json(review->players[QS_WHITE]));
}

static json_t *move_json(const reviewed_game *game, int number)
{
    static const char *const results[] = {NULL, "black", "white", "draw"};
    const qs_reviewed_move *move = game->review->moves[number];
    json_t *point = !number                 ? NULL
                    : move->move == QS_PASS ? json_string("pass")
                                            : point_json(game->file->board, move->move);
    json_t *object =
        json_pack("{s:i, s:s?, s:o?, s:o?, s:o?, s:s?}", "number", number, "colour",
                  number ? colour_key(move->colour) : NULL, "move", point, "chance",
                  move->is_searched ? json_real((double)move->chance / QS_MILLION) : NULL, "lead",
                  move->is_searched && is_review_of_go(game) ? json_real(move->lead / 100.0) : NULL,
                  "outcome", results[move->outcome]);
    if (is_review_of_go(game))
        json_object_update_new(object, go_move_json(game->file->board, move));
    return object;
}

/* Of the position after a node, as qs_board_key has it. */
static json_t *key_json(const record_file *file, int32_t node)
{
    qs_board *board = NULL;
    qs_board_clone(file->board, &board);
    qs_record_replay(file->record, node, allocated(board), NULL, NULL);
    json_t *key = json_sprintf("%016" PRIx64, qs_board_key(board, NULL));
    qs_board_destroy(board);
    return key;
}

static json_t *game_json(const reviewed_game *game)
{
    static const char *const winners[] = {"black", "white", "draw", NULL};
    const record_file *file = game->file;
    char *black = records_property(file, "PB"), *white = records_property(file, "PW");
    json_t *object = json_pack("{s:s?, s:s?, s:s?, s:o, s:s?, s:i, s:o}", "black", black, "white",
                               white, "winner", winners[winner_of_game(file->record, file->board)],
                               "opening", opening_name_json(file->board), "opening_rule",
                               game->opening.rule ? qs_opening_rule_name(game->opening.rule) : NULL,
                               "opening_moves", game->opening_moves, "offers", json_array());
    for (const qs_candidate *offer = game->offers.candidates;
         offer < game->offers.candidates + game->offers.candidate_count; offer++)
        json_array_append_new(json_object_get(object, "offers"),
                              json_pack("{s:o, s:i}", "move", point_json(file->board, offer->move),
                                        "score", offer->score));
    free(black);
    free(white);
    return object;
}

static json_t *mistake_json(const reviewed_game *game, int number)
{
    static const char *const verdicts[] = {NULL, "costly", "misses-win", "loses-by-force"};
    const qs_reviewed_move *move = game->review->moves[number];
    const qs_board *board = game->file->board;
    json_t *object = move_json(game, number);
    json_object_update_new(
        object, json_pack("{s:s, s:b, s:s, s:f, s:o?, s:o, s:o?}", "verdict",
                          verdicts[move->verdict], "proven", move->is_proven, "text", move->text,
                          "chance_lost", (double)move->chance_lost / QS_MILLION, "points_lost",
                          is_review_of_go(game) ? json_real(move->points_lost / 100.0) : NULL,
                          "better", line_json(board, move->better), "refutation",
                          move->refutation ? line_json(board, move->refutation) : NULL));
    json_object_set_new(object, "key", key_json(game->file, move->node));
    return object;
}

json_t *review_json(const reviewed_game *game)
{
    const qs_review *review = game->review;
    const qs_board_options *board = qs_board_describe(game->file->board);
    json_t *positions = json_array(), *mistakes = json_array();
    for (int number = 0; number <= review->move_count; number++)
        json_array_append_new(positions, move_json(game, number));
    for (int i = 0; i < review->mistake_count; i++)
        json_array_append_new(mistakes, mistake_json(game, review->mistakes[i]));
    json_t *object = json_pack(
        "{s:s, s:i, s:s, s:s, s:i, s:o, s:o?, s:s, s:b, s:o?, s:o}", "file", game->file->name,
        "index", game->file->index, "game", game_of(board)->name, "rules",
        qs_rules_name(board->rules), "moves", review->move_count, "mistakes", mistakes,
        "last_chance", review->last_chance ? json_integer(review->last_chance) : NULL, "summary",
        review->summary, "incomplete", review->incomplete, "players",
        is_review_of_go(game) ? players_json(review) : NULL, "positions", positions);
    json_object_update_new(object, game_json(game));
    return object;
}
