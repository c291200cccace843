#include "play/players/company_value.h"

#include "skirmish/errand.h"
#include "skirmish/options.h"

enum {
    VICTORY = 20000,
    PER_DECISIVE_HEALTH = 220, /* of a unit whose fall ends the battle */
    STANDING = 300,
    STANDING_PER_DAMAGE = 60,
    /* For each point of damage that the unit deals, or that its charge adds. */
    STUNNED = -70,
    PER_WEAK_TURN = -16,
    CHARGED = 55,
    PER_HEAL_LEFT = 40,
    PER_TURN_TO_STUN = -20,
    PER_CELL_OUT_OF_REACH = -35,
    PER_CELL_OF_ERRAND = -260,
    PER_CELL_FROM_QUARRY = -25
};

static bool is_decisive(const struct view *view, int id)
{
    const struct unit *unit = &view->units[id];
    return unit->class->vital ||
           (view->setup->objective.mode == MODE_CAPTAIN && id == view->force[unit->side].captain);
}

static int unit_value(const struct view *view, int id)
{
    const struct unit *unit = &view->units[id];
    const struct fighter *fighter = &unit->fighter;
    const struct rules *rules = fighter->rules;
    const int damage = rules->attack + 2 * unit->class->pin;
    return fighter->hp * (is_decisive(view, id) ? PER_DECISIVE_HEALTH : VALUE_OF_HEALTH) +
           STANDING +
           damage * (STANDING_PER_DAMAGE + STUNNED * (fighter->stunned || unit->lost_turn)) +
           rules->attack * PER_WEAK_TURN * fighter->weak +
           CHARGED * fighter->charge * rules->charge_damage + PER_HEAL_LEFT * fighter->heals +
           PER_TURN_TO_STUN * fighter->stun_wait;
}

/* A unit should be where the objective needs it, and able to strike on its next turn. */
static int place_value(const struct view *view, int id)
{
    const struct unit *unit = &view->units[id];
    const struct force *enemy = &view->force[!unit->side];
    const struct area errand = errand_of(view, id);
    if (errand.width > 0)
        return PER_CELL_OF_ERRAND * errand_distance(errand, unit->at) / STEP;
    int gap = INT_MAX, value = 0;
    for (int foe = enemy->first; foe < enemy->first + enemy->count; foe++) {
        if (view->units[foe].presence != UNIT_ON_FIELD)
            continue;
        const int distance = cell_distance(unit->at, view->units[foe].at);
        gap = min_int(gap, distance);
        if (is_decisive(view, foe))
            value += PER_CELL_FROM_QUARRY *
                     max_int(0, distance - unit_range(view, unit, VERB_ATTACK) * STEP);
    }
    const int beyond = gap == INT_MAX ? 0 : max_int(0, gap - (unit_reach(view, unit) - 1) * STEP);
    return (value + PER_CELL_OUT_OF_REACH * beyond) / STEP;
}

int company_value(const struct view *view, int side)
{
    int value = (int)view->verdict == side ? VICTORY : (int)view->verdict == !side ? -VICTORY : 0;
    for (int id = 0; id < view->setup->unit_count; id++) {
        const struct unit *unit = &view->units[id];
        if (unit->presence == UNIT_FALLEN)
            continue;
        value += unit->side == side ? unit_value(view, id) : -unit_value(view, id);
        if (unit->side == side && unit->presence == UNIT_ON_FIELD && !class_is_object(unit->class))
            value += place_value(view, id);
    }
    return value;
}
