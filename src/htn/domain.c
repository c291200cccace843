#include "htn/domain.h"

#include <assert.h>

/* The first subtask of `method` that is not yet known to end, or -1. */
static int first_open_subtask(const struct method *method, const bool ends[])
{
    for (int i = 0; i < method->subtask_count; i++)
        if (method->subtasks[i].compound && !ends[method->subtasks[i].id])
            return method->subtasks[i].id;
    return -1;
}

static bool can_end(const struct domain *domain, const struct task *task, const bool ends[])
{
    for (int i = 0; i < task->method_count; i++)
        if (first_open_subtask(&domain->methods[task->first_method + i], ends) < 0)
            return true;
    return false;
}

int domain_find_endless_task(const struct domain *domain)
{
    assert(domain->task_count <= MOST_TASKS);
    bool ends[MOST_TASKS] = {false};
    for (bool learned = true; learned;) {
        learned = false;
        for (int task = 0; task < domain->task_count; task++)
            if (!ends[task] && can_end(domain, &domain->tasks[task], ends))
                learned = ends[task] = true;
    }

    int task = 0;
    while (task < domain->task_count && ends[task])
        task++;
    if (task == domain->task_count)
        return -1;
    /* That task may only lead into the loop. Following task_count subtasks must end inside it. */
    for (int i = 0; i < domain->task_count; i++)
        task = first_open_subtask(&domain->methods[domain->tasks[task].first_method], ends);
    return task;
}
