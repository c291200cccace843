#include "record/habits.h"

#include <limits.h>

static json_t *json_of_link(const struct link *link)
{
    json_t *steps = json_array(), *guards = json_array(), *nested = json_array();
    for (int i = 0; i < link->nested_count; i++)
        json_array_append_new(nested, json_integer(link->nested[i]));
    for (int i = 0; i < link->step_count; i++)
        json_array_append_new(steps, json_of_action(link->steps[i]));
    for (int i = 0; i < min_int(link->guard_count, LINK_MOST_GUARDS); i++)
        json_array_append_new(guards, json_integer(link->guards[i]));
    return json_pack("{si si so so so sb si si}", "task", link->task, "method", link->method,
                     "steps", steps, "nested", nested, "guards", guards, "too_deep",
                     link->guard_count > LINK_MOST_GUARDS, "played", link->played, "steps_played",
                     link->steps_played);
}

static json_t *json_of_chain(const struct chain *chain)
{
    json_t *class = json_array(), *links = json_array();
    for (int i = 0; i < CHAIN_MOST_CLASS_FACTS; i++)
        json_array_append_new(class, json_integer(chain->made_in.value[i]));
    for (int i = 0; i < chain->length; i++)
        json_array_append_new(links, json_of_link(&chain->links[i]));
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

/* Format 1 has no guards, so its links are recycled on their own method's conditions alone. */
static bool read_guards(const json_t *object, const struct domain *domain, struct link *link)
{
    const json_t *guards = json_object_get(object, "guards");
    const bool too_deep = json_is_true(json_object_get(object, "too_deep"));
    const size_t count = json_array_size(guards);
    if (count > LINK_MOST_GUARDS || (too_deep && count < LINK_MOST_GUARDS))
        return false;
    for (size_t i = 0; i < count; i++) {
        int method;
        if (!json_to_int(json_array_get(guards, i), 0, domain->method_count - 1, &method))
            return false;
        link->guards[i] = (uint16_t)method;
    }
    link->guard_count = (uint8_t)(count + too_deep);
    return true;
}

/* Format 1 did not count plays, so its links start as never played. */
static bool read_plays(const json_t *object, struct link *link)
{
    const json_t *played = json_object_get(object, "played");
    int times = 0, steps = 0;
    if (played && !(json_to_int(played, 0, UINT16_MAX, &times) &&
                    json_int_at(object, "steps_played", 0, link->step_count, &steps)))
        return false;
    link->played = (uint16_t)times;
    link->steps_played = (uint8_t)steps;
    return true;
}

/* Before format 3 there were none, and a link is then taken as one flat method. */
static bool read_nested(const json_t *list, struct link *link)
{
    bool ok = json_array_size(list) <= sizeof link->nested;
    for (size_t i = 0; ok && i < json_array_size(list); i++) {
        int number;
        ok = json_to_int(json_array_get(list, i), 0, MOST_TASK_METHODS - 1, &number);
        link->nested[link->nested_count++] = (uint8_t)number;
    }
    return ok;
}

static bool read_link(const json_t *object, const struct domain *domain, struct link *link)
{
    const json_t *steps = json_object_get(object, "steps");
    int task, method;
    if (!json_int_at(object, "task", 0, domain->task_count - 1, &task))
        return false;
    const struct task *own = &domain->tasks[task];
    if (!json_int_at(object, "method", own->first_method, own->first_method + own->method_count - 1,
                     &method) ||
        json_array_size(steps) < 1 || json_array_size(steps) > PLAN_MOST_STEPS)
        return false;
    *link = (struct link){.method = (uint16_t)method,
                          .task = (uint8_t)task,
                          .step_count = (uint8_t)json_array_size(steps)};
    for (size_t i = 0; i < link->step_count; i++) {
        const int action = json_to_choice(json_array_get(steps, i), ACTION_NAMES);
        if (action < 0)
            return false;
        link->steps[i] = (step_id)action;
    }
    return read_nested(json_object_get(object, "nested"), link) &&
           read_guards(object, domain, link) && read_plays(object, link);
}

static bool read_chain(struct arena *arena, const json_t *object, const struct player_spec *spec,
                       struct chain *chain)
{
    const json_t *links = json_object_get(object, "links");
    chain->length = (int)json_array_size(links);
    const int last_next = spec->settings.after_use == AFTER_USE_KEEP ? chain->length - 1 : 0;
    bool ok = chain->length >= 1 && chain->length <= spec->settings.length &&
              json_int_at(object, "next", 0, last_next, &chain->next) &&
              json_int_at(object, "recycled", 0, INT_MAX / 2, &chain->recycled);
    for (size_t i = 0; ok && i < CHAIN_MOST_CLASS_FACTS; i++)
        ok = json_to_int(json_array_get(json_object_get(object, "class"), i), INT_MIN, INT_MAX,
                         &chain->made_in.value[i]);
    chain->links = ok ? ARENA_NEW(arena, struct link, chain->length) : NULL;
    for (int i = 0; ok && i < chain->length; i++)
        ok = read_link(json_array_get(links, (size_t)i), &spec->brain->brain.domain,
                       &chain->links[i]);
    return ok;
}

const struct network *habits_from_json(struct arena *arena, const json_t *chains,
                                       const struct player_spec *spec, struct error *error)
{
    const int count = (int)json_array_size(chains);
    bool ok = count <= spec->settings.capacity;
    struct network *network =
        ok ? arena_new(arena, 1, sizeof *network + (size_t)count * sizeof(struct chain)) : NULL;
    for (int i = 0; ok && i < count; i++)
        ok = read_chain(arena, json_array_get(chains, (size_t)i), spec,
                        &network->chains[network->count++]);
    if (!ok)
        error_format(error, "a player's chains do not fit its brain");
    return ok ? network : NULL;
}

json_t *habits_notes_to_json(const struct foe_notes *notes)
{
    json_t *list = json_array();
    for (const struct noted_answer *answer = notes->on; answer < notes->on + OCCASIONS; answer++)
        json_array_append_new(list, answer->run == 0 ? json_null()
                                                     : json_pack("{so si}", "action",
                                                                 json_of_action(answer->action),
                                                                 "run", answer->run));
    return list;
}

bool habits_notes_from_json(const json_t *list, struct foe_notes *notes, struct error *error)
{
    *notes = (struct foe_notes){0};
    bool ok = !list || json_array_size(list) == OCCASIONS;
    for (size_t i = 0; ok && i < json_array_size(list); i++) {
        const json_t *object = json_array_get(list, i);
        if (json_is_null(object))
            continue;
        const int action = json_to_choice(json_object_get(object, "action"), ACTION_NAMES);
        ok = action >= 0 && json_int_at(object, "run", 1, LONGEST_RUN, &notes->on[i].run);
        notes->on[i].action = (enum action)max_int(action, 0);
    }
    return ok || error_set(error, "a player's notes cannot be read");
}
