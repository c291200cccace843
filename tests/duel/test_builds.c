/* Combos, traits, feints and the statuses that come with them, in set positions. */
#include "content/position.h"
#include "support/fixtures.h"

static struct duel duel;
static struct duel_events events;
static const struct fighter *const me = &duel.fighter[0], *const foe = &duel.fighter[1];

#define JAB "combos: {Jab: {steps: [attack, attack], damage: 6}}\n"

/* Seat 0 goes first. */
static void begin(const char *mine, const char *theirs)
{
    static struct rules own[SEATS];
    duel = duel_new(default_rules());
    duel_equip(&duel, (const struct build *[]){build_of(mine), theirs ? build_of(theirs) : NULL},
               own);
}

/* Pairs of letters, mine and then the foe's, with a space between rounds. A dash does nothing. */
static void play(const char *rounds)
{
    static const char LETTERS[] = "ACBHSD-";
    for (const char *at = rounds; at < rounds + strlen(rounds); at += 3)
        duel_play(
            &duel,
            (enum action[]){strchr(LETTERS, at[0]) - LETTERS, strchr(LETTERS, at[1]) - LETTERS},
            &events);
}

TEST(a_fighter_has_its_own_numbers_and_the_games_for_the_rest)
{
    begin("rules: {hp: 40, attack: 7}", NULL);
    play("AA");
    EXPECT(me->hp == 36 && me->max_hp == 40 && me->heals == 2 && foe->hp == 17);
}

TEST(a_combo_acts_on_its_last_step_and_then_begins_again)
{
    begin(JAB, NULL);
    play("A- A-");
    EXPECT(foe->hp == 24 - 4 - 10 && duel_event_lands_combo(&events.turn[0]));
    play("A-");
    EXPECT(foe->hp == 6 && !events.turn[0].combo);
}

TEST(another_action_or_a_lost_turn_undoes_progress)
{
    begin(JAB, NULL);
    play("A- D- A-");
    ck_assert_int_eq(foe->hp, 16);
    play("-S -- A-");
    ck_assert_int_eq(foe->hp, 12);
}

TEST(of_two_combos_the_longer_is_finished)
{
    begin("combos: {a: {steps: [attack, debuff], damage: 1}, b: {steps: [block, attack, debuff], "
          "damage: 9}}",
          NULL);
    play("B- A- D-");
    ck_assert_int_eq(foe->hp, 24 - 4 - 9);
}

TEST(a_guard_wastes_a_combo_unless_it_pierces)
{
    begin(JAB, NULL);
    play("A- AB A-");
    ck_assert_int_eq(foe->hp, 16);
    begin("combos: {Jab: {steps: [attack, attack], pierce: yes}}", NULL);
    play("A- AB");
    EXPECT(foe->hp == 16 && foe->charge == 0);
}

TEST(a_feint_keeps_the_combo_ready_and_fools_the_foe)
{
    begin(JAB "traits: {t: {on: feint, damage: 1}}", NULL);
    play("A- CB");
    EXPECT(duel_event_of(&events, 0)->feint && foe->fooled == 4 && foe->hp == 19);
    play("A-");
    ck_assert_int_eq(foe->hp, 19 - 4 - 8 - 6);
}

TEST(there_is_no_feint_without_a_threat_or_a_guard)
{
    begin(JAB, NULL);
    play("CB");
    EXPECT(!duel_event_of(&events, 0)->feint);
    play("A- C-");
    EXPECT(!duel_event_of(&events, 0)->feint && !duel_threat(&duel, 0));
}

TEST(an_unstoppable_combo_cannot_be_stunned_once_it_is_begun)
{
    begin("combos: {Smash: {steps: [charge, attack], damage: 1, unstoppable: yes}}", NULL);
    play("CS");
    EXPECT(!me->stunned && me->charge == 1 && events.turn[1].outcome.result == TURN_RESISTED);
    play("A- -- -S");
    EXPECT(me->stunned);
}

TEST(nobody_loses_two_turns_running)
{
    begin("rules: {stun_wait: 0}", NULL);
    play("SA SA");
    EXPECT(events.turn[0].outcome.result == TURN_RESISTED && me->hp == 20);
}

TEST(weakness_cannot_be_kept_up)
{
    begin("name: plain", NULL);
    int weak_turns = 0;
    for (int round = 0; round < 10; round++) {
        play("DC");
        weak_turns += events.turn[1].outcome.weak;
    }
    ck_assert_int_eq(weak_turns, 6);
}

TEST(weakness_halves_a_combo_too)
{
    begin(JAB, NULL);
    play("AD A-");
    ck_assert_int_eq(foe->hp, 24 - 4 - 5);
}

TEST(poison_hurts_after_each_turn_until_a_heal)
{
    begin("traits: {t: {on: debuff, poison: 3}}", NULL);
    play("DC -C");
    EXPECT(foe->hp == 20 && events.turn[1].poison == 2);
    play("-H -A");
    EXPECT(foe->hp == 23 && !foe->poisoned);
}

TEST(a_fighter_can_fall_on_its_own_turn)
{
    begin("rules: {hp: 3}", "traits: {t: {on: parry, damage: 3}}");
    play("AB");
    ck_assert_int_eq(duel_verdict(&duel), VERDICT_SEAT_1);
}

TEST(exposure_adds_half_to_one_hit)
{
    begin("traits: {t: {on: start, expose: 5}}", NULL);
    play("A- A-");
    ck_assert_int_eq(foe->hp, 24 - 6 - 4);
}

TEST(each_effect_does_what_it_says)
{
    static const struct {
        const char *effect, *me, *foe;
    } cases[] = {
        {"damage: 6", "hp=10,weak=2,stun_wait=2", "hp=15,charge=1"},
        {"drain: 100", "hp=12,weak=2,stun_wait=2", "hp=18,charge=1"},
        {"stun: yes", "hp=10,weak=2,stun_wait=2", "hp=18,charge=0"},
        {"sap: yes", "hp=10,weak=2,stun_wait=2", "hp=18,charge=0"},
        {"weaken: 3", "hp=10,weak=2,stun_wait=2", "hp=18,charge=1,weak=2"},
        {"heal: 6", "hp=13,weak=2,stun_wait=2", "hp=18,charge=1"},
        {"charge: 5", "hp=10,weak=2,stun_wait=2,charge=2", "hp=18,charge=1"},
        {"ready: yes", "hp=10,weak=2", "hp=18,charge=1"},
        {"cleanse: yes", "hp=10,stun_wait=2,hardened=2", "hp=18,charge=1"},
        {"cost: 50", "hp=1,weak=2,stun_wait=2", "hp=18,charge=1"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct error error;
        begin(arena_format(&test_arena, "{rules: {stun_wait: 3}, traits: {t: {on: attack, %s}}}",
                           cases[i].effect),
              NULL);
        struct duel expected = duel;
        ck_assert(position_parse(cases[i].me, cases[i].foe, &expected, &error));
        ck_assert(position_parse("hp=10,weak=3,stun_wait=3", "hp=20,charge=1", &duel, &error));
        play("A-");
        for (int seat = 0; seat < SEATS; seat++) {
            const struct fighter *is = &duel.fighter[seat], *should = &expected.fighter[seat];
            ck_assert_msg(is->hp == should->hp && is->charge == should->charge &&
                              memcmp(is->status, should->status, sizeof is->status) == 0,
                          "%s, seat %d", cases[i].effect, seat);
        }
        EXPECT(duel.lost_turn[1] == (i == 2));
    }
}

TEST(a_trait_needs_its_conditions_as_its_owner_reads_them)
{
    begin("name: plain",
          "traits: {Plate: {on: attacked, when: me.charge or foe.hp < 24, armour: 9}}");
    play("AC");
    ck_assert_int_eq(foe->hp, 20);
    play("A-");
    ck_assert_int_eq(foe->hp, 19);
}
