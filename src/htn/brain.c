#include "htn/brain.h"

#include <limits.h>

static bool is_within(const char *what, int value, int low, int high, struct error *error)
{
    return (value >= low && value <= high) ||
           error_set(error, "%s is %d; expected %d to %d", what, value, low, high);
}

static bool check_method(const struct domain *domain, const struct method *method,
                         struct error *error)
{
    bool ok = is_within("a method's count of subtasks", method->subtask_count, 0, INT_MAX, error);
    for (int i = 0; ok && i < method->subtask_count; i++)
        ok = !method->subtasks[i].compound || is_within("a subtask's task", method->subtasks[i].id,
                                                        0, domain->task_count - 1, error);
    return ok;
}

static bool check_task(const struct domain *domain, const struct task *task, struct error *error)
{
    bool ok =
        is_within("a task's count of methods", task->method_count, 1, MOST_TASK_METHODS, error) &&
        is_within("a task's first method", task->first_method, 0,
                  domain->method_count - task->method_count, error);
    for (int i = 0; ok && i < task->method_count; i++) {
        const struct method *method = &domain->methods[task->first_method + i];
        ok =
            check_method(domain, method, error) &&
            (!task->by_weight || is_within("a method's weight", method->weight, 1, INT_MAX, error));
    }
    return ok;
}

static bool check_domain(const struct domain *domain, struct error *error)
{
    bool ok = is_within("the count of tasks", domain->task_count, 0, MOST_TASKS, error) &&
              is_within("the count of methods", domain->method_count, 0, MOST_METHODS, error);
    for (int i = 0; ok && i < domain->task_count; i++)
        ok = check_task(domain, &domain->tasks[i], error);
    return ok;
}

static bool check_behaviours(const struct brain *brain, struct error *error)
{
    bool ok =
        is_within("the count of behaviours", brain->behaviour_count, 0, MOST_BEHAVIOURS, error);
    for (int i = 0; ok && i < brain->behaviour_count; i++) {
        const struct behaviour *behaviour = &brain->behaviours[i];
        ok = is_within("a behaviour's task", behaviour->task, -1, brain->domain.task_count - 1,
                       error) &&
             is_within("a behaviour's end", behaviour->end, i + 1, brain->behaviour_count, error);
    }
    return ok;
}

bool brain_check(const struct brain *brain, const struct tuning *tuning, struct error *error)
{
    return check_domain(&brain->domain, error) && check_behaviours(brain, error) &&
           is_within("the capacity", tuning->capacity, 0, NETWORK_MOST_CHAINS, error) &&
           is_within("the length of a chain", tuning->length, 1, CHAIN_MOST_LINKS, error) &&
           is_within("the count of class facts", tuning->class_count, 0, CHAIN_MOST_CLASS_FACTS,
                     error);
}

static const struct condition *find_term(struct conditions list, term_test *test,
                                         const void *context)
{
    for (int i = 0; i < list.count; i++)
        for (const struct condition *term = &list.items[i]; term; term = term->otherwise)
            if (test(context, term))
                return term;
    return NULL;
}

const struct condition *brain_find_term(const struct brain *brain, term_test *test,
                                        const void *context)
{
    const struct condition *term = NULL;
    for (int i = 0; !term && i < brain->behaviour_count; i++) {
        const struct behaviour *behaviour = &brain->behaviours[i];
        term = find_term(behaviour->when, test, context);
        for (int raise = 0; !term && raise < behaviour->raise_count; raise++)
            term = find_term(behaviour->raises[raise].when, test, context);
    }
    for (int i = 0; !term && i < brain->domain.method_count; i++) {
        const struct method *method = &brain->domain.methods[i];
        if (!(term = find_term(method->when, test, context)))
            term = find_term(method->holds, test, context);
    }
    return term;
}
