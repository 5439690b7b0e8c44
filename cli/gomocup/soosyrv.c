/* Yixin-Board's steps of the Soosyrv-8 opening, which it spells Soosorv. Each request has the moves
 * so far, so the brain keeps nothing between them. */
#include "cli/gomocup/brain.h"
#include "support/parse.h"
#include "support/text.h"

#define SOOSORV "MESSAGE SOOSORV "

enum { PLACE_THREE = 1, FIRST_SWAP, FOURTH_MOVE, SECOND_SWAP, OFFER_FIFTHS, CHOOSE_FIFTH };

/* Takes the opening as far as a step. The colours are all one to the advice, so nobody swaps. */
static bool retell(brain *self, const stone_list *points, int declared, qs_opening *opening)
{
    int step = self->variant, moves = step == PLACE_THREE ? 0 : step <= FOURTH_MOVE ? 3 : 4;
    qs_status status = qs_opening_start(opening, QS_SOOSYRV_8, self->board);
    if (step == CHOOSE_FIFTH ? points->count <= moves : points->count != moves) {
        reply("ERROR this step needs %d moves%s; there are %d points", moves,
              step == CHOOSE_FIFTH ? " and the offers" : "", points->count);
        return false;
    }
    qs_action actions[2 * QS_MAX_ACTIONS];
    int count = 0;
    for (int i = 0; i < moves; i++) {
        actions[count++] = (qs_action){QS_PLACE, points->points[i]};
        if (i == 2 && step > FIRST_SWAP)
            actions[count++] = (qs_action){QS_KEEP_COLOURS};
    }
    if (step >= SECOND_SWAP)
        actions[count++] =
            (qs_action){QS_DECLARE, step == CHOOSE_FIFTH ? points->count - moves : declared};
    if (step >= OFFER_FIFTHS)
        actions[count++] = (qs_action){QS_KEEP_COLOURS};
    for (int i = moves; i < points->count && i < QS_MAX_OFFERS; i++)
        actions[count++] = (qs_action){QS_OFFER, points->points[i]};
    for (int i = 0; i < count && status == QS_OK; i++)
        status = qs_opening_act(opening, self->board, actions[i]);
    if (status != QS_OK)
        reply("ERROR Soosorv: %s", qs_status_text(status));
    return status == QS_OK;
}

static void show_action(const brain *self, const qs_opening *opening, const qs_action *action)
{
    wire_point at = brain_wire_point(self, action->value);
    if (action->kind == QS_SWAP_COLOURS || action->kind == QS_KEEP_COLOURS)
        reply(SOOSORV "SWAP%d %s", opening->stone_count - 2,
              action->kind == QS_SWAP_COLOURS ? "YES" : "NO");
    else if (action->kind == QS_PLACE && opening->stone_count == 3)
        reply(SOOSORV "MOVE4 %d %d %d", at.x, at.y, action[1].value);
    else if (action->kind != QS_DECLARE)
        reply(SOOSORV "MOVE%d%s %d %d", opening->stone_count + 1,
              action->kind == QS_CHOOSE ? "C" : "", at.x, at.y);
}

static void take_step(brain *self)
{
    int step = self->variant;
    int64_t declared = 0;
    if (step == SECOND_SWAP || step == OFFER_FIFTHS)
        parse_numbers(take_word(&self->arguments), &declared, 1);
    stone_list points = {0};
    if (step != PLACE_THREE && !brain_read_stones(self, self->arguments, false, &points))
        return;
    self->stones.count = 0;
    qs_request request;
    qs_opening opening;
    if (!search_prepare(self, &request) ||
        !retell(self, &points, declared < 0 || declared > QS_MAX_OFFERS ? 0 : (int)declared,
                &opening))
        return;
    if (step == OFFER_FIFTHS)
        reply(SOOSORV "MOVE5 REFRESH");
    request.thrifty = true;
    for (int turns = step == PLACE_THREE ? 3 : 1; turns--;) {
        qs_advice advice = {sizeof advice};
        qs_engine_advise(self->engine, self->board, &opening, &request, &advice);
        for (int i = 0; i < advice.action_count; i++) {
            show_action(self, &opening, &advice.actions[i]);
            qs_opening_act(&opening, self->board, advice.actions[i]);
        }
    }
    if (step == OFFER_FIFTHS)
        reply(SOOSORV "MOVE5 DONE");
}

const brain_handler soosyrv_commands[] = {
    {"yxsoosorvstep1", take_step, PLACE_THREE},
    {"yxsoosorvstep2", take_step, FIRST_SWAP},
    {"yxsoosorvstep3", take_step, FOURTH_MOVE},
    {"yxsoosorvstep4", take_step, SECOND_SWAP},
    {"yxsoosorvstep5", take_step, OFFER_FIFTHS},
    {"yxsoosorvstep6", take_step, CHOOSE_FIFTH},
    {NULL},
};
