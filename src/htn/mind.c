#include "htn/mind.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "htn/invent.h"

const char *const origin_names[] = {"recycled", "created", "continued", "failed"};

void mind_init_borrower(struct mind *mind, const struct brain *brain, const struct tuning *tuning,
                        struct mind_tally *tally)
{
    assert(brain_check(brain, tuning, &(struct error){0}));
    *mind = (struct mind){.brain = brain, .tuning = *tuning, .borrows = true, .tally = tally};
    memset(mind->last_answer, -1, sizeof mind->last_answer);
}

void mind_init(struct mind *mind, const struct brain *brain, const struct tuning *tuning,
               struct mind_tally *tally)
{
    mind_init_borrower(mind, brain, tuning, tally);
    mind->borrows = false;
    mind->network = network_new(tuning->capacity, tuning->length, tuning->after_use);
}

void mind_free(struct mind *mind)
{
    if (!mind->borrows)
        free(mind->network);
    mind->network = NULL;
}

void mind_borrow(struct mind *mind, struct network *network)
{
    assert(mind->borrows && !network_busy(network));
    mind->network = network;
    network_enter(network, &mind->bookmark);
}

void mind_give_back(struct mind *mind)
{
    assert(mind->borrows);
    mind->bookmark = network_leave(mind->network);
}

void mind_forget(struct mind *mind)
{
    network_clear(mind->network);
    memset(mind->last_answer, -1, sizeof mind->last_answer);
}

static bool is_any_link(const void *context, const struct link *link)
{
    (void)context, (void)link;
    return true;
}

static bool is_same_plan(const void *context, const struct link *link)
{
    const struct link *other = context;
    return link->method == other->method && link->step_count == other->step_count &&
           memcmp(link->steps, other->steps, sizeof link->steps) == 0 &&
           memcmp(link->guards, other->guards, sizeof link->guards) == 0;
}

/* A link that was not approved, or was set aside, may be planned again. To avoid a duplicate, this
 * removes its old chain. If the plan is the same, the new chain inherits the counts. */
static void make_way(struct mind *mind, struct chain *chain, struct decision *decision)
{
    struct link *fresh = &chain->links[0];
    const struct link_place place =
        network_find(mind->network, fresh->task, &chain->made_in,
                     (struct link_test){mind->tuning.replaces ? is_any_link : is_same_plan, fresh});
    if (place.chain == NO_CHAIN)
        return;
    const struct link *old = network_link(mind->network, place);
    decision->renewed = is_same_plan(fresh, old);
    decision->deleted = !decision->renewed;
    if (decision->renewed) {
        fresh->played = old->played;
        fresh->steps_played = old->steps_played;
        chain->recycled = mind->network->chains[place.chain].recycled;
    } else {
        decision->forgotten = *old;
    }
    network_remove(mind->network, place.chain);
}

/* Create, and then delete: the second and third steps of the network. */
static enum origin create_chain(struct mind *mind, const struct situation *now, struct rng *rng,
                                struct decision *decision, struct plan_notes *notes)
{
    const int task = mind->brain->behaviours[decision->behaviour].task;
    struct link links[CHAIN_MOST_LINKS];
    struct chain chain = {.made_in = recall_class(&mind->tuning, now), .links = links};
    decision->failure = invent_chain(mind, now, rng, task, &chain, &decision->foresight, notes);
    if (decision->failure != PLAN_FOUND)
        return ORIGIN_FAILED;
    if (mind->brain->domain.methods[chain.links[0].method].fleeting) {
        network_improvise(mind->network, &chain.links[0]);
        return ORIGIN_CREATED;
    }
    make_way(mind, &chain, decision);
    decision->deleted |= network_create(mind->network, &chain, &decision->forgotten);
    return ORIGIN_CREATED;
}

static void count_answer(struct mind *mind, const struct decision *decision)
{
    struct mind_tally *tally = mind->tally;
    const struct link *link = &decision->link;
    tally->behaviours[decision->behaviour]++;
    tally->methods[link->method]++;
    tally->deleted += decision->deleted + decision->renewed;
    tally->begun += link->step_count > 1;
    tally->asked_again += mind->last_answer[link->task] >= 0;
    tally->repeated += mind->last_answer[link->task] == link->method;
    mind->last_answer[link->task] = (int16_t)link->method;
}

struct recall mind_recall(const struct mind *mind, const struct situation *now)
{
    return recall_of(mind->brain, &mind->tuning, mind->network, now);
}

/* Most of a decision is room for what seldom happens. That is not cleared, since in a large battle
 * each mind's would have to be fetched from main memory. */
static void begin_decision(struct decision *decision, const struct recall *recall, step_id step)
{
    decision->bids = recall->bids;
    decision->behaviour = recall->behaviour;
    decision->origin = recall->origin;
    decision->failure = PLAN_FOUND;
    decision->broken = recall->broken;
    decision->link = (struct link){0};
    decision->step = step;
    decision->step_index = decision->foresight.count = decision->foresight.horizon = 0;
    decision->renewed = decision->deleted = decision->emptied = false;
}

/* Reads the step off the running link. */
static void conclude(struct mind *mind, struct decision *decision)
{
    mind->tally->origins[decision->origin]++;
    if (decision->origin == ORIGIN_FAILED)
        return;
    decision->link = mind->network->running;
    decision->step_index = mind->network->steps_done;
    decision->step = decision->link.steps[decision->step_index];
    if (decision->origin != ORIGIN_CONTINUED)
        count_answer(mind, decision);
}

void mind_follow(struct mind *mind, const struct situation *now, const struct recall *recall,
                 struct rng *rng, struct decision *decision, struct plan_notes *notes)
{
    begin_decision(decision, recall, now->last_resort);
    if (notes)
        notes->count = 0;
    if (recall->origin != ORIGIN_CONTINUED)
        network_abandon(mind->network);
    if (recall->origin == ORIGIN_RECYCLED)
        network_recycle(mind->network, recall->place);
    else if (recall->origin == ORIGIN_CREATED)
        decision->origin = create_chain(mind, now, rng, decision, notes);
    conclude(mind, decision);
}

struct promise mind_promise(const struct mind *mind, const struct recall *recall)
{
    assert(recall_fixes_step(recall));
    if (recall->origin == ORIGIN_CONTINUED)
        return (struct promise){*recall, .link = mind->network->running};
    return (struct promise){*recall, mind->network->chains[recall->place.chain].made_in,
                            *network_link(mind->network, recall->place)};
}

static void begin_again(struct network *network, const struct promise *promise)
{
    const struct link *link = &promise->link;
    const struct link_place place = network_find(network, link->task, &promise->made_in,
                                                 (struct link_test){is_same_plan, link});
    if (place.chain == NO_CHAIN)
        network_improvise(network, link);
    else
        network_recycle(network, place);
}

void mind_keep(struct mind *mind, const struct promise *promise, struct decision *decision)
{
    if (promise->recall.origin == ORIGIN_RECYCLED)
        begin_again(mind->network, promise);
    begin_decision(decision, &promise->recall, promise->recall.step);
    conclude(mind, decision);
    assert(decision->step == promise->recall.step);
}

void mind_decide(struct mind *mind, const struct situation *now, struct rng *rng,
                 struct decision *decision, struct plan_notes *notes)
{
    const struct recall recall = mind_recall(mind, now);
    mind_follow(mind, now, &recall, rng, decision, notes);
}

void mind_execute(struct mind *mind, struct decision *decision)
{
    if (decision->origin == ORIGIN_FAILED)
        return;
    network_execute(mind->network, &decision->emptied);
    mind->tally->deleted += decision->emptied;
    mind->tally->finished += decision->link.step_count > 1 && !network_busy(mind->network);
}
