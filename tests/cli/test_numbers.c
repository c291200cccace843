/* A key for every number in a brain or a scenario. */
#include "content/brain/brain_file.h"
#include "support/shell.h"

#define JSON " --games 200 --seed 1 --format json"
#define FIELD " --games 6 --seed 1 --format json"

static const char *outcome(const char *match)
{
    const json_t *report = json_from(arena_format(&test_arena, "feint match %s", match));
    return arena_format(&test_arena, "%lld %lld %lld %lld", report_count(report, "wins"),
                        report_count(report, "rounds"), report_count(report, "turns"),
                        report_count(report, "players.0.actions.attack"));
}

TEST(a_key_does_what_an_edit_of_the_file_does)
{
    static const char *const cases[][3] = {
        {"veteran", "weights.hp=-0.2", "$a weights: {hp: -0.2}"},
        {"veteran", "behaviours.mend.weight=99", "s/weight: 50/weight: 99/"},
        {"veteran", "Behaviours.mend.when.me.hp_percent=90", "s/percent <= 40/percent <= 90/"},
        {"veteran", "behaviours.use the charge.raise.1.by=35", "s/by: -35/by: 35/"},
        {"veteran", "tasks.press.top_up.when.me.hp_percent=0", "/top up/s/75/0/"},
        {"veteran", "tasks.strike.now.when.me.charge=1", "/method: now/s/> 0/> 1/"},
        {"veteran:lookahead=0", "tasks.press.jab.weight=9", "s/jab,/jab, weight: 9,/"},
        {"veteran", "check.mix=0.1", "$a check: {mix: 0.1}"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *player = cases[i][0];
        output_of(arena_format(&test_arena, "sed '%s' \"$SOURCE\"/data/brains/veteran.yaml >e.yaml",
                               cases[i][2]));
        const char *edited =
            outcome(arena_format(&test_arena, "e.yaml%s random" JSON, player + strlen("veteran")));
        ck_assert_str_eq(
            outcome(arena_format(&test_arena, "'%s:%s' random" JSON, player, cases[i][1])), edited);
        ck_assert_str_ne(outcome(arena_format(&test_arena, "%s random" JSON, player)), edited);
    }
}

TEST(every_listed_key_can_be_set_and_changes_nothing_at_its_own_value)
{
    static const char *const brains[] = {"recruit", "champion", "commander"};
    for (int b = 0; b < COUNT_OF(brains); b++) {
        const struct player_spec *stock = spec(brains[b]);
        struct numbers numbers, after;
        struct error error;
        ck_assert(brain_file_numbers(&test_arena, stock->brain, &numbers, &error));
        ck_assert_int_gt(numbers.count, 15);
        for (int i = 0; i < numbers.count; i++) {
            const struct player_spec *same = spec(arena_format(
                &test_arena, "%s:%s=%s", brains[b], numbers.all[i].name, numbers.all[i].value));
            EXPECT(brain_file_numbers(&test_arena, same->brain, &after, &error));
            EXPECT(node_hash(0, after.document) == node_hash(0, numbers.document));
        }
    }
    const char *all = "$(feint list keys ford | sed 's/^/--set /')";
    ck_assert_str_eq(
        outcome(arena_format(&test_arena, "mob commander --scenario ford %s" FIELD, all)),
        outcome("mob commander --scenario ford" FIELD));
}

TEST(the_list_has_what_is_in_force_after_inheritance)
{
    write_file("a.yaml", "extends: champion\nweights: {hp: 0.3}\nwariness: {at: 3}\n"
                         "behaviours: [{name: mend, when: [me.hp > 2, not me.hp>=9]}]\n");
    write_file("b.yaml", "extends: ./a.yaml\nwariness: on\nbehaviours.mend.weight: 71\n");
    const char *list = output_of("feint list keys b.yaml:weights.heals=2");
    static const char *const lines[] = {"\nweights.hp=0.3\n",
                                        "\nweights.heals=2\n",
                                        "\nweights.stunned=-0.76\n",
                                        "\nwariness.at=3\n",
                                        "\nlookahead=",
                                        "\nbehaviours.mend.weight=71\n",
                                        "\nbehaviours.mend.when.me.hp=2\n",
                                        "\nbehaviours.mend.when.me.hp.2=9\n"};
    for (int i = 0; i < COUNT_OF(lines); i++)
        EXPECT_TEXT(list, lines[i]);
    ck_assert(!strstr(list, "mend.when.me.heals") && !strstr(list, "examples"));
    EXPECT_TEXT(output_of("feint list keys ford"), "\nscenario.classes.archer.range=6\n");
    EXPECT_TEXT(output_of("feint list keys generated --seed 1"), "scenario.sight=");
}

TEST(a_weight_by_key_takes_the_place_of_a_judge_as_one_in_a_file_does)
{
    write_file("a.yaml", "extends: master\nweights: {hp: 0.2}\n");
    write_file("b.yaml", "extends: master\nweights.hp: 0.2\n");
    ck_assert_int_gt(spec("master:check.mix=0.1")->brain->duel_profile.judge_count, 0);
    ck_assert_int_gt(spec("master:weights.hp=1,judge=standard")->brain->duel_profile.judge_count,
                     0);
    static const char *const players[] = {"a.yaml", "b.yaml", "master:weights.hp=0.2"};
    for (int i = 0; i < COUNT_OF(players); i++)
        ck_assert_int_eq(spec(players[i])->brain->duel_profile.judge_count, 0);
}

TEST(a_scenario_s_keys_do_what_edits_do)
{
    static const char *const cases[][2] = {
        {"objective.breaks_at=70", "s/breaks_at: 25/breaks_at: 70/"},
        {"classes.soldier.hp=9", "$a classes: {soldier: {hp: 9}}"},
        {"sides.west.phases.assault.round=2", "s/round >= 9/round >= 2/"},
        {"sides.west.squads.bows.units.archer=1", "s/archer: 3/archer: 1/"},
        {"sight=3", "$a sight: 3"},
    };
#define FORD "commander mob" FIELD " --scenario "
    const char *stock = outcome(FORD "ford");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        output_of(arena_format(&test_arena, "sed '%s' \"$SOURCE\"/data/scenarios/ford.yaml >e.yaml",
                               cases[i][1]));
        const char *edited = outcome(FORD "e.yaml");
        ck_assert_str_eq(
            outcome(arena_format(&test_arena, FORD "ford --set scenario.%s", cases[i][0])), edited);
        ck_assert_str_ne(stock, edited);
    }
    ck_assert_str_ne(outcome(FORD "generated --game 4"),
                     outcome(FORD "generated --game 4 --set scenario.classes.captain.hp=1"));
}

TEST(a_wrong_key_gets_the_nearest_and_a_wrong_value_its_bounds)
{
    static const char *const cases[][2] = {
        {"veteran:weights.hpp=1 random", "did you mean 'hp'"},
        {"veteran:wieghts.hp=1 random", "did you mean 'weights.hp'"},
        {"veteran:behaviours.mned.weight=1 random", "did you mean 'behaviours.mend.weight'"},
        {"veteran:tasks.press.jb.weight=1 random", "did you mean 'tasks.press.jab.weight'"},
        {"veteran:lookahed=1 random", "did you mean 'lookahead'"},
        {"veteran:extends=1 random", "unknown setting or number 'extends'"},
        {"veteran:behaviours.mend.when=1 random", "unknown setting or number"},
        {"veteran:behaviours.mend.weight=0.5 random", "=0.5: weight is '0.5'; expected a whole"},
        {"veteran:behaviours.mend.when.me.heals=x random", "expected a number"},
        {"veteran random --set scenario.sight=3", "no scenario to change"},
        {"mob mob --scenario ford --set scenario.clases.archer.hp=3",
         "did you mean 'scenario.classes.archer.hp'"},
        {"mob mob --scenario ford --set scenario.sight=99", "--set: sight is '99'"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        expect_refusal(arena_format(&test_arena, "feint match %s", cases[i][0]), cases[i][1]);
    write_file("a.yaml", "extends: veteran\nbehaviours.mnd.weight: 3\n");
    expect_refusal("feint list keys a.yaml", "a.yaml:2:1: unknown");
    expect_refusal("feint list keys", "too few");
    expect_refusal("feint list keys random", "has no keys");
}

TEST(recordings_and_fingerprints_have_the_keys)
{
#define KEYED                                                                            \
    "feint match commander:behaviours.strike.weight=%d mob --scenario patrol --games 2 " \
    "--seed 1 --format json --set scenario.classes.soldier.hp=%d "
    ck_assert_int_eq(shell(KEYED "--record r --shard 1/1", 5, 9).status, 0);
    output_of("feint replay --verify r/game-000000.feint");
    EXPECT_TEXT(read_file("r/game-000000.feint"), "\"behaviours.strike.weight\": \"5\"");
    ck_assert_int_eq(shell(KEYED "--shard 1/2 >a;" KEYED "--shard 2/2 >b;" KEYED
                                 "--shard 2/2 >c;" KEYED "--shard 2/2 >d",
                           5, 9, 5, 9, 6, 9, 5, 8)
                         .status,
                     0);
    EXPECT_TEXT(output_of("feint merge a b --format json"),
                "\"changed\": \"behaviours.strike.weight=5\"");
    expect_refusal("feint merge a c", "player A");
    expect_refusal("feint merge a d", "scenario");
}

TEST(a_sweep_takes_any_key_and_ranges_of_reals)
{
    static const char *const ranges[][2] = {{"-0.1..0.2", "-0.1 0 0.1 0.2 "},
                                            {"0.3..0.28,7", "0.3 0.29 0.28 7 "},
                                            {"0..1/0.25", "0 0.25 0.5 0.75 1 "},
                                            {"9..0/4", "9 5 1 "}};
    for (int i = 0; i < COUNT_OF(ranges); i++)
        ck_assert_str_eq(shell("feint sweep weights.hp=%s veteran random --games 2 | sed -n "
                               "'4,/^$/s/^ *\\([^ ]*\\) .*/\\1/p' | tr '\\n' ' '",
                               ranges[i][0])
                             .out,
                         ranges[i][1]);
    const json_t *sweep = json_from("feint sweep weights.hp=0.1,-0.2 veteran random" JSON);
    ck_assert_double_eq(report_real(sweep, "matches.1.value"), -0.2);
    ck_assert_double_eq(
        report_real(sweep, "matches.1.score"),
        report_real(json_from("feint match veteran:weights.hp=-0.2 random" JSON), "score"));
    sweep =
        json_from("feint sweep scenario.objective.breaks_at=0,90 mob mob --scenario ford" FIELD);
    ck_assert_int_gt(report_count(sweep, "matches.0.turns"),
                     report_count(sweep, "matches.1.turns"));

    expect_refusal("feint sweep weights.hp=0..1/0 veteran random", "cannot read the range");
    expect_refusal("feint sweep weights.hp=0..0.999 veteran random", "the limit is 256");
    expect_refusal("feint sweep weights.hp=1,1000 veteran random", "expected a number from");
    expect_refusal("feint sweep weights.hp=0,1 veteran:lookahead=0 random", "no bearing");
    expect_refusal("feint sweep scenario.sight=3,4 veteran random", "no bearing on duels");
}

TEST(a_key_that_is_not_in_force_is_marked_and_giving_it_is_told_of)
{
    const struct ran veteran = shell("feint list keys veteran");
    EXPECT_TEXT(veteran.out, "\ncheck.mix=0.002\n");
    EXPECT_TEXT(veteran.err, "check.mix is not in force");
    EXPECT_TEXT(veteran.err, "wariness.at is not in force");
    ck_assert(!strstr(veteran.err, "weights") && !strchr(veteran.out, '#'));
    const char *master = shell("feint list keys master").err;
    EXPECT_TEXT(master, "weights.hp is not in force");
    ck_assert(!strstr(master, "check"));

    EXPECT_TEXT(shell("feint match recruit veteran:notes.run=2 --games 2").err,
                "switches notes on");
    EXPECT_TEXT(shell("feint sweep weights.hp=0,1 master recruit --games 2").err,
                "drops the judge");
    EXPECT_TEXT(
        shell("feint tune veteran check.mix=0..1 --vs recruit --games 200 --out t.yaml").err,
        "switches check on");
    ck_assert_str_eq(shell("feint match master:check.mix=0.1 veteran:weights.hp=1 --games 2").err,
                     "");
}
