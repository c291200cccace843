#include "army/unit/places.h"

#include <assert.h>
#include <math.h>

#include "army/unit/best_place.h"
#include "army/unit/cell_score.h"
#include "army/unit/gain.h"
#include "army/unit/targets.h"
#include "army/unit/utility.h"

enum { TOO_CLOSE = 3 };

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

/* Finds a path to the best cell from which the action works on the target. False if none. */
static bool find_cell_for(struct scene *scene, struct tactic tactic, const struct candidate *target,
                          struct path *path)
{
    const struct cell at = scene->me->at;
    const bool afar = tactic.place == PLACE_AFAR;
    const bool too_close = afar && cell_clearance(scene, at) < TOO_CLOSE * STEP;
    path->count = 0;
    if (!too_close && !scene_in_blast(scene, at) && works_from(scene, tactic, target, at))
        return true;
    if (target_is_out_of_reach(scene, tactic.verb, target->at))
        return false;

    const struct search *reach = scene_reach(scene);
    const int range = unit_range(scene->view, scene->me, tactic.verb);
    double most = -INFINITY;
    struct cell best = {-1, -1};
    for (int i = 0; i < reach->settled_count; i++) {
        const struct cell cell = reach->settled[i];
        if (!cell_within(cell, target->at, range) || !scene_has_room(scene, cell) ||
            scene_in_blast(scene, cell) ||
            !(tactic.verb == VERB_BOARD || cell_is_allowed(scene, cell)))
            continue;
        const double score =
            cell_score(scene, afar ? &scene->values->afar : &scene->values->near, cell);
        if (score > most && works_from(scene, tactic, target, cell)) {
            most = score;
            best = cell;
        }
    }
    if (best.x >= 0)
        *path = scene_path_to(scene, best);
    return best.x >= 0;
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
        const double gain = gain_of(scene, choice->command.verb, choice->target, from,
                                    utility_threat(scene, from).loss);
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
