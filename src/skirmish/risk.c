#include "skirmish/risk.h"

/* One enemy, and the cell that is at risk from it. */
struct menace {
    const struct view *view;
    struct search *scratch;
    const struct unit *unit;
    struct cell cell;
};

/* Its allies can bring it nearer, by trading places with it. */
static bool has_neighbour(const struct view *view, const struct unit *unit)
{
    return view_count_in(view, unit->side, area_around(unit->at, 1)) > 1;
}

/* Smoke may clear, and whoever is in its way may move, so neither is counted on. */
static bool reaches(const struct menace *menace, int moves, int range, bool needs_sight)
{
    const struct view *view = menace->view;
    const struct unit *unit = menace->unit;
    const int steps = moves * (view_mount(view, unit)->move + 1) + range + 2;
    if (!area_holds(area_around(unit->at, steps), menace->cell))
        return false;
    const int budget =
        moves * unit_budget(view, unit) + has_neighbour(view, unit) * (STEP + STEP / 2);
    search_flood(menace->scratch, AS_WRITTEN, unit->at, (struct overlay){0}, budget);
    for (int i = 0; i < menace->scratch->settled_count; i++) {
        const struct cell from = menace->scratch->settled[i];
        if (cell_within(from, menace->cell, range) &&
            (!needs_sight || map_in_sight(view->map, (struct overlay){0}, from, menace->cell)))
            return true;
    }
    return false;
}

static struct fighter at_its_strongest(const struct view *view, const struct unit *unit)
{
    struct fighter fighter = unit->fighter;
    if (unit->guarding)
        fighter.charge = max_int(fighter.charge, unit_rules(view, unit, VERB_CHARGE)->charge_max);
    return fighter;
}

int risk_of_next_attack(const struct view *view, const struct unit *unit)
{
    const struct fighter fighter = at_its_strongest(view, unit);
    return fighter_damage(unit_rules(view, unit, VERB_ATTACK), &fighter);
}

/* The attack of its second turn, if it spends its first on this action. */
static int second_attack(const struct view *view, const struct unit *unit, enum verb first,
                         const struct unit_class *mount)
{
    const struct rules *rules = unit_rules(view, unit, first);
    struct fighter fighter = at_its_strongest(view, unit), target = {.hp = 1};
    const enum action action = verb_action(first);
    if (fighter_refusal(rules, &fighter, action, &target) != REFUSAL_NONE)
        return 0;
    const struct outcome outcome =
        fighter_turn(rules, &fighter, action, &target, (struct shelter){0});
    if (outcome_guards(&outcome))
        fighter.charge = max_int(fighter.charge, rules->charge_max);
    return fighter_damage(&view->rules[mount - view->setup->classes], &fighter);
}

/* It may board an empty vehicle in its first turn, and attack from it in its second. */
static int from_a_vehicle(const struct menace *menace)
{
    const struct view *view = menace->view;
    int most = 0;
    for (int i = 0; menace->unit->vehicle == NOBODY && i < view->setup->vehicle_count; i++) {
        const struct vehicle *vehicle = &view->vehicles[i];
        struct unit crew = *menace->unit;
        crew.at = vehicle->at;
        crew.vehicle = i;
        if (vehicle->riders == 0 &&
            reaches(&(struct menace){view, menace->scratch, menace->unit, vehicle->at}, 1, 1,
                    false) &&
            reaches(&(struct menace){view, menace->scratch, &crew, menace->cell}, 1,
                    vehicle->class->range[VERB_ATTACK], true))
            most = max_int(most, second_attack(view, menace->unit, VERB_WAIT, vehicle->class));
    }
    return most;
}

static int in_two_turns(const struct menace *menace)
{
    const struct view *view = menace->view;
    const struct unit *unit = menace->unit;
    const struct unit_class *mount = view_mount(view, unit);
    const int range = unit_range(view, unit, VERB_ATTACK);
    const bool acts_first = !unit->fighter.stunned;
    const bool strikes_first = acts_first && reaches(menace, 1, range, true);
    const bool strikes_second = reaches(menace, 1 + acts_first, range, true);
    /* A firepot bursts as its thrower's next turn begins. */
    const bool burns =
        acts_first && unit->firepots > 0 &&
        reaches(menace, 1, unit_range(view, unit, VERB_FIREPOT) + 2 * BLAST_RADIUS, false);
    const struct {
        enum verb verb;
        int harm;
    } openings[] = {{VERB_ATTACK, strikes_first ? risk_of_next_attack(view, unit) : 0},
                    {VERB_FIREPOT, burns ? unit->class->burn : 0},
                    {VERB_CHARGE, 0},
                    {VERB_BLOCK, 0}};
    int most = acts_first ? from_a_vehicle(menace) : 0;
    for (int i = 0; i < COUNT_OF(openings); i++)
        most = max_int(
            most, openings[i].harm +
                      (strikes_second ? second_attack(view, unit, openings[i].verb, mount) : 0));
    return most;
}

static int in_one_turn(const struct menace *menace)
{
    const struct unit *unit = menace->unit;
    return !unit->fighter.stunned &&
                   reaches(menace, 1, unit_range(menace->view, unit, VERB_ATTACK), true)
               ? risk_of_next_attack(menace->view, unit)
               : 0;
}

/* A view does not say who threw a pot, so each is taken to be of the fiercest kind. */
static int from_firepots(const struct view *view, struct cell cell)
{
    const struct setup *setup = view->setup;
    int burn = 0, pots = 0;
    for (int i = 0; i < setup->class_count + setup->individual_count; i++)
        burn = max_int(burn, setup->classes[i].burn);
    for (int i = 0; i < view->pot_count; i++)
        pots += area_holds(area_around(view->pots[i], BLAST_RADIUS), cell);
    return pots * burn;
}

int risk_at(const struct view *view, struct search *scratch, struct cell cell)
{
    const struct force *enemy = &view->force[!view->units[view->actor].side];
    int risk = from_firepots(view, cell);
    for (int id = enemy->first; id < enemy->first + enemy->count; id++) {
        const struct menace menace = {view, scratch, &view->units[id], cell};
        if (menace.unit->presence == UNIT_ON_FIELD)
            risk += (menace.unit->has_acted ? in_one_turn : in_two_turns)(&menace);
    }
    return risk;
}
