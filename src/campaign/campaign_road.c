#include "campaign/campaign_parts.h"

static bool read_fight(const struct node *map, enum fight *fight, struct error *error)
{
    int chosen = FIGHT_DUEL;
    const bool ok =
        node_choice(node_get(map, "fight"), "fight", NAMES(fight_names), &chosen, error);
    *fight = (enum fight)chosen;
    return ok;
}

static bool read_way(const struct campaign_reader *reader, const struct node *node, void *row)
{
    static const char *const keys[] = {"name",   "about", "does",  "spoils", "offers",
                                       "label",  "after", "fight", "rival",  "elite",
                                       "events", "sells", "goal"};
    static const char *const spoils_keys[] = {"name", "about", "lasts", "does"};
    const struct campaign *campaign = reader->campaign;
    const struct node *spoils = node_get(node, "spoils");
    const struct encounter_recipes *recipes = &campaign->generator.recipes.encounters;
    const struct names kinds = NAMES(reward_kind_names);
    struct error *error = reader->error;
    struct way *way = row;
    *way = (struct way){node->name, .has_own_fight = node_get(node, "fight"), .goal = ANY};
    return modifier_read(node, NAMES(keys), &way->modifier, error) &&
           (!spoils || modifier_read(spoils, NAMES(spoils_keys), &way->spoils, error)) &&
           node_text(node_get(node, "label"), &way->label, error) &&
           node_text(node_get(node, "after"), &way->after, error) &&
           read_fight(node, &way->fight, error) &&
           node_choice(node_get(node, "goal"), "goal",
                       NAMES_IN(recipes->goals, recipes->goal_count), &way->goal, error) &&
           node_bool(node_get(node, "rival"), &way->is_rival, error) &&
           node_bool(node_get(node, "elite"), &way->is_elite, error) &&
           campaign_read_any_choices(reader, node, "offers", "kind of reward", kinds,
                                     &way->offers) &&
           campaign_read_any_choices(reader, node, "sells", "kind of reward", kinds, &way->sells) &&
           campaign_read_any_choices(reader, node, "events", "event",
                                     IDS_IN(campaign->events, campaign->event_count), &way->events);
}

static bool read_stop(const struct campaign_reader *reader, const struct node *node,
                      struct stop *stop)
{
    static const char *const keys[] = {"fight", "ways", "does"};
    const struct campaign *campaign = reader->campaign;
    return node_has_only(node, NAMES(keys), reader->error) &&
           read_fight(node, &stop->fight, reader->error) &&
           campaign_read_choices(reader, node, "ways", "way",
                                 IDS_IN(campaign->ways, campaign->way_count), &stop->ways) &&
           terms_read(node_get(node, "does"), &stop->does, reader->error);
}

static bool ends_with_duel(const struct campaign *campaign, struct place place, struct error *error)
{
    const struct stop *last = &campaign->stops[campaign->stop_count - 1];
    for (int i = 0; i < last->ways.count; i++) {
        const enum fight fight = way_fight(&campaign->ways[last->ways.of[i]], last);
        if (fight != FIGHT_DUEL)
            return error_at(error, place,
                            "the road ends with %s; expected a duel, which is the rival's",
                            fight == FIGHT_NONE ? "no fight" : "a battle");
    }
    return true;
}

static bool read_acts(const struct campaign_reader *reader, const struct node *root)
{
    struct campaign *campaign = reader->campaign;
    struct node_list acts;
    if (!campaign_read_entries(reader, root, "acts", MOST_STOPS, &acts))
        return false;
    struct stop *stops = ARENA_NEW(reader->arena, struct stop, MOST_STOPS);
    campaign->stops = stops;
    for (int act = 0; act < acts.count; act++) {
        const struct node_list list = node_as_list(&acts.items[act]);
        if (list.count == 0)
            return node_expected(&acts.items[act], "a list of stops", reader->error);
        for (int i = 0; i < list.count; i++) {
            if (campaign->stop_count == MOST_STOPS)
                return error_at(reader->error, list.items[i].place,
                                "too many stops; the limit is %d", MOST_STOPS);
            struct stop *stop = &stops[campaign->stop_count++];
            *stop = (struct stop){.act = acts.items[act].name, .act_number = act};
            if (!read_stop(reader, &list.items[i], stop))
                return false;
        }
    }
    return ends_with_duel(campaign, acts.items[acts.count - 1].place, reader->error);
}

static bool read_tier(const struct campaign_reader *reader, const struct node *node, void *row)
{
    static const char *const keys[] = {"name", "about", "does"};
    return modifier_read(node, NAMES(keys), row, reader->error) &&
           node_need(node, "about", reader->error);
}

bool campaign_read_road(const struct campaign_reader *reader, const struct node *root)
{
    struct campaign *campaign = reader->campaign;
    return READ_TABLE(reader, root, "ways", MOST_LISTED, read_way, campaign->ways,
                      campaign->way_count) &&
           read_acts(reader, root) &&
           node_bool(node_get(root, "branching"), &campaign->is_branching, reader->error) &&
           READ_TABLE(reader, root, "tiers", MOST_TIERS, read_tier, campaign->tiers,
                      campaign->tier_count);
}
