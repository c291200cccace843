#include "army/squad/journey.h"

#include "army/squad/way.h"

enum { STALLED = 2 }; /* rounds on one spot, after which a single enemy bars the way */

/* The place of the squad's order. */
static struct area destination(const struct squad *squad)
{
    return squad->stack[0].kind == ORDER_MAN
               ? area_around(squad->intel->view->vehicles[squad->order.vehicle].at, 1)
               : squad->stack[0].place;
}

bool journey_is_under_way(const struct squad *squad)
{
    const enum order_kind kind = squad->stack[0].kind;
    return !squad->has_arrived && squad->order.aggression == DEFAULT_AGGRESSION &&
           (kind == ORDER_MOVE || kind == ORDER_HOLD || kind == ORDER_CAPTURE || kind == ORDER_MAN);
}

bool journey_is_at_end(const struct squad *squad)
{
    const struct area place = destination(squad);
    if (squad->stack[0].kind != ORDER_CAPTURE)
        return squad_is_near(squad, place, 1);
    for (int i = 0; i < squad->formation.count; i++)
        if (area_holds(place, squad->formation.slots[i].unit_at))
            return true;
    return squad_is_near(squad, place, 0);
}

int journey_enemies_ahead(const struct squad *squad)
{
    const struct map *map = squad->intel->view->map;
    const struct cell centre =
        area_nearest(map_area(map), intel_centre(squad->intel, destination(squad)));
    return squad->foe == NOBODY
               ? 0
               : way_enemies_on(squad, map_nearest_joined(map, intel_orientation(squad->intel),
                                                          squad->middle, centre));
}

bool journey_end_is_held(const struct squad *squad)
{
    const struct view *view = squad->intel->view;
    return view_count_in(view, !view->side, destination(squad)) > 0;
}

bool journey_is_barred(const struct squad *squad)
{
    if (journey_end_is_held(squad) && squad_is_near(squad, destination(squad), NEAR_CELLS))
        return true;
    const int enemies = journey_enemies_ahead(squad);
    return enemies > 0 && (3 * enemies >= squad->formation.count ||
                           squad->intel->view->round - squad->stood_since >= STALLED);
}

bool journey_must_go_round(const struct squad *squad)
{
    const enum order_kind doing = squad_doing(squad);
    return (doing == ORDER_RETREAT || (doing == ORDER_MOVE && squad_is_banned(squad, BAN_FIGHT))) &&
           !squad_is_broken(squad) && squad->order.kind != ORDER_FETCH &&
           squad->order.kind != ORDER_PATROL && journey_enemies_ahead(squad) > 0;
}
