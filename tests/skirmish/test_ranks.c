/* Guards that step in for an ally, and the shelter of a rank. */
#include "play/bot/command_json.h"
#include "support/diagram.h"
#include "ui/skirmish/words/skirmish_words.h"

static struct skirmish_game *drawn(const char *picture, int guard, enum edition edition)
{
    struct skirmish_game *game = diagram_game(
        &(struct diagram){picture, .tweaks = {{guard ? SET_GUARD : SET_NOTHING, guard, true}}},
        brain_that_does("wait"));
    field_set_edition(game, edition);
    return game;
}

static int wounds(const struct skirmish_game *game, int id)
{
    return field_unit(game, id)->fighter.max_hp - field_unit(game, id)->fighter.hp;
}

static void attack(struct skirmish_game *game, int target)
{
    field_command(game, 0,
                  (struct unit_command){.verb = VERB_ATTACK, .aim = field_unit(game, target)->at});
}

static void turn(struct skirmish_game *game, int id, enum direction way)
{
    struct unit unit = *field_unit(game, id);
    unit.facing = way;
    field_alter(game, id, &unit);
}

TEST(a_guard_takes_a_quarter_of_one_attack_on_its_neighbour_and_drops)
{
    struct skirmish_game *game = drawn("Sas", 2, EDITION_CURRENT);
    const struct viewpoint viewpoint = skirmish_game_viewpoint(game);
    field_give_turn(game, 0);
    ck_assert_str_eq(
        words_for_command(&viewpoint, &(struct unit_command){.verb = VERB_ATTACK, .aim = {1, 0}})
            .text,
        "Hits your soldier for 3, to 47. It steps in.");
    attack(game, 1);
    ck_assert_str_eq(words_for_event(&viewpoint, &viewpoint.view->events[0]).text,
                     "Their soldier hits your soldier for 3, in place of the archer.");
    ck_assert(wounds(game, 1) == 0 && wounds(game, 2) == 3);
    ck_assert(field_unit(game, 2)->fighter.charge == 1 && !field_unit(game, 2)->guarding);
    attack(game, 1);
    ck_assert(wounds(game, 1) > 0 && wounds(game, 2) == 3);
}

static bool steps_in(struct skirmish_game *game, int target)
{
    attack(game, target);
    return wounds(game, target) == 0;
}

TEST(a_guard_steps_in_only_if_it_is_near_awake_seen_and_facing_the_attack)
{
    ck_assert(steps_in(drawn("....s/A...a", 1, EDITION_CURRENT), 2));
    ck_assert(!steps_in(drawn("....s/A...a", 1, EDITION_FORMAT_1), 2));
    ck_assert(!steps_in(drawn("...#s/A...a", 1, EDITION_CURRENT), 2));
    ck_assert(!steps_in(drawn("Sa.s", 2, EDITION_CURRENT), 1));

    struct skirmish_game *game = drawn("Sas", 2, EDITION_CURRENT);
    turn(game, 2, NORTH);
    ck_assert(!steps_in(game, 1));
    game = drawn("Sas", 2, EDITION_CURRENT);
    field_set(game, (struct tweak){SET_STUNNED, 2, true});
    ck_assert(!steps_in(game, 1));
}

TEST(of_two_guards_the_healthier_steps_in)
{
    for (int hurt = 1; hurt <= 3; hurt += 2) {
        struct skirmish_game *game = drawn("..s/Sa./..s", 1, EDITION_CURRENT);
        field_set(game, (struct tweak){SET_GUARD, 3, true});
        field_set(game, (struct tweak){SET_HP, hurt, 20});
        attack(game, 2);
        ck_assert_int_eq(wounds(game, 4 - hurt), 3);
    }
}

static int damage_to_first(const char *picture, enum direction second, enum edition edition)
{
    struct skirmish_game *game = drawn(picture, 0, edition);
    turn(game, 2, second);
    attack(game, 1);
    ck_assert(unit_is_in_rank(field_view(game, 0), field_unit(game, 1)) == (wounds(game, 1) < 12));
    return wounds(game, 1);
}

TEST(a_unit_beside_an_ally_that_faces_the_same_way_is_in_rank)
{
    ck_assert_int_eq(damage_to_first("Sss", WEST, EDITION_CURRENT), 10);
    ck_assert_int_eq(damage_to_first("Sss", NORTH_WEST, EDITION_CURRENT), 12);
    ck_assert_int_eq(damage_to_first("Ss.s", WEST, EDITION_CURRENT), 12);
    ck_assert_int_eq(damage_to_first("Sss", WEST, EDITION_FORMAT_1), 12);
}

static enum direction facing_after(bool faces_front, enum edition edition)
{
    struct skirmish_game *game = drawn("Ss", 0, edition);
    field_command(
        game, 0,
        (struct unit_command){
            .verb = VERB_ATTACK, .aim = {1, 0}, .faces_front = faces_front, .front = SOUTH});
    return field_unit(game, 0)->facing;
}

TEST(a_unit_that_dresses_ends_its_turn_facing_the_front)
{
    ck_assert_int_eq(facing_after(true, EDITION_CURRENT), SOUTH);
    ck_assert_int_eq(facing_after(false, EDITION_CURRENT), EAST);
    ck_assert_int_eq(facing_after(true, EDITION_FORMAT_1), EAST);
}

TEST(a_bot_names_its_front_by_a_step)
{
    struct skirmish_game *game = drawn("Ss", 0, EDITION_CURRENT);
    const struct view *view = field_view(game, 0);
    struct search *reach = &game->side[0].army.intel.pathfinder->reach;
    struct unit_command command;
    struct error why;
    field_give_turn(game, 0);
    ck_assert(command_from_line(view, reach, "{\"action\": \"wait\", \"front\": [-1, 1]}", &command,
                                &why) == FORFEIT_NONE);
    ck_assert(command.faces_front && command.front == SOUTH_WEST);
    ck_assert(command_from_line(view, reach, "wait", &command, &why) == FORFEIT_NONE &&
              !command.faces_front);
    ck_assert(command_from_line(view, reach, "{\"action\": \"wait\", \"front\": [2, 0]}", &command,
                                &why) == FORFEIT_NONSENSE);
}
