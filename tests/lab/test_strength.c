/* What the shipped duel brains promise. The matches are seeded, so a pass is a pass for good. */
#include "support/fixtures.h"

#define GAMES test_size(1000, 20000)

static const struct mind_tally *mind_in(const char *a, const char *b)
{
    return &played(match_of(a, b, GAMES))->player[0].mind;
}

TEST(veteran_beats_the_simple_players)
{
    ck_assert_double_ge(score_of("veteran", "random", GAMES), 0.75);
    ck_assert_double_ge(score_of("veteran", "script:attack", GAMES), 0.80);
    ck_assert_double_ge(score_of("veteran", "script:charge,attack", GAMES), 0.70);
    ck_assert_double_ge(score_of("veteran", "recruit", GAMES), 0.60);
    ck_assert_double_ge(score_of("recruit", "random", GAMES), 0.55);
}

TEST(veteran_uses_every_action_and_finishes_most_that_it_starts)
{
    const struct player_tally *tally = &played(match_of("veteran", "veteran", GAMES))->player[0];
    for (int action = 0; action < ACTION_COUNT; action++)
        ck_assert_double_ge(share_of(tally->actions[action], tally->decisions), 0.03);
    ck_assert_int_gt(tally->mind.begun, GAMES / 2);
    ck_assert_double_ge(share_of(tally->mind.finished, tally->mind.begun), 0.7);
}

TEST(more_capacity_is_an_easier_opponent)
{
    ck_assert_double_ge(score_of("veteran:chain.capacity=0", "veteran:chain.capacity=16", GAMES),
                        0.60);
    ck_assert_double_ge(score_of("veteran:chain.capacity=0", "veteran", GAMES), 0.53);
    ck_assert_double_le(score_of("veteran:chain.capacity=16", "veteran", 2 * GAMES), 0.47);
}

TEST(more_capacity_recycles_more)
{
    static const int capacities[] = {0, 1, 2, 4, 16};
    double last = -1;
    for (int i = 0; i < COUNT_OF(capacities); i++) {
        const char *name = arena_format(&test_arena, "veteran:chain.capacity=%d", capacities[i]);
        const struct player_tally *tally = &played(match_of(name, "veteran", GAMES / 2))->player[0];
        const double share = share_of(tally->mind.origins[ORIGIN_RECYCLED], tally->decisions);
        ck_assert_double_gt(share, last);
        last = share;
    }
    ck_assert_double_ge(last, 0.5);
}

TEST(recruit_repeats_itself_because_of_its_chains)
{
    const struct mind_tally *with = mind_in("recruit", "veteran");
    const struct mind_tally *without = mind_in("recruit:chain.capacity=0", "veteran");
    ck_assert_double_ge(share_of(with->repeated, with->asked_again),
                        share_of(without->repeated, without->asked_again) + 0.10);
}

TEST(the_first_rungs_play_plans_of_several_steps_through_nested_tasks_in_long_chains)
{
    static const char *const brains[] = {"recruit", "veteran"};
    for (int i = 0; i < COUNT_OF(brains); i++) {
        const struct player_spec *brain = spec(brains[i]);
        const struct domain *domain = &brain->brain->brain.domain;
        const struct mind_tally *tally = mind_in(brains[i], "random");
        int64_t nesting = 0;
        for (int method = 0; method < domain->method_count; method++)
            for (int step = 0; step < domain->methods[method].subtask_count; step++)
                nesting += domain->methods[method].subtasks[step].compound * tally->methods[method];
        ck_assert(nesting > GAMES / 10 && tally->finished > GAMES / 10);
        ck_assert_int_gt(brain->settings.length, 1);
    }
}
