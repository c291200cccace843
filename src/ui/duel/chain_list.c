#include "ui/duel/chain_list.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "play/explain/decision.h"
#include "ui/widgets/fact_words.h"

/* Steps are in capitals, except for the first `done`, which have been played. */
static struct sentence describe_plan(const struct brain *brain, const struct link *link, int done,
                                     bool played_only)
{
    const int named = played_only ? link->steps_played : link->step_count;
    const char *says = brain->domain.tasks[link->task].says;
    struct sentence plan = sentence_of("%s%s", says, says[0] ? ": " : "");
    for (int i = 0; i < named; i++) {
        struct step_name name = brain->language->name_step(link->steps[i]);
        if (i >= done)
            capitalise_all(name.text);
        TEXT_APPEND(plan.text, "%s%s", i ? " then " : "", name.text);
    }
    TEXT_APPEND(plan.text, "%s", named == link->step_count ? "" : named ? " then ?" : "?");
    return plan;
}

static struct sentence describe_class_fact(const struct mind *mind, const struct chain *chain,
                                           int index)
{
    return words_for_condition(&(struct condition){.fact = mind->tuning.class_facts[index],
                                                   .accepts = IS_EQUAL,
                                                   .operand = chain->made_in.value[index]},
                               false);
}

static struct sentence describe_class(const struct mind *mind, const struct chain *chain)
{
    const int count = mind->tuning.class_count;
    struct sentence words = {""};
    for (int i = 0; i < count; i++)
        TEXT_APPEND(words.text, "%s%s",
                    i == 0          ? "if "
                    : i < count - 1 ? ", "
                                    : " and ",
                    describe_class_fact(mind, chain, i).text);
    return words;
}

static void appraise(struct listed_link *listed, const struct duel_game *game, int seat,
                     struct link_place place)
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
    const struct mind *mind = &game->player[seat]->mind;
    const struct chain *chain = &mind->network->chains[place.chain];
    struct appraisal found = {.fit = FIT_LATER};
    if (chain_offers(chain, place.link) && !duel_game_appraise(game, seat, place, &found)) {
        const bool stunned = game->duel.fighter[seat].stunned && game->verdict == VERDICT_OPEN;
        listed->state = stunned ? LINK_IDLE : LINK_OPEN;
        TEXT_FORMAT(listed->why.text, "%s", stunned ? "not now" : "");
        return;
    }
    listed->state = fits[found.fit].state;
    TEXT_FORMAT(listed->why.text, "%s", found.outbid ? "less urgent" : fits[found.fit].why);
    if (found.fit == FIT_OTHER_CLASS)
        TEXT_APPEND(listed->why.text, "%s",
                    describe_class_fact(mind, chain, found.class_index).text);
    if (found.fit == FIT_UNMET)
        TEXT_APPEND(listed->why.text, "%s", words_for_condition(found.unmet, OWNER_OPPONENT).text);
}

static struct listed_link *add(struct chain_list *list, const struct brain *brain,
                               const struct link *link, int done, bool played_only)
{
    GROW(list->links, list->count, list->room);
    list->links[list->count] =
        (struct listed_link){.played = link->played,
                             .is_known = link->steps_played > 0,
                             .plan = describe_plan(brain, link, done, played_only)};
    if (!played_only || link->steps_played == link->step_count)
        list->links[list->count].link = *link;
    return &list->links[list->count++];
}

static void add_chain(struct chain_list *list, const struct duel_game *game, int seat, int index,
                      bool played_only)
{
    const struct mind *mind = &game->player[seat]->mind;
    const struct network *network = mind->network;
    const struct chain *chain = &network->chains[index];
    const struct sentence made_in = describe_class(mind, chain);
    for (int i = 0; i < chain->length; i++) {
        const struct link *link = &chain->links[i];
        if (played_only && link->steps_played == 0)
            continue;
        const bool under_way = index == 0 && i == chain->next && network_busy(network);
        struct listed_link *listed =
            add(list, mind->brain, link, under_way ? network->steps_done : 0, played_only);
        listed->chain = index + 1;
        listed->made_in = made_in;
        appraise(listed, game, seat, (struct link_place){index, i});
    }
}

static const char *why_empty(const struct network *network, bool played_only)
{
    if (!network)
        return "This player keeps no chains.";
    if (network->capacity == 0)
        return "It keeps none, and so has no habits.";
    if (played_only && network->after_use == AFTER_USE_DROP)
        return "It drops each plan that it plays.";
    return "None seen yet. Habits show here.";
}

void chain_list_of(struct chain_list *list, const struct duel_game *game, int seat)
{
    const struct player *player = game->player[seat];
    const struct network *network = player->mind.network;
    const struct decision *last = &player->decision;
    const bool played_only = player->duellist.tells != TELLS_ALWAYS;
    list->count = list->capacity = 0;
    list->why_empty = why_empty(network, played_only);
    if (!network)
        return;
    list->brain = player->mind.brain;
    list->chains = network->count;
    list->capacity = network->capacity;
    for (int i = 0; i < network->count; i++)
        add_chain(list, game, seat, i, played_only);
    if (player->has_decided && last->deleted && network->capacity > 0 &&
        (last->forgotten.steps_played > 0 || !played_only)) {
        struct listed_link *listed =
            add(list, player->mind.brain, &last->forgotten, 0, played_only);
        listed->state = LINK_FORGOTTEN;
        listed->why = sentence_of("forgotten");
    }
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

char *chain_list_text(const struct chain_list *list)
{
    char *text = NULL, tree[TREE_TEXT_SIZE];
    size_t size;
    FILE *out = open_memstream(&text, &size);
    if (list->count == 0)
        fprintf(out, "%s\n", list->why_empty);
    for (int i = 0; i < list->count; i++) {
        const struct listed_link *listed = &list->links[i];
        fprintf(out, "%s\n", chain_list_line(listed).text);
        /* A tree of one step would say nothing more. */
        if (listed->link.step_count + listed->link.nested_count < 2)
            continue;
        explain_tree(list->brain, &listed->link, "    ", tree, sizeof tree);
        fputs(tree, out);
    }
    fclose(out);
    return text;
}
