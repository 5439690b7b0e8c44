# What the extension uses of the project's own headers.
from libc.stdint cimport int8_t, int32_t, int64_t, uint8_t, uint64_t
from libc.stdio cimport FILE

from library cimport bool, qs_board, qs_group, qs_life, qs_node, qs_score

cdef extern from "<stdio.h>":
    FILE *open_memstream(char **text, size_t *length)

cdef extern from "host/system.h" nogil:
    int64_t qs_host_now_ms()

cdef extern from "support/boards.h":
    ctypedef struct board_text:
        char text[64]
    board_text result_description(const qs_board *)
    const char *foul_name(int32_t foul)
    int32_t parse_point(const qs_board *, const char *text, int32_t *point)

cdef extern from "support/verdicts.h":
    ctypedef struct result_text:
        char text[24]
    result_text result_text_of(int32_t lead)
    const char *group_status(const qs_group *)
    const char *proof_name(int32_t proof)

cdef extern from "support/draw/position_svg.h":
    void print_position_svg(FILE *, const qs_board *, const char *caption)

cdef extern from "support/draw/score_svg.h":
    void print_score_svg(FILE *, const qs_board *, const qs_score *)

cdef extern from "support/draw/life_svg.h":
    ctypedef struct life_view:
        const qs_board *board
        const qs_life *life
    void print_life_svg(FILE *, const life_view *)

cdef extern from "support/draw/tree_svg.h" nogil:
    ctypedef struct tree_node:
        qs_node node
        int children
    ctypedef struct node_list:
        tree_node *nodes
        size_t count
    ctypedef struct search_tree:
        int max_nodes, unit
        bool by_visits
        node_list done
    void tree_add(search_tree *, const qs_node *)
    void tree_free(search_tree *)
    void print_tree_svg(FILE *, qs_board *, const search_tree *)
    void print_game_tree_svg(FILE *, const char **names, const search_tree *)

cdef extern from "python/native/history.h":
    int32_t last_mover(const qs_board *)

cdef extern from "rules/board.h":
    void board_set_turn(qs_board *, int32_t colour)
    void board_copy_position(qs_board *to, const qs_board *original)

cdef extern from "python/native/forest.h" nogil:
    int action_count(const qs_board *)
    int action_of(const qs_board *, int32_t move)
    int32_t move_of(const qs_board *, int action)
    int plane_count(const qs_board *)
    void write_planes(const qs_board *, float *)
    void write_stones(const qs_board *, int8_t *)

    ctypedef struct board_batch:
        int count, actions, max_moves
        qs_board *start
        qs_board **boards
        uint8_t *legal
    board_batch *batch_create(const qs_board *start, int count, int max_moves)
    void batch_destroy(board_batch *)
    void batch_set(board_batch *, int index, const qs_board *)
    int batch_find_illegal(const board_batch *, const int64_t *actions)
    void batch_step(board_batch *, const int64_t *actions, float *rewards, uint8_t *done)
    void batch_draw_actions(const board_batch *, uint64_t *random, int64_t *actions)

    ctypedef struct puct_forest
    ctypedef struct leaf_arrays:
        int64_t *trees
        float *planes
        uint8_t *legal
    puct_forest *forest_create(int count, int actions, int visits, int c)
    void forest_destroy(puct_forest *)
    int forest_descend(puct_forest *, int tree, const int32_t **path)
    void forest_end_game(puct_forest *, int tree, int result)
    int forest_collect(puct_forest *, board_batch *roots, leaf_arrays)
    bool forest_answer(puct_forest *, int tree, const uint8_t *legal, const float *priors, float)
    float forest_root(const puct_forest *, int tree, int32_t *visits)
