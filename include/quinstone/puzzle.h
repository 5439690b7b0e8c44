/* Puzzles of five in a row: positions that are won by threats, and by only one first move. A build
 * with QS_SMALL lacks this function. */
#ifndef QUINSTONE_PUZZLE_H
#define QUINSTONE_PUZZLE_H

#include "engine.h"

typedef int32_t qs_grade;
enum {
    QS_EASY,
    QS_MEDIUM,
    QS_HARD,
    QS_EXPERT
}; /* up to 4, 6 and 9 moves of the winner's, and more */

/* The caller sets struct_size. */
typedef struct qs_puzzle {
    uint32_t struct_size;
    bool is_won; /* by threats, even if it is no puzzle */
    /* The length is 0 unless it is a puzzle. The line is as from qs_engine_solve. */
    int32_t length;
    qs_point solution[QS_POINT_LIMIT];
    int32_t plies;
    bool is_shortest;
    qs_threats threats; /* QS_VCF if the solution has only fours */
    qs_grade grade;
} qs_puzzle;

/* A puzzle takes the side to move three moves or more, of which the first is no forced block. It is
 * proven that no other first move wins by threats, and a search of all others finds no win. Each of
 * these searches has so many nodes, or 200,000 with 0. The engine is cleared first, so a position
 * always gives the same puzzle. */
QS_API qs_status qs_engine_puzzle(qs_engine *engine, const qs_board *board, uint64_t nodes,
                                  qs_puzzle *puzzle);

#endif
