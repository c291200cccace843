#include "army/unit/utility.h"

#include <math.h>

enum { ALLY_RADIUS = 9, MOST_ALLIES = 24 };

static double worth_of(const struct scene *scene, int id)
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

static double share_lost(int hp, double damage)
{
    return sqrt(hp) - (damage < hp ? sqrt(hp - damage) : 0);
}

double utility_loss(const struct scene *scene, int id, double damage)
{
    return worth_of(scene, id) * share_lost(scene->view->units[id].fighter.hp, damage);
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

/* Lists where nearby allies stand, which an enemy might attack instead. A sample is enough. */
static int find_allies(const struct scene *scene, struct cell positions[MOST_ALLIES])
{
    const struct id_list *allies = &scene->clump->allies;
    int count = 0;
    for (int i = 0; i < allies->count && count < MOST_ALLIES; i++) {
        const struct unit *ally = &scene->view->units[allies->ids[i]];
        if (ally != scene->me && ally->presence == UNIT_ON_FIELD &&
            cell_within(ally->at, scene->me->at, ALLY_RADIUS))
            positions[count++] = ally->at;
    }
    return count;
}

/* Returns the share of an enemy's damage to expect, if it could attack `others` allies instead. */
static double share_feared(const struct scene *scene, const struct foe *foe, int others)
{
    const struct valuation *values = scene->values;
    const int named = view_tell(scene->view, foe->id);
    const double share =
        (foe->unit->has_acted ? values->fear.acted : 1) / (1 + values->fear.spread * others);
    return named == NOBODY      ? share
           : named == scene->id ? share + values->answer.dodge
                                : share * (1 - values->answer.relax);
}

static void find_attackers(struct scene *scene)
{
    const struct view *view = scene->view;
    struct cell positions[MOST_ALLIES];
    const int ally_count = scene->foe_count > 0 ? find_allies(scene, positions) : 0;
    scene->attacker_count = 0;
    for (const struct foe *foe = scene->foes; foe < scene->foes + scene->foe_count; foe++) {
        const int reach = unit_reach(view, foe->unit);
        if (foe->unit->fighter.stunned ||
            foe->distance > unit_budget(view, scene->me) + (reach + 1) * STEP)
            continue;
        int others = 0;
        for (int i = 0; i < ally_count; i++)
            others += cell_within(foe->unit->at, positions[i], reach);
        scene->attackers[scene->attacker_count++] =
            (struct attacker){foe->unit, reach, unit_shoots(view, foe->unit),
                              unit_damage(view, foe->unit) * share_feared(scene, foe, others)};
    }
    scene->own_worth = worth_of(scene, scene->id) *
                       (scene->me->class->role == ROLE_REAR ? scene->values->fear.rear : 1);
    scene->has_attackers = true;
}

/* For shelter, all melee attacks are taken to come from the worst attacker, and likewise shots. */
struct threat utility_threat(struct scene *scene, struct cell cell)
{
    if (!scene->has_attackers)
        find_attackers(scene);
    double sum[2] = {0, 0};
    const struct attacker *worst[2] = {NULL, NULL};
    for (const struct attacker *attacker = scene->attackers;
         attacker < scene->attackers + scene->attacker_count; attacker++) {
        if (!cell_within(attacker->unit->at, cell, attacker->reach))
            continue;
        sum[attacker->shoots] += attacker->damage;
        if (!worst[attacker->shoots] || attacker->damage > worst[attacker->shoots]->damage)
            worst[attacker->shoots] = attacker;
    }
    double damage = 0;
    for (int shoots = 0; shoots < 2; shoots++) {
        if (!worst[shoots])
            continue;
        const struct cell at = worst[shoots]->unit->at;
        const struct cell from = shoots ? at : cell_step(cell, direction_towards(cell, at));
        damage +=
            sum[shoots] * (100 - unit_shelter_at(scene->view, scene->me, cell, from).percent) / 100;
    }
    const struct attacker *most =
        worst[!worst[0] || (worst[1] && worst[1]->damage > worst[0]->damage)];
    if (!most)
        return (struct threat){0};
    return (struct threat){
        scene->caution * scene->own_worth * share_lost(scene->me->fighter.hp, damage), most->unit};
}

double utility_beside(const struct scene *scene, struct cell cell)
{
    double most = 0;
    for (enum direction way = NORTH; scene->attacker_count > 0 && way <= NORTH_WEST; way++) {
        const struct cell beside = cell_step(cell, way);
        const int ally = view_occupant(scene->view, beside);
        if (ally == NOBODY || ally == scene->id || scene->view->units[ally].side != scene->me->side)
            continue;
        double damage = 0;
        for (int i = 0; i < scene->attacker_count; i++)
            if (cell_within(scene->attackers[i].unit->at, beside, scene->attackers[i].reach))
                damage = fmax(damage, scene->attackers[i].damage);
        most = fmax(most, utility_loss(scene, ally, damage));
    }
    return scene->caution * most;
}
