#include "campaign/habits.h"

#include "campaign/run_rng.h"

enum { HEAVIEST_HABIT = 1000 };

/* The rival expects an answer that the player gave this many times, and this share of the time. */
enum { HEARD_TIMES = 3, HEARD_PERCENT = 35 };

static bool find_task(const struct domain *domain, const struct node *item, int *task,
                      struct error *error)
{
    const struct names tasks = NAMES_IN(domain->tasks, domain->task_count);
    return (*task = names_find(tasks, item->name)) >= 0 ||
           error_unknown(error, "task", item->name, tasks) || error_place(error, item->key_place);
}

static bool make_link(const struct domain *domain, int task, const char *name, struct place place,
                      struct link *link, struct error *error)
{
    const struct task *own = &domain->tasks[task];
    const struct names methods = NAMES_IN(domain->methods + own->first_method, own->method_count);
    const int found = names_find(methods, name);
    if (found < 0)
        return error_unknown(error, "method", name, methods) || error_place(error, place);
    const struct method *method = &domain->methods[own->first_method + found];
    *link = (struct link){.method = (uint16_t)(own->first_method + found), .task = (uint8_t)task};
    for (int i = 0; i < method->subtask_count; i++) {
        if (method->subtasks[i].compound || i == PLAN_MOST_STEPS)
            break;
        link->steps[link->step_count++] = method->subtasks[i].id;
    }
    return (link->step_count > 0 && link->step_count == method->subtask_count) ||
           error_at(error, place, "'%.*s' cannot be a habit; expected a method of actions alone",
                    CLIP(name, 80));
}

/* Draws one method of a task. `weights` is named for the task, and maps methods to weights. A
 * method whose weight is empty or 0 is never drawn. */
static bool draw_habit(const struct domain *domain, const struct node *weights, struct rng *rng,
                       struct link *link, struct error *error)
{
    struct link links[MOST_TASK_METHODS];
    double weight[MOST_TASK_METHODS];
    int task, count = 0;
    if (!find_task(domain, weights, &task, error))
        return false;
    const bool is_map = weights->kind == NODE_MAP && weights->count <= MOST_TASK_METHODS;
    for (int i = 0; is_map && i < weights->count; i++) {
        const struct node *item = &weights->items[i];
        int amount = 0;
        if (!make_link(domain, task, item->name, item->key_place, &links[count], error) ||
            (item->kind != NODE_EMPTY && !node_int(item, 0, HEAVIEST_HABIT, &amount, error)))
            return false;
        weight[count] = amount;
        count += amount > 0;
    }
    if (count == 0)
        return node_expected(weights, "methods with weights, such as {attack: 3, stun: 1}", error);
    *link = links[rng_weighted(rng, weight, count)];
    return true;
}

/* A planted habit replaces the foe's own for that task, goes first, and is known to the player. */
static bool plant(const struct domain *domain, const struct node *item, struct link *links,
                  int *count, struct error *error)
{
    const char *method = "";
    struct link link;
    int task, at = 0;
    if (!find_task(domain, item, &task, error) || !node_text(item, &method, error) ||
        !make_link(domain, task, method, item->place, &link, error))
        return false;
    while (at < *count && links[at].task != task)
        at++;
    *count += at == *count;
    for (; at > 0; at--)
        links[at] = links[at - 1];
    link.steps_played = link.step_count;
    links[0] = link;
    return true;
}

static struct network *new_network(struct arena *arena, int chains)
{
    return arena_new(arena, 1, sizeof(struct network) + (size_t)chains * sizeof(struct chain));
}

const struct network *habits_drawn(struct arena *arena, const struct run *run,
                                   const struct site *site, const struct terms *terms,
                                   const struct player_spec *spec, struct error *error)
{
    const struct domain *domain = &spec->brain->brain.domain;
    const struct node *tasks = node_overlay(arena, run->campaign->habits, site->foe->habits);
    const int planted = terms->plant ? terms->plant->count : 0;
    struct link *links = ARENA_NEW(arena, struct link, tasks->count + planted);
    struct rng rng =
        run_rng(run->start.seed, RUN_STREAM_HABITS, site->stop * MOST_WAYS + site->number);
    int count = 0;
    for (; count < tasks->count; count++) {
        if (!draw_habit(domain, &tasks->items[count], &rng, &links[count], error))
            return NULL;
        if (count < terms_amount(terms, TERM_KNOWN))
            links[count].steps_played = links[count].step_count;
    }
    for (int i = 0; i < planted; i++)
        if (!plant(domain, &terms->plant->items[i], links, &count, error))
            return NULL;

    count = min_int(count, spec->settings.capacity);
    struct network *network = new_network(arena, count);
    for (; network->count < count; network->count++)
        network->chains[network->count] = (struct chain){.length = 1, .links = links++};
    return network;
}

void habits_note_chain(const struct mind *mind, char names[MOST_KEPT_PLANS][PLAN_NAME_SIZE])
{
    const struct chain *longest = NULL;
    for (int i = 0; i < mind->network->count; i++)
        if (!longest || mind->network->chains[i].length > longest->length)
            longest = &mind->network->chains[i];
    for (int i = 0; longest && i < min_int(longest->length, MOST_KEPT_PLANS); i++)
        TEXT_FORMAT(names[i], "%s", mind->brain->domain.methods[longest->links[i].method].name);
}

const struct fight_result *habits_last_meeting(const struct run *run, int stop)
{
    for (int at = min_int(stop, run_fought(run)) - 1; at >= 0; at--)
        if (road_chosen(run, at).is_rival)
            return &run->stop_records[at].result;
    return NULL;
}

const struct network *habits_kept(struct arena *arena, const struct fight_result *meeting,
                                  const struct player_spec *spec)
{
    const struct domain *domain = &spec->brain->brain.domain;
    const int task = names_find(NAMES_IN(domain->tasks, domain->task_count), FIGHT_TASK);
    struct network *network = new_network(arena, 1);
    struct chain *chain = network->chains;
    chain->links = ARENA_NEW(arena, struct link, MOST_KEPT_PLANS);
    for (int i = 0; task >= 0 && i < MOST_KEPT_PLANS && chain->length < spec->settings.length;
         i++) {
        struct link *link = &chain->links[chain->length];
        if (!make_link(domain, task, meeting->chain[i], (struct place){0}, link,
                       &(struct error){0}))
            continue;
        link->played = 1;
        link->steps_played = link->step_count;
        chain->length++;
    }
    network->count = chain->length > 0 && spec->settings.capacity > 0;
    return network;
}

struct reputation foe_reputation(const struct run *run)
{
    struct reputation heard = {0};
    for (int occasion = 0; occasion < OCCASIONS; occasion++) {
        int *times = heard.answers[occasion], total = 0;
        enum action favourite = ACTION_ATTACK;
        for (enum action action = 0; action < ACTION_NONE; action++) {
            for (int stop = 0; stop < run_fought(run); stop++)
                times[action] += run->stop_records[stop].result.answers[occasion][action];
            total += times[action];
            favourite = times[action] > times[favourite] ? action : favourite;
        }
        if (times[favourite] >= HEARD_TIMES && 100 * times[favourite] >= HEARD_PERCENT * total)
            heard.notes.on[occasion] =
                (struct noted_answer){favourite, min_int(times[favourite], LONGEST_RUN)};
    }
    return heard;
}
