#include "army/unit/gain.h"

#include <math.h>

#include "army/unit/utility.h"

/* The extra gain for stopping an enemy that has given a tell. */
static double gain_of_foiling(const struct scene *scene, int foe)
{
    const double foil = scene->values->answer.foil;
    return foil != 0 ? foil * utility_tell_loss(scene, foe) : 0;
}

static double gain_of_wounding(const struct scene *scene, int foe, int damage)
{
    const struct valuation *values = scene->values;
    const bool kills = damage >= scene->view->units[foe].fighter.hp;
    return utility_loss(scene, foe, damage) +
           (kills ? values->gain.kill + gain_of_foiling(scene, foe) : 0) +
           values->gain.quarry * (foe == scene->duty->quarry);
}

static double gain_of_weakening(const struct scene *scene, int foe)
{
    const struct unit *unit = &scene->view->units[foe];
    const int kept = unit_rules(scene->view, unit, VERB_ATTACK)->weak_percent;
    return scene->values->gain.debuff * unit_damage(scene->view, unit) +
           gain_of_foiling(scene, foe) * (100 - kept) / 100;
}

static double gain_of_healing(const struct scene *scene, int patient)
{
    struct fighter healer = scene->me->fighter, healed = scene->view->units[patient].fighter;
    const struct outcome outcome = fighter_turn(unit_rules(scene->view, scene->me, VERB_HEAL),
                                                &healer, ACTION_HEAL, &healed, (struct shelter){0});
    return scene->values->gain.heal * -utility_loss(scene, patient, -outcome.amount);
}

static double gain_of_burning(const struct scene *scene, struct cell at)
{
    const struct neighbours beside = scene_beside(scene, at);
    return scene_in_blast(scene, at)
               ? 0
               : scene->values->gain.firepot *
                     (1 + beside.enemies + scene->values->crowd.ally * beside.allies);
}

static double gain_of_blinding(const struct scene *scene, struct cell at)
{
    int damage = 0;
    for (int i = 0; i < scene->foe_count; i++) {
        const struct unit *foe = scene->foes[i].unit;
        if (area_holds(area_around(at, SMOKE_RADIUS), foe->at) && unit_shoots(scene->view, foe))
            damage += unit_damage(scene->view, foe);
    }
    return scene->values->gain.smoke * damage;
}

static double gain_of_guarding(const struct scene *scene, struct cell from, double risk)
{
    const struct valuation *values = scene->values;
    const int attacker = utility_worst_tell(scene, from);
    return values->gain.block * (risk + utility_beside(scene, from)) +
           (attacker != NOBODY ? values->answer.guard * utility_tell_loss(scene, attacker) : 0);
}

double gain_at_most(const struct scene *scene, enum verb verb, int target)
{
    const struct view *view = scene->view;
    switch (verb) {
    case VERB_ATTACK:
        return gain_of_wounding(scene, target, unit_damage(view, scene->me));
    case VERB_CHARGE:
        return scene->values->gain.charge * unit_rules(view, scene->me, VERB_ATTACK)->charge_damage;
    case VERB_BLOCK:
        return INFINITY;
    case VERB_STUN:
        return scene->values->gain.stun * unit_damage(view, &view->units[target]) +
               gain_of_foiling(scene, target);
    case VERB_DEBUFF:
        return gain_of_weakening(scene, target);
    case VERB_HEAL:
        return gain_of_healing(scene, target);
    case VERB_FIREPOT:
        return gain_of_burning(scene, view->units[target].at);
    case VERB_SMOKE:
        return gain_of_blinding(scene, view->units[target].at);
    default:
        return 0;
    }
}

double gain_of(const struct scene *scene, enum verb verb, int target, struct cell from, double risk)
{
    const struct view *view = scene->view;
    if (verb == VERB_BLOCK)
        return gain_of_guarding(scene, from, risk);
    if (verb == VERB_ATTACK || verb == VERB_STUN) {
        const struct outcome outcome =
            unit_foresee(view, scene->id, from, verb, view->units[target].at);
        if (outcome.result != TURN_DONE)
            return 0;
        if (verb == VERB_ATTACK)
            return gain_of_wounding(scene, unit_landing(view, verb, target, from).on,
                                    outcome.amount);
    }
    return gain_at_most(scene, verb, target);
}
