/* Opens a game of Go with a network from a file, such as one of KataGo's: go_network b10.bin.gz */
#include <errno.h>
#include <quinstone/quinstone.h>
#include <stdio.h>
#include <string.h>

static qs_status print_opening(const qs_network *network, qs_engine *engine, qs_board *board)
{
    qs_status status = qs_engine_set_weights(engine, network->bytes, network->size);
    qs_request request = {.struct_size = sizeof request, .nodes = 20};
    const qs_report *report;
    if (status == QS_OK)
        status = qs_engine_search(engine, board, &request, &report);
    char name[QS_POINT_NAME_SIZE];
    if (status == QS_OK)
        puts(qs_board_point_name(board, report->lines[0]->moves[0], name));
    return status;
}

int main(int argc, char **argv)
{
    if (argc != 2)
        return fputs("usage: go_network FILE\n", stderr), 2;
    const char *path = argv[1];

    const qs_network *network;
    qs_status status = qs_network_read(path, NULL, &network);
    if (status != QS_OK) {
        const char *cause = status == QS_ERROR_FILE ? strerror(errno) : qs_status_text(status);
        fprintf(stderr, "%s: %s\n", path, cause);
        return 1;
    }

    qs_board_options options = {
        .struct_size = sizeof options, .rules = QS_CHINESE, .width = 9, .height = 9};
    qs_board *board = NULL;
    qs_engine *engine = NULL;
    status = network->is_for_go ? qs_board_create(&options, &board) : QS_ERROR_UNSUPPORTED;
    if (status == QS_OK)
        status = qs_engine_create(0, NULL, &engine);
    if (status == QS_OK)
        status = print_opening(network, engine, board);
    if (status != QS_OK)
        fprintf(stderr, "%s\n", qs_status_text(status));

    qs_engine_destroy(engine);
    qs_board_destroy(board);
    qs_network_destroy(network);
    return status != QS_OK;
}
