#include "play/bot/view_json.h"

#include <assert.h>
#include <string.h>

#include "skirmish/options.h"

static json_t *json_of_id(int id)
{
    return id == NOBODY ? json_null() : json_integer(id);
}

static json_t *json_of_holder(const struct view *view, int zone)
{
    const int holder = view->holder[zone];
    return holder == NOBODY ? json_null() : json_string(holder == view->side ? "us" : "them");
}

static json_t *json_of_map(const struct map *map)
{
    json_t *rows = json_array();
    char row[MAP_LONGEST_SIDE];
    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++)
            row[x] = map_terrain(map, (struct cell){x, y})->sign;
        json_array_append_new(rows, json_stringn(row, (size_t)map->width));
    }
    return rows;
}

static json_t *json_of_terrains(struct terrains terrains)
{
    json_t *object = json_object();
    for (const struct terrain *kind = terrains.kinds; kind < terrains.kinds + terrains.count;
         kind++)
        json_object_set_new(object, kind->name,
                            json_pack("{ss# sb sb sb si}", "sign", &kind->sign, 1, "passable",
                                      kind->passable, "blocks_sight", kind->blocks_sight, "slow",
                                      kind->slow, "cover", kind->cover));
    return object;
}

static json_t *json_of_class(const struct unit_class *class, const struct rules *rules)
{
    return json_pack("{si si si si si si si si si sb si s{si si si si si}}", "hp", rules->hp,
                     "attack", rules->attack, "charge_damage", rules->charge_damage, "charge_max",
                     rules->charge_max, "heal_percent", rules->heal_percent, "speed", class->speed,
                     "move", class->move, "armour", class->armour, "burn", class->burn, "leads",
                     class->leads, "seats", class->seats, "range", "attack",
                     class->range[VERB_ATTACK], "heal", class->range[VERB_HEAL], "stun",
                     class->range[VERB_STUN], "debuff", class->range[VERB_DEBUFF], "throw",
                     class->range[VERB_FIREPOT]);
}

static json_t *json_of_objective(const struct setup *setup)
{
    const struct objective *objective = &setup->objective;
    return json_pack("{ss si si si ss?}", "mode", mode_names[objective->mode], "breaks_at",
                     objective->breaks_at, "points", objective->points, "rounds", objective->rounds,
                     "zone", objective->zone < 0 ? NULL : setup->zones[objective->zone].name);
}

json_t *json_of_field(const struct view *view)
{
    const struct setup *setup = view->setup;
    json_t *zones = json_object(), *classes = json_object();
    for (const struct zone *zone = setup->zones; zone < setup->zones + setup->zone_count; zone++)
        json_object_set_new(zones, zone->name,
                            json_pack("{s[iiii] sb}", "area", zone->area.x, zone->area.y,
                                      zone->area.width, zone->area.height, "scores", zone->scores));
    for (int i = 0; i < setup->class_count; i++)
        json_object_set_new(classes, setup->classes[i].name,
                            json_of_class(&setup->classes[i], &view->rules[i]));
    return json_pack("{si so si so so so so}", "side", view->side, "map", json_of_map(view->map),
                     "sight", setup->sight, "objective", json_of_objective(setup), "zones", zones,
                     "classes", classes, "terrain", json_of_terrains(setup->map.terrains));
}

static json_t *json_of_unit(const struct view *view, int id)
{
    const struct unit *unit = &view->units[id];
    const struct cell facing = cell_step((struct cell){0, 0}, unit->facing);
    assert(unit_is_present(unit));
    json_t *object = json_pack(
        "{si ss so so sb sb sb so sb si si}", "id", id, "class", unit->class->name, "at",
        json_of_cell(unit->at), "facing", json_of_cell(facing), "captain",
        id == view->force[unit->side].captain, "guarding", unit->guarding, "acted", unit->has_acted,
        "vehicle", json_of_id(unit->vehicle), "passenger", unit->presence == UNIT_RIDING,
        "firepots", unit->firepots, "smokes", unit->smokes);
    json_object_set_new(
        object, "in_rank",
        json_boolean(unit->presence == UNIT_ON_FIELD && unit_is_in_rank(view, unit)));
    json_object_set_new(object, "tell", json_of_id(view_tell(view, id)));
    if (unit->class->stock)
        json_absorb(object,
                    json_pack("{ss? so}", "name", unit->class->given_name, "own",
                              json_of_class(unit->class, unit_rules(view, unit, VERB_WAIT))));
    json_absorb(object, json_of_fighter(&unit->fighter));
    return object;
}

static json_t *json_of_others(const struct view *view, int side)
{
    const struct force *force = &view->force[side];
    json_t *units = json_array();
    for (int id = force->first; id < force->first + force->count; id++)
        if (id != view->actor && unit_is_present(&view->units[id]))
            json_array_append_new(units, json_of_unit(view, id));
    return units;
}

/* Crews are left to each unit's "vehicle" key, as a remembered vehicle's may be out of sight. */
static json_t *json_of_vehicles(const struct view *view)
{
    json_t *vehicles = json_array();
    for (int i = 0; i < view->setup->vehicle_count; i++) {
        const struct vehicle *vehicle = &view->vehicles[i];
        if (!vehicle->missing)
            json_array_append_new(vehicles,
                                  json_pack("{si ss so}", "id", i, "class", vehicle->class->name,
                                            "at", json_of_cell(vehicle->at)));
    }
    return vehicles;
}

static json_t *json_of_smoke(const struct view *view)
{
    const uint8_t *end = view->smoke + map_cells(view->map);
    json_t *cells = json_array();
    for (const uint8_t *at = view->smoke; (at = memchr(at, 1, (size_t)(end - at))); at++) {
        const int index = (int)(at - view->smoke), width = view->map->width;
        json_array_append_new(cells, json_of_cell((struct cell){index % width, index / width}));
    }
    return cells;
}

static json_t *json_of_force(const struct force *force)
{
    return json_pack("{si si si}", "units", force->count, "standing", force->standing, "points",
                     force->points);
}

json_t *json_of_position(const struct view *view)
{
    json_t *holders = json_object(), *pots = json_array();
    for (int i = 0; i < view->setup->zone_count; i++)
        json_object_set_new(holders, view->setup->zones[i].name, json_of_holder(view, i));
    for (int i = 0; i < view->aim_count; i++)
        if (view->aims[i].is_thrown)
            json_array_append_new(pots, json_of_cell(view->aims[i].at));
    return json_pack("{si so so so so so so so so so}", "round", view->round, "me",
                     json_of_unit(view, view->actor), "allies", json_of_others(view, view->side),
                     "enemies", json_of_others(view, !view->side), "vehicles",
                     json_of_vehicles(view), "firepots", pots, "smoke", json_of_smoke(view),
                     "holders", holders, "us", json_of_force(&view->force[view->side]), "them",
                     json_of_force(&view->force[!view->side]));
}

static json_t *json_of_event(const struct view *view, const struct event *event)
{
    const char *type = event_names[event->kind];
    if (event->kind == EVENT_ROUND)
        return json_pack("{ss}", "type", type);
    if (event->kind == EVENT_CAPTURE)
        return json_pack("{ss ss so}", "type", type, "zone", view->setup->zones[event->target].name,
                         "holder", json_of_holder(view, event->target));
    if (event->kind == EVENT_TELL)
        return json_pack("{ss si si}", "type", type, "unit", event->unit, "target", event->target);
    if (event->kind != EVENT_VERB)
        return json_pack("{ss so so}", "type", type, "unit", json_of_id(event->unit), "at",
                         json_of_cell(event->to));

    json_t *object = json_pack("{ss so ss so}", "type", type, "unit", json_of_id(event->unit),
                               "action", verb_names[event->verb], "aim", json_of_cell(event->to));
    if (verb_has_target(event->verb))
        json_absorb(object, json_of_outcome(event->intercepted ? view_occupant(view, event->to)
                                                               : event->target,
                                            event->target, &event->outcome));
    return object;
}

json_t *json_of_events(const struct view *view)
{
    json_t *events = json_array();
    for (int i = 0; i < view->event_count; i++)
        json_array_append_new(events, json_of_event(view, &view->events[i]));
    return events;
}

json_t *json_of_outcome(int target, int interceptor, const struct outcome *outcome)
{
    return json_pack("{si si sb so*}", "target", target, "amount", outcome->amount, "guarded",
                     outcome->result == TURN_GUARDED, "interceptor",
                     interceptor == target ? NULL : json_integer(interceptor));
}
