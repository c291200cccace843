/* What each action is worth against what the foe shows, in a duel small enough to solve at once. */
#include "play/coach/oracle.h"
#include "play/coach/reading.h"
#include "support/fixtures.h"

/* The foe's attack would kill, and it is first. */
static struct reading read_under_threat(enum action tell, bool doubtful, enum action expects)
{
    static struct oracle oracle;
    static struct rules rules;
    rules = *default_rules();
    rules.hp = 12;
    rules.heals = 0;
    test_share_cache();
    struct duel view = duel_new(&rules);
    view.fighter[0].charge = view.fighter[1].charge = 1;
    view.first = 1;

    struct tell shown = NO_TELL;
    shown.action = tell;
    shown.doubtful = doubtful;
    shown.expects = expects;
    struct reading reading;
    ck_assert(reading_of(oracle_ask(&oracle, &rules, &(struct error){0}), &view, &shown, &reading));
    return reading;
}

TEST(a_sure_tell_gets_its_best_reply)
{
    const struct reading attack = read_under_threat(ACTION_ATTACK, false, ACTION_NONE);
    ck_assert(attack.basis == BASIS_TELL && attack.share[ACTION_BLOCK] == 1);
    ck_assert(attack.value[ACTION_ATTACK] == 0 &&
              attack.value[ACTION_BLOCK] > attack.advice.best.value);

    const struct reading charge = read_under_threat(ACTION_CHARGE, false, ACTION_NONE);
    ck_assert(charge.best == ACTION_ATTACK && charge.value[ACTION_ATTACK] == 1);
}

TEST(a_doubtful_tell_is_worth_no_more_than_none)
{
    const struct reading none = read_under_threat(ACTION_NONE, false, ACTION_NONE);
    const struct reading doubtful = read_under_threat(ACTION_CHARGE, true, ACTION_NONE);
    ck_assert(doubtful.basis == BASIS_BEST_PLAY);
    ck_assert_mem_eq(doubtful.share, none.share, sizeof none.share);
    ck_assert_double_eq_tol(none.value[none.best], none.advice.best.value, 1e-6);
}

TEST(it_does_not_do_what_is_expected_but_punishes_the_reply_to_that)
{
    const struct reading reading = read_under_threat(ACTION_NONE, false, ACTION_ATTACK);
    ck_assert(reading.basis == BASIS_EXPECTS && reading.best == ACTION_BLOCK);
    ck_assert_double_gt(reading.value[reading.best], reading.advice.best.value + 0.1);
}
