#include "duel/advice.h"
#include "support/test.h"

/* Attack and block are matching pennies. A charge loses 0.1 to the best mix, but beats a block. */
static struct advice pennies(void)
{
    struct advice advice = {.mine = {3, {ACTION_ATTACK, ACTION_CHARGE, ACTION_BLOCK}},
                            .theirs = {2, {ACTION_ATTACK, ACTION_BLOCK}},
                            .game = {3, 2, {{0.7, 0.3}, {0.0, 0.8}, {0.3, 0.7}}}};
    matrix_solve(&advice.game, &advice.best);
    return advice;
}

TEST(an_action_has_a_loss_a_counter_and_an_exposure)
{
    const struct advice advice = pennies();
    ck_assert_double_eq_tol(advice_loss(&advice, ACTION_BLOCK), 0, 1e-9);
    ck_assert_double_eq_tol(advice_loss(&advice, ACTION_CHARGE), 0.1, 1e-9);
    ck_assert_int_eq(advice_counter(&advice, ACTION_ATTACK), ACTION_BLOCK);
    ck_assert_double_eq_tol(advice_exposure(&advice, ACTION_ATTACK), 0.2, 1e-9);
}

TEST(a_reply_risks_no_more_than_it_may)
{
    const struct advice advice = pennies();
    const struct belief sure = advice_belief(&advice, ACTION_BLOCK, 1);
    const struct belief leaning = advice_belief(&advice, ACTION_BLOCK, 0.2);
    ck_assert_int_eq(advice_reply(&advice, &sure, 0.1), ACTION_CHARGE);
    ck_assert_int_eq(advice_reply(&advice, &sure, 0), ACTION_BLOCK);
    ck_assert_int_eq(advice_reply(&advice, &leaning, 1), ACTION_BLOCK);
    ck_assert_double_eq_tol(advice_score(&advice, ACTION_BLOCK, &leaning), 0.54, 1e-9);
}

TEST(the_other_seat_wins_what_this_one_loses)
{
    const struct advice advice = pennies(), turned = advice_turned(&advice);
    ck_assert_double_eq_tol(advice_outcome(&turned, ACTION_BLOCK, ACTION_CHARGE), 0.2, 1e-9);
    ck_assert_double_eq_tol(advice_loss(&turned, ACTION_ATTACK), 0, 1e-9);
    ck_assert_int_eq(advice_counter(&turned, ACTION_BLOCK), ACTION_CHARGE);
}
