#include "duel/build_turn.h"

#include "duel/facts.h"

enum { HARDENED_TURNS = 2, MOST_POISON_TURNS = 9, MOST_OF_AN_EFFECT = 9999 };

static int read_fact(const void *seat, const void *duel, int fact)
{
    return duel_fact(duel, *(const int *)seat, fact);
}

static void add_effects(struct effects *sum, const struct effects *more)
{
    for (int i = 0; i < EFFECT_COUNT; i++)
        sum->of[i] = (int16_t)min_int(sum->of[i] + more->of[i], MOST_OF_AN_EFFECT);
}

/* Adds the effects of a seat's traits that have one of these triggers, and whose conditions hold.
 * Returns a bit for each of them. */
static uint32_t add_traits(const struct duel *duel, int seat, unsigned triggers,
                           struct effects *sum)
{
    const struct build *build = duel->build[seat];
    const struct world world = {.context = &seat, .read = read_fact};
    uint32_t fired = 0;
    for (int i = 0; i < build->trait_count; i++) {
        const struct trait *trait = &build->traits[i];
        if (triggers >> trait->trigger & 1 && conditions_hold(trait->when, &world, duel)) {
            add_effects(sum, &trait->effects);
            fired |= UINT32_C(1) << i;
        }
    }
    return fired;
}

static bool resists_weakness(const struct fighter *fighter)
{
    return fighter->weak > 0 || fighter->hardened > 0;
}

static uint8_t longer(int turns, int other)
{
    return (uint8_t)clamp_int(other, turns, STATUS_MOST_TURNS);
}

/* The part of a seat's effects that falls on its foe. Each is cut down to what it did. */
static void afflict(struct duel *duel, int seat, const struct fighter *before,
                    int16_t amount[EFFECT_COUNT])
{
    struct fighter *foe = &duel->fighter[!seat];
    amount[EFFECT_DAMAGE] = (int16_t)fighter_strength(before->rules, before, amount[EFFECT_DAMAGE]);
    fighter_hurt(foe, amount[EFFECT_DAMAGE]);
    if (foe->charge == 0)
        amount[EFFECT_SAP] = 0;
    if (amount[EFFECT_SAP])
        foe->charge = 0;
    if (amount[EFFECT_STUN] && duel_is_steady(duel, !seat))
        amount[EFFECT_STUN] = 0;
    if (amount[EFFECT_STUN])
        fighter_stun(foe);
    if (resists_weakness(foe))
        amount[EFFECT_WEAKEN] = 0;
    foe->weak = longer(foe->weak, amount[EFFECT_WEAKEN]);
    foe->exposed = longer(foe->exposed, amount[EFFECT_EXPOSE]);
    foe->poisoned =
        longer(foe->poisoned, min_int(foe->poisoned + amount[EFFECT_POISON], MOST_POISON_TURNS));
}

/* `before` is the seat's fighter as the turn began, and `dealt` is what its attack took. The
 * effects are left as what they came to. */
static void apply_effects(struct duel *duel, int seat, const struct fighter *before,
                          struct effects *effects, int dealt)
{
    struct fighter *me = &duel->fighter[seat];
    int16_t *amount = effects->of;
    afflict(duel, seat, before, amount);

    const int healing = fighter_strength(me->rules, before, amount[EFFECT_HEAL]) +
                        dealt * amount[EFFECT_DRAIN] / 100;
    amount[EFFECT_DRAIN] = 0;
    amount[EFFECT_HEAL] = (int16_t)min_int(healing, me->max_hp - me->hp);
    me->hp += amount[EFFECT_HEAL];
    amount[EFFECT_CHARGE] =
        (int16_t)min_int(amount[EFFECT_CHARGE], me->rules->charge_max - me->charge);
    me->charge += amount[EFFECT_CHARGE];
    if (amount[EFFECT_READY])
        me->block_wait = me->stun_wait = 0;
    if (amount[EFFECT_CLEANSE])
        me->weak = me->poisoned = 0;
    /* A cost never takes the last point. */
    amount[EFFECT_COST] = (int16_t)min_int(amount[EFFECT_COST], me->hp - 1);
    fighter_hurt(me, amount[EFFECT_COST]);
}

void duel_equip(struct duel *duel, const struct build *const build[SEATS],
                struct rules rules[SEATS])
{
    static const struct build plain = {
        "", "", {-1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1}, .combo_count = 0};
    if (!build[0] && !build[1])
        return;
    for (int seat = 0; seat < SEATS; seat++) {
        const struct rules *game = duel->fighter[seat].rules;
        rules[seat] = build[seat] ? build_rules(build[seat], game) : *game;
        duel->fighter[seat] = fighter_new(&rules[seat]);
        duel->build[seat] = build[seat] ? build[seat] : &plain;
    }
    const struct duel start = *duel;
    for (int seat = 0; seat < SEATS; seat++) {
        struct effects effects = {{0}};
        add_traits(&start, seat, 1U << TRIGGER_START, &effects);
        apply_effects(duel, seat, &start.fighter[seat], &effects, 0);
    }
}

/* The effects of the actor's combo and traits. It notes them in the event. */
static struct effects effects_of_action(const struct duel *duel, enum action action,
                                        struct duel_event *event)
{
    const int seat = event->seat;
    const int combo = build_combo_finished(duel->build[seat], duel->recent[seat], action);
    struct effects effects = {{0}};
    unsigned triggers = 1U << action | 1U << TRIGGER_TURN | (unsigned)event->feint << TRIGGER_FEINT;
    if (combo != NO_COMBO) {
        event->combo = &duel->build[seat]->combos[combo];
        effects = event->combo->effects;
        triggers |= 1U << TRIGGER_COMBO;
    }
    event->traits[seat] = add_traits(duel, seat, triggers, &effects);
    return effects;
}

/* True if it cures the actor of poison. */
static bool take_action(struct duel *duel, enum action action, bool foe_guards,
                        struct duel_event *event)
{
    const int seat = event->seat;
    struct fighter *me = &duel->fighter[seat], *foe = &duel->fighter[!seat];
    const struct fighter before = *me, foe_before = *foe;
    struct effects *mine = &event->applied[seat], *theirs = &event->applied[!seat];
    *mine = effects_of_action(duel, action, event);
    const bool stopped = foe_guards && action_can_be_guarded(action) && !mine->of[EFFECT_PIERCE];
    struct shelter shelter = {stopped, .charge_max = foe->rules->charge_max,
                              .resists = action == ACTION_STUN ? duel_is_steady(duel, !seat)
                                                               : resists_weakness(foe)};
    if (action == ACTION_ATTACK) {
        event->traits[!seat] =
            add_traits(duel, !seat, 1U << (stopped ? TRIGGER_PARRY : TRIGGER_ATTACKED), theirs);
        shelter.armour = theirs->of[EFFECT_ARMOUR];
        shelter.bonus = mine->of[EFFECT_DAMAGE];
        mine->of[EFFECT_DAMAGE] = 0;
    }
    event->outcome =
        fighter_turn(me->rules, me, action, action_target(action) == ON_FOE ? foe : me, shelter);

    if (event->combo)
        duel->recent[seat].count = 0;
    else if (!event->feint)
        recent_add(&duel->recent[seat], action);
    if (stopped)
        event->traits[seat] = 0;
    else if (event->combo || event->traits[seat])
        apply_effects(duel, seat, &before, mine, foe_before.hp - foe->hp);
    if (foe->hp == 0)
        event->traits[!seat] = 0;
    else if (event->traits[!seat])
        apply_effects(duel, !seat, &foe_before, theirs, 0);
    if (event->feint)
        foe->fooled = FOOLED_TURNS;
    return action == ACTION_HEAL || (!stopped && mine->of[EFFECT_CLEANSE]);
}

void build_turn(struct duel *duel, enum action action, bool foe_guards, struct duel_event *event)
{
    const int seat = event->seat;
    struct fighter *me = &duel->fighter[seat];
    const struct fighter before = *me;
    bool cured = false;
    if (before.stunned || action == ACTION_NONE)
        event->outcome = fighter_turn(me->rules, me, action, me, (struct shelter){0});
    else
        cured = take_action(duel, action, foe_guards, event);
    duel->lost_turn[seat] = before.stunned;
    if (before.stunned) {
        duel->recent[seat].count = 0;
        event->feint = false;
    }
    if (before.weak > 0 && me->weak == 0)
        me->hardened = HARDENED_TURNS;

    /* One whose foe has fallen has won, and suffers no more. */
    if (before.poisoned > 0 && !cured && duel->fighter[!seat].hp > 0) {
        event->poison = min_int(POISON_DAMAGE, me->hp);
        fighter_hurt(me, event->poison);
    }
    event->after[0] = duel->fighter[0];
    event->after[1] = duel->fighter[1];
}
