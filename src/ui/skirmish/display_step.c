/*
 * Animating a step. A round has a fixed time, shared among its turns however many units there are.
 * So that no turn has to wait, a popup stays on the map through the turns that follow.
 */
#include "ui/skirmish/display.h"

enum { LONGEST_TURN = 260, BEATS = 6 /* in the busiest turn */ };

static int count_in_view(const struct view *view)
{
    int count = 0;
    for (int id = 0; id < view->setup->unit_count; id++)
        count += unit_is_present(&view->units[id]);
    return count;
}

static void age_popups(struct animation *animation, int milliseconds)
{
    int kept = 0;
    for (int i = 0; i < animation->count; i++) {
        animation->popups[i].age += max_int(milliseconds, 1);
        if (animation->popups[i].age < POPUP_MILLISECONDS)
            animation->popups[kept++] = animation->popups[i];
    }
    animation->count = kept;
}

/* Shows one frame of a motion, for `beats` sixths of a turn's time. */
static void beat(struct ui *ui, struct display *display, enum motion motion, int part, int parts,
                 int beats)
{
    const int turn = min_int(LONGEST_TURN, display->round_milliseconds /
                                               max_int(count_in_view(display->viewpoint.view), 1));
    struct animation *animation = &display->animation;
    if (display->skipping)
        return;
    animation->motion = motion;
    animation->part = part;
    animation->parts = parts;
    display_draw(ui, display);
    display->skipping = !terminal_frame(ui, turn * beats / BEATS);
    animation->motion = MOTION_NONE;
    age_popups(animation, turn * beats / BEATS);
}

static bool has_room_for_popup(const struct display *display, struct cell cell)
{
    for (int i = 0; i < display->animation.count; i++)
        if (cell_same(display->animation.popups[i].floats_at, cell))
            return false;
    return display_map_tile(display, cell).width > 0 &&
           display_map_unit_at(display, cell) == NOBODY;
}

static void add_popup(struct display *display, enum popup_kind kind, int unit, int amount,
                      struct cell at)
{
    static const enum direction ways[] = {NORTH, NORTH_EAST, NORTH_WEST, SOUTH,
                                          EAST,  WEST,       SOUTH_EAST, SOUTH_WEST};
    struct animation *animation = &display->animation;
    struct popup popup = {kind, unit, amount, at, .floats_at = at};
    for (int i = COUNT_OF(ways) - 1; kind != POPUP_FALL && i >= 0; i--)
        if (has_room_for_popup(display, cell_step(at, ways[i])))
            popup.floats_at = cell_step(at, ways[i]);
    if (animation->count < MOST_POPUPS)
        animation->popups[animation->count++] = popup;
}

/* Makes the map show the result of the current event. */
static void land(struct animation *animation)
{
    animation->coming_count -= (int)(animation->event + 1 - animation->coming);
    animation->coming = animation->event + 1;
}

static enum popup_kind popup_of(const struct event *event)
{
    return event->outcome.result == TURN_GUARDED ? POPUP_PARRY
           : event->verb == VERB_STUN            ? POPUP_STUN
           : event->verb == VERB_DEBUFF          ? POPUP_WEAK
           : event->verb == VERB_HEAL            ? POPUP_HEAL
                                                 : POPUP_HARM;
}

static void show_verb(struct ui *ui, struct display *display, const struct event *event)
{
    enum { FLIGHT_PARTS = 3 };
    if (!verb_is_aimed(event->verb) || event->verb >= VERB_BOARD) {
        beat(ui, display, MOTION_VERB, 0, 1, 1);
        return;
    }
    for (int part = 1; part < FLIGHT_PARTS && !cell_within(event->from, event->to, 1); part++)
        beat(ui, display, MOTION_FLIGHT, part, FLIGHT_PARTS, 1);
    land(&display->animation);
    if (!verb_is_throw(event->verb))
        add_popup(display, popup_of(event), event->target, event->outcome.amount,
                  event->intercepted ? display->viewpoint.view->units[event->target].at
                                     : event->to);
    beat(ui, display, MOTION_VERB, 0, 1, 3);
}

static void play_out(struct ui *ui, struct display *display, const struct event *event)
{
    enum { BURST_PARTS = 3 };
    if (event->kind == EVENT_MOVE) {
        beat(ui, display, MOTION_WALK, 1, 2, 1);
    } else if (event->kind == EVENT_VERB && event->verb != VERB_WAIT) {
        show_verb(ui, display, event);
    } else if (event->kind == EVENT_BURST) {
        for (int part = 0; part < BURST_PARTS; part++)
            beat(ui, display, MOTION_BURST, part, BURST_PARTS, BEATS / BURST_PARTS);
    } else if (event->kind == EVENT_BURN || event->kind == EVENT_FALL) {
        const bool falls = event->kind == EVENT_FALL;
        land(&display->animation);
        add_popup(display, falls ? POPUP_FALL : POPUP_HARM, event->unit, event->outcome.amount,
                  event->to);
        beat(ui, display, MOTION_VERB, 0, 1, falls ? 3 : 1);
    }
}

/* A spectator may follow every turn. A player's view pans once a round, to the first attack. */
static void aim_camera(struct display *display, const struct event *event)
{
    const bool is_blow = event->kind == EVENT_BURST || event->verb == VERB_ATTACK;
    if (display->follows && (event->kind == EVENT_VERB || is_blow)) {
        display->cursor = event->from;
        if (!area_holds(area_grown(display_map_window(display), -1), event->from))
            display->focus = event->from;
    } else if (is_blow && display_side(display) != NOBODY && !display->has_panned) {
        display->has_panned = true;
        display->focus = event->to;
    }
}

static void show_event(struct ui *ui, struct display *display, const struct event *event)
{
    const struct view *view = display->viewpoint.view;
    /* An unseen unit is always an enemy. */
    const int side = event->unit == NOBODY ? !view->side : view->units[event->unit].side;
    log_add(&display->log, view->round,
            event->kind == EVENT_FALL && side == view->side ? STYLE_HARM
            : event->kind != EVENT_VERB                     ? STYLE_STRONG
                                                            : style_of_side(side),
            words_for_event(&display->viewpoint, event).text);
    if (event->verb == VERB_ATTACK && event->outcome.result == TURN_DONE)
        display->harm[!side] += event->outcome.amount;
    display->harm[side] += event->kind == EVENT_BURN ? event->outcome.amount : 0;
    display->falls[side] += event->kind == EVENT_FALL;
    if (event->kind == EVENT_FALL && view->units[event->unit].class->given_name)
        display->last_fallen[side] = event->unit;
    display->has_panned = display->has_panned && event->kind != EVENT_ROUND;

    aim_camera(display, event);
    const struct area window = display_map_window(display);
    const bool in_view = area_holds(window, event->from) || area_holds(window, event->to) ||
                         !area_holds(window, display->focus);
    display->animation.event = event;
    if (!display->skipping && in_view)
        play_out(ui, display, event);
    land(&display->animation);
}

void display_log_reports(struct display *display, int side, int first)
{
    const struct viewpoint *viewpoint = &display->viewpoint;
    const struct army *army = viewpoint->army[side];
    for (int i = first; army && i < army->reports.count; i++) {
        const struct army_report *report = &army->reports.items[i];
        log_add(&display->log, viewpoint->view->round,
                report->kind == REPORT_HINDRANCE ? STYLE_ENERGY : STYLE_PLAIN,
                words_for_report(viewpoint, side, report).text);
    }
}

void display_show_step(struct ui *ui, struct display *display)
{
    const struct view *view = display->viewpoint.view;
    display->skipping = display->skipping || ui->settings.speed == SPEED_OFF;
    display->animation.coming = view->events;
    display->animation.coming_count = view->event_count;
    for (int i = 0; i < view->event_count; i++)
        show_event(ui, display, &view->events[i]);
    if (display->skipping)
        display->animation.count = 0;
    for (int side = 0; side < SIDES; side++)
        display_log_reports(display, side, 0);
    display_log_tells(display);
    if (skirmish_game_forfeiter(display->game))
        log_forfeit(ui, &display->log, view->round, skirmish_game_forfeiter(display->game));
}
