#include "army/unit/targets.h"

#include <math.h>

static const double UNFIT = -INFINITY;

static void consider(struct candidates *candidates, int id, struct cell at, double worth)
{
    if (worth == UNFIT ||
        (candidates->count == SCENE_FOES && worth <= candidates->of[SCENE_FOES - 1].worth))
        return;
    int place = candidates->count < SCENE_FOES ? candidates->count++ : SCENE_FOES - 1;
    for (; place > 0 && worth > candidates->of[place - 1].worth; place--)
        candidates->of[place] = candidates->of[place - 1];
    candidates->of[place] = (struct candidate){id, at, worth};
}

static bool is_down_to(const struct unit *unit, double percent)
{
    return 100 * unit->fighter.hp <= percent * unit->fighter.max_hp;
}

/* Scores an enemy by the share of its health that an attack would take, with bonuses for a kill, a
 * leader, the squad's quarry, and a target that an ally has chosen. */
static double weakness_of(const struct scene *scene, const struct foe *foe)
{
    const struct view *view = scene->view;
    const struct valuation *values = scene->values;
    const int hp = foe->unit->fighter.hp;
    const int damage =
        unit_damage_let_through(view, foe->unit, scene->me->at, unit_damage(view, scene->me));
    return (damage >= hp ? values->weakest.kill : floor(values->weakest.share * damage / hp)) +
           values->weakest.leader * foe->unit->class->leads +
           values->weakest.quarry * (foe->id == scene->duty->quarry) +
           values->weakest.distance * cells_in(foe->distance) +
           values->weakest.focus * blackboard_says(scene->blackboard, view->round,
                                                   MESSAGE_MY_TARGET, foe->id, scene->id);
}

static double crowd_at(const struct scene *scene, struct cell at)
{
    const struct neighbours beside = scene_beside(scene, at);
    const double crowd = 1 + beside.enemies + scene->values->crowd.ally * beside.allies;
    return crowd < scene->values->crowd.least || scene_in_blast(scene, at) ? UNFIT : crowd;
}

static double worth_of_foe(const struct scene *scene, struct tactic tactic, const struct foe *foe)
{
    const struct view *view = scene->view;
    const struct valuation *values = scene->values;
    const struct unit *unit = foe->unit;
    const double nearness = -foe->distance;
    if ((tactic.verb == VERB_DEBUFF && unit->fighter.weak > 1) ||
        (tactic.verb == VERB_SMOKE && view_in_smoke(view, unit->at)))
        return UNFIT;
    switch (tactic.target) {
    case TARGET_WEAKEST:
        return weakness_of(scene, foe);
    case TARGET_THREAT:
        return values->threat.damage * unit_damage(view, unit) +
               values->threat.distance * cells_in(foe->distance);
    case TARGET_LEADER:
        return unit->class->leads ? nearness : UNFIT;
    case TARGET_SHOOTER:
        return unit_shoots(view, unit) ? unit_damage(view, unit) : UNFIT;
    case TARGET_CROWD:
        return crowd_at(scene, unit->at);
    case TARGET_REAR:
        return unit->class->role == ROLE_REAR ? nearness : UNFIT;
    case TARGET_WOUNDED:
        return is_down_to(unit, values->wounded.below) ? nearness : UNFIT;
    default:
        return nearness;
    }
}

/* Scores a patient. One that another healer has chosen is UNFIT, or if gravely hurt comes last. */
static double healing_need(const struct scene *scene, int id)
{
    const struct valuation *values = scene->values;
    const struct unit *unit = &scene->view->units[id];
    if (unit->presence != UNIT_ON_FIELD || !is_down_to(unit, values->patient.below) ||
        !cell_within(unit->at, scene->me->at, scene->view->setup->sight))
        return UNFIT;
    const int round = scene->view->round;
    const int percent = 100 * unit->fighter.hp / unit->fighter.max_hp;
    const bool taken = blackboard_says(scene->blackboard, round, MESSAGE_MY_PATIENT, id, scene->id);
    if (taken && percent > values->patient.grave)
        return UNFIT;
    return 100 - percent + values->patient.taken * taken +
           values->patient.leader * unit->class->leads +
           values->patient.distance * cells_in(cell_distance(unit->at, scene->me->at)) +
           values->patient.calling *
               blackboard_says(scene->blackboard, round, MESSAGE_NEED_HEALING, id, NOBODY);
}

/* An enemy may have taken the vehicle since the order was given. */
static bool is_available(const struct scene *scene, const struct vehicle *vehicle)
{
    return !vehicle->missing &&
           (vehicle->riders == 0 || scene->view->units[vehicle->rider[0]].side == scene->me->side);
}

/* An enemy that the unit cannot get at is not worth scoring, unless it may be chased. */
static void rank_foes(const struct scene *scene, struct tactic tactic,
                      struct candidates *candidates)
{
    const struct view *view = scene->view;
    const int reach =
        unit_budget(view, scene->me) + unit_range(view, scene->me, tactic.verb) * STEP + STEP / 2;
    int count = tactic.place == PLACE_CHASE ? scene->foe_count : 0;
    while (count < scene->foe_count && scene->foes[count].distance < reach)
        count++;
    /* Weakness is costly to score, and one enemy needs no ranking. */
    if (count == 1 && tactic.target == TARGET_WEAKEST)
        tactic.target = TARGET_NEAREST;
    for (const struct foe *foe = scene->foes; foe < scene->foes + count; foe++)
        consider(candidates, foe->id, foe->unit->at, worth_of_foe(scene, tactic, foe));
}

void targets_rank(const struct scene *scene, struct tactic tactic, struct candidates *candidates)
{
    const struct view *view = scene->view;
    const struct id_list *allies = &scene->clump->allies;
    candidates->count = 0;
    switch (tactic.target) {
    case TARGET_SELF:
        consider(candidates, scene->id, scene->me->at, 0);
        break;
    case TARGET_VEHICLE:
        if (scene->duty->vehicle != NOBODY &&
            is_available(scene, &view->vehicles[scene->duty->vehicle]))
            consider(candidates, NOBODY, view->vehicles[scene->duty->vehicle].at, 0);
        break;
    case TARGET_PATIENT:
        for (int i = 0; i < allies->count; i++)
            consider(candidates, allies->ids[i], view->units[allies->ids[i]].at,
                     healing_need(scene, allies->ids[i]));
        break;
    default:
        rank_foes(scene, tactic, candidates);
    }
}

bool target_is_legal(const struct scene *scene, enum verb verb, const struct candidate *target,
                     struct cell cell)
{
    if (verb == VERB_FIREPOT && cell_within(cell, target->at, BLAST_RADIUS))
        return false;
    return unit_obstacle(scene->view, scene->id, cell, verb,
                         target->id == scene->id ? cell : target->at) == OBSTACLE_NONE;
}

/* In a crowd there is often no free cell beside an enemy. Testing that is cheaper than a flood. */
static bool has_room_beside(const struct scene *scene, struct cell target)
{
    const int budget = unit_budget(scene->view, scene->me);
    for (enum direction way = NORTH; way <= NORTH_WEST; way++) {
        const struct cell cell = cell_step(target, way);
        if (cell_distance(scene->me->at, cell) <= budget &&
            unit_may_stand(scene->view, scene->id, cell))
            return true;
    }
    return false;
}

bool target_is_out_of_reach(const struct scene *scene, enum verb verb, struct cell target)
{
    const int range = unit_range(scene->view, scene->me, verb);
    return cell_distance(scene->me->at, target) >=
               unit_budget(scene->view, scene->me) + range * STEP + STEP / 2 ||
           (range == 1 && verb_is_hostile(verb) && !has_room_beside(scene, target));
}

/* A guard faces the nearest enemy. A unit that leaves a vehicle steps off towards its post. */
bool aim_without_target(const struct scene *scene, struct cell from, struct unit_command *command)
{
    if (command->verb != VERB_LEAVE) {
        command->aim =
            scene->foe_count > 0 ? scene->foes[0].unit->at : cell_step(from, scene->duty->facing);
        return true;
    }
    const struct duty *duty = scene->duty;
    const enum direction ahead =
        cell_same(from, duty->post) ? duty->facing : direction_towards(from, duty->post);
    for (int i = 0; i < DIRECTIONS; i++) {
        command->aim = cell_step(from, oriented_veer(scene_orientation(scene), ahead, i));
        if (unit_obstacle(scene->view, scene->id, from, VERB_LEAVE, command->aim) == OBSTACLE_NONE)
            return true;
    }
    return false;
}
