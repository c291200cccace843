/* The ladder of brains, and the habits of the personalities. The matches are seeded. */
#include "content/brain/roster.h"
#include "support/fixtures.h"

#define GAMES test_size(300, 10000)

TEST(each_brain_beats_the_one_below_it)
{
    const struct match_tally *tally = played(match_of("champion", "veteran", 2 * GAMES));
    ck_assert_double_ge(match_score(tally), 0.55);
    ck_assert_double_ge(
        share_of(tally->player[0].mind.origins[ORIGIN_RECYCLED], tally->player[0].decisions), 0.2);
    ck_assert_double_ge(score_of("master", "champion", GAMES), 0.55);
}

TEST(master_beats_the_simple_players)
{
    static const char *const players[] = {"random", "script:attack", "script:charge,attack",
                                          "script:stun,attack,block,charge,attack"};
    for (int i = 0; i < COUNT_OF(players); i++)
        ck_assert_double_ge(score_of("master", players[i], GAMES / 2), 0.75);
}

/* The quick version is of a smaller duel, which takes no time to solve. */
TEST(nobody_beats_perfect_play)
{
    struct oracle oracle = {.jobs = 2};
    struct roster roster;
    struct error error;
    ck_assert(roster_load(&test_arena, BRAINS, &roster, &error));
    roster = roster_for(&test_arena, &roster, BATTLE_DUEL);
    for (int i = 0; i < roster.count; i++) {
        struct match match = match_of(roster.brains[i]->id, "perfect", GAMES);
        match.oracle = &oracle;
        match.settings.rules.hp = test_size(12, 24);
        match.settings.rules.heals = test_size(0, 2);
        ck_assert_double_le(match_score(played(match)), test_size(55, 51) / 100.0);
    }
    oracle_free(&oracle);
}

/* A brain that does the first of these that it can. */
static double score_of_rules(const char *methods, const char *personality)
{
    write_file("p.yaml",
               arena_format(&test_arena,
                            "chain: {capacity: 0}\nbehaviours: {name: b, want: t}\ntasks:\n  t:\n%s"
                            "  - {method: otherwise, do: attack}\n",
                            methods));
    return score_of("./p.yaml", personality, GAMES);
}

TEST(each_personality_has_a_habit_that_can_be_punished)
{
    ck_assert_double_ge(
        score_of_rules("  - {method: a, when: [foe.charge > 0, not foe.stunned], do: block}\n",
                       "berserker"),
        0.9);
    ck_assert_double_ge(
        score_of_rules("  - {method: a, when: foe.can_block, do: charge}\n", "turtle"), 0.9);
    ck_assert_double_ge(score_of_rules("  - {method: a, when: me.weak == 0, do: attack}\n"
                                       "  - {method: b, when: [foe.can_stun], do: block}\n"
                                       "  - {method: c, when: [foe.charge > 0], do: block}\n"
                                       "  - {method: d, do: charge}\n",
                                       "hexer"),
                        0.9);
    ck_assert_double_le(score_of("script:attack", "berserker", GAMES) +
                            score_of("script:attack", "turtle", GAMES) +
                            score_of("script:attack", "hexer", GAMES),
                        0.5);
}
