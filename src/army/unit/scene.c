#include "army/unit/scene.h"

#include <assert.h>
#include <string.h>

const char *const alarm_names[] = {"fire", "sighting", "leader_fell", "struck"};
const char *const unit_state_names[] = {"ready", "moving", "fighting", "mounted", "routed"};
const char *const ban_names[] = {"fight", "pursue", "throw", "heal", "withdraw"};
const char *const order_names[] = {"move",   "attack", "hold",    "capture", "man",  "follow",
                                   "patrol", "search", "retreat", "regroup", "fetch"};

enum { FIGHTING_DISTANCE = 2, REAR_DISTANCE = 2 };

static bool is_nearer(struct foe a, struct foe b)
{
    return a.distance != b.distance ? a.distance < b.distance : a.id < b.id;
}

void scene_survey(struct scene *scene)
{
    const struct unit *units = scene->view->units;
    const struct id_list *enemies = &scene->clump->enemies;
    const struct cell at = units[scene->id].at;
    const int limit = clump_radius(scene->view) * STEP;
    int count = 0, near = 0;
    for (int i = 0; i < enemies->count; i++) {
        const int id = enemies->ids[i];
        const struct foe foe = {&units[id], id, cell_distance(at, units[id].at)};
        if (foe.distance > limit || foe.unit->presence != UNIT_ON_FIELD)
            continue;
        near++;
        if (count == SCENE_FOES && !is_nearer(foe, scene->foes[count - 1]))
            continue;
        int place = count < SCENE_FOES ? count++ : count - 1;
        for (; place > 0 && is_nearer(foe, scene->foes[place - 1]); place--)
            scene->foes[place] = scene->foes[place - 1];
        scene->foes[place] = foe;
    }
    scene->me = &units[scene->id];
    scene->foe_count = count;
    scene->foes_near = near;
    scene->flooded = scene->has_path_to_post = scene->has_attackers = scene->has_goals = false;
    scene->choices_made = 0;
}

enum unit_state scene_state(const struct scene *scene)
{
    if (scene->duty->routed)
        return STATE_ROUTED;
    if (scene->me->vehicle != NOBODY)
        return STATE_MOUNTED;
    const int range = max_int(FIGHTING_DISTANCE, scene->me->class->range[VERB_ATTACK]);
    if (scene->foe_count > 0 && cells_in(scene->foes[0].distance) <= range)
        return STATE_FIGHTING;
    return cell_within(scene->me->at, scene->duty->post, 1) ? STATE_READY : STATE_MOVING;
}

int scene_foes_in_reach(const struct scene *scene)
{
    /* Half a step more allows for a last step that is diagonal. */
    const int reach = unit_budget(scene->view, scene->me) +
                      unit_range(scene->view, scene->me, VERB_ATTACK) * STEP + STEP / 2;
    int count = 0;
    while (count < scene->foe_count && scene->foes[count].distance < reach)
        count++;
    return count;
}

bool scene_in_blast(const struct scene *scene, struct cell cell)
{
    const struct view *view = scene->view;
    for (const struct aim *aim = view->aims; aim < view->aims + view->aim_count; aim++)
        if (cell_within(aim->at, cell, AIM_MOST_CELLS) && aim_covers(aim, cell))
            return true;
    return false;
}

int scene_danger(const struct scene *scene, struct cell cell)
{
    int danger = 0;
    for (int i = 0; i < scene->foe_count; i++) {
        const struct unit *foe = scene->foes[i].unit;
        if (!foe->fighter.stunned && cell_within(foe->at, cell, unit_reach(scene->view, foe)))
            danger += unit_damage(scene->view, foe);
    }
    return danger;
}

struct neighbours scene_beside(const struct scene *scene, struct cell cell)
{
    const struct map *map = scene->view->map;
    const int side = scene->me->side;
    struct neighbours beside = {0, 0};
    for (int y = max_int(cell.y - 1, 0); y <= min_int(cell.y + 1, map->height - 1); y++) {
        for (int x = max_int(cell.x - 1, 0); x <= min_int(cell.x + 1, map->width - 1); x++) {
            const struct cell other = {x, y};
            const unsigned sides = scene->view->sides[map_index(map, other)];
            if (!sides || cell_same(other, cell) || cell_same(other, scene->me->at))
                continue;
            beside.allies += (int)(sides >> side & 1);
            beside.enemies += (int)(sides >> !side & 1);
        }
    }
    return beside;
}

const struct search *scene_reach(struct scene *scene)
{
    struct search *reach = &scene->pathfinder->reach;
    if (!scene->flooded) {
        unit_flood(scene->view, scene->id, reach);
        assert(reach->settled_count <= SCENE_CELLS);
        memset(scene->cached, CACHED_NOTHING, (size_t)reach->settled_count);
        scene->flooded = true;
    }
    return reach;
}

struct path scene_path_to(struct scene *scene, struct cell cell)
{
    struct path path;
    path.count = search_steps(scene_reach(scene), cell, path.step, PATH_MOST_STEPS);
    return path;
}

bool scene_has_room(const struct scene *scene, struct cell cell)
{
    return unit_may_stand(scene->view, scene->id, cell) &&
           (scene->clump->vehicles == 0 || cell_same(cell, scene->me->at) ||
            view_vehicle_at(scene->view, cell) == NOBODY);
}

/* No unit stops in a blast area, and units of the rear do not stop close to an enemy. */
static bool is_safe_stop(const struct scene *scene, struct cell cell)
{
    for (int i = 0; scene->me->class->role == ROLE_REAR && i < scene->foe_count; i++)
        if (cell_within(scene->foes[i].unit->at, cell, REAR_DISTANCE))
            return false;
    return scene_has_room(scene, cell) && !scene_in_blast(scene, cell);
}

/* Keeps the path's last step if it ends on a safe cell. Otherwise tries up to four other directions
 * for it, which must end nearer `heading_for` than the unit is now. If none will do, drops the last
 * step and returns false. */
static bool find_stop(const struct scene *scene, struct path *path, struct cell heading_for)
{
    enum { WAYS_TRIED = 5 };
    const struct cell from = scene->me->at;
    const enum direction ahead = path->step[--path->count];
    const struct cell before = path_end(path, from);
    for (int i = 0; i < WAYS_TRIED; i++) {
        const enum direction way = oriented_veer(scene_orientation(scene), ahead, i);
        const struct cell cell = cell_step(before, way);
        if (!map_has_exit(scene->view->map, before, way) ||
            (i > 0 && cell_distance(cell, heading_for) >= cell_distance(from, heading_for)) ||
            !is_safe_stop(scene, cell))
            continue;
        path->step[path->count++] = (uint8_t)way;
        if (unit_may_walk(scene->view, scene->id, path))
            return true;
        path->count--;
    }
    return false;
}

/* With no enemy near, two allies that meet head-on in a narrow place trade places. */
static bool should_trade(const struct scene *scene, const struct path *step)
{
    const struct view *view = scene->view;
    const struct cell at = scene->me->at, cell = path_end(step, at);
    return scene->foe_count == 0 && !cell_within(at, scene->duty->post, 1) &&
           unit_may_trade(view, scene->id, cell) &&
           unit_faces(&view->units[view_occupant(view, cell)], at) &&
           unit_may_walk(view, scene->id, step);
}

struct path scene_route(const struct scene *scene, struct cell to, bool shared)
{
    const struct cell from = scene->me->at;
    return shared ? pathfinder_shared(scene->pathfinder, scene_orientation(scene), from, to)
                  : pathfinder_alone(scene->pathfinder, scene_orientation(scene), from, to,
                                     view_enemy_cells(scene->view, scene->me->side));
}

struct path scene_walk(const struct scene *scene, struct cell to, bool shared)
{
    const struct view *view = scene->view;
    const struct cell from = scene->me->at;
    const int budget = unit_budget(view, scene->me);
    if (budget == 0 || cell_same(from, to))
        return (struct path){0};
    struct path path = scene_route(scene, to, shared);
    path_limit(&path, view->map, from, budget);

    const struct path first_step = {min_int(path.count, 1), {path.step[0]}};
    const struct cell heading_for = path_end(&path, from);
    while (path.count > 0)
        if (find_stop(scene, &path, heading_for))
            return path;
    return first_step.count > 0 && should_trade(scene, &first_step) ? first_step : path;
}

const struct path *scene_path_to_post(struct scene *scene)
{
    /* Units out of formation all have the same post, so they share a route. */
    if (!scene->has_path_to_post)
        scene->path_to_post = scene_walk(scene, scene->duty->post, scene->duty->loose);
    scene->has_path_to_post = true;
    return &scene->path_to_post;
}
