/* Terrain is data: these two kinds are known to no C. */
#include "support/field.h"
#include "support/tty.h"

static const char MARSH[] =
    "terrain:\n"
    "  reeds: {sign: ';', about: tall reeds, slow: on, cover: 50, blocks_sight: on}\n"
    "  pit: {sign: '^', passable: off, look: {texture: O, ink: '#ff0000'}}\n"
    "map: |\n"
    "  ..;..\n"
    "  ..^..\n"
    "sides:\n"
    "  - squads: {name: A, units: [{class: captain, at: [2, 0]}]}\n"
    "  - squads: {name: B, units: [{class: archer, at: [4, 1]}]}\n";

TEST(the_rules_go_by_what_a_terrain_says_of_itself)
{
    struct skirmish_game *game = field(MARSH);
    const struct view *view = &game->battle.truth;
    const struct map *map = view->map;
    ck_assert_int_eq(map_step_cost(map, (struct cell){1, 0}, EAST), STEP + STEP / 2);
    ck_assert(!map_passable(map, (struct cell){2, 1}));
    ck_assert(!view_line_is_clear(view, (struct cell){0, 0}, (struct cell){4, 0}));
    ck_assert(view_line_is_clear(view, (struct cell){0, 1}, (struct cell){4, 1}));
    const struct unit *captain = field_unit(game, 0);
    ck_assert_int_eq(unit_damage_let_through(view, captain, (struct cell){3, 0}, 100) -
                         unit_damage_let_through(view, captain, (struct cell){4, 0}, 100),
                     50);
}

TEST(bots_recordings_and_the_screen_know_it_too)
{
    write_file("marsh.yaml", MARSH);
    output_of(
        "feint match 'exec:head -n 1 >heard' mob --scenario ./marsh.yaml --games 1 2>/dev/null;"
        "feint match mob mob --scenario ./marsh.yaml --games 1 --record r && feint replay --verify "
        "r/*");
    ck_assert_int_eq(report_count(json_from("cat heard"), "terrain.reeds.cover"), 50);

    struct tty *tty = tty_start("feint skirmish ./marsh.yaml --seed 1 --set ui.speed=off");
    tty_await(tty, "tall reeds");
    tty_await(tty, "OO");
    tty_resize(tty, 140, 50);
    tty_press(tty, "i", "reeds: slow");
    tty_type(tty, "q");
    tty_finish(tty);
}

TEST(a_bad_terrain_is_refused_with_its_cause)
{
    static const char *const slips[][2] = {
        {"bog: {slow: on}", "expected the key 'sign'"},
        {"bog: {sign: b}", "one ASCII symbol"},
        {"bog: {sign: '#'}", "the sign of wall too"},
        {"open: {passable: off}", "expected it to be passable"},
        {"bog: {sign: ';', look: {ink: 3}}", "a colour from 16"}};
    for (int i = 0; i < COUNT_OF(slips); i++) {
        write_file("s.yaml",
                   arena_format(&test_arena, "{size: [3, 3], terrain: {%s}}", slips[i][0]));
        expect_refusal("feint check s.yaml", slips[i][1]);
    }
}
