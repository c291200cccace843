/* Matches in bouts, through which players remember. */
#include <math.h>

#include "record/session.h"
#include "support/shell.h"

#define BOUTS "feint match veteran recruit --bout 3 --seed 5 --format json "

static struct session *recorded(int game)
{
    struct error error;
    struct session *session =
        session_open(arena_format(&test_arena, "games/game-%06d.feint", game), &error);
    ck_assert_msg(session, "%s", error.text);
    return session;
}

TEST(a_bout_is_a_duel_and_its_rematches)
{
    output_of("feint match veteran recruit --bout 3 --games 12 --seed 5 --record games && "
              "for game in games/*; do feint replay --verify $game || exit; done");
    for (int first = 0; first < 12; first += 3) {
        struct session *live = recorded(first);
        ck_assert_int_eq(live->player[0].mind.network->count, 0);
        ck_assert_str_eq(live->matchup.spec[first % 2]->name, "veteran");
        ck_assert_int_eq(live->matchup.game, first / 6 * 3);
        for (int game = first; game < first + 3; game++) {
            struct session *kept = recorded(game);
            while (duel_game_step(&live->duel) == GAME_EVENTS)
                EXPECT(duel_game_step(&kept->duel) == GAME_EVENTS &&
                       duel_fingerprint(&kept->duel.duel) == duel_fingerprint(&live->duel.duel));
            ck_assert_int_gt(live->player[0].mind.network->count, 0);
            session_free(kept);
            session_rematch(live);
        }
        session_free(live);
    }
}

TEST(a_bout_of_one_is_a_plain_match)
{
    expect_same_results(BOUTS "--games 21 --bout 1",
                        "feint match veteran recruit --seed 5 --format json --games 21");
}

TEST(jobs_shards_and_single_games_change_nothing_in_a_bout)
{
    expect_same_results(BOUTS "--games 100 --jobs 1 --trace one",
                        BOUTS "--games 100 --jobs 7 --trace seven");
    output_of("for i in 1 2 3 4 5; do " BOUTS "--games 100 --shard $i/5 --trace t$i >s$i; done");
    expect_same_results(BOUTS "--games 100", "feint merge s? --format json");
    output_of("cmp one seven && cat t? | cmp - one");
    ck_assert_int_eq(report_count(json_from("cat s2"), "games") % 3, 0);

    const json_t *alone = json_from(BOUTS "--game 11 --trace alone");
    output_of("grep '^{\"game\": 11,' one | cmp - alone");
    ck_assert_int_eq(report_count(alone, "games"), 1);
    ck_assert_int_eq(report_count(alone, "rounds"), atoi(output_of("wc -l <alone")));

    expect_refusal(BOUTS "--games 100 --shard 2/5 --bout 2 >s2; feint merge s?", "length of bout");
    expect_refusal(BOUTS "--games 100 --shard 2/5 --bout 1 >s2; feint merge s?", "length of bout");
}

TEST(error_bars_and_the_sprt_count_whole_pairs_of_bouts)
{
    enum { PAIRS = 8 };
    double score[PAIRS], mean = 0, spread = 0;
    for (int i = 0; i < PAIRS; i++) {
        score[i] = report_real(
            json_from(arena_format(&test_arena, BOUTS "--games 48 --shard %d/%d", i + 1, PAIRS)),
            "score");
        mean += score[i] / PAIRS;
    }
    for (int i = 0; i < PAIRS; i++)
        spread += (score[i] - mean) * (score[i] - mean);
    ck_assert_double_gt(spread, 0);
    ck_assert_double_eq_tol(report_real(json_from(BOUTS "--games 53"), "score_error"),
                            1.96 * sqrt(spread) / PAIRS, 1e-4);

    expect_same_results(BOUTS "--sprt 0,40 --jobs 1", BOUTS "--sprt 0,40 --jobs 8");
    const json_t *test = json_from(BOUTS "--sprt 0,40");
    ck_assert_str_eq(report_text(test, "sprt.result"), "H1");
    ck_assert_int_eq(report_count(test, "games") % 6, 0);
}

/* Its one chain is for good, and so one draw of the dice settles a whole bout. */
TEST(a_tournament_s_error_bars_widen_when_the_games_of_a_bout_go_together)
{
    write_file("set.yaml", "chain: {capacity: 1, length: 1}\nbehaviours: {name: b, want: t}\n"
                           "tasks: {t: [{method: a, do: attack, weight: 1},"
                           "            {method: b, do: debuff, weight: 1}]}");
#define TOURNAMENT                                                            \
    "feint tournament set.yaml script:debuff --games 1000 --seed 1 --format " \
    "json "
    const double apart = report_real(json_from(TOURNAMENT), "players.0.elo_error");
    const double together = report_real(json_from(TOURNAMENT "--bout 25"), "players.0.elo_error");
    ck_assert_double_gt(together, 2 * apart);
}

TEST(every_report_names_the_bouts_and_a_skirmish_has_none)
{
#define FEW " recruit random --games 4 --seed 1 --bout 4"
    EXPECT_TEXT(output_of("feint match" FEW), "in bouts of 4");
    EXPECT_TEXT(output_of("feint match random random --games 4 --seed 1 --bout 4"),
                "No pair of bouts");
    EXPECT_TEXT(output_of("feint sweep lookahead=0..1" FEW), "in bouts of 4");
    EXPECT_TEXT(output_of("feint tournament" FEW), "in bouts of 4");
    ck_assert_str_eq(output_of("feint match --format csv" FEW " | cut -d, -f60"), "bout\n4\n");
    expect_refusal("feint match mob mob --scenario ford --bout 2", "--bout is for duels");
    expect_refusal("feint match random random --bout 101", "from 1 to 100");
}
