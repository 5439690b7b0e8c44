/* What an SGF tree says about a game of Go. */
#ifndef QS_RECORD_SGF_GO_H
#define QS_RECORD_SGF_GO_H

#include "record/sgf.h"
#include "rules/go_game.h"

/* These behave as qs_record_options and qs_record_replay. `replay` is not null. */
qs_status qs_sgf_go_options(const sgf_tree *tree, const qs_replay *replay,
                            qs_board_options *options);
qs_status qs_sgf_go_replay(const sgf_tree *tree, const qs_replay *replay, go_game *game);

#endif
