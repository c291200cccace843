#include "army/unit/targets.h"

enum { UNFIT = INT_MIN, SCRATCH_PERCENT = 70, GRAVE_PERCENT = 40 };

static void consider(struct candidates *candidates, int id, struct cell at, int worth)
{
    if (worth == UNFIT ||
        (candidates->count == SCENE_FOES && worth <= candidates->of[SCENE_FOES - 1].worth))
        return;
    int place = candidates->count < SCENE_FOES ? candidates->count++ : SCENE_FOES - 1;
    for (; place > 0 && worth > candidates->of[place - 1].worth; place--)
        candidates->of[place] = candidates->of[place - 1];
    candidates->of[place] = (struct candidate){id, at, worth};
}

/* The share of its health that a blow would take, more if it would fall, and more again if it
 * matters or a comrade has begun on it. */
static int weakness_of(const struct scene *scene, const struct foe *foe)
{
    const struct skirmish *battle = scene->battle;
    const int hp = foe->unit->fighter.hp;
    const int damage = unit_damage(battle, scene->me) *
                       (100 - unit_shelter(battle, foe->unit, scene->me->at).percent) / 100;
    return (damage >= hp ? 150 : 100 * damage / hp) + 30 * foe->unit->class->leads +
           30 * (foe->id == scene->duty->quarry) - 2 * cells_in(foe->distance) +
           10 * blackboard_says(scene->blackboard, battle->round, MESSAGE_MY_TARGET, foe->id,
                                scene->id);
}

static int crowd_at(const struct scene *scene, struct cell at)
{
    const int side = scene->me->side;
    const int crowd =
        1 + scene_count_beside(scene, !side, at) - 2 * scene_count_beside(scene, side, at);
    return crowd < 2 || scene_in_blast(scene, at) ? UNFIT : crowd;
}

static int worth_of_foe(const struct scene *scene, struct tactic tactic, const struct foe *foe)
{
    const struct skirmish *battle = scene->battle;
    const struct unit *unit = foe->unit;
    const bool in_smoke = battle->marks[map_index(battle->map, unit->at)] & MARK_SMOKE;
    if ((tactic.deed == DEED_DEBUFF && unit->fighter.weak > 1) ||
        (tactic.deed == DEED_SMOKE && in_smoke))
        return UNFIT;
    switch (tactic.target) {
    case TARGET_WEAKEST:
        return weakness_of(scene, foe);
    case TARGET_THREAT:
        return 4 * unit_damage(battle, unit) - cells_in(foe->distance);
    case TARGET_LEADER:
        return unit->class->leads ? -foe->distance : UNFIT;
    case TARGET_SHOOTER:
        return unit_range(battle, unit, DEED_ATTACK) > 1 ? unit_damage(battle, unit) : UNFIT;
    case TARGET_CROWD:
        return crowd_at(scene, unit->at);
    default:
        return -foe->distance;
    }
}

/* Two healers do not run to the same scratch, though both may to a grave wound with none other. */
static int need_of(const struct scene *scene, int id)
{
    const struct unit *unit = &scene->battle->units[id];
    if (unit->presence != UNIT_ON_FIELD ||
        100 * unit->fighter.hp > SCRATCH_PERCENT * unit->fighter.max_hp ||
        !cell_within(unit->at, scene->me->at, scene->battle->setup->sight))
        return UNFIT;
    const int round = scene->battle->round;
    const int percent = 100 * unit->fighter.hp / unit->fighter.max_hp;
    const bool taken = blackboard_says(scene->blackboard, round, MESSAGE_MY_PATIENT, id, scene->id);
    if (taken && percent > GRAVE_PERCENT)
        return UNFIT;
    return 100 - percent - 200 * taken + 20 * unit->class->leads -
           3 * cells_in(cell_distance(unit->at, scene->me->at)) +
           15 * blackboard_says(scene->blackboard, round, MESSAGE_NEED_HEALING, id, NOBODY);
}

/* An enemy may have driven it off since the order was given. */
static bool is_known(const struct scene *scene, const struct vehicle *vehicle)
{
    return vehicle->riders == 0 || scene->battle->units[vehicle->rider[0]].side == scene->me->side;
}

void targets_rank(const struct scene *scene, struct tactic tactic, struct candidates *candidates)
{
    const struct skirmish *battle = scene->battle;
    const struct id_list *allies = &scene->clump->allies;
    const int reach =
        unit_budget(battle, scene->me) + (unit_range(battle, scene->me, tactic.deed) + 1) * STEP;
    candidates->count = 0;
    switch (tactic.target) {
    case TARGET_SELF:
        consider(candidates, scene->id, scene->me->at, 0);
        break;
    case TARGET_VEHICLE:
        if (scene->duty->vehicle != NOBODY &&
            is_known(scene, &battle->vehicles[scene->duty->vehicle]))
            consider(candidates, NOBODY, battle->vehicles[scene->duty->vehicle].at, 0);
        break;
    case TARGET_PATIENT:
        for (int i = 0; i < allies->count; i++)
            consider(candidates, allies->ids[i], battle->units[allies->ids[i]].at,
                     need_of(scene, allies->ids[i]));
        break;
    default:
        for (int i = 0; i < scene->foe_count; i++) {
            const struct foe *foe = &scene->foes[i];
            if (foe->distance <= reach || tactic.place == PLACE_CHASE)
                consider(candidates, foe->id, foe->unit->at, worth_of_foe(scene, tactic, foe));
        }
    }
}
