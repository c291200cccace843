#include "army/unit/unit_mind.h"

#include <math.h>
#include <string.h>

#include "army/unit/best_place.h"
#include "army/unit/places.h"
#include "army/unit/unit_facts.h"

/* The planner's context, and what it starts from. It points into itself. */
struct planning {
    struct scene *scene; /* not const, since a scene caches what it computes */
    bool seeks_tell;
    struct unit_plan_state planned;
    struct situation situation;
};

static int read_fact(const void *context, const void *state, int fact)
{
    return unit_fact(((const struct planning *)context)->scene, state, fact);
}

/* Looking for a tell asks only whether a drill is an attack. A step with no target is not, and can
 * be taken from some cell, so the search for the best cell is left to the unit's turn. */
static bool is_taken_on_trust(const struct planning *planning, struct tactic tactic)
{
    return planning->seeks_tell && !verb_is_aimed(tactic.verb);
}

/* The first step of a plan must be possible on the real map. A later step needs only the means and
 * a target, since nobody knows where the units will be by then. */
static bool apply_step(const void *context, void *state, step_id step)
{
    struct scene *scene = ((const struct planning *)context)->scene;
    const struct view *view = scene->view;
    struct unit_plan_state *planned = state;
    const struct tactic tactic = tactic_unpack(step);
    if (planned->turns_ahead++ == 0 && !is_taken_on_trust(context, tactic)) {
        const struct choice *choice = places_choose(scene, step);
        if (!choice->possible)
            return false;
        planned->target_id = choice->target;
        planned->target =
            choice->target == NOBODY ? planned->me : view->units[choice->target].fighter;
    }
    const bool has_foe =
        planned->target_id != NOBODY && view->units[planned->target_id].side != scene->me->side;
    if (verb_is_hostile(tactic.verb) && !(has_foe && planned->target.hp > 0)) {
        if (scene->foe_count == 0)
            return false;
        planned->target_id = scene->foes[0].id;
        planned->target = scene->foes[0].unit->fighter;
    }

    struct fighter patient = {.hp = 1, .max_hp = 2};
    struct fighter *target = tactic.target == TARGET_SELF ? &planned->me
                             : tactic.verb == VERB_HEAL   ? &patient
                                                          : &planned->target;
    const struct rules *rules = unit_rules(view, scene->me, tactic.verb);
    const enum action action = verb_action(tactic.verb);
    if (fighter_refusal(rules, &planned->me, action, target) != REFUSAL_NONE)
        return false;
    fighter_turn(rules, &planned->me, action, target, (struct shelter){0});
    planned->firepots -= tactic.verb == VERB_FIREPOT;
    planned->smokes -= tactic.verb == VERB_SMOKE;
    return planned->firepots >= 0 && planned->smokes >= 0;
}

/* Only the first step of a plan can be rated. */
static struct merit rate_step(const void *context, const void *state, step_id step)
{
    const struct unit_plan_state *planned = state;
    if (is_taken_on_trust(context, tactic_unpack(step)))
        return (struct merit){INFINITY, INFINITY};
    return planned->turns_ahead == 0 ? places_rate(((const struct planning *)context)->scene, step)
                                     : (struct merit){0, 0};
}

/* A drill with a target is dropped if it is clearly no better than keeping still. This takes one
 * cell's score, where planning afresh would take them all. */
static bool approves(const void *context, const void *state, step_id step)
{
    struct scene *scene = ((const struct planning *)context)->scene;
    (void)state;
    if (scene->values->gain.drill <= AT_ANY_COST || !verb_is_aimed(tactic_unpack(step).verb))
        return true;
    const bool charges = places_try(scene, PLACE_STAY, VERB_CHARGE, TARGET_NONE)->possible;
    const step_id still =
        tactic_pack((struct tactic){PLACE_STAY, charges ? VERB_CHARGE : VERB_WAIT, TARGET_NONE});
    return places_rate(scene, step).score >=
           places_rate(scene, still).score + scene->values->gain.drill;
}

static bool imagine(const void *context, void *state, const struct link *link, struct rng *rng)
{
    (void)rng;
    for (int i = 0; i < link->step_count; i++)
        if (!apply_step(context, state, link->steps[i]))
            return false;
    return true;
}

static void post_messages(const struct scene *scene, const struct choice *choice)
{
    const int round = scene->view->round;
    const enum verb verb = tactic_unpack(choice->step).verb;
    const struct fighter *me = &scene->me->fighter;
    if (verb == VERB_HEAL || verb == VERB_ATTACK)
        blackboard_post(scene->blackboard, round,
                        verb == VERB_HEAL ? MESSAGE_MY_PATIENT : MESSAGE_MY_TARGET, scene->id,
                        choice->target);
    if (100 * me->hp < scene->values->patient.calls * me->max_hp)
        blackboard_post(scene->blackboard, round, MESSAGE_NEED_HEALING, scene->id, scene->id);
}

static const struct situation *begin_planning(struct planning *planning, struct scene *scene)
{
    _Static_assert(sizeof(struct unit_plan_state) <= sizeof(struct state_buffer),
                   "the planner copies it");
    const struct unit *me = scene->me;
    *planning = (struct planning){
        scene,
        false,
        {me->fighter, me->fighter, NOBODY, me->firepots, me->smokes, 0},
        {.world = {sizeof planning->planned, planning, read_fact, apply_step, .rate = rate_step},
         .state = &planning->planned,
         .imagine = imagine,
         .approves = approves,
         .last_resort = tactic_pack((struct tactic){PLACE_POST, VERB_WAIT, TARGET_NONE})}};
    return &planning->situation;
}

/* Whether a method is under way, or the squad has any drill of attack for such a unit as this. */
static bool may_recall_attack(const struct mind *mind, const struct situation *now)
{
    const struct network *network = mind->network;
    const struct chain_class present = recall_class(&mind->tuning, now);
    for (const struct chain *chain = network->chains; chain < network->chains + network->count;
         chain++)
        for (int i = 0; i < chain->length; i++)
            if (tactic_unpack(chain->links[i].steps[0]).verb == VERB_ATTACK &&
                memcmp(&chain->made_in, &present, sizeof present) == 0)
                return true;
    return network_busy(network);
}

int unit_mind_choose_tell(struct unit_mind *self, struct scene *scene)
{
    struct planning planning;
    const struct situation *now = begin_planning(&planning, scene);
    planning.seeks_tell = true;
    if (scene_foes_in_reach(scene) == 0 || !may_recall_attack(&self->mind, now) ||
        !unit_can_strike(scene))
        return NOBODY;
    const struct recall recall = mind_recall(&self->mind, now);
    if (!recall_fixes_step(&recall) || tactic_unpack(recall.step).verb != VERB_ATTACK)
        return NOBODY;
    const struct choice *choice = places_choose(scene, recall.step);
    if (choice->command.verb != VERB_ATTACK)
        return NOBODY;
    self->tell.round = scene->view->round;
    self->tell.target = choice->target;
    self->tell.target_at = scene->view->units[choice->target].at;
    self->tell.promise = mind_promise(&self->mind, &recall);
    post_messages(scene, choice);
    return choice->target;
}

/* Makes `choice` an attack on the target that the unit named in this round, or a chase of it.
 * Returns false if the unit named none, or can do neither. */
static bool keep_tell(struct unit_mind *self, struct scene *scene, struct choice *choice)
{
    const struct promise *promise = &self->tell.promise;
    if (self->tell.round != scene->view->round)
        return false;
    self->tell.round = 0;
    const struct unit *target = &scene->view->units[self->tell.target];
    /* A human may since have ordered the squad away. */
    const bool is_called_off = duty_bans(scene->duty, BAN_FIGHT) && !scene->duty->routed;
    if (target->presence != UNIT_ON_FIELD || is_called_off)
        return false;
    /* Chase only a target that has moved, not one that allies have hemmed in. A crew never does. */
    const bool may_chase =
        !cell_same(target->at, self->tell.target_at) && scene->me->vehicle == NOBODY;
    *choice = (struct choice){promise->recall.step, .possible = true, .command.verb = VERB_ATTACK};
    if (!best_place_attack(scene, self->tell.target, choice) &&
        !(may_chase && places_pursue(scene, self->tell.target, target->at, choice)))
        return false;
    mind_keep(&self->mind, promise, &self->decision);
    self->drill_class = promise->made_in;
    return true;
}

struct unit_command unit_mind_decide(struct unit_mind *self, struct scene *scene, struct rng *rng,
                                     struct plan_notes *notes)
{
    self->state = scene_state(scene);
    self->was_near_enemy = scene->foe_count > 0;
    self->has_decided = true;
    if (notes)
        notes->count = 0;
    struct choice choice;
    if (!keep_tell(self, scene, &choice)) {
        struct planning planning;
        mind_decide(&self->mind, begin_planning(&planning, scene), rng, &self->decision, notes);
        choice = *places_choose(scene, self->decision.step);
        if (self->decision.origin == ORIGIN_RECYCLED)
            self->drill_class = self->mind.network->chains[0].made_in;
    }
    if (!choice.only_moves)
        mind_execute(&self->mind, &self->decision);
    post_messages(scene, &choice);
    return choice.command;
}

void unit_mind_alarm(struct unit_mind *self, enum alarm alarm)
{
    static const uint8_t turns[] = {
        [ALARM_FIRE] = 2, [ALARM_SIGHTING] = 1, [ALARM_LEADER_FELL] = 1, [ALARM_STRUCK] = 1};
    self->alarms[alarm] = turns[alarm];
}

void unit_mind_end_turn(struct unit_mind *self)
{
    for (int i = 0; i < ALARMS; i++)
        self->alarms[i] = (uint8_t)max_int(self->alarms[i] - 1, 0);
}

const struct language unit_language = {&unit_vocabulary, tactic_parse, tactic_name, false};
