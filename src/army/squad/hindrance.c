#include "army/squad/hindrance.h"

#include "army/squad/journey.h"
#include "army/squad/under_fire.h"

const struct hindrance_text hindrance_texts[] = {
    [HINDRANCE_NONE] = {"", ""},
    [HINDRANCE_ROUTED] = {"ROUTED", "routed, and deaf to orders until it rallies"},
    [HINDRANCE_NO_WAY] = {"no way", "there is no way to the place"},
    [HINDRANCE_IN_THE_WAY] = {"blocked", "the enemy bars the way, so it fights"},
    [HINDRANCE_GOING_ROUND] = {"evading", "the enemy bars the way, so it tries to go round"},
    [HINDRANCE_PLACE_HELD] = {"contested", "the enemy stands on the place"},
    [HINDRANCE_VEHICLE_LOST] = {"too late", "the enemy has taken the vehicle"},
    [HINDRANCE_NO_CAPTAIN] = {"no leader", "the captain has fallen, so it holds"},
    [HINDRANCE_CHARGING] = {"charging", "shot at from afar, so it charges"},
    [HINDRANCE_TAKING_COVER] = {"in cover", "shot at from afar, so it draws back to cover"},
    [HINDRANCE_PINNED] = {"pinned", "shot at from afar, and may not leave its place"}};

static bool has_lost_vehicle(const struct squad *squad)
{
    const struct view *view = squad->intel->view;
    if (squad->order.vehicle == NOBODY || squad->finished)
        return false;
    const struct vehicle *vehicle = &view->vehicles[squad->order.vehicle];
    return vehicle->missing ||
           (vehicle->riders > 0 && view->units[vehicle->rider[0]].side != view->side);
}

enum hindrance hindrance_of(const struct squad *squad, bool goes_round)
{
    const struct map *map = squad->intel->view->map;
    const struct frame *top = &squad->stack[squad->depth - 1];
    const enum order_kind kind = squad->order.kind;
    const struct cell goal = area_nearest(map_area(map), squad->intent.goal);
    if (squad_is_broken(squad))
        return HINDRANCE_ROUTED;
    if (top->answers_fire)
        return top->kind == ORDER_ATTACK ? HINDRANCE_CHARGING : HINDRANCE_TAKING_COVER;
    if ((kind == ORDER_FOLLOW || kind == ORDER_FETCH) && !intel_captain(squad->intel))
        return HINDRANCE_NO_CAPTAIN;
    if (has_lost_vehicle(squad))
        return HINDRANCE_VEHICLE_LOST;
    if (goes_round)
        return HINDRANCE_GOING_ROUND;
    if (kind == ORDER_CAPTURE && !squad->finished && squad_is_in_contact(squad) &&
        journey_end_is_held(squad))
        return HINDRANCE_PLACE_HELD;
    if (journey_is_under_way(squad) && top->kind == ORDER_ATTACK)
        return HINDRANCE_IN_THE_WAY;
    if (top->kind != ORDER_SEARCH && map_passable(map, goal) &&
        !map_joined(map, squad->middle, goal))
        return HINDRANCE_NO_WAY;
    return squad->intent.bounded && top->kind != ORDER_MAN && under_fire_needs_answer(squad) &&
                   !journey_is_under_way(squad)
               ? HINDRANCE_PINNED
               : HINDRANCE_NONE;
}
