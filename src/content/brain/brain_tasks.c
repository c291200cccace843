#include <ctype.h>
#include <strings.h>

#include "content/brain/htn_file.h"

enum { MOST_CONDITIONS = 32, MOST_METHOD_WEIGHT = 1000 };

struct task_reader {
    struct arena *arena;
    struct brain *brain;
    struct other_language other;
    struct method *methods;
    struct error *error;
};

/* The word `or` in the text, or NULL. */
static char *find_or(char *text)
{
    for (char *at = text + 1; *text && *at; at++)
        if (isspace((unsigned char)at[-1]) && strncasecmp(at, "or", 2) == 0 &&
            isspace((unsigned char)at[2]))
            return at;
    return NULL;
}

/* A condition, which is one term or several joined by `or`. */
static bool compile_terms(struct arena *arena, struct condition *condition, const char *text,
                          const struct vocabulary *vocabulary, struct error *error)
{
    char *rest = arena_copy(arena, text);
    struct condition *term = condition;
    for (char *next; (next = find_or(rest)); rest = next + 2) {
        *next = '\0';
        struct condition *otherwise = ARENA_NEW(arena, struct condition, 1);
        if (!condition_compile(term, text_trim(rest), vocabulary, error))
            return false;
        term->otherwise = otherwise;
        term = otherwise;
    }
    const bool ok =
        condition_compile(term, term == condition ? text : text_trim(rest), vocabulary, error);
    condition->text = text;
    return ok;
}

bool conditions_read(struct arena *arena, const struct node *node,
                     const struct vocabulary *vocabulary, struct conditions *conditions,
                     struct error *error)
{
    const struct node_list list = node_as_list(node);
    if (list.count > MOST_CONDITIONS)
        return error_at(error, node->place, "too many conditions; the limit is %d",
                        MOST_CONDITIONS);
    struct condition *items = ARENA_NEW(arena, struct condition, list.count);
    *conditions = (struct conditions){items, list.count};
    for (int i = 0; i < list.count; i++) {
        if (list.items[i].kind != NODE_TEXT)
            return node_expected(&list.items[i], "a condition, such as me.hp <= 8", error);
        if (!compile_terms(arena, &items[i], list.items[i].text, vocabulary, error))
            return error_place(error, list.items[i].place);
    }
    return true;
}

/* Whether the text has several words, and each is a task or a step by itself. */
static bool lacks_commas(const struct task_reader *reader, struct names tasks, const char *text)
{
    char *rest = arena_copy(reader->arena, text);
    int count = 0;
    for (const char *word; (word = strtok_r(rest, " ", &rest)); count++)
        if (names_find(tasks, word) < 0 &&
            !reader->brain->language->parse_step(word, &(step_id){0}, &(struct error){0}))
            return false;
    return count > 1;
}

static bool read_subtask(const struct task_reader *reader, const struct node *node,
                         struct subtask *subtask)
{
    if (node->kind != NODE_TEXT)
        return node_expected(node, "an action or the name of a task", reader->error);
    const struct domain *domain = &reader->brain->domain;
    const struct names tasks = NAMES_IN(domain->tasks, domain->task_count);
    const int task = names_find(tasks, node->text);
    *subtask = (struct subtask){task >= 0, (step_id)task};

    struct error as_step;
    if (task >= 0 || reader->brain->language->parse_step(node->text, &subtask->id, &as_step))
        return true;
    if (lacks_commas(reader, tasks, node->text))
        return error_at(reader->error, node->place,
                        "'%.*s' is read as one step; expected commas between the steps",
                        CLIP(node->text, 80));
    const int nearest = names_nearest(tasks, node->text);
    if (nearest >= 0)
        return error_at(
            reader->error, node->place,
            "unknown task '%.*s' (did you mean '%s'?); expected an action or a task under 'tasks'",
            CLIP(node->text, 80), names_at(tasks, nearest));
    const struct other_language *other = &reader->other;
    if (other->language &&
        other->language->parse_step(node->text, &subtask->id, &(struct error){0}))
        return error_at(reader->error, node->place, "'%.*s' is %s", CLIP(node->text, 80),
                        other->advice);
    return error_at(reader->error, node->place, "%s, or a task under 'tasks'", as_step.text);
}

/* `expect:` has a reply, or `any`, for each of the method's first so many subtasks. */
static bool read_replies(const struct task_reader *reader, const struct node *node,
                         struct method *method)
{
    const struct language *language = reader->brain->language;
    const struct node_list list = node_as_list(node);
    struct error *error = reader->error;
    if (list.count == 0)
        return true;
    if (!language->has_replies)
        return error_at(error, node->key_place,
                        "'expect' is not for a %s; expected 'when' or 'while'",
                        language->vocabulary->name);
    if (list.count > method->subtask_count)
        return error_at(error, node->place,
                        "this expects %d replies to %d steps; expected at most one for each",
                        list.count, method->subtask_count);
    step_id *replies = ARENA_NEW(reader->arena, step_id, method->subtask_count);
    method->replies = replies;
    for (int i = 0; i < method->subtask_count; i++) {
        const char *word = "any";
        replies[i] = NO_REPLY;
        if (i < list.count && !node_text(&list.items[i], &word, error))
            return false;
        if (text_same(word, "any"))
            continue;
        if (!language->parse_step(word, &replies[i], error))
            return error_place(error, list.items[i].place);
        if (method->subtasks[i].compound)
            return error_at(error, list.items[i].place,
                            "this is the reply to a task, and not to a step; expected 'any' here, "
                            "and 'expect' in that task's methods");
    }
    return true;
}

/* `stored` is the task's value, which is the default for the method. */
static bool read_method(const struct task_reader *reader, const struct node *node, bool stored,
                        struct method *method)
{
    static const char *const keys[] = {"method", "when",   "while", "do",
                                       "expect", "weight", "stored"};
    struct error *error = reader->error;
    *method = (struct method){.weight = 1};
    if (!node_has_only(node, NAMES(keys), error) || !node_need(node, "method", error) ||
        !node_need(node, "do", error) ||
        !node_text(node_get(node, "method"), &method->name, error) ||
        !node_int(node_get(node, "weight"), 1, MOST_METHOD_WEIGHT, &method->weight, error) ||
        !node_bool(node_get(node, "stored"), &stored, error) ||
        !conditions_read(reader->arena, node_get(node, "when"), reader->brain->language->vocabulary,
                         &method->when, error) ||
        !conditions_read(reader->arena, node_get(node, "while"),
                         reader->brain->language->vocabulary, &method->holds, error))
        return false;
    method->fleeting = !stored;

    const struct node_list steps = node_as_list(node_get(node, "do"));
    /* `do: []` is meant, but a bare `do:` is a slip. */
    if (node_get(node, "do")->kind == NODE_EMPTY || steps.count > PLAN_MOST_STEPS)
        return error_at(error, node_get(node, "do")->place,
                        "this method has %d steps; expected 1 to %d, or [] for none", steps.count,
                        PLAN_MOST_STEPS);
    struct subtask *subtasks = ARENA_NEW(reader->arena, struct subtask, steps.count);
    method->subtasks = subtasks;
    method->subtask_count = steps.count;
    for (int i = 0; i < steps.count; i++)
        if (!read_subtask(reader, &steps.items[i], &subtasks[i]))
            return false;
    return read_replies(reader, node_get(node, "expect"), method);
}

/* A task is its list of methods, or a mapping that holds that list and more. */
static bool read_task(const struct task_reader *reader, const struct node *node, struct task *task)
{
    static const char *const keys[] = {"says", "scored", "stored", "methods"};
    struct error *error = reader->error;
    struct domain *domain = &reader->brain->domain;
    const struct node *list = node;
    bool stored = true;
    if (node->kind == NODE_MAP && (!node_has_only(node, NAMES(keys), error) ||
                                   !node_text(node_get(node, "says"), &task->says, error) ||
                                   !node_bool(node_get(node, "scored"), &task->by_score, error) ||
                                   !node_bool(node_get(node, "stored"), &stored, error) ||
                                   !(list = node_need(node, "methods", error))))
        return false;

    const struct node_list methods = node_as_list(list);
    if (methods.count == 0 || methods.count > MOST_TASK_METHODS)
        return error_at(error, node->key_place, "the task '%.*s' has %d methods; expected 1 to %d",
                        CLIP(task->name, 80), methods.count, MOST_TASK_METHODS);
    if (domain->method_count + methods.count > MOST_METHODS)
        return error_at(error, node->key_place, "too many methods; the limit for a brain is %d",
                        MOST_METHODS);

    task->first_method = domain->method_count;
    struct method *own = &reader->methods[task->first_method];
    for (int i = 0; i < methods.count; i++) {
        if (!read_method(reader, &methods.items[i], stored, &own[i]))
            return false;
        if (names_find(NAMES_IN(own, i), own[i].name) >= 0)
            return error_at(error, methods.items[i].place,
                            "repeated method '%.*s'; expected each name once in a task",
                            CLIP(own[i].name, 80));
        task->by_weight = task->by_weight || node_get(&methods.items[i], "weight");
        if (task->by_weight && task->by_score)
            return error_at(error, methods.items[i].place,
                            "a scored task draws no lots; expected no 'weight' in its methods");
    }
    task->method_count = methods.count;
    domain->method_count += methods.count;
    return true;
}

bool brain_read_tasks(struct arena *arena, const struct node *tasks, struct brain *brain,
                      struct other_language other, struct error *error)
{
    if (tasks->count > MOST_TASKS)
        return error_at(error, tasks->place, "too many tasks; the limit is %d", MOST_TASKS);
    struct task *all = ARENA_NEW(arena, struct task, tasks->count);
    const struct task_reader reader = {
        arena, brain, other,
        ARENA_NEW(arena, struct method, min_int(MOST_METHODS, tasks->count * MOST_TASK_METHODS)),
        error};
    brain->domain = (struct domain){all, reader.methods, tasks->count, 0};

    /* Names first, since a task may use one that comes after it. */
    for (int i = 0; i < tasks->count; i++) {
        step_id step;
        all[i].name = all[i].says = tasks->items[i].name;
        if (brain->language->parse_step(all[i].name, &step, error))
            return error_at(error, tasks->items[i].key_place,
                            "'%s' is an action; expected another name for a task", all[i].name);
    }
    for (int i = 0; i < tasks->count; i++)
        if (!read_task(&reader, &tasks->items[i], &all[i]))
            return false;

    const int endless = domain_find_endless_task(&brain->domain);
    return endless < 0 ||
           error_at(error, tasks->items[endless].key_place,
                    "the task '%.*s' can only recurse; expected a method that ends in actions",
                    CLIP(all[endless].name, 80));
}
