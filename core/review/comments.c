#include "review/comments.h"

#include "base/integer.h"
#include "rules/notation.h"

enum { PERCENT = QS_MILLION / 100 };

void qs_put_move(text_out *out, const qs_board_options *board, qs_point move)
{
    char name[QS_POINT_NAME_SIZE] = "pass";
    if (move != QS_PASS)
        qs_notation_write(board, move, name);
    qs_put(out, "%s", name);
}

static int rounded(int value, int unit)
{
    return (value + unit / 2) / unit;
}

void qs_put_points(text_out *out, int hundredths)
{
    int tenths = rounded(hundredths, 10);
    qs_put(out, tenths == 10 ? "%h point" : "%h points", 10 * tenths);
}

/* An estimate is never given as certain. */
static int percent_of(int win_rate)
{
    return clamp_int(rounded(win_rate, PERCENT), 1, 99);
}

static void put_length(text_out *out, const qs_line *line)
{
    qs_put(out, " %s %d", line->is_shortest ? "in" : "within", line->plies);
}

const char *qs_describe_mistake(const game_review *review, review_step *step)
{
    const qs_reviewed_move *move = &step->info;
    text_out out = {step->text, sizeof step->text};
    qs_put(&out, "move %d (%s ", (int)(step - review->steps), name_of_colour(move->colour));
    qs_put_move(&out, &review->board, move->move);
    qs_put(&out, ") ");
    if (move->verdict == QS_LOSES_BY_FORCE && move->refutation) {
        qs_put(&out, "loses by force");
        put_length(&out, move->refutation);
    } else if (move->verdict == QS_LOSES_BY_FORCE) {
        qs_put(&out, step->best.line.plies ? "loses by force" : "is forbidden, and loses at once");
    }
    if (move->better->proven == QS_PROVEN_WIN) {
        qs_put(&out, "%s a forced win",
               move->verdict != QS_MISSES_WIN ? ", and misses"
               : move->is_proven              ? "misses"
                                              : "seems to miss");
        put_length(&out, move->better);
    }
    if (move->verdict == QS_COSTLY && QS_IS_GO(review->board.rules))
        qs_put(&out, "costs about %d points", rounded(move->points_lost, 100));
    else if (move->verdict == QS_COSTLY)
        qs_put(&out, "takes the winning chance from about %d%% to %d%%",
               percent_of(step[-1].best.win_rate), percent_of(QS_MILLION - step->best.win_rate));
    qs_put_end(&out);
    return step->text;
}

#if !QS_SMALL
void qs_describe_fate(const game_review *review, fate_change *change)
{
    text_out out = {change->text, sizeof change->text};
    qs_put(&out, "%s's %d stones at ", name_of_colour(change->info.colour),
           change->info.stone_count);
    qs_put_move(&out, &review->board, change->info.stone);
    if (change->info.exact) {
        qs_put(&out, change->info.lives ? " can now live" : " can now be killed");
        qs_put(&out, change->info.reply == QS_PASS ? "" : " with ");
        if (change->info.reply != QS_PASS)
            qs_put_move(&out, &review->board, change->info.reply);
        qs_put(&out, ", though ");
        qs_put_move(&out, &review->board, change->info.better);
        qs_put(&out, " would have %s them", change->info.lives ? "killed" : "saved");
    } else {
        qs_put(&out, change->info.lives ? " seem to come to life" : " seem to die");
    }
    qs_put_end(&out);
    change->info.text = change->text;
}
#endif

void qs_describe_player(reviewed_player *player, int colour)
{
    qs_reviewed_player *info = &player->info;
    text_out out = {player->text, sizeof player->text};
    qs_put(&out, info->move_count ? "%s lost about " : "%s has no move that was judged.",
           name_of_colour(colour));
    if (info->move_count) {
        qs_put_points(&out, info->points_lost / info->move_count);
        qs_put(&out, " a move, made %d mistake%s, and played %d of %d moves without a loss.",
               info->mistake_count, info->mistake_count == 1 ? "" : "s", info->best_count,
               info->move_count);
    }
    qs_put_end(&out);
    info->text = player->text;
}

static void put_last_chance(text_out *out, const game_review *review, bool is_proven)
{
    const qs_review *info = &review->info;
    const qs_line *hope = info->last_hope;
    qs_put(out, "%s's last chance %s move %d", name_of_colour(info->loser),
           is_proven && hope ? "was" : "seems to have been", info->last_chance);
    if (hope) {
        qs_put(out, ", where ");
        qs_put_move(out, &review->board, hope->moves[0]);
        qs_put(out, hope->proven == QS_PROVEN_WIN               ? " wins by force"
                    : hope->proven == QS_PROVEN_DRAW            ? " draws by force"
                    : info->last_even_move == info->last_chance ? " seems to hold"
                                                                : " is not proven to lose");
    }
    if (!info->last_even_move)
        qs_put(out, "; by estimate %s stood badly from the start", name_of_colour(info->loser));
    else if (info->last_even_move != info->last_chance)
        qs_put(out, "; by estimate the game had slipped away at move %d", info->last_even_move);
    put_char(out, '.');
}

void qs_summarise(game_review *review)
{
    const qs_review *info = &review->info;
    text_out out = {review->summary, sizeof review->summary};
    int positions = info->move_count + 1;
    bool is_proven = review->steps[info->move_count].info.outcome != QS_PLAYING;
    if (info->searched_count < positions)
        qs_put(&out, "Only %d of %d positions were searched.", info->searched_count, positions);
    else if (info->loser == QS_EMPTY)
        qs_put(&out, is_proven ? "The game is a draw." : "The game seems undecided.");
    else if (info->last_chance)
        put_last_chance(&out, review, is_proven);
    else
        qs_put(&out,
               is_proven ? "%s is proven lost from the start." : "%s seems behind from the start.",
               name_of_colour(info->loser));
    if (info->unchecked_count && info->searched_count == positions)
        qs_put(&out,
               info->unchecked_count == 1 ? " %d doubtful move was left unchecked."
                                          : " %d doubtful moves were left unchecked.",
               info->unchecked_count);
    qs_put(&out, info->is_shallow ? " The budget is too small to rely on this." : "");
    qs_put_end(&out);
}
