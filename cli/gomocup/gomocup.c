/* The Gomocup (Piskvork) protocol. */
#include <stdio.h>
#include <strings.h>

#include "cli/gomocup/brain.h"
#include "host/system.h"
#include "support/parse.h"
#include "support/text.h"

static bool is_side(int64_t length)
{
    return length >= MIN_SIDE && length <= MAX_SIDE;
}

/* Yixin-Board sends START before each position, so START keeps the settings, the blocked points,
 * the transposition table and any time_left that has just been sent. */
static void start_board(brain *self, int64_t width, int64_t height, bool is_row_first)
{
    if (!is_side(width) || !is_side(height)) {
        reply("ERROR the board must be %d to %d points a side", MIN_SIDE, MAX_SIDE);
        return;
    }
    if (width != self->width || height != self->height)
        self->blocked.count = 0;
    self->width = (int)width;
    self->height = (int)height;
    self->is_row_first = is_row_first;
    self->stones.count = 0;
    if (self->settings.timeout_match > 0 && !self->knows_time_left)
        self->settings.time_left = self->settings.timeout_match;
    reply("OK");
}

static void start(brain *self)
{
    int64_t sides[2];
    int count = parse_numbers(self->arguments, sides, 2);
    if (count == 2)
        brain_detect_client(self, YIXIN_BOARD);
    if (count < 1)
        reply("ERROR '%s' is not a board size", excerpt_of(self->arguments).text);
    else
        start_board(self, sides[0], sides[count - 1], count == 2 || self->client == YIXIN_BOARD);
}

static void start_rectangle(brain *self)
{
    int64_t sides[2];
    if (parse_numbers(self->arguments, sides, 2) != 2)
        reply("ERROR '%s' is not a board size: expected width,height",
              excerpt_of(self->arguments).text);
    else
        start_board(self, sides[0], sides[1], false);
}

static void restart(brain *self)
{
    if (brain_is_started(self))
        start_board(self, self->width, self->height, self->is_row_first);
}

static void begin(brain *self)
{
    search_move(self, 0);
}

static bool place_stone(brain *self, const char *text, bool own)
{
    qs_point point;
    if (!brain_read_point(self, text, &point))
        return false;
    if (!stones_have_room(&self->stones, point)) {
        reply("ERROR %s is %s", excerpt_of(text).text,
              point == QS_PASS ? "one pass too many" : "occupied");
        return false;
    }
    stones_add(&self->stones, point, own);
    return true;
}

static void turn(brain *self)
{
    if (place_stone(self, self->arguments, false) && !search_move(self, 0))
        self->stones.count--;
}

static void play(brain *self)
{
    if (!place_stone(self, self->arguments, true))
        return;
    wire_point at = brain_wire_point(self, self->stones.points[self->stones.count - 1]);
    reply("%d,%d", at.x, at.y);
}

static void take_back(brain *self)
{
    qs_point point;
    if (!brain_read_point(self, self->arguments, &point))
        return;
    int index = stones_find(&self->stones, point);
    if (index < 0) {
        reply("ERROR %s is %s", excerpt_of(self->arguments).text,
              point == QS_PASS ? "a pass, and nobody has passed" : "empty");
        return;
    }
    stones_remove(&self->stones, index);
    reply("OK");
}

static void board(brain *self)
{
    stone_list before = self->stones;
    if (!brain_read_stones(self, self->arguments, true, &self->stones) || !search_move(self, 0))
        self->stones = before;
}

static void swap2_board(brain *self)
{
    stone_list before = self->stones;
    qs_point stones[3];
    int32_t count;
    if (!brain_read_stones(self, self->arguments, false, &self->stones) ||
        !search_swap2(self, stones, &count)) {
        self->stones = before;
        return;
    }
    for (int i = 0; i < count; i++) {
        stones_add(&self->stones, stones[i], self->stones.count % 2);
        wire_point at = brain_wire_point(self, stones[i]);
        printf("%s%d,%d", i ? " " : "", at.x, at.y);
    }
    /* Until now the brain has been White, as it stays if TURN follows without a BOARD. */
    for (int i = 0; i < self->stones.count && count == 0; i++)
        self->stones.own[i] = !self->stones.own[i];
    reply("%s", count ? "" : "SWAP");
}

static void end(brain *self)
{
    self->has_ended = true;
}

static bool is_stop(const char *command)
{
    return same_word(command, "STOP") || same_word(command, "yxstop");
}

#define ABOUT                                                                                      \
    "name=\"Quinstone\", version=\"" QS_VERSION "\", author=\"The Quinstone authors\", "           \
    "country=\"\""

static const brain_handler gomocup_commands[] = {
    {"START", start},
    {"RECTSTART", start_rectangle},
    {"RESTART", restart},
    {"BEGIN", begin},
    {"TURN", turn},
    {"PLAY", play},
    {"TAKEBACK", take_back},
    {"BOARD", board},
    {"SWAP2BOARD", swap2_board},
    {"INFO", settings_read},
    {"ABOUT", .reply = ABOUT},
    {"END", end},
    {NULL},
};

static const brain_handler *command_named(const brain *self, const char *name)
{
    const brain_handler *tables[] = {self->extension ? self->extension->commands : gomocup_commands,
                                     gomocup_commands,
                                     yixin_commands,
                                     soosyrv_commands,
                                     unsupported_commands,
                                     NULL};
    for (int i = 0; tables[i]; i++)
        for (const brain_handler *each = tables[i]; each->name; each++)
            if (same_word(name, each->name))
                return each;
    return NULL;
}

static void execute(brain *self, char *line)
{
    const char *name = take_word(&line);
    if (is_stop(name)) /* the search saw it in the queue, and has already stopped */
        return;
    if (strncasecmp(name, "yx", 2) == 0)
        brain_detect_client(self, ANALYSIS_BOARD);
    const brain_handler *command = command_named(self, name);
    if (!command) {
        reply("UNKNOWN command '%s'", excerpt_of(name).text);
        return;
    }
    self->arguments = line;
    self->variant = command->variant;
    if (command->run)
        command->run(self);
    if (command->reply)
        reply("%s", command->reply);
}

static urgency classify(const char *line)
{
    return is_stop(line) ? STOP_NOW : same_word(line, "END") ? STOP_SOON : CAN_WAIT;
}

int gomocup_serve(const qs_network *weights, brain_extension *extension)
{
    brain self = {.input_queue = input_queue_open(classify),
                  .settings = settings_default(),
                  .extension = extension,
                  .weights = weights};
    if (!self.input_queue) {
        reply("ERROR cannot start a thread to read the input");
        return 1;
    }
    while (!self.has_ended) {
        const char *error;
        char *line = input_queue_next(self.input_queue, &error);
        self.asked_ms = qs_host_now_ms();
        if (!line)
            break;
        if (error)
            reply("ERROR %s", error);
        else if (*line)
            execute(&self, line);
        search_ponder(&self);
    }
    qs_engine_destroy(self.engine);
    qs_board_destroy(self.board);
    return 0;
}
