/*
 * A skirmish as one side knows it. A side's view holds its own units, the enemies that it sees, and
 * what it remembers of the rest; the zones, the points and smoke are known to all. The AI, previews
 * and the screen get only a view, which has no pointer back to the battle.
 *
 * The true state is a view too, with nothing left out, so the rules are written once, for any view.
 */
#ifndef SKIRMISH_VIEW_H
#define SKIRMISH_VIEW_H

#include "grid/index.h"
#include "skirmish/aim.h"
#include "skirmish/event.h"
#include "skirmish/pieces.h"

enum { SMOKE_RADIUS = 1, SMOKE_ROUNDS = 3 };

struct view {
    int side; /* NOBODY for the true state */
    const struct setup *setup;
    const struct map *map;
    const struct rules *rules; /* by class */
    enum edition edition;

    struct unit *units;
    struct vehicle *vehicles;
    struct force force[SIDES];
    int holder[MOST_ZONES]; /* a side, or NOBODY */
    struct aim *aims;       /* that have yet to land, firepots included; the oldest first */
    int aim_count, aim_room;

    /* By cell. */
    int16_t *occupant;    /* or NOBODY */
    uint8_t *sides;       /* a bit for the side of the occupant */
    const uint8_t *smoke; /* 1 or 0 */
    struct index index;   /* of units on the field, with a layer for each side */

    int round;
    int actor; /* the unit to command; NOBODY between turns, or if it is unseen */
    bool has_moved;
    enum verdict verdict;
    enum ending ending;

    struct event *events; /* of the last step */
    int event_count, event_room;
};

/* Returns the unit on a cell, or NOBODY. The cell may be off the map. */
static inline int view_occupant(const struct view *view, struct cell cell)
{
    return area_holds(map_area(view->map), cell) ? view->occupant[map_index(view->map, cell)]
                                                 : NOBODY;
}

/* The cells of a side's enemies, which it must walk round. */
static inline struct overlay view_enemy_cells(const struct view *view, int side)
{
    return (struct overlay){view->sides, (uint8_t)(1 << !side)};
}

static inline struct orientation view_orientation(const struct view *view, int side)
{
    return view->setup->orientation[side];
}

static inline bool view_in_smoke(const struct view *view, struct cell cell)
{
    return view->smoke[map_index(view->map, cell)];
}

static inline bool view_line_is_clear(const struct view *view, struct cell a, struct cell b)
{
    return map_in_sight(view->map, (struct overlay){view->smoke, 1}, a, b);
}

/* Whether units on two cells would see each other. */
static inline bool view_sees_between(const struct view *view, struct cell a, struct cell b)
{
    return cell_within(a, b, view->setup->sight) &&
           (view->setup->is_encounter || view_line_is_clear(view, a, b));
}

/* The class by which a unit moves and attacks: its own, or that of the vehicle it crews. */
static inline const struct unit_class *view_mount(const struct view *view, const struct unit *unit)
{
    return unit->vehicle == NOBODY ? unit->class : view->vehicles[unit->vehicle].class;
}

/* Returns the target of a visible unit's tell, if it can still attack this round; or NOBODY. */
static inline int view_tell(const struct view *view, int id)
{
    const struct unit *unit = &view->units[id];
    const bool stands = unit->named != NOBODY && unit->presence == UNIT_ON_FIELD &&
                        !unit->has_acted && !unit->fighter.stunned &&
                        view->units[unit->named].presence == UNIT_ON_FIELD;
    return stands ? unit->named : NOBODY;
}

/* Returns the attack that a unit is aiming, or NULL. */
static inline const struct aim *view_aim_of(const struct view *view, int id)
{
    for (int i = 0; i < view->aim_count; i++)
        if (view->aims[i].by == id && !view->aims[i].is_thrown)
            return &view->aims[i];
    return NULL;
}

/* The damage that all known aims and firepots would deal on a cell, to a unit with no shelter. */
int view_aimed_damage(const struct view *view, struct cell cell);

/* Whether any unit of the view's side sees a cell. Always true in the true view. */
bool view_in_sight(const struct view *view, struct cell cell);

/* The vehicle on a cell, or NOBODY. */
int view_vehicle_at(const struct view *view, struct cell cell);

int view_count_in(const struct view *view, int side, struct area area);

/* Lists up to `room` units that have yet to act this round, in turn order. Returns how many. */
int view_next_to_act(const struct view *view, int *ids, int room);

/* Where initiative is rolled once: lists all that will act in the next whole round of turns, the
 * actor first. Returns how many. */
int view_turn_order(const struct view *view, int ids[ENCOUNTER_UNITS]);

/* The rest is for the battle, which alone changes a view. */
struct view view_new(struct arena *arena, int side, const struct setup *setup,
                     const struct rules *rules, const uint8_t *smoke);
void view_free(struct view *view);

/* Put a unit on its cell `at`, or take it off. */
void view_put(struct view *view, int id);
void view_remove(struct view *view, int id);

/* Returns the stored copy, which is valid until the aims next change. */
struct aim *view_add_aim(struct view *view, const struct aim *aim);
void view_remove_aim(struct view *view, int number);

/* Gives `view` the state of `from`, a view of the same battle, but not its events or its smoke. */
void view_copy(struct view *view, const struct view *from);

/* Returns an event for the caller to fill in. It is valid until the next one is added. */
static inline struct event *view_new_event(struct view *view)
{
    GROW(view->events, view->event_count, view->event_room);
    return &view->events[view->event_count++];
}

static inline struct event *view_add_event(struct view *view, const struct event *event)
{
    struct event *copy = view_new_event(view);
    *copy = *event;
    return copy;
}

#endif
