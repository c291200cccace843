#include "army/unit/best_place.h"

#include <math.h>

#include "army/unit/cell_score.h"
#include "army/unit/gain.h"
#include "army/unit/targets.h"
#include "army/unit/utility.h"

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
            (!target || target_is_legal(scene, quest->verb, target, cell))) {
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
    command->path = scene_path_to(scene, quest->from);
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

bool best_place_resolve(struct scene *scene, struct tactic tactic, struct choice *choice)
{
    struct quest quest = {tactic.verb, .merit.score = -INFINITY};
    struct candidates candidates = {0};
    if (tactic.target == TARGET_NONE)
        seek(scene, &quest, NULL);
    else
        targets_rank(scene, tactic, &candidates);
    for (int i = 0; i < candidates.count; i++)
        if (!target_is_out_of_reach(scene, tactic.verb, candidates.of[i].at))
            seek(scene, &quest, &candidates.of[i]);
    return settle(scene, &quest, choice);
}

bool best_place_attack(struct scene *scene, int target, struct choice *choice)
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
