/* Each case is a file in which the lines to be warned of end with "# dead: " and some of the words.
 */
#include "content/brain/roster.h"
#include "content/dead/dead.h"
#include "content/dead/premises.h"
#include "support/field.h"

static void expect_marked(const char *text, const struct dead_part *part)
{
    static const char MARK[] = "# dead: ";
    char *rest = arena_copy(&test_arena, text);
    int number = 1;
    for (const char *line; (line = strtok_r(rest, "\n", &rest)); number++) {
        const char *mark = strstr(line, MARK);
        if (!mark)
            continue;
        ck_assert_msg(part, "no warning for: %s", line);
        ck_assert_msg(part->place.line == number, "line %d: %s", part->place.line, part->why);
        EXPECT_TEXT(part->why, mark + strlen(MARK));
        part = part->next;
    }
    ck_assert_msg(!part, "a false warning: %s", part ? part->why : "");
}

static void expect_of_brain(const char *text)
{
    struct error error;
    const struct brain_file *file =
        brain_file_load(&test_arena, write_file("./x.yaml", text), &error);
    ck_assert_msg(file, "%s", error.text);
    expect_marked(text, dead_in_brain(&test_arena, file));
}

static void expect_of_behaviours(const char *list)
{
    expect_of_brain(
        arena_format(&test_arena, "tasks: {t: [{method: m, do: attack}]}\nbehaviours:\n%s", list));
}

static void expect_of_side(const char *side)
{
    const char *text = arena_format(
        &test_arena,
        "size: [20, 9]\nzones: {well: [9, 4]}\nobjective: {mode: survive, rounds: 10}\nsides:\n"
        "- {squads: [{name: Foe, at: [17, 4], units: {soldier: 1}}]}\n"
        "- squads:\n"
        "  - {name: Bows, at: [2, 2], units: {archer: 4}}\n"
        "  - {name: Pair, at: [2, 6], units: {soldier: 2}}\n%s",
        side);
    expect_marked(text, dead_in_scenario(&test_arena, scenario_of(text)));
}

TEST(conditions_that_contradict_are_found_and_those_that_only_nearly_do_are_not)
{
    expect_of_behaviours(
        "- {name: a, want: t, when: [me.hp > 4, me.hp < 5]} # dead: one another\n"
        "- {name: b, want: t, when: [me.hp > 4, me.hp < 7, me.hp != 5]}\n"
        "- {name: c, want: t, when: [me.hp > foe.hp, foe.hp >= me.hp]} # dead: one another\n"
        "- {name: d, want: t, when: [me.hp >= foe.hp, foe.hp >= me.hp]}\n"
        "- name: e\n"
        "  when: first\n"
        "  behaviours:\n"
        "  - {name: f, want: t, when: not first} # dead: those above it\n"
        "  - name: g\n"
        "    want: t\n"
        "    raise: [{by: 1, when: not first}] # dead: never made\n"
        "- name: h # dead: 'h'\n"
        "  when: [first, not first]\n"
        "  behaviours: [{name: i, want: t}]\n");
}

TEST(a_behaviour_is_outbid_by_one_or_by_several_unless_a_raise_can_save_it)
{
    expect_of_behaviours(
        "- {name: a, want: t, when: me.hp < 9}\n"
        "- {name: b, want: t, when: me.hp < 5} # dead: outbid by 'a'\n"
        "- {name: c, want: t, when: me.hp < 4, weight: 41, raise: {by: 10, when: first}}\n"
        "- {name: d, want: t, when: me.hp >= 9, weight: 60, raise: {by: -30, when: first}}\n"
        "- {name: e, want: t, when: me.hp >= 9, weight: 31}\n"
        "- {name: f, want: t, weight: 30} # dead: outbid by others\n");
}

TEST(the_first_listed_wins_a_tie)
{
    expect_of_behaviours("- {name: a, want: t, when: first}\n"
                         "- {name: b, want: t}\n");
}

TEST(a_raise_on_a_branch_lifts_all_its_children_alike)
{
    expect_of_behaviours("- {name: a, want: t, weight: 60}\n"
                         "- name: b\n"
                         "  raise: {by: 30, when: first}\n"
                         "  behaviours:\n"
                         "  - {name: c, want: t}\n"
                         "  - {name: d, want: t, weight: 49} # dead: outbid by 'c'\n");
}

TEST(methods_and_tasks_that_are_never_reached_are_found)
{
    expect_of_brain("behaviours: [{name: a, want: t, when: first}]\n"
                    "tasks:\n"
                    "  t:\n"
                    "  - {method: a, when: not first, do: heal} # dead: when its task is wanted\n"
                    "  - {method: b, do: stun}\n"
                    "  - {method: c, do: [stun, attack]} # dead: an earlier one\n"
                    "  - {method: d, do: [u, block]}\n"
                    "  - {method: e, when: me.hp > 3, do: attack}\n"
                    "  - {method: f, when: me.hp > 5, do: heal} # dead: an earlier one\n"
                    "  - {method: g, do: heal}\n"
                    "  u: [{method: a, do: attack}, {method: b, do: charge}]\n"
                    "  v: [{method: a, do: [heal, w]}] # dead: never planned\n"
                    "  w: [{method: a, do: heal}] # dead: never planned\n");
}

TEST(lookahead_and_weights_reach_every_method)
{
#define WANTS "behaviours: [{name: a, want: t}]\n"
    expect_of_brain(WANTS
                    "lookahead: 1\ntasks: {t: [{method: a, do: attack}, {method: b, do: heal}]}");
    expect_of_brain(WANTS
                    "tasks: {t: [{method: a, do: attack}, {method: b, do: heal, weight: 1}]}");
}

TEST(an_inherited_behaviour_is_blamed_on_the_line_that_spoilt_it_and_its_task_is_let_be)
{
    write_file("base.yaml", "behaviours: [{name: a, want: t, when: first}, {name: b, want: u},"
                            " {name: c, want: t, weight: 9}]\n"
                            "tasks: {t: [{method: m, do: attack}], u: [{method: m, do: heal}]}\n");
    expect_of_brain("extends: ./base.yaml\n"
                    "without: b\n"
                    "behaviours:\n"
                    "- {name: a, when: [first, not first]} # dead: 'a'\n");
}

TEST(tasks_that_no_squad_can_take_are_found)
{
    expect_of_side("  tasks:\n"
                   "  - {name: a, order: hold, capacity: 1} # dead: fits no squad\n"
                   "  - {name: b, order: hold, capacity: 2}\n"
                   "  - {name: c, order: hold, needs: {class: cleric}} # dead: no cleric\n"
                   "  - {name: d, order: attack, target: archer} # dead: enemy has no archer\n"
                   "  - {name: e, order: follow} # dead: no leader\n"
                   "  - {name: f, order: hold, needs: {mounted: true}} # dead: no vehicle\n"
                   "  - name: g\n"
                   "    capacity: 3\n"
                   "    tasks:\n"
                   "    - {name: h, order: hold, needs: {class: archer}} # dead: fits no squad\n"
                   "    - {name: i, order: hold, needs: {class: soldier}}\n");
}

TEST(tasks_phases_and_squads_whose_time_never_comes_are_found)
{
    expect_of_side(
        "  - {name: Late, at: [1, 4], arrives: 11, units: {soldier: 1}} # dead: arrives\n"
        "  - {name: Just, at: [3, 4], arrives: 10, units: {soldier: 1}}\n"
        "  phases:\n"
        "    one: round > 5 # dead: a later one\n"
        "    two: round > 4\n"
        "    three: round > 10 # dead: cannot hold\n"
        "  tasks:\n"
        "  - {name: a, order: hold, when: ours.points > 0} # dead: cannot hold\n"
        "  - name: b\n"
        "    when: round < 3\n"
        "    tasks:\n"
        "    - {name: c, order: hold, when: round > 3} # dead: those above it\n"
        "  - name: d\n"
        "    when: round < 3\n"
        "    latch: on\n"
        "    tasks: [{name: e, order: hold, when: round > 3}]\n"
        "  - {name: f, order: hold, priority: 60, when: well.holder != us}\n"
        "  - {name: g, order: hold, when: well.holder == them} # dead: takes every squad\n"
        "classes:\n"
        "  archer: {range: 7}\n"
        "  ogre: {sign: o} # dead: 'ogre'\n");
}

TEST(nothing_shipped_is_warned_of)
{
    struct error error;
    struct roster roster;
    struct scenarios scenarios;
    ck_assert(roster_load(&test_arena, BRAINS, &roster, &error) &&
              scenarios_load(&test_arena, false, &scenarios, &error));
    for (int i = 0; i < roster.count; i++)
        expect_marked("", dead_in_brain(&test_arena, roster.brains[i]));
    for (int i = 0; i < scenarios.count; i++)
        expect_marked("", dead_in_scenario(&test_arena, scenarios.all[i]));
}

enum { FACTS = 3, VALUES = 4, CASES = 4, LENGTH = 3 };

static int read_digit(const void *context, const void *state, int fact)
{
    (void)context;
    return ((const int *)state)[fact];
}

/* Against trying every world. Where no fact is compared with another, nothing may be missed. */
TEST(what_is_said_to_be_implied_is_so_in_every_world)
{
    static const char *const names[VALUES] = {"0", "1", "2", "3"};
    const struct fact digit = {.values = names, .value_count = VALUES};
    const struct vocabulary vocabulary = {"", (struct fact[]){digit, digit, digit}, FACTS};
    const struct world world = {.read = read_digit};
    struct rng rng = {1};
    for (int trial = 0; trial < test_size(4000, 400000); trial++) {
        const bool compares_facts = trial % 2;
        struct condition items[1 + CASES][LENGTH] = {0};
        struct conditions lists[1 + CASES];
        for (int i = 0; i <= CASES; i++) {
            lists[i] = (struct conditions){items[i], 1 + rng_below(&rng, LENGTH)};
            for (struct condition *item = items[i]; item < items[i] + LENGTH; item++) {
                item->fact = rng_below(&rng, FACTS);
                item->accepts = 1 + (unsigned)rng_below(&rng, 6);
                item->operand_is_fact = compares_facts && rng_below(&rng, 2);
                item->operand = rng_below(&rng, item->operand_is_fact ? FACTS : VALUES);
            }
        }
        bool possible = false, implied = true;
        for (int n = 0; n < VALUES * VALUES * VALUES; n++) {
            const int state[FACTS] = {n % VALUES, n / VALUES % VALUES, n / VALUES / VALUES};
            bool covered = false;
            for (int i = 1; i <= CASES; i++)
                covered |= conditions_hold(lists[i], &world, state);
            possible |= conditions_hold(lists[0], &world, state);
            implied &= covered || !conditions_hold(lists[0], &world, state);
        }
        const struct premises premises = {&vocabulary, lists[0], NULL};
        const bool can_hold = premises_can_hold(&premises);
        const bool implies = premises_imply(&premises, lists + 1, CASES);
        EXPECT(can_hold == possible || (compares_facts && can_hold));
        EXPECT(!possible || implies == implied || (compares_facts && !implies));
    }
}

static void expect_of_fighter(const char *text)
{
    struct error error;
    const struct fighter_file *file = fighter_file_compile(&test_arena, "x", yaml(text), &error);
    ck_assert_msg(file, "%s", error.text);
    expect_marked(text, dead_in_fighter(&test_arena, file));
}

TEST(combos_and_traits_that_can_never_take_effect_are_found)
{
    expect_of_fighter("rules: {heals: 1}\n"
                      "combos:\n"
                      "  a: {steps: [block, block, attack], damage: 1} # dead: block_wait\n"
                      "  b: {steps: [stun, attack, stun], damage: 1} # dead: stun_wait\n"
                      "  c: {steps: [heal, debuff, heal], damage: 1} # dead: rules.heals\n"
                      "  d: {steps: [charge, charge, charge], damage: 1} # dead: charge_max\n"
                      "  e: {steps: [stun, debuff, debuff, stun], damage: 1}\n"
                      "  f: {steps: [block, heal, block], damage: 1}\n"
                      "  g: {steps: [attack, attack], damage: 0} # dead: all 0\n"
                      "traits:\n"
                      "  h: {on: turn, when: [me.hp > 5, me.hp < 3], heal: 1} # dead: contradict\n"
                      "  i: {on: attack, damage: 0} # dead: all 0\n"
                      "  j: {on: turn, heal: 1, when: } # dead: 'when' is blank\n"
                      "  k: {on: turn, heal: 1, when: []}\n");
    expect_of_fighter("combos: {a: {steps: [block, block], heal: 1}}\n"
                      "traits: {b: {on: parry, ready: yes}}\n");
}

TEST(methods_that_the_rules_or_their_while_forbid_are_found_and_so_are_blanks)
{
    expect_of_brain("behaviours:\n"
                    "- {name: a, want: t, when: } # dead: 'when' is blank\n"
                    "tasks:\n"
                    "  u: [{method: m, do: attack}]\n"
                    "  t:\n"
                    "  - {method: a, do: [block, block, u]} # dead: block_wait\n"
                    "  - {method: b, do: [block, u, block]}\n"
                    "  - {method: c, do: [heal, u, heal, u, heal]} # dead: rules.heals\n"
                    "  - {method: d, do: stun, while: [first, not first]} # dead: contradict\n"
                    "  - {method: e, do: stun, when: first, while: not first} # dead: contradict\n"
                    "  - {method: f, do: charge, while: } # dead: 'while' is blank\n"
                    "  - {method: g, do: debuff, expect: } # dead: 'expect' is blank\n");
}
