/* The commands that choose the rules, and those that ask about them. */
#include <string.h>

#include "cli/gtp/session.h"
#include "record/rule_names.h"

void gtp_board_changed(gtp *self)
{
    self->score = NULL;
    if (!self->knows_handicap)
        qs_board_infer_handicap(self->board, self->set_up_stones);
    qs_rules rules;
    if (qs_go_rules_meant(qs_slice_of(self->rules_text), qs_board_handicap(self->board), &rules))
        qs_board_set_rules(self->board, rules);
}

qs_rule_parts gtp_rules(const gtp *self)
{
    slice text = qs_slice_of(self->rules_text);
    qs_rule_parts nearest = qs_go_rules(qs_board_describe(self->board)->rules);
    if (!qs_are_rules_in_parts(text))
        return nearest;
    qs_rule_parts chosen = qs_go_rules_in_parts(text);
    chosen.removes_dead = nearest.removes_dead;
    return chosen;
}

static const char *set_rules(gtp *self)
{
    slice text = qs_slice_of(self->arguments);
    qs_rules rules;
    if (qs_go_rules_lack(text))
        return "rules with a group tax or a button are not offered";
    if (slice_length(text) >= sizeof self->rules_text || !qs_go_rules_named(text, &rules)) {
        fprintf(self->out, "; choose %s", rules_names(true).text);
        return "unknown rules";
    }
    memcpy(self->rules_text, self->arguments, slice_length(text) + 1);
    gtp_board_changed(self);
    return NULL;
}

static const char *get_rules(gtp *self)
{
    static const char *const repetitions[] = {[QS_SIMPLE_KO] = "SIMPLE",
                                              [QS_POSITIONAL_SUPERKO] = "POSITIONAL",
                                              [QS_SITUATIONAL_SUPERKO] = "SITUATIONAL"};
    static const char *const compensations[] = {
        [QS_NO_COMPENSATION] = "0", [QS_EVERY_STONE] = "N", [QS_ALL_BUT_ONE] = "N-1"};
    qs_rule_parts rules = gtp_rules(self);
    fprintf(self->out,
            "{\"friendlyPassOk\":%s,\"hasButton\":false,\"ko\":\"%s\",\"scoring\":\"%s\","
            "\"suicide\":%s,\"tax\":\"%s\",\"whiteHandicapBonus\":\"%s\"}",
            rules.removes_dead ? "true" : "false", repetitions[rules.ko],
            rules.counts_area ? "AREA" : "TERRITORY", rules.allows_suicide ? "true" : "false",
            rules.counts_area ? "NONE" : "SEKI", compensations[rules.compensation]);
    return NULL;
}

/* GoGui takes a second number for the height. */
static const char *ruler_board_size(gtp *self)
{
    const qs_board_options *size = qs_board_describe(self->board);
    fprintf(self->out, size->width == size->height ? "%d" : "%d %d", size->width, size->height);
    return NULL;
}

/* To GoGui, a game is over when there are none. */
static const char *ruler_legal_moves(gtp *self)
{
    qs_point moves[QS_POINT_LIMIT];
    for (int i = 0, count = qs_board_legal_moves(self->board, moves); i < count; i++)
        gtp_print_vertex(self, moves[i], i == 0);

    return NULL;
}

static const char *ruler_side_to_move(gtp *self)
{
    fputs(qs_board_turn(self->board) == QS_BLACK ? "black" : "white", self->out);
    return NULL;
}

static const char *ruler_captured_count(gtp *self)
{
    fprintf(self->out, "%d %d", qs_board_captures(self->board, QS_BLACK),
            qs_board_captures(self->board, QS_WHITE));
    return NULL;
}

const gtp_handler gtp_rules_commands[] = {
    {"kata-set-rules", set_rules},
    {"kgs-rules", set_rules},
    {"kata-get-rules", get_rules},
    {"gogui-rules_game_id", .reply = "Go"},
    {"gogui-rules_board_size", ruler_board_size},
    {"gogui-rules_legal_moves", ruler_legal_moves},
    {"gogui-rules_side_to_move", ruler_side_to_move},
    {"gogui-rules_captured_count", ruler_captured_count},
    {NULL},
};
