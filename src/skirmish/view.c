#include "skirmish/view.h"

#include <string.h>

_Static_assert(MOST_UNITS <= INT16_MAX, "a cell holds the number of its occupant");

bool view_in_sight(const struct view *view, struct cell cell)
{
    if (view->side == NOBODY)
        return true;
    struct index_walk walk =
        index_walk(&view->index, view->side, area_around(cell, view->setup->sight));
    for (int id; (id = index_next(&walk)) != NOTHING;)
        if (view_sees_between(view, view->units[id].at, cell))
            return true;
    return false;
}

int view_aimed_damage(const struct view *view, struct cell cell)
{
    int damage = 0;
    for (int i = 0; i < view->aim_count; i++)
        damage += aim_covers(&view->aims[i], cell) ? view->aims[i].damage : 0;
    return damage;
}

int view_vehicle_at(const struct view *view, struct cell cell)
{
    for (int i = 0; i < view->setup->vehicle_count; i++)
        if (cell_same(view->vehicles[i].at, cell) && !view->vehicles[i].missing)
            return i;
    return NOBODY;
}

int view_count_in(const struct view *view, int side, struct area area)
{
    int count = 0;
    struct index_walk walk = index_walk(&view->index, side, area);
    while (index_next(&walk) != NOTHING)
        count++;
    return count;
}

int view_next_to_act(const struct view *view, int *ids, int room)
{
    int count = 0;
    for (int id = 0; id < view->setup->unit_count; id++) {
        const struct unit *unit = &view->units[id];
        if (!unit_is_present(unit) || unit->has_acted)
            continue;
        int place = count;
        while (place > 0 &&
               initiative_beats(unit->initiative, view->units[ids[place - 1]].initiative))
            place--;
        if (place == room)
            continue;
        count = min_int(count + 1, room);
        memmove(&ids[place + 1], &ids[place], (size_t)(count - 1 - place) * sizeof *ids);
        ids[place] = id;
    }
    return count;
}

/* Whether `a` has its next turn before `b`. */
static bool acts_before(const struct view *view, int a, int b)
{
    const struct unit *first = &view->units[a], *second = &view->units[b];
    if (a == view->actor || b == view->actor)
        return a == view->actor;
    return first->has_acted != second->has_acted
               ? second->has_acted
               : initiative_beats(first->initiative, second->initiative);
}

int view_turn_order(const struct view *view, int ids[ENCOUNTER_UNITS])
{
    int count = 0;
    for (int id = 0; id < view->setup->unit_count && count < ENCOUNTER_UNITS; id++) {
        if (!unit_is_present(&view->units[id]) || class_is_object(view->units[id].class))
            continue;
        int place = count++;
        for (; place > 0 && acts_before(view, id, ids[place - 1]); place--)
            ids[place] = ids[place - 1];
        ids[place] = id;
    }
    return count;
}

struct view view_new(struct arena *arena, int side, const struct setup *setup,
                     const struct rules *rules, const uint8_t *smoke)
{
    const int cells = map_cells(&setup->map);
    struct view view = {side,
                        setup,
                        &setup->map,
                        rules,
                        .units = ARENA_NEW(arena, struct unit, setup->unit_count),
                        .vehicles = ARENA_NEW(arena, struct vehicle, setup->vehicle_count),
                        .occupant = ARENA_NEW(arena, int16_t, cells),
                        .sides = ARENA_NEW(arena, uint8_t, cells),
                        .smoke = smoke,
                        .index = index_new(arena, &setup->map, SIDES, setup->unit_count),
                        .actor = NOBODY,
                        .verdict = VERDICT_OPEN};
    /* Loops take the ends of these, which C does not allow of a null pointer. */
    GROW(view.aims, 0, view.aim_room);
    GROW(view.events, 0, view.event_room);
    memset(view.occupant, NOBODY, (size_t)cells * sizeof *view.occupant);
    for (int i = 0; i < MOST_ZONES; i++)
        view.holder[i] = NOBODY;
    for (int i = 0; i < setup->vehicle_count; i++)
        view.vehicles[i] = (struct vehicle){&setup->classes[setup->vehicles[i].class],
                                            .at = setup->vehicles[i].at};
    return view;
}

void view_free(struct view *view)
{
    free(view->aims);
    free(view->events);
}

void view_put(struct view *view, int id)
{
    const struct unit *unit = &view->units[id];
    const int cell = map_index(view->map, unit->at);
    view->occupant[cell] = (int16_t)id;
    view->sides[cell] = (uint8_t)(1 << unit->side);
    index_put(&view->index, id, unit->side, unit->at);
}

/* When two units trade places, the other one may already have been put on the cell. */
void view_remove(struct view *view, int id)
{
    const int cell = map_index(view->map, view->units[id].at);
    if (view->occupant[cell] == id) {
        view->occupant[cell] = NOBODY;
        view->sides[cell] = 0;
    }
    index_remove(&view->index, id);
}

struct aim *view_add_aim(struct view *view, const struct aim *aim)
{
    GROW(view->aims, view->aim_count, view->aim_room);
    view->aims[view->aim_count] = *aim;
    return &view->aims[view->aim_count++];
}

void view_remove_aim(struct view *view, int number)
{
    memmove(&view->aims[number], &view->aims[number + 1],
            (size_t)(--view->aim_count - number) * sizeof *view->aims);
}

void view_copy(struct view *view, const struct view *from)
{
    const size_t cells = (size_t)map_cells(view->map);
    memcpy(view->units, from->units, (size_t)view->setup->unit_count * sizeof *view->units);
    for (int i = 0; i < view->setup->vehicle_count; i++)
        view->vehicles[i] = from->vehicles[i];
    memcpy(view->force, from->force, sizeof view->force);
    memcpy(view->holder, from->holder, sizeof view->holder);
    memcpy(view->occupant, from->occupant, cells * sizeof *view->occupant);
    memcpy(view->sides, from->sides, cells * sizeof *view->sides);
    index_copy(&view->index, &from->index, SIDES, view->setup->unit_count);
    view->aim_count = view->event_count = 0;
    for (int i = 0; i < from->aim_count; i++)
        view_add_aim(view, &from->aims[i]);
    view->edition = from->edition;
    view->round = from->round;
    view->actor = from->actor;
    view->has_moved = from->has_moved;
    view->verdict = from->verdict;
    view->ending = from->ending;
}
