/* The whole answer to a question of life and death: both sides' readings, other first moves, and
 * their variations. */
#ifndef QS_GO_SOLVE_ANSWER_H
#define QS_GO_SOLVE_ANSWER_H

#include <quinstone/life.h>

#include "go/solve/variations.h"

/* The first is the best line of the side to move, and the second its opponent's. */
enum { MOVERS_LINE, OTHERS_LINE, MAX_ANSWER_LINES = 1 + 2 * QS_MAX_LIFE_LINES };

typedef struct answer_line {
    qs_life_line info;
    int level;
    bool is_read;               /* by the solver, and to its end, though perhaps not proven */
    bool is_checked;            /* as in a reading */
    bool has_no_reading;        /* no region could hold the group */
    int first_node, node_count; /* in the tree */
    variation_end end;
    qs_point moves[MAX_VARIATION];
    char text[96];
} answer_line;

typedef struct life_answer {
    qs_life info;
    qs_board_options board;
    int line_count;
    answer_line lines[MAX_ANSWER_LINES];
    bool is_best_tried; /* the mover's line stands for a tried move too */
    const qs_life_line *line_order[MAX_ANSWER_LINES];
    variation_tree tree;
    uint8_t marks[POINT_LIMIT];
    char text[96];
} life_answer;

/* Reads the reader's question, with a colour to move. If that side gains nothing by moving first,
 * it returns false. */
bool qs_life_answer(life_answer *answer, life_reader *reader, int colour,
                    const qs_life_request *request, search_budget *budget);

/* Replaces a line by an estimate from elsewhere. */
void qs_life_answer_estimate(life_answer *answer, int index, bool lives, const qs_point *moves,
                             int length);

/* Works out the status and the rest from the lines. The side to move may not play on `banned`. */
void qs_life_answer_conclude(life_answer *answer, const point_set *banned);

#endif
