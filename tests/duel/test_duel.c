#include "support/fixtures.h"

static enum action action_from_row(const char *text)
{
    return text[0] == '-' ? ACTION_NONE : (enum action)names_find(ACTION_NAMES, text);
}

static bool same_fighter(struct fighter a, struct fighter b)
{
    return a.hp == b.hp && a.heals == b.heals && a.charge == b.charge && a.weak == b.weak &&
           a.stun_wait == b.stun_wait && a.block_wait == b.block_wait && a.stunned == b.stunned;
}

TEST(every_worked_round_is_reproduced_from_either_seat)
{
    const struct tsv table = read_tsv(SOURCE_DIR "/tests/data/duel-rounds.tsv");
    const struct rules *rules = default_rules();
    ck_assert_int_eq(table.count, 593);
    for (int i = 0; i < table.count * SEATS; i++) {
        char **row = table.row[i / SEATS];
        struct duel duel = duel_new(rules);
        enum action choice[SEATS];
        const int first = duel.first = i % SEATS;
        for (int place = 0; place < SEATS; place++) {
            duel.fighter[first ^ place] = fighter_from_row(row[place]);
            choice[first ^ place] = action_from_row(row[2 + place]);
        }
        struct fighter bare[SEATS] = {duel.fighter[0], duel.fighter[1]};
        duel_resolve(bare, first, choice);
        duel_play(&duel, choice, NULL);
        for (int place = 0; place < SEATS; place++) {
            const struct fighter expected = fighter_from_row(row[4 + place]);
            ck_assert_msg(same_fighter(duel.fighter[first ^ place], expected) &&
                              same_fighter(bare[first ^ place], expected),
                          "line %d", i / SEATS + 2);
        }
        ck_assert_int_eq(duel_verdict(&duel), row[6][0] == '-'   ? VERDICT_OPEN
                                              : row[6][0] == 'f' ? first
                                                                 : !first);
    }
}

TEST(each_action_is_refused_for_its_own_reason)
{
    const struct duel duel = position("charge=2,block_wait=1,stun_wait=1", "hp=3,heals=0", true);
    ck_assert_int_eq(duel_refusal(&duel.fighter[0], ACTION_CHARGE), REFUSAL_FULL_CHARGE);
    ck_assert_int_eq(duel_refusal(&duel.fighter[0], ACTION_BLOCK), REFUSAL_BLOCK_WAIT);
    ck_assert_int_eq(duel_refusal(&duel.fighter[0], ACTION_STUN), REFUSAL_STUN_WAIT);
    ck_assert_int_eq(duel_refusal(&duel.fighter[0], ACTION_HEAL), REFUSAL_UNHURT);
    ck_assert_int_eq(duel_refusal(&duel.fighter[1], ACTION_HEAL), REFUSAL_NO_HEALS);
    ck_assert_int_eq(duel_choices(&duel.fighter[0]).count, 2);
}

TEST(events_tell_the_turns_in_the_order_they_happened)
{
    struct duel duel = position("charge=1", "", true);
    struct duel_events events;
    duel_play(&duel, (enum action[]){ACTION_ATTACK, ACTION_BLOCK}, &events);
    ck_assert_int_eq(events.count, 2);
    ck_assert_int_eq(events.turn[0].seat, 1);
    ck_assert_int_eq(events.turn[1].outcome.result, TURN_GUARDED);
    ck_assert_int_eq(events.turn[1].outcome.amount, 12);
    ck_assert_int_eq(events.turn[1].after[1].charge, 1);

    duel = position("charge=2", "hp=20", true);
    duel_play(&duel, (enum action[]){ACTION_ATTACK, ACTION_HEAL}, &events);
    ck_assert_int_eq(events.count, 1);
}

TEST(a_cancelled_choice_stays_secret)
{
    struct duel duel = position("", "", true);
    duel_play(&duel, (enum action[]){ACTION_STUN, ACTION_CHARGE}, NULL);
    ck_assert(duel.lost_turn[1]);
    ck_assert_int_eq(duel.last[1], ACTION_NONE);
}

TEST(the_round_limit_is_a_draw)
{
    struct duel duel = duel_new(default_rules());
    for (int round = 0; round < 100; round++) {
        ck_assert_int_eq(duel_verdict(&duel), VERDICT_OPEN);
        duel_play(&duel, (enum action[]){ACTION_DEBUFF, ACTION_DEBUFF}, NULL);
    }
    ck_assert_int_eq(duel_verdict(&duel), VERDICT_DRAW);
}

TEST(initiative_is_fair_and_goes_to_the_higher_roll)
{
    struct duel duel = duel_new(default_rules());
    struct rng rng = {3};
    int firsts = 0;
    for (int i = 0; i < 20000; i++) {
        duel_roll_initiative(&duel, &rng);
        EXPECT(duel.roll[duel.first] >= duel.roll[!duel.first] && duel.roll[duel.first] <= 6 &&
               duel.roll[!duel.first] >= 1);
        firsts += duel.first;
    }
    ck_assert_int_lt(abs(firsts - 10000), 250);
}

TEST(each_fighter_goes_by_its_own_rules)
{
    struct rules ogre = *default_rules();
    ogre.attack = 9;
    ogre.charge_max = 0;
    struct duel duel = duel_new(default_rules());
    duel.fighter[1] = fighter_new(&ogre);
    duel_play(&duel, (enum action[]){ACTION_ATTACK, ACTION_ATTACK}, NULL);
    EXPECT(duel.fighter[0].hp == 15 && duel.fighter[1].hp == 20);
    duel_play(&duel, (enum action[]){ACTION_ATTACK, ACTION_BLOCK}, NULL);
    ck_assert_int_eq(duel.fighter[1].charge, 0);
    ck_assert_int_eq(duel_refusal(&duel.fighter[1], ACTION_CHARGE), REFUSAL_FULL_CHARGE);
    duel_play(&duel, (enum action[]){ACTION_BLOCK, ACTION_ATTACK}, NULL);
    ck_assert_int_eq(duel.fighter[0].charge, 1);
}

TEST(it_is_a_draw_if_both_fall)
{
    struct duel duel = duel_new(default_rules());
    duel.fighter[0].hp = duel.fighter[1].hp = 0;
    ck_assert_int_eq(duel_verdict(&duel), VERDICT_DRAW);
}
