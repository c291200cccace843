#include "htn/plan_tree.h"
#include "play/explain/decision.h"

#include <assert.h>

static json_t *json_of_step(const struct brain *brain, step_id step)
{
    return json_string(brain->language->name_step(step).text);
}

static json_t *json_of_guard(const struct method *guard)
{
    json_t *when = json_array();
    for (int i = 0; i < guard->when.count; i++)
        json_array_append_new(when, json_string(guard->when.items[i].text));
    return json_pack("{ss so}", "method", guard->name, "when", when);
}

static json_t *json_of_tree(const struct brain *brain, const struct link *link)
{
    struct plan_tree tree;
    plan_tree_of(&brain->domain, link, &tree);
    json_t *nodes = json_array();
    for (const struct plan_node *node = tree.node; node < tree.node + tree.count; node++) {
        json_t *object = json_pack("{si}", "depth", node->depth);
        if (node->method != NO_METHOD)
            json_absorb(object, json_pack("{ss ss}", "task", brain->domain.tasks[node->task].name,
                                          "method", brain->domain.methods[node->method].name));
        else
            json_object_set_new(object, "step", json_of_step(brain, link->steps[node->first_step]));
        if (node->reply != NO_REPLY)
            json_object_set_new(object, "expect", json_of_step(brain, node->reply));
        json_array_append_new(nodes, object);
    }
    return nodes;
}

static json_t *json_of_link(const struct brain *brain, const struct link *link)
{
    json_t *steps = json_array(), *guards = json_array();
    for (int i = 0; i < link->step_count; i++)
        json_array_append_new(steps, json_of_step(brain, link->steps[i]));
    for (int i = 0; i < min_int(link->guard_count, LINK_MOST_GUARDS); i++)
        json_array_append_new(guards, json_of_guard(&brain->domain.methods[link->guards[i]]));
    return json_pack("{ss ss so so sb so}", "task", brain->domain.tasks[link->task].name, "method",
                     brain->domain.methods[link->method].name, "steps", steps, "guards", guards,
                     "too_deep", link->guard_count > LINK_MOST_GUARDS, "tree",
                     json_of_tree(brain, link));
}

static json_t *json_of_bids(const struct brain *brain, const struct decision *decision)
{
    json_t *bids = json_array();
    for (int i = 0; i < brain->behaviour_count; i++) {
        const struct behaviour *behaviour = &brain->behaviours[i];
        if (decision->bids.of[i] > 0)
            json_array_append_new(bids,
                                  json_pack("{ss si si sb}", "behaviour", behaviour->name, "bid",
                                            decision->bids.of[i], "depth", behaviour->depth, "won",
                                            i == decision->behaviour));
    }
    return bids;
}

static json_t *json_of_note(const struct brain *brain, const struct decision *decision,
                            const struct plan_note *note)
{
    static const char *const verdicts[] = {[METHOD_TAKEN] = "taken",
                                           [METHOD_OUTSCORED] = "possible",
                                           [METHOD_UNMET] = "unmet",
                                           [METHOD_STEP_FAILED] = "illegal",
                                           [METHOD_DEAD_END] = "dead end"};
    const struct task *task = &brain->domain.tasks[note->task];
    const bool is_undrawn =
        note->verdict == METHOD_TAKEN && note->depth == 0 && note->method != decision->link.method;
    json_t *object = json_pack("{ss ss si ss}", "task", task->name, "method",
                               brain->domain.methods[note->method].name, "depth", note->depth,
                               "verdict", verdicts[is_undrawn ? METHOD_OUTSCORED : note->verdict]);
    if (note->verdict == METHOD_UNMET)
        json_object_set_new(object, "needs", json_string(note->unmet->text));
    else if (note->verdict == METHOD_STEP_FAILED)
        json_object_set_new(object, "step", json_of_step(brain, note->step));
    else if (note->verdict != METHOD_DEAD_END && task->by_score)
        json_object_set_new(object, "score", json_of_real(note->score));
    return object;
}

static json_t *json_of_foresight(const struct brain *brain, const struct foresight *foresight)
{
    if (foresight->count == 0)
        return json_null();
    json_t *steps = json_array();
    for (int i = 0; i < foresight->count; i++)
        json_array_append_new(steps, json_pack("{so so so}", "action",
                                               json_of_step(brain, foresight->step[i]), "score",
                                               json_of_real(foresight->score[i]), "share",
                                               json_of_real(foresight->share[i])));
    return json_pack("{si so}", "rounds", foresight->horizon, "actions", steps);
}

static json_t *json_of_network(const struct mind *mind, const struct decision *decision)
{
    const struct network *network = mind->network;
    json_t *chains = json_array();
    for (int i = 0; i < network->count; i++) {
        const struct chain *chain = &network->chains[i];
        json_t *links = json_array();
        for (int link = 0; link < chain->length; link++)
            json_array_append_new(links, json_of_link(mind->brain, &chain->links[link]));
        json_array_append_new(chains, json_pack("{si si so}", "recycled", chain->recycled, "next",
                                                chain->next, "links", links));
    }
    return json_pack("{si so so sb}", "capacity", network->capacity, "chains", chains, "deleted",
                     decision->deleted ? json_of_link(mind->brain, &decision->forgotten)
                                       : json_null(),
                     "emptied", decision->emptied);
}

json_t *json_of_first_decision(const struct mind *mind, const struct decision *decision,
                               const struct plan_notes *notes)
{
    assert(decision->broken == BREAK_NONE && !decision->renewed && decision->step_index == 0);
    const struct brain *brain = mind->brain;
    const bool wants = decision->behaviour >= 0, failed = decision->origin == ORIGIN_FAILED;
    json_t *methods = json_array();
    for (int i = 0; i < notes->count; i++)
        json_array_append_new(methods, json_of_note(brain, decision, &notes->note[i]));
    return json_pack(
        "{so ss? so so ss ss? so so so}", "bids", json_of_bids(brain, decision), "wants",
        wants ? brain->domain.tasks[brain->behaviours[decision->behaviour].task].name : NULL,
        "methods", methods, "lookahead", json_of_foresight(brain, &decision->foresight), "origin",
        origin_names[decision->origin], "failure",
        !failed ? NULL
        : wants ? plan_result_text(decision->failure)
                : "no behaviour applies",
        "plan", failed ? json_null() : json_of_link(brain, &decision->link), "network",
        json_of_network(mind, decision), "action", json_of_step(brain, decision->step));
}
