/* The deed that ends a unit's turn: choosing its aim, with what it would do. */
#include "ui/skirmish/prompts/move_plan.h"
#include "ui/skirmish/words/tells.h"

struct aiming {
    struct unit_command command;
    struct aims aims;
};

static bool preview_deed(struct display *display, void *context)
{
    struct aiming *aiming = context;
    struct unit_command *command = &aiming->command;
    command->aim = display->cursor;
    for (int i = 0; !deed_is_throw(command->deed) && i < aiming->aims.count; i++)
        if (cell_same(aiming->aims.command[i].aim, display->cursor))
            command->path = aiming->aims.command[i].path;
    display->marks =
        (struct map_marks){.plan = *command, .planned_move_is_made = true, .aims = &aiming->aims};
    if (deed_is_throw(command->deed))
        display->marks.area = area_around(display->cursor, BLAST_RADIUS);
    TEXT_FORMAT(display->line, "%s", words_for_command(&display->vantage, command).text);
    move_plan_show_risk(display, end_of(display, command));
    return unit_may_do(display->vantage.view, command);
}

/* How loudly an enemy asks to be faced: by its tell on this unit or on one beside it, or failing
 * that by its nearness. */
static int claim_of(const struct view *view, int foe, struct cell from)
{
    const int named = tell_shown(view, foe);
    const struct unit *unit = &view->units[foe];
    return named != NOBODY && (named == view->actor || cell_within(view->units[named].at, from, 1))
               ? unit_damage(view, unit)
               : -cell_distance(from, unit->at);
}

static struct cell first_facing(const struct display *display, struct cell from)
{
    const struct view *view = display->vantage.view;
    enum direction way = actor_of(display)->facing;
    for (int id = 0, most = INT_MIN; id < view->setup->unit_count; id++) {
        const struct unit *unit = &view->units[id];
        if (unit->side != display_side(display) && unit->presence == UNIT_ON_FIELD &&
            claim_of(view, id, from) > most) {
            most = claim_of(view, id, from);
            way = direction_towards(from, unit->at);
        }
    }
    return cell_step(from, way);
}

static bool is_aimed_freely(enum deed deed)
{
    return deed == DEED_BLOCK || deed_is_throw(deed);
}

/* A cursor that is out of reach points at a target more than it asks for a walk; so a deed that has
 * one, or a guard that is to face it, leaves that move out. */
static struct path path_before(const struct display *display, const struct move_plan *plan,
                               enum deed deed)
{
    const bool is_at_target =
        deed_is_aimed(deed) ||
        (deed == DEED_BLOCK && display_map_unit_at(display, display->cursor) != NOBODY);
    return is_at_target && !plan->pinned && plan->kind != MOVE_TO_CURSOR ? (struct path){0}
                                                                         : plan->command.path;
}

/* With no move chosen, a deed with a target finds its own cell to be done from. */
static void find_aims(const struct display *display, const struct move_plan *plan, enum deed deed,
                      struct aims *aims)
{
    const struct path path = path_before(display, plan, deed);
    aims->count = 0;
    if (deed != DEED_BLOCK)
        forecast_aims(&display->forecast, deed, &path, !deed_is_throw(deed) && path.count == 0,
                      aims);
}

bool deed_is_at_hand(const struct display *display, const struct move_plan *plan, enum deed deed)
{
    if (unit_readiness(display->vantage.view, actor_of(display), deed) != OBSTACLE_NONE)
        return false;
    if (!deed_is_aimed(deed) || deed_is_throw(deed))
        return true;
    struct aims aims;
    find_aims(display, plan, deed, &aims);
    return aims.count > 0;
}

static bool choose_aim(struct ui *ui, struct display *display, struct aiming *aiming, int key)
{
    const enum deed deed = aiming->command.deed;
    struct cell stops[MOST_AIMS] = {first_facing(display, end_of(display, &aiming->command))};
    /* With nobody to throw at, the aim starts clear of the thrower. */
    for (int i = 0; deed_is_throw(deed) && i <= BLAST_RADIUS + 1; i++)
        stops[0] = cell_step(stops[0], actor_of(display)->facing);
    for (int i = 0; i < aiming->aims.count; i++)
        stops[i] = aiming->aims.command[i].aim;
    char title[60];
    TEXT_FORMAT(title, deed == DEED_BLOCK ? "Face the %s which way?" : "Aim the %s",
                deed_names[deed]);
    if (deed == DEED_BOARD || deed == DEED_LEAVE)
        TEXT_FORMAT(title, "%s", deed == DEED_BOARD ? "Board which?" : "Step off where?");
    return prompt_cell(ui, display,
                       &(struct cell_prompt){title, stops, max_int(aiming->aims.count, 1),
                                             is_aimed_freely(deed) ? ROAMS_NEAR : ROAMS_STOPS, key,
                                             preview_deed, aiming}) == REPLY_CHOSEN;
}

bool prompt_deed(struct ui *ui, struct display *display, struct move_plan *plan, enum deed deed,
                 int key)
{
    const struct view *view = display->vantage.view;
    if (!deed_is_at_hand(display, plan, deed)) {
        const enum obstacle obstacle = unit_readiness(view, actor_of(display), deed);
        plan->notice = words_for_obstacle(view, deed,
                                          obstacle != OBSTACLE_NONE ? obstacle
                                          : deed == DEED_HEAL       ? OBSTACLE_FIGHTER
                                                                    : OBSTACLE_NO_TARGET);
        return false;
    }
    const struct squad *squad = army_squad_of(display->vantage.army[view->side], view->actor);
    /* It keeps its rank like the rest of its squad; the player says which way a guard faces. */
    struct aiming aiming = {.command = {path_before(display, plan, deed), deed,
                                        .dresses = !squad->intent.loose && deed != DEED_BLOCK,
                                        .front = squad->formation.facing}};
    aiming.command.aim = end_of(display, &aiming.command);
    if (deed != DEED_WAIT && deed != DEED_CHARGE) {
        find_aims(display, plan, deed, &aiming.aims);
        if (!choose_aim(ui, display, &aiming, key))
            return false;
    }
    return move_plan_submit(plan, display, &aiming.command);
}
