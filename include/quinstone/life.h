/* Life and death in Go: a group's fate, the move that decides it, and why other moves fail. */
#ifndef QUINSTONE_LIFE_H
#define QUINSTONE_LIFE_H

#include "engine.h"
#include "record.h"

#define QS_MAX_LIFE_LINES 16

typedef struct qs_life_request {
    uint32_t struct_size;
    bool has_target; /* otherwise the engine finds the group at stake */
    qs_point target; /* any stone of the group */

    /* How many first moves to read for the side to move, the best included; default 1. Those in
     * `tried` come on top of that, and there may be up to QS_MAX_LIFE_LINES of each. */
    int32_t lines;
    int32_t tried_count;
    const qs_point *tried;

    /* As in qs_request. With no limit it runs until solved or stopped. It uses one thread. */
    uint64_t nodes;
    int64_t time_ms;
    bool (*should_stop)(void *context);
    void *context;
} qs_life_request;

typedef int32_t qs_life_status;
enum {
    QS_LIFE_ALIVE, /* with two eyes, or by joining safe stones */
    QS_LIFE_DEAD,
    QS_LIFE_UNSETTLED, /* whoever moves first decides */
    QS_LIFE_SEKI,
    QS_LIFE_KO,
};

/* Such as "alive" or "unsettled"; null for any other number. */
QS_API const char *qs_life_status_name(qs_life_status status);

/* What becomes of the group after a first move, with best play from there on. */
typedef struct qs_life_line {
    qs_colour colour;      /* who moves first */
    const qs_point *moves; /* by each side in turn, until the result is plain or a ko is taken */
    int32_t length;        /* at least 1, which may be a pass */
    qs_life_status result; /* never QS_LIFE_UNSETTLED */
    qs_colour ko_winner;   /* if neither side has a ko threat; QS_EMPTY unless the result is ko */
    bool is_best;          /* no first move does better */
    bool exact;            /* the result is proven */
    const char *text;      /* such as "A19 fails, as White makes two eyes" */
} qs_life_line;

enum {
    QS_LIFE_TARGET = 1,   /* the group, which lives if any of these stones does */
    QS_LIFE_REGION = 2,   /* every move here was read */
    QS_LIFE_PRESUMED = 4, /* a stone around the region that is taken to be safe, without proof */
};

/* The engine owns it until its next search. */
typedef struct qs_life {
    qs_point target;
    qs_colour colour; /* the group's */
    qs_life_status status;
    /* The status and the move are proven, given that the presumed stones are safe and that neither
     * side has more than three ko threats. Otherwise they are estimates. */
    bool exact;
    qs_point move; /* for the side to move; QS_PASS if moving first gains it nothing */

    const qs_life_line *attack, *defence; /* the best, with each side first */
    const qs_life_line *const *lines;     /* for the side to move: the best, the tried, the rest */
    int32_t line_count;

    const uint8_t *marks; /* by point, below QS_POINT(0, height) */
    const char *text;     /* such as "White's 5 stones at A18 are unsettled" */
    uint64_t nodes;
    int64_t time_ms;
} qs_life;

/* The request may be null. QS_ERROR_NO_STONE means that the target is an empty point, or that the
 * board has no stones. Every chain must have a liberty, and a tried move must be legal. With
 * QS_SMALL this is QS_ERROR_UNSUPPORTED. */
QS_API qs_status qs_engine_life(qs_engine *engine, const qs_board *board,
                                const qs_life_request *request, const qs_life **life);

/* Adds the solution tree to a record, with comments, below the node that has its position. That
 * takes up to 64 KiB; after QS_ERROR_MEMORY some of it has been added. */
QS_API qs_status qs_life_annotate(const qs_life *life, qs_record *record, int32_t node);

#endif
