/* The verb that ends a unit's turn: choosing its target, with a preview of the result. */
#include "ui/skirmish/prompts/move_plan.h"
#include "ui/skirmish/words/tells.h"

struct aiming {
    struct unit_command command;
    struct aims aims;
};

static bool preview_verb(struct display *display, void *context)
{
    struct aiming *aiming = context;
    struct unit_command *command = &aiming->command;
    command->aim = display->cursor;
    for (int i = 0; !verb_is_throw(command->verb) && i < aiming->aims.count; i++)
        if (cell_same(aiming->aims.command[i].aim, display->cursor))
            command->path = aiming->aims.command[i].path;
    display->marks =
        (struct map_marks){.plan = *command, .planned_move_is_made = true, .aims = &aiming->aims};
    if (verb_is_throw(command->verb))
        display->marks.area = area_around(display->cursor, BLAST_RADIUS);
    TEXT_FORMAT(display->line, "%s", words_for_command(&display->viewpoint, command).text);
    move_plan_show_risk(display, end_of(display, command));
    return unit_may_do(display->viewpoint.view, command);
}

/* Scores an enemy for a guard to face: by its damage if its tell names the actor or a neighbour,
 * and otherwise by nearness. */
static int facing_priority(const struct view *view, int foe, struct cell from)
{
    const int named = tell_shown(view, foe);
    const struct unit *unit = &view->units[foe];
    return named != NOBODY && (named == view->actor || cell_within(view->units[named].at, from, 1))
               ? unit_damage(view, unit)
               : -cell_distance(from, unit->at);
}

static struct cell first_facing(const struct display *display, struct cell from)
{
    const struct view *view = display->viewpoint.view;
    enum direction way = actor_of(display)->facing;
    for (int id = 0, most = INT_MIN; id < view->setup->unit_count; id++) {
        const struct unit *unit = &view->units[id];
        if (unit->side != display_side(display) && unit->presence == UNIT_ON_FIELD &&
            facing_priority(view, id, from) > most) {
            most = facing_priority(view, id, from);
            way = direction_towards(from, unit->at);
        }
    }
    return cell_step(from, way);
}

static bool is_aimed_freely(enum verb verb)
{
    return verb == VERB_BLOCK || verb_is_throw(verb);
}

/* Returns the move that precedes the verb. A cursor out of reach is taken as a target and not as a
 * walk, so there is then no move before an aimed verb, or a guard that faces a unit. */
static struct path path_before(const struct display *display, const struct move_plan *plan,
                               enum verb verb)
{
    const bool is_at_target =
        verb_is_aimed(verb) ||
        (verb == VERB_BLOCK && display_map_unit_at(display, display->cursor) != NOBODY);
    return is_at_target && !plan->pinned && plan->kind != MOVE_TO_CURSOR ? (struct path){0}
                                                                         : plan->command.path;
}

/* Lists the verb's targets. With no move planned, each target gets a move of its own. */
static void find_aims(const struct display *display, const struct move_plan *plan, enum verb verb,
                      struct aims *aims)
{
    const struct path path = path_before(display, plan, verb);
    aims->count = 0;
    if (verb != VERB_BLOCK)
        forecast_aims(&display->forecast, verb, &path, !verb_is_throw(verb) && path.count == 0,
                      aims);
}

bool verb_is_available(const struct display *display, const struct move_plan *plan, enum verb verb)
{
    if (unit_readiness(display->viewpoint.view, actor_of(display), verb) != OBSTACLE_NONE)
        return false;
    if (!verb_is_aimed(verb) || verb_is_throw(verb))
        return true;
    struct aims aims;
    find_aims(display, plan, verb, &aims);
    return aims.count > 0;
}

static bool choose_aim(struct ui *ui, struct display *display, struct aiming *aiming, int key)
{
    const enum verb verb = aiming->command.verb;
    struct cell stops[MOST_AIMS] = {first_facing(display, end_of(display, &aiming->command))};
    /* With nobody to throw at, the aim starts clear of the thrower. */
    for (int i = 0; verb_is_throw(verb) && i <= BLAST_RADIUS + 1; i++)
        stops[0] = cell_step(stops[0], actor_of(display)->facing);
    for (int i = 0; i < aiming->aims.count; i++)
        stops[i] = aiming->aims.command[i].aim;
    char title[60];
    TEXT_FORMAT(title, verb == VERB_BLOCK ? "Face the %s which way?" : "Aim the %s",
                verb_names[verb]);
    if (verb == VERB_BOARD || verb == VERB_LEAVE)
        TEXT_FORMAT(title, "%s", verb == VERB_BOARD ? "Board which?" : "Step off where?");
    return prompt_cell(ui, display,
                       &(struct cell_prompt){title, stops, max_int(aiming->aims.count, 1),
                                             is_aimed_freely(verb) ? CURSOR_NEAR : CURSOR_STOPS,
                                             key, preview_verb, aiming}) == REPLY_CHOSEN;
}

bool prompt_verb(struct ui *ui, struct display *display, struct move_plan *plan, enum verb verb,
                 int key)
{
    const struct view *view = display->viewpoint.view;
    if (!verb_is_available(display, plan, verb)) {
        const enum obstacle obstacle = unit_readiness(view, actor_of(display), verb);
        plan->notice = words_for_obstacle(view, verb,
                                          obstacle != OBSTACLE_NONE ? obstacle
                                          : verb == VERB_HEAL       ? OBSTACLE_FIGHTER
                                                                    : OBSTACLE_NO_TARGET);
        return false;
    }
    const struct squad *squad = army_squad_of(display->viewpoint.army[view->side], view->actor);
    /* The unit faces its formation's front, except that the player chooses a guard's facing. */
    struct aiming aiming = {.command = {path_before(display, plan, verb), verb,
                                        .faces_front = !squad->intent.loose && verb != VERB_BLOCK,
                                        .front = squad->formation.facing}};
    aiming.command.aim = end_of(display, &aiming.command);
    if (verb != VERB_WAIT && verb != VERB_CHARGE) {
        find_aims(display, plan, verb, &aiming.aims);
        if (!choose_aim(ui, display, &aiming, key))
            return false;
    }
    return move_plan_submit(plan, display, &aiming.command);
}
