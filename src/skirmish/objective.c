/* Zones, points, and who has won. */
#include "skirmish/field.h"
#include "skirmish/fog.h"

const char *const mode_names[] = {"rout", "capture", "survive", "captain"};
const char *const ending_names[] = {"broken",       "points",    "held out", "zone lost",
                                    "captain fell", "escorted",  "too late", "forfeit",
                                    "round limit",  "vital fell"};

/* Ends an open battle if either side has lost. If both lose at once, it is a draw. */
static void decide(struct skirmish *battle, enum ending ending, bool first_lost, bool second_lost)
{
    if (battle->truth.verdict != VERDICT_OPEN || !(first_lost || second_lost))
        return;
    battle->truth.verdict = !first_lost    ? VERDICT_SEAT_0
                            : !second_lost ? VERDICT_SEAT_1
                                           : VERDICT_DRAW;
    battle->truth.ending = ending;
}

void skirmish_forfeit(struct skirmish *battle)
{
    struct view *truth = &battle->truth;
    const int side = truth->units[truth->actor].side;
    truth->event_count = 0;
    truth->actor = NOBODY;
    decide(battle, ENDING_FORFEIT, side == 0, side == 1);
    fog_update(battle);
}

static bool is_broken(const struct skirmish *battle, int side)
{
    const struct force *force = &battle->truth.force[side];
    return 100 * (force->standing - force->objects) <=
           battle->truth.setup->objective.breaks_at * (force->count - force->objects);
}

/* Whether a unit that the side cannot do without has fallen in this step. */
static bool vital_fell(const struct view *truth, int side)
{
    for (const struct event *event = truth->events; event < truth->events + truth->event_count;
         event++)
        if (event->kind == EVENT_FALL && truth->units[event->unit].side == side &&
            truth->units[event->unit].class->vital)
            return true;
    return false;
}

static bool captain_fell(const struct skirmish *battle, int side)
{
    const int captain = battle->truth.force[side].captain;
    return captain != NOBODY && battle->truth.units[captain].presence == UNIT_FALLEN;
}

void objective_judge(struct skirmish *battle)
{
    const struct objective *objective = &battle->truth.setup->objective;
    if (battle->truth.setup->has_vital)
        decide(battle, ENDING_VITAL_FELL, vital_fell(&battle->truth, 0),
               vital_fell(&battle->truth, 1));
    if (objective->mode == MODE_CAPTAIN) {
        decide(battle, ENDING_CAPTAIN_FELL, captain_fell(battle, 0), captain_fell(battle, 1));
        if (objective->zone >= 0) {
            const struct unit *captain = &battle->truth.units[battle->truth.force[0].captain];
            decide(battle, ENDING_ESCORTED, false,
                   unit_is_present(captain) &&
                       area_holds(battle->truth.setup->zones[objective->zone].area, captain->at));
        }
    }
    decide(battle, ENDING_BROKEN, is_broken(battle, 0), is_broken(battle, 1));
}

/* A zone goes to a side that is alone in it, and scores for its holder unless an enemy is there. */
static void update_zone(struct skirmish *battle, int number)
{
    const struct zone *zone = &battle->truth.setup->zones[number];
    const bool present[SIDES] = {view_count_in(&battle->truth, 0, zone->area) > 0,
                                 view_count_in(&battle->truth, 1, zone->area) > 0};
    int *holder = &battle->truth.holder[number];
    if (present[0] != present[1] && *holder != present[1]) {
        *holder = present[1];
        emit_event(battle, EVENT_CAPTURE, NOBODY, area_centre(zone->area))->target = number;
    }
    if (zone->scores && *holder != NOBODY && !present[!*holder])
        battle->truth.force[*holder].points++;
}

void objective_end_round(struct skirmish *battle)
{
    const struct objective *objective = &battle->truth.setup->objective;
    for (int i = 0; i < battle->truth.setup->zone_count; i++)
        update_zone(battle, i);
    objective_judge(battle);

    const int ours = battle->truth.force[0].points, theirs = battle->truth.force[1].points;
    const bool time_is_up = objective->rounds > 0 && battle->truth.round >= objective->rounds;
    if (objective->mode == MODE_CAPTURE && max_int(ours, theirs) >= objective->points)
        decide(battle, ENDING_POINTS, theirs > ours, ours > theirs);
    if (objective->mode == MODE_SURVIVE) {
        decide(battle, ENDING_ZONE_LOST,
               objective->zone >= 0 && battle->truth.holder[objective->zone] == 1, false);
        decide(battle, ENDING_HELD_OUT, false, time_is_up);
    }
    decide(battle, ENDING_TOO_LATE, time_is_up, false);
    if (battle->truth.round >= battle->round_limit)
        decide(battle, ENDING_ROUND_LIMIT, true, true);
}
