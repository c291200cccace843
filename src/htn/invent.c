#include "htn/invent.h"

#include <string.h>

/* The row for a first step, added if it is new. */
static int row_for(struct foresight *foresight, step_id step)
{
    int row = 0;
    while (row < foresight->count && foresight->step[row] != step)
        row++;
    if (row == foresight->count)
        foresight->step[foresight->count++] = step;
    return row;
}

/* Plans every method of the task, lets foresight draw a first step, and takes a method that begins
 * with it: the first listed, or one drawn by weight if the task says so. */
static enum plan_result plan_with_foresight(const struct planner *planner,
                                            const struct situation *now, const void *state,
                                            int task, struct foresight *foresight,
                                            struct plan *chosen)
{
    const struct task *compound = &planner->domain->tasks[task];
    struct plan plans[MOST_TASK_METHODS];
    int rows[MOST_TASK_METHODS];
    enum plan_result failure = PLAN_NONE;

    foresight->count = 0;
    for (int i = 0; i < compound->method_count; i++) {
        const enum plan_result result =
            planner_plan(planner, state, task, compound->first_method + i, &plans[i]);
        rows[i] = result == PLAN_FOUND ? row_for(foresight, plans[i].steps[0]) : -1;
        if (result != PLAN_FOUND && result != PLAN_NONE)
            failure = result;
    }
    if (foresight->count == 0)
        return failure;

    now->foresee(now->world.context, state, foresight);
    const int row = rng_weighted(planner->rng, foresight->share, foresight->count);

    double weights[MOST_TASK_METHODS];
    bool open = true;
    for (int i = 0; i < compound->method_count; i++) {
        const int weight =
            compound->by_weight ? planner->domain->methods[compound->first_method + i].weight : 1;
        weights[i] = open && rows[i] == row ? weight : 0;
        open = open && (compound->by_weight || rows[i] != row);
    }
    *chosen = plans[rng_weighted(planner->rng, weights, compound->method_count)];
    return PLAN_FOUND;
}

static uint8_t number_in_task(const struct domain *domain, int method)
{
    const struct task *task = domain->tasks;
    while (method < task->first_method || method >= task->first_method + task->method_count)
        task++;
    return (uint8_t)(method - task->first_method);
}

static struct link link_of(const struct domain *domain, int task, const struct plan *plan)
{
    struct link link = {
        .method = plan->methods[0], .task = (uint8_t)task, .step_count = (uint8_t)plan->step_count};
    memcpy(link.steps, plan->steps, (size_t)plan->step_count * sizeof *plan->steps);
    for (int i = 1; i < plan->leading_count; i++) {
        const struct method *method = &domain->methods[plan->methods[i]];
        if (method->when.count + method->holds.count == 0)
            continue;
        if (link.guard_count < LINK_MOST_GUARDS)
            link.guards[link.guard_count] = plan->methods[i];
        link.guard_count++;
    }
    for (int i = 1; i < plan->method_count; i++)
        link.nested[link.nested_count++] = number_in_task(domain, plan->methods[i]);
    return link;
}

/* The best plan by a method that the chain does not have yet, if there is one. Otherwise a chain
 * would be its best plan over and over, and no routine. */
static enum plan_result plan_something_new(const struct planner *planner, const void *state,
                                           int task, const struct chain *chain, struct plan *plan)
{
    struct planner choosy = *planner;
    for (int i = 0; i < chain->length; i++)
        if (chain->links[i].task == task)
            choosy.avoid |= 1U << number_in_task(planner->domain, chain->links[i].method);
    const enum plan_result result = planner_plan(&choosy, state, task, ANY_METHOD, plan);
    return result == PLAN_NONE && choosy.avoid
               ? planner_plan(planner, state, task, ANY_METHOD, plan)
               : result;
}

static enum plan_result add_link(const struct mind *mind, const struct planner *planner,
                                 const struct situation *now, const void *state, int task,
                                 struct foresight *foresight, struct chain *chain)
{
    struct plan plan;
    enum plan_result result;
    if (planner->domain->tasks[task].by_score && planner->world->rate_plan)
        result = plan_something_new(planner, state, task, chain, &plan);
    else if (now->foresee)
        result = plan_with_foresight(planner, now, state, task, foresight, &plan);
    else
        result = planner_plan(planner, state, task, ANY_METHOD, &plan);
    if (result != PLAN_FOUND)
        return result;

    if (mind->tuning.single_steps)
        plan.step_count = 1;
    const struct world *world = planner->world;
    struct link *link = &chain->links[chain->length++];
    *link = link_of(planner->domain, task, &plan);
    if (planner->domain->tasks[task].by_score && world->rate)
        link->gain = (float)world->rate(world->context, state, link->steps[0]).gain;
    /* Nested methods are counted when they are planned, since a link does not hold them all. */
    for (int i = 1; i < plan.method_count; i++)
        mind->tally->methods[plan.methods[i]]++;
    return PLAN_FOUND;
}

static bool imagine(const struct situation *now, void *state, const struct link *link,
                    struct rng *rng)
{
    if (now->imagine)
        return now->imagine(now->world.context, state, link, rng);
    for (int i = 0; i < link->step_count; i++)
        if (!now->world.apply(now->world.context, state, link->steps[i]))
            return false;
    return true;
}

static bool ends_fleeting(const struct brain *brain, const struct chain *chain)
{
    return brain->domain.methods[chain->links[chain->length - 1].method].fleeting;
}

enum plan_result invent_chain(const struct mind *mind, const struct situation *now, struct rng *rng,
                              int task, struct chain *chain, struct foresight *foresight,
                              struct plan_notes *notes)
{
    const struct brain *brain = mind->brain;
    struct planner planner = {&brain->domain, &now->world, rng, .notes = notes};
    const enum plan_result result =
        add_link(mind, &planner, now, now->state, task, foresight, chain);
    /* With nowhere to store a chain, there is no use in thinking further. */
    if (result != PLAN_FOUND || mind->tuning.capacity == 0 || ends_fleeting(brain, chain))
        return result;

    struct state_buffer future;
    if (!state_copy(&future, &now->world, now->state))
        return PLAN_STATE_TOO_LARGE;
    planner.notes = NULL;
    while (chain->length < mind->tuning.length &&
           imagine(now, future.bytes, &chain->links[chain->length - 1], rng)) {
        struct bids bids;
        struct foresight unused;
        const int winner = behaviour_choose(brain, &now->world, future.bytes, &bids);
        if (winner < 0 || add_link(mind, &planner, now, future.bytes,
                                   brain->behaviours[winner].task, &unused, chain) != PLAN_FOUND)
            break;
        if (ends_fleeting(brain, chain)) {
            chain->length--;
            break;
        }
    }
    return PLAN_FOUND;
}
