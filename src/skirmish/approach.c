#include "skirmish/approach.h"

/* Floods the scratch search from the goal, as far as the actor: no cell beyond it is any nearer. */
static void measure_from_goal(struct forecast *forecast, const struct unit *actor, struct cell goal)
{
    struct search *search = &forecast->scratch;
    struct overlay blocked = view_enemy_cells(forecast->view, actor->side);
    int cost = search_route(search, UNFLIPPED, actor->at, goal, blocked, NO_LIMIT);
    if (cost == NO_PATH) {
        blocked = (struct overlay){0};
        cost = search_route(search, UNFLIPPED, actor->at, goal, blocked, NO_LIMIT);
    }
    search_flood(search, UNFLIPPED, goal, blocked, cost);
}

struct approach approach_plan(struct forecast *forecast, struct cell to)
{
    const struct view *view = forecast->view;
    const struct unit *actor = &view->units[view->actor];
    struct approach approach = {.goal = map_nearest_joined(view->map, UNFLIPPED, actor->at, to)};
    measure_from_goal(forecast, actor, approach.goal);

    /* The cells are sorted nearest first, so a tie goes to the shorter walk. */
    int left = search_cost(&forecast->scratch, actor->at);
    for (int i = 0; i < forecast->reach.settled_count; i++) {
        const struct cell stand = forecast->reach.settled[i];
        const int cost = search_cost(&forecast->scratch, stand);
        if (cost < left && unit_may_stand(view, view->actor, stand) &&
            forecast_path(forecast, stand, &approach.path))
            left = cost;
    }
    if (approach.path.count > 0) {
        const int pace = view_mount(view, actor)->move * STEP;
        approach.turns = 1 + (left + pace - 1) / pace;
    }
    return approach;
}
