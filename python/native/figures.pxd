# The figures of support/figures/, and the study of generators.
from libc.stdint cimport int32_t, uint32_t, uint64_t
from libc.stdio cimport FILE

from library cimport bool, qs_bitboard, qs_board, qs_engine, qs_request, qs_score_request, qs_scorer

cdef extern from "support/figures/figures.h" nogil:
    ctypedef struct data_writer:
        void (*open)(data_writer *, const char *key, bool is_list) noexcept
        void (*close)(data_writer *) noexcept
        void (*number)(data_writer *, const char *key, double) noexcept
        void (*text)(data_writer *, const char *key, const char *) noexcept
        void (*flag)(data_writer *, const char *key, bool) noexcept
    ctypedef struct figure:
        int steps
        void (*print)(const figure *, int step, FILE *) noexcept
        void (*draw)(const figure *, int step, FILE *) noexcept
        void (*describe)(const figure *, data_writer *) noexcept
        void (*destroy)(figure *) noexcept
    ctypedef struct figure_error:
        char text[200]
    ctypedef struct typed_question:
        const char *leaves
        int branching
        bool prunes, min_starts, is_negamax
    ctypedef enum comparison:
        BY_DEPTH, BY_ORDER

    figure *tree_figure(qs_engine *, const qs_board *, const qs_request *, bool, figure_error *)
    figure *typed_tree_figure(const typed_question *, figure_error *)
    figure *evaluation_figure(qs_engine *, const qs_board *, const qs_request *, figure_error *)
    figure *mcts_figure(qs_engine *, const qs_board *, const qs_request *, figure_error *)
    figure *operation_figure(int32_t, const qs_bitboard *, const qs_bitboard *, const qs_board *)
    figure *liberties_figure(const qs_board *, int32_t stone, figure_error *)
    figure *eyes_figure(const qs_board *, int32_t colour, figure_error *)
    figure *influence_figure(qs_scorer *, const qs_board *, const qs_score_request *, figure_error *)
    figure *methods_figure(qs_scorer *, const qs_board *, const qs_score_request *, figure_error *)
    figure *comparison_figure(
        qs_engine *, const qs_board *, const qs_request *, comparison, figure_error *)

cdef extern from "support/study/trials.h":
    ctypedef struct study:
        int games, own_bits, threads
        uint64_t playouts, seed
        uint32_t (*own_generator)(void *) noexcept
        bool (*should_stop)(void *) noexcept
        void *context
        qs_engine *engines[1]
    void study_prng(study *)
    figure *study_figure(const study *)
