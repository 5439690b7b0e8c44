/* The public functions of score.h. */
#include "api/checks.h"
#include "base/arena.h"
#include "go/scoring/scorer.h"

struct qs_scorer {
    go_scorer go;
    size_t scratch_size; /* all the memory that follows it */
};

size_t qs_scorer_size(void)
{
    return arena_cost(sizeof(qs_scorer)) + USUAL_GO_SCRATCH;
}

qs_status qs_scorer_init(void *memory, size_t size, qs_scorer **scorer)
{
    if (!IS_USABLE(scorer))
        return QS_ERROR_ARGUMENT;
    if (!memory || size < qs_scorer_size())
        return QS_ERROR_MEMORY;
    *scorer = arena_take(&(arena){memory, size}, sizeof **scorer);
    qs_go_scorer_init(&(*scorer)->go, qs_kernels_fastest(), (go_network){0}, *scorer + 1);
    (*scorer)->scratch_size = size - arena_cost(sizeof **scorer);
    return QS_OK;
}

qs_status qs_scorer_set_weights(qs_scorer *scorer, const void *bytes, size_t size)
{
    if (!IS_USABLE(scorer))
        return QS_ERROR_ARGUMENT;
    if (!bytes) {
        scorer->go.network = (go_network){0};
        return QS_OK;
    }
    network_file file;
    qs_status status = qs_network_file_open(bytes, size, &file);
    go_network network;
    if (status != QS_OK || (status = qs_go_network_open(&file, &network)) != QS_OK)
        return status;
    if (qs_go_network_scratch(&network) > scorer->scratch_size)
        return QS_ERROR_MEMORY;
    scorer->go.network = network;
    return QS_OK;
}

static bool is_in_range(const qs_score_request *request)
{
    return request->method >= QS_AUTO && request->method <= QS_BOUZY_EDGES &&
           request->dilations >= 0 && request->dilations <= QS_MAX_DILATIONS &&
           request->erosions >= 0 && request->erosions <= QS_MAX_EROSIONS &&
           request->dead_count >= 0 &&
           (!request->dead_count || (request->dead_given && IS_USABLE(request->dead))) &&
           (request->dilations_given || (!request->dilations && !request->erosions));
}

qs_status qs_scorer_score(qs_scorer *scorer, const qs_board *board, const qs_score_request *request,
                          const qs_score **score)
{
    qs_score_request checked;
    if (!read_options(&checked, sizeof checked, request) || !is_in_range(&checked) ||
        !IS_USABLE(scorer) || !IS_USABLE(score))
        return QS_ERROR_ARGUMENT;
    qs_status status = check_go(board);
    point_set named;
    if (status == QS_OK)
        status = read_stone_list(board, checked.dead, checked.dead_count, &named);
    if (status != QS_OK)
        return status;
    qs_go_score(&scorer->go, board->go, &checked);
    *score = &scorer->go.score;
    return QS_OK;
}
