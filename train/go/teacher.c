/* The teacher always counts area. */
#include "train/go/teacher.h"

#include <math.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "host/system.h"
#include "support/fail.h"
#include "support/text.h"

enum { TIMEOUT_MS = 60000, HISTORY_MOVES = 5 };

typedef struct text_buffer {
    size_t length;
    char text[1 << 15];
} text_buffer;

__attribute__((format(printf, 2, 3))) static void add(text_buffer *to, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vsnprintf(to->text + to->length, sizeof to->text - to->length, format, values);
    va_end(values);
    to->length += strlen(to->text + to->length);
}

static void add_move(text_buffer *to, int colour, int point)
{
    int x = point_x(point);
    if (point == QS_PASS)
        add(to, " %c pass", "bw"[colour]);
    else
        add(to, " %c %c%d", "bw"[colour], 'A' + x + ('A' + x >= 'I'), point_y(point) + 1);
}

_Noreturn static void give_up(child_process *teacher, const char *what, const char *detail)
{
    int status = fail(BAD_INPUT, "the teacher %s: %s", what, excerpt_of(detail).text);
    teacher_stop(teacher);
    exit(status);
}

/* Sends commands, one a line. Gives the last one's reply, with spaces between its lines. */
static const char *send_commands(child_process *teacher, const text_buffer *commands)
{
    static text_buffer reply;
    int64_t deadline_ms = qs_host_now_ms() + TIMEOUT_MS;
    int error = qs_host_send(teacher, commands->text, deadline_ms);
    for (const char *end = commands->text; !error && (end = strchr(end, '\n')); end++) {
        char *line;
        reply.length = 0;
        while (!(error = qs_host_receive(teacher, &line, deadline_ms)) && (*line || !reply.length))
            add(&reply, *line ? "%s " : "%s", line);
        if (!error && *reply.text != '=')
            give_up(teacher, "refuses a command", reply.text);
    }
    if (error)
        give_up(teacher, "does not answer", strerror(error));
    return reply.text;
}

child_process *teacher_start(const char *command, int size)
{
    static text_buffer commands;
    signal(SIGPIPE, SIG_IGN);
    child_process *teacher = qs_host_spawn(command, NULL);
    if (!teacher)
        exit(fail(BAD_INPUT, "the teacher cannot be started"));
    add(&commands, "boardsize %d\nkata-set-rules tromp-taylor\n", size);
    send_commands(teacher, &commands);
    return teacher;
}

void teacher_stop(child_process *teacher)
{
    qs_host_close_child(teacher, qs_host_now_ms() + 1000);
}

static void add_position(text_buffer *commands, const go_game *game)
{
    static go_game earlier;
    earlier = *game;
    for (int i = 0; i < HISTORY_MOVES; i++)
        qs_go_undo(&earlier);
    add(commands, "set_position");
    for (int point = 0; point < POINT_LIMIT; point++)
        if (go_is_stone(&earlier.board, cell_of(point)))
            add_move(commands, go_stone_at(&earlier, point), point);
    for (int i = earlier.move_count; i < game->move_count; i++) {
        add(commands, "\nplay");
        add_move(commands, game->moves[i].colour, game->moves[i].point);
    }
    add(commands, "\n");
}

/* The numbers after a word. An illegal move's is NAN, which becomes 0. */
static void read_after(child_process *teacher, const char *reply, const char *word, double *numbers,
                       int count)
{
    const char *next = strstr(reply, word);
    next = next ? next + strlen(word) : "";
    for (int i = 0; i < count; i++) {
        char *end;
        double number = strtod(next, &end);
        if (end == next)
            give_up(teacher, "leaves out", word);
        numbers[i] = isnan(number) ? 0 : fmax(fmin(number, MAX_POINTS), -MAX_POINTS);
        next = end;
    }
}

/* The teacher lists points from the top, and then the pass. */
static int from_bottom(int index, int size)
{
    return (size - 1 - index / size) * size + index % size;
}

static void keep_likeliest(double *policy, int size, go_label *label)
{
    for (int kept = 0; kept < LABELLED_MOVES; kept++) {
        int best = size * size;
        for (int i = 0; i < size * size; i++)
            best = policy[i] > policy[best] ? i : best;
        label->moves[kept] =
            (int16_t)(best == size * size ? QS_PASS
                                          : QS_POINT(best % size, size - 1 - best / size));
        label->shares[kept] = (int16_t)lround(WHOLE_SHARE * fmin(fmax(policy[best], 0), 1));
        policy[best] = 0;
    }
}

static void keep_surprisals(const double *policy, int size, go_label *label)
{
    label->has_surprisals = true;
    for (int i = 0; i <= size * size; i++) {
        double share = fmin(fmax(policy[i], 0), 1);
        label->surprisals[i < size * size ? from_bottom(i, size) : i] =
            (uint8_t)lround(fmin(-SURPRISAL_PER_NAT * log(share), NEVER_PLAYED));
    }
}

void teacher_label(child_process *teacher, const go_game *game, int half_points, go_label *label)
{
    static text_buffer commands;
    int size = game->board.width, area = size * size;
    double komi = half_points / 2.0;
    label->extra_komi =
        (int16_t)clamp_int(50 * half_points - qs_go_area_komi(game), INT16_MIN, INT16_MAX);
    commands.length = 0;
    add(&commands, "komi %.1f\n", komi);
    add_position(&commands, game);
    add(&commands, "kata-raw-nn %d\n", (int)(game->key % SYMMETRIES));
    const char *reply = send_commands(teacher, &commands);

    double numbers[MAX_POINTS + 1];
    read_after(teacher, reply, "whiteWin ", numbers, 1);
    label->win_rate = (int16_t)lround(WHOLE_SHARE * fmin(fmax(1 - *numbers, 0), 1));
    read_after(teacher, reply, "whiteLead ", numbers, 1);
    label->lead = (int16_t)lround(10 * (komi - *numbers));
    read_after(teacher, reply, "whiteOwnership ", numbers, area);
    for (int i = 0; i < area; i++)
        label->ownership[from_bottom(i, size)] =
            (int8_t)clamp_int((int)lround(-100 * numbers[i]), -100, 100);
    read_after(teacher, reply, " policy ", numbers, area);
    read_after(teacher, reply, "policyPass ", numbers + area, 1);
    keep_surprisals(numbers, size, label);
    keep_likeliest(numbers, size, label);
}
