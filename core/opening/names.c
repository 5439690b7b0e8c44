#include "opening/names.h"

#include "base/symmetry.h"

#if !QS_SMALL

#define AT(letter, row) QS_POINT((letter) - 'a', (row)-1)
/* clang-format off */
#define DIRECT(letter, row) {AT('h', 8), AT('h', 9), AT(letter, row)}
#define INDIRECT(letter, row) {AT('h', 8), AT('i', 9), AT(letter, row)}

static const qs_named_opening openings[] = {
    {"D1", "Kansei", "寒星", DIRECT('h', 10)},
    {"D2", "Keigetsu", "渓月", DIRECT('i', 10)},
    {"D3", "Sosei", "疎星", DIRECT('j', 10)},
    {"D4", "Kagetsu", "花月", DIRECT('i', 9)},
    {"D5", "Zangetsu", "残月", DIRECT('j', 9)},
    {"D6", "Ugetsu", "雨月", DIRECT('i', 8)},
    {"D7", "Kinsei", "金星", DIRECT('j', 8)},
    {"D8", "Shogetsu", "松月", DIRECT('h', 7)},
    {"D9", "Kyugetsu", "丘月", DIRECT('i', 7)},
    {"D10", "Shingetsu", "新月", DIRECT('j', 7)},
    {"D11", "Zuisei", "瑞星", DIRECT('h', 6)},
    {"D12", "Sangetsu", "山月", DIRECT('i', 6)},
    {"D13", "Yusei", "遊星", DIRECT('j', 6)},
    {"I1", "Chosei", "長星", INDIRECT('j', 10)},
    {"I2", "Kyogetsu", "峡月", INDIRECT('j', 9)},
    {"I3", "Kosei", "恒星", INDIRECT('j', 8)},
    {"I4", "Suigetsu", "水月", INDIRECT('j', 7)},
    {"I5", "Ryusei", "流星", INDIRECT('j', 6)},
    {"I6", "Ungetsu", "雲月", INDIRECT('i', 8)},
    {"I7", "Hogetsu", "浦月", INDIRECT('i', 7)},
    {"I8", "Rangetsu", "嵐月", INDIRECT('i', 6)},
    {"I9", "Gingetsu", "銀月", INDIRECT('h', 7)},
    {"I10", "Myojo", "明星", INDIRECT('h', 6)},
    {"I11", "Shagetsu", "斜月", INDIRECT('g', 7)},
    {"I12", "Meigetsu", "名月", INDIRECT('g', 6)},
    {"I13", "Suisei", "彗星", INDIRECT('f', 6)},
};
/* clang-format on */

const qs_named_opening *qs_named_opening_at(int index)
{
    return index >= 0 && index < COUNT_OF(openings) ? &openings[index] : NULL;
}

const qs_named_opening *qs_named_opening_of(const row_game *game)
{
    const row_grid *grid = &game->grid;
    bool starts_empty = game->empty_points + game->move_count == grid->width * grid->height;
    if (grid->k != 5 || game->move_count < 3 || !starts_empty ||
        grid->stones[game->moves[0]] != QS_BLACK)
        return NULL;
    int shift = QS_POINT(grid->width / 2, grid->height / 2) - AT('h', 8);
    for (const qs_named_opening *each = openings; each < openings + COUNT_OF(openings); each++) {
        for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
            bool matches = true;
            for (int i = 0; i < 3; i++)
                matches &=
                    symmetry_apply(symmetry, each->moves[i], DEFAULT_ROW_SIZE, DEFAULT_ROW_SIZE) +
                        shift ==
                    game->moves[i];
            if (matches)
                return each;
        }
    }
    return NULL;
}

#endif
