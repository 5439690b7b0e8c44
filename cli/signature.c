#include "cli/signature.h"

#include "base/random.h"

typedef struct bench_position {
    qs_rules rules;
    int size;
    const char *moves;
} bench_position;

/* From the engine's own games. */
static const bench_position positions[SIGNATURE_POSITIONS] = {
    {QS_FREESTYLE, 15, "h11 i12 h14 h12 j12 g11 i11 f10"},
    {QS_FREESTYLE, 15, "l12 l13 n12 n10 l14 k11 k10 j12 j11 i12 l10 h10 h12 k9"},
    {QS_FREESTYLE, 15, "d4 c3 d3 d5 e6 g6 c5 e7 e3 f2 b6 a7 e4 f4 f5 d7 c7 c6 d9 e2"},
    {QS_FREESTYLE, 15,
     "d3 e4 e6 g6 d5 f7 e8 d4 c4 b5 c3 b3 c5 c6 e7 e9 f8 d6 g9 d8 c7 h10 i8 b4 b2 h8 g10 h9 h11 "
     "f9"},
    {QS_FREESTYLE, 20, "l3 m4 k5 j5 k6 l6 k7 k4 i8 k8 i7 j7"},
    {QS_STANDARD, 15, "i14 h14 h15 f12 i12 f11 e12 c13 f10 c11 i13 i11 g11 h12 g13 g10"},
    {QS_RENJU, 15, "n5 o4 n4 k5 j6 k7 k6 l6 m7"},
    {QS_RENJU, 15, "k3 i2 k1 k2 j5 i5 i6 i4 i3 j3 h5 g4 h4 g5 h6 h7 h2 h3"},
    {QS_CARO, 15, "d13 b12 f12 g12 d11 e13 g15 e11 e10 g10"},
    {QS_CARO_EXACT, 15, "d11 e10 f12 g11 d10 e11 e9 f8 f13 d12 e12 g14 f11 f10 g9 h9 g10 h12"},
};

static qs_status set_up(const bench_position *position, void *memory, size_t size, qs_board **board)
{
    qs_board_options options = {sizeof options, position->rules, position->size};
    qs_status status = qs_board_init(memory, size, &options, board);
    for (const char *rest = position->moves; *rest && status == QS_OK;) {
        qs_point point;
        status = qs_board_read_point(*board, &rest, &point);
        if (status == QS_OK)
            status = qs_board_play(*board, point);
    }
    return status;
}

static void sign(search_signature *signature, const qs_report *report)
{
    const qs_line *line = report->lines[0];
    signature->nodes += report->nodes;
    signature->hash = hash_of(signature->hash ^ report->nodes);
    signature->hash = hash_of(signature->hash ^ (uint32_t)line->score);
    for (int i = 0; i < line->length; i++)
        signature->hash = hash_of(signature->hash ^ (uint32_t)line->moves[i]);
}

qs_status sign_searches(qs_engine *engine, const qs_request *request, void *memory, size_t size,
                        search_signature *signature)
{
    *signature = (search_signature){0};
    for (int i = 0; i < SIGNATURE_POSITIONS; i++) {
        qs_board *board;
        const qs_report *report;
        qs_status status = set_up(&positions[i], memory, size, &board);
        if (status == QS_OK)
            status = qs_engine_search(engine, board, request, &report);
        if (status != QS_OK)
            return status;
        sign(signature, report);
    }
    return QS_OK;
}
