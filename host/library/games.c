#include "host/library/games.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/checksum.h"
#include "base/random.h"
#include "base/symmetry.h"
#include "host/record_text.h"

enum { ID_BYTES = 4 };

typedef struct played_move {
    int64_t position;
    uint32_t game;
    int16_t move;
    int16_t winner;
} played_move;

int winner_of_game(const qs_record *record, const qs_board *end)
{
    char result[8];
    qs_record_text(record, 0, "RE", result, sizeof result);
    if (result[1] == '+' && *result && strchr("BWbw", *result))
        return strchr("Bb", *result) ? QS_BLACK : QS_WHITE;
    if (!strcmp(result, "0") || !strcasecmp(result, "draw") || qs_board_result(end) == QS_DRAWN)
        return QS_EMPTY;
    return qs_board_result(end) == QS_BLACK_WON   ? QS_BLACK
           : qs_board_result(end) == QS_WHITE_WON ? QS_WHITE
                                                  : NO_RESULT;
}

/* The next node of the main line that has a move. Null at its end, or where stones are set up. */
static const qs_record_node *next_played(const qs_record *record, const qs_record_node *node)
{
    while (node->first_child && !node_sets_up(record, node->first_child))
        if ((node = qs_record_node_at(record, node->first_child))->colour != QS_EMPTY)
            return node;
    return NULL;
}

static const qs_record_node *start_of(const qs_record *record)
{
    return qs_record_node_at(record, qs_record_node_after(record, 0));
}

int64_t game_fingerprint(const qs_record *record, const qs_board *start)
{
    static const char names[][3] = {"PB", "PW", "EV", "RO", "DT", "TI", "RE"};
    uint64_t least = UINT64_MAX, settings = qs_board_key(start, NULL);
    const qs_board_options *size = qs_board_describe(start);
    for (int symmetry = 0; symmetry < symmetry_count(size->width, size->height); symmetry++) {
        uint64_t hash = settings;
        for (const qs_record_node *node = start_of(record); (node = next_played(record, node));)
            hash = hash_of(hash + (uint64_t)(2 * qs_board_map_point(start, symmetry, node->move) +
                                             node->colour));
        least = hash < least ? hash : least;
    }
    for (int i = 0; i < COUNT_OF(names); i++) {
        char text[256];
        qs_record_text(record, 0, names[i], text, sizeof text);
        for (size_t at = 0; !at || text[at - 1]; at++)
            least = hash_of(least + (uint8_t)text[at]);
    }
    return (int64_t)least;
}

static void hold_move(library *self, const keyed_position *at, qs_point move, int64_t game,
                      int winner)
{
    if (self->played_count == self->played_size) {
        played_move *more = realloc(self->played, (2 * self->played_size + 1024) * sizeof *more);
        if (!library_allocated(self, more))
            return;
        self->played = more;
        self->played_size = 2 * self->played_size + 1024;
    }
    self->played[self->played_count++] =
        (played_move){position_filed(at).key, (uint32_t)game,
                      (int16_t)position_stored_move(at, move), (int16_t)winner};
}

static bool insert_game(library *self, const qs_record *record, int64_t fingerprint, int winner)
{
    if (library_next_row(self, library_query(self, "SELECT 1 FROM games WHERE fingerprint = ?", "k",
                                             fingerprint)))
        return false;
    char *texts[] = {node_text(record, 0, "PB"), node_text(record, 0, "PW"),
                     node_text(record, 0, "EV"), node_text(record, 0, "DT"),
                     library_allocated(self, record_sgf(record))};
    int added = library_change(
        self, library_query(self, "INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, nullif(?, 3), ?)",
                            "kssssis", fingerprint, texts[0], texts[1], texts[2], texts[3], winner,
                            texts[4]));
    for (int i = 0; i < COUNT_OF(texts); i++)
        free(texts[i]);
    return added;
}

/* A game that passes may meet a position twice, and counts there only once. */
bool library_add_game(library *self, qs_record *record, const qs_board *start, const qs_board *end)
{
    int winner = winner_of_game(record, end), passes = 0;
    if (!insert_game(self, record, game_fingerprint(record, start), winner))
        return false;
    int64_t id = sqlite3_last_insert_rowid(self->connection);
    keyed_position at = position_of(start);
    library_count_board(self, &at.game);
    for (const qs_record_node *node = start_of(record);
         passes < 2 && (node = next_played(record, node));) {
        if (node->move != QS_PASS && !position_is_empty_at(&at, node->move))
            break;
        at.turn = node->colour;
        hold_move(self, &at, node->move, id, winner);
        position_play(&at, node->move);
        passes = node->move == QS_PASS ? passes + 1 : 0;
    }
    if (passes < 2)
        hold_move(self, &at, QS_NO_POINT, id, winner);
    return true;
}

static int compare_played(const void *left, const void *right)
{
    const played_move *a = left, *b = right;
    return a->position != b->position ? (a->position > b->position) - (a->position < b->position)
           : a->move != b->move       ? a->move - b->move
                                      : (a->game > b->game) - (a->game < b->game);
}

static void add_counts(library *self, int64_t position, qs_point move, const int *wins,
                       const uint8_t *ids, int count)
{
    library_change(self, library_query(self,
                                       "INSERT INTO moves VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON "
                                       "CONFLICT DO UPDATE SET black_wins = black_wins + ?3,"
                                       " white_wins = white_wins + ?4, draws = draws + ?5, games = "
                                       "CAST(games || ?6 AS BLOB) WHERE length(?6)",
                                       "kiiiib", position, move, wins[QS_BLACK], wins[QS_WHITE],
                                       wins[QS_EMPTY], ids, ID_BYTES * count));
}

/* In the order of the index, so that each of its pages is visited once. */
void library_file_moves(library *self)
{
    size_t count = self->played_count;
    uint8_t *ids = count ? library_allocated(self, malloc(ID_BYTES * count)) : NULL;
    if (ids)
        qsort(self->played, count, sizeof *self->played, compare_played);
    for (size_t first = 0, end = 0; ids && first < count; first = end) {
        const played_move *move = &self->played[first];
        int wins[NO_RESULT + 1] = {0};
        for (; end < count && self->played[end].position == move->position &&
               self->played[end].move == move->move;
             end++) {
            wins[self->played[end].winner]++;
            put_little_endian(ids + ID_BYTES * (end - first), self->played[end].game, ID_BYTES);
        }
        add_counts(self, move->position, move->move, wins, ids, (int)(end - first));
    }
    free(ids);
    self->played_count = 0;
}

void library_link(library *self, const keyed_position *at, qs_point move)
{
    add_counts(self, position_filed(at).key, position_stored_move(at, move), (int[NO_RESULT]){0},
               (const uint8_t *)"", 0);
}

void library_count_board(library *self, const qs_board_options *board)
{
    library_change(
        self,
        library_query(
            self,
            "INSERT INTO boards VALUES (?, ?, ?, ?, 1) ON CONFLICT DO UPDATE SET uses = uses + 1",
            "iiii", board->rules, board->width, board->height, board->k));
}

bool library_usual_board(library *self, qs_board_options *board)
{
    sqlite3_stmt *row =
        library_query(self, "SELECT rules, width, height, k FROM boards ORDER BY uses DESC", "");
    if (!library_next_row(self, row))
        return false;
    qs_board_options usual = {sizeof usual, sqlite3_column_int(row, 0), sqlite3_column_int(row, 1),
                              sqlite3_column_int(row, 2), sqlite3_column_int(row, 3)};
    if (QS_IS_GO(usual.rules) || !qs_board_size(&usual))
        return false;
    *board = usual;
    return true;
}

bool name_matches(const char *name, const char *pattern)
{
    for (size_t length; *(pattern += strspn(pattern, " ,")); pattern += length) {
        length = strcspn(pattern, " ,");
        const char *at = name;
        /* Only whole words count, so that Li is not Lin. */
        while (*(at += strspn(at, " ,")) &&
               (strcspn(at, " ,") != length || strncasecmp(at, pattern, length) != 0))
            at += strcspn(at, " ,");
        if (!*at)
            return false;
    }
    return true;
}

/* By id: 0 unless the game is the player's, and then 1 more than its winner. Null for all games. */
static uint8_t *games_of(library *self, const char *player, int64_t *last_id)
{
    if (!player)
        return NULL;
    sqlite3_stmt *rows = library_query(self, "SELECT max(id) FROM games", "");
    *last_id = library_next_row(self, rows) ? sqlite3_column_int64(rows, 0) : 0;
    uint8_t *marks = library_allocated(self, calloc((size_t)*last_id + 1, 1));
    rows = library_query(self, "SELECT id, black, white, coalesce(winner & 3, 3) FROM games", "");
    while (library_next_row(self, rows))
        if (sqlite3_column_int64(rows, 0) >= 0 && (name_matches(column_text(rows, 1), player) ||
                                                   name_matches(column_text(rows, 2), player)))
            marks[sqlite3_column_int64(rows, 0)] = (uint8_t)(1 + sqlite3_column_int(rows, 3));
    return marks;
}

static sqlite3_stmt *rows_at(library *self, const keyed_position *at)
{
    return library_query(
        self, "SELECT move, black_wins, white_wins, draws, games FROM moves WHERE position = ?",
        "k", position_filed(at).key);
}

static int compare_ids(const void *left, const void *right)
{
    const int64_t *a = left, *b = right;
    return (*a > *b) - (*a < *b);
}

game_list library_games_at(library *self, const keyed_position *at, const char *player)
{
    int64_t last_id = 0;
    uint8_t *marks = games_of(self, player, &last_id);
    game_list list = {0};
    for (sqlite3_stmt *rows = rows_at(self, at); library_next_row(self, rows);) {
        const uint8_t *ids = sqlite3_column_blob(rows, 4);
        size_t count = (size_t)sqlite3_column_bytes(rows, 4) / ID_BYTES;
        int64_t *more =
            library_allocated(self, realloc(list.ids, (list.count + count + 1) * sizeof *more));
        list.ids = more ? more : list.ids;
        for (size_t i = 0; more && i < count; i++) {
            int64_t id = (int64_t)little_endian(ids + ID_BYTES * i, ID_BYTES);
            if (!marks || (id <= last_id && marks[id]))
                more[list.count++] = id;
        }
    }
    free(marks);
    if (list.count)
        qsort(list.ids, list.count, sizeof *list.ids, compare_ids);
    return list;
}

int library_moves_at(library *self, const keyed_position *at, const char *player,
                     move_counts *moves)
{
    int64_t last_id = 0;
    uint8_t *marks = games_of(self, player, &last_id);
    int count = 0;
    for (sqlite3_stmt *rows = rows_at(self, at);
         count < MAX_KNOWN_MOVES && library_next_row(self, rows);) {
        qs_point stored = sqlite3_column_int(rows, 0);
        const uint8_t *ids = sqlite3_column_blob(rows, 4);
        int listed = sqlite3_column_bytes(rows, 4) / ID_BYTES;
        move_counts move = {position_unmap(at, stored)};
        for (int i = listed; i-- && (marks || move.games < RECENT_GAMES);) {
            int64_t id = (int64_t)little_endian(ids + ID_BYTES * (size_t)i, ID_BYTES);
            if (marks && (id > last_id || !marks[id]))
                continue;
            if (move.games++ < RECENT_GAMES)
                move.recent[move.games - 1] = id;
            if (marks && marks[id] <= NO_RESULT)
                move.wins[marks[id] - 1]++;
        }
        for (int i = 0; i < NO_RESULT && !marks; i++)
            move.wins[i] = sqlite3_column_int(rows, 1 + i);
        move.games = marks ? move.games : listed;
        if (stored == QS_PASS || stored == QS_NO_POINT || position_is_empty_at(at, move.move))
            moves[count++] = move;
    }
    free(marks);
    return count;
}

bool library_game(library *self, int64_t id, stored_game *game)
{
    sqlite3_stmt *row = library_query(
        self,
        "SELECT black, white, event, date, sgf, coalesce(winner & 3, 3) FROM games WHERE id = ?",
        "k", id);
    if (!library_next_row(self, row))
        return false;
    *game = (stored_game){{column_text(row, 0), column_text(row, 1)},
                          column_text(row, 2),
                          column_text(row, 3),
                          column_text(row, 4),
                          sqlite3_column_int(row, 5)};
    return true;
}
