/* One iteration of iterative deepening at the root, with aspiration windows and MultiPV; the threat
 * solvers' share of it; and whether another follows. */
#ifndef QS_GOMOKU_SEARCH_ROOT_H
#define QS_GOMOKU_SEARCH_ROOT_H

#include "gomoku/search/root_moves.h"
#include "gomoku/search/time_manager.h"
#include "gomoku/solve/vct.h"

enum { MAX_ROOT_LINES = QS_SMALL ? 1 : QS_MAX_LINES };

typedef struct root_line {
    int score;
    int depth;
    int length;
    int16_t moves[MAX_PLY + 1];
} root_line;

typedef struct root_search {
    search_worker *worker;
    vct_solver *vct; /* null in helper threads */
    const qs_request *request;
    int depth_limit;
    time_manager pace;
    int proven_depths; /* for how many iterations every line has been a proven win or loss */
    bool is_exact;     /* every line that is not a proven win or loss is a draw */
    int line_count;
    root_line lines[MAX_ROOT_LINES]; /* they start with the first moves of `moves` */
    int move_count;
    root_move moves[MAX_POINTS];
} root_search;

/* Lists the moves that the request allows, and gives each line a first estimate. False if there are
 * none. The worker's position and style must be set. */
bool qs_root_prepare(root_search *root, search_worker *worker, vct_solver *vct,
                     const qs_request *request);

/* Searches every line to `depth` plies. If the meter stops, keeps whatever is sure to be better. */
void qs_root_search(root_search *root, int depth);

/* Puts a proven line first. Its move must be one of the root's. */
void qs_root_replace_best(root_search *root, const move_line *found, int score);

/* Whether searching on after `depth` is of no use, or not worth the time. */
bool qs_root_is_done(const root_search *root, int depth);

#endif
