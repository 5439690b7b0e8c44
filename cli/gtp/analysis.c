#include "cli/gtp/analysis.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "base/integer.h"
#include "support/boards.h"
#include "support/line_text.h"
#include "support/parse.h"
#include "support/text.h"

enum { DEFAULT_INTERVAL_MS = 1000, DEFAULT_LINES = 24, LEELA_SCALE = 10000 };

static bool read_interval(live_analysis *wanted, const char *word)
{
    int32_t centiseconds;
    if (!parse_int(word, 0, INT32_MAX, &centiseconds))
        return false;
    wanted->interval_ms = 10 * (int64_t)centiseconds;
    return true;
}

/* "colour vertices plies" */
static bool read_restriction(live_analysis *wanted, const gtp *self, char **arguments, bool allows)
{
    qs_colour colour;
    int32_t plies;
    if (!gtp_read_colour(take_word(arguments), &colour))
        return false;
    char *list = take_word(arguments);
    if (!parse_int(take_word(arguments), 0, INT32_MAX, &plies))
        return false;
    plies = max_int(plies, 1);
    restriction *own = &wanted->restrictions[colour];
    own->allows_for = max_int(own->allows_for, allows ? plies : 0);
    for (const char *name; (name = strsep(&list, ","));) {
        qs_point point;
        if (!*name || same_word(name, "resign")) /* Leela Zero takes it for a move */
            continue;
        if (parse_point(self->board, name, &point) != QS_OK)
            return false;
        if (allows)
            own->is_allowed[point - QS_PASS] = true;
        else
            own->avoids_for[point - QS_PASS] = max_int(own->avoids_for[point - QS_PASS], plies);
    }
    return true;
}

static void list_restricted(live_analysis *wanted, const qs_board_options *size, qs_colour colour)
{
    const restriction *own = &wanted->restrictions[colour];
    for (qs_point move = QS_PASS; move < QS_POINT(0, size->height); move++) {
        if (move != QS_PASS && (move < 0 || QS_POINT_X(move) >= size->width))
            continue;
        int slot = move - QS_PASS;
        int plies = max_int(own->avoids_for[slot], own->is_allowed[slot] ? 0 : own->allows_for);
        if (plies && colour == wanted->colour)
            wanted->excluded[wanted->excluded_count++] = move;
        if (plies > 1)
            wanted->avoided[wanted->avoided_count++] = (qs_avoided_move){move, colour, plies};
    }
}

static bool read_key(live_analysis *wanted, const gtp *self, const char *key, char **arguments)
{
    if (same_word(key, "avoid") || same_word(key, "allow"))
        return read_restriction(wanted, self, arguments, same_word(key, "allow"));
    const char *value = take_word(arguments);
    int32_t count;
    if (same_word(key, "interval"))
        return read_interval(wanted, value);
    if (same_word(key, "minmoves") || same_word(key, "maxmoves")) {
        if (!parse_int(value, 0, INT32_MAX, &count))
            return false;
        wanted->lines = clamp_int(
            same_word(key, "maxmoves") ? count : max_int(count, wanted->lines), 1, QS_MAX_GO_LINES);
        return true;
    }
    /* Other switches ask for extras, which a reader can do without. */
    wanted->shows_ownership |= same_word(key, "ownership") && same_word(value, "true");
    wanted->shows_line_ownership |= same_word(key, "movesOwnership") && same_word(value, "true");
    wanted->shows_root |= same_word(key, "rootInfo") && same_word(value, "true");
    return same_word(value, "true") || same_word(value, "false");
}

bool analysis_read(live_analysis *wanted, const gtp *self, char *arguments)
{
    wanted->colour = qs_board_turn(self->board);
    wanted->interval_ms = DEFAULT_INTERVAL_MS;
    wanted->lines = DEFAULT_LINES;
    const char *word = take_word(&arguments);
    qs_colour colour;
    if (gtp_read_colour(word, &colour)) {
        wanted->colour = colour;
        word = take_word(&arguments);
    }
    if (read_interval(wanted, word))
        word = take_word(&arguments);
    for (; *word; word = take_word(&arguments))
        if (!read_key(wanted, self, word, &arguments))
            return false;
    for (colour = QS_BLACK; colour <= QS_WHITE; colour++)
        list_restricted(wanted, qs_board_describe(self->board), colour);
    return true;
}

static void print_rate(const live_analysis *wanted, const char *name, double rate)
{
    if (wanted->dialect == LEELA)
        printf(" %s %ld", name, lround(LEELA_SCALE * rate));
    else
        printf(" %s %.6f", name, rate);
}

static void print_lead(int lead, int deviation)
{
    printf(" scoreMean %.2f scoreStdev %.2f scoreLead %.2f", lead / 100.0, deviation / 100.0,
           lead / 100.0);
}

static void print_root(const live_analysis *wanted, const qs_report *report, int sign)
{
    printf(" rootInfo visits %" PRIu64, report->visits);
    print_rate(wanted, "winrate", (double)report->win_rate / QS_MILLION);
    print_lead(sign * report->lead, report->lead_deviation);
}

static void print_ownership(const char *name, const qs_board *board, const int16_t *ownership,
                            int sign)
{
    const qs_board_options *size = qs_board_describe(board);
    printf(" %s", name);
    for (int y = size->height - 1; y >= 0; y--)
        for (int x = 0; x < size->width; x++)
            printf(" %.3f", (double)(sign * ownership[QS_POINT(x, y)]) / QS_SURE);
}

void analysis_print(const live_analysis *wanted, const qs_board *board, const qs_report *report)
{
    int sign = wanted->colour == QS_BLACK ? 1 : -1;
    for (int i = 0; i < report->line_count; i++) {
        const qs_line *line = report->lines[i];
        printf("%sinfo move %s visits %" PRIu64, i ? " " : "",
               name_of_point(board, line->moves[0]).text, line->visits);
        print_rate(wanted, "winrate", win_rate(line));
        if (wanted->dialect == KATAGO)
            print_lead(sign * line->lead, line->lead_deviation);
        print_rate(wanted, "prior", (double)line->prior / QS_MILLION);
        print_rate(wanted, "lcb", (double)line->lcb / QS_MILLION);
        printf(" order %d pv ", i);
        print_moves(stdout, board, line, line->length);
        if (wanted->dialect == KATAGO && line->ownership)
            print_ownership("movesOwnership", board, line->ownership, sign);
    }
    if (wanted->dialect == KATAGO && wanted->shows_root)
        print_root(wanted, report, sign);
    if (wanted->dialect == KATAGO && wanted->shows_ownership && report->ownership)
        print_ownership("ownership", board, report->ownership, sign);
    putchar('\n');
    fflush(stdout);
}
