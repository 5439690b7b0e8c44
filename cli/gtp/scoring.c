/* The commands that score the board, and GoGui's overlays. */
#include "cli/gtp/session.h"
#include "cli/render/score.h"
#include "support/boards.h"
#include "support/parse.h"

static const qs_score *scored(gtp *self, qs_method method, bool is_final)
{
    qs_score_request request = {sizeof request, method, .plain_count = self->opts->plain_count,
                                .is_final = is_final, .seed = self->opts->request.seed};
    const qs_score *score;
    qs_scorer_score(self->scorer, self->board, &request, &score);
    self->score = is_final ? score : NULL;
    return score;
}

static const qs_score *score_of(gtp *self)
{
    return self->score ? self->score : scored(self, QS_AUTO, true);
}

static const char *final_score(gtp *self)
{
    fputs(result_text_of(score_of(self)->lead).text, self->out);
    return NULL;
}

static const char *estimate_score(gtp *self)
{
    fputs(result_text_of(scored(self, QS_AUTO, false)->lead).text, self->out);
    return NULL;
}

static const char *final_status_list(gtp *self)
{
    static const int marks[] = {0, QS_MARK_DEAD, QS_MARK_SEKI};
    int32_t status;
    if (!parse_choice(self->arguments, (const char *const[]){"alive", "dead", "seki"}, 3, &status))
        return SYNTAX_ERROR;
    const qs_score *score = score_of(self);
    bool listed[QS_POINT_LIMIT] = {0};
    for (qs_point point = 0, chains = 0; point < QS_POINT_LIMIT; point++) {
        if (qs_board_stone(self->board, point) == QS_EMPTY || listed[point] ||
            (score->marks[point] & (QS_MARK_DEAD | QS_MARK_SEKI)) != marks[status])
            continue;
        fputs(chains++ ? "\n" : "", self->out);
        qs_point chain[QS_POINT_LIMIT];
        for (int i = 0, count = add_chain(self->board, point, listed, chain, 0); i < count; i++)
            gtp_print_vertex(self, chain[i], i == 0);
    }
    return NULL;
}

#define GOGUI_ANALYZE_COMMANDS                                                                     \
    "gfx/Zobrist influence/quinstone-zobrist\n"                                                    \
    "gfx/Bouzy territory/quinstone-bouzy\n"                                                        \
    "gfx/Ownership by playouts/quinstone-playouts\n"                                               \
    "plist/Dead stones/final_status_list dead\n"                                                   \
    "string/Life and death of a group/dragon_status %p\n"                                          \
    "string/Estimated score/estimate_score\n"                                                      \
    "string/Final score/final_score"

/* A GoGui overlay of the method in self->variant. Labels the empty points with the method's own
 * numbers, if it has any. */
static const char *print_map(gtp *self)
{
    const qs_score *score = scored(self, self->variant, false);
    const qs_board_options *size = qs_board_describe(self->board);
    for (int labels = 0; labels <= (score->influence != NULL); labels++) {
        fputs(labels ? "LABEL" : "INFLUENCE", self->out);
        for (qs_point point = 0; point < QS_POINT(0, size->height); point++) {
            if (QS_POINT_X(point) >= size->width || !score->ownership[point] ||
                (labels && qs_board_stone(self->board, point) != QS_EMPTY))
                continue;
            gtp_print_vertex(self, point, false);
            fprintf(self->out, " %g",
                    labels ? score->influence[point] : (double)score->ownership[point] / QS_SURE);
        }
        fputc('\n', self->out);
    }
    fprintf(self->out, "TEXT %s %s", result_kind(score), result_text_of(score->lead).text);
    return NULL;
}

const gtp_handler gtp_scoring_commands[] = {
    {"final_score", final_score},
    {"gogui-rules_final_result", final_score},
    {"estimate_score", estimate_score},
    {"final_status_list", final_status_list},
    {"gogui-analyze_commands", .reply = GOGUI_ANALYZE_COMMANDS},
    {"quinstone-zobrist", print_map, QS_ZOBRIST},
    {"quinstone-bouzy", print_map, QS_BOUZY},
    {"quinstone-playouts", print_map, QS_PLAYOUTS},
    {NULL},
};
