#include "support/field.h"
#include "support/shell.h"

static const char GOOD[] =
    "map: |\n"
    "  ....#...\n"
    "  ........\n"
    "  ..~...+,\n"
    "zones: {west: [0, 0, 1, 3], east: [7, 0, 1, 3]}\n"
    "sides:\n"
    "- squads: [{name: A, units: [{class: archer, at: [1, 1]}]}]\n"
    "  tasks: [{name: t, when: east.holder != us, order: capture, at: east}]\n"
    "- mirror: true\n";

static void expect_fault(const char *edit, const char *words)
{
    write_file("good.yaml", GOOD);
    expect_refusal(
        arena_format(&test_arena, "sed '%s' good.yaml >s.yaml; feint check s.yaml", edit), words);
}

TEST(check_names_what_is_wrong_in_a_scenario)
{
    expect_fault("s/\\[1, 1\\]/[4, 0]/", "s.yaml:7:30: the archer at [4, 0] is in a wall");
    expect_fault("s/\\[1, 1\\]/[3, 0]/", "the mirrored archer at [4, 0] is in a wall");
    expect_fault("s/\\[1, 1\\]/[2, 2]/", "is in water");
    expect_fault("s/\\[1, 1\\]/[8, 1]/", "0 to 7");
    expect_fault("s/archer/archr/", "unknown class 'archr' (did you mean 'archer'?)");
    expect_fault("s/archer/wagon/", "vehicles go under");
    expect_fault("s/zones: {/zones: {moat: [2, 2], /", "the zone 'moat' cannot be reached");
    expect_fault("s/\\.\\.~/..x/", "s.yaml:4:5: unknown terrain 'x'");
    expect_fault("s/+,/+/", "s.yaml:4:10: the map is ragged");
    expect_fault("s/east.holder/north.holder/", "unknown fact");
    expect_fault("s/7, 0, 1, 3/7, 0, 1, 2/", "no reflection");
    expect_fault("s/order: capture/order: man/", "'vehicle'");
    expect_fault("$a objective: {mode: captain}", "no captain");
    expect_fault("$a opponent: \"exec:touch x\"", "plain name");
    expect_fault("$a opponent: veteran", "only duels");
}

TEST(limits_on_maps_and_units_are_named)
{
    write_file("s.yaml", "size: [1025, 10]\n");
    expect_refusal("feint check s.yaml", "1 to 1024");
    write_file(
        "s.yaml",
        "size: [1000, 1000]\nsides:\n- squads: {name: A, at: [20, 5], copies: 100, step: [0, 9],"
        " units: {soldier: 101}}\n- mirror: true\n");
    expect_refusal("feint check s.yaml", "20,000");
}

TEST(a_mirrored_side_is_the_first_reflected)
{
    const struct scenario *scenario = scenario_of(GOOD);
    ck_assert(cell_same(scenario->setup.units[1].at, (struct cell){6, 1}));
    ck_assert_int_eq(scenario->setup.units[1].facing, WEST);
    ck_assert_int_eq(scenario->tree_spec[1].tasks[1].order.zone, 0);
    ck_assert_int_lt(scenario->tree_spec[1].tasks[1].when.items[0].fact,
                     scenario->tree_spec[0].tasks[1].when.items[0].fact);
}

TEST(the_symmetric_scenarios_are_symmetric)
{
    static const char *const names[] = {"crossroads", "ford", "regicide"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        const struct setup *setup = &scenario_named(names[i])->setup;
        const int last = setup->map.width - 1, half = setup->unit_count / 2;
        for (int cell = 0; cell < map_cells(&setup->map); cell++)
            EXPECT(setup->map.terrain[cell] ==
                   setup->map.terrain[cell + last - 2 * (cell % setup->map.width)]);
        for (const struct placement *unit = setup->units; unit < setup->units + half; unit++)
            EXPECT(unit[half].class == unit->class &&
                   cell_same(unit[half].at, (struct cell){last - unit->at.x, unit->at.y}));
    }
}

TEST(a_scenario_changes_only_the_keys_of_a_class_that_it_gives)
{
    const struct setup *setup =
        &scenario_of(arena_format(&test_arena, "%sclasses: {Archer: {hp: 5}}", GOOD))->setup;
    const struct unit_class *archer = &setup->classes[setup->units[0].class];
    ck_assert(archer->hp == 5 && archer->range[VERB_ATTACK] == 6);
}

TEST(a_field_may_be_one_cell_wide)
{
    static const char *const fields[][2] = {{"map: |\n  ..........", "10 by 1"},
                                            {"map: |-\n  ..........", "10 by 1"},
                                            {"size: [10, 1]", "10 by 1"},
                                            {"size: [1, 10]", "1 by 10"}};
    for (int i = 0; i < COUNT_OF(fields); i++) {
        write_file("s.yaml", arena_format(&test_arena,
                                          "%s\nsides:\n"
                                          "- squads: [{name: a, at: [0, 0], units: {soldier: 2}}]\n"
                                          "- squads: [{name: b, at: %s, units: {soldier: 1}}]\n",
                                          fields[i][0], i < 3 ? "[9, 0]" : "[0, 9]"));
        EXPECT_TEXT(output_of("feint check s.yaml"), fields[i][1]);
        const json_t *report = json_from(
            "feint match commander mob --scenario ./s.yaml --games 2 --seed 1 --format json");
        ck_assert_int_eq(report_count(report, "draws"), 0);
    }
    expect_fault("s/map: |/map: >/", "these rows are run together");
    expect_fault("2,4d", "expected a '|', and then rows");
}
