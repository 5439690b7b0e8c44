#include "host/library/entries.h"

#include <stdlib.h>
#include <string.h>

#include "base/checksum.h"
#include "base/symmetry.h"
#include "host/library/games.h"

enum { POINT_BYTES = 2, SETTINGS_BYTES = 5, WHITE_BIT = 1 << 15 };

library_verdict verdict_of_line(const qs_line *line)
{
    library_verdict verdict = {line->proven, true,        line->score,
                               line->depth,  EXACT_SCORE, min_int(line->length, MAX_STORED_LINE)};
    for (int i = 0; i < verdict.length; i++)
        verdict.line[i] = line->moves[i];
    return verdict;
}

qs_line verdict_line(const library_verdict *verdict)
{
    bool is_decided = verdict->result == QS_PROVEN_WIN || verdict->result == QS_PROVEN_LOSS;
    if (!verdict_is_proof(verdict))
        return (qs_line){verdict->line, verdict->length,
                         clamp_int(verdict->score, -MAX_ESTIMATE, MAX_ESTIMATE),
                         .depth = verdict->depth};
    return (qs_line){verdict->line,
                     verdict->length,
                     verdict->score,
                     verdict->result,
                     is_decided ? QS_SCORE_WIN - abs_int(verdict->score) : 0,
                     verdict->depth};
}

/* The same position's worth to the other side, so many plies sooner. */
static library_verdict reversed(const library_verdict *verdict, int plies)
{
    library_verdict other = {verdict->result, verdict->is_own, -verdict->score,
                             max_int(verdict->depth + plies, 0),
                             verdict->bound == UPPER_BOUND   ? LOWER_BOUND
                             : verdict->bound == LOWER_BOUND ? UPPER_BOUND
                                                             : verdict->bound};
    if (other.result == QS_PROVEN_WIN || other.result == QS_PROVEN_LOSS)
        other.result = QS_PROVEN_WIN + QS_PROVEN_LOSS - other.result;
    if (abs_int(other.score) > UNKNOWN_DISTANCE)
        other.score -= other.score > 0 ? plies : -plies;
    return other;
}

library_verdict verdict_before(const library_verdict *after, qs_point move)
{
    library_verdict before = reversed(after, 1);
    before.line[before.length++] = move;
    for (; before.length < min_int(after->length + 1, MAX_STORED_LINE); before.length++)
        before.line[before.length] = after->line[before.length - 1];
    return before;
}

library_verdict verdict_after(const library_verdict *before)
{
    library_verdict after = reversed(before, -1);
    for (; after.length < before->length - 1; after.length++)
        after.line[after.length] = before->line[after.length + 1];
    return after;
}

static int rank_of(const library_verdict *verdict)
{
    return verdict->result ? 2 + verdict->is_own : verdict->bound != NO_SCORE;
}

bool verdict_improves_on(const library_verdict *verdict, const library_verdict *old)
{
    if (rank_of(verdict) != rank_of(old))
        return rank_of(verdict) > rank_of(old);
    if (verdict->result)
        return abs_int(verdict->score) > abs_int(old->score) ||
               (verdict->score == old->score && verdict->length > old->length);
    return verdict->bound && verdict->depth > old->depth;
}

bool library_entry_at(library *self, const keyed_position *at, library_entry *entry)
{
    *entry = (library_entry){.comment = ""};
    sqlite3_stmt *row = library_query(self,
                                      "SELECT result, is_own, score, depth, bound, line, mark, "
                                      "comment FROM positions WHERE position = ?",
                                      "k", position_filed(at).key);
    if (!library_next_row(self, row))
        return false;
    library_verdict *verdict = &entry->verdict;
    *verdict =
        (library_verdict){sqlite3_column_int(row, 0) & 3, sqlite3_column_int(row, 1),
                          clamp_int(sqlite3_column_int(row, 2), INT16_MIN, INT16_MAX),
                          clamp_int(sqlite3_column_int(row, 3), INT16_MIN / 4, INT16_MAX / 4),
                          sqlite3_column_int(row, 4) & 3};
    const uint8_t *line = sqlite3_column_blob(row, 5);
    for (int count = min_int(sqlite3_column_bytes(row, 5) / POINT_BYTES, MAX_STORED_LINE);
         verdict->length < count; line += POINT_BYTES) {
        qs_point move = position_unmap(at, (qs_point)little_endian(line, POINT_BYTES));
        if (!position_is_empty_at(at, move))
            break;
        verdict->line[verdict->length++] = move;
    }
    entry->mark = sqlite3_column_int(row, 6);
    entry->comment = column_text(row, 7);
    return true;
}

bool library_knows(library *self, const keyed_position *at)
{
    return library_next_row(self, library_query(self,
                                                "SELECT 1 FROM positions WHERE position = ?1 UNION "
                                                "ALL SELECT 1 FROM moves WHERE position = ?1",
                                                "k", position_filed(at).key));
}

bool library_add_position(library *self, const keyed_position *at)
{
    filed_key filed = position_filed(at);
    uint8_t bytes[SETTINGS_BYTES + POINT_BYTES * MAX_POINTS] = {
        (uint8_t)at->game.rules, (uint8_t)at->game.width, (uint8_t)at->game.height,
        (uint8_t)at->game.k, (uint8_t)at->turn};
    int length = SETTINGS_BYTES;
    for (int colour = QS_BLACK; colour <= QS_WHITE; colour++) {
        int16_t points[MAX_POINTS];
        for (int i = 0, count = set_list(&at->stones[colour], at->game.height, points); i < count;
             i++, length += POINT_BYTES)
            put_little_endian(
                bytes + length,
                (uint16_t)(position_map(at, filed.symmetry, points[i]) + colour * WHITE_BIT),
                POINT_BYTES);
    }
    bool is_new = library_change(
        self, library_query(
                  self, "INSERT OR IGNORE INTO positions VALUES (?, ?, 0, 0, 0, 0, 0, NULL, 0, '')",
                  "kb", filed.key, bytes, length));
    if (is_new)
        library_count_board(self, &at->game);
    return is_new;
}

static bool read_position(const uint8_t *bytes, int length, keyed_position *at)
{
    if (length < SETTINGS_BYTES)
        return false;
    *at = (keyed_position){{sizeof at->game, bytes[0], bytes[1], bytes[2], bytes[3]}, bytes[4] & 1};
    if (QS_IS_GO(at->game.rules) || !at->game.width || !at->game.height || !at->game.k ||
        !qs_board_size(&at->game))
        return false;
    for (int i = SETTINGS_BYTES; i + POINT_BYTES <= length; i += POINT_BYTES) {
        int code = (int)little_endian(bytes + i, POINT_BYTES);
        if (!position_is_empty_at(at, code % WHITE_BIT))
            return false;
        position_toggle(at, code % WHITE_BIT, code / WHITE_BIT);
    }
    return true;
}

bool library_next_position(library *self, sqlite3_stmt **cursor, keyed_position *at)
{
    *cursor = *cursor ? *cursor : library_query(self, "SELECT stones FROM positions", "");
    if (!library_next_row(self, *cursor))
        return false;
    const uint8_t *bytes = sqlite3_column_blob(*cursor, 0);
    if (!read_position(bytes, sqlite3_column_bytes(*cursor, 0), at))
        library_fail(self, "a position in the library is damaged");
    return !*self->error;
}

bool library_remove_position(library *self, const keyed_position *at)
{
    int64_t key = position_filed(at).key;
    library_change(self, library_query(self, "DELETE FROM labels WHERE position = ?", "k", key));
    return library_change(
        self, library_query(self, "DELETE FROM positions WHERE position = ?", "k", key));
}

bool library_set_verdict(library *self, const keyed_position *at, const library_verdict *verdict)
{
    filed_key filed = position_filed(at);
    uint8_t line[POINT_BYTES * MAX_STORED_LINE];
    for (int i = 0; i < verdict->length; i++)
        put_little_endian(line + POINT_BYTES * (size_t)i,
                          (uint64_t)position_map(at, filed.symmetry, verdict->line[i]),
                          POINT_BYTES);
    library_add_position(self, at);
    return library_change(self,
                          library_query(self,
                                        "UPDATE positions SET result = ?, is_own = ?, score = ?, "
                                        "depth = ?, bound = ?, line = ? WHERE position = ?",
                                        "iiiiibk", verdict->result, verdict->is_own, verdict->score,
                                        verdict->depth, verdict->bound, line,
                                        POINT_BYTES * verdict->length, filed.key));
}

bool library_offer_verdict(library *self, const keyed_position *at, const library_verdict *verdict)
{
    library_entry old;
    library_entry_at(self, at, &old);
    return verdict_improves_on(verdict, &old.verdict) && library_set_verdict(self, at, verdict);
}

bool library_set_mark(library *self, const keyed_position *at, int mark)
{
    library_add_position(self, at);
    return library_change(
        self,
        library_query(self, "UPDATE positions SET mark = ?1 WHERE position = ?2 AND mark != ?1",
                      "ik", mark, position_filed(at).key));
}

bool library_add_comment(library *self, const keyed_position *at, const char *text)
{
    library_add_position(self, at);
    return *text &&
           library_change(
               self,
               library_query(
                   self,
                   "UPDATE positions SET comment = iif(comment = '', ?1, comment || char(10) || "
                   "?1) WHERE position = ?2"
                   " AND NOT instr(char(10) || comment || char(10), char(10) || ?1 || char(10))",
                   "sk", text, position_filed(at).key));
}

bool library_set_comment(library *self, const keyed_position *at, const char *text)
{
    library_add_position(self, at);
    return library_change(
        self, library_query(
                  self, "UPDATE positions SET comment = ?1 WHERE position = ?2 AND comment != ?1",
                  "sk", text, position_filed(at).key));
}

bool library_set_label(library *self, const keyed_position *at, qs_point move, const char *text)
{
    int64_t key = position_filed(at).key;
    qs_point stored = position_stored_move(at, move);
    if (!*text)
        return library_change(
            self, library_query(self, "DELETE FROM labels WHERE position = ? AND move = ?", "ki",
                                key, stored));
    library_add_position(self, at);
    return library_change(self, library_query(self,
                                              "INSERT INTO labels VALUES (?1, ?2, ?3) ON CONFLICT "
                                              "DO UPDATE SET text = ?3 WHERE text != ?3",
                                              "kis", key, stored, text));
}

const char *library_label(library *self, const keyed_position *at, qs_point move)
{
    sqlite3_stmt *row =
        library_query(self, "SELECT text FROM labels WHERE position = ? AND move = ?", "ki",
                      position_filed(at).key, position_stored_move(at, move));
    return library_next_row(self, row) ? column_text(row, 0) : "";
}

int library_labelled(library *self, const keyed_position *at, qs_point points[MAX_POINTS])
{
    sqlite3_stmt *rows = library_query(self, "SELECT move FROM labels WHERE position = ?", "k",
                                       position_filed(at).key);
    int count = 0;
    while (count < MAX_POINTS && library_next_row(self, rows)) {
        points[count] = position_unmap(at, sqlite3_column_int(rows, 0));
        count += position_is_empty_at(at, points[count]);
    }
    return count;
}
