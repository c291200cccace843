#include "play/bot/view_json.h"

#include <assert.h>
#include <string.h>

#include "skirmish/options.h"

/* Returns NULL if nobody holds the zone. */
static const char *holder_of(const struct view *view, int zone)
{
    const int holder = view->holder[zone];
    return holder == NOBODY ? NULL : holder == view->side ? "us" : "them";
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
                            json_pack("{ss# sb sb sb si si sb}", "sign", &kind->sign, 1, "passable",
                                      kind->passable, "blocks_sight", kind->blocks_sight, "slow",
                                      kind->slow, "cover", kind->cover, "collision",
                                      kind->collision, "spoils_aim", kind->spoils_aim));
    return object;
}

static json_t *json_of_class(const struct unit_class *class, const struct rules *rules)
{
    json_t *object =
        json_pack("{si si si si si si si si si sb si s{si si si si si}}", "hp", rules->hp, "attack",
                  rules->attack, "charge_damage", rules->charge_damage, "charge_max",
                  rules->charge_max, "heal_percent", rules->heal_percent, "speed", class->speed,
                  "move", class->move, "armour", class->armour, "burn", class->burn, "leads",
                  class->leads, "seats", class->seats, "range", "attack", class->range[VERB_ATTACK],
                  "heal", class->range[VERB_HEAL], "stun", class->range[VERB_STUN], "debuff",
                  class->range[VERB_DEBUFF], "throw", class->range[VERB_FIREPOT]);
    json_absorb(object,
                json_pack("{si si si ss}", "heals", rules->heals, "firepots", class->firepots,
                          "smokes", class->smokes, "role", role_names[class->role]));
    json_t *actions = json_array();
    for (enum verb verb = VERB_ATTACK; verb < VERB_WAIT; verb++)
        if (!(class->unable >> verb & 1))
            json_array_append_new(actions, json_string(verb_names[verb]));
    json_absorb(object, json_pack("{so ss si si si si sb}", "actions", actions, "aims",
                                  pattern_names[class->aims], "least_range", class->least_range,
                                  "push", class->push, "pin", class->pin, "rank_armour",
                                  class->rank_armour, "vital", class->vital));
    return object;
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
    return json_pack("{si sb so si so so so so}", "side", view->side, "encounter",
                     setup->is_encounter, "map", json_of_map(view->map), "sight", setup->sight,
                     "objective", json_of_objective(setup), "zones", zones, "classes", classes,
                     "terrain", json_of_terrains(setup->map.terrains));
}

json_t *json_of_squads(const struct army *army)
{
    json_t *squads = json_array();
    for (int i = 0; i < army->squad_count; i++) {
        const struct squad_setup *setup = army->squads[i].setup;
        json_t *units = json_array();
        for (int id = setup->first; id < setup->first + setup->count; id++)
            json_array_append_new(units, json_integer(id));
        json_array_append_new(
            squads, json_pack("{so so}", "name", json_of_text(setup->name), "units", units));
    }
    return squads;
}

static void write_id(struct json_writer *out, const char *key, int id)
{
    if (id == NOBODY)
        writer_text(out, key, NULL);
    else
        writer_int(out, key, id);
}

/* The keys of json_of_fighter(). */
static void write_fighter(struct json_writer *out, const struct fighter *fighter)
{
    writer_int(out, "hp", fighter->hp);
    writer_int(out, "heals", fighter->heals);
    writer_int(out, "charge", fighter->charge);
    for (enum status_id status = 0; status < STATUS_COUNT; status++) {
        if (!fighter_lists(fighter, status))
            continue;
        if (statuses[status].kind == STATUS_ONE_TURN)
            writer_bool(out, statuses[status].name, fighter->status[status]);
        else
            writer_int(out, statuses[status].name, fighter->status[status]);
    }
}

static void write_unit(struct json_writer *out, const char *key, const struct army *army, int id)
{
    const struct view *view = army->intel.view;
    const struct unit *unit = &view->units[id];
    assert(unit_is_present(unit));
    writer_open(out, key, '{');
    writer_int(out, "id", id);
    writer_text(out, "class", unit->class->name);
    writer_cell(out, "at", unit->at);
    writer_cell(out, "facing", cell_step((struct cell){0, 0}, unit->facing));
    writer_bool(out, "captain", id == view->force[unit->side].captain);
    writer_bool(out, "guarding", unit->guarding);
    writer_bool(out, "pinned", unit->pinned);
    writer_bool(out, "was_pinned", unit->was_pinned);
    writer_bool(out, "acted", unit->has_acted && id != view->actor);
    write_id(out, "vehicle", unit->vehicle);
    writer_bool(out, "passenger", unit->presence == UNIT_RIDING);
    writer_int(out, "firepots", unit->firepots);
    writer_int(out, "smokes", unit->smokes);
    writer_bool(out, "in_rank", unit->presence == UNIT_ON_FIELD && unit_is_in_rank(view, unit));
    write_id(out, "tell", view_tell(view, id));
    if (unit->class->stock) {
        writer_text(out, "name", unit->class->given_name);
        writer_value(out, "own", json_of_class(unit->class, unit_rules(view, unit, VERB_WAIT)));
    }
    write_fighter(out, &unit->fighter);
    if (unit->side == view->side) {
        const struct squad *squad = army_squad_of(army, id);
        write_id(out, "squad", squad ? squad->number : NOBODY);
        writer_bool(out, "routed", army_is_routed(army, id));
    } else {
        writer_bool(out, "in_sight", view_in_sight(view, unit->at));
    }
    writer_close(out, '}');
}

static void list_units(struct json_writer *out, const struct army *army, int side)
{
    const struct view *view = army->intel.view;
    const struct force *force = &view->force[side];
    for (int id = force->first; id < force->first + force->count; id++)
        if (id != view->actor && unit_is_present(&view->units[id]))
            write_unit(out, NULL, army, id);
}

/* Crews are left to each unit's "vehicle" key, as a remembered vehicle's may be out of sight. */
static void list_vehicles(struct json_writer *out, const struct view *view)
{
    for (int i = 0; i < view->setup->vehicle_count; i++) {
        const struct vehicle *vehicle = &view->vehicles[i];
        if (vehicle->missing)
            continue;
        writer_open(out, NULL, '{');
        writer_int(out, "id", i);
        writer_text(out, "class", vehicle->class->name);
        writer_cell(out, "at", vehicle->at);
        writer_close(out, '}');
    }
}

static void list_aims(struct json_writer *out, const struct view *view, enum bot_list list)
{
    for (const struct aim *aim = view->aims; aim < view->aims + view->aim_count; aim++) {
        if (list == LIST_FIREPOTS && aim->is_thrown) {
            writer_cell(out, NULL, aim->at);
        } else if (list == LIST_POTS && aim->is_thrown) {
            writer_open(out, NULL, '{');
            writer_cell(out, "at", aim->at);
            write_id(out, "thrower", aim->by);
            writer_close(out, '}');
        } else if (list == LIST_AIMS) {
            writer_open(out, NULL, '{');
            write_id(out, "unit",
                     aim->by != NOBODY && unit_is_present(&view->units[aim->by]) ? aim->by
                                                                                 : NOBODY);
            writer_open(out, "cells", '[');
            for (int i = 0; i < aim->count; i++)
                if (map_passable(view->map, aim->cell[i]))
                    writer_cell(out, NULL, aim->cell[i]);
            writer_close(out, ']');
            writer_int(out, "damage", aim->damage);
            writer_close(out, '}');
        }
    }
}

static void list_order(struct json_writer *out, const struct view *view)
{
    int ids[ENCOUNTER_UNITS];
    const int count = view->setup->is_encounter ? view_turn_order(view, ids)
                                                : view_next_to_act(view, ids, COUNT_OF(ids));
    for (int i = 0; i < count; i++)
        if (ids[i] != view->actor)
            writer_int(out, NULL, ids[i]);
}

static void list_smoke(struct json_writer *out, const struct view *view)
{
    const uint8_t *end = view->smoke + map_cells(view->map);
    for (const uint8_t *at = view->smoke; (at = memchr(at, 1, (size_t)(end - at))); at++) {
        const int index = (int)(at - view->smoke), width = view->map->width;
        writer_cell(out, NULL, (struct cell){index % width, index / width});
    }
}

static void write_list(struct json_writer *out, enum bot_list list, const struct army *army)
{
    const struct view *view = army->intel.view;
    writer_open(out, bot_list_names[list], '[');
    if (list == LIST_ALLIES || list == LIST_ENEMIES)
        list_units(out, army, list == LIST_ALLIES ? view->side : !view->side);
    else if (list == LIST_VEHICLES)
        list_vehicles(out, view);
    else if (list == LIST_SMOKE)
        list_smoke(out, view);
    else if (list == LIST_ORDER)
        list_order(out, view);
    else
        list_aims(out, view, list);
    writer_close(out, ']');
}

/* A zone's name is the user's text, so Jansson escapes these keys. */
static json_t *json_of_holders(const struct view *view)
{
    json_t *holders = json_object();
    for (int i = 0; i < view->setup->zone_count; i++)
        json_object_set_new(holders, view->setup->zones[i].name,
                            json_pack("s?", holder_of(view, i)));
    return holders;
}

static void write_force(struct json_writer *out, const char *key, const struct force *force)
{
    writer_open(out, key, '{');
    writer_int(out, "units", force->count);
    writer_int(out, "standing", force->standing);
    writer_int(out, "points", force->points);
    writer_close(out, '}');
}

void write_position(struct json_writer *out, const struct army *army, unsigned declined)
{
    const struct view *view = army->intel.view;
    writer_int(out, "round", view->round);
    write_unit(out, "me", army, view->actor);
    for (enum bot_list list = LIST_ALLIES; list < BOT_LISTS; list++)
        if (bot_list_is_wanted(declined, list))
            write_list(out, list, army);
    writer_value(out, "holders", json_of_holders(view));
    write_force(out, "us", &view->force[view->side]);
    write_force(out, "them", &view->force[!view->side]);
}

/* Writes the keys that follow the event's type. */
static void write_event(struct json_writer *out, const struct view *view, const struct event *event)
{
    if (event->kind == EVENT_ROUND)
        return;
    if (event->kind == EVENT_CAPTURE) {
        writer_text(out, "zone", view->setup->zones[event->target].name);
        writer_text(out, "holder", holder_of(view, event->target));
        return;
    }
    write_id(out, "unit", event->unit);
    if (event->kind == EVENT_TELL) {
        writer_int(out, "target", event->target);
    } else if (event->kind != EVENT_VERB) {
        writer_cell(out, "at", event->to);
        if (event->kind == EVENT_BURN || event->kind == EVENT_COLLISION)
            writer_int(out, "amount", event->outcome.amount);
    } else {
        writer_text(out, "action", verb_names[event->verb]);
        writer_cell(out, "aim", event->to);
        if (verb_has_target(event->verb))
            write_outcome(out, event->intercepted ? view_occupant(view, event->to) : event->target,
                          event->target, &event->outcome);
    }
}

void write_events(struct json_writer *out, const char *key, const struct view *view)
{
    writer_open(out, key, '[');
    for (int i = 0; i < view->event_count; i++) {
        writer_open(out, NULL, '{');
        writer_text(out, "type", event_names[view->events[i].kind]);
        write_event(out, view, &view->events[i]);
        writer_close(out, '}');
    }
    writer_close(out, ']');
}

void write_outcome(struct json_writer *out, int target, int interceptor,
                   const struct outcome *outcome)
{
    writer_int(out, "target", target);
    writer_int(out, "amount", outcome->amount);
    writer_bool(out, "guarded", outcome->result == TURN_GUARDED);
    if (interceptor != target)
        writer_int(out, "interceptor", interceptor);
}
