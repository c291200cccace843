#include "army/unit/gain.h"

#include <math.h>

#include "army/unit/threat.h"
#include "army/unit/utility.h"

/* The extra gain for stopping an enemy that has given a tell. */
static double gain_of_foiling(const struct scene *scene, int foe)
{
    const double foil = scene->values->answer.foil;
    return foil != 0 ? foil * utility_tell_loss(scene, foe) : 0;
}

/* What the charges that a unit holds are worth, at so much for each point of their damage. */
static double charge_held(const struct scene *scene, const struct unit *unit, double rate)
{
    return scene->caution * rate * unit->fighter.charge *
           unit_rules(scene->view, unit, VERB_ATTACK)->charge_damage;
}

/* A volley: the damage that allies who have yet to act could add to the unit's own attack. */
static double damage_to_follow(struct scene *scene, const struct unit *foe)
{
    const struct view *view = scene->view;
    if (scene->values->gain.volley == 0)
        return 0;
    const struct melee *melee = threat_melee(scene);
    int damage = 0;
    for (int i = 0; i < melee->ally_count; i++) {
        const struct unit *ally = melee->allies[i].unit;
        if (!ally->has_acted && !ally->fighter.stunned &&
            cell_within(ally->at, foe->at, unit_reach(view, ally)))
            damage += unit_damage(view, ally);
    }
    return scene->values->gain.volley * unit_damage_let_through(view, foe, scene->me->at, damage);
}

/* `hp` is what the enemy is expected to have left apart from this attack. */
static double gain_of_wounding(const struct scene *scene, int foe, double hp, int damage)
{
    const struct valuation *values = scene->values;
    const int now = scene->view->units[foe].fighter.hp;
    return utility_loss_at(scene, foe, fmax(hp, min_int(now, damage)), damage) +
           (damage >= now ? values->gain.kill + gain_of_foiling(scene, foe) : 0) +
           values->gain.quarry * (foe == scene->duty->quarry) -
           charge_held(scene, scene->me, values->gain.spend);
}

static double gain_of_weakening(const struct scene *scene, int foe)
{
    const struct unit *unit = &scene->view->units[foe];
    const int kept = unit_rules(scene->view, unit, VERB_ATTACK)->weak_percent;
    return scene->caution * scene->values->gain.debuff * unit_damage(scene->view, unit) +
           gain_of_foiling(scene, foe) * (100 - kept) / 100;
}

static double gain_of_healing(const struct scene *scene, int patient)
{
    struct fighter healer = scene->me->fighter, healed = scene->view->units[patient].fighter;
    const struct outcome outcome = fighter_turn(unit_rules(scene->view, scene->me, VERB_HEAL),
                                                &healer, ACTION_HEAL, &healed, (struct shelter){0});
    return scene->values->gain.heal * -utility_loss(scene, patient, -outcome.amount);
}

/* The chance that a unit is still on its cell when a firepot that is thrown now bursts. */
static double chance_to_stay(const struct scene *scene, const struct unit *unit)
{
    const double is_late = utility_chance_to_lead(scene->me, unit);
    if (unit->fighter.stunned)
        return unit->has_acted ? 1 : is_late;
    return unit->has_acted ? is_late : 0;
}

/* Even a unit that gets away has had to leave its place. */
static double gain_of_burning(const struct scene *scene, struct cell at)
{
    const struct view *view = scene->view;
    const struct valuation *values = scene->values;
    if (scene_in_blast(scene, at))
        return 0;
    double gain = 0;
    const struct area blast = area_around(at, BLAST_RADIUS);
    for (int i = 0; i < blast.width * blast.height; i++) {
        const struct cell cell = {blast.x + i % blast.width, blast.y + i / blast.width};
        const int id = view_occupant(view, oriented_cell(scene_orientation(scene), blast, cell));
        if (id == NOBODY || id == scene->id)
            continue;
        const struct unit *unit = &view->units[id];
        const double burn =
            chance_to_stay(scene, unit) * utility_loss(scene, id, scene->me->class->burn);
        gain += unit->side == scene->me->side
                    ? values->gain.firepot * values->crowd.ally - values->gain.burn * burn
                    : values->gain.firepot + values->gain.burn * burn;
    }
    return gain - values->gain.burn * values->worth.firepot * sqrt(scene->me->fighter.hp);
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

static double gain_of_guarding(struct scene *scene, struct cell from, const struct threat *threat)
{
    const struct valuation *values = scene->values;
    const int teller = utility_worst_tell(scene, from);
    const struct unit *faced = teller != NOBODY ? &scene->view->units[teller] : threat->worst;
    const double saved = faced ? threat->loss - threat_on_guard(scene, from, faced) : 0;
    return values->gain.block * saved +
           (teller != NOBODY ? values->answer.guard * utility_tell_loss(scene, teller) : 0);
}

static double gain_anywhere(const struct scene *scene, const struct prospect *prospect)
{
    const struct view *view = scene->view;
    const int target = prospect->target;
    switch (prospect->verb) {
    case VERB_ATTACK:
        return gain_of_wounding(scene, target, prospect->hp, unit_damage(view, scene->me));
    case VERB_CHARGE:
        return scene->caution * scene->values->gain.charge *
               unit_rules(view, scene->me, VERB_ATTACK)->charge_damage;
    case VERB_STUN:
        return scene->caution * scene->values->gain.stun * unit_damage(view, &view->units[target]) +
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

struct prospect gain_prospect(struct scene *scene, enum verb verb, int target)
{
    struct prospect prospect = {verb, .target = target};
    if (verb == VERB_ATTACK) {
        const struct unit *foe = &scene->view->units[target];
        prospect.hp = foe->fighter.hp - damage_to_follow(scene, foe);
    }
    prospect.most = gain_anywhere(scene, &prospect);
    return prospect;
}

/* The gain from the blow that an enemy would have struck, if the action stops or weakens it. */
static double gain_of_disarming(const struct scene *scene, enum verb verb, int foe,
                                const struct threat *threat)
{
    const struct view *view = scene->view;
    const int kept =
        verb == VERB_DEBUFF ? unit_rules(view, &view->units[foe], VERB_ATTACK)->weak_percent : 0;
    return scene->values->gain.disarm * threat_from(scene, threat, foe) * (100 - kept) / 100;
}

double gain_at_most(const struct scene *scene, const struct prospect *prospect,
                    const struct threat *threat)
{
    if (prospect->verb == VERB_BLOCK)
        return scene->values->answer.guard > 0 ? INFINITY
                                               : scene->values->gain.block * threat->loss;
    if (!verb_is_hostile(prospect->verb))
        return prospect->most;
    return fmax(prospect->most, scene->values->gain.strip) +
           gain_of_disarming(scene, prospect->verb, prospect->target, threat);
}

static double gain_of_attacking(const struct scene *scene, const struct prospect *prospect,
                                struct cell from, const struct threat *threat)
{
    const struct view *view = scene->view;
    const struct landing landing = unit_landing(view, VERB_ATTACK, prospect->target, from);
    const struct unit *victim = &view->units[landing.on];
    const struct valuation *values = scene->values;
    const int damage = fighter_damage_to(unit_rules(view, scene->me, VERB_ATTACK),
                                         &scene->me->fighter, &victim->fighter, landing.shelter);
    /* A guard gains a charge from the blow, if it has room for one. */
    const double given = victim->fighter.charge < landing.shelter.charge_max
                             ? scene->caution * values->gain.spend *
                                   unit_rules(view, victim, VERB_ATTACK)->charge_damage
                             : 0;
    if (landing.shelter.guarded)
        return -given - charge_held(scene, scene->me, values->gain.spend);
    if (landing.intercepted)
        return gain_of_wounding(scene, landing.on, victim->fighter.hp, damage) - given +
               values->gain.strip;
    return gain_of_wounding(scene, landing.on, prospect->hp, damage) +
           (damage >= victim->fighter.hp ? gain_of_disarming(scene, VERB_ATTACK, landing.on, threat)
                                         : 0);
}

double gain_of(struct scene *scene, const struct prospect *prospect, struct cell from,
               const struct threat *threat)
{
    const enum verb verb = prospect->verb;
    if (verb == VERB_BLOCK)
        return gain_of_guarding(scene, from, threat);
    if (verb == VERB_ATTACK)
        return gain_of_attacking(scene, prospect, from, threat);
    if (!verb_is_hostile(verb))
        return prospect->most;
    if (verb == VERB_STUN &&
        unit_foresee(scene->view, scene->id, from, verb, scene->view->units[prospect->target].at)
                .result != TURN_DONE)
        return 0;
    return prospect->most + gain_of_disarming(scene, verb, prospect->target, threat);
}
