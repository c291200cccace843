#include "army/unit/threat.h"

#include <math.h>
#include <string.h>

#include "army/unit/utility.h"

enum { ALLY_RADIUS = 9, CROWD_RADIUS = 3, VOTES_FOR_FRONT = 3 };

/* The three ways in front of a facing. */
static unsigned arc_of(enum direction facing)
{
    return 1U << direction_turned(facing, -1) | 1U << facing | 1U << direction_turned(facing, 1);
}

static bool are_adjacent(struct cell a, struct cell b)
{
    return (unsigned)(a.x - b.x + 1) <= 2 && (unsigned)(a.y - b.y + 1) <= 2;
}

/* Puts a target on a cell, and notes what is about it there, but for the unit that is deciding. */
static void place_target(const struct scene *scene, struct target *target, struct cell at,
                         enum direction facing)
{
    const struct view *view = scene->view;
    target->at = at;
    target->cover = map_terrain(view->map, at)->cover;
    target->allies = target->taken = target->screened = 0;
    target->in_rank = false;
    for (enum direction way = NORTH; way <= NORTH_WEST; way++) {
        const int id = view_occupant(view, cell_step(at, way));
        if (id == NOBODY || id == scene->id)
            continue;
        const struct unit *other = &view->units[id];
        target->taken |= 1U << way;
        if (other->side != scene->me->side)
            continue;
        target->allies |= 1U << way;
        target->in_rank = target->in_rank || other->facing == facing;
        if (other->guarding && !other->fighter.stunned)
            target->screened |= arc_of(other->facing);
    }
}

static struct target target_of(const struct scene *scene, int id)
{
    const struct unit *unit = &scene->view->units[id];
    return (struct target){unit, .worth = utility_worth(scene, id),
                           .root_of_hp = sqrt(unit->fighter.hp),
                           .armour = view_mount(scene->view, unit)->armour};
}

/* In a large battle the nearest allies are found sooner on the map than in the clump's long list.
 * Returns false unless the cells close by hold enough. */
static bool list_crowd(const struct scene *scene, struct id_list *crowd)
{
    const struct area close = area_around(scene->me->at, CROWD_RADIUS);
    if (scene->clump->allies.count <= close.width * close.height)
        return false;
    for (int y = close.y; y < close.y + close.height; y++) {
        for (int x = close.x; x < close.x + close.width; x++) {
            const int id = view_occupant(scene->view, (struct cell){x, y});
            if (id != NOBODY && scene->view->units[id].side == scene->me->side)
                crowd->ids[crowd->count++] = id;
        }
    }
    return crowd->count > MELEE_TARGETS;
}

static void find_allies(const struct scene *scene, struct melee *melee)
{
    struct foe nearest[MELEE_TARGETS];
    int ids[(2 * CROWD_RADIUS + 1) * (2 * CROWD_RADIUS + 1)];
    struct id_list crowd = {.ids = ids};
    const struct id_list *allies = list_crowd(scene, &crowd) ? &crowd : &scene->clump->allies;
    melee->ally_count = min_int(MELEE_TARGETS, scene_find_nearest(scene, allies, ALLY_RADIUS * STEP,
                                                                  nearest, MELEE_TARGETS));
    memset(melee->votes, 0, sizeof melee->votes);
    melee->votes[scene->duty->facing] = VOTES_FOR_FRONT;
    for (int i = 0; i < melee->ally_count; i++) {
        const struct unit *unit = nearest[i].unit;
        melee->votes[unit->facing]++;
        struct target *target = &melee->allies[i];
        *target = target_of(scene, nearest[i].id);
        target->parried = unit->guarding ? arc_of(unit->facing) : 0;
        place_target(scene, target, unit->at, unit->facing);
    }
}

/* The ways from which an attacker could attack a target. A shooter that is close can step aside. */
static inline unsigned ways_to(const struct attacker *attacker, const struct target *target)
{
    const struct cell from = attacker->unit->at;
    if (!cell_within(from, target->at, attacker->reach))
        return 0;
    if (!attacker->footing) {
        const enum direction way = direction_towards(target->at, from);
        return cell_within(from, target->at, 2 * attacker->reach / 3) ? arc_of(way) : 1U << way;
    }
    const unsigned own =
        are_adjacent(from, target->at) ? 1U << direction_towards(target->at, from) : 0;
    return (footing_about(attacker->footing, target->at) & ~target->taken) | own;
}

/* The most damage that an attacker could deal from any of those ways. */
static inline double damage_to(const struct scene *scene, const struct attacker *attacker,
                               const struct target *target, unsigned ways)
{
    ways &= ~target->parried;
    if (!ways)
        return 0;
    const unsigned open = ways & ~target->screened;
    int least = MOST_SHELTER;
    for (ways = open ? open : ways; ways; ways &= ways - 1)
        least = min_int(least, shelter_of_allies(target->allies, target->in_rank,
                                                 (enum direction)__builtin_ctz(ways)));
    const int percent = least + target->armour + (attacker->footing ? 0 : target->cover);
    return attacker->damage * (100 - min_int(percent, MOST_SHELTER)) * 0.01 *
           (open ? 1 : scene->values->fear.screened);
}

static inline double loss_of(const struct scene *scene, const struct target *target, double damage)
{
    const double left = target->unit->fighter.hp - damage;
    return left > 0 ? target->worth * (target->root_of_hp - sqrt(left))
                    : target->worth * target->root_of_hp + scene->values->gain.kill;
}

/* An attacker chooses among targets in proportion to their appeal. As that is the fourth power of
 * the loss, one that is a fifth better is chosen twice as often. */
static inline double appeal_of(double loss)
{
    return loss * loss * (loss * loss);
}

static double turns_of(const struct scene *scene, const struct unit *enemy)
{
    const struct valuation *values = scene->values;
    const bool is_seen = enemy->presence == UNIT_ON_FIELD;
    const bool has_acted = enemy->has_acted && (is_seen || enemy->lost_round == scene->view->round);
    const double next_round = values->fear.quick * utility_chance_to_lead(enemy, scene->me);
    const double turns = enemy->fighter.stunned ? (has_acted ? 0 : next_round)
                         : has_acted            ? values->fear.acted + next_round
                                                : 1 + values->fear.twice * next_round;
    return turns * (is_seen ? 1 : values->fear.unseen) *
           (unit_shoots(scene->view, enemy) ? values->fear.shot : 1);
}

static void add_attacker(struct scene *scene, int id)
{
    const struct view *view = scene->view;
    const struct unit *unit = &view->units[id];
    struct melee *melee = &scene->melee;
    const int reach = unit_reach(view, unit);
    const double turns = turns_of(scene, unit);
    if (turns == 0 || melee->attacker_count == MELEE_ATTACKERS ||
        cell_distance(unit->at, scene->me->at) > unit_budget(view, scene->me) + (reach + 1) * STEP)
        return;
    struct footing *footing = NULL;
    if (!unit_shoots(view, unit)) {
        footing = &scene->footings[id - view->force[unit->side].first];
        footing_update(footing, view, unit, &scene->pathfinder->route);
    }
    struct attacker *attacker = &melee->attackers[melee->attacker_count++];
    *attacker =
        (struct attacker){unit, footing, id, reach, unit_damage(view, unit), .turns = turns};
    for (int i = 0; i < melee->ally_count; i++) {
        const struct target *ally = &melee->allies[i];
        attacker->ways[i] = (uint8_t)ways_to(attacker, ally);
        if (attacker->ways[i])
            attacker->appeal[i] = appeal_of(
                loss_of(scene, ally, damage_to(scene, attacker, ally, attacker->ways[i])));
        attacker->total_appeal += attacker->appeal[i];
    }
}

/* A charge together: where its side has the numbers, a unit of the front is the bolder for each
 * such ally at its shoulder. `enemies` counts those near it, seen now or lately. */
static double caution_of(const struct scene *scene, int enemies)
{
    enum { SHOULDER = 2, LONGEST_ODDS = 3 };
    const struct melee *melee = &scene->melee;
    const int surplus = clamp_int(melee->ally_count + 1 - enemies, 0, (LONGEST_ODDS - 1) * enemies);
    int mates = 0;
    for (int i = 0; scene->me->class->role != ROLE_REAR && i < melee->ally_count; i++) {
        const struct unit *ally = melee->allies[i].unit;
        mates += ally->class->role != ROLE_REAR && !ally->fighter.stunned &&
                 cell_within(ally->at, scene->me->at, SHOULDER);
    }
    return scene->caution / (1 + scene->values->fear.together * mates * surplus / enemies);
}

static void survey(struct scene *scene)
{
    const struct view *view = scene->view;
    const struct id_list *enemies = &scene->clump->enemies;
    struct melee *melee = &scene->melee;
    scene->has_melee = true;
    melee->attacker_count = 0;
    find_allies(scene, melee);
    if (scene->foe_count == 0)
        return;
    melee->self = target_of(scene, scene->id);
    for (int i = 0; i < scene->foe_count; i++)
        add_attacker(scene, scene->foes[i].id);
    int lost = 0;
    for (int i = 0; i < enemies->count; i++) {
        const struct unit *unit = &view->units[enemies->ids[i]];
        if (unit->presence == UNIT_UNSEEN && unit->lost_round >= view->round - 1) {
            add_attacker(scene, enemies->ids[i]);
            lost++;
        }
    }
    melee->caution = caution_of(scene, scene->foes_near + lost);
}

const struct melee *threat_melee(struct scene *scene)
{
    if (!scene->has_melee)
        survey(scene);
    return &scene->melee;
}

enum direction threat_facing(const struct scene *scene, struct cell cell)
{
    const struct melee *melee = &scene->melee;
    enum direction facing = scene->duty->facing;
    if (!scene->has_melee || melee->attacker_count == 0)
        return facing;
    for (int i = 0, most = 0; i < melee->ally_count; i++) {
        const struct target *ally = &melee->allies[i];
        if (are_adjacent(ally->at, cell) && melee->votes[ally->unit->facing] > most) {
            facing = ally->unit->facing;
            most = melee->votes[facing];
        }
    }
    return facing;
}

/* The unit on a cell, and the allies beside it as they would then be. */
struct stance {
    struct target self;
    struct neighbour {
        int number; /* in the melee's allies */
        struct target target;
        unsigned way; /* from the ally to the unit */
    } beside[DIRECTIONS];
    int count;
};

static void take_stance(const struct scene *scene, struct cell cell, const struct unit *guards_from,
                        struct stance *stance)
{
    const struct melee *melee = &scene->melee;
    enum direction facing = scene->duty->loose ? scene->me->facing : threat_facing(scene, cell);
    if (guards_from) {
        const enum direction way = direction_towards(cell, guards_from->at);
        facing = scene->duty->loose || !(arc_of(facing) >> way & 1) ? way : facing;
    }
    stance->self = melee->self;
    stance->self.parried = guards_from ? arc_of(facing) : 0;
    place_target(scene, &stance->self, cell, facing);
    stance->count = 0;
    for (int i = 0; stance->self.allies && i < melee->ally_count; i++) {
        const struct target *ally = &melee->allies[i];
        if (!are_adjacent(ally->at, cell) || cell_same(ally->at, cell))
            continue;
        struct neighbour *neighbour = &stance->beside[stance->count++];
        *neighbour = (struct neighbour){i, *ally, 1U << direction_towards(ally->at, cell)};
        neighbour->target.allies |= neighbour->way;
        neighbour->target.in_rank = ally->in_rank || ally->unit->facing == facing;
        neighbour->target.screened |= stance->self.parried;
    }
}

/* The ways from which an attacker could attack an ally that the unit has come to stand beside. */
static unsigned ways_past(const struct attacker *attacker, const struct neighbour *ally)
{
    return attacker->ways[ally->number] & (attacker->footing ? ~ally->way : ~0U);
}

/* The appeal of all the allies to an attacker, with the unit in its stance. */
static double appeal_of_allies(const struct scene *scene, const struct attacker *attacker,
                               const struct stance *stance)
{
    double total = attacker->total_appeal;
    for (const struct neighbour *ally = stance->beside; ally < stance->beside + stance->count;
         ally++) {
        if (!attacker->ways[ally->number])
            continue;
        const double damage = damage_to(scene, attacker, &ally->target, ways_past(attacker, ally));
        total += appeal_of(loss_of(scene, &ally->target, damage)) - attacker->appeal[ally->number];
    }
    return total > 0 ? total : 0;
}

/* What an attacker could deal the unit, and the loss that it would otherwise cause its allies. */
struct menace {
    double blow, to_allies;
};

/* An attacker that keeps a tell comes from its own side of the target if it can, guard or none. */
static double damage_as_told(const struct scene *scene, const struct attacker *attacker,
                             const struct target *target, unsigned ways)
{
    const unsigned near = ways & arc_of(direction_towards(target->at, attacker->unit->at));
    return damage_to(scene, attacker, target, near ? near : ways);
}

/* The loss to the ally that a tell names, with any shelter that the unit's stance gives it. */
static double loss_as_told(const struct scene *scene, const struct attacker *attacker,
                           const struct stance *stance, const struct unit *named)
{
    for (const struct neighbour *ally = stance->beside; ally < stance->beside + stance->count;
         ally++)
        if (ally->target.unit == named)
            return loss_of(
                scene, &ally->target,
                damage_as_told(scene, attacker, &ally->target, ways_past(attacker, ally)));
    for (int i = 0; i < scene->melee.ally_count; i++) {
        const struct target *ally = &scene->melee.allies[i];
        if (ally->unit == named)
            return loss_of(scene, ally, damage_as_told(scene, attacker, ally, attacker->ways[i]));
    }
    return 0;
}

/* Taken at its word, an attacker harms no ally but the one that it has named. */
static void trust_tell(const struct scene *scene, const struct attacker *attacker,
                       const struct stance *stance, struct menace *menace)
{
    const double trust = scene->values->answer.trust;
    const int named = trust > 0 ? view_tell(scene->view, attacker->id) : NOBODY;
    if (named == NOBODY)
        return;
    struct menace told = {.blow = menace->blow};
    if (named == scene->id)
        told.blow =
            damage_as_told(scene, attacker, &stance->self, ways_to(attacker, &stance->self));
    else
        told.to_allies =
            attacker->turns * loss_as_told(scene, attacker, stance, &scene->view->units[named]);
    menace->blow += trust * (told.blow - menace->blow);
    menace->to_allies += trust * (told.to_allies - menace->to_allies);
}

/* A tell makes an attack on the unit more likely, or less. */
static double share_after_tell(const struct scene *scene, int enemy, double share)
{
    const int named = view_tell(scene->view, enemy);
    return named == NOBODY      ? share
           : named == scene->id ? share + scene->values->answer.dodge
                                : share * (1 - scene->values->answer.relax);
}

static void weigh(const struct scene *scene, const struct stance *stance, struct threat *threat)
{
    const struct melee *melee = &scene->melee;
    const struct valuation *values = scene->values;
    const double idle = appeal_of(values->fear.idle);
    double damage[MELEE_ATTACKERS], to_allies[MELEE_ATTACKERS], drawn[MELEE_ATTACKERS], total = 0;
    for (int i = 0; i < melee->attacker_count; i++) {
        const struct attacker *attacker = &melee->attackers[i];
        const double others = appeal_of_allies(scene, attacker, stance);
        struct menace menace = {
            damage_to(scene, attacker, &stance->self, ways_to(attacker, &stance->self)),
            others > 0 ? values->fear.others * (attacker->turns * sqrt(sqrt(others))) : 0};
        trust_tell(scene, attacker, stance, &menace);
        const double blow = menace.blow;
        to_allies[i] = menace.to_allies;
        damage[i] = drawn[i] = 0;
        if (blow == 0)
            continue;
        const double own = appeal_of(loss_of(scene, &stance->self, blow));
        drawn[i] = own > 0 ? own / (own + values->fear.spread * others + idle) : 0;
        damage[i] = attacker->turns * blow * share_after_tell(scene, attacker->id, drawn[i]);
        total += damage[i];
    }

    /* A unit draws blows from its allies only while it lives. */
    const double lasts = total > scene->me->fighter.hp ? scene->me->fighter.hp / total : 1;
    const double rear = scene->me->class->role == ROLE_REAR ? values->fear.rear : 1;
    const double per_point = total > 0 ? rear * loss_of(scene, &stance->self, total) / total : 0;
    double most = 0;
    for (int i = 0; i < melee->attacker_count; i++) {
        const double harm = per_point * damage[i] + to_allies[i] * (1 - lasts * drawn[i]);
        threat->harm[i] = (float)(melee->caution * harm);
        threat->loss += melee->caution * harm;
        if (harm > most) {
            most = harm;
            threat->worst = melee->attackers[i].unit;
        }
    }
}

static void weigh_cell(struct scene *scene, struct cell cell, const struct unit *guards_from,
                       struct threat *threat)
{
    threat->loss = 0;
    threat->worst = NULL;
    if (threat_melee(scene)->attacker_count == 0)
        return;
    struct stance stance;
    take_stance(scene, cell, guards_from, &stance);
    weigh(scene, &stance, threat);
}

void threat_on(struct scene *scene, struct cell cell, struct threat *threat)
{
    weigh_cell(scene, cell, NULL, threat);
}

double threat_on_guard(struct scene *scene, struct cell cell, const struct unit *enemy)
{
    struct threat threat;
    weigh_cell(scene, cell, enemy, &threat);
    return threat.loss;
}

double threat_from(const struct scene *scene, const struct threat *threat, int enemy)
{
    for (int i = 0; i < scene->melee.attacker_count; i++)
        if (scene->melee.attackers[i].id == enemy)
            return threat->harm[i];
    return 0;
}
