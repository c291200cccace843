/* Fighter files, and how players come by them. */
#include "support/shell.h"

TEST(a_bad_fighter_gets_its_file_line_and_cause)
{
    static const char *const cases[][2] = {
        {"combos: {a: {steps: [attack], damage: 1}}",
         "this combo has 1 step; expected a list of 2 to 4"},
        {"combos: {a: {steps: [attack, atack], damage: 1}}", "did you mean 'attack'"},
        {"combos: {a: {steps: [attack, attack]}}", "'a' has no effect"},
        {"combos: {a: {steps: [attack, attack], damge: 1}}", "did you mean 'damage'"},
        {"combos: {a: {steps: [attack, block], drain: 9}}", "'drain' can do nothing on 'block'"},
        {"combos: {a: {steps: [heal, heal], heal: 1}, b: {steps: [heal, heal, stun], heal: 1}}",
         "'b' can never be finished"},
        {"traits: {a: {damage: 1}}", "'on'"},
        {"traits: {a: {on: pary, damage: 1}}", "did you mean 'parry'"},
        {"traits: {a: {on: parry, armour: 1}}", "'armour' can do nothing on 'parry'"},
        {"traits: {a: {on: turn, when: me.hpp, heal: 1}}", "unknown fact"},
        {"traits: {a: {on: turn, poison: 10}}", "0 to 9"},
        {"traits: {a: {on: turn, when: first or foe.tell == attack, heal: 1}}",
         "cannot read a tell"},
        {"traits: {a: {on: turn, when: me.hp => 3, heal: 1}}", "to be written '>='"},
        {"combos: {a: {steps: [block debuff attack], damage: 1}}", "needs commas"},
        {"rules: {health: 34}", "expected rules.hp, rules.attack"},
        {"chain.capacity: 3", "expected rules.hp, rules.attack"},
        {"rules: {hp: 0}", "1 to 9999"},
        {"rules: {round_limit: 5}", "the round limit is the duel's"},
        {"combo: {}", "did you mean 'combos'"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_file("bad.yaml", arena_format(&test_arena, "playable: yes\n%s\n", cases[i][0]));
        expect_refusal("feint check ./bad.yaml", cases[i][1]);
        expect_refusal("feint match random:fighter=./bad.yaml random", "bad.yaml:2:");
    }
}

TEST(any_duellist_can_be_given_a_fighter)
{
    write_file("dir/own.yaml", "rules.hp: 31");
    static const char *const players[] = {"random:fighter=dir/own.yaml",
                                          "script:attack,block:fighter=dir/own.yaml",
                                          "exec:cat a:b:FIGHTER=dir/own.yaml",
                                          "veteran:fighter=dir/own.yaml,chain.capacity=1",
                                          "veteran:chain.capacity=1,fighter=dir/own.yaml",
                                          "boxer:fighter=dir/own.yaml"};
    for (int i = 0; i < COUNT_OF(players); i++) {
        const struct player_spec *player = spec(players[i]);
        ck_assert_int_eq(player->fighter->build.numbers.hp, 31);
        ck_assert_str_eq(player->name, players[i]);
    }
    EXPECT(spec(players[1])->script_length == 2 &&
           strcmp(spec(players[2])->command, "cat a:b") == 0);
    EXPECT(spec(players[3])->settings.capacity == 1 && spec(players[4])->settings.capacity == 1);
    EXPECT(!spec("boxer:fighter=none")->fighter);
    expect_refusal("feint match marshal:fighter=adept mob --scenario drill", "which is for duels");
}

TEST(a_brain_names_its_fighter_from_where_its_file_is)
{
    write_file("dir/body.yaml", "name: Body\nrules: {attack: 9}");
    write_file("dir/mind.yaml", "extends: boxer\nfighter: ./body.yaml");
    ck_assert_str_eq(spec("dir/mind.yaml")->fighter->build.name, "Body");
    EXPECT_TEXT(output_of("feint check dir/body.yaml"), "ok: fighter 'Body'");
    write_file("dir/lost.yaml", "extends: boxer\nfighter: boxr");
    expect_refusal("feint check dir/lost.yaml", "lost.yaml:2:10: unknown fighter 'boxr'");
}

TEST(foes_and_fighters_are_listed_and_check_cleanly)
{
    const json_t *foes = json_from("feint list foes --format json");
    ck_assert_int_ge(json_array_size(foes), 12);
    for (size_t i = 0; i < json_array_size(foes); i++) {
        const char *name = report_text(json_array_get(foes, i), "name");
        const struct ran ran = shell(
            "feint check %s \"$SOURCE\"/data/fighters/%s.yaml \"$SOURCE\"/data/sprites/%s.yaml",
            name, name, name);
        ck_assert_msg(ran.status == 0 && !ran.err[0], "%s", ran.err);
    }
    EXPECT_TEXT(output_of("feint list fighters"),
                "  adept        24 health, attack 4, 2 heals\n               Riposte (block, "
                "attack, attack): +6 damage\n");
    EXPECT_TEXT(output_of("feint list fighters"),
                "Plate. When hit, if it is not weak: 2 less damage");
}

TEST(a_fighter_is_warned_of_and_is_not_taken_for_a_brain)
{
    write_file("eel.yaml", "name: Eel\nrules: {hp: 9}\ntraits: {a: {on: attack, damage: 0}}");
    const struct ran ran = shell("feint check ./eel.yaml");
    ck_assert_int_eq(ran.status, 0);
    EXPECT_TEXT(ran.err, "eel.yaml:3:10: warning: the trait 'a' never takes effect");
    expect_refusal("feint list keys ./eel.yaml", "this is a fighter");
    expect_refusal("feint match ./eel.yaml random", "this is a fighter");
}

TEST(a_slip_in_a_foe_is_told_in_its_own_terms)
{
    write_file("a.yaml", "extends: boxer\ntasks: {t: [{method: m, do: [block debuff fight]}]}");
    expect_refusal("feint check ./a.yaml", "expected commas between the steps");
    write_file("b.yaml", "extends: boxer\ntasks: {fight: [{method: m, do: attack}]}\n"
                         "examples: [{does: [block, stun]}, {never: attack}]");
    const char *said = shell("feint check ./b.yaml").err;
    EXPECT_TEXT(said, "it chose attack, by the method 'm'; expected block or stun\n");
    EXPECT_TEXT(said, "it chose attack, by the method 'm'; expected it never to\n");
}
