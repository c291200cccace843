#include "army/squad/squad.h"

#include <string.h>

enum {
    CLUMP_MARGIN = 6, /* lets a squad march a round or two on one query */
    QUIET_ROUNDS = 3
};

struct squad squad_new(int number, const struct squad_setup *setup, const struct intel *intel,
                       struct army_reports *reports, bool keeps_formation)
{
    const struct area start = area_around(setup->anchor, 1);
    struct squad squad = {number,
                          setup,
                          intel,
                          reports,
                          keeps_formation,
                          .formation = {.shape = setup->shape,
                                        .anchor = setup->anchor,
                                        .facing = setup->facing,
                                        .orientation = intel_orientation(intel)},
                          .order = order_of(ORDER_HOLD, start),
                          .stack = {{.kind = ORDER_HOLD, .place = start}},
                          .depth = 1,
                          .middle = setup->anchor,
                          .foe = NOBODY,
                          .broken_until = -1,
                          .last_sighting = -QUIET_ROUNDS};
    squad.order.aggression = 0;
    return squad;
}

void squad_free(struct squad *squad)
{
    free(squad->formation.slots);
    clump_free(&squad->clump);
}

int squad_aggression(const struct squad *squad)
{
    static const int defaults[ORDER_KINDS] = {
        [ORDER_MOVE] = 3,    [ORDER_ATTACK] = 5, [ORDER_HOLD] = 2,
        [ORDER_CAPTURE] = 3, [ORDER_MAN] = 2,    [ORDER_FOLLOW] = 4,
        [ORDER_PATROL] = 5,  [ORDER_SEARCH] = 5, [ORDER_REGROUP] = 2};
    return squad->order.aggression == DEFAULT_AGGRESSION ? defaults[squad->order.kind]
                                                         : squad->order.aggression;
}

struct state_text squad_state_text(const struct squad *squad)
{
    struct state_text state;
    char *end = state.text;
    *end = '\0';
    for (int i = 0; i < squad->depth; i++)
        end = stpcpy(stpcpy(end, i ? " > " : ""), order_names[squad->stack[i].kind]);
    return state;
}

void squad_survey(struct squad *squad)
{
    const struct view *view = squad->intel->view;
    struct formation *formation = &squad->formation;
    for (int i = 0; i < formation->count; i++) {
        struct slot *slot = &formation->slots[i];
        const struct unit *unit = &view->units[slot->unit];
        slot->unit_at = unit->at;
        slot->pace = unit_budget(view, unit);
        slot->excused =
            squad_is_by_hand(squad, slot->unit) || intel_errand_of(squad->intel, slot->unit) >= 0;
    }
    squad->middle = formation_middle(formation);
    squad->foe =
        formation->count > 0 ? intel_nearest_enemy(squad->intel, squad->middle, NULL) : NOBODY;
    squad->foe_gap = INT_MAX;
    for (int i = 0; squad->foe != NOBODY && i < formation->count; i++)
        squad->foe_gap = min_int(
            squad->foe_gap,
            cells_in(cell_distance(formation->slots[i].unit_at, view->units[squad->foe].at)));
}

bool squad_perceive(struct squad *squad, struct cell at)
{
    const struct view *view = squad->intel->view;
    if (clump_serves(&squad->clump, view, at))
        return false;
    struct area region = area_around(at, 0);
    for (int i = 0; i < squad->formation.count; i++)
        region = area_joined(region, area_around(squad_unit(squad, i)->at, 0));
    clump_refresh(&squad->clump, view, area_grown(region, CLUMP_MARGIN + clump_radius(view)));
    return true;
}

bool squad_sight_enemy(struct squad *squad)
{
    const int round = squad->intel->view->round;
    const bool is_new = round - squad->last_sighting >= QUIET_ROUNDS;
    squad->last_sighting = round;
    return is_new;
}

bool squad_has_leader(const struct squad *squad)
{
    for (int i = 0; i < squad->formation.count; i++)
        if (squad_unit(squad, i)->class->leads)
            return true;
    return false;
}

bool squad_has_unit(const struct squad *squad, int id)
{
    for (int i = 0; i < squad->formation.count; i++)
        if (squad->formation.slots[i].unit == id)
            return true;
    return false;
}

bool squad_crews(const struct squad *squad, int number)
{
    const struct vehicle *vehicle = &squad->intel->view->vehicles[number];
    return vehicle->riders > 0 && squad_has_unit(squad, vehicle->rider[0]);
}

bool squad_is_by_hand(const struct squad *squad, int id)
{
    const struct intel *intel = squad->intel;
    return intel->under_human &&
           (squad->by_hand || id == intel->view->force[intel->view->side].captain);
}

bool squad_is_near(const struct squad *squad, struct area place, int cells)
{
    const struct map *map = squad->intel->view->map;
    const struct cell best =
        map_nearest_joined(map, intel_orientation(squad->intel), squad->middle,
                           area_nearest(map_area(map), intel_centre(squad->intel, place)));
    const int spread = cells + squad->formation.count / 16;
    return area_holds(area_grown(place, spread), squad->middle) ||
           cell_within(squad->middle, best, spread);
}

bool squad_is_banned(const struct squad *squad, enum ban ban)
{
    return squad->order.bans >> ban & 1;
}

bool squad_is_in_contact(const struct squad *squad)
{
    return squad->foe_gap <= squad_aggression(squad) + CONTACT_CELLS;
}
