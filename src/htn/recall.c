#include "htn/recall.h"

#include "htn/plan_tree.h"

static bool step_is_legal(const struct situation *now, step_id step)
{
    struct state_buffer trial;
    return state_copy(&trial, &now->world, now->state) &&
           now->world.apply(now->world.context, trial.bytes, step);
}

static bool still_pays(const struct domain *domain, const struct tuning *tuning,
                       const struct situation *now, const struct link *link)
{
    const struct world *world = &now->world;
    return !domain->tasks[link->task].by_score || !world->rate ||
           (float)world->rate(world->context, now->state, link->steps[0]).gain >=
               tuning->keep * link->gain;
}

/* A link's guards were all tested on the state that its plan began from, and so can be again. */
static struct appraisal try_link(const struct domain *domain, const struct tuning *tuning,
                                 const struct situation *now, const struct link *link)
{
    const struct condition *unmet =
        method_unmet(&domain->methods[link->method], &now->world, now->state);
    for (int i = 0; !unmet && i < min_int(link->guard_count, LINK_MOST_GUARDS); i++)
        unmet = method_unmet(&domain->methods[link->guards[i]], &now->world, now->state);
    if (unmet)
        return (struct appraisal){.fit = FIT_UNMET, .unmet = unmet};
    if (link->guard_count > LINK_MOST_GUARDS)
        return (struct appraisal){.fit = FIT_TOO_DEEP};
    if (!step_is_legal(now, link->steps[0]))
        return (struct appraisal){.fit = FIT_ILLEGAL};
    if (!still_pays(domain, tuning, now, link) ||
        (now->approves && !now->approves(now->world.context, now->state, link->steps[0])))
        return (struct appraisal){.fit = FIT_UNSOUND};
    return (struct appraisal){.fit = FIT_TAKEN};
}

struct fitting {
    const struct domain *domain;
    const struct tuning *tuning;
    const struct situation *now;
};

static bool link_fits(const void *context, const struct link *link)
{
    const struct fitting *fitting = context;
    return try_link(fitting->domain, fitting->tuning, fitting->now, link).fit == FIT_TAKEN;
}

struct chain_class recall_class(const struct tuning *tuning, const struct situation *now)
{
    struct chain_class present = {{0}};
    for (int i = 0; i < tuning->class_count; i++)
        present.value[i] = now->world.read(now->world.context, now->state, tuning->class_facts[i]);
    return present;
}

/* A method that has begun goes on whatever its `when` now says; otherwise [earn, spend] would talk
 * itself out of the spending. */
static enum plan_break find_break(const struct brain *brain, const struct network *network,
                                  const struct situation *now, struct recall *recall)
{
    const struct link *link = &network->running;
    const struct behaviour *winner =
        recall->behaviour >= 0 ? &brain->behaviours[recall->behaviour] : NULL;
    if (winner && winner->interrupts && winner->task != link->task)
        return BREAK_INTERRUPTED;
    recall->unmet = link_unmet(&brain->domain, link, network->steps_done, &now->world, now->state);
    if (recall->unmet)
        return BREAK_UNMET;
    return step_is_legal(now, link->steps[network->steps_done]) ? BREAK_NONE : BREAK_ILLEGAL;
}

struct recall recall_of(const struct brain *brain, const struct tuning *tuning,
                        const struct network *network, const struct situation *now)
{
    struct recall recall = {.origin = ORIGIN_FAILED, .place = {NO_CHAIN, 0}};
    recall.behaviour = behaviour_choose(brain, &now->world, now->state, &recall.bids);
    if (network_busy(network))
        recall.broken = find_break(brain, network, now, &recall);
    if (network_busy(network) && recall.broken == BREAK_NONE) {
        recall.origin = ORIGIN_CONTINUED;
        recall.step = network->running.steps[network->steps_done];
        if (network_runs_front(network))
            recall.place = (struct link_place){0, network->chains[0].next};
    } else if (recall.behaviour >= 0) {
        const struct chain_class present = recall_class(tuning, now);
        const struct fitting fitting = {&brain->domain, tuning, now};
        recall.place = network_find(network, brain->behaviours[recall.behaviour].task, &present,
                                    (struct link_test){link_fits, &fitting});
        recall.origin = recall.place.chain == NO_CHAIN ? ORIGIN_CREATED : ORIGIN_RECYCLED;
        if (recall.origin == ORIGIN_RECYCLED)
            recall.step = network_link(network, recall.place)->steps[0];
    }
    return recall;
}

void recall_set_aside(struct recall *recall)
{
    if (recall->behaviour < 0)
        return;
    if (recall->origin == ORIGIN_CONTINUED)
        recall->broken = BREAK_INTERRUPTED;
    recall->origin = ORIGIN_CREATED;
    recall->place = (struct link_place){NO_CHAIN, 0};
}

static bool has_bid(const struct brain *brain, const struct bids *bids, int task)
{
    for (int i = 0; i < brain->behaviour_count; i++)
        if (brain->behaviours[i].task == task && bids->of[i] > 0)
            return true;
    return false;
}

struct appraisal recall_appraise(const struct brain *brain, const struct tuning *tuning,
                                 const struct network *network, const struct situation *now,
                                 const struct recall *recall, struct link_place place)
{
    const struct chain *chain = &network->chains[place.chain];
    const struct link *link = network_link(network, place);
    if (recall->place.chain == place.chain && recall->place.link == place.link)
        return (struct appraisal){.fit = FIT_TAKEN};
    if (!chain_offers(chain, place.link))
        return (struct appraisal){.fit = FIT_LATER};
    if (recall->origin == ORIGIN_CONTINUED)
        return (struct appraisal){.fit = FIT_BUSY};
    if (recall->behaviour < 0 || brain->behaviours[recall->behaviour].task != link->task)
        return (struct appraisal){.fit = FIT_OTHER_TASK,
                                  .outbid = has_bid(brain, &recall->bids, link->task)};

    const struct chain_class present = recall_class(tuning, now);
    for (int i = 0; i < CHAIN_MOST_CLASS_FACTS; i++)
        if (present.value[i] != chain->made_in.value[i])
            return (struct appraisal){.fit = FIT_OTHER_CLASS, .class_index = i};
    const struct appraisal tried = try_link(&brain->domain, tuning, now, link);
    return tried.fit == FIT_TAKEN ? (struct appraisal){.fit = FIT_PASSED_OVER} : tried;
}
