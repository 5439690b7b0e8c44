/* The opening rules of Gomoku and Renju tournaments, and the names of Renju's 26 openings.
 *
 * Two players sit down before their colours are known. The first starts with Black, and a swap
 * exchanges the colours. A build with QS_SMALL has none of these functions. */
#ifndef QUINSTONE_OPENING_H
#define QUINSTONE_OPENING_H

#include "engine.h"
#include "record.h"

typedef int32_t qs_opening_rule;
enum {
    QS_FREE_OPENING,
    QS_PRO,
    QS_LONG_PRO,
    QS_SWAP,
    QS_SWAP2,
    QS_RIF,
    QS_YAMAGUCHI,
    QS_SOOSYRV_8,
    QS_TARAGUCHI_10,
};

/* Such as "taraguchi-10". Null past the last rule, so counting from 0 lists them all. */
QS_API const char *qs_opening_rule_name(qs_opening_rule rule);

/* The rules of play that tournaments use with it: QS_RENJU or QS_STANDARD. Any others work too. */
QS_API qs_rules qs_opening_usual_rules(qs_opening_rule rule);

typedef int32_t qs_action_kind;
enum {
    QS_PLACE,        /* a stone of the colour to move, whoever puts it down */
    QS_SWAP_COLOURS, /* this and the next have no value */
    QS_KEEP_COLOURS,
    QS_DECLARE, /* how many fifth moves Black must offer */
    QS_OFFER,   /* one of them */
    QS_CHOOSE,  /* the one that is played */
};

typedef struct qs_action {
    qs_action_kind kind;
    int32_t value; /* a point, or the number that is declared */
} qs_action;

#define QS_MAX_OFFERS 32
#define QS_MAX_ACTIONS 48

/* An opening in progress. It is plain data, which only the functions below may change. */
typedef struct qs_opening {
    uint32_t struct_size;
    qs_opening_rule rule;
    uint32_t allowed;     /* a bit for each kind of action that may come next; 0 once it is over */
    int32_t player;       /* who acts next: 0 for the first, or 1 */
    int32_t black_player; /* who has Black now */
    int32_t stone_count;
    /* The next stone must lie so many lines from the centre, at least and at most. */
    int32_t nearest, farthest;
    int32_t most_declared;
    int32_t offers_due; /* as declared, or as the rule fixes it; 0 while that is not known */
    int32_t offer_count;
    qs_point offers[QS_MAX_OFFERS];
    int32_t action_count;
    qs_action actions[QS_MAX_ACTIONS];
    int32_t step; /* of the rule */
} qs_opening;

/* The board must be an empty one of five in a row, with 9 points a side or more; or else it is
 * QS_ERROR_UNSUPPORTED. This fills in struct_size too. */
QS_API qs_status qs_opening_start(qs_opening *opening, qs_opening_rule rule, const qs_board *board);

/* Takes the next action, on the board that has had all the others. What the rule does not allow
 * gives QS_ERROR_OPENING_RULE, as does an offer that is a mirror image of an earlier one. */
QS_API qs_status qs_opening_act(qs_opening *opening, qs_board *board, qs_action action);

/* For a game of which only the moves are known: the opening as far as they go, in which nobody has
 * swapped. It stops before a fifth move that would have had to be offered, so `stone_count` may be
 * less than the moves. A count that is not 0 stands for any declaration. */
QS_API qs_status qs_opening_infer(qs_opening *opening, qs_opening_rule rule, const qs_board *board,
                                  int32_t declared);

/* A record keeps the rule as OR, the swaps as OS, the number declared as OD, and the offers as OF.
 * The second call goes as far as the record tells, and gives QS_FREE_OPENING if it names no rule
 * that we know. */
QS_API qs_status qs_record_set_opening(qs_record *record, const qs_opening *opening);
QS_API qs_status qs_record_opening(const qs_record *record, qs_opening *opening);

/* A move that the engine has weighed. The score is as in qs_line, for Black, after the move. */
typedef struct qs_candidate {
    qs_point move;
    int32_t score;
    qs_proof proven;
    int32_t offers; /* the number to declare with a fourth move, or 0 */
    int32_t depth;  /* of its search; 0 if the score allows for the rest of the opening */
} qs_candidate;

/* The caller sets struct_size. */
typedef struct qs_advice {
    uint32_t struct_size;
    /* What to do now, in order. There is at least one, and they may not finish the player's turn.
     */
    int32_t action_count;
    qs_action actions[QS_MAX_OFFERS];
    /* An estimate for Black, if the rest of the opening is played as well as the engine can. */
    int32_t score;
    /* The best first, for whoever acts. Mirror images count as one. Where fifth moves are to be
     * offered, now or after this decision, these are they. */
    int32_t candidate_count;
    qs_candidate candidates[QS_MAX_OFFERS];
    uint64_t nodes;
} qs_advice;

/* Decides for the player who acts next. The request's limits are shared among several searches, and
 * it needs one of time or nodes, or a depth. */
QS_API qs_status qs_engine_advise(qs_engine *engine, const qs_board *board,
                                  const qs_opening *opening, const qs_request *request,
                                  qs_advice *advice);

typedef struct qs_named_opening {
    const char *code;       /* D1 to D13 for the direct ones, and I1 to I13 for the indirect */
    const char *name;       /* such as "Kagetsu" */
    const char *characters; /* such as "花月", in UTF-8 */
    qs_point moves[3];      /* on 15x15, as books show it */
} qs_named_opening;

/* Null past the last, so counting from 0 lists them all. */
QS_API const qs_named_opening *qs_opening_at(int32_t index);

/* The opening that a game's first three moves make, in any orientation; or null. */
QS_API const qs_named_opening *qs_board_opening(const qs_board *board);

/* The other moves that a symmetry of a row game's position makes of a move. Returns how many. */
QS_API int32_t qs_board_symmetric_moves(const qs_board *board, qs_point move, qs_point others[7]);

#endif
