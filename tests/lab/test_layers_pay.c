/* Each part of the marshal's army wins games on generated fields. The matches are seeded. A part
 * that does nothing scores exactly a half, so every bound is above that at either size. */
#include "content/generator/generator.h"
#include "support/diagram.h"

static const struct scenario *fields_of(const char *fields, uint64_t seed)
{
    struct error error;
    const struct scenario *scenario = generator_make_or_load(&test_arena, fields, seed, &error);
    ck_assert_msg(scenario, "%s", error.text);
    return scenario;
}

static double score_against(const char *opponent, const char *fields)
{
    struct match match = match_of("marshal", opponent, test_size(80, 2000));
    match.scenario = fields_of(fields, match.seed);
    const double score = match_score(played(match));
    printf("%s: marshal scores %.1f%% against %s\n", fields, 100 * score, opponent);
    return score;
}

/* In a rout this is a few points, which only the full size can tell from chance.
 * army/test_formation.c has a position for its cause. */
LONG_TEST(formations_pay_in_each_mode)
{
    const double rout = score_against("marshal:formations=off", "generated:rout"),
                 capture = score_against("marshal:formations=off", "generated:capture");
    ck_assert_double_ge(rout, 0.52);
    ck_assert_double_ge(capture, 0.52);
    ck_assert_double_ge((rout + capture) / 2, 0.55);
}

TEST(the_task_tree_pays)
{
    ck_assert_double_ge(score_against("marshal:task_tree=off", GENERATED), 0.60);
}

/* A few points, which only the full size can tell from chance. */
LONG_TEST(blocking_pays)
{
    ck_assert_double_ge(score_against("marshal:values.gain.block=0", GENERATED), 0.53);
}

static const char *turn_of_guardian(const char *picture)
{
    return diagram_turn(diagram_game(&(struct diagram){.picture = picture}, "extends: marshal"), 1);
}

TEST(a_guardian_blocks_an_enemy_that_can_reach_it_and_charges_if_none_can)
{
    ck_assert_str_eq(turn_of_guardian("CG....s"), "1,0 block 6,0");
    ck_assert_str_eq(turn_of_guardian("CG.....s"), "1,0 charge 7,0");
}

static bool both_crossings_are_used(const struct generated *field, int seed)
{
    struct skirmish_game *game = field_of(field->scenario, "marshal", "marshal", seed);
    const struct view *truth = &game->battle.truth;
    bool used[2] = {false, false};
    ck_assert_int_eq(field->crossing_count, COUNT_OF(used));
    while (!(used[0] && used[1]) && field_step(game)) {
        for (int i = 0; i < truth->event_count; i++) {
            const struct event *event = &truth->events[i];
            for (int k = 0; event->kind == EVENT_MOVE && k < COUNT_OF(used); k++)
                used[k] = used[k] || area_holds(field->crossings[k], event->to);
        }
    }
    return used[0] && used[1];
}

TEST(both_of_two_crossings_are_used_in_half_the_games)
{
    struct error error;
    const struct generator *generator = generator_load(&test_arena, "generated:fords", &error);
    ck_assert_msg(generator, "%s", error.text);
    const int games = test_size(20, 200);
    int both = 0;
    for (int i = 0; i < games; i++) {
        struct generated field;
        ck_assert(
            generator_make(&test_arena, generator, generator_seed(7, (uint64_t)i), &field, &error));
        both += both_crossings_are_used(&field, i);
    }
    printf("both crossings were used in %d of %d games\n", both, games);
    ck_assert_int_ge(2 * both, games);
}
