/* Reads out a group's fate with one side moving first, by a series of searches.
 *
 * The searches are the rungs of a ladder of games, each harder for the defender than the last. It
 * starts with three ko threats, the attacker ends with three, and on the top rung it needs two eyes
 * as well. How many rungs it wins is the level: 0 is dead, and all of them is alive. */
#ifndef QS_GO_SOLVE_READER_H
#define QS_GO_SOLVE_READER_H

#include "go/solve/dfpn.h"
#include "go/solve/region.h"
#include "rules/go_game.h"

enum { LEVEL_DEAD, LEVEL_GOOD_KO = 3, LEVEL_SEKI = 5, LEVEL_ALIVE };

/* What the caller sets before reading. */
typedef struct life_question {
    go_survey survey;
    point_set targets;
    qs_rule_parts rules;
    int ko_point, ko_colour; /* where that colour may not retake at once, or QS_NO_POINT */
    bool is_tight;           /* the regions start a step smaller, as suits a finished game */
    int most_room;           /* a region with more empty points is not read, unless this is 0 */
} life_question;

/* With no targets, and no stones safe but those that face the open board. */
void qs_life_question_init(life_question *question, const go_game *game);

typedef struct life_reader {
    life_question question;
    life_search search;
} life_reader;

typedef struct life_reading {
    int first;  /* the side that moves first */
    int forced; /* its move, or QS_NO_POINT if it may choose */

    bool has_region; /* otherwise there is no reading, and the rest is unset */
    int room;        /* the empty points of the first region */
    int level;
    bool survives;   /* so much is no guess, whether or not it gets two eyes */
    int move;        /* QS_PASS if the first side gains nothing by any */
    bool is_read;    /* the level is no guess, inside a frame that favours the attacker */
    bool is_checked; /* and the attacker's part of it holds inside one that favours the defender */
    bool is_proven;  /* and it does not rest on the capture of a contracted chain */
    bool leaks;      /* the defender gets out of every region that fits */
    uint64_t size;   /* of the first side's proof */
    framed_region regions[2]; /* in which each side's wins were found */
} life_reading;

/* Reads until the level is proven, or the meter stops, or it has counted so many more nodes. The
 * same call later on soon gets back to that point, and goes further. */
life_reading qs_life_read(life_reader *reader, int first, int forced, node_meter *meter,
                          uint64_t nodes);

/* A single search, of at most so many nodes: whether the targets are proven to get two eyes though
 * the attacker moves first. */
bool qs_life_is_alive(life_reader *reader, node_meter *meter, uint64_t nodes);

/* Builds the graph in which a side wins as much as the reading gives it, and returns the position
 * before the first move. A side that wins nothing gets the rung on which it comes closest. */
local_position qs_life_reading_root(life_reader *reader, const life_reading *reading, int side);

/* Plays a point of the board. One outside the graph, or one that is illegal there, is a pass. */
void qs_life_play(const region_graph *graph, local_position *position, int move);

/* The move of an unsolved position that has been hardest to refute. */
int qs_life_best_guess(const life_search *search, const local_position *position,
                       const proof_node *node);

static inline int vertex_of_move(const region_graph *graph, int move)
{
    return move == QS_PASS ? PASS_VERTEX : graph->vertex_at[move];
}

static inline int move_of_vertex(const region_graph *graph, int vertex)
{
    return vertex == PASS_VERTEX ? QS_PASS : graph->points[vertex];
}

#endif
