#include "army/unit/best_place.h"

#include <math.h>

#include "army/unit/cell_score.h"
#include "army/unit/gain.h"
#include "army/unit/targets.h"
#include "army/unit/utility.h"

/* A search over cells and targets together, and the best pair found so far. */
struct query {
    enum verb verb;
    bool ignores_orders;         /* any cell that the rules allow will do */
    const struct unit *faced_by; /* if not NULL, the cell must be in this unit's front arc */
    struct merit rating;
    struct cell from;
    const struct unit *worst;       /* the most dangerous enemy there, or NULL */
    const struct candidate *target; /* NULL if the action has none */
};

/* A unit told to hold an area stays in it, unless a firepot is about to burst on it or it is
 * boarding. Aggression limits attacks only. */
static bool may_try_from(const struct scene *scene, const struct query *query, struct cell cell)
{
    if (query->faced_by && !unit_faces(query->faced_by, cell))
        return false;
    if (query->ignores_orders)
        return unit_may_stand(scene->view, scene->id, cell) ||
               unit_may_trade(scene->view, scene->id, cell);
    const bool is_bound = scene->duty->bounded
                              ? query->verb != VERB_BOARD && !scene_in_blast(scene, scene->me->at)
                              : verb_is_hostile(query->verb);
    return scene_has_room(scene, cell) && (!is_bound || cell_is_allowed(scene, cell));
}

/* Tries every reachable cell for one target (NULL if none), and keeps the best in `query`. */
static void search_cells(struct scene *scene, struct query *query, const struct candidate *target)
{
    const struct search *reach = scene_reach(scene);
    const int range = unit_range(scene->view, scene->me, query->verb);
    const int id = target ? target->id : NOBODY;
    const struct prospect prospect = gain_prospect(scene, query->verb, id);
    for (int i = 0; i < reach->settled_count; i++) {
        const struct cell cell = reach->settled[i];
        if ((target && id != scene->id &&
             (abs(cell.x - target->at.x) > range || !cell_within(cell, target->at, range))) ||
            !may_try_from(scene, query, cell))
            continue;
        const struct cell_value *value = cell_evaluate(scene, i);
        if (value->score + gain_at_most(scene, &prospect, &value->threat) <= query->rating.score)
            continue;
        const double gain = gain_of(scene, &prospect, cell, &value->threat);
        const struct merit rating = {value->score + gain, gain};
        if (rating.score > query->rating.score &&
            (!target || target_is_legal(scene, query->verb, target, cell))) {
            query->rating = rating;
            query->from = cell;
            query->worst = value->threat.worst;
            query->target = target;
        }
    }
}

static bool fill_choice(struct scene *scene, const struct query *query, struct choice *choice)
{
    if (query->rating.score == -INFINITY)
        return false;
    struct unit_command *command = &choice->command;
    command->path = scene_path_to(scene, query->from);
    choice->rating = query->rating;
    choice->is_rated = true;
    if (query->target) {
        choice->target = query->target->id;
        command->aim = choice->target == scene->id ? query->from : query->target->at;
        return true;
    }
    /* Face the enemy with the worst tell, or else the most dangerous one. */
    const int attacker = utility_worst_tell(scene, query->from);
    const struct unit *worst = attacker != NOBODY ? &scene->view->units[attacker] : query->worst;
    if (!worst || query->verb == VERB_LEAVE)
        return aim_without_target(scene, query->from, command);
    command->aim = worst->at;
    return true;
}

bool best_place_resolve(struct scene *scene, struct tactic tactic, struct choice *choice)
{
    struct query query = {tactic.verb, .rating.score = -INFINITY};
    struct candidates candidates = {0};
    if (tactic.target == TARGET_NONE)
        search_cells(scene, &query, NULL);
    else
        targets_rank(scene, tactic, &candidates);
    for (int i = 0; i < candidates.count; i++)
        if (!target_is_out_of_reach(scene, tactic.verb, candidates.of[i].at))
            search_cells(scene, &query, &candidates.of[i]);
    return fill_choice(scene, &query, choice);
}

bool best_place_attack(struct scene *scene, int target, struct choice *choice)
{
    const struct cell at = scene->view->units[target].at;
    const struct candidate candidate = {target, at, 0};
    /* Prefer the side of the target that the unit is already on. */
    const struct unit turned = {.at = at, .facing = direction_towards(at, scene->me->at)};
    struct query query = {VERB_ATTACK, .ignores_orders = true, .faced_by = &turned,
                          .rating.score = -INFINITY};
    search_cells(scene, &query, &candidate);
    query.faced_by = NULL;
    if (!query.target)
        search_cells(scene, &query, &candidate);
    return fill_choice(scene, &query, choice);
}
