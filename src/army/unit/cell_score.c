#include "army/unit/cell_score.h"

#include "army/unit/threat.h"
#include "army/unit/utility.h"

enum { KEPT_DISTANCE = 5, SHELTERING_ALLIES = 2, BEYOND_ITS_MOVE = 3 };

int cell_clearance(const struct scene *scene, struct cell cell)
{
    int least = KEPT_DISTANCE * STEP;
    for (int i = 0; i < scene->foe_count; i++)
        least = min_int(least, cell_distance(cell, scene->foes[i].unit->at));
    return least;
}

/* Returns a waypoint a little more than one move along the path. It stops where the path bends
 * back, since the cell nearest to a waypoint round a corner would be against the wall. */
static struct waypoint waypoint_towards(const struct scene *scene, struct cell to, bool shared,
                                        int slack)
{
    const struct map *map = scene->view->map;
    const struct cell from = scene->me->at;
    if (cell_same(map_walk_straight(map, from, to), to))
        return (struct waypoint){to, -slack};
    const struct path way = scene_route(scene, to, shared);
    struct path move = way;
    path_limit(&move, map, from, unit_budget(scene->view, scene->me));
    struct cell at = path_end(&move, from);
    for (int i = move.count;
         move.count > 0 && i < min_int(way.count, move.count + BEYOND_ITS_MOVE) &&
         direction_turned(way.step[i], 1 - (int)direction_towards(from, at)) <= 2;
         i++)
        at = cell_step(at, way.step[i]);
    return (struct waypoint){at, 0};
}

static int distance_via(struct waypoint waypoint, struct cell cell)
{
    return max_int(cell_distance(cell, waypoint.at) + waypoint.beyond, 0);
}

static void find_zones(const struct scene *scene, struct goals *goals)
{
    const struct view *view = scene->view;
    const int move = view_mount(view, scene->me)->move;
    goals->zone_count = 0;
    for (int i = 0; i < view->setup->zone_count; i++) {
        const struct area area = view->setup->zones[i].area;
        if (!setup_zone_matters(view->setup, i) ||
            !area_holds(area_grown(area, move), scene->me->at))
            continue;
        goals->zones[goals->zone_count] = area;
        goals->has_no_ally[goals->zone_count++] =
            view_count_in(view, view->side, area) == area_holds(area, scene->me->at);
    }
}

/* Returns the cell of the nearby ally that is nearest to the mean position of them all. */
static struct cell find_company(struct scene *scene)
{
    const struct melee *melee = threat_melee(scene);
    const int count = melee->ally_count;
    struct cell sum = {0, 0}, middle = scene->me->at;
    for (int i = 0; i < count; i++)
        sum = (struct cell){sum.x + melee->allies[i].at.x, sum.y + melee->allies[i].at.y};
    for (int i = 0, least = INT_MAX; i < count; i++) {
        const struct cell at = melee->allies[i].at;
        const int distance = cell_distance((struct cell){at.x * count, at.y * count}, sum);
        if (distance < least) {
            least = distance;
            middle = at;
        }
    }
    return middle;
}

static const struct goals *goals_of(struct scene *scene)
{
    struct goals *goals = &scene->goals;
    const struct duty *duty = scene->duty;
    if (scene->has_goals)
        return goals;
    scene->has_goals = true;
    goals->goal = waypoint_towards(scene, duty->goal, true, duty->slack);
    goals->post = duty->loose ? goals->goal : waypoint_towards(scene, duty->post, false, 0);
    goals->engaged = scene_foes_in_reach(scene) > 0;
    goals->company = find_company(scene);
    find_zones(scene, goals);
    return goals;
}

/* The part of a cell's score that comes from the unit's orders and the objective's zones. */
static double goal_score(struct scene *scene, const struct place_values *values, struct cell cell)
{
    if (values->goal == 0 && values->post == 0 && values->zone == 0 && values->lone == 0 &&
        values->company == 0)
        return 0;
    const struct goals *goals = goals_of(scene);
    double score = values->goal * distance_via(goals->goal, cell);
    if (!scene->duty->loose)
        score += values->post * distance_via(goals->post, cell);
    if (goals->engaged)
        score *= values->engaged;
    score += values->company * cell_distance(cell, goals->company);
    for (int i = 0; i < goals->zone_count; i++)
        if (area_holds(goals->zones[i], cell))
            score += STEP * (values->zone + values->lone * goals->has_no_ally[i]);
    return score;
}

/* Returns the loss that tells threaten to allies beside the cell, whom the unit would shelter. */
static double tell_loss_beside(const struct scene *scene, struct cell cell)
{
    double loss = 0;
    for (int i = 0; i < scene->foe_count; i++) {
        const int ally = view_tell(scene->view, scene->foes[i].id);
        if (ally != NOBODY && ally != scene->id &&
            cell_within(scene->view->units[ally].at, cell, 1))
            loss += utility_tell_loss(scene, scene->foes[i].id);
    }
    return loss;
}

/* A cell's score without the threat. It is summed in distance units, so that with whole weights
 * equal cells come out exactly equal. Terms with zero weight are not computed. */
static double base_score(struct scene *scene, const struct place_values *values, struct cell cell)
{
    double flat = values->cover * (map_terrain(scene->view->map, cell)->cover > 0);
    if (values->fire != 0)
        flat += values->fire * scene_in_blast(scene, cell);
    if (values->ally != 0 || values->enemy != 0) {
        const struct neighbours beside = scene_beside(scene, cell);
        flat += values->ally * min_int(beside.allies, SHELTERING_ALLIES) +
                values->enemy * beside.enemies;
    }
    if (values->stray != 0)
        flat += values->stray * !cell_is_allowed(scene, cell);
    if (scene->values->answer.shield != 0)
        flat += scene->values->answer.shield * tell_loss_beside(scene, cell);
    if (values->danger != 0)
        flat += values->danger * scene_danger(scene, cell);

    double sum = flat * STEP + goal_score(scene, values, cell);
    if (values->clearance != 0)
        sum += values->clearance * cell_clearance(scene, cell);
    if (!scene->duty->loose)
        sum += values->slot * cell_distance(cell, scene->duty->post);
    return sum / STEP;
}

double cell_score(struct scene *scene, const struct place_values *values, struct cell cell)
{
    const double base = base_score(scene, values, cell);
    if (values->threat == 0)
        return base;
    struct threat threat;
    threat_on(scene, cell, &threat);
    return base + values->threat * threat.loss;
}

const struct cell_value *cell_evaluate(struct scene *scene, int number)
{
    struct cell_value *value = &scene->cell_values[number];
    if (scene->is_valued[number])
        return value;
    const struct cell cell = scene_reach(scene)->settled[number];
    threat_on(scene, cell, &value->threat);
    value->score = base_score(scene, &scene->values->best, cell) +
                   scene->values->best.threat * value->threat.loss;
    scene->is_valued[number] = true;
    return value;
}
