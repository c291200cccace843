#include "ui/skirmish/skirmish_words.h"

#include "skirmish/options.h"

static struct sentence capitalised(struct sentence line)
{
    if (line.text[0] >= 'a' && line.text[0] <= 'z')
        line.text[0] = (char)(line.text[0] - 'a' + 'A');
    return line;
}

bool viewer_sees(const struct skirmish *battle, int viewer, int id)
{
    const struct unit *unit = &battle->units[id];
    return viewer == NOBODY || unit->side == viewer || unit->seen;
}

static const char *side_name(const struct skirmish_game *game, int side)
{
    return game->scenario->doctrine[side].name;
}

/* "your", "their", "West's" */
static struct sentence whose(const struct skirmish_game *game, int viewer, int side)
{
    struct sentence word;
    if (viewer == NOBODY)
        TEXT_FORMAT(word.text, "%.20s's", side_name(game, side));
    else
        TEXT_FORMAT(word.text, "%s", side == viewer ? "your" : "their");
    return word;
}

struct sentence words_for_unit(const struct skirmish_game *game, int viewer, int id)
{
    const struct unit *unit = &game->battle.units[id];
    struct sentence name = whose(game, viewer, unit->side);
    const struct unit_class *mount = skirmish_mount(&game->battle, unit);
    TEXT_APPEND(name.text, " %.20s",
                unit->presence == UNIT_ON_FIELD && mount->move == 0 ? mount->name
                                                                    : unit->class->name);
    return name;
}

static void describe_deed(struct sentence *line, const char *target, const struct event *event)
{
    const struct outcome *outcome = &event->outcome;
    const bool guarded = outcome->effect == EFFECT_GUARDED;
    switch (event->deed) {
    case DEED_ATTACK:
        if (guarded)
            TEXT_APPEND(line->text, " is parried by %s.", target);
        else
            TEXT_APPEND(line->text, " hits %s for %d.", target, outcome->amount);
        break;
    case DEED_HEAL:
        TEXT_APPEND(line->text, " heals %s by %d.",
                    event->target == event->unit ? "itself" : target, outcome->amount);
        break;
    case DEED_STUN:
        TEXT_APPEND(line->text, " %s %s.", guarded ? "fails to stun" : "stuns", target);
        break;
    case DEED_DEBUFF:
        TEXT_APPEND(line->text, " weakens %s.", target);
        break;
    case DEED_FIREPOT:
    case DEED_SMOKE:
        TEXT_APPEND(line->text, " throws %s.", event->deed == DEED_SMOKE ? "smoke" : "a firepot");
        break;
    case DEED_LEAVE:
        TEXT_APPEND(line->text, " steps off.");
        break;
    default:
        line->text[0] = '\0';
    }
}

struct sentence words_for_event(const struct skirmish_game *game, int viewer,
                                const struct event *event)
{
    const struct skirmish *battle = &game->battle;
    struct sentence line = {""};
    if (event->kind == EVENT_CAPTURE) {
        const struct zone *zone = &battle->setup->zones[event->target];
        if (setup_zone_matters(battle->setup, event->target))
            TEXT_FORMAT(line.text, "The %.30s is now in %s hands.", zone->name,
                        whose(game, viewer, battle->holder[event->target]).text);
        return line;
    }
    if (event->unit == NOBODY)
        return line;
    line = capitalised(words_for_unit(game, viewer, event->unit));
    if (event->kind == EVENT_DEED && event->deed == DEED_BOARD) {
        const struct unit *unit = &battle->units[event->unit];
        line = capitalised(whose(game, viewer, unit->side));
        TEXT_APPEND(line.text, " %.20s boards the %.20s.", unit->class->name,
                    skirmish_mount(battle, unit)->name);
    } else if (event->kind == EVENT_DEED) {
        if (!viewer_sees(battle, viewer, event->unit) &&
            battle->units[event->unit].presence != UNIT_FALLEN)
            TEXT_FORMAT(line.text, "Something unseen");
        describe_deed(&line, words_for_unit(game, viewer, event->target).text, event);
    } else if (event->kind == EVENT_BURN) {
        TEXT_APPEND(line.text, " is burnt for %d.", event->outcome.amount);
    } else if (event->kind == EVENT_FALL) {
        TEXT_APPEND(line.text, " falls.");
    } else if (event->kind == EVENT_AMBUSH) {
        TEXT_APPEND(line.text, " runs into an unseen enemy, and loses its action.");
    } else {
        TEXT_FORMAT(line.text, "%s", event->kind == EVENT_BURST ? "A firepot bursts." : "");
    }
    return line;
}

struct sentence words_for_report(const struct skirmish_game *game, int viewer, int side,
                                 const struct army_report *report)
{
    const struct army *army = &game->side[side].army;
    struct sentence line = capitalised(whose(game, viewer, side));
    const char *squad = report->squad == NOBODY ? "" : army->squads[report->squad].setup->name;
    if (report->kind == REPORT_PHASE && !army->intel.under_human)
        TEXT_APPEND(line.text, " plan moves on to: %.40s.", report->what);
    else if (report->kind == REPORT_TASK)
        TEXT_APPEND(line.text, " %.30s: %.60s.", squad, report->what);
    else if (report->kind == REPORT_JOIN)
        TEXT_APPEND(line.text, " %.20s leaves %.30s and joins %.30s.",
                    game->battle.units[report->unit].class->name, report->what, squad);
    else if (report->kind == REPORT_BREAK)
        TEXT_APPEND(line.text, " %.30s breaks and runs!", squad);
    else
        line.text[0] = '\0';
    return line;
}

struct sentence words_for_obstacle(const struct skirmish *battle, enum deed deed,
                                   enum obstacle obstacle)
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
    };
    static const char *const refusals[] = {
        [REFUSAL_FULL_CHARGE] = "it is fully charged",
        [REFUSAL_BLOCK_WAIT] = "it blocked last turn",
        [REFUSAL_NO_HEALS] = "it has no heals",
        [REFUSAL_UNHURT] = "nobody in reach is hurt",
        [REFUSAL_STUN_WAIT] = "its stun is not ready",
    };
    const struct unit *unit = &battle->units[battle->actor];
    const char *why = obstacle == OBSTACLE_FIGHTER
                          ? refusals[fighter_refusal(unit_rules(battle, unit, deed), &unit->fighter,
                                                     (enum action)deed, &(struct fighter){0})]
                          : obstacles[obstacle];
    struct sentence line;
    TEXT_FORMAT(line.text, "Cannot %s%s: %s.", deed_is_throw(deed) ? "throw " : "",
                deed_names[deed], why);
    return line;
}

static struct sentence words_for_blast(const struct skirmish *battle, struct cell from,
                                       struct cell aim)
{
    const struct unit *unit = &battle->units[battle->actor];
    const struct area blast = area_around(aim, BLAST_RADIUS);
    const int ours = skirmish_count_in(battle, unit->side, blast, false) + area_holds(blast, from) -
                     area_holds(blast, unit->at);
    struct sentence line;
    TEXT_FORMAT(line.text, "Bursts for %d next turn. In it now: %d of theirs, %d of yours.",
                unit->class->burn, skirmish_count_in(battle, !unit->side, blast, true), ours);
    return line;
}

static struct sentence words_for_action(const struct skirmish_game *game, struct cell from,
                                        const struct unit_command *command)
{
    const struct skirmish *battle = &game->battle;
    const struct unit *unit = &battle->units[battle->actor];
    const int id = unit_target(battle, battle->actor, from, command->aim);
    const struct unit *target = &battle->units[id];
    const struct outcome outcome =
        unit_foresee(battle, battle->actor, from, command->deed, command->aim);
    const struct sentence name = words_for_unit(game, unit->side, id);
    const int hp = target->fighter.hp, sheltered = unit_shelter(battle, target, from).percent;
    struct sentence line;
    if (outcome.effect == EFFECT_GUARDED)
        TEXT_FORMAT(line.text, "Wasted: %s is on guard this way.", name.text);
    else if (command->deed == DEED_HEAL)
        TEXT_FORMAT(line.text, "Heals %s by %d, to %d.", name.text, outcome.amount,
                    hp + outcome.amount);
    else if (command->deed == DEED_STUN)
        TEXT_FORMAT(line.text, "Costs %s its next turn%s.", name.text,
                    outcome.amount ? " and its charge" : "");
    else if (command->deed == DEED_DEBUFF)
        TEXT_FORMAT(line.text, "Weakens %s for %d turns.", name.text,
                    unit_rules(battle, unit, DEED_DEBUFF)->weak_turns);
    else if (outcome.amount >= hp)
        TEXT_FORMAT(line.text, "Hits %s for %d: it falls.", name.text, outcome.amount);
    else
        TEXT_FORMAT(line.text, "Hits %s for %d, to %d.", name.text, outcome.amount,
                    hp - outcome.amount);
    if (command->deed == DEED_ATTACK && outcome.effect == EFFECT_DONE && sheltered > 0 &&
        outcome.amount < hp)
        TEXT_APPEND(line.text, " Shelter %d%%.", sheltered);
    return line;
}

struct sentence words_for_command(const struct skirmish_game *game,
                                  const struct unit_command *command)
{
    static const char *const ways[] = {"north", "north-east", "east", "south-east",
                                       "south", "south-west", "west", "north-west"};
    const struct skirmish *battle = &game->battle;
    const struct cell from = path_end(&command->path, battle->units[battle->actor].at);
    const enum obstacle obstacle =
        unit_obstacle(battle, battle->actor, from, command->deed, command->aim);
    struct sentence line = {""};
    if (obstacle != OBSTACLE_NONE)
        return words_for_obstacle(battle, command->deed, obstacle);
    if (command->deed == DEED_FIREPOT)
        return words_for_blast(battle, from, command->aim);
    if (deed_is_action(command->deed) && deed_is_aimed(command->deed))
        return words_for_action(game, from, command);
    if (command->deed == DEED_BLOCK)
        TEXT_FORMAT(line.text, "Parries all from the %s and to either side of it.",
                    ways[cell_same(from, command->aim) ? battle->units[battle->actor].facing
                                                       : direction_towards(from, command->aim)]);
    else if (command->deed == DEED_SMOKE)
        TEXT_FORMAT(line.text, "Blocks sight, and spoils aim, for %d rounds.", SMOKE_ROUNDS);
    else if (command->deed == DEED_BOARD)
        TEXT_FORMAT(line.text, "Boards the %.20s.",
                    battle->vehicles[skirmish_vehicle_at(battle, command->aim)].class->name);
    else if (command->deed == DEED_LEAVE)
        TEXT_FORMAT(line.text, "Steps off here.");
    return line;
}

struct sentence words_for_objective(const struct scenario *scenario)
{
    const struct objective *objective = &scenario->setup.objective;
    const char *zone = objective->zone >= 0 ? scenario->setup.zones[objective->zone].name : NULL;
    struct sentence line;
    if (objective->mode == MODE_CAPTURE)
        TEXT_FORMAT(line.text, "Be first to %d points; each post that you hold scores one a round",
                    objective->points);
    else if (objective->mode == MODE_SURVIVE)
        TEXT_FORMAT(line.text, "Last %d rounds%s%.30s", objective->rounds,
                    zone ? ", and keep the " : "", zone ? zone : "");
    else if (objective->mode == MODE_CAPTAIN && zone)
        TEXT_FORMAT(line.text, "Bring your captain alive to the %.30s", zone);
    else if (objective->mode == MODE_CAPTAIN)
        TEXT_FORMAT(line.text, "Kill their captain, and keep your own alive");
    else
        TEXT_FORMAT(line.text, "Rout them: a side breaks once it is down to %d%% of its units",
                    objective->breaks_at);
    if (objective->mode == MODE_CAPTAIN && objective->rounds > 0)
        TEXT_APPEND(line.text, " by round %d", objective->rounds);
    TEXT_APPEND(line.text, ".");
    return line;
}

static int falls_to_break(const struct skirmish *battle, int side)
{
    const struct force *own = &battle->force[side];
    return max_int(0, own->standing - battle->setup->objective.breaks_at * own->count / 100);
}

static struct sentence captain_health(const struct skirmish *battle, int viewer, int side)
{
    const int id = battle->force[side].captain;
    struct sentence word = {"?"};
    if (id != NOBODY &&
        (viewer_sees(battle, viewer, id) || battle->units[id].presence == UNIT_FALLEN))
        TEXT_FORMAT(word.text, "%d hp", battle->units[id].fighter.hp);
    return word;
}

struct sentence words_for_progress(const struct skirmish_game *game, int viewer)
{
    const struct skirmish *battle = &game->battle;
    const struct objective *objective = &battle->setup->objective;
    const char *us = viewer == NOBODY ? side_name(game, 0) : "you",
               *them = viewer == NOBODY ? side_name(game, 1) : "they";
    const struct zone *zone = objective->zone >= 0 ? &battle->setup->zones[objective->zone] : NULL;
    struct sentence line;
    if (objective->mode == MODE_CAPTURE) {
        TEXT_FORMAT(line.text, "First to %d: %.9s %d, %.9s %d", objective->points, us,
                    battle->force[0].points, them, battle->force[1].points);
    } else if (objective->mode == MODE_SURVIVE) {
        TEXT_FORMAT(line.text, "Hold %s%.12s to the end of round %d", zone ? "the " : "out",
                    zone ? zone->name : "", objective->rounds);
    } else if (objective->mode == MODE_CAPTAIN && zone) {
        const struct cell at = battle->units[battle->force[0].captain].at;
        TEXT_FORMAT(line.text, "Captain to the %.12s: %d cells", zone->name,
                    cells_in(cell_distance(at, area_nearest(zone->area, at))));
    } else if (objective->mode == MODE_CAPTAIN) {
        TEXT_FORMAT(line.text, "Kill the captain: %.9s %s, %.9s %s", us,
                    captain_health(battle, viewer, 0).text, them,
                    captain_health(battle, viewer, 1).text);
    } else {
        if (viewer == NOBODY)
            TEXT_FORMAT(line.text, "Losses until it breaks: %.9s %d, %.9s %d", us,
                        falls_to_break(battle, 0), them, falls_to_break(battle, 1));
        else
            TEXT_FORMAT(line.text, "To break: %d more of theirs, or %d of yours",
                        falls_to_break(battle, 1), falls_to_break(battle, 0));
    }
    if (objective->mode == MODE_CAPTAIN && objective->rounds > 0)
        TEXT_APPEND(line.text, ", by round %d", objective->rounds);
    return line;
}

struct sentence words_for_ending(const struct skirmish_game *game, int viewer)
{
    const struct skirmish *battle = &game->battle;
    const struct objective *objective = &battle->setup->objective;
    const int loser = battle->verdict == VERDICT_SEAT_0;
    const char *zone = objective->zone >= 0 ? battle->setup->zones[objective->zone].name : "";
    const bool first_side = battle->ending == ENDING_HELD_OUT || battle->ending == ENDING_ESCORTED;
    struct sentence line = capitalised(whose(game, viewer, first_side ? 0 : loser));
    if (battle->verdict == VERDICT_DRAW && battle->ending != ENDING_ROUND_LIMIT &&
        battle->ending != ENDING_POINTS)
        TEXT_FORMAT(line.text, "Both sides lost at one stroke");
    else if (battle->ending == ENDING_BROKEN)
        TEXT_APPEND(line.text, " side broke, with %d of %d left", battle->force[loser].standing,
                    battle->force[loser].count);
    else if (battle->ending == ENDING_POINTS)
        TEXT_FORMAT(line.text, "The posts decided it, by %d points to %d", battle->force[0].points,
                    battle->force[1].points);
    else if (battle->ending == ENDING_HELD_OUT)
        TEXT_APPEND(line.text, " side held out");
    else if (battle->ending == ENDING_ZONE_LOST)
        TEXT_APPEND(line.text, " side lost the %.30s", zone);
    else if (battle->ending == ENDING_CAPTAIN_FELL)
        TEXT_APPEND(line.text, " captain fell");
    else if (battle->ending == ENDING_ESCORTED)
        TEXT_APPEND(line.text, " captain reached the %.30s", zone);
    else
        TEXT_FORMAT(line.text, "Time ran out");
    TEXT_APPEND(line.text, ", in round %d.", battle->round);
    return line;
}
