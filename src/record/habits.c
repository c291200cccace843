#include "record/habits.h"

#include <limits.h>

static json_t *json_of_chain(const struct chain *chain)
{
    json_t *class = json_array(), *links = json_array();
    for (int i = 0; i < CHAIN_MOST_CLASS_FACTS; i++)
        json_array_append_new(class, json_integer(chain->class.value[i]));
    for (const struct link *link = chain->links; link < chain->links + chain->length; link++) {
        json_t *steps = json_array();
        for (int i = 0; i < link->step_count; i++)
            json_array_append_new(steps, json_of_action(link->steps[i]));
        json_array_append_new(links, json_pack("{si si so}", "task", link->task, "method",
                                               link->method, "steps", steps));
    }
    return json_pack("{so si si so}", "class", class, "next", chain->next, "recycled",
                     chain->recycled, "links", links);
}

json_t *habits_to_json(const struct network *network)
{
    json_t *chains = json_array();
    for (int i = 0; i < network->count; i++)
        json_array_append_new(chains, json_of_chain(&network->chains[i]));
    return chains;
}

static bool read_link(const json_t *object, const struct domain *domain, struct link *link)
{
    const json_t *steps = json_object_get(object, "steps");
    int task, method;
    if (!json_to_int(json_object_get(object, "task"), 0, domain->task_count - 1, &task))
        return false;
    const struct task *own = &domain->tasks[task];
    if (!json_to_int(json_object_get(object, "method"), own->first_method,
                     own->first_method + own->method_count - 1, &method) ||
        json_array_size(steps) < 1 || json_array_size(steps) > PLAN_MOST_STEPS)
        return false;
    *link = (struct link){(uint16_t)task, (uint16_t)method, (uint16_t)json_array_size(steps), {0}};
    for (size_t i = 0; i < link->step_count; i++) {
        const int action = json_to_choice(json_array_get(steps, i), ACTION_NAMES);
        if (action < 0)
            return false;
        link->steps[i] = (step_id)action;
    }
    return true;
}

static bool read_chain(const json_t *object, const struct entrant *entrant, struct chain *chain)
{
    const json_t *links = json_object_get(object, "links");
    chain->length = (int)json_array_size(links);
    const int last_next = entrant->settings.after_use == AFTER_USE_KEEP ? chain->length - 1 : 0;
    bool ok = chain->length >= 1 && chain->length <= CHAIN_MOST_LINKS &&
              json_to_int(json_object_get(object, "next"), 0, last_next, &chain->next) &&
              json_to_int(json_object_get(object, "recycled"), 0, INT_MAX / 2, &chain->recycled);
    for (size_t i = 0; ok && i < CHAIN_MOST_CLASS_FACTS; i++)
        ok = json_to_int(json_array_get(json_object_get(object, "class"), i), INT_MIN, INT_MAX,
                         &chain->class.value[i]);
    for (int i = 0; ok && i < chain->length; i++)
        ok = read_link(json_array_get(links, (size_t)i), &entrant->brain->brain.domain,
                       &chain->links[i]);
    return ok;
}

const struct network *habits_from_json(struct arena *arena, const json_t *chains,
                                       const struct entrant *entrant, struct error *error)
{
    const int count = (int)json_array_size(chains);
    bool ok = count <= entrant->settings.capacity;
    struct network *network =
        ok ? arena_new(arena, 1, sizeof *network + (size_t)count * sizeof(struct chain)) : NULL;
    for (int i = 0; ok && i < count; i++)
        ok = read_chain(json_array_get(chains, (size_t)i), entrant,
                        &network->chains[network->count++]);
    if (!ok)
        error_format(error, "a player's chains do not fit its brain");
    return ok ? network : NULL;
}
