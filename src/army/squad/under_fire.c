#include "army/squad/under_fire.h"

enum {
    SHOTS_BORNE = 2,
    LULL = 3,    /* rounds without a shot, after which it is over */
    ESCORT = 7,  /* cells about a shooter, or about the squad, in which allies count */
    FARTHEST = 8 /* cells to a refuge */
};

void under_fire_note_attack(struct squad *squad, const struct event *event)
{
    struct under_fire *fire = &squad->under_fire;
    const bool is_seen = event->unit != NOBODY;
    if (is_seen && cell_within(event->from, event->to, 1))
        return;
    if (!under_fire_goes_on(squad))
        *fire = (struct under_fire){0};
    fire->shots++;
    fire->last_round = squad->intel->view->round;
    fire->shooter = event->unit;
    fire->from = is_seen ? event->from : squad->intel->enemy_home;
}

void under_fire_note_reply(struct squad *squad, struct cell from)
{
    if (!cell_within(squad->middle, from, ESCORT + squad->formation.count / 8))
        return;
    squad->under_fire.shots = 0;
    squad->under_fire.has_charged = false;
}

bool under_fire_goes_on(const struct squad *squad)
{
    const int last = squad->under_fire.last_round;
    return last > 0 && squad->intel->view->round - last <= LULL;
}

bool under_fire_needs_answer(const struct squad *squad)
{
    return squad->under_fire.shots >= SHOTS_BORNE && under_fire_goes_on(squad);
}

int under_fire_quarry(const struct squad *squad)
{
    const struct view *view = squad->intel->view;
    const int id = squad->under_fire.shooter;
    if (id == NOBODY || view->units[id].presence != UNIT_ON_FIELD ||
        !map_joined(view->map, squad->middle, view->units[id].at))
        return NOBODY;
    const int force = view_count_in(view, !view->side, area_around(view->units[id].at, ESCORT));
    return force <= squad->formation.count ? id : NOBODY;
}

struct cell under_fire_refuge(const struct squad *squad)
{
    const struct view *view = squad->intel->view;
    const struct cell from = squad->under_fire.from;
    struct search *search = &squad->intel->pathfinder->reach;
    search_flood(search, intel_orientation(squad->intel), squad->middle,
                 view_enemy_cells(view, view->side), FARTHEST * STEP);
    const int now = cell_distance(squad->middle, from);
    struct cell farthest = squad->middle;
    const struct cell *covered = NULL;
    for (const struct cell *cell = search->settled + 1;
         cell < search->settled + search->settled_count; cell++) {
        if (cell_distance(*cell, from) <= now)
            continue;
        /* An unseen shooter's line of sight is not known. */
        if (squad->under_fire.shooter != NOBODY && !view_line_is_clear(view, from, *cell))
            return *cell;
        if (!covered && map_terrain(view->map, *cell)->cover > 0)
            covered = cell;
        if (cell_distance(*cell, from) > cell_distance(farthest, from))
            farthest = *cell;
    }
    return covered ? *covered : farthest;
}
