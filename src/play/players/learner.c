#include "play/players/learner.h"

#include <assert.h>

enum { ME, FOE };

enum {
    SLIP_PERCENT = 5, /* of choices are any legal action at all */
    HURT_PERCENT = 42 /* of full health; at or below it, healing comes to mind */
};

enum occasion {
    OCCASION_OPENING,
    OCCASION_CHARGED,
    OCCASION_THREAT,
    OCCASION_HURT,
    OCCASION_USUAL
};

/* How much it leans to attack, charge, block, heal, stun and debuff, when it has no tell. */
/* clang-format off */
static const double leanings[][ACTION_COUNT] = {
    [OCCASION_OPENING] = {3, 2, 0, 0, 0, 0},
    [OCCASION_CHARGED] = {5, 1, 1, 0, 2, 0},
    [OCCASION_THREAT]  = {1, 0, 3, 0, 3, 2},
    [OCCASION_HURT]    = {1, 0, 1, 4, 1, 0},
    [OCCASION_USUAL]   = {3, 4, 1, 0, 2, 1},
};
/* clang-format on */

enum action learner_counter(enum action tell, bool first)
{
    assert(tell != ACTION_NONE);
    switch (tell) {
    case ACTION_ATTACK:
        return ACTION_BLOCK;
    case ACTION_BLOCK:
        return ACTION_CHARGE;
    case ACTION_STUN:
        return first ? ACTION_STUN : ACTION_BLOCK;
    default:
        return first ? ACTION_ATTACK : ACTION_STUN;
    }
}

static enum occasion occasion_of(const struct fighter *me, const struct fighter *foe)
{
    if (foe->stunned)
        return OCCASION_OPENING;
    if (me->charge > 0)
        return OCCASION_CHARGED;
    if (foe->charge > 0)
        return OCCASION_THREAT;
    const bool hurt = me->heals > 0 && me->hp * 100 <= me->max_hp * HURT_PERCENT;
    return hurt ? OCCASION_HURT : OCCASION_USUAL;
}

/* Draws an action by `leanings`, avoiding the one that the foe expects. Attacks if none is left. */
static enum action by_rule_of_thumb(const struct duel *view, enum action expected, struct rng *rng)
{
    const struct fighter *me = &view->fighter[ME];
    const double *leaning = leanings[occasion_of(me, &view->fighter[FOE])];
    double weight[ACTION_COUNT], total = 0;
    for (enum action action = 0; action < ACTION_NONE; action++) {
        const bool open = action != expected && duel_refusal(me, action) == REFUSAL_NONE;
        weight[action] = open ? leaning[action] : 0;
        total += weight[action];
    }
    return total > 0 ? (enum action)rng_weighted(rng, weight, ACTION_COUNT) : ACTION_ATTACK;
}

static bool may_foil_an_attack(enum action tell, bool first)
{
    return tell == ACTION_BLOCK || (!first && (tell == ACTION_ATTACK || tell == ACTION_STUN));
}

/* The next step of its furthest combo that has been begun, or ACTION_NONE. */
static enum action next_combo_step(const struct duel *view, bool *finishes)
{
    const struct build *build = view->build[ME];
    enum action step = ACTION_NONE;
    int fewest_left = COMBO_MOST_STEPS;
    for (int i = 0; build && i < build->combo_count; i++) {
        const struct combo *combo = &build->combos[i];
        const int done = combo_progress(combo, view->recent[ME]);
        if (done > 0 && combo->length - done < fewest_left &&
            duel_refusal(&view->fighter[ME], combo->steps[done]) == REFUSAL_NONE) {
            fewest_left = combo->length - done;
            step = combo->steps[done];
        }
    }
    *finishes = fewest_left == 1;
    return step;
}

enum action learner_choose(const struct duel *view, const struct tell *shown, struct rng *rng)
{
    const struct fighter *me = &view->fighter[ME];
    assert(!me->stunned);
    if (rng_below(rng, 100) < SLIP_PERCENT) {
        const struct action_list choices = duel_choices(me);
        return choices.action[rng_below(rng, choices.count)];
    }

    const bool first = view->first == ME;
    const enum action tell = shown->doubtful ? ACTION_NONE : shown->action;
    if (duel_damage(me) >= view->fighter[FOE].hp && !may_foil_an_attack(tell, first))
        return ACTION_ATTACK;
    bool finishes;
    const enum action combo_step = next_combo_step(view, &finishes);
    if (finishes && combo_step != shown->expects && !may_foil_an_attack(tell, first))
        return combo_step;
    if (tell != ACTION_NONE && duel_refusal(me, learner_counter(tell, first)) == REFUSAL_NONE)
        return learner_counter(tell, first);
    if (combo_step != ACTION_NONE && combo_step != shown->expects)
        return combo_step;
    return by_rule_of_thumb(view, shown->expects, rng);
}
