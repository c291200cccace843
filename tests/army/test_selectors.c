/* What each place and target selector comes to. Unit 0 takes the step. */
#include "support/diagram.h"

struct step_case {
    const char *step;
    const char *expected; /* as diagram_turn() gives it */
    struct diagram diagram;
};

static void check(const struct step_case *cases, int count)
{
    for (const struct step_case *row = cases; row < cases + count; row++) {
        const char *got = diagram_turn(diagram_game(&row->diagram, brain_that_does(row->step)), 0);
        ck_assert_msg(strcmp(got, row->expected) == 0, "'%s' on %s: expected %s, got %s", row->step,
                      row->diagram.picture, row->expected, got);
    }
}

TEST(each_place_selector_picks_its_cell)
{
    static const struct step_case cases[] = {
        {"stay attack", "0,0 attack 1,0", {.picture = "Ss"}},
        {"stay attack", "fails", {.picture = "S.s"}},
        {"stay block", "1,0 block 3,0", {.picture = ".S.s.s"}},

        {"post wait", "4,0 wait", {"S...........s", .task = "order: move, at: [9, 0]"}},
        {"post wait", "2,0 wait", {"S,,.........s", .task = "order: move, at: [9, 0]"}},
        /* Those who belong behind stop short of the enemy. */
        {"post wait", "2,0 wait", {"A....s....", .task = "order: retreat, at: [9, 0]"}},

        {"away wait", "1,0 wait", {.picture = ".....Ss"}},
        /* It goes just out of an archer's reach. */
        {"away wait", "11,0 wait", {.picture = "a.......S......"}},

        {"near attack", "3,0 attack 4,0", {.picture = "S...s"}},
        {"near attack", "4,0 attack 5,0", {.picture = "S....s"}},
        {"near attack", "fails", {.picture = "S.....s"}},
        {"near attack", "2,2 attack 3,1", {.picture = "..../S..s/..+."}},
        {"near attack", "2,2 attack 3,1", {.picture = "..../S..s/..../..G."}},
        {"near attack", "2,2 attack 3,1", {.picture = "...s/S..s/...."}},
        {"near attack", "0,0 attack 6,0", {.picture = "A.....s"}},
        /* It goes round a guard, but a debuff goes through one. */
        {"near attack", "2,0 attack 2,1", {"..../S.s./####", .tweaks = {{SET_GUARD, 1, 1}}}},
        {"near attack", "fails", {"S.s.", .tweaks = {{SET_GUARD, 1, 1}}}},
        {"near debuff", "0,0 debuff 1,0", {"Ss.", .tweaks = {{SET_GUARD, 1, 1}}}},
        {"near attack", "fails", {"S...s", .task = "order: hold, aggression: 1"}},
        {"near attack", "fails", {"S...s", .task = "order: move, at: [0, 0], aggression: 1"}},

        {"flank attack", "2,0 attack 2,1", {.picture = "..../.Ss./####"}},
        {"flank attack", "fails", {.picture = "Ss."}},

        {"afar attack", "0,0 attack 5,0", {.picture = "....As"}},
        {"afar attack", "2,0 attack 6,0", {.picture = "..A...s"}},
        /* A sapper steps out of its own blast, or does not throw. */
        {"near firepot", "0,0 firepot 2,0", {.picture = ".Ps"}},
        {"stay firepot", "fails", {.picture = ".Ps"}},

        {"chase attack", "2,0 attack 3,0", {.picture = "S..s"}},
        {"chase attack", "4,0 wait", {.picture = "S.......s"}},
        {"chase attack", "fails", {"S.......s", .task = "order: hold, aggression: 3"}},
    };
    check(cases, COUNT_OF(cases));
}

TEST(each_target_selector_picks_its_target)
{
    static const struct step_case cases[] = {
        {"attack nearest", "3,0 attack 5,0", {.picture = "s..A.s"}},

        {"attack weakest", "2,0 attack 5,0", {"s.A..s", .tweaks = {{SET_HP, 2, 20}}}},
        {"attack weakest", "3,0 attack 0,0", {.picture = "a..A.s"}},
        {"attack weakest", "3,0 attack 6,0", {.picture = "s..A..k"}},
        /* 12 against 20% is 10 by the rule, which fells the guardian; 9 would not. */
        {"attack weakest", "1,0 attack 0,0", {"gSs", .tweaks = {{SET_HP, 1, 10}, {SET_HP, 2, 13}}}},
        /* Armour keeps the blow from felling the guardian. */
        {"attack weakest",
         "3,0 attack 6,0",
         {"g..A..s", .tweaks = {{SET_HP, 1, 9}, {SET_HP, 2, 9}}}},

        {"attack threat", "2,0 attack 5,0", {.picture = "c.A..s"}},
        {"attack threat",
         "3,0 attack 0,0",
         {"c..A.s", .tweaks = {{SET_CHARGE, 1, 1}, {SET_WEAK, 2, 1}}}},
        {"debuff threat", "2,0 debuff 0,0", {"c.C..s", .tweaks = {{SET_WEAK, 2, 2}}}},

        {"attack leader", "2,0 attack 6,0", {.picture = "s.A...k"}},
        {"attack leader", "fails", {.picture = "s.A...g"}},

        {"attack shooter", "2,0 attack 6,0", {.picture = "p.A.s.a"}},
        {"attack shooter", "fails", {.picture = "s.A...k"}},

        {"firepot crowd", "2,0 firepot 6,0", {.picture = "s.P..sss"}},
        {"firepot crowd", "fails", {.picture = "s.P..s.s"}},
        {"firepot crowd", "fails", {.picture = "..P.ss/....G."}},

        {"heal patient",
         "0,0 heal 2,0",
         {"CSS.......s", .tweaks = {{SET_HP, 1, 30}, {SET_HP, 2, 10}}}},
        {"heal patient",
         "0,0 heal 2,0",
         {"CSK.......s", .tweaks = {{SET_HP, 1, 25}, {SET_HP, 2, 50}}}},
        {"heal patient", "0,0 heal 1,0", {"CS........s", .tweaks = {{SET_HP, 1, 35}}}},
        {"heal patient", "fails", {"CS........s", .tweaks = {{SET_HP, 1, 36}}}},

        {"heal self", "0,0 heal 0,0", {"CS........s", .tweaks = {{SET_HP, 0, 31}, {SET_HP, 1, 1}}}},
        {"heal self", "fails", {"CS........s", .tweaks = {{SET_HP, 1, 1}}}},

        {"near board", "3,0 board 3,0", {"S..b......s", .task = "order: man, vehicle: [3, 0]"}},
        {"near board", "fails", {.picture = "S..b......s"}},
    };
    check(cases, COUNT_OF(cases));
}

TEST(a_chase_keeps_its_step_until_the_verb_is_done)
{
    struct skirmish_game *game = diagram_game(&(struct diagram){.picture = "S.......s"},
                                              brain_that_does("chase attack, charge"));
    ck_assert_str_eq(diagram_turn(game, 0), "4,0 wait");
    ck_assert_str_eq(diagram_turn(game, 0), "7,0 attack 8,0");
    ck_assert_str_eq(diagram_turn(game, 0), "7,0 charge 8,0");
}

TEST(a_task_does_not_interrupt_itself)
{
    struct skirmish_game *game = diagram_game(
        &(struct diagram){.picture = "Ks"}, "behaviours: {name: only, want: it, interrupts: true}\n"
                                            "tasks: {it: [{method: so, do: [charge, attack]}]}");
    ck_assert_str_eq(diagram_turn(game, 0), "0,0 charge 1,0");
    ck_assert_str_eq(diagram_turn(game, 0), "0,0 attack 1,0");
}

TEST(a_unit_prefers_the_target_of_its_squad_mate)
{
    struct skirmish_game *game = diagram_game(&(struct diagram){.picture = "s.A..s/....A."},
                                              brain_that_does("attack weakest"));
    const struct unit unhurt = *field_unit(game, 3);
    field_decide(game, 1);
    field_alter(game, 3, &unhurt);
    ck_assert_str_eq(diagram_turn(game, 0), "2,0 attack 5,0");
}
