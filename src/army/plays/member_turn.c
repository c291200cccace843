#include "army/plays/member_turn.h"

/* What things are worth to a member. A point of damage to an enemy that is there now is 10. */
enum {
    PER_DAMAGE = 10,
    PER_FRIENDLY_DAMAGE = -15,
    PER_DAMAGE_TO_COVER = 4,
    SURE_TIMES = 3, /* for an enemy that cannot dodge */
    PRIZE_TIMES = 2,
    KILL = 15,
    PIN = 20,
    STUN = 25,
    PER_HEALTH_MENDED = 8,
    WEAKNESS = 16,
    GUARD = 8,
    CHARGE = 6,

    PER_DAMAGE_STOOD_IN = -20,
    PER_CELL_FROM_GOAL = -4,
    PER_CELL_FROM_SLOT = -3,
    MARCH_TIMES = 3,
    IN_RANK = 18,
    IN_POST = 40,
    PER_THREAT_TO_REAR = -4
};

struct turn {
    const struct huddle *huddle;
    const struct request *request;
    const struct view *view;
    const struct unit *me;
    int id;
    const struct slot *slot; /* NULL if the squad keeps no formation */
    const int *to_goal;      /* by cell, the cost of walking there */
    int best;
    struct unit_command *command;
};

static struct cell goal_of(const struct turn *turn)
{
    const struct huddle *huddle = turn->huddle;
    const struct squad *squad = huddle->squad;
    const int target = turn->request->target != NOBODY ? turn->request->target : huddle->prize;
    if (target != NOBODY)
        return turn->view->units[target].at;
    if (huddle->post.width > 0)
        return map_nearest_joined(turn->view->map, intel_orientation(squad->intel), turn->me->at,
                                  area_nearest(huddle->post, turn->me->at));
    if (squad->order.kind == ORDER_FOLLOW && huddle->leader != NOBODY)
        return turn->view->units[huddle->leader].at;
    const int nearest = intel_nearest_enemy(squad->intel, turn->me->at, NULL);
    return nearest == NOBODY ? turn->me->at : turn->view->units[nearest].at;
}

/* In formation the front rank keeps together, and the rear keeps out of the enemy's reach. */
static int formation_value(const struct turn *turn, struct cell cell)
{
    const struct view *view = turn->view;
    const struct unit_class *class = turn->me->class;
    bool in_rank = false;
    int threats = 0;
    for (int id = 0; id < view->setup->unit_count; id++) {
        const struct unit *other = &view->units[id];
        if (other->presence == UNIT_ON_FIELD && other->side == turn->me->side && id != turn->id)
            in_rank |= other->class->rank_armour > 0 && cell_within(cell, other->at, 1);
        threats += unit_set_has(turn->huddle->foes, id) &&
                   cell_within(cell, other->at, unit_reach(view, other));
    }
    return IN_RANK * (in_rank && class->rank_armour > 0) +
           PER_THREAT_TO_REAR * threats * (class->role == ROLE_REAR) +
           PER_CELL_FROM_SLOT * turn->request->is_march * cell_distance(cell, turn->slot->cell) /
               STEP;
}

static int place_value(const struct turn *turn, struct cell cell)
{
    const struct view *view = turn->view;
    const int way = turn->to_goal[map_index(view->map, cell)];
    const int keeps_off =
        turn->me->class->role == ROLE_REAR ? unit_range(view, turn->me, VERB_ATTACK) : 0;
    const int travel = way == NO_PATH ? 0 : PER_CELL_FROM_GOAL * max_int(way - keeps_off * STEP, 0);
    return travel * (turn->request->is_march ? MARCH_TIMES : 1) / STEP +
           PER_DAMAGE_STOOD_IN * view_aimed_damage(view, cell) +
           (turn->slot ? formation_value(turn, cell) : 0) +
           IN_POST * (turn->huddle->squad->order.kind == ORDER_CAPTURE &&
                      area_holds(turn->huddle->post, cell));
}

static int hit_value(const struct turn *turn, int id, int damage)
{
    const struct unit *unit = &turn->view->units[id];
    if (unit->side == turn->me->side)
        return PER_FRIENDLY_DAMAGE * damage;
    const bool is_object = class_is_object(unit->class);
    const int value = PER_DAMAGE * damage + KILL * (damage >= unit->fighter.hp) +
                      PIN * (turn->me->class->pin && unit_can_be_pinned(unit));
    const bool is_sure = turn->request->in_play && (unit->pinned || is_object);
    return value * (is_sure ? SURE_TIMES : 1) * (id == turn->huddle->prize ? PRIZE_TIMES : 1);
}

static int aim_value(const struct turn *turn, struct cell from, const struct aim *aim)
{
    int value = 0;
    for (int i = 0; i < aim->count; i++) {
        const struct cell cell = aim->cell[i];
        if (!map_passable(turn->view->map, cell))
            continue;
        const int id = unit_target(turn->view, turn->id, from, cell);
        if (id != NOBODY && id != turn->id)
            value += hit_value(turn, id, aim->damage);
        else if (id == NOBODY && turn->request->covers[map_index(turn->view->map, cell)])
            value += PER_DAMAGE_TO_COVER * aim->damage;
    }
    return value;
}

static int action_value(const struct turn *turn, struct cell from, enum verb verb, struct cell at)
{
    if (!verb_has_target(verb))
        return verb == VERB_BLOCK ? GUARD : verb == VERB_CHARGE ? CHARGE : 0;
    const int id = unit_target(turn->view, turn->id, from, at);
    const struct unit *target = &turn->view->units[id];
    const struct outcome outcome = unit_foresee(turn->view, turn->id, from, verb, at);
    if (outcome.result != TURN_DONE)
        return -1;
    if (verb == VERB_ATTACK)
        return hit_value(turn, id, outcome.amount);
    if (verb == VERB_HEAL)
        return PER_HEALTH_MENDED * outcome.amount;
    return class_is_object(target->class) ? -1
           : verb == VERB_STUN            ? STUN
           : target->fighter.weak         ? 0
                                          : WEAKNESS + unit_damage(turn->view, target);
}

static void consider(struct turn *turn, const struct unit_command *command, struct cell from,
                     int place)
{
    const struct view *view = turn->view;
    const int target = turn->request->target;
    const struct cell wanted =
        target == NOBODY || target == turn->id ? from : view->units[target].at;
    int value;
    bool reaches;
    if (unit_aims(view, turn->me, command->verb)) {
        const struct aim aim = unit_aim(view, turn->id, from, command->aim);
        /* Even an aim at empty ground keeps the enemy off it. */
        value = aim_value(turn, from, &aim) + 1 -
                (turn->to_goal[map_index(view->map, aim.at)] >
                 turn->to_goal[map_index(view->map, from)]);
        reaches = aim_covers(&aim, wanted);
    } else {
        value = action_value(turn, from, command->verb, command->aim);
        reaches = verb_has_target(command->verb) ? cell_same(command->aim, wanted)
                                                 : cell_within(from, wanted, 1);
    }
    if ((reaches || target == NOBODY || turn->request->is_march) && place + value > turn->best) {
        turn->best = place + value;
        *turn->command = *command;
    }
}

static void consider_cell(struct turn *turn, struct cell from, const struct path *path)
{
    const int place = place_value(turn, from);
    for (int number = VERB_WAIT; number >= 0; number--) {
        const enum verb verb = (enum verb)number;
        if ((turn->request->verb != VERB_WAIT && verb != turn->request->verb) ||
            unit_readiness(turn->view, turn->me, verb) != OBSTACLE_NONE)
            continue;
        const struct area range =
            area_around(from, verb_has_target(verb) ? unit_range(turn->view, turn->me, verb) : 0);
        for (int i = 0; i < range.width * range.height; i++) {
            const struct cell at =
                oriented_cell(view_orientation(turn->view, turn->me->side), range,
                              (struct cell){range.x + i % range.width, range.y + i / range.width});
            if (unit_obstacle(turn->view, turn->id, from, verb, at) == OBSTACLE_NONE)
                consider(turn, &(struct unit_command){*path, verb, .aim = at}, from, place);
        }
    }
}

bool member_choose(const struct huddle *huddle, const struct request *request,
                   struct unit_command *command)
{
    const struct view *view = huddle->view;
    const struct squad *squad = huddle->squad;
    struct pathfinder *pathfinder = squad->intel->pathfinder;
    struct turn turn = {
        huddle,          request,           view, &view->units[view->actor], view->actor,
        .best = INT_MIN, .command = command};
    for (int i = 0; squad->keeps_formation && i < squad->formation.count; i++)
        if (squad->formation.slots[i].unit == turn.id)
            turn.slot = &squad->formation.slots[i];
    turn.to_goal = pathfinder_field(pathfinder, goal_of(&turn));
    unit_flood(view, turn.id, &pathfinder->reach);
    for (int i = 0; i < pathfinder->reach.settled_count; i++) {
        const struct cell cell = pathfinder->reach.settled[i];
        struct path path;
        /* To trade places would drag a comrade's aim off its target. */
        if (unit_may_stand(view, turn.id, cell) &&
            unit_path_to(view, turn.id, &pathfinder->reach, cell, &path))
            consider_cell(&turn, cell, &path);
    }
    return turn.best > INT_MIN;
}
