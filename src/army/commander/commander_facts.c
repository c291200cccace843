#include "army/commander/commander_facts.h"

static const char *const holder_names[] = {"nobody", "us", "them"};

/* X(ID, name, value, help). read_fact() evaluates `value` with its own variables. */
#define GENERAL_FACTS(X)                                                                       \
    X(ROUND, "round", view->round, "the round, from 1")                                        \
    X(PHASE, "phase", *(const int *)phase,                                                     \
      "the side's phase, by the name that the scenario gives it")                              \
    X(OURS_PERCENT, "ours.percent", 100 * ours->standing / ours->count,                        \
      "the share of our units not fallen")                                                     \
    X(THEIRS_PERCENT, "theirs.percent", 100 * theirs->standing / theirs->count,                \
      "the share of theirs not seen to fall")                                                  \
    X(OUR_POINTS, "ours.points", ours->points, "our points")                                   \
    X(THEIR_POINTS, "theirs.points", theirs->points, "their points")                           \
    X(ENEMIES_SEEN, "enemies_seen", intel->seen.count, "enemies in sight of any of our units") \
    X(QUIET_ROUNDS, "quiet_rounds", view->round - intel->last_contact,                         \
      "rounds since an enemy was seen")                                                        \
    X(CAPTAIN_HP_PERCENT, "captain.hp_percent",                                                \
      captain ? 100 * captain->fighter.hp / captain->fighter.max_hp : 0,                       \
      "our captain's health; 0 without one")                                                   \
    X(THEIR_CAPTAIN_SEEN, "their_captain.seen",                                                \
      theirs->captain != NOBODY && view->units[theirs->captain].presence == UNIT_ON_FIELD,     \
      "their captain is in sight")

#define FACT_ROW(id, name, value, text) [COMMANDER_##id] = {name, .help = (text)},
#define FACT_CASE(id, name, value, text) \
    case COMMANDER_##id:                 \
        return value;

static const struct fact general_facts[] = {GENERAL_FACTS(FACT_ROW)};

const struct vocabulary *commander_vocabulary(struct arena *arena, struct names zones,
                                              struct names phases)
{
    const int count = COMMANDER_GENERAL_FACTS + ZONE_FACTS * zones.count;
    struct fact *facts = ARENA_NEW(arena, struct fact, count);
    for (int i = 0; i < COMMANDER_GENERAL_FACTS; i++)
        facts[i] = general_facts[i];
    const char **phase_names = ARENA_NEW(arena, const char *, phases.count);
    for (int i = 0; i < phases.count; i++)
        phase_names[i] = names_at(phases, i);
    facts[COMMANDER_PHASE].values = phase_names;
    facts[COMMANDER_PHASE].value_count = phases.count;

    for (int i = 0; i < zones.count; i++) {
        struct fact *own = &facts[COMMANDER_GENERAL_FACTS + ZONE_FACTS * i];
        const char *zone = names_at(zones, i);
        own[ZONE_HOLDER] =
            (struct fact){arena_format(arena, "%s.holder", zone), "who holds the zone",
                          holder_names, .value_count = COUNT_OF(holder_names)};
        own[ZONE_ALLIES] = (struct fact){.name = arena_format(arena, "%s.allies", zone),
                                         .help = "our units in the zone"};
        own[ZONE_ENEMIES] = (struct fact){.name = arena_format(arena, "%s.enemies", zone),
                                          .help = "enemies seen in the zone"};
        own[ZONE_RUNNER] = (struct fact){.name = arena_format(arena, "%s.runner", zone),
                                         .help = "one of our units is on its way there alone"};
    }
    struct vocabulary *vocabulary = ARENA_NEW(arena, struct vocabulary, 1);
    *vocabulary = (struct vocabulary){"commander", facts, count};
    return vocabulary;
}

static int zone_fact(const struct intel *intel, int zone, enum zone_fact fact)
{
    const struct view *view = intel->view;
    if (fact == ZONE_RUNNER)
        return intel->runner[zone] != NOBODY;
    if (fact == ZONE_HOLDER)
        return view->holder[zone] == NOBODY ? 0 : view->holder[zone] == view->side ? 1 : 2;
    const int side = fact == ZONE_ALLIES ? view->side : !view->side;
    return view_count_in(view, side, view->setup->zones[zone].area);
}

static int read_fact(const void *context, const void *phase, int fact)
{
    const struct intel *intel = context;
    const struct view *view = intel->view;
    const struct force *ours = &view->force[view->side], *theirs = &view->force[!view->side];
    const struct unit *captain = intel_captain(intel);
    switch ((enum commander_fact)fact) {
        GENERAL_FACTS(FACT_CASE)
    default:
        return zone_fact(intel, (fact - COMMANDER_GENERAL_FACTS) / ZONE_FACTS,
                         (enum zone_fact)((fact - COMMANDER_GENERAL_FACTS) % ZONE_FACTS));
    }
}

const struct condition *commander_facts_unmet(const struct intel *intel, int phase,
                                              struct conditions conditions)
{
    const struct world world = {.context = intel, .read = read_fact};
    return conditions_unmet(conditions, &world, &phase);
}
