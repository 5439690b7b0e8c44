#include <quinstone/review.h>

#include "web/bridge/record.h"

enum { PROGRESS_MS = 100 };

static void reply_fate_change(const qs_fate_change *change)
{
    reply_object(NULL);
    reply_text("colour", change->colour == QS_BLACK ? "black" : "white");
    reply_text("fate", change->lives ? "alive" : "dead");
    reply_number("stone", change->stone);
    reply_points("stones", change->stones, change->stone_count);
    reply_number("before", (double)change->before / QS_SURE);
    reply_number("after", (double)change->after / QS_SURE);
    reply_text("text", change->text);
    reply_bool("exact", change->exact);
    if (change->exact) {
        reply_number("better", change->better);
        reply_number("reply", change->reply);
    }
    reply_end();
}

static void reply_player(const char *key, const qs_reviewed_player *player)
{
    reply_object(key);
    reply_number("moves", player->move_count);
    reply_number("bestMoves", player->best_count);
    reply_number("mistakes", player->mistake_count);
    reply_number("pointsLost", player->points_lost / 100.0);
    reply_list("lossCounts");
    for (int i = 0; i < QS_LOSS_CLASSES; i++)
        reply_number(NULL, player->loss_counts[i]);
    reply_end();
    reply_text("text", player->text);
    reply_end();
}

static void reply_move(const char *key, const qs_reviewed_move *move)
{
    reply_object(key);
    reply_number("colour", move->colour);
    reply_number("move", move->move);
    reply_bool("isSearched", move->is_searched);
    reply_number("chance", (double)move->chance / QS_MILLION);
    reply_number("lead", move->lead / 100.0);
    reply_number("proven", move->outcome);
    reply_number("verdict", move->verdict);
    reply_bool("isProven", move->is_proven);
    reply_bool("isChecked", move->is_checked);
    reply_bool("holds", move->holds);
    reply_number("pointsLost", move->points_lost / 100.0);
    reply_line("better", move->better);
    reply_line("refutation", move->refutation);
    reply_text("text", move->text);
    reply_line("best", move->best);
    if (move->fate_change_count) {
        reply_list("fateChanges");
        for (int i = 0; i < move->fate_change_count; i++)
            reply_fate_change(move->fate_changes[i]);
        reply_end();
    }
    reply_end();
}

static void reply_review(const qs_review *review)
{
    reply_list("moves");
    for (int i = 0; i <= review->move_count; i++)
        reply_move(NULL, review->moves[i]);
    reply_end();
    reply_list("mistakes");
    for (int i = 0; i < review->mistake_count; i++)
        reply_number(NULL, review->mistakes[i]);
    reply_end();
    reply_text("summary", review->summary);
    reply_object("turningPoint");
    reply_number("loser", review->loser);
    reply_number("lastChance", review->last_chance);
    reply_number("lastEvenMove", review->last_even_move);
    reply_line("lastHope", review->last_hope);
    reply_number("unchecked", review->unchecked_count);
    reply_bool("isShallow", review->is_shallow);
    reply_end();
    reply_bool("incomplete", review->incomplete);
    if (review->players[QS_BLACK]) {
        reply_object("players");
        reply_player("black", review->players[QS_BLACK]);
        reply_player("white", review->players[QS_WHITE]);
        reply_end();
    }
}

/* A long game has thousands of searches, which is more than a page can draw. */
static void send_progress(void *sent_ms, const qs_review *so_far, int32_t thousandths)
{
    if (clock_ms() < *(double *)sent_ms + PROGRESS_MS)
        return;
    *(double *)sent_ms = clock_ms();
    reply_review(so_far);
    reply_number("done", thousandths / 1000.0);
    reply_progress();
}

/* What both kinds of review need. The memory is on the workspace. */
typedef struct review_job {
    qs_review_request request;
    qs_board *board;
    void *memory;
    size_t size;
} review_job;

static qs_status start_review(review_job *job)
{
    job->request = (qs_review_request){
        sizeof job->request,
        .node = arg_int("node"),
        .time_ms = (int64_t)arg_number("timeMs"),
        .nodes = (uint64_t)arg_number("nodes"),
        .seed = (uint64_t)arg_number("seed"),
        .should_stop = is_stopped,
    };
    job->size = qs_review_size(the_record, &job->request);
    job->memory = workspace_alloc(job->size);
    return board_for_record(&job->board);
}

qs_status EXPORT(review_record)(void)
{
    review_job job;
    qs_status status = start_review(&job);
    double sent_ms = -PROGRESS_MS;
    job.request.on_progress = send_progress;
    job.request.context = &sent_ms;
    const qs_review *review;
    if (status == QS_OK)
        status = qs_engine_review(the_engine(), the_record, job.board, &job.request, job.memory,
                                  job.size, &review);
    if (status == QS_OK)
        reply_review(review);
    workspace_release(job.memory);
    return status;
}

qs_status EXPORT(review_move)(void)
{
    review_job job;
    qs_status status = start_review(&job);
    const qs_reviewed_move *move;
    if (status == QS_OK)
        status = qs_engine_review_move(the_engine(), the_record, job.board, &job.request,
                                       job.memory, job.size, &move);
    if (status == QS_OK)
        reply_move("move", move);
    workspace_release(job.memory);
    return status;
}
