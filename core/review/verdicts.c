#include "review/verdicts.h"

#include "base/memory.h"
#include "review/comments.h"
#include "search/job.h"

enum {
    COSTLY_WIN_RATE = QS_MILLION / 100 * 15,
    COSTLY_POINTS = 250,               /* in hundredths, and one more for each point of the board */
    MIN_PLAYOUTS = 200,                /* to blame a move */
    AMPLE_PLAYOUTS = 2000,             /* to blame it without a second look */
    HOLDING_WIN_RATE = QS_MILLION / 4, /* below it, a side seems lost */
    SHORT_WIN_PLIES = 9,               /* worth pointing out, however good the move played seems */
};

evaluated_line qs_played_line(const review_step *step)
{
    const evaluated_line *reply = &step->best;
    int length = min_int(reply->line.length + 1, MAX_PV_MOVES), score = -reply->line.score;
    evaluated_line played = {
        {NULL, length, score, proof_reversed(reply->line.proven), .depth = reply->line.depth + 1},
        {step->info.move},
        QS_MILLION - reply->win_rate,
        -reply->lead,
    };
    if (played.line.proven == QS_PROVEN_WIN || played.line.proven == QS_PROVEN_LOSS) {
        played.line.plies = reply->line.plies + 1;
        played.line.score += score > 0 ? -1 : 1;
        played.line.is_shortest = played.line.plies == 1;
    }
    copy_bytes(played.moves + 1, reply->moves, (size_t)(length - 1) * sizeof *reply->moves);
    return played;
}

static bool is_go(const game_review *review)
{
    return QS_IS_GO(review->board.rules);
}

static bool has_other_choice(const review_step *step)
{
    return has_both_values(step) && step[-1].best.line.length && !follows_engine(step);
}

/* How much a move lowers the mover's lead, in Go. */
static int fall_of_lead(const review_step *step)
{
    int fall = step[-1].info.lead - step->info.lead;
    return step->info.colour == QS_BLACK ? fall : -fall;
}

/* A move into a position that is proven lost for the other side is a proven win. */
static void back_up_wins(game_review *review)
{
    for (review_step *step = review->steps + review->info.move_count; step > review->steps;
         step--) {
        if (!has_both_values(step) || step->best.line.proven != QS_PROVEN_LOSS)
            continue;
        evaluated_line played = qs_played_line(step);
        if (played.line.score > step[-1].best.line.score)
            step[-1].best = played;
    }
}

static void publish_position(review_step *step)
{
    const evaluated_line *best = &step->best;
    bool is_black = step->turn == QS_BLACK;
    qs_proof for_black = is_black ? best->line.proven : proof_reversed(best->line.proven);
    step->best.line.moves = best->moves;
    step->info.chance = is_black ? best->win_rate : QS_MILLION - best->win_rate;
    step->info.lead = is_black ? best->lead : -best->lead;
    step->info.outcome = for_black == QS_PROVEN_WIN    ? QS_BLACK_WON
                         : for_black == QS_PROVEN_LOSS ? QS_WHITE_WON
                         : for_black == QS_PROVEN_DRAW ? QS_DRAWN
                                                       : QS_PLAYING;
}

/* Where the game follows the engine's choice, its later positions are a deeper search of the
 * earlier ones. So their leads are backed up, as in TD(lambda) (Sutton, 1988), at half weight. */
static void back_up_leads(game_review *review)
{
    for (review_step *step = review->steps + review->info.move_count; step > review->steps; step--)
        if (follows_engine(step))
            step[-1].info.lead = (step[-1].info.lead + step->info.lead) / 2;
}

/* What a move looks like, whether or not it has been checked. */
static qs_verdict tentative_verdict(const game_review *review, const review_step *step)
{
    const evaluated_line *before = &step[-1].best, *after = &step->best;
    if (!has_both_values(step) || before->line.proven == QS_PROVEN_LOSS)
        return QS_NO_MISTAKE;
    if (after->line.proven == QS_PROVEN_WIN)
        return QS_LOSES_BY_FORCE;
    if (before->line.proven == QS_PROVEN_WIN)
        return after->line.proven == QS_PROVEN_LOSS || before->moves[0] == step->info.move
                   ? QS_NO_MISTAKE
                   : QS_MISSES_WIN;
    bool is_costly =
        is_go(review)
            ? fall_of_lead(step) >= COSTLY_POINTS + review->board.width * review->board.height
            : before->win_rate + after->win_rate - QS_MILLION >= COSTLY_WIN_RATE;
    return is_costly ? QS_COSTLY : QS_NO_MISTAKE;
}

static bool is_shallow(const game_review *review, const evaluated_line *found)
{
    return is_go(review) && found->nodes < MIN_PLAYOUTS;
}

static bool seems_to_hold(const review_step *step, int colour)
{
    return step->info.is_searched &&
           (colour == QS_BLACK ? step->info.chance : QS_MILLION - step->info.chance) >=
               HOLDING_WIN_RATE;
}

/* The difference of two quick estimates is mostly noise, and a move that is not proven to win may
 * win all the same. */
static bool can_be_backed(const review_step *step, qs_verdict verdict)
{
    const qs_reviewed_move *info = &step->info;
    if (verdict == QS_COSTLY)
        return info->is_checked;
    return step->best.line.proven || step[-1].best.line.plies <= SHORT_WIN_PLIES ||
           (info->is_checked && info->chance_lost >= COSTLY_WIN_RATE);
}

/* The engine's own choice loses nothing, so that the noise between two searches does not show. */
static void publish_loss(review_step *step)
{
    int loss = step->info.points_lost = has_other_choice(step) ? max_int(fall_of_lead(step), 0) : 0;
    evaluated_line *best = &step->go->best;
    *best = loss ? step[-1].best : qs_played_line(step);
    best->line.moves = best->moves;
    best->line.lead = loss ? step[-1].info.lead : step->info.lead;
    step->info.best = &best->line;
}

static void publish_move(const game_review *review, review_step *step)
{
    const evaluated_line *before = &step[-1].best, *after = &step->best;
    qs_reviewed_move *info = &step->info;
    bool has_better = has_other_choice(step);
    info->chance_lost =
        has_better ? max_int(before->win_rate + after->win_rate - QS_MILLION, 0) : 0;
    if (step->go && has_both_values(step))
        publish_loss(step);
    uint64_t playouts = step->is_checked ? MIN_PLAYOUTS : AMPLE_PLAYOUTS;
    info->is_checked =
        has_both_values(step) &&
        (is_go(review) ? before->nodes >= playouts && after->nodes >= playouts : step->is_checked);
    info->holds = seems_to_hold(step, info->colour);
    qs_verdict verdict = has_better ? tentative_verdict(review, step) : QS_NO_MISTAKE;
    info->verdict = can_be_backed(step, verdict) ? verdict : QS_NO_MISTAKE;
    info->is_proven = info->verdict > QS_COSTLY && after->line.proven;
    info->better = !info->verdict ? NULL : info->best ? info->best : &before->line;
    info->refutation = info->verdict && after->line.length ? &after->line : NULL;
    info->text = info->verdict ? qs_describe_mistake(review, step) : NULL;
}

static int64_t severity(const game_review *review, const review_step *step, qs_verdict verdict)
{
    const evaluated_line *before = &step[-1].best, *after = &step->best;
    int cost = is_go(review) ? fall_of_lead(step) : before->win_rate + after->win_rate;
    return (int64_t)(verdict + step->info.is_proven) * INT32_MAX + cost;
}

int qs_find_suspects(const game_review *review, int *worst)
{
    int count = 0;
    int64_t most = INT64_MIN;
    for (int number = review->info.move_count; number > 0; number--) {
        const review_step *step = &review->steps[number];
        qs_verdict verdict = step->is_checked ? QS_NO_MISTAKE : tentative_verdict(review, step);
        count += verdict != QS_NO_MISTAKE;
        if (verdict && severity(review, step, verdict) > most) {
            most = severity(review, step, verdict);
            *worst = number;
        }
    }
    return count;
}

static void sort_mistakes(game_review *review)
{
    int count = 0;
    for (int number = 1; number <= review->info.move_count; number++) {
        const review_step *step = &review->steps[number];
        if (!step->info.verdict)
            continue;
        int rank = count++;
        for (; rank > 0; rank--) {
            const review_step *above = &review->steps[review->mistakes[rank - 1]];
            if (severity(review, above, above->info.verdict) >=
                severity(review, step, step->info.verdict))
                break;
            review->mistakes[rank] = review->mistakes[rank - 1];
        }
        review->mistakes[rank] = number;
    }
    review->info.mistake_count = count;
}

/* The last move of a colour from a position that is not proven lost, and perhaps seems to hold. */
static int last_move_before_loss(const game_review *review, int colour, bool by_estimate)
{
    for (int number = review->info.move_count; number > 0; number--) {
        const review_step *step = &review->steps[number];
        if (step->info.colour == colour && has_both_values(step) &&
            step[-1].best.line.proven != QS_PROVEN_LOSS &&
            (!by_estimate || seems_to_hold(step - 1, colour)))
            return number;
    }
    return 0;
}

static const qs_line *line_in_place_of(const review_step *step)
{
    const evaluated_line *best = step->info.best ? &step->go->best : &step[-1].best;
    return best->line.length && best->moves[0] != step->info.move ? &best->line : NULL;
}

static void find_turning_point(game_review *review)
{
    qs_review *info = &review->info;
    const review_step *end = &review->steps[info->move_count];
    info->loser = QS_EMPTY;
    for (int colour = QS_BLACK; colour <= QS_WHITE && end->info.is_searched; colour++)
        info->loser = seems_to_hold(end, colour) ? info->loser : colour;
    int shallow = info->searched_count = info->unchecked_count = 0;
    for (const review_step *step = end; step >= review->steps; step--) {
        info->searched_count += step->info.is_searched;
        shallow += step->info.is_searched && is_shallow(review, &step->best);
        info->unchecked_count += step > review->steps && !step->info.is_checked &&
                                 !step->info.verdict && tentative_verdict(review, step) &&
                                 has_other_choice(step);
    }
    info->is_shallow = 2 * shallow > info->searched_count;
    info->last_chance = info->last_even_move = 0;
    if (info->loser != QS_EMPTY && info->searched_count > info->move_count) {
        info->last_chance =
            last_move_before_loss(review, info->loser, end->info.outcome == QS_PLAYING);
        info->last_even_move = last_move_before_loss(review, info->loser, true);
    }
    info->last_hope =
        info->last_chance ? line_in_place_of(&review->steps[info->last_chance]) : NULL;
    qs_summarise(review);
}

static void sum_up_player(game_review *review, int colour)
{
    static const int16_t limits[QS_LOSS_CLASSES - 1] = {50, 150, 300, 600, 1200};
    qs_reviewed_player *player = &review->players[colour].info;
    *player = (qs_reviewed_player){0};
    for (int number = 1; number <= review->info.move_count; number++) {
        const qs_reviewed_move *move = &review->steps[number].info;
        if (move->colour != colour || !move->best)
            continue;
        int loss_class = 0;
        while (loss_class < COUNT_OF(limits) && move->points_lost >= limits[loss_class])
            loss_class++;
        player->loss_counts[loss_class]++;
        player->move_count++;
        player->best_count += move->best->moves[0] == move->move;
        player->mistake_count += move->verdict != QS_NO_MISTAKE;
        player->points_lost += move->points_lost;
    }
    qs_describe_player(&review->players[colour], colour);
    review->info.players[colour] = player;
}

void qs_review_update_verdicts(game_review *review)
{
    back_up_wins(review);
    for (int number = 0; number <= review->info.move_count; number++)
        publish_position(&review->steps[number]);
    back_up_leads(review);
    for (int number = 1; number <= review->info.move_count; number++)
        publish_move(review, &review->steps[number]);
    sort_mistakes(review);
    find_turning_point(review);
    for (int colour = QS_BLACK; colour <= QS_WHITE && is_go(review); colour++)
        sum_up_player(review, colour);
}
