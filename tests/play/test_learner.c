/* The learner's rules, one at a time. How it fares against the brains is in tests/lab. */
#include "play/players/learner.h"
#include "support/fixtures.h"

enum { TRIALS = 4000 };

/* How often it takes an action there. */
static double share(struct duel view, struct tell shown, enum action action)
{
    struct rng rng = {1};
    int count = 0;
    for (int i = 0; i < TRIALS; i++) {
        const enum action chosen = learner_choose(&view, &shown, &rng);
        EXPECT(duel_refusal(&view.fighter[0], chosen) == REFUSAL_NONE);
        count += chosen == action;
    }
    return share_of(count, TRIALS);
}

static struct tell tell_of(enum action action)
{
    struct tell tell = NO_TELL;
    tell.action = action;
    return tell;
}

/* Of five legal actions, a slip takes the right one after all one time in five. */
TEST(it_answers_a_tell_from_the_table_but_for_slips)
{
    static const enum action answers[ACTION_COUNT][2] = {
        [ACTION_ATTACK] = {ACTION_BLOCK, ACTION_BLOCK},
        [ACTION_CHARGE] = {ACTION_STUN, ACTION_ATTACK},
        [ACTION_BLOCK] = {ACTION_CHARGE, ACTION_CHARGE},
        [ACTION_HEAL] = {ACTION_STUN, ACTION_ATTACK},
        [ACTION_STUN] = {ACTION_BLOCK, ACTION_STUN},
        [ACTION_DEBUFF] = {ACTION_STUN, ACTION_ATTACK},
    };
    for (enum action tell = 0; tell < ACTION_NONE; tell++)
        for (int first = 0; first < 2; first++)
            ck_assert_double_eq_tol(
                share(position("", "hp=20", first), tell_of(tell), answers[tell][first]), 0.96,
                0.01);
}

TEST(a_doubtful_tell_or_one_that_it_cannot_counter_is_as_none)
{
    struct tell doubtful = tell_of(ACTION_ATTACK);
    doubtful.doubtful = true;
    const struct duel fresh = position("", "", true), resting = position("block_wait=1", "", true);
    for (enum action action = 0; action < ACTION_NONE; action++) {
        ck_assert_double_eq(share(fresh, doubtful, action), share(fresh, NO_TELL, action));
        ck_assert_double_eq(share(resting, tell_of(ACTION_ATTACK), action),
                            share(resting, NO_TELL, action));
    }
}

TEST(it_goes_for_the_kill_unless_the_tell_would_foil_it)
{
    ck_assert_double_gt(share(position("", "hp=4", false), NO_TELL, ACTION_ATTACK), 0.9);
    ck_assert_double_gt(share(position("", "hp=4", true), tell_of(ACTION_STUN), ACTION_ATTACK),
                        0.9);
    ck_assert_double_gt(share(position("", "hp=4", false), tell_of(ACTION_STUN), ACTION_BLOCK),
                        0.9);
    ck_assert_double_gt(share(position("", "hp=4", true), tell_of(ACTION_BLOCK), ACTION_CHARGE),
                        0.9);
}

TEST(it_avoids_what_its_foe_expects)
{
    struct tell expecting = NO_TELL;
    expecting.expects = ACTION_CHARGE;
    ck_assert_double_gt(share(position("", "", true), NO_TELL, ACTION_CHARGE), 0.3);
    ck_assert_double_lt(share(position("", "", true), expecting, ACTION_CHARGE), 0.03);
}
