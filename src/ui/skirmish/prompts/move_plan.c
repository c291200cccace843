#include "ui/skirmish/prompts/move_plan.h"

#include "skirmish/risk.h"
#include "ui/skirmish/words/tells.h"

struct move_plan move_plan_begin(struct display *display, struct marches *marches)
{
    struct move_plan plan = {.marches = marches};
    struct sentence why;
    if (march_review(marches, &display->forecast, &plan.stretch, &why)) {
        plan.kind = MOVE_MARCHING;
        plan.command.path = plan.stretch.path;
    } else if (why.text[0]) {
        TEXT_FORMAT(plan.notice.text, "Halted: %.*s. g walks on.", CLIP(why.text, 100));
    }
    plan.made_for = end_of(display, &plan.command);
    display_set_cursor(display, plan.made_for);
    return plan;
}

/* Finds the attack on the enemy under the cursor, from the best cell for it. */
static bool find_strike(const struct display *display, struct unit_command *command)
{
    struct aims aims;
    forecast_aims(&display->forecast, VERB_ATTACK, &(struct path){0}, true, &aims);
    for (int i = 0; i < aims.count; i++) {
        if (cell_same(aims.command[i].aim, display->cursor)) {
            *command = aims.command[i];
            return true;
        }
    }
    return false;
}

void move_plan_follow(struct move_plan *plan, struct display *display)
{
    if (plan->pinned || cell_same(plan->made_for, display->cursor))
        return;
    plan->made_for = display->cursor;
    if (forecast_path(&display->forecast, display->cursor, &plan->command.path)) {
        plan->kind = MOVE_TO_CURSOR;
    } else if (find_strike(display, &plan->command)) {
        plan->kind = MOVE_TO_STRIKE;
    } else {
        plan->kind = MOVE_TOWARDS;
        plan->stretch = approach_plan(&display->forecast, display->cursor);
        plan->command.path = plan->stretch.path;
    }
}

void move_plan_drop(struct move_plan *plan, struct display *display)
{
    march_halt(plan->marches);
    *plan = (struct move_plan){.marches = plan->marches, .made_for = actor_of(display)->at};
    display_set_cursor(display, plan->made_for);
}

void move_plan_show_risk(struct display *display, struct cell cell)
{
    const struct view *view = display->viewpoint.view;
    const int most = risk_at(view, &display->forecast.scratch, cell);
    const int at_once = display->forecast.threat[map_index(view->map, cell)];
    const bool is_named = incoming_to(view, view->actor).count > 0;
    const int told = is_named ? forecast_tell_damage(&display->forecast, cell) : 0;
    struct sentence risk = {""};
    if (told > 0)
        TEXT_FORMAT(risk.text, " Risk: %d by tell, up to %d in all.", told, most);
    else if (is_named && most > 0)
        TEXT_FORMAT(risk.text, " Tell dodged; risk up to %d.", most);
    else if (is_named)
        TEXT_FORMAT(risk.text, " That dodges the tell.");
    else if (most > at_once)
        TEXT_FORMAT(risk.text, " Risk there: up to %d; %d if each acts once.", most, at_once);
    else if (most > 0)
        TEXT_FORMAT(risk.text, " Risk there: up to %d.", most);
    if (draw_width(display->line) + draw_width(risk.text) >= LEAST_COLUMNS)
        TEXT_FORMAT(risk.text, " Risk %d.", most);
    TEXT_APPEND(display->line, "%s", risk.text);
}

static void describe_walk(const struct move_plan *plan, struct display *display)
{
    const struct approach *stretch = &plan->stretch;
    const struct sentence place = landmarks_name(&display->landmarks, stretch->goal, "");
    if (stretch->path.count == 0) {
        TEXT_FORMAT(display->line, "It can get no nearer in this turn.");
        return;
    }
    TEXT_FORMAT(display->line, "%s%s%s",
                plan->kind == MOVE_MARCHING ? "Walks on" : "Goes as far as it can",
                place.text[0] ? " towards " : "", place.text);
    if (stretch->turns > 1)
        TEXT_APPEND(display->line, ": about %d turns", stretch->turns);
    TEXT_APPEND(display->line, ".");
}

void move_plan_show(const struct move_plan *plan, struct display *display)
{
    const struct view *view = display->viewpoint.view;
    const struct cell end = end_of(display, &plan->command);
    display->marks = (struct map_marks){
        .reach = true, .plan = plan->command, .planned_move_is_made = plan->pinned};
    if (plan->pinned)
        TEXT_FORMAT(display->line, "%s",
                    keyed("Act, or {Enter} to look about first; {Esc} takes it back."));
    else if (plan->kind == MOVE_TO_STRIKE)
        TEXT_FORMAT(display->line, "%s twice: %s", keyed("{Enter}"),
                    words_for_command(&display->viewpoint, &plan->command).text);
    else if (plan->kind != MOVE_TO_CURSOR)
        describe_walk(plan, display);
    else if (plan->command.path.count > 0)
        TEXT_FORMAT(display->line, "%s, then act.",
                    unit_may_stand(view, view->actor, end) ? "Move here" : "Trade places");
    else
        return;
    move_plan_show_risk(display, end);
}

bool move_plan_submit(struct move_plan *plan, struct display *display,
                      const struct unit_command *command)
{
    if (!skirmish_game_submit(display->game, command))
        return false;
    const bool walks = plan->kind == MOVE_TOWARDS || plan->kind == MOVE_MARCHING;
    if (display->viewpoint.view->has_moved && !verb_is_hostile(command->verb))
        return true;
    if (walks && !verb_is_hostile(command->verb) &&
        cell_same(end_of(display, command), end_of(display, &plan->command)))
        march_take(plan->marches, &display->forecast, &plan->stretch);
    else
        march_halt(plan->marches);
    return true;
}
