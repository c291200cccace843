#include "ui/skirmish/words/skirmish_words.h"

#include <string.h>

#include "skirmish/options.h"

struct sentence words_capitalised(struct sentence line)
{
    if (line.text[0] >= 'a' && line.text[0] <= 'z')
        line.text[0] = (char)(line.text[0] - 'a' + 'A');
    return line;
}

static const char *side_name(const struct viewpoint *viewpoint, int side)
{
    return viewpoint->scenario->tree_spec[side].name;
}

struct sentence words_for_owner(const struct viewpoint *viewpoint, int side)
{
    const struct view *view = viewpoint->view;
    if (view->side == NOBODY)
        return sentence_of("%.*s's", CLIP(side_name(viewpoint, side), 20));
    return sentence_of("%s", side == view->side ? "your" : "their");
}

struct sentence words_for_class(const struct unit_class *class)
{
    struct sentence words = sentence_of("%.*s", CLIP(class->name, 40));
    const size_t length = strlen(words.text);
    if (length >= 2 && words.text[length - 1] == 'y' && !strchr("aeiou", words.text[length - 2]))
        text_format(&words.text[length - 1], sizeof "ies", "ies");
    else if (length > 0 && words.text[length - 1] != 's')
        TEXT_APPEND(words.text, "s");
    return words;
}

/* Returns the unit's given name, or else `whose` and the class, as in "your archer". */
static struct sentence name_or(const struct unit *unit, const char *whose,
                               const struct unit_class *class)
{
    if (unit->class->given_name)
        return sentence_of("%s", unit->class->given_name);
    return sentence_of("%.*s %.*s", CLIP(whose, 30), CLIP(class->name, 20));
}

static struct sentence words_on_foot(const struct viewpoint *viewpoint, int id)
{
    const struct unit *unit = &viewpoint->view->units[id];
    return name_or(unit, words_for_owner(viewpoint, unit->side).text, unit->class);
}

struct sentence words_for_unit(const struct viewpoint *viewpoint, int id)
{
    const struct unit *unit = &viewpoint->view->units[id];
    const struct unit_class *mount = view_mount(viewpoint->view, unit);
    return name_or(unit, words_for_owner(viewpoint, unit->side).text,
                   unit->presence == UNIT_ON_FIELD && mount->move == 0 ? mount : unit->class);
}

struct sentence words_for_post(const struct viewpoint *viewpoint, int zone)
{
    const struct view *view = viewpoint->view;
    const int holder = view->holder[zone];
    return sentence_of("%.*s: %.*s", CLIP(view->setup->zones[zone].name, 40),
                       CLIP(holder == NOBODY       ? "nobody's"
                            : view->side == NOBODY ? side_name(viewpoint, holder)
                            : holder == view->side ? "yours"
                                                   : "theirs",
                            40));
}

static void describe_verb(struct sentence *line, const char *target, const struct event *event)
{
    const struct outcome *outcome = &event->outcome;
    const bool guarded = outcome->result == TURN_GUARDED;
    switch (event->verb) {
    case VERB_ATTACK:
        if (guarded)
            TEXT_APPEND(line->text, " is parried by %s.", target);
        else if (outcome->amount == 0)
            TEXT_APPEND(line->text, " hits %s.", target);
        else
            TEXT_APPEND(line->text, " hits %s for %d.", target, outcome->amount);
        break;
    case VERB_HEAL:
        if (event->target == event->unit)
            TEXT_APPEND(line->text, " heals by %d.", outcome->amount);
        else
            TEXT_APPEND(line->text, " heals %s by %d.", target, outcome->amount);
        break;
    case VERB_STUN:
        TEXT_APPEND(line->text, " %s %s.", guarded ? "fails to stun" : "stuns", target);
        break;
    case VERB_DEBUFF:
        TEXT_APPEND(line->text, " weakens %s.", target);
        break;
    case VERB_FIREPOT:
    case VERB_SMOKE:
        TEXT_APPEND(line->text, " throws %s.", event->verb == VERB_SMOKE ? "smoke" : "a firepot");
        break;
    case VERB_LEAVE:
        TEXT_APPEND(line->text, " steps off.");
        break;
    default:
        line->text[0] = '\0';
    }
}

struct sentence words_for_event(const struct viewpoint *viewpoint, const struct event *event)
{
    const struct view *view = viewpoint->view;
    struct sentence line = {""};
    if (event->kind == EVENT_CAPTURE) {
        const struct zone *zone = &view->setup->zones[event->target];
        if (setup_zone_matters(view->setup, event->target))
            TEXT_FORMAT(line.text, "The %.*s is now in %s hands.", CLIP(zone->name, 30),
                        words_for_owner(viewpoint, view->holder[event->target]).text);
        return line;
    }
    if (event->kind == EVENT_ROUND)
        return line;
    line = event->unit == NOBODY ? (struct sentence){"Something unseen"}
                                 : words_capitalised(words_for_unit(viewpoint, event->unit));
    if (event->kind == EVENT_VERB && event->verb == VERB_BOARD) {
        line = words_capitalised(words_on_foot(viewpoint, event->unit));
        TEXT_APPEND(line.text, " boards the %.*s.",
                    CLIP(view->vehicles[view_vehicle_at(view, event->to)].class->name, 20));
    } else if (event->intercepted) {
        const struct unit *shielded = &view->units[view_occupant(view, event->to)];
        TEXT_APPEND(line.text, " hits %s for %d, in place of %s.",
                    words_for_unit(viewpoint, event->target).text, event->outcome.amount,
                    name_or(shielded, "the", shielded->class).text);
    } else if (event->kind == EVENT_VERB) {
        describe_verb(&line,
                      event->target == NOBODY ? "" : words_for_unit(viewpoint, event->target).text,
                      event);
    } else if (event->kind == EVENT_BURN) {
        TEXT_APPEND(line.text, " is burnt for %d.", event->outcome.amount);
    } else if (event->kind == EVENT_AIM) {
        const int there = view_occupant(view, event->to);
        TEXT_APPEND(line.text, " takes aim%s%s.", there == NOBODY ? "" : " at ",
                    there == NOBODY ? "" : words_for_unit(viewpoint, there).text);
    } else if (event->kind == EVENT_PUSH) {
        TEXT_APPEND(line.text, " is pushed back.");
    } else if (event->kind == EVENT_COLLISION) {
        TEXT_APPEND(line.text, " takes %d in a collision.", event->outcome.amount);
    } else if (event->kind == EVENT_PIN) {
        TEXT_APPEND(line.text, " is pinned.");
    } else if (event->kind == EVENT_FALL) {
        TEXT_APPEND(line.text,
                    class_is_object(view->units[event->unit].class) ? " is destroyed." : " falls.");
    } else if (event->kind == EVENT_AMBUSH) {
        TEXT_APPEND(line.text, " runs into something unseen, and loses its action.");
    } else {
        TEXT_FORMAT(line.text, "%s", event->kind == EVENT_BURST ? "A firepot bursts." : "");
    }
    return line;
}

const char *words_for_order(enum order_kind kind, bool has_place)
{
    return kind == ORDER_RETREAT && has_place ? "slip by" : order_names[kind];
}

struct sentence words_for_toll(const struct viewpoint *viewpoint, int side, int latest)
{
    const struct view *view = viewpoint->view;
    const struct force *force = &view->force[side];
    struct sentence line = sentence_of("%d of %.*s", force->count - force->standing,
                                       CLIP(view->side == NOBODY ? side_name(viewpoint, side)
                                            : side == view->side ? "yours"
                                                                 : "theirs",
                                            12));
    const char *joint = ": ";
    if (latest != NOBODY && view->units[latest].presence == UNIT_FALLEN) {
        TEXT_APPEND(line.text, ": %s", view->units[latest].class->given_name);
        joint = ", ";
    }
    for (int id = force->first; id < force->first + force->count; id++) {
        const struct unit_class *class = view->units[id].class;
        if (view->units[id].presence == UNIT_FALLEN && id != latest &&
            (class->given_name || id == force->captain)) {
            TEXT_APPEND(line.text, "%s%s", joint,
                        class->given_name ? class->given_name : class->name);
            joint = ", ";
        }
    }
    return line;
}

struct sentence words_for_report(const struct viewpoint *viewpoint, int side,
                                 const struct army_report *report)
{
    const struct army *army = viewpoint->army[side];
    struct sentence line = words_capitalised(words_for_owner(viewpoint, side));
    const char *squad = report->squad == NOBODY ? "" : army->squads[report->squad].setup->name;
    if (report->kind == REPORT_PHASE && !army->intel.under_human)
        TEXT_APPEND(line.text, " plan moves on to: %.*s.", CLIP(report->what, 40));
    else if (report->kind == REPORT_TASK || report->kind == REPORT_HINDRANCE)
        TEXT_APPEND(line.text, " %.*s: %.*s.", CLIP(squad, 30), CLIP(report->what, 60));
    else if (report->kind == REPORT_JOIN)
        TEXT_FORMAT(line.text, "%.*s leaves %.*s and joins %.*s.",
                    CLIP(words_capitalised(words_on_foot(viewpoint, report->unit)).text, 80),
                    CLIP(report->what, 30), CLIP(squad, 30));
    else if (report->kind == REPORT_BREAK)
        TEXT_APPEND(line.text, " %.*s breaks and runs!", CLIP(squad, 30));
    else
        line.text[0] = '\0';
    return line;
}

struct sentence words_for_obstacle(const struct view *view, enum verb verb, enum obstacle obstacle)
{
    static const char *const obstacles[] = {
        [OBSTACLE_NONE_LEFT] = "it has none",
        [OBSTACLE_PASSENGER] = "a passenger can only wait or step off",
        [OBSTACLE_MOUNTED] = "it is in a vehicle already",
        [OBSTACLE_ON_FOOT] = "it is on foot",
        [OBSTACLE_NO_TARGET] = "there is no target in reach",
        [OBSTACLE_OUT_OF_RANGE] = "that is out of range",
        [OBSTACLE_OUT_OF_SIGHT] = "there is no clear line",
        [OBSTACLE_JUST_STUNNED] = "that one has only just been stunned",
        [OBSTACLE_NO_ROOM] = "there is no room",
        [OBSTACLE_UNABLE] = "its class cannot",
        [OBSTACLE_TOO_CLOSE] = "that is too close",
    };
    static const char *const refusals[] = {
        [REFUSAL_FULL_CHARGE] = "it is fully charged",
        [REFUSAL_BLOCK_WAIT] = "it blocked last turn",
        [REFUSAL_NO_HEALS] = "it has no heals",
        [REFUSAL_UNHURT] = "nobody in reach is hurt",
        [REFUSAL_STUN_WAIT] = "its stun is not ready",
    };
    const struct unit *unit = &view->units[view->actor];
    const char *why = obstacle == OBSTACLE_FIGHTER
                          ? refusals[fighter_refusal(unit_rules(view, unit, verb), &unit->fighter,
                                                     (enum action)verb, &(struct fighter){0})]
                          : obstacles[obstacle];
    return sentence_of("Cannot %s%s: %s.", verb_is_throw(verb) ? "throw " : "", verb_names[verb],
                       why);
}

static struct sentence words_for_blast(const struct view *view, struct cell from, struct cell aim)
{
    const struct unit *unit = &view->units[view->actor];
    const struct area blast = area_around(aim, BLAST_RADIUS);
    const int ours = view_count_in(view, unit->side, blast) + area_holds(blast, from) -
                     area_holds(blast, unit->at);
    return sentence_of("Bursts for %d next turn. In it now: %d of theirs, %d of yours.",
                       unit->class->burn, view_count_in(view, !unit->side, blast), ours);
}

static struct sentence words_for_action(const struct viewpoint *viewpoint, struct cell from,
                                        const struct unit_command *command)
{
    const struct view *view = viewpoint->view;
    const struct unit *unit = &view->units[view->actor];
    const struct landing landing =
        unit_landing(view, command->verb, unit_target(view, view->actor, from, command->aim), from);
    const struct unit *target = &view->units[landing.on];
    const struct outcome outcome =
        unit_foresee(view, view->actor, from, command->verb, command->aim);
    const struct sentence name = words_for_unit(viewpoint, landing.on);
    const int hp = target->fighter.hp, sheltered = landing.shelter.percent;
    struct sentence line;
    if (outcome.result == TURN_GUARDED)
        TEXT_FORMAT(line.text, "Wasted: %s is on guard this way.", name.text);
    else if (command->verb == VERB_HEAL)
        TEXT_FORMAT(line.text, "Heals %s by %d, to %d.", name.text, outcome.amount,
                    hp + outcome.amount);
    else if (command->verb == VERB_STUN && view_tell(view, landing.on) != NOBODY)
        TEXT_FORMAT(line.text, "Foils the tell: %s loses its turn.", name.text);
    else if (command->verb == VERB_STUN)
        TEXT_FORMAT(line.text, "Costs %s its next turn%s.", name.text,
                    outcome.amount ? " and its charge" : "");
    else if (command->verb == VERB_DEBUFF)
        TEXT_FORMAT(line.text, "Weakens %s for %d turns.", name.text,
                    unit_rules(view, unit, VERB_DEBUFF)->weak_turns);
    else if (outcome.amount >= hp)
        TEXT_FORMAT(line.text, "Hits %s for %d: it falls.", name.text, outcome.amount);
    else
        TEXT_FORMAT(line.text, "Hits %s for %d, to %d.", name.text, outcome.amount,
                    hp - outcome.amount);
    const struct unit_class *class = view_mount(view, unit);
    if (command->verb == VERB_ATTACK &&
        (class->push || (class->pin && unit_can_be_pinned(target))) && !landing.intercepted &&
        outcome.result == TURN_DONE && outcome.amount < hp)
        TEXT_APPEND(line.text, " It is %s.", class->push ? "pushed" : "pinned");
    if (landing.intercepted)
        TEXT_APPEND(line.text, " It steps in.");
    else if (command->verb == VERB_ATTACK && outcome.result == TURN_DONE && sheltered > 0 &&
             outcome.amount < hp)
        TEXT_APPEND(line.text, " Shelter %d%%%s.", sheltered,
                    unit_is_in_rank(view, target) ? ", in rank" : "");
    return line;
}

struct sentence words_for_command(const struct viewpoint *viewpoint,
                                  const struct unit_command *command)
{
    static const char *const ways[] = {"north", "north-east", "east", "south-east",
                                       "south", "south-west", "west", "north-west"};
    const struct view *view = viewpoint->view;
    const struct cell from = path_end(&command->path, view->units[view->actor].at);
    const enum obstacle obstacle =
        unit_obstacle(view, view->actor, from, command->verb, command->aim);
    struct sentence line = {""};
    if (obstacle != OBSTACLE_NONE)
        return words_for_obstacle(view, command->verb, obstacle);
    if (command->verb == VERB_FIREPOT)
        return words_for_blast(view, from, command->aim);
    if (unit_aims(view, &view->units[view->actor], command->verb))
        return sentence_of("Takes aim: %d on whoever is there as its next turn begins.",
                           unit_damage(view, &view->units[view->actor]));
    if (verb_is_action(command->verb) && verb_is_aimed(command->verb))
        return words_for_action(viewpoint, from, command);
    if (command->verb == VERB_BLOCK)
        TEXT_FORMAT(line.text, "Parries all from the %s and either side; shields one ally.",
                    ways[cell_same(from, command->aim) ? view->units[view->actor].facing
                                                       : direction_towards(from, command->aim)]);
    else if (command->verb == VERB_SMOKE)
        TEXT_FORMAT(line.text, "Blocks sight, and spoils aim, for %d rounds.", SMOKE_ROUNDS);
    else if (command->verb == VERB_BOARD)
        TEXT_FORMAT(line.text, "Boards the %.*s.",
                    CLIP(view->vehicles[view_vehicle_at(view, command->aim)].class->name, 20));
    else if (command->verb == VERB_LEAVE)
        TEXT_FORMAT(line.text, "Steps off here.");
    return line;
}

/* The class of a side's first unit that is vital or, if not `vital`, that leads; or NULL. */
static const struct unit_class *find_class(const struct setup *setup, int side, bool vital)
{
    for (int i = 0; i < setup->unit_count; i++) {
        const struct unit_class *class = setup_class_of(setup, &setup->units[i]);
        if (setup->units[i].side == side && (vital ? class->vital : class->leads))
            return class;
    }
    return NULL;
}

struct sentence words_for_goal(const struct setup *setup)
{
    const struct objective *objective = &setup->objective;
    const struct unit_class *ward = find_class(setup, 0, true),
                            *leader = find_class(setup, 0, false),
                            *quarry = find_class(setup, 1, true);
    const char *zone = objective->zone >= 0 ? setup->zones[objective->zone].name : NULL;
    if (objective->mode == MODE_CAPTAIN && zone)
        return sentence_of("Get the %.*s to the %.*s", CLIP(leader->name, 20), CLIP(zone, 20));
    quarry = objective->mode == MODE_CAPTAIN && !quarry ? find_class(setup, 1, false) : quarry;
    if (quarry)
        return sentence_of("%s the %.*s", class_is_object(quarry) ? "Destroy" : "Fell",
                           CLIP(quarry->name, 20));
    if (zone)
        return sentence_of("Hold the %.*s", CLIP(zone, 20));
    if (ward)
        return sentence_of("Keep the %.*s %s", CLIP(ward->name, 20),
                           class_is_object(ward) ? "whole" : "alive");
    if (objective->mode == MODE_CAPTURE)
        return sentence_of("Be first to %d points", objective->points);
    return sentence_of("%s", objective->mode == MODE_SURVIVE ? "Hold out" : "Rout them");
}

struct sentence words_for_objective(const struct scenario *scenario)
{
    const struct objective *objective = &scenario->setup.objective;
    const char *zone = objective->zone >= 0 ? scenario->setup.zones[objective->zone].name : NULL;
    struct sentence line = words_for_goal(&scenario->setup);
    if (scenario->setup.is_encounter || scenario->setup.has_vital) {
        if (objective->rounds > 0)
            TEXT_APPEND(line.text,
                        objective->mode == MODE_SURVIVE ? " for %d rounds" : " within %d rounds",
                        objective->rounds);
        if (objective->breaks_at > 0)
            TEXT_APPEND(line.text, ". A side breaks with %d%% of its units left",
                        objective->breaks_at);
        TEXT_APPEND(line.text, ".");
        return line;
    }
    if (objective->mode == MODE_CAPTURE)
        TEXT_FORMAT(line.text, "Be first to %d points; each post that you hold scores one a round",
                    objective->points);
    else if (objective->mode == MODE_SURVIVE)
        TEXT_FORMAT(line.text, "Last %d rounds%s%.*s", objective->rounds,
                    zone ? ", and keep the " : "", CLIP(zone ? zone : "", 30));
    else if (objective->mode == MODE_CAPTAIN && zone)
        TEXT_FORMAT(line.text, "Bring your captain alive to the %.*s", CLIP(zone, 30));
    else if (objective->mode == MODE_CAPTAIN)
        TEXT_FORMAT(line.text, "Kill their captain, and keep your own alive");
    else
        TEXT_FORMAT(line.text, "Rout them");
    if (objective->mode != MODE_SURVIVE && objective->rounds > 0)
        TEXT_APPEND(line.text, " by round %d", objective->rounds);
    if (objective->mode == MODE_ROUT && objective->breaks_at > 0)
        TEXT_APPEND(line.text, ": a side breaks with %d%% of its units left", objective->breaks_at);
    else if (objective->mode == MODE_ROUT)
        TEXT_APPEND(line.text, ": both sides fight to the last");
    TEXT_APPEND(line.text, ".");
    return line;
}

int falls_to_break(const struct view *view, int side)
{
    const struct force *own = &view->force[side];
    return max_int(0, own->standing - own->objects -
                          view->setup->objective.breaks_at * (own->count - own->objects) / 100);
}

static struct sentence captain_health(const struct view *view, int side)
{
    const int id = view->force[side].captain;
    if (id == NOBODY || view->units[id].presence == UNIT_UNSEEN)
        return sentence_of("?");
    return sentence_of("%d hp", view->units[id].fighter.hp);
}

struct sentence words_for_progress(const struct viewpoint *viewpoint)
{
    const struct view *view = viewpoint->view;
    const struct objective *objective = &view->setup->objective;
    const char *us = view->side == NOBODY ? side_name(viewpoint, 0) : "you",
               *them = view->side == NOBODY ? side_name(viewpoint, 1) : "they";
    const struct zone *zone = objective->zone >= 0 ? &view->setup->zones[objective->zone] : NULL;
    struct sentence line;
    if (view->setup->is_encounter) {
        line = words_for_goal(view->setup);
    } else if (objective->mode == MODE_CAPTURE) {
        TEXT_FORMAT(line.text, "First to %d: %.*s %d, %.*s %d", objective->points, CLIP(us, 9),
                    view->force[0].points, CLIP(them, 9), view->force[1].points);
    } else if (objective->mode == MODE_SURVIVE) {
        TEXT_FORMAT(line.text, "Hold %s%.*s to the end of round %d", zone ? "the " : "out",
                    CLIP(zone ? zone->name : "", 12), objective->rounds);
    } else if (objective->mode == MODE_CAPTAIN && zone) {
        const struct cell at = view->units[view->force[0].captain].at;
        TEXT_FORMAT(line.text, "Captain to the %.*s: %d cells", CLIP(zone->name, 12),
                    cells_in(cell_distance(at, area_nearest(zone->area, at))));
    } else if (objective->mode == MODE_CAPTAIN) {
        TEXT_FORMAT(line.text, "Kill the captain: %.*s %s, %.*s %s", CLIP(us, 9),
                    captain_health(view, 0).text, CLIP(them, 9), captain_health(view, 1).text);
    } else if (view->side == NOBODY) {
        TEXT_FORMAT(line.text, "Losses until it breaks: %.*s %d, %.*s %d", CLIP(us, 9),
                    falls_to_break(view, 0), CLIP(them, 9), falls_to_break(view, 1));
    } else {
        TEXT_FORMAT(line.text, "To break: %d more of theirs, or %d of yours",
                    falls_to_break(view, 1), falls_to_break(view, 0));
    }
    if (objective->mode != MODE_SURVIVE && objective->rounds > 0)
        TEXT_APPEND(line.text, ", by round %d", objective->rounds);
    return line;
}

/* The class of the unit on which the battle turned: one that was vital, or the side's captain. */
static const char *decisive_class(const struct view *view, int side)
{
    const struct force *force = &view->force[side];
    for (int id = force->first; id < force->first + force->count; id++)
        if (view->ending == ENDING_VITAL_FELL && view->units[id].class->vital &&
            !unit_is_present(&view->units[id]))
            return view->units[id].class->name;
    return force->captain == NOBODY ? "captain" : view->units[force->captain].class->name;
}

struct sentence words_for_ending(const struct viewpoint *viewpoint)
{
    const struct view *view = viewpoint->view;
    const struct objective *objective = &view->setup->objective;
    const int loser = view->verdict == VERDICT_SEAT_0;
    const char *zone = objective->zone >= 0 ? view->setup->zones[objective->zone].name : "";
    const bool first_side = view->ending == ENDING_HELD_OUT || view->ending == ENDING_ESCORTED;
    struct sentence line = words_capitalised(words_for_owner(viewpoint, first_side ? 0 : loser));
    if (view->verdict == VERDICT_DRAW && view->ending != ENDING_ROUND_LIMIT &&
        view->ending != ENDING_POINTS)
        TEXT_FORMAT(line.text, "Both sides lost at one stroke");
    else if (view->ending == ENDING_BROKEN)
        TEXT_APPEND(line.text, " side broke, with %d of %d left",
                    view->force[loser].standing - view->force[loser].objects,
                    view->force[loser].count - view->force[loser].objects);
    else if (view->ending == ENDING_POINTS)
        TEXT_FORMAT(line.text, "The posts decided it, by %d points to %d", view->force[0].points,
                    view->force[1].points);
    else if (view->ending == ENDING_HELD_OUT)
        TEXT_APPEND(line.text, " side held out");
    else if (view->ending == ENDING_ZONE_LOST)
        TEXT_APPEND(line.text, " side lost the %.*s", CLIP(zone, 30));
    else if (view->ending == ENDING_CAPTAIN_FELL || view->ending == ENDING_VITAL_FELL)
        TEXT_APPEND(line.text, " %.*s fell", CLIP(decisive_class(view, loser), 20));
    else if (view->ending == ENDING_ESCORTED)
        TEXT_APPEND(line.text, " %.*s reached the %.*s", CLIP(decisive_class(view, 0), 20),
                    CLIP(zone, 30));
    else if (view->ending == ENDING_FORFEIT)
        TEXT_APPEND(line.text, " bot forfeited");
    else
        TEXT_FORMAT(line.text, "Time ran out");
    TEXT_APPEND(line.text, ", in round %d.", view->round);
    return line;
}
