/* The positions that distillation learns from. An episode starts somewhere in a recorded game, or
 * on an empty board, under rules drawn at random. It goes on with moves that the networks choose,
 * and now and then a stray one, as a search meets them. Students play too, so that they are taught
 * where their own moves lead (Ross, Gordon and Bagnell, 2011).
 *
 * A cohort is a batch of episodes that move in step. Each cohort may have a thread of its own.
 * episodes.py calls these functions, and has the same structures. */
#include <math.h>

#include "base/random.h"
#include "base/symmetry.h"
#include "go/net/input_planes.h"
#include "go/net/katago_inputs.h"
#include "train/go/archive.h"
#include "train/memory.h"

/* Every board lies in a corner of one square canvas, so that a batch can mix their sizes. */
enum { SMALLEST = 5, CANVAS = 19, CANVAS_POINTS = CANVAS * CANVAS, CANVAS_PASS = CANVAS_POINTS };

enum { TEACHER, STUDENT, SMALL_STUDENT, PLAYERS };

/* Each of these happens one time in so many. */
enum {
    EMPTY_START_ODDS = 12,
    FINAL_START_ODDS = 5,
    FOLDED_SMALL_ODDS = 4, /* a record is used though it is over twice as wide as the board */
    WHOLE_GAME_ODDS = 48,
    STUDENT_ODDS = 4,
    ADVANTAGE_ODDS = 24,
    KOMI_KEPT_ODDS = 3,
    KOMI_CHANGE_ODDS = 4, /* at each move of the other episodes */
    STRAY_ODDS = 16,
    NO_HISTORY_ODDS = 12,
};

enum { MAX_BRANCH_LENGTH = 16, RANDOM_MOVE_REACH = 2, MAX_TRIES = 20 };

typedef struct episode {
    go_game game;
    int moves_left;
    int players[2];
    int symmetry; /* of its last sample */
    bool keeps_komi, is_whole;
    float advantage; /* Black's, in doublings of playouts */
} episode;

/* For the side to move. */
typedef struct samples {
    int32_t (*spatial)[CANVAS_POINTS]; /* a bit for each feature, and then one for a legal move */
    float (*global)[GLOBAL_FEATURES];
    uint8_t (*planes)[CANVAS_POINTS][PLANES];
    int16_t (*regions)[PARTITIONS][CANVAS_POINTS]; /* each is named after one of its points */
    float *needed_lead;                            /* in points of area */
} samples;

/* What the networks made of a sample. */
typedef struct reply {
    float moves[PLAYERS]; /* on the canvas */
    float lead;           /* the teacher's, in points */
} reply;

typedef struct cohort {
    const char *text;
    const int64_t *line_starts; /* and where the last line ends */
    int line_count, count;
    uint64_t random;
    const kernels *kernels;
    go_game source;
    go_inputs inputs;
    episode episodes[];
} cohort;

static bool one_in(cohort *self, int odds)
{
    return random_below(&self->random, odds) == 0;
}

static int draw_between(cohort *self, int least, int most)
{
    return least + random_below(&self->random, most - least + 1);
}

static void draw_board(cohort *self, go_game *game)
{
    static const qs_rules rules[] = {QS_JAPANESE, QS_JAPANESE, QS_JAPANESE,    QS_JAPANESE,
                                     QS_CHINESE,  QS_CHINESE,  QS_CHINESE,     QS_CHINESE,
                                     QS_AGA,      QS_AGA,      QS_NEW_ZEALAND, QS_TROMP_TAYLOR};
    static const uint8_t usual_sizes[] = {19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 13, 13, 9, 9, 9};
    int width = usual_sizes[random_below(&self->random, sizeof usual_sizes)], height = width;
    if (one_in(self, 5)) {
        width = draw_between(self, SMALLEST, CANVAS);
        height = one_in(self, 4) ? draw_between(self, SMALLEST, CANVAS) : width;
    }
    qs_go_init(game, rules[random_below(&self->random, sizeof rules / sizeof *rules)], width,
               height);
}

/* Reads a game that covers the board. False if none turns up. */
static bool draw_source(cohort *self, const go_board *board)
{
    const go_board *found = &self->source.board;
    recorded_result result;
    for (int tries = 0; tries < MAX_TRIES; tries++) {
        const int64_t *start = self->line_starts + random_below(&self->random, self->line_count);
        if (archive_read(self->text + *start, (size_t)(start[1] - *start), &self->source,
                         &result) &&
            found->width >= board->width && found->height >= board->height &&
            (found->width <= 2 * board->width || one_in(self, FOLDED_SMALL_ODDS)))
            return true;
    }
    return false;
}

static void start_from_source(cohort *self, go_game *game)
{
    go_game *source = &self->source;
    bool is_final = one_in(self, FINAL_START_ODDS);
    int kept = is_final ? source->move_count : random_below(&self->random, source->move_count + 1);
    while (source->move_count > kept || go_is_passed_out(source))
        qs_go_undo(source);
    if (source->board.width == game->board.width && source->board.height == game->board.height) {
        qs_go_set_komi(source, clamp_int(source->komi / 50, -CANVAS, CANVAS) * 50);
        qs_go_set_rules(source, game->rules);
        *game = *source;
    } else {
        point_set stones[2];
        archive_fold(source, game->board.width, game->board.height, &self->random, stones);
        qs_go_set_stones(game, stones);
    }
    if (is_final && one_in(self, 3))
        while (!go_is_passed_out(game) && qs_go_play_as(game, game->turn, QS_PASS, false) == QS_OK)
            continue;
}

static void start(cohort *self, episode *chosen)
{
    go_game *game = &chosen->game;
    draw_board(self, game);
    if (!one_in(self, EMPTY_START_ODDS) && draw_source(self, &game->board))
        start_from_source(self, game);
    else if (one_in(self, 3))
        qs_go_place_handicap(game, draw_between(self, 2, 9));
    chosen->is_whole = one_in(self, WHOLE_GAME_ODDS);
    chosen->moves_left = chosen->is_whole ? 2 * game->board.width * game->board.height
                                          : random_below(&self->random, MAX_BRANCH_LENGTH);
    for (int colour = QS_BLACK; colour <= QS_WHITE; colour++)
        chosen->players[colour] =
            one_in(self, STUDENT_ODDS) ? draw_between(self, STUDENT, SMALL_STUDENT) : TEACHER;
    chosen->keeps_komi = one_in(self, KOMI_KEPT_ODDS);
    chosen->advantage = one_in(self, ADVANTAGE_ODDS) ? (float)draw_between(self, -12, 12) / 4 : 0;
}

/* The symmetries are those of the engine's own input planes. */
static int on_canvas(const episode *chosen, int point)
{
    const go_board *board = &chosen->game.board;
    int image = symmetry_apply(chosen->symmetry, point, board->width, board->height);
    return point_y(image) * CANVAS + point_x(image);
}

static int from_canvas(const episode *chosen, int place)
{
    if (place == CANVAS_PASS)
        return QS_PASS;
    const go_board *board = &chosen->game.board;
    bool is_transposed = chosen->symmetry & TRANSPOSE;
    return symmetry_apply(
        symmetry_inverse(chosen->symmetry), QS_POINT(place % CANVAS, place / CANVAS),
        is_transposed ? board->height : board->width, is_transposed ? board->width : board->height);
}

/* Half are near the last move. False if the point drawn is no legal move. */
static bool play_random_move(cohort *self, go_game *game)
{
    int last = qs_go_position(game).recent[0];
    int x = random_below(&self->random, game->board.width);
    int y = random_below(&self->random, game->board.height);
    if (last >= 0 && one_in(self, 2)) {
        x = point_x(last) + draw_between(self, -RANDOM_MOVE_REACH, RANDOM_MOVE_REACH);
        y = point_y(last) + draw_between(self, -RANDOM_MOVE_REACH, RANDOM_MOVE_REACH);
    }
    return x >= 0 && y >= 0 && qs_go_play_as(game, game->turn, QS_POINT(x, y), false) == QS_OK;
}

/* A game that is decided teaches little about the value, so komi brings it near even. */
static void even_out(cohort *self, go_game *game, float lead)
{
    int width = game->board.width, most = max_int(width * game->board.height / 2, 50);
    int halves = game->komi / 50 + (int)lroundf(game->turn == QS_BLACK ? 2 * lead : -2 * lead);
    halves += random_below(&self->random, width);
    halves -= random_below(&self->random, width);
    qs_go_set_komi(game, 50 * clamp_int(halves, -most, most));
}

/* False if the episode is over. */
static bool advance(cohort *self, episode *chosen, const reply *given)
{
    go_game *game = &chosen->game;
    if (!chosen->moves_left-- || go_is_passed_out(game))
        return false;
    if (!chosen->keeps_komi && one_in(self, KOMI_CHANGE_ODDS))
        even_out(self, game, given->lead);
    if (one_in(self, chosen->is_whole ? 4 * STRAY_ODDS : STRAY_ODDS) &&
        play_random_move(self, game))
        return true;
    int move = from_canvas(chosen, (int)given->moves[chosen->players[game->turn]]);
    return qs_go_play_as(game, game->turn, move, false) == QS_OK;
}

static point_set legal_for_katago(const go_game *game)
{
    qs_point moves[MAX_POINTS + 1];
    point_set legal = {0};
    for (int i = qs_go_legal_moves(game, moves) - 1; i--;)
        if (!go_is_lone_suicide(&game->board, cell_of(moves[i]), game->turn))
            set_add(&legal, moves[i]);
    return legal;
}

static void write_katago_inputs(const episode *chosen, const go_position *position,
                                int32_t *spatial, float *global)
{
    katago_inputs inputs;
    qs_katago_inputs_fill(&inputs, position);
    point_set legal = legal_for_katago(&chosen->game);
    memset(spatial, 0, CANVAS_POINTS * sizeof *spatial);
    for (int bit = 0; bit <= SPATIAL_FEATURES; bit++) {
        int16_t points[MAX_POINTS];
        const point_set *set = bit < SPATIAL_FEATURES ? &inputs.spatial[bit] : &legal;
        for (int i = set_list(set, chosen->game.board.height, points); i--;)
            spatial[on_canvas(chosen, points[i])] |= 1 << bit;
    }
    for (int i = 0; i < GLOBAL_FEATURES; i++)
        global[i] = (float)inputs.global[i] / GLOBAL_ONE;
}

static void write_planes(const go_inputs *input, uint8_t (*planes)[PLANES],
                         int16_t (*regions)[CANVAS_POINTS])
{
    memset(planes, 0, CANVAS_POINTS * sizeof *planes);
    for (int y = 0; y < input->height; y++)
        memcpy(planes[y * CANVAS], input->planes[y * input->width], (size_t)input->width * PLANES);
    for (int kind = 0; kind < PARTITIONS; kind++) {
        const partition *found = &input->partitions[kind];
        for (int point = 0; point < CANVAS_POINTS; point++) {
            int x = point % CANVAS, y = point / CANVAS, name = point;
            if (x < input->width && y < input->height) {
                int first = found->members[found->starts[found->region_of[y * input->width + x]]];
                name = first / input->width * CANVAS + first % input->width;
            }
            regions[kind][point] = (int16_t)name;
        }
    }
}

/* Users set positions up with no history, and both they and searches pass too soon. The teacher is
 * never shown a game as ended, so it judges such positions as they stand. */
static void write_sample(cohort *self, int index, const samples *out)
{
    episode *chosen = &self->episodes[index];
    go_game *game = &chosen->game;
    go_position position = qs_go_position(game);
    bool hides_history = one_in(self, NO_HISTORY_ODDS);
    if (hides_history)
        qs_go_position_forget(&position, draw_between(self, -1, 2));
    chosen->symmetry = random_below(&self->random, SYMMETRIES);
    qs_go_inputs_fill(&self->inputs, self->kernels, &position, chosen->symmetry);
    write_planes(&self->inputs, out->planes[index], out->regions[index]);
    if (hides_history || go_is_passed_out(game))
        qs_go_position_forget(&position, 0);
    position.advantage = (int)lroundf(100 * chosen->advantage);
    write_katago_inputs(chosen, &position, out->spatial[index], out->global[index]);
    out->needed_lead[index] =
        (float)qs_go_area_komi(game) / (game->turn == QS_BLACK ? 100.F : -100.F);
}

/* The text and its lines must outlast the cohort, which is freed by go_cohort_close. */
cohort *go_cohort_open(const char *text, const int64_t *line_starts, int32_t line_count,
                       int32_t count, uint64_t seed)
{
    cohort *self = zeroed(sizeof *self + (size_t)count * sizeof *self->episodes);
    *self = (cohort){text, line_starts, line_count, count, hash_of(seed), qs_kernels_fastest()};
    return self;
}

void go_cohort_close(cohort *self)
{
    free(self);
}

/* Moves each episode on by the reply to its last sample. With no replies, they all start anew. */
void go_cohort_step(cohort *self, const reply *replies, const samples *out)
{
    for (int i = 0; i < self->count; i++) {
        if (!replies || !advance(self, &self->episodes[i], &replies[i]))
            start(self, &self->episodes[i]);
        write_sample(self, i, out);
    }
}
