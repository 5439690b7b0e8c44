/* Records of Go, one a line. */
#ifndef QS_TRAIN_GO_ARCHIVE_H
#define QS_TRAIN_GO_ARCHIVE_H

#include "rules/go_game.h"

typedef struct recorded_result {
    qs_result winner; /* QS_PLAYING if none is given, or if time or a forfeit decided it */
    bool is_counted;
    int lead; /* Black's, in hundredths */
} recorded_result;

/* Plays the record to its end. False if it is no legal game of Go. */
bool archive_read(const char *line, size_t length, go_game *game, recorded_result *result);

#endif
