# What the extension uses of the public headers.
from libc.stdint cimport int16_t, int32_t, int64_t, uint8_t, uint32_t, uint64_t

cdef extern from "<quinstone/quinstone.h>" nogil:
    ctypedef bint bool

    enum:
        QS_OK, QS_ERROR_MEMORY, QS_ERROR_NO_GAME, QS_ERROR_FILE
        QS_BLACK, QS_WHITE, QS_EMPTY, QS_NO_POINT, QS_PASS, QS_POINT_LIMIT, QS_POINT_NAME_SIZE
        QS_RULES_LIMIT, QS_TROMP_TAYLOR, QS_RECORD_GO_RULES, QS_NOT_AGREED
        QS_PLAYING, QS_BLACK_WON, QS_WHITE_WON, QS_DRAWN
        QS_MILLION, QS_MAX_MOVE_LIMIT, QS_MAX_VALUE, QS_VALUE_INFINITE
        QS_ENGINE, QS_RANDOM, QS_GREEDY, QS_MINIMAX, QS_ALPHABETA, QS_MCTS, QS_SOLVER
        QS_NODE_STOPPED, QS_SURE
        QS_MARK_DEAD, QS_MARK_SEKI, QS_MARK_UNSEALED, QS_MARK_UNSETTLED
        QS_LIFE_TARGET, QS_LIFE_PRESUMED
    size_t QS_NO_PLACE
    bool QS_IS_GO(int32_t rules)
    const char *qs_version()
    const char *qs_status_text(int32_t status)

    # board.h
    ctypedef struct qs_board
    ctypedef struct qs_board_options:
        uint32_t struct_size
        int32_t rules, width, height, k
    ctypedef struct qs_rule_parts:
        uint32_t struct_size
        int32_t ko, tax, compensation
        bool counts_area, allows_suicide, has_button, removes_dead
    const char *qs_rules_name(int32_t rules)
    size_t qs_board_size(const qs_board_options *)
    int32_t qs_board_init(void *, size_t, const qs_board_options *, qs_board **)
    const qs_board_options *qs_board_describe(const qs_board *)
    int32_t qs_board_set_stone(qs_board *, int32_t point, int32_t colour)
    int32_t qs_board_set_turn(qs_board *, int32_t colour)
    int32_t qs_board_play(qs_board *, int32_t point)
    int32_t qs_board_play_as(qs_board *, int32_t colour, int32_t point, bool lenient)
    int32_t qs_board_undo(qs_board *)
    int32_t qs_board_turn(const qs_board *)
    int32_t qs_board_stone(const qs_board *, int32_t point)
    int32_t qs_board_result(const qs_board *)
    int32_t qs_board_legal_moves(const qs_board *, int32_t *moves)
    uint64_t qs_board_hash(const qs_board *)
    uint64_t qs_board_key(const qs_board *, int32_t *symmetry)
    int32_t qs_board_move_count(const qs_board *)
    int32_t qs_board_move(const qs_board *, int32_t index)
    int32_t qs_board_foul(const qs_board *, int32_t point)
    int32_t qs_board_set_komi(qs_board *, int32_t hundredths)
    int32_t qs_board_set_handicap(qs_board *, int32_t stones)
    int32_t qs_board_place_handicap(qs_board *, int32_t stones)
    int32_t qs_board_komi(const qs_board *)
    int32_t qs_board_handicap(const qs_board *)
    int32_t qs_board_captures(const qs_board *, int32_t captor)
    int32_t qs_board_set_captures(qs_board *, int32_t captor, int32_t stones)
    int32_t qs_board_set_rule_parts(qs_board *, const qs_rule_parts *)
    const qs_rule_parts *qs_board_rule_parts(const qs_board *)
    int32_t qs_board_set_dead(qs_board *, const int32_t *stones, int32_t count)
    int32_t qs_board_dead(const qs_board *, int32_t *stones)
    int32_t qs_board_read_moves(const qs_board *, const char **text, int32_t *moves,
                                int32_t most, int32_t *count, int32_t *first)
    const char *qs_board_point_name(const qs_board *, int32_t point, char *name)

    # morphology.h
    ctypedef struct qs_bitboard:
        int32_t width, height
        uint32_t rows[25]
    int32_t qs_morph(int32_t operation, const qs_bitboard *, const qs_bitboard *, qs_bitboard *)
    int32_t qs_board_liberties(const qs_board *, int32_t point, qs_bitboard *)
    int32_t qs_board_eyes(const qs_board *, int32_t colour, qs_bitboard *)

    # game.h and player.h
    ctypedef struct qs_game:
        uint32_t struct_size
        int32_t move_limit
        size_t state_size
        int32_t (*turn)(const void *) noexcept
        int32_t (*result)(const void *) noexcept
        int32_t (*moves)(void *, int32_t *) noexcept
        void (*play)(void *, int32_t) noexcept
        void (*undo)(void *, int32_t) noexcept
        uint64_t (*hash)(const void *) noexcept
        int32_t (*evaluate)(void *) noexcept
        int32_t (*keep_near)(void *, int32_t, int32_t *, int32_t) noexcept
        void *context
    void *qs_game_context(const void *state)
    ctypedef struct qs_pattern:
        const char *shape
        int32_t score
    ctypedef struct qs_player:
        uint32_t struct_size
        int32_t kind, radius, width, evaluation, generator, exploration, fraction_bits
        bool unordered, first_of_equals, no_solver, modulo, rave
        int32_t pattern_count
        const qs_pattern *patterns
        uint32_t (*random_source)(void *) noexcept
        int64_t (*selection)(void *, int32_t, uint32_t, uint32_t) noexcept
        void *context
    ctypedef struct qs_node:
        int32_t ply, move, best, end, value, alpha, beta, skipped, proven, mean, exploration
        uint64_t visits
    const qs_game *qs_board_game(const qs_board *)
    int32_t qs_board_state(const qs_board *, const qs_player *, void *state)

    # engine.h and evaluation.h
    ctypedef struct qs_engine
    ctypedef struct qs_engine_options:
        uint32_t struct_size
        int32_t threads
    ctypedef struct qs_line:
        const int32_t *moves
        int32_t length, score, proven, plies, depth, lead
        uint64_t visits
        bool is_shortest
    ctypedef struct qs_report:
        const qs_line **lines
        int32_t line_count, lead
        bool exhausted, incomplete
        uint64_t nodes, leaves, cutoffs
        int64_t time_ms
        const int16_t *ownership
    ctypedef struct qs_request:
        uint32_t struct_size
        int32_t depth, lines, level, excluded_count
        uint64_t nodes, seed
        int64_t time_ms, clock_ms, increment_ms
        bool thrifty, distinct
        const int32_t *excluded
        bool (*should_stop)(void *) noexcept
        void (*on_progress)(void *, const qs_report *) noexcept
        void (*on_node)(void *, const qs_node *) noexcept
        void *context
        const qs_player *player
    ctypedef struct qs_term:
        const char *name
        int32_t colour, first, last, value
    ctypedef struct qs_prediction:
        uint32_t struct_size
        int32_t win_rate, lead, pass_policy
        int32_t *policy
        int16_t *ownership
    size_t qs_engine_size(const qs_engine_options *)
    int32_t qs_engine_set_weights(qs_engine *, const void *, size_t)
    void qs_engine_clear(qs_engine *)
    void qs_engine_stop(qs_engine *)
    void qs_engine_resume(qs_engine *)
    int32_t qs_line_win_rate(const qs_line *)
    int32_t qs_engine_search(qs_engine *, const qs_board *, const qs_request *, const qs_report **)
    int32_t qs_engine_search_game(qs_engine *, const qs_game *, const void *state,
                                  const qs_request *, const qs_report **)
    int32_t qs_engine_solve(qs_engine *, const qs_board *, int32_t threats, const qs_request *,
                            const qs_report **)
    int32_t qs_engine_swap2(qs_engine *, const qs_board *, const qs_request *, int32_t *stones,
                            int32_t *count)
    int32_t qs_engine_evaluate(qs_engine *, const qs_board *, const qs_player *, int32_t *score,
                               void (*)(void *, const qs_term *) noexcept, void *)
    int32_t qs_engine_predict(qs_engine *, const qs_board *, int32_t symmetry, qs_prediction *)

    # record.h and reader.h
    ctypedef struct qs_record
    ctypedef struct qs_reader
    ctypedef struct qs_format_info:
        const char *name
        const char *extension
    ctypedef struct qs_note:
        int32_t status
        const char *text
        size_t place
    ctypedef struct qs_record_info:
        int32_t format, komi, handicap, move_count, repair_count
        const qs_board_options *board
        const qs_note **repairs
        bool is_damaged
    ctypedef struct qs_record_node:
        int32_t parent, first_child, next_sibling, colour, move
    ctypedef struct qs_reader_options:
        uint32_t struct_size
        bool rules_given, komi_given
        int32_t rules, k, komi, width, height, usual_go_rules
        const char *encoding
        int32_t (*decode)(void *, const char *, const char *, size_t) noexcept
        const char *(*guess)(void *, const char *, size_t) noexcept
        void (*on_fault)(void *, const qs_note *) noexcept
        void *context
    const qs_format_info *qs_format_describe(int32_t format)
    bool qs_format_is_writable(int32_t format)
    const qs_record_info *qs_record_describe(const qs_record *)
    size_t qs_record_size(const qs_record *)
    const qs_record_node *qs_record_node_at(const qs_record *, int32_t node)
    int32_t qs_record_node_after(const qs_record *, int32_t moves)
    size_t qs_record_text(const qs_record *, int32_t node, const char *name, char *, size_t)
    int32_t qs_record_replay(qs_record *, int32_t node, qs_board *,
                             void (*)(void *, const qs_note *) noexcept, void *)
    int32_t qs_record_add_move(qs_record *, int32_t parent, int32_t colour, int32_t move,
                               int32_t *node)
    int32_t qs_record_set_text(qs_record *, int32_t node, const char *name, const char *text)
    int32_t qs_record_write(const qs_record *, int32_t format, char *, size_t, size_t *length,
                            void (*)(void *, const qs_note *) noexcept, void *)
    int32_t qs_reader_locate(qs_reader *, size_t place, size_t *line, size_t *column)

    # score.h
    ctypedef struct qs_scorer
    ctypedef struct qs_score_request:
        uint32_t struct_size
        int32_t method, dilations, erosions
        bool is_final, plain_count, dead_given, dilations_given
        void (*on_step)(void *, int32_t, const int16_t *) noexcept
        void *context
        uint64_t seed
    ctypedef struct qs_group:
        int32_t colour, confidence, stone_count
        const int32_t *stones
        bool exact, is_unsettled
    ctypedef struct qs_tally:
        int32_t territory, stones, captures, dead, compensation, komi, total, tax, button
    ctypedef struct qs_score:
        bool finished
        int32_t lead, group_count
        const qs_tally *tallies[2]
        const uint8_t *marks
        const int16_t *ownership
        const qs_group **groups
    int32_t qs_scorer_set_weights(qs_scorer *, const void *, size_t)
    int32_t qs_scorer_score(qs_scorer *, const qs_board *, const qs_score_request *,
                            const qs_score **)

    # life.h
    ctypedef struct qs_life_request:
        uint32_t struct_size
        bool has_target
        int32_t target, lines, tried_count
        const int32_t *tried
        uint64_t nodes
        int64_t time_ms
        bool (*should_stop)(void *) noexcept
        void *context
    ctypedef struct qs_life_line:
        const int32_t *moves
        int32_t colour, length, result
        bool is_best, exact
        const char *text
    ctypedef struct qs_life:
        int32_t target, colour, status, move, line_count
        bool exact
        const qs_life_line *attack
        const qs_life_line *defence
        const qs_life_line **lines
        const uint8_t *marks
        const char *text
        uint64_t nodes
    const char *qs_life_status_name(int32_t status)
    int32_t qs_engine_life(qs_engine *, const qs_board *, const qs_life_request *, const qs_life **)
    int32_t qs_life_annotate(const qs_life *, qs_record *, int32_t node)

    # review.h
    ctypedef struct qs_fate_change:
        int32_t colour, stone_count
        bool lives, exact
        const int32_t *stones
        const char *text
    ctypedef struct qs_reviewed_move:
        int32_t colour, move, chance, lead, outcome, verdict, chance_lost, points_lost
        int32_t fate_change_count
        bool is_searched, is_proven
        const qs_line *better
        const qs_line *refutation
        const qs_line *best
        const char *text
        const qs_fate_change **fate_changes
    ctypedef struct qs_reviewed_player:
        const char *text
    ctypedef struct qs_review:
        const qs_reviewed_move **moves
        const int32_t *mistakes
        int32_t move_count, mistake_count
        const char *summary
        bool incomplete
        const qs_reviewed_player *players[2]
    ctypedef struct qs_review_request:
        uint32_t struct_size
        int64_t time_ms
        uint64_t nodes, seed
        bool (*should_stop)(void *) noexcept
        void (*on_progress)(void *, const qs_review *, int32_t) noexcept
        void *context
    int32_t qs_review_annotate(const qs_review *, qs_record *)

    # host.h
    ctypedef struct qs_network:
        const void *bytes
        size_t size
        bool is_for_go
    int32_t qs_engine_create(size_t memory, const qs_engine_options *, qs_engine **)
    int32_t qs_scorer_create(qs_scorer **)
    int32_t qs_network_read(const char *path, const void *options, const qs_network **)
    int32_t qs_reader_create(const char *, size_t, const qs_reader_options *, qs_reader **)
    int32_t qs_record_create(const qs_board *, size_t room, qs_record **)
    int32_t qs_record_read(qs_reader *, size_t room, qs_record **)
    int32_t qs_record_clone(const qs_record *, size_t room, qs_record **)
    int32_t qs_review_create(qs_engine *, qs_record *, const qs_review_request *,
                             const qs_review **)
    void qs_engine_destroy(qs_engine *)
    void qs_scorer_destroy(qs_scorer *)
    void qs_network_destroy(const qs_network *)
    void qs_reader_destroy(qs_reader *)
    void qs_record_destroy(qs_record *)
    void qs_review_destroy(const qs_review *)
