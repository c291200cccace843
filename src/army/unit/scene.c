#include "army/unit/scene.h"

#include <assert.h>
#include <string.h>

const char *const alarm_names[] = {"fire", "sighting", "leader_fell", "struck"};
const char *const unit_state_names[] = {"ready", "moving", "fighting", "mounted", "routed"};
const char *const ban_names[] = {"fight", "pursue", "throw", "heal", "withdraw"};
const char *const order_names[] = {"move",   "attack", "hold",    "capture", "man",  "follow",
                                   "patrol", "search", "retreat", "regroup", "fetch"};

enum { FIGHTING_DISTANCE = 2, REAR_DISTANCE = 2 };

int scene_find_nearest(const struct scene *scene, const struct id_list *units, int limit,
                       struct foe *list, int room)
{
    /* A key orders by distance and then by id. In a crowd most units are farther than all that are
     * kept, so that is the only test which takes a branch. The index puts a unit that is not on the
     * field far off the map, and so beyond any limit. */
    const struct unit *all = scene->view->units;
    const struct index index = scene->view->index;
    const int self = scene->id;
    const struct cell at = scene->me->at;
    int64_t keys[MELEE_TARGETS + 1], worst = INT64_MAX;
    int found = 0, kept = 0;
    assert(room > 0 && room <= MELEE_TARGETS);
    for (int i = 0; i < units->count; i++) {
        const int id = units->ids[i], distance = cell_distance(at, index_cell(&index, id));
        const int counts = (distance <= limit) & (id != self);
        int64_t key = counts ? (int64_t)distance << 32 | id : INT64_MAX;
        found += counts;
        if (key >= worst)
            continue;
        for (int k = 0; k < kept; k++) {
            const int64_t held = keys[k];
            keys[k] = held < key ? held : key;
            key = held < key ? key : held;
        }
        keys[kept] = key;
        kept = min_int(kept + 1, room);
        worst = kept == room ? keys[room - 1] : INT64_MAX;
    }
    for (int k = 0; k < kept; k++) {
        const int id = (int)(keys[k] & INT32_MAX);
        list[k] = (struct foe){&all[id], id, (int)(keys[k] >> 32)};
    }
    return found;
}

void scene_survey(struct scene *scene)
{
    const int room = (int)scene->values->fear.heeded;
    scene->me = &scene->view->units[scene->id];
    scene->foes_near = scene_find_nearest(scene, &scene->clump->enemies,
                                          clump_radius(scene->view) * STEP, scene->foes, room);
    scene->foe_count = min_int(scene->foes_near, room);
    scene->flooded = scene->has_path_to_post = scene->has_melee = scene->has_goals = false;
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
    const struct unit *me = scene->me;
    const int left = max_int(cell.x - 1, 0), right = min_int(cell.x + 1, map->width - 1);
    /* A cell's mark is 0, or 1 for the first side, or 2 for the second. */
    int count[1 << SIDES] = {0};
    for (int y = max_int(cell.y - 1, 0); y <= min_int(cell.y + 1, map->height - 1); y++)
        for (int x = left; x <= right; x++)
            count[scene->view->sides[y * map->width + x]]++;
    count[scene->view->sides[map_index(map, cell)]]--;
    if (!cell_same(cell, me->at) && cell_within(cell, me->at, 1))
        count[scene->view->sides[map_index(map, me->at)]]--;
    return (struct neighbours){count[1 << me->side], count[1 << !me->side]};
}

const struct search *scene_reach(struct scene *scene)
{
    struct search *reach = &scene->pathfinder->reach;
    if (!scene->flooded) {
        unit_flood(scene->view, scene->id, reach);
        assert(reach->settled_count <= SCENE_CELLS);
        memset(scene->is_valued, false, (size_t)reach->settled_count * sizeof *scene->is_valued);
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

/* No unit stops in a blast area. Units of the rear do not stop close to an enemy, unless they are
 * that close already and must not fight: in a melee there might be nowhere else to go. */
static bool is_safe_stop(const struct scene *scene, struct cell cell)
{
    const bool must_get_out = duty_bans(scene->duty, BAN_FIGHT) && scene->foe_count > 0 &&
                              cells_in(scene->foes[0].distance) <= REAR_DISTANCE + 1;
    for (int i = 0; scene->me->class->role == ROLE_REAR && !must_get_out && i < scene->foe_count;
         i++)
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
