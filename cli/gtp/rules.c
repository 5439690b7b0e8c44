/* The commands that choose the rules, and those that ask about them. */
#include "cli/gtp/session.h"
#include "record/rule_names.h"
#include "rules/katago_rules.h"

void gtp_board_changed(gtp *self)
{
    self->score = NULL;
    self->ponder_left_ms = 0;
    if (!self->knows_handicap)
        qs_board_infer_handicap(self->board, self->set_up_stones);
}

static void choose_rules(gtp *self, const qs_rule_parts *parts)
{
    qs_board_set_rule_parts(self->board, parts);
    self->has_rules = true;
    gtp_board_changed(self);
}

/* The variant gives the names the meanings that they have for KataGo. */
static const char *set_rules(gtp *self)
{
    qs_rules name = qs_board_describe(self->board)->rules;
    qs_rule_parts parts;
    bool is_known = qs_go_rules_meant(qs_slice_of(self->arguments), &name, &parts);
    if (self->variant ? qs_rule_parts_from_text(self->arguments, &parts) != QS_OK : !is_known) {
        fprintf(self->out, "; choose %s", rules_names(true).text);
        return "unknown rules";
    }
    qs_board_set_rules(self->board, name);
    choose_rules(self, &parts);
    return NULL;
}

static const char *set_rule(gtp *self)
{
    qs_rule_parts parts = *qs_board_rule_parts(self->board);
    int said = qs_katago_rules_apply(qs_slice_of(self->arguments), &parts);
    if (!said || said & SAYS_NONSENSE)
        return "unknown rule or value; kata-get-rules shows the rules";
    if (!qs_go_rules_are_valid(&parts))
        return "a button needs area scoring";
    choose_rules(self, &parts);
    return NULL;
}

static const char *get_rules(gtp *self)
{
    const qs_rule_parts *parts = qs_board_rule_parts(self->board);
    fprintf(self->out,
            "{\"friendlyPassOk\":%s,\"hasButton\":%s,\"ko\":\"%s\",\"scoring\":\"%s\","
            "\"suicide\":%s,\"tax\":\"%s\",\"whiteHandicapBonus\":\"%s\"}",
            qs_katago_rule_word(SAYS_FRIENDLY_PASS, parts->removes_dead),
            qs_katago_rule_word(SAYS_BUTTON, parts->has_button),
            qs_katago_rule_word(SAYS_KO, parts->ko),
            qs_katago_rule_word(SAYS_SCORING, parts->counts_area),
            qs_katago_rule_word(SAYS_SUICIDE, parts->allows_suicide),
            qs_katago_rule_word(SAYS_TAX, parts->tax),
            qs_katago_rule_word(SAYS_COMPENSATION, parts->compensation));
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
    {"kata-set-rules", set_rules, true},
    {"kgs-rules", set_rules, false},
    {"kata-set-rule", set_rule},
    {"kata-get-rules", get_rules},
    {"gogui-rules_game_id", .reply = "Go"},
    {"gogui-rules_board_size", ruler_board_size},
    {"gogui-rules_legal_moves", ruler_legal_moves},
    {"gogui-rules_side_to_move", ruler_side_to_move},
    {"gogui-rules_captured_count", ruler_captured_count},
    {NULL},
};
