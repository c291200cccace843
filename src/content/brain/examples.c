#include "content/brain/examples.h"

#include <stdlib.h>

#include "content/position.h"
#include "duellist/duellist.h"

enum { TRIALS = 64, ALL_ACTIONS = (1 << ACTION_COUNT) - 1 };

struct example {
    struct duel duel;
    struct rules own_rules[SEATS];
    bool first_given;
    int wants;            /* a task, or -1 for any */
    unsigned does, never; /* sets of actions */
};

struct node_list examples_of(const struct brain_file *file)
{
    return node_as_list(node_get(file->lineage.documents[0], "examples"));
}

static bool read_example(const struct brain_file *file, const struct rules *rules,
                         const struct node *node, struct example *example, struct error *error)
{
    static const char *const keys[] = {"name",  "me",    "foe",  "first",
                                       "round", "wants", "does", "never"};
    const struct names tasks = NAMES_IN(file->brain.domain.tasks, file->brain.domain.task_count);
    const struct fighter_file *fighter = file->lineage.fighter;
    *example =
        (struct example){duel_new(rules), .first_given = node_get(node, "first"), .wants = -1};
    duel_equip(&example->duel, (const struct build *[]){fighter ? &fighter->build : NULL, NULL},
               example->own_rules);
    bool first = false;
    unsigned does = 0, never = 0;
    if (!node_has_only(node, NAMES(keys), error) ||
        !position_read(node_get(node, "me"), 0, &example->duel, error) ||
        !position_read(node_get(node, "foe"), 1, &example->duel, error) ||
        !node_bool(node_get(node, "first"), &first, error) ||
        !node_int(node_get(node, "round"), 1, rules->round_limit, &example->duel.round, error) ||
        !node_choice(node_get(node, "wants"), "task", tasks, &example->wants, error) ||
        !node_choice_set(node_get(node, "does"), "action", ACTION_NAMES, &does, error) ||
        !node_choice_set(node_get(node, "never"), "action", ACTION_NAMES, &never, error))
        return false;
    if (example->duel.fighter[0].stunned)
        return error_at(
            error, node->place,
            "a stunned fighter is not asked; expected 'lost_turn: true' for the turn after");
    example->duel.first = !first;
    example->does = does ? does : ALL_ACTIONS;
    example->never = never;
    return example->wants >= 0 || does || never ||
           error_at(error, node->place,
                    "this example tests nothing; expected 'wants', 'does' or 'never'");
}

static bool check_decision(const struct brain *brain, const struct example *example,
                           const struct decision *decision, struct error *error)
{
    if (decision->behaviour < 0)
        return error_set(error, "no behaviour applies; expected one to bid");
    const int wanted = brain->behaviours[decision->behaviour].task;
    const struct task *tasks = brain->domain.tasks;
    if (example->wants >= 0 && wanted != example->wants)
        return error_set(error, "it wants %s; expected %s", tasks[wanted].name,
                         tasks[example->wants].name);
    if (decision->origin == ORIGIN_FAILED)
        return error_set(error, "for %s, %s; expected a plan", tasks[wanted].name,
                         plan_result_text(decision->failure));
    const unsigned chosen = 1U << decision->step;
    if (chosen & example->does & ~example->never)
        return true;
    error_format(error, "it chose %s, by the method '%s'; expected", action_names[decision->step],
                 brain->domain.methods[decision->link.method].name);
    if (chosen & example->never)
        TEXT_APPEND(error->text, " it never to");
    for (int action = 0, listed = 0; !(chosen & example->never) && action < ACTION_COUNT; action++)
        if (example->does >> action & 1)
            TEXT_APPEND(error->text, "%s %s", listed++ ? " or" : "", action_names[action]);
    return false;
}

static int read_given(const void *context, const void *state, int fact)
{
    (void)context;
    return ((const int *)state)[fact];
}

/* A unit's example has facts but no battlefield, so it can test only which task is wanted. */
static enum example_result run_on_facts(const struct brain *brain, const struct node *node,
                                        struct error *error)
{
    static const char *const keys[] = {"name", "facts", "wants"};
    const struct vocabulary *vocabulary = brain->language->vocabulary;
    const struct node *given = node_get(node, "facts");
    const struct task *tasks = brain->domain.tasks;
    int wants = 0;
    bool ok = node_has_only(node, NAMES(keys), error) && node_is_map(given, error) &&
              node_need(node, "wants", error) &&
              node_choice(node_get(node, "wants"), "task",
                          NAMES_IN(tasks, brain->domain.task_count), &wants, error);
    int *values = NEW(int, vocabulary->count);
    for (int i = 0; ok && given && i < given->count; i++) {
        const struct node *item = &given->items[i];
        const int fact = vocabulary_find(vocabulary, item->name, error);
        const char *text = "";
        ok = (fact >= 0 && node_text(item, &text, error) &&
              fact_parse_value(&vocabulary->facts[fact], text, &values[fact], error)) ||
             error_place(error, item->key_place);
    }
    struct bids bids;
    const int winner = behaviour_choose(brain, &(struct world){.read = read_given}, values, &bids);
    free(values);
    if (!ok)
        return EXAMPLE_MALFORMED;
    if (winner >= 0 && brain->behaviours[winner].task == wants)
        return EXAMPLE_HOLDS;
    error_format(error, "it wants %s; expected %s",
                 winner < 0 ? "nothing" : tasks[brain->behaviours[winner].task].name,
                 tasks[wants].name);
    error_prefix(error, node->place);
    return EXAMPLE_FAILS;
}

enum example_result example_run(const struct brain_file *file, const struct node *node,
                                struct error *error)
{
    const struct brain *brain = &file->brain;
    if (!brain_file_duels(file))
        return run_on_facts(brain, node, error);
    const struct settings stock = brain_file_stock(file);
    struct example example;
    if (!read_example(file, &stock.rules, node, &example, error))
        return EXAMPLE_MALFORMED;

    struct tuning tuning = settings_tuning(&stock, brain->language->vocabulary);
    tuning.capacity = 0;
    struct mind_tally tally = {0};
    struct mind mind;
    mind_init(&mind, brain, &tuning, &tally);
    struct duellist duellist = {
        .mind = &mind, .duel_profile = &file->duel_profile, .lookahead = stock.lookahead};
    bool holds = true;
    for (int trial = 0; trial < TRIALS && holds; trial++) {
        struct rng rng = dice_stream(dice_for(0, (uint64_t)trial), 1, STREAM_MIND);
        struct decision decision;
        if (!example.first_given)
            example.duel.first = trial % SEATS;
        mind_forget(&mind);
        duellist_decide(&duellist, &example.duel, &rng, &decision, NULL);
        holds =
            check_decision(brain, &example, &decision, error) || error_place(error, node->place);
    }
    mind_free(&mind);
    return holds ? EXAMPLE_HOLDS : EXAMPLE_FAILS;
}
