/* The engine's side of the Gomocup protocol and its Yixin-Board extensions. The protocol calls an
 * engine a brain, and the program that drives it a manager.
 *
 * It counts x,y from the top left, and speaks of own and opposing stones, not colours. The rules
 * may also change after the stones arrive. So the brain keeps the stones as they were sent, and
 * builds a board from them for each request. */
#ifndef QS_CLI_GOMOCUP_BRAIN_H
#define QS_CLI_GOMOCUP_BRAIN_H

#include <quinstone/quinstone.h>

#include "support/input_queue.h"

enum { MIN_SIDE = 5, MAX_SIDE = 25, MAX_PASSES = MAX_SIDE * MAX_SIDE };
enum { MAX_STONES = MAX_SIDE * MAX_SIDE + MAX_PASSES };

typedef struct stone_list {
    int count;
    qs_point points[MAX_STONES]; /* or QS_PASS */
    bool own[MAX_STONES];
    bool is_out_of_play[MAX_STONES]; /* in a continuous game */
} stone_list;

/* The client, detected from commands that only it sends. A later one here overrides an earlier. */
typedef enum client {
    ANY_MANAGER,
    ANALYSIS_BOARD, /* Gomocalc or Yixin-Board, whose rule 2 is Renju */
    YIXIN_BOARD,    /* whose points are row,column */
    PISKVORK,       /* or the tournament's judge */
} client;

/* The INFO keys, in the protocol's names and units. */
typedef struct brain_settings {
    int64_t timeout_turn, timeout_match, time_left, time_increment;
    int64_t max_memory, hash_size, thread_num;
    int64_t max_depth, max_node, strength;
    int64_t rule, show_detail, pondering, usedatabase;
} brain_settings;

typedef struct brain {
    input_queue *input_queue;
    bool has_ended;
    client client;
    brain_settings settings;
    bool knows_time_left;  /* it has been sent since the last move */
    char bad_setting[256]; /* INFO has no reply, so this waits for a move request */

    int width, height; /* 0 before START */
    bool is_row_first;
    stone_list stones;
    stone_list blocked;

    bool has_moved; /* in answer to the current command */
    qs_board *board;
    qs_engine *engine;
    struct brain_extension *extension; /* may be null */
    const qs_network *weights;         /* null for those built in */
    size_t engine_bytes;
    int engine_threads;
    char *arguments;     /* of the current command */
    int variant;         /* from its row of the table */
    int64_t asked_ms;    /* when the current command was read */
    int64_t deadline_ms; /* set once END is waiting */
} brain;

/* Writes a line and sends it at once. */
__attribute__((format(printf, 1, 2))) void reply(const char *format, ...);

/* brain.c: points and stones. Those that return bool reply ERROR when they fail. */
typedef struct wire_point {
    int x, y;
} wire_point;

void brain_detect_client(brain *self, client detected);
wire_point brain_wire_point(const brain *self, qs_point point);
bool brain_is_started(const brain *self);
bool brain_read_point(const brain *self, const char *text, qs_point *point); /* or a pass */
int stones_find(const stone_list *stones, qs_point point); /* its last index, or -1 */
bool stones_have_room(const stone_list *stones, qs_point point);
bool stones_are_in_play(const stone_list *stones); /* all of them */
void stones_add(stone_list *stones, qs_point point, bool own);
void stones_remove(stone_list *stones, int index);

/* Reads x,y, or x,y,owner, up to DONE: first the words of the command's own line, as Gomocalc
 * sends them, and then one a line. Without owners, they alternate, and none may be a pass. */
bool brain_read_stones(brain *self, char *words, bool with_owners, stone_list *stones);

/* The same without owners, but with passes. */
bool brain_read_moves(brain *self, char *words, stone_list *moves);

/* Reads a text in quotes, which may span lines, from the command's arguments on. The caller frees
 * it. Returns what follows it on its last line, or null at the end of the input. */
char *brain_read_quoted(brain *self, char **text);

/* Makes self->board from the stones in play, with the brain to move. */
bool brain_set_board(brain *self);

/* continuous.c: for a board of the stones in play. The first gives a five, the block of one, or
 * QS_NO_POINT. The second adds the other stones, so that a search sees a position like the game's.
 */
qs_point continuous_forced_move(qs_board *board, const stone_list *stones);
void continuous_fill_in(qs_board *board, const stone_list *stones);

/* settings.c */
brain_settings settings_default(void);
void settings_read(brain *self);
bool settings_is_continuous(const brain *self);
bool settings_rules(const brain *self, qs_rules *rules);
bool settings_make_engine(brain *self);
qs_request settings_request(const brain *self);

/* search.c: each answers a request for moves, or replies ERROR; false means that it could not
 * start. With 0 lines, a move is played as in a game, as soon as it is clear. */
bool search_prepare(brain *self, qs_request *request); /* and the board and the engine */
bool search_move(brain *self, int lines);
void search_balance(brain *self, int moves, int score);
bool search_swap2(brain *self, qs_point stones[3], int32_t *count);

/* After a move in a game, and if asked to: searches in silence until the next line comes. */
void search_ponder(brain *self);

typedef struct brain_handler {
    const char *name;
    void (*run)(brain *self);
    int variant;       /* tells apart the commands that share a function */
    const char *reply; /* if it is always the same */
} brain_handler;

/* Each table ends with a command that has no name. */
extern const brain_handler yixin_commands[], soosyrv_commands[], unsupported_commands[];

/* What a program with more libraries than pbrain-quinstone adds. It may change as it runs. */
typedef struct brain_extension {
    const brain_handler *commands; /* which come before the others */
    /* If not null, replaces qs_engine_search on the brain's engine and board. */
    qs_status (*search)(brain *self, const qs_request *request, const qs_report **report);
} brain_extension;

/* gomocup.c: speaks the protocol on standard input and output; returns the exit status. */
int gomocup_serve(const qs_network *weights, brain_extension *extension);

#endif
