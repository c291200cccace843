#include "lab/report/costs_report.h"

#include <stdlib.h>
#include <string.h>

static const json_int_t LARGEST_COUNT = (json_int_t)1 << 59;

static void add_habit(json_t *habits, const char *task, const char *method, enum origin origin,
                      const struct habit_cost *cost)
{
    if (cost->count == 0)
        return;
    json_t *losses = json_object();
    for (enum action action = 0; action < ACTION_NONE; action++)
        json_object_set_new(losses, action_names[action], json_integer(cost->loss[action]));
    json_array_append_new(habits, json_pack("{ss? ss? ss sI sn sn so}", "task", task, "method",
                                            method, "origin", origin_names[origin], "count",
                                            (json_int_t)cost->count, "loss", "better", "millionths",
                                            losses));
}

void costs_report(json_t *player, const struct brain_file *brain, const struct player_costs *costs)
{
    json_t *habits = json_array();
    const struct domain *domain = brain ? &brain->brain.domain : &(struct domain){0};
    for (int i = 0; i < domain->task_count; i++) {
        const struct task *task = &domain->tasks[i];
        for (int m = task->first_method; m < task->first_method + task->method_count; m++)
            for (enum origin origin = 0; origin < ORIGIN_FAILED; origin++)
                add_habit(habits, task->name, domain->methods[m].name, origin,
                          &costs->planned[m][origin]);
    }
    add_habit(habits, NULL, NULL, ORIGIN_FAILED, &costs->failed);
    json_absorb(player, json_pack("{sb sn sI so}", "check", brain && brain->duel_profile.check.on,
                                  "loss_per_game", "loss_millionths", (json_int_t)costs->loss,
                                  "habits", habits));
}

static int compare_texts(const json_t *one, const json_t *other, const char *key)
{
    return strcmp(report_text(one, key), report_text(other, key));
}

int costs_compare_methods(const json_t *one, const json_t *other)
{
    const int by_task = compare_texts(one, other, "task");
    return by_task ? by_task : compare_texts(one, other, "method");
}

static int compare_names(const json_t *one, const json_t *other)
{
    const int by_method = costs_compare_methods(one, other);
    return by_method ? by_method : compare_texts(one, other, "origin");
}

static bool is_count(const json_t *count)
{
    return json_is_integer(count) && json_integer_value(count) >= 0 &&
           json_integer_value(count) < LARGEST_COUNT;
}

static bool add_count(json_t *sum, const json_t *part, const char *key)
{
    json_t *count = json_object_get(sum, key);
    return is_count(count) && is_count(json_object_get(part, key)) &&
           json_integer_set(count, json_integer_value(count) + report_count(part, key)) == 0;
}

static json_t *find_habit(const json_t *habits, const json_t *habit)
{
    for (size_t i = 0; i < json_array_size(habits); i++)
        if (compare_names(json_array_get(habits, i), habit) == 0)
            return json_array_get(habits, i);
    return NULL;
}

static bool merge_habit(json_t *habits, const json_t *habit)
{
    json_t *sum = find_habit(habits, habit);
    if (!sum) {
        sum = json_deep_copy(habit);
        json_object_set_new(sum, "count", json_integer(0));
        for (enum action action = 0; action < ACTION_NONE; action++)
            json_object_set_new(json_object_get(sum, "millionths"), action_names[action],
                                json_integer(0));
        json_array_append_new(habits, sum);
    }
    bool ok = json_array_size(habits) <= MOST_HABITS && add_count(sum, habit, "count") &&
              json_to_choice(json_object_get(habit, "origin"), NAMES(origin_names)) >= 0;
    for (enum action action = 0; ok && action < ACTION_NONE; action++)
        ok = add_count(json_object_get(sum, "millionths"), json_object_get(habit, "millionths"),
                       action_names[action]);
    return ok;
}

bool costs_merge(json_t *player, const json_t *part)
{
    const json_t *habits = json_object_get(part, "habits");
    bool ok = json_is_array(habits) && json_array_size(habits) <= MOST_HABITS &&
              add_count(player, part, "loss_millionths");
    for (size_t i = 0; ok && i < json_array_size(habits); i++)
        ok = merge_habit(json_object_get(player, "habits"), json_array_get(habits, i));
    return ok;
}

static void derive_habit(json_t *habit)
{
    double loss = 0, most = 0;
    enum action better = ACTION_NONE;
    for (enum action action = 0; action < ACTION_NONE; action++) {
        const double part = report_real(json_object_get(habit, "millionths"), action_names[action]);
        loss += part;
        if (part > most) {
            most = part;
            better = action;
        }
    }
    json_object_set_new(habit, "loss", json_of_real(loss / MILLIONTHS));
    json_object_set_new(habit, "better", json_of_action(better));
}

static int costliest_first(const void *one, const void *other)
{
    const json_t *a = *(json_t *const *)one, *b = *(json_t *const *)other;
    const double more = report_real(a, "loss") - report_real(b, "loss");
    return more > 0 ? -1 : more < 0 ? 1 : compare_names(a, b);
}

void costs_derive(json_t *player, long long games)
{
    json_t *habits = json_object_get(player, "habits"), *sorted = json_array();
    const size_t count = json_array_size(habits);
    json_t **order = NEW(json_t *, count + 1);
    for (size_t i = 0; i < count; i++) {
        order[i] = json_array_get(habits, i);
        derive_habit(order[i]);
    }
    qsort(order, count, sizeof(json_t *), costliest_first);
    for (size_t i = 0; i < count; i++)
        json_array_append(sorted, order[i]);
    free(order);
    json_object_set_new(player, "habits", sorted);
    json_object_set_new(
        player, "loss_per_game",
        json_of_real(report_real(player, "loss_millionths") / MILLIONTHS / (double)games));
}
