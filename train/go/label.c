/* Turns people's games into labelled ones. Some are kept whole, with a label now and then. The
 * others become branches from one position, of two kinds. A short one starts with a random move, as
 * a search meets them. In a long one the student plays, so that it is taught where its own moves
 * lead. A game on a larger board is always a branch, with its middle rows cut out. */
#include <ctype.h>
#include <string.h>

#include "base/random.h"
#include "go/playout/patterns.h"
#include "host/files.h"
#include "support/text.h"
#include "train/go/archive.h"
#include "train/go/count.h"
#include "train/go/student.h"
#include "train/go/teacher.h"
#include "train/memory.h"

static const char usage[] =
    "usage: label [--size 19] [--games 1000] [--seed 1] [--shard I/N] [--weights FILE]\n"
    "             ARCHIVE GAMES [TEACHER]\n"
    "Labels games from ARCHIVE, which has one a line, into the file GAMES, and goes on from what\n"
    "that holds. TEACHER is a command that speaks GTP with kata-raw-nn. Without one, the only\n"
    "labels are the counts of finished games. --weights is the student, if not the built-in one.\n";

enum {
    WHOLE_PERCENT = 45,
    OWN_PERCENT = 30, /* of the branches */
    BRANCH_LABELS = 3,
    OWN_MOVES = 36,
    OWN_MOVES_PER_LABEL = 5,
    OWN_MOVES_PER_RANDOM_ONE = 16,
    KOMI_PER_LINE = 3, /* of the board: the most that a teacher is told */
    LABELS_PER_FULL_BOARD = 5,
    RANDOM_MOVE_REACH = 2, /* from the last move, half of the time */
    MAX_TRIES = 1000,
};

typedef struct labeller {
    const arguments *given;
    child_process *teacher;
    const char **lines; /* and where the last one ends */
    int line_count;
    uint64_t random;
    go_game source, played;
    recorded_result result;
    labelled_game game;
    int16_t moves[MAX_LABELLED_MOVES];
    go_label labels[MAX_LABELS];
} labeller;

static bool play(labeller *self, int colour, int point)
{
    if (colour != self->played.turn || self->game.move_count == MAX_LABELLED_MOVES ||
        qs_go_play_as(&self->played, colour, point, false) != QS_OK)
        return false;
    self->moves[self->game.move_count++] = (int16_t)point;
    return true;
}

/* In half points. A student knows no komi, so it should learn the moves of an even game, and not
 * those of a side that is safe or desperate. */
static int even_komi(const labeller *self)
{
    int most = 2 * KOMI_PER_LINE * self->game.size;
    return clamp_int(student_lead(&self->played) / 50, -most, most);
}

/* Null if there is no teacher, or nothing to ask. After a pass it could end the game with its dead
 * stones counted as alive. The last place is kept for a count. */
static const go_label *ask_teacher(labeller *self)
{
    labelled_game *game = &self->game;
    go_label *label = &self->labels[game->label_count];
    bool follows_pass = qs_go_position(&self->played).recent[0] == QS_PASS;
    if (!self->teacher || follows_pass || game->label_count == MAX_LABELS - 1 ||
        (game->label_count && label[-1].after == game->move_count) ||
        (!game->move_count && game->first_turn == QS_WHITE))
        return NULL;
    *label = (go_label){(int16_t)game->move_count};
    teacher_label(self->teacher, &self->played, even_komi(self), label);
    game->label_count++;
    return label;
}

static bool add_count(labeller *self)
{
    go_label *label = &self->labels[self->game.label_count];
    if (!self->result.is_counted || !label_by_count(&self->played, self->result.lead, label))
        return false;
    while (!go_is_passed_out(&self->played))
        if (!play(self, self->played.turn, QS_PASS))
            return false;
    label->after = (int16_t)self->game.move_count;
    self->game.label_count++;
    return true;
}

static void take_back_to(go_game *game, int moves)
{
    while (game->move_count > moves)
        qs_go_undo(game);
}

static void label_whole(labeller *self)
{
    labelled_game *game = &self->game;
    const go_game *source = &self->source;
    self->played = *source;
    take_back_to(&self->played, 0);
    qs_go_board_stones(&self->played.board, game->stones);
    game->first_turn = source->move_count ? source->moves[0].colour : QS_BLACK;
    game->handicap = source->handicap;
    game->is_by_people = true;
    game->result = self->result.winner;
    replay_go(game, 0, &self->played);
    int gap = game->size * game->size / LABELS_PER_FULL_BOARD;
    int next = random_below(&self->random, gap);
    for (int i = 0; i < source->move_count; i++) {
        if (i % gap == next)
            ask_teacher(self);
        if (!play(self, source->moves[i].colour, source->moves[i].point))
            return;
    }
    if (!add_count(self))
        ask_teacher(self);
}

static void play_random_move(labeller *self, int last)
{
    go_game *played = &self->played;
    int size = self->game.size;
    bool is_near = last >= 0 && random_below(&self->random, 2);
    for (int tries = 0; tries < MAX_TRIES; tries++) {
        int x = random_below(&self->random, size), y = random_below(&self->random, size);
        bool is_far =
            max_int(abs_int(x - point_x(last)), abs_int(y - point_y(last))) > RANDOM_MOVE_REACH;
        if (!(is_near && is_far) && play(self, played->turn, QS_POINT(x, y)))
            return;
    }
}

static int sample_policy(labeller *self, const go_label *label)
{
    int total = 1, index = 0;
    for (int i = 0; i < LABELLED_MOVES; i++)
        total += label->shares[i];
    for (int drawn = random_below(&self->random, total); drawn > label->shares[index]; index++)
        drawn -= label->shares[index];
    return label->moves[index];
}

static void label_own_moves(labeller *self)
{
    const go_game *played = &self->played;
    for (int i = 0; i < OWN_MOVES && !go_is_passed_out(played); i++) {
        if (random_below(&self->random, OWN_MOVES_PER_RANDOM_ONE) == 0)
            play_random_move(self, qs_go_position(played).recent[0]);
        else
            play(self, played->turn, student_move(played, &self->random));
        if (random_below(&self->random, OWN_MOVES_PER_LABEL) == 0)
            ask_teacher(self);
    }
}

static void label_branch(labeller *self)
{
    labelled_game *game = &self->game;
    take_back_to(&self->source, random_below(&self->random, self->source.move_count + 1));
    archive_fold(&self->source, game->size, game->size, &self->random, game->stones);
    game->rules = QS_CHINESE;
    game->komi = self->source.turn == QS_BLACK ? game->komi : -game->komi;
    replay_go(game, 0, &self->played);
    if (self->teacher && random_below(&self->random, 100) < OWN_PERCENT) {
        label_own_moves(self);
        return;
    }
    bool is_folded = self->source.board.width > game->size;
    play_random_move(self, is_folded ? QS_NO_POINT : qs_go_position(&self->source).recent[0]);
    for (const go_label *label; game->label_count < BRANCH_LABELS && (label = ask_teacher(self));)
        play(self, self->played.turn, sample_policy(self, label));
}

/* Steps through the archive by a large prime, so that any run of numbers is spread over it. */
static void read_source(labeller *self, int number)
{
    enum { PRIME = 15485863 };
    const go_board *board = &self->source.board;
    uint64_t first = hash_of(self->given->seed) % PRIME + (uint64_t)number * PRIME;
    for (int tries = 0; tries < self->line_count; tries++) {
        const char **line = &self->lines[(first + (uint64_t)tries) % (uint64_t)self->line_count];
        if (archive_read(*line, (size_t)(line[1] - *line), &self->source, &self->result) &&
            board->width == board->height && board->width >= self->given->size &&
            abs_int(self->source.komi) <= INT16_MAX)
            return;
    }
    exit(fail(BAD_INPUT, "the archive has no game of Go on a square board of that size or more"));
}

static void make_game(void *context, int number, stored_game *stored)
{
    labeller *self = context;
    self->random = stored->seed;
    read_source(self, number);
    self->game =
        (labelled_game){stored->seed,      self->source.rules,   stored->size,          QS_PLAYING,
                        self->source.komi, .moves = self->moves, .labels = self->labels};
    bool is_branch = self->teacher && random_below(&self->random, 100) >= WHOLE_PERCENT;
    if (is_branch || self->source.board.width > stored->size)
        label_branch(self);
    else
        label_whole(self);
    store_game(&self->game, stored);
}

static void find_lines(labeller *self, const char *text, size_t length)
{
    const char *end = text + length;
    for (const char *line = text;; self->line_count++) {
        while (line < end && isspace((unsigned char)*line))
            line++;
        self->lines = with_room(self->lines, (size_t)self->line_count, sizeof *self->lines);
        self->lines[self->line_count] = line;
        if (line == end)
            return;
        while (line < end && *line != '\n' && *line != '\r')
            line++;
    }
}

int main(int argc, char **argv)
{
    static labeller self;
    arguments given = {.size = 19, .games = 1000, .seed = 1, .part = {1, 1}};
    read_arguments(&given, argc, argv, usage);
    if (given.word_count != 2 && given.word_count != 3)
        refuse_usage(usage);
    file_view archive;
    int error = qs_host_view_file(given.words[0], INT32_MAX, &archive);
    if (error)
        return fail(BAD_INPUT, "%s: %s", excerpt_of(given.words[0]).text, strerror(error));
    self.given = &given;
    student_load(given.weights);
    find_lines(&self, archive.text, archive.length);
    self.teacher = given.word_count == 3 ? teacher_start(given.words[2], given.size) : NULL;
    int status = shard_fill(&go_shards, given.words[1], &given, make_game, &self);
    if (self.teacher)
        teacher_stop(self.teacher);
    qs_host_close_view(&archive);
    return status;
}
