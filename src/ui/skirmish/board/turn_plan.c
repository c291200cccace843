#include "ui/skirmish/board/turn_plan.h"

#include "skirmish/errand.h"

enum { WAYS = ENCOUNTER_UNITS * DIRECTIONS, ANY_WAY = -1 };

void turn_plan_init(struct turn_plan *plan, const struct view *view)
{
    *plan = (struct turn_plan){.view = view};
    search_init(&plan->reach, view->map);
}

void turn_plan_free(struct turn_plan *plan)
{
    search_free(&plan->reach);
    free(plan->commands.all);
}

void turn_plan_begin(struct turn_plan *plan)
{
    plan->stand = plan->view->units[plan->view->actor].at;
    plan->command = (struct unit_command){.verb = VERB_WAIT, .aim = plan->stand};
    commands_list(&plan->commands, plan->view, &plan->reach);
}

static struct cell from_of(const struct view *view, const struct unit_command *command)
{
    return path_end(&command->path, view->units[view->actor].at);
}

static int target_of(const struct view *view, const struct unit_command *command)
{
    return verb_has_target(command->verb)
               ? unit_target(view, view->actor, from_of(view, command), command->aim)
               : NOBODY;
}

struct cell turn_plan_from(const struct turn_plan *plan)
{
    return from_of(plan->view, &plan->command);
}

int turn_plan_target(const struct turn_plan *plan)
{
    return target_of(plan->view, &plan->command);
}

/* Numbers the ways to use an action: by target and, for a push, by direction. */
static int way_of(const struct view *view, const struct unit_command *command)
{
    const bool pushes = command->verb == VERB_ATTACK && view->units[view->actor].class->push;
    return DIRECTIONS * max_int(target_of(view, command), 0) +
           (pushes ? (int)direction_towards(from_of(view, command), command->aim) : 0);
}

/* The player's own cell comes first; then one that is safe, where it is needed, and near. */
static int cost_of(const struct turn_plan *plan, const struct unit_command *command)
{
    enum { HARM = 8 * STEP };
    const struct view *view = plan->view;
    const struct cell from = from_of(view, command);
    if (cell_same(from, plan->stand))
        return -1;
    if (!unit_may_stand(view, view->actor, from))
        return INT_MAX;
    return HARM * view_aimed_damage(view, from) +
           errand_distance(errand_of(view, view->actor), from) + cell_distance(from, plan->stand);
}

static const struct unit_command *find(const struct turn_plan *plan, enum verb verb, int target,
                                       int way)
{
    const struct unit_command *best = NULL;
    for (int i = 0, least = INT_MAX; i < plan->commands.count; i++) {
        const struct unit_command *command = &plan->commands.all[i];
        if (command->verb != verb ||
            (target != NOBODY && target_of(plan->view, command) != target) ||
            (way != ANY_WAY && way_of(plan->view, command) != way))
            continue;
        const int cost = cost_of(plan, command);
        if (cost < least) {
            least = cost;
            best = command;
        }
    }
    return best;
}

bool turn_plan_can_stand(const struct turn_plan *plan, struct cell cell)
{
    return unit_path_to(plan->view, plan->view->actor, &plan->reach, cell, &(struct path){0});
}

bool turn_plan_stand(struct turn_plan *plan, struct cell cell)
{
    if (!turn_plan_can_stand(plan, cell))
        return false;
    plan->stand = cell;
    const struct unit_command *same =
        find(plan, plan->command.verb, turn_plan_target(plan), ANY_WAY);
    plan->command = same && cell_same(from_of(plan->view, same), cell)
                        ? *same
                        : *find(plan, VERB_WAIT, NOBODY, ANY_WAY);
    return true;
}

bool turn_plan_act(struct turn_plan *plan, enum verb verb, int target)
{
    const struct unit_command *command = find(plan, verb, target, ANY_WAY);
    if (command)
        plan->command = *command;
    return command;
}

bool turn_plan_cycle(struct turn_plan *plan, int step)
{
    const int present = way_of(plan->view, &plan->command);
    for (int i = 1; i < WAYS; i++) {
        const struct unit_command *command =
            find(plan, plan->command.verb, NOBODY, (present + WAYS + i * step) % WAYS);
        if (command) {
            plan->command = *command;
            return true;
        }
    }
    return false;
}
