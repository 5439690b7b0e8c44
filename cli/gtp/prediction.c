/* kata-raw-nn: the network's output for the position, without a search. */
#include <quinstone/evaluation.h>
#include <quinstone/score.h>

#include "cli/gtp/session.h"
#include "support/parse.h"
#include "support/text.h"

enum { KATAGO_SYMMETRIES = 8 };

/* KataGo counts rows from the top, and has the two mirrors' bits the other way round. */
static int32_t symmetry_of(int katago_symmetry, const qs_board_options *size)
{
    int transposes = size->width == size->height ? katago_symmetry & 4 : 0;
    return (katago_symmetry & 2 ? 1 : 0) + (katago_symmetry & 1 ? 0 : 2) + transposes;
}

static void print_prior(FILE *out, int32_t prior)
{
    if (prior < 0)
        fputs("    NAN ", out);
    else
        fprintf(out, "%8.6f ", (double)prior / QS_MILLION);
}

/* What a network does not predict here is -1, as it is for KataGo's older ones. */
static void print_prediction(FILE *out, const qs_prediction *made, const qs_board_options *size)
{
    double black_wins = (double)made->win_rate / QS_MILLION;
    double lead = -made->lead / 100.0, deviation = made->lead_deviation / 100.0;
    fprintf(out,
            "whiteWin %.6f\nwhiteLoss %.6f\nnoResult 0.000000\nwhiteLead %.3f\n"
            "whiteScoreSelfplay %.3f\nwhiteScoreSelfplaySq %.3f\nvarTimeLeft -1.000\n"
            "shorttermWinlossError -1.000\nshorttermScoreError -1.000\npolicy",
            1 - black_wins, black_wins, lead, lead, lead * lead + deviation * deviation);
    for (int y = size->height - 1; y >= 0; y--) {
        fputc('\n', out);
        for (int x = 0; x < size->width; x++)
            print_prior(out, made->policy[QS_POINT(x, y)]);
    }
    fprintf(out, "\npolicyPass %.6f\nwhiteOwnership", (double)made->pass_policy / QS_MILLION);
    for (int y = size->height - 1; y >= 0; y--) {
        fputc('\n', out);
        for (int x = 0; x < size->width; x++)
            fprintf(out, "%6.3f ", (double)-made->ownership[QS_POINT(x, y)] / QS_SURE);
    }
}

static const char *raw_network(gtp *self)
{
    int32_t first = 0, last = KATAGO_SYMMETRIES - 1;
    if (parse_int(self->arguments, first, last, &first))
        last = first;
    else if (!same_word(self->arguments, "all"))
        return SYNTAX_ERROR;
    const qs_board_options *size = qs_board_describe(self->board);
    for (int each = first; each <= last; each++) {
        qs_prediction made = {sizeof made};
        qs_status status =
            qs_engine_predict(self->engine, self->board, symmetry_of(each, size), &made);
        if (status != QS_OK)
            return status == QS_ERROR_UNSUPPORTED ? "there is no network" : qs_status_text(status);
        fprintf(self->out, "%ssymmetry %d\n", each == first ? "" : "\n", each);
        print_prediction(self->out, &made, size);
    }
    return NULL;
}

const gtp_handler gtp_prediction_commands[] = {
    {"kata-raw-nn", raw_network},
    {NULL},
};
