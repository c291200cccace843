/* What the place `best` makes of each value. Unit 0 takes the step, and only the values given
 * count.
 */
#include "support/diagram.h"

struct value_case {
    const char *values, *step;
    const char *expected; /* as diagram_turn() gives it */
    struct diagram diagram;
};

static struct skirmish_game *valuing(const char *best, const char *more, const char *brain,
                                     const struct diagram *diagram)
{
    write_file("plain.yaml",
               arena_format(&test_arena,
                            "battle: skirmish\nvalues: {best: {cover: 0, ally: 0, enemy: 0}}\n%s",
                            brain));
    return diagram_game(
        diagram,
        arena_format(&test_arena, "extends: ./plain.yaml\nvalues: {best: {%s}, %s}", best, more));
}

TEST(each_value_of_a_cell_draws_a_unit_to_it)
{
    static const struct value_case cases[] = {
        {"", "best wait", "0,0 wait", {.picture = "S.+.......s"}},
        {"cover: 1", "best wait", "2,0 wait", {.picture = "S.+.......s"}},
        {"ally: 1", "best wait", "3,0 wait", {.picture = "S...G.....s"}},
        {"enemy: 1", "best wait", "3,0 wait", {.picture = "S...s"}},
        {"threat: -1", "best wait", "2,0 wait", {.picture = "....S...s"}},
        {"threat: -1", "best wait", "4,0 wait", {"....S...s", .tweaks = {{SET_STUNNED, 1, 1}}}},
        /* It cannot get out of range, but cover keeps off some of a shot. */
        {"threat: -1", "best wait", "2,0 wait", {.picture = "S.+...a"}},
        {"goal: -1", "best wait", "4,0 wait", {"S...........s", .task = "order: move, at: [9, 0]"}},
        /* The way to its goal leads away from it. */
        {"goal: -1",
         "best wait",
         "1,0 wait",
         {".....S#..../.######..../..........s", .task = "order: retreat, at: [8, 0]"}},
        {"cover: 1",
         "best wait",
         "0,0 wait",
         {"S...+.....s", .task = "order: hold, aggression: 1"}},
        {"", "best block", "1,0 block 5,0", {.picture = "cS...k"}},
    };
    for (const struct value_case *row = cases; row < cases + COUNT_OF(cases); row++) {
        const char *got =
            diagram_turn(valuing(row->values, "", brain_that_does(row->step), &row->diagram), 0);
        ck_assert_msg(strcmp(got, row->expected) == 0, "'%s' on %s: expected %s, got %s",
                      row->values, row->diagram.picture, row->expected, got);
    }
}

TEST(the_target_is_the_one_that_gains_most_of_those_that_the_selector_admits)
{
    static const struct value_case cases[] = {
        {"", "best attack any", "1,0 attack 2,0", {"sSs", .tweaks = {{SET_HP, 2, 20}}}},
        {"", "best attack any", "1,0 attack 0,0", {.picture = "sSc"}},
        {"worth: {heal: 3}", "best attack any", "1,0 attack 2,0", {.picture = "sSc"}},
        {"worth: {shooter: 2}", "best attack any", "1,0 attack 2,0", {.picture = "sSp"}},
        {"gain: {kill: 50}",
         "best attack any",
         "1,0 attack 2,0",
         {"sSc", .tweaks = {{SET_HP, 2, 1}}}},
        {"", "best attack rear", "1,0 attack 2,0", {.picture = "sSc"}},
        {"", "best attack wounded", "1,0 attack 2,0", {"sSc", .tweaks = {{SET_HP, 2, 22}}}},
        {"", "best attack wounded", "fails", {"sSc", .tweaks = {{SET_HP, 2, 23}}}},
        {"",
         "best attack any",
         "2,0 attack 2,1",
         {"..../S.s./####", .tweaks = {{SET_GUARD, 1, 1}}}},
        {"", "best attack any", "fails", {"S...s", .task = "order: hold, aggression: 1"}},
        {"gain: {stun: 1}",
         "best stun any",
         "1,0 stun 2,0",
         {"sSg", .tweaks = {{SET_CHARGE, 2, 1}}}},
        {"gain: {debuff: 1}", "best debuff any", "1,0 debuff 2,0", {.picture = "gCs"}},
        {"gain: {firepot: 1}", "best firepot any", "2,0 firepot 6,0", {.picture = "s.P..sss"}},
        {"gain: {heal: 1}",
         "best heal patient",
         "0,0 heal 1,0",
         {"CSK.......s", .tweaks = {{SET_HP, 1, 2}, {SET_HP, 2, 69}}}},
    };
    for (const struct value_case *row = cases; row < cases + COUNT_OF(cases); row++) {
        const char *got =
            diagram_turn(valuing("", row->values, brain_that_does(row->step), &row->diagram), 0);
        ck_assert_msg(strcmp(got, row->expected) == 0, "'%s', '%s' on %s: expected %s, got %s",
                      row->step, row->values, row->diagram.picture, row->expected, got);
    }
}

TEST(a_scored_task_weighs_a_gain_against_the_cell_that_it_takes)
{
    const char *const brain = "behaviours: {name: only, want: it}\n"
                              "tasks: {it: {scored: yes, methods: [{method: a, do: best attack}, "
                              "{method: b, do: wait}]}}";
    const struct diagram diagram = {.picture = "S...s"};
    ck_assert_str_eq(diagram_turn(valuing("enemy: -10", "", brain, &diagram), 0), "3,0 attack 4,0");
    ck_assert_str_eq(diagram_turn(valuing("enemy: -11", "", brain, &diagram), 0), "0,0 wait");
}

TEST(a_cautious_unit_loses_patience)
{
    for (int patient = 0; patient < 2; patient++) {
        struct skirmish_game *game = valuing(
            "threat: -9, goal: -1", patient ? "" : "patience: {wound: 2, death: 99, fade: 0.5}",
            brain_that_does("best wait"), &(struct diagram){"S........s", .task = "order: attack"});
        field_rounds(game, 2);
        ck_assert_int_eq(field_unit(game, 0)->at.x, 3);
        field_rounds(game, 8);
        ck_assert_int_eq(field_unit(game, 0)->at.x > 3, !patient);
    }
}

struct tell_case {
    const char *best, *more, *step, *picture;
    int named[2];            /* by the enemy to the west, and by the one to the east */
    const char *expected[2]; /* when that enemy alone has a tell */
};

static const char *answer_to(const struct tell_case *row, int which)
{
    struct skirmish_game *game = valuing(row->best, row->more, brain_that_does(row->step),
                                         &(struct diagram){.picture = row->picture});
    const int id = field_view(game, 0)->force[1].first + which;
    struct unit teller = *field_unit(game, id);
    teller.named = row->named[which];
    field_alter(game, id, &teller);
    return diagram_turn(game, 0);
}

/* Each field is the same to east and west, so only the tell can decide between them. */
TEST(each_answer_goes_by_which_enemy_has_a_tell)
{
    static const struct tell_case cases[] = {
        {"threat: -1",
         "answer: {dodge: 1}",
         "best wait",
         "s....S....s",
         {0, 0},
         {"6,0 wait", "4,0 wait"}},
        {"threat: -1",
         "answer: {relax: 0.5}",
         "best wait",
         "s....S....s/.....K.....",
         {1, 1},
         {"4,0 wait", "6,0 wait"}},
        {"threat: -1, goal: -0.01",
         "answer: {trust: 1}, fear: {others: 0, idle: 99}",
         "best wait",
         "#....S....#/s.K#####K.s",
         {1, 2},
         {"3,0 wait", "7,0 wait"}},
        /* There is no blow to draw from an ally, if the enemy has named the unit itself. */
        {"threat: -1, goal: -0.01",
         "answer: {trust: 1}, fear: {others: 3}",
         "best wait",
         "s....S....s/.A#######A.",
         {0, 0},
         {"8,0 wait", "2,0 wait"}},
        /* Either could get round a guard, but one that has a tell will not. */
        {"clearance: -0.1",
         "answer: {trust: 1}, gain: {block: 1}",
         "best block",
         "............./s.....S.....s/.............",
         {0, 0},
         {"2,1 block 0,1", "10,1 block 12,1"}},
        {"", "answer: {foil: 1}", "best stun any", "sSs", {0, 0}, {"1,0 stun 0,0", "1,0 stun 2,0"}},
        {"",
         "answer: {foil: 1}",
         "best debuff any",
         "sCs",
         {0, 0},
         {"1,0 debuff 0,0", "1,0 debuff 2,0"}},
        {"", "answer: {guard: 1}", "best block", "sSs", {0, 0}, {"1,0 block 0,0", "1,0 block 2,0"}},
        {"",
         "answer: {guard: 1}",
         "best block",
         "#....S....#/s.K#####K.s",
         {1, 2},
         {"3,0 block 0,1", "7,0 block 10,1"}},
        {"",
         "answer: {shield: 1}",
         "best wait",
         "#....S....#/s.K#####K.s",
         {1, 2},
         {"3,0 wait", "7,0 wait"}},
    };
    for (const struct tell_case *row = cases; row < cases + COUNT_OF(cases); row++)
        for (int which = 0; which < COUNT_OF(row->expected); which++) {
            const char *got = answer_to(row, which);
            ck_assert_msg(strcmp(got, row->expected[which]) == 0,
                          "'%s', '%s' on %s: expected %s, got %s", row->step, row->more,
                          row->picture, row->expected[which], got);
        }
}

/* The weights by which a unit heeds only the blows that it expects, on itself and on its allies. */
#define WARY "threat: -1"

TEST(a_unit_expects_each_blow_from_where_the_enemy_can_get_to)
{
    static const struct value_case cases[] = {
        /* Across water, an enemy that is near as the crow flies is no threat. */
        {"", "best wait", "4,0 wait", {.picture = "....S.~s"}},
        /* An ally plugs the lane. */
        {"", "best wait", "4,0 wait", {.picture = "....S.Gs"}},
    };
    for (const struct value_case *row = cases; row < cases + COUNT_OF(cases); row++)
        ck_assert_str_eq(
            diagram_turn(valuing(WARY, row->values, brain_that_does(row->step), &row->diagram), 0),
            row->expected);
}

TEST(each_value_of_a_fight_changes_what_a_unit_does)
{
    static const struct {
        const char *best, *without, *with, *step;
        struct diagram diagram;
        const char *expected[2];
    } cases[] = {
        /* It stands between an ally and the only cell from which that could be struck. */
        {WARY,
         "fear: {spread: 1}",
         "fear: {spread: 1, others: 9}",
         "best wait",
         {.picture = "G.A...s"},
         {"0,0 wait", "3,0 wait"}},
        /* A volley: of two targets alike, the one that an ally can shoot too. */
        {"",
         "gain: {volley: 0}",
         "gain: {volley: 1}",
         "best attack any",
         {.picture = "sSs...G"},
         {"1,0 attack 0,0", "1,0 attack 2,0"}},
        /* Of two alike, it stuns the one whose blow would be worse. */
        {"",
         "gain: {disarm: 0}",
         "gain: {disarm: 1}",
         "best stun any",
         {"sSs", .tweaks = {{SET_WEAK, 1, 3}}},
         {"1,0 stun 0,0", "1,0 stun 2,0"}},
        {"",
         "fear: {heeded: 1}",
         "fear: {heeded: 2}",
         "best attack any",
         {"sS.s", .tweaks = {{SET_HP, 2, 5}}},
         {"1,0 attack 0,0", "2,0 attack 3,0"}},
        /* A pot is worth most on one that cannot get away. */
        {"",
         "gain: {burn: 0}",
         "gain: {burn: 1}",
         "best firepot any",
         {"s...P...s", .tweaks = {{SET_STUNNED, 2, 1}}},
         {"4,0 firepot 0,0", "4,0 firepot 8,0"}},
        /* A charge together: three go in against one where each alone would not. */
        {WARY ", clearance: -3",
         "fear: {together: 0}",
         "fear: {together: 1}",
         "best wait",
         {"S.....s/S....../S......", .tweaks = {{SET_CHARGE, 3, 1}}},
         {"0,0 wait", "4,0 wait"}},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        for (int with = 0; with < 2; with++) {
            const char *values = with ? cases[i].with : cases[i].without;
            const char *got = diagram_turn(
                valuing(cases[i].best, values, brain_that_does(cases[i].step), &cases[i].diagram),
                0);
            ck_assert_msg(strcmp(got, cases[i].expected[with]) == 0,
                          "'%s' on %s: expected %s, got %s", values, cases[i].diagram.picture,
                          cases[i].expected[with], got);
        }
    }
}
