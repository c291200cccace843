#include "skirmish/risk.h"

/* One enemy, and the cell that is at risk from it. */
struct risk_query {
    const struct view *view;
    struct search *scratch;
    const struct unit *unit;
    struct cell cell;
};

/* Whether the enemy can get the cell in range in so many moves. It ignores smoke, which may clear,
 * and units in the way, which may move. */
static bool reaches(const struct risk_query *query, int moves, int range, bool needs_sight)
{
    const struct view *view = query->view;
    const struct unit *unit = query->unit;
    const int steps = moves * (view_mount(view, unit)->move + 1) + range + 2;
    if (!area_holds(area_around(unit->at, steps), query->cell))
        return false;
    /* An adjacent ally can bring the enemy nearer, by trading places with it. */
    const bool has_neighbour = view_count_in(view, unit->side, area_around(unit->at, 1)) > 1;
    const int budget = moves * unit_budget(view, unit) + has_neighbour * (STEP + STEP / 2);
    search_flood(query->scratch, UNFLIPPED, unit->at, (struct overlay){0}, budget);
    for (int i = 0; i < query->scratch->settled_count; i++) {
        const struct cell from = query->scratch->settled[i];
        if (cell_within(from, query->cell, range) &&
            (!needs_sight || map_in_sight(view->map, (struct overlay){0}, from, query->cell)))
            return true;
    }
    return false;
}

static struct fighter with_most_charge(const struct view *view, const struct unit *unit)
{
    struct fighter fighter = unit->fighter;
    if (unit->guarding)
        fighter.charge = max_int(fighter.charge, unit_rules(view, unit, VERB_CHARGE)->charge_max);
    return fighter;
}

int risk_of_next_attack(const struct view *view, const struct unit *unit)
{
    const struct fighter fighter = with_most_charge(view, unit);
    return fighter_damage(unit_rules(view, unit, VERB_ATTACK), &fighter);
}

/* Returns the damage of a unit's attack in its second turn, if it spends its first on `first`. */
static int second_attack(const struct view *view, const struct unit *unit, enum verb first,
                         const struct unit_class *mount)
{
    const struct rules *rules = unit_rules(view, unit, first);
    struct fighter fighter = with_most_charge(view, unit), target = {.hp = 1};
    const enum action action = verb_action(first);
    if (fighter_refusal(rules, &fighter, action, &target) != REFUSAL_NONE)
        return 0;
    const struct outcome outcome =
        fighter_turn(rules, &fighter, action, &target, (struct shelter){0});
    if (outcome_guards(&outcome))
        fighter.charge = max_int(fighter.charge, rules->charge_max);
    return fighter_damage(&view->rules[mount - view->setup->classes], &fighter);
}

/* Returns the most damage from boarding an empty vehicle in one turn and attacking in the next. */
static int from_a_vehicle(const struct risk_query *query)
{
    const struct view *view = query->view;
    int most = 0;
    for (int i = 0; query->unit->vehicle == NOBODY && i < view->setup->vehicle_count; i++) {
        const struct vehicle *vehicle = &view->vehicles[i];
        struct unit crew = *query->unit;
        crew.at = vehicle->at;
        crew.vehicle = i;
        if (vehicle->riders == 0 &&
            reaches(&(struct risk_query){view, query->scratch, query->unit, vehicle->at}, 1, 1,
                    false) &&
            reaches(&(struct risk_query){view, query->scratch, &crew, query->cell}, 1,
                    vehicle->class->range[VERB_ATTACK], true))
            most = max_int(most, second_attack(view, query->unit, VERB_WAIT, vehicle->class));
    }
    return most;
}

/* Returns the most damage from one enemy: in one turn if it has acted this round, or else two. */
static int from_enemy(const struct risk_query *query)
{
    const struct view *view = query->view;
    const struct unit *unit = query->unit;
    const struct unit_class *mount = view_mount(view, unit);
    const int range = unit_range(view, unit, VERB_ATTACK);
    const bool acts_first = !unit->fighter.stunned;
    const int first_attack =
        acts_first && reaches(query, 1, range, true) ? risk_of_next_attack(view, unit) : 0;
    if (unit->has_acted)
        return first_attack;
    const bool strikes_second = reaches(query, 1 + acts_first, range, true);
    /* A firepot bursts as its thrower's next turn begins. */
    const bool burns =
        acts_first && unit->firepots > 0 &&
        reaches(query, 1, unit_range(view, unit, VERB_FIREPOT) + 2 * BLAST_RADIUS, false);
    const struct {
        enum verb verb;
        int harm;
    } openings[] = {{VERB_ATTACK, first_attack},
                    {VERB_FIREPOT, burns ? unit->class->burn : 0},
                    {VERB_CHARGE, 0},
                    {VERB_BLOCK, 0}};
    int most = acts_first ? from_a_vehicle(query) : 0;
    for (int i = 0; i < COUNT_OF(openings); i++)
        most = max_int(
            most, openings[i].harm +
                      (strikes_second ? second_attack(view, unit, openings[i].verb, mount) : 0));
    return most;
}

int risk_at(const struct view *view, struct search *scratch, struct cell cell)
{
    const struct force *enemy = &view->force[!view->units[view->actor].side];
    int risk = view_aimed_damage(view, cell);
    for (int id = enemy->first; id < enemy->first + enemy->count; id++)
        if (view->units[id].presence == UNIT_ON_FIELD)
            risk += from_enemy(&(struct risk_query){view, scratch, &view->units[id], cell});
    return risk;
}
