#include "army/unit/places.h"

#include <assert.h>
#include <math.h>

#include "army/unit/cell_score.h"
#include "army/unit/gain.h"
#include "army/unit/targets.h"
#include "army/unit/utility.h"

enum { PRESSED_DISTANCE = 3 };

static bool is_legal_from(const struct scene *scene, enum verb verb, const struct candidate *target,
                          struct cell cell)
{
    if (verb == VERB_FIREPOT && cell_within(cell, target->at, BLAST_RADIUS))
        return false;
    return unit_obstacle(scene->view, scene->id, cell, verb,
                         target->id == scene->id ? cell : target->at) == OBSTACLE_NONE;
}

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
    return is_legal_from(scene, tactic.verb, target, cell);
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

static bool is_out_of_reach(const struct scene *scene, enum verb verb, struct cell target)
{
    const int range = unit_range(scene->view, scene->me, verb);
    return cell_distance(scene->me->at, target) >=
               unit_budget(scene->view, scene->me) + range * STEP + STEP / 2 ||
           (range == 1 && verb_is_hostile(verb) && !has_room_beside(scene, target));
}

static bool find_stand(struct scene *scene, struct tactic tactic, const struct candidate *target,
                       struct path *path)
{
    const struct cell at = scene->me->at;
    const bool afar = tactic.place == PLACE_AFAR;
    const bool pressed = afar && cell_clearance(scene, at) < PRESSED_DISTANCE * STEP;
    path->count = 0;
    if (!pressed && !scene_in_blast(scene, at) && works_from(scene, tactic, target, at))
        return true;
    if (is_out_of_reach(scene, tactic.verb, target->at))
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
        *path = path_to(scene, best);
    return best.x >= 0;
}

static struct path find_safety(struct scene *scene)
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
    return path_to(scene, best);
}

/* A guard faces the nearest enemy. One who leaves a vehicle steps off towards its post. */
static bool aim_without_target(const struct scene *scene, struct cell from,
                               struct unit_command *command)
{
    if (command->verb != VERB_LEAVE) {
        command->aim =
            scene->foe_count > 0 ? scene->foes[0].unit->at : cell_step(from, scene->duty->facing);
        return true;
    }
    const struct duty *duty = scene->duty;
    const enum direction ahead =
        cell_same(from, duty->post) ? duty->facing : direction_towards(from, duty->post);
    for (int i = 0; i < DIRECTIONS; i++) {
        command->aim = cell_step(from, oriented_veer(scene_orientation(scene), ahead, i));
        if (unit_obstacle(scene->view, scene->id, from, VERB_LEAVE, command->aim) == OBSTACLE_NONE)
            return true;
    }
    return false;
}

static bool may_chase(const struct scene *scene, struct tactic tactic, struct cell target)
{
    const struct duty *duty = scene->duty;
    if (tactic.verb == VERB_BOARD)
        return true;
    return duty->bounded ? area_holds(duty->ground, target)
                         : cell_within(target, duty->post, duty->aggression);
}

/* The search of `best`, over cells and targets together, and the best that it has found. */
struct quest {
    enum verb verb;
    bool is_sworn;                /* any cell will do that the rules allow */
    const struct unit *before_it; /* unless NULL: only a cell that this one faces */
    struct merit merit;
    struct cell from;
    const struct candidate *target; /* NULL if the action has none */
};

/* Ground that it is told to keep binds every action, unless it is on fire; aggression, only blows.
 */
static bool may_try_from(const struct scene *scene, const struct quest *quest, struct cell cell)
{
    if (quest->before_it && !unit_faces(quest->before_it, cell))
        return false;
    if (quest->is_sworn)
        return unit_may_stand(scene->view, scene->id, cell) ||
               unit_may_trade(scene->view, scene->id, cell);
    const bool is_bound = scene->duty->bounded
                              ? quest->verb != VERB_BOARD && !scene_in_blast(scene, scene->me->at)
                              : verb_is_hostile(quest->verb);
    return scene_has_room(scene, cell) && (!is_bound || cell_is_allowed(scene, cell));
}

static void seek(struct scene *scene, struct quest *quest, const struct candidate *target)
{
    const struct search *reach = scene_reach(scene);
    const int range = unit_range(scene->view, scene->me, quest->verb);
    const int id = target ? target->id : NOBODY;
    const double most_gain = gain_at_most(scene, quest->verb, id);
    for (int i = 0; i < reach->settled_count; i++) {
        const struct cell cell = reach->settled[i];
        if ((target && id != scene->id && !cell_within(cell, target->at, range)) ||
            !may_try_from(scene, quest, cell) ||
            cell_score_bound(scene, i) + most_gain <= quest->merit.score)
            continue;
        const struct cell_value *value = cell_value_of(scene, i);
        if (value->score + most_gain <= quest->merit.score)
            continue;
        const double gain = gain_of(scene, quest->verb, id, cell, value->risk);
        const struct merit merit = {value->score + gain, gain};
        if (merit.score > quest->merit.score &&
            (!target || is_legal_from(scene, quest->verb, target, cell))) {
            quest->merit = merit;
            quest->from = cell;
            quest->target = target;
        }
    }
}

/* Whom to face. */
static const struct unit *worst_from(struct scene *scene, struct cell cell)
{
    const int teller = utility_worst_teller(scene, cell);
    return teller != NOBODY ? &scene->view->units[teller] : utility_threat(scene, cell).worst;
}

static bool settle(struct scene *scene, const struct quest *quest, struct choice *choice)
{
    if (quest->merit.score == -INFINITY)
        return false;
    struct unit_command *command = &choice->command;
    command->path = path_to(scene, quest->from);
    choice->merit = quest->merit;
    choice->is_rated = true;
    if (quest->target) {
        choice->target = quest->target->id;
        command->aim = choice->target == scene->id ? quest->from : quest->target->at;
        return true;
    }
    const struct unit *worst = worst_from(scene, quest->from);
    if (!worst || quest->verb == VERB_LEAVE)
        return aim_without_target(scene, quest->from, command);
    command->aim = worst->at;
    return true;
}

/* Here a selector only says who may be the target. */
static bool resolve_best(struct scene *scene, struct tactic tactic, struct choice *choice)
{
    struct quest quest = {tactic.verb, .merit.score = -INFINITY};
    struct candidates candidates = {0};
    if (tactic.target == TARGET_NONE)
        seek(scene, &quest, NULL);
    else
        targets_rank(scene, tactic, &candidates);
    for (int i = 0; i < candidates.count; i++)
        if (!is_out_of_reach(scene, tactic.verb, candidates.of[i].at))
            seek(scene, &quest, &candidates.of[i]);
    return settle(scene, &quest, choice);
}

static bool resolve(struct scene *scene, struct tactic tactic, struct choice *choice)
{
    if (tactic.place == PLACE_BEST)
        return resolve_best(scene, tactic, choice);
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
    for (int i = 0; tactic.place == PLACE_CHASE && i < candidates.count; i++)
        if (may_chase(scene, tactic, candidates.of[i].at))
            return places_pursue(scene, candidates.of[i].id, candidates.of[i].at, choice);
    return false;
}

static struct choice *choose(struct scene *scene, step_id step)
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

const struct choice *places_choose(struct scene *scene, step_id step)
{
    return choose(scene, step);
}

struct merit places_rate(struct scene *scene, step_id step)
{
    struct choice *choice = choose(scene, step);
    assert(choice->possible);
    if (!choice->is_rated) {
        const struct cell from = path_end(&choice->command.path, scene->me->at);
        const double gain = gain_of(scene, choice->command.verb, choice->target, from,
                                    utility_threat(scene, from).loss);
        choice->merit = (struct merit){cell_score(scene, &scene->values->best, from) + gain, gain};
        choice->is_rated = true;
    }
    return choice->merit;
}

bool places_pursue(const struct scene *scene, int target, struct cell at, struct choice *choice)
{
    choice->command = (struct unit_command){scene_walk(scene, at, false), VERB_WAIT, .aim = at};
    choice->target = target;
    choice->only_moves = true;
    return choice->command.path.count > 0;
}

bool places_attack(struct scene *scene, int target, struct choice *choice)
{
    const struct cell at = scene->view->units[target].at;
    const struct candidate candidate = {target, at, 0};
    /* First it tries the side of the target that it is on. */
    const struct unit turned = {.at = at, .facing = direction_towards(at, scene->me->at)};
    struct quest quest = {VERB_ATTACK, .is_sworn = true, .before_it = &turned,
                          .merit.score = -INFINITY};
    seek(scene, &quest, &candidate);
    quest.before_it = NULL;
    if (!quest.target)
        seek(scene, &quest, &candidate);
    return settle(scene, &quest, choice);
}
