/* What the library says of a position: a verdict, a mark, a comment, and labels on its points. All
 * of it needs a transaction. Each function that writes tells whether anything is new. */
#ifndef QS_HOST_LIBRARY_ENTRIES_H
#define QS_HOST_LIBRARY_ENTRIES_H

#include "host/library/database.h"
#include "host/library/position.h"

enum { MAX_STORED_LINE = 64, MAX_ESTIMATE = 20000 };
enum { UNKNOWN_DISTANCE = 29000 }; /* the score of a win whose length nobody gave */
typedef enum score_bound { NO_SCORE, UPPER_BOUND, LOWER_BOUND, EXACT_SCORE } score_bound;

/* For the side to move. */
typedef struct library_verdict {
    qs_proof result;
    bool is_own; /* our engine's; a result from anywhere else is only a claim */
    int score, depth;
    score_bound bound;
    int length;
    qs_point line[MAX_STORED_LINE];
} library_verdict;

static inline bool verdict_is_proof(const library_verdict *verdict)
{
    return verdict->result && verdict->is_own;
}

static inline bool verdict_exists(const library_verdict *verdict)
{
    return verdict->result || verdict->bound;
}

library_verdict verdict_of_line(const qs_line *line);

/* The line points into the verdict. Only a proof is `proven`. */
qs_line verdict_line(const library_verdict *verdict);

/* A move's verdict, from that of the position after it; and the reverse. */
library_verdict verdict_before(const library_verdict *after, qs_point move);
library_verdict verdict_after(const library_verdict *before);

/* A proof beats a claim, and that an estimate. Then the shorter win counts, or the deeper search.
 */
bool verdict_improves_on(const library_verdict *verdict, const library_verdict *old);

/* Marks are on the move that leads to a position. The first two are as in Yixin's databases. */
enum { NO_MARK, ALWAYS_PLAY = '!', NEVER_PLAY = 'x', MARKED = '*' };

typedef struct library_entry {
    library_verdict verdict;
    int mark;
    const char *comment; /* lasts until the next look-up, and is never null */
} library_entry;

/* False, with an empty entry, if there is none. */
bool library_entry_at(library *self, const keyed_position *at, library_entry *entry);

/* Whether a position has an entry, or moves. */
bool library_knows(library *self, const keyed_position *at);

bool library_add_position(library *self, const keyed_position *at);
bool library_remove_position(library *self, const keyed_position *at);

/* The first keeps the better of two verdicts. */
bool library_offer_verdict(library *self, const keyed_position *at, const library_verdict *verdict);
bool library_set_verdict(library *self, const keyed_position *at, const library_verdict *verdict);
bool library_set_mark(library *self, const keyed_position *at, int mark);

/* The first adds a paragraph, unless the comment has it. */
bool library_add_comment(library *self, const keyed_position *at, const char *text);
bool library_set_comment(library *self, const keyed_position *at, const char *text);

/* An empty label is none. The text that is given back lasts until the next call. */
bool library_set_label(library *self, const keyed_position *at, qs_point move, const char *text);
const char *library_label(library *self, const keyed_position *at, qs_point move);

/* Lists the points that have a label, one of each set of mirror images. */
int library_labelled(library *self, const keyed_position *at, qs_point points[MAX_POINTS]);

/* Goes through every position that has an entry. The cursor starts as null. */
bool library_next_position(library *self, sqlite3_stmt **cursor, keyed_position *at);

#endif
