#include "cli/collection/summary.h"

#include <stdlib.h>
#include <string.h>

#include "cli/collection/games.h"
#include "cli/render/json.h"
#include "support/text.h"

enum { SHOWN_MISTAKES = 12 };

review_summary summary_start(const options *opts)
{
    return (review_summary){opts, 0, json_object(), json_object(), json_object()};
}

static const char *text_at(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static int number_at(const json_t *object, const char *key)
{
    return (int)json_integer_value(json_object_get(object, key));
}

static void count(json_t *row, const char *key, int more)
{
    json_object_set_new(row, key, json_integer(number_at(row, key) + more));
}

static json_t *row_of(json_t *table, const char *name)
{
    if (!json_object_get(table, name))
        json_object_set_new(table, name, json_pack("{s:s}", "name", name));
    return json_object_get(table, name);
}

/* A colour's earliest mistake, or null. */
static const json_t *first_mistake(const json_t *review, const char *colour)
{
    const json_t *first = NULL, *mistakes = json_object_get(review, "mistakes");
    for (size_t i = 0; i < json_array_size(mistakes); i++) {
        const json_t *each = json_array_get(mistakes, i);
        if (!strcmp(text_at(each, "colour"), colour) &&
            (!first || number_at(each, "number") < number_at(first, "number")))
            first = each;
    }
    return first;
}

static void add_side(json_t *row, const json_t *review, const char *colour)
{
    const char *winner = text_at(review, "winner");
    const json_t *mistakes = json_object_get(review, "mistakes"),
                 *first = first_mistake(review, colour);
    int counts[3] = {0};
    for (size_t i = 0; i < json_array_size(mistakes); i++) {
        const json_t *each = json_array_get(mistakes, i);
        bool is_own = !strcmp(text_at(each, "colour"), colour);
        counts[0] += is_own;
        counts[1] += is_own && json_is_true(json_object_get(each, "proven"));
        counts[2] += is_own && !strcmp(text_at(each, "verdict"), "misses-win");
    }
    count(row, "games", 1);
    count(row, "wins", !strcmp(winner, colour));
    count(row, "draws", !strcmp(winner, "draw"));
    count(row, "losses", *winner && strcmp(winner, colour) != 0 && strcmp(winner, "draw") != 0);
    count(row, "mistakes", counts[0]);
    count(row, "proven", counts[1]);
    count(row, "missed_wins", counts[2]);
    count(row, "games_with_mistakes", first != NULL);
    count(row, "first_mistakes_total", number_at(first, "number"));
}

/* The same mistake is known by the position that it leads to, in any orientation. */
static void add_mistake(review_summary *self, const json_t *review, const json_t *mistake,
                        const char *name)
{
    if (!mistake)
        return;
    char *key = format_text("%s %s", text_at(mistake, "key"), name);
    json_t *row = row_of(self->mistakes, key);
    free(key);
    if (!number_at(row, "games")) {
        json_t *moves = json_array();
        for (int number = 1; number < number_at(mistake, "number"); number++)
            json_array_append(
                moves,
                json_object_get(
                    json_array_get(json_object_get(review, "positions"), (size_t)number), "move"));
        json_object_update_new(
            row, json_pack("{s:s, s:o, s:O?, s:O?, s:O?, s:O?, s:O?, s:[]}", "name", name, "moves",
                           moves, "number", json_object_get(mistake, "number"), "move",
                           json_object_get(mistake, "move"), "better",
                           json_object_get(json_object_get(mistake, "better"), "move"), "proven",
                           json_object_get(mistake, "proven"), "text",
                           json_object_get(mistake, "text"), "where"));
    }
    count(row, "games", 1);
    json_array_append_new(json_object_get(row, "where"),
                          json_pack("{s:s, s:i}", "file", text_at(review, "file"), "index",
                                    number_at(review, "index")));
}

void summary_add(review_summary *self, const json_t *review)
{
    const json_t *opening = json_object_get(review, "opening");
    self->games++;
    for (qs_colour side = QS_BLACK; side <= QS_WHITE; side++) {
        const char *colour = colour_key(side), *name = text_at(review, colour);
        if (!is_selected_side(self->opts, name))
            continue;
        name = *name ? name : "(no name)";
        char label[96];
        snprintf(label, sizeof label, "%s%s%s, as %s",
                 json_is_object(opening) ? text_at(opening, "code") : "other",
                 json_is_object(opening) ? " " : "", text_at(opening, "name"), colour);
        add_side(row_of(self->players, name), review, colour);
        if (strcmp(text_at(review, "game"), "gomoku") == 0)
            add_side(row_of(self->openings, label), review, colour);
        add_mistake(self, review, first_mistake(review, colour), name);
    }
}

static void print_line(char *text)
{
    make_printable(text);
    puts(text);
    free(text);
}

void print_reviewed_game(const options *opts, const json_t *review)
{
    const char *black = text_at(review, "black"), *white = text_at(review, "white"),
               *winner = text_at(review, "winner");
    const char *opening = text_at(json_object_get(review, "opening"), "code");
    print_line(format_text("%s, game %d: %s - %s%s%s%s", text_at(review, "file"),
                           number_at(review, "index"), *black ? black : "?", *white ? white : "?",
                           !*winner         ? ""
                           : *winner == 'b' ? ", 1-0"
                           : *winner == 'w' ? ", 0-1"
                                            : ", drawn",
                           *opening ? ", " : "", opening));
    for (qs_colour side = QS_BLACK; side <= QS_WHITE; side++) {
        const json_t *first = first_mistake(review, colour_key(side));
        if (first && is_selected_side(opts, side == QS_BLACK ? black : white))
            print_line(format_text("  %s", text_at(first, "text")));
    }
}

static int compare_rows(const void *left, const void *right)
{
    const json_t *a = *(json_t *const *)left, *b = *(json_t *const *)right;
    int order = number_at(b, "games") - number_at(a, "games");
    order = order ? order : number_at(a, "number") - number_at(b, "number");
    order = order ? order : strcmp(text_at(a, "name"), text_at(b, "name"));
    return order ? order : number_at(a, "order") - number_at(b, "order");
}

/* A table as a list, with the most games first. Takes the table. */
static json_t *sorted(json_t *table)
{
    json_t **rows = allocated(calloc(json_object_size(table) + 1, sizeof(json_t *))),
           *list = json_array();
    size_t size = 0;
    for (void *at = json_object_iter(table); at; at = json_object_iter_next(table, at)) {
        rows[size] = json_object_iter_value(at);
        count(rows[size], "order", (int)size);
        size++;
    }
    qsort(rows, size, sizeof(json_t *), compare_rows);
    for (size_t i = 0; i < size; i++) {
        int games = number_at(rows[i], "games_with_mistakes");
        if (json_object_get(rows[i], "games_with_mistakes"))
            json_object_set_new(
                rows[i], "first_mistake",
                games ? json_real((double)number_at(rows[i], "first_mistakes_total") / games)
                      : json_null());
        json_object_del(rows[i], "first_mistakes_total");
        json_object_del(rows[i], "order");
        json_array_append(list, rows[i]);
    }
    free(rows);
    json_decref(table);
    return list;
}

/* The name comes last, as its width on a screen is not known. */
static void print_table(const char *title, const json_t *rows)
{
    if (json_array_size(rows))
        printf("\ngames  won drawn lost  mistakes proven missed wins  first at  %s\n", title);
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i), *first = json_object_get(row, "first_mistake");
        char move[16] = "-";
        if (json_is_real(first))
            snprintf(move, sizeof move, "%.1f", json_real_value(first));
        print_line(format_text("%5d %4d %5d %4d  %8d %6d %11d  %8s  %s", number_at(row, "games"),
                               number_at(row, "wins"), number_at(row, "draws"),
                               number_at(row, "losses"), number_at(row, "mistakes"),
                               number_at(row, "proven"), number_at(row, "missed_wins"), move,
                               text_at(row, "name")));
    }
}

static void print_mistakes(const json_t *rows)
{
    for (size_t i = 0; i < json_array_size(rows) && i < SHOWN_MISTAKES; i++) {
        const json_t *row = json_array_get(rows, i), *moves = json_object_get(row, "moves");
        int games = number_at(row, "games");
        if (!i)
            puts("\nFirst mistakes, the most repeated and then the earliest:");
        print_line(format_text("  %s, in %d game%s: %s", text_at(row, "name"), games,
                               games == 1 ? "" : "s", text_at(row, "text")));
        printf("    after:");
        for (size_t ply = 0; ply < json_array_size(moves); ply++)
            printf(" %s", json_is_string(json_array_get(moves, ply))
                              ? excerpt_of(json_string_value(json_array_get(moves, ply))).text
                              : "?");
        putchar('\n');
    }
}

void summary_finish(review_summary *self, bool is_shown, bool is_incomplete)
{
    json_t *players = sorted(self->players), *openings = sorted(self->openings),
           *mistakes = sorted(self->mistakes);
    json_t *all =
        json_pack("{s:i, s:o, s:o, s:o, s:b}", "games", self->games, "by_player", players,
                  "by_opening", openings, "first_mistakes", mistakes, "incomplete", is_incomplete);
    if (self->opts->json || !is_shown) {
        (is_shown ? print_json : json_decref)(all);
        return;
    }
    printf("%s%d game%s reviewed.\n", self->games ? "\n" : "", self->games,
           self->games == 1 ? "" : "s");
    print_table("player", players);
    print_table("opening", openings);
    print_mistakes(mistakes);
    if (is_incomplete)
        puts(self->opts->save
                 ? "Incomplete: the same command goes on from here."
                 : "Incomplete. With --save, a review can go on after an interruption.");
    json_decref(all);
}
