#include "ui/widgets/chain_list.h"

#include <stdlib.h>

#include "base/memory.h"

static void shout(char *text)
{
    for (; *text; text++)
        if (*text >= 'a' && *text <= 'z')
            *text = (char)(*text - 'a' + 'A');
}

/* The first `done` steps are behind it, and stay in small letters. */
static struct sentence word_plan(const struct brain *brain, const struct link *link, int done,
                                 bool played_only)
{
    const int named = played_only ? link->steps_played : link->step_count;
    const char *says = brain->domain.tasks[link->task].says;
    struct sentence plan = sentence_of("%s%s", says, says[0] ? ": " : "");
    for (int i = 0; i < named; i++) {
        struct step_name name = brain->language->name_step(link->steps[i]);
        if (i >= done)
            shout(name.text);
        TEXT_APPEND(plan.text, "%s%s", i ? " then " : "", name.text);
    }
    TEXT_APPEND(plan.text, "%s", named == link->step_count ? "" : named ? " then ?" : "?");
    return plan;
}

/* One fact of a chain's class. */
static struct sentence word_class_fact(const struct mind *mind, const struct chain *chain,
                                       int index, const struct chain_insight *insight)
{
    const struct condition holds = {.fact = mind->tuning.class_facts[index],
                                    .accepts = IS_EQUAL,
                                    .operand = chain->made_in.value[index]};
    if (insight->word)
        return insight->word(&holds);
    const struct fact *fact = &mind->brain->language->vocabulary->facts[holds.fact];
    if (holds.operand >= 0 && holds.operand < fact->value_count)
        return sentence_of("%s is %s", fact->name, fact->values[holds.operand]);
    return sentence_of("%s is %d", fact->name, holds.operand);
}

static struct sentence word_class(const struct mind *mind, const struct chain *chain,
                                  const struct chain_insight *insight)
{
    const int count = mind->tuning.class_count;
    struct sentence words = {""};
    for (int i = 0; i < count; i++)
        TEXT_APPEND(words.text, "%s%s",
                    i == 0          ? "if "
                    : i < count - 1 ? ", "
                                    : " and ",
                    word_class_fact(mind, chain, i, insight).text);
    return words;
}

static void appraise(struct listed_link *listed, const struct mind *mind, struct link_place place,
                     const struct chain_insight *insight)
{
    static const struct {
        enum link_state state;
        const char *why;
    } fits[] = {
        [FIT_TAKEN] = {LINK_TELLS, ""},
        [FIT_LATER] = {LINK_LATER, "later"},
        [FIT_BUSY] = {LINK_IDLE, "it is busy"},
        [FIT_OTHER_TASK] = {LINK_IDLE, "not now"},
        [FIT_OTHER_CLASS] = {LINK_REFUSED, "only if "},
        [FIT_UNMET] = {LINK_REFUSED, "only if "},
        [FIT_TOO_DEEP] = {LINK_REFUSED, "too deep"},
        [FIT_ILLEGAL] = {LINK_REFUSED, "can't now"},
        [FIT_UNSOUND] = {LINK_REFUSED, "too risky"},
        [FIT_PASSED_OVER] = {LINK_REFUSED, "passed up"},
    };
    const struct chain *chain = &mind->network->chains[place.chain];
    struct appraisal found = {.fit = FIT_LATER};
    if (chain_offers(chain, place.link) &&
        !(insight->appraise && insight->appraise(insight->context, place, &found))) {
        listed->state = insight->stunned ? LINK_IDLE : LINK_OPEN;
        TEXT_FORMAT(listed->why.text, "%s", insight->stunned ? "not now" : "");
        return;
    }
    listed->state = fits[found.fit].state;
    TEXT_FORMAT(listed->why.text, "%s", found.outbid ? "less urgent" : fits[found.fit].why);
    if (found.fit == FIT_OTHER_CLASS)
        TEXT_APPEND(listed->why.text, "%s",
                    word_class_fact(mind, chain, found.class_index, insight).text);
    if (found.fit == FIT_UNMET)
        TEXT_APPEND(listed->why.text, "%s",
                    insight->word ? insight->word(found.unmet).text : found.unmet->text);
}

static struct listed_link *add(struct chain_list *list, struct listed_link link)
{
    GROW(list->links, list->count, list->room);
    list->links[list->count] = link;
    return &list->links[list->count++];
}

static void add_chain(struct chain_list *list, const struct mind *mind, int index,
                      const struct chain_insight *insight)
{
    const struct network *network = mind->network;
    const struct chain *chain = &network->chains[index];
    const struct sentence made_in = word_class(mind, chain, insight);
    for (int i = 0; i < chain->length; i++) {
        const struct link *link = &chain->links[i];
        if (insight->played_only && link->steps_played == 0)
            continue;
        const bool under_way = index == 0 && i == chain->next && network_busy(network);
        const struct listed_link listed = {.chain = index + 1,
                                           .played = link->played,
                                           .is_known = link->steps_played > 0,
                                           .plan = word_plan(mind->brain, link,
                                                             under_way ? network->steps_done : 0,
                                                             insight->played_only),
                                           .made_in = made_in};
        appraise(add(list, listed), mind, (struct link_place){index, i}, insight);
    }
}

static const char *why_empty(const struct network *network, bool played_only)
{
    if (network->capacity == 0)
        return "It keeps none, and so has no habits.";
    if (played_only && network->after_use == AFTER_USE_DROP)
        return "It drops each plan that it plays.";
    return "None seen yet. Habits show here.";
}

void chain_list_fill(struct chain_list *list, const struct mind *mind, const struct decision *last,
                     const struct chain_insight *insight)
{
    const struct network *network = mind->network;
    list->count = 0;
    list->chains = network->count;
    list->capacity = network->capacity;
    list->why_empty = why_empty(network, insight->played_only);
    for (int i = 0; i < network->count; i++)
        add_chain(list, mind, i, insight);
    if (last && last->deleted && network->capacity > 0 &&
        (last->forgotten.steps_played > 0 || !insight->played_only))
        add(list, (struct listed_link){
                      .state = LINK_FORGOTTEN,
                      .played = last->forgotten.played,
                      .is_known = last->forgotten.steps_played > 0,
                      .plan = word_plan(mind->brain, &last->forgotten, 0, insight->played_only),
                      .why = {"forgotten"}});
}

void chain_list_free(struct chain_list *list)
{
    free(list->links);
    *list = (struct chain_list){0};
}

struct sentence chain_list_seen(const struct listed_link *link)
{
    if (link->played > 1)
        return sentence_of("seen %d times", link->played);
    return sentence_of("%s", link->played     ? "seen once"
                             : link->is_known ? "heard of"
                                              : "not yet seen");
}

struct link_line chain_list_line(const struct listed_link *link)
{
    struct link_line line = {""};
    if (link->chain)
        TEXT_FORMAT(line.text, "Chain %d. ", link->chain);
    TEXT_APPEND(line.text, "%s%s%s", link->plan.text, link->made_in.text[0] ? ", " : "",
                link->made_in.text);
    TEXT_APPEND(line.text, " (%s", chain_list_seen(link).text);
    TEXT_APPEND(line.text, "%s%s).%s", link->why.text[0] ? "; " : "", link->why.text,
                link->state == LINK_TELLS ? " This is the tell." : "");
    return line;
}
