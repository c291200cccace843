/* How a unit looks at this moment of the animation. */
#include <ctype.h>

#include "ui/skirmish/display.h"
#include "ui/skirmish/words/tells.h"

struct cell display_cell_of(const struct display *display, int id)
{
    const struct view *view = display->viewpoint.view;
    const struct animation *animation = &display->animation;
    if (animation->motion == MOTION_WALK && id == animation->event->unit) {
        struct path walked = animation->event->path;
        walked.count = walked.count * animation->part / animation->parts;
        return path_end(&walked, animation->event->from);
    }
    return id == view->actor && display->marks.planned_move_is_made
               ? path_end(&display->marks.plan.path, view->units[id].at)
               : view->units[id].at;
}

bool display_is_in_blast(const struct view *view, struct cell cell)
{
    for (int i = 0; i < view->aim_count; i++)
        if (aim_covers(&view->aims[i], cell))
            return true;
    return false;
}

/* Returns the health that the unit loses in the events not yet shown. */
static int harm_to_come(const struct animation *animation, int id)
{
    int harm = 0;
    for (int i = 0; i < animation->coming_count; i++) {
        const struct event *event = &animation->coming[i];
        const bool lands =
            event->kind == EVENT_VERB && event->target == id && event->outcome.result == TURN_DONE;
        if ((lands && event->verb == VERB_ATTACK) ||
            (event->kind == EVENT_BURN && event->unit == id))
            harm += event->outcome.amount;
        else if (lands && event->verb == VERB_HEAL)
            harm -= event->outcome.amount;
    }
    return harm;
}

bool display_is_acting(const struct display *display, int id)
{
    const struct animation *animation = &display->animation;
    if (animation->motion != MOTION_NONE)
        return animation->motion != MOTION_BURST && animation->event->unit == id &&
               animation->event->kind != EVENT_FALL && animation->event->kind != EVENT_BURN;
    return id == display->viewpoint.view->actor;
}

struct token display_token(const struct display *display, int id)
{
    const struct view *view = display->viewpoint.view;
    const struct unit *unit = &view->units[id];
    const bool stands = unit->presence == UNIT_ON_FIELD, crews = stands && unit->vehicle != NOBODY;
    const char sign = (crews ? view_mount(view, unit) : unit->class)->sign;
    const struct squad *squad = unit->side == 0 && unit_is_present(unit)
                                    ? army_squad_of(display->viewpoint.army[0], id)
                                    : NULL;
    const int target = tell_shown(view, id);
    struct token token = {
        .sign = (char)(unit->side                               ? sign
                       : id == view->force[0].captain && !crews ? '@'
                                                                : toupper((unsigned char)sign)),
        .squad = (char)(!squad              ? 0
                        : squad->number < 9 ? '1' + squad->number
                                            : '+'),
        .side = unit->side,
        .hp = unit->fighter.hp + harm_to_come(&display->animation, id),
        .max_hp = unit->fighter.max_hp,
        .has = {[BADGE_BLAST] = stands && display_is_in_blast(view, display_cell_of(display, id)),
                [BADGE_TELL] = target != NOBODY,
                [BADGE_TARGET] = incoming_to(view, id).count > 0,
                [BADGE_STUN] = unit->fighter.stunned,
                [BADGE_GUARD] = unit->guarding,
                [BADGE_CHARGE] = unit->fighter.charge > 0},
        .facing = unit->facing,
        .in_rank = stands && unit_is_in_rank(view, unit),
        .highlight = display_is_acting(display, id) ? HIGHLIGHT_ACTOR : HIGHLIGHT_NONE};
    if (target != NOBODY)
        token.tells_towards = direction_towards(unit->at, display_cell_of(display, target));
    return token;
}
