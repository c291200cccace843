/* Plans of several moves: replies that they count on, what breaks them, and how they are rated. */
#include "htn/plan_tree.h"
#include "play/coach/search.h"
#include "play/explain/decision.h"
#include "support/shell.h"

#define FIGHT "behaviours: [{name: fight, want: fight}]\ntasks:\n"

static struct player players[SEATS];
static struct duel_game game;

/* The brain is seat 0, against a human. */
static void begin(const char *brain, const char *suffix)
{
    write_file("brain.yaml", brain);
    player_free(&players[0]);
    player_init(&players[0], spec(arena_format(&test_arena, "./brain.yaml%s", suffix)));
    player_init(&players[1], &HUMAN);
    duel_game_start(&game, default_rules(), dice_for(1, 0), 0, &players[0], &players[1]);
}

/* Plays a round in which the human is first, and returns the brain's action. */
static enum action meet(enum action action)
{
    game.duel.first = 1;
    ck_assert(duel_game_submit(&game, 1, action) && duel_game_step(&game) == GAME_EVENTS);
    return game.choice[0];
}

static const char *method_taken(void)
{
    return players[0].mind.brain->domain.methods[players[0].decision.link.method].name;
}

static const char *riposte(const char *expect)
{
    return arena_format(
        &test_arena,
        FIGHT "  fight: [{method: parry, %s do: [block, riposte]}, {method: jab, do: [attack]}]\n"
              "  riposte: [{method: with the charge, when: me.charge > 0, do: [attack]}]",
        expect);
}

TEST(a_method_can_count_on_a_reply)
{
    begin(riposte(""), "");
    ck_assert_int_eq(meet(ACTION_ATTACK), ACTION_ATTACK);
    begin(riposte("expect: attack,"), "");
    ck_assert_int_eq(meet(ACTION_ATTACK), ACTION_BLOCK);
    EXPECT(duel_game_tell(&game, 0).under_way && meet(ACTION_CHARGE) == ACTION_ATTACK);
    ck_assert_int_eq(game.duel.fighter[1].hp, 12);
}

TEST(another_reply_breaks_the_plan)
{
    begin(riposte("expect: attack,"), "");
    meet(ACTION_CHARGE);
    EXPECT(duel_game_aftermath(&game, 0).broken.why == BREAK_SURPRISED &&
           !duel_game_tell(&game, 0).under_way);
}

TEST(a_while_condition_holds_only_over_its_own_methods_steps)
{
    static const char BRAIN[] =
        FIGHT "  fight: [{method: all, do: [debuff, press, debuff, debuff]}, {method: else, do: "
              "[block]}]\n"
              "  press: [{method: press, while: not foe.charge, do: [attack, attack]}]";
    begin(BRAIN, "");
    meet(ACTION_ATTACK);
    meet(ACTION_CHARGE);
    const struct broken_plan broken = duel_game_tell(&game, 0).broken;
    EXPECT(broken.why == BREAK_UNMET && strcmp(broken.unmet->text, "not foe.charge") == 0);

    begin(BRAIN, "");
    meet(ACTION_ATTACK);
    meet(ACTION_ATTACK);
    meet(ACTION_CHARGE);
    EXPECT(duel_game_tell(&game, 0).under_way);
}

TEST(a_lost_step_breaks_a_plan_only_between_builds_and_the_chain_moves_on)
{
    static const char BRAIN[] = "chain: {length: 2}\n" FIGHT
                                "  fight: {scored: yes, methods: [{method: a, do: [attack, attack, "
                                "attack]}, {method: b, do: [debuff, debuff, debuff]}]}";
    begin(BRAIN, "");
    meet(ACTION_STUN);
    EXPECT(duel_game_tell(&game, 0).under_way);
    begin(BRAIN, ":fighter=adept");
    const enum action lost = meet(ACTION_STUN);
    const struct tell tell = duel_game_tell(&game, 0);
    EXPECT(duel_game_aftermath(&game, 0).broken.why == BREAK_LOST_STEP);
    EXPECT(!tell.under_way && tell.plan.count == 3 && tell.action != lost);
}

TEST(an_empty_method_is_no_plan_but_may_be_part_of_one)
{
    begin(FIGHT "  fight: [{method: idle, do: []}, {method: hit, do: [ready, attack]}]\n"
                "  ready: [{method: already, when: me.charge or round == 1, do: []}, {method: "
                "wind, do: [charge]}]",
          "");
    EXPECT(meet(ACTION_CHARGE) == ACTION_ATTACK && strcmp(method_taken(), "hit") == 0);
    ck_assert_int_eq(players[0].decision.link.step_count, 1);
}

/* The bare blow is parried. The jab is parried too, but then the guard is resting. */
TEST(prediction_finds_the_jab_that_draws_the_block)
{
    write_file("heavy.yaml", "{rules: {stun_wait: 0}, combos: {Blow: {steps: [attack, attack], "
                             "damage: 16, unstoppable: yes}}}");
    begin(FIGHT "  fight: {scored: yes, methods: [{method: wind up, do: [charge, attack]}, "
                "{method: jab first, do: [attack, attack]}, {method: guard, do: [block]}]}",
          ":fighter=./heavy.yaml");
    meet(ACTION_CHARGE);
    ck_assert_str_eq(method_taken(), "jab first");
}

TEST(a_scored_chain_does_not_repeat_a_method_while_it_has_another)
{
    begin("extends: boxer", "");
    meet(ACTION_ATTACK);
    const struct link *links = players[0].mind.network->chains[0].links;
    EXPECT(links[0].method != links[1].method && links[1].method != links[2].method &&
           links[0].method != links[2].method);
}

TEST(plans_off_keeps_only_first_steps)
{
    begin("extends: boxer", ":plans=off");
    meet(ACTION_ATTACK);
    const struct chain *chain = &players[0].mind.network->chains[0];
    for (int i = 0; i < chain->length; i++)
        ck_assert_int_eq(chain->links[i].step_count, 1);
    ck_assert_int_eq(chain->length, 3);
}

TEST(the_next_plan_is_shown_once_it_has_been_played)
{
    begin("{extends: zealot, chain: {length: 2}}", "");
    game.own_rules[1].hp = game.duel.fighter[1].hp = game.duel.fighter[1].max_hp = 999;
    meet(ACTION_DEBUFF);
    ck_assert_int_eq(duel_game_tell(&game, 0).next.count, 0);
    while (duel_game_tell(&game, 0).under_way && !game.duel.fighter[1].stunned)
        meet(ACTION_DEBUFF);
    while (game.duel.fighter[1].stunned)
        duel_game_step(&game);
    while (duel_game_tell(&game, 0).place.link == 0)
        meet(ACTION_DEBUFF);
    ck_assert_int_eq(duel_game_tell(&game, 0).next.method,
                     players[0].mind.network->chains[0].links[0].method);
    ck_assert_int_gt(duel_game_tell(&game, 0).next.count, 0);
}

TEST(a_link_is_drawn_as_its_tree)
{
    begin(FIGHT "  fight: [{method: all, expect: attack, do: [block, inner, stun]}]\n"
                "  inner: [{method: no, when: round > 9, do: [heal]}, {method: two, while: me.hp > "
                "1, do: [attack, debuff]}]",
          "");
    meet(ACTION_ATTACK);
    char text[TREE_TEXT_SIZE];
    explain_tree(players[0].mind.brain, &players[0].decision.link, "", text, sizeof text);
    ck_assert_str_eq(text, "fight: all\n|- block, expecting attack\n|- inner: two, while me.hp > "
                           "1\n|  |- attack\n|  `- debuff\n`- stun\n");
    EXPECT_TEXT(output_of("feint plan ./brain.yaml --seed 1"), "    |  `- debuff\n");
}

TEST(a_brain_can_read_the_other_sides_tell)
{
    write_file("reader.yaml",
               "behaviours: [{name: parry, when: [foe.tell == attack, me.can_block], want: parry}, "
               "{name: wait, weight: 1, want: wait}]\n"
               "tasks: {parry: [{method: m, do: block}], wait: [{method: m, do: debuff}]}");
    write_file("jabber.yaml", FIGHT "  fight: [{method: m, do: [attack]}]");
    static const char MATCH[] =
        "feint match ./reader.yaml ./jabber.yaml%s --games 2 --seed 1 --format json";
    EXPECT(report_count(json_from(arena_format(&test_arena, MATCH, "")),
                        "players.0.actions.block") > 4);
    EXPECT(report_count(json_from(arena_format(&test_arena, MATCH, ":tells=off")),
                        "players.0.actions.block") == 0);
}

TEST(a_condition_can_name_a_units_class)
{
    write_file("bows.yaml", "extends: commander\nbehaviours: [{name: sulk, when: me.class == "
                            "Archer, weight: 100, want: sulk}]\n"
                            "tasks: {sulk: [{method: sulk, do: stay wait}]}\n"
                            "examples: [{facts: {me.class: archer}, wants: sulk}]");
    EXPECT_TEXT(output_of("feint check ./bows.yaml"), "1 of 1 examples hold");
    EXPECT(report_count(
               json_from(
                   "feint match ./bows.yaml mob --scenario ford --games 2 --seed 1 --format json"),
               "players.0.uses.behaviours.sulk") > 0);
    write_file("slip.yaml",
               "extends: commander\nbehaviours: [{name: flee, when: me.class == arhcer}]");
    EXPECT_TEXT(shell("feint check ./slip.yaml").err,
                "'me.class == arhcer' names a class that the armoury does not have");
}

TEST(slips_in_a_plan_are_named)
{
    static const char *const cases[][2] = {
        {"expect: atack, do: [block]", "did you mean 'attack'"},
        {"expect: [attack, attack], do: [block]", "2 replies to 1 steps"},
        {"expect: attack, do: [fight]", "the reply to a task"},
        {"while: me.hpp, do: [block]", "unknown fact 'me.hpp'"},
        {"when: me.hp or, do: [block]", "cannot read the condition"},
        {"do: ", "or [] for none"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_file("bad.yaml",
                   arena_format(&test_arena, FIGHT "  fight: [{method: m, %s}]", cases[i][0]));
        expect_refusal("feint check ./bad.yaml", cases[i][1]);
        expect_refusal("feint check ./bad.yaml", "bad.yaml:3:");
    }
}

TEST(a_blocked_combo_makes_a_foe_wary_until_it_feints_and_no_brain_reads_a_doubtful_tell)
{
    write_file("body.yaml", "combos: {a: {steps: [attack, attack], damage: 1}}");
    begin("fighter: ./body.yaml\nwariness: {at: 1, feint: 1}\n" FIGHT
          "  fight: [{method: m, when: foe.tell != stun, do: [attack, attack]}]",
          "");
    meet(ACTION_CHARGE);
    ck_assert_int_eq(game.duel.tell[0], ACTION_ATTACK);
    meet(ACTION_BLOCK);
    ck_assert_int_eq(duel_game_tell(&game, 0).meter, 1);
    meet(ACTION_DEBUFF);
    EXPECT(duel_game_tell(&game, 0).doubtful && game.duel.tell[0] == ACTION_NONE);
    ck_assert_int_ne(meet(ACTION_BLOCK), ACTION_ATTACK);
    ck_assert_int_eq(duel_game_tell(&game, 0).meter, 0);
}

TEST(the_search_does_not_count_on_the_rest_of_a_plan_that_a_stun_breaks)
{
    const struct duel duel = position(NULL, NULL, true);
    double lead[2][ACTION_COUNT + 1];
    for (int i = 0; i < 2; i++) {
        struct tell shown = NO_TELL;
        shown.plan = (struct shown_plan){
            .count = 2, .steps = {ACTION_ATTACK, i ? ACTION_ATTACK : ACTION_CHARGE}};
        search_actions(&duel, &shown, 2, lead[i]);
    }
    EXPECT(lead[0][ACTION_STUN] == lead[1][ACTION_STUN]);
    EXPECT(lead[0][ACTION_CHARGE] != lead[1][ACTION_CHARGE]);
}
