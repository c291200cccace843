#include "army/unit/utility.h"

#include <math.h>

enum { COMPANY_RADIUS = 9, MOST_COMPANY = 24 };

static double worth_of(const struct scene *scene, int id)
{
    const struct view *view = scene->view;
    const struct valuation *values = scene->values;
    const struct unit *unit = &view->units[id];
    const bool decides =
        view->setup->objective.mode == MODE_CAPTAIN && id == view->force[unit->side].captain;
    return unit_rules(view, unit, VERB_ATTACK)->attack *
               (unit_shoots(view, unit) ? values->worth.shooter : 1) +
           values->worth.heal * unit->fighter.heals + values->worth.firepot * unit->firepots +
           values->worth.leader * unit->class->leads + values->worth.captain * decides;
}

static double share_lost(int hp, double damage)
{
    return sqrt(hp) - (damage < hp ? sqrt(hp - damage) : 0);
}

double utility_loss(const struct scene *scene, int id, double damage)
{
    return worth_of(scene, id) * share_lost(scene->view->units[id].fighter.hp, damage);
}

/* Its target has drawn back out of its reach, or a guard stands in its way. */
static bool is_answered(const struct scene *scene, const struct unit *teller, int target)
{
    const struct view *view = scene->view;
    const struct landing landing = unit_landing(view, VERB_ATTACK, target, teller->at);
    return !cell_within(teller->at, view->units[target].at, unit_reach(view, teller)) ||
           landing.intercepted || landing.shelter.guarded;
}

double utility_told(const struct scene *scene, int foe)
{
    const struct view *view = scene->view;
    const struct unit *teller = &view->units[foe];
    const int target = view_tell(view, foe);
    return target == NOBODY || is_answered(scene, teller, target)
               ? 0
               : utility_loss(scene, target, unit_damage(view, teller));
}

int utility_worst_teller(const struct scene *scene, struct cell cell)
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
        const double told = utility_told(scene, foe->id);
        if (told > most) {
            most = told;
            worst = foe->id;
        }
    }
    return worst;
}

/* Where the allies stand that an enemy might strike in its place. In a host, a sample will do. */
static int gather_company(const struct scene *scene, struct cell company[MOST_COMPANY])
{
    const struct id_list *allies = &scene->clump->allies;
    int count = 0;
    for (int i = 0; i < allies->count && count < MOST_COMPANY; i++) {
        const struct unit *ally = &scene->view->units[allies->ids[i]];
        if (ally != scene->me && ally->presence == UNIT_ON_FIELD &&
            cell_within(ally->at, scene->me->at, COMPANY_RADIUS))
            company[count++] = ally->at;
    }
    return count;
}

/* How much of an enemy's damage is to be expected, by one of so many that it could strike. */
static double share_feared(const struct scene *scene, const struct foe *foe, int others)
{
    const struct valuation *values = scene->values;
    const int told = view_tell(scene->view, foe->id);
    const double share =
        (foe->unit->has_acted ? values->fear.acted : 1) / (1 + values->fear.spread * others);
    return told == NOBODY      ? share
           : told == scene->id ? share + values->answer.dodge
                               : share * (1 - values->answer.relax);
}

static void size_up(struct scene *scene)
{
    const struct view *view = scene->view;
    struct cell company[MOST_COMPANY];
    const int company_count = scene->foe_count > 0 ? gather_company(scene, company) : 0;
    scene->menace_count = 0;
    for (const struct foe *foe = scene->foes; foe < scene->foes + scene->foe_count; foe++) {
        const int reach = unit_reach(view, foe->unit);
        if (foe->unit->fighter.stunned ||
            foe->distance > unit_budget(view, scene->me) + (reach + 1) * STEP)
            continue;
        int others = 0;
        for (int i = 0; i < company_count; i++)
            others += cell_within(foe->unit->at, company[i], reach);
        scene->menaces[scene->menace_count++] =
            (struct menace){foe->unit, reach, unit_shoots(view, foe->unit),
                            unit_damage(view, foe->unit) * share_feared(scene, foe, others)};
    }
    scene->own_worth = worth_of(scene, scene->id) *
                       (scene->me->class->role == ROLE_REAR ? scene->values->fear.rear : 1);
    scene->has_menaces = true;
}

/* Blows and shots are each taken to come from where the worst of their kind is. */
struct threat utility_threat(struct scene *scene, struct cell cell)
{
    if (!scene->has_menaces)
        size_up(scene);
    double sum[2] = {0, 0};
    const struct menace *worst[2] = {NULL, NULL};
    for (const struct menace *menace = scene->menaces;
         menace < scene->menaces + scene->menace_count; menace++) {
        if (!cell_within(menace->unit->at, cell, menace->reach))
            continue;
        sum[menace->shoots] += menace->damage;
        if (!worst[menace->shoots] || menace->damage > worst[menace->shoots]->damage)
            worst[menace->shoots] = menace;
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
    const struct menace *most =
        worst[!worst[0] || (worst[1] && worst[1]->damage > worst[0]->damage)];
    if (!most)
        return (struct threat){0};
    return (struct threat){
        scene->caution * scene->own_worth * share_lost(scene->me->fighter.hp, damage), most->unit};
}

double utility_beside(const struct scene *scene, struct cell cell)
{
    double most = 0;
    for (enum direction way = NORTH; scene->menace_count > 0 && way <= NORTH_WEST; way++) {
        const struct cell beside = cell_step(cell, way);
        const int ally = view_occupant(scene->view, beside);
        if (ally == NOBODY || ally == scene->id || scene->view->units[ally].side != scene->me->side)
            continue;
        double damage = 0;
        for (int i = 0; i < scene->menace_count; i++)
            if (cell_within(scene->menaces[i].unit->at, beside, scene->menaces[i].reach))
                damage = fmax(damage, scene->menaces[i].damage);
        most = fmax(most, utility_loss(scene, ally, damage));
    }
    return scene->caution * most;
}
