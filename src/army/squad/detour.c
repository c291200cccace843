#include "army/squad/detour.h"

enum {
    PATIENCE = 2,    /* rounds stuck before it looks for a detour */
    QUEUE = 8,       /* cells from the enemy, beyond which it is not stuck */
    LEAST_EXTRA = 3, /* cells by which a detour must be longer than the straight line */
    LEG = 4,         /* steps from one waypoint to the next */
    LONGEST_LEG = 4  /* rounds without reaching a waypoint before it gives up */
};

static bool is_beside_enemy(const struct view *view, struct cell cell)
{
    for (enum direction way = NORTH; way <= NORTH_WEST; way++) {
        const int other = view_occupant(view, cell_step(cell, way));
        if (other != NOBODY && view->units[other].side != view->side)
            return true;
    }
    return false;
}

/* Whether at least half the squad is melee units, at most a quarter of them beside an enemy. */
static bool is_idle(const struct squad *squad)
{
    const struct view *view = squad->intel->view;
    int fighters = 0, busy = 0;
    for (int i = 0; i < squad->formation.count; i++) {
        const struct unit *unit = squad_unit(squad, i);
        if (unit->class->role == ROLE_REAR || unit_shoots(view, unit))
            continue;
        fighters++;
        busy += is_beside_enemy(view, unit->at);
    }
    return 2 * fighters >= squad->formation.count && 4 * busy <= fighters;
}

static void set_waypoints(struct squad *squad, const struct search *search, struct cell end)
{
    struct detour *detour = &squad->detour;
    uint8_t steps[DETOUR_WAYPOINTS * LEG];
    const int length = search_steps(search, end, steps, COUNT_OF(steps));
    struct cell at = end;
    for (int back = 0; back < length; back++) {
        if (back % LEG == 0)
            detour->waypoints[detour->count++] = at;
        at = cell_step(at, direction_turned(steps[length - 1 - back], DIRECTIONS / 2));
    }
}

/* Plans a detour to the nearest free cell beside an enemy, without passing through enemies. */
static void find_way_round(struct squad *squad)
{
    const struct view *view = squad->intel->view;
    struct search *search = &squad->intel->pathfinder->reach;
    const int straight = cell_distance(squad->middle, view->units[squad->foe].at);
    search_flood(search, intel_orientation(squad->intel), squad->middle,
                 view_enemy_cells(view, view->side), DETOUR_WAYPOINTS * LEG * STEP);
    for (int i = 0; i < search->settled_count; i++) {
        const struct cell cell = search->settled[i];
        if (view_occupant(view, cell) == NOBODY && is_beside_enemy(view, cell)) {
            if (search_cost(search, cell) >= straight + LEAST_EXTRA * STEP)
                set_waypoints(squad, search, cell);
            return;
        }
    }
}

static void watch_for_jam(struct squad *squad)
{
    struct detour *detour = &squad->detour;
    if (squad->foe_gap > QUEUE || !cell_within(squad->middle, detour->stood_at, 1) ||
        !is_idle(squad)) {
        *detour = (struct detour){.stood_at = squad->middle};
    } else if (++detour->rounds >= PATIENCE) {
        detour->rounds = 0;
        find_way_round(squad);
    }
}

static void follow_waypoints(struct squad *squad)
{
    struct detour *detour = &squad->detour;
    detour->rounds++;
    for (int i = 0; i < detour->count; i++) {
        if (cell_within(squad->middle, detour->waypoints[i], LEG - 1)) {
            detour->count = i;
            detour->rounds = 0;
        }
    }
    if (detour->rounds > LONGEST_LEG)
        *detour = (struct detour){.stood_at = squad->middle};
}

void detour_review(struct squad *squad)
{
    struct detour *detour = &squad->detour;
    const enum order_kind sent_to = squad->stack[0].kind;
    if (sent_to != ORDER_ATTACK && sent_to != ORDER_SEARCH)
        *detour = (struct detour){.stood_at = squad->middle};
    else if (detour->count == 0)
        watch_for_jam(squad);
    if (detour->count > 0)
        follow_waypoints(squad);
    if (detour->count > 0) {
        squad->intent.goal = detour->waypoints[detour->count - 1];
        squad->intent.stop_short = 0;
    }
}
