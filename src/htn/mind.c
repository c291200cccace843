#include "htn/mind.h"

#include <stdlib.h>
#include <string.h>

#include "htn/invent.h"

const char *const origin_names[] = {"recycled", "created", "continued", "failed"};

void mind_init(struct mind *mind, const struct brain *brain, const struct tuning *tuning,
               struct mind_tally *tally)
{
    *mind = (struct mind){.brain = brain, .tuning = *tuning, .tally = tally};
    mind->network = network_new(tuning->capacity, tuning->after_use);
    mind_forget(mind);
}

void mind_free(struct mind *mind)
{
    free(mind->network);
    mind->network = NULL;
}

void mind_forget(struct mind *mind)
{
    network_clear(mind->network);
    memset(mind->last_answer, -1, sizeof mind->last_answer);
}

static bool step_is_legal(const struct situation *now, step_id step)
{
    struct state_buffer trial;
    memcpy(trial.bytes, now->state, now->world.state_size);
    return now->world.apply(now->world.context, trial.bytes, step);
}

struct fitting {
    const struct domain *domain;
    const struct situation *now;
};

static bool link_fits(const void *context, const struct link *link)
{
    const struct fitting *fitting = context;
    const struct situation *now = fitting->now;
    return conditions_hold(fitting->domain->methods[link->method].when, &now->world, now->state) &&
           step_is_legal(now, link->steps[0]);
}

static struct chain_class present_class(const struct tuning *tuning, const struct situation *now)
{
    struct chain_class class = {{0}};
    for (int i = 0; i < tuning->class_count; i++)
        class.value[i] = now->world.read(now->world.context, now->state, tuning->class_facts[i]);
    return class;
}

/* A method that has begun goes on while its next step is legal, whatever its conditions now say;
 * otherwise [charge, attack] would talk itself out of the attack. Only an interrupt breaks in. */
static bool goes_on(const struct mind *mind, const struct situation *now, struct decision *decision)
{
    const struct network *network = mind->network;
    if (!network_busy(network))
        return false;
    if (decision->behaviour >= 0) {
        const struct behaviour *winner = &mind->brain->behaviours[decision->behaviour];
        decision->interrupted = winner->interrupts && winner->task != network->running.task;
    }
    return !decision->interrupted &&
           step_is_legal(now, network->running.steps[network->steps_done]);
}

/* Recycle, or else create and delete: the first three steps of the network. */
static enum origin begin_task(struct mind *mind, const struct situation *now, struct rng *rng,
                              struct decision *decision, struct plan_notes *notes)
{
    const int task = mind->brain->behaviours[decision->behaviour].task;
    const struct chain_class class = present_class(&mind->tuning, now);
    const struct fitting fitting = {&mind->brain->domain, now};
    if (network_recycle(mind->network, task, &class, (struct link_test){link_fits, &fitting}))
        return ORIGIN_RECYCLED;

    struct chain chain = {.class = class};
    decision->failure = invent_chain(mind, now, rng, task, &chain, &decision->foresight, notes);
    if (decision->failure != PLAN_FOUND)
        return ORIGIN_FAILED;
    network_create(mind->network, &chain);
    decision->deleted = network_delete(mind->network, &decision->forgotten);
    return ORIGIN_CREATED;
}

static void count_answer(struct mind *mind, const struct decision *decision)
{
    struct mind_tally *tally = mind->tally;
    const struct link *link = &decision->link;
    tally->behaviours[decision->behaviour]++;
    tally->methods[link->method]++;
    tally->deleted += decision->deleted;
    tally->begun += link->step_count > 1;
    tally->asked_again += mind->last_answer[link->task] >= 0;
    tally->repeated += mind->last_answer[link->task] == link->method;
    mind->last_answer[link->task] = (int16_t)link->method;
}

void mind_decide(struct mind *mind, const struct situation *now, struct rng *rng,
                 struct decision *decision, struct plan_notes *notes)
{
    *decision = (struct decision){.origin = ORIGIN_CONTINUED, .step = now->last_resort};
    if (notes)
        notes->count = 0;
    decision->behaviour = behaviour_choose(mind->brain, &now->world, now->state, &decision->bids);

    if (!goes_on(mind, now, decision)) {
        network_abandon(mind->network);
        decision->origin =
            decision->behaviour < 0 ? ORIGIN_FAILED : begin_task(mind, now, rng, decision, notes);
    }
    mind->tally->origins[decision->origin]++;
    if (decision->origin == ORIGIN_FAILED)
        return;

    decision->link = mind->network->running;
    decision->step_index = mind->network->steps_done;
    decision->step = decision->link.steps[decision->step_index];
    if (decision->origin != ORIGIN_CONTINUED)
        count_answer(mind, decision);
}

void mind_execute(struct mind *mind, struct decision *decision)
{
    if (decision->origin == ORIGIN_FAILED)
        return;
    network_execute(mind->network, &decision->emptied);
    mind->tally->deleted += decision->emptied;
    mind->tally->finished += decision->link.step_count > 1 && !network_busy(mind->network);
}
