/* Games of Go with labels on some of their positions, as shards keep them. */
#ifndef QS_TRAIN_GO_GAMES_H
#define QS_TRAIN_GO_GAMES_H

#include "go/net/input_planes.h"
#include "train/shards.h"

enum { MAX_LABELLED_MOVES = 500, MAX_LABELS = 32, LABELLED_MOVES = 12, WHOLE_SHARE = 1000 };

/* A move's surprisal is -ln(p), in these units. The highest stands for a p of zero. */
enum { SURPRISAL_PER_NAT = 16, NEVER_PLAYED = UINT8_MAX };

extern const shard_format go_shards;

/* The arrays by point go row by row from the bottom. */
typedef struct go_label {
    int16_t after;    /* so many moves */
    int16_t is_count; /* of a finished game, in place of the teacher's output */
    int16_t lead;     /* Black's, in tenths of area, without komi */
    int16_t win_rate; /* Black's, of WHOLE_SHARE */
    int16_t moves[LABELLED_MOVES], shares[LABELLED_MOVES]; /* the teacher's likeliest */
    int8_t ownership[MAX_POINTS + 1];                      /* Black's, in hundredths */

    /* Version 1 lacks these. Its win rates are for the game's own komi. */
    int16_t has_surprisals;
    int16_t extra_komi;                 /* that the teacher was told, in hundredths */
    uint8_t surprisals[MAX_POINTS + 2]; /* the whole policy, with the pass last */
} go_label;

/* The colours take turns. */
typedef struct labelled_game {
    uint64_t seed;
    qs_rules rules;
    int size;
    qs_result result;
    int komi, handicap, first_turn;
    bool is_by_people; /* or else its moves are not worth learning */
    point_set stones[2];
    int move_count, label_count;
    int16_t *moves;
    go_label *labels; /* in order */
} labelled_game;

/* The body lasts until the next call. */
void store_game(const labelled_game *game, stored_game *stored);

/* Allocates the moves and labels. False, with nothing to free, if the game makes no sense. */
bool restore_game(const stored_game *stored, labelled_game *game);
void free_game(const labelled_game *game);

/* False if a move is illegal. */
bool replay_go(const labelled_game *game, int moves, go_game *played);

#endif
