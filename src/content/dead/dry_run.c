#include "content/dead/dry_run.h"

struct dry_run dry_run_new(const struct rules *rules, const struct build *build, bool with_combos)
{
    struct dry_run run = {fighter_new(rules), false};
    for (int i = 0; build && i < build->trait_count; i++)
        run.is_readied = run.is_readied || build->traits[i].effects.of[EFFECT_READY];
    for (int i = 0; build && with_combos && i < build->combo_count; i++)
        run.is_readied = run.is_readied || build->combos[i].effects.of[EFFECT_READY];
    return run;
}

const char *dry_run_take(struct dry_run *run, enum action action)
{
    static const char *const reasons[] = {
        [REFUSAL_FULL_CHARGE] = "it charges more than rules.charge_max allows",
        [REFUSAL_BLOCK_WAIT] = "it blocks again sooner than rules.block_wait allows",
        [REFUSAL_NO_HEALS] = "it heals more often than rules.heals allows",
        [REFUSAL_UNHURT] = "it heals, but is never hurt",
        [REFUSAL_STUN_WAIT] = "it stuns again sooner than rules.stun_wait allows"};
    struct fighter *me = &run->fighter, foe = fighter_new(me->rules);
    me->hp = 1;
    if (run->is_readied)
        me->block_wait = me->stun_wait = 0;
    const enum refusal refusal = fighter_refusal(me->rules, me, action, me);
    if (refusal == REFUSAL_NONE)
        fighter_turn(me->rules, me, action, action_target(action) == ON_FOE ? &foe : me,
                     (struct shelter){0});
    return reasons[refusal];
}

void dry_run_skip(struct dry_run *run)
{
    const int heals = run->fighter.heals;
    run->fighter = fighter_new(run->fighter.rules);
    run->fighter.heals = heals;
}
