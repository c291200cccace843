#include "content/brain/examples.h"
#include "content/brain/roster.h"
#include "support/fixtures.h"
#include "support/shell.h"

static struct error error;

static const char *complaint(const char *text)
{
    ck_assert_msg(!brain_file_load(&test_arena, write_file("b.yaml", text), &error), "%s loaded",
                  text);
    return error.text;
}

#define WANTS_T "behaviours: [{name: b, want: t}]\n"

TEST(a_bad_brain_gives_its_place_and_what_was_expected)
{
    EXPECT_TEXT(complaint("extends: veteran\nlookahed: 1"),
                "b.yaml:2:1: unknown key 'lookahed' (did you mean 'lookahead'?)");
    EXPECT_TEXT(complaint(WANTS_T "tasks: {u: [{method: m, do: attack}]}"),
                "b.yaml:1:30: unknown task 't'");
    EXPECT_TEXT(complaint(WANTS_T "tasks: {t: [{method: m, do: [atack]}]}"),
                "b.yaml:2:30: unknown action 'atack' (did you mean 'attack'?)");
    EXPECT_TEXT(complaint(WANTS_T "tasks: {t: [{method: m, when: me.hq, do: stun}]}"),
                "b.yaml:2:31: unknown fact");
    EXPECT_TEXT(complaint(WANTS_T "tasks: {t: [{method: m, do: }]}"), "expected 1 to 12");
    EXPECT_TEXT(complaint(WANTS_T "tasks: {t: [{method: m}]}"), "expected the key 'do'");
    EXPECT_TEXT(complaint(WANTS_T "tasks: {heal: [{method: m, do: heal}]}"), "is an action");
    EXPECT_TEXT(complaint("extends: veteran\nbehaviours: [{name: press, weight: 101}]"),
                "b.yaml:2:36: weight is '101'; expected a whole number from 1 to 100");
    EXPECT_TEXT(complaint("extends: veteran\nbehaviours: [{name: idle}]"),
                "either 'want' or 'behaviours'");
    EXPECT_TEXT(complaint("extends: veteran\nrules.hp: 3"), "cannot be set for one player");
    EXPECT_TEXT(complaint("extends: ./b.yaml"), "extends itself");
    EXPECT_TEXT(complaint("extends: nobody"), "b.yaml:1:10: unknown brain");
    EXPECT_TEXT(complaint(""), "cannot act");
}

TEST(a_task_that_can_only_recurse_is_the_one_named)
{
    EXPECT_TEXT(
        complaint(WANTS_T "tasks:\n  t: [{method: m, do: u}]\n  u: [{method: m, do: [attack, u]}]"),
        "b.yaml:4:3: the task 'u' can only recurse");
}

TEST(a_brain_changes_only_what_it_gives_of_the_one_it_extends)
{
    write_file("folder/parent.yaml", "extends: recruit\nweights: {hp: 2}\nlookahead: 1");
    const struct player_spec *child = spec(
        write_file("folder/child.yaml",
                   "extends: parent.yaml\nchain.length: 5\nwithout: [hit an open foe]\n"
                   "behaviours: [{name: use the charge, weight: 3}, {name: extra, want: start}]\n"
                   "tasks: {start: [{method: only, do: debuff}]}"));
    const struct brain *brain = &child->brain->brain;
    ck_assert_str_eq(brain->name, "child");
    ck_assert_int_eq(child->stock.capacity, 4);
    ck_assert_int_eq(child->stock.lookahead, 1);
    ck_assert_int_eq(child->stock.length, 5);
    ck_assert_double_eq(child->brain->duel_profile.weights[FEATURE_HP], 2);
    ck_assert_int_eq(brain->behaviour_count, 5);
    ck_assert_int_eq(brain->behaviours[0].weight, 3);
    ck_assert_int_eq(brain->behaviours[0].when.count, 1);
    ck_assert_int_eq(brain->domain.tasks[brain->behaviours[4].task].method_count, 1);
}

TEST(the_users_own_brains_are_found_by_name)
{
    write_file(".local/share/feint/brains/Mine.yml", "extends: recruit\nname: Zoë");
    ck_assert_str_eq(spec("mine")->title, "Zoë");
}

TEST(every_shipped_brain_holds_to_its_examples)
{
    struct roster roster;
    ck_assert_msg(roster_load(&test_arena, BRAINS, &roster, &error), "%s", error.text);
    ck_assert_str_eq(roster.brains[0]->id, "recruit");
    for (int i = 0; i < roster.count; i++) {
        const struct node_list examples = examples_of(roster.brains[i]);
        ck_assert_int_gt(examples.count, 0);
        for (int j = 0; j < examples.count; j++)
            ck_assert_msg(example_run(roster.brains[i], &examples.items[j], &error) ==
                              EXAMPLE_HOLDS,
                          "%s", error.text);
    }
}

TEST(an_example_can_fail_or_be_malformed)
{
    const struct brain_file *file = spec("recruit")->brain;
    ck_assert_int_eq(example_run(file, yaml("{wants: nurse_wound}"), &error), EXAMPLE_FAILS);
    EXPECT_TEXT(error.text, "it wants start; expected nurse_wound");
    ck_assert_int_eq(example_run(file, yaml("{never: [stun]}"), &error), EXAMPLE_FAILS);
    ck_assert_int_eq(example_run(file, yaml("{me: {hp: 99}, never: heal}"), &error),
                     EXAMPLE_MALFORMED);
    ck_assert_int_eq(example_run(file, yaml("{first: true}"), &error), EXAMPLE_MALFORMED);
}

TEST(an_inherited_behaviour_is_changed_or_dropped_at_any_depth)
{
    write_file(
        "mine.yaml",
        "extends: commander\nwithout: [bomb a crowd]\nbehaviours: [{name: withdraw, weight: 5}]\n");
    const struct brain *brain = &spec("mine.yaml")->brain->brain;
    const struct names names = NAMES_IN(brain->behaviours, brain->behaviour_count);
    const struct behaviour *changed = &brain->behaviours[names_find(names, "withdraw")];
    ck_assert(changed->weight == 5 && changed->depth == 1 && changed->when.count > 0);
    ck_assert(names_find(names, "bomb a crowd") < 0 && names_find(names, "blind a shooter") > 0);
}

static const char *judge_path(const char *word)
{
    const struct settings settings = settings_default();
    return brain_file_judge(spec(word)->brain, &settings.rules)->place.file;
}

TEST(a_brain_asked_for_as_shipped_has_the_shipped_judge)
{
    const char *shipped = judge_path("master");
    output_of("feint train --positions 200 --out .local/share/feint/judges/standard.yaml");
    ck_assert_str_ne(judge_path("master"), shipped);
    ck_assert_str_eq(judge_path("master:shipped"), shipped);
    ck_assert_str_eq(judge_path(write_file("b.yaml", "extends: master:shipped")), shipped);
}

TEST(a_file_that_extends_its_namesake_keeps_its_standing)
{
    const struct brain_file *shipped = spec("veteran")->brain;
    write_file(".local/share/feint/brains/veteran.yaml", "extends: veteran");
    const struct brain_file *own = spec("veteran")->brain;
    ck_assert_str_eq(own->brain.name, shipped->brain.name);
    ck_assert_str_eq(own->teaches, shipped->teaches);
    ck_assert_int_eq(own->rank, shipped->rank);
    write_file(".local/share/feint/brains/veteran.yaml", "extends: veteran\nrank: 7");
    ck_assert_int_eq(spec("veteran")->brain->rank, 7);
}

TEST(an_emptied_branch_is_dropped)
{
    write_file("b.yaml",
               "extends: veteran\nwithout: [mend, outlast a debuff, recover from a stun]");
    ck_assert_int_eq(spec("b.yaml")->brain->brain.behaviour_count,
                     spec("veteran")->brain->brain.behaviour_count - 4);
}

TEST(a_leaf_made_a_branch_or_the_reverse_is_told_what_it_inherits)
{
    EXPECT_TEXT(complaint("extends: veteran\nbehaviours: [{name: look after itself, want: press}]"),
                "b.yaml:2:21: the behaviour 'look after itself' inherits 'behaviours'");
    EXPECT_TEXT(
        complaint(
            "extends: veteran\nbehaviours: [{name: press, behaviours: [{name: x, want: press}]}]"),
        "inherits 'want'");
}

TEST(check_warns_of_keys_that_can_do_nothing)
{
    write_file("a.yaml", "extends: rival\nlookahead: 0");
    write_file("b.yaml", "extends: commander\nwariness: true");
    write_file("c.yaml", "extends: veteran\ndrills: true");
    const char *said = output_of("feint check a.yaml b.yaml c.yaml 2>&1");
    EXPECT_TEXT(said, "a.yaml:2:1");
    EXPECT_TEXT(said, "'notes' does nothing while 'lookahead' is 0");
    EXPECT_TEXT(said, "'wariness' does nothing in a skirmish brain");
    EXPECT_TEXT(said, "'drills' does nothing in a duel brain");
}
