#include "support/field.h"
#include "support/shell.h"

static const char COMPANY[] =
    "size: [12, 7]\n"
    "sides:\n"
    "- squads:\n"
    "  - name: A\n"
    "    at: [2, 3]\n"
    "    units:\n"
    "    - {class: archer, name: Edda, title: veteran, own: {hp: 36, attack: 20, range: 9}}\n"
    "    - {class: soldier, at: [2, 3], charge: 5, wounds: 10}\n"
    "    - {class: soldier, wounds: 500}\n"
    "  tasks: [{name: shoot, needs: {class: archer}, order: hold, at: [2, 3]}]\n"
    "- mirror: true\n";

TEST(a_unit_fights_by_its_own_numbers_and_the_rest_of_its_class_s)
{
    struct skirmish_game *game = field(COMPANY);
    const struct view *view = field_view(game, 0);
    const struct unit *edda = &view->units[0];
    ck_assert_str_eq(edda->class->given_name, "Edda");
    ck_assert_str_eq(edda->class->title, "veteran");
    ck_assert(edda->fighter.max_hp == 36 && unit_damage(view, edda) == 20);
    ck_assert(unit_range(view, edda, VERB_ATTACK) == 9 && edda->class->move == 4);
    ck_assert_int_eq(class_stock(edda->class)->hp, 30);
    ck_assert_str_eq(task_of(game, 0), "shoot");
    ck_assert(!field_unit(game, 3)->class->given_name && field_unit(game, 3)->fighter.hp == 36);
}

TEST(a_unit_starts_with_as_much_charge_and_as_many_wounds_as_it_can)
{
    const struct skirmish_game *game = field(COMPANY);
    ck_assert(field_unit(game, 1)->fighter.charge == 1 && field_unit(game, 1)->fighter.hp == 40);
    ck_assert(field_unit(game, 2)->fighter.charge == 0 && field_unit(game, 2)->fighter.hp == 1);
}

TEST(units_with_no_cell_are_drawn_up_round_those_that_have_one)
{
    const struct placement *units = scenario_of(COMPANY)->setup.units;
    ck_assert(cell_same(units[1].at, (struct cell){2, 3}));
    for (int i = 0; i < 3; i++)
        ck_assert(cell_within(units[i].at, units[1].at, 3) &&
                  !cell_same(units[i].at, units[(i + 1) % 3].at));
}

static void expect_fault(const char *edit, const char *words)
{
    write_file("good.yaml", COMPANY);
    expect_refusal(
        arena_format(&test_arena, "sed '%s' good.yaml >s.yaml; feint check s.yaml", edit), words);
}

TEST(check_names_what_is_wrong_with_an_individual)
{
    expect_fault("s/Edda/Edda the Twice Unready/", "one line of 1 to 20 characters");
    expect_fault("s/hp: 36/seats: 2/", "s.yaml:7:57: unknown key 'seats'");
    expect_fault("s/hp: 36/hp: 0/", "1 to 9999");
    expect_fault("/^    at/d", "'at'");
    expect_fault("s/^    at.*/&\\n    copies: 100/; s/at: .2, 3., charge/name: B, charge/; "
                 "s/wounds: 500/name: C/; s/12, 7/99, 99/; s/2, 3/40, 40/",
                 "the limit is 256");
}
