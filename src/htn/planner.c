#include "htn/planner.h"

/* What is left to do: the rest of one method, and then whatever was waiting on that method. */
struct agenda {
    const struct method *method;
    int done; /* of its subtasks */
    const struct agenda *then;
    int depth;
};

struct planning {
    struct planner planner;
    const void *start; /* the state */
    struct plan *plan;
    int work;
};

static enum plan_result plan_task(struct planning *planning, const void *state, int task,
                                  const struct agenda *then);

/* Returns the new note, or NULL if the notes are full or not wanted, as for most plans. */
static struct plan_note *add_note(struct plan_notes *notes, int depth, int task, int method,
                                  const struct condition *unmet)
{
    if (!notes || notes->count == PLAN_MOST_NOTES)
        return NULL;
    notes->note[notes->count] = (struct plan_note){
        depth, task, method, unmet ? METHOD_UNMET : METHOD_DEAD_END, .unmet = unmet};
    return &notes->note[notes->count++];
}

/* Applies steps to `state` until the agenda is empty or a task comes up, and then plans that. */
static enum plan_result pursue(struct planning *planning, void *state, struct agenda agenda,
                               struct plan_note *note)
{
    const struct world *world = planning->planner.world;
    struct plan *plan = planning->plan;
    for (;;) {
        while (agenda.done == agenda.method->subtask_count) {
            if (!agenda.then)
                return plan->step_count > 0 ? PLAN_FOUND : PLAN_NONE;
            agenda = *agenda.then;
        }
        const step_id reply =
            agenda.method->replies ? agenda.method->replies[agenda.done] : NO_REPLY;
        const struct subtask subtask = agenda.method->subtasks[agenda.done++];
        if (subtask.compound)
            return plan_task(planning, state, subtask.id, &agenda);
        if (reply == NO_REPLY ? !world->apply(world->context, state, subtask.id)
                              : !world->apply_against(world->context, state, subtask.id, reply)) {
            if (note) {
                note->verdict = METHOD_STEP_FAILED;
                note->step = subtask.id;
            }
            return PLAN_NONE;
        }
        if (plan->step_count == PLAN_MOST_STEPS)
            return PLAN_TOO_LONG;
        if (plan->step_count == 0)
            plan->leading_count = plan->method_count;
        plan->replies[plan->step_count] = reply;
        plan->steps[plan->step_count++] = subtask.id;
    }
}

/* A method succeeds only if all that follows it does too. That makes the backtracking full. */
static enum plan_result try_method(struct planning *planning, const void *state, int task,
                                   int index, const struct agenda *then)
{
    const struct world *world = planning->planner.world;
    const struct method *method = &planning->planner.domain->methods[index];
    struct plan *plan = planning->plan;
    if (++planning->work > PLAN_MOST_WORK)
        return PLAN_TOO_MUCH_WORK;

    if (!then &&
        planning->planner.avoid >> (index - planning->planner.domain->tasks[task].first_method) & 1)
        return PLAN_NONE;
    const int depth = then ? then->depth + 1 : 0;
    const struct condition *unmet = method_unmet(method, world, state);
    struct plan_note *note = add_note(planning->planner.notes, depth, task, index, unmet);
    if (unmet)
        return PLAN_NONE;
    if (plan->method_count == PLAN_MOST_METHODS)
        return PLAN_TOO_DEEP;
    struct state_buffer copy;
    if (!state_copy(&copy, world, state))
        return PLAN_STATE_TOO_LARGE;

    const int step_count = plan->step_count, method_count = plan->method_count;
    plan->methods[plan->method_count++] = (uint16_t)index;
    const struct agenda agenda = {method, 0, then, depth};

    const enum plan_result result = pursue(planning, copy.bytes, agenda, note);
    if (result != PLAN_FOUND) {
        plan->step_count = step_count;
        plan->method_count = method_count;
    } else if (note) {
        note->verdict = METHOD_TAKEN;
    }
    return result;
}

static double score_of(const struct planning *planning)
{
    const struct world *world = planning->planner.world;
    if (world->rate_plan)
        return world->rate_plan(world->context, planning->start, planning->plan);
    return world->rate(world->context, planning->start, planning->plan->steps[0]).score;
}

/* The notes from `first` up to `end` are of a plan that has lost to another. */
static void note_outscored(struct plan_notes *notes, int first, int end)
{
    for (int i = first; i < end; i++)
        if (notes->note[i].verdict == METHOD_TAKEN)
            notes->note[i].verdict = METHOD_OUTSCORED;
}

/* Plans a scored task; ties go to the first method. Not inlined, as its stack frame is large. */
__attribute__((noinline)) static enum plan_result
plan_best(struct planning *planning, const void *state, int task, const struct agenda *then)
{
    const struct task *compound = &planning->planner.domain->tasks[task];
    struct plan_notes *notes = planning->planner.notes;
    const struct plan before = *planning->plan;
    const int first_note = notes ? notes->count : 0;
    struct plan best = before;
    double best_score = 0;
    enum plan_result outcome = PLAN_NONE;

    for (int i = 0; i < compound->method_count; i++) {
        const int own_note = notes ? notes->count : 0;
        const enum plan_result result =
            try_method(planning, state, task, compound->first_method + i, then);
        if (result == PLAN_NONE)
            continue;
        if (result != PLAN_FOUND)
            return result;
        const double score = score_of(planning);
        const bool wins = outcome == PLAN_NONE || score > best_score;
        if (wins) {
            best = *planning->plan;
            best_score = score;
            outcome = PLAN_FOUND;
        }
        if (notes && own_note < notes->count)
            notes->note[own_note].score = score;
        if (notes)
            note_outscored(notes, wins ? first_note : own_note, wins ? own_note : notes->count);
        *planning->plan = before;
    }
    *planning->plan = best;
    return outcome;
}

static enum plan_result plan_task(struct planning *planning, const void *state, int task,
                                  const struct agenda *then)
{
    const struct domain *domain = planning->planner.domain;
    const struct task *compound = &domain->tasks[task];
    if (compound->method_count > MOST_TASK_METHODS)
        return PLAN_TOO_MANY_METHODS;
    const struct world *world = planning->planner.world;
    if (compound->by_score && (world->rate || world->rate_plan))
        return plan_best(planning, state, task, then);

    double untried[MOST_TASK_METHODS];
    for (int i = 0; compound->by_weight && i < compound->method_count; i++)
        untried[i] = domain->methods[compound->first_method + i].weight;

    enum plan_result result = PLAN_NONE;
    for (int i = 0; i < compound->method_count && result == PLAN_NONE; i++) {
        int next = i;
        if (compound->by_weight) {
            next = rng_weighted(planning->planner.rng, untried, compound->method_count);
            untried[next] = 0;
        }
        result = try_method(planning, state, task, compound->first_method + next, then);
    }
    return result;
}

enum plan_result planner_plan(const struct planner *planner, const void *state, int task,
                              int method, struct plan *plan)
{
    struct planning planning = {*planner, state, plan, 0};
    plan->step_count = plan->method_count = plan->leading_count = 0;
    return method == ANY_METHOD ? plan_task(&planning, state, task, NULL)
                                : try_method(&planning, state, task, method, NULL);
}

const char *plan_result_text(enum plan_result result)
{
    static const char *const texts[] = {
        [PLAN_FOUND] = "a plan was found",
        [PLAN_NONE] = "no method leads to a legal step",
        [PLAN_TOO_LONG] = "the plan grew past the limit on steps",
        [PLAN_TOO_DEEP] = "the plan grew past the limit on depth",
        [PLAN_TOO_MUCH_WORK] = "the search ran past the limit on work",
        [PLAN_TOO_MANY_METHODS] = "a task is past the limit on methods",
        [PLAN_STATE_TOO_LARGE] = "the world's state is past the limit on bytes",
    };
    return texts[result];
}
