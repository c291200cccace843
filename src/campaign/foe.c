#include "campaign/foe.h"

#include "campaign/run_rng.h"
#include "content/yaml/json_value.h"

enum { PLAYER, FOE };
enum { LOOKS = 1000000, HEAVIEST_HABIT = 1000 };

/* The rival expects an answer that the player gave this many times, and this share of the time. */
enum { HEARD_TIMES = 3, HEARD_PERCENT = 35 };

static bool make_player_spec(struct arena *arena, const struct run *run,
                             const struct site *site, const struct terms *terms,
                             struct player_spec *spec, struct error *error)
{
    const struct campaign *campaign = run->campaign;
    struct rng rng =
        run_rng(run->start.seed, RUN_STREAM_LOOK, site->stop * MOST_WAYS + site->number);
    json_t *words = json_pack("{ss ss si}", "name", site->name, "about", site->foe->about,
                              "look", rng_below(&rng, LOOKS));
    const struct node *own = json_to_node(arena, words, campaign->duellist->place, error);
    json_decref(words);
    const struct lineage lineage = {
        {node_merge(arena, own, terms->mind[FIGHT_DUEL]), campaign->duellist},
        2,
        .judges = {campaign->sources.judge, 1}};
    const struct brain_file *brain =
        own ? brain_file_compile(arena, site->name, &lineage, error) : NULL;
    if (!brain)
        return false;
    *spec = player_spec_from_brain(brain, &(struct config){0});
    road_apply_settings(run, site->stop, &spec->settings);
    return player_spec_suits(spec, BATTLE_DUEL, error);
}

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

static bool form_habits(struct arena *arena, const struct run *run, const struct site *site,
                        const struct terms *terms, struct road_foe *foe, struct error *error)
{
    const struct domain *domain = &foe->spec.brain->brain.domain;
    const struct node *tasks = node_overlay(arena, run->campaign->habits, site->foe->habits);
    const int planted = terms->plant ? terms->plant->count : 0;
    struct link *links = ARENA_NEW(arena, struct link, tasks->count + planted);
    struct rng rng =
        run_rng(run->start.seed, RUN_STREAM_HABITS, site->stop * MOST_WAYS + site->number);
    int count = 0;
    for (; count < tasks->count; count++) {
        if (!draw_habit(domain, &tasks->items[count], &rng, &links[count], error))
            return false;
        if (count < terms_amount(terms, TERM_KNOWN))
            links[count].steps_played = links[count].step_count;
    }
    for (int i = 0; i < planted; i++)
        if (!plant(domain, &terms->plant->items[i], links, &count, error))
            return false;

    count = min_int(count, foe->spec.settings.capacity);
    struct network *network =
        arena_new(arena, 1, sizeof *network + (size_t)count * sizeof(struct chain));
    for (foe->habits = network; network->count < count; network->count++) {
        network->chains[network->count] = (struct chain){.length = 1, .links = links};
        foe->known += links++->steps_played > 0;
    }
    return true;
}

static void set_up_fighters(const struct run *run, const struct terms *terms, struct road_foe *foe)
{
    const struct rules *rules = &run->campaign->sources.rules;
    foe->opening = duel_new(rules);
    struct fighter *me = &foe->opening.fighter[PLAYER], *opponent = &foe->opening.fighter[FOE];
    me->hp = run->hp;
    me->heals = run->heals;
    me->charge = clamp_int(terms_amount(terms, TERM_CHARGE), 0, rules->charge_max);

    opponent->hp += terms_amount(terms, TERM_FOE_HP) +
                    terms_times(terms, TERM_FOE_HP_PER_KNOWN, foe->known) +
                    terms_times(terms, TERM_FOE_HP_PER_RANK, company_strength(&run->company).ranks);
    opponent->hp = clamp_int(opponent->hp, 1, rules->hp);
    opponent->heals = clamp_int(terms_amount(terms, TERM_FOE_HEALS), 0, rules->heals);
    opponent->stunned = terms_amount(terms, TERM_FOE_STUNNED) > 0;
    opponent->charge = opponent->stunned
                           ? 0
                           : clamp_int(terms_amount(terms, TERM_FOE_CHARGE), 0, rules->charge_max);
    opponent->weak = (uint8_t)clamp_int(terms_amount(terms, TERM_FOE_WEAK), 0, rules->weak_turns);
    opponent->stun_wait =
        (uint8_t)clamp_int(terms_amount(terms, TERM_FOE_STUN_WAIT), 0, rules->stun_wait);
}

const struct road_foe *foe_make(struct arena *arena, const struct run *run,
                                const struct site *site, struct error *error)
{
    const struct terms terms = road_terms(arena, run, site);
    struct road_foe *foe = ARENA_NEW(arena, struct road_foe, 1);
    if (!make_player_spec(arena, run, site, &terms, &foe->spec, error) ||
        !form_habits(arena, run, site, &terms, foe, error))
        return NULL;
    set_up_fighters(run, &terms, foe);
    return foe;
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
