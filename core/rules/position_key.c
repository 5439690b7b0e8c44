#include "rules/position_key.h"

#include "base/symmetry.h"

uint64_t qs_key_of_settings(const qs_board_options *options, int turn)
{
    const int bytes[] = {1, options->rules, options->width, options->height, options->k, turn};
    uint64_t word = 0;
    for (int i = 0; i < COUNT_OF(bytes); i++)
        word = word << 8 | (uint64_t)bytes[i];
    return hash_of(word);
}

uint64_t qs_position_key(const qs_board *board, int symmetry)
{
    int width = board->options.width, height = board->options.height;
    const go_game *go = board->go;
    uint64_t key = qs_key_of_settings(&board->options, board_turn(board));
    for (int y = 0; y < height; y++) {
        for (int point = QS_POINT(0, y); point < QS_POINT(width, y); point++) {
            int stone = board_stone(board, point);
            bool is_ko = go && go_retakes_ko(&go->board, cell_of(point), go->turn);
            if (stone != QS_EMPTY || is_ko)
                key ^= key_of_point(symmetry_apply(symmetry, point, width, height),
                                    is_ko ? KO_CODE : stone);
        }
    }
    return key;
}
