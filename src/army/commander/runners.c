#include "army/commander/runners.h"

#include <limits.h>

enum {
    GUARDED = 4, /* cells from a post, within which an enemy guards it */
    LEEWAY = 2   /* an enemy is in the way if going by it would add fewer cells than this */
};

void runners_recall(struct intel *intel)
{
    for (int zone = 0; zone < MOST_ZONES; zone++)
        intel->runner[zone] = NOBODY;
}

static struct cell centre_of(const struct intel *intel, int zone)
{
    return intel_centre(intel, intel->view->setup->zones[zone].area);
}

static bool is_way_clear(const struct intel *intel, struct cell from, struct cell post)
{
    for (int i = 0; i < intel->seen.count; i++) {
        const struct cell enemy = intel->view->units[intel->seen.ids[i]].at;
        if (cell_within(enemy, post, GUARDED) ||
            cell_distance(from, enemy) + cell_distance(enemy, post) <
                cell_distance(from, post) + LEEWAY * STEP)
            return false;
    }
    return true;
}

static bool wants_runner(const struct intel *intel, const struct squad *squads, int squad_count,
                         int zone)
{
    for (const struct squad *squad = squads; squad < squads + squad_count; squad++)
        if (squad->formation.count > 0 && squad->order.zone == zone && !squad->finished)
            return false;
    return intel->view->setup->zones[zone].scores && intel->view->holder[zone] != intel->view->side;
}

/* Leaders, healers and crews are needed where they are, and so are squads that hold a place.
 * A hold with no aggression is what a squad does before it has any order. */
static bool can_be_spared(const struct squad *squad, int id)
{
    const struct unit *unit = &squad->intel->view->units[id];
    const bool holds = squad->order.aggression != 0 &&
                       (squad->order.kind == ORDER_HOLD || squad->order.kind == ORDER_MAN);
    return !unit->class->leads && unit->fighter.heals == 0 && unit->vehicle == NOBODY && !holds &&
           unit->class->move > 0 && !squad_is_broken(squad) &&
           intel_errand_of(squad->intel, id) < 0;
}

struct errand {
    int unit, zone;
    int time; /* the distance over the unit's move */
};

static void consider_units(const struct squad *squad, int zone, int range, struct errand *best)
{
    const struct intel *intel = squad->intel;
    const struct cell post = centre_of(intel, zone);
    for (int i = 0; i < squad->formation.count; i++) {
        const int id = squad->formation.slots[i].unit;
        const struct unit *unit = &intel->view->units[id];
        if (!cell_within(unit->at, post, range) || !can_be_spared(squad, id))
            continue;
        const int time = cell_distance(unit->at, post) / unit->class->move;
        /* The zones are not listed symmetrically for the two sides, so ties go by position. */
        const bool is_better = time != best->time
                                   ? time < best->time
                                   : intel_place_in_order(intel, post) <
                                         intel_place_in_order(intel, centre_of(intel, best->zone));
        if (is_better && is_way_clear(intel, unit->at, post))
            *best = (struct errand){id, zone, time};
    }
}

bool runners_review(struct intel *intel, const struct squad *squads, int squad_count, int range,
                    double share)
{
    const struct view *view = intel->view;
    int room = (int)(share * view->force[view->side].standing);
    bool changed = false;
    for (int zone = 0; zone < view->setup->zone_count; zone++) {
        const int id = intel->runner[zone];
        if (id == NOBODY)
            continue;
        if (view->units[id].presence == UNIT_ON_FIELD &&
            wants_runner(intel, squads, squad_count, zone) &&
            is_way_clear(intel, view->units[id].at, centre_of(intel, zone))) {
            room--;
        } else {
            intel->runner[zone] = NOBODY;
            changed = true;
        }
    }
    for (; room > 0; room--) {
        struct errand best = {NOBODY, .time = INT_MAX};
        for (int zone = 0; zone < view->setup->zone_count; zone++)
            if (intel->runner[zone] == NOBODY && wants_runner(intel, squads, squad_count, zone))
                for (int i = 0; i < squad_count; i++)
                    consider_units(&squads[i], zone, range, &best);
        if (best.unit == NOBODY)
            break;
        intel->runner[best.zone] = best.unit;
        changed = true;
    }
    return changed;
}
