#include "army/unit/utility.h"

#include <math.h>

double utility_worth(const struct scene *scene, int id)
{
    const struct view *view = scene->view;
    const struct valuation *values = scene->values;
    const struct unit *unit = &view->units[id];
    const bool is_vital =
        view->setup->objective.mode == MODE_CAPTAIN && id == view->force[unit->side].captain;
    return unit_rules(view, unit, VERB_ATTACK)->attack *
               (unit_shoots(view, unit) ? values->worth.shooter : 1) +
           values->worth.heal * unit->fighter.heals + values->worth.firepot * unit->firepots +
           values->worth.leader * unit->class->leads + values->worth.captain * is_vital;
}

double utility_loss_at(const struct scene *scene, int id, double hp, double damage)
{
    return utility_worth(scene, id) * (sqrt(hp) - (damage < hp ? sqrt(hp - damage) : 0));
}

double utility_loss(const struct scene *scene, int id, double damage)
{
    return utility_loss_at(scene, id, scene->view->units[id].fighter.hp, damage);
}

double utility_chance_to_lead(const struct unit *unit, const struct unit *other)
{
    enum { DIE = 6 };
    const int lead = clamp_int(unit->class->speed - other->class->speed, -DIE, DIE);
    return 0.5 + (double)(lead * (2 * DIE - abs(lead))) / (2 * DIE * DIE);
}

/* Whether the target of a tell has moved out of the attacker's reach, or is guarded. */
static bool is_answered(const struct scene *scene, const struct unit *attacker, int target)
{
    const struct view *view = scene->view;
    const struct landing landing = unit_landing(view, VERB_ATTACK, target, attacker->at);
    return !cell_within(attacker->at, view->units[target].at, unit_reach(view, attacker)) ||
           landing.intercepted || landing.shelter.guarded;
}

double utility_tell_loss(const struct scene *scene, int foe)
{
    const struct view *view = scene->view;
    const struct unit *attacker = &view->units[foe];
    const int target = view_tell(view, foe);
    return target == NOBODY || is_answered(scene, attacker, target)
               ? 0
               : utility_loss(scene, target, unit_damage(view, attacker));
}

int utility_worst_tell(const struct scene *scene, struct cell cell)
{
    const struct view *view = scene->view;
    if (scene->values->answer.guard == 0)
        return NOBODY;
    int worst = NOBODY;
    double most = 0;
    for (const struct foe *foe = scene->foes; foe < scene->foes + scene->foe_count; foe++) {
        const int named = view_tell(view, foe->id);
        if (named == NOBODY ||
            !(named == scene->id ? cell_within(foe->unit->at, cell, unit_reach(view, foe->unit))
                                 : cell_within(view->units[named].at, cell, 1)))
            continue;
        const double loss = utility_tell_loss(scene, foe->id);
        if (loss > most) {
            most = loss;
            worst = foe->id;
        }
    }
    return worst;
}
