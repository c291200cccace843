#include "army/commander/commander_facts.h"

static const char *const holder_names[] = {"nobody", "us", "them"};

static const struct fact general_facts[] = {
    [COMMANDER_ROUND] = {"round", .help = "the round, from 1"},
    [COMMANDER_PHASE] = {"phase",
                         .help = "the side's phase, by the name that the scenario gives it"},
    [COMMANDER_OURS_PERCENT] = {"ours.percent", .help = "the share of our units not fallen"},
    [COMMANDER_THEIRS_PERCENT] = {"theirs.percent", .help = "the share of theirs not seen to fall"},
    [COMMANDER_OUR_POINTS] = {"ours.points", .help = "our points"},
    [COMMANDER_THEIR_POINTS] = {"theirs.points", .help = "their points"},
    [COMMANDER_ENEMIES_SEEN] = {"enemies_seen", .help = "enemies in sight of any of our units"},
    [COMMANDER_QUIET_ROUNDS] = {"quiet_rounds", .help = "rounds since an enemy was seen"},
    [COMMANDER_CAPTAIN_HP_PERCENT] = {"captain.hp_percent",
                                      .help = "our captain's health; 0 without one"},
    [COMMANDER_THEIR_CAPTAIN_SEEN] = {"their_captain.seen", .help = "their captain is in sight"},
};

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
                          holder_names, COUNT_OF(holder_names)};
        own[ZONE_ALLIES] = (struct fact){.name = arena_format(arena, "%s.allies", zone),
                                         .help = "our units in the zone"};
        own[ZONE_ENEMIES] = (struct fact){.name = arena_format(arena, "%s.enemies", zone),
                                          .help = "enemies seen in the zone"};
    }
    struct vocabulary *vocabulary = ARENA_NEW(arena, struct vocabulary, 1);
    *vocabulary = (struct vocabulary){"commander", facts, count};
    return vocabulary;
}

static int zone_fact(const struct view *view, int zone, enum zone_fact fact)
{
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
    case COMMANDER_ROUND:
        return view->round;
    case COMMANDER_PHASE:
        return *(const int *)phase;
    case COMMANDER_OURS_PERCENT:
        return 100 * ours->standing / ours->count;
    case COMMANDER_THEIRS_PERCENT:
        return 100 * theirs->standing / theirs->count;
    case COMMANDER_OUR_POINTS:
        return ours->points;
    case COMMANDER_THEIR_POINTS:
        return theirs->points;
    case COMMANDER_ENEMIES_SEEN:
        return intel->seen.count;
    case COMMANDER_QUIET_ROUNDS:
        return view->round - intel->last_contact;
    case COMMANDER_CAPTAIN_HP_PERCENT:
        return captain ? 100 * captain->fighter.hp / captain->fighter.max_hp : 0;
    case COMMANDER_THEIR_CAPTAIN_SEEN:
        return theirs->captain != NOBODY && view->units[theirs->captain].presence == UNIT_ON_FIELD;
    default:
        return zone_fact(view, (fact - COMMANDER_GENERAL_FACTS) / ZONE_FACTS,
                         (enum zone_fact)((fact - COMMANDER_GENERAL_FACTS) % ZONE_FACTS));
    }
}

const struct condition *commander_facts_unmet(const struct intel *intel, int phase,
                                              struct conditions conditions)
{
    const struct world world = {.context = intel, .read = read_fact};
    return conditions_unmet(conditions, &world, &phase);
}
