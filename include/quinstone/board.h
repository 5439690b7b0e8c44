/* A game in progress: its rules, stones, moves and result.
 *
 * Any number of threads may read a board while none changes it.
 */
#ifndef QUINSTONE_BOARD_H
#define QUINSTONE_BOARD_H

#include "base.h"

typedef struct qs_board qs_board;

typedef int32_t qs_rules;
enum {
    QS_FREESTYLE,  /* k or more in a row win */
    QS_STANDARD,   /* exactly k win */
    QS_RENJU,      /* Black needs exactly five and has forbidden points */
    QS_CARO,       /* as freestyle, but exactly k between two opposing stones do not win */
    QS_CARO_EXACT, /* as Caro, and more than k do not win either */

    QS_JAPANESE = 16, /* this and the rest are Go */
    QS_KOREAN,
    QS_CHINESE,
    QS_AGA,
    QS_NEW_ZEALAND,
    QS_TROMP_TAYLOR,
};

#define QS_IS_GO(rules) ((rules) >= QS_JAPANESE && (rules) <= QS_TROMP_TAYLOR)

/* A rule set's name as users type it, such as "renju" or "tromp-taylor". Null if the number is no
 * rule set's, so counting up to QS_RULES_LIMIT lists them all. */
#define QS_RULES_LIMIT 32
QS_API const char *qs_rules_name(qs_rules rules);

/* The reverse, in any letter case. An unknown name gives QS_ERROR_BAD_VALUE. */
QS_API qs_status qs_rules_from_name(const char *name, qs_rules *rules);

/* Where nobody names the rules of Go: those of a game that was played elsewhere, as most were, and
 * those that engines play by. */
#define QS_RECORD_GO_RULES QS_JAPANESE
#define QS_PLAY_GO_RULES QS_CHINESE

typedef int32_t qs_ko_rule;
enum { QS_SIMPLE_KO, QS_POSITIONAL_SUPERKO, QS_SITUATIONAL_SUPERKO };

typedef int32_t qs_tax;
enum {
    QS_NO_TAX,
    QS_SEKI_TAX,  /* the eyes of a group in seki are no points */
    QS_GROUP_TAX, /* nor are two of every other group's */
};

typedef int32_t qs_compensation; /* White's points for the handicap stones */
enum { QS_NO_COMPENSATION, QS_EVERY_STONE, QS_ALL_BUT_ONE };

/* The rules of Go, part by part. Each named rule set is one choice of these. */
typedef struct qs_rule_parts {
    uint32_t struct_size;
    qs_ko_rule ko;
    qs_tax tax;
    qs_compensation compensation;
    bool counts_area; /* or else territory */
    bool allows_suicide;
    bool has_button;   /* the first pass gains half a point, and ends no game; needs counts_area */
    bool removes_dead; /* or else every stone counts as alive, which needs counts_area */
} qs_rule_parts;

/* Reads rules as KataGo takes them: a name such as "stone_scoring", a JSON object, or a string such
 * as "koSIMPLEscoreAREAtaxNONEsui0". KataGo's "chinese" has simple ko, and its "chinese-ogs" is
 * QS_CHINESE. It fills in struct_size too. Anything else gives QS_ERROR_BAD_VALUE. */
QS_API qs_status qs_rule_parts_from_text(const char *text, qs_rule_parts *parts);

#define QS_MAX_GO_MOVES 4096

typedef struct qs_board_options {
    uint32_t struct_size;
    qs_rules rules;
    int32_t width;  /* up to 25; default 15, or 19 in Go */
    int32_t height; /* up to 25; default the width */
    int32_t k;      /* stones in a winning row; default 5, the only choice in Renju; 0 in Go */
} qs_board_options;

typedef int32_t qs_result;
enum {
    QS_PLAYING,
    QS_BLACK_WON,
    QS_WHITE_WON,
    QS_DRAWN,
    QS_PASSED_OUT, /* Go, after two passes: it is time to count, though play may resume */
};

typedef int32_t qs_foul;
enum { QS_NO_FOUL, QS_DOUBLE_THREE, QS_DOUBLE_FOUR, QS_OVERLINE };

/* Makes an empty board with Black to move. Null options mean freestyle on 15x15. The size is 0 if
 * the options are wrong. */
QS_API size_t qs_board_size(const qs_board_options *options);
QS_API qs_status qs_board_init(void *memory, size_t size, const qs_board_options *options,
                               qs_board **board);

/* Makes an independent copy, with the moves that can be undone. It needs as much memory as
 * qs_board_size gives for the original's options. */
QS_API qs_status qs_board_copy(void *memory, size_t size, const qs_board *original,
                               qs_board **copy);

/* The board's options, with the defaults filled in. */
QS_API const qs_board_options *qs_board_describe(const qs_board *board);

/* Set-up: puts a stone on a point, or clears it with QS_EMPTY; chooses who moves. Either call
 * makes the position the start of the game, so earlier moves can no longer be undone. */
QS_API qs_status qs_board_set_stone(qs_board *board, qs_point point, qs_colour colour);
QS_API qs_status qs_board_set_turn(qs_board *board, qs_colour colour);

/* Plays for the side to move. In Renju a forbidden point is accepted, and loses the game. In Go the
 * move may be QS_PASS, and what the rules ban is refused. */
QS_API qs_status qs_board_play(qs_board *board, qs_point point);
QS_API qs_status qs_board_undo(qs_board *board);

QS_API qs_colour qs_board_stone(const qs_board *board, qs_point point); /* off board: QS_EMPTY */
QS_API qs_colour qs_board_turn(const qs_board *board);
QS_API qs_result qs_board_result(const qs_board *board);

/* Lists the moves of the side to move, in rising order and then Go's pass, and returns how many.
 * There are none unless the result is QS_PLAYING, nor after QS_MAX_GO_MOVES moves of Go. Renju's
 * forbidden points are left out, unless every empty point is one, since Black must then still move,
 * and lose. */
QS_API int32_t qs_board_legal_moves(const qs_board *board, qs_point moves[QS_POINT_LIMIT]);

/* A hash of the position: its rules, size and k, its stones, the side to move, and a point that
 * simple ko forbids. The komi, the prisoners and the moves that led here are no part of it. So in
 * Go it does not tell whether the last move was a pass, or what superko forbids. */
QS_API uint64_t qs_board_hash(const qs_board *board);

/* A key that a position shares with its mirror images and rotations: the least of their hashes.
 * *symmetry gets the first one that has it, unless it is null. Hashes and keys are the same on
 * every machine and in every release, so they can be stored; docs/c-api.md defines them. */
QS_API uint64_t qs_board_key(const qs_board *board, int32_t *symmetry);

/* Where a symmetry takes a point, and where it brought one from. A symmetry is the sum of 1 to
 * mirror the columns, 2 to mirror the rows, and on a square board 4 to exchange them after that.
 * QS_PASS stays as it is. A point or a symmetry that the board does not have gives QS_NO_POINT. */
QS_API qs_point qs_board_map_point(const qs_board *board, int32_t symmetry, qs_point point);
QS_API qs_point qs_board_unmap_point(const qs_board *board, int32_t symmetry, qs_point point);

/* The moves since the start. An index out of range gives QS_NO_POINT. */
QS_API int32_t qs_board_move_count(const qs_board *board);
QS_API qs_point qs_board_move(const qs_board *board, int32_t index);

/* Why Renju forbids Black an empty point, whoever is to move. Otherwise QS_NO_FOUL. */
QS_API qs_foul qs_board_foul(const qs_board *board, qs_point point);

/* Go: plays for either colour, as records and GTP do. A lenient move may break the rules on ko,
 * repetition and suicide. */
QS_API qs_status qs_board_play_as(qs_board *board, qs_colour colour, qs_point point, bool lenient);

/* Go: what decides the count besides the stones. Until the komi is set, it is the rules' usual one,
 * or 0.5 with a handicap. The handicap places no stones; it sets White's compensation under the
 * rules that give one. */
QS_API qs_status qs_board_set_komi(qs_board *board, int32_t hundredths);
QS_API qs_status qs_board_set_handicap(qs_board *board, int32_t stones);
QS_API qs_status qs_board_set_rules(qs_board *board, qs_rules rules); /* among those of Go */
QS_API int32_t qs_board_komi(const qs_board *board);
QS_API int32_t qs_board_handicap(const qs_board *board);
QS_API int32_t qs_board_captures(const qs_board *board, qs_colour captor);

/* Go: rules that need be no named set. The board is then described by the nearest name, which
 * qs_board_hash also goes by. The second call gives null for a row game. */
QS_API qs_status qs_board_set_rule_parts(qs_board *board, const qs_rule_parts *parts);
QS_API const qs_rule_parts *qs_board_rule_parts(const qs_board *board);

/* Go: sets the handicap that the first moves show, for a game that does not state it. That is the
 * `set_up` black stones, or with none a run of Black's moves, if the sides then take turns.
 * Otherwise a position is being entered, and there is no handicap. */
QS_API qs_status qs_board_infer_handicap(qs_board *board, int32_t set_up);

/* Go: the dead stones that the players have agreed on, which a scorer then takes as given. Each
 * stone stands for its chain. Any move, undo or set-up of stones withdraws the agreement, as does a
 * count of QS_NOT_AGREED. The second call gives that or the count; its list may be null. */
#define QS_NOT_AGREED (-1)
QS_API qs_status qs_board_set_dead(qs_board *board, const qs_point *stones, int32_t count);
QS_API int32_t qs_board_dead(const qs_board *board, qs_point stones[QS_POINT_LIMIT]);

/* Go: a set-up, as above, of how many stones a side has taken. Other set-ups keep that. */
QS_API qs_status qs_board_set_captures(qs_board *board, qs_colour captor, int32_t stones);

/* Go: sets up 2 to 9 black stones on the fixed handicap points of an empty board, sets the
 * handicap, and gives White the move. */
QS_API qs_status qs_board_place_handicap(qs_board *board, int32_t stones);

/* Lists the points that a drawing of the board marks with a dot, and returns how many. They are
 * Go's fixed handicap points: nine if both sides are odd and at least 19, five on smaller boards
 * with odd sides, four if a side is even or 7, and none if one is shorter. */
QS_API int32_t qs_board_star_points(const qs_board *board, qs_point points[9]);

/* Reads one point such as "h8", in either case, after any white space and commas. Go skips the
 * letter I, writes upper case, and has "pass". Advances *text
 * past it, or on an error to where it starts. At the end of the text gives QS_NO_POINT. */
QS_API qs_status qs_board_read_point(const qs_board *board, const char **text, qs_point *point);

/* Reads a whole list as people type it: "h8i9", "H-8, I-9" or "1. Black h8 2. White i9". *first is
 * the colour that the list gives its first move, or QS_EMPTY. After an error *text is where it
 * starts, and *count the moves before it. Only playing them tells whether they are legal. */
QS_API qs_status qs_board_read_moves(const qs_board *board, const char **text, qs_point *moves,
                                     int32_t most, int32_t *count, qs_colour *first);

/* Writes a point's name, or "-" if it is not on the board, and returns `name`. */
#define QS_POINT_NAME_SIZE 8
QS_API const char *qs_board_point_name(const qs_board *board, qs_point point,
                                       char name[QS_POINT_NAME_SIZE]);

#endif
