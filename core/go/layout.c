#include "go/layout.h"

void qs_layout_init(go_layout *layout, int width, int height, const point_set stones[2])
{
    layout->board = qs_set_rectangle(width, height);
    layout->stones[QS_BLACK] = stones[QS_BLACK];
    layout->stones[QS_WHITE] = stones[QS_WHITE];
    qs_layout_set_dead(layout, &(point_set){0});
}

void qs_layout_set_dead(go_layout *layout, const point_set *dead)
{
    layout->dead = *dead;
    point_set open = layout->board, reach[2];
    for (int colour = QS_BLACK; colour <= QS_WHITE; colour++) {
        layout->living[colour] = qs_set_minus(&layout->stones[colour], dead);
        open = qs_set_minus(&open, &layout->living[colour]);
    }
    for (int colour = QS_BLACK; colour <= QS_WHITE; colour++) {
        point_set border = qs_set_touching(&layout->living[colour], &open);
        reach[colour] = qs_set_flood(&border, &open);
    }
    layout->neutral = open;
    for (int colour = QS_BLACK; colour <= QS_WHITE; colour++) {
        layout->enclosed[colour] = qs_set_minus(&reach[colour], &reach[opponent(colour)]);
        layout->neutral = qs_set_minus(&layout->neutral, &layout->enclosed[colour]);
    }
}
