#include "army/unit/places.h"

#include <assert.h>
#include <math.h>

#include "army/unit/best_place.h"
#include "army/unit/cell_score.h"
#include "army/unit/gain.h"
#include "army/unit/targets.h"
#include "army/unit/threat.h"

enum { TOO_CLOSE = 3 };
_Static_assert((int)MOST_MOVE <= PATH_MOST_STEPS, "a path holds any straight move");

/* Whether the action is legal from a cell, and would not be wasted on a guard. */
static bool works_from(const struct scene *scene, struct tactic tactic,
                       const struct candidate *target, struct cell cell)
{
    if (verb_is_hostile(tactic.verb)) {
        const struct unit *foe = &scene->view->units[target->id];
        const bool must_flank =
            tactic.place == PLACE_FLANK || (foe->guarding && tactic.verb != VERB_DEBUFF);
        if (must_flank && unit_faces(foe, cell))
            return false;
    }
    return target_is_legal(scene, tactic.verb, target, cell);
}

/* The shortest walk over open ground, with its diagonal steps first or last. */
static struct path direct_path(struct cell from, struct cell to, bool diagonals_first)
{
    const struct line line = line_between(from, to);
    struct path path = {.count = line.longer};
    for (int i = 0; i < line.longer; i++)
        path.step[i] =
            (uint8_t)((diagonals_first ? i : line.longer - 1 - i) < line.shorter ? line.diagonal
                                                                                 : line.straight);
    return path;
}

/* Finds a path to a cell that is near enough as the crow flies. Most take no flood. */
static bool find_path(struct scene *scene, struct cell to, struct path *path)
{
    for (int diagonals_first = 1; diagonals_first >= 0; diagonals_first--) {
        const struct path direct = direct_path(scene->me->at, to, diagonals_first);
        if (unit_may_walk(scene->view, scene->id, &direct)) {
            *path = direct;
            return true;
        }
    }
    if (search_cost(scene_reach(scene), to) == NO_PATH)
        return false;
    *path = scene_path_to(scene, to);
    return true;
}

/* A cell that an action might be done from. */
struct option {
    struct cell cell;
    int distance; /* from the unit */
    double score;
};

/* Lists the cells that have the target in range, and that only terrain or enemies could keep the
 * unit from. Returns how many. */
static int list_options(struct scene *scene, struct tactic tactic, struct cell target,
                        struct option options[SCENE_CELLS])
{
    const struct view *view = scene->view;
    const struct cell at = scene->me->at;
    const int budget = unit_budget(view, scene->me), move = budget / STEP;
    const int range = unit_range(view, scene->me, tactic.verb);
    const struct cell low = {max_int(max_int(at.x - move, target.x - range), 0),
                             max_int(max_int(at.y - move, target.y - range), 0)},
                      high = {
                          min_int(min_int(at.x + move, target.x + range), view->map->width - 1),
                          min_int(min_int(at.y + move, target.y + range), view->map->height - 1)};
    const struct area box = {low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
    const struct orientation orientation = scene_orientation(scene);
    const struct place_values *values =
        tactic.place == PLACE_AFAR ? &scene->values->afar : &scene->values->near;
    /* Most cells fail a cheap test, with no pattern to it, so the first pass takes no branch. */
    const struct map map = *view->map;
    const uint8_t *sides = view->sides;
    const struct cell first = oriented_cell(orientation, box, low),
                      step = oriented_offset(orientation, (struct cell){1, 1});
    int listed = 0, count = 0;
    for (int row = 0; row < box.height; row++) {
        for (int column = 0; column < box.width; column++) {
            const struct cell cell = {first.x + step.x * column, first.y + step.y * row};
            const int distance = cell_distance(at, cell);
            options[listed] = (struct option){cell, .distance = distance};
            listed += (!sides[map_index(&map, cell)] | (distance == 0)) & (distance <= budget) &
                      cell_within(cell, target, range);
        }
    }
    for (struct option *option = options; option < options + listed; option++) {
        const struct cell cell = option->cell;
        if (map_joined(&map, at, cell) && scene_has_room(scene, cell) &&
            !scene_in_blast(scene, cell) &&
            (tactic.verb == VERB_BOARD || cell_is_allowed(scene, cell)))
            options[count++] =
                (struct option){cell, option->distance, cell_score(scene, values, cell)};
    }
    return count;
}

/* Finds a path to the best cell from which the action works on the target; of equals, the nearest.
 * False if there is none. */
static bool find_cell_for(struct scene *scene, struct tactic tactic, const struct candidate *target,
                          struct path *path)
{
    const struct cell at = scene->me->at;
    const bool too_close =
        tactic.place == PLACE_AFAR && cell_clearance(scene, at) < TOO_CLOSE * STEP;
    path->count = 0;
    if (!too_close &&
        cell_within(at, target->at, unit_range(scene->view, scene->me, tactic.verb)) &&
        !scene_in_blast(scene, at) && works_from(scene, tactic, target, at))
        return true;

    struct option options[SCENE_CELLS];
    for (int count = list_options(scene, tactic, target->at, options); count > 0;) {
        struct option *best = options;
        for (struct option *option = options + 1; option < options + count; option++)
            if (option->score != best->score ? option->score > best->score
                                             : option->distance < best->distance)
                best = option;
        if (works_from(scene, tactic, target, best->cell) && find_path(scene, best->cell, path))
            return true;
        *best = options[--count];
    }
    return false;
}

static struct path find_safest_path(struct scene *scene)
{
    const struct search *reach = scene_reach(scene);
    struct cell best = scene->me->at;
    double most = -INFINITY;
    for (int i = 0; i < reach->settled_count; i++) {
        const struct cell cell = reach->settled[i];
        if (!scene_has_room(scene, cell))
            continue;
        const double score = cell_score(scene, &scene->values->away, cell);
        if (score > most) {
            most = score;
            best = cell;
        }
    }
    return scene_path_to(scene, best);
}

static bool may_chase(const struct scene *scene, struct tactic tactic, struct cell target)
{
    const struct duty *duty = scene->duty;
    if (tactic.verb == VERB_BOARD)
        return true;
    return duty->bounded ? area_holds(duty->bounds, target)
                         : cell_within(target, duty->post, duty->aggression);
}

/* Fills in `choice` for the first of the ranked targets that works. Returns false if none does. */
static bool resolve(struct scene *scene, struct tactic tactic, struct choice *choice)
{
    if (tactic.place == PLACE_BEST)
        return best_place_resolve(scene, tactic, choice);
    struct unit_command *command = &choice->command;
    const bool place_is_fixed = tactic.place <= PLACE_AWAY;
    if (tactic.place == PLACE_POST)
        command->path = *scene_path_to_post(scene);
    if (tactic.place == PLACE_AWAY)
        command->path = find_safest_path(scene);
    const struct cell from = path_end(&command->path, scene->me->at);
    if (tactic.target == TARGET_NONE)
        return aim_without_target(scene, from, command);

    struct candidates candidates;
    targets_rank(scene, tactic, &candidates);
    for (int i = 0; i < candidates.count; i++) {
        const struct candidate *target = &candidates.of[i];
        /* An ally on the unit's final cell will have traded places, and be there no longer. */
        if (place_is_fixed ? (target->id == scene->id || !cell_same(target->at, from)) &&
                                 works_from(scene, tactic, target, from)
                           : find_cell_for(scene, tactic, target, &command->path)) {
            choice->target = target->id;
            command->aim =
                target->id == scene->id ? path_end(&command->path, scene->me->at) : target->at;
            return true;
        }
    }
    for (int i = 0; tactic.place == PLACE_CHASE && i < candidates.count; i++)
        if (may_chase(scene, tactic, candidates.of[i].at))
            return places_pursue(scene, candidates.of[i].id, candidates.of[i].at, choice);
    return false;
}

struct choice *places_choose(struct scene *scene, step_id step)
{
    for (int i = 0; i < min_int(scene->choices_made, SCENE_CHOICES); i++)
        if (scene->choices[i].step == step)
            return &scene->choices[i];

    const struct tactic tactic = tactic_unpack(step);
    struct choice *choice = &scene->choices[scene->choices_made++ % SCENE_CHOICES];
    *choice = (struct choice){.step = step, .target = NOBODY, .command.verb = tactic.verb};
    choice->possible = unit_readiness(scene->view, scene->me, tactic.verb) == OBSTACLE_NONE &&
                       resolve(scene, tactic, choice);
    return choice;
}

struct merit places_rate(struct scene *scene, step_id step)
{
    struct choice *choice = places_choose(scene, step);
    assert(choice->possible);
    if (!choice->is_rated) {
        const struct cell from = path_end(&choice->command.path, scene->me->at);
        const struct prospect prospect = gain_prospect(scene, choice->command.verb, choice->target);
        struct threat threat;
        threat_on(scene, from, &threat);
        const double gain = gain_of(scene, &prospect, from, &threat);
        choice->rating = (struct merit){cell_score(scene, &scene->values->best, from) + gain, gain};
        choice->is_rated = true;
    }
    return choice->rating;
}

bool places_pursue(const struct scene *scene, int target, struct cell at, struct choice *choice)
{
    choice->command = (struct unit_command){scene_walk(scene, at, false), VERB_WAIT, .aim = at};
    choice->target = target;
    choice->only_moves = true;
    return choice->command.path.count > 0;
}
