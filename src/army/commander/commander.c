#include "army/commander/commander.h"

#include "army/commander/allocator.h"
#include "army/squad/control.h"

enum { CROWDING_COST = 10 * STEP };

static void reassign(struct commander *commander)
{
    struct task_tree *tree = &commander->tree;
    int task_of[MOST_SQUADS];
    allocate_squads(tree, task_of);
    for (int i = 0; i < tree->tree_spec->squad_count; i++) {
        if (task_of[i] != tree->task_of[i] && task_of[i] != NO_TASK) {
            const struct squad_task *task = &tree->tree_spec->tasks[task_of[i]];
            struct order order = task->order;
            order.shape = order.shape ? order.shape : tree->tree_spec->squads[i].shape;
            reports_add(commander->reports, REPORT_TASK, i, NOBODY, task->name);
            squad_take_order(&commander->squads[i], &order);
        }
        tree->task_of[i] = task_of[i];
    }
    commander->must_reassign = false;
}

/* Whether a squad should go to a zone: to capture it, clear it, or bring the captain there. */
static bool is_wanted(const struct squad *squad, int zone)
{
    const struct view *view = squad->intel->view;
    const struct setup *setup = view->setup;
    const bool is_contested = view_count_in(view, !view->side, setup->zones[zone].area) > 0;
    if (setup->objective.mode == MODE_CAPTURE)
        return setup->zones[zone].scores && (view->holder[zone] != view->side || is_contested);
    if (zone != setup->objective.zone)
        return false;
    if (setup->objective.mode == MODE_SURVIVE)
        return view->side == 1 || is_contested;
    return view->side == 0 && intel_captain(squad->intel) &&
           squad_has_unit(squad, view->force[0].captain);
}

/* Returns the nearest wanted zone, or -1. Each squad already sent to a zone adds to its cost. */
static int choose_objective(const struct commander *commander, const struct squad *squad)
{
    const struct setup *setup = squad->intel->view->setup;
    int best = -1;
    for (int zone = 0, least = INT_MAX, first = 0; zone < setup->zone_count; zone++) {
        if (!is_wanted(squad, zone) || squad->intel->runner[zone] != NOBODY)
            continue;
        if (zone == squad->order.zone)
            return zone;
        const struct cell centre = intel_centre(squad->intel, setup->zones[zone].area);
        /* The zones are not listed symmetrically for the two sides, so ties go by position. */
        const int place = intel_place_in_order(squad->intel, centre);
        int cost = cell_distance(squad->middle, centre);
        for (int i = 0; i < commander->tree.tree_spec->squad_count; i++)
            cost += CROWDING_COST * (commander->squads[i].formation.count > 0 &&
                                     commander->squads[i].order.zone == zone);
        if (cost < least || (cost == least && place < first)) {
            least = cost;
            first = place;
            best = zone;
        }
    }
    return best;
}

/* Sends a squad that has no task to an objective zone, or else gives it the root task's order. */
static void seek_objective(struct commander *commander, struct squad *squad)
{
    struct order order = commander->tree.tree_spec->tasks[ROOT_TASK].order;
    order.zone = choose_objective(commander, squad);
    if (order.zone == squad->order.zone)
        return;
    if (order.zone >= 0) {
        order.kind = ORDER_CAPTURE;
        order.place = squad->intel->view->setup->zones[order.zone].area;
    }
    squad_take_order(squad, &order);
}

void commander_review(struct commander *commander)
{
    struct task_tree *tree = &commander->tree;
    if (commander->uses_tree && task_tree_review_phase(tree))
        reports_add(commander->reports, REPORT_PHASE, NOBODY, NOBODY,
                    tree->tree_spec->phases[tree->phase].name);
    if (commander->uses_tree && task_tree_review_tasks(tree))
        commander->must_reassign = true;
    /* A squad that has broken gives up its task, and needs another once it rallies. */
    for (int i = 0; i < tree->tree_spec->squad_count; i++)
        if (commander->squads[i].broken_until >= 0)
            commander->must_reassign = true;
    if (commander->must_reassign && !tree->intel->under_human)
        reassign(commander);
    for (int i = 0; commander->uses_tree && i < tree->tree_spec->squad_count; i++)
        if (tree->task_of[i] == ROOT_TASK && !tree->intel->under_human)
            seek_objective(commander, &commander->squads[i]);
}
