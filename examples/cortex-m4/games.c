/* Plays a game of Gomoku and scores one of Go, in one static block and with no C library. */
#include "games.h"

#include <quinstone/engine.h>
#include <quinstone/score.h>

enum { TABLE_BYTES = 4096, NODES_PER_MOVE = 3000 };

/* The two jobs take turns in it: a board, and after it an engine or a scorer. A 64-bit host's
 * pointers take more room. */
static char memory[sizeof(void *) == 4 ? 52 << 10 : 58 << 10];

void print_number(int number)
{
    if (number < 0)
        print("-");
    number = number < 0 ? -number : number;
    if (number >= 10)
        print_number(number / 10);
    print((char[]){(char)('0' + number % 10), '\0'});
}

static void print_point(const qs_board *board, qs_point point)
{
    char name[QS_POINT_NAME_SIZE];
    print(" ");
    print(qs_board_point_name(board, point, name));
}

/* Stones of no colour are moves. */
static qs_status place(qs_board *board, const char *points, qs_colour colour)
{
    qs_status status = QS_OK;
    for (qs_point point; *points && status == QS_OK;)
        if ((status = qs_board_read_point(board, &points, &point)) == QS_OK)
            status = colour == QS_EMPTY ? qs_board_play(board, point)
                                        : qs_board_set_stone(board, point, colour);
    return status;
}

static qs_status play_gomoku(void)
{
    size_t board_size = qs_board_size(NULL), engine_size = qs_engine_size(NULL) + TABLE_BYTES;
    qs_board *board;
    qs_engine *engine;
    if (board_size + engine_size > sizeof memory)
        return QS_ERROR_MEMORY;
    qs_status status = qs_board_init(memory, board_size, NULL, &board);
    if (status == QS_OK)
        status = qs_engine_init(memory + board_size, engine_size, NULL, &engine);
    if (status == QS_OK)
        status = place(board, "h8 j10 k7", QS_EMPTY);

    print("Gomoku: h8 j10 k7");
    qs_request request = {.struct_size = sizeof request, .nodes = NODES_PER_MOVE};
    while (status == QS_OK && qs_board_result(board) == QS_PLAYING) {
        const qs_report *report;
        if ((status = qs_engine_search(engine, board, &request, &report)) != QS_OK)
            break;
        print_point(board, report->lines[0]->moves[0]);
        status = qs_board_play(board, report->lines[0]->moves[0]);
    }
    print("\n");
    return status;
}

static void print_score(const qs_board *board, const qs_score *score)
{
    print("Go, dead:");
    for (qs_point point = 0; point < QS_POINT(0, qs_board_describe(board)->height); point++)
        if (score->marks[point] & QS_MARK_DEAD)
            print_point(board, point);
    print("\nBlack's lead in hundredths: ");
    print_number(score->lead);
    print("\nconfidence of each group:");
    for (int i = 0; i < score->group_count; i++) {
        print(" ");
        print_number(score->groups[i]->confidence);
    }
    print("\n");
}

/* The game of examples/finished.sgf. */
static qs_status score_go(void)
{
    static const char *const points[] = {
        [QS_BLACK] = "B9 A8 B8 C8 G9 G8 G7 D7 E7 F7 J7 F6 F5 H4 F4 E3 F3 E1 D2 E2 B3 H2",
        [QS_WHITE] = "D9 F9 D8 E8 F8 A7 B7 C7 C6 D6 E6 E5 B5 D4 E4 C3 D3 C2 C1 G2 B2",
        [QS_EMPTY] = "D1 pass pass",
    };
    qs_board_options options = {.struct_size = sizeof options, .rules = QS_JAPANESE, .width = 9};
    size_t board_size = qs_board_size(&options);
    qs_board *board;
    qs_scorer *scorer;
    const qs_score *score;
    qs_status status = qs_board_init(memory, board_size, &options, &board);
    for (qs_colour colour = QS_BLACK; colour <= QS_EMPTY && status == QS_OK; colour++)
        status = place(board, points[colour], colour);
    if (status == QS_OK)
        status = qs_scorer_init(memory + board_size, sizeof memory - board_size, &scorer);
    if (status == QS_OK)
        status = qs_scorer_score(scorer, board, NULL, &score);
    if (status == QS_OK)
        print_score(board, score);
    return status;
}

bool play_and_score(void)
{
    qs_status status = play_gomoku();
    if (status == QS_OK)
        status = score_go();
    if (status != QS_OK)
        print(qs_status_text(status));
    return status == QS_OK;
}
