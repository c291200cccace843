/* Checked habits, wariness and notes, each on positions where the right answer is plain. */
#include "support/fixtures.h"

static struct player player;
static struct duel duel;

/* It thinks only of attacking, unless `methods` gives it more. */
static void load(const char *keys, const char *methods)
{
    player_free(&player);
    player_init(&player, spec(write_file("./brain.yaml",
                                         arena_format(&test_arena,
                                                      "chain: {length: 1}\nlookahead: 1\n%s\n"
                                                      "behaviours: [{name: b, want: t}]\n"
                                                      "tasks: {t: [{method: a, do: attack}%s]}",
                                                      keys, methods))));
    player_begin(&player);
}

static const char EVERY_OTHER[] = ", {method: b, do: charge}, {method: c, do: block},"
                                  "{method: d, do: stun}, {method: e, do: debuff}";

static struct tell tell_in(const char *me, const char *foe, bool first)
{
    duel = position(me, foe, first);
    return player_tell(&player, &duel, 0);
}

/* Plays the round that was last asked about. */
static struct aftermath meet(enum action theirs)
{
    static struct rng rng;
    const enum action mine = player_choose(&player, &duel, 0, &NO_TELL, &rng);
    struct duel after = duel;
    duel_play(&after, (enum action[]){mine, theirs}, NULL);
    duellist_observe(&player.duellist, &duel, &after, mine, theirs);
    return player.duellist.aftermath;
}

static void learn_to_attack(void)
{
    tell_in("", "hp=4,stunned=1", true);
    meet(ACTION_NONE);
    ck_assert_int_eq(player.decision.step, ACTION_ATTACK);
}

TEST(a_checked_habit_is_repeated_only_where_it_is_sound)
{
    load("check: on", EVERY_OTHER);
    learn_to_attack();
    ck_assert_int_eq(tell_in("", "hp=4,block_wait=1", true).action, ACTION_ATTACK);
    ck_assert(tell_in("hp=8", "charge=2,block_wait=1", true).will_think);
    load("check: off", EVERY_OTHER);
    learn_to_attack();
    ck_assert_int_eq(tell_in("hp=8", "charge=2,block_wait=1", true).action, ACTION_ATTACK);
}

TEST(each_of_the_two_tests_can_fail_a_habit_alone)
{
    static const struct {
        const char *keys, *me, *foe;
        bool passes;
    } cases[] = {{"check: {mix: 1, counter: 1}", "hp=8", "charge=2,block_wait=1", true},
                 {"check: {mix: 0.002, counter: 1}", "hp=8", "charge=2,block_wait=1", false},
                 {"check: {mix: 1, counter: 1}", "charge=2", "", true},
                 {"check: {mix: 1, counter: 0.1}", "charge=2", "", false}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        load(cases[i].keys, "");
        learn_to_attack();
        ck_assert_int_eq(tell_in(cases[i].me, cases[i].foe, true).will_think, !cases[i].passes);
    }
}

TEST(a_plan_that_is_thought_of_again_is_not_stored_twice)
{
    load("check: on", "");
    learn_to_attack();
    tell_in("hp=8", "charge=2,block_wait=1", true);
    ck_assert_int_eq(meet(ACTION_ATTACK).manner, MANNER_THOUGHT);
    ck_assert(player.decision.renewed && !player.decision.deleted);
    ck_assert_int_eq(player.mind.network->count, 1);
    ck_assert_int_eq(player.mind.network->chains[0].links[0].played, 2);
}

TEST(the_meter_rises_when_a_tell_is_punished_and_falls_when_it_could_have_been)
{
    static const struct {
        enum action theirs;
        int meter;
    } rounds[] = {{ACTION_CHARGE, 0}, {ACTION_BLOCK, 1},  {ACTION_BLOCK, 2}, {ACTION_BLOCK, 3},
                  {ACTION_BLOCK, 3},  {ACTION_CHARGE, 2}, {ACTION_CHARGE, 1}};
    load("wariness: on", "");
    learn_to_attack();
    for (int i = 0, meter = 0; i < COUNT_OF(rounds); meter = rounds[i++].meter) {
        const struct tell tell = tell_in("charge=2", "", true);
        ck_assert(tell.meter == meter && tell.doubtful == (meter >= 2));
        const struct aftermath after = meet(rounds[i].theirs);
        ck_assert_int_eq(after.meter_change, rounds[i].meter - meter);
        ck_assert_int_eq(after.manner, meter >= 2 ? MANNER_THOUGHT : MANNER_HABIT);
    }
    player_begin(&player);
    ck_assert_int_eq(tell_in("", "", true).meter, 0);
}

TEST(a_habit_that_cannot_be_punished_is_kept_and_moves_no_meter)
{
    load("wariness: on", EVERY_OTHER);
    learn_to_attack();
    player.duellist.meter = 2;
    tell_in("", "hp=4,block_wait=1", true);
    const struct aftermath after = meet(ACTION_CHARGE);
    ck_assert(after.manner == MANNER_HABIT && after.meter_change == 0 && !after.bluffed);
}

TEST(it_expects_an_answer_given_twice_on_one_occasion_and_remembers_it_across_duels)
{
    load("notes: on", EVERY_OTHER);
    for (int i = 0; i < 2; i++) {
        ck_assert_int_eq(tell_in("charge=1", "", true).expects, ACTION_NONE);
        meet(ACTION_BLOCK);
        tell_in("", "", true);
        meet(i ? ACTION_ATTACK : ACTION_CHARGE);
    }
    player_begin(&player);
    ck_assert_int_eq(tell_in("charge=2", "", false).expects, ACTION_BLOCK);
    ck_assert_int_eq(tell_in("charge=2", "block_wait=1", false).expects, ACTION_NONE);
    ck_assert_int_eq(tell_in("charge=2", "charge=1", false).expects, ACTION_NONE);
    ck_assert_int_eq(tell_in("", "", true).expects, ACTION_NONE);
    player_forget(&player);
    ck_assert_int_eq(tell_in("charge=2", "", false).expects, ACTION_NONE);
}

static void plant_attacks(const char *keys)
{
    load(keys, EVERY_OTHER);
    for (int i = 0; i < 2; i++) {
        tell_in("stun_wait=1", "charge=1", false);
        meet(ACTION_ATTACK);
    }
    ck_assert_int_eq(tell_in("stun_wait=1", "charge=1", false).expects, ACTION_ATTACK);
}

TEST(a_feint_is_breaking_a_habit_that_it_expects_and_gaining_by_that)
{
    plant_attacks("notes: {risk: 0.05}");
    ck_assert(!meet(ACTION_ATTACK).feinted);
    ck_assert_int_eq(player.decision.step, ACTION_BLOCK);
    const struct aftermath after = meet(ACTION_CHARGE);
    ck_assert(after.feinted && after.gain > 0.01);
    ck_assert_int_eq(tell_in("stun_wait=1", "charge=1", false).expects, ACTION_NONE);

    plant_attacks(arena_format(&test_arena, "notes: {risk: 0.05, feint: %f}", after.gain + 0.001));
    ck_assert(!meet(ACTION_CHARGE).feinted);
}

TEST(one_that_feints_still_takes_notes_and_counts_only_guarded_combos)
{
    plant_attacks("notes: on\nwariness: {feint: 0.5}");
    meet(ACTION_CHARGE);
    ck_assert_int_eq(tell_in("stun_wait=1", "charge=1", false).expects, ACTION_NONE);

    load("notes: on\nwariness: {feint: 0.5}", "");
    learn_to_attack();
    tell_in("charge=2", "", true);
    ck_assert_int_eq(meet(ACTION_BLOCK).meter_change, 0);
}

TEST(it_is_no_feint_to_gain_less_than_the_expected_answer_would_have)
{
    static const enum action answers[][2] = {{ACTION_BLOCK, ACTION_STUN},
                                             {ACTION_STUN, ACTION_BLOCK}};
    for (int i = 0; i < COUNT_OF(answers); i++) {
        load("notes: {run: 1}", "");
        tell_in("charge=2", "", false);
        meet(answers[i][0]);
        ck_assert_int_eq(meet(answers[i][1]).feinted, answers[i][1] == ACTION_BLOCK);
    }
}

TEST(a_reply_to_what_it_expects_risks_no_more_than_it_may)
{
    enum action reply[2];
    for (int risk = 0; risk <= 1; risk++) {
        load(arena_format(&test_arena, "notes: {run: 1, risk: %d}", risk), EVERY_OTHER);
        tell_in("", "charge=2", false);
        meet(ACTION_BLOCK);
        meet(ACTION_BLOCK);
        reply[risk] = player.decision.step;
    }
    ck_assert(reply[0] != ACTION_CHARGE && reply[1] == ACTION_CHARGE);
}

TEST(when_it_is_wary_it_allows_for_its_tell_being_countered)
{
    double attack_scores[2];
    for (int countered = 0; countered <= 1; countered++) {
        load(arena_format(&test_arena, "wariness: on\nnotes: {countered: %d}", countered),
             EVERY_OTHER);
        learn_to_attack();
        player.duellist.meter = METER_MOST;
        tell_in("charge=2", "", true);
        meet(ACTION_BLOCK);
        attack_scores[countered] = player.decision.foresight.score[0];
    }
    ck_assert_double_lt(attack_scores[1], attack_scores[0] - 0.05);
}

TEST(the_keys_are_inherited_changed_or_switched_off_and_checked)
{
    write_file("a.yaml", "extends: veteran\ncheck: {mix: 0.05}\nwariness: on\nnotes: {run: 3}");
    write_file("b.yaml", "extends: ./a.yaml\ncheck: {counter: 0.5}\nwariness: off");
    const struct duel_profile *duel_profile = &spec("./b.yaml")->brain->duel_profile;
    ck_assert(duel_profile->check.on && duel_profile->check.mix == 0.05 &&
              duel_profile->check.counter == 0.5);
    ck_assert(!duel_profile->wariness.on && duel_profile->notes.on && duel_profile->notes.run == 3);

    static const char *const wrong[][2] = {{"check: {mx: 1}", "did you mean 'mix'"},
                                           {"wariness: {at: 4}", "0 to 3"},
                                           {"notes: perhaps", "c.yaml:2:8"}};
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        struct error error;
        write_file("c.yaml", arena_format(&test_arena, "extends: veteran\n%s", wrong[i][0]));
        ck_assert(!brain_file_load(&test_arena, "./c.yaml", &error));
        EXPECT_TEXT(error.text, wrong[i][1]);
    }
}
