#include "record/replay.h"

#include "record/go_marks.h"
#include "record/sgf_points.h"
#include "rules/katago_rules.h"
#include "rules/notation.h"
#include "rules/rule_sets.h"

typedef struct replayer {
    const qs_record *record;
    qs_board *board;
    qs_listener *listener;
    void *context;
    int moves;
} replayer;

static void read_stones(const qs_board *board, point_set stones[2])
{
    if (board->go) {
        qs_go_board_stones(&board->go->board, stones);
        return;
    }
    stones[QS_BLACK] = stones[QS_WHITE] = (point_set){0};
    for (int point = 0; point < POINT_LIMIT; point++)
        if (board->game.grid.stones[point] <= QS_WHITE)
            set_add(&stones[board->game.grid.stones[point]], point);
}

static void set_up(const replayer *self, int32_t node)
{
    go_game *go = self->board->go;
    if (go && self->moves && qs_lifts_dead_stones(self->record, node, go)) {
        point_set lifted =
            qs_sgf_points_of(self->record, qs_tree_property(self->record, node, "AE"));
        qs_go_lift(go, &lifted);
    } else if (qs_sgf_sets_up(self->record, node)) {
        point_set stones[2];
        read_stones(self->board, stones);
        qs_sgf_set_up(self->record, node, stones);
        if (go)
            qs_go_set_stones(go, stones);
        else
            qs_row_set_stones(&self->board->game, stones);
    }
    const tree_value *turn = qs_tree_value(self->record, node, "PL");
    if (turn) {
        int first = lower_case(*qs_slice_trimmed(text_of(turn)).at);
        board_set_turn(self->board, first == 'w' || first == '2' ? QS_WHITE : QS_BLACK);
    }
}

static void report(const replayer *self, const tree_node *node, qs_status cause, bool is_fault)
{
    char name[QS_POINT_NAME_SIZE] = "pass", text[NOTE_BYTES];
    if (node->info.move >= 0)
        qs_notation_write(&self->board->options, node->info.move, name);
    text_out out = {text, sizeof text};
    qs_put(&out, "move %d (%s): %s", self->moves, name, qs_status_text(cause));
    if (!is_fault)
        qs_put(&out,
               cause == QS_ERROR_GAME_OVER ? ", so the rest is not played" : ", but is played");
    qs_put_end(&out);
    if (self->listener)
        self->listener(self->context,
                       &(qs_note){is_fault ? cause : QS_OK, text, is_fault ? NULL : "rules",
                                  public_place(node->place)});
}

static qs_status play_go(const replayer *self, const tree_node *node)
{
    go_game *game = self->board->go;
    qs_status status = qs_go_play_as(game, node->info.colour, node->info.move, false);
    if (status != QS_ERROR_KO && status != QS_ERROR_SUPERKO && status != QS_ERROR_SUICIDE)
        return status;
    report(self, node, status, false);
    return qs_go_play_as(game, node->info.colour, node->info.move, true);
}

static qs_status play_row(const replayer *self, const tree_node *node)
{
    row_game *game = &self->board->game;
    if (game->result != QS_PLAYING)
        return QS_ERROR_GAME_OVER;
    bool passes = node->info.move == QS_PASS;
    board_set_turn(self->board, passes ? opponent(node->info.colour) : node->info.colour);
    return passes ? QS_OK : qs_row_play(game, node->info.move);
}

/* The next move says whose turn it is better than any rule. */
static void look_ahead(const replayer *self, int32_t node)
{
    const tree_node *next = node_at(self->record, first_child(self->record, node));
    bool is_playing = self->board->go || self->board->game.result == QS_PLAYING;
    if (has_move(next) && is_playing)
        board_set_turn(self->board, next->info.colour);
}

qs_status qs_replay_to(qs_record *record, int32_t *node, qs_board *board, qs_listener *listener,
                       void *context)
{
    replayer self = {record, board, listener, context};
    int32_t last = *node;
    bool is_main = last == record->main_end;
    for (int32_t child = last, parent; child != ROOT && !is_main; child = parent) {
        parent = node_at(record, child)->info.parent;
        node_at(record, parent)->scratch = child;
    }
    board_clear(board);
    if (board->go) {
        if (record->parts.struct_size && board->options.rules == record->board.rules)
            board->go->parts = record->parts;
        qs_go_set_komi(board->go, record->info.komi);
        qs_go_set_handicap(board->go, record->info.handicap);
        board->go->turn = record->info.handicap ? QS_WHITE : QS_BLACK;
        qs_read_prisoners(record, board->go);
    }
    for (int32_t next = ROOT;;
         next = is_main ? first_child(record, next) : node_at(record, next)->scratch) {
        const tree_node *each = node_at(record, next);
        if (each->first_property)
            set_up(&self, next);
        self.moves += has_move(each);
        qs_status status = !has_move(each) ? QS_OK : (board->go ? play_go : play_row)(&self, each);
        if (status != QS_OK) {
            report(&self, each, status, status != QS_ERROR_GAME_OVER);
            return status == QS_ERROR_GAME_OVER ? QS_OK : status;
        }
        if ((*node = next) == last)
            break;
    }
    look_ahead(&self, last);
    if (board->go)
        qs_read_dead(record, last, board->go);
    return QS_OK;
}

static void undo_go_moves(const go_game *game, point_set stones[2])
{
    for (int i = game->move_count, removed = game->removed_count; i--;) {
        const go_move *move = &game->moves[i];
        for (; removed > move->removed_before; removed--)
            set_add(&stones[game->removed[removed - 1] % 2], game->removed[removed - 1] / 2);
        if (move->point != QS_PASS)
            set_remove(&stones[move->colour], move->point);
    }
}

static void record_rule_parts(qs_record *record, const qs_rule_parts *parts)
{
    record->parts = *parts;
    qs_tree_set(record, ROOT, "RU", "ko%sscore%stax%ssui%dbutton%dwhb%sfpok%d",
                qs_katago_rule_word(SAYS_KO, parts->ko),
                qs_katago_rule_word(SAYS_SCORING, parts->counts_area),
                qs_katago_rule_word(SAYS_TAX, parts->tax), parts->allows_suicide, parts->has_button,
                qs_katago_rule_word(SAYS_COMPENSATION, parts->compensation), parts->removes_dead);
}

static void record_settings(qs_record *record, const qs_board *board)
{
    record->board = board->options;
    qs_tree_set(record, ROOT, "RU", "%s", qs_rule_set(board->options.rules)->sgf_name);
    if (board->go && !go_is_named(&board->go->parts, board->options.rules))
        record_rule_parts(record, &board->go->parts);
    if (!board->go && board->options.k != 5)
        qs_tree_set(record, ROOT, "KR", "%d", board->options.k);
    if (board->go)
        qs_set_komi(record, record->info.komi = board->go->komi);
}

/* These need the stones and moves to be in the record. */
static void record_go_extras(qs_record *record, const go_game *game)
{
    if (game->handicap)
        qs_tree_set(record, ROOT, "HA", "%d", record->info.handicap = game->handicap);
    qs_write_prisoners(record, game);
    qs_write_dead(record, record->node_count - 1, game);
}

void qs_record_board(qs_record *record, const qs_board *board)
{
    record_settings(record, board);
    point_set stones[2];
    read_stones(board, stones);
    int count = board->go ? board->go->move_count : board->game.move_count;
    if (board->go)
        undo_go_moves(board->go, stones);
    for (int i = 0; i < count; i++) {
        int colour = board->go ? board->go->moves[i].colour : board->game.turn ^ (count - i) % 2;
        int move = board->go ? board->go->moves[i].point : board->game.moves[i];
        tree_add_node(record, record->node_count - 1, colour, move, NOWHERE);
        if (!board->go)
            set_remove(&stones[colour], move);
    }
    for (int colour = QS_BLACK; colour <= QS_WHITE; colour++)
        for (int point = 0; point < POINT_LIMIT; point++)
            if (set_has(&stones[colour], point))
                qs_sgf_add_point(record, ROOT, colour == QS_BLACK ? "AB" : "AW", point);
    int turn = node_at(record, first_child(record, ROOT))->info.colour;
    turn = turn == QS_EMPTY ? board_turn(board) : turn;
    if (turn == QS_WHITE || qs_sgf_sets_up(record, ROOT))
        qs_tree_set(record, ROOT, "PL", "%c", "BW"[turn]);
    if (board->go)
        record_go_extras(record, board->go);
    qs_tree_count_moves(record);
}
