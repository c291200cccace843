#include "army/plays/huddle.h"

_Static_assert(ENCOUNTER_UNITS <= 32, "a unit_set has a bit for each");

static int lost_health(const struct unit *unit)
{
    return unit->fighter.max_hp - unit->fighter.hp;
}

static void survey_unit(struct huddle *huddle, int id)
{
    const struct view *view = huddle->view;
    const struct unit *unit = &view->units[id];
    if (unit->side == view->side) {
        if (unit->class->leads || unit->class->vital)
            huddle->leader = id;
        if (lost_health(unit) >
            (huddle->hurt == NOBODY ? 0 : lost_health(&view->units[huddle->hurt])))
            huddle->hurt = id;
    } else if (class_is_object(unit->class)) {
        huddle->objects |= unit_set_of(id);
    } else {
        const bool guards_prize = huddle->prize != NOBODY && id != huddle->prize &&
                                  cell_within(unit->at, view->units[huddle->prize].at, 1);
        huddle->foes |= unit_set_of(id);
        huddle->nettable |= unit_can_be_pinned(unit) ? unit_set_of(id) : 0;
        huddle->guards |= guards_prize || area_holds(huddle->post, unit->at) ? unit_set_of(id) : 0;
    }
}

struct huddle huddle_of(const struct squad *squad)
{
    const struct view *view = squad->intel->view;
    const struct order *order = &squad->order;
    struct huddle huddle = {
        view, squad, .prize = NOBODY, .leader = NOBODY, .hurt = NOBODY, .post = order->place};
    if (order->quarry_class != ANY)
        huddle.prize = intel_nearest_enemy(squad->intel, squad->middle,
                                           &view->setup->classes[order->quarry_class]);
    for (int id = 0; id < view->setup->unit_count; id++)
        if (view->units[id].presence == UNIT_ON_FIELD)
            survey_unit(&huddle, id);
    int order_of_turns[ENCOUNTER_UNITS];
    const int count = view_turn_order(view, order_of_turns);
    for (int i = 0; i < count; i++)
        if (squad_has_unit(squad, order_of_turns[i]) &&
            !view->units[order_of_turns[i]].fighter.stunned)
            huddle.members[huddle.count++] = order_of_turns[i];
    return huddle;
}

unit_set huddle_reach(const struct huddle *huddle, int id, enum verb verb)
{
    const struct view *view = huddle->view;
    const struct force *enemy = &view->force[!view->side];
    struct search *reach = &huddle->squad->intel->pathfinder->reach;
    unit_set found = 0;
    unit_flood(view, id, reach);
    for (int foe = enemy->first; foe < enemy->first + enemy->count; foe++)
        for (int i = 0; i < reach->settled_count && view->units[foe].presence == UNIT_ON_FIELD &&
                        !unit_set_has(found, foe);
             i++)
            if (unit_may_stand(view, id, reach->settled[i]) &&
                unit_obstacle(view, id, reach->settled[i], verb, view->units[foe].at) ==
                    OBSTACLE_NONE)
                found |= unit_set_of(foe);
    return found;
}

unit_set huddle_reach_later(const struct huddle *huddle, int id, enum verb verb, int turns)
{
    const struct view *view = huddle->view;
    const struct unit *unit = &view->units[id];
    const int cells = (turns + 1) * unit->class->move + unit_range(view, unit, verb);
    unit_set found = 0;
    for (int other = 0; other < view->setup->unit_count; other++) {
        const struct unit *foe = &view->units[other];
        if (foe->side != unit->side && foe->presence == UNIT_ON_FIELD &&
            cell_within(unit->at, foe->at, cells))
            found |= unit_set_of(other);
    }
    return found;
}
