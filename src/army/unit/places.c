/* Place selectors: from where a step is done, and so the command that it comes to. */
#include "army/unit/targets.h"

enum { KEPT_DISTANCE = 5, BURNING = 1000 };

/* Whether its orders let it go to a cell in order to fight. */
static bool is_allowed(const struct scene *scene, struct cell cell)
{
    const struct duty *duty = scene->duty;
    const struct cell at = scene->me->at;
    if (duty->bounded)
        return cell_distance(cell, area_nearest(duty->ground, cell)) <=
               cell_distance(at, area_nearest(duty->ground, at));
    return cell_within(cell, at, duty->aggression) ||
           cell_within(cell, duty->post, duty->aggression);
}

static int distance_to_foes(const struct scene *scene, struct cell cell)
{
    int least = KEPT_DISTANCE * STEP;
    for (int i = 0; i < scene->foe_count; i++)
        least = min_int(least, cell_distance(cell, scene->foes[i].unit->at));
    return least;
}

/* What is wrong with a cell to fight from, in steps that it would walk to avoid it. */
static int drawback_of(const struct scene *scene, enum place_selector place, struct cell cell)
{
    const int side = scene->me->side;
    int drawback = scene_in_blast(scene, cell) * BURNING * STEP -
                   (map_terrain(scene->view->map, cell) == TERRAIN_COVER) * 2 * STEP;
    if (!scene->duty->loose)
        drawback += cell_distance(cell, scene->duty->post);
    if (place == PLACE_AFAR)
        return drawback - 3 * distance_to_foes(scene, cell);
    return drawback + 2 * STEP *
                          (scene_count_beside(scene, !side, cell) -
                           min_int(scene_count_beside(scene, side, cell), 2));
}

/* Whether the deed is legal from a cell, and would not be wasted on a guard. */
static bool works_from(const struct scene *scene, struct tactic tactic,
                       const struct candidate *target, struct cell cell)
{
    if (deed_is_hostile(tactic.deed)) {
        const struct unit *foe = &scene->view->units[target->id];
        const bool must_flank =
            tactic.place == PLACE_FLANK || (foe->guarding && tactic.deed != DEED_DEBUFF);
        if (must_flank && unit_faces(foe, cell))
            return false;
    }
    if (tactic.deed == DEED_FIREPOT && cell_within(cell, target->at, BLAST_RADIUS))
        return false;
    return unit_obstacle(scene->view, scene->id, cell, tactic.deed,
                         target->id == scene->id ? cell : target->at) == OBSTACLE_NONE;
}

static struct path path_to(struct scene *scene, struct cell cell)
{
    struct path path;
    path.count = search_steps(scene_reach(scene), cell, path.step, PATH_MOST_STEPS);
    return path;
}

/* In a press there is mostly no room beside an enemy, and that is far cheaper to learn than where
 * one can walk. */
static bool has_room_beside(const struct scene *scene, struct cell target)
{
    const int budget = unit_budget(scene->view, scene->me);
    for (enum direction way = NORTH; way <= NORTH_WEST; way++) {
        const struct cell cell = cell_step(target, way);
        if (cell_distance(scene->me->at, cell) <= budget &&
            unit_may_stand(scene->view, scene->id, cell))
            return true;
    }
    return false;
}

static bool find_stand(struct scene *scene, struct tactic tactic, const struct candidate *target,
                       struct path *path)
{
    const struct view *view = scene->view;
    const struct cell at = scene->me->at;
    const int range = unit_range(view, scene->me, tactic.deed);
    const bool pressed = tactic.place == PLACE_AFAR && distance_to_foes(scene, at) < 3 * STEP;
    path->count = 0;
    if (!pressed && !scene_in_blast(scene, at) && works_from(scene, tactic, target, at))
        return true;
    if (cell_distance(at, target->at) >= unit_budget(view, scene->me) + range * STEP + STEP / 2 ||
        (range == 1 && deed_is_hostile(tactic.deed) && !has_room_beside(scene, target->at)))
        return false;

    const struct search *reach = scene_reach(scene);
    int least = BURNING * STEP / 2;
    struct cell best = {-1, -1};
    for (int i = 0; i < reach->settled_count; i++) {
        const struct cell cell = reach->settled[i];
        if (!cell_within(cell, target->at, range) || !scene_has_room(scene, cell) ||
            !(tactic.deed == DEED_BOARD || is_allowed(scene, cell)))
            continue;
        const int drawback = drawback_of(scene, tactic.place, cell);
        if (drawback < least && works_from(scene, tactic, target, cell)) {
            least = drawback;
            best = cell;
        }
    }
    if (best.x >= 0)
        *path = path_to(scene, best);
    return best.x >= 0;
}

static struct path find_safety(struct scene *scene)
{
    const struct search *reach = scene_reach(scene);
    struct cell best = scene->me->at;
    int least = INT_MAX;
    for (int i = 0; i < reach->settled_count; i++) {
        const struct cell cell = reach->settled[i];
        if (!scene_has_room(scene, cell))
            continue;
        const int drawback = drawback_of(scene, PLACE_AFAR, cell) +
                             scene_danger(scene, cell) * STEP / 4 +
                             !is_allowed(scene, cell) * 8 * STEP;
        if (drawback < least) {
            least = drawback;
            best = cell;
        }
    }
    return path_to(scene, best);
}

/* A guard faces the nearest enemy. One who leaves a vehicle steps off towards its post. */
static bool aim_without_target(const struct scene *scene, struct cell from,
                               struct unit_command *command)
{
    if (command->deed != DEED_LEAVE) {
        command->aim =
            scene->foe_count > 0 ? scene->foes[0].unit->at : cell_step(from, scene->duty->facing);
        return true;
    }
    const enum direction ahead = direction_towards(from, scene->duty->post);
    for (int i = 0; i < DIRECTIONS; i++) {
        command->aim = cell_step(from, direction_turned(ahead, i % 2 ? (i + 1) / 2 : -i / 2));
        if (unit_obstacle(scene->view, scene->id, from, DEED_LEAVE, command->aim) == OBSTACLE_NONE)
            return true;
    }
    return false;
}

static bool may_chase(const struct scene *scene, struct tactic tactic, struct cell target)
{
    const struct duty *duty = scene->duty;
    if (tactic.deed == DEED_BOARD)
        return true;
    return duty->bounded ? area_holds(duty->ground, target)
                         : cell_within(target, duty->post, duty->aggression);
}

static bool resolve(struct scene *scene, struct tactic tactic, struct choice *choice)
{
    struct unit_command *command = &choice->command;
    const bool place_is_fixed = tactic.place <= PLACE_AWAY;
    if (tactic.place == PLACE_POST)
        command->path = *scene_march(scene);
    if (tactic.place == PLACE_AWAY)
        command->path = find_safety(scene);
    const struct cell from = path_end(&command->path, scene->me->at);
    if (tactic.target == TARGET_NONE)
        return aim_without_target(scene, from, command);

    struct candidates candidates;
    targets_rank(scene, tactic, &candidates);
    for (int i = 0; i < candidates.count; i++) {
        const struct candidate *target = &candidates.of[i];
        /* An ally on the cell that it ends on has traded places, and is no longer there. */
        if (place_is_fixed ? (target->id == scene->id || !cell_same(target->at, from)) &&
                                 works_from(scene, tactic, target, from)
                           : find_stand(scene, tactic, target, &command->path)) {
            choice->target = target->id;
            command->aim =
                target->id == scene->id ? path_end(&command->path, scene->me->at) : target->at;
            return true;
        }
    }
    for (int i = 0; tactic.place == PLACE_CHASE && i < candidates.count; i++) {
        const struct candidate *target = &candidates.of[i];
        if (!may_chase(scene, tactic, target->at))
            continue;
        *command = (struct unit_command){scene_walk(scene, target->at, false), DEED_WAIT,
                                         target->at, false};
        choice->target = target->id;
        choice->only_moves = true;
        return command->path.count > 0;
    }
    return false;
}

const struct choice *scene_choose(struct scene *scene, step_id step)
{
    for (int i = 0; i < min_int(scene->choices_made, SCENE_CHOICES); i++)
        if (scene->choices[i].step == step)
            return &scene->choices[i];

    const struct tactic tactic = tactic_unpack(step);
    struct choice *choice = &scene->choices[scene->choices_made++ % SCENE_CHOICES];
    *choice = (struct choice){.step = step, .target = NOBODY, .command.deed = tactic.deed};
    choice->possible = unit_readiness(scene->view, scene->me, tactic.deed) == OBSTACLE_NONE &&
                       resolve(scene, tactic, choice);
    return choice;
}
