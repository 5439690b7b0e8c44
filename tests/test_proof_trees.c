/* Proofs against the plain rules: whatever the verifier accepts must win against every defence. */
#include <stdlib.h>
#include <string.h>

#include "base/checksum.h"
#include "base/symmetry.h"
#include "proof/verify/referee.h"
#include "record/tree.h"
#include "rules/renju.h"
#include "tests/support/games.h"

enum { PROVING_BYTES = 4 << 20, TREE_BYTES = 4 << 20, CACHE_BYTES = 64 << 10, MAX_PROOF = 1 << 16 };

typedef struct proof {
    size_t size; /* 0 if there is none */
    qs_colour winner;
    uint8_t bytes[MAX_PROOF];
} proof;

static char proving[PROVING_BYTES], tree_memory[TREE_BYTES];

static qs_proof_report run_prover(const qs_board *board, qs_proof_request request)
{
    request.struct_size = sizeof request;
    qs_proof_report report = {sizeof report};
    assert_int_equal(
        qs_engine_prove(fresh_engine(), board, &request, proving, sizeof proving, &report), QS_OK);
    return report;
}

static void prove(const qs_board *board, uint64_t nodes, proof *made)
{
    qs_proof_report report = run_prover(board, (qs_proof_request){.nodes = nodes});
    made->size = report.proof && report.size <= MAX_PROOF ? report.size : 0;
    made->winner = qs_board_turn(board) ^ (report.proven == QS_PROVEN_LOSS);
    if (made->size)
        memcpy(made->bytes, report.proof, made->size);
}

static qs_verification verified(const void *bytes, size_t size)
{
    static char cache[CACHE_BYTES];
    qs_verification result = {sizeof result};
    if (qs_proof_verify(bytes, size, cache, sizeof cache, &result) != QS_OK)
        result.flaw = QS_DAMAGED_PROOF;
    return result;
}

typedef struct opponent {
    const proof *proof;
    uint64_t random;
    int games; /* that are left to play */
} any_opponent;

/* Tries every defence while the games last, and from then on one at random. */
static void assert_wins(any_opponent *self, qs_board *board, int plies)
{
    const proof *by = self->proof;
    if (qs_board_result(board) != QS_PLAYING) {
        assert_int_equal(qs_board_result(board), win_for(by->winner));
        self->games--;
        return;
    }
    assert_true(plies > 0);
    qs_point moves[QS_POINT_LIMIT];
    int32_t count;
    if (qs_board_turn(board) == by->winner)
        assert_int_equal(qs_proof_moves(by->bytes, by->size, board, moves, &count), QS_OK);
    else
        count = qs_board_legal_moves(board, moves);
    int first = random_below(&self->random, count);
    for (int i = 0; i < count && (!i || self->games > 0); i++) {
        assert_int_equal(qs_board_play(board, moves[(first + i) % count]), QS_OK);
        assert_wins(self, board, plies - 1);
        qs_board_undo(board);
    }
}

/* Every defence at each ply of many random lines, of which half keep to the listed defences. */
static void assert_wins_against_many(const proof *by, const qs_board *start, int plies, int lines)
{
    any_opponent other = {by, by->size};
    for (; lines--;) {
        qs_board board = *start;
        for (int left = plies; qs_board_result(&board) == QS_PLAYING; left--) {
            qs_point moves[QS_POINT_LIMIT], listed[QS_POINT_LIMIT];
            int32_t count = qs_board_legal_moves(&board, moves), known;
            for (int i = 0; i < count && qs_board_turn(&board) != by->winner; i++) {
                qs_board_play(&board, moves[i]);
                other.games = 0;
                assert_wins(&other, &board, left - 1);
                qs_board_undo(&board);
            }
            assert_int_equal(qs_proof_moves(by->bytes, by->size, &board, listed, &known), QS_OK);
            qs_point move = listed[random_below(&other.random, known)];
            if (move == QS_PASS ||
                (qs_board_turn(&board) != by->winner && !random_below(&other.random, 3)))
                move = moves[random_below(&other.random, count)];
            qs_board_play(&board, move);
        }
    }
}

TEST(the_referee_agrees_with_the_rules)
{
    uint64_t random = 1;
    int fouls = 0;
    for (int round = 0; round < 400; round++) {
        qs_rules rules = round % 2 ? QS_RENJU : round / 2 % RULE_SETS;
        qs_board board = random_board(&random, rules, 9 + round % 3, 9, 25 + round % 20,
                                      round % 2 ? 80 : 55, false);
        const row_grid *grid = &board.game.grid;
        referee own;
        qs_referee_init(&own, &board.options);
        for (int point = 0; point < POINT_LIMIT; point++)
            if (grid->stones[point] <= QS_WHITE)
                own.stones[referee_cell(&own, point)] = grid->stones[point];
        for (int point = 0; point < POINT_LIMIT; point++) {
            for (int colour = QS_BLACK; colour <= QS_WHITE && grid->stones[point] == QS_EMPTY;
                 colour++) {
                bool is_foul = colour == QS_BLACK && qs_grid_foul(grid, point);
                assert_int_equal(qs_referee_wins(&own, referee_cell(&own, point), colour),
                                 qs_grid_wins(grid, point, colour));
                assert_int_equal(qs_referee_forbids(&own, referee_cell(&own, point), colour),
                                 is_foul);
                fouls += is_foul;
            }
        }
    }
    assert_true(fouls > 200);
}

TEST(small_games_are_won_against_every_defence)
{
    static const int games[][3] = {{4, 3, 3}, {4, 4, 3}, {3, 4, 3}, {2, 2, 2}, {1, 1, 1}};
    static proof made;
    for (int i = 0; i < COUNT_OF(games); i++) {
        qs_board board = empty_board(QS_FREESTYLE, games[i][0], games[i][1], games[i][2]);
        prove(&board, 1000000, &made);
        qs_verification check = verified(made.bytes, made.size);
        assert_int_equal(check.flaw, QS_NO_FLAW);
        any_opponent everyone = {&made, 0, INT32_MAX};
        assert_wins(&everyone, &board, check.plies);
    }
    qs_board drawn = empty_board(QS_FREESTYLE, 3, 3, 3);
    qs_proof_report report = run_prover(&drawn, (qs_proof_request){0});
    assert_int_equal(report.proven, QS_PROVEN_DRAW);
    assert_null(report.proof);
}

/* A proof of at least so many plies, under each of the rules in turn. */
static qs_board random_proof(uint64_t *random, int round, int least_plies, proof *made)
{
    for (;;) {
        qs_board board = random_board(random, round % RULE_SETS, 8, 7 + round % 2, 14 + round % 7,
                                      50 + round % 3 * 8, true);
        const qs_report *threats;
        qs_engine_solve(fresh_engine(), &board, QS_VCT,
                        &(qs_request){sizeof(qs_request), .nodes = 1500, .thrifty = true},
                        &threats);
        if (!threats->line_count || threats->lines[0]->plies < least_plies)
            continue;
        if (round % 4 == 0) /* so that the loser is to move */
            qs_board_play(&board, threats->lines[0]->moves[0]);
        prove(&board, 300000, made);
        if (made->size)
            return board;
    }
}

TEST(proofs_win_under_every_rule_set)
{
    static proof made;
    uint64_t random = 2;
    for (int round = 0; round < 40; round++) {
        qs_board board = random_proof(&random, round, 7, &made);
        qs_verification check = verified(made.bytes, made.size);
        assert_int_equal(check.flaw, QS_NO_FLAW);
        assert_line_wins(board, &(qs_line){check.line, check.length, .plies = check.plies},
                         made.winner);
        assert_wins_against_many(&made, &board, check.plies, 3);
    }
}

static void mend_checksum(proof *changed)
{
    put_little_endian(changed->bytes + changed->size - 4,
                      adler32_of(changed->bytes, changed->size - 4), 4);
}

/* Most changes break a proof. One that does not, such as another winning move, must leave a proof.
 */
TEST(a_changed_proof_is_refused_or_still_wins)
{
    static proof made, changed;
    uint64_t random = 3;
    int flaws[QS_UNCHECKED + 1] = {0};
    for (int round = 0; round < 25; round++) {
        random_proof(&random, round, 7, &made);
        for (int change = 0; change < 120; change++) {
            changed = made;
            uint8_t *byte = &changed.bytes[random_below(&random, (int)made.size - 4)];
            *byte = (uint8_t)(change % 2 ? *byte + 1 + random_below(&random, 255)
                                         : *byte ^ 1 << random_below(&random, 4));
            assert_int_not_equal(verified(changed.bytes, changed.size).flaw, QS_NO_FLAW);
            mend_checksum(&changed);
            qs_verification check = verified(changed.bytes, changed.size);
            flaws[check.flaw]++;
            qs_proof_info info = {sizeof info};
            if (check.flaw || qs_proof_describe(changed.bytes, changed.size, &info) != QS_OK)
                continue;
            qs_board board =
                empty_board(info.board.rules, info.board.width, info.board.height, info.board.k);
            assert_int_equal(qs_proof_set_up(changed.bytes, changed.size, &board), QS_OK);
            changed.winner = info.winner;
            assert_wins_against_many(&changed, &board, check.plies, 1);
        }
    }
    for (qs_flaw flaw = QS_NO_FLAW; flaw < QS_UNCHECKED; flaw++)
        assert_true(flaws[flaw] || flaw == QS_FALSE_SYMMETRY || flaw == QS_FORBIDDEN_MOVE);
}

static qs_flaw flaw_of_tree(qs_record *tree)
{
    const void *bytes;
    size_t size;
    assert_int_equal(qs_proof_from_record(tree, proving, 256 << 10, &bytes, &size), QS_OK);
    return verified(bytes, size).flaw;
}

static qs_record *tree_of(const proof *made)
{
    qs_record *tree;
    assert_int_equal(
        qs_proof_to_record(made->bytes, made->size, tree_memory, sizeof tree_memory, &tree), QS_OK);
    return tree;
}

/* A shared node may list a defence that does not matter here, and so a few can be spared. */
TEST(a_tree_holds_and_lacks_nothing)
{
    static proof made, spared;
    static char copy_memory[TREE_BYTES];
    uint64_t random = 4;
    int refused = 0, accepted = 0;
    for (int round = 0; round < 15; round++) {
        qs_board board = random_proof(&random, round, 7, &made);
        qs_record *tree = tree_of(&made), *copy;
        assert_int_equal(flaw_of_tree(tree), QS_NO_FLAW);
        for (int cut = 0; cut < 20; cut++) {
            qs_record_copy(copy_memory, sizeof copy_memory, tree, &copy);
            qs_record_remove(copy, 2 + random_below(&random, tree->node_count - 2));
            const void *bytes;
            qs_proof_from_record(copy, proving, 256 << 10, &bytes, &spared.size);
            qs_verification check = verified(bytes, spared.size);
            ++*(check.flaw ? &refused : &accepted);
            memcpy(spared.bytes, bytes, spared.size);
            spared.winner = made.winner;
            if (!check.flaw)
                assert_wins_against_many(&spared, &board, check.plies, 1);
        }
    }
    assert_int_equal(accepted, 0);
    assert_true(refused);
}

static void add_line(qs_record *tree, int32_t node, qs_colour colour, const char *moves)
{
    qs_board reader = empty_board(QS_FREESTYLE, 15, 15, 5);
    for (qs_point move; *moves; colour = !colour) {
        bool passes = strncmp(moves += *moves == ' ', "--", 2) == 0;
        move = QS_PASS;
        moves += passes ? 2 : 0;
        assert_true(passes || qs_board_read_point(&reader, &moves, &move) == QS_OK);
        qs_record_add_move(tree, node, colour, move, &node);
    }
}

static qs_flaw flaw_of(qs_board board, const char *first, const char *second)
{
    qs_record *tree;
    qs_record_init(tree_memory, sizeof tree_memory, &board, &tree);
    add_line(tree, 0, qs_board_turn(&board), first);
    add_line(tree, 0, qs_board_turn(&board), second);
    return flaw_of_tree(tree);
}

TEST(each_flaw_is_named)
{
    qs_board three = board_with(QS_FREESTYLE, "g8 h8 i8", "a1 a2", QS_BLACK);
    assert_int_equal(flaw_of(three, "j8 k8 f8", ""), QS_NO_FLAW);
    assert_int_equal(flaw_of(three, "j8 -- f8", ""), QS_MISSING_DEFENCE);
    assert_int_equal(flaw_of(three, "j8 k8 e8", ""), QS_NO_WIN);
    assert_int_equal(flaw_of(three, "h8 k8 f8", ""), QS_ILLEGAL_MOVE);
    assert_int_equal(flaw_of(three, "j8 k8 f8", "j8 a1 f8"), QS_ILLEGAL_MOVE);
    assert_int_equal(flaw_of(three, "j8 k8 f8 b1 b2", ""), QS_ILLEGAL_MOVE);
    assert_int_equal(
        flaw_of(board_with(QS_FREESTYLE, "g8 h8 i8", "a1 a2 a3 a4", QS_BLACK), "j8 k8 f8", ""),
        QS_DEFENDER_WINS);

    const char *black = "g8 h8 i8 j9 j10 j11", *white = "f8 j12";
    assert_int_equal(flaw_of(board_with(QS_STANDARD, black, white, QS_BLACK), "j8 k8 j7", ""),
                     QS_NO_FLAW);
    assert_int_equal(flaw_of(board_with(QS_RENJU, black, white, QS_BLACK), "j8 k8 j7", ""),
                     QS_FORBIDDEN_MOVE);
    assert_int_equal(
        flaw_of(board_with(QS_STANDARD, "e8 g8 h8 i8", "a1", QS_BLACK), "j8 k8 f8", ""), QS_NO_WIN);

    /* Black may not block at j8. */
    white = "f8 j12 k7 l6 m5";
    assert_int_equal(
        flaw_of(board_with(QS_RENJU, "g8 h8 i8 j9 j10 j11 o3", white, QS_WHITE), "n4 -- j8", ""),
        QS_NO_FLAW);
    assert_int_equal(
        flaw_of(board_with(QS_STANDARD, "g8 h8 i8 j9 j10 j11 o3", white, QS_WHITE), "n4 -- j8", ""),
        QS_MISSING_DEFENCE);
}

TEST(a_proof_is_followed_in_any_orientation)
{
    static proof made;
    const char *moves = "h8 a1 i8 a15 h9 o1";
    qs_board board = board_after(QS_FREESTYLE, moves);
    prove(&board, 1000000, &made);
    int plies = verified(made.bytes, made.size).plies;
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        qs_board image = board_after(QS_FREESTYLE, "");
        for (int i = 0; i < qs_board_move_count(&board); i++)
            qs_board_play(&image, symmetry_apply(symmetry, qs_board_move(&board, i), 15, 15));
        assert_wins_against_many(&made, &image, plies, 1);
    }
    qs_board other = board_after(QS_FREESTYLE, "h8 a1 i8 a15 h9 o2");
    qs_point listed[QS_POINT_LIMIT];
    assert_int_equal(qs_proof_moves(made.bytes, made.size, &other, listed, &(int32_t){0}),
                     QS_ERROR_NO_MOVE);
}

typedef struct journal {
    size_t size;
    uint8_t bytes[1 << 20];
} journal;

static void keep_lemma(void *context, const void *lemma, size_t size)
{
    journal *self = context;
    assert_int_equal(verified(lemma, size).flaw, QS_NO_FLAW);
    memcpy(self->bytes + self->size, lemma, size);
    self->size += size;
}

TEST(shards_leave_little_to_do_even_if_one_is_torn)
{
    static journal lemmas;
    qs_board board = empty_board(QS_FREESTYLE, 6, 6, 4);
    uint64_t whole = run_prover(&board, (qs_proof_request){0}).nodes;
    for (int shard = 0; shard < 2; shard++) {
        qs_proof_report part = run_prover(&board, (qs_proof_request){.on_lemma = keep_lemma,
                                                                     .context = &lemmas,
                                                                     .shard = shard,
                                                                     .shard_count = 2});
        assert_true(part.is_shard_done && !part.proof);
        lemmas.size -= shard ? 0 : 3;
    }
    qs_proof_report joined =
        run_prover(&board, (qs_proof_request){.lemmas = lemmas.bytes, .lemma_size = lemmas.size});
    assert_true(joined.lemmas_used > 1 && joined.nodes < whole);
    assert_int_equal(verified(joined.proof, joined.size).flaw, QS_NO_FLAW);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_referee_agrees_with_the_rules),
        cmocka_unit_test(small_games_are_won_against_every_defence),
        cmocka_unit_test(proofs_win_under_every_rule_set),
        cmocka_unit_test(a_changed_proof_is_refused_or_still_wins),
        cmocka_unit_test(a_tree_holds_and_lacks_nothing),
        cmocka_unit_test(each_flaw_is_named),
        cmocka_unit_test(a_proof_is_followed_in_any_orientation),
        cmocka_unit_test(shards_leave_little_to_do_even_if_one_is_torn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
