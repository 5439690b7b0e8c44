/* GNU Go's commands for life and death. */
#include "cli/gtp/session.h"
#include "support/boards.h"

enum { DEFAULT_MS = 1000 };

/* A list of every group shares the budget among them. */
static const char *read_group(gtp *self, qs_point stone, qs_colour first, int share,
                              const qs_life **life)
{
    const qs_request *limits = &self->opts->request;
    int64_t time_ms = limits->time_ms || limits->nodes ? limits->time_ms : DEFAULT_MS;
    qs_life_request request = {sizeof request, true, stone,
                               .nodes = (limits->nodes + (uint64_t)share - 1) / (uint64_t)share,
                               .time_ms = (time_ms + share - 1) / share};
    bool has_passed = first != QS_EMPTY && first != qs_board_turn(self->board) &&
                      qs_board_play(self->board, QS_PASS) == QS_OK;
    qs_status status = qs_engine_life(self->engine, self->board, &request, life);
    if (has_passed)
        qs_board_undo(self->board);
    return status == QS_OK ? NULL : qs_status_text(status);
}

static const char *read_stone(const gtp *self, qs_point *stone)
{
    if (parse_point(self->board, self->arguments, stone) != QS_OK || *stone == QS_PASS)
        return "invalid coordinate";
    return qs_board_stone(self->board, *stone) == QS_EMPTY ? "vertex must not be empty" : NULL;
}

static void print_status(gtp *self, const qs_life *life)
{
    if (life->status != QS_LIFE_UNSETTLED && life->status != QS_LIFE_KO) {
        fputs(life->status == QS_LIFE_DEAD ? "dead" : "alive", self->out);
        return;
    }
    fputs("critical", self->out);
    gtp_print_vertex(self, life->attack->moves[0], false);
    gtp_print_vertex(self, life->defence->moves[0], false);
}

static const char *list_dragons(gtp *self)
{
    const qs_board_options *size = qs_board_describe(self->board);
    bool is_listed[QS_POINT_LIMIT] = {0};
    qs_point chain[QS_POINT_LIMIT];
    for (int y = size->height - 1, count = 0; y >= 0; y--) {
        for (qs_point point = QS_POINT(0, y); point < QS_POINT(size->width, y); point++) {
            const qs_life *life;
            if (qs_board_stone(self->board, point) == QS_EMPTY || is_listed[point])
                continue;
            const char *error = read_group(self, point, QS_EMPTY, size->width, &life);
            if (error)
                return error;
            add_chain(self->board, point, is_listed, chain, 0);
            for (qs_point each = 0; each < QS_POINT(0, size->height); each++)
                is_listed[each] |= life->marks[each] & QS_LIFE_TARGET;
            fputs(count++ ? "\n" : "", self->out);
            gtp_print_vertex(self, point, true);
            fputs(": ", self->out);
            print_status(self, life);
        }
    }
    return NULL;
}

static const char *dragon_status(gtp *self)
{
    if (!*self->arguments)
        return list_dragons(self);
    qs_point stone;
    const qs_life *life;
    const char *error = read_stone(self, &stone);
    if (!error && !(error = read_group(self, stone, QS_EMPTY, 1, &life)))
        print_status(self, life);
    return error;
}

/* The variant says whether the group's own side moves. 2 is a ko that the mover takes first. */
static const char *owl(gtp *self)
{
    qs_point stone;
    const qs_life *life;
    const char *error = read_stone(self, &stone);
    bool defends = self->variant;
    if (error ||
        (error = read_group(self, stone, qs_board_stone(self->board, stone) ^ !defends, 1, &life)))
        return error;
    const qs_life_line *line = defends ? life->defence : life->attack;
    int code = line->result == QS_LIFE_KO ? 2 + (line->ko_winner != line->colour)
                                          : defends != (line->result == QS_LIFE_DEAD);
    fprintf(self->out, "%d", code);
    if (code)
        gtp_print_vertex(self, line->moves[0], false);
    return NULL;
}

const gtp_handler gtp_life_commands[] = {
    {"dragon_status", dragon_status},
    {"owl_attack", owl, false},
    {"owl_defend", owl, true},
    {NULL},
};
