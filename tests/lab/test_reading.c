/*
 * What reading is worth against each brain. The quick sizes play a smaller duel, which takes no
 * time to solve or to train a judge for; the long ones hold the manual's figures.
 */
#include "content/brain/roster.h"
#include "support/shell.h"

static struct oracle oracle = {.jobs = 2};
static struct rules rules;
static const char *judge = "standard";

static void set_up(void)
{
    rules = *default_rules();
    if (test_size(false, true))
        return;
    rules.hp = 16;
    rules.heals = 0;
    judge = "small.yaml";
    output_of("feint train --set rules.hp=16,rules.heals=0 --positions 60000 --out small.yaml");
}

static const struct match_tally *meeting(const char *brain, int capacity, const char *foe,
                                         int games, int bout)
{
    const char *name = brain;
    if (spec(brain)->brain->duel_profile.judge_count > 0)
        name = arena_format(&test_arena, "%s:judge=%s", name, judge);
    if (capacity >= 0)
        name = arena_format(&test_arena, "%s:chain.capacity=%d", name, capacity);
    struct match match = match_of(name, foe, games);
    match.oracle = &oracle;
    match.settings.rules = rules;
    match.bout = bout;
    return played(match);
}

enum { AS_SHIPPED = -1 };

static double reader_against(const char *brain, int capacity, int games, int bout)
{
    return 1 - match_score(meeting(brain, capacity, "reader", games, bout));
}

TEST(master_is_nearly_perfect_unless_it_is_read)
{
    set_up();
    const int games = test_size(400, 20000);
    const struct match_tally *tally =
        meeting("master", AS_SHIPPED, "perfect", test_size(400, 100000), 1);
    const struct player_tally *master = &tally->player[0];
    ck_assert_double_ge(match_score(tally), test_size(430, 475) / 1000.0);
    ck_assert_double_ge(share_of(master->mind.origins[ORIGIN_RECYCLED], master->decisions),
                        test_size(35, 50) / 100.0);
    ck_assert_double_ge(reader_against("master", AS_SHIPPED, games, 1), test_size(60, 72) / 100.0);
    ck_assert_double_le(reader_against("master", 0, games, 1), 0.58);
    oracle_free(&oracle);
}

TEST(capacity_is_a_dial_on_every_rung)
{
    static const char *const rungs[] = {"recruit", "veteran", "champion", "master"};
    set_up();
    struct roster roster;
    struct error error;
    ck_assert(roster_load(&test_arena, BRAINS, &roster, &error));
    roster = roster_for(&test_arena, &roster, BATTLE_DUEL);
    for (int i = 0; i < roster.count; i++) {
        const char *name = roster.brains[i]->id;
        const int games = test_size(240, 10000);
        const double gain = reader_against(name, 8, games, 1) - reader_against(name, 0, games, 1);
        ck_assert_msg(gain >= (names_find(NAMES(rungs), name) >= 0 ? 0.10 : 0),
                      "against %s it gains %.3f", name, gain);
    }
    oracle_free(&oracle);
}

TEST(rival_is_nearly_perfect_and_reads_simple_brains_but_can_be_read_in_turn)
{
    set_up();
    const int games = test_size(300, 30000);
    ck_assert_double_ge(match_score(meeting("rival", AS_SHIPPED, "perfect", games, 3)),
                        test_size(420, 465) / 1000.0);
    ck_assert_double_ge(match_score(meeting("rival", AS_SHIPPED, "recruit", games, 3)),
                        test_size(80, 90) / 100.0);
    ck_assert_double_ge(match_score(meeting("rival", AS_SHIPPED, "berserker", games, 3)),
                        test_size(80, 90) / 100.0);
    ck_assert_double_ge(reader_against("rival", AS_SHIPPED, games, 3), test_size(60, 68) / 100.0);
    oracle_free(&oracle);
}
